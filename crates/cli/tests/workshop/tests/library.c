/* The C library. Arguments pass through `hidden`, or the compiler would work the answers out by itself. */
#include <assert.h>
#include <ctype.h>
#include <inttypes.h>
#include <limits.h>
#include <smallkey.h>

#define hidden(value)                                  \
    ({                                                 \
        __typeof__((value) + 0) volatile it = (value); \
        it;                                            \
    })

export void test_bytes(void) {
    char bytes[8] = "abcdefg";
    memmove(bytes + 1, bytes, hidden(4));
    memset(bytes + 5, '-', hidden(2));
    assert(memcmp(bytes, hidden("aabcd--"), 8) == 0 && memcmp(bytes, hidden("a\xff"), 2) < 0);
    assert(memchr(bytes, hidden('c'), 8) == bytes + 3 && !memchr(bytes, hidden('c'), 3));
    void* (*copy)(void*, const void*, size_t) = hidden(&memcpy);
    assert(copy(bytes, "xy", 2) == bytes && bytes[1] == 'y' && !copy(NULL, NULL, 0));
}

export void test_strings(void) {
    char text[16];
    assert(strlen(strncat(strcpy(text, hidden("one, ")), hidden("two  three"), 8)) == 13);
    assert(strstr(text, hidden("two")) == text + 5 && !strstr(text, hidden("three")) && strstr(text, hidden("")));
    assert(strchr(text, hidden('t')) == text + 5 && strrchr(text, hidden('t')) == text + 10);
    assert(strchr(text, hidden(0)) == text + 13 && !strchr(text, hidden('z')));
    assert(strcmp(strtok(text, ", "), "one") == 0 && strcmp(strtok(NULL, ", "), "two") == 0);
    assert(strcmp(strtok(NULL, ", "), "thr") == 0 && !strtok(NULL, ", "));
    assert(strncpy(text, hidden("ab"), 5)[4] == 0 && strncmp(text, hidden("abc"), 2) == 0);
    assert(strcmp(hidden("a"), "\xe9") < 0 && toupper('q') == 'Q' && isxdigit('F') && !ispunct(' '));
}

export void test_conversions(void) {
    char* end;
    assert(atoi(hidden(" -42x")) == -42 && strtol(hidden("0x1Fg"), &end, 0) == 31 && *end == 'g');
    assert(strtol(hidden("017"), NULL, 0) == 15 && strtol(hidden("0x"), &end, 16) == 0 && *end == 'x');
    assert(strtol(hidden(" +q"), &end, 10) == 0 && *end == ' ' && strtoul(hidden("-1"), NULL, 10) == ULONG_MAX);
    assert(strtol(hidden("-99999999999999999999999"), NULL, 10) == LONG_MIN);
}

export void test_allocation(void) {
    char* block = realloc(NULL, 10);
    strcpy(block, "kept");
    block = realloc(block, 100000);
    assert(strcmp(block, "kept") == 0 && (uintptr_t)block % 16 == 0);
    assert(!hidden(realloc(block, SIZE_MAX)) && !hidden(malloc(300 << 20)) && !hidden(calloc(1 << 16, 1 << 16)));
    assert((uintptr_t)hidden(aligned_alloc(4096, 4096)) % 4096 == 0 && block[0] == 'k');
    free(block);
    free(hidden((char*)NULL));
}

static int ascending(const void* first, const void* second) { return *(const int*)first - *(const int*)second; }

export void test_the_number_of_allocations_is_capped(void) {
    int count = 0;
    while (hidden(sk_memory_allocate(1, 1))) count++;
    assert(count > 1000000 && count < 1 << 20);
}

export void test_sorting_and_chance(void) {
    int items[200];
    srand(7);
    int first = rand();
    for (int count = 0; count <= 200; count += 25) {
        for (int index = 0; index < count; index++) items[index] = rand() % 50 * 2;
        qsort(items, count, sizeof *items, ascending);
        for (int index = 0; index < count; index++) {
            int odd = items[index] + 1;
            assert(index == 0 || items[index - 1] <= items[index]);
            assert(*(int*)bsearch(items + index, items, count, sizeof *items, ascending) == items[index]);
            assert(!bsearch(&odd, items, count, sizeof *items, ascending));
        }
    }
    srand(7);
    assert(items[0] < items[199] && rand() == first);
}

export void test_maths(void) {
    double whole;
    assert(fabs(sin(hidden(M_PI / 6)) - 0.5) < 1e-15 && atan2f(hidden(1.0F), 0) == (float)M_PI_2);
    assert(sqrtf(hidden(6.25F)) == 2.5F && pow(2, hidden(10)) == 1024 && pow(10, hidden(2.0)) == 100);
    assert(fmod(hidden(-7.5), 2) == -1.5 && round(hidden(2.5)) == 3 && rint(hidden(2.5)) == 2);
    assert(isnan(log(hidden(-1.0))) && fmin(hidden(NAN), 1) == 1 && modf(hidden(-1.25), &whole) == -0.25);
    assert((int)hidden(1e30) == INT_MAX);
}

export void test_wide_multiplication(void) {
    uint64_t product;
    int64_t signed_product;
    assert(__builtin_mul_overflow(hidden(INT64_MIN), hidden(-1LL), &signed_product));
    assert(__builtin_mul_overflow(hidden(1ULL << 32), hidden(1ULL << 32), &product));
    assert((uint64_t)((unsigned __int128)hidden(UINT64_MAX) * hidden(UINT64_MAX) >> 64) == UINT64_MAX - 1);
}

export void test_formatting_cuts_short_and_counts_on(void) {
    char text[6] = "#####";
    assert(snprintf(alloca(hidden(1)), 1, "%" PRId64 "%" PRIx32, hidden(INT64_MIN), UINT32_MAX) == 28);
    assert(snprintf(text, hidden(4), "%d", 123456) == 6 && memcmp(text, "123\0#", 6) == 0);
    assert(snprintf(NULL, 0, "%2000000000d", hidden(1)) == 2000000000 && sprintf(text, "%c%%", hidden('x')) == 2);
}
