/* A burr tackles the hero on every turn. */
#include "fighter.h"

SK_SPRITE("fighters/burr");
SK_MESSAGE("name-burr");
SK_MESSAGE("about-burr");

static void draw(const Fighter* self) { draw_fighter(self, "fighters/burr"); }

static const char* choose_script(const Fighter* self) { return "tackle"; }

export const Profile profile = {
    .name = "name-burr",
    .about = "about-burr",
    .max_health = 7,
    .power = 2,
    .height = 26,
    .draw = draw,
    .choose_script = choose_script,
};
