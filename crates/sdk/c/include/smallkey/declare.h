/* The macros that declare an overlay's actor or game state, and what it uses. smallkey.h includes this. */
#ifndef SK_DECLARE_H
#define SK_DECLARE_H

/* The build moves these records into the module's declaration. */
#define SK_RECORD_ATTRIBUTES __attribute__((used, section("smallkey")))
#define SK_RECORD(text) static const char SK_JOIN(sk_record_, __COUNTER__)[] SK_RECORD_ATTRIBUTES = text

/* Only the compiler knows a constant's value, so a second record spells it out, to replace the first one's last word.
 */
#define SK_NUMBER_RECORD(text, number)        \
    static const struct {                     \
        char first[sizeof(text)], second[13]; \
    } SK_JOIN(sk_record_, __COUNTER__) SK_RECORD_ATTRIBUTES = {text, {'=', SK_SIGNED((int64_t)(number))}}
#define SK_SIGNED(number) (number) < 0 ? '-' : '+', SK_DIGITS((number) < 0 ? -(number) : (number))
#define SK_DIGITS(number) SK_FIVE_DIGITS((number) / 100000), SK_FIVE_DIGITS(number)
#define SK_FIVE_DIGITS(number)                                                                                \
    SK_DIGIT((number) / 10000), SK_DIGIT((number) / 1000), SK_DIGIT((number) / 100), SK_DIGIT((number) / 10), \
        SK_DIGIT(number)
#define SK_DIGIT(number) (char)('0' + (number) % 10)

/** A sprite that this overlay uses. Its actors start with the first one. */
#define SK_SPRITE(name) SK_RECORD("sprite " name)
/** An actor that this overlay spawns. */
#define SK_SPAWNS(name) SK_RECORD("spawns " name)
/** A sound that it plays. */
#define SK_SOUND(name) SK_RECORD("sound " name)
/** Music, a message or a cutscene that it uses, for the build to check. */
#define SK_MUSIC(name) SK_RECORD("music " name)
#define SK_MESSAGE(name) SK_RECORD("message " name)
#define SK_CUTSCENE(name) SK_RECORD("cutscene " name)
/** A cue that its actors follow by themselves. */
#define SK_CUE(name) SK_RECORD("cue " name)
/** A table whose rows are classes of its actor. */
#define SK_CLASSES(table) SK_RECORD("classes " table)
/** Something that the actor needs and gives, for `smallkey check`. */
#define SK_DEED(line) SK_RECORD("deed " line)
/** A need of the action that it is. */
#define SK_NEEDS(name) SK_RECORD("needs " name)

/** Parameters that the map editor sets, with their defaults. Read them with `sk_actor_number_parameter`... */
#define SK_INT_PARAMETER(name, value) SK_NUMBER_RECORD("parameter " name " int 0", (int32_t)(value))
#define SK_BOOL_PARAMETER(name, value) SK_NUMBER_RECORD("parameter " name " bool false", !!(value))
/** ...and these with `sk_actor_text_parameter`. The build checks all but plain text. */
#define SK_TEXT_PARAMETER(name, value) SK_RECORD("parameter " name " text " value)
#define SK_ENTRANCE_PARAMETER(name, value) SK_RECORD("parameter " name " entrance " value)
#define SK_FLAG_PARAMETER(name, value) SK_RECORD("parameter " name " flag " value)
#define SK_CONDITION_PARAMETER(name, value) SK_RECORD("parameter " name " condition " value)
#define SK_MESSAGE_PARAMETER(name, value) SK_RECORD("parameter " name " message " value)
#define SK_SPRITE_PARAMETER(name, value) SK_RECORD("parameter " name " sprite " value)
#define SK_CUTSCENE_PARAMETER(name, value) SK_RECORD("parameter " name " cutscene " value)
#define SK_SOUND_PARAMETER(name, value) SK_RECORD("parameter " name " sound " value)
#define SK_CLASS_PARAMETER(name, value) SK_RECORD("parameter " name " class " value)
#define SK_PATH_PARAMETER(name, value) SK_RECORD("parameter " name " path " value)
#define SK_ROW_PARAMETER(name, table, value) SK_RECORD("parameter " name " row:" table " " value)
/** The words have bars between them, as in "one|other". */
#define SK_CHOICE_PARAMETER(name, words, value) SK_RECORD("parameter " name " choice:" words " " value)

/**
 * Declares this overlay's actor: its data's type, its category, and its callbacks, each of which is optional.
 *
 *     SK_ACTOR(Beetle, enemy, .init = beetle_init, .update = beetle_update);
 *
 * The data starts zeroed. In C++ it is constructed before init and destroyed after destroy, and a callback may be a
 * member function, such as `&Beetle::update`.
 */
#define SK_ACTOR(Type, category, ...)                                                     \
    SK_ENTRY(Type) {                                                                      \
        SK_STRICT static const struct {                                                   \
            SK_CALLBACK(init, Type, SkActor);                                             \
            SK_CALLBACK(update, Type, SkActor);                                           \
            SK_CALLBACK(contact, Type, SkActor, SkActor);                                 \
            SK_CALLBACK(damage, Type, SkActor, int32_t, SkActor);                         \
            SK_CALLBACK(draw, Type, SkActor);                                             \
            SK_CALLBACK(destroy, Type, SkActor);                                          \
            SK_CALLBACK(cue, Type, SkActor);                                              \
            SK_CALLBACK(talk, Type, SkActor, SkActor);                                    \
        } sk_on = {__VA_ARGS__};                                                          \
        SK_END_STRICT                                                                     \
        SK_LIFE(Type, , sk_job.actor);                                                    \
        SK_CASE(CONTACT, sk_on.contact, Type, , sk_job.actor, sk_job.other);              \
        SK_CASE(DAMAGE, sk_on.damage, Type, , sk_job.actor, sk_job.amount, sk_job.other); \
        SK_CASE(CUE, sk_on.cue, Type, , sk_job.actor);                                    \
        SK_CASE(TALK, sk_on.talk, Type, , sk_job.actor, sk_job.other);                    \
        return 0;                                                                         \
    }                                                                                     \
    SK_RECORD("actor " #category)

/** Declares this overlay's game state, with any of `.init`, `.update`, `.draw` and `.destroy`. */
#define SK_STATE(Type, ...)             \
    SK_ENTRY(Type) {                    \
        SK_STRICT static const struct { \
            SK_CALLBACK(init, Type);    \
            SK_CALLBACK(update, Type);  \
            SK_CALLBACK(draw, Type);    \
            SK_CALLBACK(destroy, Type); \
        } sk_on = {__VA_ARGS__};        \
        SK_END_STRICT                   \
        SK_LIFE(Type, );                \
        return 0;                       \
    }                                   \
    SK_RECORD("state")

/* Elsewhere a function of another type is only a warning. Callbacks come in any order. */
#define SK_STRICT                                                                                       \
    _Pragma("clang diagnostic push") _Pragma("clang diagnostic error \"-Wincompatible-pointer-types\"") \
        _Pragma("clang diagnostic ignored \"-Wreorder-init-list\"")
#define SK_END_STRICT _Pragma("clang diagnostic pop")

#define SK_ENTRY(Type)                                                                                  \
    _Static_assert(__alignof(Type) <= 16, "an actor's or state's data is aligned to 16 bytes at most"); \
    SK_NUMBER_RECORD("size 0", sizeof(Type));                                                           \
    export uint32_t sk_run(uint32_t sk_callback, SkBatch* sk_batch)

/* The callbacks that actors and states both have. */
#define SK_LIFE(Type, ...)                                                               \
    if (sk_callback == SK_CALLBACK_INIT) {                                               \
        SK_FOR_EACH_JOB(SK_CONSTRUCT(Type); SK_INVOKE(sk_on.init, Type, __VA_ARGS__));   \
    }                                                                                    \
    if (sk_callback == SK_CALLBACK_DESTROY) {                                            \
        SK_FOR_EACH_JOB(SK_INVOKE(sk_on.destroy, Type, __VA_ARGS__); SK_DESTRUCT(Type)); \
    }                                                                                    \
    SK_CASE(UPDATE, sk_on.update, Type, __VA_ARGS__);                                    \
    SK_CASE(DRAW, sk_on.draw, Type, __VA_ARGS__)

#define SK_CASE(name, function, Type, ...)                       \
    if (sk_callback == SK_CALLBACK_##name && (function)) {       \
        SK_FOR_EACH_JOB(SK_INVOKE(function, Type, __VA_ARGS__)); \
    }

/* The further arguments each come with a comma before them. */
#define SK_INVOKE(function, Type, ...) \
    if (function) (function)((Type*)(uintptr_t)sk_job.data __VA_ARGS__)

/* The write is volatile because the engine reads it after a trap. */
#define SK_FOR_EACH_JOB(...)                                                                   \
    for (uint32_t sk_index = 0, sk_count = sk_batch->count; sk_index < sk_count; sk_index++) { \
        *(volatile uint32_t*)&sk_batch->current = sk_index;                                    \
        const SkJob sk_job = ((const SkJob*)(sk_batch + 1))[sk_index];                         \
        if (sk_job.data) {                                                                     \
            __VA_ARGS__;                                                                       \
        }                                                                                      \
    }                                                                                          \
    return 1

#ifdef __cplusplus
extern "C++" {
/** Holds a plain function, a lambda that captures nothing, or a member function. */
template <class Self, class... Arguments>
struct SkMethod {
    void (*plain)(Self*, Arguments...) = nullptr;
    void (Self::*member)(Arguments...) = nullptr;
    void (Self::*const_member)(Arguments...) const = nullptr;

    constexpr SkMethod() = default;
    constexpr SkMethod(decltype(plain) function) : plain(function) {}
    template <class Lambda, class = decltype(&Lambda::operator())>
    constexpr SkMethod(Lambda function) : plain(function) {}
    constexpr SkMethod(decltype(member) function) : member(function) {}
    constexpr SkMethod(decltype(const_member) function) : const_member(function) {}

    constexpr explicit operator bool() const { return plain || member || const_member; }

    __attribute__((always_inline)) void operator()(Self* self, Arguments... arguments) const {
        plain    ? plain(self, arguments...)
        : member ? (self->*member)(arguments...)
                 : (self->*const_member)(arguments...);
    }
};

template <class Self>
void sk_destruct(Self* self) {
    self->Self::~Self();
}
}
#define SK_CALLBACK(name, ...) SkMethod<__VA_ARGS__> name
#define SK_CONSTRUCT(Type) new ((void*)(uintptr_t)sk_job.data) Type()
#define SK_DESTRUCT(Type) sk_destruct((Type*)(uintptr_t)sk_job.data)
#else
#define SK_CALLBACK(name, Type, ...) void (*name)(Type*, ##__VA_ARGS__)
#define SK_CONSTRUCT(Type)
#define SK_DESTRUCT(Type)
#endif

#endif
