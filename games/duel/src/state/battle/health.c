/* The rules of damage and healing. */
#include "parts.h"

SK_SOUND("strike");
SK_SOUND("clank");
SK_SOUND("mend");

enum { SHELL_ARMOUR = 2, FLINCH_TICKS = 20 };

static int smaller(int first, int second) { return first < second ? first : second; }

static int armour_of(const Fighter* fighter) {
    /* The hero's guard has halved the blow already. */
    bool withdrawn = fighter != &battle.hero && fighter->pose == POSE_GUARD;
    return fighter->profile->armour + (withdrawn ? SHELL_ARMOUR : 0);
}

void health_damage(Fighter* target, int amount, DamageKind kind) {
    bool is_hero = target == &battle.hero;
    if (kind == DAMAGE_BLOW) amount -= smaller(amount, armour_of(target));
    int lost = smaller(amount, target->health);
    target->health -= lost;
    add_to_flag(is_hero ? "damage_taken" : "damage_dealt", lost);

    target->flinch_ticks = FLINCH_TICKS;
    if (target->health == 0) target->pose = POSE_HURT;
    sk_sound_play(target->pose == POSE_GUARD ? "clank" : "strike");
    popup_effect("burst", middle_of(target));
    popup_number(amount, top_of(target), is_hero ? COLOUR_RED : COLOUR_WHITE);
}

void health_heal(Fighter* target, int amount) {
    int gained = smaller(amount, target->profile->max_health - target->health);
    target->health += gained;
    sk_sound_play("mend");
    popup_number(gained, top_of(target), COLOUR_GREEN);
}
