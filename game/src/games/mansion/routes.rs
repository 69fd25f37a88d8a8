//! Walks on the level's navmesh: within one room for ghosts, across the house for hints and bots.
//!
//! The engine's own search gives up after 1,000 steps, which one detour through a door can take,
//! and its smoothing at times cuts across furniture. So a way is found along the mesh's edges and
//! then pulled straight.

use super::level_reader::triangles_within;
use fyrox::utils::navmesh::Navmesh;
use rules::{
    ground::{distance_to_segment, raised, unit, Area, Vec2},
    mansion::Level,
};
use std::{cmp::Reverse, collections::BinaryHeap};

/// How many corners at the start of a route are straightened. Callers ask again before using them up.
const STRAIGHTENED: usize = 5;
/// How many corners ahead the straightening looks for a direct line.
const LOOKAHEAD_CORNERS: usize = 10;
/// A line that passes an edge by less than this many metres counts as touching it, not crossing it.
const TOUCH: f32 = 1e-3;

pub struct Routes {
    pub whole: Walkways,
    /// Each room's own part of the navmesh.
    pub rooms: Vec<Walkways>,
}

pub struct Walkways {
    pub navmesh: Navmesh,
    /// For each vertex, the vertices that share an edge with it, listed once per triangle on that edge.
    neighbours: Vec<Vec<usize>>,
    /// The edges with floor on one side only.
    outer_edges: Vec<[Vec2; 2]>,
    floor: Area,
    /// Line segments across locked doors, which no route may cross.
    pub bars: Vec<[Vec2; 2]>,
}

impl Routes {
    pub fn new(whole: Navmesh, level: &Level) -> Self {
        let part =
            |bounds| Navmesh::new(triangles_within(&whole, bounds).collect(), whole.vertices().to_vec());
        Self {
            rooms: level.rooms.iter().map(|room| Walkways::new(part(&room.bounds))).collect(),
            whole: Walkways::new(whole),
        }
    }
}

impl Walkways {
    fn new(navmesh: Navmesh) -> Self {
        let edges = || {
            navmesh
                .triangles()
                .iter()
                .flat_map(|triangle| triangle.edges())
                .map(|edge| [edge.a as usize, edge.b as usize])
        };
        let mut neighbours = vec![Vec::new(); navmesh.vertices().len()];
        for [a, b] in edges() {
            neighbours[a].push(b);
            neighbours[b].push(a);
        }
        let spot = |vertex: usize| navmesh.vertices()[vertex].xz();
        let outer = edges().filter(|&[a, b]| neighbours[a].iter().filter(|&&other| other == b).count() == 1);
        let outer_edges = outer.map(|ends| ends.map(spot)).collect();
        let floor = Area(
            navmesh
                .triangles()
                .iter()
                .map(|triangle| triangle.0.map(|corner| spot(corner as usize)))
                .collect(),
        );
        Self { navmesh, neighbours, outer_edges, floor, bars: Vec::new() }
    }

    /// Returns a route's corners after `from`, ending as near `to` as the floor allows, or none if blocked.
    pub fn walk(&self, from: Vec2, to: Vec2) -> Vec<Vec2> {
        let height = self.navmesh.vertices().first().map_or(0.0, |vertex| vertex.y);
        let nearest = |spot| {
            self.navmesh.query_closest(raised(spot, height)).map(|(point, triangle)| (point.xz(), triangle))
        };
        let Some((start, goal)) = nearest(from).zip(nearest(to)) else { return Vec::new() };
        let mut corners = self.along_edges(start, goal);
        if !corners.is_empty() {
            corners.push(goal.0);
        }
        let mut here = start.0;
        for index in 0..STRAIGHTENED {
            let mut ahead = corners.iter().skip(index).take(LOOKAHEAD_CORNERS);
            let Some(skipped) = ahead.rposition(|&corner| self.is_clear(here, corner)) else { break };
            corners.drain(index..index + skipped);
            here = corners[index];
        }
        corners
    }

    fn is_clear(&self, from: Vec2, to: Vec2) -> bool {
        if self.outer_edges.iter().chain(&self.bars).any(|&edge| crosses([from, to], edge)) {
            return false;
        }
        // A line that crosses no edge can still leave the floor at a corner, or from an edge it starts on.
        let touched = self
            .outer_edges
            .iter()
            .map(|edge| edge[0])
            .filter(|&corner| distance_to_segment(corner, from, to) <= TOUCH);
        let mut stops: Vec<Vec2> = touched.chain([from, to]).collect();
        stops.sort_by(|a, b| (a - from).norm().total_cmp(&(b - from).norm()));
        stops.windows(2).all(|leg| self.floor.contains((leg[0] + leg[1]) / 2.0))
    }

    /// Dijkstra's search, from the goal outwards so that the result reads forwards. Each end comes
    /// with the triangle that it is on.
    fn along_edges(&self, (from, start): (Vec2, usize), (to, goal): (Vec2, usize)) -> Vec<Vec2> {
        let spot = |vertex: usize| self.navmesh.vertices()[vertex].xz();
        let millimetres = |a: Vec2, b: Vec2| ((a - b).norm() * 1000.0) as u64;
        let is_barred = |leg: [Vec2; 2]| self.bars.iter().any(|&bar| crosses(leg, bar));
        let corners = |end: Vec2, triangle: usize| {
            let all = self.navmesh.triangles()[triangle].0.into_iter().map(|vertex| vertex as usize);
            all.filter(move |&vertex| !is_barred([end, spot(vertex)]))
        };
        // For each vertex, this holds the distance to the goal and the next vertex on the way there.
        let mut reached: Vec<Option<(u64, Option<usize>)>> = vec![None; self.neighbours.len()];
        let mut frontier: BinaryHeap<_> =
            corners(to, goal).map(|vertex| Reverse((millimetres(spot(vertex), to), vertex, None))).collect();
        while let Some(Reverse((distance, vertex, next))) = frontier.pop() {
            if reached[vertex].is_none() {
                reached[vertex] = Some((distance, next));
                let unreached = self.neighbours[vertex]
                    .iter()
                    .filter(|&&other| reached[other].is_none() && !is_barred([spot(vertex), spot(other)]));
                frontier.extend(unreached.map(|&other| {
                    Reverse((distance + millimetres(spot(vertex), spot(other)), other, Some(vertex)))
                }));
            }
        }
        let first = corners(from, start)
            .filter_map(|vertex| Some((reached[vertex]?.0 + millimetres(from, spot(vertex)), vertex)))
            .min();
        std::iter::successors(first.map(|(_, vertex)| vertex), |&vertex| reached[vertex]?.1)
            .map(spot)
            .collect()
    }
}

fn crosses(first: [Vec2; 2], second: [Vec2; 2]) -> bool {
    let straddle = |[a, b]: [Vec2; 2], ends: [Vec2; 2]| {
        let [first, second] = ends.map(|end| unit(b - a).perp(&(end - a)));
        first.min(second) < -TOUCH && first.max(second) > TOUCH
    };
    straddle(first, second) && straddle(second, first)
}
