//! The sweeps against the plainest code that could do their jobs.

use fearless_simd::Level;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use smallkey_abi::{Mover, PIXEL, Point, Rect};
use smallkey_pack::{MAX_ROOM_SIDE, MAX_TILE_SIDE, Stops};

use super::*;

fn levels() -> [Level; 2] {
    [Level::baseline(), Level::new()]
}

fn one_body(position: Point, body: Rect, mover: Mover, velocity: Point) -> Bodies {
    let mut bodies = Bodies::default();
    bodies.push(position);
    bodies.set_body(0, body, mover);
    bodies.set_velocity(0, velocity);
    bodies
}

fn boxes(spread: i32, largest: i32) -> impl Strategy<Value = Vec<Rect>> {
    let rect =
        (-spread..spread, -spread..spread, 0..largest, 0..largest).prop_map(|(x, y, w, h)| Rect::new(x, y, w, h));
    prop::collection::vec(rect, 0..200)
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..Default::default() })]

    #[test]
    fn movement_agrees_with_stepping_pixel_by_pixel(
        tile in (1..34, 1..34),
        stops in prop::collection::vec(prop_oneof![30 => Just(0), 1 => (0..256u32, 0..256u32).prop_map(|(all, some)| all | (some & ((all & 15) * 0x11)) << 16)], 40 * 40),
        actors in prop::collection::vec(((0..40, 0..40), (1..30, 1..30), 0..Mover::ALL.len(), (-40..40, -40..40), 1..4), 1..300),
    ) {
        let tile = Point::new(tile.0, tile.1);
        let collision = Collision::new(tile, Point::new(40, 40), stops.iter().copied().map(Stops).collect());
        let stopped = |pixel: Point, mover: Mover| {
            if !Rect::new(0, 0, 40 * tile.x, 40 * tile.y).contains(pixel) {
                return mover != Mover::Ghost;
            }
            let half = |at: i32, tile: i32, halves: [u32; 2]| if tile % 2 == 1 { 15 } else { halves[(at % tile * 2 / tile) as usize] };
            let quadrants = half(pixel.x, tile.x, [5, 10]) & half(pixel.y, tile.y, [3, 12]);
            Stops(stops[(pixel.y / tile.y * 40 + pixel.x / tile.x) as usize]).quadrants(mover) & quadrants != 0
        };
        let (mut bodies, mut expected) = (Bodies::default(), Vec::new());
        for (cell, size, mover, speed, slowness) in actors {
            let (mut at, mover) = (Point::new(cell.0 * tile.x, cell.1 * tile.y), Mover::ALL[mover]);
            let (body, speed) = (Rect::centred(size.0, size.1), Point::new(speed.0 / slowness, speed.1 / slowness));
            let clear = |at: Point| !body.moved(at).points().any(|pixel| stopped(pixel, mover));
            prop_assert_eq!(collision.is_clear(body.moved(at), mover, 0), clear(at));
            if !clear(at) {
                continue;
            }
            bodies.push(at);
            bodies.set_body(expected.len(), body, mover);
            bodies.set_velocity(expected.len(), speed * PIXEL);
            for (step, count) in [(Point::new(speed.x.signum(), 0), speed.x), (Point::new(0, speed.y.signum()), speed.y)] {
                at = at + step * (1..=count.abs()).take_while(|&pixels| clear(at + step * pixels)).count() as i32;
            }
            expected.push(at);
        }
        for level in levels() {
            let mut moved = bodies.clone();
            move_all(level, &mut moved, &collision);
            prop_assert_eq!(&(0..expected.len()).map(|row| moved.position(row)).collect::<Vec<_>>(), &expected);
        }
    }

    #[test]
    fn changing_tiles_one_by_one_comes_to_the_same_as_loading_them(
        tile in (1..5, 1..5),
        size in (1..20, 1..20),
        stops in prop::collection::vec(any::<u32>(), 2 * 2 * 19 * 19),
    ) {
        let (tile, cells) = (Point::new(tile.0, tile.1), Rect::new(0, 0, size.0, size.1));
        let mut grids = stops.chunks(2 * cells.points().count()).map(|grid| grid.iter().copied().map(Stops).collect::<Vec<_>>());
        let (mut changed, wanted) = (Collision::new(tile, cells.size(), grids.next().unwrap()), grids.next().unwrap());
        let places = (0..2).flat_map(|height| cells.points().map(move |cell| (cell, height)));
        places.zip(&wanted).for_each(|((cell, height), &stops)| changed.set_tile(cell, height, stops));
        let loaded = Collision::new(tile, cells.size(), wanted);
        for (changed, loaded) in [(&changed.horizontal, &loaded.horizontal), (&changed.vertical, &loaded.vertical)] {
            prop_assert!((0..2000).all(|byte| changed.word(byte) == loaded.word(byte)));
        }
    }

    #[test]
    fn bodies_never_enter_a_slope_and_move_the_same_in_a_mirror(
        corners in prop::collection::vec(prop_oneof![3 => Just(None), 1 => (0..4).prop_map(Some)], 36),
        (start, size) in ((0..96, 0..96), (1..9, 1..9)),
        speeds in prop::collection::vec((-3..4, -3..4), 1..60),
    ) {
        let cells = Rect::new(0, 0, 6, 6);
        let path = |mirror: i32| {
            let corner = |cell: Point| corners[cells.index_of(Point::new(if mirror < 0 { 5 - cell.x } else { cell.x }, cell.y))];
            let stops = |cell| corner(cell).map_or(Stops(0), |it: i32| Stops::slope(&[Mover::Walker], 1 << (it ^ i32::from(mirror < 0))));
            let collision = Collision::new(Point::new(16, 16), cells.size(), cells.points().map(stops).collect());
            let (body, flip) = (Rect::centred(2 * size.0, 2 * size.1), |at: Point| Point::new(48 + (at.x - 48) * mirror, at.y));
            let mut bodies = one_body(flip(Point::new(start.0, start.1)), body, Mover::Walker, Point::ZERO);
            let mut step = |&(x, y): &(i32, i32)| {
                let was_clear = bodies.fits(0, bodies.position(0), &collision);
                bodies.set_velocity(0, Point::new(x * mirror, y) * PIXEL);
                move_all(Level::new(), &mut bodies, &collision);
                assert!(!was_clear || bodies.fits(0, bodies.position(0), &collision));
                flip(bodies.position(0))
            };
            speeds.iter().map(&mut step).collect::<Vec<_>>()
        };
        prop_assert_eq!(path(1), path(-1));
    }

    #[test]
    fn overlaps_agree_with_testing_every_pair(
        clusters in prop::collection::vec(
            (prop_oneof![boxes(8, 4), boxes(40, 20), boxes(400, 30), boxes(3000, 1500)], -20_000..20_000, -20_000..20_000),
            1..4,
        ),
    ) {
        let all: Vec<_> = clusters.iter().flat_map(|(boxes, x, y)| boxes.iter().map(|it| it.moved(Point::new(*x, *y)))).collect();
        let mut bodies = Bodies::default();
        let mut expected = Vec::new();
        for (row, &hitbox) in all.iter().enumerate() {
            bodies.push(hitbox.centre());
            bodies.set_hitbox(row, hitbox.moved(-hitbox.centre()));
            expected.extend((row + 1..all.len()).filter(|&other| all[other].overlaps(hitbox)).map(|other| [row, other]));
        }
        let mut search = OverlapSearch::default();
        for level in levels() {
            let found: Vec<_> = search.run(level, &bodies).unwrap().iter().map(|pair| pair.rows()).collect();
prop_assert_eq!(&found, &expected);
        }
    }
}

#[test]
fn cells_are_found_exactly_for_every_tile_size_and_pixel() {
    for tile in 1..=MAX_TILE_SIDE {
        let tiles = MAX_ROOM_SIDE / tile;
        let ruler =
            Collision::new(Point::new(tile, 1), Point::new(tiles, 1), vec![Stops(0); tiles as usize]).horizontal.along;
        assert!((0..=tiles * tile).all(|pixel| ruler.cell_at(pixel) as i32 == pixel / ruler.cell + 1), "tile {tile}");
    }
}

#[test]
fn a_body_that_sticks_out_of_the_room_can_come_in_and_go_further_out_but_not_along_the_edge() {
    let collision = Collision::new(Point::new(16, 16), Point::new(4, 4), vec![Stops(0); 16]);
    for (from, speed, to) in [((-4, 8), (6, 0), (2, 8)), ((-4, 8), (-6, 0), (-10, 8)), ((60, 8), (0, 6), (60, 8))] {
        let [from, speed, to] = [from, speed, to].map(|(x, y)| Point::new(x, y));
        let mut bodies = one_body(from, Rect::new(0, 0, 8, 8), Mover::Walker, speed * PIXEL);
        move_all(Level::new(), &mut bodies, &collision);
        assert_eq!(bodies.position(0), to);
    }
}

#[test]
fn fractions_of_a_pixel_add_up_the_same_to_the_left_and_right() {
    let open = Collision::new(Point::new(16, 16), Point::new(20, 20), vec![Stops(0); 400]);
    let mut bodies = one_body(Point::new(160, 160), Rect::centred(8, 8), Mover::Walker, Point::new(181, -181));
    for tick in 1..100 {
        move_all(Level::new(), &mut bodies, &open);
        assert_eq!(bodies.position(0), Point::new(160 + tick * 181 / 256, 160 - tick * 181 / 256));
    }
}

#[test]
fn overlapping_solid_actors_block_walkers_until_the_last_goes() {
    let mut collision = Collision::new(Point::new(16, 16), Point::new(4, 1), vec![Stops(0); 4]);
    let bush = Rect::new(32, 0, 16, 16);
    let reached = |collision: &Collision, mover| {
        let mut bodies = one_body(Point::ZERO, Rect::new(0, 0, 8, 8), mover, Point::new(100 * PIXEL, 0));
        move_all(Level::new(), &mut bodies, collision);
        bodies.position(0).x
    };
    collision.set_blocked(bush, 0, true);
    collision.set_blocked(bush, 0, true);
    collision.set_blocked(bush, 0, false);
    assert_eq!([Mover::Walker, Mover::Flyer, Mover::Ghost].map(|mover| reached(&collision, mover)), [24, 56, 100]);
    collision.set_blocked(bush, 0, false);
    assert_eq!(reached(&collision, Mover::Walker), 56);
}

#[test]
fn boxes_at_the_limits_neither_overflow_nor_get_lost() {
    let mut bodies = Bodies::default();
    for (row, sign) in [1, 1, -1, -1].into_iter().enumerate() {
        bodies.push(Point::new(i32::MAX, i32::MAX) * sign);
        bodies.set_hitbox(row, Rect::new(sign * 32_000, sign * 32_000, 32_000, 32_000));
    }
    assert_eq!(OverlapSearch::default().run(Level::new(), &bodies).unwrap().len(), 2);
}

#[test]
fn a_pile_past_the_limit_is_refused() {
    let mut bodies = Bodies::default();
    for row in 0..20_000 {
        bodies.push(Point::ZERO);
        bodies.set_hitbox(row, Rect::centred(4, 4));
    }
    assert_eq!(OverlapSearch::default().run(Level::new(), &bodies), None);
}

#[test]
fn a_body_that_walks_straight_into_a_diagonal_wall_slides_along_it() {
    let tile = |cell: Point| match (cell.x - cell.y).signum() {
        1 => Stops::new(&[Mover::Walker], 15),
        0 => Stops::slope(&[Mover::Walker], 0b0010),
        _ => Stops(0),
    };
    let collision =
        Collision::new(Point::new(16, 16), Point::new(5, 5), Rect::new(0, 0, 5, 5).points().map(tile).collect());
    let mut bodies = one_body(Point::new(0, 20), Rect::new(0, 0, 4, 4), Mover::Walker, Point::new(PIXEL, 0));
    (0..50).for_each(|_| move_all(Level::new(), &mut bodies, &collision));
    assert_eq!(bodies.position(0), Point::new(50, 54));
}
