//! The real program in a real window, with the driver's drawing left out: see `no_drawing.c`.

use crate::caps::{growth, peak_megabytes};
use game::{app::GAMES, session::Report, storage::folders::ROOT_VARIABLE};
use serde_json::{json, Value};
use std::{
    path::Path,
    process::{Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};
use tests::{
    desktop::{Desktop, Process},
    program::{Sandbox, GAME},
};

/// The first frames are not timed, because they open the window and upload the level.
const OPENING_FRAMES: usize = 4;
/// Seconds into a run.
const DRAWN_MOMENTS: [u32; 4] = [60, 200, 340, 480];

fn stand_in_for_gl(sandbox: &Sandbox, source: &str) {
    sandbox.write("gl.c", source);
    let mut compiler = Command::new("cc");
    compiler.args("-shared -fPIC -o libGL.so.1 gl.c -l:libGLX.so.0".split(' '));
    assert!(compiler.current_dir(sandbox.path("")).status().unwrap().success());
}

/// A command that runs the game without drawing, at 60 frames a second, with `settings` added.
/// It runs the development build, or the program `export` with that program's own assets.
pub fn undrawn(
    desktop: &Desktop,
    sandbox: &Sandbox,
    export: Option<&Path>,
    settings: &str,
    flags: &str,
) -> Command {
    stand_in_for_gl(sandbox, include_str!("no_drawing.c"));
    sandbox.write("user/settings.ron", format!("(version: 1, vsync: false, frame_limit: 60, {settings})"));
    let program =
        export.map_or(GAME.into(), |program| program.canonicalize().expect("--program names a file"));
    let mut command = desktop.command(sandbox, program.to_str().unwrap(), flags);
    if export.is_some() {
        command.env_remove(ROOT_VARIABLE).args(["--user-dir", "user"]);
    }
    command.env("LD_LIBRARY_PATH", sandbox.path("")).stderr(Stdio::null());
    command
}

/// Measures memory growth over a long session, of which the first third is the warm-up.
/// The window is small, because handing its pixels to X is also the driver's work.
pub fn endure(game: &str, seconds: u64, export: Option<&Path>) -> Value {
    let (desktop, sandbox) = (Desktop::default(), Sandbox::default());
    let flags = format!("--game {game} --autoplay skilled --window 640x360 --report report.json");
    let mut process = Process(undrawn(&desktop, &sandbox, export, "", &flags).spawn().unwrap());
    let (began, mut warm) = (Instant::now(), None);
    while began.elapsed().as_secs() < seconds {
        sleep(Duration::from_secs(3));
        assert_eq!(process.0.try_wait().unwrap(), None, "the game ended");
        // Return starts another run if this one is over.
        desktop.xdotool("key Return");
        warm = warm.or(peak_megabytes(process.0.id()).filter(|_| began.elapsed().as_secs() >= seconds / 3));
    }
    let memory = growth(warm, peak_megabytes(process.0.id()));
    desktop.xdotool("key alt+F4");
    assert!(process.0.wait().unwrap().success());
    let Report { errors, frame_ms, draw_calls, .. } =
        serde_json::from_str(&sandbox.read("report.json")).unwrap();
    json!({ "game": game, "memory": memory, "errors": errors, "frame_ms": frame_ms, "draw_calls": draw_calls })
}

/// Runs the game to its end, and returns the most megabytes that it took.
fn peak_of(command: &mut Command) -> f64 {
    let (mut process, mut memory) = (Process(command.spawn().unwrap()), 0.0);
    loop {
        if let Some(status) = process.0.try_wait().unwrap() {
            assert!(status.success());
            return memory;
        }
        memory = peak_megabytes(process.0.id()).unwrap_or(memory);
        sleep(Duration::from_millis(200));
    }
}

/// Times the frames of one run, for `seconds` at most, leaving out the driver's time: see `no_driver.c`.
pub fn frames(game: &str, chapter: Option<u32>, seconds: u64, export: Option<&Path>) -> Value {
    frames_on(&Desktop::default(), game, chapter, seconds, export)
}

fn frames_on(
    desktop: &Desktop,
    game: &str,
    chapter: Option<u32>,
    seconds: u64,
    export: Option<&Path>,
) -> Value {
    let sandbox = Sandbox::default();
    let story = chapter.map_or(String::new(), |chapter| format!("--mode story --chapter {chapter}"));
    let flags = format!("--game {game} {story} --autoplay skilled --seed 1 --seconds {seconds} --window 640x360 --report report.json"
    );
    let mut command = undrawn(desktop, &sandbox, export, "", &flags);
    stand_in_for_gl(&sandbox, include_str!("no_driver.c"));
    let memory = peak_of(command.env("FRAME_TIMES", sandbox.path("frames.txt")));
    // Another build's report may have other fields.
    let report: Value = serde_json::from_str(&sandbox.read("report.json")).unwrap();
    let [errors, frame_ms, draw_calls] = ["errors", "frame_ms", "draw_calls"].map(|field| &report[field]);
    let mut times = Vec::from_iter(
        sandbox.read("frames.txt").lines().skip(OPENING_FRAMES).map(|line| line.parse::<f64>().unwrap()),
    );
    times.sort_by(f64::total_cmp);
    let [p50, p99, max] = [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
    let cpu = json!({ "p50": p50, "p99": p99, "max": max });
    json!({ "game": game, "frames": times.len(), "errors": errors, "peak_mb": memory, "outcome": report["outcome"], "rooms": report["stats"]["rooms_visited"], "storeys": report["stats"]["storeys_visited"], "cpu_ms": cpu, "frame_ms": frame_ms, "draw_calls": draw_calls })
}

/// The mean of the median frames at four moments of a Haunting, really drawn, and the most memory that any took.
fn drawn(export: Option<&Path>) -> Value {
    let (desktop, sandbox) = (Desktop::default(), Sandbox::default());
    let (mut milliseconds, mut memory) = (0.0, 0.0);
    for moment in DRAWN_MOMENTS {
        let flags = format!("--game mansion --autoplay skilled --seed 1 --skip {moment} --seconds {} --window 640x360 --quality medium --report report.json", moment + 6);
        let mut command = undrawn(&desktop, &sandbox, export, "", &flags);
        memory = f64::max(memory, peak_of(command.env_remove("LD_LIBRARY_PATH").env_remove("LP_NO_RAST")));
        let report: Value = serde_json::from_str(&sandbox.read("report.json")).unwrap();
        milliseconds += report["frame_ms"]["p50"].as_f64().unwrap() / DRAWN_MOMENTS.len() as f64;
    }
    json!({ "frame_ms": milliseconds, "peak_mb": memory })
}

/// Times each chapter of the Story against another program's Haunting. All play at once, so that the machine's load is
/// the same for each.
pub fn chapters_against(other: &Path, seconds: u64) -> Value {
    let desktop = &Desktop::default();
    std::thread::scope(|scope| {
        let theirs = scope.spawn(move || frames_on(desktop, "mansion", None, seconds, Some(other)));
        let ours =
            Vec::from_iter((1..=5).map(|chapter| {
                scope.spawn(move || frames_on(desktop, "mansion", Some(chapter), seconds, None))
            }));
        let (theirs, median) = (theirs.join().unwrap(), |run: &Value| run["cpu_ms"]["p50"].as_f64().unwrap());
        let ours = Vec::from_iter(ours.into_iter().map(|chapter| chapter.join().unwrap()));
        let ratios = Vec::from_iter(ours.iter().map(|chapter| median(chapter) / median(&theirs)));
        json!({ "ours": ours, "theirs": theirs, "cpu_p50_ratios": ratios })
    })
}

/// Measures the development build and another program one after the other, and divides.
pub fn against(other: &Path, seconds: u64) -> Value {
    let [theirs, ours] = [Some(other), None].map(
        |program| json!({ "undrawn": frames("mansion", None, seconds, program), "drawn": drawn(program) }),
    );
    let ratio = |figure: &str| Some(ours.pointer(figure)?.as_f64()? / theirs.pointer(figure)?.as_f64()?);
    let ratios = json!({ "cpu_p50": ratio("/undrawn/cpu_ms/p50"), "cpu_p99": ratio("/undrawn/cpu_ms/p99"), "drawn_frame": ratio("/drawn/frame_ms") });
    json!({ "ours": ours, "theirs": theirs, "ratios": ratios })
}

/// Times a fresh start into each game, as the sum of the waits after each press from its card to frame three.
pub fn start(export: Option<&Path>) -> Value {
    let desktop = Desktop::default();
    let figures = GAMES.iter().enumerate().map(|(index, game)| {
        let sandbox = Sandbox::default();
        let command = undrawn(&desktop, &sandbox, export, "", "--state state.json --window 1280x720");
        let seconds = |time: Duration| (time.as_secs_f64() * 100.0).round() / 100.0;
        let began = Instant::now();
        let mut window = desktop.open_with(&sandbox, command);
        window.wait_for("the main menu", |state| state["menu"] == "Home");
        let to_menu = seconds(began.elapsed());
        (0..index).for_each(|_| window.taps("Right"));
        let (mut page, mut waited) = (json!("Home"), Duration::ZERO);
        while !page.is_null() {
            if page == "Manor" {
                // A newcomer is offered the Story first, and the Haunting is below it.
                window.taps("Down Left");
            }
            window.settle();
            let began = Instant::now();
            window.tap("Return");
            page = window.wait_for("the next page", |state| state["menu"] != page && state["menu"] != "Loading")["menu"].take();
            if page.is_null() {
                window.settle();
            }
            waited += began.elapsed();
        }
        let figures = json!({ "to_menu": to_menu, "to_game": seconds(waited), "peak_mb": peak_megabytes(window.process_id()) });
        (game.id().to_owned(), figures)
    });
    figures.collect()
}
