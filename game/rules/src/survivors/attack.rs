//! What the hero's weapon, ability and spells work on in one step, and the hits that they share.

use super::{foe::Hit, Event, Foe, Hero, Ledger, Source, SurvivorsTuning};
use crate::{
    dice::Dice,
    ground::{unit, Vec2},
    horde::{Enemy, Frame, Horde, Pool},
};

/// The radius of an enemy that takes the whole of a knockback.
const LIGHT_RADIUS: f32 = 0.35;

pub(super) struct Attack<'a> {
    pub hero: &'a mut Hero,
    pub frame: &'a Frame,
    pub tuning: &'a SurvivorsTuning,
    pub horde: &'a mut Horde<Foe>,
    pub dice: &'a mut Dice,
    pub ledger: &'a mut Ledger,
    pub events: &'a mut Vec<Event>,
    /// Room for the enemies of one area.
    pub caught: &'a mut Pool<usize>,
}

/// The share of a knockback that moves it.
pub(super) fn lightness(enemy: &Enemy<Foe>) -> f32 {
    (LIGHT_RADIUS / enemy.radius).min(1.0)
}

impl Attack<'_> {
    /// Returns the enemy, if it can be thrown.
    pub fn hit(&mut self, index: usize, hit: Hit, source: Source) -> Option<&mut Enemy<Foe>> {
        let enemy = &mut self.horde.enemies[index];
        let figures = &self.tuning.enemies[enemy.state.kind];
        self.ledger.credit(source, enemy.take(hit, figures, &self.tuning.combat, self.events));
        (!figures.is_boss).then_some(enemy)
    }

    /// Hits the living in a circle who also pass `counts`, and throws each by what `throw` gives.
    pub fn hit_some(
        &mut self,
        (centre, radius): (Vec2, f32),
        (hit, source): (Hit, Source),
        counts: impl Fn(&Enemy<Foe>) -> bool,
        throw: impl Fn(&Enemy<Foe>) -> Vec2,
    ) -> u32 {
        let (caught, mut count) = (&mut *self.caught, 0);
        self.horde.within(centre, radius, |index| _ = caught.add(index));
        while let Some(index) = self.caught.pop() {
            let enemy = &self.horde.enemies[index];
            if enemy.state.health > 0.0 && counts(enemy) {
                count += 1;
                self.hit(index, hit, source).into_iter().for_each(|enemy| enemy.shove(throw(enemy)));
            }
        }
        count
    }

    /// Hits all in a circle, and throws a goblin outward by `knockback`. A pull never passes the centre.
    pub fn hit_all(&mut self, (centre, radius): (Vec2, f32), blow: (Hit, Source), knockback: f32) -> u32 {
        self.hit_some(
            (centre, radius),
            blow,
            |_| true,
            |enemy| {
                let away = enemy.position - centre;
                unit(away) * (knockback * lightness(enemy)).max(-away.norm())
            },
        )
    }

    /// The living enemy nearest to a spot, within `reach` of it, of those that `counts`.
    pub fn nearest(&self, spot: Vec2, reach: f32, counts: impl Fn(&Enemy<Foe>) -> bool) -> Option<usize> {
        // In a crowd one is at hand, and the wide search would look at hundreds.
        [reach.min(1.5), reach].into_iter().find_map(|reach| {
            let mut nearest = (f32::MAX, None);
            self.horde.within(spot, reach, |index| {
                let enemy = &self.horde.enemies[index];
                let distance = (enemy.position - spot).norm_squared();
                if distance < nearest.0 && enemy.state.health > 0.0 && counts(enemy) {
                    nearest = (distance, Some(index));
                }
            });
            nearest.1
        })
    }

    /// The same, as the way to it.
    pub fn way_to_nearest(
        &self,
        spot: Vec2,
        reach: f32,
        counts: impl Fn(&Enemy<Foe>) -> bool,
    ) -> Option<Vec2> {
        (self.horde.enemies[self.nearest(spot, reach, counts)?].position - spot).try_normalize(1e-4)
    }

    pub fn towards_nearest_in_view(&self) -> Option<Vec2> {
        let mut nearest = (f32::MAX, None);
        for enemy in self.horde.enemies.iter() {
            let spot = enemy.position - self.hero.position;
            let distance = spot.x * spot.x + spot.y * spot.y;
            if distance < nearest.0 && self.frame.beyond(spot) < 0.0 {
                nearest = (distance, spot.try_normalize(1e-4));
            }
        }
        nearest.1
    }

    /// A hit of the hero's weapon, at so many times its damage.
    pub fn weapon_hit(&self, factor: f32, is_critical: bool) -> Hit {
        let stats = &self.hero.stats;
        let [physical, fire, frost, armour] =
            [stats.damage, stats.fire, stats.frost, stats.armour_damage].map(|part| part * factor);
        Hit { physical, fire, frost, armour, is_critical, ..Hit::default() }
    }
}
