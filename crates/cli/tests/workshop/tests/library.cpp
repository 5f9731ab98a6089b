// The parts of C++ that need the library.
#include <cassert>
#include <cctype>
#include <cfloat>
#include <climits>
#include <cmath>
#include <cstdarg>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <initializer_list>
#include <new>

export void test_new() {
    struct alignas(128) Wide {
        int value = 3;
    };
    Wide* volatile several = new Wide[5];
    char* volatile too_many = new (std::nothrow) char[300 << 20];
    assert(reinterpret_cast<std::uintptr_t>(several) % 128 == 0 && several[4].value == 3 && !too_many);
    delete[] several;
}

export void test_lists_and_overloads() {
    double sum = 0;
    for (double item : {-0.5, 1.0, -2.25}) sum += abs(item);
    assert(sum == 3.75 && std::isnan(std::sqrt(-sum)));
}
