//! Drives `data/ui/ricochet_hud.ui`, and writes the text of the reward cards offered at a milestone.

use super::DrawContext;
use crate::{
    arcade::{self, Legend, Offer},
    fx::easing::approach,
    game_api::prelude::*,
    games::ricochet::INFO,
    horde::walking,
    menu::Card,
    ui::clock,
};
use rules::ricochet::{Event, Reward, Ricochet, Stat};

const WIDGETS: &[&str] = &["Curtains", "Clock", "Bar", "Progress", "Milestone", "Belt"];
const LEGEND: Legend = &[("ricochet.key.move", walking::CONTROLS)];
/// The number of weapon icons that the HUD has room for.
const BELT_ICONS: usize = 8;

pub struct Hud {
    shared: arcade::Hud,
    /// The pictures of the tomes and the weapons, in the order of the preset's lists.
    tomes: Vec<TextureResource>,
    weapons: Vec<TextureResource>,
    progress: f32,
    has_moved: bool,
}

impl Hud {
    pub fn open(game: &Ricochet, context: &mut ViewContext, assets: &Assets) -> Result<Self, BadInput> {
        let shared = arcade::Hud::open("data/ui/ricochet_hud.ui", WIDGETS, LEGEND, context, assets)?;
        shared.screen().fill(context.interfaces, "Belt", BELT_ICONS);
        let picture = |name: &str, stand_in: &str| INFO.picture(name, stand_in, assets);
        Ok(Self {
            shared,
            tomes: game
                .tuning
                .tomes
                .iter()
                .map(|tome| picture(&tome.name, "damage"))
                .collect::<Result<_, _>>()?,
            weapons: game
                .tuning
                .weapons
                .iter()
                .map(|weapon| picture(&weapon.name, "bolt"))
                .collect::<Result<_, _>>()?,
            progress: 0.0,
            has_moved: false,
        })
    }

    pub fn offer(&self, game: &Ricochet, strings: &Strings) -> Option<Offer> {
        let cards = game.growth.offer.iter().map(|&reward| match reward {
            Reward::Weapon(index) => {
                let name = &game.tuning.weapons[index].name;
                let detail = strings.fill("ricochet.new_weapon", describe_weapon(name, strings));
                Card { picture: self.weapons.get(index).cloned(), title: title(name, strings), detail }
            }
            Reward::Tome(index) => {
                let tome = &game.tuning.tomes[index];
                let detail = gain(tome.stat, tome.amount, strings);
                Card { picture: self.tomes.get(index).cloned(), title: title(&tome.name, strings), detail }
            }
        });
        let heading = strings.fill("ricochet.milestone", game.growth.milestones[0]);
        (!game.growth.offer.is_empty()).then(|| Offer { heading, cards: cards.collect() })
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

    pub fn show(&mut self, game: &Ricochet, draw: &mut DrawContext, interfaces: &UiContainer) {
        let strings = draw.frame.prompts.strings;
        for event in draw.events {
            match *event {
                Event::Hurt { .. } => {
                    self.shared.flash_hurt(draw);
                    self.shared.tips.note(strings.get("ricochet.tip.health"));
                }
                Event::PoweredUp { kind } => {
                    let power = &game.tuning.power_ups[kind];
                    self.shared.announce(&format!(
                        "{}  {}",
                        title(&power.name, strings),
                        gain(power.stat, power.amount, strings)
                    ))
                }
                Event::Surged => self.shared.announce(strings.get("ricochet.surge")),
                Event::EliteCame => self.shared.tips.note(strings.get("ricochet.tip.elite")),
                Event::Killed { is_elite: true, .. } if !game.drops.is_empty() => {
                    self.shared.tips.note(strings.get("ricochet.tip.power_up"))
                }
                Event::Bounced { .. } if self.has_moved => {
                    self.shared.tips.note(strings.get("ricochet.tip.bounce"))
                }
                _ => {}
            }
        }
        self.has_moved |= game.mage.velocity.norm() > 0.5;
        self.shared.task =
            (!self.has_moved).then(|| draw.frame.prompts.phrase("ricochet.task.move", walking::CONTROLS));
        let root = self.shared.show(draw, interfaces, game.tally.kills, game.tally.revives == 0);
        root.child("Clock").text(&clock(game.clock));
        let [last, next] = game.growth.milestones;
        let share = approach(
            &mut self.progress,
            ((game.tally.kills - last) as f32 / (next - last).max(1) as f32).min(1.0),
            9.0,
            draw.frame.dt,
        );
        root.child("Progress").width((root.child("Bar").size().x * share).round());
        root.child("Milestone").text(&strings.fill("ricochet.next", next));
        for (icon, weapon) in root.child("Belt").filled_with(game.belt.weapons()) {
            icon.picture(self.weapons.get(weapon));
        }
    }
}

/// What a weapon does, if the text table knows it.
fn describe_weapon<'a>(name: &str, strings: &'a Strings) -> &'a str {
    strings.find(&format!("ricochet.{name}.detail")).unwrap_or(strings.get("ricochet.on_belt"))
}

fn title(name: &str, strings: &Strings) -> String {
    strings.find(&format!("ricochet.{name}")).unwrap_or(name).into()
}

fn gain(stat: Stat, amount: f32, strings: &Strings) -> String {
    let unit = match stat {
        Stat::BurstCount => 1.0,
        Stat::Assist => 90.0,
        _ => 100.0,
    };
    strings.fill(&format!("ricochet.stat.{stat:?}"), (amount * unit).round())
}
