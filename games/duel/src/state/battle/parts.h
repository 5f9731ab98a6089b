/* What the files of the battle state offer each other. Together they are one overlay, which is loaded afresh for each
 * battle. */
#pragma once

#include "area.h"
#include "battle.h"
#include "screen.h"

/* state.c */
extern Battle battle;

/* roster.c */
void roster_enter(const Formation* formation);
void roster_leave(void);
void roster_swap_partner(void);
void roster_dismiss_fallen_foes(void);
bool roster_has_foes(void);
void roster_update(void);
void roster_draw(void);

/* choice.c */
void choice_start(void);
bool choice_update(void); /* Returns whether the battle's `move` and `target` are settled. */
void choice_draw(void);

/* move.c */
void move_start(const char* script_name);
bool move_update(void); /* Returns whether the move is over. */
void move_draw(void);

/* prompt.c */
void prompt_start(const char* action_command, SkPoint position, int deadline);
void prompt_update(void);
void prompt_draw(void);

/* health.c */
void health_damage(Fighter* target, int amount, DamageKind kind);
void health_heal(Fighter* target, int amount);

/* popups.c */
void popup_number(int number, SkPoint position, SkColour colour);
void popup_message(const char* message, SkPoint position, SkColour colour);
void popup_effect(const char* animation, SkPoint position);
void popups_update(void);
void popups_draw(void);

/* hud.c */
void hud_draw(void);
void hud_draw_banner(const char* message);

static inline void add_to_flag(const char* flag, int amount) { sk_flag_set(flag, sk_flag_get(flag) + amount); }
