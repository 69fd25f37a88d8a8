//! Walks on the level's navmesh: within one room for ghosts, across the house for hints and bots.

use super::survey::triangles_within;
use fyrox::utils::{
    astar::PathKind,
    navmesh::{Navmesh, NavmeshAgent},
};
use rules::{
    ground::{raised, unit, Area, Vec2},
    mansion::Level,
};
use std::{cmp::Reverse, collections::BinaryHeap};

/// Corners of a long walk that are straightened. Whoever follows it asks again before their end.
const STRAIGHTENED: usize = 4;
/// Corners ahead that a straight line is tried to.
const FORESIGHT: usize = 10;

pub struct Routes {
    pub whole: Navmesh,
    /// Each room's own part of it.
    rooms: Vec<Navmesh>,
    /// By vertex, the vertices that share an edge with it.
    neighbours: Vec<Vec<usize>>,
    /// The edges with floor on one side only.
    outer_edges: Vec<[Vec2; 2]>,
    floor: Area,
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
        let spot = |vertex: u32| whole.vertices()[vertex as usize].xz();
        let edges = whole.triangles().iter().flat_map(|triangle| triangle.edges());
        let outer = edges.filter(|edge| {
            neighbours[edge.a as usize].iter().filter(|&&other| other == edge.b as usize).count() == 1
        });
        let outer_edges = outer.map(|edge| [edge.a, edge.b].map(spot)).collect();
        let floor = Area(whole.triangles().iter().map(|triangle| triangle.0.map(spot)).collect());
        Self { rooms: rooms.collect(), neighbours, outer_edges, floor, whole }
    }

    pub fn within(&self, room: usize, from: Vec2, to: Vec2) -> Vec<Vec2> {
        straight_walk(&self.rooms[room], from, to)
    }

    /// The engine's search gives up after 1,000 steps, which one detour through a door can take.
    /// So the way is found along the mesh's edges, and its start is then pulled straight.
    pub fn across(&self, from: Vec2, to: Vec2) -> Vec<Vec2> {
        let nearest = |spot: Vec2| {
            self.whole.query_closest(raised(spot, 0.0)).map(|(point, triangle)| (point.xz(), triangle))
        };
        let Some((start, goal)) = nearest(from).zip(nearest(to)) else { return Vec::new() };
        let mut corners = self.along_edges(start, goal);
        if !corners.is_empty() {
            corners.push(goal.0);
        }
        let mut here = start.0;
        for index in 0..STRAIGHTENED {
            let mut ahead = corners.iter().skip(index).take(FORESIGHT);
            let Some(skipped) = ahead.rposition(|&corner| self.is_clear(here, corner)) else { break };
            corners.drain(index..index + skipped);
            here = corners[index];
        }
        corners
    }

    fn is_clear(&self, from: Vec2, to: Vec2) -> bool {
        // Touching is not crossing: a walk runs along edges and through their ends.
        let straddle = |[a, b]: [Vec2; 2], ends: [Vec2; 2]| {
            let [first, second] = ends.map(|end| unit(b - a).perp(&(end - a)));
            first.min(second) < -1e-3 && first.max(second) > 1e-3
        };
        let crosses = |&edge: &[Vec2; 2]| straddle([from, to], edge) && straddle(edge, [from, to]);
        !self.outer_edges.iter().any(crosses)
            && [0.2, 0.5, 0.8].iter().all(|&share| self.floor.contains(from.lerp(&to, share)))
    }

    /// Dijkstra's search, from the goal outwards so that the result reads forwards.
    /// Each end comes with the triangle that it is on.
    fn along_edges(&self, (from, start): (Vec2, usize), (to, goal): (Vec2, usize)) -> Vec<Vec2> {
        let spot = |vertex: usize| self.whole.vertices()[vertex].xz();
        let millimetres = |a: Vec2, b: Vec2| ((a - b).norm() * 1000.0) as u64;
        let vertices_around =
            |triangle: usize| self.whole.triangles()[triangle].0.into_iter().map(|vertex| vertex as usize);
        // By vertex: the distance to the goal, and the next vertex on the way there.
        let mut reached: Vec<Option<(u64, Option<usize>)>> = vec![None; self.neighbours.len()];
        let mut frontier: BinaryHeap<_> = vertices_around(goal)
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
        let first = vertices_around(start)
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
