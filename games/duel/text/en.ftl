## Screens

title-story = The Rust Knight has stopped the morning bell.
title-begin = Press <gold>A</gold> to begin
title-button = Button
title-key = Key
title-button-a = A: choose, strike
    .width = 96
title-button-b = B: back, guard
    .width = 96

win-heading = <big>The bell rings!</big>
win-well-timed = Well-timed presses: <gold>{ $well_timed }</gold>
win-damage = Damage dealt: <gold>{ $damage_dealt }</gold>, taken: <gold>{ $damage_taken }</gold>
win-retries = Retries: <gold>{ $retries }</gold>
win-leave = Thank you for playing. Press <gold>A</gold>.

loss-heading = <big>Sorrel is down</big>
loss-advice = A guard halves a blow, and Dew can mend you.
loss-retry = Try again
loss-give-up = Give up

## Battles

battle-meadow = Clover Meadow
battle-wood = Glimmer Wood
battle-belfry = The Belfry
battle-won = Victory!

## Fighters

name-sorrel = Sorrel
name-cinder = Cinder
name-dew = Dew
name-burr = Burr
name-snail = Cobble Snail
name-wasp = Dusk Wasp
name-knight = Rust Knight

about-burr = <gold>{ name-burr }</gold>: all prickles and no plan.
about-snail = <gold>{ name-snail }</gold>: its shell stops blades, but not fire.
about-wasp = <gold>{ name-wasp }</gold>: flies too high for a lunge.
about-knight = <gold>{ name-knight }</gold>: armoured. Beware when he winds up.

## The menu

move-lunge = Lunge
move-lunge-about = A strong thrust at a foe on the ground.
move-sling = Sling
move-sling-about = An acorn that reaches any foe.
move-flare = Flare
move-flare-about = Burns every foe, through any armour.
move-mend = Mend
move-mend-about = Gives Sorrel some health back.
move-swap = Swap
move-swap-about = Calls your other partner, who acts at once.
move-out-of-reach = <grey>No foe is within reach.</grey>

## Action commands

hint-timed-press = Press <gold>A</gold> as the ring closes.
hint-hold-release = Hold <gold>A</gold>, and let go in the gold.
hint-mash = Tap <gold>A</gold> until the gauge is full.
hint-guard = Press <blue>B</blue> as the ring closes, to guard.

verdict-good = Nice!
verdict-early = Too soon
verdict-late = Too slow

## The foes' moves

notice-withdraw = It draws into its shell.
notice-wind-up = The knight winds himself up. <red>Three waves are coming!</red>
