/* A wasp hovers out of a lunge's reach, and stings twice on every turn. */
#include "fighter.h"

SK_SPRITE("fighters/wasp");
SK_MESSAGE("name-wasp");
SK_MESSAGE("about-wasp");

static void draw(const Fighter* self) { draw_fighter(self, "fighters/wasp"); }

static const char* choose_script(const Fighter* self) { return "double_sting"; }

export const Profile profile = {
    .name = "name-wasp",
    .about = "about-wasp",
    .max_health = 7,
    .power = 2,
    .height = 26,
    .hover = 32,
    .draw = draw,
    .choose_script = choose_script,
};
