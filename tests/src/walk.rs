//! A visitor's way through the screens, each of which is checked on arrival.

use crate::{
    layout::assert_tidy,
    program::Sandbox,
    sofa::Sofa,
    visitor::{Visitor, Way},
};
use game::{app::Launch, games::GAMES, input::Device, menu::Page};

pub struct Walk {
    pub visitor: Visitor,
    pub seen: Vec<Page>,
}

impl Walk {
    /// Those that the mansion never opens.
    pub const ARCADE_PAGES: [Page; 9] = [
        Page::Characters,
        Page::Stages,
        Page::Compendium,
        Page::Achievements,
        Page::GameMenu,
        Page::HighScores,
        Page::LevelUp,
        Page::Tally,
        Page::Fallen,
    ];

    pub fn to_the_main_menu(sandbox: &Sandbox, device: Device, seed: u64) -> Self {
        let sofa = Sofa::new(sandbox, Launch { seed: Some(seed), ..Launch::default() });
        let mut walk = Self { visitor: Visitor::new(sofa, device), seen: Vec::new() };
        walk.arrives_at(Page::Loading);
        if device == Device::Mat {
            walk.arrives_at(Page::MatSetup);
            walk.set_up_the_mat();
        }
        walk.arrives_at(Page::Home);
        walk
    }

    #[track_caller]
    pub fn open_game(&mut self, id: &str, page: Page) {
        self.visitor.choose_nth("Cards", GAMES.iter().position(|game| game.id() == id).unwrap());
        self.arrives_at(page);
    }

    /// Chooses an item that starts a run at once.
    #[track_caller]
    pub fn start(&mut self, item: &str) {
        self.visitor.choose(item);
        let sofa = &mut self.visitor.sofa;
        // The Mansion's is a house of its own. Any other run starts at once.
        if item == "Tutorial" && sofa.shell.session().is_none() {
            sofa.wait_until("the end of loading", |sofa| sofa.page() != Some(Page::Loading));
            sofa.frame();
        }
        assert_eq!(sofa.page(), None, "after {item}");
        assert_tidy(&mut self.visitor.sofa);
    }

    /// From the choice of a character into a run.
    #[track_caller]
    pub fn begin_survivors(&mut self, character: usize, stage: usize) {
        self.visitor.choose_nth("Entries", character);
        self.arrives_at(Page::Stages);
        self.visitor.choose_nth("Entries", stage);
        assert_eq!(self.visitor.sofa.page(), None);
        assert_tidy(&mut self.visitor.sofa);
    }

    #[track_caller]
    pub fn arrives_at(&mut self, page: Page) {
        let sofa = &mut self.visitor.sofa;
        sofa.wait_until(&format!("{page:?}"), |sofa| sofa.page() == Some(page));
        if page != Page::Loading {
            sofa.wait(1.6);
            assert!(sofa.focused().is_some(), "nothing has the focus on {page:?}");
        }
        assert_tidy(sofa);
        self.seen.push(page);
    }

    #[track_caller]
    pub fn go(&mut self, item: &str, page: Page) {
        self.visitor.choose(item);
        assert_eq!(self.visitor.sofa.page(), Some(page), "after {item}");
        self.arrives_at(page);
    }

    pub fn set_up_the_mat(&mut self) {
        for way in [Way::Left, Way::Down, Way::Up, Way::Right, Way::Confirm, Way::Confirm] {
            assert_tidy(&mut self.visitor.sofa);
            self.visitor.press(way);
        }
    }
}
