//! How the real window behaves on a desktop: its size and mode, the pointer, the screen saver and shutdown.

use game::{profile::Saves, settings::WindowMode, storage::replay::Replay};
use image::imageops;
use serde_json::{json, Value};
use std::{
    fs::File,
    io::{BufRead, BufReader},
    process::{Command, Stdio},
};
use tests::{
    desktop::{Desktop, Process},
    fixture,
    program::{Exit, Sandbox, GAME},
};

const SCREEN: [u32; 2] = [1280, 900];

fn at_home(state: &Value) -> bool {
    state["menu"] == "Home"
}

fn is_playing(state: &Value) -> bool {
    state["run"]["ticks"].as_u64() > Some(10)
}

#[test]
fn a_first_start_fills_the_screen_and_f11_and_alt_enter_switch_without_choosing() {
    let (sandbox, desktop) = (Sandbox::default(), Desktop::without_rasterising());
    let mut window = desktop.open(&sandbox, "");
    assert_eq!(window.wait_for("the main menu", at_home)["size"], json!(SCREEN));
    for (key, size) in [("alt+Return", [1280, 720]), ("F11", SCREEN), ("F11", [1280, 720])] {
        window.tap(key);
        window.wait_for(key, |state| state["size"] == json!(size));
        assert!(at_home(&window.settle()));
    }
    desktop.xdotool("getactivewindow windowsize 100 100");
    window.wait_for("its least size", |state| state["size"] == json!([640, 360]));
    assert_eq!(window.close(), Some(0));
    assert_eq!(Saves::open(&sandbox.path("user")).settings.window_mode, WindowMode::Windowed);
}

#[test]
fn a_first_start_fits_the_graphics_and_says_so() {
    let (sandbox, desktop) = (Sandbox::default(), Desktop::without_rasterising());
    let mut window =
        desktop.open_with(&sandbox, desktop.command(&sandbox, GAME, "--state state.json --window 640x360"));
    let says = |state: &Value| state["notice"].as_str().unwrap_or_default().to_owned();
    let notice = says(&window.wait_for("the notice", |state| says(state).contains("render scale")));
    assert_eq!(window.close(), Some(0));
    let settings = Saves::open(&sandbox.path("user")).settings;
    assert!(
        notice.contains(&format!("{:?} and render scale {}", settings.quality, settings.render_scale.0)),
        "{notice}"
    );
    assert!(!settings.is_new);
}

#[test]
fn a_window_larger_than_the_screen_is_cut_to_it_before_its_first_frame() {
    let (sandbox, desktop) = (Sandbox::default(), Desktop::without_rasterising());
    sandbox.write("user/settings.ron", std::fs::read(fixture("inputs/settings-huge-window.ron")).unwrap());
    for flags in ["", "--window 8192x8192"] {
        desktop
            .game(
                &sandbox,
                &format!("--game pathlight --seconds 0.2 --quality low --picture last.png {flags}"),
            )
            .assert_ends(0, &[]);
        let (width, height) = image::image_dimensions(sandbox.path("last.png")).unwrap();
        assert!(width <= SCREEN[0] && height <= SCREEN[1], "{width} by {height}");
    }
}

#[test]
fn full_screen_and_the_render_scale_draw_a_smaller_scene_over_the_whole_screen() {
    let (sandbox, desktop) = (Sandbox::default(), Desktop::default());
    sandbox.write(
        "user/settings.ron",
        "(version: 2, window_mode: Fullscreen, resolution: (640, 450), render_scale: 50)",
    );
    let mut window = desktop.open(&sandbox, "--game shell-shot --picture last.png");
    assert_eq!(window.wait_for("the game", is_playing)["size"], json!(SCREEN));
    let screen = window.screenshot();
    assert_eq!(window.close(), Some(0));
    let scene = image::open(sandbox.path("last.png")).unwrap().to_rgb8();
    assert_eq!(scene.dimensions(), (320, 225));
    let [upright, flipped] = [&scene, &imageops::flip_vertical(&scene)]
        .map(|scene| crate::mansion_window::likeness(scene, &screen));
    assert!(upright > 0.7 && upright > flipped, "{upright} {flipped}");
}

#[test]
fn a_minimised_game_draws_nothing_and_comes_back_paused() {
    for size in ["--window 320x180", ""] {
        let (sandbox, desktop) = (Sandbox::default(), Desktop::without_rasterising());
        let mut window = desktop.open(&sandbox, &format!("--game shell-shot {size}"));
        window.wait_for("the game", is_playing);
        let id = desktop.xdotool("getactivewindow");
        desktop.xdotool(&format!("windowminimize {}", id.trim()));
        window.wait_for("its rest", |state| state["is_minimised"] == true && state["draw_calls"] == 0);
        desktop.xdotool(&format!("windowactivate {}", id.trim()));
        window.wait_for("its return", |state| {
            state["menu"] == "Pause" && state["draw_calls"].as_u64() > Some(10)
        });
    }
}

#[test]
fn the_pointer_stays_in_the_window_during_play_and_is_free_in_a_pause() {
    let desktop = Desktop::without_rasterising();
    for game in ["survivors", "mansion --tutorial"] {
        let sandbox = Sandbox::default();
        desktop.xdotool("mousemove 0 0");
        let mut window = desktop.open(&sandbox, &format!("--game {game} --window 320x180"));
        window.wait_for("the game", is_playing);
        let escapes = || {
            desktop.xdotool("mousemove_relative -- -900 -900");
            desktop.xdotool("getmouselocation").starts_with("x:0 y:0 ")
        };
        assert!(!escapes(), "{game}");
        window.taps("Escape");
        assert!(escapes(), "{game}");
    }
}

#[test]
fn the_desktop_is_asked_to_keep_the_screen_on() {
    let (sandbox, folder, desktop) =
        (Sandbox::default(), tempfile::tempdir().unwrap(), Desktop::without_rasterising());
    let address = format!("unix:path={}/bus", folder.path().display());
    let mut bus = Command::new("dbus-daemon");
    bus.args(["--session", "--print-address", &format!("--address={address}")]).stderr(Stdio::null());
    let mut bus = Process(bus.stdout(Stdio::piped()).spawn().unwrap());
    BufReader::new(bus.0.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    let mut monitor = Command::new("dbus-monitor");
    let _monitor = Process(
        monitor
            .args(["--address", &address])
            .stdout(File::create(sandbox.path("calls")).unwrap())
            .spawn()
            .unwrap(),
    );

    let mut game = desktop.command(&sandbox, GAME, "--state state.json --game shell-shot --window 320x180");
    game.env("DBUS_SESSION_BUS_ADDRESS", address);
    let mut window = desktop.open_with(&sandbox, game);
    window.wait_for("the request", |_| {
        sandbox.read("calls").contains("org.freedesktop.ScreenSaver; member=Inhibit")
    });
}

#[test]
fn a_signal_to_stop_suspends_the_run() {
    let (sandbox, desktop) = (Sandbox::default(), Desktop::without_rasterising());
    for (signal, slot) in [("TERM", ""), ("HUP", "-2"), ("INT", "-3")] {
        let _ = std::fs::remove_file(sandbox.path("state.json"));
        let mut window = desktop.open(&sandbox, "--game survivors --window 320x180");
        window.wait_for("the game", is_playing);
        Exit::of(Command::new("sh").args(["-c", &format!("kill -{signal} {}", window.process_id())]))
            .assert_ends(0, &[]);
        assert_eq!(window.wait_for_exit(), Some(0));
        assert!(
            Replay::read(&sandbox.path(&format!("user/suspended_survivors{slot}.json"))).unwrap().ticks()
                > 10
        );
    }
}

#[test]
fn every_file_that_is_renamed_into_place_has_been_synced() {
    let (sandbox, desktop) = (Sandbox::default(), Desktop::without_rasterising());
    let game = desktop.command(
        &sandbox,
        GAME,
        "--game survivors --seconds 4 --skip 4 --window 320x180 --record run.json",
    );
    let mut traced = Command::new("strace");
    traced
        .args("-f --seccomp-bpf -y -o calls -e trace=fsync,/^rename".split(' '))
        .arg(game.get_program())
        .args(game.get_args());
    traced
        .envs(game.get_envs().filter_map(|(name, value)| Some((name, value?))))
        .current_dir(sandbox.path(""));
    Exit::of(&mut traced).assert_ends(0, &[]);
    let calls = sandbox.read("calls");
    for file in ["/suspended_survivors.json", "/suspended_survivors.json.bak", "/run.json", "/profile.ron"] {
        let rename = calls.lines().rfind(|call| call.contains(&format!("{file}\""))).expect(file);
        let draft = rename.split('"').nth(1).unwrap();
        assert!(calls.split(rename).next().unwrap().contains(&format!("{draft}>")), "{file} in {calls}");
    }
}
