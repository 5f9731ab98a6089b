//! Puts mods after those that they name.

use smallkey_pack::{ModSettings, Pack};

/// With what errors call it. It may have no `[mod]`.
pub type NamedMod = (String, Option<ModSettings>);

fn position(mods: &[NamedMod], id: &str) -> Option<usize> {
    mods.iter().position(|(_, it)| it.as_ref().is_some_and(|it| it.id == id))
}

/// That none is there twice, and each has what it needs. Those that an export has built in count too.
pub fn check_needs(game: &Pack, added: &[NamedMod]) -> Result<(), String> {
    let built_in = game.layers.iter().map(|layer| ("what the game has built in".into(), layer.settings.as_mod.clone()));
    let mods = Vec::from_iter(built_in.chain(added.iter().cloned()));
    for (index, (name, own)) in mods.iter().enumerate() {
        let Some(own) = own else { continue };
        if let Some(twin) = position(&mods, &own.id).filter(|&first| first != index) {
            return Err(format!("{} and {name} are both the mod `{}`; remove one", mods[twin].0, own.id));
        }
        for (id, wanted) in &own.needs {
            match position(&mods, id).and_then(|other| mods[other].1.as_ref()) {
                Some(other) if wanted.matches(&other.version) => {}
                Some(other) => {
                    return Err(format!("{name} needs the mod `{id}` {wanted}, and that is {}", other.version));
                }
                None => return Err(format!("{name} needs the mod `{id}` {wanted}, which is not there")),
            }
        }
    }
    Ok(())
}

/// Otherwise they stay in the order given.
pub fn load_order(mods: &[NamedMod]) -> Result<Vec<usize>, String> {
    let find = |id: &String| position(mods, id);
    let mut order = Vec::new();
    while let Some(first) = (0..mods.len()).find(|index| !order.contains(index)) {
        let awaited = |index: usize| {
            mods[index].1.iter().flat_map(|it| it.follows()).filter_map(find).find(|it| !order.contains(it))
        };
        let mut chain = vec![first];
        while let Some(next) = awaited(chain[chain.len() - 1]) {
            if let Some(start) = chain.iter().position(|&it| it == next) {
                let circle = Vec::from_iter(chain[start..].iter().chain([&next]).map(|&it| mods[it].0.as_str()));
                return Err(format!("these mods wait for each other: {}", circle.join(" comes after ")));
            }
            chain.push(next);
        }
        order.extend(chain.pop());
    }
    Ok(order)
}
