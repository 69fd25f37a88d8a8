//! How the bot fights: keep a distance, wait for a good shot, and get out of the way.

use super::{
    sight::{Blip, Sight},
    with_lens, Bot,
};
use crate::{
    ground::{distance_to_segment, forward, seen_from, unit, yaw_of, Vec2},
    mansion::{GhostKind, Habit, House, Lens, Phase, Shape, Zone},
    Actions, Button, Skill, STEP,
};
use std::f32::consts::TAU;

const FIGHTING_DISTANCE: f32 = 3.6;
/// The bot judges each direction by the spot this many metres along it.
const FORESIGHT: f32 = 0.9;
/// The share of a plain shot's damage that the bot waits for, and how much less it settles for each second.
const STANDARD: (f32, f32) = (1.5, 0.22);

impl Bot {
    /// A bot that is after a particular picture says with `is_wanted` whether this is it, and takes no other.
    pub(super) fn fight(&mut self, sight: &Sight, house: &dyn House, is_wanted: Option<bool>) -> Actions {
        let player = sight.player;
        let urgency = |blip: &&Blip| {
            (blip.spot - player.spot()).norm()
                - 20.0 * f32::from(u8::from(blip.lit) + u8::from(blip.threatening))
        };
        let Some(target) = sight.blips.iter().min_by(|a, b| urgency(a).total_cmp(&urgency(b))) else {
            return Actions::default();
        };
        if target.habit == Habit::Bashful && is_wanted.is_none() {
            return self.evading(with_lens(self.trap(sight), Lens::Timer, sight), sight);
        }
        let distance = (target.spot - player.spot()).norm();
        if target.habit == Habit::Posing && is_wanted.is_none() && distance < sight.tuning.camera.range - 1.0
        {
            return self.evading(
                with_lens(self.snapping(target.target, target.is_off_guard, sight), Lens::Plain, sight),
                sight,
            );
        }
        let mut actions = self.facing(target.target, sight);

        let skilled = self.skill == Skill::Skilled;
        let out_of_shot = (distance > sight.tuning.camera.range - 1.5 && target.habit != Habit::Distant)
            || (target.lit && target.seen.is_none() && actions.look().x.abs() < 1.0);
        let way = if let Some(stand) = target.stand {
            match (stand - player.spot()).norm() {
                ..super::ON_THE_SPOT => Vec2::zeros(),
                _ if target.habit == Habit::Leaning => unit(stand - player.spot()),
                _ => self.way_to(stand, sight, || {
                    player.room.map_or(Vec::new(), |room| house.route_in(room, player.spot(), stand))
                }),
            }
        } else if out_of_shot && !target.threatening {
            self.way_to(target.spot, sight, || {
                player.room.map_or(Vec::new(), |room| house.route_in(room, player.spot(), target.spot))
            })
        } else if skilled && !matches!(target.habit, Habit::Twofold | Habit::Distant) {
            self.replan = 0.0;
            safest_way(target, &self.shot_from, sight)
        } else {
            Vec2::zeros()
        };
        // A mat cannot strafe, so the bot has to face the way that it walks.
        if self.skill == Skill::Mat && way != Vec2::zeros() {
            actions = self.looking_at(player.spot() + way, 0.0, sight);
        }
        actions = actions.moving(seen_from(player.yaw, way));

        let lens = Some(target.habit.lens()).filter(|&lens| lens != Lens::Timer);
        let actions = with_lens(actions, lens.unwrap_or_default(), sight);
        let best = sight.viewfinder.best();
        if self.skill == Skill::Masher {
            return self.tapping(actions, Button::Fire, best.is_some() && player.recharge == 0.0);
        }
        self.aiming = if sight.camera.is_full() { self.aiming + STEP } else { 0.0 };
        // A habit gives few chances, so any is taken.
        let standard = if self.skill == Skill::Novice
            || matches!(target.habit, Habit::Twofold | Habit::Bolting | Habit::Orbiting | Habit::Bygone)
        {
            0.0
        } else {
            STANDARD.0 - STANDARD.1 * self.aiming
        };
        let is_good = best.is_some_and(|subject| match sight.tuning.charge.time > 0.0 {
            true => {
                subject.damage > 0
                    && (subject.is_guarding || subject.damage as f32 >= standard * sight.tuning.camera.damage)
            }
            false => subject.stars > u8::from(skilled),
        });
        let is_good = is_wanted.unwrap_or(is_good);
        if is_good && sight.camera.is_full() {
            self.shot_from.push(player.spot());
            self.shot_from.drain(..self.shot_from.len().saturating_sub(3));
        }
        let actions = self.shooting(actions, best.is_some(), is_good, sight);
        self.evading(actions, sight)
    }

    /// Faces the camera into the room and turns away from it, so that one who keeps behind the player is in its frame.
    fn trap(&self, sight: &Sight) -> Actions {
        let here = sight.player.spot();
        if let Some((tripod, _)) = sight.camera.tripod {
            let behind =
                here - (tripod.eye.xz() + forward(tripod.yaw) * sight.tuning.habits.distance_behind - here);
            return self.looking_at(behind, 0.0, sight);
        }
        let Some(room) = sight.player.room.map(|room| &sight.level.rooms[room]) else {
            return Actions::default();
        };
        let inward = room.middle(sight.level) - here;
        if inward.norm() > sight.tuning.habits.distance_behind - 0.7 {
            return self
                .looking_at(here + inward, 0.0, sight)
                .moving(seen_from(sight.player.yaw, unit(inward)));
        }
        let facing =
            if inward.norm() > 1.0 { self.looking_at(here + inward, 0.0, sight) } else { Actions::default() };
        self.setting_down(facing, true, sight)
    }

    pub(super) fn evading(&self, actions: Actions, sight: &Sight) -> Actions {
        let lead = if self.skill == Skill::Mat { super::feet::DODGE_DELAY } else { 0.0 };
        let dodges = matches!(self.skill, Skill::Skilled | Skill::Mat);
        self.tapping(
            actions,
            Button::Dodge,
            dodges && sight.player.dodge_wait <= lead && is_about_to_be_hit(sight, lead),
        )
    }
}

fn safest_way(target: &Blip, shot_from: &[Vec2], sight: &Sight) -> Vec2 {
    let here = sight.player.spot();
    let Some(room) = sight.player.room.map(|room| &sight.level.rooms[room]) else { return Vec2::zeros() };
    let middle = room.middle(sight.level);
    let cost = |spot: Vec2| {
        danger(spot, sight) * 6.0
            + ((target.spot - spot).norm() - FIGHTING_DISTANCE).abs()
            + (middle - spot).norm() * 0.15
            + shot_from
                .iter()
                .map(|old| (sight.tuning.charge.same_place + 0.2 - (old - spot).norm()).max(0.0))
                .sum::<f32>()
    };
    let ways = (0..8).map(|eighth| forward(yaw_of(target.spot - here) + eighth as f32 * TAU / 8.0));
    let open = ways.filter(|way| room.area.contains(here + way * FORESIGHT));
    let best = open.map(|way| (way, cost(here + way * FORESIGHT))).min_by(|a, b| a.1.total_cmp(&b.1));
    // The bot moves only for a clear gain, or it would shuffle on the spot.
    best.filter(|(_, there)| *there < cost(here) - 0.3).map_or(Vec2::zeros(), |(way, _)| way)
}

/// How deep a spot lies inside the marks of the attacks on screen, in metres.
fn danger(spot: Vec2, sight: &Sight) -> f32 {
    const MARGIN: f32 = 0.5;
    let marked = sight.blips.iter().filter_map(|blip| {
        let seen = blip.seen.as_ref().filter(|seen| seen.phase.is_attacking())?;
        let depth = Zone::of(seen.kind, blip.spot, seen.aim, sight.tuning.ghost(seen.kind)).depth(spot);
        // A wave can be dodged through, so leaving its wide circle is less urgent.
        Some(if matches!(seen.kind, GhostKind::Shy | GhostKind::Slammer | GhostKind::Sweeper) {
            depth * 0.5
        } else {
            depth
        })
    });
    let flying = sight.hazards.iter().filter_map(|hazard| {
        let at = hazard.position().xz();
        match (hazard.shape, hazard.heading()) {
            (_, Some(heading)) => Some(hazard.radius - distance_to_segment(spot, at, at + heading * 6.0)),
            (shape, _) if shape.lands() => Some(hazard.radius - (spot - hazard.origin.xz()).norm()),
            _ => None,
        }
    });
    marked.chain(flying).map(|depth| (depth + MARGIN).max(0.0)).sum()
}

/// Returns whether it is time to dodge. `lead` is the seconds that a dodge takes to begin.
fn is_about_to_be_hit(sight: &Sight, lead: f32) -> bool {
    let here = sight.player.spot();
    let by_hazard = sight.hazards.iter().any(|hazard| {
        let offset = here - hazard.position().xz();
        let head_start = hazard.speed * lead;
        match hazard.shape {
            shape if shape.lands() => {
                hazard.threatens(here) && hazard.reach - hazard.travelled < 0.16 * hazard.speed + head_start
            }
            Shape::Beam { .. } => [0.06, 0.1].into_iter().any(|seconds| {
                distance_to_segment(here, hazard.origin.xz(), hazard.tip(seconds + lead)) < hazard.radius
            }),
            _ if hazard.is_in_the_gap(here) => false,
            Shape::Wave | Shape::Stave { .. } => {
                offset.norm() < hazard.reach + 0.3
                    && (0.0..0.65 + head_start).contains(&(offset.norm() - hazard.travelled))
            }
            _ => {
                offset.norm() < 0.75 + hazard.radius + head_start
                    && hazard.heading().is_some_and(|heading| unit(offset).dot(&heading) > 0.85)
            }
        }
    });
    let by_ghost = sight.blips.iter().any(|blip| {
        blip.seen.as_ref().is_some_and(|seen| {
            let attack = sight.tuning.ghost(seen.kind);
            let distance = (blip.spot - here).norm();
            let flight =
                if seen.kind == GhostKind::Blinker { 0.0 } else { (distance - 1.0) / attack.attack_speed };
            match seen.phase {
                Phase::Lunging => distance < 2.0 + attack.attack_speed * lead,
                Phase::WindingUp
                    if matches!(
                        seen.kind,
                        GhostKind::Sweeper
                            | GhostKind::Pelter
                            | GhostKind::Flinger
                            | GhostKind::Roller
                            | GhostKind::Stringer
                            | GhostKind::Orbiter
                            | GhostKind::Bolter
                            | GhostKind::Lobber
                            | GhostKind::Framer
                    ) =>
                {
                    false
                }
                Phase::WindingUp => (1.0 - seen.progress) * attack.wind_up + flight.max(0.0) < 0.14 + lead,
                _ => false,
            }
        })
    });
    by_hazard || (by_ghost && danger(here, sight) > 0.4)
}
