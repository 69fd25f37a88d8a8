//! What the games share when several people play: staying in one view, falling, and raising each other.

use crate::{
    ground::{forward, Vec2},
    STEP,
};
use fyrox_core::reflect::prelude::*;
use serde::{Deserialize, Serialize};
use std::f32::consts::TAU;

pub const MOST_PLAYERS: usize = 4;
/// Metres from the level's start at which several players begin.
const START_RING: f32 = 1.6;

/// What changes when several people play. A friend is each player after the first.
#[derive(Clone, Copy, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct TogetherTuning {
    /// The share that each friend adds to the number of enemies. Levels come no sooner for it.
    #[reflect(min_value = 0.0, max_value = 3.0)]
    pub numbers: f32,
    /// The share that each friend adds to the enemies' health. In Shell Shot only a boss's grows.
    #[reflect(min_value = 0.0, max_value = 3.0)]
    pub toughness: f32,
    /// Metres within which a player raises a fallen friend.
    #[reflect(min_value = 1.0, max_value = 20.0)]
    pub raise_reach: f32,
    /// Seconds that raising takes after a player's first fall.
    #[reflect(min_value = 0.1, max_value = 60.0)]
    pub raise_time: f32,
    /// Seconds that each further fall adds to that.
    #[reflect(min_value = 0.0, max_value = 60.0)]
    pub added_raise_time: f32,
    /// The share of their speed at which a fallen player crawls.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    pub crawl: f32,
}

impl Default for TogetherTuning {
    fn default() -> Self {
        Self {
            numbers: 0.4,
            toughness: 0.3,
            raise_reach: 2.8,
            raise_time: 2.5,
            added_raise_time: 1.0,
            crawl: 0.35,
        }
    }
}

impl TogetherTuning {
    /// What the number of enemies, and their health, are multiplied by for this many players.
    pub fn factors(&self, players: usize) -> [f32; 2] {
        [self.numbers, self.toughness].map(|share| 1.0 + share * (players - 1) as f32)
    }
}

/// What every game keeps about each player.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Teammate {
    /// While the player is down, how far they have been raised, from 0 to 1.
    pub raising: Option<f32>,
    pub falls: u32,
    /// The friends that they have raised.
    pub raises: u32,
    pub hits_taken: u32,
    /// Their own part of the run's score.
    pub score: u32,
}

impl Teammate {
    pub fn is_down(&self) -> bool {
        self.raising.is_some()
    }

    pub(crate) fn fall(&mut self) {
        (self.raising, self.falls) = (Some(0.0), self.falls + 1);
    }

    /// The share of their speed at which they can move.
    pub fn pace(&self, figures: &TogetherTuning) -> f32 {
        if self.is_down() {
            figures.crawl
        } else {
            1.0
        }
    }
}

/// The figure that a player steers: a hero, a mage or an oyster.
pub trait Avatar {
    fn position(&self) -> Vec2;
    fn teammate(&self) -> &Teammate;
    fn teammate_mut(&mut self) -> &mut Teammate;
}

/// Implements [`Avatar`] for a struct with the fields `position` and `teammate`.
macro_rules! avatar {
    ($name:ty) => {
        impl $crate::together::Avatar for $name {
            fn position(&self) -> $crate::ground::Vec2 {
                self.position
            }

            fn teammate(&self) -> &$crate::together::Teammate {
                &self.teammate
            }

            fn teammate_mut(&mut self) -> &mut $crate::together::Teammate {
                &mut self.teammate
            }
        }
    };
}

pub(crate) use avatar;

pub(crate) fn start_spot(start: Vec2, player: usize, players: usize) -> Vec2 {
    match players {
        1 => start,
        _ => start + forward(TAU * (player as f32 / players as f32 - 0.25)) * START_RING,
    }
}

fn corners(spots: impl Iterator<Item = Vec2>) -> Option<(Vec2, Vec2)> {
    spots.map(|spot| (spot, spot)).reduce(|(min, max), (spot, _)| (min.inf(&spot), max.sup(&spot)))
}

/// Where one camera looks to hold all these spots.
pub fn middle(spots: impl Iterator<Item = Vec2>) -> Vec2 {
    corners(spots).map_or(Vec2::zeros(), |(min, max)| (min + max) / 2.0)
}

/// Each player's own part of a run's score. All of it is a lone player's.
pub fn shares(players: &[impl Avatar], score: u32) -> [u32; MOST_PLAYERS] {
    std::array::from_fn(|player| {
        players.get(player).map_or(0, |own| if players.len() == 1 { score } else { own.teammate().score })
    })
}

/// The players who are not down, each with their number from 0.
pub fn standing<T: Avatar>(players: &[T]) -> impl Iterator<Item = (usize, &T)> + Clone {
    players.iter().enumerate().filter(|(_, own)| !own.teammate().is_down())
}

/// The player that an enemy at this spot goes for.
#[inline]
pub fn nearest_standing(players: &[impl Avatar], spot: Vec2) -> usize {
    if players.len() == 1 {
        return 0;
    }
    let gaps = standing(players).map(|(index, own)| (index, (own.position() - spot).norm_squared()));
    gaps.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |nearest| nearest.0)
}

/// Where a player should go to raise a fallen friend, or to be raised.
pub(crate) fn meeting_spot(players: &[impl Avatar], player: usize) -> Option<Vec2> {
    let own = &players[player];
    let others = players.iter().filter(|other| other.teammate().is_down() != own.teammate().is_down());
    let gap = |spot: &Vec2| (spot - own.position()).norm_squared();
    others.map(Avatar::position).min_by(|a, b| gap(a).total_cmp(&gap(b)))
}

/// Keeps a player who wants to be at `spot` within `span` of the others. The fallen hold nobody back, and are pulled along.
pub(crate) fn kept_in_view(players: &[impl Avatar], player: usize, spot: Vec2, span: Vec2) -> Vec2 {
    let near = |spot: Vec2, counts_fallen: bool| {
        let others = players
            .iter()
            .enumerate()
            .filter(|&(index, other)| index != player && (counts_fallen || !other.teammate().is_down()));
        corners(others.map(|(_, other)| other.position()))
            .map_or(spot, |(min, max)| spot.sup(&(max - span)).inf(&(min + span)))
    };
    near(near(spot, players[player].teammate().is_down()), false)
}

/// Raises the fallen by one step where a friend stands near. Returns a player who is up again.
pub(crate) fn raise_fallen(players: &mut [impl Avatar], figures: &TogetherTuning) -> Option<usize> {
    for player in 0..players.len() {
        let (spot, Teammate { raising, falls, .. }) =
            (players[player].position(), *players[player].teammate());
        let Some(share) = raising else { continue };
        let helper = standing(players)
            .find(|(_, other)| (other.position() - spot).norm() < figures.raise_reach)
            .map(|helper| helper.0);
        let seconds = figures.raise_time + figures.added_raise_time * (falls - 1) as f32;
        // It sinks back slowly, so that a friend can step aside for a blow.
        let share = (share + STEP / seconds * if helper.is_some() { 1.0 } else { -0.25 }).max(0.0);
        players[player].teammate_mut().raising = Some(share).filter(|&share| share < 1.0);
        if let Some(helper) = helper.filter(|_| share >= 1.0) {
            players[helper].teammate_mut().raises += 1;
            return Some(player);
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{dice::Dice, ticks_in};

    #[derive(Clone, Default)]
    struct Pawn {
        position: Vec2,
        teammate: Teammate,
    }

    avatar!(Pawn);

    #[test]
    fn however_they_run_and_fall_the_players_stay_within_one_view() {
        let span = Vec2::new(20.0, 12.0);
        for seed in 0..40 {
            let (mut dice, mut players) = (Dice::new(seed), vec![Pawn::default(); 2 + seed as usize % 3]);
            for _ in 0..12 {
                let ways = [(); MOST_PLAYERS].map(|()| forward(dice.between(0.0, TAU)) * 0.2);
                players
                    .iter_mut()
                    .skip(1)
                    .for_each(|own| own.teammate.raising = dice.percent(40).then_some(0.0));
                for player in (0..200).flat_map(|_| 0..2 + seed as usize % 3) {
                    players[player].position =
                        kept_in_view(&players, player, players[player].position + ways[player], span);
                }
                let (min, max) = corners(players.iter().map(Pawn::position)).unwrap();
                assert!((max - min - span).max() < 0.5, "seed {seed}: {}", max - min);
            }
        }
    }

    #[test]
    fn a_friend_raises_the_fallen_by_standing_near_and_each_fall_takes_longer() {
        let (figures, mut players) = (TogetherTuning::default(), vec![Pawn::default(); 2]);
        let steps_to_raise =
            |players: &mut [Pawn]| (1..2000i32).find(|_| raise_fallen(players, &figures) == Some(1));
        players[1].teammate.fall();
        players[0].position.x = figures.raise_reach + 0.1;
        assert_eq!(steps_to_raise(&mut players), None);
        players[0].position.x = 1.0;
        assert!(steps_to_raise(&mut players).unwrap().abs_diff(ticks_in(figures.raise_time) as i32) <= 1);
        players[1].teammate.fall();
        assert!(steps_to_raise(&mut players).unwrap() > ticks_in(figures.raise_time + 0.9) as i32);
        assert_eq!((players[0].teammate.raises, players[1].teammate.is_down()), (2, false));
    }
}
