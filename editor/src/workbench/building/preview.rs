//! Shows what a click or a drag would do before it is made: green where it fits, and red where it does not.

use super::{
    shelves::{prefab_path, Item},
    sketch::{Sketch, WHEN},
    tool::{Gesture, Tool},
};
use crate::{
    builder::{
        openings, outline,
        placement::{piece_nodes, pieces_in, Piece, Pose, Shape, Site},
        rooms::grabbed,
        stairs,
        transaction::load,
    },
    workbench::panel::{BAD, GOOD},
};
use fyrox::resource::model::{Model, ModelResource, ModelResourceExtension};
use fyroxed_base::Editor;
use game::game_api::prelude::*;
use rules::polygon;

/// The model of the piece in hand. It is one of the editor's own nodes, so it is never saved.
#[derive(Default)]
pub struct ModelInHand(Option<(ModelResource, Handle<Scene>, Handle<Node>)>);

impl ModelInHand {
    pub fn hold(&mut self, wanted: Option<(ModelResource, Pose)>, editor: &mut Editor) {
        if let Some((_, scene, node)) =
            self.0.take_if(|held| wanted.as_ref().is_none_or(|wanted| wanted.0 != held.0))
        {
            editor
                .engine
                .scenes
                .try_get_mut(scene)
                .into_iter()
                .for_each(|scene| scene.graph.remove_node(node));
        }
        let Some(((prefab, pose), (open, scene))) = wanted.zip(crate::workbench::open_level_mut(editor))
        else {
            return;
        };
        let &mut (.., node) = self.0.get_or_insert_with(|| {
            let node = prefab.instantiate(scene);
            // Scripts and colliders would count as part of the level.
            for part in Vec::from_iter(scene.graph.traverse_handle_iter(node)) {
                scene.graph[part].remove_all_scripts();
                if scene.graph[part].is_collider() {
                    scene.graph.remove_node(part);
                }
            }
            scene.graph.link_nodes(node, open.editor_objects_root);
            (prefab, open.scene, node)
        });
        scene.graph[node].set_position(pose.place);
        scene.graph[node].set_rotation_y(pose.yaw);
    }
}

fn verdict(fits: bool) -> Color {
    if fits {
        GOOD
    } else {
        BAD
    }
}

/// Returns the piece in hand and where it would land.
pub fn draw(
    tool: Tool,
    gesture: &Gesture,
    (root, assets): (Handle<Node>, &Assets),
    sketch: &mut Sketch,
) -> Option<(ModelResource, Pose)> {
    let Gesture { from, to, plan, graph, .. } = *gesture;
    let (floor, room) = (plan.floor_of(from.storey), gesture.room(from).ok());
    let piece = piece_nodes(graph, root).find(|&node| node == from.node).map(|node| Piece::of(node, graph));
    for picked in gesture.picked {
        sketch.arrow([picked.spot, to.spot].map(|end| raised(end, plan.floor_of(picked.storey))), WHEN);
    }
    match tool {
        Tool::Gizmo | Tool::Level => {}
        Tool::Room | Tool::Garden | Tool::Add | Tool::Cut => {
            let [first, last] = gesture.corners();
            let (rectangle, size) = (polygon::rectangle(first, last), (last - first).abs());
            let own = gesture.room_under_rectangle().ok().filter(|_| matches!(tool, Tool::Add | Tool::Cut));
            let others = plan
                .rooms
                .iter()
                .filter(|other| other.storeys().contains(&from.storey) && own != Some(other));
            let is_free = size.min() > 0.0
                && (tool == Tool::Cut
                    || !others.into_iter().any(|other| outline::overlaps(&other.outline, &rectangle)));
            let colour = verdict(!gesture.is_a_drag() || (is_free && (own.is_some() || size.min() >= 2.0)));
            sketch.dots.push((raised(last, floor), colour));
            if gesture.is_a_drag() {
                sketch.outline(&rectangle, floor, colour, 3.0);
                sketch.labels.push((
                    raised((first + last) / 2.0, floor),
                    format!("{} m by {} m", size.x, size.y),
                    colour,
                ));
            }
        }
        Tool::Walls => {
            for edge in grabbed(room?, from.spot) {
                let shift = outline::inward(edge) * gesture.travel().dot(&outline::inward(edge));
                sketch.line(edge.map(|end| end + shift), floor, GOOD, 5.0);
            }
        }
        Tool::Chamfer => {
            let corner = room?
                .outline
                .iter()
                .min_by(|a, b| (*a - from.spot).norm().total_cmp(&(*b - from.spot).norm()))?;
            sketch.dots.push((raised(*corner, floor), GOOD));
        }
        Tool::Door | Tool::Arch | Tool::Window | Tool::Secret => {
            match openings::slot(tool.opening()?, [room, None], Some(from.spot), Handle::NONE, plan).first() {
                Some(slot) => {
                    let [left, right] = slot.ends().map(|end| raised(end, floor));
                    let frame = [left, right, right + Vec3::y() * 2.8, left + Vec3::y() * 2.8];
                    sketch.lines.extend((0..4).map(|side| ([frame[side], frame[(side + 1) % 4]], GOOD, 5.0)));
                }
                None => sketch.dots.push((raised(from.spot, floor), BAD)),
            }
        }
        Tool::Stairs if gesture.is_a_drag() => {
            let (stairs, fault) = stairs::fitted(&gesture.stairs(), floor, plan);
            sketch.stairs(&stairs, floor, verdict(fault.is_none()));
        }
        Tool::Stairs | Tool::Note | Tool::Start => {
            sketch.dots.push((raised(from.spot, floor), verdict(room.is_some() || plan.rooms.is_empty())))
        }
        Tool::Place => {
            let Some(Item::Piece(name)) = gesture.in_hand else { return None };
            let prefab = load::<Model>(prefab_path(name), assets).ok()?;
            let pose = land(
                &Shape::of_prefab(&prefab),
                gesture.yaw.map(f32::to_radians),
                Handle::NONE,
                gesture,
                root,
                sketch,
            );
            return Some((prefab, pose));
        }
        Tool::Select | Tool::Copy if gesture.is_a_drag() => match piece {
            Some(piece) => {
                _ = land(
                    &piece.shape,
                    plan.rooms.is_empty().then_some(piece.pose.yaw),
                    if tool == Tool::Select { piece.node } else { Handle::NONE },
                    gesture,
                    root,
                    sketch,
                )
            }
            None if tool == Tool::Copy => {
                let copy = Vec::from_iter(room?.outline.iter().map(|corner| corner + gesture.travel()));
                sketch.outline(
                    &copy,
                    floor,
                    verdict(!plan.on(from.storey).any(|other| outline::overlaps(&other.outline, &copy))),
                    3.0,
                );
            }
            None => {}
        },
        Tool::Height | Tool::Gallery | Tool::Paint | Tool::Furnish => {
            sketch.outline(&room?.outline, floor, GOOD, 3.0)
        }
        Tool::Select | Tool::Copy | Tool::Erase | Tool::Lock | Tool::Event | Tool::Then => {
            let (node, colour) = (graph.try_get_node(from.node).ok()?, verdict(tool != Tool::Erase));
            match (piece, room) {
                (Some(piece), _) => sketch.footprint(&piece.shape.footprint(piece.pose), floor, colour),
                (_, Some(room)) if room.node == from.node => {
                    sketch.outline(&room.outline, floor, colour, 2.0);
                    return None;
                }
                _ => sketch.dots.push((node.global_position(), colour)),
            }
            if sketch.labels.iter().all(|label| label.1 != node.name()) {
                sketch.labels.push((raised(from.spot - Vec2::y(), floor), node.name_owned(), colour));
            }
        }
    }
    None
}

/// Draws where a piece would land. `moved` is its own node, which is not in its way.
fn land(
    shape: &Shape,
    yaw: Option<f32>,
    moved: Handle<Node>,
    gesture: &Gesture,
    root: Handle<Node>,
    sketch: &mut Sketch,
) -> Pose {
    let (plan, floor) = (gesture.plan, gesture.plan.floor_of(gesture.to.storey));
    let (pose, fault) = match gesture.room(gesture.to) {
        Ok(room) => {
            let mut others = pieces_in(room, plan, gesture.graph, root);
            others.retain(|other| other.node != moved);
            Site::new(room, plan, others).land(shape, gesture.to.spot, yaw)
        }
        Err(fault) => (
            Pose { place: raised(gesture.to.spot, floor), yaw: yaw.unwrap_or(0.0) },
            crate::builder::pieces::is_a_house(gesture.graph).then_some(fault),
        ),
    };
    sketch.footprint(&shape.footprint(pose), floor, verdict(fault.is_none()));
    sketch.labels.extend(fault.map(|fault| (raised(pose.place.xz() - Vec2::y() * 1.2, floor), fault, BAD)));
    pose
}
