//! Devices in play and in the menus: frame rates, rebinding, unplugging, and the settings that tune them.

use fyrox::{
    core::algebra::Vector2,
    event::MouseButton,
    graph::SceneGraph,
    keyboard::KeyCode,
    scene::camera::{Camera, Exposure, Projection},
};
use game::{
    input::{Change, Control, Device, DeviceEvent, Identity, PadInput, Panel, Source, MENUS},
    menu::Page,
    session::{state_hash, Launch},
    settings::Ranged,
};
use proptest::prelude::*;
use rules::ground::Vec2;
use strum::VariantArray;
use tests::{
    fixture,
    program::Sandbox,
    seeded_cases,
    test_app::TestApp,
    test_player::{connection, mat_change, pad_change, TestPlayer, Way},
};

fn studio(sandbox: &Sandbox) -> TestApp {
    let mut app = TestApp::new(
        sandbox,
        Launch { scene: Some(fixture("studio.rgs")), seed: Some(1), ..Launch::default() },
    );
    app.wait(0.5);
    app
}

fn on_a_mat(sandbox: &Sandbox) -> TestPlayer {
    let mut player = TestPlayer::new(studio(sandbox), Device::Mat);
    player.app.wait(0.5);
    // The last Confirm closes the pause menu that the offer of mat set-up opened.
    for way in [Way::Left, Way::Down, Way::Up, Way::Right, Way::Confirm, Way::Confirm, Way::Confirm] {
        player.press(way);
    }
    assert_eq!(player.app.page(), None);
    player
}

fn click(app: &mut TestApp, pixel: Vector2<f32>) {
    app.feed(DeviceEvent::PointerAt(pixel));
    [true, false]
        .into_iter()
        .for_each(|down| app.feed(DeviceEvent::MouseButton { button: MouseButton::Left, down }));
    app.wait(0.4);
}

#[test]
fn the_same_presses_give_the_same_state_at_30_60_and_144_frames_a_second() {
    use KeyCode::*;
    let hashes = [30, 60, 144].map(|rate| {
        let sandbox = Sandbox::default();
        let mut app = studio(&sandbox);
        app.frames_a_second = rate;
        // Times are in sixths of a second, which are a whole number of frames at each rate.
        let presses = [
            (KeyW, 4),
            (KeyE, 2),
            (KeyS, 4),
            (Space, 3),
            (ArrowLeft, 1),
            (Escape, 5),
            (Escape, 1),
            (KeyD, 2),
            (ShiftLeft, 2),
            (ArrowRight, 2),
            (Space, 1),
            (KeyA, 30),
        ];
        for (key, sixths) in presses {
            app.feed(DeviceEvent::MouseMoved(Vector2::new(3.7, 1.2)));
            for (down, sixths) in [(true, sixths), (false, 1)] {
                app.key(key, down);
                app.wait(sixths as f32 / 6.0);
            }
        }
        assert!(
            app.mansion().score.photos > 0 && app.mansion().photos == 2,
            "{:?}",
            (app.mansion().score, app.mansion().photos)
        );
        state_hash(&app.inner.session().unwrap().run.state())
    });
    assert!(hashes.iter().all(|hash| *hash == hashes[0]), "{hashes:?}");
}

#[test]
fn losing_focus_or_a_controller_lets_go_and_pauses_every_time() {
    let sandbox = Sandbox::default();
    let mut app = studio(&sandbox);
    for id in 0..4 {
        app.controller(id, connection(Device::Gamepad));
        app.controller(id, Change::Axis { code: 0, value: 0.5, role: Some(PadInput::LeftStickRight) });
        app.key(KeyCode::KeyS, true);
        app.wait(0.2);
        assert!(app.mansion().player.velocity.norm() > 3.0);
        match id % 2 {
            0 => app.controller(id, Change::Disconnect),
            _ => app.feed(DeviceEvent::FocusLost),
        }
        app.wait(0.1);
        assert_eq!(app.page(), Some(Page::PAUSE));
        app.feed(DeviceEvent::FocusGained);
        app.tap(KeyCode::Escape);
        app.wait(0.3);
        assert_eq!((app.page(), app.mansion().player.velocity), (None, Vec2::zeros()));
    }
}

#[test]
fn a_drifting_stick_and_an_idle_pedal_move_nothing() {
    let sandbox = Sandbox::default();
    let mut app = studio(&sandbox);
    app.controller(0, connection(Device::Gamepad));
    app.controller(0, Change::Axis { code: 0, value: 0.13, role: Some(PadInput::LeftStickUp) });
    app.controller(0, Change::Axis { code: 1, value: -0.19, role: Some(PadInput::RightStickRight) });
    app.controller(1, Change::Connect(Identity { name: "Pedals".into(), ..Identity::default() }));
    app.wait(0.5);
    assert!(app.page() == Some(Page::MAT_SETUP) && app.reads("New controller: Pedals"));
    (0..2).for_each(|_| app.tap(KeyCode::Escape));
    app.controller(0, Change::Axis { code: 0, value: 0.14, role: Some(PadInput::LeftStickUp) });
    app.controller(0, Change::Axis { code: 1, value: -0.18, role: Some(PadInput::RightStickRight) });
    for value in [-1.0, -0.97] {
        app.controller(1, Change::Axis { code: 1, value, role: Some(PadInput::LeftStickUp) });
        app.wait(0.5);
    }
    let player = &app.mansion().player;
    assert_eq!((app.page(), player.velocity, player.yaw), (None, Vec2::zeros(), 0.0));

    app.inner.saves.settings.change(|settings| settings.dead_zone = Ranged(5));
    app.wait(0.1);
    app.controller(0, Change::Axis { code: 0, value: 0.15, role: Some(PadInput::LeftStickUp) });
    app.wait(0.1);
    assert!(app.mansion().player.velocity.norm() > 0.1);
}

#[test]
fn one_press_acts_once_when_two_devices_report_it_and_a_held_arrow_does_nothing_to_a_new_page() {
    let sandbox = Sandbox::default();
    let mut app = studio(&sandbox);
    (0..2).for_each(|id| app.controller(id, connection(Device::Gamepad)));
    app.key(KeyCode::ArrowDown, true);
    app.tap(KeyCode::Escape);
    app.wait(2.0);
    assert_eq!(app.focused().unwrap().name(), "Back");
    app.key(KeyCode::ArrowDown, false);

    app.key(KeyCode::ArrowDown, true);
    for id in 0..2 {
        app.frame();
        app.controller(id, pad_change(PadInput::DPadDown, true));
    }
    app.wait(0.2);
    assert_eq!(app.focused().unwrap().name(), "Album");
}

#[test]
fn a_window_that_changes_under_a_resting_pointer_keeps_its_focus() {
    let sandbox = Sandbox::default();
    let mut app = studio(&sandbox);
    app.tap(KeyCode::Escape);
    app.wait(0.3);
    let hover = DeviceEvent::PointerAt(app.page_root().child("Settings").bounds().center());
    for (is_reshaped, focus) in [(true, "Back"), (false, "Settings")] {
        app.feed(hover.clone());
        is_reshaped.then(|| app.feed(DeviceEvent::Reshaped));
        app.wait(0.5);
        assert_eq!(app.focused().unwrap().name(), focus);
    }
}

#[test]
fn the_mouse_works_a_slider_and_a_click_on_the_background_keeps_the_focus() {
    let sandbox = Sandbox::default();
    let mut app = studio(&sandbox);
    app.tap(KeyCode::Escape);
    app.wait(0.3);
    let settings = app.page_root().child("Settings").bounds().center();
    click(&mut app, settings);
    let track = app.page_root().child("Track").bounds();
    app.feed(DeviceEvent::PointerAt(track.center()));
    app.feed(DeviceEvent::MouseButton { button: MouseButton::Left, down: true });
    app.frame();
    assert_eq!(app.inner.saves.settings.master_volume.0, 50);
    app.feed(DeviceEvent::PointerAt(Vector2::zeros()));
    app.frame();
    app.feed(DeviceEvent::MouseButton { button: MouseButton::Left, down: false });
    click(&mut app, Vector2::new(3.0, 3.0));
    app.wait(1.0);
    assert_eq!(app.focused().unwrap().name(), "Row");
    assert!(sandbox.read("user/settings.ron").contains("master_volume: 0,"));
    let scene = app.engine.scenes.iter().next().unwrap();
    assert_eq!(scene.graph.sound_context.state().bus_graph_mut().primary_bus_ref().gain(), 0.0);
}

#[test]
fn a_rebound_key_works_at_once_shows_its_conflict_is_remembered_and_resets() {
    let sandbox = Sandbox::default();
    let open_bindings = |app| {
        let mut player = TestPlayer::new(app, Device::Keyboard);
        player.pause();
        player.choose("Settings");
        (0..2).for_each(|_| player.turn("Tabs", true));
        player.choose("Bindings");
        player
    };
    let mut player = open_bindings(studio(&sandbox));
    player.choose("Slot");
    // Press the key that is Q on a US keyboard and A on a French one.
    [true, false]
        .into_iter()
        .for_each(|down| player.app.feed(DeviceEvent::Key { code: KeyCode::KeyQ, down, letter: Some('a') }));
    player.app.wait(0.2);
    assert!(player.app.reads("works both Forward and Dodge"));
    assert!(cfg!(windows) || player.app.reads("A works both"));
    player.choose("Slot");
    player.app.tap(KeyCode::KeyI);
    (0..3).for_each(|_| player.pause());
    assert!(player.app.reads("I A S D"));
    drop(player);

    let mut app = studio(&sandbox);
    let walks = |app: &mut TestApp, key| {
        let before = app.mansion().player.spot();
        app.tap(key);
        app.wait(0.3);
        (app.mansion().player.spot() - before).norm() > 0.1
    };
    assert!(!walks(&mut app, KeyCode::KeyW) && walks(&mut app, KeyCode::KeyI));
    let mut player = open_bindings(app);
    player.choose("Defaults");
    (0..3).for_each(|_| player.pause());
    assert!(walks(&mut player.app, KeyCode::KeyW) && player.app.inner.saves.settings.bindings.is_empty());
}

#[test]
fn prompts_show_the_device_last_used() {
    let sandbox = Sandbox::default();
    let mut player = on_a_mat(&sandbox);
    assert!(player.app.reads("Hold Down"));
    player.app.controller(1, connection(Device::Gamepad));
    player.app.controller(1, pad_change(PadInput::North, true));
    player.app.frame();
    assert!(player.app.reads("Left stick") && !player.app.reads("Hold Down"));
    player.app.tap(KeyCode::KeyZ);
    assert!(player.app.reads("W A S D"));
}

#[test]
fn a_mat_backs_away_dodges_and_aims_up_or_down_by_itself() {
    let sandbox = Sandbox::default();
    let mut player = on_a_mat(&sandbox);
    player.walk_until("the armour in reach", |app| app.mansion().in_reach.is_some());
    player.app.wait(0.3);
    player.hold(Way::Down, 1.0);
    let mansion = player.app.mansion();
    assert!(mansion.player.spot().y < -1.0 && mansion.photos == 0 && !mansion.examined.contains(&true));

    for down in [true, false, true, false] {
        player.app.controller(0, mat_change(Panel::Left, down));
        player.app.wait(0.1);
    }
    player.app.wait(0.5);
    assert!(player.app.mansion().player.spot().x > 1.5, "two quick steps to the left dodge that way");
    player.face(Vec2::new(0.0, 2.0));
    player.walk_until("the armour in reach", |app| app.mansion().in_reach.is_some());
    player.examine();
    player.app.wait(1.0);
    assert!(player.app.mansion().player.pitch.abs() > 0.01);
}

#[test]
fn the_access_settings_reach_the_game() {
    let sandbox = Sandbox::default();
    let mut app = studio(&sandbox);
    let glares = |app: &mut TestApp| {
        app.wait(3.0);
        app.key(KeyCode::Space, true);
        app.key(KeyCode::Space, false);
        (0..2).for_each(|_| app.frame());
        app.shown().iter().any(|widget| widget.name() == "FlashVeil")
    };
    let vantage = |app: &TestApp| {
        let scene = app.engine.scenes.iter().next().unwrap();
        let eye = scene.graph.find_by_name_from_root("Eye").unwrap().1.cast::<Camera>().unwrap();
        let (Projection::Perspective(projection), Exposure::Manual(exposure)) =
            (eye.projection(), eye.exposure())
        else {
            panic!()
        };
        (projection.fov.to_degrees().round(), exposure)
    };
    assert_eq!((glares(&mut app), vantage(&app)), (true, (70.0, 1.5)));
    app.inner.saves.settings.change(|settings| {
        (settings.flashes, settings.invert_look) = (false, true);
        (settings.field_of_view, settings.brightness, settings.game_speed) =
            (Ranged(90), Ranged(200), Ranged(50));
    });
    assert_eq!((glares(&mut app), vantage(&app), app.mansion().photos), (false, (90.0, 3.0), 2));
    let ticks = app.mansion().ticks;
    app.feed(DeviceEvent::MouseMoved(Vector2::new(0.0, 100.0)));
    app.wait(2.0);
    assert_eq!((app.mansion().ticks - ticks, app.mansion().player.pitch.to_degrees().round()), (60, 9.0));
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
    let mut app = studio(&sandbox);
    app.controller(0, connection(Device::Gamepad));
    let tilt = |app: &mut TestApp, value: f32| {
        app.controller(0, Change::Axis { code: 0, value: -value, role: Some(PadInput::LeftStickRight) });
        app.controller(0, Change::Axis { code: 1, value, role: Some(PadInput::LeftStickUp) });
        app.wait(0.2);
    };
    app.feed(DeviceEvent::FocusLost);
    app.wait(0.2);
    let focus = |app: &TestApp| (app.page(), app.focused().unwrap().name().to_owned());
    let before = focus(&app);
    // Windows still reports the controller's input while the window has no focus.
    tilt(&mut app, 1.0);
    app.controller(0, Change::Hat([0, 1]));
    app.wait(2.0);
    assert_eq!(focus(&app), before);
    app.feed(DeviceEvent::FocusGained);
    tilt(&mut app, 0.0);
    assert_eq!(focus(&app), before);
    app.controller(0, Change::Hat([0, -1]));
    app.wait(0.2);
    assert_ne!(focus(&app), before);
}

#[test]
fn a_pointer_that_reports_positions_turns_the_view_as_far_as_it_moves() {
    let sandbox = Sandbox::default();
    let mut app = studio(&sandbox);
    let mut degrees_after = |reports: &[[f32; 2]]| {
        let before = app.mansion().player.yaw;
        for &report in reports {
            app.feed(DeviceEvent::MouseMoved(report.into()));
            app.frame();
        }
        rules::ground::turn_between(app.mansion().player.yaw, before).to_degrees().round()
    };
    assert_eq!(degrees_after(&[[100.0, 0.0], [100.0, 0.0]]), 18.0);
    assert_eq!(degrees_after(&[[30_000.0, 20_000.0], [30_000.0, 20_000.0]]), 0.0);
    assert_eq!(degrees_after(&[[31_600.0, 20_000.0], [33_200.0, 20_000.0]]), 18.0);
    // A pen touches down somewhere else, and then the mouse moves again.
    assert_eq!(degrees_after(&[[500.0, 400.0]]), 0.0);
    assert_eq!(degrees_after(&[[-100.0, 0.0], [300.0, 0.0]]), 18.0);
}
