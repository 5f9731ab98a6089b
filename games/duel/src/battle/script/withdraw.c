/* A foe takes the guarding pose, which adds to its armour until its next move. */
#include "move_script.h"
#include "screen.h"

SK_MESSAGE("notice-withdraw");
SK_SOUND("clank");

enum { NOTICE_TICKS = 70 };

static bool withdraw(Battle* battle, int ticks) {
    if (ticks == 0) {
        sk_sound_play("clank");
        battle->mover->pose = POSE_GUARD;
    }
    return ticks == NOTICE_TICKS;
}

static void draw(const Battle* battle, int ticks) { draw_caption("notice-withdraw"); }

export const MoveScript script = {.steps = {withdraw}, .draw = draw};
