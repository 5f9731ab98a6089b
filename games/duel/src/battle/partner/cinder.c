/* A partner who attacks: a little flame. */
#include "fighter.h"

SK_SPRITE("fighters/cinder");
SK_MESSAGE("name-cinder");
SK_MESSAGE("move-flare");
SK_MESSAGE("move-flare-about");

static void draw(const Fighter* self) { draw_fighter(self, "fighters/cinder"); }

export const Profile profile = {
    .name = "name-cinder",
    .height = 24,
    .hover = 6,
    .draw = draw,
    .moves = {{"flare", "move-flare", "move-flare-about", AIM_NOT_NEEDED}},
};
