//! The oyster's rapier body, held to the plane among the arena's rocks and bounds.

use super::Arena;
use crate::{ground::Vec2, STEP};
use rapier3d::prelude::*;
use serde::{Deserialize, Serialize};

const WALL_THICKNESS: f32 = 10.0;
const BOUNCE: f32 = 0.35;

/// How hard a rock or a bound pushed in the last step. Rapier starts from that, and bounces only off what did not
/// push, so a saved run needs it to go on exactly.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Contact {
    obstacle: u32,
    has_pushed: bool,
    warm_start: f32,
}

/// Hands saved contacts to a new world, as it first looks for contacts with the body at `position`.
struct Recall<'a> {
    contacts: &'a [Contact],
    body: RigidBodyHandle,
    position: Vector,
}

/// The oyster's collider is the first, so the other of a pair has the higher index.
fn obstacle_of(pair: [ColliderHandle; 2]) -> u32 {
    pair[0].into_raw_parts().0.max(pair[1].into_raw_parts().0)
}

impl PhysicsHooks for Recall<'_> {
    fn modify_solver_contacts(&self, context: &mut ContactModificationContext) {
        let obstacle = obstacle_of([context.collider1, context.collider2]);
        let saved = self.contacts.iter().find(|contact| contact.obstacle == obstacle);
        let Some(saved) = saved.filter(|_| context.bodies[self.body].translation() == self.position) else {
            return;
        };
        for contact in context.solver_contacts.iter_mut() {
            (contact.is_new, contact.warmstart_impulse) = (f32::from(!saved.has_pushed), saved.warm_start);
        }
    }
}

#[derive(Default)]
pub(super) struct Body {
    has_stepped: bool,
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
        let shell = slippery(ColliderBuilder::ball(radius))
            .mass(1.0)
            .active_hooks(ActiveHooks::MODIFY_SOLVER_CONTACTS);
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

    /// Simulates one step from this position and velocity, and returns the new ones. It brings `contacts` up to date.
    pub fn step(
        &mut self,
        [position, velocity]: [Vec2; 2],
        force: Vec2,
        damping: f32,
        contacts: &mut Vec<Contact>,
    ) -> [Vec2; 2] {
        let body = &mut self.bodies[self.handle];
        body.set_translation(lifted(position), true);
        body.set_linvel(lifted(velocity), true);
        body.set_linear_damping(damping);
        body.reset_forces(true);
        body.add_force(lifted(force), true);
        let saved = if std::mem::replace(&mut self.has_stepped, true) { &[][..] } else { &contacts[..] };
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
            &Recall { contacts: saved, body: self.handle, position: lifted(position) },
            &(),
        );
        contacts.clear();
        contacts.extend(self.narrow_phase.contact_pairs().filter_map(|pair| {
            let data = pair.manifolds.first()?.points.first()?.data;
            let obstacle = obstacle_of([pair.collider1, pair.collider2]);
            Some(Contact { obstacle, has_pushed: data.impulse != 0.0, warm_start: data.warmstart_impulse })
                .filter(|contact| contact.has_pushed || contact.warm_start != 0.0)
        }));
        let body = &self.bodies[self.handle];
        [body.translation(), body.linvel()].map(flattened)
    }
}
