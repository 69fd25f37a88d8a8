//! Joins the mansion's rules to a scene.

use super::{
    blockers::Blockers,
    controls::Hands,
    decor, event_reader,
    house::SceneHouse,
    level_reader::{self, LevelData},
    photos,
    routes::Routes,
    scripts::{LevelEvent, Photographer, SpawnManager},
    view::{LevelParts, MansionView},
    wall_colliders, INFO,
};
use crate::{
    engine_fixes::physics,
    fx::Branch,
    game_api::{
        prelude::*, BotSlot, Game, PendingPhoto, ProgressReport, Run, RunEvent, RunStart, RunStatus, RunView,
        Viewpoint,
    },
    input::PlayerInput,
};
use rules::{
    mansion::{
        storey_at, Bot, Event, House, LevelIds, Mansion, MansionTuning, MatControls, Phase, Role, Sight,
        STORY_MODE,
    },
    RunOptions, SavedState, Skill,
};
use serde_json::{json, Value};
use std::{
    collections::{BTreeMap, BTreeSet, VecDeque},
    path::PathBuf,
};

/// Rays miss new colliders until physics has run this many times.
const SETTLING_STEPS: usize = 2;
const REMEMBERED_STEPS: usize = 180;

pub struct MansionRun {
    pub mansion: Mansion,
    /// The events of the last step.
    pub events: Vec<Event>,
    file: PathBuf,
    is_tutorial: bool,
    level_data: LevelData,
    photographer: Photographer,
    routes: Routes,
    blockers: Blockers,
    ids: LevelIds,
    /// The capsule's position and velocity as it went into each of the latest physics steps.
    latest_steps: VecDeque<[Vec3; 2]>,
    /// The goal and the hints of each event.
    pub(super) goals: Vec<(String, Vec<String>)>,
    /// The arcade game of each cabinet, in the level's order.
    cabinet_games: Vec<&'static dyn Game>,
    /// The game whose cabinet was used in the last step.
    entered: Option<&'static dyn Game>,
    /// The photograph of the last step, if there is a view to take it from.
    photo: Option<PendingPhoto>,
    /// The story has got further since it was last saved.
    is_due_a_save: bool,
    /// For each type of ghost, the points and the tick of the best photo that shows it alone.
    best_shots: BTreeMap<String, (u32, u32)>,
    bot: BotSlot<Bot>,
    /// The mat that a bot dances on.
    mat_controls: MatControls,
    hands: [Hands; 2],
    /// True if the run began with two players, so that a bot plays as two.
    began_shared: bool,
    view: Option<MansionView>,
    /// The decoration and the markers, while they are taken out of the graph.
    stored: Option<Vec<Branch>>,
}

impl MansionRun {
    pub fn start(scene: &mut Scene, tuning: MansionTuning, start: &RunStart) -> Result<Self, BadInput> {
        let &RunStart { file, options, seed, games, .. } = start;
        let graph = &mut scene.graph;
        graph.update_hierarchical_data();
        let level_data = LevelData::of_playable(graph, file)?;
        let cabinet_games = level_data.cabinet_games(graph, games, file)?;
        if options.mode == STORY_MODE {
            level_data.check_story(options.chapter, &tuning, graph, file)?;
        }
        let ids = level_data.ids(graph);
        let events = level_data
            .event_nodes
            .iter()
            .filter_map(|&node| graph.try_get_script_of::<LevelEvent>(node).ok());
        let goals = events.map(|event| ((*event.goal).clone(), (*event.hints).clone())).collect();
        let mansion = Mansion::on(level_data.level.clone(), tuning, options, seed);
        check_ghost_prefabs(&mansion, options, graph, file)?;
        let mut routes = Routes::new(level_reader::navmesh_of(graph, file)?, &level_data.level);
        decor::mark_moving(graph);
        // A thing that events move has a blocker in place of its own colliders.
        let parts = event_reader::displaced_nodes(graph)
            .into_iter()
            .flat_map(|thing| graph.traverse_handle_iter(thing));
        for collider in BTreeSet::from_iter(parts.filter(|&part| graph[part].is_collider())) {
            graph.remove_node(collider);
        }
        let mut blockers = Blockers::new(&mansion, &level_data.thing_nodes, graph);
        blockers.follow(&mansion, &mut routes, graph);
        graph.update_hierarchical_data();
        let (root, _, photographer) = level_reader::only::<Photographer>(graph, file)?;
        let photographer = photographer.clone();
        let placed = photographer.take_up_position(root, graph).and_then(|()| match mansion.is_story() {
            true => photographer.set_body_state([mansion.feet(), Vec3::zeros()], graph),
            false => Ok(()),
        });
        placed.map_err(|error| {
            level_reader::fault(file, &graph[root], error.kind, "Use the photographer prefab.")
        })?;
        wall_colliders::remove_out_of_reach(&mansion.level, &level_data.room_nodes, graph);
        let walls = physics::weld_static_colliders(graph);
        wall_colliders::join_boxes(graph, walls, |collider| blockers.has(collider));
        for _ in 0..SETTLING_STEPS {
            graph.update(Vector2::repeat(1.0), STEP, Default::default());
        }
        physics::shed_collider_nodes(graph, walls, |collider| blockers.has(collider));

        Ok(Self {
            mansion,
            events: Vec::new(),
            file: file.into(),
            is_tutorial: options.tutorial,
            level_data,
            photographer,
            routes,
            blockers,
            ids,
            goals,
            latest_steps: VecDeque::new(),
            cabinet_games,
            entered: None,
            photo: None,
            is_due_a_save: false,
            best_shots: BTreeMap::new(),
            bot: BotSlot::default(),
            mat_controls: MatControls::default(),
            hands: Default::default(),
            began_shared: options.friends > 0,
            view: None,
            stored: None,
        })
    }

    /// Physics keeps a contact for as long as the capsule rests, so a long rest must not push out the steps before it.
    fn remember_step(&mut self, body: [Vec3; 2]) {
        let resting = self.latest_steps.iter().rev().take_while(|earlier| earlier[0] == body[0]).count();
        self.latest_steps.extend((resting < REMEMBERED_STEPS / 4).then_some(body));
        self.latest_steps.drain(..self.latest_steps.len().saturating_sub(REMEMBERED_STEPS));
    }

    /// Physics starts each step from the contact forces of the last, and those cannot be saved. Taking the capsule
    /// through its latest steps again builds them up.
    fn restore_body(&self, body: [Vec3; 2], graph: &mut Graph) -> GameResult {
        let switches = physics::lean_switches(graph).unwrap_or_default();
        for &earlier in &self.latest_steps {
            self.photographer.set_body_state(earlier, graph)?;
            graph.update(Vector2::repeat(1.0), STEP, switches.clone());
        }
        self.photographer.set_body_state(body, graph)
    }

    /// The key of the text that stands in for a goal while there is none.
    pub(super) fn lull(&self) -> &'static str {
        let is_told = self
            .mansion
            .level
            .events
            .iter()
            .zip(&self.mansion.happened.events)
            .rfind(|(event, _)| event.actions.contains(&rules::mansion::Action::EndChapter))
            .is_none_or(|(_, progress)| progress.count > 0);
        if is_told {
            "story.free"
        } else {
            "story.lull"
        }
    }

    pub(super) fn has_passed_tutorial(&self) -> bool {
        self.is_tutorial && self.mansion.outcome == Outcome::Won
    }

    /// Takes the decoration out of the graph for a run with no view, as the engine updates every node.
    fn put_decoration_away(&mut self, graph: &mut Graph) {
        let decoration = decor::branches(graph, &|_| 0).into_iter().map(|found| found.0);
        self.store(decoration.collect(), graph);
        self.store(decor::markers(graph), graph);
    }

    fn store(&mut self, roots: Vec<Handle<Node>>, graph: &mut Graph) {
        let mut branches = Vec::from_iter(roots.into_iter().map(Branch::new));
        branches.iter_mut().for_each(|branch| branch.set_present(false, graph));
        self.stored.get_or_insert_default().extend(branches);
    }

    /// The scene as the rules see it.
    pub fn house<'a>(&'a self, graph: &'a Graph) -> impl House + 'a {
        house(graph, &self.routes, &self.photographer)
    }
}

/// Checks that the run has ghosts, and a prefab for each. Both depend on the preset and difficulty.
fn check_ghost_prefabs(
    mansion: &Mansion,
    options: RunOptions,
    graph: &Graph,
    file: &Path,
) -> Result<(), BadInput> {
    let (_, node, manager) = level_reader::only::<SpawnManager>(graph, file)?;
    if mansion.ghosts.is_empty() && !mansion.level.has_own_ending() {
        let cause = format!("on {} the house would hold no ghost", options.difficulty.as_ref());
        return Err(level_reader::fault(
            file,
            node,
            cause,
            "Add furniture that can hold one of that difficulty's `types`.",
        ));
    }
    match mansion.ghosts.iter().find(|ghost| {
        mansion.warden_name(ghost).is_none()
            && ghost.look().is_some_and(|look| level_reader::ghost_prefab(manager, look).is_none())
    }) {
        Some(guest) => Err(level_reader::fault(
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
    fn step(&mut self, scene: &mut Scene, actions: AllActions) -> GameResult {
        if self.view.is_none() && self.stored.is_none() {
            self.put_decoration_away(&mut scene.graph);
        }
        let eye = self.photographer.eye_position(&scene.graph)?;
        let house = house(&scene.graph, &self.routes, &self.photographer);
        self.events.clear();
        let vantage = self.mansion.vantage();
        self.mansion.step(actions, eye, &house, &mut self.events);
        if let Some(view) = &mut self.view {
            view.note_step(&self.mansion, vantage, &self.events, &house);
        }
        for event in &self.events {
            match event {
                &Event::UsedCabinet { cabinet } => self.entered = Some(self.cabinet_games[cabinet]),
                Event::Returned => self
                    .photographer
                    .set_body_state([self.mansion.feet(), Vec3::zeros()], &mut scene.graph)?,
                Event::Flashed(photo) => {
                    let for_album = photos::for_album(photo, &self.events, &self.mansion);
                    if let Some([subject]) = for_album.as_ref().map(|photo| &photo.subjects[..]) {
                        let best = self.best_shots.entry(subject.ghost.clone()).or_default();
                        if photo.points() > best.0 {
                            *best = (photo.points(), self.mansion.ticks);
                        }
                    }
                    self.photo = self.view.as_ref().map(|view| PendingPhoto {
                        photo: for_album,
                        height: view.frame_height(&self.mansion),
                        centre: view.frame_centre(&self.mansion),
                    });
                }
                Event::Settled | Event::Achieved { .. } | Event::Won => self.is_due_a_save = true,
                _ => {}
            }
        }
        self.blockers.follow(&self.mansion, &mut self.routes, &mut scene.graph);
        self.photographer.walk(self.mansion.player.velocity, &self.mansion.level, &mut scene.graph)?;
        self.remember_step(self.photographer.body_state(&scene.graph)?);
        Ok(())
    }

    fn bot_actions(&mut self, scene: &Scene, skill: Skill) -> AllActions {
        let house = house(&scene.graph, &self.routes, &self.photographer);
        let (bot, sight) =
            (self.bot.get(skill, || Bot::new(skill)), Sight::of(&self.mansion, &self.events, &house));
        let plan = match skill {
            Skill::Mat => self.mat_controls.actions(bot.dance(&sight, &house), &self.mansion, &house),
            _ => bot.act(&sight, &house),
        };
        if self.began_shared {
            self.mansion.divide(plan)
        } else {
            plan.into()
        }
    }

    fn live_actions(&mut self, scene: &Scene, input: PlayerInput, _: Vector2<f32>) -> Actions {
        let house = house(&scene.graph, &self.routes, &self.photographer);
        self.hands[input.player].actions(input, &self.mansion, &house)
    }

    fn status(&self) -> RunStatus {
        let (mansion, score) = (&self.mansion, self.mansion.score.total());
        RunStatus {
            outcome: mansion.outcome,
            ticks: mansion.ticks,
            score,
            position: mansion.player.spot(),
            earnings: mansion.earnings(),
            friends: mansion.was_shared.into(),
            // One photographer earns it all.
            shares: [score; rules::MOST_PLAYERS],
            can_revive: mansion.is_story() && mansion.outcome == Outcome::Won,
            ..RunStatus::default()
        }
    }

    fn stats(&self) -> Value {
        let mansion = &self.mansion;
        let mut per_room = BTreeMap::<&str, usize>::new();
        for (index, room) in mansion.level.rooms.iter().enumerate() {
            *per_room.entry(&room.name).or_default() +=
                mansion.dealt().filter(|ghost| ghost.room == index).count();
        }
        let visited = mansion
            .level
            .rooms
            .iter()
            .zip(&mansion.visited)
            .filter(|(_, &is_visited)| is_visited)
            .map(|(room, _)| room);
        let banished = mansion.ghosts.iter().filter(|ghost| ghost.phase == Phase::Banished);
        let count = |role| mansion.events_of(role).filter(|event| event.1).count();
        let mut stats = json!({
        "fight_ticks": mansion.fight_ticks,
        "wings": mansion.level.route,
        "ghosts_total": mansion.dealt().count(),
                   "ghosts_banished": mansion.tally().filter(|&phase| phase == Phase::Banished).count(),
                   "ghosts_per_room": per_room,
                   "photos": mansion.photos,
                   "battery": mansion.player.battery.ceil() as u32,
                   "coins": mansion.coins,
                   "pages": mansion.pages,
               "rooms_visited": visited.clone().count(),
               "storeys_visited": BTreeSet::from_iter(visited.map(|room| storey_at(room.floor_height))).len(),
               "events": mansion.happened.events.iter().filter(|event| event.count > 0).count(),
                   "ghost_types": BTreeSet::from_iter(mansion.dealt().map(|ghost| ghost.kind.as_ref())),
                   "keys": (0..mansion.level.keys.len()).filter(|&key| mansion.locks.has(key)).count(),
                   "wardens_banished": banished.filter(|ghost| ghost.is_warden()).count(),
                   "owner_banished": mansion.owner().is_some_and(|owner| mansion.ghosts[owner].phase == Phase::Banished),
                   "best_photo_ticks": BTreeMap::from_iter(self.best_shots.iter().map(|(ghost, shot)| (ghost, shot.1))),
               });
        if mansion.is_story() {
            stats["chapter"] = json!(mansion.story.chapter);
            stats["residents_won"] = json!(mansion.story.residents_won);
            stats["residents_total"] = json!(mansion.level.residents.len());
            stats["lenses"] =
                Value::from_iter(mansion.camera.lenses.iter().map(|lens| lens.as_ref().to_lowercase()));
            stats["poses"] = json!(mansion.poses.len());
            stats["poses_missing"] = Value::from_iter(
                mansion.missing_poses().map(|(name, pose)| format!("{name} {}", pose.as_ref())),
            );
            stats["requests_done"] = json!(count(Role::Request));
            stats["secrets_found"] = json!(count(Role::Secret));
        }
        stats
    }

    fn state(&self) -> Value {
        json!(self.mansion)
    }

    fn save(&self, scene: &Scene) -> SavedState {
        let mut saved = self.mansion.save(&self.ids);
        saved.put("body", &self.photographer.body_state(&scene.graph).ok());
        saved.put("latest_steps", &self.latest_steps);
        saved.put("best_shots", &self.best_shots);
        saved.put("bot", &(&self.bot, &self.mat_controls, &self.events));
        saved
    }

    fn restore(&mut self, scene: &mut Scene, saved: &SavedState) -> Result<(), String> {
        let (mut body, mut bot) = (None, Default::default());
        saved.take("body", &mut body)?;
        saved.take("best_shots", &mut self.best_shots)?;
        saved.take("bot", &mut bot)?;
        let restored = self.mansion.restore(saved, &self.ids)?;
        // A bot remembers furniture by index, so its state is only valid if the level is unchanged.
        if restored.is_same_level {
            (self.bot, self.mat_controls, self.events) = bot;
            saved.take("latest_steps", &mut self.latest_steps)?;
        }
        let feet = self.mansion.player.eye - Vec3::y() * *self.photographer.eye_height;
        let body = body.filter(|_| !restored.has_moved_player).unwrap_or([feet, Vec3::zeros()]);

        self.blockers.forget_things(&mut scene.graph);
        self.blockers.follow(&self.mansion, &mut self.routes, &mut scene.graph);
        self.restore_body(body, &mut scene.graph).map_err(|error| error.kind.to_string())
    }

    fn report_progress(&mut self, report: &mut ProgressReport) {
        let (entered, photo) = (self.entered.take(), self.photo.take());
        if !report.is_live {
            return;
        }
        report.events.extend(entered.map(RunEvent::EnteredGame));
        report.events.extend(std::mem::take(&mut self.is_due_a_save).then_some(RunEvent::ReachedSavePoint));
        self.view.iter_mut().for_each(|view| view.hang_portraits(&self.mansion, &report.saves.album));
        if let Some((photo, view)) = photo.zip(self.view.as_mut()) {
            view.has_discovered |= photos::keep(photo, report);
        }
        if self.has_passed_tutorial()
            || self.events.iter().any(|event| matches!(event, Event::ResidentWon { .. }))
        {
            report.saves.profile.change(|profile| _ = profile.taught.insert(INFO.id.into()));
        }
    }
}

impl RunView for MansionRun {
    fn open_view(&mut self, context: &mut ViewContext, assets: &Assets) -> Result<(), BadInput> {
        let graph = &mut context.scene.graph;
        self.stored.take().into_iter().flatten().rev().for_each(|mut branch| branch.set_present(true, graph));
        decor::prune(graph, &self.level_data.thing_nodes);
        let parts =
            LevelParts { file: &self.file, level_data: &self.level_data, photographer: &self.photographer };
        self.view = Some(MansionView::open(&self.mansion, &parts, context, assets)?);
        self.store(decor::markers(&context.scene.graph), &mut context.scene.graph);
        Ok(())
    }

    fn show(&mut self, context: &mut ViewContext, frame: &FrameInfo) -> GameResult {
        self.view.as_mut().map_or(Ok(()), |view| view.show(&self.mansion, context, frame))
    }

    fn viewpoints(&self) -> Vec<Viewpoint> {
        self.view.as_ref().map_or_else(Vec::new, |view| view.viewpoints(&self.mansion))
    }
}
