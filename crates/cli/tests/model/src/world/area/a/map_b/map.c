#include "subject.inc.c"
