name-keeper = Oda le gardien
name-gardener = Fenn

title-first = Chaque soir, quelqu’un doit allumer les lampes de la vallée.
title-second = Ce soir, quelqu’un dort encore.

opening-wake = { $player } ! <pause>{ $player }, réveille-toi. Le soleil est presque couché.
opening-lamps = Les lampes du chemin nord se sont éteintes, et les gluants s’enhardissent dans le noir.
opening-ask = Mes genoux sont trop vieux pour ça. Veux-tu y aller ?
opening-yes = Bien sûr
opening-thanks = J’en étais sûr.
opening-no = Encore cinq minutes…
opening-now = <big>Debout !</big>
opening-lantern = Tu as reçu la <gold>lanterne du gardien</gold>.

gardener-greeting =
    Attention aux citrouilles, { $player }.

    { $coins ->
        [0] On dit qu’il y a des pièces dans la vieille citerne, au sud, par-delà le ruisseau.
        [one] Une pièce ! C’est ainsi que naissent les fortunes.
       *[other] <gold>{ $coins } pièces</gold> ! Tu pourrais acheter tout le potager.
    }
keeper-hint = Il y a un levier près du ruisseau, au <green>sud</green>. Frappe-le, et le pont s’abaissera.
keeper-bridge = J’ai entendu le pont d’ici. Prends garde dans la citerne.
keeper-rich = Tu as trouvé le vieux caveau ? Je le prenais pour une légende.
keeper-rest = Veux-tu que je note ton voyage dans le livre des lampes ?

sluice-water = C’était de l’eau. <pause>Beaucoup d’eau.
vault-chests = Aïe. <pause>Oh ! <gold>Des coffres !</gold>
