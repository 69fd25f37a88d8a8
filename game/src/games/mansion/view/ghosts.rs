//! The pool of ghosts: one prefab instance for each that the run can have, made before it starts.

use super::{
    posture::{Face, Posture},
    radar::Radar,
    scenery::set_shown,
    DrawContext, LevelParts,
};
use crate::{
    fx::{
        easing::{approach, spring},
        Branch,
    },
    game_api::prelude::*,
    games::mansion::{
        doors_and_keys::owner_prefab,
        level_reader,
        scripts::{self, SpawnManager},
        story_reader::resident_prefab,
    },
};
use fyrox::{material::MaterialResource, resource::model::ModelResourceExtension};
use rules::mansion::{Event, Ghost, Habit, Mansion, Phase};

const BANISH_SECONDS: f32 = 0.7;
const SHOCK_SECONDS: f32 = 0.5;
/// A ghost turns faint this long before it vanishes, so that no photograph is lost without warning.
const FADING_SECONDS: f32 = 0.8;
const HALF_SIZE: f32 = 0.68;
const WARDEN_SIZE: f32 = 1.3;
const IN_A_CROWD: f32 = 0.8;
/// Within this many metres of the eye a ghost is drawn smaller, so it fits the photo that scores it.
const ARMS_LENGTH: f32 = 2.5;
const HALO_STARS: u32 = 9;
const TRAIL: Burst =
    Burst { mark: Mark::Wisp, count: 1, speed: 0.3, radius: 0.16, seconds: 1.0, lift: -0.2, strength: 0.16 };
const POOF: Burst =
    Burst { mark: Mark::Wisp, count: 16, speed: 2.6, radius: 0.28, seconds: 0.7, lift: 0.6, strength: 0.25 };
const HIT: Burst =
    Burst { mark: Mark::Star, count: 9, speed: 4.5, radius: 0.1, seconds: 0.6, lift: -2.0, strength: 1.0 };
const FAREWELL: Burst =
    Burst { mark: Mark::Star, count: 60, speed: 5.5, radius: 0.11, seconds: 1.5, lift: 2.2, strength: 1.0 };

pub struct GhostView {
    pub script: scripts::Ghost,
    /// The position at which the ghost's chest is drawn.
    pub position: Vec3,
    /// How visible the ghost is, from 0 to 1.
    pub presence: f32,
    /// A scale factor that is normally 1, and smaller while the ghost is near the eye.
    pub shrinkage: f32,
    pub since_hit: f32,
    root: Handle<Node>,
    branch: Branch,
    materials: Vec<MaterialResource>,
    aura_intensity: f32,
    pub posture: Posture,
    since_banished: f32,
    /// Radians by which it leans to the viewer's right.
    list: f32,
    /// Whether a hit turns the ghost white. Up close it fills the screen, so it whitens only with the flash.
    whitens: bool,
}

/// A view for each ghost, and then those of their doubles, each with its ghost.
pub struct Ghosts(pub Vec<GhostView>, Vec<(usize, Vec<GhostView>)>);

fn is_a_resident(ghost: &Ghost, mansion: &Mansion) -> bool {
    ghost.resident().is_some() || mansion.warden_name(ghost).is_some()
}

fn stature(ghost: &Ghost, mansion: &Mansion) -> f32 {
    match (ghost.has_split, ghost.is_warden()) {
        (true, _) => HALF_SIZE,
        _ if ghost.phase == Phase::Waiting
            || (ghost.phase != Phase::Busy && mansion.most_doubles_of(ghost).is_some()) =>
        {
            IN_A_CROWD
        }
        (_, true) if !is_a_resident(ghost, mansion) => WARDEN_SIZE,
        // A resident swells with each phase of the duel.
        _ if ghost.resident().is_some() => {
            1.0 + 0.15 * ghost.boss_state.map_or(0, |boss| boss.phase.min(2)) as f32
        }
        _ => 1.0,
    }
}

impl Ghosts {
    pub fn pool(mansion: &Mansion, scene: &mut Scene, parts: &LevelParts) -> Result<Self, BadInput> {
        let manager = level_reader::only::<SpawnManager>(&scene.graph, parts.file)?.2.clone();
        let owner = owner_prefab(&scene.graph);
        let mut puppet = |index: usize| {
            let ghost = &mansion.ghosts[index];
            let is_named = |node: &&Node| {
                node.try_get_script::<scripts::Resident>()
                    .is_some_and(|resident| *resident.name == mansion.name_of(index))
            };
            let mut residents = parts
                .level_data
                .resident_nodes
                .iter()
                .map(|&node| &scene.graph[node])
                .filter(|_| is_a_resident(ghost, mansion));
            let resident = residents.find(is_named).and_then(resident_prefab);
            let prefab = resident
                .as_ref()
                .or(ghost.look().map_or(owner.as_ref(), |look| level_reader::ghost_prefab(&manager, look)));
            let root = prefab.map(|prefab| prefab.instantiate(scene));
            root.and_then(|root| GhostView::new(root, &mut scene.graph)).ok_or_else(|| {
                let cause = format!(
                    "the {} prefab's Ghost script lacks its `model`, `aura` or `radar_icon`",
                    mansion.name_of(index)
                );
                BadInput::new(parts.file, cause, "Link them in the prefab.")
            })
        };
        let puppets = (0..mansion.ghosts.len()).map(&mut puppet).collect::<Result<_, _>>()?;
        let doubled = mansion
            .ghosts
            .iter()
            .enumerate()
            .filter_map(|(index, ghost)| Some((index, mansion.most_doubles_of(ghost)?)));
        let doubles = doubled
            .map(|(index, count)| Ok((index, (0..count).map(|_| puppet(index)).collect::<Result<_, _>>()?)));
        Ok(Self(puppets, doubles.collect::<Result<_, BadInput>>()?))
    }

    pub fn show(
        &mut self,
        draw: &mut DrawContext,
        placements: &[(Vec3, f32)],
        exposure: &[f32],
        radar: &Radar,
        glare: f32,
    ) -> GameResult {
        for (puppet, &(position, _)) in self.0.iter_mut().zip(placements) {
            puppet.position = position;
            puppet.whitens = glare > 0.0;
        }
        draw.events.iter().for_each(|event| self.react(event, draw));
        for (index, puppet) in self.0.iter_mut().enumerate() {
            let ghost = &draw.mansion.ghosts[index];
            let on_stage = ghost.phase.is_active()
                || (ghost.phase.is_peaceful() && exposure[ghost.room] > 0.0)
                || puppet.since_banished < BANISH_SECONDS;
            puppet.branch.set_present(on_stage, draw.graph);
            if on_stage {
                puppet.act(ghost, (placements[index].1, false), draw.seconds + index as f32 * 1.7, draw)?;
                radar.place_icon(*puppet.script.radar_icon, ghost, puppet.position, draw)?;
            }
        }
        for (index, doubles) in &mut self.1 {
            let ghost = &draw.mansion.ghosts[*index];
            let mut places = draw.mansion.doubles_of(ghost).into_iter();
            for double in doubles {
                let place = places.next();
                double.branch.set_present(place.is_some(), draw.graph);
                let Some(place) = place else {
                    double.presence = 0.0;
                    continue;
                };
                (double.position, double.since_hit, double.whitens) =
                    (place, self.0[*index].since_hit, glare > 0.0);
                let yaw = rules::ground::yaw_of((draw.vantage.eye - place).xz());
                double.act(ghost, (yaw, true), draw.seconds + *index as f32 * 1.7, draw)?;
                radar.place_icon(*double.script.radar_icon, ghost, place, draw)?;
            }
        }
        Ok(())
    }

    fn react(&mut self, event: &Event, draw: &mut DrawContext) {
        match *event {
            Event::Flashed(ref photo) => {
                for subject in photo
                    .subjects
                    .iter()
                    .filter(|subject| subject.damage > 0 && !(subject.is_guarding && photo.charge < 1.0))
                {
                    let puppet = &mut self.0[subject.ghost];
                    puppet.since_hit = 0.0;
                    draw.sparks.burst(
                        Burst { count: HIT.count * u32::from(subject.stars), ..HIT },
                        puppet.position,
                        style::GOLD,
                    );
                }
            }
            Event::Woke { ghost } | Event::Appeared { ghost } | Event::Split { offspring: ghost, .. } => {
                let puppet = &self.0[ghost];
                draw.sparks.burst(POOF, puppet.position, *puppet.script.colour);
                draw.mixer.play(puppet.script.laugh_sound.as_ref(), Some(puppet.position));
            }
            Event::Blinked { ghost, from } => {
                let puppet = &mut self.0[ghost];
                puppet.presence = 0.3;
                for place in [from, puppet.position] {
                    draw.sparks.burst(POOF, place, *puppet.script.colour);
                    draw.sparks.burst(HIT, place, Color::WHITE);
                }
            }
            Event::WoundUp { ghost } => {
                draw.mixer.play(self.0[ghost].script.wind_up_sound.as_ref(), Some(self.0[ghost].position))
            }
            Event::Attacked { ghost } => {
                draw.mixer.play(self.0[ghost].script.attack_sound.as_ref(), Some(self.0[ghost].position))
            }
            Event::Hid { ghost, from } => {
                // The ghost has already moved back to its furniture, so sparks also go where it was.
                [from, self.0[ghost].position]
                    .into_iter()
                    .for_each(|place| draw.sparks.burst(POOF, place, *self.0[ghost].script.colour));
            }
            Event::Echoed { ghost } => {
                self.0[ghost].since_hit = 0.0;
                draw.sparks.burst(HIT, self.0[ghost].position, style::GOLD);
            }
            Event::Blocked { ghost } => {
                draw.sparks.burst(Burst { count: 5, speed: 2.0, ..HIT }, self.0[ghost].position, style::CREAM)
            }
            Event::Staggered { ghost } | Event::GuardBroken { ghost } => {
                draw.sparks.burst(Burst { count: 30, ..HIT }, self.0[ghost].position, Color::WHITE)
            }
            Event::ResidentRose { ghost, .. }
            | Event::OwnerRose { ghost, .. }
            | Event::WardenRose { ghost } => {
                draw.sparks.burst(FAREWELL, self.0[ghost].position, *self.0[ghost].script.colour)
            }
            Event::Banished { ghost } => {
                let puppet = &mut self.0[ghost];
                let ghost = &draw.mansion.ghosts[ghost];
                // A resident stays to say their piece, until it is time to join the party.
                puppet.since_banished = ghost.resident().map_or(0.0, |_| BANISH_SECONDS - ghost.timer);
                draw.sparks.burst(FAREWELL, puppet.position, *puppet.script.colour);
                draw.sparks.burst(POOF, puppet.position, Color::WHITE);
            }
            _ => {}
        }
    }
}

impl GhostView {
    fn new(root: Handle<Node>, graph: &mut Graph) -> Option<Self> {
        let script = graph.try_get_script_of::<scripts::Ghost>(root).ok()?.clone();
        let aura_intensity = graph.try_get(*script.aura).ok()?.base_light_ref().intensity();
        graph.try_get(*script.radar_icon).and(graph.try_get(*script.model)).ok()?;
        let materials = script.own_materials(root, graph);

        let (since_hit, since_banished) = (f32::INFINITY, f32::INFINITY);
        Some(Self {
            script,
            position: Vec3::zeros(),
            presence: 0.0,
            shrinkage: 1.0,
            since_hit,
            root,
            branch: Branch::new(root),
            materials,
            aura_intensity,
            posture: Posture::default(),
            whitens: false,
            list: 0.0,
            since_banished,
        })
    }

    fn act(
        &mut self,
        ghost: &Ghost,
        (yaw, is_double): (f32, bool),
        seconds: f32,
        draw: &mut DrawContext,
    ) -> GameResult {
        let dt = draw.frame.dt;
        self.since_hit += dt;
        self.since_banished += dt;
        let parting = if ghost.phase == Phase::Banished {
            (self.since_banished / BANISH_SECONDS).clamp(0.0, 1.0)
        } else {
            0.0
        };
        let (mansion, habit) = (draw.mansion, draw.mansion.habit_of(ghost));
        let look = super::habits::look_of(ghost, is_double, draw);
        approach(&mut self.list, mansion.lean_of(ghost), 6.0, dt);
        let presence = match ghost.phase {
            Phase::Lurking => 0.0,
            _ if ghost.vanishes_within(FADING_SECONDS) => 0.45 * look.presence,
            _ => look.presence,
        };
        approach(&mut self.presence, presence, 9.0, dt);
        let shock = 1.0 - ease_out(self.since_hit / SHOCK_SECONDS);
        let (pose, face) = Posture::of(ghost, habit, mansion.is_blurred(ghost), seconds);
        let antic = ghost.resident().filter(|_| mansion.is_misbehaving(ghost));
        let (pose, face) = antic
            .map_or((pose, look.face.unwrap_or(face)), |resident| Posture::misbehaving(resident, seconds));
        self.posture.ease_towards(&pose.recoiling(shock), dt);

        let root = draw.graph.try_get_mut(self.root)?;
        root.set_position(self.position);
        let aura = draw.graph.try_get_mut(*self.script.aura)?;
        aura.base_light_mut().set_intensity(self.aura_intensity * self.presence * (1.0 - parting));
        // A crowd of lights would bleach itself, and one among doubles would give the real ghost away.
        aura.set_visibility(
            self.presence > 0.0
                && !is_double
                && (habit != Habit::Veiled || !ghost.can_be_hurt())
                && (ghost.phase != Phase::Waiting
                    || ghost.resident().is_some_and(|resident| resident % 3 == 0)),
        );

        let growth = if ghost.phase == Phase::Emerging && ghost.resident().is_none() {
            spring(ghost.progress() * 1.2)
        } else {
            1.0
        };
        self.shrinkage = ((self.position - draw.vantage.eye).norm() / ARMS_LENGTH).powf(0.8).min(1.0);
        let size = growth * (1.0 - parting * parting) * stature(ghost, mansion) * self.shrinkage;
        let model = draw.graph.try_get_mut(*self.script.model)?;
        set_shown(model, self.presence > 0.0 && size > 0.01);
        let turn = fyrox::core::algebra::UnitQuaternion::from_euler_angles;
        let line_of_sight =
            raised((self.position - draw.vantage.eye).xz(), 0.0).try_normalize(1e-3).unwrap_or_default();
        let list = UnitQuaternion::from_scaled_axis(line_of_sight * self.list);
        let (pose, girth) = (self.posture, 1.0 / (1.0 + self.posture.stretch).sqrt());
        model
            .local_transform_mut()
            .set_position(Vector3::y() * pose.lift * self.shrinkage)
            .set_rotation(
                list * turn(0.0, yaw + pose.turn + parting * parting * 14.0, 0.0)
                    * turn(pose.lean, 0.0, pose.tilt),
            )
            .set_scale(Vector3::new(girth, 1.0 + pose.stretch, girth) * size.max(0.01));
        for (arm, side) in [(*self.script.left_arm, 1.0), (*self.script.right_arm, -1.0)] {
            if let Ok(arm) = draw.graph.try_get_mut(arm) {
                arm.set_rotation(turn(-pose.arms_ahead, 0.0, side * pose.arms_out));
            }
        }
        if let Ok(guard) = draw.graph.try_get_mut(*self.script.guard) {
            set_shown(guard, ghost.is_guarding() || look.hides_face);
        }
        if let Ok(tail) = draw.graph.try_get_mut(*self.script.tail) {
            tail.set_rotation_y((seconds * 16.0).sin() * if ghost.phase == Phase::Busy { 0.08 } else { 0.6 });
        }
        self.show_face(if self.since_hit < SHOCK_SECONDS { Face::Hurt } else { face }, draw.graph);

        let menace = if ghost.phase.is_attacking() { ghost.progress() } else { 0.0 };
        for material in &self.materials {
            let mut material = material.data_ref();
            material.set_property("presence", self.presence);
            material.set_property("shock", shock * shock * f32::from(self.whitens));
            material.set_property("menace", menace);
            material.set_property("blur", f32::from(look.is_blurred));
            material.set_property("seconds", seconds);
        }
        for star in (0..HALO_STARS).filter(|_| ghost.is_warden() && !is_a_resident(ghost, mansion)) {
            let way = rules::ground::forward(
                seconds * 1.6 + star as f32 * std::f32::consts::TAU / HALO_STARS as f32,
            );
            let place =
                self.position + rules::ground::raised(way * 0.75, 0.85 + pose.lift + 0.12 * way.x) * size;
            draw.glow.billboard(Mark::Star, place, 0.2 * self.shrinkage, style::GOLD, self.presence);
        }
        let rate = if ghost.phase == Phase::Lunging { 60.0 } else { 7.0 } * self.presence;
        draw.sparks.trickle(
            TRAIL,
            self.position - Vector3::y() * 0.7 * self.shrinkage,
            *self.script.colour,
            rate,
            dt,
        );
        Ok(())
    }

    fn show_face(&self, shown: Face, graph: &mut Graph) {
        let script = &self.script;
        let shown =
            if shown == Face::Busy && !graph.is_valid_handle(*script.busy_face) { Face::Idle } else { shown };
        let faces = [
            (Face::Busy, *script.busy_face),
            (Face::Idle, *script.idle_face),
            (Face::Attack, *script.attack_face),
            (Face::Hurt, *script.hurt_face),
            (Face::Spent, *script.spent_face),
        ];
        for (face, node) in faces {
            if let Ok(node) = graph.try_get_mut(node) {
                set_shown(node, face == shown);
            }
        }
    }
}
