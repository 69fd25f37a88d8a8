//! What the hero's weapon, ability and spells work on in one step, and the hits that they share.

use super::{enemy::Hit, EnemyState, Event, Hero, RunStats, Source, SurvivorsTuning};
use crate::{
    dice::Dice,
    ground::{unit, Vec2},
    horde::{Enemy, Horde, Pool, ViewBounds},
};

/// Enemies up to this radius take the full knockback, and larger ones take less.
const LIGHT_RADIUS: f32 = 0.35;

pub(super) struct Attack<'a> {
    pub hero: &'a mut Hero,
    /// Where the view is centred.
    pub middle: Vec2,
    pub frame: &'a ViewBounds,
    pub tuning: &'a SurvivorsTuning,
    pub horde: &'a mut Horde<EnemyState>,
    pub dice: &'a mut Dice,
    pub run_stats: &'a mut RunStats,
    pub events: &'a mut Vec<Event>,
    /// A reusable buffer for the enemies caught in one area attack.
    pub caught: &'a mut Pool<usize>,
}

/// Returns the fraction of a knockback that this enemy takes.
pub(super) fn lightness(enemy: &Enemy<EnemyState>) -> f32 {
    (LIGHT_RADIUS / enemy.radius).min(1.0)
}

impl Attack<'_> {
    /// Damages an enemy, and returns it if it can be knocked back.
    pub fn hit(&mut self, index: usize, hit: Hit, source: Source) -> Option<&mut Enemy<EnemyState>> {
        let enemy = &mut self.horde.enemies[index];
        let figures = &self.tuning.enemies[enemy.state.kind];
        let lost = enemy.take(hit, figures, &self.tuning.combat, self.events);
        self.run_stats.credit(source, lost);
        if lost > 0.0 && enemy.state.health <= 0.0 {
            self.hero.teammate.score = self.hero.teammate.score.saturating_add(figures.experience);
        }
        (!figures.is_boss).then_some(enemy)
    }

    /// Hits the living enemies in a circle that pass `counts`, and knocks each back by `throw`'s result.
    pub fn hit_some(
        &mut self,
        (centre, radius): (Vec2, f32),
        (hit, source): (Hit, Source),
        counts: impl Fn(&Enemy<EnemyState>) -> bool,
        throw: impl Fn(&Enemy<EnemyState>) -> Vec2,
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

    /// Hits all enemies in a circle and pushes them out by up to `knockback`. A pull stops at the centre.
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

    /// Returns the nearest living enemy within `reach` of `spot` for which `counts` is true.
    pub fn nearest(
        &self,
        spot: Vec2,
        reach: f32,
        counts: impl Fn(&Enemy<EnemyState>) -> bool,
    ) -> Option<usize> {
        // Search a small circle first, since in a crowd the wide search would test hundreds of enemies.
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

    /// Like [`Self::nearest`], but returns the unit direction to that enemy.
    pub fn way_to_nearest(
        &self,
        spot: Vec2,
        reach: f32,
        counts: impl Fn(&Enemy<EnemyState>) -> bool,
    ) -> Option<Vec2> {
        (self.horde.enemies[self.nearest(spot, reach, counts)?].position - spot).try_normalize(1e-4)
    }

    pub fn towards_nearest_in_view(&self) -> Option<Vec2> {
        let mut nearest = (f32::MAX, None);
        for enemy in self.horde.enemies.iter() {
            let spot = enemy.position - self.hero.position;
            let distance = spot.x * spot.x + spot.y * spot.y;
            if distance < nearest.0 && self.frame.beyond(enemy.position - self.middle) < 0.0 {
                nearest = (distance, spot.try_normalize(1e-4));
            }
        }
        nearest.1
    }

    /// Builds a hit of the hero's weapon, with its damage multiplied by `factor`.
    pub fn weapon_hit(&self, factor: f32, is_critical: bool) -> Hit {
        let stats = &self.hero.stats;
        let [physical, fire, frost, armour] =
            [stats.damage, stats.fire, stats.frost, stats.armour_damage].map(|part| part * factor);
        Hit { physical, fire, frost, armour, is_critical, ..Hit::default() }
    }
}
