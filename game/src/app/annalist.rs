//! Puts a ranked run's achievements into the profile as it goes, so that they are kept however it is left.

use super::play::Play;
use crate::profile::Saves;
use rules::{Outcome, TICKS_PER_SECOND};

#[derive(Default)]
pub(super) struct Annalist {
    /// Each achievement's reading, and the tick, when they were last noted.
    told: Vec<u32>,
    told_at: u32,
    last_tick: u32,
    /// Those earned that have yet to be announced.
    pub fresh: Vec<String>,
}

impl Annalist {
    /// What a resumed run did before it was suspended has been added already, and so has what it did before a crash.
    pub fn new(play: &Play, saves: &Saves) -> Self {
        let (run, (roll, added)) = (&play.session.run, &saves.profile.chronicle(play.setup.game.id()).told);
        let told = run.deeds().into_iter().map(|deed| match deed.adds_up && play.resumed_from.is_some() {
            true => {
                deed.reading.max(added.get(&deed.name).copied().filter(|_| *roll == play.roll).unwrap_or(0))
            }
            false => 0,
        });
        Self { told: told.collect(), told_at: run.standing().ticks, ..Self::default() }
    }

    /// It notes them once a second, and whenever the run stands still.
    pub fn note_step(&mut self, play: &Play, saves: &mut Saves) {
        let (game, standing) = (play.setup.game.id(), play.session.run.standing());
        let is_still = std::mem::replace(&mut self.last_tick, standing.ticks) == standing.ticks
            || standing.outcome != Outcome::Running;
        if standing.ticks < self.told_at + if is_still { 1 } else { TICKS_PER_SECOND } {
            return;
        }
        self.told_at = standing.ticks;
        for (deed, told) in play.session.run.deeds().into_iter().zip(&mut self.told) {
            let (before, name, mark) =
                (std::mem::replace(told, deed.reading.max(*told)), deed.name.clone(), deed.mark);
            if deed.reading > before && !saves.profile.chronicle(game).has(&name, mark) {
                let roll = play.resumed_from.is_some().then_some(play.roll);
                saves.profile.change(move |profile| {
                    let chronicle = profile.chronicle_mut(game);
                    chronicle.note(&deed, before);
                    if let Some(roll) = roll.filter(|_| deed.adds_up) {
                        chronicle.told.1.retain(|_, _| chronicle.told.0 == roll);
                        chronicle.told.0 = roll;
                        chronicle.told.1.insert(deed.name.clone(), deed.reading);
                    }
                });
                self.fresh.extend(saves.profile.chronicle(game).has(&name, mark).then_some(name));
            }
        }
    }
}
