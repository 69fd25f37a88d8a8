//! Has the skilled bot play a level.

use super::{Finding, Severity};
use fyrox::{core::algebra::Vector2, scene::Scene};
use game::{
    game_api::{Game, Run},
    ui::clock,
};
use rules::{ticks_in, Outcome, Skill, STEP};

pub const SEED: u64 = 1;
/// The bot gives up after `TIME_LIMIT` seconds of game time. A loss within `TOO_SOON` seconds is suspect.
const TIME_LIMIT: f32 = 1200.0;
const TOO_SOON: f32 = 30.0;

pub fn play(game: &dyn Game, mut run: Box<dyn Run>, mut scene: Scene) -> Finding {
    while run.status().outcome == Outcome::Running && run.status().ticks < ticks_in(TIME_LIMIT) {
        let actions = run.bot_actions(&scene, Skill::Skilled);
        if let Err(error) = run.step(&mut scene, actions) {
            return Finding::new(
                Severity::Error,
                format!("a script failed while the bot played: {}", error.kind),
                "Use the shipped prefab for that node.",
            );
        }
        scene.update(Vector2::repeat(1.0), STEP, Default::default());
    }
    let (status, can_be_won) = (run.status(), !game.info().is_score_attack);
    let (severity, what, remedy) = match status.outcome {
        Outcome::Won => (Severity::Note, "won", ""),
        Outcome::Running if can_be_won => (
            Severity::Warning,
            "had not found every ghost",
            "Look for a piece or a room that is hard to get to.",
        ),
        Outcome::Running => (Severity::Note, "was still playing", ""),
        Outcome::Lost if can_be_won || status.ticks < ticks_in(TOO_SOON) => (
            Severity::Warning,
            "lost",
            "Give the player more room or fewer enemies, unless it is meant to be this hard.",
        ),
        Outcome::Lost => (Severity::Note, "lost", ""),
    };
    Finding::new(
        severity,
        format!("the skilled bot {what} after {}, with {} points", clock(status.ticks), status.score),
        remedy,
    )
}
