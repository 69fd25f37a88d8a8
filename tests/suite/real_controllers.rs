//! Simulated USB controllers, which the real program finds through the real gilrs.

use std::{
    io::{BufRead, BufReader, Lines, Write},
    process::{ChildStdout, Command, Stdio},
};
use tests::{
    desktop::{Desktop, GameWindow, Process},
    program::{Sandbox, GAME},
    project_file,
};

/// The game's headless controller test, running with a simulated controller.
struct Bench {
    lines: Lines<BufReader<ChildStdout>>,
    process: Process,
    sandbox: Sandbox,
}

impl Bench {
    /// Each of `steps` is a press event and its release event, as in `a0=0/a0=127`.
    fn new(device: &str, steps: &[&str], flags: &str) -> Self {
        let events = steps.iter().zip(1..).map(|(step, place)| {
            let ((on, off), second) = (step.split_once('/').unwrap(), 0.7 * place as f32);
            format!("{second}:{on} {}:{off} ", second + 0.25)
        });
        let sandbox = Sandbox::default();
        // The limit only ends a test that would otherwise hang.
        let game = sandbox.command(GAME, &format!("--headless --test-controls --seconds 120 {flags}"));
        let mut command = Command::new("python3");
        command
            .arg(project_file("tests/virtual_controller.py"))
            .args(device.split(' '))
            .arg(String::from_iter(events));
        command.arg("--").arg(game.get_program()).args(game.get_args()).current_dir(sandbox.path(""));
        command.env("TMPDIR", sandbox.path("")).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = Process(command.spawn().unwrap());
        Self { lines: BufReader::new(process.0.stdout.take().unwrap()).lines(), process, sandbox }
    }

    /// Asserts that the game prints lines with these endings, in this order.
    #[track_caller]
    fn expect(&mut self, endings: &[&str]) {
        for ending in endings {
            let mut seen = Vec::new();
            let is_found = self.lines.by_ref().map_while(Result::ok).any(|line| {
                seen.push(line);
                seen[seen.len() - 1].ends_with(ending)
            });
            assert!(is_found, "never saw `{ending}` in {seen:#?}");
        }
    }

    fn plug_in_or_pull_out(&mut self) {
        self.process.0.stdin.as_mut().unwrap().write_all(b"\n").unwrap();
    }
}

#[test]
fn an_xbox_pads_buttons_dpad_stick_and_trigger_arrive_as_themselves() {
    let steps = ["304=1/304=0", "a17=-1/a17=0", "a16=-1/a16=0", "a1=-32768/a1=0", "a5=255/a5=0"];
    let mut bench = Bench::new("xbox", &steps, "");
    for input in ["South", "DPadUp", "DPadLeft", "LeftStickUp", "RightTrigger"] {
        bench.expect(&[&format!("Pad({input}) 1.00"), &format!("Pad({input}) 0.00")]);
    }
}

#[test]
fn each_mat_is_set_up_and_then_played_on() {
    let buttons = ["288=1/288=0", "289=1/289=0", "290=1/290=0", "291=1/291=0", "297=1/297=0"];
    let hat = ["a16=-1/a16=0", "a17=1/a17=0", "a17=-1/a17=0", "a16=1/a16=0", "313=1/313=0"];
    let axes = ["a0=0/a0=127", "a1=255/a1=127", "a1=0/a1=127", "a0=255/a0=127", "297=1/297=0"];
    let mats = [("generic-mat", buttons), ("ltek", buttons), ("hat-mat", hat), ("soft-mat", axes)];
    let benches = mats.map(|(mat, [left, down, up, right, start])| {
        Bench::new(mat, &[left, down, up, right, start, start, right, up, down, left], "--setup-mat")
    });
    for mut bench in benches {
        bench.expect(&[
            "set-up is done",
            "right pressed",
            "up pressed",
            "down pressed",
            "left pressed",
            "left released",
        ]);
    }
}

#[test]
fn a_controller_that_is_plugged_in_late_works_and_may_come_and_go() {
    let mut bench = Bench::new("--on-request xbox", &[], "--setup-mat");
    // Wait for the first prompt, which shows that the program is running.
    bench.expect(&["step on left"]);
    for line in ["is connected", "is unplugged", "is connected"] {
        bench.plug_in_or_pull_out();
        bench.expect(&[line]);
    }
    let steps = ["288=1/288=0", "289=1/289=0"];
    let mut bench = Bench::new("--on-request ltek", &steps, "--setup-mat");
    bench.expect(&["step on left"]);
    bench.plug_in_or_pull_out();
    bench.expect(&["is connected", "step on down", "step on up"]);
}

/// Presses and releases a button of the device with this index.
fn step_on(window: &mut GameWindow, device: usize, button: u32) {
    for value in [1, 0] {
        window.send(&format!("{device} {button}={value}"));
        wait_for_steps(window);
    }
}

/// Waits for longer than a mat's debounce, and than the moment in which a device that was just plugged in is deaf.
fn wait_for_steps(window: &mut GameWindow) {
    std::thread::sleep(std::time::Duration::from_millis(400));
    window.settle();
}

#[test]
fn two_mats_of_one_model_and_a_pad_are_three_players_and_a_mat_may_leave_and_come_back() {
    let [left, right, start, pad_start] = [288, 291, 297, 315];
    let mut bench = Bench::new(
        "ltek",
        &[
            "288=1/288=0",
            "289=1/289=0",
            "290=1/290=0",
            "291=1/291=0",
            "297=1/297=0",
            "297=1/297=0",
            "288=1/288=0",
        ],
        "--setup-mat",
    );
    bench.expect(&["set-up is done", "left released"]);
    let Bench { sandbox, process, .. } = bench;
    drop(process);

    let desktop = Desktop::without_rasterising();
    let game = desktop.command(
        &sandbox,
        GAME,
        "--state state.json --quality low --game ricochet --players 3 --difficulty easy --seed 1",
    );
    let mut command = Command::new("python3");
    command.arg(project_file("tests/virtual_controller.py")).args([
        "--on-request",
        "ltek,ltek,xbox",
        "",
        "--",
    ]);
    command.arg(game.get_program()).args(game.get_args()).current_dir(sandbox.path(""));
    command
        .envs(game.get_envs().filter_map(|(name, value)| Some((name, value?))))
        .env("TMPDIR", sandbox.path(""))
        .stdin(Stdio::piped());
    let mut window = desktop.open_with(&sandbox, command);
    window.wait_for("the seats", |state| state["menu"] == "Players");
    // The keyboard is seated as the page opens, and gives its seat up.
    window.choose("Keyboard", "Up");
    window.taps("Return");
    for (device, button) in [start, start, pad_start].into_iter().enumerate() {
        window.send(&device.to_string());
        (0..3).for_each(|_| wait_for_steps(&mut window));
        step_on(&mut window, device, button);
    }
    window.taps("Escape Escape");
    let walks = |window: &mut GameWindow, device: usize, [on, off]: [String; 2], way: f64| {
        let speeds = |state: &serde_json::Value| {
            [0, 1, 2].map(|player| state["run"]["mages"][player]["velocity"][0].as_f64().unwrap_or(0.0) * way)
        };
        window.wait_for("everyone at rest", |state| state["menu"].is_null() && speeds(state) == [0.0; 3]);
        window.send(&format!("{device} {on}"));
        let moving = speeds(&window.wait_for("a walk", |state| speeds(state) != [0.0; 3]));
        window.send(&format!("{device} {off}"));
        assert_eq!(moving.map(|speed| speed > 0.0), [0, 1, 2].map(|player| player == device));
    };
    let button = |code: u32| [1, 0].map(|value| format!("{code}={value}"));
    walks(&mut window, 0, button(left), -1.0);
    walks(&mut window, 1, button(right), 1.0);
    walks(&mut window, 2, ["a16=1", "a16=0"].map(String::from), 1.0);

    window.send("1");
    window.wait_for("the pause", |state| state["menu"] == "Players");
    window.send("1");
    (0..3).for_each(|_| wait_for_steps(&mut window));
    window.taps("Escape Escape");
    walks(&mut window, 1, button(left), -1.0);
}
