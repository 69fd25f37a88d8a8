//! The oyster's rapier body, held to the plane among the arena's rocks and bounds.

use super::Arena;
use crate::{ground::Vec2, STEP};
use rapier3d::prelude::*;

const WALL_THICKNESS: f32 = 10.0;
const BOUNCE: f32 = 0.35;

#[derive(Default)]
pub(super) struct Body {
    handle: RigidBodyHandle,
    pipeline: PhysicsPipeline,
    islands: IslandManager,
    broad_phase: BroadPhaseBvh,
    narrow_phase: NarrowPhase,
    bodies: RigidBodySet,
    colliders: ColliderSet,
    joints: (ImpulseJointSet, MultibodyJointSet),
    ccd: CCDSolver,
}

fn lifted(spot: Vec2) -> Vector {
    Vector::new(spot.x, 0.0, spot.y)
}

fn flattened(vector: Vector) -> Vec2 {
    Vec2::new(vector.x, vector.z)
}

impl Body {
    pub fn new(arena: &Arena, radius: f32) -> Self {
        let mut world = Self::default();
        let body = RigidBodyBuilder::dynamic()
            .translation(lifted(arena.start))
            .enabled_translations(true, false, true)
            .lock_rotations()
            .can_sleep(false);
        world.handle = world.bodies.insert(body);
        let slippery = |shape: ColliderBuilder| shape.friction(0.0).restitution(BOUNCE);
        let shell = slippery(ColliderBuilder::ball(radius)).mass(1.0);
        world.colliders.insert_with_parent(shell, world.handle, &mut world.bodies);

        for rock in &arena.rocks {
            world
                .colliders
                .insert(slippery(ColliderBuilder::ball(rock.radius)).translation(lifted(rock.centre)));
        }
        let (middle, half) = ((arena.min + arena.max) / 2.0, (arena.max - arena.min) / 2.0);
        for side in [Vec2::x(), -Vec2::x(), Vec2::y(), -Vec2::y()] {
            let reach = half.add_scalar(WALL_THICKNESS);
            let size = reach - side.abs().component_mul(&half);
            let wall = ColliderBuilder::cuboid(size.x, WALL_THICKNESS, size.y);
            world.colliders.insert(slippery(wall).translation(lifted(middle + side.component_mul(&reach))));
        }
        world
    }

    /// Simulates one step from this position and velocity, and returns the new ones.
    pub fn step(&mut self, [position, velocity]: [Vec2; 2], force: Vec2, damping: f32) -> [Vec2; 2] {
        let body = &mut self.bodies[self.handle];
        body.set_translation(lifted(position), true);
        body.set_linvel(lifted(velocity), true);
        body.set_linear_damping(damping);
        body.reset_forces(true);
        body.add_force(lifted(force), true);
        self.pipeline.step(
            Vector::ZERO,
            &IntegrationParameters { dt: STEP, ..Default::default() },
            &mut self.islands,
            &mut self.broad_phase,
            &mut self.narrow_phase,
            &mut self.bodies,
            &mut self.colliders,
            &mut self.joints.0,
            &mut self.joints.1,
            &mut self.ccd,
            &(),
            &(),
        );
        let body = &self.bodies[self.handle];
        [body.translation(), body.linvel()].map(flattened)
    }
}
