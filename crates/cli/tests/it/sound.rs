//! What would be heard, as headless runs write it.

use crate::support::*;

const RATE: u32 = 48_000;
const FRAMES_PER_TICK: usize = 800;

/// From -1 to 1, left and right.
fn heard(folder: &Folder, buttons: &str) -> Vec<[f32; 2]> {
    folder.write("b.replay", buttons.replace(',', "\n"));
    folder.smallkey("run --headless --skip-menus --replay b.replay --audio heard.wav").succeeds();
    let mut reader = hound::WavReader::open(folder.path("heard.wav")).unwrap();
    assert_eq!((reader.spec().sample_rate, reader.spec().channels), (RATE, 2));
    let samples: Vec<_> = reader.samples::<i16>().map(|sample| f32::from(sample.unwrap()) / 32768.0).collect();
    samples.as_chunks().0.to_vec()
}

fn level(value: i16, seconds: f32) -> Vec<u8> {
    wav(RATE, &vec![value; (seconds * RATE as f32) as usize])
}

/// In thousandths, in the middle of a tick.
fn at(frames: &[[f32; 2]], tick: usize) -> [i32; 2] {
    frames[tick * FRAMES_PER_TICK + FRAMES_PER_TICK / 2].map(|sample| (sample * 1000.0).round() as i32)
}

#[test]
fn an_effect_is_heard_on_its_tick_at_its_own_rate_and_to_its_side() {
    let folder = Folder::theatre(&point("near", 300, 96));
    folder.write("sounds/hum.wav", wav(8000, &[8192; 800]));
    let frames = heard(
        folder
            .script("sound hum at=10\nsound hum from=well at=30\nsound hum from=near at=50\nsound hum from=mill at=70"),
        "90 -",
    );
    assert_eq!(frames.len(), 90 * FRAMES_PER_TICK);
    assert_eq!([9, 10, 15, 17].map(|tick| at(&frames, tick)), [[0; 2], [250; 2], [250; 2], [0; 2]]);
    let [left, right, far] = [31, 51, 71].map(|tick| at(&frames, tick));
    assert!(
        left[0] > left[1] && right[1] > right[0] && far[0] == 0 && (50..right[1] * 2 / 3).contains(&far[1]),
        "{left:?} {right:?} {far:?}"
    );
}

#[test]
fn many_effects_at_once_do_not_clip() {
    let folder = Folder::theatre("");
    let frames =
        heard(folder.write("sounds/hum.wav", level(16_000, 1.0)).script("repeat 20 { sound hum; wait 1; }"), "40 -");
    assert!((800..1000).contains(&at(&frames, 30)[0]), "{:?}", at(&frames, 30));
}

#[test]
fn music_loops_between_its_points_to_the_frame() {
    let ramp: Vec<_> = (0..24_000).map(|frame| frame as i16).collect();
    let sampler = [
        &b"smpl"[..],
        &[60, 0, 0, 0],
        &[0; 28],
        &[1, 0, 0, 0],
        &[0; 12],
        &4800u32.to_le_bytes(),
        &14_399u32.to_le_bytes(),
        &[0; 8],
    ];
    for (chunk, description) in [(vec![], "loop_start = 0.1\nloop_end = 0.3"), (sampler.concat(), "")] {
        let folder = Folder::theatre("");
        folder.write("music/ramp.wav", [wav(RATE, &ramp), chunk].concat()).write("music/ramp.toml", description);
        let frames = heard(folder.script("music ramp fade=0"), "60 -");
        for (index, [left, _]) in frames.into_iter().enumerate() {
            let expected = if index < 4800 { index } else { 4800 + (index - 4800) % 9600 };
            assert!((left * 32768.0 - expected as f32).abs() <= 1.0, "frame {index}: {}", left * 32768.0);
        }
    }
}

#[test]
fn ogg_music_repeats_exactly() {
    let folder = Folder::theatre("");
    folder.write("music/tune.ogg", std::fs::read(checkout("kit/music/menu.ogg")).unwrap());
    let frames =
        heard(folder.write("music/tune.toml", "loop_start = 1.0\nloop_end = 2.0").script("music tune fade=0"), "240 -");
    let second = |number: usize| &frames[number * RATE as usize + 9..][..RATE as usize - 18];
    assert!(second(1).iter().any(|frame| frame[0].abs() > 0.02));
    assert!(second(1).iter().zip(second(3)).all(|(first, again)| (first[0] - again[0]).abs() < 0.001));
}

#[test]
fn music_carries_on_into_a_scene_that_has_it_and_fades_into_one_that_has_not() {
    let folder = Folder::game();
    folder.write("game.toml", "game.start = 'a'\nscenes = { a.music = 'steps', b.music = 'steps' }");
    let steps: Vec<_> = (0..5 * RATE).map(|frame| 3277 * (1 + frame / RATE) as i16).collect();
    folder.write("music/steps.wav", wav(RATE, &steps));
    for (scene, next) in [("a", "b"), ("b", "c"), ("c", "a")] {
        let exit = object("doorway", 72, 96, &format!("to={next}"));
        folder.write(&format!("maps/{scene}.tmx"), room(&floor(20, 12), &(start(40, 96) + &exit)));
    }
    let frames = heard(&folder, "20 right, 110 -, 20 right, 90 -");
    let [rising, first, second, third, falling, gone] = [15, 45, 90, 125, 175, 200].map(|tick| at(&frames, tick)[0]);
    assert_eq!([first, second, third, gone], [100, 200, 300, 0]);
    assert!((40..60).contains(&rising) && (50..250).contains(&falling), "{rising} {falling}");
}

#[test]
fn the_manuals_description_fits_and_bad_sounds_are_told_by_their_files() {
    let folder = Folder::theatre("");
    folder
        .write("music/tune.wav", wav(8000, &[0; 8000 * 60]))
        .write("music/tune.toml", &examples("docs/sound.md", "toml")[1]);
    folder.smallkey("build").succeeds();
    for (file, bytes, cause) in [
        ("sounds/a.wav", b"RIFF".to_vec(), "cannot play this"),
        ("sounds/a.ogg", vec![], "cannot play this"),
        ("sounds/a.wav", wav(RATE, &[]), "cannot play this"),
        ("music/a.toml", vec![], "no WAV or Ogg file"),
    ] {
        Folder::one_room_game().write(file, bytes).smallkey("build").fails_saying(&[file, cause]);
    }
    folder
        .write("music/tune.toml", "loop_start = 70")
        .smallkey("build")
        .fails_saying(&["tune.toml", "the loop goes from"]);
}
