//! A moment of each reader's fuzzing, the same every time.

use fastrand::Rng;
use smallkey_fuzz::READERS;

const CASES: usize = 150;

#[test]
fn each_reader_takes_its_seeds_and_survives_changes_to_them() {
    for reader in READERS {
        let (seeds, mut random) = ((reader.seeds)(), Rng::with_seed(7));
        assert!(seeds.iter().any(|seed| (reader.read)(seed).is_some()), "{} takes none of its seeds", reader.name);
        for _ in 0..CASES {
            let mut input = seeds[random.usize(..seeds.len())].clone();
            for _ in 0..random.usize(1..4) {
                let [one, other] = [(); 2].map(|()| random.usize(..input.len()));
                input[one] = if random.bool() { random.u8(..) } else { input[other] };
            }
            (reader.read)(&input);
        }
    }
}
