//! The oysters: swimming, gathering shells, being pinched, and getting up again.

use super::{body::Contact, Arena, Bubble, Event, Gait, Habit, Power, ShellShot};
use crate::{
    ground::{forward, turn_between, unit, yaw_of, Vec2},
    ticks_in,
    together::{avatar, nearest_standing, raise_fallen, standing, start_spot, Teammate},
    Actions, Button, Outcome, MOST_PLAYERS, STEP,
};
use serde::{Deserialize, Serialize};

/// Metres a second that a step must lose to count as a bump.
const LEAST_BUMP: f32 = 1.5;
/// Metres a second that each metre of overlap gives two oysters in a step.
const SPRINGINESS: f32 = 3.0;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Oyster {
    pub position: Vec2,
    pub velocity: Vec2,
    pub yaw: f32,
    /// The share of its thrust that it used in the last step.
    pub effort: f32,
    pub shells: u32,
    /// Steps of invulnerability left.
    pub grace: u32,
    /// Steps until the next pearl is ready, and the full length of that cooldown.
    pub reload: (u32, u32),
    /// Steps for which a ready pearl has been held, and steps until the moons are back.
    pub held: u32,
    pub moon_rest: u32,
    pub teammate: Teammate,
    /// Whether Fire was held in the step before, and in this one.
    trigger: [bool; 2],
    contacts: Vec<Contact>,
}

avatar!(Oyster);

impl Oyster {
    pub(super) fn new(arena: &Arena, shells: u32) -> Self {
        Self { position: arena.start, yaw: arena.start_yaw, shells, ..Self::default() }
    }

    /// How full the pearl's gauge is, from 0 to 1.
    pub fn gauge(&self) -> f32 {
        1.0 - self.reload.0 as f32 / self.reload.1.max(1) as f32
    }

    pub(super) fn note_trigger(&mut self, actions: Actions) {
        self.trigger = [self.trigger[1], actions.holds(Button::Fire)];
    }

    pub(super) fn turn(&mut self, actions: Actions, degrees_a_second: f32) {
        let turn = actions.look().x.clamp(-1.0, 1.0) * degrees_a_second.to_radians() * STEP;
        self.yaw = turn_between(0.0, self.yaw - turn);
    }

    pub(super) fn fires(&self) -> bool {
        self.trigger == [false, true] && !self.teammate.is_down()
    }
}

impl ShellShot {
    /// Puts the oysters at the arena's start. Several face away from each other.
    pub(super) fn line_up(&mut self) {
        let count = self.oysters.len();
        for (player, oyster) in self.oysters.iter_mut().enumerate() {
            (oyster.position, oyster.velocity) = (start_spot(self.arena.start, player, count), Vec2::zeros());
            if count > 1 {
                oyster.yaw = yaw_of(oyster.position - self.arena.start);
                oyster.position = self.arena.pushed_clear(oyster.position, self.tuning.oyster.radius);
            }
        }
    }

    pub(super) fn mend_all(&mut self, shells: u32) {
        let most = self.most_shells();
        let unfallen = self.oysters.iter_mut().filter(|oyster| !oyster.teammate.is_down());
        unfallen.for_each(|oyster| oyster.shells = most.min(oyster.shells + shells));
    }

    pub(super) fn swim(&mut self, player: usize, actions: Actions, events: &mut Vec<Event>) {
        let (oyster, figures, damping) =
            (&mut self.oysters[player], &self.tuning.oyster, self.growth.damping);
        oyster.turn(actions, figures.turn_rate);
        oyster.effort = actions.movement().y.max(figures.creep) * oyster.teammate.pace(&self.tuning.together);
        let thrust = self.growth.thrust.min(figures.top_speed * damping) * oyster.effort;
        // Damping pulls towards rest, and this turns that into a pull towards the water's own velocity.
        let force = forward(oyster.yaw) * thrust + self.arena.flow_at(oyster.position) * damping;
        let unhindered = (oyster.velocity + force * STEP) / (1.0 + damping * STEP);
        let [position, velocity] = self.bodies[player].step(
            [oyster.position, oyster.velocity],
            force,
            damping,
            &mut oyster.contacts,
        );
        oyster.position = self.arena.confined(position, figures.radius * 0.9);
        oyster.velocity = velocity.cap_magnitude(figures.top_speed);
        let force = (velocity - unhindered).norm();
        events.extend((force > LEAST_BUMP).then_some(Event::Bumped { oyster: player, force }));
    }

    /// Oysters that touch spring apart.
    pub(super) fn part_oysters(&mut self) {
        let (mut rest, reach) = (&mut self.oysters[..], 2.0 * self.tuning.oyster.radius);
        while let Some((oyster, others)) = rest.split_first_mut() {
            for other in others.iter_mut() {
                let apart = other.position - oyster.position;
                let push = unit(apart) * (reach - apart.norm()).max(0.0) * SPRINGINESS;
                (oyster.velocity, other.velocity) = (oyster.velocity - push, other.velocity + push);
            }
            rest = others;
        }
    }

    pub(super) fn gather_shells(&mut self, events: &mut Vec<Event>) {
        let (most, figures) = (self.most_shells(), &self.tuning.drops);
        self.drops.retain_mut(|shell| {
            shell.age += 1;
            let nearest = nearest_standing(&self.oysters, shell.position);
            let oyster = &mut self.oysters[nearest];
            let is_reached = !oyster.teammate.is_down()
                && (shell.position - oyster.position).norm() < figures.reach + self.tuning.oyster.radius;
            if is_reached {
                let mended = oyster.shells < most;
                oyster.shells += u32::from(mended);
                oyster.teammate.score = oyster.teammate.score.saturating_add(figures.points);
                self.score = self.score.saturating_add(figures.points);
                self.tally.shells_collected += 1;
                events.push(Event::Collected { at: shell.position, points: figures.points, mended });
            }
            !is_reached && shell.age < ticks_in(figures.stay_time + figures.blink_time)
        });
    }

    pub(super) fn suffer_pinches(&mut self, events: &mut Vec<Event>) {
        self.oysters.iter_mut().for_each(|oyster| oyster.grace = oyster.grace.saturating_sub(1));
        let (radius, mut firsts) = (self.tuning.oyster.radius, [None; MOST_PLAYERS]);
        let touched = |spot: Vec2, reach: f32| {
            standing(&self.oysters)
                .find(|(_, oyster)| (oyster.position - spot).norm() < reach)
                .map(|found| found.0)
        };
        for crab in &mut self.crabs {
            let kind = &self.tuning.crabs[crab.kind];
            if let Some(player) =
                touched(crab.position, radius + kind.radius).filter(|_| crab.can_pinch(kind))
            {
                if kind.habit != Habit::Boss {
                    crab.begin(Gait::Stopped, self.tuning.spawning.stop_time);
                }
                firsts[player].get_or_insert(crab.position);
            }
        }
        self.bubbles.retain_mut(|bubble| {
            bubble.position += bubble.velocity * STEP;
            let struck = touched(bubble.position, radius * 0.7 + Bubble::RADIUS);
            struck.into_iter().for_each(|player| _ = firsts[player].get_or_insert(bubble.position));
            struck.is_none() && self.arena.clearance(bubble.position) > 0.0
        });
        for (player, first) in firsts.into_iter().enumerate() {
            first.into_iter().for_each(|from| _ = self.suffer(player, from, events));
        }
    }

    /// Hits each oyster whose position `is_struck`.
    pub(super) fn suffer_where(
        &mut self,
        from: Vec2,
        is_struck: impl Fn(Vec2) -> bool,
        events: &mut Vec<Event>,
    ) {
        for player in 0..self.oysters.len() {
            if is_struck(self.oysters[player].position) {
                self.suffer(player, from, events);
            }
        }
    }

    /// Costs an oyster a shell, unless it is still safe from the last hit. Returns whether it was hit.
    pub(super) fn suffer(&mut self, player: usize, from: Vec2, events: &mut Vec<Event>) -> bool {
        let (has_friends, is_versus) = (self.oysters.len() > 1, self.is_versus());
        let (oyster, figures) = (&mut self.oysters[player], &self.tuning.oyster);
        if oyster.grace > 0 || oyster.teammate.is_down() || self.versus.pause.is_some() {
            return false;
        }
        self.tally.hits_taken += 1;
        oyster.teammate.hits_taken += 1;
        self.voyage.was_hit = true;
        oyster.grace = ticks_in(figures.grace_time);
        oyster.velocity = (oyster.velocity + unit(oyster.position - from) * figures.knockback)
            .cap_magnitude(figures.top_speed);
        events.push(Event::Hit { oyster: player, from });
        if oyster.shells > 0 {
            oyster.shells -= 1;
        } else {
            oyster.teammate.fall();
            events.extend(has_friends.then_some(Event::Downed { oyster: player }));
            if !is_versus && standing(&self.oysters).next().is_none() {
                self.outcome = Outcome::Lost;
                events.push(Event::Lost);
            }
        }
        if self.charms.count(Power::Carapace) > 0 {
            let yaws = (0..10).map(|shard| shard as f32 * std::f32::consts::TAU / 10.0);
            self.scatter_shards(player, self.oysters[player].position, yaws, 2);
        }
        true
    }

    pub(super) fn raise_friends(&mut self, events: &mut Vec<Event>) {
        raise_fallen(&mut self.oysters, &self.tuning.together)
            .into_iter()
            .for_each(|oyster| self.get_up(oyster, events));
    }

    pub(super) fn get_up(&mut self, player: usize, events: &mut Vec<Event>) {
        let (most, oyster) = (self.most_shells(), &mut self.oysters[player]);
        (oyster.teammate.raising, oyster.shells, oyster.grace) =
            (None, most.min(1), ticks_in(self.tuning.oyster.grace_time));
        events.push(Event::Raised { oyster: player });
    }
}
