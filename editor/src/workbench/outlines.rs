//! Draws outlines of what the game will read from the open scene, where the scene itself does not show it.

use fyrox::{
    engine::ApplicationLoopController,
    scene::debug::{Line, SceneDrawingContext},
    utils::navmesh::Navmesh,
};
use fyroxed_base::{plugin::EditorPlugin, scene::GameScene, Editor};
use game::{
    game_api::prelude::*,
    games::{
        mansion,
        pathlight::scripts::{Pattern, DRAWN_WIDTH},
        ricochet::scripts::Tile,
        shell_shot::{
            level_reader,
            scripts::{Bounds, Current, Obstacle, Spawner},
        },
        survivors::{
            self,
            scripts::{Barrier, Chunk, SlowGround, Wasteland},
        },
    },
    horde,
    scripts::scripted,
};
use rules::ground::{forward, Footprint};
use std::f32::consts::TAU;

/// Outlines are drawn this many metres above the floor, clear of rugs and litter.
const HEIGHT: f32 = 0.15;
/// Metres of a pattern's corridor that are drawn.
const LANE_LENGTH: f32 = 50.0;
const AREA: Color = Color::opaque(0x40, 0xe0, 0xff);

pub struct Outlines;

impl EditorPlugin for Outlines {
    // Drawing happens here because the editor clears the scene's lines after `on_update`.
    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        if let Some(open) = editor.scenes.current_scene_controller_ref().downcast_ref::<GameScene>() {
            let selection = editor
                .scenes
                .current_scene_entry_ref()
                .selection
                .as_graph()
                .map_or(&[][..], |selection| selection.nodes());
            let shows_all = super::building::Building::uses_gizmo(editor);
            outline(&mut editor.engine.scenes[open.scene], selection, shows_all);
        }
    }
}

/// The navmesh and every ghost's way out would clutter the Builder's tools, so they are drawn only with `shows_all`.
fn outline(
    Scene { graph, drawing_context: lines, .. }: &mut Scene,
    selection: &[Handle<Node>],
    shows_all: bool,
) {
    let level_data = mansion::level_reader::LevelData::of_furnishing(graph);
    let pieces = level_data
        .level
        .pieces
        .iter()
        .zip(&level_data.piece_nodes)
        .filter(|(_, node)| shows_all || selection.contains(node));
    for emergence in pieces.flat_map(|(piece, _)| &piece.emergences) {
        draw_arrow(lines, emergence.position.xz(), emergence.yaw, 0.3, emergence.position.y, Color::ORANGE);
    }

    if let Some(owner_spot) = level_data.level.owner_spot {
        draw_arrow(
            lines,
            owner_spot.spot,
            owner_spot.yaw,
            0.5,
            level_data.level.rooms[owner_spot.room].floor_height + 1.3,
            Color::RED,
        );
    }
    if let Some(Ok(navmesh)) = shows_all.then(|| mansion::level_reader::navmesh_of(graph, Path::new(""))) {
        for room in &level_data.level.rooms {
            draw_rim(lines, &navmesh, room);
        }
    }
    for (_, node, _) in scripted::<Spawner>(graph) {
        draw_circle(lines, node.global_position().xz(), 1.2, Color::ORANGE);
    }
    if let Ok((frame, start)) = horde::frame_and_start(graph, Path::new("")) {
        draw_loop(lines, &frame.corners.map(|corner| start + corner), 0.0, Color::GREEN);
        draw_circle(lines, start, 0.6, Color::GREEN);
    }
    let chunk_size = scripted::<Wasteland>(graph).next().map_or(0.0, |(.., wasteland)| *wasteland.chunk_size);
    let squares = scripted::<Chunk>(graph)
        .map(|(_, node, _)| (node, chunk_size))
        .chain(scripted::<Tile>(graph).map(|(_, node, tile)| (node, *tile.size)));
    for (node, size) in squares {
        let square =
            Footprint { centre: node.global_position().xz(), half_size: Vec2::repeat(size / 2.0), yaw: 0.0 };
        draw_loop(lines, &square.corners(), 0.0, AREA);
    }
    for (_, node, barrier) in scripted::<Barrier>(graph) {
        draw_loop(
            lines,
            &survivors::level_reader::barrier(&node.global_transform(), barrier).corners(),
            0.0,
            Color::RED,
        );
    }
    for (_, node, ground) in scripted::<SlowGround>(graph) {
        let marsh = survivors::level_reader::marsh(&node.global_transform(), ground);
        draw_circle(lines, marsh.centre, marsh.radius, Color::ORANGE);
    }
    for (_, node, bounds) in scripted::<Bounds>(graph) {
        draw_loop(lines, &level_reader::playfield(node, bounds).corners(), 0.0, Color::GREEN);
    }
    for (_, node, obstacle) in scripted::<Obstacle>(graph) {
        let rock = level_reader::rock(node, obstacle);
        draw_circle(lines, rock.centre, rock.radius, Color::RED);
    }
    for (_, node, current) in scripted::<Current>(graph) {
        let area = level_reader::current(node, current).area;
        let arrow = [(-1.0, -1.0), (0.0, 1.0), (1.0, -1.0)]
            .map(|(x, y)| area.spot(area.half_size.component_mul(&Vec2::new(x, y))));
        draw_loop(lines, &area.corners(), 0.0, Color::BLUE);
        draw_loop(lines, &arrow, 0.0, Color::BLUE);
    }
    for (_, node, _) in scripted::<Pattern>(graph) {
        let half_size = Vec2::new(DRAWN_WIDTH, LANE_LENGTH) / 2.0;
        let lane =
            Footprint { centre: node.global_position().xz() - Vec2::y() * half_size.y, half_size, yaw: 0.0 };
        draw_loop(lines, &lane.corners(), 0.0, Color::GREEN);
    }
}

/// The edges of a room's own part of the navmesh, which is where its ghosts may go.
fn draw_rim(lines: &mut SceneDrawingContext, navmesh: &Navmesh, room: &rules::mansion::Room) {
    let edges = Vec::from_iter(
        mansion::level_reader::triangles_within(navmesh, room).flat_map(|triangle| triangle.edges()),
    );
    for edge in edges.iter().filter(|&edge| edges.iter().filter(|&other| other == edge).count() == 1) {
        draw_loop(
            lines,
            &[edge.a, edge.b].map(|corner| navmesh.vertices()[corner as usize].xz()),
            room.floor_height,
            AREA,
        );
    }
}

fn draw_arrow(
    lines: &mut SceneDrawingContext,
    centre: Vec2,
    yaw: f32,
    size: f32,
    height: f32,
    colour: Color,
) {
    let around = Footprint { centre, half_size: Vec2::zeros(), yaw };
    draw_loop(
        lines,
        &[(-1.0, 0.0), (0.0, 3.0), (1.0, 0.0)].map(|(x, y)| around.spot(Vec2::new(x, y) * size)),
        height - HEIGHT,
        colour,
    );
}

fn draw_circle(lines: &mut SceneDrawingContext, centre: Vec2, radius: f32, colour: Color) {
    let rim: [Vec2; 24] = std::array::from_fn(|index| centre + forward(index as f32 / 24.0 * TAU) * radius);
    draw_loop(lines, &rim, 0.0, colour);
}

fn draw_loop(lines: &mut SceneDrawingContext, corners: &[Vec2], floor: f32, color: Color) {
    for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        lines.add_line(Line { begin: raised(from, floor + HEIGHT), end: raised(to, floor + HEIGHT), color });
    }
}
