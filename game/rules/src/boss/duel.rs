//! Runs a boss's moves for a game that keeps the boss's body and health itself.

use super::{Boss, MoveKind, Telegraph, CHARGE_SPEED, MOST_TELEGRAPHS, ROAR};
use crate::{
    dice::Dice,
    ground::{forward, yaw_of, Vec2},
    horde::Pool,
    ticks_in,
};
use serde::{Deserialize, Serialize};

/// What a boss does in a step, for its game to carry out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Act {
    Roared,
    WoundUp,
    Landed(MoveKind),
    Struck(Telegraph),
    Shot { from: Vec2, velocity: Vec2 },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Stance {
    Walking,
    Roaring,
    WindingUp,
    Charging,
}

#[derive(Serialize, Deserialize)]
pub struct Duel {
    /// The id of the boss's body among its game's creatures.
    pub id: u32,
    pub phase: usize,
    pub stance: Stance,
    marks: Pool<Telegraph>,
    /// The lane of a charge that is being wound up.
    lane: Option<Telegraph>,
    /// The moves made in this phase.
    turn: usize,
    /// Steps left in this stance.
    timer: u32,
    /// The yaw from the boss to the player when the last move began.
    aim: f32,
}

impl Duel {
    pub(crate) fn new(id: u32) -> Self {
        let marks = Pool::new(MOST_TELEGRAPHS);
        Self {
            id,
            phase: 0,
            stance: Stance::Roaring,
            marks,
            lane: None,
            turn: 0,
            timer: ticks_in(ROAR),
            aim: 0.0,
        }
    }

    pub fn telegraphs(&self) -> impl Iterator<Item = Telegraph> + '_ {
        self.marks.iter().copied().chain(self.lane.map(|lane| Telegraph { steps_left: self.timer, ..lane }))
    }

    /// The boss's velocity, unless it is free to walk.
    pub fn velocity(&self) -> Option<Vec2> {
        let speed = if self.stance == Stance::Charging { CHARGE_SPEED } else { 0.0 };
        (self.stance != Stance::Walking).then(|| forward(self.aim) * speed)
    }

    pub(crate) fn shift(&mut self, by: Vec2) {
        self.marks
            .iter_mut()
            .chain(&mut self.lane)
            .for_each(|mark| (mark.from, mark.to) = (mark.from + by, mark.to + by));
    }

    /// `body` is the boss's position and radius, and `health` the share that it has left.
    pub(crate) fn step(
        &mut self,
        boss: &Boss,
        (body, health): ((Vec2, f32), f32),
        player: Vec2,
        kind_of: impl Fn(&str) -> Option<usize>,
        dice: &mut Dice,
        mut act: impl FnMut(Act),
    ) {
        self.marks.retain(|mark| {
            mark.steps_left -= 1;
            if mark.steps_left == 0 {
                act(Act::Struck(*mark));
            }
            mark.steps_left > 0
        });
        let due = (((1.0 - health) * boss.phases.len() as f32) as usize).min(boss.phases.len() - 1);
        if due > self.phase {
            *self = Self { phase: due, ..Self::new(self.id) };
            return act(Act::Roared);
        }
        self.timer = self.timer.saturating_sub(1);
        if self.timer > 0 {
            return;
        }
        let phase = &boss.phases[self.phase.min(boss.phases.len() - 1)];
        let next = &phase.moves[self.turn % phase.moves.len()];
        let (stance, seconds) = match self.stance {
            Stance::Walking => {
                self.aim = yaw_of(player - body.0);
                next.mark(body, player, kind_of(&next.enemy), dice, &mut self.marks);
                let (to, steps) = (body.0 + forward(self.aim) * next.size, ticks_in(next.wind_up));
                let lane =
                    Telegraph { from: body.0, to, radius: body.1, steps_left: steps, steps, brings: None };
                self.lane = (next.kind == MoveKind::Charge).then_some(lane);
                act(Act::WoundUp);
                (Stance::WindingUp, next.wind_up)
            }
            Stance::WindingUp => {
                self.turn += 1;
                act(Act::Landed(next.kind));
                next.shots(self.aim).for_each(|way| {
                    act(Act::Shot { from: body.0 + way * body.1, velocity: way * next.size })
                });
                self.lane
                    .take()
                    .map_or((Stance::Walking, phase.pause), |_| (Stance::Charging, next.size / CHARGE_SPEED))
            }
            Stance::Roaring | Stance::Charging => (Stance::Walking, phase.pause),
        };
        (self.stance, self.timer) = (stance, ticks_in(seconds));
    }
}
