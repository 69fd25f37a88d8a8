//! From start-up through every screen, into the mansion and out again, with one device only.

use game::{
    app::Launch,
    input::{Device, Panel},
    menu::Page,
    profile::Saves,
};
use rules::{ground::Vec2, Outcome};
use strum::VariantArray;
use tests::{
    layout::assert_tidy,
    program::Sandbox,
    sofa::Sofa,
    visitor::{Visitor, Way},
};

/// On this seed a ghost hides in the foyer's suit of armour.
const SEED: u64 = 4;
const ARMOUR: Vec2 = Vec2::new(-1.62, 9.44);

struct Walk {
    visitor: Visitor,
    seen: Vec<Page>,
}

impl Walk {
    #[track_caller]
    fn arrives_at(&mut self, page: Page) {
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
    fn go(&mut self, item: &str, page: Page) {
        self.visitor.choose(item);
        assert_eq!(self.visitor.sofa.page(), Some(page), "after {item}");
        self.arrives_at(page);
    }

    fn set_up_the_mat(&mut self) {
        for way in [Way::Left, Way::Down, Way::Up, Way::Right, Way::Confirm, Way::Confirm] {
            assert_tidy(&mut self.visitor.sofa);
            self.visitor.press(way);
        }
    }

    fn tour_the_settings(&mut self) {
        self.go("Settings", Page::Settings);
        self.visitor.turn("Row", false);
        for _ in 0..6 {
            self.visitor.turn("Tabs", true);
            assert_tidy(&mut self.visitor.sofa);
        }
        self.go("Bindings", Page::Bindings);
        for tabs in ["Games", "Games"] {
            self.visitor.turn(tabs, true);
            for _ in Device::VARIANTS {
                self.visitor.turn("Devices", true);
                assert_tidy(&mut self.visitor.sofa);
            }
        }
        self.go("Back", Page::Settings);

        self.go("MatSetup", Page::MatSetup);
        match self.visitor.device {
            Device::Keyboard => self.visitor.pause(),
            Device::Gamepad => self.visitor.hold(Way::Confirm, 5.2),
            Device::Mat => self.set_up_the_mat(),
            Device::Touch => self.visitor.choose("Back"),
        }
        assert_eq!(self.visitor.sofa.page(), Some(Page::Settings));
        self.go("Tester", Page::Tester);
        match self.visitor.device {
            Device::Gamepad | Device::Mat => {
                self.visitor.press(Way::Confirm);
                assert_eq!(self.visitor.sofa.page(), Some(Page::Tester));
                self.visitor.hold(Way::Confirm, 1.2);
            }
            Device::Keyboard | Device::Touch => self.visitor.choose("Back"),
        }
        self.go("Back", Page::Home);
    }

    fn lose_in_the_mansion(&mut self) {
        let visitor = &mut self.visitor;
        visitor.face(ARMOUR);
        visitor.walk_until("the armour in reach", |sofa| sofa.mansion().in_reach.is_some());
        visitor.sofa.wait(0.5);
        assert!(visitor.sofa.reads("Suit of Armour"));
        visitor.face(ARMOUR);
        visitor.examine();
        visitor.flash();
        assert_eq!(visitor.sofa.mansion().photos, 1);
        assert!(visitor.sofa.mansion().score.photos > 0);

        visitor.pause();
        self.arrives_at(Page::Pause);
        let ticks = self.visitor.sofa.mansion().ticks;
        self.go("Settings", Page::Settings);
        self.go("Back", Page::Pause);
        assert_eq!(self.visitor.sofa.mansion().ticks, ticks);
        self.visitor.choose("Back");
        assert_eq!(self.visitor.sofa.mansion().photos, 1, "closing the menu also fired");
        self.arrives_at(Page::Results);
        assert_eq!(self.visitor.sofa.mansion().outcome, Outcome::Lost);
    }
}

fn walk_through_with(device: Device) {
    let sandbox = Sandbox::default();
    let sofa = Sofa::new(&sandbox, Launch { seed: Some(SEED), ..Launch::default() });
    let mut walk = Walk { visitor: Visitor::new(sofa, device), seen: Vec::new() };
    walk.arrives_at(Page::Loading);
    if device == Device::Mat {
        walk.arrives_at(Page::MatSetup);
        walk.set_up_the_mat();
    }
    walk.arrives_at(Page::Home);
    let nodes = |sofa: &Sofa| {
        sofa.engine.scenes.iter().map(|scene| scene.graph.linear_iter().count()).collect::<Vec<_>>()
    };
    let lobby = nodes(&walk.visitor.sofa);
    walk.go("Credits", Page::Credits);
    walk.go("Back", Page::Home);
    walk.tour_the_settings();

    walk.visitor.choose("Card");
    walk.visitor.sofa.wait_until("the mansion", |sofa| sofa.page().is_none());
    walk.visitor.sofa.wait(1.0);
    assert_tidy(&mut walk.visitor.sofa);
    walk.lose_in_the_mansion();
    let score = walk.visitor.sofa.mansion().score.total();
    assert!(walk.visitor.sofa.reads("A new best score"));

    walk.visitor.choose("Retry");
    assert_eq!((walk.visitor.sofa.page(), walk.visitor.sofa.mansion().player.battery), (None, 100.0));
    walk.visitor.pause();
    walk.go("Leave", Page::Pause);
    assert!(walk.visitor.sofa.reads("Give up this run?"));
    walk.go("Leave", Page::Home);
    assert_eq!(nodes(&walk.visitor.sofa), lobby, "the mansion's scene was not freed");
    assert!(walk.visitor.sofa.reads(&format!("Best score: {score}")));
    walk.visitor.choose("Quit");
    assert!(walk.visitor.sofa.has_quit);
    assert!(Page::VARIANTS.iter().all(|page| walk.seen.contains(page)), "{:?}", walk.seen);

    drop(walk);
    let saves = Saves::open(&sandbox.path("user"));
    assert_eq!((saves.profile.record("mansion").best_score, saves.settings.master_volume.0), (score, 95));
    let layouts: Vec<_> = saves
        .settings
        .controllers
        .iter()
        .flat_map(|known| &known.mat)
        .flat_map(|layout| layout.keys())
        .collect();
    assert_eq!(layouts, Vec::from_iter(&Panel::VARIANTS[..if device == Device::Mat { 5 } else { 0 }]));
}

#[test]
fn with_only_a_keyboard() {
    walk_through_with(Device::Keyboard);
}

#[test]
fn with_only_a_gamepad() {
    walk_through_with(Device::Gamepad);
}

#[test]
fn with_only_touch() {
    walk_through_with(Device::Touch);
}

#[test]
fn with_only_a_four_arrow_mat() {
    walk_through_with(Device::Mat);
}
