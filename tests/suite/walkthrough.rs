//! From start-up through every screen, into the mansion and out again, with one device only.

use game::{
    games::GAMES,
    input::{Device, Panel},
    menu::Page,
    profile::Saves,
};
use rules::{ground::Vec2, Outcome};
use strum::VariantArray;
use tests::{layout::assert_tidy, program::Sandbox, sofa::Sofa, visitor::Way, walk::Walk};

/// On this seed a ghost hides in the foyer's suit of armour.
const SEED: u64 = 4;
const ARMOUR: Vec2 = Vec2::new(-1.62, 9.44);

fn tour_the_settings(walk: &mut Walk) {
    walk.go("Settings", Page::Settings);
    walk.visitor.turn("Row", false);
    for _ in 0..6 {
        walk.visitor.turn("Tabs", true);
        assert_tidy(&mut walk.visitor.sofa);
    }
    walk.go("Bindings", Page::Bindings);
    for _ in 0..=GAMES.len() {
        walk.visitor.turn("Games", true);
        for _ in Device::VARIANTS {
            walk.visitor.turn("Devices", true);
            assert_tidy(&mut walk.visitor.sofa);
        }
    }
    walk.go("Back", Page::Settings);

    walk.go("MatSetup", Page::MatSetup);
    match walk.visitor.device {
        Device::Keyboard => walk.visitor.pause(),
        Device::Gamepad => walk.visitor.hold(Way::Confirm, 5.2),
        Device::Mat => walk.set_up_the_mat(),
        Device::Touch => walk.visitor.choose("Back"),
    }
    assert_eq!(walk.visitor.sofa.page(), Some(Page::Settings));
    walk.go("Tester", Page::Tester);
    match walk.visitor.device {
        Device::Gamepad | Device::Mat => {
            walk.visitor.press(Way::Confirm);
            assert_eq!(walk.visitor.sofa.page(), Some(Page::Tester));
            walk.visitor.hold(Way::Confirm, 1.2);
        }
        Device::Keyboard | Device::Touch => walk.visitor.choose("Back"),
    }
    walk.go("Back", Page::Home);
}

fn lose_in_the_mansion(walk: &mut Walk) {
    let visitor = &mut walk.visitor;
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
    walk.arrives_at(Page::Pause);
    let ticks = walk.visitor.sofa.mansion().ticks;
    walk.go("Settings", Page::Settings);
    walk.go("Back", Page::Pause);
    assert_eq!(walk.visitor.sofa.mansion().ticks, ticks);
    walk.visitor.choose("Back");
    assert_eq!(walk.visitor.sofa.mansion().photos, 1, "closing the menu also fired");
    walk.arrives_at(Page::Results);
    assert_eq!(walk.visitor.sofa.mansion().outcome, Outcome::Lost);
}

fn walk_through_with(device: Device) {
    let sandbox = Sandbox::default();
    let mut walk = Walk::to_the_main_menu(&sandbox, device, SEED);
    let nodes = |sofa: &Sofa| {
        sofa.engine.scenes.iter().map(|scene| scene.graph.linear_iter().count()).collect::<Vec<_>>()
    };
    let lobby = nodes(&walk.visitor.sofa);
    walk.go("Levels", Page::Levels);
    walk.go("Back", Page::Home);
    walk.go("Credits", Page::Credits);
    walk.go("Back", Page::Home);
    tour_the_settings(&mut walk);

    walk.visitor.choose("Card");
    walk.visitor.sofa.wait_until("the mansion", |sofa| sofa.page().is_none());
    walk.visitor.sofa.wait(1.0);
    assert_tidy(&mut walk.visitor.sofa);
    lose_in_the_mansion(&mut walk);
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
    assert!(
        Page::VARIANTS.iter().all(|page| walk.seen.contains(page) != Walk::ARCADE_PAGES.contains(page)),
        "{:?}",
        walk.seen
    );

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
