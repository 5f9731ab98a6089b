title-prompt = Appuie sur Start
files-choose = Choisis une partie
files-copy-from = Copier quelle partie ?
files-copy-to = Vers quel emplacement libre ?
files-erase-which = Effacer quelle partie ?
files-copy = Copier
files-erase = Effacer
file-empty = Nouvelle partie
file-damaged = <red>Endommagée</red>
file-newer = <red>D’une version plus récente</red>
file-erase-sure = Effacer la partie { $file } pour de bon ?
file-recovered-notice = Cette partie était endommagée : la sauvegarde précédente la remplace.
file-damaged-notice = Cette partie est endommagée et ne peut pas être jouée. Elle a été laissée telle quelle.
file-newer-notice = Cette partie vient d’une version plus récente du jeu. Elle a été laissée telle quelle.
keyboard-heading = Comment t’appelles-tu ?
keyboard-letters =
    ABCDEFGHIJKLM
    NOPQRSTUVWXYZ
    abcdefghijklm
    nopqrstuvwxyz
    Éàâçéèêëîïôù-
keyboard-space = Espace
keyboard-delete = Effacer
keyboard-done = Valider
game-over = <big>Partie perdue</big>
menu-continue = Continuer
menu-save = Sauvegarder
menu-save-and-continue = Sauvegarder et continuer
menu-save-and-quit = Sauvegarder et quitter
menu-yes = Oui
menu-no = Non
save-done = Partie sauvegardée
save-failed = <red>La sauvegarde a échoué.</red> Le disque est-il plein, ou le dossier protégé ?

item-found = Tu obtiens : <gold>{ $item }</gold> ! { $about }
item-found-some = Tu obtiens : <gold>{ $item } × { $amount }</gold> !
item-sword = Épée
item-sword-about = B pour frapper. Maintiens B puis relâche pour tournoyer.
item-shield = Bouclier
item-shield-about = Maintiens R pour parer ce qui vient de face.
item-lantern = Lanterne
item-lantern-about = Elle brille dans le noir et allume les torches.
item-bomb-bag = Sac de bombes
item-bomb-bag-about = Les bombes brisent rochers et murs fissurés.
item-bow = Arc
item-bow-about = Il frappe de loin.
item-boomerang = Boomerang
item-boomerang-about = Il étourdit les ennemis et rapporte les objets.
item-hookshot = Grappin
item-hookshot-about = Il te tire vers piquets, blocs, torches et coffres.
item-feather = Plume
item-feather-about = Avec elle, tu sautes par-dessus les trous.
item-flippers = Palmes
item-flippers-about = Avec elles, tu peux nager.
item-gloves = Gants
item-gloves-about = Avec eux, tu soulèves les pierres.
item-quiver = Carquois
item-quiver-about = Il contient plus de flèches.
item-heart-piece = Éclat de cœur
item-heart-piece-about = Il en faut quatre pour un nouveau cœur.
item-heart-container = Grand cœur
item-heart = Cœur
item-coins = Pièces
item-purse = Bourse
item-bombs = Bombes
item-arrows = Flèches
item-keys = Petite clé
item-boss-key = Grande clé
item-boss-key-about = Elle ouvre la grande porte de ce lieu.
chest-no-room = <gold>{ $item }</gold> ! Mais tu n’as encore rien pour les porter.
door-needs-key = C’est fermé. Il faut une <gold>petite clé</gold>.
door-needs-boss-key = C’est fermé. Seule la <gold>grande clé</gold> l’ouvrira.
shop-offer =
    <gold>{ $item }{ $amount ->
        [1] {""}
       *[other] {" "}× { $amount }
    }</gold>, pour { $price } { $money }. Acheter ?
shop-too-dear = Tu n’as pas de quoi payer.
shop-full = Tu n’en as pas la place, ou pas besoin.

page-inventory = Objets
page-map = Carte
page-options = Options
page-controls = Touches
page-saving = Sauver
inventory-empty = Tes poches sont vides.
map-floor = É{ $floor }
option-music = Musique
option-sound = Sons
option-text-speed = Vitesse du texte
option-reduced-flashing = Moins de flashs et de secousses
option-language = Langue
option-per-cent = { $value } %
option-switch =
    { $value ->
        [0] Non
       *[other] Oui
    }
option-speed =
    { $value ->
        [0] Immédiate
        [50] Lente
        [200] Rapide
       *[other] Normale
    }
language-name = Français
button-up = Haut
button-down = Bas
button-left = Gauche
button-right = Droite
button-a = A : agir
button-b = B : épée
button-x = X : objet
button-y = Y : objet
button-l = L : page
button-r = R : bouclier
button-start = Menu
button-select = Carte
controls-usual = Revenir aux touches d’origine
controls-press = Appuie sur la nouvelle touche. Échap garde l’ancienne.

the-end = <big>Fin</big>
