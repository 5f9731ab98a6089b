#include <ctype.h>
#include <limits.h>

#include "library.h"

WEAK void* malloc(size_t size) { return sk_memory_allocate(size, USUAL_ALIGNMENT); }
WEAK void* aligned_alloc(size_t alignment, size_t size) { return sk_memory_allocate(size, alignment); }
WEAK void* realloc(void* block, size_t size) { return sk_memory_resize(block, size, USUAL_ALIGNMENT); }
WEAK void free(void* block) { sk_memory_free(block); }

WEAK void* calloc(size_t count, size_t size) {
    size_t total;
    if (__builtin_mul_overflow(count, size, &total)) return NULL;
    /* Through malloc, which may be the game's own and leave old bytes. */
    void* block = malloc(total);
    return block ? memset(block, 0, total) : NULL;
}

WEAK void abort(void) { sk_panic("it called abort"); }

WEAK int abs(int value) { return value < 0 ? -value : value; }
WEAK long labs(long value) { return value < 0 ? -value : value; }
WEAK long long llabs(long long value) { return value < 0 ? -value : value; }

static uint64_t own_generator;
static bool is_seeded;

WEAK void srand(unsigned seed) {
    own_generator = seed;
    is_seeded = true;
}

WEAK int rand(void) {
    if (!is_seeded) return (int)sk_random(RAND_MAX + 1U);
    /* Knuth's 64-bit linear congruential generator. */
    own_generator = own_generator * 6364136223846793005U + 1442695040888963407U;
    return (int)(own_generator >> 33);
}

static int digit_value(char letter) {
    return isdigit(letter) ? letter - '0' : isalpha(letter) ? tolower(letter) - 'a' + 10 : INT_MAX;
}

/* Stops growing once it is past every long. */
static int64_t read_integer(const char* text, char** end, int base) {
    const char* at = text;
    while (isspace(*at)) at++;
    int sign = *at == '-' ? -1 : 1;
    if (*at == '-' || *at == '+') at++;
    if ((base == 0 || base == 16) && at[0] == '0' && tolower(at[1]) == 'x' && isxdigit(at[2])) {
        at += 2;
        base = 16;
    }
    if (base == 0) base = *at == '0' ? 8 : 10;
    int64_t size = 0;
    for (; digit_value(*at) < base; text = ++at) {
        if (size <= ULONG_MAX) size = size * base + digit_value(*at);
    }
    if (end) *end = (char*)text;
    return sign * size;
}

WEAK long strtol(const char* text, char** end, int base) {
    int64_t value = read_integer(text, end, base);
    return value < LONG_MIN ? LONG_MIN : value > LONG_MAX ? LONG_MAX : (long)value;
}

WEAK unsigned long strtoul(const char* text, char** end, int base) {
    int64_t value = read_integer(text, end, base);
    return llabs(value) > ULONG_MAX ? ULONG_MAX : (unsigned long)value;
}

WEAK long atol(const char* text) { return strtol(text, NULL, 10); }
WEAK int atoi(const char* text) { return (int)strtol(text, NULL, 10); }

typedef int (*Compare)(const void*, const void*);

static void swap(char* first, char* second, size_t size) {
    for (size_t index = 0; index < size; index++) {
        char kept = first[index];
        first[index] = second[index];
        second[index] = kept;
    }
}

static void sift_down(char* items, size_t parent, size_t count, size_t size, Compare compare) {
    for (size_t child; (child = 2 * parent + 1) < count; parent = child) {
        if (child + 1 < count && compare(items + child * size, items + (child + 1) * size) < 0) child++;
        if (compare(items + parent * size, items + child * size) >= 0) return;
        swap(items + parent * size, items + child * size, size);
    }
}

/* A heapsort, which needs no memory and has no slow case. */
WEAK void qsort(void* items, size_t count, size_t size, Compare compare) {
    for (size_t parent = count / 2; parent-- > 0;) sift_down(items, parent, count, size, compare);
    for (; count > 1; count--) {
        swap(items, (char*)items + (count - 1) * size, size);
        sift_down(items, 0, count - 1, size, compare);
    }
}

WEAK void* bsearch(const void* key, const void* items, size_t count, size_t size, Compare compare) {
    while (count > 0) {
        const char* middle = (const char*)items + count / 2 * size;
        int order = compare(key, middle);
        if (order == 0) return (void*)middle;
        if (order > 0) items = middle + size;
        count = order > 0 ? (count - 1) / 2 : count / 2;
    }
    return NULL;
}
