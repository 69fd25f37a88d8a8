//! The pictures of all that a run can gain, for its cards, its HUD and its end screen.

use crate::{
    arcade::Offer,
    game_api::prelude::*,
    games::survivors::cards::{self, picture, title},
    menu::{pages::results::Share, Card},
};
use rules::survivors::{Pick, Source, Survivors};

pub struct Icons {
    /// The pictures, in the order of the preset's lists. A spell has two: before and after it evolves.
    upgrades: Vec<TextureResource>,
    spells: Vec<[TextureResource; 2]>,
    weapon: TextureResource,
    pub ability: TextureResource,
    explosions: TextureResource,
    thorns: TextureResource,
}

fn weapon_of(game: &Survivors) -> &str {
    game.character().map_or("longsword", |own| &own.weapon)
}

fn trick_of(game: &Survivors) -> &str {
    game.character().map_or("", |own| own.ability.trick.as_ref())
}

impl Icons {
    pub fn new(game: &Survivors, assets: &Assets) -> Result<Self, BadInput> {
        let spells = game.tuning.spells.iter().map(|spell| {
            let evolved = spell.evolution().map_or(&spell.name, |branch| &branch.name);
            Ok([picture(&spell.name, assets)?, picture(evolved, assets)?])
        });
        Ok(Self {
            upgrades: game
                .tuning
                .upgrades
                .iter()
                .map(|upgrade| picture(&upgrade.name, assets))
                .collect::<Result<_, _>>()?,
            spells: spells.collect::<Result<_, BadInput>>()?,
            weapon: picture(weapon_of(game), assets)?,
            ability: picture(&trick_of(game).to_lowercase(), assets)?,
            explosions: picture("keg", assets)?,
            thorns: picture("thorns", assets)?,
        })
    }

    pub fn offer(&self, Survivors { growth, tuning, .. }: &Survivors, strings: &Strings) -> Option<Offer> {
        let is_spells = matches!(tuning.pick(*growth.offer.first()?), Pick::Spell(_));
        let cards = growth.offer.iter().map(|&card| match tuning.pick(card) {
            Pick::Upgrade(index) => cards::of_upgrade(
                &tuning.upgrades[index],
                growth.taken[index],
                Some(self.upgrades[index].clone()),
                strings,
            ),
            Pick::Spell(spell) => {
                cards::of_spell(&tuning.spells[spell], Some(self.spells[spell][0].clone()), strings)
            }
            Pick::Branch { spell, branch } => {
                let (pictures, spell) = (&self.spells[spell], &tuning.spells[spell]);
                cards::of_branch(
                    spell,
                    &spell.tree[branch],
                    Some(pictures[usize::from(spell.tree[branch].evolves)].clone()),
                    strings,
                )
            }
        });
        let heading =
            strings.fill(if is_spells { "survivors.level.spell" } else { "survivors.level" }, growth.level);
        Some(Offer { heading, cards: cards.collect() })
    }

    /// Returns a card for each source of damage, then one for each upgrade taken, with its total gain.
    pub fn inventory(&self, game: &Survivors, strings: &Strings) -> Vec<Card> {
        let arms = self
            .shares(game, strings)
            .into_iter()
            .map(|Share { card, .. }| Card { detail: strings.fill("survivors.dealt", &card.detail), ..card });
        let taken = game.tuning.upgrades.iter().zip(&game.growth.taken).zip(&self.upgrades);
        let upgrades = taken.filter(|((_, &count), _)| count > 0).map(|((upgrade, &count), picture)| {
            let mut all = upgrade.clone();
            all.gains
                .iter_mut()
                .for_each(|gain| gain.amount = (gain.amount * count as f32 * 100.0).round() / 100.0);
            cards::of_upgrade(&all, count - 1, Some(picture.clone()), strings)
        });
        arms.chain(upgrades).collect()
    }

    /// Returns the damage dealt by each source, greatest first.
    pub fn shares(&self, game: &Survivors, strings: &Strings) -> Vec<Share> {
        let shares = game.run_stats.damage().map(|(source, damage)| {
            let (picture, title) = match source {
                Source::Spell(place) => {
                    let is_evolved =
                        game.growth.spells.iter().any(|known| known.spell == place && known.is_evolved);
                    let spell = &game.tuning.spells[place];
                    let evolved = spell
                        .evolution()
                        .filter(|_| is_evolved)
                        .map(|branch| title("branch.", &branch.name, strings));
                    (
                        &self.spells[place][usize::from(is_evolved)],
                        evolved.unwrap_or_else(|| title("", &spell.name, strings)),
                    )
                }
                Source::Ability => (&self.ability, title("trick.", trick_of(game), strings)),
                Source::Explosions => (&self.explosions, title("", "keg", strings)),
                Source::Thorns => (&self.thorns, title("", "thorns", strings)),
                _ => (&self.weapon, title("", weapon_of(game), strings)),
            };
            Share {
                card: Card { picture: Some(picture.clone()), title, detail: format!("{damage:.0}") },
                amount: damage,
            }
        });
        let mut shares = Vec::from_iter(shares);
        shares.sort_by(|a, b| b.amount.total_cmp(&a.amount));
        shares
    }

    /// Fills the HUD's icons: the weapon and the spells with their levels, then the upgrades.
    pub fn show(&self, game: &Survivors, root: Widget) {
        let spells = game.growth.spells.iter().map(|known| {
            (known.branches_taken() + 1, &self.spells[known.spell][usize::from(known.is_evolved)])
        });
        for (slot, (count, picture)) in root
            .child("Arsenal")
            .filled_with([(game.growth.rank as u32 + 1, &self.weapon)].into_iter().chain(spells))
        {
            slot.child("Icon").picture(Some(picture));
            slot.child("Count").text(&count.to_string());
        }
        let taken = game.growth.taken.iter().zip(&self.upgrades).filter(|(&count, _)| count > 0);
        for (slot, (&count, picture)) in root.child("Satchel").filled_with(taken) {
            slot.child("Icon").picture(Some(picture));
            slot.child("Count").show(count > 1).text(&count.to_string());
        }
    }
}
