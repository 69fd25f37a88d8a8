//! The parts of a house that are seen from outdoors: its facades and roofs, its hedges, the ground and the sky.

use super::{
    blueprint::{flat, kit, modules, trim_of, wall, Finish, Part},
    outline::{self, around, inward, is_convex, Outline},
    plan::{OpeningKind, Plan, Room},
};
use game::game_api::prelude::*;
use rules::{ground::yaw_of, mansion::STOREY, polygon};

const BRICK: Finish = Finish::Shipped("wallpaper/ivy_brick");
const SLATE: Finish = Finish::Shipped("floor/flagstones");
/// Half the side of the ground, in metres. It reaches the foot of the sky.
const GROUND: f32 = 240.0;

pub fn grounds(plan: &Plan) -> Vec<Part> {
    let floor = plan.floor_of(0);
    let built = Vec::from_iter(
        plan.rooms.iter().filter(|room| room.storeys().contains(&0)).map(|room| room.outline.clone()),
    );
    let lawn = outline::minus(&polygon::rectangle(Vec2::repeat(-GROUND), Vec2::repeat(GROUND)), &built);
    flat("Ground", &lawn, floor, true, Finish::Shipped("floor/lawn"))
        .into_iter()
        .chain([kit("sky", Vec3::y() * floor, 0.0)])
        .collect()
}

pub fn of_room(room: &Room, plan: &Plan) -> Vec<Part> {
    let mut parts =
        if room.is_outdoor { boundary(room, plan) } else { [facades(room, plan), roof(room, plan)].concat() };
    if room.storey() > 0 {
        let overhang = outline::minus(&room.outline, &indoor_outlines(plan, room.storey() - 1));
        let overhang =
            Vec::from_iter(overhang.iter().flat_map(|region| {
                outline::minus(&region[0], &[&region[1..], &plan.holes_in(room)].concat())
            }));
        parts.extend(flat(
            "Underside",
            &overhang,
            room.floor - 0.02,
            false,
            Finish::Shipped("ceiling/plaster"),
        ));
    }
    parts
}

fn indoor_outlines(plan: &Plan, storey: i32) -> Vec<Outline> {
    plan.rooms
        .iter()
        .filter(|room| !room.is_outdoor && room.storeys().contains(&storey))
        .map(|room| room.outline.clone())
        .collect()
}

/// The stretches of a room's walls that have no indoor room behind them on a storey.
fn exposed(room: &Room, plan: &Plan, storey: i32) -> Vec<[Vec2; 2]> {
    let stretches = room.edges().flat_map(|edge| plan.stretches(edge, storey));
    joined(stretches.filter(|&stretch| plan.beyond(stretch, storey).is_none_or(|other| other.is_outdoor)))
}

/// Joins the stretches that go on from one another in a line, so that no door or window is cut in two.
fn joined(stretches: impl Iterator<Item = [Vec2; 2]>) -> Vec<[Vec2; 2]> {
    let mut stretches = Vec::from_iter(stretches);
    stretches.dedup_by(|next, last| {
        let goes_on = last[1] == next[0] && inward(*last).dot(&inward(*next)) > 0.999;
        last[1] = if goes_on { next[1] } else { last[1] };
        goes_on
    });
    stretches
}

/// The room's outer corners at which two of these stretches meet, each between its neighbours.
fn corners_between<'a>(room: &'a Room, stretches: &'a [[Vec2; 2]]) -> impl Iterator<Item = [Vec2; 3]> + 'a {
    let is_met = |turn: &[Vec2; 3]| (0..2).all(|end| stretches.iter().any(|stretch| stretch[end] == turn[1]));
    (0..room.outline.len())
        .map(|corner| around(&room.outline, corner))
        .filter(move |turn| is_convex(*turn) && is_met(turn))
}

fn facades(room: &Room, plan: &Plan) -> Vec<Part> {
    let mut parts = Vec::new();
    // A gallery has its own walls, and so its own outside.
    let top = if plan.gallery_over(room).is_some() { room.storey() } else { *room.storeys().end() };
    for storey in room.storey().max(0)..=top {
        let (stretches, floor) = (exposed(room, plan, storey), plan.floor_of(storey));
        let openings = Vec::from_iter(
            plan.openings
                .iter()
                .filter(|opening| opening.storey == storey && opening.kind != OpeningKind::Secret),
        );
        parts.extend(
            stretches
                .iter()
                .flat_map(|&[from, to]| wall("facade", [to, from], floor, &openings, Some(&BRICK))),
        );
        parts.extend(corners_between(room, &stretches).map(|[before, here, after]| {
            // The post stands a little outside the corner, or it would show indoors.
            let place = here - (inward([before, here]) + inward([here, after])) * 0.2;
            kit("facade_corner_post", raised(place, floor), yaw_of(inward([here, after])))
        }));
    }
    parts
}

fn roof(room: &Room, plan: &Plan) -> Vec<Part> {
    let (top, above) = (*room.storeys().end(), room.storeys().end() + 1);
    if top < 0 || plan.gallery_over(room).is_some() {
        return Vec::new();
    }
    let covering = Vec::from_iter(plan.on(above).map(|other| other.outline.clone()));
    let (bare, height) = (outline::minus(&room.outline, &covering), plan.floor_of(top) + STOREY);
    let is_bare = |stretch: &[Vec2; 2]| {
        plan.room_at(outline::middle(*stretch) + inward(*stretch) * 0.2, above).is_none()
    };
    let stretches = exposed(room, plan, top).into_iter().flat_map(|stretch| plan.stretches(stretch, above));
    let eaves =
        joined(stretches.filter(|stretch| is_bare(stretch) && plan.beyond(*stretch, above).is_none()));

    let mut parts = Vec::from_iter(flat("Roof", &bare, height - 0.02, true, SLATE));
    parts.extend(eaves.iter().flat_map(|&[from, to]| modules("eaves", [to, from], [height, 1.0], None)));
    let turrets = corners_between(room, &eaves)
        .map(|[before, here, after]| here + (inward([before, here]) + inward([here, after])) * 0.5);
    let is_clear = |spot: &Vec2| covering.iter().all(|other| polygon::distance_to_edge(other, *spot) > 1.3);
    parts.extend(turrets.filter(is_clear).map(|spot| kit("roof_turret", raised(spot, height), 0.0)));
    parts
}

/// A garden's hedge or railing. The house bounds it with its facade, and two gardens share one boundary.
fn boundary(room: &Room, plan: &Plan) -> Vec<Part> {
    let (family, storey) = (trim_of(room), room.storey());
    let is_own = |&stretch: &[Vec2; 2]| {
        plan.beyond(stretch, storey)
            .is_none_or(|other| other.is_outdoor && other.node.index() > room.node.index())
    };
    let stretches = joined(room.edges().flat_map(|edge| plan.stretches(edge, storey)).filter(is_own));
    let gaps = Vec::from_iter(
        plan.openings
            .iter()
            .filter(|opening| opening.storey == storey && opening.kind != OpeningKind::Window),
    );
    let indoors = indoor_outlines(plan, storey);
    let posts = stretches
        .iter()
        .map(|stretch| stretch[0])
        .filter(|&post| indoors.iter().all(|other| polygon::distance_to_edge(other, post) > 0.5));
    let posts = posts.map(|post| kit(format!("{family}_corner_post"), raised(post, room.floor), 0.0));
    stretches
        .iter()
        .flat_map(|&stretch| wall(family, stretch, room.floor, &gaps, None))
        .chain(posts)
        .collect()
}
