/* Everyone's health, and the banner that opens and closes a battle. */
#include "parts.h"

enum { FOE_GAUGE_WIDTH = 28, FOE_GAUGE_HEIGHT = 3, FOE_GAUGE_Y = GROUND_Y + 8, LOW_HEALTH = 6 };

static const SkRect HERO_PANEL = {8, 4, 92, 28};
static const SkRect HERO_LINE = {15, 7, 78, LINE_HEIGHT};
static const SkRect HERO_GAUGE = {15, 22, 78, 4};
static const SkRect BANNER = {100, 48, 120, 25};

static void draw_hero_health(const Fighter* hero) {
    char figures[sizeof "999/999"];
    snprintf(figures, sizeof figures, "%d/%d", hero->health, hero->profile->max_health);
    sk_draw_panel(HERO_PANEL, SK_DEPTH_SCREEN);
    sk_draw_text(hero->profile->name, HERO_LINE, SK_ALIGN_LEFT, COLOUR_GOLD, SK_DEPTH_SCREEN);
    sk_draw_words(figures, HERO_LINE, SK_ALIGN_RIGHT, COLOUR_WHITE, SK_DEPTH_SCREEN);
    draw_gauge(HERO_GAUGE, hero->health, hero->profile->max_health,
               hero->health > LOW_HEALTH ? COLOUR_GREEN : COLOUR_RED);
}

static void draw_foe_health(const Fighter* foe) {
    SkRect gauge = sk_rect(foe->home.x - FOE_GAUGE_WIDTH / 2, FOE_GAUGE_Y, FOE_GAUGE_WIDTH, FOE_GAUGE_HEIGHT);
    draw_gauge(gauge, foe->health, foe->profile->max_health, COLOUR_RED);
}

void hud_draw(void) {
    draw_hero_health(&battle.hero);
    for (int i = 0; i < MAX_FOES; i++) {
        if (battle.foes[i].profile) draw_foe_health(&battle.foes[i]);
    }
}

void hud_draw_banner(const char* message) {
    sk_draw_panel(BANNER, SK_DEPTH_SCREEN);
    sk_draw_text(message, BANNER, SK_ALIGN_CENTRE, COLOUR_GOLD, SK_DEPTH_SCREEN);
}
