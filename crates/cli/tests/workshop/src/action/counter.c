/* Counts its loads and unloads, and does as it is told. */
#include <workshop.h>

export int total = 10;
export int zeroed[64];
int unmarked = 1;
export int* pointer_to_total = &total;

int unmarked_function(void) { return unmarked; }

export int add(int amount) { return total += amount; }
export void* own_pointer_to_add(void) { return (void*)add; }
export void* allocate(size_t size) { return malloc(size); }

/* Whatever the callback does to this overlay, it must be able to finish. */
export int call_then_add(void (*callback)(void)) {
    callback();
    int (*volatile by_pointer)(int) = add;
    return by_pointer(1 + 100 * sk_flag_get("destructed"));
}

export void write_to(int* place) {
    *place = 1;  // the line that faults
}

__attribute__((constructor)) static void construct(void) { count("constructed"); }
__attribute__((destructor)) static void destruct(void) { count("destructed"); }
