/* Exports of every shape. in_rust.rs has the same. */
#include <workshop.h>

export Stats stats = {.health = 7, .speed = 1.5F, .drops = {1, 2, 3}, .home = {4, 5}};
export double grid[2][3];

export double mix(int8_t small, uint64_t large, float real, bool negate) {
    return (negate ? -1 : 1) * ((double)small + (double)large + real);
}

export Stats moved(Stats from, SkPoint by) {
    from.home = sk_point_add(from.home, by);
    return from;
}
