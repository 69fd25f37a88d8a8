//! Draws what the rules will make of the open scene, where the scene itself does not show it.

use fyrox::{
    core::color::Color,
    engine::ApplicationLoopController,
    scene::{
        debug::{Line, SceneDrawingContext},
        Scene,
    },
};
use fyroxed_base::{plugin::EditorPlugin, scene::GameScene, Editor};
use game::{
    mansion::scripts::Room,
    pathlight::scripts::{Pattern, DRAWN_WIDTH},
    scripts::scripted,
    shell_shot::{
        scripts::{Bounds, Current, Obstacle},
        survey,
    },
};
use rules::ground::{forward, raised, Footprint, Vec2};
use std::f32::consts::TAU;

/// Metres above the floor, clear of rugs and litter.
const HEIGHT: f32 = 0.15;
/// Metres of a pattern's corridor that are drawn.
const LANE_LENGTH: f32 = 50.0;

pub struct Outlines;

impl EditorPlugin for Outlines {
    // The editor clears the scene's lines after `on_update`.
    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        if let Some(open) = editor.scenes.current_scene_controller_ref().downcast_ref::<GameScene>() {
            outline(&mut editor.engine.scenes[open.scene]);
        }
    }
}

fn outline(Scene { graph, drawing_context: lines, .. }: &mut Scene) {
    for (_, node, room) in scripted::<Room>(graph) {
        // Inside the skirting, where it can be seen.
        let mut bounds = room.bounds(node);
        bounds.half_size.add_scalar_mut(-0.3);
        draw_loop(lines, &bounds.corners(), node.global_position().y, Color::GREEN);
    }
    for (_, node, bounds) in scripted::<Bounds>(graph) {
        draw_loop(lines, &survey::playfield(node, bounds).corners(), 0.0, Color::GREEN);
    }
    for (_, node, obstacle) in scripted::<Obstacle>(graph) {
        let rock = survey::rock(node, obstacle);
        let rim: [Vec2; 24] =
            std::array::from_fn(|index| rock.centre + forward(index as f32 / 24.0 * TAU) * rock.radius);
        draw_loop(lines, &rim, 0.0, Color::RED);
    }
    for (_, node, current) in scripted::<Current>(graph) {
        let area = survey::current(node, current).area;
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

fn draw_loop(lines: &mut SceneDrawingContext, corners: &[Vec2], floor: f32, color: Color) {
    for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        lines.add_line(Line { begin: raised(from, floor + HEIGHT), end: raised(to, floor + HEIGHT), color });
    }
}
