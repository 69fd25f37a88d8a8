//! Drives `data/ui/shell_shot_hud.ui`.

use super::{DrawContext, PEARL};
use crate::{
    arcade::{self, Legend},
    fx::easing::approach,
    game_api::prelude::*,
    games::shell_shot::chart::{briefing, title},
    input::Control,
    ui::clock,
};
use rules::shell_shot::{Event, ShellShot, Upgrade, INTERLUDE};

const WIDGETS: &[&str] =
    &["Shells", "Full", "Gauge", "Ring", "Pearl", "Pierce", "Level", "Bar", "Experience", "Dive"];
const LEGEND: Legend = &[
    ("shell-shot.key.turn", &[Control::TurnLeft, Control::TurnRight]),
    ("shell-shot.control.StepForward", &[Control::StepForward]),
    ("shell-shot.control.Fire", &[Control::Fire]),
];

/// Canvas units that the tip rises by, to clear several players' keys.
const TEAM_TIP_LIFT: f32 = 120.0;

pub struct Hud {
    shared: arcade::Hud,
    experience: f32,
    since_shells_changed: f32,
    since_ready: f32,
    has_thrust: bool,
}

impl Hud {
    pub fn open(game: &ShellShot, context: &mut ViewContext, assets: &Assets) -> Result<Self, BadInput> {
        let shared = arcade::Hud::open("data/ui/shell_shot_hud.ui", WIDGETS, LEGEND, context, assets)?;
        shared.screen().fill(context.interfaces, "Shells", game.tuning.oyster.shells as usize + 2);
        Ok(Self { shared, experience: 0.0, since_shells_changed: 1.0, since_ready: 1.0, has_thrust: false })
    }

    fn tips(&mut self, game: &ShellShot, draw: &DrawContext) {
        let prompts = draw.frame.prompts;
        for event in draw.events {
            let key = match event {
                Event::Puffed { .. } if game.oysters.len() == 1 => "shell-shot.tip.reload",
                Event::Hit { .. } if game.oysters.len() == 1 && game.oysters[0].shells > 0 => {
                    "shell-shot.tip.shells"
                }
                Event::Dropped { .. } => "shell-shot.tip.drop",
                Event::Dented { .. } => "shell-shot.tip.armour",
                Event::Destroyed { .. } if !game.is_versus() => "shell-shot.tip.level",
                _ => continue,
            };
            self.shared.tips.note(prompts.strings.get(key));
        }
        self.has_thrust |= game.oysters[0].effort > 0.5;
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
                    if game.oysters.len() == 1
                        && game.oysters[0].shells == 0
                        && game.outcome == rules::Outcome::Running
                    {
                        self.shared.announce(strings.get("shell-shot.last_shell"));
                    }
                }
                Event::Upgraded(Upgrade::Mend) => self.since_shells_changed = 0.0,
                Event::PearlReady { .. } => self.since_ready = 0.0,
                Event::Downed { oyster } if !game.is_versus() => self.shared.note_fall(oyster, draw.frame),
                Event::Counted { seconds: 0 } => self.shared.announce(strings.get("duel.go")),
                Event::Counted { seconds } => self.shared.announce(
                    &strings.fill_each("duel.round", &[&game.versus.round.to_string(), &seconds.to_string()]),
                ),
                Event::RoundBegan => {
                    let rounds = game.tuning.versus.as_ref().filter(|_| game.versus.round == 1);
                    self.shared.brief(
                        rounds.map(|rounds| strings.fill("duel.brief", rounds.rounds_to_win)).as_deref(),
                    );
                }
                Event::RoundEnded { winner } => self.shared.announce(&match winner {
                    Some(player) => strings.fill("duel.round_won", draw.frame.prompts.number_of(player)),
                    None => strings.get("duel.draw").into(),
                }),
                Event::DiveBegan => game.dive().into_iter().for_each(|dive| {
                    self.shared.announce(title("dive", &dive.name, strings));
                    self.shared.brief(briefing(dive, strings));
                }),
                Event::DiveEnded => {
                    let stars = game.voyage.stars.last().map_or(0, |earned| earned.1);
                    self.shared.announce(&strings.fill("shell-shot.dive.ended", stars));
                    self.shared.brief(None);
                }
                Event::Blocked { at } => self.shared.pop_up(
                    strings.get("shell-shot.blocked").into(),
                    raised(at, 0.5),
                    style::CREAM,
                    0.8,
                ),
                _ => {}
            }
        }
        self.tips(game, draw);
        self.shared.keep_clear_of(&game.oysters);
        let root = self.shared.show(draw, interfaces, game.score, true);
        root.child("Tip")
            .shift(-Vec2::y() * TEAM_TIP_LIFT * f32::from(draw.frame.prompts.input.seats.playing > 1));
        root.child("Lives").show(game.oysters.len() == 1);
        for (icon, shell) in root.child("Shells").filled_with(0..game.most_shells()) {
            let side = (750.0 / game.most_shells() as f32).min(150.0).floor();
            icon.width(side)
                .height(side)
                .scale(pop(self.since_shells_changed))
                .child("Full")
                .show(shell < game.oysters[0].shells);
        }
        let (gauge, is_ready) = (game.oysters[0].gauge(), game.has_pearl(0));
        // Even a finished reload waits for the last pearl to break, so the gauge stops short of full.
        let gauge = if is_ready { gauge } else { gauge.min(0.97) };
        arcade::Hud::fill_ring(root, gauge, if is_ready { style::GOLD } else { PEARL });
        root.child("Armoury").show(game.oysters.len() == 1);
        root.child("Gauge").scale(pop(self.since_ready)).child("Pearl").scale(if is_ready {
            1.0
        } else {
            0.25 + 0.5 * gauge
        });
        root.child("Pierce").text(&strings.fill("shell-shot.pierce", game.pierce(0)));
        show_dive(game, root, strings);

        root.child("Takings").show(!game.is_versus());
        root.child("Growth").show(!game.is_versus());
        root.child("Level").text(&strings.fill("hud.level", game.growth.level));
        let share = approach(
            &mut self.experience,
            game.growth.experience as f32 / game.growth.need() as f32,
            9.0,
            dt,
        );
        root.child("Experience").width((root.child("Experience").parent().size().x * share).round());
    }
}

/// Shows the stars that the dive can still earn, the time left of its par, and its boss.
fn show_dive(game: &ShellShot, root: Widget, strings: &Strings) {
    let panel = root.child("Dive").show(game.dive().is_some());
    let Some((dive, voyage)) = game.dive().zip(game.tuning.voyage.as_ref()) else { return };
    panel.child("DiveName").text(&strings.fill_each(
        "shell-shot.dive.number",
        &[&(game.voyage.dive + 1).to_string(), &voyage.dives.len().to_string()],
    ));
    let (feats, size) = (
        game.voyage.feats(dive),
        game.voyage.interlude.map_or(1.0, |left| pop(INTERLUDE - rules::seconds_in(left))),
    );
    for (star, is_lit) in panel.child("Stars").children().zip(feats) {
        star.child("Lit").show(is_lit).scale(size);
    }
    let left = rules::ticks_in(dive.par).saturating_sub(game.voyage.clock);
    panel.child("Par").text(&clock(left + rules::TICKS_PER_SECOND - 1)).tint(if feats[2] {
        style::CREAM
    } else {
        style::ALARM
    });
    let boss = game.boss().zip(dive.boss.as_ref());
    arcade::Hud::show_boss(
        root,
        boss.map(|(crab, boss)| {
            (
                title("dive", &boss.enemy, strings),
                crab.toughness as f32 / crab.full_toughness as f32,
                boss.phases.len(),
            )
        }),
    );
}
