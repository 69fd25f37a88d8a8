//! The whole program but for its window, in this process: real screens, scenes and saves, on a
//! clock that the test winds, with devices that the test makes up.

use crate::{program::Sandbox, Sweeper};
use fyrox::{
    core::algebra::Vector2,
    engine::{executor::Executor, ApplicationLoopController},
    keyboard::KeyCode,
};
use game::{
    app::{headless_engine, Flow, FrontEnd, Host, Launch, Report, Shell},
    games::Run,
    input::{Change, DeviceEvent, RawEvent},
    mansion::MansionRun,
    menu::Page,
    widgets::Widget,
};
use rules::{mansion::Mansion, STEP, TICKS_PER_SECOND};
use std::{any::Any, cell::Cell};

/// The clock's unit, which divides a step and a frame at 30, 60 and 144 a second.
const UNITS_A_SECOND: u32 = 720;
const UNITS_A_STEP: u32 = UNITS_A_SECOND / TICKS_PER_SECOND;

pub struct Sofa {
    pub shell: Shell,
    pub engine: Executor,
    /// Of the window that is not there, in pixels.
    pub size: Vector2<f32>,
    pub frames_a_second: u32,
    pub has_quit: bool,
    unstepped: u32,
    _sweeper: Sweeper,
}

impl Sofa {
    pub fn new(sandbox: &Sandbox, launch: Launch) -> Self {
        // An empty log keeps whatever is plugged into this machine out of the test.
        sandbox.write("nothing.jsonl", "");
        let launch = Launch {
            user_dir: Some(sandbox.path("user")),
            play_controls: Some(sandbox.path("nothing.jsonl")),
            ..launch
        };
        let (mut engine, assets) = headless_engine().unwrap();
        let shell = Shell::open(launch, assets.clone(), &mut host(&mut engine, &mut 0.0)).unwrap();
        let mut sofa = Self {
            shell,
            engine,
            size: Vector2::new(1280.0, 720.0),
            frames_a_second: 30,
            has_quit: false,
            unstepped: 0,
            _sweeper: Sweeper(assets),
        };
        sofa.show(0.0);
        sofa
    }

    /// As the engine's loop runs one: the steps that are due, then the view.
    pub fn frame(&mut self) {
        self.unstepped += UNITS_A_SECOND / self.frames_a_second;
        while self.unstepped >= UNITS_A_STEP {
            self.unstepped -= UNITS_A_STEP;
            self.has_quit |=
                self.shell.update(&mut host(&mut self.engine, &mut 0.0)).unwrap() == Flow::Finished;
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
        self.shell.show(&mut host(&mut self.engine, &mut lag), self.size, dt, None).unwrap();
    }

    /// What the engine's loop does besides updating scenes: it frees those that were removed, and ages unused assets.
    pub fn keep_house(&mut self, seconds: f32) {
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

    /// Gives up after five minutes of game time. Loading runs on the real clock, so it does not count.
    #[track_caller]
    pub fn wait_until(&mut self, what: &str, done: impl Fn(&Self) -> bool) {
        let mut frames_left = 300 * self.frames_a_second;
        while !done(self) {
            assert!(frames_left > 0, "never saw {what}; the page is {:?}", self.page());
            match self.page() {
                Some(Page::Loading) => std::thread::sleep(std::time::Duration::from_millis(20)),
                _ => frames_left -= 1,
            }
            self.frame();
        }
    }

    pub fn front(&self) -> &FrontEnd {
        self.shell.front.as_ref().unwrap()
    }

    pub fn feed(&mut self, event: DeviceEvent) {
        self.shell.front.as_mut().unwrap().input.feed(event);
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

    /// A time of 0 counts as the present.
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

    pub fn reads(&self, words: &str) -> bool {
        self.shown().iter().filter_map(|widget| widget.as_text()).any(|text| text.text().contains(words))
    }

    pub fn run<R: Run>(&self) -> &R {
        (&*self.shell.session().expect("a run is open").run as &dyn Any).downcast_ref().unwrap()
    }

    pub fn run_mut<R: Run>(&mut self) -> &mut R {
        (&mut *self.shell.session_mut().expect("a run is open").run as &mut dyn Any).downcast_mut().unwrap()
    }

    pub fn mansion(&self) -> &Mansion {
        &self.run::<MansionRun>().mansion
    }

    /// For what another thread writes. The limit only ends a test that would otherwise hang.
    #[track_caller]
    pub fn wait_for_disk(&self, what: &str, done: impl Fn() -> bool) {
        let mut tries = (0..6000).inspect(|_| std::thread::sleep(std::time::Duration::from_millis(20)));
        assert!(tries.any(|_| done()), "never saw {what}");
    }

    /// As closing the window does.
    pub fn finish(mut self) -> Report {
        self.shell.finish(&mut host(&mut self.engine, &mut 0.0)).unwrap()
    }
}

fn host<'a>(engine: &'a mut fyrox::engine::Engine, lag: &'a mut f32) -> Host<'a> {
    Host { scenes: &mut engine.scenes, interfaces: &mut engine.user_interfaces, lag }
}
