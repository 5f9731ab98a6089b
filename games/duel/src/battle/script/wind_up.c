/* The knight spends a turn getting ready, which gives the player one to prepare. */
#include "move_script.h"
#include "screen.h"

SK_MESSAGE("notice-wind-up");
SK_SOUND("ratchet");

enum { NOTICE_TICKS = 110 };

static bool wind_up(Battle* battle, int ticks) {
    if (ticks == 0) {
        sk_sound_play("ratchet");
        battle->mover->pose = POSE_READY;
    }
    return ticks == NOTICE_TICKS;
}

static void draw(const Battle* battle, int ticks) { draw_caption("notice-wind-up"); }

export const MoveScript script = {.steps = {wind_up}, .draw = draw};
