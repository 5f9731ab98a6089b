#include "subject.inc.c"

SK_ACTOR(char, enemy);
