//! The engine follows a scene's parents and children as the file gives them, and overflows the stack on a loop or panics on a gap.
//! Its reader shows no node before that, except at a cost that grows with the square of their number.
//! So the text is checked first.

use std::collections::{HashMap, HashSet};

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

/// A node's place and generation.
type Id = (usize, u32);

fn number_in<T: std::str::FromStr>(text: &str) -> Option<T> {
    text.split_once("u32:")?.1.split_once('>')?.0.trim().parse().ok()
}

fn id_in(handle: &str) -> Option<Id> {
    let (index, generation) = handle.split_once("Generation<")?;
    number_in(index).zip(number_in(generation))
}

fn children_in(node: &str) -> impl Iterator<Item = Id> + '_ {
    let list = node.split_once("Children[Length<").map_or("", |(_, list)| list);
    // Each child ends in an empty pair of braces, and the first other closing brace ends the list.
    list.split('}').map_while(|child| child.split_once("[Index<")).filter_map(|(_, handle)| id_in(handle))
}

/// Says why the nodes of a saved scene do not make a tree, if they do not.
pub fn check(text: &str) -> Result<(), String> {
    let (mut present, mut named_parents, mut holders) = (HashSet::new(), HashMap::new(), HashMap::new());
    for (place, node) in nodes_of(text) {
        // An empty place has no parent's handle, and nor has an entry of another list, such as an animation.
        let Some((generation, (_, parent))) = number_in(node).zip(node.split_once("Parent[Index<")) else {
            continue;
        };
        let own: Id = (place, generation);
        present.insert(own);
        named_parents.extend(id_in(parent).filter(|&parent| parent != (0, 0)).map(|parent| (own, parent)));
        if let Some((child, _)) = children_in(node).find(|&child| holders.insert(child, own).is_some()) {
            return Err(format!("node {child} is listed as a child twice"));
        }
    }
    if let Some((place, _)) =
        named_parents.values().chain(holders.keys()).filter(|id| !present.contains(id)).min()
    {
        return Err(format!("node {place} is named as a parent or a child, but is not in the file"));
    }
    for parents in [named_parents, holders] {
        let is_lost = |&id: &Id| {
            std::iter::successors(Some(id), |own| parents.get(own).copied()).nth(MOST_DEPTH).is_some()
        };
        if let Some((place, _)) = parents.keys().copied().filter(is_lost).min() {
            return Err(format!(
                "node {place} is in a loop of parents, or under more than {MOST_DEPTH} of them"
            ));
        }
    }
    Ok(())
}
