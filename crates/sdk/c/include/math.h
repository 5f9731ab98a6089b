/* The C library's common maths. The results are the same on every machine. */
#ifndef SK_MATH_H
#define SK_MATH_H

#ifdef __cplusplus
extern "C" {
#endif

#define M_E 2.71828182845904523536
#define M_LN2 0.69314718055994530942
#define M_LN10 2.30258509299404568402
#define M_PI 3.14159265358979323846
#define M_PI_2 1.57079632679489661923
#define M_PI_4 0.78539816339744830962
#define M_SQRT2 1.41421356237309504880
#define M_SQRT1_2 0.70710678118654752440
#define HUGE_VAL __builtin_huge_val()
#define HUGE_VALF __builtin_huge_valf()
#ifndef INFINITY
#define INFINITY __builtin_inff()
#define NAN __builtin_nanf("")
#endif

/* Each has a twin for floats, whose name ends in f. */
#define SK_OF_ONE(name)  \
    double name(double); \
    float name##f(float)
#define SK_OF_TWO(name)          \
    double name(double, double); \
    float name##f(float, float)
SK_OF_ONE(acos);
SK_OF_ONE(acosh);
SK_OF_ONE(asin);
SK_OF_ONE(asinh);
SK_OF_ONE(atan);
SK_OF_ONE(atanh);
SK_OF_ONE(cbrt);
SK_OF_ONE(ceil);
SK_OF_ONE(cos);
SK_OF_ONE(cosh);
SK_OF_ONE(exp);
SK_OF_ONE(exp10);
SK_OF_ONE(exp2);
SK_OF_ONE(expm1);
SK_OF_ONE(fabs);
SK_OF_ONE(floor);
SK_OF_ONE(log);
SK_OF_ONE(log10);
SK_OF_ONE(log1p);
SK_OF_ONE(log2);
SK_OF_ONE(nearbyint);
SK_OF_ONE(rint);
SK_OF_ONE(round);
SK_OF_ONE(sin);
SK_OF_ONE(sinh);
SK_OF_ONE(sqrt);
SK_OF_ONE(tan);
SK_OF_ONE(tanh);
SK_OF_ONE(trunc);
SK_OF_TWO(atan2);
SK_OF_TWO(copysign);
SK_OF_TWO(fmax);
SK_OF_TWO(fmin);
SK_OF_TWO(fmod);
SK_OF_TWO(hypot);
SK_OF_TWO(pow);
SK_OF_TWO(remainder);

double ldexp(double value, int exponent);
float ldexpf(float value, int exponent);
double modf(double value, double* whole);
float modff(float value, float* whole);
long lround(double value);
long lroundf(float value);
long lrint(double value);
long lrintf(float value);

#ifdef __cplusplus
}

inline bool isnan(double value) { return __builtin_isnan(value); }
inline bool isinf(double value) { return __builtin_isinf(value); }
inline bool isfinite(double value) { return __builtin_isfinite(value); }
inline bool signbit(double value) { return __builtin_signbit(value); }
#else
#define isnan(value) __builtin_isnan(value)
#define isinf(value) __builtin_isinf(value)
#define isfinite(value) __builtin_isfinite(value)
#define signbit(value) __builtin_signbit(value)
#endif

#endif
