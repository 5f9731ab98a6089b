/* The C library's functions for bytes and strings. */
#ifndef SK_STRING_H
#define SK_STRING_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

void* memcpy(void* to, const void* from, size_t size);
void* memmove(void* to, const void* from, size_t size);
void* memset(void* to, int byte, size_t size);
int memcmp(const void* first, const void* second, size_t size);
void* memchr(const void* bytes, int byte, size_t size);
void bzero(void* to, size_t size);
void bcopy(const void* from, void* to, size_t size);
int bcmp(const void* first, const void* second, size_t size);

size_t strlen(const char* text);
size_t strnlen(const char* text, size_t limit);
char* strcpy(char* to, const char* from);
char* stpcpy(char* to, const char* from);
char* strncpy(char* to, const char* from, size_t size);
char* strcat(char* to, const char* from);
char* strncat(char* to, const char* from, size_t limit);
char* strdup(const char* text);
int strcmp(const char* first, const char* second);
int strncmp(const char* first, const char* second, size_t limit);
char* strchr(const char* text, int letter);
char* strrchr(const char* text, int letter);
char* strstr(const char* text, const char* part);
size_t strspn(const char* text, const char* letters);
size_t strcspn(const char* text, const char* letters);
char* strpbrk(const char* text, const char* letters);
char* strtok(char* text, const char* separators);

#ifdef __cplusplus
}
#endif

#endif
