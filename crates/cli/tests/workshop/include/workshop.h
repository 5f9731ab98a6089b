/* What the workshop's overlays and tests share. */
#ifndef WORKSHOP_H
#define WORKSHOP_H

#include <smallkey.h>

typedef struct {
    int16_t health;
    float speed;
    uint8_t drops[3];
    SkPoint home;
} Stats;

/* Destructors leave their mark in flags, which outlive overlays. */
static inline void count(const char* flag) { sk_flag_set(flag, sk_flag_get(flag) + 1); }

#endif
