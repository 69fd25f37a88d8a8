//! Mat set-up on screen: when it is offered, and that nobody is trapped in it or by it.

use fyrox::keyboard::KeyCode;
use game::{
    input::{Change, Device, DeviceEvent, Identity, PadInput},
    menu::Page,
    session::Launch,
};
use tests::{
    program::Sandbox,
    test_app::TestApp,
    test_player::{connection, pad_change, TestPlayer, Way},
};

fn at_home(sandbox: &Sandbox, setup_mat: bool) -> TestApp {
    let mut app = TestApp::new(sandbox, Launch { setup_mat, ..Launch::default() });
    app.wait_until("the end of loading", |app| app.page() != Some(Page::LOADING));
    app.wait(0.5);
    app
}

fn plug_in(app: &mut TestApp, id: u32, model: &str) {
    let (vendor, product) = model.split_once(':').unwrap();
    app.controller(
        id,
        Change::Connect(Identity {
            name: "Thing".into(),
            vendor: vendor.into(),
            product: product.into(),
            gamepad: false,
        }),
    );
    app.wait(0.5);
}

fn stand_on(app: &mut TestApp, code: u32, seconds: f32) {
    for (down, seconds) in [(true, seconds), (false, 0.4)] {
        app.controller(0, Change::Button { code, down, role: None });
        app.wait(seconds);
    }
}

fn press_b_twice(app: &mut TestApp) {
    for down in [true, false, true, false] {
        app.controller(0, pad_change(PadInput::East, down));
        app.wait(0.2);
    }
}

#[test]
fn a_gamepad_with_the_id_of_a_mat_is_asked_once() {
    let sandbox = Sandbox::default();
    let mut app = at_home(&sandbox, false);
    for page in [Page::MAT_SETUP, Page::HOME] {
        let identity =
            Identity { name: "Pad".into(), vendor: "054c".into(), product: "0268".into(), gamepad: true };
        app.controller(0, Change::Connect(identity));
        app.wait(0.5);
        assert_eq!(app.page(), Some(page));
        press_b_twice(&mut app);
        assert!(app.page() == Some(Page::HOME) && app.reads("Pad counts as a gamepad"));
    }
}

#[test]
fn a_mat_that_the_system_takes_for_a_gamepad_can_ask_for_set_up() {
    let sandbox = Sandbox::default();
    let mut app = at_home(&sandbox, false);
    app.controller(0, connection(Device::Gamepad));
    stand_on(&mut app, 3, 5.2);
    assert_eq!(app.page(), Some(Page::MAT_SETUP));
}

#[test]
fn two_arrows_and_start_confirm_a_preset() {
    let sandbox = Sandbox::default();
    let mut app = at_home(&sandbox, false);
    plug_in(&mut app, 0, "0079:0011");
    [2, 1].into_iter().for_each(|code| stand_on(&mut app, code, 0.2));
    assert!(app.reads("soft mat"));
    [9, 0].into_iter().for_each(|code| stand_on(&mut app, code, 0.2));
    assert_eq!((app.page(), app.focused().unwrap().name()), (Some(Page::HOME), "Party"));
}

#[test]
fn a_missed_offer_is_made_again_and_a_mat_declined_by_mistake_can_ask_for_it() {
    for model in ["1234:0001", "1ccf:1010"] {
        let sandbox = Sandbox::default();
        let mut app = at_home(&sandbox, false);
        plug_in(&mut app, 0, model);
        app.wait(26.0);
        assert_eq!(app.page(), Some(Page::HOME));
        stand_on(&mut app, 3, 0.2);
        assert_eq!(app.page(), Some(Page::MAT_SETUP));
        if model == "1234:0001" {
            stand_on(&mut app, 3, 12.0);
            assert!(app.page() == Some(Page::HOME) && app.inner.saves.settings.controllers[0].mat.is_none());
            stand_on(&mut app, 3, 5.2);
            assert_eq!(app.page(), Some(Page::MAT_SETUP));
        }
    }
}

#[test]
fn another_controller_can_turn_an_offer_down_and_unplugging_ends_it() {
    let sandbox = Sandbox::default();
    let mut player = TestPlayer::new(at_home(&sandbox, false), Device::Gamepad);
    plug_in(&mut player.app, 1, "1234:0009");
    player.app.controller(1, Change::Disconnect);
    player.app.wait(0.2);
    assert_eq!(player.app.page(), Some(Page::HOME));
    plug_in(&mut player.app, 1, "1234:0009");
    player.choose("Skip");
    plug_in(&mut player.app, 2, "1234:0009");
    assert_eq!(player.app.page(), Some(Page::HOME));
}

#[test]
fn someone_who_only_wants_to_leave_set_up_keeps_their_device() {
    let escapes: [fn(&mut TestPlayer); 3] = [
        |player| player.app.tap(KeyCode::Enter),
        |player| [KeyCode::ArrowDown, KeyCode::Escape].into_iter().for_each(|key| player.app.tap(key)),
        |player| {
            player.press(Way::Down);
            press_b_twice(&mut player.app);
        },
    ];
    for escape in escapes {
        let sandbox = Sandbox::default();
        let mut player = TestPlayer::new(at_home(&sandbox, true), Device::Gamepad);
        player.app.wait(0.3);
        escape(&mut player);
        player.app.wait(0.3);
        assert_eq!(
            (player.app.page(), &player.app.inner.saves.settings.controllers[..]),
            (Some(Page::HOME), &[][..])
        );
    }
}

#[test]
fn a_key_stands_in_for_a_missing_start() {
    let sandbox = Sandbox::default();
    let mut app = at_home(&sandbox, false);
    plug_in(&mut app, 0, "2341:8037");
    [3, 7, 1, 5].into_iter().for_each(|code| stand_on(&mut app, code, 0.2));
    [KeyCode::KeyP, KeyCode::Escape, KeyCode::KeyP].into_iter().for_each(|key| app.tap(key));
    stand_on(&mut app, 7, 0.2);
    app.tap(KeyCode::KeyP);
    assert_eq!(app.page(), Some(Page::PARTY));
}

#[test]
fn a_run_that_loads_while_the_player_is_away_starts_paused() {
    let sandbox = Sandbox::default();
    let mut app = at_home(&sandbox, false);
    app.controller(0, connection(Device::Gamepad));
    sandbox.write("user/levels/house.manor", std::fs::read(tests::fixture("formats/pack_1.manor")).unwrap());
    for key in [KeyCode::ArrowDown, KeyCode::ArrowRight, KeyCode::Enter] {
        app.tap(key);
        app.wait(0.5);
    }
    app.key(KeyCode::Enter, true);
    app.frame();
    app.feed(DeviceEvent::FocusLost);
    app.wait_until("the end of loading", |app| app.page() != Some(Page::LOADING));
    assert_eq!((app.page(), app.mansion().ticks), (Some(Page::PAUSE), 0));
}

#[test]
fn mixed_up_arrows_are_put_right_with_the_mat_alone_during_set_up_or_just_after() {
    let sandbox = Sandbox::default();
    let mut app = at_home(&sandbox, false);
    plug_in(&mut app, 0, "1234:5678");
    [3, 1, 2, 3].into_iter().for_each(|code| stand_on(&mut app, code, 0.2));
    assert!(app.reads("twice more"));
    [3, 3].into_iter().for_each(|code| stand_on(&mut app, code, 0.2));
    assert!(app.reads("Step on Left"));
    let left_of = |app: &TestApp| {
        let mat = app.inner.saves.settings.controllers[0].mat.as_ref().unwrap();
        mat[&game::input::Panel::Left].clone()
    };
    [3, 1, 2, 0, 9, 9].into_iter().for_each(|code| stand_on(&mut app, code, 0.2));
    assert!(app.page() == Some(Page::HOME) && app.reads("wrong arrow lights up"));
    let mistaken = left_of(&app);
    app.controller(0, Change::Button { code: 3, down: true, role: None });
    app.wait(0.5);
    let arrows = app.shown().into_iter().find(|widget| widget.name() == "MatCheck").unwrap();
    assert!(arrows.child("left").bounds().w() > arrows.child("right").bounds().w() * 1.05);
    stand_on(&mut app, 3, 3.0);
    assert_eq!(app.page(), Some(Page::MAT_SETUP));
    [0, 1, 2, 3, 9, 9].into_iter().for_each(|code| stand_on(&mut app, code, 0.2));
    assert!(app.page() == Some(Page::HOME) && left_of(&app) != mistaken);
    app.wait(21.0);
    stand_on(&mut app, 0, 6.0);
    assert!(app.page() == Some(Page::HOME) && !app.reads("wrong arrow lights up"));
}
