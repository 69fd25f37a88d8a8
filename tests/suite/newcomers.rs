//! A new player is told what to do in the words of their own device, until they have done it.

use fyrox::{core::algebra::Vector2, keyboard::KeyCode};
use game::{
    games::survivors::SurvivorsRun,
    input::{Device, DeviceEvent},
    menu::Page,
    session::Launch,
};
use rules::Skill;
use tests::{layout::assert_text_layout, program::Sandbox, test_app::TestApp, walk::MenuWalk};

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
