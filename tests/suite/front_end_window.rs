//! The menus in a real window.

use serde_json::json;
use tests::{desktop::Desktop, fixture, program::Sandbox};

#[test]
fn real_keys_go_from_the_main_menu_into_the_mansion_and_out_and_the_window_follows_its_settings() {
    let sandbox = Sandbox::default();
    sandbox.write("user/settings.ron", "(resolution: (640, 360), vsync: false)");
    let desktop = Desktop::default();
    let mut window = desktop.open(&sandbox, "--report report.json");
    let state = window.wait_for("the main menu", |state| state["menu"] == "Home");
    assert_eq!(state["size"], json!([640, 360]));
    window.settle();
    let before = window.screenshot();
    window.settle();
    assert_ne!(window.screenshot(), before, "the scene behind the menu stands still");

    window.taps("Down Right Right Return Right Down Right");
    window.wait_for("a borderless window", |state| state["size"] == json!([1280, 900]));
    window.taps("Left");
    window.wait_for("a window again", |state| state["size"] == json!([640, 360]));
    window.taps("Escape Left Left Up Return");
    window.wait_for("the mansion's menu", |state| state["menu"] == "Manor");
    window.choose("Tutorial", "Down");
    window.wait_for("the mansion", |state| state["run"]["ticks"].as_u64() > Some(5));
    window.taps("Escape");
    window.choose("Leave", "Up");
    window.taps("Return");
    window.wait_for("the mansion's menu again", |state| state["menu"] == "Manor");
    window.taps("Escape");
    window.wait_for("the main menu again", |state| state["menu"] == "Home" && state["run"].is_null());
    window.taps("Down Left");
    window.tap("Return");
    assert_eq!(window.wait_for_exit(), Some(0));
    let report: game::session::Report = serde_json::from_str(&sandbox.read("report.json")).unwrap();
    assert_eq!((report.errors, report.game.as_str()), (0, "mansion"));
}

#[test]
fn a_log_sets_a_mat_up_in_the_window() {
    let sandbox = Sandbox::default();
    sandbox.fetch(&fixture("controller-logs/hat-mat.jsonl"));
    let desktop = Desktop::without_rasterising();
    let mut window = desktop.open(&sandbox, "--window 320x180 --test-controls hat-mat.jsonl --setup-mat");
    window.wait_for("set-up", |state| state["menu"] == "MatSetup");
    window.wait_for("the test screen", |state| state["menu"] == "Tester");
    window.wait_for("the mat being saved", |_| {
        sandbox.read("user/settings.ron").contains("Left: [Hat(0, -1)]")
    });
}

#[test]
fn a_damaged_level_chosen_in_the_menu_is_named() {
    let sandbox = Sandbox::with_own_project();
    sandbox.write("project/scenes/mansion.rgs", "");
    let desktop = Desktop::without_rasterising();
    let mut window = desktop.open(&sandbox, "--window 320x180");
    window.wait_for("the main menu", |state| state["menu"] == "Home");
    window.tap("Return");
    assert_eq!(window.wait_for_exit(), Some(2));
}

#[test]
fn a_game_with_damaged_music_is_passed_over_behind_the_idle_menu() {
    let sandbox = Sandbox::with_own_project();
    sandbox.write("project/data/audio/music/shell_shot.ogg", "");
    let desktop = Desktop::without_rasterising();
    let mut window = desktop.open(&sandbox, "--window 320x180");
    window
        .wait_for("its turn", |_| sandbox.read("user/logs/game.log").contains("shell_shot.ogg: is damaged"));
    window.taps("Right Right Return");
    window.wait_for("another game's menu", |state| state["menu"] == "GameMenu");
}
