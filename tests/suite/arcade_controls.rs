//! What the arcade games make of a held key, a mashed button and a mouse.

use fyrox::{core::algebra::Vector2, event::MouseButton, keyboard::KeyCode};
use game::{
    games::{
        pathlight::PathLightRun,
        ricochet::{RicochetRun, GAME_OVER},
        shell_shot::ShellShotRun,
        survivors::SurvivorsRun,
    },
    input::{Device, DeviceEvent, PadInput},
    menu::Page,
    session::Launch,
};
use rules::{
    ground::{forward, Vec2},
    pathlight::PathLight,
};
use tests::{
    program::Sandbox,
    test_app::TestApp,
    test_player::{connection, pad_change},
};

fn pathlight(app: &TestApp) -> &PathLight {
    &app.run::<PathLightRun>().game
}

fn click(app: &mut TestApp, pixel: Vec2) {
    app.feed(DeviceEvent::PointerAt(pixel));
    for down in [true, false] {
        app.feed(DeviceEvent::MouseButton { button: MouseButton::Left, down });
        app.wait(0.1);
    }
}

fn at_once(game: &str) -> Launch {
    Launch { game: Some(game.into()), seed: Some(1), ..Launch::default() }
}

#[test]
fn a_held_arrow_or_a_mashed_button_does_nothing_to_a_level_up_as_it_opens_and_the_choice_replays() {
    let sandbox = Sandbox::default();
    sandbox.write(
        "quick.ron",
        std::fs::read_to_string(tests::project_file("data/tuning/shell_shot_classic.ron"))
            .unwrap()
            .replace("first_need: 4.0", "first_need: 1.0"),
    );
    let launch = Launch {
        tuning: Some(sandbox.path("quick.ron")),
        record: Some(sandbox.path("run.json")),
        ..at_once("shell-shot")
    };
    let mut app = TestApp::new(&sandbox, launch);
    app.key(KeyCode::ArrowRight, true);
    while app.page().is_none() {
        let game = &app.run::<ShellShotRun>().game;
        let is_ahead =
            |way: Vec2| way.norm() < 4.0 && way.normalize().dot(&forward(game.oysters[0].yaw)) > 0.98;
        let fires = game.crabs.iter().any(|crab| is_ahead(crab.position - game.oysters[0].position));
        app.key(KeyCode::Space, fires);
        app.frame();
    }
    app.tap(KeyCode::Enter);
    app.wait(2.0);
    assert_eq!((app.page(), app.focused().map(|card| card.index())), (Some(Page::LEVEL_UP), Some(0)));
    app.tap(KeyCode::Enter);
    app.wait(1.0);
    let played = app.finish();
    assert_eq!(
        (&played.stats["level"], &played.state_hash),
        (&2.into(), &sandbox.report("--replay run.json").state_hash)
    );
}

#[test]
fn a_mouse_steers_no_faster_than_keys_and_gives_way_to_them() {
    let sandbox = Sandbox::default();
    let mut app = TestApp::new(&sandbox, at_once("pathlight"));
    let point = |app: &mut TestApp, x: f32, seconds: f32| {
        app.feed(DeviceEvent::PointerAt(Vector2::new(x, 500.0)));
        app.wait(seconds);
        pathlight(app).runners[0].x
    };
    assert_eq!([640.0, 650.0].map(|x| point(&mut app, x, 0.2)), [0.0; 2], "a nudge took over");
    let by_mouse = point(&mut app, 1270.0, 0.2);
    assert!((1.9..=pathlight(&app).tuning.runner.speed * 0.2).contains(&by_mouse), "{by_mouse}");
    assert!(point(&mut app, 640.0, 0.6).abs() < 0.01);
    app.tap(KeyCode::KeyA);
    assert!(point(&mut app, 645.0, 0.5) < -0.9, "the resting mouse pulled it back");

    app.tap(KeyCode::Escape);
    app.wait(0.4);
    let (runner, resume) = (pathlight(&app).runners[0], app.page_root().child("Back").bounds().center());
    click(&mut app, resume);
    let ticks = pathlight(&app).ticks;
    app.wait(0.2);
    assert_eq!((app.page(), pathlight(&app).ticks), (None, ticks), "there is no moment to get ready");
    app.wait(0.8);
    assert!(
        pathlight(&app).ticks > ticks && pathlight(&app).runners[0] == runner,
        "the click on the menu also steered"
    );
}

#[test]
fn mashing_fire_does_not_dismiss_the_results_and_one_clear_press_does() {
    let sandbox = Sandbox::default();
    let mut app = TestApp::new(&sandbox, at_once("shell-shot"));
    app.run_mut::<ShellShotRun>().game.oysters[0].shells = 0;
    while app.page() != Some(Page::RESULTS) {
        click(&mut app, Vec2::zeros());
    }
    for _ in 0..5 {
        let retry = app.page_root().child("Retry").bounds().center();
        click(&mut app, retry);
        assert_eq!(app.page(), Some(Page::RESULTS));
    }
    app.wait(0.6);
    let retry = app.page_root().child("Retry").bounds().center();
    click(&mut app, retry);
    assert_eq!(app.page(), None);
}

#[test]
fn a_replay_that_stops_short_says_so() {
    let sandbox = Sandbox::default();
    sandbox.report("--game shell-shot --seconds 1 --record run.json");
    let mut app =
        TestApp::new(&sandbox, Launch { replay: Some(sandbox.path("run.json")), ..Launch::default() });
    app.wait(2.0);
    assert!(app.page() == Some(Page::PAUSE) && app.reads("The replay ends here"));
}

#[test]
fn pressing_the_mouse_anywhere_puts_a_stick_there_and_a_revive_replays() {
    let sandbox = Sandbox::default();
    let frail = std::fs::read_to_string(tests::project_file("data/tuning/ricochet.ron")).unwrap();
    sandbox.write(
        "frail.ron",
        frail.replace("health: 100.0", "health: 1.0").replace("first_milestone: 15", "first_milestone: 9999"),
    );
    let launch = Launch {
        tuning: Some(sandbox.path("frail.ron")),
        record: Some(sandbox.path("run.json")),
        ..at_once("ricochet")
    };
    let mut app = TestApp::new(&sandbox, launch);
    let stick = |app: &TestApp| {
        app.shown().into_iter().find(|widget| widget.name() == "Stick").map(|stick| stick.bounds().center())
    };
    let pressed_at = Vector2::new(1100.0, 560.0);
    app.feed(DeviceEvent::PointerAt(pressed_at));
    app.feed(DeviceEvent::MouseButton { button: MouseButton::Left, down: true });
    app.feed(DeviceEvent::PointerAt(pressed_at - Vector2::x() * 90.0));
    app.wait(0.5);
    assert!(
        (stick(&app).unwrap() - pressed_at).norm() < 2.0
            && app.run::<RicochetRun>().game.mages[0].velocity.x < -5.0
    );
    app.feed(DeviceEvent::MouseButton { button: MouseButton::Left, down: false });
    app.wait(0.2);
    assert_eq!((stick(&app), app.run::<RicochetRun>().game.mages[0].velocity.x), (None, 0.0));

    app.wait_until("a fall", |app| app.page() == Some(GAME_OVER));
    app.wait(0.4);
    assert_eq!(app.focused().unwrap().name(), "Retry");
    [KeyCode::ArrowRight, KeyCode::Enter].into_iter().for_each(|key| app.tap(key));
    app.wait(1.5);
    let played = app.finish();
    assert_eq!(
        (&played.stats["revives"], &played.state_hash),
        (&1.into(), &sandbox.report("--replay run.json").state_hash)
    );
}

#[test]
fn the_pointer_or_the_right_stick_aims_unless_auto_aim_is_on_and_a_replay_keeps_the_aim_and_what_was_bought()
{
    let sandbox = Sandbox::default();
    sandbox
        .write("user/profile.ron", std::fs::read(tests::fixture("formats/profile_3_all_games.ron")).unwrap());
    let mut app =
        TestApp::new(&sandbox, Launch { record: Some(sandbox.path("run.json")), ..at_once("survivors") });
    let aim = |app: &mut TestApp| {
        app.wait(0.8);
        app.run::<SurvivorsRun>().game.heroes[0].aim
    };
    click(&mut app, Vector2::new(640.0, 700.0));
    assert!(aim(&mut app).y > 0.99 && app.run::<SurvivorsRun>().game.heroes[0].position == Vec2::zeros());
    app.controller(0, connection(Device::Gamepad));
    app.wait(0.5);
    app.controller(0, pad_change(PadInput::RightStickLeft, true));
    assert!(aim(&mut app).x < -0.99);
    app.inner.saves.settings.change(|settings| settings.auto_aim = true);
    app.wait(1.5);
    let (aim, game) = (aim(&mut app), &app.run::<SurvivorsRun>().game);
    assert!(aim.x > -0.99 && game.heroes[0].stats.damage > game.tuning.hero.damage);
    let played = app.finish();
    sandbox.write("user/profile.ron", "(version: 2, games: {})");
    assert_eq!(played.state_hash, sandbox.report("--replay run.json").state_hash);
}
