/* What a battle menu overlay (`src/battle/menu/`) exports, as `menu`. It is loaded afresh each time that it opens. */
#pragma once

#include "battle.h"

typedef enum {
    ANSWER_NONE_YET,
    ANSWER_MOVE,   /* It has set the battle's `move`. */
    ANSWER_TARGET, /* It has set the battle's `target`. */
    ANSWER_SWAP,
    ANSWER_BACK,
} Answer;

typedef struct {
    void (*open)(Battle* battle);
    Answer (*update)(Battle* battle);
    void (*draw)(const Battle* battle);
} Menu;

/* 1 or -1 on the tick that a direction is pressed, and otherwise 0. */
static inline int cursor_step(void) {
    SkButtons pressed = sk_buttons_pressed();
    if (pressed & (SK_BUTTON_DOWN | SK_BUTTON_RIGHT)) return 1;
    if (pressed & (SK_BUTTON_UP | SK_BUTTON_LEFT)) return -1;
    return 0;
}
