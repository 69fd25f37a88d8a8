//! The arcade games in a real window, with real keys.

use game::app::Report;
use image::RgbImage;
use serde_json::Value;
use tests::{desktop::Desktop, program::Sandbox, project_file};

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap_or(f64::NAN)
}

/// How many pixels of the middle three fifths are of a colour.
fn count(picture: &RgbImage, wanted: impl Fn([i32; 3]) -> bool) -> usize {
    let middle = picture.enumerate_pixels().filter(|(x, ..)| (1..4).contains(&(5 * x / picture.width())));
    middle.filter(|(.., pixel)| wanted(pixel.0.map(i32::from))).count()
}

#[test]
fn real_keys_turn_thrust_and_fire_and_crabs_are_drawn() {
    let sandbox = Sandbox::default();
    // Crabs that hardly move, so that the run does not depend on how fast this machine is.
    let shipped = std::fs::read_to_string(project_file("data/tuning/shell_shot_classic.ron")).unwrap();
    sandbox.write(
        "slow.ron",
        shipped.replace("min_speed: 1.0", "min_speed: 0.1").replace("max_speed: 2.3", "max_speed: 0.1"),
    );
    let desktop = Desktop::default();
    let mut window = desktop.open(&sandbox, "--game shell-shot --tuning slow.ron --seed 1 --window 640x360");
    let oyster = |state: &Value, field: &str| number(&state["run"]["oyster"][field]);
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
    // Along this wall the first lesson is passed, however slowly this machine gets there.
    window.hold_until("d", "the right wall", |state| number(&state["run"]["runner"][0]) > 5.4);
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
fn a_window_plays_the_same_run_as_no_window_in_few_draw_calls() {
    let (sandbox, desktop) = (Sandbox::default(), Desktop::default());
    sandbox.fetch(&project_file("data/tuning/shell_shot_riptide.ron"));
    for game in ["--tuning shell_shot_riptide.ron", "--game pathlight"] {
        let flags = format!("{game} --autoplay skilled --seed 5 --seconds 122");
        let exit = desktop
            .game(&sandbox, &format!("{flags} --skip 120 --window 320x180 --quality medium --report -"));
        let windowed: Report = serde_json::from_str(&exit.stdout).expect(&exit.stderr);
        assert_eq!((windowed.errors, &windowed.state_hash), (0, &sandbox.report(&flags).state_hash));
        assert!((20..200).contains(&windowed.draw_calls.unwrap()), "{windowed:?}");
    }
}
