//! The advice and the story's lines that a run has shown, so that they can be read again.

use super::Widget;
use std::collections::VecDeque;

/// The widgets of a HUD whose words are kept, the most pressing first.
const LINES: [&str; 4] = ["SpeechText", "StoryText", "TipText", "AdviceText"];
const MOST_LINES: usize = 200;

#[derive(Default)]
pub struct Transcript {
    /// Oldest first.
    pub lines: VecDeque<String>,
    /// How many of the last lines are new since the player last looked.
    pub unread: usize,
    /// What the HUD says just now.
    pub current: String,
    /// Whether that is the standing advice, and no tip or speech.
    pub is_advice: bool,
}

impl Transcript {
    /// Notes what a HUD shows. A line that is already kept is not new.
    pub fn read(&mut self, hud: Widget) {
        let shown = hud.shown_descendants();
        let words = |name: &str| {
            shown
                .iter()
                .find(|widget| widget.name() == name)?
                .as_text()
                .map(|text| text.text())
                .filter(|words| !words.is_empty())
        };
        self.current.clear();
        for (name, line) in LINES.into_iter().rev().filter_map(|name| Some((name, words(name)?))) {
            let speaker = words("SpeakerName").filter(|_| name == LINES[0]);
            self.current = speaker.map_or(line.clone(), |speaker| format!("{speaker}: {line}"));
            self.is_advice = name == LINES[3];
            if !self.lines.contains(&self.current) {
                self.lines.drain(..self.lines.len().saturating_sub(MOST_LINES - 1));
                self.lines.push_back(self.current.clone());
                self.unread = (self.unread + 1).min(MOST_LINES);
            }
        }
    }
}
