/* The battles on the road to the belfry. */
#include "area.h"

SK_MESSAGE("battle-meadow");
SK_MESSAGE("battle-wood");
SK_MESSAGE("battle-belfry");
SK_MUSIC("skirmish");
SK_MUSIC("showdown");

static const Formation FORMATIONS[] = {
    {.title = "battle-meadow", .stage = "meadow", .music = "skirmish", .foes = {{"burr", 212}, {"burr", 262}}},
    {.title = "battle-wood", .stage = "wood", .music = "skirmish", .foes = {{"snail", 210}, {"wasp", 266}}},
    {.title = "battle-belfry", .stage = "belfry", .music = "showdown", .foes = {{"knight", 240}}},
};

export const Area area = {FORMATIONS, sizeof FORMATIONS / sizeof FORMATIONS[0]};
