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

    void update(SkActor me) {
        if (++ticks == sk_actor_number_parameter(me, "until")) sk_actor_remove(me);
    }
    void destroy(SkActor) const { std::printf("%d ticks", ticks); }
};

void greet(Shapes*, SkActor me) {
    char name[4];
    uint32_t length = sk_actor_text_parameter(me, "name", name, sizeof name);
    std::printf("%s %u %d", name, length, sk_actor_number_parameter(me, "shy"));
}
}  // namespace

SK_ACTOR(Shapes, enemy, .init = greet, .update = &Shapes::update, .destroy = &Shapes::destroy);
SK_INT_PARAMETER("until", 42);
SK_BOOL_PARAMETER("shy", true);
SK_TEXT_PARAMETER("name", "triangle");

export int areas() {
    static const Noisy local("local");
    Shape* shapes[] = {make_triangle(), new Regular<3>};
    int sum = shapes[0]->area() + doubled(shapes[1]->area());
    for (Shape* shape : shapes) delete shape;
    return sum;
}
