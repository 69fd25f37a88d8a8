//! From start-up through every screen, into the mansion and out again, with one device only.

use game::{
    games::GAMES,
    input::{Device, Panel},
    menu::Page,
    profile::Saves,
};
use rules::{
    ground::Vec2,
    mansion::{Mansion, Strain},
    Outcome,
};
use strum::VariantArray;
use tests::{
    layout::assert_tidy, playthrough::Playthrough, program::Sandbox, project_file, sofa::Sofa, visitor::Way,
    walk::Walk,
};

const ARMOUR: Vec2 = Vec2::new(-1.62, 9.44);

fn seed_that_haunts_the_armour() -> u64 {
    let Mansion { level, tuning, .. } =
        Playthrough::new(project_file("scenes/mansion.rgs"), 1, None).mansion().clone();
    let haunts = |&seed: &u64| {
        Mansion::new(level.clone(), tuning.clone(), seed)
            .dealt()
            .any(|ghost| level.pieces[ghost.piece].footprint.contains(ARMOUR))
    };
    (1..100).find(haunts).unwrap()
}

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
    walk.go("Album", Page::Album);
    walk.visitor.choose("Print");
    walk.visitor.turn("Tabs", false);
    assert!(
        walk.visitor.sofa.reads("No. 1 of all time")
            && walk.visitor.sofa.shell.saves.album.prints[0].is_favourite
    );
    walk.go("Back", Page::Pause);
    walk.go("Lexicon", Page::Lexicon);
    assert!(walk.visitor.sofa.reads("Sir Ramsbottom"));
    walk.visitor.turn("Pages", true);
    assert!(walk.visitor.sofa.reads("Not yet met"));
    walk.go("Back", Page::Pause);
    assert_eq!(walk.visitor.sofa.mansion().ticks, ticks);
    walk.visitor.choose("Back");
    assert_eq!(walk.visitor.sofa.mansion().photos, 1, "closing the menu also fired");
    walk.arrives_at(Page::Results);
    assert_eq!(walk.visitor.sofa.mansion().outcome, Outcome::Lost);
}

fn walk_through_with(device: Device) {
    let sandbox = Sandbox::default();
    let mut walk = Walk::to_the_main_menu(&sandbox, device, seed_that_haunts_the_armour());
    let nodes = |sofa: &Sofa| {
        sofa.engine.scenes.iter().map(|scene| scene.graph.linear_iter().count()).collect::<Vec<_>>()
    };
    let lobby = nodes(&walk.visitor.sofa);
    walk.go("Levels", Page::Levels);
    walk.go("Back", Page::Home);
    walk.go("Credits", Page::Credits);
    walk.go("Back", Page::Home);
    tour_the_settings(&mut walk);

    walk.open_game("mansion", Page::Manor);
    walk.visitor.turn("ambush", true);
    walk.visitor.turn("deadline", true);
    walk.visitor.turn("ambush", false);
    for (item, page) in [("Album", Page::Album), ("Lexicon", Page::Lexicon), ("Shop", Page::Shop)] {
        walk.go(item, page);
        walk.go("Back", Page::Manor);
    }
    walk.start("Tutorial");
    assert!(walk.visitor.sofa.reads("Go up to the furniture"));
    walk.visitor.pause();
    walk.go("Leave", Page::Pause);
    walk.go("Leave", Page::Manor);
    walk.start("Start");
    assert!(walk.visitor.sofa.mansion().pressure == [Strain::Deadline].into_iter().collect());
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
    walk.go("Leave", Page::Manor);
    walk.visitor.sofa.shell.saves.profile.change(|profile| profile.purse_mut("mansion").earn(150));
    walk.go("Shop", Page::Shop);
    walk.visitor.choose("Ware");
    assert_eq!(walk.visitor.sofa.shell.saves.profile.purse("mansion").balance, score / 150);
    walk.go("Back", Page::Manor);
    walk.start("Start");
    assert!(walk.visitor.sofa.mansion().tuning.camera.damage > 107.0);
    walk.visitor.pause();
    walk.go("Suspend", Page::Manor);
    walk.start("Start");
    walk.visitor.pause();
    walk.go("Suspend", Page::Manor);
    walk.go("Continue", Page::SavedRuns);
    walk.visitor.choose_nth("Rows", 1);
    walk.arrives_at(Page::Pause);
    walk.go("Leave", Page::Pause);
    walk.go("Leave", Page::Manor);
    assert!(!sandbox.path("user/suspended.json").exists());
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
