/* A partner who heals: a frog under a leaf. */
#include "fighter.h"

SK_SPRITE("fighters/dew");
SK_MESSAGE("name-dew");
SK_MESSAGE("move-mend");
SK_MESSAGE("move-mend-about");

static void draw(const Fighter* self) { draw_fighter(self, "fighters/dew"); }

export const Profile profile = {
    .name = "name-dew",
    .height = 28,
    .draw = draw,
    .moves = {{"mend", "move-mend", "move-mend-about", AIM_NOT_NEEDED}},
};
