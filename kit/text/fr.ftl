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
pause = <fast>Pause</fast>
game-over = <big>Partie perdue</big>
menu-continue = Continuer
menu-save = Sauvegarder
menu-save-and-continue = Sauvegarder et continuer
menu-save-and-quit = Sauvegarder et quitter
menu-yes = Oui
menu-no = Non
save-done = Partie sauvegardée
save-failed = <red>La sauvegarde a échoué.</red> Le disque est-il plein, ou le dossier protégé ?
