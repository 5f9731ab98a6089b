/* The boss, a clockwork knight. He tackles, winds up, and lets loose. At half health he does without the tackle. */
#include "fighter.h"

SK_SPRITE("fighters/knight");
SK_MESSAGE("name-knight");
SK_MESSAGE("about-knight");

enum { TURNS_PER_CYCLE = 3 };

static void draw(const Fighter* self) { draw_fighter(self, "fighters/knight"); }

static const char* choose_script(const Fighter* self) {
    bool wound_up = self->pose == POSE_READY;
    bool desperate = self->health <= self->profile->max_health / 2;
    if (wound_up) return "shockwaves";
    if (desperate || self->turns_taken % TURNS_PER_CYCLE != 0) return "wind_up";
    return "tackle";
}

export const Profile profile = {
    .name = "name-knight",
    .about = "about-knight",
    .max_health = 28,
    .armour = 1,
    .power = 4,
    .height = 58,
    .draw = draw,
    .choose_script = choose_script,
};
