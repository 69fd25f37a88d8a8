//! The achievements, each with its progress.

use super::entries::Unlocks;
use crate::menu::prelude::*;

pub const WIDGETS: &[&str] =
    &["Tally", "Entries", "Picture", "Tick", "Progress", "Count", "Pages", "Detail", "Lock", "Back"];
const PLATES: usize = 15;
const UNEARNED: Color = Color::opaque(0x90, 0x88, 0x98);

#[derive(Default)]
pub struct Achievements {
    paging: Paging<PLATES>,
    unlocks: Unlocks,
}

impl PageLogic for Achievements {
    fn load(&mut self, loader: &mut PageLoader) -> Result<(), BadInput> {
        loader.fill("Entries", PLATES);
        Ok(())
    }

    fn read_content(&mut self, content: &GameContent) -> Result<(), BadInput> {
        self.unlocks.read_content(content)
    }

    fn open(&mut self, context: &mut MenuContext) {
        self.unlocks.read_profile(context);
        self.paging = Paging::default();
    }

    fn act(&mut self, item: Widget, gesture: Gesture, _: &mut MenuContext) -> Option<Command> {
        if item.name() == "Pages" {
            self.paging.turn(self.unlocks.catalog.achievements.len(), gesture);
        }
        None
    }

    fn show(&mut self, view: &View, context: &MenuContext, _: &mut PageEffects) {
        let (root, achievements, strings) = (view.root, &self.unlocks.catalog.achievements, context.strings);
        let earned = achievements
            .iter()
            .filter(|achievement| self.unlocks.progress_of(achievement) == achievement.mark)
            .count();
        root.child("Tally").text(
            &strings.fill_each("catalog.earned", &[&earned.to_string(), &achievements.len().to_string()]),
        );
        for (plate, achievement) in self.paging.show(root, view.focused, achievements) {
            let (progress, bar) = (self.unlocks.progress_of(achievement), plate.child("Progress"));
            let is_earned = progress == achievement.mark;
            plate.child("Picture").picture(achievement.card.picture.as_ref()).tint(if is_earned {
                Color::WHITE
            } else {
                UNEARNED
            });
            plate.child("Tick").show(is_earned);
            plate.child("Label").text(&achievement.card.title);
            plate.child("Count").text(&format!("{progress} / {}", achievement.mark));
            bar.width((bar.parent().size().x * progress as f32 / achievement.mark as f32).round())
                .tint(if is_earned { style::GOLD } else { style::MINT });
        }
        if let Some(achievement) = achievements.get(self.paging.chosen) {
            root.child("Detail").text(&achievement.card.detail);
            root.child("Lock").text(&if achievement.rewards.is_empty() {
                String::new()
            } else {
                strings.fill("catalog.unlocks", &achievement.rewards)
            });
        }
    }
}
