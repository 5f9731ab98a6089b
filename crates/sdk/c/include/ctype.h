/* The C library's classes of ASCII characters. */
#ifndef SK_CTYPE_H
#define SK_CTYPE_H

#ifdef __cplusplus
extern "C" {
#endif

static inline int isdigit(int letter) { return letter >= '0' && letter <= '9'; }
static inline int islower(int letter) { return letter >= 'a' && letter <= 'z'; }
static inline int isupper(int letter) { return letter >= 'A' && letter <= 'Z'; }
static inline int isalpha(int letter) { return islower(letter) || isupper(letter); }
static inline int isalnum(int letter) { return isalpha(letter) || isdigit(letter); }
static inline int isblank(int letter) { return letter == ' ' || letter == '\t'; }
static inline int isspace(int letter) { return letter == ' ' || (letter >= '\t' && letter <= '\r'); }
static inline int isprint(int letter) { return letter >= ' ' && letter <= '~'; }
static inline int isgraph(int letter) { return isprint(letter) && letter != ' '; }
static inline int ispunct(int letter) { return isgraph(letter) && !isalnum(letter); }
static inline int iscntrl(int letter) { return (letter >= 0 && letter < ' ') || letter == 0x7f; }
static inline int tolower(int letter) { return isupper(letter) ? letter - 'A' + 'a' : letter; }
static inline int toupper(int letter) { return islower(letter) ? letter - 'a' + 'A' : letter; }
static inline int isxdigit(int letter) { return isdigit(letter) || (tolower(letter) >= 'a' && tolower(letter) <= 'f'); }

#ifdef __cplusplus
}
#endif

#endif
