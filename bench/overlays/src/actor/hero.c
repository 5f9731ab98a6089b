/* Loads what the buttons say: the enemy's number in the low byte, and above it how many times to load and unload it.
 * No times means to load it and leave it. */
#include <smallkey.h>

enum { ENEMIES = 200 };

typedef struct {
    char names[ENEMIES][12];
} Hero;

static void init(Hero* self, SkActor me) {
    for (int enemy = 0; enemy < ENEMIES; enemy++) sprintf(self->names[enemy], "enemy_%d", enemy);
}

static void update(Hero* self, SkActor me) {
    const char* name = self->names[sk_buttons_held() & 255];
    uint32_t cycles = sk_buttons_held() >> 8;
    if (cycles == 0) ovl_load(name, OVL_ACTOR);
    while (cycles--) ovl_unload(ovl_load(name, OVL_ACTOR));
}

SK_ACTOR(Hero, hero, .init = init, .update = update);
