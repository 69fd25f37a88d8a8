//! A new player is told what to do in the words of their own device, until they have done it.

use fyrox::{core::algebra::Vector2, keyboard::KeyCode};
use game::{
    app::Launch,
    input::{Device, DeviceEvent},
    menu::Page,
    survivors::SurvivorsRun,
};
use rules::Skill;
use tests::{layout::assert_tidy, program::Sandbox, sofa::Sofa, walk::Walk};

fn start(sandbox: &Sandbox, game: &str, autoplay: Option<Skill>) -> Sofa {
    let mut sofa =
        Sofa::new(sandbox, Launch { game: Some(game.into()), seed: Some(1), autoplay, ..Launch::default() });
    sofa.wait(1.0);
    sofa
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
        let mut walk = Walk::to_the_main_menu(&sandbox, device, 1);
        walk.open_game("ricochet", Page::GameMenu);
        walk.start("Start");
        walk.visitor.sofa.wait(2.0);
        assert!(walk.visitor.sofa.reads(words), "{device:?}");
        assert_tidy(&mut walk.visitor.sofa);
        walk.visitor.walk_until("the next tip", |sofa| sofa.reads("Bolts bounce off the frame"));
        assert!(!walk.visitor.sofa.reads(words));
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
        let mut sofa = start(&sandbox, game, None);
        assert!(sofa.reads(words), "{game}");
        assert_tidy(&mut sofa);
        sofa.shell.saves.profile.change(|profile| profile.games.entry(game.into()).or_default().runs = 3);
        sofa.frame();
        assert!(!sofa.reads(words), "{game}");
    }
    assert!(!start(&Sandbox::default(), "ricochet", Some(Skill::Idle)).reads("Your bolts fire themselves"));
}

#[test]
fn a_rule_is_explained_as_it_first_bites() {
    let sandbox = Sandbox::default();
    let mut sofa = start(&sandbox, "shell-shot", None);
    [KeyCode::Space; 2].into_iter().for_each(|key| sofa.tap(key));
    sofa.wait(0.5);
    assert!(sofa.reads("One pearl at a time"));

    let mut sofa = start(&sandbox, "mansion", None);
    [KeyCode::Space; 2].into_iter().for_each(|key| sofa.tap(key));
    sofa.wait(0.5);
    assert!(sofa.reads("None is awake") && sofa.reads("The flash must recharge"));
}

#[test]
fn a_keyboard_alone_aims_by_itself_however_the_pointer_lies() {
    let sandbox = Sandbox::default();
    let mut sofa = start(&sandbox, "survivors", None);
    let is_aimed =
        |sofa: &Sofa| sofa.shell.session().unwrap().recording.actions().last().unwrap().aim().is_some();
    sofa.feed(DeviceEvent::PointerAt(Vector2::new(900.0, 100.0)));
    sofa.wait(1.0);
    assert!(is_aimed(&sofa));
    while sofa.run::<SurvivorsRun>().game.ticks < 540 {
        sofa.wait(0.5);
        if sofa.page() == Some(Page::LevelUp) {
            sofa.tap(KeyCode::Enter);
        }
    }
    assert!(!is_aimed(&sofa));
}

#[test]
fn the_loading_screen_speaks_of_the_game_that_it_loads() {
    let sandbox = Sandbox::default();
    let mut sofa = Walk::to_the_main_menu(&sandbox, Device::Keyboard, 1).visitor.sofa;
    [KeyCode::ArrowRight; 2].into_iter().for_each(|key| sofa.tap(key));
    sofa.key(KeyCode::Enter, true);
    sofa.wait_until("the loading screen", |sofa| sofa.page() == Some(Page::Loading));
    let tagline = sofa.page_root().child("Tagline").as_text().unwrap().text();
    assert!(tagline.starts_with("Mix the colour"), "{tagline}");
    assert_tidy(&mut sofa);
}
