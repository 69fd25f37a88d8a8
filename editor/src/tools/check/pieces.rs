//! Finds furniture that floats, has sunk or is too large.

use super::Finding;
use crate::builder::{
    placement::{piece_nodes, Mount, Piece},
    plan::Plan,
};
use fyrox::scene::graph::Graph;
use game::games::mansion::event_reader::displaced_nodes;
use rules::polygon;

/// Metres by which a piece may miss what it stands on.
const TOLERANCE: f32 = 0.08;

pub fn findings(graph: &Graph, plan: &Plan) -> Vec<Finding> {
    let pieces = piece_nodes(graph, graph.get_root())
        .filter(|&node| graph[node].is_globally_enabled())
        .map(|node| Piece::of(node, graph));
    let solid = Vec::from_iter(
        pieces.filter(|piece| piece.shape.mount == Mount::Floor && piece.shape.solid_height.is_some()),
    );
    let displaced = displaced_nodes(graph);
    let faults = solid.iter().filter(|piece| !displaced.contains(&piece.node)).filter_map(|piece| {
        let (room, [least, most], foot) = (
            piece
                .room(plan)
                .or_else(|| plan.room_around(piece.pose.place + rules::ground::Vec3::y() * 2.0))?,
            piece.shape.bounds,
            piece.pose.place,
        );
        let rests_on = |other: &Piece| {
            let top = other.pose.place.y + other.shape.solid_height.unwrap_or(0.0);
            other.node != piece.node
                && other.shape.footprint(other.pose).contains(foot.xz())
                && (top - foot.y).abs() < 2.0 * TOLERANCE
        };
        let ([near, far], gap) = (polygon::extent(room.outline.iter().copied()), foot.y - room.floor);
        let size = piece.shape.footprint(piece.pose).half_size * 2.0;
        let (cause, remedy) = if gap > TOLERANCE && !solid.iter().any(rests_on) {
            (format!("it floats {gap:.2} m above the floor"), "Move it with the builder, which sets it down.")
        } else if gap < -TOLERANCE {
            (
                format!("it has sunk {:.2} m into the floor", -gap),
                "Move it with the builder, which sets it down.",
            )
        } else if (!room.is_outdoor && most.y - least.y > room.height + TOLERANCE)
            || size.max() > (far - near).max()
            || size.min() > (far - near).min()
        {
            (
                format!(
                    "it is too large for the room, at {:.1} by {:.1} by {:.1} m",
                    size.x,
                    most.y - least.y,
                    size.y
                ),
                "Scale it down, or import it again with --scale.",
            )
        } else {
            return None;
        };
        Some(Finding::error(graph, piece.node, format!("in `{}`, {cause}", room.name), remedy).into_warning())
    });
    faults.collect()
}
