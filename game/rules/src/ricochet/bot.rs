//! Plays through a player's actions, from what is in view. It never revives.

use super::{Reward, Ricochet, Spit, Stat};
use crate::{
    dice::Dice,
    ground::{from_screen, unit, Vec2},
    horde::{danger, Threat, WAYS},
    Actions, Skill,
};
use serde::{Deserialize, Serialize};

/// The order in which a practised player wants tomes.
const WISHES: [Stat; 8] = [
    Stat::BurstCount,
    Stat::Damage,
    Stat::AttackSpeed,
    Stat::Assist,
    Stat::Lifetime,
    Stat::Health,
    Stat::ProjectileSpeed,
    Stat::MoveSpeed,
];

/// The bot's view of the game. Positions are relative to the player.
pub struct Sight<'a> {
    game: &'a Ricochet,
}

impl<'a> Sight<'a> {
    pub fn of(game: &'a Ricochet) -> Self {
        Self { game }
    }

    fn seen(&self, position: Vec2) -> Option<Vec2> {
        Some(position - self.game.mage.position).filter(|&spot| self.game.field.frame.beyond(spot) < 0.0)
    }

    fn threats(&self, within: f32) -> Vec<Threat> {
        let enemies = self.game.horde.enemies.iter().filter_map(|enemy| {
            Some(Threat {
                spot: self.seen(enemy.position)?,
                radius: enemy.radius,
                speed: enemy.state.speed,
                velocity: Vec2::zeros(),
            })
        });
        let spits = self.game.spits.iter().filter_map(|spit| {
            Some(Threat {
                spot: self.seen(spit.position)?,
                radius: Spit::RADIUS,
                speed: 0.0,
                velocity: spit.velocity,
            })
        });
        enemies.chain(spits).filter(|threat| threat.spot.norm() < within).collect()
    }

    fn nearest_drop(&self) -> Option<Vec2> {
        self.game
            .drops
            .iter()
            .filter_map(|pickup| self.seen(pickup.position))
            .min_by(|a, b| a.norm().total_cmp(&b.norm()))
    }
}

#[derive(Serialize, Deserialize)]
pub struct Bot {
    skill: Skill,
    way: usize,
    steps: u32,
    dice: Dice,
}

impl Bot {
    pub fn new(skill: Skill) -> Self {
        Self { skill, way: 0, steps: 0, dice: Dice::new(0) }
    }

    pub fn act(&mut self, sight: &Sight) -> Actions {
        if !sight.game.growth.offer.is_empty() {
            return Actions::default().choosing(self.pick(sight));
        }
        // Steps between decisions, and the metres within which it notices a threat.
        let (reaction, awareness) = match self.skill {
            Skill::Skilled | Skill::Thorough => (6, 12.0),
            Skill::Mat => (20, 9.0),
            Skill::Novice | Skill::Masher => (36, 4.0),
            Skill::Idle => return Actions::default(),
        };
        if self.steps.is_multiple_of(reaction) {
            let (threats, pickup) =
                (sight.threats(awareness), sight.nearest_drop().filter(|_| self.skill != Skill::Novice));
            let costs = (0..WAYS.len())
                .map(|way| (way, cost(sight, way, &threats, pickup) + 0.02 * f32::from(way != self.way)));
            self.way = costs.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |best| best.0);
        }
        self.steps += 1;
        Actions::default().moving(WAYS[self.way])
    }

    fn pick(&mut self, sight: &Sight) -> usize {
        let offer = &sight.game.growth.offer;
        if matches!(self.skill, Skill::Novice | Skill::Idle) {
            return self.dice.weighted((0..offer.len()).map(|card| (card, 1))).unwrap_or(0);
        }
        let rank = |&card: &usize| match offer[card] {
            Reward::Weapon(_) => 0,
            Reward::Tome(tome) => {
                1 + WISHES
                    .iter()
                    .position(|&wish| wish == sight.game.tuning.tomes[tome].stat)
                    .unwrap_or(WISHES.len())
            }
        };
        (0..offer.len()).min_by_key(rank).unwrap_or(0)
    }
}

fn cost(sight: &Sight, way: usize, threats: &[Threat], pickup: Option<Vec2>) -> f32 {
    let velocity = unit(from_screen(WAYS[way])) * sight.game.move_speed();
    // Running leaves the horde behind the view, where no bolt reaches it.
    danger(velocity, sight.game.player().radius, threats)
        + 0.1 * f32::from(way != 0)
        + pickup.map_or(0.0, |spot| 0.5 * (spot - velocity * 0.3).norm())
}
