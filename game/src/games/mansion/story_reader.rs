//! The part of the level reader that reads the chapters, the residents, and what the lenses look through.

use super::{
    level_reader::{bounds_of, fault, LevelData},
    scripts::{scripted, Chapter, Ghost, Mirror, Opening, Resident},
};
use crate::{game_api::prelude::*, scripts::of_prefab};
use fyrox::resource::model::ModelResource;
use rules::{
    ground::{forward, unit, yaw_of},
    mansion::{self, Level, MansionTuning, Station, Window},
};

/// The chapters in the order of their numbers.
pub fn chapters(graph: &Graph) -> Vec<(&Node, &Chapter)> {
    let mut all = Vec::from_iter(scripted::<Chapter>(graph).map(|(_, node, chapter)| (node, chapter)));
    all.sort_by_key(|(_, chapter)| *chapter.number);
    all
}

pub fn resident_prefab(node: &Node) -> Option<ModelResource> {
    (*node.try_get_script::<Resident>()?.ghost).clone().filter(|prefab| of_prefab::<Ghost>(prefab).is_some())
}

fn station(place: Vec3, facing: &Node, level: &Level) -> Option<Station> {
    Some(Station { room: level.room_at(place)?, place, yaw: yaw_of(facing.look_vector().xz()) })
}

/// Reads a resident. `thing` is their place among the level's things, and `prop` that of their habit's piece.
pub fn resident(
    node: &Node,
    script: &Resident,
    (thing, prop): (usize, Option<usize>),
    graph: &Graph,
    level: &Level,
) -> Result<mansion::Resident, String> {
    let post = station(node.global_position(), node, level).ok_or("this resident is in no room")?;
    let seat = graph.try_get_node(*script.seat).map_or(Some(post), |seat| {
        station(seat.global_transform().transform_point(&(*script.seat_offset).into()).coords, seat, level)
    });
    resident_prefab(node).ok_or("`ghost` is not a prefab with a Ghost script")?;
    if level.residents.iter().any(|other| other.name == *script.name) {
        return Err(format!("another resident is named `{:.40}`", *script.name));
    }
    if prop.is_none_or(|prop| !level.things[prop].rooms.contains(&post.room)) && script.habit.needs_a_prop() {
        return Err(format!("the habit {:?} needs a `prop` in their room", *script.habit));
    }
    Ok(mansion::Resident {
        habit: *script.habit,
        prop,
        name: (*script.name).clone(),
        thing,
        post,
        seat: seat.ok_or("its `seat` is in no room")?,
    })
}

impl LevelData {
    pub(super) fn add_optics(&mut self, graph: &Graph) {
        for (handle, node, mirror) in scripted::<Mirror>(graph) {
            let Ok(glass) = graph.try_get_node(*mirror.glass) else { continue };
            let ([least, most], yaw) = (bounds_of(*mirror.glass, graph), yaw_of(node.look_vector().xz()));
            let middle = glass.global_transform().transform_point(&((least + most) / 2.0).into()).coords;
            let Some(room) = self.level.room_at(middle + raised(forward(yaw) * 0.3, 0.0)) else { continue };
            self.level.mirrors.push(mansion::Mirror {
                room,
                middle,
                yaw,
                half_size: (most - least).xy() / 2.0,
            });
            self.mirror_nodes.push(handle);
        }
        // A house with no garden has nothing outside to look at.
        if self.level.rooms.iter().any(|room| room.is_outdoor) {
            let windows = scripted::<Opening>(graph).filter(|(.., opening)| *opening.is_window);
            self.level.windows = windows
                .map(|(_, node, _)| Window {
                    place: node.global_position(),
                    outward: -unit(node.look_vector().xz()),
                })
                .collect();
        }
    }

    pub(super) fn add_chapters(&mut self, graph: &Graph, file: &Path) -> Result<(), BadInput> {
        for (number, (node, chapter)) in (1..).zip(chapters(graph)) {
            let start = station(node.global_position(), node, &self.level).ok_or_else(|| {
                fault(file, node, "this chapter starts outside every room", "Move it into a room.")
            })?;
            if *chapter.number != number {
                let cause = format!("it is chapter {}, where chapter {number} should be", *chapter.number);
                return Err(fault(file, node, cause, "Number the chapters from 1, each once."));
            }
            self.level.chapters.push(mansion::Chapter { feet: start.place, yaw: start.yaw });
        }
        Ok(())
    }

    /// Checks that the level and the preset have what a story needs. `chapter` is 0 for all of it.
    pub fn check_story(
        &self,
        chapter: u32,
        tuning: &MansionTuning,
        graph: &Graph,
        file: &Path,
    ) -> Result<(), BadInput> {
        let count = self.level.chapters.len();
        if count == 0 {
            return Err(BadInput::new(
                file,
                "this level has no story",
                "Leave out --mode story, or give it a chapter.",
            ));
        } else if chapter as usize > count {
            return Err(BadInput::new(
                file,
                format!("there is no chapter {chapter}: the last is {count}"),
                "Name another with --chapter.",
            ));
        }
        let mut residents = self.level.residents.iter().zip(&self.resident_nodes);
        residents.find(|(resident, _)| tuning.duels.iter().all(|duel| duel.name != resident.name)).map_or(
            Ok(()),
            |(resident, &node)| {
                Err(fault(
                    file,
                    &graph[node],
                    format!("the preset has no duel named `{:.40}`", resident.name),
                    "Add one to its `duels`.",
                ))
            },
        )
    }
}
