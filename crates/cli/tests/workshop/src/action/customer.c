/* Loads the counter as it loads, and still calls it as it unloads. */
#include <smallkey.h>

static int (*add)(int);

__attribute__((constructor)) static void construct(void) { add = ovl_import(ovl_load("counter", OVL_ACTION), "add"); }
__attribute__((destructor)) static void destruct(void) { printf("the customer leaves at %d", add(1)); }
