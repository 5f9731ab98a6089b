/* The hero: a fox with a rapier and a sling. */
#include "fighter.h"

SK_SPRITE("fighters/sorrel");
SK_MESSAGE("name-sorrel");
SK_MESSAGE("move-lunge");
SK_MESSAGE("move-lunge-about");
SK_MESSAGE("move-sling");
SK_MESSAGE("move-sling-about");

static void draw(const Fighter* self) { draw_fighter(self, "fighters/sorrel"); }

export const Profile profile = {
    .name = "name-sorrel",
    .max_health = 20,
    .height = 36,
    .draw = draw,
    .moves =
        {
            {"lunge", "move-lunge", "move-lunge-about", AIM_GROUNDED_FOE},
            {"sling", "move-sling", "move-sling-about", AIM_ANY_FOE},
        },
};
