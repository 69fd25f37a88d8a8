//! Enters a person's run in its top ten, with its replay.

use super::ActiveRun;
use crate::{
    game_api::daily,
    profile::{replay_of, Saves, ScoreEntry, Table},
    Failure,
};
use rules::Outcome;

/// If the run qualifies, returns its place from 0 and the result of writing its replay. The score is entered
/// even if that fails.
pub(super) fn enter(
    table: Table,
    run: &ActiveRun,
    saves: &mut Saves,
) -> Option<(usize, Result<(), Failure>)> {
    let status = run.status();
    let entry = ScoreEntry {
        score: status.score,
        ticks: status.ticks,
        has_won: status.outcome == Outcome::Won,
        played_on: daily::today(),
        character: run.session.run.stats()["character"].as_str().unwrap_or_default().into(),
        run_id: run.run_id,
    };
    let place = saves.top_ten.place_for(&table, &entry)?;
    let path = replay_of(run.run_id, &saves.top_ten.folder());
    // An error is ignored here, because the write below then fails and reports it.
    let _ = std::fs::create_dir_all(path.with_file_name(""));
    let written = run.session.replay().write(&path);
    saves.top_ten.revise(move |top_ten| top_ten.enter(&table, &entry));
    Some((place, written))
}
