//! The engine follows a scene's parents and children as the file gives them, and overflows the stack on a loop. Its reader
//! shows no node before that, except at a cost that grows with the square of their number. So the text is checked first.

use std::collections::HashMap;

/// The most nodes from the root to any other. A rigged model in a room has about 20.
const MOST_DEPTH: usize = 256;

/// The place of each node in a saved scene's list, with the start of its text.
pub(super) fn nodes_of(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let pieces = text.split("[Generation<");
    pieces
        .clone()
        .zip(pieces.skip(1))
        .filter_map(|(before, own)| Some((before.rsplit_once("Item")?.1.parse().ok()?, own)))
}

/// The place in a handle's text, which starts at its index. A handle to nothing has generation 0.
fn place_in(handle: &str) -> Option<usize> {
    let (index, rest) = handle.split_once('>')?;
    index.trim().parse().ok().filter(|_| !rest.trim_start().starts_with("Generation<u32:0>"))
}

fn children_in(node: &str) -> impl Iterator<Item = usize> + '_ {
    let list = node.split_once("Children[Length<").map_or("", |(_, list)| list);
    // Each child ends in an empty pair of braces, and the first other closing brace ends the list.
    list.split('}')
        .map_while(|child| child.split_once("[Index<u32:"))
        .filter_map(|(_, handle)| place_in(handle))
}

/// Says why the nodes of a saved scene do not make a tree, if they do not.
pub fn check(text: &str) -> Result<(), String> {
    let (mut named_parents, mut holders) = (HashMap::new(), HashMap::new());
    for (place, node) in nodes_of(text) {
        let parent = node.split_once("Parent[Index<u32:").and_then(|(_, handle)| place_in(handle));
        named_parents.extend(parent.map(|parent| (place, parent)));
        if let Some(child) = children_in(node).find(|&child| holders.insert(child, place).is_some()) {
            return Err(format!("node {child} is listed as a child twice"));
        }
    }
    for parents in [named_parents, holders] {
        let is_lost = |&place: &usize| {
            std::iter::successors(Some(place), |own| parents.get(own).copied()).nth(MOST_DEPTH).is_some()
        };
        if let Some(place) = parents.keys().copied().filter(is_lost).min() {
            return Err(format!(
                "node {place} is in a loop of parents, or under more than {MOST_DEPTH} of them"
            ));
        }
    }
    Ok(())
}
