//! Tells a newcomer what to do and what has just happened, a line at a time.

use crate::{effects::easing::come_and_go, games::Frame};
use std::collections::{HashSet, VecDeque};

/// Reading time: a moment, plus so much a letter.
const GLANCE_SECONDS: f32 = 2.0;
const SECONDS_PER_LETTER: f32 = 0.055;
/// A note that has waited this long is no longer about what the player sees. It may be said again later.
const STALE_SECONDS: f32 = 8.0;
const FADE_SECONDS: f32 = 0.25;

/// For one run. It says nothing to a player who knows the game, or to a bot.
#[derive(Default)]
pub struct Coach {
    noted: HashSet<String>,
    /// With the seconds that each has waited.
    waiting: VecDeque<(String, f32)>,
    /// The note being read, and for how long.
    speaking: Option<(String, f32)>,
    /// The task last shown, and its opacity.
    task: (String, f32),
}

impl Coach {
    /// Said once, when its turn comes.
    pub fn note(&mut self, words: impl Into<String>) {
        let words = words.into();
        if self.noted.insert(words.clone()) {
            self.waiting.push_back((words, 0.0));
        }
    }

    /// Takes back a note that is no longer true. One that has not been read yet may be said again later.
    pub fn withdraw(&mut self, words: &str) {
        if let Some(place) = self.waiting.iter().position(|(waiting, _)| waiting == words) {
            self.waiting.remove(place);
            self.noted.remove(words);
        }
        self.speaking.take_if(|(spoken, _)| spoken == words);
    }

    /// What to show in this frame, and its opacity. `task` stands between notes for as long as it is given.
    pub fn advise(&mut self, task: Option<String>, frame: &Frame) -> (&str, f32) {
        if !frame.is_newcomer {
            return ("", 0.0);
        }
        let dt = if frame.shows_hud { frame.dt } else { 0.0 };
        let length = |words: &str| GLANCE_SECONDS + SECONDS_PER_LETTER * words.len() as f32;
        self.speaking.iter_mut().chain(&mut self.waiting).for_each(|(_, seconds)| *seconds += dt);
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
