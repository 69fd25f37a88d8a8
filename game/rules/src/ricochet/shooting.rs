//! Each mage fires the belt, and the bolts fly.

use super::{projectile::Flight, Bumper, Event, Projectile, Ricochet, Stat};
use crate::{
    ground::{forward, yaw_of, Vec2},
    ticks_in,
    together::standing,
    MOST_PLAYERS,
};
use std::f32::consts::TAU;

impl Ricochet {
    /// The pillar or mirror that a mage's bolts are fired at.
    pub fn target(&self, mage: usize) -> Option<&Bumper> {
        let (reach, spot) = (self.tuning.trials.as_ref()?.aim_reach, self.mages.get(mage)?.position);
        let gap = |own: &Bumper| own.gap_to(spot);
        self.bumpers
            .iter()
            .filter(|own| own.bounces > 0 && gap(own) < reach)
            .min_by(|a, b| gap(a).total_cmp(&gap(b)))
    }

    pub(super) fn shoot(&mut self, events: &mut Vec<Event>) {
        let [haste, speed, lifetime, damage] =
            [Stat::AttackSpeed, Stat::ProjectileSpeed, Stat::Lifetime, Stat::Damage]
                .map(|stat| 1.0 + self.gain(stat));
        let (attack_speed, assist) =
            (self.player().attack_speed * haste, self.player().assist + self.gain(Stat::Assist));
        let extra_shots = (self.gain(Stat::BurstCount) as u32).min(100);
        let (trials, pierce) = (self.tuning.trials.as_ref(), self.gain(Stat::Pierce) as u32);
        let growth =
            trials.map(|trials| (trials.bounce_gain + self.gain(Stat::BounceGain), trials.most_bounces));
        let yaws: [_; MOST_PLAYERS] = std::array::from_fn(|mage| {
            self.target(mage).map_or([0.0, TAU], |bumper| {
                let way = -bumper.offset(self.mages[mage].position);
                let (yaw, spread) = (yaw_of(way), 0.8 * bumper.radius / way.norm().max(bumper.radius));
                [yaw - spread, yaw + spread]
            })
        });
        self.belt.step(&self.tuning.weapons, attack_speed, extra_shots, |weapon, tier| {
            let merged = trials.map_or(1.0, |trials| (0..tier).map(|_| trials.merge_power).product());
            let kind = self.links.projectiles[weapon];
            let figures = &self.tuning.projectiles[kind];
            for (caster, mage) in standing(&self.mages) {
                let bolt = Projectile {
                    kind,
                    caster,
                    position: mage.position,
                    heading: forward(self.dice.between(yaws[caster][0], yaws[caster][1])),
                    leg: 0.0,
                    speed: figures.speed * speed,
                    radius: figures.radius,
                    damage: figures.damage * damage * merged,
                    pierce: figures.pierce + pierce + tier,
                    steps_left: ticks_in(figures.lifetime * lifetime),
                    bounces: 0,
                    struck: Default::default(),
                };
                events.extend(self.projectiles.add(bolt).then_some(Event::Cast { kind }));
            }
        });
        let (middle, velocity) = (
            self.middle(),
            self.mages.iter().map(|mage| mage.velocity).sum::<Vec2>() / self.mages.len() as f32,
        );
        let (first_new, (twins, caught)) = (events.len(), &mut self.scratch);
        let (frame, reports_candidates) = (&self.field.frame, self.tuning.debug_lines);
        let mut flight = Flight {
            frame,
            middle,
            velocity,
            kills: Default::default(),
            growth,
            bumpers: &self.bumpers,
            enemies: &self.tuning.enemies,
            assist,
            reports_candidates,
            horde: &mut self.horde,
            twins,
            caught,
            events,
        };
        self.projectiles.retain(|bolt| flight.fly(bolt, &self.tuning.projectiles[bolt.kind]));
        self.mages.iter_mut().zip(flight.kills).for_each(|(mage, kills)| mage.teammate.score += kills);
        while let Some(twin) = twins.pop() {
            self.projectiles.add(twin);
        }
        for event in &events[first_new..] {
            if let Event::Bounced { count, .. } = *event {
                (self.tally.bounces, self.tally.best_bounces) =
                    (self.tally.bounces + 1, self.tally.best_bounces.max(count));
            }
        }
    }
}
