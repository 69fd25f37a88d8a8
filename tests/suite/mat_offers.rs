//! Mat set-up on screen: when it is offered, and that nobody is trapped in it or by it.

use fyrox::keyboard::KeyCode;
use game::{
    app::Launch,
    input::{Change, Device, DeviceEvent, Identity, PadInput},
    menu::Page,
};
use tests::{
    program::Sandbox,
    sofa::Sofa,
    visitor::{connection, pad_change, Visitor, Way},
};

fn at_home(sandbox: &Sandbox, setup_mat: bool) -> Sofa {
    let mut sofa = Sofa::new(sandbox, Launch { setup_mat, ..Launch::default() });
    sofa.wait_until("the end of loading", |sofa| sofa.page() != Some(Page::Loading));
    sofa.wait(0.5);
    sofa
}

fn plug_in(sofa: &mut Sofa, id: u32, model: &str) {
    let (vendor, product) = model.split_once(':').unwrap();
    sofa.controller(
        id,
        Change::Connect(Identity {
            name: "Thing".into(),
            vendor: vendor.into(),
            product: product.into(),
            gamepad: false,
        }),
    );
    sofa.wait(0.5);
}

fn stand_on(sofa: &mut Sofa, code: u32, seconds: f32) {
    for (down, seconds) in [(true, seconds), (false, 0.4)] {
        sofa.controller(0, Change::Button { code, down, role: None });
        sofa.wait(seconds);
    }
}

fn press_b_twice(sofa: &mut Sofa) {
    for down in [true, false, true, false] {
        sofa.controller(0, pad_change(PadInput::East, down));
        sofa.wait(0.2);
    }
}

#[test]
fn a_gamepad_with_the_id_of_a_mat_is_asked_once() {
    let sandbox = Sandbox::default();
    let mut sofa = at_home(&sandbox, false);
    for page in [Page::MatSetup, Page::Home] {
        let identity =
            Identity { name: "Pad".into(), vendor: "054c".into(), product: "0268".into(), gamepad: true };
        sofa.controller(0, Change::Connect(identity));
        sofa.wait(0.5);
        assert_eq!(sofa.page(), Some(page));
        press_b_twice(&mut sofa);
        assert!(sofa.page() == Some(Page::Home) && sofa.reads("Pad counts as a gamepad"));
    }
}

#[test]
fn a_mat_that_the_system_takes_for_a_gamepad_can_ask_for_set_up() {
    let sandbox = Sandbox::default();
    let mut sofa = at_home(&sandbox, false);
    sofa.controller(0, connection(Device::Gamepad));
    stand_on(&mut sofa, 3, 5.2);
    assert_eq!(sofa.page(), Some(Page::MatSetup));
}

#[test]
fn two_arrows_and_start_confirm_a_preset() {
    let sandbox = Sandbox::default();
    let mut sofa = at_home(&sandbox, false);
    plug_in(&mut sofa, 0, "0079:0011");
    [2, 1].into_iter().for_each(|code| stand_on(&mut sofa, code, 0.2));
    assert!(sofa.reads("soft mat"));
    [9, 0].into_iter().for_each(|code| stand_on(&mut sofa, code, 0.2));
    assert_eq!((sofa.page(), sofa.focused().unwrap().name()), (Some(Page::Home), "Levels"));
}

#[test]
fn a_missed_offer_is_made_again_and_a_mat_declined_by_mistake_can_ask_for_it() {
    for model in ["1234:0001", "1ccf:1010"] {
        let sandbox = Sandbox::default();
        let mut sofa = at_home(&sandbox, false);
        plug_in(&mut sofa, 0, model);
        sofa.wait(26.0);
        assert_eq!(sofa.page(), Some(Page::Home));
        stand_on(&mut sofa, 3, 0.2);
        assert_eq!(sofa.page(), Some(Page::MatSetup));
        if model == "1234:0001" {
            stand_on(&mut sofa, 3, 12.0);
            assert!(
                sofa.page() == Some(Page::Home) && sofa.shell.saves.settings.controllers[0].mat.is_none()
            );
            stand_on(&mut sofa, 3, 5.2);
            assert_eq!(sofa.page(), Some(Page::MatSetup));
        }
    }
}

#[test]
fn another_controller_can_turn_an_offer_down_and_unplugging_ends_it() {
    let sandbox = Sandbox::default();
    let mut visitor = Visitor::new(at_home(&sandbox, false), Device::Gamepad);
    plug_in(&mut visitor.sofa, 1, "1234:0009");
    visitor.sofa.controller(1, Change::Disconnect);
    visitor.sofa.wait(0.2);
    assert_eq!(visitor.sofa.page(), Some(Page::Home));
    plug_in(&mut visitor.sofa, 1, "1234:0009");
    visitor.choose("Skip");
    plug_in(&mut visitor.sofa, 2, "1234:0009");
    assert_eq!(visitor.sofa.page(), Some(Page::Home));
}

#[test]
fn someone_who_only_wants_to_leave_set_up_keeps_their_device() {
    let escapes: [fn(&mut Visitor); 3] = [
        |visitor| visitor.sofa.tap(KeyCode::Enter),
        |visitor| [KeyCode::ArrowDown, KeyCode::Escape].into_iter().for_each(|key| visitor.sofa.tap(key)),
        |visitor| {
            visitor.press(Way::Down);
            press_b_twice(&mut visitor.sofa);
        },
    ];
    for escape in escapes {
        let sandbox = Sandbox::default();
        let mut visitor = Visitor::new(at_home(&sandbox, true), Device::Gamepad);
        visitor.sofa.wait(0.3);
        escape(&mut visitor);
        visitor.sofa.wait(0.3);
        assert_eq!(
            (visitor.sofa.page(), &visitor.sofa.shell.saves.settings.controllers[..]),
            (Some(Page::Home), &[][..])
        );
    }
}

#[test]
fn a_key_stands_in_for_a_missing_start() {
    let sandbox = Sandbox::default();
    let mut sofa = at_home(&sandbox, false);
    plug_in(&mut sofa, 0, "2341:8037");
    [3, 7, 1, 5].into_iter().for_each(|code| stand_on(&mut sofa, code, 0.2));
    [KeyCode::KeyP, KeyCode::Escape, KeyCode::KeyP].into_iter().for_each(|key| sofa.tap(key));
    stand_on(&mut sofa, 7, 0.2);
    sofa.tap(KeyCode::KeyP);
    assert_eq!(sofa.page(), Some(Page::Levels));
}

#[test]
fn a_run_that_loads_while_the_player_is_away_starts_paused() {
    let sandbox = Sandbox::default();
    let mut sofa = at_home(&sandbox, false);
    sofa.controller(0, connection(Device::Gamepad));
    sandbox.write("user/levels/house.manor", std::fs::read(tests::fixture("formats/pack_1.manor")).unwrap());
    for key in [KeyCode::ArrowDown, KeyCode::Enter] {
        sofa.tap(key);
        sofa.wait(0.5);
    }
    sofa.key(KeyCode::Enter, true);
    sofa.frame();
    sofa.feed(DeviceEvent::FocusLost);
    sofa.wait_until("the end of loading", |sofa| sofa.page() != Some(Page::Loading));
    assert_eq!((sofa.page(), sofa.mansion().ticks), (Some(Page::Pause), 0));
}
