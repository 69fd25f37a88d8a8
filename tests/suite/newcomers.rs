//! A new player is told what to do in the words of their own device, until they have done it.

use fyrox::{core::algebra::Vector2, keyboard::KeyCode};
use game::{
    games::survivors::SurvivorsRun,
    input::{Device, DeviceEvent},
    menu::Page,
    session::Launch,
};
use rules::Skill;
use tests::{
    layout::assert_text_layout, program::Sandbox, test_app::TestApp, test_player::TestPlayer, walk::MenuWalk,
};

fn start(sandbox: &Sandbox, game: &str, autoplay: Option<Skill>) -> TestApp {
    let mut app = TestApp::new(
        sandbox,
        Launch { game: Some(game.into()), seed: Some(1), autoplay, ..Launch::default() },
    );
    app.wait(1.0);
    app
}

#[test]
fn each_device_is_told_how_to_move_until_it_has() {
    for (device, words) in [
        (Device::Keyboard, "Move with W A S D"),
        (Device::Gamepad, "Move with Left stick"),
        (Device::Mat, "Move with Up Left Down Right"),
        (Device::Touch, "Drag anywhere to move"),
    ] {
        let sandbox = Sandbox::default();
        let mut walk = MenuWalk::to_the_main_menu(&sandbox, device, 1);
        walk.open_classic("ricochet");
        walk.start("Start");
        walk.player.app.wait(2.0);
        assert!(walk.player.app.reads(words), "{device:?}");
        assert_text_layout(&mut walk.player.app);
        walk.player.walk_until("the next tip", |app| app.reads("Bolts bounce off the frame"));
        assert!(!walk.player.app.reads(words));
    }
}

#[test]
fn every_game_coaches_a_newcomer_and_neither_a_bot_nor_an_old_hand() {
    for (game, words) in [
        ("mansion", "Walk with W A S D"),
        ("shell-shot", "fire your pearl with Space"),
        ("pathlight", "or point with the mouse"),
        ("ricochet", "Your bolts fire themselves"),
        ("survivors", "Your weapon throws itself"),
    ] {
        let sandbox = Sandbox::default();
        let mut app = start(&sandbox, game, None);
        app.wait_until(words, |app| app.reads(words));
        assert_text_layout(&mut app);
        app.inner.saves.profile.change(|profile| profile.records.entry(game.into()).or_default().runs = 3);
        app.frame();
        assert!(!app.reads(words), "{game}");
    }
    assert!(!start(&Sandbox::default(), "ricochet", Some(Skill::Idle)).reads("Your bolts fire themselves"));
}

#[test]
fn a_rule_is_explained_as_it_first_bites() {
    let sandbox = Sandbox::default();
    let mut app = start(&sandbox, "shell-shot", None);
    [KeyCode::Space; 2].into_iter().for_each(|key| app.tap(key));
    app.wait(0.5);
    assert!(app.reads("One pearl at a time"));

    let mut app = start(&sandbox, "mansion", None);
    app.wait_until("the first task", |app| app.reads("Walk with"));
    [KeyCode::Space; 2].into_iter().for_each(|key| app.tap(key));
    app.wait(0.5);
    assert!(app.reads("None is awake") && app.reads("The flash must recharge"));
}

#[test]
fn a_keyboard_alone_aims_by_itself_however_the_pointer_lies() {
    let sandbox = Sandbox::default();
    let mut app = start(&sandbox, "survivors", None);
    let is_aimed =
        |app: &TestApp| app.inner.session().unwrap().recording.actions().last().unwrap().0[0].aim().is_some();
    app.feed(DeviceEvent::PointerAt(Vector2::new(900.0, 100.0)));
    app.wait(1.0);
    assert!(is_aimed(&app));
    while app.run::<SurvivorsRun>().game.ticks < 540 {
        app.wait(0.5);
        if app.page() == Some(Page::LEVEL_UP) {
            app.tap(KeyCode::Enter);
        }
    }
    assert!(!is_aimed(&app));
}

#[test]
fn the_loading_screen_speaks_of_the_game_that_it_loads() {
    let sandbox = Sandbox::default();
    let mut app = MenuWalk::to_the_main_menu(&sandbox, Device::Keyboard, 1).player.app;
    [KeyCode::ArrowRight; 2].into_iter().for_each(|key| app.tap(key));
    app.key(KeyCode::Enter, true);
    app.wait_until("the loading screen", |app| app.page() == Some(Page::LOADING));
    let tagline = app.page_root().child("Tagline").as_text().unwrap().text();
    assert!(tagline.starts_with("Mix the colour"), "{tagline}");
    assert_text_layout(&mut app);
}

#[test]
fn the_story_says_how_to_walk_until_one_has_and_its_first_ghost_waits_in_view() {
    let sandbox = Sandbox::default();
    let launch = Launch {
        game: Some("mansion".into()),
        mode: Some("story".into()),
        seed: Some(1),
        ..Launch::default()
    };
    let mut app = TestApp::new(&sandbox, launch.clone());
    app.wait_until("the run", |app| app.page().is_none());
    app.wait(30.0);
    assert!(app.reads("Walk up the drive"));
    drop(app);

    let mut app = TestApp::new(&sandbox, Launch { autoplay: Some(Skill::Skilled), ..launch });
    app.wait_until("the run", |app| app.page().is_none());
    let is_out = |ghost: &&rules::mansion::Ghost| ghost.phase.is_active();
    app.wait_until("the first ghost", |app| app.mansion().ghosts.iter().any(|ghost| is_out(&ghost)));
    let mansion = app.mansion();
    let ghost = mansion.ghosts.iter().find(is_out).unwrap();
    assert!(mansion.player.dodge > 0.0 && (ghost.aim - mansion.player.spot()).norm() < 0.7);
}

#[test]
fn a_stick_sends_the_oyster_the_way_that_it_points_unless_that_is_switched_off() {
    use game::{games::shell_shot::ShellShotRun, input::PadInput};
    for (points, input, way) in [
        (true, PadInput::LeftStickUp, [0.0f32, -1.0]),
        (true, PadInput::LeftStickLeft, [-1.0, 0.0]),
        (true, PadInput::RightStickRight, [1.0, 0.0]),
        (false, PadInput::LeftStickUp, [0.0, 1.0]),
    ] {
        let sandbox = Sandbox::default();
        let mut player = TestPlayer::new(start(&sandbox, "shell-shot", None), Device::Gamepad);
        let app = &mut player.app;
        app.inner.saves.settings.change(move |settings| settings.stick_points = points);
        app.wait(0.3);
        app.controller(0, tests::test_player::pad_change(input, true));
        app.wait(1.5);
        let oyster = &app.run::<ShellShotRun>().game.oysters[0];
        assert!(
            rules::ground::forward(oyster.yaw).dot(&Vector2::<f32>::from(way)) > 0.99,
            "{input:?}: {}",
            oyster.yaw
        );
        assert_eq!(oyster.effort > 0.9, input != PadInput::RightStickRight);
    }
}

#[test]
fn the_bumpers_turn_tabs_and_an_arena_outlasts_a_turn_through_the_rules() {
    let sandbox = Sandbox::default();
    let mut walk = MenuWalk::to_the_main_menu(&sandbox, Device::Gamepad, 1);
    walk.go("Settings", Page::SETTINGS);
    walk.player.focus("Back");
    walk.player.act(KeyCode::PageDown, game::input::PadInput::RightBumper, game::input::Panel::Up, "");
    assert!(walk.player.app.reads("Resolution"));
    walk.go("Back", Page::HOME);
    walk.open_classic("shell-shot");
    for item in ["Level", "Preset", "Preset", "Preset"] {
        walk.player.turn(item, true);
        walk.player.app.wait_until("the menu", |app| app.page() == Some(Page::GAME_MENU));
    }
    assert!(walk.player.app.reads("Wreck"));
}
