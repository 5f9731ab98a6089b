/* wanderer.rs, in C. */
#include <smallkey.h>

typedef struct {
    uint32_t rng, timer, contacts;
} Wanderer;

static const SkPoint HEADINGS[] = {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};

static uint32_t mix(uint32_t value) {
    for (int round = 0; round < 3; round++) {
        value = (value ^ value >> 15) * 1664525 + 1013904223;
    }
    return value ^ value >> 15;
}

static uint32_t next(Wanderer* self) {
    self->rng ^= self->rng << 13;
    self->rng ^= self->rng >> 17;
    self->rng ^= self->rng << 5;
    return self->rng;
}

static void init(Wanderer* self, SkActor me) {
    uint32_t index = sk_actor_number_parameter(me, "index");
    uint32_t side = sk_room_size().x / 16;
    sk_actor_set_body(me, sk_rect(0, 0, 12, 12), SK_MOVER_WALKER);
    sk_actor_set_hitbox(me, sk_rect(0, 0, 12, 12));
    sk_actor_set_groups(me, SK_GROUP_ENEMY, SK_GROUP_ENEMY);
    sk_actor_seek(me, index % 8);
    self->rng = mix(0x1000000 + index) | 1;
    SkPoint position;
    do {
        uint32_t tile = next(self) % (side * side);
        position = sk_point((int32_t)(tile % side * 16 + 2), (int32_t)(tile / side * 16 + 2));
    } while (!sk_actor_fits(me, position));
    sk_actor_set_position(me, position);
}

static void update(Wanderer* self, SkActor me) {
    if (self->timer == 0) {
        uint32_t roll = next(self);
        sk_actor_set_velocity(me, sk_point_mul(HEADINGS[roll & 7], SK_PIXEL << (roll >> 3 & 1)));
        self->timer = 30 + (roll >> 4) % 61;
    }
    self->timer--;
}

static void contact(Wanderer* self, SkActor me, SkActor other) { self->contacts++; }

static void destroy(Wanderer* self, SkActor me) {
    SkPoint at = sk_actor_position(me);
    uint32_t fields[] = {at.x, at.y, self->rng, self->timer, sk_actor_frame(me), self->contacts};
    uint32_t checksum = sk_flag_get("checksum");
    for (size_t field = 0; field < sizeof fields / sizeof *fields; field++) {
        checksum = mix(checksum ^ fields[field]);
    }
    sk_flag_set("checksum", (int32_t)checksum);
    sk_flag_set("contacts", sk_flag_get("contacts") + (int32_t)self->contacts);
    sk_flag_set("reported", sk_flag_get("reported") + 1);
}

SK_ACTOR(Wanderer, enemy, .init = init, .update = update, .contact = contact, .destroy = destroy);
SK_SPRITE("wanderer");
SK_INT_PARAMETER("index", 0);
