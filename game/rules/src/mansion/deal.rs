//! Decides how many ghosts a house holds, and hides them and the items in random furniture.

use super::{Emergence, Level, RewardTuning};
use crate::dice::Dice;
use serde::{Deserialize, Serialize};
use std::{iter::repeat_n, ops::RangeInclusive};

/// The designer's ghost counts, corrected to what the furniture can hold.
#[derive(Clone, Debug, PartialEq)]
pub struct Quota {
    pub rooms: Vec<RangeInclusive<u32>>,
    pub total: u32,
    /// One sentence for the designer per correction.
    pub corrections: Vec<String>,
}

impl Quota {
    pub fn of(level: &Level) -> Self {
        let mut corrections = Vec::new();
        let mut correct = |what: String, asked: u32, allowed: u32, why: &str| {
            if asked != allowed {
                corrections.push(format!("{what} is {allowed}, not {asked}: {why}."));
            }
            allowed
        };
        let mut rooms = Vec::new();
        for (index, room) in level.rooms.iter().enumerate() {
            let pieces = level.hauntable(index).count() as u32;
            let most = correct(
                format!("The maximum of {}", room.name),
                room.max_ghosts,
                room.max_ghosts.min(pieces),
                "no more of its furniture may be haunted",
            );
            let least = correct(
                format!("The minimum of {}", room.name),
                room.min_ghosts,
                room.min_ghosts.min(most),
                "it cannot exceed the maximum",
            );
            rooms.push(least..=most);
        }
        let least: u32 = rooms.iter().map(|limits| limits.start()).sum();
        let most: u32 = rooms.iter().map(|limits| limits.end()).sum();
        let total = correct(
            "The ghost count".into(),
            level.ghost_count,
            level.ghost_count.clamp(least, most),
            &format!("the rooms hold from {least} to {most}"),
        );
        Self { rooms, total, corrections }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Find {
    Battery,
    Coin,
    Page,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Haunt {
    pub piece: usize,
    pub emergence: Emergence,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Deal {
    pub haunts: Vec<Haunt>,
    /// The item hidden in each piece of furniture, if any.
    pub finds: Vec<Option<Find>>,
}

impl Deal {
    pub fn new(level: &Level, rewards: &RewardTuning, dice: &mut Dice) -> Self {
        let haunts = deal_ghosts(level, dice);
        let mut empty: Vec<usize> = (0..level.pieces.len())
            .filter(|&piece| haunts.iter().all(|haunt| haunt.piece != piece))
            .filter(|&piece| !level.rooms[level.pieces[piece].room].is_closed)
            .collect();
        let mut finds = vec![None; level.pieces.len()];
        let stock =
            [(Find::Battery, rewards.batteries), (Find::Page, rewards.pages), (Find::Coin, rewards.coins)];
        for find in stock.into_iter().flat_map(|(find, count)| repeat_n(find, count as usize)) {
            if let Some(piece) = dice.draw(&mut empty) {
                finds[piece] = Some(find);
            }
        }
        Self { haunts, finds }
    }
}

fn deal_ghosts(level: &Level, dice: &mut Dice) -> Vec<Haunt> {
    let quota = Quota::of(level);
    let mut rooms = Vec::new();
    let mut vacancies = Vec::new();
    for (room, limits) in quota.rooms.iter().enumerate() {
        rooms.extend(repeat_n(room, *limits.start() as usize));
        vacancies.extend(repeat_n(room, (limits.end() - limits.start()) as usize));
    }
    for _ in rooms.len()..quota.total as usize {
        rooms.extend(dice.draw(&mut vacancies));
    }

    let mut free: Vec<Vec<usize>> =
        (0..level.rooms.len()).map(|room| level.hauntable(room).collect()).collect();
    let mut haunts: Vec<Haunt> = Vec::new();
    // The pieces that events need are haunted first, even in a room that was dealt fewer ghosts than that.
    let needed = Vec::from_iter(
        free.iter_mut().flat_map(|pieces| pieces.extract_if(.., |piece| level.is_always_haunted(*piece))),
    );
    for &piece in &needed {
        rooms
            .iter()
            .position(|&room| room == level.pieces[piece].room)
            .into_iter()
            .for_each(|place| _ = rooms.remove(place));
    }
    let mut needed = needed.into_iter();
    let mut rooms = rooms.into_iter();
    while let Some(piece) = needed.next().or_else(|| rooms.find_map(|room| dice.draw(&mut free[room]))) {
        // Draw twice and keep the rarer type, since a run with five of one and none of another is dull.
        let draws = [(); 2].map(|()| dice.pick(&level.pieces[piece].emergences));
        let dealt =
            |choice: &&Emergence| haunts.iter().filter(|haunt| haunt.emergence.kind == choice.kind).count();
        if let Some(&emergence) = draws.into_iter().flatten().min_by_key(dealt) {
            haunts.push(Haunt { piece, emergence });
        }
    }
    haunts
}
