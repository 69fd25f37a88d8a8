//! Words that come and go: the room's name, news, advice, and pages of the house's story.

use super::Sheet;
use crate::{
    effects::easing::{come_and_go, ease_out},
    input::Device,
};
use fyrox::core::algebra::Vector2;
use rules::mansion::{Event, Find, GhostKind};

pub const WIDGETS: &[&str] = &["Banner", "BannerText", "Advice", "AdviceText", "Story", "StoryText", "Keys"];
/// Reading time: a moment, plus so much a letter.
const GLANCE_SECONDS: f32 = 1.6;
const SECONDS_PER_LETTER: f32 = 0.055;
/// The keys stay on screen until the player has used the camera this often.
const PHOTOS_TO_LEARN: u32 = 4;

#[derive(Default)]
struct Notice {
    text: String,
    seconds: f32,
}

impl Notice {
    fn say(&mut self, text: impl Into<String>) {
        *self = Self { text: text.into(), seconds: 0.0 };
    }

    fn show(&mut self, name: &str, slides_from: Vector2<f32>, sheet: &Sheet) {
        self.seconds += if sheet.shot.frame.shows_hud { sheet.shot.frame.dt } else { 0.0 };
        let length = if self.text.is_empty() {
            0.0
        } else {
            GLANCE_SECONDS + SECONDS_PER_LETTER * self.text.len() as f32
        };
        let widget = sheet.root.child(name).fade(come_and_go(self.seconds, length));
        widget
            .shift(slides_from * (1.0 - ease_out(self.seconds / 0.3)))
            .child(&format!("{name}Text"))
            .text(&self.text);
    }
}

#[derive(Default)]
pub struct Notices {
    banner: Notice,
    advice: Notice,
    story: Notice,
    /// Each type's trick is told once.
    met: Vec<GhostKind>,
}

impl Notices {
    pub fn show(&mut self, sheet: &Sheet) {
        sheet.shot.events.iter().for_each(|event| self.react(event, sheet));
        self.banner.show("Banner", Vector2::new(0.0, -80.0), sheet);
        self.advice.show("Advice", Vector2::new(0.0, -50.0), sheet);
        self.story.show("Story", Vector2::new(-400.0, 0.0), sheet);
        // The on-screen buttons carry their own names.
        let device = sheet.shot.frame.prompts.device();
        let keys = sheet
            .root
            .child("Keys")
            .show(sheet.shot.mansion.photos < PHOTOS_TO_LEARN && device != Device::Touch);
        for row in keys.children() {
            row.show(row.name() != "key.back" || device == Device::Mat)
                .child("Key")
                .text(&sheet.keys_for(row.name()));
        }
    }

    fn react(&mut self, event: &Event, sheet: &Sheet) {
        let (mansion, strings) = (sheet.shot.mansion, sheet.strings);
        let room_name = |room: usize| strings.get(&mansion.level.rooms[room].name);
        match *event {
            Event::EnteredRoom { room } => {
                if self.advice.text.is_empty() && mansion.photos == 0 {
                    self.advice.say(strings.fill("advice.opening", mansion.dealt().count()));
                }
                self.banner.say(room_name(room));
            }
            Event::RoomCleared { room } => self.banner.say(strings.fill("notice.cleared", room_name(room))),
            Event::Hinted { room } if mansion.player.room == Some(room) => {
                self.advice.say(strings.get("advice.hint_here"))
            }
            Event::Hinted { room } => self.advice.say(strings.fill("advice.hint", room_name(room))),
            Event::Found { find, .. } => self.banner.say(match find {
                Some(Find::Battery) => strings.fill("notice.battery", mansion.tuning.rewards.battery_charge),
                Some(Find::Coin) => strings.fill("notice.coin", mansion.tuning.rewards.coin_points),
                Some(Find::Page) => {
                    self.story.say(strings.get(&format!("story.{}", mansion.pages)));
                    strings.fill("notice.page", mansion.tuning.rewards.page_points)
                }
                None => strings.get(&format!("notice.nothing.{}", mansion.ticks % 4)).into(),
            }),
            Event::Woke { ghost } => {
                let kind = mansion.ghosts[ghost].kind;
                self.story.say("");
                self.banner.say("");
                if !self.met.contains(&kind) {
                    self.met.push(kind);
                    self.advice.say(strings.get(&format!("advice.{}", kind.as_ref())));
                }
            }
            _ => {}
        }
    }
}
