# `.width` is the room that a message has, in pixels, and `.lines` how many lines. They hold for its translations too.

game-title = <big>{ $title }</big>
    .width = 304
    .lines = 2
title-prompt = Press Start
    .width = 304
player-unnamed = Wren
name-hero = { $player }

## Choosing a file

files-choose = Choose a file
    .width = 208
files-copy-from = Copy which file?
    .width = 208
files-copy-to = Copy it to which empty file?
    .width = 208
files-erase-which = Erase which file?
    .width = 208
files-copy = Copy
    .width = 76
files-erase = Erase
    .width = 76
file-empty = New game
    .width = 166
file-damaged = <red>Damaged</red>
    .width = 166
file-newer = <red>From a newer version</red>
    .width = 166
file-erase-sure = Erase file { $file } for good?
file-recovered-notice = This file was damaged, so the save before it is used.
file-damaged-notice = This file is damaged and cannot be played. It has been left as it is.
file-newer-notice = This file was saved by a newer version of the game. It has been left as it is.

## Giving a name

keyboard-heading = What is your name?
    .width = 208
# Each letter is a key, and each line a row.
keyboard-letters =
    ABCDEFGHIJKLM
    NOPQRSTUVWXYZ
    abcdefghijklm
    nopqrstuvwxyz
    0123456789-.'
keyboard-space = Space
    .width = 62
keyboard-delete = Delete
    .width = 62
keyboard-done = Done
    .width = 62

## Pausing, saving and losing

game-over = <big>Game over</big>
    .width = 304
menu-continue = Continue
    .width = 166
menu-save = Save
    .width = 166
menu-save-and-continue = Save and continue
    .width = 166
menu-save-and-quit = Save and quit
    .width = 166
menu-yes = Yes
menu-no = No
save-done = Saved
save-failed = <red>The game could not be saved.</red> Is the disk full, or the folder locked?

## Items

item-found = You got the <gold>{ $item }</gold>! { $about }
item-found-some = You got <gold>{ $item } x{ $amount }</gold>!
item-sword = Sword
item-sword-about = B swings it. Hold B and let go to spin.
    .width = 260
    .lines = 2
item-shield = Shield
item-shield-about = Hold R to block what comes from in front.
    .width = 260
    .lines = 2
item-lantern = Lantern
item-lantern-about = It shines in the dark, and lights torches.
    .width = 260
    .lines = 2
item-bomb-bag = Bomb Bag
item-bomb-bag-about = Bombs break boulders and cracked walls.
    .width = 260
    .lines = 2
item-bow = Bow
item-bow-about = It strikes from afar.
    .width = 260
    .lines = 2
item-boomerang = Boomerang
item-boomerang-about = It stuns enemies and fetches things.
    .width = 260
    .lines = 2
item-hookshot = Grapnel
item-hookshot-about = It pulls you to posts, blocks, torches and chests.
    .width = 260
    .lines = 2
item-feather = Feather
item-feather-about = With it you can jump a gap.
    .width = 260
    .lines = 2
item-flippers = Flippers
item-flippers-about = With them you can swim.
    .width = 260
    .lines = 2
item-gloves = Gloves
item-gloves-about = With them you can lift rocks.
    .width = 260
    .lines = 2
item-quiver = Quiver
item-quiver-about = It holds more arrows.
    .width = 260
    .lines = 2
item-heart-piece = Heart Shard
item-heart-piece-about = Four of them make a new heart.
    .width = 260
    .lines = 2
item-heart-container = Great Heart
item-heart = Heart
item-coins = Coins
item-purse = Purse
item-bombs = Bombs
item-arrows = Arrows
item-keys = Small Key
item-boss-key = Great Key
item-boss-key-about = It opens the great door of this place.
    .width = 260
    .lines = 2
chest-no-room = <gold>{ $item }</gold>! But you have nothing to carry them in yet.
door-needs-key = It is locked. A <gold>small key</gold> would open it.
door-needs-boss-key = It is locked. Only the <gold>great key</gold> would open it.
shop-offer =
    <gold>{ $item }{ $amount ->
        [1] {""}
       *[other] {" "}x{ $amount }
    }</gold>, for { $price } { $money }. Buy?
shop-too-dear = You cannot afford that.
shop-full = You have no room for that, or no need of it.

## The menu

page-inventory = Items
    .width = 66
page-map = Map
    .width = 66
page-options = Options
    .width = 66
page-controls = Controls
    .width = 66
page-saving = Save
    .width = 66
inventory-empty = Your pockets are empty.
    .width = 260
map-floor = F{ $floor }
option-music = Music
    .width = 170
option-sound = Sounds
    .width = 170
option-text-speed = Text speed
    .width = 170
option-reduced-flashing = Less flashing and shaking
    .width = 200
option-language = Language
    .width = 170
option-per-cent = { $value }%
option-switch =
    { $value ->
        [0] Off
       *[other] On
    }
option-speed =
    { $value ->
        [0] At once
        [50] Slow
        [200] Fast
       *[other] Usual
    }
language-name =
    { $tag ->
        [en] English
       *[other] { $tag }
    }
button-up = Up
    .width = 66
button-down = Down
    .width = 66
button-left = Left
    .width = 66
button-right = Right
    .width = 66
button-a = A: act
    .width = 66
button-b = B: sword
    .width = 66
button-x = X: item
    .width = 66
button-y = Y: item
    .width = 66
button-l = L: page
    .width = 66
button-r = R: shield
    .width = 66
button-start = Menu
    .width = 66
button-select = Map
    .width = 66
controls-usual = Back to the usual ones
    .width = 240
controls-press = Press the new key or button. Escape keeps the old one.

## The end

the-end = <big>The End</big>
    .width = 304
credits =
    <big>{ $title }</big>

    Made with Smallkey
