//! Simulated USB controllers, which the real program finds through the real gilrs.

use std::{
    io::{BufRead, BufReader, Lines, Write},
    process::{ChildStdout, Command, Stdio},
};
use tests::{
    desktop::Process,
    program::{Sandbox, GAME},
    project_file,
};

/// The game's headless controller test, running with a simulated controller.
struct Bench {
    lines: Lines<BufReader<ChildStdout>>,
    process: Process,
    _sandbox: Sandbox,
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
        Self { lines: BufReader::new(process.0.stdout.take().unwrap()).lines(), process, _sandbox: sandbox }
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
