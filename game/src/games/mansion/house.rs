//! Answers the rules' questions from the scene: rays through its physics, routes on its navmesh.

use super::routes::Routes;
use crate::game_api::prelude::*;
use fyrox::{core::algebra::Point3, scene::graph::physics::RayCastOptions};
use rules::mansion::House;

pub struct SceneHouse<'a> {
    pub graph: &'a Graph,
    pub routes: &'a Routes,
    /// The player's rigid body. Rays start inside its capsule, so they must ignore it.
    pub player_body: Handle<Node>,
}

impl House for SceneHouse<'_> {
    fn obstacle(&self, from: Vec3, to: Vec3) -> Option<f32> {
        let ray = RayCastOptions {
            ray_origin: Point3::from(from),
            ray_direction: to - from,
            max_len: (to - from).norm(),
            groups: Default::default(),
            sort_results: false,
        };
        let mut hits = Vec::new();
        self.graph.physics.cast_ray(ray, &mut hits);
        // Wall and furniture colliders have no nodes by now: see `physics::shed_collider_nodes`.
        let solid = hits.iter().filter(|hit| {
            let node = self.graph.try_get(hit.collider).ok();
            node.is_none_or(|collider| !collider.is_sensor() && collider.parent() != self.player_body)
        });
        solid.map(|hit| hit.toi).min_by(f32::total_cmp)
    }

    fn route_in(&self, room: usize, from: Vec2, to: Vec2) -> Vec<Vec2> {
        self.routes.rooms[room].walk(from, to)
    }

    fn route(&self, from: Vec3, to: Vec3) -> Vec<Vec2> {
        self.routes.walk(from, to)
    }
}
