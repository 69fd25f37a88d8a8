//! The cards of the weapons and tomes: at a milestone, in the shop, and beside the pause menu.

use crate::{
    arcade::{Choice, Offer, OfferCard},
    game_api::prelude::*,
    games::ricochet::{chart::title, INFO},
    menu::{Card, Command},
};
use rules::ricochet::{Order, Reward, Ricochet, Stat, Ware, BELT_SLOTS};

const TIERS: [&str; 4] = ["I", "II", "III", "IV"];

pub struct Cards {
    /// The pictures of the tomes and the weapons, in the order of the preset's lists.
    tomes: Vec<TextureResource>,
    pub weapons: Vec<TextureResource>,
}

impl Cards {
    pub fn load(game: &Ricochet, assets: &Assets) -> Result<Self, BadInput> {
        Ok(Self {
            tomes: game
                .tuning
                .tomes
                .iter()
                .map(|tome| INFO.picture(&tome.name, "damage", assets))
                .collect::<Result<_, _>>()?,
            weapons: game
                .tuning
                .weapons
                .iter()
                .map(|weapon| INFO.picture(&weapon.name, "bolt", assets))
                .collect::<Result<_, _>>()?,
        })
    }

    fn of_reward(&self, reward: Reward, game: &Ricochet, strings: &Strings) -> Card {
        match reward {
            Reward::Weapon(index) => {
                let name = &game.tuning.weapons[index].name;
                let key = if game.belt.weapons().zip(game.belt.tiers()).any(|held| held == (index, 0)) {
                    "ricochet.twin_weapon"
                } else {
                    "ricochet.new_weapon"
                };
                Card {
                    picture: self.weapons.get(index).cloned(),
                    title: title(name, strings),
                    detail: strings.fill(key, describe_weapon(name, strings)),
                }
            }
            Reward::Tome(index) => {
                let tome = &game.tuning.tomes[index];
                Card {
                    picture: self.tomes.get(index).cloned(),
                    title: title(&tome.name, strings),
                    detail: gain(tome.stat, tome.amount, strings),
                }
            }
        }
    }

    pub fn offer(&self, game: &Ricochet, strings: &Strings) -> Option<Offer> {
        if game.trial.shop.is_open {
            return Some(self.shop(game, strings));
        }
        let cards = game.growth.offer.iter().map(|&reward| self.of_reward(reward, game, strings));
        (!game.growth.offer.is_empty())
            .then(|| Offer::of(strings.fill("ricochet.milestone", game.growth.milestones[0]), cards))
    }

    fn shop(&self, game: &Ricochet, strings: &Strings) -> Offer {
        let choice = |order: Order, label: String| Choice {
            label,
            command: if order == Order::Leave {
                Command::Choose(order.number())
            } else {
                Command::Adjust(order.number())
            },
            is_allowed: game.allows(order),
        };
        let cards = game.trial.shop.wares.iter().enumerate().map(|(place, ware)| {
            let (card, label) = match *ware {
                Some(Ware { reward, price, .. }) if game.has_room_for(reward) => {
                    (self.of_reward(reward, game, strings), strings.fill("ricochet.shop.price", price))
                }
                Some(Ware { reward, .. }) => {
                    (self.of_reward(reward, game, strings), strings.get("ricochet.shop.full").into())
                }
                None => (
                    Card {
                        picture: None,
                        title: strings.get("ricochet.shop.sold").into(),
                        detail: String::new(),
                    },
                    String::new(),
                ),
            };
            let lock = if ware.is_some_and(|ware| ware.is_locked) {
                "ricochet.shop.unlock"
            } else {
                "ricochet.shop.lock"
            };
            let take = choice(Order::Buy(place), label);
            OfferCard {
                card,
                colour: if take.is_allowed { style::GOLD } else { style::ALARM },
                take,
                aside: Some(choice(Order::Lock(place), strings.get(lock).into())),
            }
        });
        let merges = game
            .belt
            .weapons()
            .enumerate()
            .take(BELT_SLOTS - 1)
            .filter(|&(slot, _)| game.allows(Order::Merge(slot)));
        let merges = merges.map(|(slot, weapon)| {
            choice(
                Order::Merge(slot),
                strings.fill("ricochet.shop.merge", title(&game.tuning.weapons[weapon].name, strings)),
            )
        });
        let answers = [
            choice(Order::Leave, strings.fill("ricochet.shop.leave", game.trial.wave + 2)),
            choice(Order::Reroll, strings.fill("ricochet.shop.reroll", game.reroll_price())),
        ];
        Offer {
            heading: strings.fill("ricochet.shop.purse", game.trial.coins),
            cards: cards.collect(),
            answers: answers.into_iter().chain(merges).collect(),
            holdings: game
                .belt
                .weapons()
                .zip(game.belt.tiers())
                .map(|(weapon, tier)| {
                    (self.weapons[weapon].clone(), TIERS[tier as usize % TIERS.len()].into())
                })
                .collect(),
        }
    }

    /// Returns a card for each weapon, then one for each tome taken, with its total gain.
    pub fn inventory(&self, game: &Ricochet, strings: &Strings) -> Vec<Card> {
        let weapons = game.belt.weapons().map(|index| Card {
            picture: self.weapons.get(index).cloned(),
            title: title(&game.tuning.weapons[index].name, strings),
            detail: describe_weapon(&game.tuning.weapons[index].name, strings).into(),
        });
        let read = game.tuning.tomes.iter().zip(&game.growth.tomes).zip(&self.tomes);
        let tomes = read.filter(|((_, &count), _)| count > 0).map(|((tome, &count), picture)| Card {
            picture: Some(picture.clone()),
            title: title(&tome.name, strings),
            detail: gain(tome.stat, tome.amount * count as f32, strings),
        });
        weapons.chain(tomes).collect()
    }
}

/// What a weapon does, if the text table knows it.
fn describe_weapon<'a>(name: &str, strings: &'a Strings) -> &'a str {
    strings.find(&format!("ricochet.{name}.detail")).unwrap_or(strings.get("ricochet.on_belt"))
}

pub fn gain(stat: Stat, amount: f32, strings: &Strings) -> String {
    let unit = match stat {
        Stat::BurstCount | Stat::Magnet | Stat::Regeneration | Stat::Pierce => 1.0,
        Stat::Assist => 90.0,
        _ => 100.0,
    };
    strings.fill(&format!("ricochet.stat.{stat:?}"), (amount * unit * 10.0).round() / 10.0)
}
