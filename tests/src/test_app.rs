//! Runs the whole program in this process without a window: real screens, scenes and saves, with a
//! clock that the test advances and devices that the test simulates.

use crate::{program::Sandbox, AssetSweeper};
use fyrox::{
    core::algebra::Vector2,
    engine::{executor::Executor, ApplicationLoopController},
    keyboard::KeyCode,
};
use game::{
    app::{headless_engine, App, AppStatus, EngineParts, FrontEnd},
    game_api::Run,
    games::mansion::MansionRun,
    input::{Change, DeviceEvent, RawEvent},
    menu::Page,
    session::{Launch, Report},
    ui::Widget,
};
use rules::{mansion::Mansion, STEP, TICKS_PER_SECOND};
use std::{any::Any, cell::Cell};

/// The clock's resolution. A step, and a frame at 30, 60 or 144 a second, are each a whole number of units.
const UNITS_A_SECOND: u32 = 720;
const UNITS_A_STEP: u32 = UNITS_A_SECOND / TICKS_PER_SECOND;

pub struct TestApp {
    pub inner: App,
    pub engine: Executor,
    /// The size of the simulated window, in pixels.
    pub size: Vector2<f32>,
    pub frames_a_second: u32,
    pub has_quit: bool,
    unstepped: u32,
    _sweeper: AssetSweeper,
}

impl TestApp {
    pub fn new(sandbox: &Sandbox, launch: Launch) -> Self {
        // Playing an empty controller log keeps any real controllers out of the test.
        sandbox.write("nothing.jsonl", "");
        let launch = Launch {
            user_dir: Some(sandbox.path("user")),
            play_controls: Some(sandbox.path("nothing.jsonl")),
            ..launch
        };
        let (mut engine, assets) = headless_engine().unwrap();
        let inner = App::open(launch, assets.clone(), &mut parts(&mut engine, &mut 0.0)).unwrap();
        let mut app = Self {
            inner,
            engine,
            size: Vector2::new(1280.0, 720.0),
            frames_a_second: 30,
            has_quit: false,
            unstepped: 0,
            _sweeper: AssetSweeper(assets),
        };
        app.show(0.0);
        app
    }

    /// Runs one frame as the engine's loop does: the steps that are due, then the view.
    pub fn frame(&mut self) {
        self.unstepped += UNITS_A_SECOND / self.frames_a_second;
        while self.unstepped >= UNITS_A_STEP {
            self.unstepped -= UNITS_A_STEP;
            self.has_quit |=
                self.inner.update(&mut parts(&mut self.engine, &mut 0.0)).unwrap() == AppStatus::Finished;
            self.engine
                .scenes
                .iter_mut()
                .filter(|scene| *scene.enabled)
                .for_each(|scene| scene.update(self.size, STEP, Default::default()));
        }
        self.show(1.0 / self.frames_a_second as f32);
    }

    pub fn show(&mut self, dt: f32) {
        let mut lag = self.unstepped as f32 / UNITS_A_SECOND as f32;
        self.inner.show(&mut parts(&mut self.engine, &mut lag), self.size, dt, None).unwrap();
    }

    /// Does the engine loop's housekeeping: frees the scenes that were removed, and ages unused assets.
    pub fn run_engine_cleanup(&mut self, seconds: f32) {
        let were_enabled =
            Vec::from_iter(self.engine.scenes.iter_mut().map(|scene| scene.enabled.set_value_silent(false)));
        let controller = ApplicationLoopController::Headless { running: &Cell::new(true) };
        self.engine.pre_update(seconds, controller, &mut 0.0, Default::default());
        for (scene, was_enabled) in self.engine.scenes.iter_mut().zip(were_enabled) {
            scene.enabled.set_value_silent(was_enabled);
        }
    }

    pub fn wait(&mut self, seconds: f32) {
        (0..(seconds * self.frames_a_second as f32).round() as u32).for_each(|_| self.frame());
    }

    /// Runs frames until `done`, for at most five minutes of game time, not counting time spent loading.
    #[track_caller]
    pub fn wait_until(&mut self, what: &str, done: impl Fn(&Self) -> bool) {
        let mut frames_left = 300 * self.frames_a_second;
        while !done(self) {
            assert!(frames_left > 0, "never saw {what}; the page is {:?}", self.page());
            match self.page() {
                Some(Page::LOADING) => std::thread::sleep(std::time::Duration::from_millis(20)),
                _ => frames_left -= 1,
            }
            self.frame();
        }
    }

    pub fn front(&self) -> &FrontEnd {
        self.inner.front.as_ref().unwrap()
    }

    pub fn feed(&mut self, event: DeviceEvent) {
        self.inner.front.as_mut().unwrap().input.feed(event);
    }

    pub fn key(&mut self, code: KeyCode, down: bool) {
        self.feed(DeviceEvent::Key { code, down, letter: None });
    }

    pub fn tap(&mut self, code: KeyCode) {
        for down in [true, false] {
            self.key(code, down);
            self.wait(0.1);
        }
    }

    /// Feeds a controller event. Its time is 0, which the input treats as now.
    pub fn controller(&mut self, id: u32, change: Change) {
        self.feed(DeviceEvent::Controller(RawEvent { time: 0, id, change }));
    }

    pub fn page(&self) -> Option<Page> {
        self.front().menus.page()
    }

    pub fn page_root(&self) -> Widget<'_> {
        self.front().menus.widgets(&self.engine.user_interfaces).expect("a page is open").0
    }

    pub fn focused(&self) -> Option<Widget<'_>> {
        self.front().menus.widgets(&self.engine.user_interfaces)?.1
    }

    /// Every widget on screen, of any screen.
    pub fn shown(&self) -> Vec<Widget<'_>> {
        self.engine
            .user_interfaces
            .iter()
            .flat_map(|screen| Widget::root_of(screen).shown_descendants())
            .collect()
    }

    /// Whether these English words are on screen, apart from the letters that `--long-text` adds.
    pub fn reads(&self, words: &str) -> bool {
        self.shown().iter().filter_map(|widget| widget.as_text()).any(|text| {
            [text.text(), text.text().replace(['ä', 'é', 'ï', 'ö', 'ü'], "")]
                .iter()
                .any(|shown| shown.contains(words))
        })
    }

    pub fn run<R: Run>(&self) -> &R {
        (&*self.inner.session().expect("a run is open").run as &dyn Any).downcast_ref().unwrap()
    }

    pub fn run_mut<R: Run>(&mut self) -> &mut R {
        (&mut *self.inner.session_mut().expect("a run is open").run as &mut dyn Any).downcast_mut().unwrap()
    }

    pub fn mansion(&self) -> &Mansion {
        &self.run::<MansionRun>().mansion
    }

    /// Waits for another thread to write a file. The limit only ends a test that would otherwise hang.
    #[track_caller]
    pub fn wait_for_disk(&self, what: &str, done: impl Fn() -> bool) {
        let mut tries = (0..6000).inspect(|_| std::thread::sleep(std::time::Duration::from_millis(20)));
        assert!(tries.any(|_| done()), "never saw {what}");
    }

    /// Ends the app as closing the window does, and returns its report.
    pub fn finish(mut self) -> Report {
        self.inner.finish(&mut parts(&mut self.engine, &mut 0.0)).unwrap()
    }
}

fn parts<'a>(engine: &'a mut fyrox::engine::Engine, lag: &'a mut f32) -> EngineParts<'a> {
    EngineParts { scenes: &mut engine.scenes, interfaces: &mut engine.user_interfaces, lag }
}
