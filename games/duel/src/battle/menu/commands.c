/* The command menu: the mover's moves, and for a partner, Swap. */
#include "menu.h"
#include "screen.h"

SK_SOUND("blip");
SK_SOUND("confirm");
SK_SOUND("refuse");
SK_MESSAGE("move-swap");
SK_MESSAGE("move-swap-about");
SK_MESSAGE("move-out-of-reach");

enum { PANEL_WIDTH = 64, PANEL_BOTTOM = 94, PADDING = 4, CURSOR_X = 9, TEXT_X = 17 };

static const Move SWAP = {.name = "move-swap", .about = "move-swap-about", .aim = AIM_NOT_NEEDED};

static const Move* lines[MAX_MOVES + 1];
static int line_count;
static int chosen;

static bool is_usable(const Battle* battle, const Move* move) {
    for (int i = 0; i < MAX_FOES; i++) {
        if (can_aim_at(move->aim, &battle->foes[i])) return true;
    }
    return false;
}

static void open(Battle* battle) {
    const Move* moves = battle->mover->profile->moves;
    for (int i = 0; i < MAX_MOVES && moves[i].script; i++) lines[line_count++] = &moves[i];
    if (battle->mover == &battle->partner) lines[line_count++] = &SWAP;
}

static Answer update(Battle* battle) {
    int step = cursor_step();
    if (step != 0) {
        sk_sound_play("blip");
        chosen = (chosen + step + line_count) % line_count;
    }
    if (!(sk_buttons_pressed() & SK_BUTTON_A)) return ANSWER_NONE_YET;
    if (!is_usable(battle, lines[chosen])) {
        sk_sound_play("refuse");
        return ANSWER_NONE_YET;
    }
    sk_sound_play("confirm");
    if (lines[chosen] == &SWAP) return ANSWER_SWAP;
    battle->move = lines[chosen];
    return ANSWER_MOVE;
}

static void draw(const Battle* battle) {
    int height = (1 + line_count) * LINE_HEIGHT + 2 * PADDING;
    SkRect panel = sk_rect(battle->mover->home.x - PANEL_WIDTH / 2, PANEL_BOTTOM - height, PANEL_WIDTH, height);
    SkRect heading = sk_rect(panel.x, panel.y + PADDING, panel.width, LINE_HEIGHT);
    sk_draw_panel(panel, SK_DEPTH_SCREEN);
    sk_draw_text(battle->mover->profile->name, heading, SK_ALIGN_CENTRE, COLOUR_GOLD, SK_DEPTH_SCREEN);

    for (int i = 0; i < line_count; i++) {
        SkRect line = sk_rect(panel.x + TEXT_X, heading.y + (1 + i) * LINE_HEIGHT, panel.width - TEXT_X, LINE_HEIGHT);
        SkColour colour = is_usable(battle, lines[i]) ? COLOUR_WHITE : COLOUR_GREY;
        sk_draw_text(lines[i]->name, line, SK_ALIGN_LEFT, colour, SK_DEPTH_SCREEN);
        if (i == chosen) sk_draw_cursor(sk_point(panel.x + CURSOR_X, line.y + LINE_HEIGHT / 2), SK_DEPTH_SCREEN);
    }
    draw_caption(is_usable(battle, lines[chosen]) ? lines[chosen]->about : "move-out-of-reach");
}

export const Menu menu = {.open = open, .update = update, .draw = draw};
