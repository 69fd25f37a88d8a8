//! Swings the doors, and works out from them which rooms can be seen.

use super::{
    soundtrack::{Cue, Soundtrack},
    DrawContext, LevelParts,
};
use crate::{
    fx::Branch,
    game_api::prelude::*,
    games::mansion::{doors_and_keys::place_of, scripts::Door},
};
use rules::mansion::storey_at;

/// A door opens when the player is within the first distance, in metres, and shuts beyond the second.
const OPEN_WITHIN: f32 = 2.3;
const SHUT_BEYOND: f32 = 3.0;
const SWING_SECONDS: f32 = 0.55;
const SWING_DEGREES: f32 = 100.0;
/// A secret panel stays open, so it folds back out of the way.
const PANEL_DEGREES: f32 = 168.0;

struct DoorView {
    branch: Branch,
    script: Door,
    middle: Vec2,
    floor_height: f32,
    through: Vec2,
    sides: [usize; 2],
    opening: bool,
    /// How far the door has swung, from 0 (shut) to 1 (open).
    swing: f32,
    /// The direction of the swing, 1 or -1, chosen so that the door opens away from the player.
    way: f32,
    /// The angle in radians that the leaves were last set to.
    angle: f32,
}

/// The doors and archways. Their sides are room indices, with `rooms.len()` for outside every room.
pub struct Doors {
    doors: Vec<DoorView>,
    /// Pairs of places with nothing to shut between them.
    archways: Vec<[usize; 2]>,
}

impl Doors {
    pub fn find(graph: &Graph, parts: &LevelParts) -> Self {
        let (passages, nodes) = (&parts.level_data.level.passages, &parts.level_data.door_nodes);
        let doors = nodes.iter().zip(passages).map(|(&node, passage)| DoorView {
            branch: Branch::new(node),
            script: graph.try_get_script_of(node).cloned().unwrap_or_default(),
            middle: passage.middle,
            floor_height: passage.floor_height,
            through: passage.through.unwrap_or_default(),
            sides: passage.sides,
            opening: false,
            swing: 0.0,
            way: 1.0,
            angle: 0.0,
        });
        Self {
            doors: doors.collect(),
            archways: passages[nodes.len()..]
                .iter()
                .map(|passage| passage.sides)
                .chain(parts.level_data.sight_lines.iter().copied())
                .collect(),
        }
    }

    /// The middle of each door, and the direction through it.
    pub fn doorways(&self) -> impl Iterator<Item = (Vec3, Vec2)> + '_ {
        self.doors.iter().map(|door| (raised(door.middle, door.floor_height), door.through))
    }

    /// Swings the doors, and returns how visible each room is, from 0 to 1.
    pub fn show(&mut self, draw: &mut DrawContext, soundtrack: &Soundtrack) -> Vec<f32> {
        let eye = draw.vantage.eye;
        let feet = draw.mansion.level.feet_below(eye);
        let touring = draw.frame.viewpoint.is_some();
        for (passage, door) in self.doors.iter_mut().enumerate() {
            let offset = eye.xz() - door.middle;
            let is_free = (touring || !draw.mansion.locks.shut.contains(&passage))
                && storey_at(feet.y - door.floor_height) == 0;
            let is_near = offset.norm() < if door.opening && !touring { SHUT_BEYOND } else { OPEN_WITHIN };
            // A secret panel that shut again would look like a wall, so it stands open once it is found.
            let opening = is_free && (is_near || (*door.script.is_secret && !touring));
            if opening && door.swing == 0.0 {
                door.way = offset.dot(&door.through).signum();
            }
            let was_ajar = door.swing > 0.0;
            let change = if touring { 1.0 } else { draw.frame.dt / SWING_SECONDS };
            door.swing = (door.swing + if opening { change } else { -change }).clamp(0.0, 1.0);
            door.opening = opening;
            if was_ajar != (door.swing > 0.0) && !touring {
                soundtrack.cue(
                    if opening { Cue::DoorOpen } else { Cue::DoorClose },
                    Some(raised(door.middle, eye.y)),
                    draw,
                );
            }
        }

        let mut exposure =
            self.exposure(place_of(feet, &draw.mansion.level), draw.mansion.level.rooms.len() + 1);
        draw.mansion.tripod_room().into_iter().for_each(|room| exposure[room] = 1.0);
        for door in &mut self.doors {
            let is_in_sight = door.sides.iter().any(|&side| exposure[side] > 0.0);
            door.branch.set_present(is_in_sight, draw.graph);
            let degrees = if *door.script.is_secret { PANEL_DEGREES } else { SWING_DEGREES };
            let angle = door.way * ease_out(door.swing) * degrees.to_radians();
            if is_in_sight && std::mem::replace(&mut door.angle, angle) != angle {
                for (leaf, angle) in [(*door.script.left_leaf, angle), (*door.script.right_leaf, -angle)] {
                    draw.graph.try_get_mut(leaf).into_iter().for_each(|leaf| leaf.set_rotation_y(angle));
                }
            }
        }
        exposure
    }

    fn exposure(&self, here: usize, places: usize) -> Vec<f32> {
        let mut exposure = vec![0.0; places];
        exposure[here] = 1.0;
        let mut frontier = vec![here];
        while let Some(place) = frontier.pop() {
            let doors = self.doors.iter().map(|door| (door.sides, ease_out(door.swing)));
            for (sides, opening) in doors.chain(self.archways.iter().map(|&sides| (sides, 1.0))) {
                let beyond = if sides[0] == place { sides[1] } else { sides[0] };
                let seen = opening * exposure[place];
                if sides.contains(&place) && seen > exposure[beyond] {
                    exposure[beyond] = seen;
                    frontier.push(beyond);
                }
            }
        }
        exposure
    }
}
