//! The pictures of all that a run can gain, for its cards, its HUD and its end screen.

use crate::{
    arcade::{Choice, Offer},
    game_api::prelude::*,
    games::survivors::cards::{self, picture, title},
    menu::{pages::results::Share, Card, Command},
};
use rules::survivors::{Answer, OfferSource, Pick, Source, Survivors};

/// The colours of the rarities, from common up.
const RARITIES: [Color; 3] = [style::CREAM, Color::opaque(0x58, 0xc7, 0xff), Color::opaque(0xe0, 0x80, 0xff)];

pub struct Icons {
    /// The pictures, in the order of the preset's lists. A spell has two: before and after it evolves.
    upgrades: Vec<TextureResource>,
    spells: Vec<[TextureResource; 2]>,
    weapon: TextureResource,
    /// One for each player.
    pub abilities: Vec<TextureResource>,
    explosions: TextureResource,
    thorns: TextureResource,
}

fn weapon_of(game: &Survivors) -> &str {
    game.character(0).map_or("longsword", |own| &own.weapon)
}

fn trick_of(game: &Survivors, player: usize) -> &str {
    game.character(player).map_or("", |own| own.ability.trick.as_ref())
}

/// Names a spell that the hero knows and that this one would fuse with.
fn fusion_hint(spell: usize, Survivors { growth, tuning, .. }: &Survivors, strings: &Strings) -> String {
    let mut known =
        growth.spells.iter().filter(|known| !known.is_fused).map(|known| &tuning.spells[known.spell].name);
    let partner = known.find(|name| {
        tuning
            .spells
            .iter()
            .any(|own| own.fuses.contains(name) && own.fuses.contains(&tuning.spells[spell].name))
    });
    partner.map_or(String::new(), |name| strings.fill("survivors.fuses_with", title("", name, strings)))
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
            abilities: (0..game.heroes.len())
                .map(|player| picture(&trick_of(game, player).to_lowercase(), assets))
                .collect::<Result<_, _>>()?,
            explosions: picture("keg", assets)?,
            thorns: picture("thorns", assets)?,
        })
    }

    pub fn offer(
        &self,
        game @ Survivors { growth, tuning, heroes, .. }: &Survivors,
        strings: &Strings,
    ) -> Option<Offer> {
        growth.offer.first()?;
        let hero = &heroes[game.chooser()];
        let cards = growth.offer.iter().enumerate().map(|(place, &card)| match tuning.pick(card) {
            Pick::Upgrade(index) => cards::of_upgrade(
                &tuning.upgrades[index],
                (growth.taken[index], growth.power(place, tuning)),
                Some(hero.stats),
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
        let heading = match growth.source {
            OfferSource::Level => "survivors.level",
            OfferSource::Spells => "survivors.level.spell",
            OfferSource::Shrine => "survivors.offer.shrine",
            OfferSource::Chest => "survivors.offer.chest",
        };
        let mut offer = Offer::of(strings.fill(heading, growth.level), cards);
        let choice = |answer: Answer, key: &str, left: f32| {
            let command = if answer == Answer::Skip {
                Command::Choose(answer.number())
            } else {
                Command::Adjust(answer.number())
            };
            game.allows(answer).then(|| Choice { label: strings.fill(key, left), command, is_allowed: true })
        };
        for (place, card) in offer.cards.iter_mut().enumerate() {
            let rarity = growth.rarities[place];
            let name = rarity
                .checked_sub(1)
                .and_then(|rarity| tuning.cards.rarities.get(rarity))
                .map(|own| title("rarity.", &own.name, strings));
            (card.take.label, card.colour) = match tuning.pick(growth.offer[place]) {
                Pick::Spell(spell) if !tuning.spells[spell].fuses.is_empty() => {
                    (strings.get("survivors.fusion").into(), style::GOLD)
                }
                Pick::Spell(spell) => (fusion_hint(spell, game, strings), style::GOLD),
                _ => (name.unwrap_or_default(), RARITIES[rarity.min(RARITIES.len() - 1)]),
            };
            card.aside = choice(Answer::Banish(place), "survivors.answer.banish", hero.stats.banishes);
        }
        offer.answers.extend(choice(Answer::Reroll, "survivors.answer.reroll", hero.stats.rerolls));
        offer.answers.extend(choice(Answer::Skip, "survivors.answer.skip", hero.stats.skips));
        Some(offer)
    }

    /// Returns a card for each source of damage, then one for each upgrade taken, with its total gain.
    pub fn inventory(&self, game: &Survivors, strings: &Strings) -> Vec<Card> {
        let arms = self
            .shares(game, strings)
            .into_iter()
            .map(|Share { card, .. }| Card { detail: strings.fill("survivors.dealt", &card.detail), ..card });
        let taken = game.growth.taken.iter().enumerate().filter(|(_, &count)| count > 0);
        let upgrades = taken.map(|(index, &count)| {
            let mut all = game.tuning.upgrades[index].clone();
            all.gains.iter_mut().for_each(|gain| {
                gain.amount *= if gain.amount > 0.0 { game.growth.powers[index] } else { count as f32 }
            });
            cards::of_upgrade(&all, (count - 1, 1.0), None, Some(self.upgrades[index].clone()), strings)
        });
        arms.chain(upgrades).collect()
    }

    /// Returns the damage dealt by each source, greatest first.
    pub fn shares(&self, game: &Survivors, strings: &Strings) -> Vec<Share> {
        let known =
            game.growth.spells.iter().filter(|known| !known.is_fused).map(|known| Source::Spell(known.spell));
        let unused = known
            .filter(|&spell| game.run_stats.damage().all(|dealt| dealt.0 != spell))
            .map(|spell| (spell, 0.0));
        let shares = game.run_stats.damage().chain(unused).map(|(source, damage)| {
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
                Source::Ability => (&self.abilities[0], title("trick.", trick_of(game, 0), strings)),
                Source::Explosions => (&self.explosions, title("", "keg", strings)),
                Source::Thorns => (&self.thorns, title("", "thorns", strings)),
                _ if game.heroes.len() > 1 => (&self.weapon, strings.get("survivors.weapons").into()),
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
        let spells = game.growth.spells.iter().filter(|known| !known.is_fused).map(|known| {
            (known.branches_taken() + 1, &self.spells[known.spell][usize::from(known.is_evolved)])
        });
        for (slot, (count, picture)) in root
            .child("Arsenal")
            .filled_with([(game.heroes[0].rank as u32 + 1, &self.weapon)].into_iter().chain(spells))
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
