//! Drafts the `.ui` files. The game finds widgets by the names given here.

mod almanac;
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

use super::{kit::draft_screen, Drafter};
use game::{menu::Page, Failure};

pub fn draft(drafter: &mut Drafter) -> Result<(), Failure> {
    draft_screen(drafter, Page::Loading.file(), menus::loading)?;
    draft_screen(drafter, Page::Home.file(), menus::main_menu)?;
    draft_screen(drafter, Page::Pause.file(), menus::pause)?;
    draft_screen(drafter, Page::Results.file(), menus::results)?;
    draft_screen(drafter, Page::Credits.file(), menus::credits)?;
    draft_screen(drafter, Page::Settings.file(), settings::settings)?;
    draft_screen(drafter, Page::Bindings.file(), settings::bindings)?;
    draft_screen(drafter, Page::MatSetup.file(), devices::mat_setup)?;
    draft_screen(drafter, Page::Tester.file(), devices::tester)?;
    draft_screen(drafter, Page::GameMenu.file(), arcade::game_menu)?;
    draft_screen(drafter, Page::HighScores.file(), arcade::high_scores)?;
    draft_screen(drafter, Page::LevelUp.file(), arcade::level_up)?;
    draft_screen(drafter, Page::Tally.file(), arcade::tally)?;
    draft_screen(drafter, Page::Fallen.file(), arcade::fallen)?;
    draft_screen(drafter, Page::Levels.file(), menus::levels)?;
    draft_screen(drafter, Page::SavedRuns.file(), menus::saved_runs)?;
    draft_screen(drafter, Page::Shop.file(), shop::layout)?;
    draft_screen(drafter, Page::Manor.file(), manor::menu)?;
    draft_screen(drafter, Page::Album.file(), manor::album)?;
    draft_screen(drafter, Page::Lexicon.file(), manor::lexicon)?;
    draft_screen(drafter, Page::Characters.file(), almanac::roster)?;
    draft_screen(drafter, Page::Compendium.file(), almanac::compendium)?;
    draft_screen(drafter, Page::Achievements.file(), almanac::achievements)?;
    draft_screen(drafter, "survivors_hud", horde_huds::survivors)?;
    draft_screen(drafter, "ricochet_hud", horde_huds::ricochet)?;
    draft_screen(drafter, "shell_shot_hud", arcade_huds::shell_shot)?;
    draft_screen(drafter, "pathlight_hud", arcade_huds::pathlight)?;
    draft_screen(drafter, "notices", menus::notices)?;
    draft_screen(drafter, "touch", devices::touch)?;
    draft_screen(drafter, "mansion_hud", mansion_hud::layout)
}
