//! What subject.inc.c is, in Rust.
#![no_std]

use smallkey::prelude::*;

actor! { Subject, category: enemy }

struct Subject;

impl Behaviour for Subject {
    type Parameters = ();

    fn init(_: Actor, _: ()) -> Self {
        Subject
    }
}

export! {
    static value: Variable<i32> = Variable::new(10);

    fn bump() -> i32 {
        core::hint::black_box(vec![0u8; 40 * value.get() as usize].leak());
        value.update(|old| old + 1);
        value.get()
    }

    fn quit(own: Overlay) -> i32 {
        own.unload();
        bump()
    }
}

on_load!(|| log!("constructed"));
on_unload!(|| log!("destructed at {}", value.get()));
