/* The battle, as the battle state shows it to the overlays that it loads. */
#pragma once

#include "action_command.h"
#include "fighter.h"

enum { MAX_FOES = 3, GROUND_Y = 136 };

typedef enum { DAMAGE_BLOW, DAMAGE_FIRE } DamageKind;

typedef struct {
    Fighter hero;
    Fighter partner;
    Fighter foes[MAX_FOES];

    /* Whose turn it is, what they chose, and whom it is aimed at. */
    Fighter* mover;
    const Move* move;
    Fighter* target;

    /* How the latest action command went. */
    Verdict verdict;

    /* Overlays link only to the engine, so they reach the battle state's functions through these. */
    void (*prompt)(const char* action_command, SkPoint position, int deadline);
    void (*damage)(Fighter* target, int amount, DamageKind kind);
    void (*heal)(Fighter* target, int amount);
} Battle;
