//! Drafts the `.ui` files. The game finds widgets by the names given here.

mod mansion_hud;
mod menus;

use super::{kit::draft_screen, Drafter};
use game::Failure;

pub fn draft(drafter: &mut Drafter) -> Result<(), Failure> {
    draft_screen(drafter, "title", menus::title)?;
    draft_screen(drafter, "pause", menus::pause)?;
    draft_screen(drafter, "results", menus::results)?;
    draft_screen(drafter, "mansion_hud", mansion_hud::layout)
}
