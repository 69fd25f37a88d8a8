//! Joins the mansion's rules to a scene.

use super::{
    bolts::{bar_routes, Bolts},
    books, decor,
    house::SceneHouse,
    masonry,
    routes::Routes,
    scripts::{ArcadeMachine, Photographer, SpawnManager},
    survey::{self, Survey},
    view::{Cast, MansionView},
};
use crate::{
    effects::Branch,
    estate::{Exposure, FloorPlan},
    files::assets::Assets,
    games::{self, Frame, Game, Run, Stage, Standing, Viewpoint},
    input::Controls,
    physics, BadInput,
};
use fyrox::{
    core::algebra::Vector2,
    plugin::error::GameResult,
    scene::{graph::Graph, Scene},
};
use rules::{
    mansion::{Bot, Event, Footwork, House, Mansion, MansionTuning, Phase, Sight},
    Actions, Outcome, Skill, Terms, STEP,
};
use serde_json::{json, Value};
use std::{
    collections::{BTreeMap, BTreeSet},
    path::{Path, PathBuf},
};

/// Rays miss new colliders until physics has run this many times.
const SETTLING_STEPS: usize = 2;

pub struct MansionRun {
    pub mansion: Mansion,
    /// What the last step reported.
    pub events: Vec<Event>,
    file: PathBuf,
    is_tutorial: bool,
    survey: Survey,
    photographer: Photographer,
    routes: Routes,
    bolts: Bolts,
    portal: Option<&'static dyn Game>,
    exposure: Option<Exposure>,
    /// By type of ghost: the points and the tick of the best photograph of it alone.
    best_shots: BTreeMap<String, (u32, u32)>,
    bot: Option<Bot>,
    footwork: Footwork,
    view: Option<MansionView>,
    /// The decoration, while it is put away.
    stored: Option<Vec<Branch>>,
}

impl MansionRun {
    /// On medium, with no pressure and no upgrades.
    pub fn start(scene: &mut Scene, file: &Path, tuning: MansionTuning, seed: u64) -> Result<Self, BadInput> {
        Self::start_on(scene, file, tuning, Terms::default(), seed)
    }

    pub fn start_on(
        scene: &mut Scene,
        file: &Path,
        tuning: MansionTuning,
        terms: Terms,
        seed: u64,
    ) -> Result<Self, BadInput> {
        let graph = &mut scene.graph;
        graph.update_hierarchical_data();
        let survey = Survey::of_playable(graph, file)?;
        let mansion = Mansion::on(survey.level.clone(), tuning, terms, seed);
        check_cast(&mansion, terms, graph, file)?;
        let mut routes = Routes::new(survey::navmesh_of(graph, file)?, &survey.level);
        bar_routes(&mansion, &mut routes);
        let bolts = Bolts::shoot(&survey.level, graph);
        graph.update_hierarchical_data();
        let (root, _, photographer) = survey::only::<Photographer>(graph, file)?;
        let photographer = photographer.clone();
        let placed = photographer.take_up_position(root, graph);
        placed
            .map_err(|error| survey::fault(file, &graph[root], error.kind, "Use the photographer prefab."))?;
        let walls = physics::weld_static_colliders(graph);
        if mansion.tuning.joins_walls {
            masonry::join_boxes(graph, walls, |collider| bolts.has(collider));
        }
        for _ in 0..SETTLING_STEPS {
            graph.update(Vector2::repeat(1.0), STEP, Default::default());
        }
        physics::shed_collider_nodes(graph, walls, |collider| bolts.has(collider));

        Ok(Self {
            mansion,
            events: Vec::new(),
            file: file.into(),
            is_tutorial: terms.tutorial,
            survey,
            photographer,
            routes,
            bolts,
            portal: None,
            exposure: None,
            best_shots: BTreeMap::new(),
            bot: None,
            footwork: Footwork::default(),
            view: None,
            stored: None,
        })
    }

    /// The scene as the rules see it.
    pub fn house<'a>(&'a self, graph: &'a Graph) -> impl House + 'a {
        house(graph, &self.routes, &self.photographer)
    }
}

/// What only the preset and the difficulty can show to be missing.
fn check_cast(mansion: &Mansion, terms: Terms, graph: &Graph, file: &Path) -> Result<(), BadInput> {
    let (_, node, manager) = survey::only::<SpawnManager>(graph, file)?;
    if mansion.ghosts.is_empty() {
        let cause = format!("on {} the house would hold no ghost", terms.difficulty.as_ref());
        return Err(survey::fault(
            file,
            node,
            cause,
            "Add furniture that can hold one of that difficulty's `types`.",
        ));
    }
    match mansion
        .ghosts
        .iter()
        .find(|ghost| ghost.look().is_some_and(|look| survey::ghost_prefab(manager, look).is_none()))
    {
        Some(guest) => Err(survey::fault(
            file,
            node,
            format!("`ghost_prefabs` has no {:?}, which the owner or a warden needs", guest.kind),
            "Add that ghost's prefab to the list.",
        )),
        None => Ok(()),
    }
}

fn house<'a>(graph: &'a Graph, routes: &'a Routes, photographer: &Photographer) -> SceneHouse<'a> {
    SceneHouse { graph, routes, player_body: photographer.body.to_base() }
}

impl Run for MansionRun {
    fn step(&mut self, scene: &mut Scene, actions: Actions) -> GameResult {
        let eye = self.photographer.eye_position(&scene.graph)?;
        let house = house(&scene.graph, &self.routes, &self.photographer);
        self.events.clear();
        self.mansion.step(actions, eye, &house, &mut self.events);
        if let Some(view) = &mut self.view {
            view.note_step(&self.mansion, &self.events, &house);
        }
        for event in &self.events {
            match event {
                &Event::UsedCabinet { cabinet } => {
                    self.portal = games::by_id(
                        &scene
                            .graph
                            .try_get_script_of::<ArcadeMachine>(self.survey.cabinet_nodes[cabinet])?
                            .game,
                    );
                }
                Event::Flashed(photo) => {
                    let print = books::print(photo, &self.mansion);
                    if let Some([sitter]) = print.as_ref().map(|print| &print.sitters[..]) {
                        let best = self.best_shots.entry(sitter.ghost.clone()).or_default();
                        if photo.points() > best.0 {
                            *best = (photo.points(), self.mansion.ticks);
                        }
                    }
                    self.exposure = self
                        .view
                        .as_ref()
                        .zip(print)
                        .map(|(view, print)| Exposure { print, height: view.frame_height(&self.mansion) });
                }
                _ => {}
            }
        }
        self.bolts.follow(&self.mansion, &self.events, &mut self.routes, &mut scene.graph);
        self.photographer.walk(self.mansion.player.velocity, &mut scene.graph)
    }

    fn bot_actions(&mut self, scene: &Scene, skill: Skill) -> Actions {
        let house = house(&scene.graph, &self.routes, &self.photographer);
        let (bot, sight) =
            (self.bot.get_or_insert_with(|| Bot::new(skill)), Sight::of(&self.mansion, &self.events, &house));
        match skill {
            Skill::Mat => self.footwork.actions(bot.dance(&sight, &house), &self.mansion, &house),
            _ => bot.act(&sight, &house),
        }
    }

    fn mat_actions(&mut self, scene: &Scene, controls: &Controls) -> Actions {
        let house = house(&scene.graph, &self.routes, &self.photographer);
        self.footwork.actions(super::scheme::steps(controls), &self.mansion, &house)
    }

    fn take_portal(&mut self) -> Option<&'static dyn Game> {
        self.portal.take()
    }

    fn take_exposure(&mut self) -> Option<Exposure> {
        self.exposure.take()
    }

    fn floor_plan(&self) -> Option<FloorPlan> {
        Some(books::floor_plan(&self.mansion))
    }

    fn ending(&self) -> &'static str {
        match self.mansion.outcome {
            Outcome::Won if self.is_tutorial => "taught",
            Outcome::Won => "won",
            _ if self.mansion.player.battery > 0.0 => "late",
            _ => "lost",
        }
    }

    fn earnings(&self) -> u32 {
        self.mansion.score.total().checked_div(self.mansion.tuning.rewards.points_per_shilling).unwrap_or(0)
    }

    fn standing(&self) -> Standing {
        Standing {
            outcome: self.mansion.outcome,
            ticks: self.mansion.ticks,
            score: self.mansion.score.total(),
        }
    }

    fn stats(&self) -> Value {
        let mansion = &self.mansion;
        let mut per_room = BTreeMap::<&str, usize>::new();
        for (index, room) in mansion.level.rooms.iter().enumerate() {
            *per_room.entry(&room.name).or_default() +=
                mansion.dealt().filter(|ghost| ghost.room == index).count();
        }
        let banished = mansion.ghosts.iter().filter(|ghost| ghost.phase == Phase::Banished);
        json!({
            "ghosts_total": mansion.dealt().count(),
            "ghosts_banished": mansion.tally().filter(|&phase| phase == Phase::Banished).count(),
            "ghosts_per_room": per_room,
            "photos": mansion.photos,
            "battery": mansion.player.battery.ceil() as u32,
            "coins": mansion.coins,
            "pages": mansion.pages,
            "ghost_types": BTreeSet::from_iter(mansion.dealt().map(|ghost| ghost.name())),
            "keys": (0..mansion.level.keys.len()).filter(|&key| mansion.locks.has(key)).count(),
            "wardens_banished": banished.filter(|ghost| ghost.is_warden()).count(),
            "owner_banished": mansion.owner().is_some_and(|owner| mansion.ghosts[owner].phase == Phase::Banished),
            "best_photo_ticks": BTreeMap::from_iter(self.best_shots.iter().map(|(ghost, shot)| (ghost, shot.1))),
        })
    }

    fn state(&self) -> Value {
        json!(self.mansion)
    }

    fn results(&self) -> Vec<(&'static str, String)> {
        let (score, stats) = (self.mansion.score, self.stats());
        let seconds = self.mansion.seconds() as u32;
        let mut rows = vec![
            ("results.banished", format!("{} / {}", stats["ghosts_banished"], stats["ghosts_total"])),
            ("results.time", format!("{}:{:02}", seconds / 60, seconds % 60)),
            ("results.photos", format!("+{}", score.photos)),
            ("results.finds", format!("+{}", score.finds)),
        ];
        if self.mansion.outcome == Outcome::Won {
            rows.extend([
                ("results.battery", format!("+{}", score.battery)),
                ("results.speed", format!("+{}", score.speed)),
            ]);
        }
        rows.extend((score.pressure > 0).then(|| ("results.pressure", format!("+{}", score.pressure))));
        rows
    }

    fn go_unseen(&mut self, scene: &mut Scene) {
        if self.view.is_none() && self.stored.is_none() {
            let mut stored = Vec::from_iter(
                decor::branches(&scene.graph, &|_| 0).into_iter().map(|(root, _)| Branch::new(root)),
            );
            stored.iter_mut().for_each(|branch| branch.set_present(false, &mut scene.graph));
            self.stored = Some(stored);
        }
    }

    fn open_view(&mut self, stage: &mut Stage, assets: &Assets) -> Result<(), BadInput> {
        let graph = &mut stage.scene.graph;
        self.stored.take().into_iter().flatten().for_each(|mut branch| branch.set_present(true, graph));
        decor::prune(graph);
        let cast = Cast { file: &self.file, survey: &self.survey, photographer: &self.photographer };
        self.view = Some(MansionView::open(&self.mansion, &cast, stage, assets)?);
        Ok(())
    }

    fn show(&mut self, stage: &mut Stage, frame: &Frame) -> GameResult {
        self.view.as_mut().map_or(Ok(()), |view| view.show(&self.mansion, stage, frame))
    }

    fn viewpoints(&self) -> Vec<Viewpoint> {
        self.view.as_ref().map_or_else(Vec::new, |view| view.viewpoints(&self.mansion))
    }
}
