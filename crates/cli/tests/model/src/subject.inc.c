/* One of the overlays that are loaded and unloaded. */
#include <smallkey.h>

export int value = 10;

/* It leaks, and unloading must make up for that. */
export int bump(void) {
    void* volatile leak = malloc(40 * value);
    return leak ? ++value : 0;
}

export int quit(Overlay* self) {
    ovl_unload(self);
    return bump();
}

__attribute__((constructor)) static void construct(void) { sk_log("constructed"); }
__attribute__((destructor)) static void destruct(void) { printf("destructed at %d", value); }
