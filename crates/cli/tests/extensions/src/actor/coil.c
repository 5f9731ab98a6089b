/* One of the wyrm's coils. The one that knows its head passes blows on to it, and fire counts double. */
#include <kit.h>

static void init(char* self, SkActor me) {
    sk_actor_set_hitbox(me, sk_rect_centred(12, 12));
    sk_actor_set_groups(me, SK_GROUP_ENEMY, 0);
}

static void damage(char* self, SkActor me, int32_t amount, SkActor source) {
    SkActor head = (SkActor)sk_actor_number_parameter(me, "head");
    sk_actor_spawn(head ? "spark" : "clink", sk_actor_position(me));
    sk_actor_damage(head, kit_damage_is("fire") ? 2 * amount : amount, me);
}

SK_ACTOR(char, enemy, .init = init, .damage = damage);
SK_SPRITE("slime");
SK_INT_PARAMETER("head", 0);
