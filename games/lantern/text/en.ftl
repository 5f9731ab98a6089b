# The title is a picture.
game-title = { "" }

# The kit's messages, with the usual keys. Space is named for A because it is in the same place in every layout.
title-prompt = Press Enter or Start
files-choose = Choose a file with Space (pad: A)
item-sword-about = <blue>X</blue> (pad: B) swings it. Hold and let go to spin.
item-shield-about = Hold <blue>E</blue> (pad: R) to block what comes from in front.
item-boomerang-about = It stuns and fetches. In the menu, <blue>C</blue> or <blue>V</blue> (pad: X or Y) equips it.
item-bow-about = It strikes from afar. In the menu, <blue>C</blue> or <blue>V</blue> (pad: X or Y) equips it.

name-keeper = Keeper Oda
name-oda = Keeper Oda
name-gardener = Fenn
name-firefly = Pip
name-elder = Old Udo
name-merchant = Saffi
name-fisher = Marl
name-baker = Bryn
name-child = Tuck
name-moth = Gloom Moth
name-little_moth = Moth

item-ember = Ember
item-ember-found = You got the <gold>lighthouse's ember</gold>! It purrs like a kettle.

keeper-grove = The grove is up the lane, to the <green>north</green>. Face each torch, and press <blue>C</blue> (pad: X).
keeper-hint = There is a lever by the brook, to the <green>south</green>. Strike it, and the bridge will come down.
keeper-bridge = I heard the bridge from here. The <blue>cistern</blue> is just east of it. Go carefully.
keeper-cliffs = Bombs! Not near the house. The cliffs are <green>east</green> to the meadow, then <green>north</green>.
keeper-moth = A grapnel! That would bring down anything with wings. Back to the <gold>Lampworks</gold> with you.
keeper-rest = Shall I write your travels in the lamp book?
oda-door = I saw the lamps wake, and I ran. Ran! Take it to the <gold>door</gold>, { $player }.
oda-finished = Forty years, and I never once saw it from down here. It is rather good.
moth-flutter = It flutters about, warm and very sorry.
gardener-greeting =
    Mind the pumpkins, { $player }.

    { $coins ->
        [0] They say there are coins in the old cistern, south over the brook.
        [one] One coin! That is how fortunes begin.
       *[other] <gold>{ $coins } coins</gold>! You could buy the whole patch.
    }
gardener-ember = Oda ran off to the <gold>lighthouse</gold>, far to the east. Straight through my pumpkins!

child-cistern = I dropped a stone down the hole on top of the <blue>cistern</blue>. It went clink, like treasure!
child-cliffs = Are those real bombs? There's a cracked boulder by the <blue>lake</blue>. I'm only saying.
child-ember = I'm watching the <gold>lighthouse</gold>. I haven't blinked for ages. Hurry up!
child-finished = When I'm big, I'm going to oversleep and save everybody too.
baker-dark = I baked in the dark, and salted the buns. Buy a <gold>shield</gold> under the red roof. It's softer.
baker-bombs = For the cliffs, take the <green>causeway</green> to the shore, and keep north round the lake.
baker-ember = I can see my own stall! Now for the big lamp, over the <green>causeway</green>.
baker-finished = I'm naming a bun after you. One with sugar in it.
merchant-greeting = Face what you fancy and press <blue>Space</blue> (pad: A). Short of coins? Try the long grass.
merchant-ember = Light at last! And just as I'd ordered four hundred candles.

sign-home =
    ↑ Grove     → Meadow and lighthouse
    ↓ Brook, cistern and village
sign-grove = Three flames wake the stones.
sign-meadow =
    ↑ Cliffs     → Lighthouse     ← Oda's house
    The boar has right of way.
sign-cliffs =
    ↑ Lampworks (closed, by boulder)
    ← Grove     → Lake
sign-shore = The lighthouse. If it is dark, please tell the keeper. Loudly.
sign-brook =
    For the bridge, strike the lever.
    → Cistern and village
sign-hollow =
    ↑ Cistern. The sluice is inside.
    → Wickham village
sign-village = Welcome to <gold>Wickham</gold>. Red roof: shop. Purple roof: advice.
sign-causeway = ↑ Causeway to the lighthouse. Strike the lever to lower it.
sign-hut = Gone fishing. Not far. Look by the pier.
sign-cistern = Strike the crystal to work the gates. Do <red>not</red> strike the keg by the cracked wall. And if you do, run.
sign-cave = Lampworks: north-east. Lost property: north, between the two torches.
sign-lampworks =
    Closed for good. This wall is perfectly <gold>bomb-proof</gold>.
    Udo, foreman
sign-gatehouse =
    ← Weighhouse     → Boiler
    The north gate runs on steam.
sign-weighhouse = Three plates, three weights. Staff count as one. If a weight gets stuck, leave and come back.
sign-switchyard = Working alone? Leave a <gold>bomb</gold> by the crystal, and walk briskly.
sign-wicks = Wick test: all <gold>four</gold> must burn at once. Somebody mop up that oil.
sign-toolroom = Return all tools after use. There is nothing behind the <green>west</green> wall.
sign-casting = Chute to the ground floor. For lamps only. <pause>Oh, go on then.

credits =
    <big>Lantern</big>

    <gold>The new keeper</gold>
    { $player }

    <gold>The last light</gold>
    Pip

    <gold>The knees</gold>
    Keeper Oda

    <gold>The pumpkins</gold>
    Fenn

    <gold>The people of Wickham</gold>
    Old Udo
    Saffi
    Marl
    Bryn
    Tuck

    <gold>And, very sorry</gold>
    The Gloom Moth

    Made with Smallkey
