//! What `scripts/fuzz` runs. One program serves for every reader, since each takes long to link.

#![no_main]

use std::path::PathBuf;
use std::sync::LazyLock;
use std::{env, fs};

use smallkey_fuzz::{READERS, Reader};

static READER: LazyLock<&Reader> = LazyLock::new(|| {
    let name = env::var("READER").expect("READER names one");
    let reader = READERS.iter().find(|reader| reader.name == name).expect("there is such a reader");
    let corpus = PathBuf::from(env::var_os("CORPUS").expect("CORPUS names a folder"));
    for (number, seed) in (reader.seeds)().iter().enumerate() {
        fs::write(corpus.join(format!("seed-{number}")), seed).expect("the corpus is writable");
    }
    reader
});

libfuzzer_sys::fuzz_target!(init: LazyLock::force(&READER), |input: &[u8]| {
    (READER.read)(input);
});
