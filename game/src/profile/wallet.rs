//! What a game's runs have earned, and the permanent upgrades bought with it.

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Wallet {
    pub balance: u32,
    /// The price paid for each level of each upgrade, so that refunds stay right when prices change. Upgrades
    /// that no preset lists are kept.
    pub paid: BTreeMap<String, Vec<u32>>,
}

impl Wallet {
    pub fn level(&self, name: &str) -> usize {
        self.paid.get(name).map_or(0, Vec::len)
    }

    pub fn earn(&mut self, amount: u32) {
        self.balance = self.balance.saturating_add(amount);
    }

    /// Buys an upgrade's next level if there is one and the balance covers it. Returns whether it did.
    pub fn buy(&mut self, name: &str, prices: &[u32]) -> bool {
        let Some(&price) = prices.get(self.level(name)).filter(|&&price| price <= self.balance) else {
            return false;
        };
        self.balance -= price;
        self.paid.entry(name.into()).or_default().push(price);
        true
    }

    pub fn refund(&mut self, name: &str) {
        self.paid.remove(name).into_iter().flatten().for_each(|price| self.earn(price));
    }
}
