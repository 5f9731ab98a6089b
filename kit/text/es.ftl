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
game-over = <big>Fin de la partida</big>
menu-continue = Continuar
menu-save = Guardar
menu-save-and-continue = Guardar y continuar
menu-save-and-quit = Guardar y salir
menu-yes = Sí
menu-no = No
save-done = Partida guardada
save-failed = <red>No se ha podido guardar.</red> ¿Está lleno el disco o protegida la carpeta?

item-found = ¡Has conseguido: <gold>{ $item }</gold>! { $about }
item-found-some = ¡Has conseguido: <gold>{ $item } × { $amount }</gold>!
item-sword = Espada
item-sword-about = B para golpear. Mantén B y suelta para girar.
item-shield = Escudo
item-shield-about = Mantén R para parar lo que venga de frente.
item-lantern = Farol
item-lantern-about = Brilla en la oscuridad y enciende antorchas.
item-bomb-bag = Saco de bombas
item-bomb-bag-about = Las bombas rompen rocas y muros agrietados.
item-bow = Arco
item-bow-about = Golpea desde lejos.
item-boomerang = Bumerán
item-boomerang-about = Aturde a los enemigos y trae objetos.
item-hookshot = Garfio
item-hookshot-about = Te lleva hasta postes, bloques, antorchas y cofres.
item-feather = Pluma
item-feather-about = Con ella puedes saltar un hueco.
item-flippers = Aletas
item-flippers-about = Con ellas puedes nadar.
item-gloves = Guantes
item-gloves-about = Con ellos puedes levantar piedras.
item-quiver = Carcaj
item-quiver-about = Caben más flechas.
item-heart-piece = Fragmento de corazón
item-heart-piece-about = Cuatro forman un corazón nuevo.
item-heart-container = Gran corazón
item-heart = Corazón
item-coins = Monedas
item-purse = Bolsa
item-bombs = Bombas
item-arrows = Flechas
item-keys = Llave pequeña
item-boss-key = Gran llave
item-boss-key-about = Abre la gran puerta de este lugar.
chest-no-room = ¡<gold>{ $item }</gold>! Pero aún no tienes dónde llevarlo.
door-needs-key = Está cerrada. Hace falta una <gold>llave pequeña</gold>.
door-needs-boss-key = Está cerrada. Solo la abre la <gold>gran llave</gold>.
shop-offer =
    <gold>{ $item }{ $amount ->
        [1] {""}
       *[other] {" "}× { $amount }
    }</gold>, por { $price } { $money }. ¿Comprar?
shop-too-dear = No te lo puedes permitir.
shop-full = No tienes sitio, o no lo necesitas.

page-inventory = Objetos
page-map = Mapa
page-options = Opciones
page-controls = Controles
page-saving = Guardar
inventory-empty = Tus bolsillos están vacíos.
map-floor = P{ $floor }
option-music = Música
option-sound = Sonidos
option-text-speed = Velocidad del texto
option-reduced-flashing = Menos destellos y temblores
option-language = Idioma
option-per-cent = { $value } %
option-switch =
    { $value ->
        [0] No
       *[other] Sí
    }
option-speed =
    { $value ->
        [0] Inmediata
        [50] Lenta
        [200] Rápida
       *[other] Normal
    }
language-name = Español
button-up = Arriba
button-down = Abajo
button-left = Izquierda
button-right = Derecha
button-a = A: actuar
button-b = B: espada
button-x = X: objeto
button-y = Y: objeto
button-l = L: página
button-r = R: escudo
button-start = Menú
button-select = Mapa
controls-usual = Volver a los habituales
controls-press = Pulsa la nueva tecla. Escape conserva la anterior.

the-end = <big>Fin</big>
