//! The achievements, each with its progress.

use super::{leafing::Leaves, Asked, Behaviour, Command, Desk, Gesture, View};
use crate::widgets::{theme, Screen, Widget};
use fyrox::{core::color::Color, gui::UiContainer};

pub const WIDGETS: &[&str] =
    &["Tally", "Entries", "Picture", "Tick", "Progress", "Count", "Pages", "Detail", "Lock", "Back"];
const PLATES: usize = 15;
const UNEARNED: Color = Color::opaque(0x90, 0x88, 0x98);

#[derive(Default)]
pub struct Achievements(Leaves<PLATES>);

impl Achievements {
    pub fn new(screen: &Screen, interfaces: &mut UiContainer) -> Self {
        screen.fill(interfaces, "Entries", PLATES);
        Self::default()
    }
}

impl Behaviour for Achievements {
    fn open(&mut self, _: &mut Desk) {
        *self = Self::default();
    }

    fn act(&mut self, item: Widget, gesture: Gesture, desk: &mut Desk) -> Option<Command> {
        if item.name() == "Pages" {
            self.0.turn(desk.almanac.feats.len(), gesture);
        }
        None
    }

    fn show(&mut self, view: &View, desk: &Desk, _: &mut Asked) {
        let (root, feats, strings) = (view.root, &desk.almanac.feats, desk.strings);
        let earned = feats.iter().filter(|feat| desk.progress_of(feat) == feat.mark).count();
        root.child("Tally")
            .text(&strings.fill_each("almanac.earned", &[&earned.to_string(), &feats.len().to_string()]));
        for (plate, feat) in self.0.show(root, view.focused, feats) {
            let (progress, bar) = (desk.progress_of(feat), plate.child("Progress"));
            let is_earned = progress == feat.mark;
            plate.child("Picture").picture(feat.card.picture.as_ref()).tint(if is_earned {
                Color::WHITE
            } else {
                UNEARNED
            });
            plate.child("Tick").show(is_earned);
            plate.child("Label").text(&feat.card.title);
            plate.child("Count").text(&format!("{progress} / {}", feat.mark));
            bar.width((bar.parent().size().x * progress as f32 / feat.mark as f32).round())
                .tint(if is_earned { theme::GOLD } else { theme::MINT });
        }
        if let Some(feat) = feats.get(self.0.chosen) {
            root.child("Detail").text(&feat.card.detail);
            root.child("Lock").text(&if feat.rewards.is_empty() {
                String::new()
            } else {
                strings.fill("almanac.unlocks", &feat.rewards)
            });
        }
    }
}
