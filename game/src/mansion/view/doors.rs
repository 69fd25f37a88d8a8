//! Swings the doors, and works out from them which rooms can be seen.

use super::{
    soundtrack::{Cue, Soundtrack},
    Cast, Shot,
};
use crate::{
    effects::easing::ease_out,
    mansion::scripts::{scripted, Door},
};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    plugin::error::GameError,
    scene::{graph::Graph, node::Node},
};
use rules::{
    ground::{distance_to_segment, raised, unit, Vec2},
    mansion::Level,
};

/// Metres at which a door opens, and at which it shuts again.
const OPEN_WITHIN: f32 = 2.3;
const SHUT_BEYOND: f32 = 3.0;
const SWING_SECONDS: f32 = 0.55;
const SWING_DEGREES: f32 = 100.0;
/// A navmesh edge this near to a door passes through it.
const DOORWAY_RADIUS: f32 = 1.0;

struct Hung {
    node: Handle<Node>,
    script: Door,
    middle: Vec2,
    through: Vec2,
    sides: [usize; 2],
    opening: bool,
    /// From 0 when shut to 1.
    swing: f32,
    /// 1 or -1: away from whoever opened it.
    way: f32,
}

/// Rooms are numbered as in the level, and one more number stands for everywhere else.
pub struct Doors {
    doors: Vec<Hung>,
    /// Pairs of rooms that the navmesh joins with no door between them.
    archways: Vec<[usize; 2]>,
}

pub fn place_of(spot: Vec2, level: &Level) -> usize {
    level.room_at(spot).unwrap_or(level.rooms.len())
}

impl Doors {
    pub fn find(graph: &Graph, cast: &Cast) -> Self {
        let level = &cast.survey.level;
        let doors: Vec<Hung> = scripted::<Door>(graph)
            .map(|(handle, node, script)| {
                let (middle, through) = (node.global_position().xz(), unit(node.look_vector().xz()));
                let sides = [middle + through, middle - through].map(|spot| place_of(spot, level));
                Hung {
                    node: handle,
                    script: script.clone(),
                    middle,
                    through,
                    sides,
                    opening: false,
                    swing: 0.0,
                    way: 1.0,
                }
            })
            .collect();
        let mut archways = Vec::new();
        for edge in cast.navmesh.triangles().iter().flat_map(|triangle| triangle.edges()) {
            let [from, to] = [edge.a, edge.b].map(|corner| cast.navmesh.vertices()[corner as usize].xz());
            let sides = [place_of(from, level), place_of(to, level)];
            let has_door =
                || doors.iter().any(|door| distance_to_segment(door.middle, from, to) < DOORWAY_RADIUS);
            if sides[0] != sides[1] && !archways.contains(&sides) && !has_door() {
                archways.push(sides);
            }
        }
        Self { doors, archways }
    }

    /// The middle of each door, and the direction through it.
    pub fn doorways(&self) -> impl Iterator<Item = (Vec2, Vec2)> + '_ {
        self.doors.iter().map(|door| (door.middle, door.through))
    }

    /// Returns how much of each room shows, from 0 to 1.
    pub fn show(&mut self, shot: &mut Shot, soundtrack: &Soundtrack) -> Result<Vec<f32>, GameError> {
        let eye = shot.lens.eye;
        let touring = shot.frame.viewpoint.is_some();
        for door in &mut self.doors {
            let offset = eye.xz() - door.middle;
            let opening = offset.norm() < if door.opening && !touring { SHUT_BEYOND } else { OPEN_WITHIN };
            if opening && door.swing == 0.0 {
                door.way = offset.dot(&door.through).signum();
            }
            let was_ajar = door.swing > 0.0;
            let change = if touring { 1.0 } else { shot.frame.dt / SWING_SECONDS };
            door.swing = (door.swing + if opening { change } else { -change }).clamp(0.0, 1.0);
            door.opening = opening;
            if was_ajar != (door.swing > 0.0) && !touring {
                soundtrack.cue(
                    if opening { Cue::DoorOpen } else { Cue::DoorClose },
                    Some(raised(door.middle, eye.y)),
                    shot,
                );
            }
            let angle = door.way * ease_out(door.swing) * SWING_DEGREES.to_radians();
            for (leaf, angle) in [(*door.script.left_leaf, angle), (*door.script.right_leaf, -angle)] {
                if let (true, Ok(leaf)) = (was_ajar || opening, shot.graph.try_get_mut(leaf)) {
                    leaf.set_rotation_y(angle);
                }
            }
        }

        let exposure =
            self.exposure(place_of(eye.xz(), &shot.mansion.level), shot.mansion.level.rooms.len() + 1);
        for door in &self.doors {
            super::scenery::set_shown(
                shot.graph.try_get_mut(door.node)?,
                door.sides.iter().any(|&side| exposure[side] > 0.0),
            );
        }
        Ok(exposure)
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
