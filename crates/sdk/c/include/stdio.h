/* The C library's formatting. Overlays have no files. */
#ifndef SK_STDIO_H
#define SK_STDIO_H

#include <stdarg.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

#define SK_PRINTF(format_index, first) __attribute__((__format__(__printf__, format_index, first)))

SK_PRINTF(3, 4) int snprintf(char* buffer, size_t size, const char* format, ...);
SK_PRINTF(3, 0) int vsnprintf(char* buffer, size_t size, const char* format, va_list arguments);
SK_PRINTF(2, 3) int sprintf(char* buffer, const char* format, ...);
SK_PRINTF(2, 0) int vsprintf(char* buffer, const char* format, va_list arguments);

/** Each call of these logs one line. */
SK_PRINTF(1, 2) int printf(const char* format, ...);
SK_PRINTF(1, 0) int vprintf(const char* format, va_list arguments);
int puts(const char* line);

#ifdef __cplusplus
}
#endif

#endif
