title-prompt = Pulsa Start
files-choose = Elige una partida
files-copy-from = ¿Qué partida quieres copiar?
files-copy-to = ¿A qué espacio libre?
files-erase-which = ¿Qué partida quieres borrar?
files-copy = Copiar
files-erase = Borrar
file-empty = Partida nueva
file-damaged = <red>Dañada</red>
file-newer = <red>De una versión más reciente</red>
file-erase-sure = ¿Borrar la partida { $file } para siempre?
file-recovered-notice = Esta partida estaba dañada, así que se usa el guardado anterior.
file-damaged-notice = Esta partida está dañada y no se puede jugar. Se ha dejado como estaba.
file-newer-notice = Esta partida es de una versión más reciente del juego. Se ha dejado como estaba.
keyboard-heading = ¿Cómo te llamas?
keyboard-letters =
    ABCDEFGHIJKLM
    NOPQRSTUVWXYZ
    abcdefghijklm
    nopqrstuvwxyz
    ÁÉÍÓÚÑáéíóúñü
keyboard-space = Espacio
keyboard-delete = Borrar
keyboard-done = Listo
pause = <fast>Pausa</fast>
game-over = <big>Fin de la partida</big>
menu-continue = Continuar
menu-save = Guardar
menu-save-and-continue = Guardar y continuar
menu-save-and-quit = Guardar y salir
menu-yes = Sí
menu-no = No
save-done = Partida guardada
save-failed = <red>No se ha podido guardar.</red> ¿Está lleno el disco o protegida la carpeta?
