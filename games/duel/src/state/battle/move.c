/* Plays a move, step by step. It loads and unloads the move script overlays. */
#include "move_script.h"
#include "parts.h"

static Overlay* overlay;
static const MoveScript* script;
static int step;
static int step_ticks;

void move_start(const char* script_name) {
    overlay = ovl_load(script_name, OVL_BATTLE_SCRIPT);
    script = ovl_import(overlay, "script");
    step = 0;
    step_ticks = 0;
}

bool move_update(void) {
    /* A step begins on the tick that the last one ends, so that their durations add up to a prompt's deadline. */
    while (script->steps[step](&battle, step_ticks)) {
        step++;
        step_ticks = 0;
        if (step == MAX_STEPS || !script->steps[step]) {
            ovl_unload(overlay);
            script = NULL;
            return true;
        }
    }
    step_ticks++;
    return false;
}

void move_draw(void) {
    bool has_begun = step_ticks > 0;
    if (script && script->draw && has_begun) script->draw(&battle, step_ticks - 1);
}
