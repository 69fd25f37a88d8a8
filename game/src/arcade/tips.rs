//! Tips that tell a newcomer what to do and what has just happened, one line at a time.

use crate::{fx::easing::come_and_go, game_api::FrameInfo};
use std::collections::{HashSet, VecDeque};

/// A tip stays on screen for this long, plus `SECONDS_PER_LETTER` for each letter.
const GLANCE_SECONDS: f32 = 2.0;
const SECONDS_PER_LETTER: f32 = 0.055;
/// A tip queued for this long is dropped as out of date. It may be queued again later.
const STALE_SECONDS: f32 = 8.0;
const FADE_SECONDS: f32 = 0.25;

/// The tips of one run. Nothing is shown to an experienced player or a bot.
#[derive(Default)]
pub struct Tips {
    noted: HashSet<String>,
    /// Queued tips, each with the seconds that it has waited.
    waiting: VecDeque<(String, f32)>,
    /// The tip on screen, and the seconds that it has been shown.
    speaking: Option<(String, f32)>,
    /// The task last shown, and its opacity.
    task: (String, f32),
}

impl Tips {
    /// Queues a tip, unless it has already been queued or shown.
    pub fn note(&mut self, words: impl Into<String>) {
        let words = words.into();
        if self.noted.insert(words.clone()) {
            self.waiting.push_back((words, 0.0));
        }
    }

    /// Like [`Self::note`], for a tip that makes sense only at once. It takes the place of the one on screen.
    pub fn interrupt(&mut self, words: String) {
        if self.noted.insert(words.clone()) {
            self.speaking = None;
            self.waiting.push_front((words, 0.0));
        }
    }

    /// Removes a tip that is no longer true. If it had not been shown yet, it may be queued again later.
    pub fn withdraw(&mut self, words: &str) {
        if let Some(place) = self.waiting.iter().position(|(waiting, _)| waiting == words) {
            self.waiting.remove(place);
            self.noted.remove(words);
        }
        self.speaking.take_if(|(spoken, _)| spoken == words);
    }

    /// Lets a frame pass in which there is no room for a tip. Those that wait go out of date all the same.
    pub fn wait(&mut self, frame: &FrameInfo) {
        let dt = if frame.shows_hud { frame.dt } else { 0.0 };
        self.speaking.iter_mut().chain(&mut self.waiting).for_each(|(_, seconds)| *seconds += dt);
    }

    /// Returns this frame's text and its opacity. `task` is shown whenever no tip is.
    pub fn advise(&mut self, task: Option<String>, frame: &FrameInfo) -> (&str, f32) {
        if !frame.is_newcomer {
            return ("", 0.0);
        }
        let dt = if frame.shows_hud { frame.dt } else { 0.0 };
        let length = |words: &str| GLANCE_SECONDS + SECONDS_PER_LETTER * words.len() as f32;
        self.wait(frame);
        self.speaking.take_if(|(words, seconds)| *seconds > length(words));
        while let Some((stale, _)) = self.waiting.pop_front_if(|(_, seconds)| *seconds > STALE_SECONDS) {
            self.noted.remove(&stale);
        }
        if self.speaking.is_none() {
            self.speaking = self.waiting.pop_front().map(|(words, _)| (words, 0.0));
        }
        if let Some((words, seconds)) = &self.speaking {
            self.task.1 = 0.0;
            return (words, come_and_go(*seconds, length(words)));
        }
        let (shown, opacity) = &mut self.task;
        *opacity = (*opacity + if task.is_some() { dt } else { -dt } / FADE_SECONDS).clamp(0.0, 1.0);
        task.into_iter().for_each(|task| *shown = task);
        (shown, *opacity)
    }
}
