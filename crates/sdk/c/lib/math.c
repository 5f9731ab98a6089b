/* WebAssembly has instructions for a few of these, and the engine works out the rest. */
#include "library.h"

#define BY_ENGINE_OF_ONE(name, function)                                       \
    WEAK double name(double x) { return sk_maths(SK_MATHS_##function, x, 0); } \
    WEAK float name##f(float x) { return (float)sk_maths(SK_MATHS_##function, x, 0); }
#define BY_ENGINE_OF_TWO(name, function)                                                 \
    WEAK double name(double x, double y) { return sk_maths(SK_MATHS_##function, x, y); } \
    WEAK float name##f(float x, float y) { return (float)sk_maths(SK_MATHS_##function, x, y); }
#define BY_INSTRUCTION(name)                                   \
    WEAK double name(double x) { return __builtin_##name(x); } \
    WEAK float name##f(float x) { return __builtin_##name##f(x); }

BY_ENGINE_OF_ONE(acos, ACOS)
BY_ENGINE_OF_ONE(acosh, ACOSH)
BY_ENGINE_OF_ONE(asin, ASIN)
BY_ENGINE_OF_ONE(asinh, ASINH)
BY_ENGINE_OF_ONE(atan, ATAN)
BY_ENGINE_OF_ONE(atanh, ATANH)
BY_ENGINE_OF_ONE(cbrt, CBRT)
BY_ENGINE_OF_ONE(cos, COS)
BY_ENGINE_OF_ONE(cosh, COSH)
BY_ENGINE_OF_ONE(exp, EXP)
BY_ENGINE_OF_ONE(exp2, EXP2)
BY_ENGINE_OF_ONE(exp10, EXP10)
BY_ENGINE_OF_ONE(expm1, EXPM1)
BY_ENGINE_OF_ONE(log, LOG)
BY_ENGINE_OF_ONE(log10, LOG10)
BY_ENGINE_OF_ONE(log1p, LOG1P)
BY_ENGINE_OF_ONE(log2, LOG2)
BY_ENGINE_OF_ONE(round, ROUND)
BY_ENGINE_OF_ONE(sin, SIN)
BY_ENGINE_OF_ONE(sinh, SINH)
BY_ENGINE_OF_ONE(tan, TAN)
BY_ENGINE_OF_ONE(tanh, TANH)
BY_ENGINE_OF_TWO(atan2, ATAN2)
BY_ENGINE_OF_TWO(fmod, FMOD)
BY_ENGINE_OF_TWO(hypot, HYPOT)
BY_ENGINE_OF_TWO(pow, POW)
BY_ENGINE_OF_TWO(remainder, REMAINDER)
BY_INSTRUCTION(ceil)
BY_INSTRUCTION(fabs)
BY_INSTRUCTION(floor)
BY_INSTRUCTION(nearbyint)
BY_INSTRUCTION(rint)
BY_INSTRUCTION(sqrt)
BY_INSTRUCTION(trunc)

WEAK double copysign(double x, double y) { return __builtin_copysign(x, y); }
WEAK float copysignf(float x, float y) { return __builtin_copysignf(x, y); }
WEAK double fmax(double x, double y) { return isnan(x) || y > x ? y : x; }
WEAK float fmaxf(float x, float y) { return isnan(x) || y > x ? y : x; }
WEAK double fmin(double x, double y) { return isnan(x) || y < x ? y : x; }
WEAK float fminf(float x, float y) { return isnan(x) || y < x ? y : x; }
WEAK double ldexp(double value, int exponent) { return sk_maths(SK_MATHS_LDEXP, value, exponent); }
WEAK float ldexpf(float value, int exponent) { return (float)ldexp(value, exponent); }
WEAK long lround(double value) { return (long)round(value); }
WEAK long lroundf(float value) { return (long)roundf(value); }
WEAK long lrint(double value) { return (long)rint(value); }
WEAK long lrintf(float value) { return (long)rintf(value); }

WEAK double modf(double value, double* whole) {
    *whole = trunc(value);
    return copysign(isinf(value) ? 0 : value - *whole, value);
}

WEAK float modff(float value, float* whole) {
    *whole = truncf(value);
    return copysignf(isinf(value) ? 0 : value - *whole, value);
}
