//! The arcade games in a real window, with real keys.

use game::session::Report;
use image::RgbImage;
use serde_json::Value;
use tests::{desktop::Desktop, program::Sandbox, project_file};

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap_or(f64::NAN)
}

/// Counts the pixels of a wanted colour in the middle three fifths of the picture's width.
fn count(picture: &RgbImage, wanted: impl Fn([i32; 3]) -> bool) -> usize {
    let middle = picture.enumerate_pixels().filter(|(x, ..)| (1..4).contains(&(5 * x / picture.width())));
    middle.filter(|(.., pixel)| wanted(pixel.0.map(i32::from))).count()
}

#[test]
fn real_keys_turn_thrust_and_fire_and_crabs_are_drawn() {
    let sandbox = Sandbox::default();
    // The crabs hardly move, so that the run does not depend on the computer's speed.
    let shipped = std::fs::read_to_string(project_file("data/tuning/shell_shot_classic.ron")).unwrap();
    sandbox.write(
        "slow.ron",
        shipped.replace("min_speed: 1.0", "min_speed: 0.1").replace("max_speed: 2.3", "max_speed: 0.1"),
    );
    let desktop = Desktop::default();
    let mut window = desktop.open(&sandbox, "--game shell-shot --tuning slow.ron --seed 1 --window 640x360");
    let oyster = |state: &Value, field: &str| number(&state["run"]["oysters"][0][field]);
    window.hold_until("a", "a turn to the left", |state| oyster(state, "yaw") > 0.3);
    window.hold_until("w", "thrust", |state| oyster(state, "effort") == 1.0);
    window.tap("space");
    window.wait_for("a pearl", |state| state["run"]["tally"]["pearls_fired"] == 1);
    window.wait_for("crabs that have dug out", |state| state["run"]["crabs"][0]["gait"] == "Walking");
    window.settle();
    let picture = window.screenshot();
    assert!(
        count(&picture, |[red, green, blue]| red > 150 && red > green + 70 && red > blue + 70) > 60,
        "no crab is on screen"
    );
    assert!(
        count(&picture, |[red, green, blue]| red > 140 && green > 140 && blue < green) > 20_000,
        "no sand is on screen"
    );
    window.tap("Escape");
    window.wait_for("the pause screen", |state| state["menu"] == "Pause");
}

#[test]
fn real_keys_smash_a_block_in_the_torchlight_skip_the_lessons_and_retry() {
    let (sandbox, desktop) = (Sandbox::default(), Desktop::default());
    let mut window = desktop.open(&sandbox, "--game pathlight --seed 1 --window 480x270");
    // Running along this wall passes the first lesson, however slow the computer is.
    window.hold_until("d", "the right wall", |state| number(&state["run"]["runners"]["spots"][0][0]) > 5.4);
    window.wait_for("a blue block nearby", |state| {
        let blocks = state["run"]["things"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|thing| thing["what"]["Block"][1] == "Blue");
        blocks
            .map(|block| number(&block["along"]) - number(&state["run"]["scrolled"]))
            .any(|ahead| ahead < 8.0)
    });
    let picture = window.screenshot();
    assert!(
        count(&picture, |[red, _, blue]| blue > 150 && blue > red + 60) > 100,
        "no blue block is on screen"
    );
    assert!(picture.get_pixel(2, 2).0.iter().all(|&level| level < 12), "something shows beyond the torch");
    window.wait_for("a passed lesson", |state| state["run"]["lesson"][0] == 1);

    window.tap("Tab");
    window.wait_for("the run proper", |state| state["run"]["lesson"].is_null());
    window.wait_for("the tally", |state| state["menu"] == "Tally");
    window.tap("Return");
    window.wait_for("a new run", |state| state["menu"].is_null() && state["run"]["outcome"] == "running");
    assert!(sandbox.read("user/profile.ron").contains("pathlight/dungeon/classic/medium"));
}

#[test]
fn a_window_plays_the_same_run_as_no_window() {
    let (sandbox, desktop) = (Sandbox::default(), Desktop::without_rasterising());
    sandbox.fetch(&project_file("data/tuning/shell_shot_riptide.ron"));
    for game in [
        "--tuning shell_shot_riptide.ron",
        "--game pathlight",
        "--game ricochet",
        "--stage frostkeep --character witch",
    ] {
        let flags = format!("{game} --autoplay skilled --seed 5 --seconds 122");
        let exit = desktop
            .game(&sandbox, &format!("{flags} --skip 120 --window 320x180 --quality medium --report -"));
        let windowed: Report = serde_json::from_str(&exit.stdout).expect(&exit.stderr);
        assert_eq!((windowed.errors, &windowed.state_hash), (0, &sandbox.report(&flags).state_hash));
        assert!((20..=600).contains(&windowed.draw_calls.unwrap()), "{windowed:?}");
    }
}

#[test]
fn ten_thousand_enemies_take_no_more_draw_calls_than_five_hundred() {
    let (sandbox, desktop) = (Sandbox::default(), Desktop::without_rasterising());
    for game in ["ricochet", "survivors"] {
        let [few, many] = [500, 10_000].map(|enemies| {
        let flags = format!("--game {game} --stress {enemies} --seed 1 --skip 9.5 --seconds 10 --window 320x180 --quality medium --report -");
        let exit = desktop.game(&sandbox, &flags);
        serde_json::from_str::<Report>(&exit.stdout).expect(&exit.stderr).draw_calls.unwrap()
    });
        assert!(few > 20 && many.abs_diff(few) <= 20 && many < 200, "{game}: {few} and {many}");
    }
}

#[test]
fn a_late_build_among_obstacles_and_ten_thousand_enemies_takes_under_250_draw_calls() {
    let (sandbox, desktop) = (Sandbox::default(), Desktop::without_rasterising());
    for flags in ["--stage mire --character huntress", "--stage frostkeep --character friar"] {
        let flags = format!("{flags} --stress 10000 --late-build --autoplay skilled --seed 1 --skip 9.5 --seconds 10 --window 320x180 --quality high --report -");
        let exit = desktop.game(&sandbox, &flags);
        let report: Report = serde_json::from_str(&exit.stdout).expect(&exit.stderr);
        assert!(
            report.errors == 0 && report.stats["level"] == 60 && report.draw_calls < Some(250),
            "{report:?}"
        );
    }
}

#[test]
fn real_keys_and_a_real_mouse_move_the_mage_and_a_card_is_chosen() {
    let (sandbox, desktop) = (Sandbox::default(), Desktop::default());
    let shipped = std::fs::read_to_string(project_file("data/tuning/ricochet.ron")).unwrap();
    // No upgrade choice may interrupt the moves, however slow the computer is.
    sandbox.write(
        "calm.ron",
        shipped
            .replace("first_milestone: 15", "first_milestone: 40")
            .replace("health: 100.0", "health: 9999.0"),
    );
    let mut window =
        desktop.open(&sandbox, "--game ricochet --tuning calm.ron --seed 1 --skip 13 --window 480x270");
    let velocity = |state: &Value, axis: usize| number(&state["run"]["mages"][0]["velocity"][axis]);
    window.hold_until("w", "a step up the screen", |state| velocity(state, 1) < -5.0);
    for motion in ["mousemove 640 450", "mousedown 1", "mousemove 700 450"] {
        desktop.xdotool(motion);
        window.settle();
    }
    window.wait_for("a step to the right", |state| velocity(state, 0) > 5.0);
    desktop.xdotool("mouseup 1");
    window.wait_for("a choice", |state| state["menu"] == "LevelUp");
    while window.settle()["menu"] == "LevelUp" {
        window.tap("Return");
    }
    assert!(
        count(&window.screenshot(), |[red, green, blue]| red < 120 && green > 170 && blue > 190) > 10,
        "no bolt or frame is on screen"
    );
}

#[test]
fn real_keys_move_the_knight_and_a_real_mouse_aims_his_swords_at_goblins() {
    let (sandbox, desktop) = (Sandbox::default(), Desktop::default());
    let shipped = std::fs::read_to_string(project_file("data/tuning/survivors.ron")).unwrap();
    // No upgrade choice may interrupt the moves, however slow the computer is.
    let calm =
        shipped.replace("first_level: 6.0", "first_level: 9999.0").replace("health: 100.0", "health: 9999.0");
    sandbox.write("calm.ron", calm.replace("count: 10, time: 1.0", "count: 300, time: 1.0"));
    let mut window =
        desktop.open(&sandbox, "--game survivors --tuning calm.ron --seed 1 --skip 7 --window 480x270");
    let hero =
        |state: &Value, field: &str| [0, 1].map(|axis| number(&state["run"]["heroes"][0][field][axis]));
    window.hold_until("a", "a step to the left", |state| hero(state, "velocity")[0] < -4.0);
    for (motion, axis, sign) in [("mousemove 800 450", 0, 1.0), ("mousemove 480 450", 0, -1.0)] {
        desktop.xdotool(motion);
        window.wait_for("an aim at the pointer", |state| hero(state, "aim")[axis] * sign > 0.6);
    }
    window.tap("space");
    window.wait_for("a shield bash", |state| state["run"]["heroes"][0]["cooldown"].is_u64());
    window.wait_for("a crystal", |state| state["run"]["tally"]["score"].as_u64() > Some(0));
    let picture = window.screenshot();
    assert!(
        count(&picture, |[red, green, blue]| red > 170 && green < 110 && blue < 100) > 200,
        "no red hood is on screen"
    );
    assert!(
        count(&picture, |[red, _, blue]| blue > 180 && blue > red + 20) > 40,
        "the knight is lost among them"
    );
}

#[test]
fn the_benchmark_reports_every_scene_and_four_players_among_ten_thousand_take_under_200_draw_calls() {
    let (sandbox, desktop) = (Sandbox::default(), Desktop::without_rasterising());
    desktop
        .game(&sandbox, "--benchmark report.json --window 320x180 --quality high")
        .assert_ends(0, &["report.json"]);
    let report: serde_json::Value = serde_json::from_str(&sandbox.read("report.json")).unwrap();
    let scenes = report["scenes"].as_array().unwrap();
    let hordes =
        scenes.iter().filter(|scene| scene["scene"].as_str().unwrap().contains("four players, 10,000"));
    let calls = Vec::from_iter(hordes.map(|scene| scene["draw_calls"].as_u64().unwrap()));
    assert!(calls.len() == 2 && calls.iter().all(|calls| (20..200).contains(calls)), "{report}");
    assert!(
        scenes.len() == 6 && scenes.iter().all(|scene| scene["frames_a_second"].as_f64() > Some(0.0)),
        "{report}"
    );
    assert!(!report.to_string().contains(&*sandbox.path("").to_string_lossy()));
}
