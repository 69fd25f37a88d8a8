//! Finds events that can never happen, and rooms that they leave shut.

use super::{floors, Finding};
use fyrox::scene::graph::Graph;
use game::games::mansion::level_reader::LevelData;
use rules::{
    ground::Area,
    mansion::{Action, MansionTuning, Trigger},
};
use std::path::Path;

/// `floors` has each room's free floor. A fault of the wiring itself is reported when the game refuses the level.
pub fn findings(
    graph: &Graph,
    file: &Path,
    floors: &[Area],
    tuning: &MansionTuning,
    reach: f32,
) -> Vec<Finding> {
    let Ok(data) = LevelData::of_playable(graph, file) else { return Vec::new() };
    let (level, reached, mut findings) = (&data.level, data.level.reach(), Vec::new());
    let refusal = data.check_story(0, tuning, graph, file).err().filter(|_| !level.chapters.is_empty());
    findings.extend(refusal.map(|refusal| Finding::of_refusal(graph, refusal)));
    let is_out_of_reach = |thing: usize| {
        let own = &level.things[thing];
        let is_moved = level
            .actions()
            .any(|action| matches!(action, Action::Move { thing: moved, .. } if *moved == thing));
        !is_moved && own.rooms.iter().all(|&room| floors::gap(&floors[room], &own.footprint) > reach)
    };
    for ((event, &node), &is_reached) in level.events.iter().zip(&data.event_nodes).zip(&reached.events) {
        let is_stuck = |&step: &usize| {
            !level.events[step].repeats
                && matches!(
                    level.events[step].trigger,
                    Trigger::Entered(_) | Trigger::Examined(_) | Trigger::Photographed(_)
                )
        };
        let (cause, remedy) = match &event.trigger {
            _ if !is_reached => (
                "nothing can set this event off".into(),
                "Open a way to what it watches, show that thing, or give the item that it needs.",
            ),
            &Trigger::Examined(thing) if is_out_of_reach(thing) => (
                format!("the player cannot get within reach of `{}`", graph[data.thing_nodes[thing]].name()),
                "Move it, or what stands in front of it.",
            ),
            Trigger::Sequence(steps) if steps.iter().any(is_stuck) => (
                "a step of this sequence happens only once, so a wrong order could not be tried again".into(),
                "Switch `repeats` on for each of its steps.",
            ),
            _ => continue,
        };
        findings.push(Finding::error(graph, node, cause, remedy));
    }
    for (index, &node) in data
        .room_nodes
        .iter()
        .enumerate()
        .filter(|&(index, _)| !reached.rooms[index] && !floors[index].0.is_empty())
    {
        let finding = Finding::error(
            graph,
            node,
            "no key and no event opens a way into it",
            "Add an event that opens its door.",
        );
        let stops_a_win = level.rooms[index].max_ghosts > 0 && !level.has_own_ending();
        findings.push(if stops_a_win { finding } else { finding.into_warning() });
    }
    let notes = level
        .things
        .iter()
        .zip(&data.thing_nodes)
        .enumerate()
        .filter(|(index, (thing, _))| thing.is_note && is_out_of_reach(*index));
    findings.extend(notes.map(|(_, (_, &node))| {
        Finding::error(graph, node, "the player cannot get near enough to read it", "Move it.").into_warning()
    }));
    findings
}
