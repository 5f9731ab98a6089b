//! The menu over paused play. Each row of data/pages.toml is one of its pages.
#![no_std]

use smallkey::prelude::*;

actor! {
    Menu,
    category: interface,
    sounds: ["menu_open", "menu_move", "menu_back"],
    parameters: { page: RowName("pages") = "" },
}

const SHADE: Colour = Colour(0x1f1a_2eb0);
const SIZE: Point = Point::new(280, 168);
const TAB_HEIGHT: i32 = 23;
const PADDING: i32 = 10;

struct Menu {
    pages: Vec<Row>,
    current: usize,
    overlay: Overlay,
}

impl Behaviour for Menu {
    type Parameters = Parameters;

    fn init(_: Actor, parameters: Parameters) -> Self {
        game::pause(true);
        sound::play("menu_open");
        let is_asked_for = |page: &Row| page.name() == parameters.page;
        let pages: Vec<_> =
            Row::all("pages").filter(|page| is_asked_for(page) || game::holds(&page.text("if"))).collect();
        let current = pages.iter().position(is_asked_for).unwrap_or(0);
        Menu { overlay: open(pages[current]), pages, current }
    }

    fn update(&mut self, me: Actor) {
        let turn =
            usize::from(game::pressed(Buttons::R)) + (self.pages.len() - 1) * usize::from(game::pressed(Buttons::L));
        if game::pressed(Buttons::B | Buttons::START | Buttons::SELECT) {
            sound::play("menu_back");
            me.remove();
        } else if !turn.is_multiple_of(self.pages.len()) {
            sound::play("menu_move");
            self.current = (self.current + turn) % self.pages.len();
            self.overlay.unload();
            self.overlay = open(self.pages[self.current]);
        } else if self.overlay.function::<fn() -> bool>("page_update").is_some_and(|update| !update()) {
            me.remove();
        }
    }

    fn draw(&self, _: Actor) {
        let screen = draw::screen();
        let whole = Rect::centred(SIZE.x, SIZE.y).moved(screen.centre()).intersection(screen);
        let (tabs, body) = (
            Rect { height: TAB_HEIGHT, ..whole },
            Rect { y: whole.y + TAB_HEIGHT, height: whole.height - TAB_HEIGHT, ..whole },
        );
        draw::filled_box(screen, SHADE, Depth::Screen);
        [tabs, body].into_iter().for_each(|area| draw::panel(area, Depth::Screen));
        let third = (tabs.width - 2 * PADDING) / 3;
        let (count, part) =
            (self.pages.len(), |index| Rect { x: tabs.x + PADDING + third * index, width: third, ..tabs });
        let title = |offset: usize| self.pages[(self.current + offset) % count].text("title");
        draw::text(&title(0), part(1), Align::Centre, text::colour("label"), Depth::Screen);
        if count > 1 {
            for (index, offset, button, align) in
                [(0, count - 1, Buttons::L, Align::Left), (2, 1, Buttons::R, Align::Right)]
            {
                draw::binding(button, part(index), align, text::colour("label"), Depth::Screen);
                draw::text(&title(offset), part(index), Align::Centre, text::colour("grey"), Depth::Screen);
            }
        }
        if let Some(draw) = self.overlay.function::<fn(Rect)>("page_draw") {
            draw(Rect::at(
                body.corner() + Point::new(PADDING, PADDING),
                body.size() - Point::new(2 * PADDING, 2 * PADDING),
            ));
        }
    }

    fn destroy(self, _: Actor) {
        self.overlay.unload();
    }
}

/// A page starts from its initial values each time.
fn open(page: Row) -> Overlay {
    Overlay::load(&page.text("overlay"), OVL_PAGE)
}
