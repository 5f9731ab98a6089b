/* What the C library's sources share. */
#ifndef SK_LIBRARY_H
#define SK_LIBRARY_H

#include <smallkey.h>

/* Games that come from consoles often bring their own `strlen` or `sinf`, which then wins. */
#define WEAK __attribute__((weak))

#define USUAL_ALIGNMENT 16

#endif
