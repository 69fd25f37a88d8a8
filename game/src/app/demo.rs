//! While the main menu is idle, bots play each game in turn behind it.

use super::{
    loading::{Loaded, Loading},
    states::State,
    App, EngineParts, GAMES,
};
use crate::{
    menu::Page,
    session::{ActiveRun, Launch},
    storage::assets::Assets,
    BadInput,
};
use fyrox::{core::log::Log, scene::SceneContainer};
use rules::{Skill, STEP, TICKS_PER_SECOND};
use std::{
    mem::take,
    time::{Duration, Instant},
};

const IDLE_STEPS: u32 = 20 * TICKS_PER_SECOND;
const SHOW_STEPS: u32 = 25 * TICKS_PER_SECOND;
const CURTAIN_SECONDS: f32 = 0.35;
/// Seconds played off screen so that a demo opens mid-action: for a first-person game, then for a diorama.
const HEAD_START_SECONDS: [f32; 2] = [8.0, 130.0];
/// How long one menu step may spend on playing the next demo's head start.
const SLICE: Duration = Duration::from_millis(2);

#[derive(Default)]
pub(super) struct DemoReel {
    /// The demo on screen, or `None` while the lobby is shown.
    pub showing: Option<Box<ActiveRun>>,
    steps_shown: u32,
    next: NextDemo,
    loaded_count: usize,
}

#[derive(Default)]
enum NextDemo {
    #[default]
    None,
    Loading(Loading),
    PlayingAhead(Box<ActiveRun>),
    Ready(Box<ActiveRun>),
}

impl DemoReel {
    /// Frees the scenes of the current and next demos. Returns whether a demo was on screen.
    pub fn stop(&mut self, scenes: &mut SceneContainer) -> bool {
        if let NextDemo::PlayingAhead(run) | NextDemo::Ready(run) = take(&mut self.next) {
            scenes.remove(run.session.scene);
        }
        self.showing.take().map(|run| scenes.remove(run.session.scene)).is_some()
    }

    /// Does one step's worth of work on the next demo: loading it, then playing its head start.
    fn prepare(
        &mut self,
        launch: &Launch,
        assets: &Assets,
        scenes: &mut SceneContainer,
    ) -> Result<(), BadInput> {
        self.next = match take(&mut self.next) {
            NextDemo::None => {
                // The first game takes longest to load, so it comes last.
                self.loaded_count += 1;
                let game = GAMES[self.loaded_count % GAMES.len()];
                NextDemo::Loading(Loading::level(
                    Launch { autoplay: Some(Skill::Skilled), ..launch.for_game(game.id()) },
                    assets,
                ))
            }
            NextDemo::Loading(loading) if loading.is_finished() => {
                let (Loaded::Level(setup), _) = loading.finish()? else { return Ok(()) };
                let mut run = Box::new(ActiveRun::start(*setup, scenes)?);
                run.is_demo = true;
                scenes[run.session.scene].enabled.set_value_silent(false);
                NextDemo::PlayingAhead(run)
            }
            NextDemo::PlayingAhead(mut run) => {
                let (began, seconds) =
                    (Instant::now(), HEAD_START_SECONDS[usize::from(run.info().is_diorama)]);
                run.fast_forward(scenes, |run| began.elapsed() < SLICE && !run.has_reached(seconds));
                if run.has_reached(seconds) || run.session.is_over() {
                    NextDemo::Ready(run)
                } else {
                    NextDemo::PlayingAhead(run)
                }
            }
            waiting => waiting,
        };
        Ok(())
    }
}

impl App {
    pub(super) fn update_demos(&mut self, engine: &mut EngineParts) {
        let (Some(State::MainMenu(reel)), Some(front)) = (self.states.last_mut(), &mut self.front) else {
            return;
        };
        let is_home = front.menus.page() == Some(Page::HOME);
        let is_idle = is_home && front.idle_steps >= IDLE_STEPS;
        let is_due =
            reel.showing.as_ref().is_none_or(|run| reel.steps_shown >= SHOW_STEPS || run.session.is_over());
        let is_changing =
            if is_idle { is_due && matches!(reel.next, NextDemo::Ready(_)) } else { reel.showing.is_some() };
        let curtain = front.situation.curtain + if is_changing { STEP } else { -STEP } / CURTAIN_SECONDS;
        front.situation.curtain = if is_home { curtain.clamp(0.0, 1.0) } else { 0.0 };
        reel.steps_shown = reel.steps_shown.saturating_add(1);
        let result = match (curtain > 1.0 || !is_home, is_idle) {
            (true, true) => match take(&mut reel.next) {
                NextDemo::Ready(run) => {
                    reel.stop(engine.scenes);
                    reel.steps_shown = 0;
                    engine.scenes[run.session.scene].enabled.set_value_silent(true);
                    front.show_run(reel.showing.insert(run), &self.assets, engine)
                }
                _ => Ok(()),
            },
            (true, false) => {
                self.cover_top(engine);
                Ok(())
            }
            (false, true) if is_due => reel.prepare(&self.launch, &self.assets, engine.scenes),
            _ => Ok(()),
        };
        // A game that cannot be loaded or shown is skipped. The player sees the reason on choosing it.
        if let Err(refusal) = result {
            Log::warn(refusal.to_string());
            self.cover_top(engine);
            self.front.iter_mut().for_each(|front| front.idle_steps = 0);
            self.assets.forget_unused();
        }
    }
}
