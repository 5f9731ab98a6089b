/* Everything that a Smallkey overlay in C or C++ can use. */
#ifndef SK_SMALLKEY_H
#define SK_SMALLKEY_H

#include <stdint.h>

/* Code with its own `bool`, `size_t` or `round` defines this first. */
#ifndef SK_NO_LIBRARY
#include <stdbool.h>

/* Quotes find the ones beside this file, even in a game that has headers of the same names. */
#include "math.h"
#include "stdio.h"
#include "stdlib.h"
#include "string.h"
#endif

#ifdef __cplusplus
#include "new"
#define SK_C_LINKAGE extern "C"
typedef bool SkBool;
#else
#define SK_C_LINKAGE
typedef _Bool SkBool;
#endif

/** Marks a function or a variable that `ovl_import` can find. In C++, give the variable an initial value. */
#define export SK_C_LINKAGE __attribute__((visibility("default")))

#define SK_QUOTE(text) SK_QUOTE_AS_IS(text)
#define SK_QUOTE_AS_IS(text) #text
#define SK_JOIN(first, second) SK_JOIN_AS_IS(first, second)
#define SK_JOIN_AS_IS(first, second) first##second

/** Faults unless the condition holds, in every build. */
#define SK_ASSERT(condition, text) \
    ((condition) ? (void)0 : sk_panic("assertion failed at " __FILE__ ":" SK_QUOTE(__LINE__) ": " text))
#ifndef ASSERT
#define ASSERT(condition) SK_ASSERT(condition, #condition)
#endif

/** What `ovl_load` returns. It cannot be looked into. */
typedef struct SkOverlay Overlay;

#define SK_CALL static inline __attribute__((always_inline, unused))
#define SK_IMPORT(name) SK_C_LINKAGE __attribute__((import_module("smallkey"), import_name(#name)))

/* The API takes and returns 64-bit words. */
SK_CALL uint64_t sk_wire_pair(uint32_t low, uint32_t high) { return low | (uint64_t)high << 32; }
SK_CALL uint64_t sk_wire_text(const char* text) {
    return sk_wire_pair((uintptr_t)text, text ? __builtin_strlen(text) : 0);
}
SK_CALL uint64_t sk_wire_short(int32_t value) {
    return (uint16_t)(value < INT16_MIN ? INT16_MIN : value > INT16_MAX ? INT16_MAX : value);
}
typedef union {
    uint64_t word;
    double real;
} SkWireReal;

/* SK_GENERATED */

/** Faults with this message. */
SK_CALL __attribute__((noreturn)) void sk_panic(const char* message) {
    sk_fault(message);
    __builtin_trap();
}

SK_CALL SkPoint sk_point(int32_t x, int32_t y) { return (SkPoint){x, y}; }
SK_CALL SkPoint sk_point_add(SkPoint first, SkPoint second) { return sk_point(first.x + second.x, first.y + second.y); }
SK_CALL SkPoint sk_point_sub(SkPoint first, SkPoint second) { return sk_point(first.x - second.x, first.y - second.y); }
SK_CALL SkPoint sk_point_mul(SkPoint point, int32_t factor) { return sk_point(point.x * factor, point.y * factor); }
SK_CALL SkRect sk_rect(int32_t x, int32_t y, int32_t width, int32_t height) { return (SkRect){x, y, width, height}; }
/** A box whose centre is 0, 0. */
SK_CALL SkRect sk_rect_centred(int32_t width, int32_t height) {
    return sk_rect(-(width / 2), -(height / 2), width, height);
}

#include "smallkey/declare.h"

#endif
