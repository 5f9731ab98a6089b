/* What a battle area overlay (`src/battle/area/`) exports, as `area`. */
#pragma once

#include "battle.h"

enum { NAME_SIZE = 24 };

/* One battle. It holds arrays rather than pointers, so that a copy outlives the area's overlay. */
typedef struct {
    char title[NAME_SIZE]; /* A message. */
    char stage[NAME_SIZE];
    char music[NAME_SIZE];
    struct {
        char actor[NAME_SIZE]; /* Empty for an unused place. */
        int x;
    } foes[MAX_FOES];
} Formation;

typedef struct {
    const Formation* formations; /* In the order that they are fought. */
    int count;
} Area;
