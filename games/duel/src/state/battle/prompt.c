/* Runs the timed press that a move script asks for. It loads and unloads the action command overlays. */
#include "parts.h"

SK_MESSAGE("verdict-good");
SK_MESSAGE("verdict-early");
SK_MESSAGE("verdict-late");
SK_SOUND("nice");

/* High enough to clear the damage that is about to pop up. */
enum { VERDICT_Y = 78 };

static Overlay* overlay;
static const ActionCommand* command;
static Prompt prompt;

void prompt_start(const char* action_command, SkPoint position, int deadline) {
    overlay = ovl_load(action_command, OVL_ACTION_CMD);
    command = ovl_import(overlay, "action_command");
    prompt = (Prompt){.position = position, .deadline = deadline};
    battle.verdict = VERDICT_PENDING;
}

static void announce(Verdict verdict) {
    const Fighter* presser = battle.mover == &battle.partner ? &battle.partner : &battle.hero;
    SkPoint position = sk_point(presser->position.x, VERDICT_Y);
    if (verdict == VERDICT_GOOD) {
        sk_sound_play("nice");
        popup_message("verdict-good", position, COLOUR_GOLD);
    } else {
        popup_message(verdict == VERDICT_EARLY ? "verdict-early" : "verdict-late", position, COLOUR_WHITE);
    }
}

void prompt_update(void) {
    if (!command) return;
    prompt.ticks++;
    battle.verdict = command->judge(&prompt);
    if (battle.verdict == VERDICT_PENDING) return;

    if (battle.verdict == VERDICT_GOOD) add_to_flag("well_timed", 1);
    announce(battle.verdict);
    ovl_unload(overlay);
    command = NULL;
}

void prompt_draw(void) {
    if (!command) return;
    command->draw(&prompt);
    draw_caption(command->hint);
}
