/* The C library's allocator, conversions and sorting. */
#ifndef SK_STDLIB_H
#define SK_STDLIB_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

#define RAND_MAX 0x7fffffff

/** What an overlay allocates is freed when it unloads. */
void* malloc(size_t size);
void* calloc(size_t count, size_t size);
void* realloc(void* block, size_t size);
void* aligned_alloc(size_t alignment, size_t size);
void free(void* block);
#define alloca(size) __builtin_alloca(size)

/** Faults. */
__attribute__((noreturn)) void abort(void);
/** Has the function run when this overlay unloads. */
int atexit(void (*function)(void));

int abs(int value);
long labs(long value);
long long llabs(long long value);

/** From the game's seeded generator or, after `srand`, from one of this overlay's own. */
int rand(void);
void srand(unsigned seed);

int atoi(const char* text);
long atol(const char* text);
long strtol(const char* text, char** end, int base);
unsigned long strtoul(const char* text, char** end, int base);

void qsort(void* items, size_t count, size_t size, int (*compare)(const void*, const void*));
void* bsearch(const void* key, const void* items, size_t count, size_t size, int (*compare)(const void*, const void*));

#ifdef __cplusplus
}

extern "C++" {
inline long abs(long value) { return labs(value); }
inline long long abs(long long value) { return llabs(value); }
inline float abs(float value) { return __builtin_fabsf(value); }
inline double abs(double value) { return __builtin_fabs(value); }
}
#endif

#endif
