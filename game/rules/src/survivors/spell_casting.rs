//! Spell casting. A cast makes spell effects, which move by the spell's shape and hit at each pulse.

use super::{
    attack::{lightness, Attack},
    enemy::Hit,
    Element, Event, Figures, LearnedSpell, Shape, Source,
};
use crate::{
    ground::{distance_to_segment, forward, right, unit, yaw_of, Vec2},
    horde::{seek, Pool},
    ticks_in, STEP,
};
use serde::{Deserialize, Serialize};
use std::f32::consts::TAU;

const MOST_SPELL_EFFECTS: usize = 600;
/// A spell's closing explosion deals this many times the damage of a hit.
const BURST_POWER: f32 = 3.0;
/// Steps between the impacts of one Strike cast.
const STAGGER: u32 = 7;
/// Summoned beasts with no target stay this many metres from the hero.
const SUMMON_IDLE_DISTANCE: f32 = 2.2;

/// One blade, flame, beast or whatever else a spell has made.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct SpellEffect {
    /// The index of its spell among the hero's learned spells.
    pub known: usize,
    /// The effect's index among those of one cast.
    pub slot: u32,
    pub position: Vec2,
    pub previous: Vec2,
    /// The unit direction in which the effect points or moves.
    pub heading: Vec2,
    /// The effect's age in steps. It ends when this reaches `life`.
    pub age: u32,
    pub life: u32,
}

/// One learned spell during a step, with the hero's stats applied to its own.
struct Casting<'a, 'b> {
    spell: usize,
    shape: Shape,
    figures: Figures,
    hit: Hit,
    /// Radians that its blades or beams have turned.
    turn: f32,
    attack: &'a mut Attack<'b>,
}

pub(super) fn new_spell_effects() -> Pool<SpellEffect> {
    Pool::new(MOST_SPELL_EFFECTS)
}

pub(super) fn step(
    spells: &mut [LearnedSpell],
    level: u32,
    spell_effects: &mut Pool<SpellEffect>,
    attack: &mut Attack,
) {
    for (place, known) in spells.iter_mut().enumerate() {
        if known.caster != attack.hero.player {
            continue;
        } else if known.is_fused || attack.hero.teammate.is_down() {
            spell_effects.retain(|effect| effect.known != place);
            continue;
        }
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
            let has_cast = casting.cast(place, spell_effects);
            // If there was no target, the spell tries again soon.
            known.reload = ticks_in(if has_cast { figures.interval } else { figures.interval.min(0.2) });
            known.turn = casting.turn;
            casting.attack.events.extend(has_cast.then_some(Event::SpellCast { spell: known.spell }));
        }
        spell_effects.retain(|effect| effect.known != place || casting.work(effect));
    }
}

impl Casting<'_, '_> {
    /// Casts the spell. Returns false if it found no target.
    fn cast(&mut self, known: usize, spell_effects: &mut Pool<SpellEffect>) -> bool {
        let Figures { count, range, duration, pulse, .. } = self.figures;
        let (hero, aim, velocity) =
            (self.attack.hero.position, self.attack.hero.aim, self.attack.hero.velocity);
        let (life, mut first) = (ticks_in(duration), 0);
        if matches!(self.shape, Shape::Orbit | Shape::Summon | Shape::Beam) {
            // Effects that still exist are extended, and only the missing ones are made.
            for effect in spell_effects.iter_mut().filter(|effect| effect.known == known) {
                (effect.life, first) = (effect.age + life, first.max(effect.slot + 1));
            }
            if first == 0 {
                self.turn = yaw_of(aim) - self.figures.speed / range.max(1.0) * duration / 2.0;
            }
        }
        for slot in first..count as u32 {
            let effect =
                SpellEffect { known, slot, position: hero, previous: hero, heading: aim, age: 0, life };
            let effect = match self.shape {
                Shape::Chain | Shape::Strike => {
                    let Some(victim) = self.victim() else { return slot > 0 };
                    if self.shape == Shape::Chain {
                        self.chain(victim);
                        continue;
                    }
                    SpellEffect {
                        position: self.attack.horde.enemies[victim].position,
                        life: life + slot * STAGGER,
                        ..effect
                    }
                }
                Shape::Trail => {
                    let aside = (slot as f32 + 0.5) / count.floor() - 0.5;
                    SpellEffect { position: hero + right(yaw_of(velocity)) * aside * range, ..effect }
                }
                Shape::Nova => SpellEffect { life: life + slot * ticks_in(pulse), ..effect },
                Shape::Vortex => SpellEffect {
                    heading: forward(yaw_of(aim) + TAU * slot as f32 / count.floor()),
                    ..effect
                },
                _ => effect,
            };
            spell_effects.add(SpellEffect { previous: effect.position, ..effect });
        }
        true
    }

    /// Picks a random enemy that is in range and in view.
    fn victim(&mut self) -> Option<usize> {
        let Attack { hero, middle, frame, dice, .. } = self.attack;
        let (hero, middle, frame, range) = (hero.position, *middle, **frame, self.figures.range);
        let spot = hero + forward(dice.between(0.0, TAU)) * dice.between(0.2, 0.8) * range;
        self.attack.nearest(spot, 2.0 * range, |enemy| {
            (enemy.position - hero).norm() < range + enemy.radius
                && frame.beyond(enemy.position - middle) < 0.0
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

    /// Moves an effect by one step and deals its hits. Returns false once it has ended.
    fn work(&mut self, effect: &mut SpellEffect) -> bool {
        effect.previous = effect.position;
        self.carry(effect);
        if effect.age == 0 && self.shape == Shape::Orbit {
            effect.previous = effect.position;
        }
        effect.age += 1;
        let pulse = ticks_in(self.figures.pulse).max(1);
        let is_due = match self.shape {
            Shape::Strike => effect.age >= effect.life,
            Shape::Nova => effect.age == effect.slot * pulse + 1,
            // Effects pulse on different steps, which spreads the work.
            _ => (effect.age + effect.slot).is_multiple_of(pulse),
        };
        if is_due {
            self.strike(effect);
        }
        if effect.age >= effect.life {
            self.burst(effect.position);
        }
        effect.age < effect.life
    }

    fn carry(&self, effect: &mut SpellEffect) {
        let (Figures { count, range, speed, spread, .. }, hero) = (self.figures, self.attack.hero.position);
        let place = TAU * effect.slot as f32 / count.floor();
        match self.shape {
            Shape::Orbit => {
                let is_outer = spread > 0.0 && effect.slot % 2 == 1;
                let (turn, range) = if is_outer { (-self.turn, range + spread) } else { (self.turn, range) };
                effect.heading = forward(place + turn);
                effect.position = hero + effect.heading * range;
            }
            Shape::Beam => (effect.position, effect.heading) = (hero, forward(place + self.turn)),
            Shape::Nova if effect.age <= effect.slot * ticks_in(self.figures.pulse) => effect.position = hero,
            Shape::Summon => {
                // Each beast searches from its own side of the hero, so that they pick different targets.
                let post = hero + forward(place + 1.0) * SUMMON_IDLE_DISTANCE;
                let prey = self.attack.nearest(effect.position.lerp(&post, 0.3), range, |enemy| {
                    (enemy.position - hero).norm() < range + enemy.radius
                });
                let prey = prey.map(|index| &self.attack.horde.enemies[index]);
                let (goal, short) = prey.map_or((post, 0.3), |prey| (prey.position, prey.radius + 0.4));
                // A beast speeds up when the hero has outrun it or blinked away.
                let lag = ((effect.position - hero).norm() / range.max(1.0)).max(1.0);
                let velocity = seek(effect.position, goal, speed * lag, short);
                effect.position += velocity * STEP;
                effect.heading =
                    (effect.heading + unit(velocity) * 0.3).try_normalize(1e-4).unwrap_or(effect.heading);
            }
            Shape::Vortex => {
                let way = self
                    .attack
                    .way_to_nearest(effect.position + effect.heading * 2.0, range, |_| true)
                    .unwrap_or_default();
                effect.heading = (effect.heading + way * 0.04).try_normalize(1e-4).unwrap_or(effect.heading);
                effect.position += effect.heading * speed * STEP;
            }
            _ => {}
        }
    }

    fn strike(&mut self, effect: &SpellEffect) {
        let (Figures { radius, range, knockback, .. }, at) = (self.figures, effect.position);
        let (blow, hero) = ((self.hit, Source::Spell(self.spell)), self.attack.hero.position);
        let outward = |enemy: &crate::horde::Enemy<super::EnemyState>| {
            unit(enemy.position - hero) * knockback * lightness(enemy)
        };
        let count = match self.shape {
            Shape::Beam => {
                let tip = at + effect.heading * range;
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
