/* A rod that shoots a bolt when it is let go, or three if it was held for half a second. */
#include <kit.h>

SK_SPAWNS("fire_bolt");

enum { CHARGE_TICKS = 30 };

export void item_hold(KitItem item, uint32_t ticks) { kit_hero_stance("charge", 50); }

export void item_release(KitItem item, uint32_t ticks) {
    if (ticks == 0 || !kit_spend_ammo(item)) return;
    SkActor hero = sk_actor_hero();
    SkPoint ahead = sk_direction_step(sk_actor_facing(hero));
    int fan = ticks >= CHARGE_TICKS;
    for (int side = -fan; side <= fan; side++) {
        SkPoint heading = sk_point_add(sk_point_mul(ahead, 3), sk_point(ahead.y * side, ahead.x * side));
        sk_actor_set_velocity(sk_actor_spawn("fire_bolt", sk_actor_position(hero)), heading);
    }
    kit_hero_pose("use", 10);
}
