//! What the catalog's pages share: an entry's picture and details, and whether it is locked.

use super::super::{
    catalog::{AchievementEntry, Catalog, Entry},
    catalog_text, SurvivorsSave,
};
use crate::menu::prelude::*;

/// The tint that darkens a locked entry's picture to a silhouette.
const SHADOW: Color = Color::opaque(0x30, 0x28, 0x34);

/// The catalog, with how much of it the player has unlocked.
#[derive(Default)]
pub struct Unlocks {
    pub catalog: Catalog,
    pub save: SurvivorsSave,
    /// False for a preset from the command line, whose runs earn nothing and so have nothing locked.
    has_locks: bool,
    /// A guest may play any character, since the profile is not theirs.
    pub is_for_a_friend: bool,
}

impl Unlocks {
    pub fn read_content(&mut self, content: &GameContent) -> Result<(), BadInput> {
        self.catalog = catalog_text::catalog(content)?;
        Ok(())
    }

    pub fn read_profile(&mut self, context: &MenuContext) {
        (self.save, self.has_locks) = (context.saves.profile.section(), !context.situation.has_own_preset);
    }

    pub fn lock(&self, entry: &Entry) -> Option<&AchievementEntry> {
        self.catalog.lock(entry, &self.save).filter(|_| self.has_locks && !self.is_for_a_friend)
    }

    pub fn progress_of(&self, achievement: &AchievementEntry) -> u32 {
        if self.save.has(&achievement.name, achievement.mark) {
            achievement.mark
        } else {
            self.save.progress(&achievement.name)
        }
    }
}

/// Shows an entry's picture, darkened if it is locked, on a widget with a `Picture` and a `Padlock`.
pub fn show_portrait(widget: Widget, entry: &Entry, unlocks: &Unlocks) {
    let is_locked = unlocks.lock(entry).is_some();
    widget.child("Picture").picture(entry.card.picture.as_ref()).tint(if is_locked {
        SHADOW
    } else {
        Color::WHITE
    });
    widget.child("Padlock").show(is_locked);
}

/// Fills a page's `Detail`, `Lock` and `Figures`.
pub fn show_details(root: Widget, entry: &Entry, unlocks: &Unlocks, strings: &Strings) {
    let lock = unlocks.lock(entry).map(|achievement| {
        strings.fill_each(
            "catalog.locked",
            &[
                &achievement.card.detail,
                &unlocks.progress_of(achievement).to_string(),
                &achievement.mark.to_string(),
            ],
        )
    });
    root.child("Detail").text(&entry.card.detail);
    root.child("Lock").text(&lock.unwrap_or_default());
    for (row, (label, figure)) in root.child("Figures").filled_with(&entry.figures) {
        row.child("Label").text(label);
        row.child("Figure").text(figure);
    }
}
