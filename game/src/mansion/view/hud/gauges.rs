//! The corners of the screen: score, battery, and the Paran-O-meter with its tally.

use super::Sheet;
use crate::{
    effects::easing::{approach, ease_out, pop},
    mansion::view::soundtrack::{LAST_SECONDS, LOW_BATTERY},
    widgets::{clock, theme},
};
use fyrox::core::algebra::Vector2;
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
];
pub const ICONS_A_LINE: usize = 10;
/// The width of the window in the battery's picture.
const FULL_CHARGE_WIDTH: f32 = 300.0;
/// From the middle of the meter to its hint arrow.
const HINT_RADIUS: f32 = 185.0;

#[derive(Default)]
pub struct Gauges {
    score: Option<f32>,
    battery: Option<f32>,
}

impl Gauges {
    pub fn show(&mut self, sheet: &Sheet) {
        let (mansion, dt) = (sheet.shot.mansion, sheet.shot.frame.dt);
        let total = mansion.score.total() as f32;
        let score = approach(self.score.get_or_insert(total), total, 7.0, dt);
        sheet.widget("Score").text(&format!("{score:.0}")).tint(if total - score > 0.5 {
            theme::GOLD
        } else {
            theme::CREAM
        });
        sheet.widget("Coins").text(&mansion.coins.to_string());
        sheet.widget("Pages").text(&format!("{} / {}", mansion.pages, mansion.tuning.rewards.pages));

        sheet
            .widget("KeyRing")
            .filled_with((0..mansion.level.keys.len()).filter(|&key| mansion.locks.has(key)));
        sheet.widget("Clock").show(mansion.seconds_left().is_some());
        if let Some(left) = mansion.seconds_left() {
            sheet
                .widget("ClockText")
                .text(&clock(rules::ticks_in(left.ceil())))
                .tint(if left < LAST_SECONDS { theme::ALARM } else { theme::CREAM });
        }

        let percent = mansion.player.battery;
        let charge = approach(self.battery.get_or_insert(percent), percent, 8.0, dt);
        let colour = match charge {
            charge if charge < LOW_BATTERY => theme::ALARM,
            charge if charge < 2.0 * LOW_BATTERY => theme::GOLD,
            _ => theme::MINT,
        };
        let since_hurt = sheet.subjects.eye.since_hurt;
        sheet.widget("Charge").width((FULL_CHARGE_WIDTH * charge / 100.0).round()).tint(colour);
        sheet.widget("Percent").text(&format!("{}%", percent.ceil())).tint(colour);
        sheet.widget("Battery").scale(pop(since_hurt));
        let dread = if percent < LOW_BATTERY { 0.25 + 0.1 * (sheet.shot.seconds * 3.0).sin() } else { 0.0 };
        let blow = 0.85 * f32::from(sheet.subjects.eye.hurt_glares) * (1.0 - ease_out(since_hurt / 0.9));
        sheet.widget("HurtVeil").fade(blow.max(dread));
        show_meter(sheet);
    }
}

fn show_meter(sheet: &Sheet) {
    let mansion = sheet.shot.mansion;
    let count = |is_it: fn(Phase) -> bool| mansion.roll_call().filter(|&phase| is_it(phase)).count();
    let (all, banished, lit) =
        (count(|_| true), count(|phase| phase == Phase::Banished), count(|phase| phase.is_active()));
    // In this order, so that the tally fills like a bar and gives nothing of the deal away.
    let runs =
        [("Banished", 0..banished), ("Lit", banished..banished + lit), ("Hidden", banished + lit..all)];
    for (line, first) in sheet.widget("Tally").filled_with((0..all).step_by(ICONS_A_LINE)) {
        for (icon, run) in &runs {
            line.child(icon).repeat(run.end.min(first + ICONS_A_LINE).saturating_sub(run.start.max(first)));
        }
    }
    let roaming = mansion.ghosts.iter().filter(|ghost| ghost.phase.is_active()).count();
    sheet.widget("Roaming").text(&sheet.strings.fill("hud.roaming", roaming)).tint(if roaming > 0 {
        theme::MINT
    } else {
        theme::CREAM
    });

    let arrow = sheet.widget("HintArrow").show(sheet.subjects.radar.hint.is_some());
    if let Some(corner) = sheet.subjects.radar.hint {
        let way = rules::ground::unit(seen_from(sheet.shot.lens.yaw, corner - sheet.shot.lens.eye.xz()));
        let radius = HINT_RADIUS + 18.0 * (sheet.shot.seconds * 6.0).sin();
        arrow.pose(Vector2::new(way.x, -way.y) * radius, 1.0, way.x.atan2(way.y));
    }
}
