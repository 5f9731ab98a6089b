/* Code as decompiled console games have it, with its own names for what the library has. */
typedef int s32;
typedef s32 bool;
typedef unsigned int size_t;
#define abs(x) ((x) < 0 ? -(x) : (x))

#define SK_NO_LIBRARY
#include <smallkey.h>

s32 index = -3;

__attribute__((noinline)) s32 round(float value) { return (s32)value + 100; }
float sinf(float angle) { return angle + 42; }

export void test_a_games_own_names_and_functions_win(void) {
    ASSERT(sizeof(bool) == 4 && abs(index) == 3 && round(1) == 101 && sinf(0) == 42);
}
