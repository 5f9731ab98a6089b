title-prompt = Appuie sur Entrée ou Start
files-choose = Choisis avec Espace (manette : A)
item-sword-about = <blue>X</blue> (manette : B) pour frapper. Maintiens puis relâche pour tournoyer.
item-shield-about = Maintiens <blue>E</blue> (manette : R) pour parer ce qui vient de face.
item-boomerang-about = Il étourdit et rapporte. Dans le menu, <blue>C</blue> ou <blue>V</blue> (manette : X ou Y) l’équipe.
item-bow-about = Il frappe de loin. Dans le menu, <blue>C</blue> ou <blue>V</blue> (manette : X ou Y) l’équipe.

name-keeper = Oda le gardien
name-oda = Oda le gardien
name-gardener = Fenn
name-firefly = Pip
name-elder = Le vieil Udo
name-merchant = Saffi
name-fisher = Marl
name-baker = Bryn
name-child = Tuck
name-moth = Phalène des ombres
name-little_moth = Phalène

item-ember = Braise
item-ember-found = Tu as repris la <gold>braise du phare</gold> ! Elle ronronne comme une bouilloire.

keeper-grove = Le bosquet est au bout du chemin, au <green>nord</green>. Face à chaque torche, appuie sur <blue>C</blue> (manette : X).
keeper-hint = Il y a un levier près du ruisseau, au <green>sud</green>. Frappe-le, et le pont s’abaissera.
keeper-bridge = J’ai entendu le pont d’ici. La <blue>citerne</blue> est juste à l’est. Prends garde.
keeper-cliffs = Des bombes ! Pas près de la maison. Les falaises : le pré à l’<green>est</green>, puis au <green>nord</green>.
keeper-moth = Un grappin ! De quoi faire descendre tout ce qui vole. Retourne à la <gold>Lampisterie</gold>.
keeper-rest = Veux-tu que je note ton voyage dans le livre des lampes ?
oda-door = J’ai vu les lampes s’éveiller, et j’ai couru. Couru ! Porte-la à la <gold>porte</gold>, { $player }.
oda-finished = Quarante ans, et je ne l’avais jamais vu d’en bas. C’est plutôt réussi.
moth-flutter = Elle volette, bien au chaud et très désolée.
gardener-greeting =
    Attention aux citrouilles, { $player }.

    { $coins ->
        [0] On dit qu’il y a des pièces dans la vieille citerne, au sud, par-delà le ruisseau.
        [one] Une pièce ! C’est ainsi que naissent les fortunes.
       *[other] <gold>{ $coins } pièces</gold> ! Tu pourrais acheter tout le potager.
    }
gardener-ember = Oda a filé au <gold>phare</gold>, tout à l’est. En plein dans mes citrouilles !

child-cistern = J’ai jeté un caillou dans le trou sur la <blue>citerne</blue>. Ça a fait cling, comme un trésor !
child-cliffs = Ce sont de vraies bombes ? Il y a un rocher fendu près du <blue>lac</blue>. Je dis ça comme ça.
child-ember = Je surveille le <gold>phare</gold>. Je n’ai pas cligné des yeux depuis des heures. Dépêche-toi !
child-finished = Plus tard, moi aussi je dormirai trop et je sauverai tout le monde.
baker-dark = Dans le noir, j’ai salé les brioches. Achète un <gold>bouclier</gold> sous le toit rouge. C’est plus tendre.
baker-bombs = Pour les falaises, prends la <green>passerelle</green> jusqu’à la plage, puis le chemin du lac au nord.
baker-ember = Je revois mon étal ! Reste la grande lampe, au bout de la <green>passerelle</green>.
baker-finished = Je vais donner ton nom à une brioche. Une sucrée.
merchant-greeting = Face à ce qui te plaît, appuie sur <blue>Espace</blue> (manette : A). À court de pièces ? Fouille les herbes.
merchant-ember = Enfin de la lumière ! Et moi qui venais de commander quatre cents bougies.

sign-home =
    ↑ Bosquet     → Pré et phare
    ↓ Ruisseau, citerne et village
sign-grove = Trois flammes éveillent les pierres.
sign-meadow =
    ↑ Falaises     → Phare     ← Maison d’Oda
    Le sanglier a la priorité.
sign-cliffs =
    ↑ Lampisterie (fermée pour cause de rocher)
    ← Bosquet     → Lac
sign-shore = Le phare. S’il est éteint, prière de le dire au gardien. Bien fort.
sign-brook =
    Pour le pont, frapper le levier.
    → Citerne et village
sign-hollow =
    ↑ Citerne. La vanne est à l’intérieur.
    → Village de Mèchebourg
sign-village = Bienvenue à <gold>Mèchebourg</gold>. Toit rouge : boutique. Toit violet : conseils.
sign-causeway = ↑ Passerelle du phare. Frapper le levier pour l’abaisser.
sign-hut = Parti pêcher. Pas loin. Voir près du ponton.
sign-cistern = Le cristal commande les blocs. Ne <red>pas</red> frapper le baril près du mur fendu. Sinon, courir.
sign-cave = Lampisterie : nord-est. Objets trouvés : au nord, entre les deux torches.
sign-lampworks =
    Fermé pour de bon. Ce mur résiste aux <gold>bombes</gold>.
    Udo, contremaître
sign-gatehouse =
    ← Pesée     → Chaudière
    La grille nord marche à la vapeur.
sign-weighhouse = Trois plaques, trois poids. Un employé compte pour un. Poids coincé ? Sortir, puis revenir.
sign-switchyard = Seul au poste ? Poser une <gold>bombe</gold> près du cristal, et presser le pas.
sign-wicks = Essai des mèches : les <gold>quatre</gold> doivent brûler ensemble. Et qu’on éponge cette huile.
sign-toolroom = Ranger les outils après usage. Il n’y a rien derrière le mur <green>ouest</green>.
sign-casting = Toboggan pour le rez-de-chaussée. Réservé aux lampes. <pause>Bon, allez-y.

credits =
    <big>Lantern</big>

    <gold>La relève</gold>
    { $player }

    <gold>La dernière lumière</gold>
    Pip

    <gold>Les genoux</gold>
    Oda le gardien

    <gold>Les citrouilles</gold>
    Fenn

    <gold>Les gens de Mèchebourg</gold>
    Le vieil Udo
    Saffi
    Marl
    Bryn
    Tuck

    <gold>Et, très désolée</gold>
    La Phalène des ombres

    Fait avec Smallkey

## Cutscenes

title-first = Chaque soir, quelqu’un doit allumer les lampes de la vallée.
title-second = Ce soir, quelqu’un dort encore.

opening-wake = { $player } ! <pause>{ $player }, réveille-toi. Le soleil est presque couché.
opening-lamps = La <violet>Phalène des ombres</violet> a emporté la <gold>braise</gold> du phare, et toutes les lampes se sont éteintes.
opening-ask = Mes genoux sont trop vieux pour ça. Veux-tu y aller ?
opening-yes = Bien sûr
opening-thanks = J’en étais sûr.
opening-no = Encore cinq minutes…
opening-now = <big>Debout !</big>
opening-lantern = Tu as reçu la <gold>lanterne du gardien</gold>. Appuie sur <blue>C</blue> (manette : X) pour faire une flamme devant toi.
opening-grove = Va au bosquet, au <green>nord</green>, et allume les trois torches. Les pierres y gardent de quoi trancher.

hint-torches = Trois torches éteintes, entre les pierres. Face à chacune, j’appuie sur <blue>C</blue> (manette : X).

circle-sword = Une épée ! <blue>Espace</blue> (manette : A) pour la tirer. Et aussi pour parler, ouvrir et soulever.

pip-wakes = Hé ! <pause>Je dormais dessus, moi !
pip-hello = Je suis <gold>Pip</gold>, la dernière lumière de la vallée. Tu cherches la Phalène ? Alors je viens.
pip-plan = Elle est dans la vieille <gold>Lampisterie</gold>, sous les falaises. Un rocher barre l’entrée : il faudra du bruit.
pip-cistern = Les mineurs rangeaient leurs bombes dans la <blue>citerne</blue>. Au <green>sud</green> de ta maison, passe le ruisseau !

sluice-water = C’était de l’eau. <pause>Beaucoup d’eau.
sluice-sprout = Tout est parti <green>dehors</green>. Je parie que la petite pousse assoiffée est ravie.

hint-vine = Comme la pousse a grandi ! Grimpe à la <green>liane</green>. Là-haut, il y a un trou juste à ta taille.

vault-chests = Aïe. <pause>Oh ! <gold>Des coffres !</gold>

hint-bombs = <blue>V</blue> (manette : Y) en pose une. Aux <gold>falaises</gold> : la maison, le pré à l’<green>est</green>, puis au <green>nord</green>.
hint-shop = Ou passe d’abord au village, à l’est de la citerne. Un bouclier t’irait bien.

hint-cave = Je brille de toutes mes forces. Allume les <gold>torches</gold>, tu veux ? Celles du bassin au <green>nord</green> aussi.

cave-unarmed = Là-dedans, sans épée ? <pause>Le <green>bosquet</green> d’abord.

hint-lampworks = La <gold>Lampisterie</gold> ! Toutes les lampes de la vallée sont nées ici. Essayons la porte <green>ouest</green>.

hint-steam = La chaudière repart ! Ça devrait lever la <green>grille nord</green> de la première salle.

hint-switchyard = Voilà les bleus levés. Si seulement quelque chose frappait ce cristal <gold>après</gold> notre passage…

hint-equip = Ouvre le menu avec <blue>Entrée</blue> (manette : Start), choisis le grappin et appuie sur <blue>C</blue> (X).
hint-hookshot = Puis vise un <gold>piquet</gold> et tire. Il mord aussi dans les coffres. En route vers l’<green>est</green> !

hint-shellbacks = Des carapaces ! Retourne-les avec le <gold>grappin</gold>, puis frappe à l’épée.

hint-furnace = Des ailes, derrière la grande porte ! N’y avait-il pas un coffre au-delà du gouffre, juste au <green>sud</green> ?

moth-mine = <slow>À moi.</slow> <pause>La chose qui brille est <violet>à moi</violet>. Je ne retournerai pas dans le noir !
hint-moth = Trop haut pour ton épée. <gold>Accroche-la</gold> au grappin, tire-la au sol, puis frappe !

ember-heart = Tu as reçu un <red>Grand cœur</red> ! Un de plus, pour de bon.
ember-out = Entre dans la lumière, et nous voilà dehors. Ensuite, au <gold>phare</gold> !

hint-lookout = Les lampes la sentent venir ! Saute. Le phare est à l’<green>est</green>, après le lac, puis au <green>sud</green>.

fisher-cold = Mon brasero s’est éteint, et je ne mange pas le hareng cru. Un coup de <gold>lanterne</gold> ? Je te revaudrai ça.
fisher-thanks = Le souper est sauvé ! Prends ça. Je ne les mettais que pour effrayer les mouettes.
fisher-flippers = Tu as reçu les <gold>palmes</gold>. Entre dans l’eau profonde pour nager.
fisher-sandbank = Quelque chose s’est échoué sur le <blue>banc de sable</blue>, au nord-est.
fisher-finished = Tous les bateaux sont rentrés. Même ceux que je n’aime pas.
fisher-ember = Il reste des bateaux en mer. Au <gold>phare</gold>, vite !

elder-finished = Dis à mon frère que la lumière penche un peu. Ça l’occupera toute la semaine.
elder-ember = Pas de ça ici, j’ai des rideaux ! Porte-la au <gold>phare</gold>.
elder-lampworks = J’étais contremaître à la Lampisterie. J’ai muré l’escalier de la <green>grotte des falaises</green>. Mal.
elder-cistern = Le jumeau d’Oda, oui. Le plus beau. Ouvre la <blue>vanne de la citerne</blue>, et vois ce qui pousse.
elder-chest = Les pièces de mon coffre sont pour qui ira. On dirait que c’est toi.

lighthouse-lit = Un air chaud ronronne dans la serrure.
lighthouse-dark = La porte est froide. Sans sa <gold>braise</gold>, un phare n’est qu’un très long escalier.

ending-climb = Monte, { $player }. Cent douze marches. Je surveille d’ici.
ending-child = Il brille ! Il brille ! <pause>Ça veut dire qu’il faut aller au lit ?
ending-boats = Regardez. Les bateaux mettent le cap sur le port.
ending-moth = C’est ça, la Phalène ? <pause>Elle est plus petite que moi ! Elle avait juste peur du noir.
ending-share = Alors elle vivra près de la lampe. Une lumière ne rapetisse pas quand on la partage.
ending-keeper = Bravo, { $player }. <gold>Le phare est à toi.</gold> Demain, tu dormiras aussi tard que tu voudras.
