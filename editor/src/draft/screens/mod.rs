//! Drafts the `.ui` files. The game finds widgets by the names given here.

mod arcade;
mod arcade_huds;
mod devices;
mod horde_huds;
mod manor;
mod mansion_hud;
mod menus;
mod parts;
mod settings;
mod shop;
mod survivors_pages;
mod together;

use super::{kit::draft_screen, Drafter};
use game::Failure;

pub fn draft(drafter: &mut Drafter) -> Result<(), Failure> {
    draft_screen(drafter, "loading", menus::loading)?;
    draft_screen(drafter, "main_menu", menus::main_menu)?;
    draft_screen(drafter, "pause", menus::pause)?;
    draft_screen(drafter, "results", menus::results)?;
    draft_screen(drafter, "credits", menus::credits)?;
    draft_screen(drafter, "settings", settings::settings)?;
    draft_screen(drafter, "bindings", settings::bindings)?;
    draft_screen(drafter, "mat_setup", devices::mat_setup)?;
    draft_screen(drafter, "test_controls", devices::tester)?;
    draft_screen(drafter, "game_menu", arcade::game_menu)?;
    draft_screen(drafter, "high_scores", arcade::high_scores)?;
    draft_screen(drafter, "level_up", arcade::level_up)?;
    draft_screen(drafter, "chart", survivors_pages::chart)?;
    draft_screen(drafter, "tally", arcade::tally)?;
    draft_screen(drafter, "fallen", arcade::fallen)?;
    draft_screen(drafter, "levels", menus::levels)?;
    draft_screen(drafter, "saved_runs", menus::saved_runs)?;
    draft_screen(drafter, "players", together::players)?;
    draft_screen(drafter, "party", together::party)?;
    draft_screen(drafter, "messages", menus::messages)?;
    draft_screen(drafter, "shop", shop::layout)?;
    draft_screen(drafter, "manor", manor::menu)?;
    draft_screen(drafter, "album", manor::album)?;
    draft_screen(drafter, "story_slots", manor::story_slots)?;
    draft_screen(drafter, "notebook", manor::notebook)?;
    draft_screen(drafter, "lexicon", manor::lexicon)?;
    draft_screen(drafter, "roster", survivors_pages::roster)?;
    draft_screen(drafter, "compendium", survivors_pages::compendium)?;
    draft_screen(drafter, "achievements", survivors_pages::achievements)?;
    draft_screen(drafter, "survivors_hud", horde_huds::survivors)?;
    draft_screen(drafter, "ricochet_hud", horde_huds::ricochet)?;
    draft_screen(drafter, "shell_shot_hud", arcade_huds::shell_shot)?;
    draft_screen(drafter, "pathlight_hud", arcade_huds::pathlight)?;
    draft_screen(drafter, "notices", menus::notices)?;
    draft_screen(drafter, "touch", devices::touch)?;
    draft_screen(drafter, "mansion_hud", mansion_hud::layout)
}
