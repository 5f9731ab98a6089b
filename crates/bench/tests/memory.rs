//! The loading benchmark runs in a process of its own here, since other tests would disturb its memory.

use std::process::Command;

#[test]
fn memory_is_flat_from_the_thousandth_load_to_the_millionth() {
    let output = Command::new(env!("CARGO_BIN_EXE_smallkey-bench")).args(["loading", "2"]).output().unwrap();
    let printed = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    let changes: Vec<_> =
        printed.split_whitespace().filter_map(|word| word.split_once('=')?.1.split_once("->")).collect();
    assert_eq!(changes.len(), 6, "{printed}");
    for (before, after) in changes {
        assert!(after.parse::<f64>().unwrap() <= 1.05 * before.parse::<f64>().unwrap(), "{printed}");
    }
}
