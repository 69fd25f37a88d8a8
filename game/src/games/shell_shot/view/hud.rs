//! Drives `data/ui/shell_shot_hud.ui`, and writes the text of the level-up cards.

use super::{DrawContext, PEARL};
use crate::{
    arcade::{self, Legend, Offer},
    fx::easing::approach,
    game_api::prelude::*,
    input::Control,
    menu::Card,
};
use rules::shell_shot::{Event, ShellShot, Upgrade};
use strum::VariantArray;

const WIDGETS: &[&str] =
    &["Shells", "Full", "Gauge", "Ring", "Pearl", "Pierce", "Level", "Bar", "Experience"];
const LEGEND: Legend = &[
    ("shell-shot.key.turn", &[Control::TurnLeft, Control::TurnRight]),
    ("shell-shot.control.StepForward", &[Control::StepForward]),
    ("shell-shot.control.Fire", &[Control::Fire]),
];

pub struct Hud {
    shared: arcade::Hud,
    /// The picture of each upgrade's card, in the order of [`Upgrade`].
    card_pictures: Vec<TextureResource>,
    experience: f32,
    since_shells_changed: f32,
    since_ready: f32,
    has_thrust: bool,
}

impl Hud {
    pub fn open(game: &ShellShot, context: &mut ViewContext, assets: &Assets) -> Result<Self, BadInput> {
        let shared = arcade::Hud::open("data/ui/shell_shot_hud.ui", WIDGETS, LEGEND, context, assets)?;
        shared.screen().fill(context.interfaces, "Shells", game.tuning.oyster.shells as usize);
        let pictures = Upgrade::VARIANTS
            .iter()
            .map(|upgrade| assets.load(format!("data/ui/shell_shot/{}.png", upgrade.as_ref())));
        Ok(Self {
            shared,
            card_pictures: pictures.collect::<Result<_, _>>()?,
            experience: 0.0,
            since_shells_changed: 1.0,
            since_ready: 1.0,
            has_thrust: false,
        })
    }

    pub fn offer(&self, game: &ShellShot, strings: &Strings) -> Option<Offer> {
        let cards = game.offer()?.map(|upgrade| {
            let (now, next) = (&game.growth, game.growth.with(upgrade, &game.tuning.growth));
            let pace = |thrust: f32, damping: f32| {
                format!("{:.1}", (thrust / damping).min(game.tuning.oyster.top_speed))
            };
            let [before, after] = match upgrade {
                Upgrade::Mend => {
                    [game.oyster.shells, game.oyster.shells + 1].map(|shells| shells.to_string())
                }
                Upgrade::Speed => [now, &next].map(|growth| pace(growth.thrust, growth.damping)),
                Upgrade::Cooldown => [now, &next].map(|growth| format!("{:.2}", growth.cooldown)),
                Upgrade::Pierce => [now, &next].map(|growth| growth.pierce.to_string()),
            };
            let key = format!("shell-shot.upgrade.{}", upgrade.as_ref());
            Card {
                picture: self.card_pictures.get(upgrade as usize).cloned(),
                title: strings.get(&key).into(),
                detail: strings.fill_each(&format!("{key}.detail"), &[&before, &after]),
            }
        });
        Some(Offer {
            heading: strings.fill("hud.level_up", game.growth.level + 1 - game.growth.choices_due),
            cards: cards.into(),
        })
    }

    fn tips(&mut self, game: &ShellShot, draw: &DrawContext) {
        let prompts = draw.frame.prompts;
        for event in draw.events {
            let key = match event {
                Event::Puffed => "shell-shot.tip.reload",
                Event::Hit { .. } if game.oyster.shells > 0 => "shell-shot.tip.shells",
                Event::Dropped { .. } => "shell-shot.tip.drop",
                Event::Dented { .. } => "shell-shot.tip.armour",
                Event::Destroyed { .. } => "shell-shot.tip.level",
                _ => continue,
            };
            self.shared.tips.note(prompts.strings.get(key));
        }
        self.has_thrust |= game.oyster.effort > 0.5;
        self.shared.task = match game.tally.pearls_fired {
            0 => Some(prompts.phrase("shell-shot.task.fire", &[Control::Fire])),
            _ => {
                (!self.has_thrust).then(|| prompts.phrase("shell-shot.task.thrust", &[Control::StepForward]))
            }
        };
    }

    pub fn show(&mut self, game: &ShellShot, draw: &mut DrawContext, interfaces: &UiContainer) {
        let (strings, dt) = (draw.frame.prompts.strings, draw.frame.dt);
        self.since_shells_changed += dt;
        self.since_ready += dt;
        for event in draw.events {
            match *event {
                Event::Destroyed { at, points, streak, kind, .. } => {
                    let multiplier = points / game.tuning.crabs[kind].score.max(1);
                    let text = if multiplier > 1 {
                        format!("{} \u{d7}{multiplier}", points / multiplier)
                    } else {
                        format!("+{points}")
                    };
                    let colour = if streak > 1 { style::GOLD } else { style::CREAM };
                    self.shared.pop_up(text, raised(at, 0.5), colour, (0.9 + 0.1 * streak as f32).min(1.5));
                }
                Event::Collected { at, points, mended } => {
                    self.shared.pop_up(format!("+{points}"), raised(at, 0.5), style::MINT, 1.2);
                    self.since_shells_changed *= f32::from(!mended);
                }
                Event::Hit { .. } => {
                    self.since_shells_changed = 0.0;
                    self.shared.flash_hurt(draw);
                    if game.oyster.shells == 0 && game.outcome == rules::Outcome::Running {
                        self.shared.announce(strings.get("shell-shot.last_shell"));
                    }
                }
                Event::Upgraded(Upgrade::Mend) => self.since_shells_changed = 0.0,
                Event::PearlReady => self.since_ready = 0.0,
                _ => {}
            }
        }
        self.tips(game, draw);
        let root = self.shared.show(draw, interfaces, game.score, true);
        for (icon, shell) in root.child("Shells").filled_with(0..game.tuning.oyster.shells) {
            icon.scale(pop(self.since_shells_changed)).child("Full").show(shell < game.oyster.shells);
        }
        let (gauge, is_ready) = (game.oyster.gauge(), game.has_pearl());
        // Even a finished reload waits for the last pearl to break, so the gauge stops short of full.
        let gauge = if is_ready { gauge } else { gauge.min(0.97) };
        arcade::Hud::fill_ring(root, gauge, if is_ready { style::GOLD } else { PEARL });
        root.child("Gauge").scale(pop(self.since_ready)).child("Pearl").scale(if is_ready {
            1.0
        } else {
            0.25 + 0.5 * gauge
        });
        root.child("Pierce").text(&strings.fill("shell-shot.pierce", game.growth.pierce));

        root.child("Level").text(&strings.fill("hud.level", game.growth.level));
        let share = approach(
            &mut self.experience,
            game.growth.experience as f32 / game.growth.need() as f32,
            9.0,
            dt,
        );
        root.child("Experience").width((root.child("Bar").size().x * share).round());
    }
}
