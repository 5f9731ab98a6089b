/* The C library's assertions. It has no guard, since each inclusion looks at NDEBUG afresh. */
#include "smallkey.h"

#undef assert
#ifdef NDEBUG
#define assert(condition) ((void)0)
#else
#define assert(condition) SK_ASSERT(condition, #condition)
#endif

#if !defined(__cplusplus) && !defined(static_assert)
#define static_assert _Static_assert
#endif
