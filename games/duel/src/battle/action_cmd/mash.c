/* Tap A often enough before the deadline. */
#include "action_command.h"
#include "screen.h"

SK_MESSAGE("hint-mash");
SK_SOUND("blip");

enum { TAPS_NEEDED = 8, GAUGE_WIDTH = 56, GAUGE_HEIGHT = 6, GAUGE_RISE = 18 };

static int taps;

static Verdict judge(const Prompt* prompt) {
    if (sk_buttons_pressed() & SK_BUTTON_A) {
        taps++;
        sk_sound_play("blip");
    }
    if (taps == TAPS_NEEDED) return VERDICT_GOOD;
    return prompt->ticks < prompt->deadline ? VERDICT_PENDING : VERDICT_LATE;
}

static void draw(const Prompt* prompt) {
    SkRect gauge =
        sk_rect(prompt->position.x - GAUGE_WIDTH / 2, prompt->position.y - GAUGE_RISE, GAUGE_WIDTH, GAUGE_HEIGHT);
    SkRect timer = sk_rect(gauge.x, gauge.y + gauge.height + 1, gauge.width, 1);
    draw_gauge(gauge, taps, TAPS_NEEDED, COLOUR_BLUE);
    draw_gauge(timer, prompt->deadline - prompt->ticks, prompt->deadline, COLOUR_WHITE);
}

export const ActionCommand action_command = {.hint = "hint-mash", .judge = judge, .draw = draw};
