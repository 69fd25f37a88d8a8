//! Shrines, cages and altars: each appears out of view, and rewards the hero who walks to it.

use super::{Event, Pick, SiteKind, Survivors};
use crate::{
    ground::{forward, Vec2},
    ticks_in,
    together::{nearest_standing, standing},
};
use serde::{Deserialize, Serialize};
use std::f32::consts::TAU;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct OpenSite {
    /// Its index in the preset's `sites`.
    pub site: usize,
    pub position: Vec2,
    pub steps_left: u32,
    /// Steps for which the hero has stood in it.
    pub held: u32,
}

impl OpenSite {
    pub const RADIUS: f32 = 3.0;
}

impl Survivors {
    pub(super) fn visit_sites(&mut self, events: &mut Vec<Event>) {
        let (now, middle) = (self.timeline(), self.middle());
        for (site, figures) in
            self.tuning.sites.iter().enumerate().filter(|(_, own)| ticks_in(own.time) == now)
        {
            let position =
                self.terrain.freed(middle + forward(self.dice.between(0.0, TAU)) * figures.distance, 1.5);
            let has_room =
                self.sites.add(OpenSite { site, position, steps_left: ticks_in(figures.duration), held: 0 });
            events.extend(has_room.then_some(Event::SiteAppeared(figures.kind)));
        }
        let mut used = None;
        self.sites.retain(|open| {
            let is_inside = standing(&self.heroes)
                .any(|(_, hero)| (open.position - hero.position).norm() < OpenSite::RADIUS);
            open.held = if is_inside { open.held + 1 } else { open.held.saturating_sub(1) };
            open.steps_left = open.steps_left.saturating_sub(u32::from(!is_inside));
            let is_used = used.is_none() && open.held >= ticks_in(self.tuning.sites[open.site].hold);
            used = used.or(is_used.then_some(*open));
            !is_used && open.steps_left > 0
        });
        used.into_iter().for_each(|open| self.use_site(open, events));
    }

    fn use_site(&mut self, open: OpenSite, events: &mut Vec<Event>) {
        let (site, visitor) = (&self.tuning.sites[open.site], nearest_standing(&self.heroes, open.position));
        events.push(Event::SiteUsed { kind: site.kind, at: open.position });
        self.tally.sites_used += 1;
        match site.kind {
            SiteKind::Shrine => {
                self.heroes.iter_mut().for_each(|hero| hero.mend(hero.stats.health / 2.0));
                self.loot.crystals.iter_mut().for_each(|crystal| crystal.pull = crystal.pull.or(Some(0.0)));
                self.growth.gifts[0] += 1;
            }
            SiteKind::Cage => match self.tuning.spells.iter().position(|spell| spell.name == site.spell) {
                Some(spell) if self.growth.spells.iter().all(|known| known.spell != spell) => {
                    self.growth.gain(Pick::Spell(spell), 1.0, &self.tuning, &mut self.heroes[visitor].stats);
                    self.growth.spells.last_mut().into_iter().for_each(|freed| freed.caster = visitor);
                }
                _ => self.growth.gifts[0] += 1,
            },
            SiteKind::Altar => {
                self.heroes[visitor].health *= 2.0 / 3.0;
                self.growth.gifts[1] += 2;
                self.with_spawns(|waves, spawns| waves.send_champion(spawns, events));
            }
        }
    }
}
