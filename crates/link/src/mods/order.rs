//! Puts mods after those that they name.

use smallkey_pack::ModSettings;

/// Otherwise they stay in the order given. Each comes with what errors call it, and may have no `[mod]`.
pub fn load_order(mods: &[(String, Option<ModSettings>)]) -> Result<Vec<usize>, String> {
    let find = |id: &String| mods.iter().position(|(_, it)| it.as_ref().is_some_and(|it| it.id == *id));
    for (index, (name, own)) in
        mods.iter().enumerate().filter_map(|(index, (name, it))| Some((index, (name, it.as_ref()?))))
    {
        if let Some(twin) = find(&own.id).filter(|&first| first != index) {
            return Err(format!("{} and {name} are both the mod `{}`; remove one", mods[twin].0, own.id));
        }
        for (id, wanted) in &own.needs {
            match find(id).and_then(|other| mods[other].1.as_ref()) {
                Some(other) if wanted.matches(&other.version) => {}
                Some(other) => {
                    return Err(format!("{name} needs the mod `{id}` {wanted}, and that is {}", other.version));
                }
                None => return Err(format!("{name} needs the mod `{id}` {wanted}, which is not there")),
            }
        }
    }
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
