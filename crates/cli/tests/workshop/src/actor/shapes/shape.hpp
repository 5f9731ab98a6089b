// Inline functions, templates and virtual tables, which a linker leaves as imports of the module's own exports.
#pragma once

#include <smallkey.h>

struct Shape {
    virtual int area() const = 0;
    virtual ~Shape() { sk_flag_set("shapes_deleted", sk_flag_get("shapes_deleted") + 1); }
};

template <int Sides>
struct Regular : Shape {
    int area() const override { return Sides * ++calls; }
    static inline int calls = 0;
};

Shape* make_triangle();
extern "C" int doubled(int value);
