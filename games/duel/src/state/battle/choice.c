/* Has the player choose a move and its target. It loads and unloads the battle menu overlays, which share one slot. */
#include "menu.h"
#include "parts.h"

static Overlay* overlay;
static const Menu* menu;

static void open_menu(const char* name) {
    overlay = ovl_load(name, OVL_BATTLE_MENU);
    menu = ovl_import(overlay, "menu");
    menu->open(&battle);
}

static void close_menu(void) {
    ovl_unload(overlay);
    menu = NULL;
}

void choice_start(void) {
    battle.target = NULL;
    open_menu("commands");
}

bool choice_update(void) {
    Answer answer = menu->update(&battle);
    if (answer == ANSWER_NONE_YET) return false;
    close_menu();
    if (answer == ANSWER_SWAP) roster_swap_partner();

    if (answer == ANSWER_SWAP || answer == ANSWER_BACK) {
        open_menu("commands");
        return false;
    }
    if (answer == ANSWER_MOVE && battle.move->aim != AIM_NOT_NEEDED) {
        open_menu("targets");
        return false;
    }
    return true;
}

void choice_draw(void) {
    if (menu) menu->draw(&battle);
}
