//! Finds the decorative nodes, of a house's thousands, that a run can delete or take out for a while.

use super::event_reader;
use super::scripts::{
    Actor, ArcadeMachine, Chapter, Era, Furniture, Lamp, LevelEvent, Opening, Resident, Room,
};
use crate::game_api::prelude::*;
use fyrox::{
    graph::SceneGraphNode,
    scene::{animation::AnimationPlayer, light::BaseLight, mesh::Mesh, pivot::Pivot},
};
use rules::mansion::{Habit, Verb};

const MOVING: &str = "moved by an event";

/// Tags the nodes that events show, hide, move or animate, and the props that a habit moves. They must be neither merged nor taken away.
pub fn mark_moving(graph: &mut Graph) {
    let leaners = crate::scripts::scripted::<Resident>(graph)
        .filter(|found| matches!(*found.2.habit, Habit::Leaning | Habit::Vain));
    let planks =
        Vec::from_iter(leaners.map(|found| *found.2.prop).filter(|&plank| graph.is_valid_handle(plank)));
    for node in
        event_reader::targets_of(graph, &[Verb::Show, Verb::Hide, Verb::Move, Verb::Animate, Verb::Creep])
            .into_iter()
            .chain(planks)
            .chain(event_reader::staged_nodes(graph))
            .chain(Vec::from_iter(crate::scripts::scripted::<Actor>(graph).map(|found| found.0)))
    {
        graph[node].set_tag(MOVING.into());
    }
}

pub fn is_moving(node: &Node) -> bool {
    node.tag() == MOVING
}

fn is_animating(node: &Node) -> bool {
    node.cast::<AnimationPlayer>().is_some_and(|player| player.animations().alive_count() > 0)
}

/// Removes each branch in which nothing is left to draw, now that its meshes have been merged.
pub fn prune(graph: &mut Graph, kept: &[Handle<Node>]) {
    fn is_spent(
        graph: &Graph,
        handle: Handle<Node>,
        kept: &[Handle<Node>],
        spent: &mut Vec<Handle<Node>>,
    ) -> bool {
        let node = &graph[handle];
        // A script may hold the handle of any part of its prefab.
        if is_prefab_of_script(node)
            || kept.contains(&handle)
            || node.children().iter().any(|&child| is_animating(&graph[child]))
        {
            return false;
        }
        let (before, children) = (spent.len(), node.children());
        let left = children.iter().filter(|&&child| !is_spent(graph, child, kept, spent)).count();
        let is_empty = node.cast::<Pivot>().is_some()
            || node.cast::<AnimationPlayer>().is_some()
            || (node.cast::<Mesh>().is_some() && node.render_mask.0 == 0);
        let is_spent = left == 0
            && is_empty
            && node.script_count() == usize::from(node.has_script::<Era>())
            && node.parent().is_some();
        if is_spent {
            spent.truncate(before);
            spent.push(handle);
        }
        is_spent
    }
    let mut spent = Vec::new();
    is_spent(graph, graph.get_root(), kept, &mut spent);
    spent.into_iter().for_each(|branch| graph.remove_node(branch));
}

/// Whether a node is the root of a scripted prefab. A Room is not: its children are the designer's own.
fn is_prefab_of_script(node: &Node) -> bool {
    is_moving(node)
        || (node.script_count() > 0
            && !node.has_script::<Room>()
            && !node.has_script::<Era>()
            && !node.has_script::<super::scripts::Staircase>())
}

/// Finds the largest branches that are pure decoration and have all their meshes and lights in one place (a
/// room, or outside every room). Returns each branch's root with that place.
pub fn branches(graph: &Graph, place_of: &impl Fn(&Node) -> usize) -> Vec<(Handle<Node>, usize)> {
    let (mut found, mut waiting) = (Vec::new(), graph[graph.get_root()].children().to_vec());
    while let Some(handle) = waiting.pop() {
        let (node, mut places) = (&graph[handle], Vec::new());
        let is_decor = node.visibility()
            && graph.traverse_iter(handle).all(|(_, part)| {
                let is_seen = part.cast::<Mesh>().is_some() || part.component_ref::<BaseLight>().is_some();
                places.extend(is_seen.then(|| place_of(part)));
                let is_plain = part.script_count()
                    == usize::from(
                        part.has_script::<Furniture>()
                            || part.has_script::<Lamp>()
                            || part.has_script::<Era>(),
                    );
                is_plain
                    && !is_moving(part)
                    && (is_seen || part.cast::<Pivot>().is_some() || part.cast::<AnimationPlayer>().is_some())
            });
        places.dedup();
        match places[..] {
            [place] if is_decor => found.push((handle, place)),
            _ if node.has_script::<ArcadeMachine>() => waiting.extend(node.children()),
            _ if is_prefab_of_script(node) || !node.visibility() => {}
            _ if node.children().iter().any(|&child| is_animating(&graph[child])) => {}
            _ => waiting.extend(node.children()),
        }
    }
    found
}

/// The nodes that only hold data, or are only for the editor to show. Nothing reads them once a run is under way.
pub fn markers(graph: &Graph) -> Vec<Handle<Node>> {
    let is_marker = |node: &Node| {
        node.has_script::<LevelEvent>()
            || node.has_script::<Chapter>()
            || node.has_script::<Resident>()
            || (node.has_script::<Opening>() && node.children().is_empty())
    };
    let outermost = |node: &Node| {
        is_marker(node) && graph.find_up(node.parent(), &mut |above| is_marker(above)).is_none()
    };
    graph.pair_iter().filter(|(_, node)| outermost(node)).map(|found| found.0).collect()
}
