/* Press B as a foe's blow lands. */
#include "closing_ring.h"

SK_MESSAGE("hint-guard");

/* Wider than an attack's, because the foe chooses the moment. */
enum { WINDOW_TICKS = 13 };

static Verdict judge(const Prompt* prompt) { return judge_press(prompt, SK_BUTTON_B, WINDOW_TICKS); }

static void draw(const Prompt* prompt) { draw_ring(prompt, COLOUR_BLUE); }

export const ActionCommand action_command = {.hint = "hint-guard", .judge = judge, .draw = draw};
