//! What the mouse points at, in the plan or in the 3D view.

use crate::{
    builder::{
        names::named_nodes,
        paint::Surface,
        placement::{piece_nodes, Piece},
        plan::{Plan, Room},
    },
    workbench::open_level_mut,
};
use fyrox::core::{algebra::Matrix4, math::Rect};
use fyroxed_base::{camera::PickingOptions, scene::GameScene, Editor};
use game::{
    game_api::prelude::*,
    games::mansion::scripts::{scripted, Key, LevelEvent},
};
use rules::{ground::distance_to_segment, mansion::storey_at, polygon};

/// An event's marker is hit from within this many pixels.
const MARKER_REACH: f32 = 12.0;

/// How the editor's camera maps the world on to the scene view.
#[derive(Clone, Copy, PartialEq)]
pub struct Lens {
    matrix: Matrix4<f32>,
    pub eye: Vec3,
    pub frame: Rect<f32>,
}

impl Lens {
    pub fn of(editor: &Editor) -> Option<Self> {
        let open = editor.scenes.current_scene_controller_ref().downcast_ref::<GameScene>()?;
        let camera = &editor.engine.scenes[open.scene].graph[open.camera_controller.camera];
        Some(Self {
            matrix: camera.view_projection_matrix(),
            eye: camera.global_position(),
            frame: editor.scene_viewer.frame_bounds(editor.engine.user_interfaces.first()),
        })
    }

    /// The pixel of the view that shows a point, unless the point is behind the camera.
    pub fn project(&self, point: Vec3) -> Option<Vec2> {
        let seen = self.matrix * point.push(1.0);
        (seen.w > 0.05).then(|| {
            Vec2::new(1.0 + seen.x / seen.w, 1.0 - seen.y / seen.w).component_mul(&self.frame.size) / 2.0
        })
    }

    /// Projects as much of a line as is in front of the camera.
    pub fn project_line(&self, [from, to]: [Vec3; 2]) -> Option<[Vec2; 2]> {
        let depth = |point: Vec3| (self.matrix * point.push(1.0)).w;
        let in_front = |end: Vec3, other: Vec3| {
            self.project(end).or_else(|| {
                self.project(
                    end.lerp(&other, ((0.1 - depth(end)) / (depth(other) - depth(end))).clamp(0.0, 1.0)),
                )
            })
        };
        Some([in_front(from, to)?, in_front(to, from)?])
    }

    /// The spot of a level floor that a pixel of the view shows.
    pub fn spot_on(&self, floor: f32, pixel: Vec2) -> Option<Vec2> {
        let seen = (pixel * 2.0).component_div(&self.frame.size);
        let (matrix, seen) = (self.matrix.cast::<f64>(), [seen.x - 1.0, 1.0 - seen.y].map(f64::from));
        let [first, second] = [0, 1].map(|axis| matrix.row(axis) - matrix.row(3) * seen[axis]);
        let known = fyrox::core::algebra::Vector2::from(
            [first, second].map(|row| -row[1] * f64::from(floor) - row[3]),
        );
        let spot = (fyrox::core::algebra::Matrix2::new(first[0], first[2], second[0], second[2])
            .try_inverse()?
            * known)
            .cast::<f32>();
        self.project(raised(spot, floor)).map(|_| spot)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Aim {
    pub spot: Vec2,
    pub storey: i32,
    pub room: Handle<Node>,
    /// The event, opening, key, piece or stairs there, or else the room.
    pub node: Handle<Node>,
    pub surface: Surface,
    /// True for a pick that more of its kind follow.
    pub wants_more: bool,
    /// The mesh that the 3D view shows there, and the point on it.
    pub mesh: Option<(Handle<Node>, Vec3)>,
}

impl Aim {
    /// `plan_storey` is the storey that the plan shows, if it is on. A drag stays on the floor where it was `pressed`.
    pub fn under_mouse(
        mouse: Vec2,
        editor: &mut Editor,
        plan_storey: Option<i32>,
        plan: &Plan,
        pressed: Option<Aim>,
    ) -> Option<Self> {
        let lens = Lens::of(editor)?;
        let pixel = mouse - lens.frame.position;
        if pressed.is_none() && !lens.frame.contains(mouse) {
            return None;
        }
        let settings = editor.settings.selection.clone();
        let (open, scene) = open_level_mut(editor)?;
        let (graph, root, flat_storey) =
            (&scene.graph, open.scene_content_root, plan_storey.or(pressed.map(|aim| aim.storey)));
        let is_seen = &mut |_, node: &Node| {
            node.is_mesh() && node.global_visibility() && (node.global_position() - lens.eye).norm() < 150.0
        };
        let options = PickingOptions {
            cursor_pos: pixel,
            editor_only: false,
            filter: Some(is_seen),
            ignore_back_faces: true,
            use_picking_loop: false,
            method: Default::default(),
            settings: &settings,
        };
        let hit = flat_storey.is_none().then(|| open.camera_controller.pick(graph, options)).flatten();
        // A point on a wall is taken a little towards the eye, so that it is inside the room.
        let inside = hit
            .as_ref()
            .map(|hit| hit.position + (lens.eye - hit.position).normalize() * 0.1)
            .and_then(|point| Some((point, plan.room_around(point)?)));
        let storey = flat_storey.or(inside.map(|(_, room)| room.storey())).unwrap_or(0);
        let spot =
            inside.map(|(point, _)| point.xz()).or_else(|| lens.spot_on(plan.floor_of(storey), pixel))?;
        let room = plan
            .room_at(spot, storey)
            .or_else(|| plan.on(storey).find(|room| polygon::distance_to_edge(&room.outline, spot) < 0.6));

        let is_marked = |node: &Node| {
            storey_at(node.global_position().y - 2.0) == storey
                && lens
                    .project(node.global_position())
                    .is_some_and(|marker| (marker - pixel).norm() < MARKER_REACH)
        };
        let event = scripted::<LevelEvent>(graph).find(|(_, node, _)| is_marked(node)).map(|found| found.0);
        let thing = match &hit {
            Some(hit) => {
                let named = Vec::from_iter(named_nodes(graph, root));
                let owner =
                    graph.find_up(hit.node, &mut |node| named.contains(&node.handle())).map(|found| found.0);
                owner
                    .filter(|&node| plan.rooms.iter().all(|room| room.node != node))
                    .or_else(|| opening_at(spot, storey, plan))
            }
            None => thing_on_plan(spot, storey, room, plan, graph, root),
        };
        let surface = match inside {
            Some((point, room)) if point.y < room.floor + 0.25 => Surface::Floor,
            Some((point, room)) if point.y > room.floor + room.height - 0.25 => Surface::Ceiling,
            None if room.is_some_and(|room| {
                room.is_outdoor || polygon::distance_to_edge(&room.outline, spot) > 0.8
            }) =>
            {
                Surface::Floor
            }
            _ => Surface::Paper,
        };
        let room = room.map_or(Handle::NONE, |room| room.node);
        Some(Self {
            spot,
            storey,
            room,
            node: event.or(thing).unwrap_or(room),
            surface,
            wants_more: false,
            mesh: hit.map(|hit| (hit.node, hit.position)),
        })
    }
}

fn opening_at(spot: Vec2, storey: i32, plan: &Plan) -> Option<Handle<Node>> {
    let mut openings = plan.openings.iter().filter(|opening| opening.storey == storey);
    openings
        .find(|opening| distance_to_segment(spot, opening.ends()[0], opening.ends()[1]) < 0.35)
        .map(|opening| opening.node)
}

fn thing_on_plan(
    spot: Vec2,
    storey: i32,
    room: Option<&Room>,
    plan: &Plan,
    graph: &Graph,
    root: Handle<Node>,
) -> Option<Handle<Node>> {
    let is_near = |node: &Node, reach: f32| (node.global_position().xz() - spot).norm() < reach;
    let key = || {
        scripted::<Key>(graph)
            .find(|(_, node, _)| is_near(node, 0.5) && storey_at(node.global_position().y - 1.0) == storey)
            .map(|found| found.0)
    };
    let piece = || {
        let pieces = piece_nodes(graph, root)
            .filter(|&node| is_near(&graph[node], 4.0))
            .map(|node| Piece::of(node, graph));
        let here = pieces
            .filter(|piece| piece.room(plan).map(|own| own.node) == room.map(|room| room.node))
            .map(|piece| (piece, piece.shape.footprint(piece.pose)));
        // The plan cuts the ceiling away, with what hangs from it.
        let seen = here.filter(|(piece, _)| piece.pose.place.y < plan.floor_of(storey) + 2.9);
        let under = seen.filter(|(_, footprint)| {
            rules::ground::Footprint { half_size: footprint.half_size.sup(&Vec2::repeat(0.3)), ..*footprint }
                .contains(spot)
        });
        under
            .min_by(|a, b| a.1.half_size.product().total_cmp(&b.1.half_size.product()))
            .map(|(piece, _)| piece.node)
    };
    let stairs = || {
        plan.stairs
            .iter()
            .find(|(_, stairs)| {
                (0..=1).contains(&(storey - storey_at(stairs.foot.y)))
                    && polygon::contains(&stairs.well(), spot)
            })
            .map(|stairs| stairs.0)
    };
    key().or_else(|| opening_at(spot, storey, plan)).or_else(piece).or_else(stairs)
}
