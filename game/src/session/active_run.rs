//! A loaded level and the run on it: stepping, recording, suspending and reporting.

use super::{progress::Progress, state_hash, Report, Session, Setup, Timings};
use crate::{
    engine_fixes::physics,
    game_api::{GameInfo, RunStatus, Summary},
    storage::{
        preset::Preset,
        replay::{Replay, Resume, Snapshot},
        Autosave, SlotClaim, SuspendedRuns,
    },
    BadInput, Failure,
};
use fyrox::{
    core::{algebra::Vector2, log::Log},
    scene::SceneContainer,
};
use rules::{AllActions, STEP, TICKS_PER_SECOND};
use serde_json::json;
use std::{path::Path, time::Instant};

pub struct ActiveRun {
    pub setup: Setup,
    pub session: Session,
    /// True if a bot plays this run behind a menu. A demo is not saved or reported.
    pub is_demo: bool,
    /// Identifies this run, and stays the same when it is resumed.
    pub run_id: u64,
    pub is_resumed: bool,
    /// The slot that the run was resumed from, until it is suspended again, ends or is abandoned.
    pub slot: Option<SlotClaim>,
    /// The run's result, once it has ended. A revive clears it again.
    pub summary: Option<Summary>,
    /// Set if the run keeps itself in a save slot.
    pub autosave: Option<Autosave>,
    /// Whether bots play for the players who have no device.
    pub has_stand_ins: bool,
    pub(super) progress: Progress,
    tick_began: Option<Instant>,
    tick_times: Timings,
}

impl ActiveRun {
    pub fn start(mut setup: Setup, scenes: &mut SceneContainer) -> Result<Self, BadInput> {
        let resumed_id = setup.suspended.as_ref().map(|(run, _)| run.run_id);
        setup.has_had_stand_ins &= resumed_id.is_some();
        Ok(Self {
            has_stand_ins: false,
            session: setup.start(scenes)?,
            setup,
            is_demo: false,
            run_id: resumed_id.unwrap_or_else(|| rand::random::<u32>().max(1).into()),
            is_resumed: resumed_id.is_some(),
            slot: None,
            autosave: None,
            summary: None,
            progress: Progress::default(),
            tick_began: None,
            tick_times: Timings::default(),
        })
    }

    /// In a party round, the ticks that are left of it.
    pub fn ticks_left(&self) -> Option<u32> {
        self.setup.time_limit.map(|seconds| rules::ticks_in(seconds).saturating_sub(self.status().ticks))
    }

    pub fn info(&self) -> &'static GameInfo {
        self.setup.game.info()
    }

    pub fn status(&self) -> RunStatus {
        self.session.run.status()
    }

    /// Returns the preset in use, which for a resumed run may be older than the setup's.
    pub fn preset(&self) -> &Preset {
        self.session.recording.latest_preset()
    }

    /// How many people play it live, when this many have taken a seat.
    pub fn live_players(&self, seated: usize) -> usize {
        match self.session.is_live() {
            true if self.can_be_joined() => seated.min(self.info().most_players),
            true => self.setup.options.players(),
            false => 1,
        }
    }

    /// Whether a second player may come and go. A daily challenge is for one, and a party round keeps its players.
    pub fn can_be_joined(&self) -> bool {
        self.info().has_roles && self.setup.daily.is_none() && self.setup.time_limit.is_none()
    }

    pub fn has_reached(&self, seconds: f32) -> bool {
        self.status().ticks as f32 >= (seconds * TICKS_PER_SECOND as f32).round()
    }

    /// Steps the rules, or with `None` holds the run still through the engine's next step.
    pub fn step(&mut self, live: Option<AllActions>, scenes: &mut SceneContainer) {
        if live.is_some() {
            self.follow_recorded_resumes(scenes);
        }
        let scene = &mut scenes[self.session.scene];
        // Physics must move exactly once per step of the rules, or a pause would change the run.
        scene.graph.physics.enabled.set_value_silent(live.is_some());
        if let Some(live) = live {
            self.tick_began = Some(Instant::now());
            // Logged here because, headless, the engine drops the errors that plugins return.
            Log::verify(self.session.step(scene, live));
        }
    }

    /// Fast-forwards until the run ends or `goes_on` returns false, updating only nodes that affect physics.
    pub fn fast_forward(&mut self, scenes: &mut SceneContainer, mut goes_on: impl FnMut(&Self) -> bool) {
        let mut lean = None;
        while !self.session.is_over() && goes_on(self) {
            self.step(Some(AllActions::default()), scenes);
            let (handle, graph) = (self.session.scene, &mut scenes[self.session.scene].graph);
            lean.take_if(|(scene, _)| *scene != handle);
            if let (_, Some(switches)) = lean.get_or_insert_with(|| (handle, physics::lean_switches(graph))) {
                graph.update(Vector2::repeat(1.0), STEP, switches.clone());
            }
            self.end_tick();
        }
    }

    /// Restores the run into a fresh scene wherever the recorded run was resumed, so the replay matches it.
    fn follow_recorded_resumes(&mut self, scenes: &mut SceneContainer) {
        while let Some(Resume { preset, .. }) = self.session.due_resume() {
            let (session, preset) = (&self.session, preset.unwrap_or_else(|| self.preset().clone()));
            let state = session.run.save(&scenes[session.scene]);
            match self.setup.restore(&preset, session.recording.seed, &state, &self.setup.level) {
                Ok((run, scene)) => {
                    scenes.remove(session.scene);
                    (self.session.run, self.session.scene) = (run, scenes.add(scene));
                    self.session.recording.note_resume(&preset);
                }
                Err(refusal) => Log::err(refusal.to_string()),
            }
        }
    }

    /// Stops timing a tick, which is our step plus the engine's. When headless, the next update does this.
    pub fn end_tick(&mut self) {
        self.tick_began.take().into_iter().for_each(|began| self.tick_times.add(began.elapsed()));
    }

    /// Returns whether closing the game should save this run in the user's folder.
    pub fn can_be_suspended(&self) -> bool {
        self.setup.is_worth_keeping
            && self.session.is_live()
            && (!self.session.is_over() || self.autosave.is_some())
            && self.status().ticks > 0
    }

    /// Returns the run's replay, with a snapshot to resume from.
    pub fn suspended(&self, scenes: &SceneContainer) -> Replay {
        let mut run = self.session.replay();
        run.run_id = self.run_id;
        run.snapshot = Some(Snapshot {
            board: self.setup.ranked.map(|selection| self.info().board(selection)),
            daily: self.setup.daily.filter(|_| self.session.is_live()),
            has_had_stand_ins: self.setup.has_had_stand_ins,
            state: self.session.run.save(&scenes[self.session.scene]),
            ..Snapshot::default()
        });
        run
    }

    pub(super) fn suspended_runs(&self, folder: &Path) -> SuspendedRuns {
        SuspendedRuns::of_save_slot(self.info().suspended_file, self.setup.options.save_slot, folder)
    }

    /// Writes a run that has a save slot to it, in the background.
    pub fn save_to_slot(&mut self, scenes: &SceneContainer) {
        let run = self.autosave.is_some().then(|| self.suspended(scenes));
        self.autosave.iter_mut().zip(run).for_each(|(autosave, run)| autosave.save(run));
    }

    /// Writes the run to its slot in the user's folder.
    pub fn suspend(&mut self, scenes: &SceneContainer, folder: &Path) -> Result<(), Failure> {
        let run = self.suspended(scenes);
        let written = match &mut self.autosave {
            Some(autosave) => autosave.save_now(run),
            None => self.suspended_runs(folder).save(&run, self.slot.as_ref()).map(drop),
        };
        written
            .map_err(|cause| Failure::System(format!("{}: cannot be written: {cause}", folder.display())))?;
        self.slot = None;
        Ok(())
    }

    /// Deletes a resumed run's file. It was kept so that a crash would lose only what came after resuming.
    pub fn discard_slot(&mut self) {
        self.slot.take().into_iter().for_each(|slot| Log::verify(slot.discard()));
    }

    /// Builds the run's report. The caller fills in the errors and draw calls.
    pub fn report(&self) -> Report {
        let (run, status) = (&self.session.run, self.status());
        if let Some(tick) = self.session.diverged_at() {
            eprintln!("warning: the replay ended differently than when it was recorded, from tick {tick} on; its level or the game has changed since.");
        }
        let mut stats = run.stats();
        let players = stats
            .as_object_mut()
            .and_then(|stats| stats.remove("players"))
            .unwrap_or(json!(vec![&stats; run.status().friends as usize + 1]));
        Report {
            players: players
                .as_array()
                .into_iter()
                .flatten()
                .map(|stats| json!({ "stats": stats }))
                .collect(),
            game: self.info().id.into(),
            seed: self.session.recording.seed,
            outcome: status.outcome,
            ticks: status.ticks,
            score: status.score,
            state_hash: state_hash(&run.state()),
            tick_ms: self.tick_times.percentiles(),
            stats,
            ..Report::default()
        }
    }
}
