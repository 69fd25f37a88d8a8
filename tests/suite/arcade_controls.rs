//! What the arcade games make of a held key, a mashed button and a mouse.

use fyrox::{core::algebra::Vector2, event::MouseButton, keyboard::KeyCode};
use game::{
    app::Launch,
    input::{Device, DeviceEvent, PadInput},
    menu::Page,
    pathlight::PathLightRun,
    ricochet::RicochetRun,
    shell_shot::ShellShotRun,
    survivors::SurvivorsRun,
};
use rules::{
    ground::{forward, Vec2},
    pathlight::PathLight,
};
use tests::{
    program::Sandbox,
    sofa::Sofa,
    visitor::{connection, pad_change},
};

fn pathlight(sofa: &Sofa) -> &PathLight {
    &sofa.run::<PathLightRun>().game
}

fn click(sofa: &mut Sofa, pixel: Vec2) {
    sofa.feed(DeviceEvent::PointerAt(pixel));
    for down in [true, false] {
        sofa.feed(DeviceEvent::MouseButton { button: MouseButton::Left, down });
        sofa.wait(0.1);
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
    let mut sofa = Sofa::new(&sandbox, launch);
    sofa.key(KeyCode::ArrowRight, true);
    while sofa.page().is_none() {
        let game = &sofa.run::<ShellShotRun>().game;
        let is_ahead = |way: Vec2| way.norm() < 4.0 && way.normalize().dot(&forward(game.oyster.yaw)) > 0.98;
        let fires = game.crabs.iter().any(|crab| is_ahead(crab.position - game.oyster.position));
        sofa.key(KeyCode::Space, fires);
        sofa.frame();
    }
    sofa.tap(KeyCode::Enter);
    sofa.wait(2.0);
    assert_eq!((sofa.page(), sofa.focused().map(|card| card.index())), (Some(Page::LevelUp), Some(0)));
    sofa.tap(KeyCode::Enter);
    sofa.wait(1.0);
    let played = sofa.finish();
    assert_eq!(
        (&played.stats["level"], &played.state_hash),
        (&2.into(), &sandbox.report("--replay run.json").state_hash)
    );
}

#[test]
fn a_mouse_steers_no_faster_than_keys_and_gives_way_to_them() {
    let sandbox = Sandbox::default();
    let mut sofa = Sofa::new(&sandbox, at_once("pathlight"));
    let point = |sofa: &mut Sofa, x: f32, seconds: f32| {
        sofa.feed(DeviceEvent::PointerAt(Vector2::new(x, 500.0)));
        sofa.wait(seconds);
        pathlight(sofa).runner.x
    };
    assert_eq!([640.0, 650.0].map(|x| point(&mut sofa, x, 0.2)), [0.0; 2], "a nudge took over");
    let by_mouse = point(&mut sofa, 1270.0, 0.2);
    assert!((1.9..=pathlight(&sofa).tuning.runner.speed * 0.2).contains(&by_mouse), "{by_mouse}");
    assert!(point(&mut sofa, 640.0, 0.6).abs() < 0.01);
    sofa.tap(KeyCode::KeyA);
    assert!(point(&mut sofa, 645.0, 0.5) < -0.9, "the resting mouse pulled it back");

    sofa.tap(KeyCode::Escape);
    sofa.wait(0.4);
    let (runner, resume) = (pathlight(&sofa).runner, sofa.page_root().child("Back").bounds().center());
    click(&mut sofa, resume);
    let ticks = pathlight(&sofa).ticks;
    sofa.wait(0.2);
    assert_eq!((sofa.page(), pathlight(&sofa).ticks), (None, ticks), "there is no moment to get ready");
    sofa.wait(0.8);
    assert!(
        pathlight(&sofa).ticks > ticks && pathlight(&sofa).runner == runner,
        "the click on the menu also steered"
    );
}

#[test]
fn mashing_fire_does_not_dismiss_the_results_and_one_clear_press_does() {
    let sandbox = Sandbox::default();
    let mut sofa = Sofa::new(&sandbox, at_once("shell-shot"));
    sofa.run_mut::<ShellShotRun>().game.oyster.shells = 0;
    while sofa.page() != Some(Page::Results) {
        click(&mut sofa, Vec2::zeros());
    }
    for _ in 0..5 {
        let retry = sofa.page_root().child("Retry").bounds().center();
        click(&mut sofa, retry);
        assert_eq!(sofa.page(), Some(Page::Results));
    }
    sofa.wait(0.6);
    let retry = sofa.page_root().child("Retry").bounds().center();
    click(&mut sofa, retry);
    assert_eq!(sofa.page(), None);
}

#[test]
fn a_replay_that_stops_short_says_so() {
    let sandbox = Sandbox::default();
    sandbox.report("--game shell-shot --seconds 1 --record run.json");
    let mut sofa =
        Sofa::new(&sandbox, Launch { replay: Some(sandbox.path("run.json")), ..Launch::default() });
    sofa.wait(2.0);
    assert!(sofa.page() == Some(Page::Pause) && sofa.reads("The replay ends here"));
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
    let mut sofa = Sofa::new(&sandbox, launch);
    let stick = |sofa: &Sofa| {
        sofa.shown().into_iter().find(|widget| widget.name() == "Stick").map(|stick| stick.bounds().center())
    };
    let pressed_at = Vector2::new(1100.0, 560.0);
    sofa.feed(DeviceEvent::PointerAt(pressed_at));
    sofa.feed(DeviceEvent::MouseButton { button: MouseButton::Left, down: true });
    sofa.feed(DeviceEvent::PointerAt(pressed_at - Vector2::x() * 90.0));
    sofa.wait(0.5);
    assert!(
        (stick(&sofa).unwrap() - pressed_at).norm() < 2.0
            && sofa.run::<RicochetRun>().game.mage.velocity.x < -5.0
    );
    sofa.feed(DeviceEvent::MouseButton { button: MouseButton::Left, down: false });
    sofa.wait(0.2);
    assert_eq!((stick(&sofa), sofa.run::<RicochetRun>().game.mage.velocity.x), (None, 0.0));

    sofa.wait_until("a fall", |sofa| sofa.page() == Some(Page::Fallen));
    sofa.wait(0.4);
    assert_eq!(sofa.focused().unwrap().name(), "Retry");
    [KeyCode::ArrowRight, KeyCode::Enter].into_iter().for_each(|key| sofa.tap(key));
    sofa.wait(1.5);
    let played = sofa.finish();
    assert_eq!(
        (&played.stats["revives"], &played.state_hash),
        (&1.into(), &sandbox.report("--replay run.json").state_hash)
    );
}

#[test]
fn the_pointer_or_the_right_stick_aims_unless_auto_aim_is_on_and_a_replay_keeps_the_aim_and_what_was_bought()
{
    let sandbox = Sandbox::default();
    sandbox.write("user/profile.ron", std::fs::read(tests::fixture("formats/profile_2.ron")).unwrap());
    let mut sofa =
        Sofa::new(&sandbox, Launch { record: Some(sandbox.path("run.json")), ..at_once("survivors") });
    let aim = |sofa: &mut Sofa| {
        sofa.wait(0.8);
        sofa.run::<SurvivorsRun>().game.hero.aim
    };
    click(&mut sofa, Vector2::new(640.0, 700.0));
    assert!(aim(&mut sofa).y > 0.99 && sofa.run::<SurvivorsRun>().game.hero.position == Vec2::zeros());
    sofa.controller(0, connection(Device::Gamepad));
    sofa.wait(0.5);
    sofa.controller(0, pad_change(PadInput::RightStickLeft, true));
    assert!(aim(&mut sofa).x < -0.99);
    sofa.shell.saves.settings.change(|settings| settings.auto_aim = true);
    sofa.wait(1.5);
    let (aim, game) = (aim(&mut sofa), &sofa.run::<SurvivorsRun>().game);
    assert!(aim.x > -0.99 && game.hero.stats.damage > game.tuning.hero.damage);
    let played = sofa.finish();
    sandbox.write("user/profile.ron", "(version: 2, games: {})");
    assert_eq!(played.state_hash, sandbox.report("--replay run.json").state_hash);
}
