//! While the main menu is left alone, bots play each game in turn behind it.

use super::{Host, Shell};
use crate::{
    app::{
        loading::{Loaded, Loading},
        play::Play,
        Launch,
    },
    games::GAMES,
    menu::Page,
    Failure,
};
use fyrox::core::log::Log;
use rules::{Actions, Skill, STEP, TICKS_PER_SECOND};
use std::{
    mem::take,
    time::{Duration, Instant},
};

const IDLE_STEPS: u32 = 20 * TICKS_PER_SECOND;
const SHOW_STEPS: u32 = 25 * TICKS_PER_SECOND;
const CURTAIN_SECONDS: f32 = 0.35;
/// Played unseen, so that a show opens in the thick of it: in the mansion, and in an arcade game.
const HEAD_START_SECONDS: [f32; 2] = [8.0, 130.0];
/// Of that, in one step of the menu.
const SLICE: Duration = Duration::from_millis(2);

#[derive(Default)]
pub(super) struct Matinee {
    next: Act,
    /// How many have been loaded.
    turn: usize,
    /// `None` while the lobby is shown.
    steps_shown: Option<u32>,
}

#[derive(Default)]
enum Act {
    #[default]
    None,
    Loading(Loading),
    Rehearsing(Box<Play>),
    Ready(Box<Play>),
}

impl Shell {
    pub(super) fn step_matinee(&mut self, host: &mut Host) -> Result<(), Failure> {
        let Some(front) = &mut self.front else { return Ok(()) };
        if front.menus.page() != Some(Page::Home) {
            front.curtain = 0.0;
            return self.end_matinee(host);
        }
        let is_idle = front.idle_steps >= IDLE_STEPS;
        let shown = self.matinee.steps_shown.as_mut().map(|steps| std::mem::replace(steps, *steps + 1));
        let is_due = shown.is_none_or(|steps| steps >= SHOW_STEPS)
            || self.play.as_ref().is_some_and(|play| play.session.is_over());
        let is_changing = match is_idle {
            true => is_due && matches!(self.matinee.next, Act::Ready(_)),
            false => shown.is_some(),
        };
        let drawn = front.curtain + if is_changing { STEP } else { -STEP } / CURTAIN_SECONDS;
        front.curtain = drawn.clamp(0.0, 1.0);
        match (drawn > 1.0, is_idle) {
            (true, true) => self.open_act(host),
            (true, false) => self.end_matinee(host),
            (false, true) if is_due => {
                self.prepare_act(host);
                Ok(())
            }
            _ => Ok(()),
        }
    }

    /// For a game that cannot be loaded or shown. Choosing it says why.
    fn pass_over_act(&mut self) {
        self.front.iter_mut().for_each(|front| front.idle_steps = 0);
        self.assets.forget_unused();
    }

    fn prepare_act(&mut self, host: &mut Host) {
        self.matinee.next = match take(&mut self.matinee.next) {
            Act::None => {
                // The mansion takes longest to load, so it comes last.
                self.matinee.turn += 1;
                let game = GAMES[self.matinee.turn % GAMES.len()];
                let launch = Launch { autoplay: Some(Skill::Skilled), ..self.launch.for_game(game.id()) };
                Act::Loading(Loading::level(launch, &self.assets))
            }
            Act::Loading(loading) if loading.is_finished() => {
                let play = loading.finish().and_then(|loaded| match loaded {
                    Loaded::Level(setup, _) => Ok(Some(Play::start(*setup, host.scenes)?)),
                    _ => Ok(None),
                });
                match play.inspect_err(|failure| Log::warn(failure.to_string())) {
                    Ok(Some(mut play)) => {
                        play.is_demo = true;
                        host.scenes[play.session.scene].enabled.set_value_silent(false);
                        Act::Rehearsing(Box::new(play))
                    }
                    _ => {
                        self.pass_over_act();
                        Act::None
                    }
                }
            }
            Act::Rehearsing(mut play) => {
                let (began, seconds) =
                    (Instant::now(), HEAD_START_SECONDS[usize::from(play.setup.game.cabinet().is_some())]);
                play.hurry(host.scenes, |play| {
                    (began.elapsed() < SLICE && !play.has_reached(seconds)).then(Actions::default)
                });
                match play.has_reached(seconds) || play.session.is_over() {
                    true => Act::Ready(play),
                    false => Act::Rehearsing(play),
                }
            }
            waiting => waiting,
        };
    }

    fn open_act(&mut self, host: &mut Host) -> Result<(), Failure> {
        self.end_play(host)?;
        let (Act::Ready(play), Some(front)) = (take(&mut self.matinee.next), &mut self.front) else {
            return Ok(());
        };
        host.scenes[play.session.scene].enabled.set_value_silent(true);
        self.matinee.steps_shown = Some(0);
        if let Err(refusal) = front.show_run(self.play.insert(*play), &self.saves, &self.assets, host) {
            Log::warn(refusal.to_string());
            self.end_matinee(host)?;
            self.pass_over_act();
        }
        Ok(())
    }

    fn end_matinee(&mut self, host: &mut Host) -> Result<(), Failure> {
        if let Act::Rehearsing(play) | Act::Ready(play) = take(&mut self.matinee.next) {
            host.scenes.remove(play.session.scene);
        }
        if self.matinee.steps_shown.take().is_some() {
            self.end_play(host)?;
            self.show_lobby(host);
        }
        Ok(())
    }
}
