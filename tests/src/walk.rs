//! Walks a test player through the screens, and checks each one on arrival.

use crate::{
    layout::assert_text_layout,
    program::Sandbox,
    test_app::TestApp,
    test_player::{TestPlayer, Way},
};
use game::{
    app::GAMES,
    games::{
        pathlight::TALLY,
        ricochet::{ARENAS, GAME_OVER},
        survivors::{
            pages::{ACHIEVEMENTS, CHARACTERS, COMPENDIUM, STAGES},
            CURSES,
        },
    },
    input::Device,
    menu::Page,
    session::Launch,
};

pub struct MenuWalk {
    pub player: TestPlayer,
    pub seen: Vec<Page>,
}

impl MenuWalk {
    /// The pages that the mansion never opens.
    pub const ARCADE_PAGES: [Page; 9] = [
        CHARACTERS,
        STAGES,
        COMPENDIUM,
        ACHIEVEMENTS,
        Page::GAME_MENU,
        Page::HIGH_SCORES,
        Page::LEVEL_UP,
        TALLY,
        GAME_OVER,
    ];

    /// The arcade games' pages that only earlier runs unlock.
    pub const EARNED_PAGES: [Page; 3] = [Page::CHART, ARENAS, CURSES];

    pub fn to_the_main_menu(sandbox: &Sandbox, device: Device, seed: u64) -> Self {
        // The gamepad's walks double as the proof that a longer language fits every screen.
        let app = TestApp::new(
            sandbox,
            Launch { seed: Some(seed), long_text: device == Device::Gamepad, ..Launch::default() },
        );
        let mut walk = Self { player: TestPlayer::new(app, device), seen: Vec::new() };
        walk.arrives_at(Page::LOADING);
        if device == Device::Mat {
            walk.arrives_at(Page::MAT_SETUP);
            walk.set_up_the_mat();
        }
        walk.arrives_at(Page::HOME);
        walk
    }

    #[track_caller]
    pub fn open_game(&mut self, id: &str, page: Page) {
        self.player.choose_nth("Cards", GAMES.iter().position(|game| game.id() == id).unwrap());
        self.arrives_at(page);
    }

    /// Opens an arcade game for the first time, and turns its menu from the mode with stages to Classic.
    #[track_caller]
    pub fn open_classic(&mut self, id: &str) {
        self.open_game(id, Page::GAME_MENU);
        self.player.turn("Preset", true);
    }

    /// Chooses an item that starts a run at once.
    #[track_caller]
    pub fn start(&mut self, item: &str) {
        self.player.choose(item);
        let app = &mut self.player.app;
        // The Mansion's tutorial is a separate level that has to load. Any other run starts at once.
        if item == "Tutorial" && app.inner.session().is_none() {
            app.wait_until("the end of loading", |app| app.page() != Some(Page::LOADING));
            app.frame();
        }
        assert_eq!(app.page(), None, "after {item}");
        assert_text_layout(&mut self.player.app);
    }

    /// Chooses a character and a stage, which starts a run of Last Survivors.
    #[track_caller]
    pub fn begin_survivors(&mut self, character: usize, stage: usize) {
        self.player.choose_nth("Entries", character);
        self.arrives_at(STAGES);
        self.player.choose_nth("Entries", stage);
        if self.player.app.page() == Some(CURSES) {
            self.arrives_at(CURSES);
            self.player.choose_nth("Entries", 0);
        }
        assert_eq!(self.player.app.page(), None);
        assert_text_layout(&mut self.player.app);
    }

    #[track_caller]
    pub fn arrives_at(&mut self, page: Page) {
        let app = &mut self.player.app;
        app.wait_until(&format!("{page:?}"), |app| app.page() == Some(page));
        if page != Page::LOADING {
            app.wait(1.6);
            assert!(app.focused().is_some(), "nothing has the focus on {page:?}");
        }
        assert_text_layout(app);
        self.seen.push(page);
    }

    #[track_caller]
    pub fn go(&mut self, item: &str, page: Page) {
        self.player.choose(item);
        assert_eq!(self.player.app.page(), Some(page), "after {item}");
        self.arrives_at(page);
    }

    pub fn set_up_the_mat(&mut self) {
        for way in [Way::Left, Way::Down, Way::Up, Way::Right, Way::Confirm, Way::Confirm] {
            assert_text_layout(&mut self.player.app);
            self.player.press(way);
        }
    }
}
