/* What an action command overlay (`src/battle/action_cmd/`) exports, as `action_command`. It is loaded afresh for each
 * prompt, so its variables always start from their initial values. */
#pragma once

#include <smallkey.h>

typedef enum { VERDICT_PENDING, VERDICT_GOOD, VERDICT_EARLY, VERDICT_LATE } Verdict;

typedef struct {
    SkPoint position;
    int ticks;    /* Since the prompt appeared. */
    int deadline; /* The tick on which the blow lands, or the player's time runs out. */
} Prompt;

typedef struct {
    const char* hint; /* A message. */
    /* Called each tick, until it gives a verdict. */
    Verdict (*judge)(const Prompt* prompt);
    void (*draw)(const Prompt* prompt);
} ActionCommand;
