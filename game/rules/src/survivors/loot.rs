//! What lies on the ground: crystals, which merge when there are many, and relics.

use super::{Event, Hero, LootTuning};
use crate::{
    dice::Dice,
    ground::{unit, Vec2},
    horde::Pool,
    together::nearest_standing,
    STEP,
};
use serde::{Deserialize, Serialize};

const MOST_CRYSTALS: usize = 500;
const MOST_RELICS: usize = 24;
/// The distances at which the hero collects a crystal and a relic, in metres.
const CRYSTAL_TOUCH: f32 = 0.6;
const RELIC_TOUCH: f32 = 1.4;
/// An attracted crystal's acceleration, in metres per second squared. It first springs away at `RECOIL`.
const PULL: f32 = 55.0;
const RECOIL: f32 = -4.0;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Crystal {
    pub position: Vec2,
    pub value: u32,
    /// Its speed towards the hero, once it is drawn to him.
    pub pull: Option<f32>,
    /// Steps since it dropped or grew.
    pub age: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RelicKind {
    Flask,
    Lodestone,
    Chest,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Relic {
    pub kind: RelicKind,
    pub position: Vec2,
}

#[derive(Serialize, Deserialize)]
pub struct Loot {
    pub crystals: Pool<Crystal>,
    pub relics: Pool<Relic>,
    /// Seconds until a kill drops a flask, and a lodestone. Drops go by time rather than by kills, since
    /// kills are a hundred times as frequent late in a run.
    waits: [f32; 2],
}

/// Returns the index of the item for which `figure` is smallest.
fn least<T>(items: &[T], figure: impl Fn(&T) -> f32) -> Option<usize> {
    let mut least = (f32::INFINITY, None);
    for (index, figure) in items.iter().map(figure).enumerate() {
        if figure < least.0 {
            least = (figure, Some(index));
        }
    }
    least.1
}

impl Loot {
    pub(super) fn new(figures: &LootTuning) -> Self {
        let waits = [figures.flask_interval, figures.lodestone_interval];
        Self { crystals: Pool::new(MOST_CRYSTALS), relics: Pool::new(MOST_RELICS), waits }
    }

    pub(super) fn drop_crystal(&mut self, position: Vec2, value: u32, hero: Vec2, figures: &LootTuning) {
        let crystal = Crystal { position, value, pull: None, age: 0 };
        let is_crowded = self.crystals.len() > figures.merge_above as usize;
        if value == 0
            || (is_crowded && self.merge(crystal, figures.merge_reach))
            || self.crystals.add(crystal)
        {
            return;
        }
        // Merge the furthest crystal into its neighbour, so that new ones still drop where they are earned.
        if let Some(furthest) = least(&self.crystals, |other| -(other.position - hero).norm_squared()) {
            let evicted = std::mem::replace(&mut self.crystals[furthest], crystal);
            self.merge(evicted, f32::INFINITY);
        }
    }

    /// Merges a crystal into the nearest one within `reach`. Returns false if there is none.
    fn merge(&mut self, crystal: Crystal, reach: f32) -> bool {
        let distance = |other: &Crystal| (other.position - crystal.position).norm_squared();
        let nearest = least(&self.crystals, distance).map(|index| &mut self.crystals[index]);
        let host = nearest.filter(|nearest| distance(nearest) <= reach * reach);
        host.map(|host| (host.value, host.age) = (host.value.saturating_add(crystal.value), 0)).is_some()
    }

    /// Drops a relic at a kill's position, if one is due.
    pub(super) fn drop_due(&mut self, position: Vec2, hero: Vec2, figures: &LootTuning, dice: &mut Dice) {
        let kinds =
            [(RelicKind::Flask, figures.flask_interval), (RelicKind::Lodestone, figures.lodestone_interval)];
        if let Some(due) = self.waits.iter().position(|&wait| wait <= 0.0) {
            self.waits[due] = dice.around(kinds[due].1);
            self.drop_relic(Relic { kind: kinds[due].0, position }, hero);
        }
    }

    pub(super) fn drop_relic(&mut self, relic: Relic, hero: Vec2) {
        if !self.relics.add(relic) {
            // A chest is the last thing to give way.
            let furthest = least(&self.relics, |other| {
                -(other.position - hero).norm_squared() * f32::from(other.kind != RelicKind::Chest)
            });
            furthest.into_iter().for_each(|furthest| self.relics[furthest] = relic);
        }
    }

    /// Returns the worth of the crystals that have reached a hero.
    pub(super) fn gather(
        &mut self,
        heroes: &mut [Hero],
        figures: &LootTuning,
        events: &mut Vec<Event>,
    ) -> u32 {
        self.waits = self.waits.map(|wait| wait - STEP * heroes[0].stats.luck / 100.0);
        let (mut is_all_drawn, mut worth) = (false, 0u32);
        self.relics.retain(|relic| {
            let hero = &mut heroes[nearest_standing(heroes, relic.position)];
            // A flask stays on the ground while the hero is at full health.
            let is_wanted = relic.kind != RelicKind::Flask || hero.health < hero.stats.health;
            let is_taken = is_wanted && (relic.position - hero.position).norm() < RELIC_TOUCH;
            match relic.kind {
                _ if !is_taken => return true,
                RelicKind::Flask => hero.mend(hero.stats.health * figures.flask_healing),
                RelicKind::Lodestone => is_all_drawn = true,
                RelicKind::Chest => {}
            }
            events.push(Event::RelicTaken { hero: hero.player, kind: relic.kind });
            false
        });
        self.crystals.retain(|crystal| {
            let hero = &heroes[nearest_standing(heroes, crystal.position)];
            let towards = hero.position - crystal.position;
            let distance = towards.norm();
            crystal.age = crystal.age.saturating_add(1);
            crystal.pull = crystal
                .pull
                .map(|pull| pull + PULL * STEP)
                .or((distance < hero.stats.reach || is_all_drawn).then_some(RECOIL));
            let Some(stride) = crystal.pull.map(|pull| pull * STEP) else { return true };
            crystal.position += unit(towards) * stride;
            let is_taken = distance - stride < CRYSTAL_TOUCH;
            if is_taken {
                worth = worth.saturating_add(crystal.value);
                events.push(Event::CrystalTaken);
            }
            !is_taken
        });
        worth
    }
}
