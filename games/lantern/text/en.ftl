# The title is a picture.
game-title = { "" }

name-keeper = Keeper Oda
name-gardener = Fenn

gardener-greeting =
    Mind the pumpkins, { $player }.

    { $coins ->
        [0] They say there are coins in the old cistern, south over the brook.
        [one] One coin! That is how fortunes begin.
       *[other] <gold>{ $coins } coins</gold>! You could buy the whole patch.
    }
keeper-hint = There is a lever by the brook, to the <green>south</green>. Strike it, and the bridge will come down.
keeper-bridge = I heard the bridge from here. Go carefully in the cistern.
keeper-rich = You found the old vault? I took it for a story.
keeper-rest = Shall I write your travels in the lamp book?
