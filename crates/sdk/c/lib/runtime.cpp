// What compiled code calls without being asked to: `new`, destructors' registration and wide multiplication.
#include "library.h"

namespace {
struct Destructor {
    void (*function)(void*);
    void* argument;
    void (*plain_function)();
    Destructor* earlier;
};

Destructor* latest;

void* or_fault(void* block) {
    if (!block) sk_panic("`new` found no room in overlay memory");
    return block;
}

int at_unload(Destructor destructor) {
    destructor.earlier = latest;
    latest = new (or_fault(sk_memory_allocate(sizeof destructor, alignof(Destructor)))) Destructor(destructor);
    return 0;
}
}  // namespace

WEAK void* operator new(size_t size) { return or_fault(malloc(size)); }
WEAK void* operator new[](size_t size) { return operator new(size); }
WEAK void* operator new(size_t size, const std::nothrow_t&) noexcept { return malloc(size); }
WEAK void* operator new[](size_t size, const std::nothrow_t&) noexcept { return malloc(size); }
WEAK void* operator new(size_t size, std::align_val_t to) { return or_fault(aligned_alloc((size_t)to, size)); }
WEAK void* operator new[](size_t size, std::align_val_t to) { return operator new(size, to); }
WEAK void operator delete(void* block) noexcept { free(block); }
WEAK void operator delete[](void* block) noexcept { operator delete(block); }
WEAK void operator delete(void* block, size_t) noexcept { operator delete(block); }
WEAK void operator delete[](void* block, size_t) noexcept { operator delete[](block); }
WEAK void operator delete(void* block, std::align_val_t) noexcept { free(block); }
WEAK void operator delete[](void* block, std::align_val_t to) noexcept { operator delete(block, to); }
WEAK void operator delete(void* block, size_t, std::align_val_t to) noexcept { operator delete(block, to); }
WEAK void operator delete[](void* block, size_t, std::align_val_t to) noexcept { operator delete[](block, to); }

extern "C" {
WEAK void __cxa_pure_virtual() { sk_panic("it called a pure virtual function"); }
WEAK void __cxa_deleted_virtual() { sk_panic("it called a deleted virtual function"); }

// Static objects' destructors and `__attribute__((destructor))` both come here.
WEAK int __cxa_atexit(void (*function)(void*), void* argument, void*) { return at_unload({function, argument}); }
WEAK int atexit(void (*function)()) { return at_unload({.plain_function = function}); }

// The optimiser asks for this to check 64-bit products and to sum series. Left to optimise this too, it would
// see a wide multiplication and call it from itself.
WEAK __attribute__((optnone)) __int128 __multi3(__int128 first, __int128 second) {
    union Halves {
        __int128 whole;
        struct {
            uint64_t low, high;
        };
    } a{first}, b{second}, product;
    uint64_t a0 = (uint32_t)a.low, a1 = a.low >> 32, b0 = (uint32_t)b.low, b1 = b.low >> 32;
    uint64_t middle = a1 * b0 + (a0 * b0 >> 32), other_middle = a0 * b1 + (uint32_t)middle;
    product.low = a.low * b.low;
    product.high = a1 * b1 + (middle >> 32) + (other_middle >> 32) + a.low * b.high + a.high * b.low;
    return product.whole;
}
}

export void sk_on_unload() {
    while (Destructor* destructor = latest) {
        latest = destructor->earlier;
        destructor->function ? destructor->function(destructor->argument) : destructor->plain_function();
    }
}
