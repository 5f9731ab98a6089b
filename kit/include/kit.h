/* The way to the kit's parts from C and C++. `smallkey::kit` has the same for Rust. */
#ifndef KIT_H
#define KIT_H

#include <smallkey.h>

enum { KIT_NAME_SIZE = 64 };

typedef enum {
    KIT_HERO_FREE,
    KIT_HERO_BUSY,
    KIT_HERO_HURT,
    KIT_HERO_AIRBORNE,
    KIT_HERO_CARRYING,
    KIT_HERO_SWIMMING,
    KIT_HERO_FALLING,
    KIT_HERO_FAINTED,
} KitHeroState;

typedef enum { KIT_POSE = 1, KIT_STANCE, KIT_GUARD, KIT_JUMP, KIT_PULL, KIT_CARRY, KIT_GRAB } KitOrderKind;

typedef struct {
    uint32_t kind, number;
    SkPoint point;
    SkActor actor;
    char name[KIT_NAME_SIZE];
} KitOrder;

typedef struct {
    SkActor boss;
    int32_t full_health;
    char name[KIT_NAME_SIZE];
} KitBossBar;

/** What an item's hooks are given: its row of data/items.toml. */
typedef SkRow KitItem;

SK_CALL void* kit_board(const char* name) { return ovl_import(ovl_load("board", OVL_SERVICE), name); }

SK_CALL void kit_copy_name(char* destination, const char* name) {
    ASSERT(__builtin_strlen(name) < KIT_NAME_SIZE);
    for (int index = 0; index < KIT_NAME_SIZE; index++) {
        destination[index] = *name;
        name += *name != 0;
    }
}

SK_CALL KitOrder* kit_order(KitOrderKind kind, const char* name, uint32_t number) {
    KitOrder* order = (KitOrder*)kit_board("hero_order");
    order->kind = kind;
    order->number = number;
    kit_copy_name(order->name, name);
    return order;
}

/** As of his latest update. */
SK_CALL KitHeroState kit_hero_state(void) { return (KitHeroState) * (uint32_t*)kit_board("hero_state"); }
/** He stands still for so long, in the first of these animations that he has, with commas between. */
SK_CALL void kit_hero_pose(const char* animations, uint32_t ticks) { kit_order(KIT_POSE, animations, ticks); }
/** On this tick he keeps his facing, walks at this per cent of his speed, and shows `NAME` or `NAME_walk`. */
SK_CALL void kit_hero_stance(const char* name, uint32_t speed) { kit_order(KIT_STANCE, name, speed); }
/** As a stance, and he blocks what can be blocked from in front. */
SK_CALL void kit_hero_guard(const char* name, uint32_t speed) { kit_order(KIT_GUARD, name, speed); }
SK_CALL void kit_hero_jump(void) { kit_order(KIT_JUMP, "", 0); }
/** He is drawn through the air to a position. */
SK_CALL void kit_hero_pull(SkPoint position) { kit_order(KIT_PULL, "", 0)->point = position; }
/** He holds his arms up, and strikes the thing with `throw` when A is pressed. */
SK_CALL void kit_hero_carry(SkActor thing) { kit_order(KIT_CARRY, "", 0)->actor = thing; }
/** He holds on while A is down, and strikes the thing with `push` or `pull`. */
SK_CALL void kit_hero_grab(SkActor thing) { kit_order(KIT_GRAB, "", 0)->actor = thing; }

/** Shows an actor's health under a message, for as long as the actor is there. */
SK_CALL void kit_boss_bar(SkActor boss, int32_t full_health, const char* name) {
    KitBossBar* bar = (KitBossBar*)kit_board("boss_bar");
    bar->boss = boss;
    bar->full_health = full_health;
    kit_copy_name(bar->name, name);
}

/** In a damage callback: whether it is of this type. */
SK_CALL SkBool kit_damage_is(const char* type) { return sk_damage_type() == sk_data_row("damage", type); }

/** Leaves what a row of data/drops.toml draws, or an item. */
SK_CALL void kit_drop(const char* drops, SkPoint position) { sk_actor_spawn(drops, position); }

/** Adds some of an item, and has the hero hold it up and be told what it is. */
SK_CALL void kit_present(const char* item, int32_t amount) {
    char prize_class[64];
    sk_data_text(sk_data_row("hero", ""), "finds_with", 0, prize_class, sizeof prize_class);
    SkActor prize = sk_actor_spawn(prize_class, sk_actor_position(sk_actor_hero()));
    sk_flag_set(item, sk_flag_get(item) + amount);
    sk_actor_set_text_parameter(prize, "item", item);
    sk_actor_set_number_parameter(prize, "amount", amount);
}

/** Spends what one use of an item costs, and returns whether there was enough. */
SK_CALL SkBool kit_spend_ammo(KitItem item) {
    char ammo[KIT_NAME_SIZE];
    if (sk_data_text(item, "ammo", 0, ammo, sizeof ammo) == 0) return 1;
    int32_t left = sk_flag_get(ammo) - sk_data_number(item, "cost", 0);
    if (left >= 0) sk_flag_set(ammo, left);
    return left >= 0;
}

#endif
