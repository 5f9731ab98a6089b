/* Hold A while a gauge fills, and let go in its golden end. The deadline is only for beginning. */
#include "action_command.h"
#include "screen.h"

SK_MESSAGE("hint-hold-release");
SK_SOUND("golden");

/* The gauge fills by a pixel a tick. */
enum { GOLD_TICKS = 46, FULL_TICKS = 60, GAUGE_HEIGHT = 6, GAUGE_RISE = 14 };

static int held_ticks;

static Verdict judge(const Prompt* prompt) {
    if (held_ticks == 0) {
        /* It takes a new press, because A may still be down from the menu. */
        if (!(sk_buttons_pressed() & SK_BUTTON_A)) {
            return prompt->ticks < prompt->deadline ? VERDICT_PENDING : VERDICT_LATE;
        }
    } else if (!(sk_buttons_held() & SK_BUTTON_A)) {
        return held_ticks >= GOLD_TICKS ? VERDICT_GOOD : VERDICT_EARLY;
    }
    held_ticks++;
    if (held_ticks == GOLD_TICKS) sk_sound_play("golden");
    return held_ticks > FULL_TICKS ? VERDICT_LATE : VERDICT_PENDING;
}

static void draw(const Prompt* prompt) {
    SkRect gauge =
        sk_rect(prompt->position.x - FULL_TICKS / 2, prompt->position.y - GAUGE_RISE, FULL_TICKS, GAUGE_HEIGHT);
    SkRect gold = sk_rect(gauge.x + GOLD_TICKS, gauge.y, FULL_TICKS - GOLD_TICKS, gauge.height);
    SkRect needle = sk_rect(gauge.x + held_ticks, gauge.y - 2, 1, gauge.height + 4);
    draw_gauge(gauge, held_ticks, FULL_TICKS, held_ticks >= GOLD_TICKS ? COLOUR_GOLD : COLOUR_RED);
    sk_draw_box(gold, COLOUR_GOLD, SK_DEPTH_SCREEN);
    sk_draw_box(grown(needle, 1), COLOUR_INK, SK_DEPTH_SCREEN);
    sk_draw_box(needle, COLOUR_WHITE, SK_DEPTH_SCREEN);
}

export const ActionCommand action_command = {.hint = "hint-hold-release", .judge = judge, .draw = draw};
