/* Takes the buttons as an order: what to do, in which register, to which subject. A helper actor carries out each
 * one, so that a fault ends only that helper. */
#include <smallkey.h>

enum { REST, LOAD, UNLOAD, IMPORT, CALL, ADD, QUIT, SPAWN, REMOVE };

static const struct {
    const char* name;
    SkOverlayType type;
} subjects[] = {
    {"actor_a", OVL_ACTOR},   {"actor_b", OVL_ACTOR},   {"action_a", OVL_ACTION},
    {"effect_a", OVL_EFFECT}, {"pooled_a", OVL_POOLED}, {"pooled_b", OVL_POOLED},
    {"pooled_c", OVL_POOLED}, {"map_a", OVL_MAP},       {"map_b", OVL_MAP},
};

typedef struct {
    Overlay* handle;
    int (*function)(void);
    SkActor actor;
} Register;

static Register registers[4];

static void carry_out(int order, Register* in, int subject) {
    switch (order) {
        case LOAD:
            in->handle = ovl_load(subjects[subject].name, subjects[subject].type);
            for (Register* other = registers; other < registers + 4; other++) {
                if (other->handle == in->handle) printf("same as %d", (int)(other - registers));
            }
            break;
        case UNLOAD:
            ovl_unload(in->handle);
            break;
        case IMPORT:
            in->function = ovl_import(in->handle, "bump");
            break;
        case CALL:
            printf("%d", in->function());
            break;
        case ADD:
            printf("%d", *(int*)ovl_import(in->handle, "value") += 5);
            break;
        case QUIT:
            printf("%d", ((int (*)(Overlay*))ovl_import(in->handle, "quit"))(in->handle));
            break;
        case SPAWN:
            if (!sk_actor_exists(in->actor)) in->actor = sk_actor_spawn(subjects[subject % 2].name, sk_point(0, 0));
            break;
        default:
            sk_actor_remove(in->actor);
    }
}

static void init(char* self, SkActor me) {
    if (me == sk_actor_hero()) return;
    SkButtons bits = sk_buttons_held();
    sk_actor_remove(me);
    carry_out((int)(bits & 15), &registers[bits >> 4 & 3], (int)(bits >> 6));
}

static void update(char* self, SkActor me) {
    if (sk_buttons_held() != REST) sk_actor_spawn("hero", sk_point(0, 0));
}

SK_ACTOR(char, hero, .init = init, .update = update);
SK_SPAWNS("hero");
SK_SPAWNS("actor_a");
SK_SPAWNS("actor_b");
