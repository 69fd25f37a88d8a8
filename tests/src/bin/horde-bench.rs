//! Prints the median milliseconds of a tick, for one seeded crowd closing on a moving player, done
//! three ways in one process: by the horde, by a Fyrox body, collider and mesh node for each enemy,
//! and by bare rapier3d bodies.

use clap::Parser;
use fyrox::{
    core::{
        algebra::{Matrix4, Vector2, Vector3},
        log::Log,
        pool::Handle,
    },
    scene::{
        base::BaseBuilder,
        collider::{ColliderBuilder, ColliderShape},
        graph::Graph,
        mesh::{
            surface::{SurfaceBuilder, SurfaceData, SurfaceResource},
            MeshBuilder,
        },
        rigidbody::{RigidBody, RigidBodyBuilder},
        transform::TransformBuilder,
    },
};
use rapier3d::prelude as rapier;
use rules::{
    dice::Dice,
    ground::{forward, raised, Vec2},
    horde::{seek, Horde, MOST_ENEMIES},
    seconds_in, STEP,
};
use serde_json::json;
use std::time::Instant;

const RADIUS: f32 = 0.45;
const SPEED: f32 = 2.5;
const PACKING_TICKS: u32 = 240;
const MEASURED_TICKS: u32 = 120;

#[derive(Parser)]
#[command(about, version)]
struct Flags {
    /// The size of the crowd
    #[arg(long, value_name = "N", default_value = "10000", value_parser = clap::value_parser!(u32).range(2..=i64::from(MOST_ENEMIES)))]
    enemies: u32,
}

trait Crowd {
    fn tick(&mut self, player: Vec2);
    fn spots(&self) -> Vec<Vec2>;
}

fn chase(from: Vec2, player: Vec2) -> Vec2 {
    seek(from, player, SPEED, 2.0 * RADIUS)
}

impl Crowd for Horde<()> {
    fn tick(&mut self, player: Vec2) {
        self.march(player, |enemy| chase(enemy.position, player));
    }

    fn spots(&self) -> Vec<Vec2> {
        self.enemies.iter().map(|enemy| enemy.position).collect()
    }
}

fn horde_of(spots: &[Vec2]) -> Horde<()> {
    let mut horde = Horde::new(spots.len() as u32, RADIUS);
    spots.iter().for_each(|&spot| _ = horde.spawn(spot, RADIUS, ()));
    horde
}

struct Nodes(Graph, Vec<Handle<RigidBody>>);

impl Nodes {
    fn new(spots: &[Vec2]) -> Self {
        let (mut graph, look) =
            (Graph::new(), SurfaceResource::new_embedded(SurfaceData::make_cube(Matrix4::identity())));
        let surface = SurfaceBuilder::new(look).build();
        let bodies = spots.iter().map(|&spot| {
            let collider = ColliderBuilder::new(BaseBuilder::new())
                .with_shape(ColliderShape::ball(RADIUS))
                .with_friction(0.0)
                .build(&mut graph);
            let mesh =
                MeshBuilder::new(BaseBuilder::new()).with_surfaces(vec![surface.clone()]).build(&mut graph);
            let place = TransformBuilder::new().with_local_position(raised(spot, 0.0)).build();
            let base = BaseBuilder::new().with_local_transform(place).with_child(collider).with_child(mesh);
            RigidBodyBuilder::new(base)
                .with_gravity_scale(0.0)
                .with_locked_rotations(true)
                .with_can_sleep(false)
                .build(&mut graph)
        });
        let bodies = bodies.collect();
        Self(graph, bodies)
    }
}

impl Crowd for Nodes {
    fn tick(&mut self, player: Vec2) {
        for &body in &self.1 {
            let place: Vector3<f32> = **self.0[body].local_transform().position();
            // The engine cannot lock one axis of a body, so the velocity holds it to the ground.
            self.0[body].set_lin_vel(raised(chase(place.xz(), player), -place.y / STEP));
        }
        self.0.update(Vector2::repeat(1.0), STEP, Default::default());
    }

    fn spots(&self) -> Vec<Vec2> {
        self.1.iter().map(|&body| self.0[body].local_transform().position().xz()).collect()
    }
}

#[derive(Default)]
struct Bodies {
    pipeline: rapier::PhysicsPipeline,
    islands: rapier::IslandManager,
    phases: (rapier::BroadPhaseBvh, rapier::NarrowPhase),
    bodies: rapier::RigidBodySet,
    colliders: rapier::ColliderSet,
    joints: (rapier::ImpulseJointSet, rapier::MultibodyJointSet),
    ccd: rapier::CCDSolver,
}

impl Bodies {
    fn new(spots: &[Vec2]) -> Self {
        let mut world = Self::default();
        for spot in spots {
            let body =
                rapier::RigidBodyBuilder::dynamic().translation(rapier::Vector::new(spot.x, 0.0, spot.y));
            let body = world
                .bodies
                .insert(body.enabled_translations(true, false, true).lock_rotations().can_sleep(false));
            world.colliders.insert_with_parent(
                rapier::ColliderBuilder::ball(RADIUS).friction(0.0),
                body,
                &mut world.bodies,
            );
        }
        world
    }
}

impl Crowd for Bodies {
    fn tick(&mut self, player: Vec2) {
        for (_, body) in self.bodies.iter_mut() {
            let velocity = chase(Vec2::new(body.translation().x, body.translation().z), player);
            body.set_linvel(rapier::Vector::new(velocity.x, 0.0, velocity.y), true);
        }
        let Self { pipeline, islands, phases: (broad, narrow), bodies, colliders, joints, ccd } = self;
        let figures = rapier::IntegrationParameters { dt: STEP, ..Default::default() };
        pipeline.step(
            rapier::Vector::ZERO,
            &figures,
            islands,
            broad,
            narrow,
            bodies,
            colliders,
            &mut joints.0,
            &mut joints.1,
            ccd,
            &(),
            &(),
        );
    }

    fn spots(&self) -> Vec<Vec2> {
        self.bodies.iter().map(|(_, body)| Vec2::new(body.translation().x, body.translation().z)).collect()
    }
}

/// Lays the crowd out on a sunflower spiral, with jitter, a little looser than if it were packed.
fn starting_spots(count: u32) -> Vec<Vec2> {
    let mut dice = Dice::new(1);
    let spot = |index: u32| {
        forward(index as f32 * 2.399_963)
            * (1.2 * RADIUS * (index as f32 + 4.0).sqrt() + dice.between(-0.05, 0.05))
    };
    (0..count).map(spot).collect()
}

/// The mean overlap of the pairs of enemies that touch, as a fraction of the radius.
fn mean_overlap(spots: &[Vec2]) -> f32 {
    let mut sorted = spots.to_vec();
    sorted.sort_by(|a, b| a.x.total_cmp(&b.x));
    let pairs = sorted.iter().enumerate().flat_map(|(index, a)| {
        sorted[index + 1..]
            .iter()
            .take_while(move |b| b.x - a.x < 2.0 * RADIUS)
            .map(move |b| 2.0 - (a - b).norm() / RADIUS)
    });
    let overlaps: Vec<f32> = pairs.filter(|&overlap| overlap > 0.0).collect();
    overlaps.iter().sum::<f32>() / overlaps.len().max(1) as f32
}

/// The median milliseconds of a tick, and the overlap at the end.
fn measure(mut crowd: impl Crowd) -> [f64; 2] {
    let ticks = (0..PACKING_TICKS + MEASURED_TICKS).map(|tick| {
        let (player, began) = (forward(seconds_in(tick) * 0.6) * 5.0, Instant::now());
        crowd.tick(player);
        began.elapsed().as_secs_f64() * 1000.0
    });
    let mut measured = ticks.collect::<Vec<_>>().split_off(PACKING_TICKS as usize);
    measured.sort_by(f64::total_cmp);
    [measured[measured.len() / 2], mean_overlap(&crowd.spots()).into()]
        .map(|figure| (figure * 1000.0).round() / 1000.0)
}

fn main() {
    let enemies = Flags::parse().enemies;
    Log::enable_writing_to_stdout(false);
    let spots = starting_spots(enemies);
    let (ours, nodes, rapier) =
        (measure(horde_of(&spots)), measure(Nodes::new(&spots)), measure(Bodies::new(&spots)));
    let overlap = json!({ "ours": ours[1], "nodes": nodes[1], "rapier": rapier[1] });
    println!(
        "{}",
        json!({ "enemies": enemies, "ours_ms": ours[0], "nodes_ms": nodes[0], "rapier_ms": rapier[0], "overlap": overlap })
    );
}
