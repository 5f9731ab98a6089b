title-prompt = Drücke Start
files-choose = Wähle einen Spielstand
files-copy-from = Welchen Spielstand kopieren?
files-copy-to = Auf welchen freien Platz?
files-erase-which = Welchen Spielstand löschen?
files-copy = Kopieren
files-erase = Löschen
file-empty = Neues Spiel
file-damaged = <red>Beschädigt</red>
file-newer = <red>Aus einer neueren Version</red>
file-erase-sure = Spielstand { $file } endgültig löschen?
file-recovered-notice = Dieser Spielstand war beschädigt, daher wird der vorherige geladen.
file-damaged-notice = Dieser Spielstand ist beschädigt und lässt sich nicht laden. Er wurde nicht verändert.
file-newer-notice = Dieser Spielstand stammt aus einer neueren Version des Spiels. Er wurde nicht verändert.
keyboard-heading = Wie heißt du?
keyboard-letters =
    ABCDEFGHIJKLM
    NOPQRSTUVWXYZ
    abcdefghijklm
    nopqrstuvwxyz
    ÄÖÜäöüßé-.'!?
keyboard-space = Leerzeichen
keyboard-delete = Löschen
keyboard-done = Fertig
game-over = <big>Spiel vorbei</big>
menu-continue = Weiterspielen
menu-save = Speichern
menu-save-and-continue = Speichern und weiterspielen
menu-save-and-quit = Speichern und beenden
menu-yes = Ja
menu-no = Nein
save-done = Gespeichert
save-failed = <red>Das Spiel wurde nicht gespeichert.</red> Ist die Festplatte voll oder der Ordner gesperrt?

item-found = Gefunden: <gold>{ $item }</gold>! { $about }
item-found-some = Gefunden: <gold>{ $item } × { $amount }</gold>!
item-sword = Schwert
item-sword-about = B schlägt zu. Halte B und lass los für einen Wirbel.
item-shield = Schild
item-shield-about = Halte R, um Angriffe von vorn abzuwehren.
item-lantern = Laterne
item-lantern-about = Sie leuchtet im Dunkeln und entzündet Fackeln.
item-bomb-bag = Bombentasche
item-bomb-bag-about = Bomben sprengen Felsen und rissige Wände.
item-bow = Bogen
item-bow-about = Er trifft aus der Ferne.
item-boomerang = Bumerang
item-boomerang-about = Er betäubt Gegner und holt Dinge herbei.
item-hookshot = Enterhaken
item-hookshot-about = Er zieht dich zu Pfählen, Blöcken, Fackeln und Truhen.
item-feather = Feder
item-feather-about = Mit ihr springst du über Lücken.
item-flippers = Flossen
item-flippers-about = Mit ihnen kannst du schwimmen.
item-gloves = Handschuhe
item-gloves-about = Mit ihnen hebst du Steine.
item-quiver = Köcher
item-quiver-about = Er fasst mehr Pfeile.
item-heart-piece = Herzsplitter
item-heart-piece-about = Vier davon ergeben ein neues Herz.
item-heart-container = Großes Herz
item-heart = Herz
item-coins = Münzen
item-purse = Beutel
item-bombs = Bomben
item-arrows = Pfeile
item-keys = Kleiner Schlüssel
item-boss-key = Großer Schlüssel
item-boss-key-about = Er öffnet das große Tor dieses Ortes.
chest-no-room = <gold>{ $item }</gold>! Aber du hast noch nichts, um sie zu tragen.
door-needs-key = Verschlossen. Ein <gold>kleiner Schlüssel</gold> würde passen.
door-needs-boss-key = Verschlossen. Nur der <gold>große Schlüssel</gold> passt.
shop-offer =
    <gold>{ $item }{ $amount ->
        [1] {""}
       *[other] {" "}× { $amount }
    }</gold> für { $price } { $money }. Kaufen?
shop-too-dear = Das kannst du dir nicht leisten.
shop-full = Dafür hast du keinen Platz oder keinen Bedarf.

page-inventory = Dinge
page-map = Karte
page-options = Optionen
page-controls = Tasten
page-saving = Speichern
inventory-empty = Deine Taschen sind leer.
map-floor = E{ $floor }
option-music = Musik
option-sound = Geräusche
option-text-speed = Texttempo
option-reduced-flashing = Weniger Blinken und Wackeln
option-language = Sprache
option-per-cent = { $value } %
option-switch =
    { $value ->
        [0] Aus
       *[other] An
    }
option-speed =
    { $value ->
        [0] Sofort
        [50] Langsam
        [200] Schnell
       *[other] Normal
    }
language-name = Deutsch
button-up = Hoch
button-down = Runter
button-left = Links
button-right = Rechts
button-a = A: Aktion
button-b = B: Schwert
button-x = X: Ding
button-y = Y: Ding
button-l = L: Seite
button-r = R: Schild
button-start = Menü
button-select = Karte
controls-usual = Zurück zu den üblichen
controls-press = Drücke die neue Taste. Escape behält die alte.

the-end = <big>Ende</big>
