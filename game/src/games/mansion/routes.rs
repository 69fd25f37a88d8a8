//! Walks on the level's navmesh: within one room for ghosts, across the house for hints and bots.
//!
//! The engine's own search gives up after 1,000 steps, which one detour through a door can take,
//! and its smoothing at times cuts across furniture. So a way is found along the mesh's edges and
//! then pulled straight.

use super::level_reader::triangles_within;
use fyrox::{core::math::TriangleDefinition, utils::navmesh::Navmesh};
use rules::{
    ground::{distance_to_segment, raised, unit, Area, Vec2, Vec3},
    mansion::{storey_at, Level, Stairs, STOREY},
};
use std::{
    cmp::Reverse,
    collections::{BTreeMap, BinaryHeap},
};

/// How many corners at the start of a route are straightened. Callers ask again before using them up.
const STRAIGHTENED: usize = 5;
/// How many corners ahead the straightening looks for a direct line.
const LOOKAHEAD_CORNERS: usize = 10;
/// A line that passes an edge by less than this many metres counts as touching it, not crossing it.
const TOUCH: f32 = 1e-3;

pub struct Routes {
    /// The floor height and the navmesh of each storey, from the lowest up.
    storeys: Vec<(f32, Walkways)>,
    stairs: Vec<Stairs>,
    /// Each room's own part of the navmesh.
    pub rooms: Vec<Walkways>,
}

pub struct Walkways {
    navmesh: Navmesh,
    /// For each vertex, the vertices that share an edge with it, listed once per triangle on that edge.
    neighbours: Vec<Vec<usize>>,
    /// The edges with floor on one side only.
    outer_edges: Vec<[Vec2; 2]>,
    floor: Area,
    /// Line segments across locked doors, which no route may cross.
    bars: Vec<[Vec2; 2]>,
}

impl Routes {
    pub fn new(whole: Navmesh, level: &Level) -> Self {
        let part = |triangles| Walkways::new(Navmesh::new(triangles, whole.vertices().to_vec()));
        let floors = BTreeMap::from_iter(
            level.rooms.iter().map(|room| (storey_at(room.floor_height), room.floor_height)),
        );
        let storeys = floors.values().map(|&floor| {
            let is_here = |triangle: &TriangleDefinition| {
                floors.len() == 1 || storey_at(whole.vertices()[triangle[0] as usize].y - floor) == 0
            };
            (floor, part(whole.triangles().iter().copied().filter(is_here).collect()))
        });
        Self {
            storeys: storeys.collect(),
            stairs: level.rooms.iter().flat_map(|room| room.stairs.clone()).collect(),
            rooms: level.rooms.iter().map(|room| part(triangles_within(&whole, room).collect())).collect(),
        }
    }

    fn storey_under(&self, height: f32) -> usize {
        self.storeys.iter().rposition(|(floor, _)| *floor <= height + 0.2).unwrap_or(0)
    }

    /// Replaces the lines that no route may cross. Each comes with its floor's height.
    pub fn bar(&mut self, bars: impl Iterator<Item = ([Vec2; 2], f32)>) {
        self.storeys.iter_mut().for_each(|(_, floor)| floor.bars.clear());
        for (bar, height) in bars {
            let storey = self.storey_under(height);
            self.storeys[storey].1.bars.push(bar);
        }
    }

    /// Finds a walk across the house, taking stairs only where no way stays on one storey.
    pub fn walk(&self, from: Vec3, to: Vec3) -> Vec<Vec2> {
        let goal = self.storey_under(to.y);
        // Each entry is a walk so far: its length in millimetres, its storey, and its corners from the start on.
        let mut walks = vec![(0, self.storey_under(from.y), vec![from.xz()])];
        let mut is_taken = vec![false; self.stairs.len()];
        while let Some((length, storey, corners)) =
            (0..walks.len()).min_by_key(|&walk| walks[walk].0).map(|walk| walks.swap_remove(walk))
        {
            let (floor, here) = (&self.storeys[storey].1, corners[corners.len() - 1]);
            if let Some(rest) =
                (storey == goal).then(|| floor.walk(here, to.xz())).filter(|rest| !rest.is_empty())
            {
                return [&corners[1..], &rest].concat();
            }
            for (stairs, is_taken) in
                self.stairs.iter().zip(&mut is_taken).filter(|(_, is_taken)| !**is_taken)
            {
                let ([on, off], storeys) =
                    (stairs.crossing(), [0.0, STOREY].map(|rise| self.storey_under(stairs.foot.y + rise)));
                let (near, far, next) = match storeys {
                    [lower, upper] if lower == storey => (on, off, upper),
                    [lower, upper] if upper == storey => (off, on, lower),
                    _ => continue,
                };
                // Someone who is already crossing must not be sent back to where the crossing starts. One who only
                // passes under the top of a spiral is not crossing.
                let is_up_there = corners.len() > 1 || from.y > stairs.foot.y + STOREY / 2.0;
                let is_crossing = is_up_there && distance_to_segment(here, near, far) < 0.5;
                let leg = if is_crossing { Vec::new() } else { floor.walk(here, near) };
                if is_crossing || !leg.is_empty() {
                    let longer = [&corners[..], &leg, &[far]].concat();
                    let added: f32 =
                        longer[corners.len() - 1..].windows(2).map(|pair| (pair[1] - pair[0]).norm()).sum();
                    walks.push((length + (added * 1000.0) as u64, next, longer));
                    *is_taken = true;
                }
            }
        }
        Vec::new()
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
        let height = self
            .navmesh
            .triangles()
            .first()
            .map_or(0.0, |triangle| self.navmesh.vertices()[triangle[0] as usize].y);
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
    // Most edges are nowhere near, and this spares their square roots.
    let [least, most] = [Vec2::inf, Vec2::sup].map(|end| [first, second].map(|[from, to]| end(&from, &to)));
    if (0..2).any(|axis| most[0][axis] < least[1][axis] || most[1][axis] < least[0][axis]) {
        return false;
    }
    let straddle = |[a, b]: [Vec2; 2], ends: [Vec2; 2]| {
        let [first, second] = ends.map(|end| unit(b - a).perp(&(end - a)));
        first.min(second) < -TOUCH && first.max(second) > TOUCH
    };
    straddle(first, second) && straddle(second, first)
}
