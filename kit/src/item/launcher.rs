//! An item that puts what it `spawns` in front of the hero: bombs, the bow, the boomerang, the hookshot, the lantern.
#![no_std]

use smallkey::prelude::*;

uses!(sounds: ["menu_refuse"]);

export! {
    fn item_press(item: Item) {
        let (me, class) = (Actor::hero(), item.text("spawns"));
        let room = Rect::at(Point::ZERO, game::room_size());
        let out = Actor::within(room, me.height(), Groups::WEAPON).filter(|other| other.class() == class).count();
        if out as u32 >= item.0.amount("at_once") {
            return;
        }
        if !item.spend_ammo() {
            return sound::play("menu_refuse");
        }
        let (facing, heading) = (me.facing().step(), game::heading());
        let ahead = me.position() + facing * item.0.number("ahead");
        let thing = kit::spawn(&class, if me.fits(ahead) { ahead } else { me.position() });
        thing.set_facing(me.facing());
        if Row::all("shots").any(|shot| shot == thing.row()) {
            // It flies over the water that stops him.
            thing.set_body(Rect::centred(2, 2), Mover::Flyer);
            if thing.fits(ahead) {
                thing.set_position(ahead);
            }
            thing.set_number_parameter("damage", thing.row().number("damage").saturating_mul(item.number("power")));
        }
        // A shot takes only the heading from this.
        thing.set_velocity(if item.0.is("aims") && heading != Point::ZERO { heading } else { facing });
        hero::pose(&item.0.text("pose"), item.0.amount("pose_ticks"));
    }
}
