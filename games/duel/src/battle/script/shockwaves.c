/* The knight hammers three waves along the floor. Each has its own speed, so that no one rhythm guards them all. */
#include "move_script.h"

SK_SPRITE("effects");
SK_SOUND("slam");

enum { STEADY_TICKS = 52, SLOW_TICKS = 72, QUICK_TICKS = 36 };
enum { HAMMER_DOWN_TICKS = 22, HAMMER_REACH = 34 };

static SkPoint wave;

static bool send_wave(Battle* battle, int ticks, int duration) {
    if (!is_standing(battle->target)) return true;
    Fighter* knight = battle->mover;
    if (ticks == 0) {
        sk_sound_play("slam");
        battle->prompt("guard", middle_of(battle->target), duration);
    }
    knight->pose = ticks < HAMMER_DOWN_TICKS ? POSE_ATTACK : POSE_READY;
    wave = along_arc(sk_point(knight->home.x - HAMMER_REACH, GROUND_Y), battle->target->home, 0, ticks, duration);
    if (ticks == duration) strike_hero(battle);
    return ticks == duration;
}

static bool steady_wave(Battle* battle, int ticks) { return send_wave(battle, ticks, STEADY_TICKS); }

static bool slow_wave(Battle* battle, int ticks) { return send_wave(battle, ticks, SLOW_TICKS); }

static bool quick_wave(Battle* battle, int ticks) { return send_wave(battle, ticks, QUICK_TICKS); }

static bool run_down(Battle* battle, int ticks) {
    battle->mover->pose = POSE_IDLE;
    return true;
}

static void draw(const Battle* battle, int ticks) { sk_draw_sprite("effects", "wave", ticks, wave, SK_DEPTH_SCREEN); }

export const MoveScript script = {.steps = {steady_wave, slow_wave, quick_wave, run_down}, .draw = draw};
