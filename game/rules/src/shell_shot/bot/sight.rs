//! What a player can see: everything on screen, but not the random generator or the spawners' timers.

use crate::{
    boss::Telegraph,
    ground::{forward, Vec2},
    seconds_in,
    shell_shot::{
        Arena, Bubble, Gait, Growth, Habit, Oyster, ShellShot, ShellShotTuning, Upgrade, PUFFER_BLAST,
    },
    together::{meeting_spot, standing},
};

pub struct Sight<'a> {
    pub(super) arena: &'a Arena,
    /// The tuning values, which a player learns by playing.
    pub(super) tuning: &'a ShellShotTuning,
    pub(super) oyster: &'a Oyster,
    pub(super) growth: &'a Growth,
    pub(super) has_pearl: bool,
    pub(super) offer: Option<[Upgrade; 3]>,
    pub(super) crabs: Vec<SeenCrab>,
    pub(super) shells: Vec<Vec2>,
    /// A fallen friend to raise, or one to be raised by.
    pub(super) friend: Option<Vec2>,
    pub(super) has_turn: bool,
    /// Whether it has to go after its prey, which will not all come to it.
    pub(super) is_hunting: bool,
    pub(super) bubbles: Vec<Bubble>,
    pub(super) telegraphs: Vec<Telegraph>,
}

#[derive(Clone, Copy)]
pub(super) struct SeenCrab {
    pub position: Vec2,
    pub velocity: Vec2,
    pub radius: f32,
    /// Seconds until it moves again.
    pub still_for: f32,
    /// The velocity of a dash that it is making or has warned of.
    pub dash: Option<Vec2>,
    pub is_prey: bool,
    /// Whether one pearl will break it.
    pub is_frail: bool,
    /// The way that its shield faces.
    pub shield: Option<Vec2>,
}

impl<'a> Sight<'a> {
    pub fn of(game: &'a ShellShot) -> Self {
        Self::of_player(game, 0)
    }

    pub fn of_player(game: &'a ShellShot, player: usize) -> Self {
        let is_rival = |other: usize| game.is_versus() && other != player;
        let rivals =
            standing(&game.oysters).filter(|&(other, _)| is_rival(other)).map(|(_, rival)| SeenCrab {
                position: rival.position,
                velocity: rival.velocity,
                radius: game.tuning.oyster.radius,
                still_for: 0.0,
                dash: Some(rival.velocity),
                is_prey: rival.grace == 0,
                is_frail: false,
                shield: None,
            });
        let shots = game
            .pearls
            .iter()
            .filter(|pearl| is_rival(pearl.owner))
            .map(|pearl| Bubble { position: pearl.position, velocity: pearl.heading * pearl.speed });
        let crabs = game.crabs.iter().map(|crab| {
            let kind = &game.tuning.crabs[crab.kind];
            SeenCrab {
                position: crab.position,
                velocity: crab.velocity,
                radius: if kind.habit == Habit::Explodes && crab.gait == Gait::WindingUp {
                    PUFFER_BLAST
                } else {
                    kind.radius
                },
                is_prey: crab.is_prey(kind),
                is_frail: crab.is_prey(kind) && crab.toughness == 1,
                shield: crab.blocks(kind, -forward(crab.yaw)).then(|| forward(crab.yaw)),
                still_for: if matches!(crab.gait, Gait::Walking | Gait::Dashing) {
                    0.0
                } else {
                    seconds_in(crab.timer)
                },
                dash: (matches!(crab.gait, Gait::WindingUp | Gait::Dashing) && kind.habit != Habit::Explodes)
                    .then(|| forward(crab.yaw) * kind.dash_speed),
            }
        });
        Self {
            arena: &game.arena,
            tuning: &game.tuning,
            oyster: &game.oysters[player],
            growth: &game.growth,
            has_pearl: game.has_pearl(player),
            offer: game.offer(),
            crabs: crabs.chain(rivals).collect(),
            friend: meeting_spot(&game.oysters, player).filter(|_| !game.is_versus()),
            has_turn: game.chooser() == player,
            is_hunting: game.tuning.voyage.is_some() || game.is_versus(),
            bubbles: game.bubbles.iter().copied().chain(shots).collect(),
            telegraphs: game.telegraphs().filter(|mark| mark.brings.is_none()).collect(),
            shells: game.drops.iter().map(|shell| shell.position).collect(),
        }
    }
}
