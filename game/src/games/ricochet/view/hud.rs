//! Drives `data/ui/ricochet_hud.ui`.

use super::{
    cards::{gain, Cards},
    DrawContext, GOLD,
};
use crate::{
    arcade::{self, Legend},
    fx::easing::approach,
    game_api::prelude::*,
    games::ricochet::chart::title,
    horde::walking,
    ui::clock,
};
use rules::ricochet::{Event, Ricochet, Surface};

const WIDGETS: &[&str] = &["Curtains", "Clock", "Bar", "Progress", "Milestone", "Belt", "Purse"];
const LEGEND: Legend = &[("ricochet.key.move", walking::CONTROLS)];
/// The number of weapon icons that the HUD has room for.
const BELT_ICONS: usize = 8;

pub struct Hud {
    shared: arcade::Hud,
    /// Seconds since a count of bounces was last shown.
    since_counted: f32,
    progress: f32,
    has_moved: bool,
}

impl Hud {
    pub fn open(context: &mut ViewContext, assets: &Assets) -> Result<Self, BadInput> {
        let shared = arcade::Hud::open("data/ui/ricochet_hud.ui", WIDGETS, LEGEND, context, assets)?;
        shared.screen().fill(context.interfaces, "Belt", BELT_ICONS);
        Ok(Self { shared, progress: 0.0, has_moved: false, since_counted: 0.0 })
    }

    pub fn show(&mut self, game: &Ricochet, cards: &Cards, draw: &mut DrawContext, interfaces: &UiContainer) {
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
                Event::Downed { mage } => self.shared.note_fall(mage, draw.frame),
                Event::Surged => self.shared.announce(strings.get("ricochet.surge")),
                Event::EliteCame => self.shared.tips.note(strings.get("ricochet.tip.elite")),
                Event::Killed { is_elite: true, .. } if !game.drops.is_empty() => {
                    self.shared.tips.note(strings.get("ricochet.tip.power_up"))
                }
                Event::WaveBegan => {
                    let (number, boss) =
                        (game.trial.wave + 1, game.wave().and_then(|wave| wave.boss.as_ref()));
                    self.shared.announce(
                        &boss.map_or(strings.fill("ricochet.wave", number), |boss| {
                            title(&boss.enemy, strings)
                        }),
                    );
                    let subject = boss.map(|boss| &boss.enemy).or(game.wave().map(|wave| &wave.enemy));
                    self.shared
                        .brief(subject.and_then(|name| strings.find(&format!("ricochet.brief.{name}"))));
                }
                Event::WaveEnded => self.shared.announce(strings.get("ricochet.wave_ended")),
                Event::Glanced { .. } => self.shared.tips.note(strings.get("ricochet.brief.shellback")),
                Event::Bounced { off, at, count, .. } if game.wave().is_some() => {
                    if self.since_counted > 0.3 && count > 1 {
                        let spot = at.lerp(
                            &game.middle(),
                            if matches!(off, Surface::Edge(_) | Surface::Bat(_)) { 0.2 } else { 0.0 },
                        );
                        self.shared.pop_up(
                            format!("\u{d7}{count}"),
                            raised(spot, 0.0),
                            if count < 4 { style::CREAM } else { GOLD },
                            (0.55 + 0.08 * count as f32).min(1.2),
                        );
                        self.since_counted = 0.0;
                    }
                    if matches!(off, Surface::Bat(_)) && game.trial.wave > 0 {
                        self.shared.tips.note(strings.get("ricochet.tip.bat"));
                    }
                }
                Event::Bounced { .. } if self.has_moved => {
                    self.shared.tips.note(strings.get("ricochet.tip.bounce"))
                }
                _ => {}
            }
        }
        self.since_counted += draw.frame.dt;
        self.has_moved |= game.mages[0].velocity.norm() > 0.5;
        self.shared.task =
            (!self.has_moved).then(|| draw.frame.prompts.phrase("ricochet.task.move", walking::CONTROLS));
        self.shared.keep_clear_of(&game.mages);
        let root = self.shared.show(
            draw,
            interfaces,
            if game.wave().is_some() { game.tally.score } else { game.tally.kills },
            game.tally.revives == 0,
        );
        root.child("Clock").text(&clock(
            draw.frame.ticks_left.map_or(game.clock, |left| left + rules::TICKS_PER_SECOND - 1),
        ));
        let [last, next] = game.growth.milestones;
        let (share, caption) = match game.wave().zip(game.tuning.trials.as_ref()) {
            Some((wave, trials)) => (
                if wave.boss.is_some() { 0.0 } else { rules::seconds_in(game.trial.clock) / wave.seconds },
                strings.fill_each(
                    "ricochet.wave_of",
                    &[&(game.trial.wave + 1).to_string(), &trials.waves.len().to_string()],
                ),
            ),
            None => (
                (game.tally.kills - last) as f32 / (next - last).max(1) as f32,
                strings.fill("ricochet.next", next),
            ),
        };
        let (bar, share) =
            (root.child("Progress"), approach(&mut self.progress, share.min(1.0), 9.0, draw.frame.dt));
        bar.width((bar.parent().size().x * share).round());
        root.child("Milestone").text(&caption);
        root.child("Purse").show(game.wave().is_some()).child("Coins").text(&game.trial.coins.to_string());
        let boss = game.boss().zip(game.wave().and_then(|wave| wave.boss.as_ref()));
        let name = boss.map(|(_, boss)| title(&boss.enemy, strings)).unwrap_or_default();
        arcade::Hud::show_boss(
            root,
            boss.map(|(enemy, boss)| {
                (name.as_str(), enemy.state.health / enemy.state.full_health, boss.phases.len())
            }),
        );
        for (icon, weapon) in root.child("Belt").filled_with(game.belt.weapons()) {
            icon.picture(cards.weapons.get(weapon));
        }
    }
}
