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

pause = <fast>Paused</fast>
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
