/* Each of these fails, and the product's test says how. */
#include <workshop.h>

static int* volatile null;
static volatile int zero;

static Overlay* counter(void) { return ovl_load("counter", OVL_ACTION); }

export void test_assertion(void) { ASSERT(zero == 1); }
export void test_abort(void) { abort(); }
export void test_trap(void) { __builtin_trap(); }
export void test_division(void) { zero = 7 / zero; }
export void test_null_read(void) { zero = null[100]; }
export void test_null_fill(void) { memset(null, 0, zero + 8); }
export void test_null_copy(void) { memcpy((void*)&zero, null, zero + 4); }
export void test_huge_fill(void) { memset((void*)&zero, 0, zero - 1); }
export void test_console_address(void) { *(volatile int*)0x80001234 = 1; }
export void test_null_call(void) { ((void (*)(void))null)(); }
export void test_wild_call(void) { ((void (*)(void))(zero + 99999))(); }
export void test_wrong_type(void) { ((void (*)(void))ovl_import(counter(), "add"))(); }
export void test_null_write_in_another_overlay(void) { ((void (*)(int*))ovl_import(counter(), "write_to"))(NULL); }

static int recurse(int depth) {
    volatile int frame[250] = {depth};
    return zero ? 0 : recurse(depth + 1) + frame[0];
}

export void test_recursion(void) { zero = recurse(0); }

export void test_huge_local(void) {
    volatile unsigned char frame[1 << 20];
    frame[zero] = 1;
    zero = frame[0];
}

export void test_stale_function(void) {
    int (*add)(int) = ovl_import(counter(), "add");
    ovl_unload(counter());
    ovl_load("in_c", OVL_PARTNER);
    add(1);
}

export void test_looking_into_a_handle(void) { zero = *(int*)counter(); }
export void test_wild_handle(void) { ovl_unload((Overlay*)&zero); }
export void test_unknown_name(void) { ovl_load("cnt", OVL_ACTION); }
export void test_name_of_another_type(void) { ovl_load("counter", OVL_ACTOR); }
export void test_unknown_type(void) { ovl_load("counter", 16); }
export void test_freeing_variables(void) { free(ovl_import(ovl_load("in_c", OVL_PARTNER), "stats")); }
export void test_wild_string(void) { printf("%s", (char*)0x7fffffff); }
export void test_writing_by_format(void) { printf("%n", (int*)&zero); }
export void test_null_buffer(void) { snprintf((char*)null, 10, "%d", zero); }
export void test_bad_enum(void) { sk_direction_step(4); }
export void test_spawning_with_no_scene(void) { sk_actor_spawn("slime", sk_point(0, 0)); }

export void test_double_free(void) {
    void* volatile block = malloc(1);
    free(block);
    free(block);  // NOLINT: it is the fault being tested
}

export void test_constructor(void) {
    count("fail_load");
    ovl_load("doomed", OVL_ACTION);
}

export void test_destructor_after_the_test(void) {
    count("fail_unload");
    ovl_load("doomed", OVL_ACTION);
}

export int test_with_a_result(void) { return 1; }
