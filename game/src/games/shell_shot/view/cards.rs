//! The pictures and text of the upgrades' and the charms' cards.

use crate::{
    arcade::Offer,
    game_api::prelude::*,
    games::shell_shot::{chart::title, INFO},
    menu::Card,
};
use rules::shell_shot::{Charm, ShellShot, Upgrade};

pub struct Cards(Vec<(Upgrade, TextureResource)>);

fn charms_of(game: &ShellShot) -> &[Charm] {
    game.tuning.voyage.as_ref().map_or(&[], |voyage| &voyage.charms)
}

impl Cards {
    pub fn load(game: &ShellShot, assets: &Assets) -> Result<Self, BadInput> {
        let plain = [Upgrade::Mend, Upgrade::Speed, Upgrade::Cooldown, Upgrade::Pierce];
        let charms = charms_of(game)
            .iter()
            .enumerate()
            .map(|(index, charm)| (Upgrade::Charm(index), charm.name.as_str()));
        let named = plain.iter().map(|upgrade| (*upgrade, upgrade.as_ref())).chain(charms);
        named
            .map(|(upgrade, name)| Ok((upgrade, INFO.picture(name, "pearl", assets)?)))
            .collect::<Result<_, _>>()
            .map(Self)
    }

    fn picture(&self, upgrade: Upgrade) -> Option<TextureResource> {
        self.0.iter().find(|own| own.0 == upgrade).map(|own| own.1.clone())
    }

    /// A charm's card as it is once `count` have been taken.
    fn of_charm(&self, index: usize, count: u32, game: &ShellShot, strings: &Strings) -> Card {
        let charm = &charms_of(game)[index];
        let name = title("charm", &charm.name, strings);
        Card {
            picture: self.picture(Upgrade::Charm(index)),
            title: if count > 1 { format!("{name} {count}") } else { name.into() },
            detail: strings
                .fill(&format!("shell-shot.power.{:?}", charm.power), charm.strength * count as f32),
        }
    }

    pub fn inventory(&self, game: &ShellShot, strings: &Strings) -> Vec<Card> {
        let taken = game.charms.taken.iter().enumerate().filter(|(_, &count)| count > 0);
        taken.map(|(index, &count)| self.of_charm(index, count, game, strings)).collect()
    }

    pub fn offer(&self, game: &ShellShot, strings: &Strings) -> Option<Offer> {
        let cards = game.offer()?.map(|upgrade| {
            let (now, next) = (&game.growth, game.growth.with(upgrade, &game.tuning.growth));
            let pace = |thrust: f32, damping: f32| {
                format!("{:.1}", (thrust / damping).min(game.tuning.oyster.top_speed))
            };
            let [before, after] = match upgrade {
                Upgrade::Charm(index) => {
                    return self.of_charm(index, game.charms.taken[index] + 1, game, strings)
                }
                Upgrade::Mend => {
                    let fewest = game.oysters.iter().map(|oyster| oyster.shells).min().unwrap_or(0);
                    [fewest, fewest + 1].map(|shells| shells.to_string())
                }
                Upgrade::Speed => [now, &next].map(|growth| pace(growth.thrust, growth.damping)),
                Upgrade::Cooldown => [now, &next].map(|growth| format!("{:.2}", growth.cooldown)),
                Upgrade::Pierce => [now, &next].map(|growth| growth.pierce.to_string()),
            };
            let key = format!("shell-shot.upgrade.{}", upgrade.as_ref());
            Card {
                picture: self.picture(upgrade),
                title: strings.get(&key).into(),
                detail: strings.fill_each(&format!("{key}.detail"), &[&before, &after]),
            }
        });
        let heading = match game.dive().filter(|_| game.voyage.clock == 0) {
            Some(dive) => strings.fill("shell-shot.next_dive", title("dive", &dive.name, strings)),
            None => {
                strings.fill("hud.level_up", (game.growth.level + 1).saturating_sub(game.growth.choices_due))
            }
        };
        Some(Offer::of(heading, cards))
    }
}
