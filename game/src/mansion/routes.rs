//! Walks on the level's navmesh: within one room for ghosts, across the house for hints and bots.

use super::survey::triangles_within;
use fyrox::utils::{
    astar::PathKind,
    navmesh::{Navmesh, NavmeshAgent},
};
use rules::{
    ground::{raised, Vec2},
    mansion::Level,
};
use std::{cmp::Reverse, collections::BinaryHeap};

/// Metres of a long walk that are straightened. Whoever follows it asks again before their end.
const STRAIGHTENED: f32 = 6.0;

pub struct Routes {
    pub whole: Navmesh,
    /// Each room's own part of it.
    rooms: Vec<Navmesh>,
    /// By vertex, the vertices that share an edge with it.
    neighbours: Vec<Vec<usize>>,
}

impl Routes {
    pub fn new(whole: Navmesh, level: &Level) -> Self {
        let rooms = level.rooms.iter().map(|room| {
            Navmesh::new(triangles_within(&whole, &room.bounds).collect(), whole.vertices().to_vec())
        });
        let mut neighbours = vec![Vec::new(); whole.vertices().len()];
        for edge in whole.triangles().iter().flat_map(|triangle| triangle.edges()) {
            neighbours[edge.a as usize].push(edge.b as usize);
            neighbours[edge.b as usize].push(edge.a as usize);
        }
        Self { rooms: rooms.collect(), neighbours, whole }
    }

    pub fn within(&self, room: usize, from: Vec2, to: Vec2) -> Vec<Vec2> {
        straight_walk(&self.rooms[room], from, to)
    }

    /// The engine's search gives up after 1,000 steps, and its long paths change from one step to
    /// the next. So the way is found along the mesh's edges, and the engine only smooths its start.
    pub fn across(&self, from: Vec2, to: Vec2) -> Vec<Vec2> {
        let corners = self.along_edges(from, to);
        let mut walked = (from, 0.0);
        let far = corners.iter().position(|&corner| {
            walked = (corner, walked.1 + (corner - walked.0).norm());
            walked.1 > STRAIGHTENED
        });
        match far.filter(|&far| far + 1 < corners.len()) {
            Some(far) => [&straight_walk(&self.whole, from, corners[far]), &corners[far + 1..]].concat(),
            None => straight_walk(&self.whole, from, to),
        }
    }

    /// Dijkstra's search, from the goal outwards so that the result reads forwards.
    fn along_edges(&self, from: Vec2, to: Vec2) -> Vec<Vec2> {
        let spot = |vertex: usize| self.whole.vertices()[vertex].xz();
        let millimetres = |a: Vec2, b: Vec2| ((a - b).norm() * 1000.0) as u64;
        let vertices_around = |point: Vec2| {
            let triangle = self
                .whole
                .query_closest(raised(point, 0.0))
                .map(|(_, triangle)| self.whole.triangles()[triangle].0);
            triangle.into_iter().flatten().map(|vertex| vertex as usize)
        };
        // By vertex: the distance to the goal, and the next vertex on the way there.
        let mut reached: Vec<Option<(u64, Option<usize>)>> = vec![None; self.neighbours.len()];
        let mut frontier: BinaryHeap<_> = vertices_around(to)
            .map(|vertex| Reverse((millimetres(spot(vertex), to), vertex, None)))
            .collect();
        while let Some(Reverse((distance, vertex, next))) = frontier.pop() {
            if reached[vertex].is_none() {
                reached[vertex] = Some((distance, next));
                let unreached = self.neighbours[vertex].iter().filter(|&&other| reached[other].is_none());
                frontier.extend(unreached.map(|&other| {
                    Reverse((distance + millimetres(spot(vertex), spot(other)), other, Some(vertex)))
                }));
            }
        }
        let first = vertices_around(from)
            .filter_map(|vertex| Some((reached[vertex]?.0 + millimetres(from, spot(vertex)), vertex)))
            .min();
        std::iter::successors(first.map(|(_, vertex)| vertex), |&vertex| reached[vertex]?.1)
            .map(spot)
            .collect()
    }
}

fn straight_walk(navmesh: &Navmesh, from: Vec2, to: Vec2) -> Vec<Vec2> {
    let floor =
        navmesh.triangles().first().map_or(0.0, |triangle| navmesh.vertices()[triangle[0] as usize].y);
    let mut agent = NavmeshAgent::new();
    // The navmesh already keeps clear of the walls, and a radius would bend paths off it.
    agent.set_radius(0.0);
    let Ok(kind) = agent.calculate_path(navmesh, raised(from, floor), raised(to, floor)) else {
        return Vec::new();
    };
    // A partial path ends with a leap across whatever is in the way.
    let usable = agent.path().len() - usize::from(kind == PathKind::Partial);
    agent.path()[..usable].iter().skip(1).map(|corner| corner.xz()).collect()
}
