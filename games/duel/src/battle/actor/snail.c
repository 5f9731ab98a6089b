/* A snail spends one turn in its shell, where blows hardly hurt it, and tackles hard on the next. */
#include "fighter.h"

SK_SPRITE("fighters/snail");
SK_MESSAGE("name-snail");
SK_MESSAGE("about-snail");

static void draw(const Fighter* self) { draw_fighter(self, "fighters/snail"); }

static const char* choose_script(const Fighter* self) { return self->pose == POSE_GUARD ? "tackle" : "withdraw"; }

export const Profile profile = {
    .name = "name-snail",
    .about = "about-snail",
    .max_health = 8,
    .armour = 1,
    .power = 5,
    .height = 26,
    .draw = draw,
    .choose_script = choose_script,
};
