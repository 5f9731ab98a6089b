/* Faults as it loads or as it unloads, when a flag says so. */
#include <smallkey.h>

__attribute__((constructor)) static void construct(void) { ASSERT(!sk_flag_get("fail_load")); }
__attribute__((destructor)) static void destruct(void) { ASSERT(!sk_flag_get("fail_unload")); }
