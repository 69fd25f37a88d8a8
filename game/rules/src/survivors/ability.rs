//! The effect of each character's special ability.

use super::{attack::Attack, Ability, Event, Orb, Source, Trick};
use crate::{
    ground::{unit, Vec2},
    horde::{Pool, Terrain},
    ticks_in,
};

const DASH_SECONDS: f32 = 0.25;
/// Seconds of safety that every ability gives, which outlast a dash.
const GRACE: f32 = 0.5;
/// The radius of the blast at the spot that a blink leaves, in metres.
pub const BLINK_BLAST: f32 = 3.0;

impl Ability {
    /// Uses the ability. `way` is the direction in which the player is steering.
    pub(super) fn work(&self, way: Vec2, terrain: &Terrain, orbs: &mut Pool<Orb>, attack: &mut Attack) {
        let (hit, hero) = (attack.weapon_hit(self.power / 100.0, false), &mut *attack.hero);
        let (from, way) = (hero.position, way.try_normalize(1e-3).unwrap_or(hero.aim));
        // Healing at full health would waste the cooldown, and a mat's double step is easy to trigger.
        if self.trick == Trick::Heal && hero.health >= hero.stats.health {
            return attack.events.push(Event::AbilityRefused);
        }
        hero.cooldown = self.steps_of_rest(hero.stats.ability_haste);
        hero.grace = hero.grace.max(ticks_in(GRACE));
        attack.events.push(Event::AbilityUsed { hero: hero.player, trick: self.trick, from });
        match self.trick {
            Trick::Dash => hero.dash = Some((way * self.reach / DASH_SECONDS, ticks_in(DASH_SECONDS))),
            Trick::Heal => {
                hero.chill = 0;
                hero.mend(hero.stats.health * self.power / 100.0)
            }
            Trick::Blink => {
                hero.position = terrain.freed(from + way * self.reach, attack.tuning.combat.hero_radius);
                attack.hit_all((from, BLINK_BLAST), (hit, Source::Ability), 1.0);
            }
            Trick::Knockback => {
                orbs.retain(|orb| (orb.position - from).norm() > self.reach);
                attack.hit_some(
                    (from, self.reach),
                    (hit, Source::Ability),
                    |_| true,
                    |enemy| {
                        let away = enemy.position - from;
                        unit(away) * (1.3 * self.reach - away.norm()).max(0.0)
                    },
                );
            }
        }
    }

    /// Returns the cooldown in steps. `haste` is in percent.
    pub fn steps_of_rest(&self, haste: f32) -> u32 {
        ticks_in(self.cooldown * 100.0 / (100.0 + haste)).max(1)
    }
}
