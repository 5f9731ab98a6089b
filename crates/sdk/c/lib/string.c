#include "library.h"

/* These three become single instructions. */
WEAK void* memcpy(void* to, const void* from, size_t size) { return __builtin_memcpy(to, from, size); }
WEAK void* memmove(void* to, const void* from, size_t size) { return __builtin_memmove(to, from, size); }
WEAK void* memset(void* to, int byte, size_t size) { return __builtin_memset(to, byte, size); }

WEAK void bzero(void* to, size_t size) { memset(to, 0, size); }
WEAK void bcopy(const void* from, void* to, size_t size) { memmove(to, from, size); }
WEAK int bcmp(const void* first, const void* second, size_t size) { return memcmp(first, second, size); }

WEAK int memcmp(const void* first, const void* second, size_t size) {
    const unsigned char *left = first, *right = second;
    for (size_t index = 0; index < size; index++) {
        if (left[index] != right[index]) return left[index] - right[index];
    }
    return 0;
}

WEAK void* memchr(const void* bytes, int byte, size_t size) {
    for (const unsigned char* at = bytes; size > 0; at++, size--) {
        if (*at == (unsigned char)byte) return (void*)at;
    }
    return NULL;
}

WEAK size_t strnlen(const char* text, size_t limit) {
    size_t length = 0;
    while (length < limit && text[length]) length++;
    return length;
}

WEAK size_t strlen(const char* text) { return strnlen(text, SIZE_MAX); }

WEAK char* stpcpy(char* to, const char* from) {
    size_t length = strlen(from);
    return (char*)memcpy(to, from, length + 1) + length;
}

WEAK char* strcpy(char* to, const char* from) { return memcpy(to, from, strlen(from) + 1); }

WEAK char* strncpy(char* to, const char* from, size_t size) {
    size_t length = strnlen(from, size);
    memset(to + length, 0, size - length);
    return memcpy(to, from, length);
}

WEAK char* strncat(char* to, const char* from, size_t limit) {
    size_t length = strnlen(from, limit);
    ((char*)memcpy(to + strlen(to), from, length))[length] = 0;
    return to;
}

WEAK char* strcat(char* to, const char* from) { return strncat(to, from, SIZE_MAX); }

WEAK char* strdup(const char* text) {
    size_t size = strlen(text) + 1;
    char* copy = malloc(size);
    return copy ? memcpy(copy, text, size) : NULL;
}

WEAK int strncmp(const char* first, const char* second, size_t limit) {
    for (; limit > 0; first++, second++, limit--) {
        if (*first != *second || !*first) return (unsigned char)*first - (unsigned char)*second;
    }
    return 0;
}

WEAK int strcmp(const char* first, const char* second) { return strncmp(first, second, SIZE_MAX); }

WEAK char* strchr(const char* text, int letter) {
    for (; *text != (char)letter; text++) {
        if (!*text) return NULL;
    }
    return (char*)text;
}

WEAK char* strrchr(const char* text, int letter) {
    for (size_t index = strlen(text) + 1; index-- > 0;) {
        if (text[index] == (char)letter) return (char*)text + index;
    }
    return NULL;
}

WEAK char* strstr(const char* text, const char* part) {
    for (size_t length = strlen(part); strncmp(text, part, length) != 0; text++) {
        if (!*text) return NULL;
    }
    return (char*)text;
}

WEAK size_t strspn(const char* text, const char* letters) {
    size_t length = 0;
    while (text[length] && strchr(letters, text[length])) length++;
    return length;
}

WEAK size_t strcspn(const char* text, const char* letters) {
    size_t length = 0;
    while (!strchr(letters, text[length])) length++;
    return length;
}

WEAK char* strpbrk(const char* text, const char* letters) {
    text += strcspn(text, letters);
    return *text ? (char*)text : NULL;
}

WEAK char* strtok(char* text, const char* separators) {
    static char* rest;
    char* token = text ? text : rest;
    if (!token) return NULL;
    token += strspn(token, separators);
    rest = strpbrk(token, separators);
    if (rest) *rest++ = 0;
    return *token ? token : NULL;
}
