//! Spells at work. A cast makes charms, which move by their spell's shape and hit on its pulse.

use super::{
    attack::{lightness, Attack},
    foe::Hit,
    Element, Event, Figures, Known, Shape, Source,
};
use crate::{
    ground::{distance_to_segment, forward, right, unit, yaw_of, Vec2},
    horde::{seek, Pool},
    ticks_in, STEP,
};
use serde::Serialize;
use std::f32::consts::TAU;

const MOST_CHARMS: usize = 600;
/// A burst deals so many hits' damage.
const BURST_POWER: f32 = 3.0;
/// Steps between the things of one strike.
const STAGGER: u32 = 7;
/// Metres from the hero at which beasts with no prey keep.
const HEEL: f32 = 2.2;

/// One blade, flame, beast or whatever else a spell has made.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Charm {
    /// Its spell's place among those that the hero knows.
    pub known: usize,
    /// Its place in its cast.
    pub slot: u32,
    pub position: Vec2,
    pub previous: Vec2,
    /// A unit vector.
    pub heading: Vec2,
    /// In steps.
    pub age: u32,
    pub life: u32,
}

/// One known spell, with the hero's stats worked into its figures.
struct Casting<'a, 'b> {
    spell: usize,
    shape: Shape,
    figures: Figures,
    hit: Hit,
    /// Radians that its blades or beams have turned.
    turn: f32,
    attack: &'a mut Attack<'b>,
}

pub(super) fn new_charms() -> Pool<Charm> {
    Pool::new(MOST_CHARMS)
}

pub(super) fn step(spells: &mut [Known], level: u32, charms: &mut Pool<Charm>, attack: &mut Attack) {
    for (place, known) in spells.iter_mut().enumerate() {
        let (preset, figures) = (
            &attack.tuning.spells[known.spell],
            known.figures_for(&attack.hero.stats, level, &attack.tuning.spellbook),
        );
        let mut hit = Hit { armour: attack.hero.stats.armour_damage, stun: figures.stun, ..Hit::default() };
        *match preset.element {
            Element::Physical => &mut hit.physical,
            Element::Fire => &mut hit.fire,
            Element::Frost => &mut hit.frost,
            Element::Storm => &mut hit.storm,
        } = figures.damage;
        known.turn = (known.turn + figures.speed / figures.range.max(1.0) * STEP) % TAU;
        known.reload = known.reload.saturating_sub(1);
        let mut casting =
            Casting { spell: known.spell, shape: preset.shape, figures, hit, turn: known.turn, attack };
        if known.reload == 0 {
            let has_cast = casting.cast(place, charms);
            // With nobody to strike, it looks again soon.
            known.reload = ticks_in(if has_cast { figures.interval } else { figures.interval.min(0.2) });
            known.turn = casting.turn;
            casting.attack.events.extend(has_cast.then_some(Event::SpellCast { spell: known.spell }));
        }
        charms.retain(|charm| charm.known != place || casting.work(charm));
    }
}

impl Casting<'_, '_> {
    /// False if it found nobody to strike.
    fn cast(&mut self, known: usize, charms: &mut Pool<Charm>) -> bool {
        let Figures { count, range, duration, pulse, .. } = self.figures;
        let (hero, aim, velocity) =
            (self.attack.hero.position, self.attack.hero.aim, self.attack.hero.velocity);
        let (life, mut first) = (ticks_in(duration), 0);
        if matches!(self.shape, Shape::Orbit | Shape::Summon | Shape::Beam) {
            // Those that are still about stay on, and only the missing ones are made.
            for charm in charms.iter_mut().filter(|charm| charm.known == known) {
                (charm.life, first) = (charm.age + life, first.max(charm.slot + 1));
            }
            if first == 0 {
                self.turn = yaw_of(aim) - self.figures.speed / range.max(1.0) * duration / 2.0;
            }
        }
        for slot in first..count as u32 {
            let charm = Charm { known, slot, position: hero, previous: hero, heading: aim, age: 0, life };
            let charm = match self.shape {
                Shape::Chain | Shape::Strike => {
                    let Some(victim) = self.victim() else { return slot > 0 };
                    if self.shape == Shape::Chain {
                        self.chain(victim);
                        continue;
                    }
                    Charm {
                        position: self.attack.horde.enemies[victim].position,
                        life: life + slot * STAGGER,
                        ..charm
                    }
                }
                Shape::Trail => {
                    let aside = (slot as f32 + 0.5) / count.floor() - 0.5;
                    Charm { position: hero + right(yaw_of(velocity)) * aside * range, ..charm }
                }
                Shape::Nova => Charm { life: life + slot * ticks_in(pulse), ..charm },
                Shape::Vortex => {
                    Charm { heading: forward(yaw_of(aim) + TAU * slot as f32 / count.floor()), ..charm }
                }
                _ => charm,
            };
            charms.add(Charm { previous: charm.position, ..charm });
        }
        true
    }

    /// An enemy in range and in view, at random.
    fn victim(&mut self) -> Option<usize> {
        let Attack { hero, frame, dice, .. } = self.attack;
        let (hero, frame, range) = (hero.position, **frame, self.figures.range);
        let spot = hero + forward(dice.between(0.0, TAU)) * dice.between(0.2, 0.8) * range;
        self.attack.nearest(spot, 2.0 * range, |enemy| {
            (enemy.position - hero).norm() < range + enemy.radius && frame.beyond(enemy.position - hero) < 0.0
        })
    }

    fn chain(&mut self, first: usize) {
        let (mut struck, mut from, mut next) = ([None; 32], None, Some(first));
        for leap in 0..=self.figures.leaps as usize {
            let Some(index) = next else { break };
            let enemy = self.attack.horde.enemies[index];
            self.attack.events.push(Event::Arced { spell: self.spell, from, to: enemy.position });
            self.attack.hit(index, self.hit, Source::Spell(self.spell));
            (struck[leap], from) = (Some(enemy.id), Some(enemy.position));
            next = self
                .attack
                .nearest(enemy.position, self.figures.radius, |other| !struck.contains(&Some(other.id)));
        }
        from.into_iter().for_each(|last| self.burst(last));
    }

    /// False once it has ended.
    fn work(&mut self, charm: &mut Charm) -> bool {
        charm.previous = charm.position;
        self.carry(charm);
        if charm.age == 0 && self.shape == Shape::Orbit {
            charm.previous = charm.position;
        }
        charm.age += 1;
        let pulse = ticks_in(self.figures.pulse).max(1);
        let is_due = match self.shape {
            Shape::Strike => charm.age >= charm.life,
            Shape::Nova => charm.age == charm.slot * pulse + 1,
            // Out of step with each other, so that the work is spread.
            _ => (charm.age + charm.slot).is_multiple_of(pulse),
        };
        if is_due {
            self.strike(charm);
        }
        if charm.age >= charm.life {
            self.burst(charm.position);
        }
        charm.age < charm.life
    }

    fn carry(&self, charm: &mut Charm) {
        let (Figures { count, range, speed, spread, .. }, hero) = (self.figures, self.attack.hero.position);
        let place = TAU * charm.slot as f32 / count.floor();
        match self.shape {
            Shape::Orbit => {
                let is_outer = spread > 0.0 && charm.slot % 2 == 1;
                let (turn, range) = if is_outer { (-self.turn, range + spread) } else { (self.turn, range) };
                charm.heading = forward(place + turn);
                charm.position = hero + charm.heading * range;
            }
            Shape::Beam => (charm.position, charm.heading) = (hero, forward(place + self.turn)),
            Shape::Nova if charm.age <= charm.slot * ticks_in(self.figures.pulse) => charm.position = hero,
            Shape::Summon => {
                // Each looks from its own side of the hero, so that the pack does not share one goblin.
                let post = hero + forward(place + 1.0) * HEEL;
                let prey = self.attack.nearest(charm.position.lerp(&post, 0.3), range, |enemy| {
                    (enemy.position - hero).norm() < range + enemy.radius
                });
                let prey = prey.map(|index| &self.attack.horde.enemies[index]);
                let (goal, short) = prey.map_or((post, 0.3), |prey| (prey.position, prey.radius + 0.4));
                // It keeps up with a hero who is faster than it, or has blinked.
                let lag = ((charm.position - hero).norm() / range.max(1.0)).max(1.0);
                let velocity = seek(charm.position, goal, speed * lag, short);
                charm.position += velocity * STEP;
                charm.heading =
                    (charm.heading + unit(velocity) * 0.3).try_normalize(1e-4).unwrap_or(charm.heading);
            }
            Shape::Vortex => {
                let way = self
                    .attack
                    .way_to_nearest(charm.position + charm.heading * 2.0, range, |_| true)
                    .unwrap_or_default();
                charm.heading = (charm.heading + way * 0.04).try_normalize(1e-4).unwrap_or(charm.heading);
                charm.position += charm.heading * speed * STEP;
            }
            _ => {}
        }
    }

    fn strike(&mut self, charm: &Charm) {
        let (Figures { radius, range, knockback, .. }, at) = (self.figures, charm.position);
        let (blow, hero) = ((self.hit, Source::Spell(self.spell)), self.attack.hero.position);
        let outward = |enemy: &crate::horde::Enemy<super::Foe>| {
            unit(enemy.position - hero) * knockback * lightness(enemy)
        };
        let count = match self.shape {
            Shape::Beam => {
                let tip = at + charm.heading * range;
                self.attack.hit_some(
                    (at.lerp(&tip, 0.5), range / 2.0 + radius),
                    blow,
                    |enemy| distance_to_segment(enemy.position, at, tip) < radius + enemy.radius,
                    outward,
                )
            }
            Shape::Orbit => self.attack.hit_some((at, radius), blow, |_| true, outward),
            _ => self.attack.hit_all((at, radius), blow, knockback),
        };
        if count > 0 || matches!(self.shape, Shape::Nova | Shape::Strike) {
            self.attack.events.push(Event::SpellHit { spell: self.spell, at, radius });
        }
    }

    fn burst(&mut self, at: Vec2) {
        let radius = self.figures.burst;
        if radius > 0.0 {
            self.attack.events.push(Event::SpellBurst { spell: self.spell, at, radius });
            self.attack.hit_all((at, radius), (self.hit.times(BURST_POWER), Source::Spell(self.spell)), 0.5);
        }
    }
}
