//! Gathers the licences that an exported game passes on.

fn main() -> anyhow::Result<()> {
    smallkey_licences::write("smallkey-player", &std::env::var("TARGET")?)
}
