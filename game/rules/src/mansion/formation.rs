//! Ghosts of one room that wake together, and keep their places around the player.

use super::{Ghost, Mansion};
use crate::{
    choice::choice,
    dice::Dice,
    ground::{forward, right, yaw_of, Vec2},
};
use fyrox_core::{reflect::prelude::*, uuid_provider};
use serde::{Deserialize, Serialize};
use std::f32::consts::TAU;

/// The angle between the two sides of a pincer as the player sees them, in radians.
const PINCER_ANGLE: f32 = 2.3;
/// Metres that an escort keeps in front of its leader, and from the next escort.
const ESCORT_GAP: f32 = 1.2;

choice! {
    FormationShape = "3b0f6c1e-8d47-4b52-a7c9-51e2f0d4a861" {
        /// The ghosts close in from both sides.
        Pincer,
        /// The other ghosts stay between the player and their leader.
        Escort,
        /// The ghosts surround the player.
        Ring,
    }
}

/// A group of ghosts. Waking one wakes the others.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Formation {
    /// The shape in which the members stand.
    pub figure: FormationShape,
    /// The number of ghosts in the group.
    #[reflect(min_value = 2.0, max_value = 6.0)]
    pub members: u32,
    /// The number of rooms that get this formation, among those with enough ghosts.
    #[reflect(min_value = 1.0, max_value = 50.0)]
    pub rooms: u32,
    /// The distance that the members keep from the player, in metres.
    #[reflect(min_value = 2.0, max_value = 8.0)]
    pub distance: f32,
}

uuid_provider!(Formation = "9c5e2a74-1f3d-4e88-b06a-7d94c3e1f205");

impl Default for Formation {
    fn default() -> Self {
        Self { figure: FormationShape::Pincer, members: 2, rooms: 1, distance: 3.0 }
    }
}

/// A ghost's place in its room's formation.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Post {
    pub figure: FormationShape,
    distance: f32,
}

/// Assigns ghosts to formations, with at most one formation per room.
pub(super) fn enlist(ghosts: &mut [Ghost], formations: &[Formation], dice: &mut Dice) {
    let mut free = Vec::from_iter(ghosts.iter().map(|ghost| ghost.room));
    free.sort_unstable();
    free.dedup();
    for formation in formations {
        let (members, post) =
            (formation.members as usize, Post { figure: formation.figure, distance: formation.distance });
        let mut fitting = free.clone();
        fitting.retain(|&room| ghosts.iter().filter(|ghost| ghost.room == room).count() >= members);
        for room in (0..formation.rooms).map_while(|_| dice.draw(&mut fitting)) {
            free.retain(|&other| other != room);
            ghosts
                .iter_mut()
                .filter(|ghost| ghost.room == room)
                .take(members)
                .for_each(|ghost| ghost.post = Some(post));
        }
    }
}

impl Mansion {
    /// Returns the members of a ghost's formation, including itself. It is empty for a lone ghost.
    pub(super) fn formation_of(&self, ghost: usize) -> impl Iterator<Item = usize> + Clone + '_ {
        let own = &self.ghosts[ghost];
        (0..self.ghosts.len()).filter(move |&other| {
            own.post.and(self.ghosts[other].post).is_some() && self.ghosts[other].room == own.room
        })
    }

    /// Returns a ghost's spot relative to its leader, the first active member. The leader moves freely.
    pub(super) fn station(&self, ghost: usize) -> Option<Vec2> {
        let Post { figure, distance } = self.ghosts[ghost].post?;
        let standing =
            self.formation_of(ghost).filter(|&other| self.ghosts[other].phase != super::Phase::Banished);
        let leader = standing
            .clone()
            .find(|&other| self.ghosts[other].phase.is_active())
            .filter(|&leader| leader != ghost)?;
        let mut followers = standing.filter(|&other| other != leader);
        let (count, rank) =
            (followers.clone().count() as f32, followers.position(|other| other == ghost)? as f32);

        let (player, lead) = (self.player.spot(), self.ghosts[leader].destination());
        let bearing = yaw_of(lead - player);
        Some(match figure {
            FormationShape::Pincer => {
                player
                    + forward(bearing + PINCER_ANGLE * if rank % 2.0 == 0.0 { 1.0 } else { -1.0 }) * distance
            }
            FormationShape::Ring => player + forward(bearing + TAU * (rank + 1.0) / (count + 1.0)) * distance,
            FormationShape::Escort => {
                let ahead = ((lead - player).norm() - ESCORT_GAP).max(distance);
                player + forward(bearing) * ahead + right(bearing) * (rank - (count - 1.0) / 2.0) * ESCORT_GAP
            }
        })
    }
}
