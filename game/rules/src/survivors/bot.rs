//! Plays through a player's actions, from what is in view.

use super::{Hero, MatControls, Orb, Pick, RelicKind, Stat, Survivors, Trick};
use crate::{
    dice::Dice,
    ground::{from_screen, unit, Vec2},
    horde::{danger, peril, Threat, WAYS},
    together::{kept_in_view, meeting_spot},
    Actions, Button, Skill,
};
use serde::{Deserialize, Serialize};

/// The order in which a practised player wants stats.
const WISHES: [Stat; 17] = [
    Stat::Swords,
    Stat::Pierce,
    Stat::Damage,
    Stat::AttackRate,
    Stat::SpellPower,
    Stat::SpellHaste,
    Stat::SpellSize,
    Stat::Blast,
    Stat::Fire,
    Stat::Frost,
    Stat::Regeneration,
    Stat::Reach,
    Stat::CriticalChance,
    Stat::Size,
    Stat::Armour,
    Stat::Health,
    Stat::Experience,
];

/// The priority of a spell or a spell branch, relative to the stats in `WISHES`.
const SPELL_RANK: usize = 2;
/// The ticks at which a double step on a mat changes: the foot goes on, off, and on again.
const DOUBLE_STEP: [u32; 3] = [5, 11, 17];

/// The bot's view of the game. Positions are relative to the hero.
pub struct Sight<'a> {
    game: &'a Survivors,
    hero: &'a Hero,
    middle: Vec2,
}

impl<'a> Sight<'a> {
    pub fn of(game: &'a Survivors) -> Self {
        Self::of_player(game, 0)
    }

    pub fn of_player(game: &'a Survivors, player: usize) -> Self {
        Self { game, hero: &game.heroes[player], middle: game.middle() }
    }

    fn seen(&self, position: Vec2) -> Option<Vec2> {
        Some(position - self.hero.position)
            .filter(|_| self.game.stage.frame.beyond(position - self.middle) < 0.0)
    }

    fn speed(&self) -> f32 {
        self.hero.speed(&self.game.tuning.combat)
    }

    fn enemies(&self) -> impl Iterator<Item = Threat> + '_ {
        let tuning = &self.game.tuning;
        self.game.horde.enemies.iter().filter_map(move |enemy| {
            let (spot, figures) = (self.seen(enemy.position)?, &tuning.enemies[enemy.state.kind]);
            let is_held = figures.casting.is_some() || enemy.state.stun > 0 || enemy.state.wind_up > 0;
            let speed = enemy.state.speed(figures, self.speed(), self.game.frenzy(), &tuning.combat);
            Some(Threat {
                spot,
                radius: enemy.radius,
                speed: speed * f32::from(!is_held),
                velocity: Vec2::zeros(),
            })
        })
    }

    fn threats(&self, within: f32) -> Vec<Threat> {
        let orbs = self.game.orbs.iter().filter_map(|orb| {
            Some(Threat {
                spot: self.seen(orb.position)?,
                radius: Orb::RADIUS,
                speed: 0.0,
                velocity: orb.velocity,
            })
        });
        self.enemies().chain(orbs).filter(|threat| threat.spot.norm() < within).collect()
    }

    /// What is most worth walking to: loot, or failing that an enemy beyond a sword's range.
    fn prize(&self) -> Option<Vec2> {
        let (hero, loot) = (self.hero, &self.game.loot);
        if let Some(friend) = meeting_spot(&self.game.heroes, hero.player) {
            return Some(friend - hero.position);
        }
        let crystals = loot.crystals.iter().filter(|crystal| crystal.pull.is_none());
        let relics = loot.relics.iter().map(|relic| match relic.kind {
            RelicKind::Flask => (relic.position, 60.0 * (0.8 - hero.health / hero.stats.health)),
            RelicKind::Lodestone => (relic.position, 20.0),
            RelicKind::Chest => (relic.position, 80.0),
        });
        let all = crystals.map(|crystal| (crystal.position, (crystal.value as f32).sqrt())).chain(relics);
        let appeals =
            all.filter(|&(position, _)| self.game.flows[hero.player].is_clear(position)).filter_map(
                |(position, worth)| self.seen(position).map(|spot| (spot, worth / (spot.norm() + 1.0))),
            );
        let best = appeals.filter(|appeal| appeal.1 > 0.0).max_by(|a, b| a.1.total_cmp(&b.1));
        // Arrows point to the sites. An altar is left alone by a hero who is hurt.
        let is_safe = |open: &&super::OpenSite| {
            self.game.tuning.sites[open.site].kind != super::SiteKind::Altar
                || hero.health > 0.8 * hero.stats.health
        };
        let site = self.game.sites.iter().find(is_safe).map(|open| (open.position - hero.position, 0.45));
        best.into_iter()
            .chain(site)
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .map(|best| best.0)
            .or_else(|| self.nearest_enemy().filter(|spot| spot.norm() > hero.stats.range))
    }

    /// Simulates a half-second walk over the terrain. Returns its mean velocity and the final gap to a wall.
    fn walk(&self, way: Vec2) -> (Vec2, f32) {
        let (terrain, start) = (&self.game.terrain, self.hero.position);
        let stride = unit(from_screen(way)) * self.speed() / 8.0;
        let end = (0..4).fold(start, |spot, _| {
            let wanted = spot + stride * terrain.footing(spot).pace;
            terrain.freed(
                kept_in_view(&self.game.heroes, self.hero.player, wanted, self.game.stage.frame.span()),
                self.game.tuning.combat.hero_radius,
            )
        });
        ((end - start) * 2.0, terrain.footing(end).gap)
    }

    fn wants_ability(&self, threats: &[Threat], cost: f32) -> bool {
        let hero = self.hero;
        let at_hand = threats.iter().filter(|threat| threat.spot.norm() < threat.radius + 2.8).count();
        match self.game.character(hero.player).filter(|_| hero.cooldown == 0).map(|own| own.ability.trick) {
            Some(Trick::Heal) => hero.health < 0.65 * hero.stats.health,
            Some(_) => at_hand >= 3 || (at_hand >= 1 && cost > 15.0),
            None => false,
        }
    }

    fn nearest_enemy(&self) -> Option<Vec2> {
        self.enemies().map(|enemy| enemy.spot).min_by(|a, b| a.norm().total_cmp(&b.norm()))
    }
}

#[derive(Serialize, Deserialize)]
pub struct Bot {
    skill: Skill,
    actions: Actions,
    way: usize,
    steps: u32,
    dice: Dice,
    mat_controls: MatControls,
    /// Ticks since the current double step began.
    hopping: Option<u32>,
}

impl Bot {
    pub fn new(skill: Skill) -> Self {
        Self {
            skill,
            actions: Actions::default(),
            way: 0,
            steps: 0,
            dice: Dice::new(0),
            mat_controls: MatControls::default(),
            hopping: None,
        }
    }

    pub fn act(&mut self, sight: &Sight) -> Actions {
        if !sight.game.growth.offer.is_empty() {
            let has_turn = sight.game.chooser() == sight.hero.player;
            return if has_turn {
                Actions::default().choosing(self.pick(sight.game))
            } else {
                Actions::default()
            };
        }
        // Steps between decisions, and the metres within which it notices a threat.
        let (reaction, awareness) = match self.skill {
            Skill::Skilled | Skill::Thorough => (8, 9.0),
            Skill::Mat => (20, 8.0),
            Skill::Novice | Skill::Masher => (40, 3.5),
            Skill::Idle => return Actions::default(),
        };
        let mut wants_ability = false;
        if self.steps.is_multiple_of(reaction) && self.hopping.is_none() {
            let threats = sight.threats(awareness * f32::from(!sight.hero.teammate.is_down()));
            let cost;
            (self.way, cost) = self.best_way(sight, &threats);
            wants_ability = self.skill != Skill::Novice && sight.wants_ability(&threats, cost);
            self.actions = Actions::default().moving(WAYS[self.way]);
            if let Some(target) =
                matches!(self.skill, Skill::Skilled | Skill::Thorough).then(|| Self::target(sight)).flatten()
            {
                self.actions = self.actions.aiming(from_screen(target));
            }
        }
        self.steps += 1;
        match self.skill {
            Skill::Mat => self.dance(wants_ability),
            _ => self.actions.holding(Button::Dodge, wants_ability),
        }
    }

    /// A mat has no button, so the ability takes a double step.
    fn dance(&mut self, wants_ability: bool) -> Actions {
        self.hopping = self
            .hopping
            .map(|steps| steps + 1)
            .filter(|&steps| steps <= DOUBLE_STEP[2])
            .or(wants_ability.then_some(0));
        let way = match self.hopping {
            Some(steps) if DOUBLE_STEP.partition_point(|&change| change <= steps).is_multiple_of(2) => 0,
            Some(_) => self.way.max(1),
            None => self.way,
        };
        self.mat_controls.actions(WAYS[way])
    }

    /// Returns the index of the best direction, and how dangerous that direction still is.
    fn best_way(&self, sight: &Sight, threats: &[Threat]) -> (usize, f32) {
        let prize = sight.prize();
        let telegraphs = Vec::from_iter(
            sight
                .game
                .telegraphs()
                .filter(|telegraph| self.skill != Skill::Novice && telegraph.brings.is_none()),
        );
        let costs = WAYS.iter().enumerate().map(|(index, &way)| {
            let (velocity, room) = sight.walk(way);
            let harm = danger(velocity, sight.game.tuning.combat.hero_radius, threats)
                + peril(sight.hero.position, velocity, &telegraphs);
            let detour =
                prize.map_or(0.1 * f32::from(index != 0), |spot| 0.9 * (spot - velocity * 0.3).norm());
            (index, harm + detour + 0.05 * f32::from(index != self.way) + 0.4 * (1.5 - room).max(0.0), harm)
        });
        costs.min_by(|a, b| a.1.total_cmp(&b.1)).map_or((0, 0.0), |best| (best.0, best.2))
    }

    /// Aims at an enemy that is about to strike, or else at the one with the most others in line with it.
    fn target(sight: &Sight) -> Option<Vec2> {
        let nearest = sight.nearest_enemy()?;
        let within = sight.enemies().filter(|enemy| enemy.spot.norm() < sight.hero.stats.range);
        let marks = Vec::from_iter(
            within.map(|enemy| (unit(enemy.spot), (1.0 + enemy.speed) / (1.0 + enemy.spot.norm_squared()))),
        );
        let worth =
            |way: Vec2| marks.iter().filter(|mark| mark.0.dot(&way) > 0.95).map(|mark| mark.1).sum::<f32>();
        let ways = marks.iter().step_by(1 + marks.len() / 24).map(|mark| (mark.0, worth(mark.0)));
        ways.max_by(|a, b| a.1.total_cmp(&b.1))
            .map(|best| best.0)
            .filter(|_| nearest.norm() > 2.0)
            .or(Some(nearest))
    }

    fn pick(&mut self, game: &Survivors) -> usize {
        let offer = &game.growth.offer;
        if matches!(self.skill, Skill::Novice | Skill::Idle) {
            return self.dice.weighted((0..offer.len()).map(|card| (card, 1))).unwrap_or(0);
        }
        let rank = |card: usize| {
            let Pick::Upgrade(upgrade) = game.tuning.pick(offer[card]) else { return Some(SPELL_RANK) };
            let upgrade = &game.tuning.upgrades[upgrade];
            match upgrade.gains.first() {
                _ if upgrade.strips_armour() && game.heroes[game.chooser()].stats.armour_damage == 0.0 => {
                    Some(0)
                }
                // A secret upgrade's card hides its effect, so the bot must not use it to choose.
                Some(gain) if !upgrade.is_secret => {
                    WISHES.iter().position(|&wish| wish == gain.stat).map(|place| place + 1)
                }
                _ => None,
            }
        };
        (0..offer.len()).min_by_key(|&card| rank(card).unwrap_or(usize::MAX)).unwrap_or(0)
    }
}
