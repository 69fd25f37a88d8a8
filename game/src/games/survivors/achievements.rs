//! Records a ranked run's achievements in the profile during play, so they are kept however the run ends.

use super::{catalog_text::announcement, SurvivorsSave};
use crate::game_api::{ProgressReport, RunEvent};
use rules::{survivors::Survivors, Outcome, TICKS_PER_SECOND};

pub struct AchievementTracker {
    /// For each achievement, how much of this run's progress is already in the profile.
    counted: Vec<u32>,
    /// The tick at which `counted` was last updated.
    counted_at: u32,
    last_tick: u32,
}

impl AchievementTracker {
    /// For a resumed run, progress from before it was suspended, or before a crash, is not counted again.
    pub fn new(game: &Survivors, report: &ProgressReport) -> Self {
        let (last_run, last_counted) = report.saves.profile.section::<SurvivorsSave>().counted;
        let counted = game.tuning.achievements.iter().map(|achievement| {
            let before_a_crash = last_counted.get(&achievement.name).filter(|_| last_run == report.run_id);
            match achievement.adds_up && report.is_resumed {
                true => achievement.reading(game).max(before_a_crash.copied().unwrap_or(0)),
                false => 0,
            }
        });
        Self { counted: counted.collect(), counted_at: game.ticks, last_tick: 0 }
    }

    /// Records new progress once a second, and at once when the run pauses or ends.
    pub fn update(&mut self, game: &Survivors, report: &mut ProgressReport) {
        let is_still = std::mem::replace(&mut self.last_tick, game.ticks) == game.ticks
            || game.outcome != Outcome::Running;
        if game.ticks < self.counted_at + if is_still { 1 } else { TICKS_PER_SECOND } {
            return;
        }
        self.counted_at = game.ticks;
        let (save, mut gains) = (report.saves.profile.section::<SurvivorsSave>(), Vec::new());
        for (achievement, counted) in game.tuning.achievements.iter().zip(&mut self.counted) {
            let reading = achievement.reading(game);
            let before = std::mem::replace(counted, reading.max(*counted));
            if reading > before && !save.has(&achievement.name, achievement.mark) {
                gains.push((achievement.clone(), before, reading));
            }
        }
        if gains.is_empty() {
            return;
        }
        let (changes, resumed_id) = (gains.clone(), report.is_resumed.then_some(report.run_id));
        report.saves.profile.change(move |profile| {
            profile.change_section(|save: &mut SurvivorsSave| {
                for (achievement, before, reading) in &changes {
                    save.count(achievement, *before, *reading, resumed_id);
                }
            })
        });
        let save = report.saves.profile.section::<SurvivorsSave>();
        for (earned, ..) in gains.iter().filter(|gain| save.has(&gain.0.name, gain.0.mark)) {
            report.events.push(RunEvent::AchievementEarned(announcement(earned, report.strings)));
        }
    }
}
