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
pause = <fast>Pause</fast>
game-over = <big>Spiel vorbei</big>
menu-continue = Weiterspielen
menu-save = Speichern
menu-save-and-continue = Speichern und weiterspielen
menu-save-and-quit = Speichern und beenden
menu-yes = Ja
menu-no = Nein
save-done = Gespeichert
save-failed = <red>Das Spiel wurde nicht gespeichert.</red> Ist die Festplatte voll oder der Ordner gesperrt?
