//! Enters a person's run in its top ten, with its replay.

use super::play::Play;
use crate::{
    daily,
    profile::{replay_of, Placing, Saves, Table},
    Failure,
};
use rules::Outcome;

/// Returns its place, from 0. A replay that cannot be written is reported, and the score stands without it.
pub(super) fn enter(table: Table, play: &mut Play, saves: &mut Saves) -> (Option<usize>, Option<Failure>) {
    let (setup, standing) = (&play.setup, play.session.run.standing());
    let characters = setup.game.characters(&setup.preset);
    let placing = Placing {
        score: standing.score,
        ticks: standing.ticks,
        has_won: standing.outcome == Outcome::Won,
        played_on: daily::today(),
        character: characters.get(setup.terms.character as usize).cloned().unwrap_or_default(),
        roll: play.roll,
    };
    let Some(place) = saves.top_ten.place_for(&table, &placing) else { return (None, None) };
    let path = replay_of(play.roll, &saves.top_ten.folder());
    // If this fails, so does the writing, which says why.
    let _ = std::fs::create_dir_all(path.with_file_name(""));
    let written = play.write_recording(Some(&path));
    saves.top_ten.revise(move |top_ten| top_ten.enter(&table, &placing));
    (Some(place), written.err())
}
