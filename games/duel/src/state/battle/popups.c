/* Words and effects that show for a moment and go. */
#include "parts.h"

SK_SPRITE("effects");

enum { MAX_POPUPS = 12, WORDS_SIZE = 32, WORDS_WIDTH = 100, LIFE_TICKS = 36, RISE_PIXELS = 8 };

typedef struct {
    const char* animation; /* Or null, for words. */
    char words[WORDS_SIZE];
    SkColour colour;
    SkPoint position;
    int ticks_left;
} Popup;

static Popup popups[MAX_POPUPS];
static int oldest;

static Popup* add(SkPoint position, SkColour colour) {
    Popup* popup = &popups[oldest];
    oldest = (oldest + 1) % MAX_POPUPS;
    *popup = (Popup){.position = position, .colour = colour, .ticks_left = LIFE_TICKS};
    return popup;
}

void popup_number(int number, SkPoint position, SkColour colour) {
    snprintf(add(position, colour)->words, WORDS_SIZE, "%d", number);
}

void popup_message(const char* message, SkPoint position, SkColour colour) {
    sk_text_message(message, add(position, colour)->words, WORDS_SIZE);
}

void popup_effect(const char* animation, SkPoint position) { add(position, COLOUR_WHITE)->animation = animation; }

void popups_update(void) {
    for (int i = 0; i < MAX_POPUPS; i++) {
        if (popups[i].ticks_left > 0) popups[i].ticks_left--;
    }
}

/* Outlined, to be legible against any stage. */
static void draw_words(const Popup* popup, int age) {
    int rise = age < RISE_PIXELS ? age : RISE_PIXELS;
    SkRect area =
        sk_rect(popup->position.x - WORDS_WIDTH / 2, popup->position.y - LINE_HEIGHT - rise, WORDS_WIDTH, LINE_HEIGHT);
    for (int y = -1; y <= 1; y++) {
        for (int x = -1; x <= 1; x++) {
            SkRect shifted = sk_rect(area.x + x, area.y + y, area.width, area.height);
            sk_draw_words(popup->words, shifted, SK_ALIGN_CENTRE, COLOUR_INK, SK_DEPTH_SCREEN);
        }
    }
    sk_draw_words(popup->words, area, SK_ALIGN_CENTRE, popup->colour, SK_DEPTH_SCREEN);
}

void popups_draw(void) {
    for (int i = 0; i < MAX_POPUPS; i++) {
        const Popup* popup = &popups[i];
        if (popup->ticks_left == 0) continue;
        int age = LIFE_TICKS - popup->ticks_left;
        if (popup->animation) {
            sk_draw_sprite("effects", popup->animation, age, popup->position, SK_DEPTH_SCREEN);
        } else {
            draw_words(popup, age);
        }
    }
}
