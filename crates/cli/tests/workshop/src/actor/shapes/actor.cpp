// A folder of C and C++, whose actor is a class.
#include <cstdio>

#include "shape.hpp"

namespace {
struct Noisy {
    const char* name;
    explicit Noisy(const char* name) : name(name) { std::printf("%s made\n", name); }
    ~Noisy() { std::printf("%s gone\n", name); }
};

const Noisy first("first"), second("second");

struct Shapes {
    Noisy member{"member"};
    int ticks = 40;
    bool was_drawn = false;

    void update(SkActor me) {
        if (++ticks == sk_actor_number_parameter(me, "until")) sk_actor_remove(me);
    }
    virtual void destroy(SkActor) const { std::printf("%d ticks", was_drawn ? ticks : 0); }
};

void greet(Shapes*, SkActor me) {
    char name[4];
    uint32_t length = sk_actor_text_parameter(me, "name", name, sizeof name);
    std::printf("%s %u %d", name, length, sk_actor_number_parameter(me, "shy"));
}
}  // namespace

SK_ACTOR(
    Shapes, enemy, .destroy = &Shapes::destroy, .init = greet, .update = &Shapes::update,
    .draw = [](Shapes* self, SkActor) { self->was_drawn = true; });
SK_INT_PARAMETER("until", -0x10 + 58U);
SK_BOOL_PARAMETER("shy", 8);
SK_TEXT_PARAMETER("name", "triangle");

export int areas() {
    static const Noisy local("local");
    Shape* shapes[] = {make_triangle(), new Regular<3>};
    int sum = shapes[0]->area() + doubled(shapes[1]->area());
    for (Shape* shape : shapes) delete shape;
    return sum;
}
