/* Press A as an attack lands. */
#include "closing_ring.h"

SK_MESSAGE("hint-timed-press");

enum { WINDOW_TICKS = 11 };

static Verdict judge(const Prompt* prompt) { return judge_press(prompt, SK_BUTTON_A, WINDOW_TICKS); }

static void draw(const Prompt* prompt) { draw_ring(prompt, COLOUR_GOLD); }

export const ActionCommand action_command = {.hint = "hint-timed-press", .judge = judge, .draw = draw};
