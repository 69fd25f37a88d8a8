//! Devices in play and in the menus: frame rates, rebinding, unplugging, and the settings that tune them.

use fyrox::{
    core::algebra::Vector2,
    event::MouseButton,
    graph::SceneGraph,
    keyboard::KeyCode,
    scene::camera::{Camera, Exposure, Projection},
};
use game::{
    app::{state_hash, Launch},
    input::{Change, Control, Device, DeviceEvent, Identity, PadInput, Panel, Source, MENUS},
    menu::Page,
    settings::Ranged,
};
use proptest::prelude::*;
use rules::ground::Vec2;
use strum::VariantArray;
use tests::{
    fixture,
    program::Sandbox,
    seeded_cases,
    sofa::Sofa,
    visitor::{connection, mat_change, pad_change, Visitor, Way},
};

fn studio(sandbox: &Sandbox) -> Sofa {
    let mut sofa =
        Sofa::new(sandbox, Launch { scene: Some(fixture("studio.rgs")), seed: Some(1), ..Launch::default() });
    sofa.wait(0.5);
    sofa
}

fn on_a_mat(sandbox: &Sandbox) -> Visitor {
    let mut visitor = Visitor::new(studio(sandbox), Device::Mat);
    visitor.sofa.wait(0.5);
    // The last closes the pause that the offer opened.
    for way in [Way::Left, Way::Down, Way::Up, Way::Right, Way::Confirm, Way::Confirm, Way::Confirm] {
        visitor.press(way);
    }
    assert_eq!(visitor.sofa.page(), None);
    visitor
}

fn click(sofa: &mut Sofa, pixel: Vector2<f32>) {
    sofa.feed(DeviceEvent::PointerAt(pixel));
    [true, false]
        .into_iter()
        .for_each(|down| sofa.feed(DeviceEvent::MouseButton { button: MouseButton::Left, down }));
    sofa.wait(0.4);
}

#[test]
fn the_same_presses_give_the_same_state_at_30_60_and_144_frames_a_second() {
    use KeyCode::*;
    let hashes = [30, 60, 144].map(|rate| {
        let sandbox = Sandbox::default();
        let mut sofa = studio(&sandbox);
        sofa.frames_a_second = rate;
        // Sixths of a second are whole frames at each rate.
        let presses = [
            (KeyW, 4),
            (KeyE, 2),
            (Space, 1),
            (KeyS, 4),
            (ArrowLeft, 1),
            (Escape, 5),
            (Escape, 1),
            (KeyD, 2),
            (ShiftLeft, 2),
            (ArrowRight, 2),
            (Space, 30),
        ];
        for (key, sixths) in presses {
            sofa.feed(DeviceEvent::MouseMoved(Vector2::new(3.7, 1.2)));
            for (down, sixths) in [(true, sixths), (false, 1)] {
                sofa.key(key, down);
                sofa.wait(sixths as f32 / 6.0);
            }
        }
        assert!(
            sofa.mansion().score.photos > 0 && sofa.mansion().photos == 2,
            "{:?}",
            (sofa.mansion().score, sofa.mansion().photos)
        );
        state_hash(&sofa.shell.session().unwrap().run.state())
    });
    assert!(hashes.iter().all(|hash| *hash == hashes[0]), "{hashes:?}");
}

#[test]
fn losing_focus_or_a_controller_lets_go_and_pauses_every_time() {
    let sandbox = Sandbox::default();
    let mut sofa = studio(&sandbox);
    for id in 0..4 {
        sofa.controller(id, connection(Device::Gamepad));
        sofa.controller(id, Change::Axis { code: 0, value: 0.5, role: Some(PadInput::LeftStickRight) });
        sofa.key(KeyCode::KeyS, true);
        sofa.wait(0.2);
        assert!(sofa.mansion().player.velocity.norm() > 3.0);
        match id % 2 {
            0 => sofa.controller(id, Change::Disconnect),
            _ => sofa.feed(DeviceEvent::FocusLost),
        }
        sofa.wait(0.1);
        assert_eq!(sofa.page(), Some(Page::Pause));
        sofa.feed(DeviceEvent::FocusGained);
        sofa.tap(KeyCode::Escape);
        sofa.wait(0.3);
        assert_eq!((sofa.page(), sofa.mansion().player.velocity), (None, Vec2::zeros()));
    }
}

#[test]
fn a_drifting_stick_and_an_idle_pedal_move_nothing() {
    let sandbox = Sandbox::default();
    let mut sofa = studio(&sandbox);
    sofa.controller(0, connection(Device::Gamepad));
    sofa.controller(0, Change::Axis { code: 0, value: 0.13, role: Some(PadInput::LeftStickUp) });
    sofa.controller(0, Change::Axis { code: 1, value: -0.19, role: Some(PadInput::RightStickRight) });
    sofa.controller(1, Change::Connect(Identity { name: "Pedals".into(), ..Identity::default() }));
    sofa.wait(0.5);
    assert!(sofa.page() == Some(Page::MatSetup) && sofa.reads("New controller: Pedals"));
    (0..2).for_each(|_| sofa.tap(KeyCode::Escape));
    sofa.controller(0, Change::Axis { code: 0, value: 0.14, role: Some(PadInput::LeftStickUp) });
    sofa.controller(0, Change::Axis { code: 1, value: -0.18, role: Some(PadInput::RightStickRight) });
    for value in [-1.0, -0.97] {
        sofa.controller(1, Change::Axis { code: 1, value, role: Some(PadInput::LeftStickUp) });
        sofa.wait(0.5);
    }
    let player = &sofa.mansion().player;
    assert_eq!((sofa.page(), player.velocity, player.yaw), (None, Vec2::zeros(), 0.0));

    sofa.shell.saves.settings.change(|settings| settings.dead_zone = Ranged(5));
    sofa.wait(0.1);
    sofa.controller(0, Change::Axis { code: 0, value: 0.15, role: Some(PadInput::LeftStickUp) });
    sofa.wait(0.1);
    assert!(sofa.mansion().player.velocity.norm() > 0.1);
}

#[test]
fn one_press_acts_once_when_two_devices_report_it_and_a_held_arrow_does_nothing_to_a_new_page() {
    let sandbox = Sandbox::default();
    let mut sofa = studio(&sandbox);
    (0..2).for_each(|id| sofa.controller(id, connection(Device::Gamepad)));
    sofa.key(KeyCode::ArrowDown, true);
    sofa.tap(KeyCode::Escape);
    sofa.wait(2.0);
    assert_eq!(sofa.focused().unwrap().name(), "Back");
    sofa.key(KeyCode::ArrowDown, false);

    sofa.key(KeyCode::ArrowDown, true);
    for id in 0..2 {
        sofa.frame();
        sofa.controller(id, pad_change(PadInput::DPadDown, true));
    }
    sofa.wait(0.2);
    assert_eq!(sofa.focused().unwrap().name(), "Album");
}

#[test]
fn a_window_that_changes_under_a_resting_pointer_keeps_its_focus() {
    let sandbox = Sandbox::default();
    let mut sofa = studio(&sandbox);
    sofa.tap(KeyCode::Escape);
    sofa.wait(0.3);
    let hover = DeviceEvent::PointerAt(sofa.page_root().child("Settings").bounds().center());
    for (is_reshaped, focus) in [(true, "Back"), (false, "Settings")] {
        sofa.feed(hover.clone());
        is_reshaped.then(|| sofa.feed(DeviceEvent::Reshaped));
        sofa.wait(0.5);
        assert_eq!(sofa.focused().unwrap().name(), focus);
    }
}

#[test]
fn the_mouse_works_a_slider_and_a_click_on_the_background_keeps_the_focus() {
    let sandbox = Sandbox::default();
    let mut sofa = studio(&sandbox);
    sofa.tap(KeyCode::Escape);
    sofa.wait(0.3);
    let settings = sofa.page_root().child("Settings").bounds().center();
    click(&mut sofa, settings);
    let track = sofa.page_root().child("Track").bounds();
    sofa.feed(DeviceEvent::PointerAt(track.center()));
    sofa.feed(DeviceEvent::MouseButton { button: MouseButton::Left, down: true });
    sofa.frame();
    assert_eq!(sofa.shell.saves.settings.master_volume.0, 50);
    sofa.feed(DeviceEvent::PointerAt(Vector2::zeros()));
    sofa.frame();
    sofa.feed(DeviceEvent::MouseButton { button: MouseButton::Left, down: false });
    click(&mut sofa, Vector2::new(3.0, 3.0));
    sofa.wait(1.0);
    assert_eq!(sofa.focused().unwrap().name(), "Row");
    assert!(sandbox.read("user/settings.ron").contains("master_volume: 0,"));
    let scene = sofa.engine.scenes.iter().next().unwrap();
    assert_eq!(scene.graph.sound_context.state().bus_graph_mut().primary_bus_ref().gain(), 0.0);
}

#[test]
fn a_rebound_key_works_at_once_shows_its_conflict_is_remembered_and_resets() {
    let sandbox = Sandbox::default();
    let open_bindings = |sofa| {
        let mut visitor = Visitor::new(sofa, Device::Keyboard);
        visitor.pause();
        visitor.choose("Settings");
        (0..2).for_each(|_| visitor.turn("Tabs", true));
        visitor.choose("Bindings");
        visitor
    };
    let mut visitor = open_bindings(studio(&sandbox));
    visitor.choose("Slot");
    // The key that is Q in the United States, on a French keyboard.
    [true, false].into_iter().for_each(|down| {
        visitor.sofa.feed(DeviceEvent::Key { code: KeyCode::KeyQ, down, letter: Some('a') })
    });
    visitor.sofa.wait(0.2);
    assert!(visitor.sofa.reads("works both Forward and Dodge"));
    assert!(cfg!(windows) || visitor.sofa.reads("A works both"));
    visitor.choose("Slot");
    visitor.sofa.tap(KeyCode::KeyI);
    (0..3).for_each(|_| visitor.pause());
    assert!(visitor.sofa.reads("I A S D"));
    drop(visitor);

    let mut sofa = studio(&sandbox);
    let walks = |sofa: &mut Sofa, key| {
        let before = sofa.mansion().player.spot();
        sofa.tap(key);
        sofa.wait(0.3);
        (sofa.mansion().player.spot() - before).norm() > 0.1
    };
    assert!(!walks(&mut sofa, KeyCode::KeyW) && walks(&mut sofa, KeyCode::KeyI));
    let mut visitor = open_bindings(sofa);
    visitor.choose("Defaults");
    (0..3).for_each(|_| visitor.pause());
    assert!(walks(&mut visitor.sofa, KeyCode::KeyW) && visitor.sofa.shell.saves.settings.bindings.is_empty());
}

#[test]
fn prompts_show_the_device_last_used() {
    let sandbox = Sandbox::default();
    let mut visitor = on_a_mat(&sandbox);
    assert!(visitor.sofa.reads("Hold Down"));
    visitor.sofa.controller(1, connection(Device::Gamepad));
    visitor.sofa.controller(1, pad_change(PadInput::North, true));
    visitor.sofa.frame();
    assert!(visitor.sofa.reads("Left stick") && !visitor.sofa.reads("Hold Down"));
    visitor.sofa.tap(KeyCode::KeyZ);
    assert!(visitor.sofa.reads("W A S D"));
}

#[test]
fn a_mat_backs_away_dodges_and_aims_up_or_down_by_itself() {
    let sandbox = Sandbox::default();
    let mut visitor = on_a_mat(&sandbox);
    visitor.walk_until("the armour in reach", |sofa| sofa.mansion().in_reach.is_some());
    visitor.sofa.wait(0.3);
    visitor.hold(Way::Down, 1.0);
    let mansion = visitor.sofa.mansion();
    assert!(mansion.player.spot().y < -1.0 && mansion.photos == 0 && !mansion.examined.contains(&true));

    for down in [true, false, true, false] {
        visitor.sofa.controller(0, mat_change(Panel::Left, down));
        visitor.sofa.wait(0.1);
    }
    visitor.sofa.wait(0.5);
    assert!(visitor.sofa.mansion().player.spot().x > 1.5, "two quick steps to the left dodge that way");
    visitor.face(Vec2::new(0.0, 2.0));
    visitor.walk_until("the armour in reach", |sofa| sofa.mansion().in_reach.is_some());
    visitor.examine();
    visitor.sofa.wait(1.0);
    assert!(visitor.sofa.mansion().player.pitch.abs() > 0.01);
}

#[test]
fn the_access_settings_reach_the_game() {
    let sandbox = Sandbox::default();
    let mut sofa = studio(&sandbox);
    let glares = |sofa: &mut Sofa| {
        sofa.wait(3.0);
        sofa.key(KeyCode::Space, true);
        sofa.key(KeyCode::Space, false);
        (0..2).for_each(|_| sofa.frame());
        sofa.shown().iter().any(|widget| widget.name() == "FlashVeil")
    };
    let lens = |sofa: &Sofa| {
        let scene = sofa.engine.scenes.iter().next().unwrap();
        let eye = scene.graph.find_by_name_from_root("Eye").unwrap().1.cast::<Camera>().unwrap();
        let (Projection::Perspective(projection), Exposure::Manual(exposure)) =
            (eye.projection(), eye.exposure())
        else {
            panic!()
        };
        (projection.fov.to_degrees().round(), exposure)
    };
    assert_eq!((glares(&mut sofa), lens(&sofa)), (true, (70.0, 1.5)));
    sofa.shell.saves.settings.change(|settings| {
        (settings.flashes, settings.invert_look) = (false, true);
        (settings.field_of_view, settings.brightness, settings.game_speed) =
            (Ranged(90), Ranged(200), Ranged(50));
    });
    assert_eq!((glares(&mut sofa), lens(&sofa), sofa.mansion().photos), (false, (90.0, 3.0), 2));
    let ticks = sofa.mansion().ticks;
    sofa.feed(DeviceEvent::MouseMoved(Vector2::new(0.0, 100.0)));
    sofa.wait(2.0);
    assert_eq!((sofa.mansion().ticks - ticks, sofa.mansion().player.pitch.to_degrees().round()), (60, 9.0));
}

proptest! {
    #![proptest_config(seeded_cases(200))]

    #[test]
    fn no_rebinding_of_the_menus_locks_a_four_arrow_mat_out(changes in prop::collection::vec((0..6usize, 0..2usize, 0..5usize), 0..20)) {
        let controls: Vec<Control> = MENUS.controls(Device::Mat).collect();
        let mut chosen = Vec::new();
        for (control, slot, panel) in changes {
            let _ = MENUS.bind(controls[control], slot, Source::Panel(Panel::VARIANTS[panel]), &mut chosen);
        }
        for &control in &controls {
            let sources = MENUS.sources(Device::Mat, control, &chosen);
            prop_assert!(control == Control::Back || sources.iter().any(|source| source.is_on_every_device()));
prop_assert!( sources.iter().all(|&source| MENUS.conflict(control, source, &chosen).is_none()));
        }
    }
}

#[test]
fn a_controller_works_nothing_while_the_window_is_in_the_background() {
    let sandbox = Sandbox::default();
    let mut sofa = studio(&sandbox);
    sofa.controller(0, connection(Device::Gamepad));
    let tilt = |sofa: &mut Sofa, value: f32| {
        sofa.controller(0, Change::Axis { code: 0, value: -value, role: Some(PadInput::LeftStickRight) });
        sofa.controller(0, Change::Axis { code: 1, value, role: Some(PadInput::LeftStickUp) });
        sofa.wait(0.2);
    };
    sofa.feed(DeviceEvent::FocusLost);
    sofa.wait(0.2);
    let focus = |sofa: &Sofa| (sofa.page(), sofa.focused().unwrap().name().to_owned());
    let before = focus(&sofa);
    // What Windows reads from it meanwhile.
    tilt(&mut sofa, 1.0);
    sofa.controller(0, Change::Hat([0, 1]));
    sofa.wait(2.0);
    assert_eq!(focus(&sofa), before);
    sofa.feed(DeviceEvent::FocusGained);
    tilt(&mut sofa, 0.0);
    assert_eq!(focus(&sofa), before);
    sofa.controller(0, Change::Hat([0, -1]));
    sofa.wait(0.2);
    assert_ne!(focus(&sofa), before);
}

#[test]
fn a_pointer_that_reports_positions_turns_the_view_as_far_as_it_moves() {
    let sandbox = Sandbox::default();
    let mut sofa = studio(&sandbox);
    let mut degrees_after = |reports: &[[f32; 2]]| {
        let before = sofa.mansion().player.yaw;
        for &report in reports {
            sofa.feed(DeviceEvent::MouseMoved(report.into()));
            sofa.frame();
        }
        rules::ground::turn_between(sofa.mansion().player.yaw, before).to_degrees().round()
    };
    assert_eq!(degrees_after(&[[100.0, 0.0], [100.0, 0.0]]), 18.0);
    assert_eq!(degrees_after(&[[30_000.0, 20_000.0], [30_000.0, 20_000.0]]), 0.0);
    assert_eq!(degrees_after(&[[31_600.0, 20_000.0], [33_200.0, 20_000.0]]), 18.0);
    // A pen that is put down elsewhere, and then the mouse again.
    assert_eq!(degrees_after(&[[500.0, 400.0]]), 0.0);
    assert_eq!(degrees_after(&[[-100.0, 0.0], [300.0, 0.0]]), 18.0);
}
