//! A private X server with a window manager, for pressing real keys in a real window.

use crate::program::{Exit, Sandbox, EDITOR, GAME};
use image::RgbImage;
use serde_json::Value;
use std::{
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    sync::{Mutex, MutexGuard, PoisonError},
    thread::sleep,
    time::{Duration, Instant},
};

/// This timeout only ends a test that would otherwise hang. Tests wait on state, never on the clock.
const TIME_LIMIT: Duration = Duration::from_secs(240);

/// Drawing without a GPU takes every core, so windows take turns.
static TURN: Mutex<()> = Mutex::new(());

/// A child process that is killed when the test ends, even by a panic.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

pub struct Desktop {
    display: String,
    is_blind: bool,
    _processes: [Process; 2],
    _turn: MutexGuard<'static, ()>,
}

impl Default for Desktop {
    fn default() -> Self {
        let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let start = |command: &mut Command| {
            let child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
            let mut process = Process(child.expect("tests/run installs Xvfb and openbox"));
            let mut line = String::new();
            BufReader::new(process.0.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
            (process, line)
        };
        let (server, number) =
            start(Command::new("Xvfb").args("-displayfd 1 -noreset -screen 0 1280x900x24".split(' ')));
        let display = format!(":{}", number.trim());
        let (manager, _) =
            start(Command::new("openbox").args(["--startup", "echo"]).env("DISPLAY", &display));
        Self { display, is_blind: false, _processes: [manager, server], _turn: turn }
    }
}

impl Desktop {
    /// A desktop for tests that read no pixels: Mesa still receives every frame, but skips rasterising.
    pub fn without_rasterising() -> Self {
        Self { is_blind: true, ..Self::default() }
    }

    pub fn command(&self, sandbox: &Sandbox, program: &str, arguments: &str) -> Command {
        let mut command = sandbox.command(program, arguments);
        command.env("DISPLAY", &self.display).envs(self.is_blind.then_some(("LP_NO_RAST", "1")));
        command
    }

    /// Runs the game to its end.
    pub fn game(&self, sandbox: &Sandbox, arguments: &str) -> Exit {
        Exit::of(&mut self.command(sandbox, GAME, arguments))
    }

    pub fn open<'a>(&'a self, sandbox: &'a Sandbox, arguments: &str) -> GameWindow<'a> {
        let arguments = format!("--state state.json --quality low {arguments}");
        self.open_with(sandbox, self.command(sandbox, GAME, &arguments))
    }

    /// Runs a command and waits for its window. The command must include `--state state.json`.
    pub fn open_with<'a>(&'a self, sandbox: &'a Sandbox, mut command: Command) -> GameWindow<'a> {
        let process = Process(command.stderr(Stdio::null()).spawn().unwrap());
        let mut window = GameWindow { desktop: self, sandbox, process, id: String::new() };
        window.wait_for("a first frame", |_| true);
        window.find_by_title("^Shutter");
        self.xdotool(&format!("windowactivate --sync {}", window.id));
        window
    }

    /// Opens the real editor on a scene of the sandbox's own project.
    pub fn open_editor<'a>(&'a self, sandbox: &'a Sandbox, scene: &str) -> GameWindow<'a> {
        self.open_editor_with(
            sandbox,
            self.command(sandbox, EDITOR, &format!("--state state.json project/{scene}")),
            scene,
        )
    }

    /// The command must open `scene`, and write its state to the sandbox's `state.json`.
    pub fn open_editor_with<'a>(
        &'a self,
        sandbox: &'a Sandbox,
        mut command: Command,
        scene: &str,
    ) -> GameWindow<'a> {
        command.env("DISPLAY", &self.display).envs(self.is_blind.then_some(("LP_NO_RAST", "1")));
        let process = Process(command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap());
        let mut window = GameWindow { desktop: self, sandbox, process, id: String::new() };
        window.wait_for("the scene", |state| state["scene"] == scene);
        window.find_by_title("^FyroxEd");
        self.xdotool(&format!("windowactivate --sync {0} mousemove --window {0} 700 5", window.id));
        window.settle();
        window
    }

    fn try_xdotool(&self, arguments: &str) -> Exit {
        Exit::of(Command::new("xdotool").args(arguments.split(' ')).env("DISPLAY", &self.display))
    }

    pub fn xdotool(&self, arguments: &str) -> String {
        let exit = self.try_xdotool(arguments);
        assert_eq!(exit.status, Some(0), "xdotool {arguments}: {}", exit.stderr);
        exit.stdout
    }
}

pub struct GameWindow<'a> {
    desktop: &'a Desktop,
    sandbox: &'a Sandbox,
    process: Process,
    id: String,
}

impl GameWindow<'_> {
    /// Retries until the window is found. Each screen owns hidden clipboard windows, and a search fails
    /// if one of those closes meanwhile.
    fn find_by_title(&mut self, title: &str) {
        let began = Instant::now();
        while self.id.is_empty() {
            let search = self.desktop.try_xdotool(&format!("search --onlyvisible --name {title}"));
            assert!(began.elapsed() < TIME_LIMIT, "never saw a window named {title}: {}", search.stderr);
            self.id = search.stdout.trim().into();
            self.wait_for("its window", |_| true);
        }
    }

    /// Returns the first state, as `--state` writes it, that is `wanted`.
    pub fn wait_for(&mut self, what: &str, wanted: impl Fn(&Value) -> bool) -> Value {
        let began = Instant::now();
        loop {
            let text = std::fs::read(self.sandbox.path("state.json")).ok();
            let state: Option<Value> = text.and_then(|text| serde_json::from_slice(&text).ok());
            if let Some(state) = state.clone().filter(&wanted) {
                return state;
            }
            assert_eq!(self.process.0.try_wait().unwrap(), None, "the game ended before {what}");
            assert!(began.elapsed() < TIME_LIMIT, "never saw {what}; last: {}", state.unwrap_or_default());
            sleep(Duration::from_millis(5));
        }
    }

    /// Sends a line to the command's standard input, which must be piped.
    pub fn send(&mut self, line: &str) {
        std::io::Write::write_all(self.process.0.stdin.as_mut().unwrap(), format!("{line}\n").as_bytes())
            .unwrap();
    }

    pub fn process_id(&self) -> u32 {
        self.process.0.id()
    }

    pub fn tap(&self, key: &str) {
        self.desktop.xdotool(&format!("key {key}"));
    }

    /// In the editor: waits for a text that is or starts with these words, and returns where it starts.
    pub fn find(&mut self, words: &str) -> [i64; 2] {
        let place = |state: &Value| {
            let texts = state["texts"].as_array()?;
            let starts = |entry: &&Value| entry["text"].as_str().is_some_and(|text| text.starts_with(words));
            let found = texts.iter().find(|entry| entry["text"] == words).or(texts.iter().rfind(starts))?;
            Some([0, 1].map(|axis| found["at"][axis].as_f64().unwrap_or_default() as i64))
        };
        self.wait_for(words, |state| place(state).is_some());
        self.settle();
        place(&self.wait_for(words, |state| place(state).is_some())).unwrap()
    }

    fn point_at(&mut self, [x, y]: [i64; 2]) {
        self.desktop.xdotool(&format!("mousemove --window {} {x} {y}", self.id));
        self.settle();
    }

    pub fn click_at(&mut self, place: [i64; 2]) {
        self.point_at(place);
        self.desktop.xdotool("click 1");
        self.settle();
    }

    pub fn drag(&mut self, from: [i64; 2], to: [i64; 2]) {
        self.point_at(from);
        self.desktop.xdotool("mousedown 1");
        [[from[0] + 20, from[1] - 20], to].into_iter().for_each(|place| self.point_at(place));
        self.desktop.xdotool("mouseup 1");
        self.settle();
    }

    /// The pixel of the editor's plan that shows a spot.
    pub fn on_plan(&mut self, spot: [f64; 2]) -> [i64; 2] {
        let plan = &self.wait_for("the plan", |state| !state["plan"].is_null())["plan"];
        [0, 1].map(|axis| {
            let [origin, unit] = [0, 1].map(|point| plan[point][axis].as_f64().unwrap());
            (origin + (unit - origin) * spot[axis]).round() as i64
        })
    }

    pub fn click_on_plan(&mut self, spot: [f64; 2]) {
        let place = self.on_plan(spot);
        self.click_at(place);
    }

    pub fn drag_on_plan(&mut self, ends: [[f64; 2]; 2]) {
        let [from, to] = ends.map(|spot| self.on_plan(spot));
        self.drag(from, to);
    }

    pub fn type_in(&mut self, text: &str) {
        Exit::of(
            Command::new("xdotool")
                .args(["type", "--delay", "4", text])
                .env("DISPLAY", &self.desktop.display),
        );
        self.settle();
    }

    /// Presses a key with Ctrl. The editor reads Ctrl a frame later than the key, so it is held that long.
    pub fn tap_with_control(&mut self, key: &str) {
        self.desktop.xdotool(&format!("keydown ctrl key {key}"));
        self.settle();
        self.desktop.xdotool("keyup ctrl");
        self.settle();
    }

    /// Types over the text of the box beside a label.
    pub fn fill_in(&mut self, label: &str, text: &str) {
        let [x, y] = self.find(label);
        self.click_at([x + 150, y]);
        self.tap_with_control("a");
        self.type_in(text);
    }

    /// Waits for the window of the game that the editor has started, and closes it.
    pub fn close_the_game(&mut self) {
        let own = std::mem::take(&mut self.id);
        self.find_by_title("^Shutter");
        let other = std::mem::replace(&mut self.id, own);
        self.desktop.xdotool(&format!("windowactivate --sync {other} key alt+F4"));
        self.wait_for("the other window's end", |state| state["is_playing"] == false);
        self.desktop.xdotool(&format!("windowactivate --sync {}", self.id));
    }

    /// Clicks through a menu. Submenus are only hovered over, since that opens them and a click shuts them.
    pub fn click(&mut self, texts: &[&str]) {
        for (depth, words) in texts.iter().enumerate() {
            let place = self.find(words);
            match depth == 0 || depth + 1 == texts.len() {
                true => self.click_at(place),
                false => self.point_at(place),
            }
        }
    }

    /// Taps the space-separated keys in turn, waiting for each to take effect.
    pub fn taps(&mut self, keys: &str) {
        for key in keys.split(' ') {
            self.tap(key);
            self.settle();
        }
    }

    /// Goes through a menu with one key until an item has the focus, and presses it.
    pub fn choose(&mut self, item: &str, key: &str) {
        let is_found = (0..20).any(|_| {
            self.taps(key);
            self.settle()["focus"] == item
        });
        assert!(is_found, "`{item}` never had the focus");
        self.taps("Return");
    }

    pub fn hold_until(&mut self, key: &str, what: &str, wanted: impl Fn(&Value) -> bool) -> Value {
        self.desktop.xdotool(&format!("keydown {key}"));
        let state = self.wait_for(what, wanted);
        self.desktop.xdotool(&format!("keyup {key}"));
        state
    }

    /// Waits until all that has happened so far is on screen.
    pub fn settle(&mut self) -> Value {
        let frame = self.wait_for("a frame", |_| true)["frame"].as_u64().unwrap();
        self.wait_for("more frames", |state| {
            state["frame"].as_u64() > Some(frame + 2) && state["is_busy"] != true
        })
    }

    pub fn screenshot(&self) -> RgbImage {
        let mut import = Command::new("import");
        import.args(["-silent", "-window", &self.id, "png:-"]).env("DISPLAY", &self.desktop.display);
        image::load_from_memory(&import.output().unwrap().stdout).unwrap().to_rgb8()
    }

    /// Presses Alt+F4 until the program ends, since one press reaches it only if the window has the focus just then.
    pub fn close(mut self) -> Option<i32> {
        let began = Instant::now();
        while self.process.0.try_wait().unwrap().is_none() {
            assert!(began.elapsed() < TIME_LIMIT, "the game never ended");
            self.tap("alt+F4");
            sleep(Duration::from_millis(500));
        }
        self.wait_for_exit()
    }

    pub fn wait_for_exit(mut self) -> Option<i32> {
        let began = Instant::now();
        while self.process.0.try_wait().unwrap().is_none() {
            assert!(began.elapsed() < TIME_LIMIT, "the game never ended");
            sleep(Duration::from_millis(5));
        }
        self.process.0.wait().unwrap().code()
    }
}
