//! The corners of the screen: score, battery, and the Paran-O-meter with its tally.

use super::HudContext;
use crate::{
    fx::easing::approach,
    game_api::prelude::*,
    games::mansion::view::soundtrack::{LAST_SECONDS, LOW_BATTERY},
    ui::clock,
};
use rules::{ground::seen_from, mansion::Phase};

pub const WIDGETS: &[&str] = &[
    "Score",
    "Coins",
    "Pages",
    "Battery",
    "Charge",
    "Percent",
    "Tally",
    "Roaming",
    "HintArrow",
    "HurtVeil",
    "KeyRing",
    "Clock",
    "ClockText",
    "Above",
    "Below",
    "Spares",
    "Takings",
    "Purse",
    "Board",
];
pub const ICONS_A_LINE: usize = 10;
/// The width of the window in the battery's picture.
const FULL_CHARGE_WIDTH: f32 = 300.0;
/// The distance from the meter's centre to its hint arrow, in canvas units.
const HINT_RADIUS: f32 = 185.0;

#[derive(Default)]
pub struct Gauges {
    score: Option<f32>,
    battery: Option<f32>,
}

impl Gauges {
    pub fn show(&mut self, hud: &HudContext) {
        let (mansion, dt) = (hud.draw.mansion, hud.draw.frame.dt);
        let total = mansion.score.total() as f32;
        let score = approach(self.score.get_or_insert(total), total, 7.0, dt);
        hud.widget("Score").text(&format!("{score:.0}")).tint(if total - score > 0.5 {
            style::GOLD
        } else {
            style::CREAM
        });
        hud.widget("Coins").text(&mansion.earnings().to_string());
        // A story has no score to beat, and a tally would give away the ghosts to come.
        hud.widget("Takings").show(!mansion.is_story());
        hud.widget("Tally").show(!mansion.is_story());
        hud.widget("Board").show(!mansion.is_story() || mansion.is_fighting());
        hud.widget("Purse").show(mansion.is_story()).child("Shillings").text(&mansion.earnings().to_string());
        hud.widget("Spares").filled_with(0..mansion.spares);
        hud.widget("Pages").text(&format!("{} / {}", mansion.pages, mansion.tuning.rewards.pages));

        hud.widget("KeyRing")
            .filled_with((0..mansion.level.keys.len()).filter(|&key| mansion.locks.has(key)));
        hud.widget("Clock").show(mansion.seconds_left().is_some());
        if let Some(left) = mansion.seconds_left() {
            hud.widget("ClockText").text(&clock(rules::ticks_in(left.ceil()))).tint(if left < LAST_SECONDS {
                style::ALARM
            } else {
                style::CREAM
            });
        }

        let percent = mansion.player.battery;
        let charge = approach(self.battery.get_or_insert(percent), percent, 8.0, dt);
        let colour = match charge {
            charge if charge < LOW_BATTERY => style::ALARM,
            charge if charge < 2.0 * LOW_BATTERY => style::GOLD,
            _ => style::MINT,
        };
        let since_hurt = hud.subjects.eye.since_hurt;
        hud.widget("Charge").width((FULL_CHARGE_WIDTH * charge / 100.0).round()).tint(colour);
        hud.widget("Percent").text(&format!("{}%", percent.ceil())).tint(colour);
        hud.widget("Battery").scale(pop(since_hurt));
        let dread = if percent < LOW_BATTERY { 0.25 + 0.1 * (hud.draw.seconds * 3.0).sin() } else { 0.0 };
        let blow = 0.85 * f32::from(hud.subjects.eye.hurt_glares) * (1.0 - ease_out(since_hurt / 0.9));
        hud.widget("HurtVeil").fade(blow.max(dread));
        show_meter(hud);
    }
}

fn show_meter(hud: &HudContext) {
    let mansion = hud.draw.mansion;
    let count = |is_it: fn(Phase) -> bool| mansion.all_phases().filter(|&phase| is_it(phase)).count();
    let (all, banished, lit) =
        (count(|_| true), count(|phase| phase == Phase::Banished), count(|phase| phase.is_active()));
    // Icons are sorted by state, so the tally fills like a bar and does not reveal where ghosts hide.
    let runs =
        [("Banished", 0..banished), ("Lit", banished..banished + lit), ("Hidden", banished + lit..all)];
    for (line, first) in hud.widget("Tally").filled_with((0..all).step_by(ICONS_A_LINE)) {
        for (icon, run) in &runs {
            line.child(icon).repeat(run.end.min(first + ICONS_A_LINE).saturating_sub(run.start.max(first)));
        }
    }
    let roaming = mansion.ghosts.iter().filter(|ghost| ghost.phase.is_active()).count();
    hud.widget("Roaming").text(&hud.strings.fill("hud.roaming", roaming)).tint(if roaming > 0 {
        style::MINT
    } else {
        style::CREAM
    });

    for (name, is_marked) in ["Above", "Below"].into_iter().zip(hud.subjects.radar.elsewhere) {
        hud.widget(name).show(is_marked);
    }
    let arrow = hud.widget("HintArrow").show(hud.subjects.radar.hint.is_some());
    if let Some(corner) = hud.subjects.radar.hint {
        let way = rules::ground::unit(seen_from(hud.draw.vantage.yaw, corner - hud.draw.vantage.eye.xz()));
        let radius = HINT_RADIUS + 18.0 * (hud.draw.seconds * 6.0).sin();
        arrow.pose(Vector2::new(way.x, -way.y) * radius, 1.0, way.x.atan2(way.y));
    }
}
