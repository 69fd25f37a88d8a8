//! Draws rooms, and changes their shape and their height.

use super::{
    names,
    outline::{self, around, check_spot, inward, is_convex, middle, Outline, Region, TOUCH},
    paint,
    placement::{pieces_in, Mount, Piece, Shape, Site},
    plan::{Plan, Room, HEIGHTS, STOREYS, USUAL_HEIGHT},
    transaction::{child_named, yaw_of_node},
    within, NodeRef, Refusal, Transaction,
};
use game::{
    game_api::prelude::*,
    games::mansion::{
        level_reader::{OUTSIDE, SHELL},
        scripts::{self, scripted, SpawnManager},
    },
};
use rules::{
    ground::{distance_to_segment, unit},
    mansion::STOREY,
    polygon,
};
use serde::Deserialize;

/// A corner is grabbed from within this many metres, and a wall from further away.
pub const CORNER_GRIP: f32 = 0.8;
/// One chandelier lights a square of about this many metres.
const LAMP_SPACING: f32 = 9.0;
const ROOM_LIMIT: usize = 200;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NewRoom {
    pub name: Option<String>,
    #[serde(default)]
    pub storey: i32,
    pub outline: Vec<Vec2>,
    #[serde(default)]
    pub outdoor: bool,
    pub height: Option<f32>,
    pub style: Option<String>,
}

fn room_name(wanted: Option<&str>, usual: &str, plan: &Plan, level: &Transaction) -> Result<String, Refusal> {
    if plan.rooms.len() >= ROOM_LIMIT {
        return Err(format!("the house already has the limit of {ROOM_LIMIT} rooms"));
    }
    let name = wanted.map_or_else(|| Ok(level.unused_name(usual)), names::checked)?;
    match plan.rooms.iter().any(|room| room.name == name) {
        true => Err(format!("there is already a room named `{name}`")),
        false => Ok(name),
    }
}

fn checked_storey(storey: i32) -> Result<i32, Refusal> {
    within("storey", storey as f32, *STOREYS.start() as f32..=*STOREYS.end() as f32).map(|_| storey)
}

pub fn create(new: &NewRoom, plan: &Plan, level: &mut Transaction) -> Result<Handle<Node>, Refusal> {
    scripted::<SpawnManager>(level.graph()).next().ok_or("only a level of the Mansion has rooms")?;
    let (outline, storey) = (outline::checked(&new.outline)?, checked_storey(new.storey)?);
    let style = paint::Style::named(new.style.as_deref().unwrap_or(paint::usual_style(
        new.outdoor,
        storey,
        plan.rooms.iter().filter(|room| !room.is_outdoor).count(),
    )))?;
    let name = room_name(new.name.as_deref(), &style.room_name(), plan, level)?;
    let height = within("height", new.height.unwrap_or(USUAL_HEIGHT), HEIGHTS)?;
    let mut script = scripts::Room {
        height: height.into(),
        is_outdoor: new.outdoor.into(),
        min_ghosts: 0.into(),
        max_ghosts: 0.into(),
        ..Default::default()
    };
    style.apply(&mut script, level.assets)?;
    let node = level.add_scripted(&name, script, level.root);
    level.rename(node, name);
    level.move_to(node, raised(outline[0], plan.floor_of(storey)));
    set_outline(node, &outline, level);
    light(node, level)?;
    Ok(node)
}

/// Hangs lamps wherever a room has none near, since it would be black there.
pub fn light(node: Handle<Node>, level: &mut Transaction) -> Result<(), Refusal> {
    let plan = Plan::read(level.graph());
    let Some(room) = plan.rooms.iter().find(|room| room.node == node && !room.is_outdoor) else {
        return Ok(());
    };
    let is_a_lamp = |piece: &Piece| {
        piece.shape.mount == Mount::Ceiling
            && level.graph().traverse_iter(piece.node).any(|(_, part)| part.is_point_light())
    };
    let mut spots = Vec::from_iter(
        pieces_in(room, &plan, level.graph(), level.root)
            .into_iter()
            .filter(is_a_lamp)
            .map(|lamp| lamp.pose.place.xz()),
    );
    let (lit, site) = (spots.len(), Site::new(room, &plan, Vec::new()));
    for [least, most] in room.patches().into_iter().filter(|[least, most]| (most - least).min() >= 2.0) {
        let counts = ((most - least) / LAMP_SPACING).map(|count| count.round().clamp(1.0, 4.0));
        let cells = (0..counts.x as u8)
            .flat_map(|x| (0..counts.y as u8).map(move |z| Vec2::new(x.into(), z.into()).add_scalar(0.5)));
        for spot in cells.map(|cell| least + (most - least).component_mul(&cell).component_div(&counts)) {
            spots.extend(spots.iter().all(|other| (other - spot).norm() > 4.0).then_some(spot));
        }
    }
    let name = if room.style.trim == "stone_wall" { "decor/lantern" } else { "decor/chandelier" };
    let shape = Shape::of_prefab(&level.prefab(name)?);
    for (pose, _) in spots[lit..]
        .iter()
        .map(|&spot| site.land(&shape, spot, Some(0.0)))
        .filter(|(_, fault)| fault.is_none())
    {
        let lamp = level.instantiate(name, node)?;
        level.put(lamp, pose.place, pose.yaw);
    }
    Ok(())
}

/// Stores an outline in a room's script, and keeps the node in the middle of it.
fn set_outline(node: Handle<Node>, outline: &Outline, level: &mut Transaction) {
    let ([least, most], old) =
        (polygon::extent(outline.iter().copied()), level.graph()[node].global_position());
    let children = Vec::from_iter(
        level.graph()[node].children().iter().map(|&child| (child, level.graph()[child].global_position())),
    );
    level.move_to(node, raised((least + most) / 2.0, old.y));
    children.into_iter().for_each(|(child, place)| level.move_to(child, place));
    let is_rectangle =
        outline.len() == 4 && (polygon::signed_area(outline) - (most - least).product()).abs() < 0.01;
    let is_plain = is_rectangle && yaw_of_node(&level.graph()[node]).abs() < 1e-4;
    let to_room = level.graph()[node].global_transform().try_inverse().unwrap_or_default();
    level.change_script(node, |room: &mut scripts::Room| {
        *room.size = most - least;
        room.outline = outline
            .iter()
            .filter(|_| !is_plain)
            .map(|&corner| to_room.transform_point(&raised(corner, old.y).into()).coords.xz())
            .collect();
    });
}

/// Gives a room a new outline. A hall and its gallery keep the same one.
fn redraw(
    room: &Room,
    outline: &Outline,
    plan: &Plan,
    level: &mut Transaction,
) -> Result<Handle<Node>, Refusal> {
    let outline = outline::checked(outline).map_err(|fault| format!("`{}`: {fault}", room.name))?;
    let hall = plan.room_at(room.middle(), room.storey() - 1).filter(|_| room.gallery_width > 0.0);
    for twin in [Some(room), hall, plan.gallery_over(room)].into_iter().flatten() {
        set_outline(twin.node, &outline, level);
    }
    Ok(room.node)
}

fn in_one_piece(room: &Room, mut regions: Vec<Region>) -> Result<Outline, Refusal> {
    match &mut regions[..] {
        [region] if region.len() == 1 => Ok(region.remove(0)),
        [_] => Err(format!("`{}` would have a hole in it", room.name)),
        [] => Err(format!("nothing would be left of `{}`", room.name)),
        _ => Err(format!("`{}` would be in two pieces", room.name)),
    }
}

pub fn reshape(
    room: &NodeRef,
    outline: &Outline,
    plan: &Plan,
    level: &mut Transaction,
) -> Result<Handle<Node>, Refusal> {
    redraw(plan.room(room, level.graph())?, outline, plan, level)
}

pub fn add_or_cut(
    room: &NodeRef,
    [from, to]: [Vec2; 2],
    adds: bool,
    plan: &Plan,
    level: &mut Transaction,
) -> Result<Handle<Node>, Refusal> {
    let (room, part) =
        (plan.room(room, level.graph())?, [polygon::rectangle(check_spot(from)?, check_spot(to)?)]);
    let regions =
        if adds { outline::union(&room.outline, &part) } else { outline::minus(&room.outline, &part) };
    redraw(room, &in_one_piece(room, regions)?, plan, level)
}

/// The walls that a drag from this spot moves: the two at a corner, or else the nearest one.
pub fn grabbed(room: &Room, spot: Vec2) -> Vec<[Vec2; 2]> {
    let at_corner =
        Vec::from_iter(room.edges().filter(|edge| edge.iter().any(|end| (end - spot).norm() < CORNER_GRIP)));
    if at_corner.len() == 2 {
        at_corner
    } else {
        vec![room.nearest_edge(spot)]
    }
}

pub fn drag(
    room: &NodeRef,
    [from, to]: [Vec2; 2],
    plan: &Plan,
    level: &mut Transaction,
) -> Result<Handle<Node>, Refusal> {
    let (first, travel) = (plan.room(room, level.graph())?, check_spot(to)? - check_spot(from)?);
    for edge in grabbed(first, from) {
        // The first wall of a corner changes the length of the second, so that one is looked for again.
        let plan = Plan::read(level.graph());
        let room = plan.room(room, level.graph())?;
        let is_same = |other: &[Vec2; 2]| {
            inward(*other).dot(&inward(edge)) > 0.999 && (other[0] - edge[0]).dot(&inward(edge)).abs() < TOUCH
        };
        let gap = |other: &[Vec2; 2]| distance_to_segment(middle(edge), other[0], other[1]);
        let edge = room.edges().filter(is_same).min_by(|a, b| gap(a).total_cmp(&gap(b))).unwrap_or(edge);
        push_wall(room, edge, -travel.dot(&inward(edge)), &plan, level)?;
    }
    Ok(first.node)
}

/// Moves a wall outward by so many metres. It stays shared, and takes its openings and what stands against it along.
fn push_wall(
    room: &Room,
    edge @ [from, to]: [Vec2; 2],
    outward: f32,
    plan: &Plan,
    level: &mut Transaction,
) -> Result<(), Refusal> {
    if outward.abs() < TOUCH {
        return Ok(());
    } else if (to - from).abs().min() > TOUCH {
        return Err(
            "a slanted wall cannot be dragged; add a rectangle over it, and chamfer the corner again".into(),
        );
    }
    let shift = -inward(edge) * outward;
    let swept = |[from, to]: [Vec2; 2]| polygon::rectangle(from, to + shift);
    let resized = |room: &Room, parts: &[Outline], grows: bool| {
        in_one_piece(
            room,
            if grows { outline::union(&room.outline, parts) } else { outline::minus(&room.outline, parts) },
        )
    };
    let mut touched = vec![(room, resized(room, &[swept(edge)], outward > 0.0)?)];
    for other in plan.on(room.storey()).filter(|other| other.node != room.node) {
        let stretches = plan.stretches(edge, room.storey()).into_iter();
        let shared = Vec::from_iter(
            stretches
                .filter(|&stretch| {
                    plan.beyond(stretch, room.storey()).is_some_and(|beyond| beyond.node == other.node)
                })
                .map(swept),
        );
        if !shared.is_empty() {
            touched.push((other, resized(other, &shared, outward < 0.0)?));
        }
    }
    let openings = plan
        .openings
        .iter()
        .filter(|opening| opening.storey == room.storey() && opening.is_on(edge))
        .map(|opening| opening.node);
    let pieces = touched
        .iter()
        .flat_map(|(room, _)| pieces_in(room, plan, level.graph(), level.root))
        .filter(|piece| {
            let footprint = piece.shape.footprint(piece.pose);
            let back = footprint.spot(-Vec2::y() * footprint.half_size.y);
            distance_to_segment(back, from, to) < 0.5
                && (back - from).dot(&unit(to - from)).clamp(0.0, (to - from).norm())
                    == (back - from).dot(&unit(to - from))
        });
    for node in Vec::from_iter(openings.chain(pieces.map(|piece| piece.node))) {
        level.move_to(node, level.graph()[node].global_position() + raised(shift, 0.0));
    }
    touched.iter().try_for_each(|(room, outline)| redraw(room, outline, plan, level).map(drop))
}

pub fn chamfer(
    room: &NodeRef,
    near: Vec2,
    by: f32,
    plan: &Plan,
    level: &mut Transaction,
) -> Result<Handle<Node>, Refusal> {
    let room = plan.room(room, level.graph())?;
    let gap = |corner: &usize| (room.outline[*corner] - near).norm();
    let corner = (0..room.outline.len()).min_by(|a, b| gap(a).total_cmp(&gap(b))).unwrap_or(0);
    let turn @ [before, here, after] = around(&room.outline, corner);
    if !is_convex(turn) {
        return Err("only a corner that points out of the room can be chamfered".into());
    }
    let by = within("by", by, 0.5..=(before - here).norm().min((after - here).norm()))?;
    let mut outline = room.outline.clone();
    outline.splice(corner..=corner, [before, after].map(|end| here + unit(end - here) * by));
    redraw(room, &outline, plan, level)
}

pub fn set_height(
    room: &NodeRef,
    height: f32,
    plan: &Plan,
    level: &mut Transaction,
) -> Result<Handle<Node>, Refusal> {
    let (room, height) = (plan.room(room, level.graph())?, within("height", height, HEIGHTS)?);
    if plan.gallery_over(room).is_some() {
        return Err(format!("`{}` has a gallery; change the gallery's height, or delete it", room.name));
    }
    level.change_script(room.node, |room: &mut scripts::Room| *room.height = height);
    Ok(room.node)
}

pub fn add_gallery(
    hall: &NodeRef,
    width: Option<f32>,
    plan: &Plan,
    level: &mut Transaction,
) -> Result<Handle<Node>, Refusal> {
    let (hall, width) = (plan.room(hall, level.graph())?, within("width", width.unwrap_or(2.0), 2.0..=6.0)?);
    if hall.is_outdoor || outline::inset(&hall.outline, width + 0.9).is_empty() {
        return Err(format!(
            "`{}` must be indoors, and wide enough for an opening 2 m across inside its gallery",
            hall.name
        ));
    } else if let Some(other) =
        plan.on(hall.storey() + 1).find(|other| outline::overlaps(&other.outline, &hall.outline))
    {
        return Err(format!("`{}` is above `{}`", other.name, hall.name));
    }
    let name = room_name(None, &format!("{} Gallery", hall.name), plan, level)?;
    let own = level.graph()[hall.node].try_get_script::<scripts::Room>().cloned().unwrap_or_default();
    let script = scripts::Room {
        gallery_width: width.into(),
        min_ghosts: 0.into(),
        max_ghosts: 0.into(),
        gloom: own.gloom,
        style: own.style,
        ..Default::default()
    };
    let node = level.add_scripted(&name, script, level.root);
    level.move_to(node, raised(hall.outline[0], hall.floor + STOREY));
    set_outline(node, &hall.outline, level);
    level.change_script(hall.node, |room: &mut scripts::Room| *room.height = STOREY + USUAL_HEIGHT);
    // What hung from the hall's ceiling now hangs from the gallery's.
    let site = Site::new(hall, plan, Vec::new());
    for piece in pieces_in(hall, plan, level.graph(), level.root) {
        if piece.shape.mount == Mount::Ceiling && site.house_fault(&piece.shape, piece.pose).is_none() {
            level.reparent(piece.node, node);
            level.put(
                piece.node,
                raised(piece.pose.place.xz(), hall.floor + STOREY + USUAL_HEIGHT),
                piece.pose.yaw,
            );
        }
    }
    Ok(node)
}

pub fn copy(
    room: &NodeRef,
    name: Option<&str>,
    storey: Option<i32>,
    by: Vec2,
    plan: &Plan,
    level: &mut Transaction,
) -> Result<Handle<Node>, Refusal> {
    let room = plan.room(room, level.graph())?;
    let (name, storey) =
        (room_name(name, &room.name, plan, level)?, checked_storey(storey.unwrap_or(room.storey()))?);
    room.outline.iter().try_for_each(|corner| check_spot(corner + by).map(drop))?;
    let built = [SHELL, OUTSIDE].map(|name| child_named(level.graph(), room.node, name));
    let place = level.graph()[room.node].global_position();
    let node = level.copy(room.node, level.root, &|node| !built.contains(&Some(node)));
    level.rename(node, name);
    level.move_to(node, raised(place.xz() + by, plan.floor_of(storey)));
    Ok(node)
}
