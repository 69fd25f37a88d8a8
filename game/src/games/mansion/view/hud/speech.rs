//! What residents say, and what events narrate: one line at a time, each in its turn.

use super::HudContext;
use crate::{fx::easing::come_and_go, game_api::prelude::*};
use fyrox::scene::sound::SoundBufferResource;
use rules::mansion::{Event, Phase, Verb};
use std::collections::VecDeque;

pub const WIDGETS: &[&str] = &["Speech", "SpeechText", "Speaker", "SpeakerName", "SpeakerPlate"];
const GLANCE_SECONDS: f32 = 1.8;
const SECONDS_PER_LETTER: f32 = 0.055;
/// A line stays this long at most once something newer has been said, or a player who hurries would hear of things long past.
const HURRIED_SECONDS: f32 = 2.5;

#[derive(Default)]
pub struct Speech {
    /// Each line, and the node of the resident or the actor who says it.
    lines: VecDeque<(String, Handle<Node>)>,
    /// The seconds that the first has been up.
    seconds: f32,
    chats: usize,
    /// The tick of the latest line, and whether the first line is older than that.
    said_at: u32,
    is_overtaken: bool,
}

impl Speech {
    pub fn is_speaking(&self) -> bool {
        !self.lines.is_empty()
    }

    fn say(&mut self, line: String, speaker: Handle<Node>, hud: &HudContext) {
        if self.lines.iter().any(|waiting| waiting.0 == line) {
            return;
        }
        if std::mem::replace(&mut self.said_at, hud.draw.mansion.ticks) != hud.draw.mansion.ticks {
            self.lines.truncate(1);
            self.is_overtaken = self.is_speaking();
        }
        self.lines.push_back((line, speaker));
    }

    fn react(&mut self, event: &Event, hud: &HudContext) {
        let (mansion, things) = (hud.draw.mansion, hud.subjects.things);
        let name = |resident: usize| &mansion.level.residents[resident].name;
        match *event {
            // What they said at their business no longer fits.
            Event::ResidentRose { .. } => (self.lines, self.seconds) = Default::default(),
            Event::Acted { event, action } => {
                for action in
                    things.action(event, action).into_iter().filter(|action| action.verb == Verb::Say)
                {
                    // An actor's line belongs to this very moment of the scene.
                    if things.actor(action.target).is_some() {
                        (self.lines, self.seconds) = Default::default();
                    }
                    self.say(hud.with_keys(&action.text), action.target, hud);
                }
            }
            Event::Flashed(ref photo)
                if !self.is_speaking()
                    && !hud.draw.events.iter().any(|event| matches!(event, Event::Acted { .. })) =>
            {
                let busy = photo
                    .subjects
                    .iter()
                    .map(|subject| &mansion.ghosts[subject.ghost])
                    .filter(|ghost| ghost.phase == Phase::Busy);
                for resident in busy.filter_map(|ghost| ghost.resident()) {
                    self.say(
                        hud.strings
                            .find(&format!("busy.{}", name(resident)))
                            .unwrap_or(hud.strings.get("busy"))
                            .into(),
                        things.residents[resident].node,
                        hud,
                    );
                }
            }
            Event::ExaminedThing { thing }
                if !hud.draw.events.iter().any(|event| matches!(event, Event::Acted { .. })) =>
            {
                let Some(resident) = mansion.level.things[thing].resident else { return };
                let chats = Vec::from_iter(
                    (1..).map_while(|number| hud.strings.find(&format!("chat.{}.{number}", name(resident)))),
                );
                let hint = mansion.goal().and_then(|goal| things.hints[goal].first());
                (self.lines, self.seconds, self.chats) = (VecDeque::new(), 0.0, self.chats + 1);
                chats
                    .get(self.chats % chats.len().max(1))
                    .into_iter()
                    .for_each(|&chat| self.say(chat.into(), things.residents[resident].node, hud));
                hint.into_iter().for_each(|hint| {
                    self.say(hud.strings.fill("speech.hint", hud.with_keys(hint)), Handle::NONE, hud)
                });
            }
            _ => {}
        }
    }

    /// Returns the voice of whoever has just begun to speak.
    pub fn show(&mut self, hud: &HudContext) -> Option<SoundBufferResource> {
        hud.draw.events.iter().for_each(|event| self.react(event, hud));
        let length = |line: &str| GLANCE_SECONDS + SECONDS_PER_LETTER * line.chars().count() as f32;
        let is_hurried = self.is_overtaken && self.seconds > HURRIED_SECONDS;
        if self.lines.pop_front_if(|(line, _)| is_hurried || self.seconds > length(line)).is_some() {
            (self.seconds, self.is_overtaken) = (0.0, false);
        }
        let Some((line, speaker)) = self.lines.front() else {
            hud.widget("Speech").show(false);
            return None;
        };
        let (is_new, speaker) = (self.seconds == 0.0, hud.subjects.things.speaker(*speaker));
        self.seconds += if hud.draw.frame.shows_hud { hud.draw.frame.dt } else { 0.0 } + f32::EPSILON;
        hud.widget("Speech")
            .fade(come_and_go(self.seconds, length(line)))
            .shift(Vec2::y() * 60.0 * (1.0 - ease_out(self.seconds / 0.3)));
        hud.widget("SpeechText").text(line);
        hud.widget("Speaker")
            .show(speaker.is_some())
            .picture(speaker.as_ref().and_then(|speaker| speaker.portrait.as_ref()));
        let name = speaker.as_ref().map_or("", |speaker| {
            hud.strings.find(&format!("ghost.{}", *speaker.name)).unwrap_or(&speaker.name)
        });
        hud.widget("SpeakerName").text(name);
        hud.widget("SpeakerPlate").show(speaker.is_some());
        speaker.filter(|_| is_new).and_then(|speaker| speaker.voice.take())
    }
}
