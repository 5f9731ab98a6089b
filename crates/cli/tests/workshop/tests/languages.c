/* C imports from all three languages. */
#include <workshop.h>

static void check_exports(const char* name) {
    Overlay* overlay = ovl_load(name, OVL_PARTNER);
    const Stats* stats = ovl_import(overlay, "stats");
    double (*mix)(int8_t, uint64_t, float, bool) = ovl_import(overlay, "mix");
    Stats (*moved)(Stats, SkPoint) = ovl_import(overlay, "moved");
    ASSERT(mix(-3, 1ULL << 40, 0.5F, true) == 2.5 - 0x1p40);
    Stats after = moved(*stats, sk_point(10, 20));
    ASSERT(after.health == 7 && after.speed == 1.5F && after.drops[2] == 3 && after.home.y == 25);
}

export void test_c_imports_from_c(void) { check_exports("in_c"); }

export void test_c_imports_from_rust(void) {
    check_exports("in_rust");
    ASSERT(sk_flag_get("rust_is_live"));
    ovl_unload(ovl_load("in_rust", OVL_PARTNER));
    ASSERT(!sk_flag_get("rust_is_live"));
}

export void test_c_imports_from_a_folder_of_cpp(void) {
    int (*areas)(void) = ovl_import(ovl_load("shapes", OVL_ACTOR), "areas");
    ASSERT(areas() == 3 + 12 && sk_flag_get("shapes_deleted") == 2);
}
