//! A loaded level and the run on it: stepping, retrying, recording and reporting.

use super::{report::state_hash, timings::Timings, Report, Session, Setup};
use crate::{
    files::preset::Preset,
    profile::{Claim, SuspendedRuns},
    BadInput, Failure,
};
use fyrox::{
    core::{algebra::Vector2, log::Log},
    scene::SceneContainer,
};
use rules::{Actions, STEP, TICKS_PER_SECOND};
use std::{path::Path, time::Instant};

pub struct Play {
    pub setup: Setup,
    pub session: Session,
    /// A bot plays it behind the game's menu, and nothing of it is recorded or reported.
    pub is_demo: bool,
    /// What the photographs of this run have in common.
    pub roll: u64,
    /// The slot that it came from, until it is suspended again, ends or is given up.
    pub resumed_from: Option<Claim>,
    pub has_shipped_figures: bool,
    tick_began: Option<Instant>,
    tick_times: Timings,
}

impl Play {
    pub fn start(setup: Setup, scenes: &mut SceneContainer) -> Result<Self, BadInput> {
        Ok(Self {
            session: setup.start(scenes)?,
            has_shipped_figures: setup.is_ranked
                || setup.daily.is_some()
                || setup.preset == Preset::default(),
            setup,
            is_demo: false,
            roll: rand::random::<u32>().into(),
            resumed_from: None,
            tick_began: None,
            tick_times: Timings::default(),
        })
    }

    pub fn has_reached(&self, seconds: f32) -> bool {
        self.session.run.standing().ticks as f32 >= (seconds * TICKS_PER_SECOND as f32).round()
    }

    /// Steps the rules, or with `None` holds the run still through the engine's next step.
    pub fn step(&mut self, live: Option<Actions>, scenes: &mut SceneContainer) {
        let scene = &mut scenes[self.session.scene];
        // Physics must move exactly once per step of the rules, or a pause would change the run.
        scene.graph.physics.enabled.set_value_silent(live.is_some());
        if let Some(live) = live {
            self.tick_began = Some(Instant::now());
            // Logged here because, headless, the engine drops the errors that plugins return.
            Log::verify(self.session.step(scene, live));
        }
    }

    /// Whole ticks, until the run ends or `next` has no actions. Of the scene's thousands of nodes, only those
    /// that physics can feel are updated.
    pub fn hurry(&mut self, scenes: &mut SceneContainer, mut next: impl FnMut(&Self) -> Option<Actions>) {
        let scene = &mut scenes[self.session.scene];
        self.session.run.go_unseen(scene);
        let switches = crate::physics::lean_switches(&scene.graph);
        scene.graph.physics.enabled.set_value_silent(true);
        while let Some(actions) = (!self.session.is_over()).then(|| next(self)).flatten() {
            self.tick_began = Some(Instant::now());
            Log::verify(self.session.step(scene, actions));
            switches
                .iter()
                .for_each(|switches| scene.graph.update(Vector2::repeat(1.0), STEP, switches.clone()));
            self.end_tick();
        }
    }

    /// A tick is our step and the engine's after it. Headless, only the next update marks its end.
    pub fn end_tick(&mut self) {
        self.tick_began.take().into_iter().for_each(|began| self.tick_times.add(began.elapsed()));
    }

    pub fn write_recording(&mut self, path: Option<&Path>) -> Result<(), Failure> {
        self.session.recording.state_hash = state_hash(&self.session.run.state());
        path.map_or(Ok(()), |path| self.session.recording.write(path))
    }

    pub fn can_be_suspended(&self) -> bool {
        self.setup.is_ranked
            && self.setup.game.can_suspend()
            && self.session.is_live()
            && !self.session.is_over()
            && self.session.run.standing().ticks > 0
    }

    /// `folder` is the user's.
    pub fn suspend(&mut self, folder: &Path) -> Result<(), Failure> {
        self.session.recording.roll = self.roll;
        self.write_recording(None)?;
        SuspendedRuns::of(self.setup.game.id(), folder)
            .save(&self.session.recording, self.resumed_from.as_ref())
            .map_err(|cause| Failure::System(format!("{}: cannot be written: {cause}", folder.display())))?;
        self.resumed_from = None;
        Ok(())
    }

    /// Whether it is a replay that has ended, and not as it was recorded.
    pub fn has_strayed(&self) -> bool {
        let original = self.setup.replay.as_ref().filter(|_| self.session.is_over());
        original.is_some_and(|original| original.state_hash != state_hash(&self.session.run.state()))
    }

    /// Its errors and draw calls are for the caller to fill in.
    pub fn report(&mut self) -> Report {
        let (run, recording) = (&self.session.run, &self.session.recording);
        let (standing, state_hash) = (run.standing(), state_hash(&run.state()));
        if self.has_strayed() {
            eprintln!("warning: the replay ended differently than when it was recorded; its level or the game has changed since.");
        }
        Report {
            game: recording.game.clone(),
            seed: recording.seed,
            outcome: standing.outcome,
            ticks: standing.ticks,
            score: standing.score,
            state_hash,
            tick_ms: self.tick_times.percentiles(),
            stats: run.stats(),
            ..Report::default()
        }
    }
}
