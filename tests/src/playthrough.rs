//! A run of a real mansion scene in this process, stepped by the test.

use fyrox::{
    core::algebra::Vector2,
    engine::executor::Executor,
    scene::{graph::GraphUpdateSwitches, Scene, SceneContainer},
};
use game::{
    app::headless_engine,
    engine_fixes::physics::lean_switches,
    games::mansion::MansionRun,
    session::{Launch, Session, Setup},
};
use rules::{
    ground::{seen_from, turn_between, unit, yaw_of, Vec2, Vec3},
    mansion::{Event, House, Mansion, Photo, Vantage},
    Actions, Button, SavedState, Skill, STEP, TICKS_PER_SECOND,
};
use std::{any::Any, path::PathBuf};

pub struct Playthrough {
    engine: Executor,
    pub setup: Setup,
    session: Session,
    lean: Option<GraphUpdateSwitches>,
    _sweeper: crate::AssetSweeper,
}

impl Playthrough {
    pub fn new(level: PathBuf, seed: u64, autoplay: Option<Skill>) -> Self {
        Self::of(Launch { scene: Some(level), seed: Some(seed), autoplay, ..Launch::default() })
    }

    pub fn story(seed: u64) -> Self {
        Self::of(Launch {
            game: Some("mansion".into()),
            mode: Some("story".into()),
            seed: Some(seed),
            ..Launch::default()
        })
    }

    pub fn of(launch: Launch) -> Self {
        let (mut engine, assets) = headless_engine().unwrap();
        let launch = Launch { headless: true, ..launch };
        let mut setup = Setup::load(&launch, game::app::GAMES, &assets).unwrap();
        let session = setup.start(&mut engine.scenes).unwrap();
        Self { engine, setup, session, lean: None, _sweeper: crate::AssetSweeper(assets) }
    }

    pub fn restart(&mut self, seed: u64) {
        let scenes: &mut SceneContainer = &mut self.engine.scenes;
        // The engine would free it only in its own loop.
        scenes[self.session.scene] = Scene::new();
        scenes.remove(self.session.scene);
        self.setup.seed = Some(seed);
        self.session = self.setup.start(scenes).unwrap();
    }

    pub fn save(&self) -> SavedState {
        self.session.run.save(&self.engine.scenes[self.session.scene])
    }

    /// Throws the run and its scene away, and goes on from a save in fresh ones.
    pub fn reopen(&mut self, saved: &SavedState) {
        self.restart(self.session.recording.seed);
        self.session.run.restore(&mut self.engine.scenes[self.session.scene], saved).unwrap();
        self.lean = None;
    }

    /// The level that the next run starts from.
    pub fn level(&mut self) -> &mut Scene {
        std::sync::Arc::get_mut(&mut self.setup.scene).unwrap().get_mut()
    }

    pub fn run(&mut self) -> &mut MansionRun {
        (&mut *self.session.run as &mut dyn Any).downcast_mut().unwrap()
    }

    pub fn mansion(&mut self) -> &mut Mansion {
        &mut self.run().mansion
    }

    pub fn is_over(&self) -> bool {
        self.session.is_over()
    }

    /// One step of the rules, then one of the engine.
    pub fn step(&mut self, actions: impl Into<rules::AllActions>) {
        let scene: &mut Scene = &mut self.engine.scenes[self.session.scene];
        self.session.step(scene, actions.into()).unwrap();
        // As in a headless run, most ticks skip updating the decoration.
        let is_whole = self.session.run.status().ticks % 30 == 1;
        if is_whole {
            self.lean = lean_switches(&scene.graph);
        }
        scene.update(Vector2::repeat(1.0), STEP, self.lean.clone().filter(|_| !is_whole).unwrap_or_default());
    }

    /// One step as a bot would take it.
    pub fn step_as(&mut self, skill: Skill) {
        let actions = self.session.run.bot_actions(&self.engine.scenes[self.session.scene], skill);
        self.step(actions);
    }

    pub fn hold(&mut self, actions: Actions, seconds: u32) {
        (0..seconds * TICKS_PER_SECOND).for_each(|_| self.step(actions));
    }

    pub fn press(&mut self, button: Button) {
        self.step(Actions::default().holding(button, true));
    }

    pub fn face(&mut self, spot: Vec2) {
        let player = &self.mansion().player;
        let turn = -turn_between(player.yaw, yaw_of(spot - player.spot())).to_degrees();
        self.step(Actions::default().looking(Vec2::new(turn, 0.0)));
    }

    /// Walks in a straight line and comes to rest.
    pub fn walk_to(&mut self, spot: Vec2) {
        for _ in 0..20 * TICKS_PER_SECOND {
            let player = &self.mansion().player;
            let ahead = seen_from(player.yaw, spot - player.spot());
            if ahead.norm() < 0.1 && player.velocity.norm() < 0.5 {
                return self.step(Actions::default());
            }
            self.step(Actions::default().moving(unit(ahead) * ahead.norm().min(1.0)));
        }
        panic!("stuck at {:?} on the way to {spot:?}", self.mansion().player.spot());
    }

    /// Whether a flash from `vantage` would reach a ghost at `point`.
    pub fn catches(&self, vantage: Vantage, point: Vec3) -> bool {
        let run: &MansionRun = (&*self.session.run as &dyn Any).downcast_ref().unwrap();
        vantage
            .catches(
                point,
                &run.mansion.tuning.camera,
                &run.house(&self.engine.scenes[self.session.scene].graph),
            )
            .is_some()
    }

    pub fn walk(&self, from: Vec3, to: Vec3) -> Vec<Vec2> {
        let run: &MansionRun = (&*self.session.run as &dyn Any).downcast_ref().unwrap();
        run.house(&self.engine.scenes[self.session.scene].graph).route(from, to)
    }

    pub fn route(&self, from: Vec2, to: Vec2) -> Vec<Vec2> {
        self.walk(rules::ground::raised(from, 0.0), rules::ground::raised(to, 0.0))
    }

    /// Lets go of a full charge.
    pub fn flash(&mut self) -> Photo {
        self.mansion().camera.charge = 1.0;
        self.step(Actions::default());
        let taken = self.run().events.iter().find_map(|event| match event {
            Event::Flashed(photo) => Some(photo.clone()),
            _ => None,
        });
        taken.expect("the flash was ready")
    }
}
