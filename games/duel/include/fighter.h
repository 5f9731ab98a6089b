/* Those who fight. Each battle actor and battle partner overlay exports a `Profile`, as `profile`. */
#pragma once

#include <smallkey.h>

enum { MAX_MOVES = 2 };

/* A number rather than an animation's name, because a move script's strings go when it is unloaded. */
typedef enum { POSE_IDLE, POSE_READY, POSE_ATTACK, POSE_HURT, POSE_GUARD } Pose;

typedef enum { AIM_GROUNDED_FOE, AIM_ANY_FOE, AIM_NOT_NEEDED } Aim;

/* A line of the command menu. */
typedef struct {
    const char* script;
    const char* name;  /* A message. */
    const char* about; /* A message. */
    Aim aim;
} Move;

typedef struct Fighter Fighter;

typedef struct {
    const char* name; /* A message. */
    int max_health;
    int armour; /* Taken off each blow. */
    int height; /* In pixels. */
    int hover;  /* Pixels above the ground. */
    void (*draw)(const Fighter* self);

    /* For the player's side. */
    Move moves[MAX_MOVES];

    /* For foes. */
    const char* about; /* A message. */
    int power;
    const char* (*choose_script)(const Fighter* self);
} Profile;

struct Fighter {
    Overlay* overlay;
    const Profile* profile; /* Null once the fighter has left. */
    SkPoint home;
    SkPoint position; /* Of its feet. */
    int health;
    int turns_taken;
    Pose pose;
    int ticks;        /* For its animation. */
    int flinch_ticks; /* Counts down after a blow. */
};

static inline bool is_standing(const Fighter* fighter) { return fighter->profile && fighter->health > 0; }

static inline bool can_aim_at(Aim aim, const Fighter* foe) {
    return is_standing(foe) && (aim != AIM_GROUNDED_FOE || foe->profile->hover == 0);
}

static inline SkPoint middle_of(const Fighter* fighter) {
    return sk_point(fighter->position.x, fighter->position.y - fighter->profile->height / 2);
}

static inline SkPoint top_of(const Fighter* fighter) {
    return sk_point(fighter->position.x, fighter->position.y - fighter->profile->height);
}

/* An overlay may draw only the sprites that it declares, so each fighter's own overlay calls this. */
static inline void draw_fighter(const Fighter* fighter, const char* sprite) {
    static const char* const ANIMATIONS[] = {
        [POSE_IDLE] = "idle", [POSE_READY] = "ready", [POSE_ATTACK] = "attack",
        [POSE_HURT] = "hurt", [POSE_GUARD] = "guard",
    };
    Pose pose = fighter->flinch_ticks > 0 && fighter->pose != POSE_GUARD ? POSE_HURT : fighter->pose;
    int tremble = fighter->flinch_ticks / 2 % 2;
    SkPoint at = sk_point(fighter->position.x + tremble, fighter->position.y);
    sk_draw_sprite(sprite, ANIMATIONS[pose], fighter->ticks, at, SK_DEPTH_SCREEN);
}
