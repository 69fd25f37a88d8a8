//! Drives `data/ui/survivors_hud.ui`, and deals the cards of a level-up.

use super::{Moment, Shot};
use crate::{
    arcade::{self, Legend},
    effects::easing::{approach, pop},
    files::assets::Assets,
    games::{Offer, Stage},
    horde::walking,
    input::Control,
    survivors::cards,
    widgets::{clock, theme, Strings, Widget},
    BadInput,
};
use fyrox::{gui::UiContainer, resource::texture::TextureResource};
use rules::{
    ground::{raised, Vec2},
    survivors::{Event, Survivors},
    TICKS_PER_SECOND,
};

const WIDGETS: &[&str] =
    &["Clock", "Health", "Wound", "HealthFigure", "Experience", "Level", "Blood", "Satchel", "Arrows"];
const LEGEND: Legend = &[
    ("survivors.key.move", walking::CONTROLS),
    ("survivors.key.aim", &[Control::LookUp, Control::TurnLeft]),
];
/// The upgrades that the HUD has room for.
const SATCHEL_ICONS: usize = 30;
/// With so few enemies left after the clock, each has an arrow.
const LAST_FEW: usize = 12;
/// Metres from the hero at which arrows stand.
const ARROW_REACH: f32 = 4.5;

pub struct Hud {
    shared: arcade::Hud,
    /// In the order of the preset's upgrades.
    pictures: Vec<TextureResource>,
    /// The shares of their bars, as they have caught up so far.
    wound: f32,
    experience: f32,
    level: (u32, f32),
}

impl Hud {
    pub fn open(game: &Survivors, stage: &mut Stage, assets: &Assets) -> Result<Self, BadInput> {
        let shared = arcade::Hud::open("data/ui/survivors_hud.ui", WIDGETS, LEGEND, stage, assets)?;
        shared.screen().fill(stage.interfaces, "Satchel", SATCHEL_ICONS);
        shared.screen().fill(stage.interfaces, "Arrows", LAST_FEW);
        let pictures = game.tuning.upgrades.iter().map(|upgrade| cards::picture(&upgrade.name, assets));
        Ok(Self {
            shared,
            pictures: pictures.collect::<Result<_, _>>()?,
            wound: 1.0,
            experience: 0.0,
            level: (1, 1.0),
        })
    }

    pub fn offer(&self, Survivors { growth, tuning, .. }: &Survivors, strings: &Strings) -> Option<Offer> {
        let cards = growth.offer.iter().map(|&index| {
            cards::of_upgrade(
                &tuning.upgrades[index],
                growth.taken[index],
                self.pictures.get(index).cloned(),
                strings,
            )
        });
        (!growth.offer.is_empty())
            .then(|| Offer { heading: strings.fill("survivors.level", growth.level), cards: cards.collect() })
    }

    pub fn show(&mut self, moment: Moment, shot: &mut Shot, interfaces: &UiContainer) {
        let (game, strings, dt) = (moment.game, shot.frame.prompts.strings, shot.frame.dt);
        shot.events.iter().for_each(|event| self.react(event, moment, shot));
        let root = self.shared.show(shot, interfaces, game.tally.score, true);
        let time = match game.steps_left() {
            0 => strings.fill("survivors.left", game.horde.enemies.len()),
            steps => clock(steps + TICKS_PER_SECOND - 1),
        };
        root.child("Clock").text(&time).tint(if game.steps_left() < 30 * TICKS_PER_SECOND {
            theme::GOLD
        } else {
            theme::CREAM
        });
        root.child("Blood").text(&(game.tally.blood as u32).to_string());

        let fill = |name, share: f32| {
            let bar = root.child(name);
            bar.width((bar.parent().size().x * share.clamp(0.0, 1.0)).round());
        };
        let (health, whole) = (game.hero.health, game.hero.stats.health);
        fill("Health", health / whole);
        fill("Wound", approach(&mut self.wound, health / whole, 2.5, dt));
        root.child("HealthFigure").text(&format!("{:.0} / {whole:.0}", health.ceil().min(whole)));
        if self.level.0 != game.growth.level {
            (self.level, self.experience) = ((game.growth.level, 0.0), 0.0);
        }
        self.level.1 += dt * f32::from(shot.frame.shows_hud);
        fill(
            "Experience",
            approach(
                &mut self.experience,
                game.growth.experience / game.growth.needed(&game.tuning.growth),
                12.0,
                dt,
            ),
        );
        root.child("Level").text(&strings.fill("survivors.level", self.level.0)).scale(pop(self.level.1));

        let taken = game.growth.taken.iter().zip(&self.pictures).filter(|(&count, _)| count > 0);
        for (slot, (count, picture)) in root.child("Satchel").filled_with(taken) {
            slot.child("Icon").picture(Some(picture));
            slot.child("Count").text(&count.to_string());
        }
        point_out(root.child("Arrows"), moment, shot);
    }

    fn react(&mut self, event: &Event, moment: Moment, shot: &mut Shot) {
        let strings = shot.frame.prompts.strings;
        match *event {
            Event::Hurt { .. } => self.shared.wince(shot),
            Event::Evaded => self.shared.pop_up(
                strings.get("survivors.evaded").into(),
                raised(moment.hero, 2.0),
                theme::MINT,
                0.8,
            ),
            Event::BurstCame { kind } => {
                let own = strings.find(&format!("survivors.burst.{}", moment.game.tuning.enemies[kind].name));
                self.shared.announce(own.unwrap_or(strings.get("survivors.burst")));
            }
            Event::ClockEnded => self.shared.announce(strings.get("survivors.clock_ended")),
            Event::Risen => self.shared.announce(strings.get("survivors.risen")),
            _ => {}
        }
    }
}

/// The last few, and any boss that is out of view.
fn point_out(arrows: Widget, Moment { game, hero, .. }: Moment, shot: &Shot) {
    let are_few = game.steps_left() == 0 && game.horde.enemies.len() <= LAST_FEW;
    let wanted = game
        .horde
        .enemies
        .iter()
        .map(|enemy| (enemy.position - hero, &game.tuning.enemies[enemy.state.kind]));
    let wanted = wanted.filter(|(spot, figures)| match are_few {
        true => spot.norm() > ARROW_REACH + 2.0,
        false => figures.is_boss && game.stage.frame.beyond(*spot) > 0.0,
    });
    let on_screen = |spot: Vec2| shot.lens.project(raised(hero + spot, 0.8), shot.frame.size);
    for (arrow, (spot, _)) in arrows.filled_with(wanted) {
        let place = on_screen(spot.normalize() * (ARROW_REACH + 0.25 * (shot.seconds * 6.0).sin()));
        let way = place - on_screen(Vec2::zeros());
        arrow.pose(place, 1.0, way.y.atan2(way.x));
    }
}
