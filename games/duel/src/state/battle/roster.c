/* Who is on the stage. It loads and unloads the battle actor and battle partner overlays. */
#include "parts.h"

SK_SPRITE("effects");
SK_SOUND("poof");

enum { HERO_X = 100, PARTNER_X = 56 };

/* The flag `partner` says which of them is out, so that the choice lasts from battle to battle. */
static const char* const PARTNERS[] = {"cinder", "dew"};
enum { PARTNER_COUNT = sizeof PARTNERS / sizeof PARTNERS[0] };

static Fighter load_fighter(const char* name, SkOverlayType type, int x) {
    Overlay* overlay = ovl_load(name, type);
    const Profile* profile = ovl_import(overlay, "profile");
    SkPoint home = sk_point(x, GROUND_Y - profile->hover);
    /* Starting the animation at `x` keeps twins out of step. */
    return (Fighter){.overlay = overlay,
                     .profile = profile,
                     .home = home,
                     .position = home,
                     .health = profile->max_health,
                     .ticks = x};
}

static void load_partner(void) {
    battle.partner = load_fighter(PARTNERS[sk_flag_get("partner")], OVL_BATTLE_PARTNER, PARTNER_X);
}

static void vanish_in_smoke(const Fighter* fighter) {
    sk_sound_play("poof");
    popup_effect("smoke", middle_of(fighter));
}

void roster_enter(const Formation* formation) {
    battle.hero = load_fighter("sorrel", OVL_ACTOR, HERO_X);
    load_partner();
    for (int i = 0; i < MAX_FOES && formation->foes[i].actor[0]; i++) {
        battle.foes[i] = load_fighter(formation->foes[i].actor, OVL_ACTOR, formation->foes[i].x);
    }
}

void roster_swap_partner(void) {
    vanish_in_smoke(&battle.partner);
    /* Partners share one slot, so loading the next one first would be a fault. */
    ovl_unload(battle.partner.overlay);
    sk_flag_set("partner", (sk_flag_get("partner") + 1) % PARTNER_COUNT);
    load_partner();
}

static bool any_foe_uses(const Overlay* overlay) {
    for (int i = 0; i < MAX_FOES; i++) {
        if (battle.foes[i].overlay == overlay) return true;
    }
    return false;
}

void roster_dismiss_fallen_foes(void) {
    for (int i = 0; i < MAX_FOES; i++) {
        Fighter* foe = &battle.foes[i];
        if (!foe->profile || is_standing(foe)) continue;
        vanish_in_smoke(foe);
        Overlay* overlay = foe->overlay;
        *foe = (Fighter){0};
        /* Foes of one kind share an overlay, and loads are not counted, so only the last of them unloads it. */
        if (!any_foe_uses(overlay)) ovl_unload(overlay);
    }
}

bool roster_has_foes(void) {
    for (int i = 0; i < MAX_FOES; i++) {
        if (is_standing(&battle.foes[i])) return true;
    }
    return false;
}

static void for_each_fighter(void (*visit)(Fighter*)) {
    visit(&battle.partner);
    visit(&battle.hero);
    for (int i = 0; i < MAX_FOES; i++) {
        if (battle.foes[i].profile) visit(&battle.foes[i]);
    }
}

static void animate(Fighter* fighter) {
    fighter->ticks++;
    if (fighter->flinch_ticks > 0) fighter->flinch_ticks--;
}

static void draw_shadow(Fighter* fighter) {
    sk_draw_sprite("effects", "shadow", 0, sk_point(fighter->position.x, GROUND_Y), SK_DEPTH_SCREEN);
}

static void draw_unless_moving(Fighter* fighter) {
    if (fighter != battle.mover) fighter->profile->draw(fighter);
}

static void unload(Fighter* fighter) { ovl_unload(fighter->overlay); }

void roster_leave(void) { for_each_fighter(unload); }

void roster_update(void) { for_each_fighter(animate); }

void roster_draw(void) {
    for_each_fighter(draw_shadow);
    for_each_fighter(draw_unless_moving);
    /* Last, so that it passes in front of the others. */
    if (battle.mover) battle.mover->profile->draw(battle.mover);
}
