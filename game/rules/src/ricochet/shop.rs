//! The shop between two waves of the trials.

use super::{Event, Reward, Ricochet, Stat};
use serde::{Deserialize, Serialize};

pub const WARES: usize = 4;
/// The most weapons on the belt in trials.
pub const BELT_SLOTS: usize = 6;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Ware {
    pub reward: Reward,
    pub price: u32,
    /// A locked ware stays, at its price, through rerolls and into the next shop.
    pub is_locked: bool,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Shop {
    pub is_open: bool,
    pub wares: [Option<Ware>; WARES],
    rerolls: u32,
}

/// What a player can do in the shop. Each is one of the numbers of [`crate::Actions::choosing`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    Leave,
    Buy(usize),
    Lock(usize),
    Reroll,
    /// Merges the weapon in this slot with its twin.
    Merge(usize),
}

impl Order {
    fn all() -> impl Iterator<Item = Self> {
        let wares = (0..WARES).map(Self::Buy).chain((0..WARES).map(Self::Lock));
        [Self::Leave]
            .into_iter()
            .chain(wares)
            .chain([Self::Reroll])
            .chain((0..BELT_SLOTS - 1).map(Self::Merge))
    }

    pub fn number(self) -> usize {
        Self::all().position(|order| order == self).unwrap_or(0)
    }
}

impl Ricochet {
    /// A reroll is free once everything has been bought.
    pub fn reroll_price(&self) -> u32 {
        let shop = &self.trial.shop;
        u32::from(shop.wares.iter().any(Option::is_some))
            * (2 + self.trial.wave as u32 / 2)
            * (1 + shop.rerolls)
    }

    /// Whether there is room for it. A full belt still takes a weapon that merges at once.
    pub fn has_room_for(&self, reward: Reward) -> bool {
        match reward {
            Reward::Tome(tome) => self.growth.tomes[tome] < self.tuning.tomes[tome].most,
            Reward::Weapon(weapon) => {
                self.belt.weapons().count() < BELT_SLOTS || self.belt.plain(weapon).is_some()
            }
        }
    }

    pub fn allows(&self, order: Order) -> bool {
        let (wares, coins) = (&self.trial.shop.wares, self.trial.coins);
        match order {
            Order::Leave => true,
            Order::Buy(place) => {
                wares[place].is_some_and(|ware| ware.price <= coins && self.has_room_for(ware.reward))
            }
            Order::Lock(place) => wares[place].is_some(),
            Order::Reroll => {
                self.reroll_price() <= coins
                    && !wares.iter().all(|ware| ware.is_some_and(|ware| ware.is_locked))
            }
            Order::Merge(slot) => self.belt.twin_of(slot).is_some(),
        }
    }

    pub(super) fn open_shop(&mut self) {
        self.trial.coins += (self.trial.coins as f32 * self.gain(Stat::Interest)) as u32;
        (self.trial.shop.is_open, self.trial.shop.rerolls) = (true, 0);
        self.stock();
    }

    fn stock(&mut self) {
        let Some(figures) = &self.tuning.trials else { return };
        self.trial.shop.wares.iter_mut().for_each(|ware| _ = ware.take_if(|ware| !ware.is_locked));
        for place in 0..WARES {
            if self.trial.shop.wares[place].is_some() {
                continue;
            }
            // A weapon that would merge comes more often, so that merging is a plan and not luck.
            let weapons = (0..self.tuning.weapons.len())
                .map(|own| (Reward::Weapon(own), if self.belt.plain(own).is_some() { 5 } else { 2 }));
            let tomes = (0..self.tuning.tomes.len()).map(|own| (Reward::Tome(own), 2));
            let is_new = |reward| self.trial.shop.wares.iter().flatten().all(|ware| ware.reward != reward);
            let open = Vec::from_iter(
                weapons.chain(tomes).filter(|&(reward, _)| is_new(reward) && self.has_room_for(reward)),
            );
            self.trial.shop.wares[place] = self.dice.weighted(open.into_iter()).map(|reward| {
                let first = if matches!(reward, Reward::Weapon(_)) {
                    figures.weapon_price
                } else {
                    figures.tome_price
                };
                let price = first as f32
                    * (1.0 + figures.price_growth * self.trial.wave as f32)
                    * self.dice.between(0.85, 1.15);
                Ware { reward, price: price.round() as u32, is_locked: false }
            });
        }
    }

    pub(super) fn serve(&mut self, number: Option<usize>, events: &mut Vec<Event>) {
        let Some(order) =
            number.and_then(|number| Order::all().nth(number)).filter(|&order| self.allows(order))
        else {
            return;
        };
        match order {
            Order::Leave => self.begin_wave(self.trial.wave + 1),
            Order::Buy(place) => {
                self.trial.shop.wares[place].take().into_iter().for_each(|ware| self.buy(ware, events))
            }
            Order::Lock(place) => {
                self.trial.shop.wares[place].iter_mut().for_each(|ware| ware.is_locked ^= true)
            }
            Order::Reroll => {
                let price = self.reroll_price();
                self.trial.coins -= price;
                self.trial.shop.rerolls += u32::from(price > 0);
                self.stock();
            }
            Order::Merge(slot) => events.extend(self.belt.merge(slot).then_some(Event::Merged)),
        }
    }

    fn buy(&mut self, ware: Ware, events: &mut Vec<Event>) {
        self.trial.coins -= ware.price;
        self.gain_reward(ware.reward);
        if let (Reward::Weapon(weapon), true) = (ware.reward, self.belt.weapons().count() > BELT_SLOTS) {
            events
                .extend(self.belt.plain(weapon).filter(|&slot| self.belt.merge(slot)).map(|_| Event::Merged));
        }
        events.push(Event::Rewarded);
    }
}
