/* The rules of loading, importing and unloading. */
#include <workshop.h>

static Overlay* counter(void) { return ovl_load("counter", OVL_ACTION); }
static int* total(Overlay* overlay) { return ovl_import(overlay, "total"); }

export void test_loading_zeroes_copies_relocates_and_constructs_each_time(void) {
    for (int round = 1; round <= 3; round++) {
        Overlay* overlay = counter();
        int* zeroed = ovl_import(overlay, "zeroed");
        ASSERT(*total(overlay) == 10 && zeroed[63] == 0 && sk_flag_get("constructed") == round);
        ASSERT(*(int**)ovl_import(overlay, "pointer_to_total") == total(overlay));
        *total(overlay) = zeroed[63] = 99;
        ovl_unload(overlay);
        ASSERT(sk_flag_get("destructed") == round);
    }
}

export void test_an_overlay_loads_elsewhere_when_its_old_place_is_taken(void) {
    int* before = total(counter());
    ovl_unload(counter());
    void* volatile squatter = malloc(100);
    int (*add)(int) = ovl_import(counter(), "add");
    ASSERT(total(counter()) != before && add(1) == 11 && **(int**)ovl_import(counter(), "pointer_to_total") == 11);
    free(squatter);
}

export void test_overlays_are_singletons_and_loads_are_not_counted(void) {
    Overlay* first = counter();
    *total(first) += 5;
    ASSERT(counter() == first && *total(counter()) == 15 && sk_flag_get("constructed") == 1);
    ovl_unload(first);
    ASSERT(sk_flag_get("destructed") == 1 && !sk_overlay_is_live(first));
}

export void test_unloading_frees_what_the_overlay_allocated(void) {
    for (int round = 0; round < 10; round++) {
        void* (*allocate)(size_t) = ovl_import(counter(), "allocate");
        ASSERT(allocate(100 << 20));
        ovl_unload(counter());
    }
}

export void test_null_and_stale_handles_do_nothing_and_stand_for_no_other_overlay(void) {
    Overlay* stale = counter();
    ovl_unload(stale);
    Overlay *other = ovl_load("in_c", OVL_PARTNER), *fresh = counter();
    ovl_unload(NULL);
    ovl_unload(stale);
    ASSERT(sk_overlay_is_live(other) && sk_overlay_is_live(fresh) && sk_flag_get("destructed") == 1);
    ASSERT(!total(stale) && !ovl_import(stale, "stats") && !total(NULL));
}

export void test_imports_find_only_what_is_marked(void) {
    const char* unmarked[] = {"unmarked", "unmarked_function", "construct", "malloc", "sk_on_unload", "sk_place", ""};
    for (size_t index = 0; index < sizeof unmarked / sizeof *unmarked; index++) {
        ASSERT(!ovl_import(counter(), unmarked[index]));
    }
    Overlay* shapes = ovl_load("shapes", OVL_ACTOR);
    ASSERT(!ovl_import(shapes, "doubled") && !ovl_import(shapes, "sk_run") && !ovl_import(shapes, "_Znwm"));
}

export void test_an_imported_function_pointer_equals_the_overlays_own(void) {
    void* (*own_pointer_to_add)(void) = ovl_import(counter(), "own_pointer_to_add");
    ASSERT(own_pointer_to_add() == ovl_import(counter(), "add"));
}

static int call_then_add(void (*callback)(void)) {
    return ((int (*)(void (*)(void)))ovl_import(counter(), "call_then_add"))(callback);
}

static void unload(void) { ovl_unload(counter()); }
static void unload_deeper(void) { ASSERT(call_then_add(unload) == 11 && !sk_flag_get("destructed")); }
static void unload_and_reload(void) { unload(), counter(); }

export void test_an_overlay_on_the_call_stack_is_freed_as_its_outermost_call_returns(void) {
    ASSERT(call_then_add(unload_deeper) == 12);
    ASSERT(sk_flag_get("destructed") == 1);
}

export void test_loading_again_calls_off_an_unload_that_waits(void) {
    ASSERT(call_then_add(unload_and_reload) == 11);
    ASSERT(!sk_flag_get("destructed"));
}

/* The product's test looks for the customer's last words. */
export void test_destructors_can_call_each_other_when_everything_unloads(void) {
    ovl_load("customer", OVL_ACTION);
    ASSERT(sk_flag_get("constructed") == 1);
}
