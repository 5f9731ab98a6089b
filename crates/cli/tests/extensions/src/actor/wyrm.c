/* A boss whose head hunts the hero round walls. Its coils follow, and only the last of them can be hurt. */
#include <kit.h>

enum { COILS = 4, SPACING = 20, TRAIL = COILS * SPACING, FULL_HEALTH = 4 };

typedef struct {
    SkActor coils[COILS];
    SkPoint trail[TRAIL];
    uint32_t ticks;
} Wyrm;

static void init(Wyrm* self, SkActor me) {
    SkPoint at = sk_actor_position(me);
    sk_actor_set_body(me, sk_rect_centred(12, 8), SK_MOVER_WALKER);
    sk_actor_set_hitbox(me, sk_rect_centred(14, 14));
    sk_actor_set_groups(me, SK_GROUP_ENEMY, SK_GROUP_HERO);
    sk_actor_set_health(me, FULL_HEALTH);
    kit_boss_bar(me, FULL_HEALTH, "name-wyrm");
    for (int index = 0; index < TRAIL; index++) self->trail[index] = sk_point(at.x + TRAIL - index, at.y);
    for (int index = 0; index < COILS; index++) {
        self->coils[index] = sk_actor_spawn("coil", at);
        sk_actor_set_number_parameter(self->coils[index], "head", index == COILS - 1 ? (int32_t)me : 0);
    }
}

static void update(Wyrm* self, SkActor me) {
    SkPoint at = sk_actor_position(me);
    SkPoint next = sk_actor_waypoint(me, sk_actor_position(sk_actor_hero()));
    int speed = kit_hero_state() == KIT_HERO_HURT ? 0 : sk_actor_number_parameter(me, "speed");
    sk_actor_set_velocity(me, sk_point_with_length(sk_point_sub(next, at), speed));
    for (uint32_t index = 0; index < COILS; index++) {
        sk_actor_set_position(self->coils[index], self->trail[(self->ticks + TRAIL - SPACING * (index + 1)) % TRAIL]);
    }
    if (speed > 0) self->trail[self->ticks++ % TRAIL] = at;
}

static void contact(Wyrm* self, SkActor me, SkActor hero) { sk_actor_damage(hero, 1, me); }

static void damage(Wyrm* self, SkActor me, int32_t amount, SkActor source) {
    if (source != self->coils[COILS - 1]) return;
    sk_actor_set_health(me, sk_actor_health(me) - amount);
    sk_game_hit_pause(4);
    if (sk_actor_health(me) > 0) return;
    kit_drop("heart_container", sk_actor_position(me));
    sk_flag_set("wyrm_beaten", 1);
    sk_actor_remove(me);
}

static void destroy(Wyrm* self, SkActor me) {
    for (int index = 0; index < COILS; index++) sk_actor_remove(self->coils[index]);
}

SK_ACTOR(Wyrm, enemy, .init = init, .update = update, .contact = contact, .damage = damage, .destroy = destroy);
SK_SPRITE("boar");
SK_SPAWNS("coil");
SK_MESSAGE("name-wyrm");
SK_INT_PARAMETER("speed", 256);
