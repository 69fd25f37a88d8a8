//! A descent's progress: its depths and guardians, the runner's hearts, and the relics.

use super::{Depth, Event, Gift, PathLight, Span, Thing, What};
use crate::{ticks_in, Difficulty, Outcome};
use serde::{Deserialize, Serialize};

/// Seconds for which the runner passes through blocks after a crash.
const GRACE: f32 = 1.5;
/// Seconds of empty corridor at the end of a depth.
const LANDING: f32 = 2.2;
const CARDS: usize = 3;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Descent {
    /// The index of the depth under way.
    pub depth: usize,
    pub depths_cleared: u32,
    pub guardians_beaten: u32,
    /// The full blocks that have been passed in this depth.
    pub passed: u32,
    pub hearts: u32,
    /// The coins towards the next heart.
    pub coins: u32,
    /// Steps for which a crash costs nothing.
    pub grace: u32,
    /// The guardian's health, once it has come.
    pub guardian: Option<u32>,
    /// Indices into the preset's `relics`: those held, and those on offer, for which the run waits.
    pub relics: Vec<usize>,
    pub offer: Vec<usize>,
    /// Steps until the offer, once the depth has ended.
    pub landing: Option<u32>,
    pub(super) choices_due: u32,
    laid: u32,
    shields_used: u32,
    is_reborn: bool,
    /// The clock at which the gauntlet is ready again.
    gauntlet_at: u32,
}

impl PathLight {
    pub fn depth(&self) -> Option<&Depth> {
        self.tuning.descent.as_ref().filter(|_| self.lesson.is_none())?.depths.get(self.descent.depth)
    }

    pub fn gift(&self, gift: Gift) -> f32 {
        let held =
            self.descent.relics.iter().filter_map(|&relic| self.tuning.descent.as_ref()?.relics.get(relic));
        held.filter(|relic| relic.gift == gift).fold(0.0, |sum, relic| sum + relic.strength)
    }

    /// The runner whose player picks the next relic.
    pub fn chooser(&self) -> usize {
        self.descent.relics.len() % self.runners.len()
    }

    pub fn most_hearts(&self) -> u32 {
        let first =
            self.tuning.descent.as_ref().map_or(0, |own| {
                own.hearts + own.easy_hearts * u32::from(self.difficulty == Difficulty::Easy)
            });
        (first + self.gift(Gift::Hearts) as u32)
            .saturating_sub(u32::from(self.gift(Gift::Wager) > 0.0))
            .max(1)
    }

    /// Whether a changing block has yet to settle on its colour.
    pub fn is_disguised(&self, thing: &Thing) -> bool {
        let seconds = self.tuning.descent.as_ref().map_or(1.2, |descent| descent.settling_time);
        thing.disguise.is_some()
            && thing.ahead(self.scrolled) > self.speed_in(0) * seconds + self.gift(Gift::Lantern)
    }

    /// Lays the depth's next pattern. Returns false if it has no more for now.
    pub(super) fn lay_in_depth(&mut self) -> bool {
        let Some(depth) = self.tuning.descent.as_ref().and_then(|own| own.depths.get(self.descent.depth))
        else {
            return false;
        };
        let turn = self.descent.laid as usize;
        let name = match (&depth.guardian, self.descent.guardian) {
            _ if self.descent.landing.is_some() => None,
            (Some(guardian), Some(_)) => guardian.patterns.get(turn % guardian.patterns.len()),
            _ if self.descent.laid >= depth.length => None,
            _ => depth.patterns.get(turn).or_else(|| self.dice.pick(&depth.patterns)),
        };
        let Some(index) =
            name.and_then(|name| self.dungeon.patterns.iter().position(|own| own.name == *name))
        else {
            return false;
        };
        let stretch = self.tuning.scroll.stretch_at(self.speed_in(0));
        self.course.append(index, &self.dungeon, stretch, &mut self.dice, &mut self.things);
        self.descent.laid += 1;
        true
    }

    /// Brings the guardian, ends the depth or opens the next, when it is time.
    pub(super) fn descend(&mut self, events: &mut Vec<Event>) {
        let Some((length, health)) =
            self.depth().map(|depth| (depth.length, depth.guardian.as_ref().map(|own| own.health)))
        else {
            return;
        };
        self.descent.grace = self.descent.grace.saturating_sub(1);
        match (self.descent.landing, self.descent.guardian) {
            (Some(0), _) => self.leave_depth(events),
            (Some(left), _) => self.descent.landing = Some(left - 1),
            (None, Some(1..)) => {}
            (None, None) if self.descent.passed < length => {}
            (None, None) if health.is_some() => {
                (self.descent.guardian, self.descent.laid) = (health, 0);
                self.resume_course(3.0);
                events.push(Event::GuardianCame);
            }
            (None, _) => {
                self.descent.guardians_beaten += u32::from(health.is_some());
                (self.descent.depths_cleared, self.descent.landing) =
                    (self.descent.depths_cleared + 1, Some(ticks_in(LANDING)));
                self.tally
                    .depths
                    .add(self.descent.hearts * self.tuning.descent.as_ref().map_or(0, |own| own.heart_score));
                self.things.clear();
                events.push(Event::DepthEnded);
            }
        }
    }

    fn leave_depth(&mut self, events: &mut Vec<Event>) {
        if self.tuning.descent.as_ref().is_some_and(|own| self.descent.depth + 1 == own.depths.len()) {
            self.finish(Outcome::Won);
            return events.push(Event::Won);
        }
        let descent = &mut self.descent;
        (descent.depth, descent.passed, descent.laid, descent.shields_used) = (descent.depth + 1, 0, 0, 0);
        (descent.guardian, descent.landing, descent.choices_due) = (None, None, 1);
        self.resume_course(3.0);
        self.offer_relics(events);
    }

    pub(super) fn offer_relics(&mut self, events: &mut Vec<Event>) {
        let count = self
            .tuning
            .descent
            .as_ref()
            .filter(|_| self.descent.choices_due > 0)
            .map_or(0, |own| own.relics.len());
        let mut open = Vec::from_iter((0..count).filter(|relic| !self.descent.relics.contains(relic)));
        self.descent.offer = (0..CARDS).filter_map(|_| self.dice.draw(&mut open)).collect();
        events.extend(self.descent.offer.is_empty().then_some(Event::DepthBegan));
    }

    pub(super) fn choose(&mut self, card: Option<usize>, events: &mut Vec<Event>) {
        let Some(&relic) = card.and_then(|card| self.descent.offer.get(card)) else { return };
        let most_before = self.most_hearts();
        self.descent.relics.push(relic);
        let most = self.most_hearts();
        self.descent.hearts = if most > most_before { most } else { self.descent.hearts.min(most) };
        self.descent.choices_due -= 1;
        self.offer_relics(events);
    }

    fn mend(&mut self, events: &mut Vec<Event>) -> bool {
        let is_hurt = self.descent.hearts < self.most_hearts();
        self.descent.hearts += u32::from(is_hurt);
        events.extend(is_hurt.then_some(Event::HeartGained));
        is_hurt
    }

    /// Counts what the runner has just matched towards the depth, the guardian and the hearts.
    pub(super) fn count_match(&mut self, thing: Thing, events: &mut Vec<Event>) {
        let Some(price) =
            self.tuning.descent.as_ref().filter(|_| self.lesson.is_none()).map(|own| own.heart_price)
        else {
            return;
        };
        self.descent.passed += u32::from(thing.is_full_block());
        if let (What::Beam(colour), Some(health)) = (thing.what, self.descent.guardian) {
            self.descent.guardian = Some(health.saturating_sub(1 + self.gift(Gift::Lance) as u32));
            events.push(Event::GuardianHurt { colour });
        }
        if thing.what == What::Coin {
            self.descent.coins = (self.descent.coins + 1 + self.gift(Gift::Greed) as u32).min(price);
        }
        if self.descent.coins == price && self.mend(events) {
            self.descent.coins = 0;
        }
        let links = self.gift(Gift::ChainHeal) as u32;
        if matches!(thing.what, What::Block(..) | What::Beam(_))
            && links > 0
            && self.chain.is_multiple_of(links)
        {
            self.mend(events);
        }
    }

    /// Breaks through a block of the wrong colour. Returns false if that cost the last heart.
    pub(super) fn stumble(&mut self, runner: usize, thing: Thing, events: &mut Vec<Event>) -> bool {
        let (gauntlet, shields, rebirth) =
            (self.gift(Gift::Gauntlet), self.gift(Gift::Shield) as u32, self.gift(Gift::Rebirth) as u32);
        let (most, descent) = (self.most_hearts(), &mut self.descent);
        descent.passed += u32::from(thing.is_full_block());
        if descent.grace > 0 {
            return true;
        }
        descent.grace = ticks_in(GRACE);
        events.push(Event::Crashed { runner, thing });
        if gauntlet > 0.0
            && self.clock >= descent.gauntlet_at
            && !matches!(thing.what, What::Block(Span::Full, _))
        {
            descent.gauntlet_at = self.clock + ticks_in(gauntlet);
        } else if descent.shields_used < shields {
            descent.shields_used += 1;
        } else if descent.hearts == 1 && rebirth > 0 && !descent.is_reborn {
            (descent.hearts, descent.is_reborn) = (rebirth.min(most), true);
        } else {
            (descent.hearts, self.chain, self.chain_left) = (descent.hearts - 1, 0, 0);
            return descent.hearts > 0;
        }
        events.push(Event::Shielded);
        true
    }
}
