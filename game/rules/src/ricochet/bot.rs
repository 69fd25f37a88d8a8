//! Plays through a player's actions, from what is in view. It never revives.

use super::{bumper::freed, Order, Reward, Ricochet, Spit, Stat, BELT_SLOTS, WARES};
use crate::{
    boss::Telegraph,
    dice::Dice,
    ground::{from_screen, unit, Vec2},
    horde::{danger, peril, Threat, WAYS},
    together::{kept_in_view, meeting_spot},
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
    player: usize,
    position: Vec2,
    middle: Vec2,
}

impl<'a> Sight<'a> {
    pub fn of(game: &'a Ricochet) -> Self {
        Self::of_player(game, 0)
    }

    pub fn of_player(game: &'a Ricochet, player: usize) -> Self {
        Self { game, player, position: game.mages[player].position, middle: game.middle() }
    }

    fn seen(&self, position: Vec2) -> Option<Vec2> {
        Some(position - self.position).filter(|_| self.game.field.frame.beyond(position - self.middle) < 0.0)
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

    /// In trials: a coin that is close, or else a place beside the best bumper in view.
    fn best_stand(&self) -> Option<Vec2> {
        let nearest =
            |spots: &mut dyn Iterator<Item = Vec2>| spots.min_by(|a, b| a.norm().total_cmp(&b.norm()));
        let coins = self.game.trial.dropped.iter().filter_map(|coin| self.seen(coin.position));
        let best = self.game.bumpers.iter().filter(|own| own.is_lit || own.bounces > 1);
        let mut stands = best.filter_map(|own| self.seen(own.middle())).map(|spot| spot - unit(spot) * 3.0);
        nearest(&mut coins.filter(|spot| spot.norm() < 7.0)).or_else(|| nearest(&mut stands))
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
    /// `seed` decides what it picks, where it picks at random.
    pub fn new(skill: Skill, seed: u64) -> Self {
        Self { skill, way: 0, steps: 0, dice: Dice::new(!seed) }
    }

    pub fn act(&mut self, sight: &Sight) -> Actions {
        if sight.game.is_choosing() && sight.game.chooser() != sight.player {
            return Actions::default();
        }
        if !sight.game.growth.offer.is_empty() {
            return Actions::default().choosing(self.pick(sight));
        }
        if sight.game.trial.shop.is_open {
            return Actions::default().choosing(self.order(sight.game).number());
        }
        // Steps between decisions, and the metres within which it notices a threat.
        let (reaction, awareness) = match self.skill {
            Skill::Skilled | Skill::Thorough => (6, 12.0),
            Skill::Mat => (20, 9.0),
            Skill::Novice | Skill::Masher => (36, 4.0),
            Skill::Idle => return Actions::default(),
        };
        if self.steps.is_multiple_of(reaction) {
            let friend = meeting_spot(&sight.game.mages, sight.player).map(|spot| spot - sight.position);
            let (threats, pickup) = (
                sight.threats(awareness * f32::from(!sight.game.mages[sight.player].teammate.is_down())),
                friend.or_else(|| {
                    sight
                        .nearest_drop()
                        .or_else(|| sight.best_stand())
                        .filter(|_| self.skill != Skill::Novice)
                }),
            );
            let marks = Vec::from_iter(
                sight.game.telegraphs().filter(|mark| mark.brings.is_none() && self.skill != Skill::Novice),
            );
            let costs = (0..WAYS.len()).map(|way| {
                (way, cost(sight, way, &threats, &marks, pickup) + 0.02 * f32::from(way != self.way))
            });
            self.way = costs.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |best| best.0);
        }
        self.steps += 1;
        Actions::default().moving(WAYS[self.way])
    }

    /// Merges all that it can, and buys at random, so that its runs try everything. Only a novice never rerolls.
    fn order(&mut self, game: &Ricochet) -> Order {
        let merge = (0..BELT_SLOTS - 1).map(Order::Merge).find(|&order| game.allows(order));
        let purchase = self
            .dice
            .weighted((0..WARES).map(Order::Buy).map(|order| (order, u32::from(game.allows(order)))));
        let is_rich = self.skill != Skill::Novice && game.trial.coins > 20 + 4 * game.reroll_price();
        merge.or(purchase).unwrap_or(if is_rich && self.dice.percent(90) {
            Order::Reroll
        } else {
            Order::Leave
        })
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

/// Metres that a bot tries to keep from a friend.
const ELBOW_ROOM: f32 = 2.4;

fn cost(sight: &Sight, way: usize, threats: &[Threat], marks: &[Telegraph], pickup: Option<Vec2>) -> f32 {
    let (game, mut velocity) = (sight.game, unit(from_screen(WAYS[way])) * sight.game.move_speed());
    if !game.bumpers.is_empty() || game.mages.len() > 1 {
        let end = (0..4).fold(sight.position, |spot, _| {
            freed(
                kept_in_view(&game.mages, sight.player, spot + velocity / 10.0, game.field.frame.span()),
                game.player().radius,
                &game.bumpers,
            )
        });
        velocity = (end - sight.position) * 2.5;
    }
    // Mages on one spot would all take the same blow.
    let friends = game
        .mages
        .iter()
        .enumerate()
        .filter(|(other, mage)| *other != sight.player && !mage.teammate.is_down());
    let crowding: f32 = friends
        .map(|(_, mage)| (ELBOW_ROOM - (mage.position - sight.position - velocity * 0.3).norm()).max(0.0))
        .sum();
    // Running leaves the horde behind the view, where no bolt reaches it.
    danger(velocity, sight.game.player().radius, threats)
        + peril(sight.position, velocity, marks)
        + 0.6 * crowding
        + 0.1 * f32::from(way != 0)
        + pickup.map_or(0.0, |spot| 0.5 * (spot - velocity * 0.3).norm())
}
