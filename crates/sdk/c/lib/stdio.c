#include "library.h"

#define WITH_ARGUMENTS(format, call) \
    va_list arguments;               \
    va_start(arguments, format);     \
    int length = (call);             \
    va_end(arguments);               \
    return length

WEAK int vsnprintf(char* buffer, size_t size, const char* format, va_list arguments) {
    return (int)sk_text_format(buffer, size, format, arguments);
}

WEAK int vsprintf(char* buffer, const char* format, va_list arguments) {
    return vsnprintf(buffer, SIZE_MAX, format, arguments);
}

WEAK int vprintf(const char* format, va_list arguments) {
    char line[4096];
    int length = vsnprintf(line, sizeof line, format, arguments);
    if (length > 0 && (size_t)length < sizeof line && line[length - 1] == '\n') line[length - 1] = 0;
    sk_log(line);
    return length;
}

WEAK int snprintf(char* buffer, size_t size, const char* format, ...) {
    WITH_ARGUMENTS(format, vsnprintf(buffer, size, format, arguments));
}

WEAK int sprintf(char* buffer, const char* format, ...) { WITH_ARGUMENTS(format, vsprintf(buffer, format, arguments)); }

WEAK int printf(const char* format, ...) { WITH_ARGUMENTS(format, vprintf(format, arguments)); }

WEAK int puts(const char* line) {
    sk_log(line);
    return 0;
}
