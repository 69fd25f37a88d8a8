//! From start-up through every screen, into the mansion and out again, with one device only.

use game::{
    app::GAMES,
    games::mansion::pages::{ALBUM, LEXICON, MANOR, NOTEBOOK, STORY},
    input::{Device, Panel},
    menu::Page,
    profile::Saves,
};
use rules::{ground::Vec2, mansion::PressureOption, Outcome};
use std::sync::LazyLock;
use strum::VariantArray;
use tests::{
    layout::assert_text_layout, playthrough::Playthrough, program::Sandbox, project_file, test_app::TestApp,
    test_player::Way, walk::MenuWalk,
};

const TRUNK: Vec2 = Vec2::new(-4.5, 4.25);

/// Found once, since every device's walk needs it.
static SEED_THAT_HAUNTS_THE_TRUNK: LazyLock<u64> = LazyLock::new(|| {
    let mut play = Playthrough::new(project_file("scenes/mansion.rgs"), 1, None);
    let haunts = |&seed: &u64| {
        play.restart(seed);
        let mansion = play.mansion();
        let trunk = mansion.dealt().find(|ghost| mansion.level.pieces[ghost.piece].footprint.contains(TRUNK));
        // A ghost with company may come out in a formation, behind the player.
        trunk.is_some_and(|trunk| mansion.dealt().filter(|ghost| ghost.room == trunk.room).count() == 1)
    };
    (1..100).find(haunts).unwrap()
});

fn tour_the_settings(walk: &mut MenuWalk) {
    walk.go("Settings", Page::SETTINGS);
    walk.player.turn("Row", false);
    for _ in 0..7 {
        walk.player.turn("Tabs", true);
        assert_text_layout(&mut walk.player.app);
    }
    walk.go("Bindings", Page::BINDINGS);
    for _ in 0..=GAMES.len() {
        walk.player.turn("Games", true);
        for _ in Device::VARIANTS {
            walk.player.turn("Devices", true);
            assert_text_layout(&mut walk.player.app);
        }
    }
    walk.go("Back", Page::SETTINGS);

    walk.go("MatSetup", Page::MAT_SETUP);
    match walk.player.device {
        Device::Keyboard => walk.player.pause(),
        Device::Gamepad => walk.player.hold(Way::Confirm, 5.2),
        Device::Mat => walk.set_up_the_mat(),
        Device::Touch => walk.player.choose("Back"),
    }
    assert_eq!(walk.player.app.page(), Some(Page::SETTINGS));
    walk.go("Tester", Page::TESTER);
    match walk.player.device {
        Device::Gamepad | Device::Mat => {
            walk.player.press(Way::Confirm);
            assert_eq!(walk.player.app.page(), Some(Page::TESTER));
            walk.player.hold(Way::Confirm, 1.2);
        }
        Device::Keyboard | Device::Touch => walk.player.choose("Back"),
    }
    walk.go("Back", Page::HOME);
}

fn lose_in_the_mansion(walk: &mut MenuWalk) {
    let player = &mut walk.player;
    player.face(TRUNK);
    player.walk_until("the trunk in reach", |app| app.mansion().in_reach.is_some());
    player.app.wait(0.5);
    assert!(player.app.reads("Trunk"));
    player.face(TRUNK);
    player.examine();
    // The ghost moves and strikes while the player turns, so a try can miss.
    player.app.wait(0.5);
    for _ in 0..4 {
        if player.app.mansion().score.photos == 0 {
            let spot = player.app.mansion().foes().next().unwrap().spot();
            player.face_within(spot, 0.25);
            player.flash();
        }
    }
    let photos = player.app.mansion().photos;
    let mansion = player.app.mansion();
    let ghost = mansion
        .ghosts
        .iter()
        .find(|ghost| ghost.phase.is_active())
        .map(|ghost| (ghost.phase, ghost.position));
    assert!(
        mansion.score.photos > 0,
        "{:?} {ghost:?}",
        (mansion.vantage(), &mansion.player, &mansion.poses, &mansion.camera)
    );

    player.pause();
    walk.arrives_at(Page::PAUSE);
    let ticks = walk.player.app.mansion().ticks;
    walk.go("Settings", Page::SETTINGS);
    walk.go("Back", Page::PAUSE);
    walk.go("Album", ALBUM);
    walk.player.choose("Print");
    walk.player.choose("Favourite");
    walk.player.choose("Close");
    walk.player.turn("Tabs", false);
    assert!(
        walk.player.app.reads("No. 1 of all time")
            && walk.player.app.inner.saves.album.photos[0].is_favourite
    );
    walk.go("Back", Page::PAUSE);
    walk.go("Lexicon", LEXICON);
    // The seed picks the ghost, and the lexicon opens on its page.
    let subject = &walk.player.app.inner.saves.album.photos[0].subjects;
    let kind = walk.player.app.mansion().foes().next().unwrap().kind;
    let text = std::fs::read_to_string(project_file("data/text/en.ftl")).unwrap();
    let name = text.lines().find_map(|line| line.strip_prefix(&format!("ghost-{kind:?} = "))).unwrap();
    let failure = format!("{name} {subject:?}");
    assert!(walk.player.app.reads(name), "{failure}");
    walk.player.turn("Pages", true);
    assert!(walk.player.app.reads("Not yet met"));
    walk.go("Back", Page::PAUSE);
    assert_eq!(walk.player.app.mansion().ticks, ticks);
    walk.player.choose("Back");
    assert_eq!(walk.player.app.mansion().photos, photos, "closing the menu also fired");
    walk.arrives_at(Page::RESULTS);
    assert_eq!(walk.player.app.mansion().outcome, Outcome::Lost);
}

fn walk_through_with(device: Device) {
    let sandbox = Sandbox::default();
    let mut walk = MenuWalk::to_the_main_menu(&sandbox, device, *SEED_THAT_HAUNTS_THE_TRUNK);
    let nodes = |app: &TestApp| {
        app.engine.scenes.iter().map(|scene| scene.graph.linear_iter().count()).collect::<Vec<_>>()
    };
    let lobby = nodes(&walk.player.app);
    walk.go("Levels", Page::LEVELS);
    walk.go("Back", Page::HOME);
    walk.go("Credits", Page::CREDITS);
    walk.go("Back", Page::HOME);
    tour_the_settings(&mut walk);

    walk.open_game("mansion", MANOR);
    walk.player.turn("ambush", true);
    walk.player.turn("deadline", true);
    walk.player.turn("ambush", false);
    for (item, page) in [("Album", ALBUM), ("Lexicon", LEXICON), ("Shop", Page::SHOP)] {
        walk.go(item, page);
        walk.go("Back", MANOR);
    }
    walk.go("Story", STORY);
    walk.start("Slot");
    walk.player.app.wait(1.0);
    walk.player.pause();
    walk.go("Notebook", NOTEBOOK);
    walk.go("Back", Page::PAUSE);
    walk.go("Suspend", MANOR);
    walk.start("Tutorial");
    assert!(walk.player.app.reads("Go up to the furniture"));
    walk.player.pause();
    walk.go("Leave", Page::PAUSE);
    walk.go("Leave", MANOR);
    walk.start("Start");
    assert!(walk.player.app.mansion().pressure == [PressureOption::Deadline].into_iter().collect());
    walk.player.app.wait(1.0);
    assert_text_layout(&mut walk.player.app);
    lose_in_the_mansion(&mut walk);
    let score = walk.player.app.mansion().score.total();
    assert!(walk.player.app.reads("A new best score"));

    walk.player.choose("Retry");
    assert_eq!((walk.player.app.page(), walk.player.app.mansion().player.battery), (None, 100.0));
    walk.player.pause();
    walk.go("Leave", Page::PAUSE);
    assert!(walk.player.app.reads("Give up this run?"));
    walk.go("Leave", MANOR);
    walk.player.app.inner.saves.profile.change(|profile| profile.wallet_mut("mansion").earn(150));
    walk.go("Shop", Page::SHOP);
    walk.player.choose("Ware");
    assert_eq!(walk.player.app.inner.saves.profile.wallet("mansion").balance, score / 150);
    walk.go("Back", MANOR);
    walk.start("Start");
    assert!(walk.player.app.mansion().tuning.camera.damage > 180.0);
    walk.player.pause();
    walk.go("Suspend", MANOR);
    walk.start("Start");
    walk.player.pause();
    walk.go("Suspend", MANOR);
    walk.go("Continue", Page::SAVED_RUNS);
    walk.player.choose_nth("Rows", 1);
    walk.arrives_at(Page::PAUSE);
    walk.go("Messages", Page::MESSAGES);
    walk.go("Next", Page::PAUSE);
    walk.go("Leave", Page::PAUSE);
    walk.go("Leave", MANOR);
    walk.go("Players", Page::PLAYERS);
    walk.go("Alone", MANOR);
    assert!(!sandbox.path("user/suspended.json").exists());
    walk.go("Leave", Page::HOME);
    walk.go("Party", Page::PARTY);
    walk.go("End", Page::HOME);
    assert_eq!(nodes(&walk.player.app), lobby, "the mansion's scene was not freed");
    assert!(walk.player.app.reads(&format!("Best score: {score}")));
    walk.player.choose("Quit");
    assert!(walk.player.app.has_quit);
    assert!(
        walk.player.app.front().menus.all_pages().all(|page| walk.seen.contains(&page)
            != (MenuWalk::ARCADE_PAGES.contains(&page) || MenuWalk::EARNED_PAGES.contains(&page))),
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
