/* An enemy with a table of states, a constructor that allocates, and a destructor. */
#include <smallkey.h>

enum { PATH_STEPS = 64 };

typedef struct {
    int state;
    int ticks;
} Enemy;

static SkPoint* path;

__attribute__((constructor)) static void make_path(void) { path = calloc(PATH_STEPS, sizeof *path); }
__attribute__((destructor)) static void free_path(void) { free(path); }

static void circle(Enemy* self, SkActor me) {
    float angle = (float)self->ticks / 20;
    path[self->ticks % PATH_STEPS] = sk_actor_position(me);
    sk_actor_set_velocity(me, sk_point((int)(cosf(angle) * SK_PIXEL), (int)(sinf(angle) * SK_PIXEL)));
    if (sk_random(100) == 0) self->state = 1;
}

static void chase(Enemy* self, SkActor me) {
    SkPoint way = sk_point_sub(sk_actor_position(sk_actor_hero()), sk_actor_position(me));
    sk_actor_set_velocity(me, sk_point_with_length(way, SK_PIXEL));
    if (sk_point_length(way) > 80) self->state = 2;
}

static void retreat(Enemy* self, SkActor me) {
    sk_actor_set_position(me, path[--self->ticks % PATH_STEPS]);
    if (self->ticks-- < 2) *self = (Enemy){0};
}

static void init(Enemy* self, SkActor me) {
    sk_actor_set_body(me, sk_rect_centred(12, 8), SK_MOVER_WALKER);
    sk_actor_set_hitbox(me, sk_rect_centred(12, 12));
    sk_actor_set_groups(me, SK_GROUP_ENEMY, SK_GROUP_HERO);
}

static void update(Enemy* self, SkActor me) {
    static void (*const states[])(Enemy*, SkActor) = {circle, chase, retreat};
    self->ticks++;
    states[self->state](self, me);
}

static void contact(Enemy* self, SkActor me, SkActor hero) {
    printf("bit %u after %d ticks", hero, self->ticks);
    sk_actor_damage(hero, 1, me);
}

SK_ACTOR(Enemy, enemy, .init = init, .update = update, .contact = contact);
SK_SPRITE("slime");
