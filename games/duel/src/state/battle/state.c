/* The battle state: one battle, from its banner to its outcome. The hero moves, then the partner, then each foe. */
#include "parts.h"
#include "stage.h"

SK_MESSAGE("battle-won");
SK_SOUND("victory");
SK_SOUND("defeat");

enum { OPENING_TICKS = 80, PAUSE_TICKS = 28, ENDING_TICKS = 120 };
enum { HERO_TURN, PARTNER_TURN, FIRST_FOE_TURN, TURNS_PER_ROUND = FIRST_FOE_TURN + MAX_FOES };

typedef enum { OPENING, CHOOSING, MOVING, PAUSING, WON, LOST } Phase;

typedef struct {
    Formation formation;
    bool is_last_battle;
    Overlay* stage_overlay;
    const Stage* stage;
    int ticks;
    int turn;
    Phase phase;
    int phase_ticks;
} BattleState;

Battle battle = {.prompt = prompt_start, .damage = health_damage, .heal = health_heal};

static void enter_phase(BattleState* self, Phase phase) {
    self->phase = phase;
    self->phase_ticks = 0;
}

static void read_formation(BattleState* self) {
    Overlay* overlay = ovl_load("bell_road", OVL_BATTLE_AREA);
    const Area* area = ovl_import(overlay, "area");
    int index = sk_flag_get("battles_won");
    ASSERT(index >= 0 && index < area->count);
    self->formation = area->formations[index];
    self->is_last_battle = index == area->count - 1;
    ovl_unload(overlay);
}

static void init(BattleState* self) {
    read_formation(self);
    self->stage_overlay = ovl_load(self->formation.stage, OVL_STAGE);
    self->stage = ovl_import(self->stage_overlay, "stage");
    roster_enter(&self->formation);
    sk_music_play(self->formation.music, FADE_TICKS);
}

static Fighter* mover_on(int turn) {
    if (turn == HERO_TURN) return &battle.hero;
    if (turn == PARTNER_TURN) return &battle.partner;
    return &battle.foes[turn - FIRST_FOE_TURN];
}

static void start_turn(BattleState* self) {
    battle.mover = mover_on(self->turn);
    if (self->turn < FIRST_FOE_TURN) {
        choice_start();
        enter_phase(self, CHOOSING);
    } else {
        battle.target = &battle.hero;
        move_start(battle.mover->profile->choose_script(battle.mover));
        enter_phase(self, MOVING);
    }
}

static void end_battle(BattleState* self, Phase outcome) {
    sk_music_play("", FADE_TICKS);
    sk_sound_play(outcome == WON ? "victory" : "defeat");
    battle.hero.pose = outcome == WON ? POSE_GUARD : POSE_HURT;
    if (outcome == WON) add_to_flag("battles_won", 1);
    enter_phase(self, outcome);
}

static void end_turn(BattleState* self) {
    battle.mover->turns_taken++;
    battle.hero.pose = POSE_IDLE;
    roster_dismiss_fallen_foes();
    if (!is_standing(&battle.hero)) {
        end_battle(self, LOST);
    } else if (!roster_has_foes()) {
        end_battle(self, WON);
    } else {
        do {
            self->turn = (self->turn + 1) % TURNS_PER_ROUND;
        } while (!mover_on(self->turn)->profile);
        start_turn(self);
    }
}

static void update_phase(BattleState* self) {
    switch (self->phase) {
        case OPENING:
            if (self->phase_ticks == OPENING_TICKS) start_turn(self);
            break;
        case CHOOSING:
            if (choice_update()) {
                move_start(battle.move->script);
                enter_phase(self, MOVING);
            }
            break;
        case MOVING:
            if (move_update()) enter_phase(self, PAUSING);
            break;
        case PAUSING:
            if (self->phase_ticks == PAUSE_TICKS) end_turn(self);
            break;
        case WON:
            if (self->phase_ticks == ENDING_TICKS) sk_state_stop(self->is_last_battle ? "win_screen" : "battle");
            break;
        case LOST:
            if (self->phase_ticks == ENDING_TICKS) sk_state_stop("loss_screen");
            break;
    }
}

static void update(BattleState* self) {
    self->ticks++;
    self->phase_ticks++;
    roster_update();
    popups_update();
    /* Before the move, so that a blow knows the verdict on the tick that it lands. */
    prompt_update();
    update_phase(self);
}

static void draw(BattleState* self) {
    self->stage->draw(self->ticks);
    roster_draw();
    hud_draw();
    move_draw();
    prompt_draw();
    popups_draw();
    choice_draw();
    if (self->phase == OPENING) hud_draw_banner(self->formation.title);
    if (self->phase == WON) hud_draw_banner("battle-won");
    draw_fade(self->phase == WON || self->phase == LOST ? ENDING_TICKS - self->phase_ticks : self->ticks);
}

static void destroy(BattleState* self) {
    roster_leave();
    ovl_unload(self->stage_overlay);
}

SK_STATE(BattleState, .init = init, .update = update, .draw = draw, .destroy = destroy);
