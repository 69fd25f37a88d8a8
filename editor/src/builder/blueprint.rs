//! Works out the parts that a plan is built of: each room's walls, floor and ceiling, and its stairs and rails.
//!
//! Parts are plain values, so that an edit builds again only the groups whose parts it has changed.

use super::{
    exterior,
    outline::{self, around, inward, is_convex, middle, Region},
    plan::{Opening, OpeningKind, Plan, Room, MODULE, USUAL_HEIGHT},
};
use fyrox::material::MaterialResource;
use game::{
    game_api::prelude::*,
    games::mansion::level_reader::{OUTSIDE, SHELL},
};
use rules::{
    ground::{distance_to_segment, unit, yaw_of, Footprint},
    mansion::{Stairs, StairsShape, STOREY},
    polygon,
};
use std::{collections::BTreeMap, f32::consts::FRAC_PI_2};

/// The distance in metres from the edge of a room to its wallpaper.
pub const PAPER_DEPTH: f32 = 0.15;
const SLAB: f32 = STOREY - USUAL_HEIGHT;
const RAIL_HEIGHT: f32 = 1.05;

/// A material that a room has been given, or one in `data/materials`.
#[derive(Clone, Debug, PartialEq)]
pub enum Finish {
    Own(MaterialResource),
    Shipped(&'static str),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Part {
    /// An instance of a prefab in `data/prefabs/house`. `stretch` scales its width and its height.
    Kit {
        name: String,
        place: Vec3,
        yaw: f32,
        stretch: Vec2,
        paper: Option<Finish>,
    },
    /// Flat triangles, each facing the side from which its corners run anticlockwise.
    Surface {
        name: &'static str,
        triangles: Vec<[Vec3; 3]>,
        finish: Finish,
    },
    Block {
        footprint: Footprint,
        heights: [f32; 2],
    },
    Moonlight {
        place: Vec3,
        radius: f32,
    },
}

/// The parts of each group, by the node that owns the group and the group's name.
pub type Blueprint = BTreeMap<(Handle<Node>, &'static str), Vec<Part>>;

pub fn of(plan: &Plan, level_root: Handle<Node>) -> Blueprint {
    let has_outdoors = plan.rooms.iter().any(|room| room.is_outdoor);
    let mut blueprint = Blueprint::new();
    for room in &plan.rooms {
        blueprint.insert((room.node, SHELL), shell(room, plan));
        blueprint.insert(
            (room.node, OUTSIDE),
            if has_outdoors { exterior::of_room(room, plan) } else { Vec::new() },
        );
    }
    blueprint.insert((level_root, OUTSIDE), if has_outdoors { exterior::grounds(plan) } else { Vec::new() });
    blueprint.extend(plan.stairs.iter().map(|(node, stairs)| ((*node, SHELL), staircase(stairs))));
    let secrets = plan.openings.iter().filter(|opening| opening.kind == OpeningKind::Secret);
    blueprint.extend(secrets.map(|secret| ((secret.node, SHELL), secret_panel(secret, plan))));
    blueprint
}

pub fn kit(name: impl Into<String>, place: Vec3, yaw: f32) -> Part {
    Part::Kit { name: name.into(), place, yaw, stretch: Vec2::repeat(1.0), paper: None }
}

/// Modules that fill a stretch of wall exactly, facing its inward side. `tallness` scales their height.
pub fn modules(
    name: &str,
    stretch @ [from, to]: [Vec2; 2],
    [height, tallness]: [f32; 2],
    paper: Option<&Finish>,
) -> Vec<Part> {
    let count = ((to - from).norm() / MODULE).round().max(1.0);
    let module = |index: u32| Part::Kit {
        name: name.into(),
        place: raised(from.lerp(&to, (index as f32 + 0.5) / count), height),
        yaw: yaw_of(inward(stretch)),
        stretch: Vec2::new(((to - from).norm() / count / MODULE * 1e3).round() / 1e3, tallness),
        paper: paper.cloned(),
    };
    (0..count as u32).map(module).collect()
}

/// A wall of one family of the kit, with its doors, arches and windows.
pub fn wall(
    family: &str,
    stretch: [Vec2; 2],
    floor: f32,
    openings: &[&Opening],
    paper: Option<&Finish>,
) -> Vec<Part> {
    let own = Vec::from_iter(openings.iter().filter(|opening| opening.is_on(stretch)));
    let pieces = outline::split(stretch, own.iter().flat_map(|opening| opening.ends())).into_iter();
    pieces
        .flat_map(|piece| {
            let suffix = match own
                .iter()
                .find(|opening| (opening.middle - middle(piece)).norm() < 0.1)
                .map(|opening| opening.kind)
            {
                None => "",
                Some(OpeningKind::Secret) => return Vec::new(),
                Some(OpeningKind::Window) => "_window",
                // A hedge and a railing have only one kind of gap.
                Some(OpeningKind::Arch) if paper.is_some() => "_arch",
                Some(_) => "_door",
            };
            modules(&format!("{family}{suffix}"), piece, [floor, 1.0], paper)
        })
        .collect()
}

pub fn flat(
    name: &'static str,
    regions: &[Region],
    height: f32,
    faces_up: bool,
    finish: Finish,
) -> Option<Part> {
    let facing =
        |[a, b, c]: [Vec2; 3]| if ((b - a).perp(&(c - a)) < 0.0) == faces_up { [a, b, c] } else { [a, c, b] };
    let triangles = Vec::from_iter(
        regions
            .iter()
            .flat_map(outline::triangles)
            .map(|corners| facing(corners).map(|corner| raised(corner, height))),
    );
    (!triangles.is_empty()).then_some(Part::Surface { name, triangles, finish })
}

fn block_along([from, to]: [Vec2; 2], thickness: f32, heights: [f32; 2]) -> Part {
    Part::Block {
        footprint: Footprint {
            centre: (from + to) / 2.0,
            half_size: Vec2::new(thickness, (to - from).norm()) / 2.0,
            yaw: yaw_of(to - from),
        },
        heights,
    }
}

fn finish(own: &Option<MaterialResource>, usual: &'static str) -> Finish {
    own.clone().map_or(Finish::Shipped(usual), Finish::Own)
}

fn paper_of(room: &Room) -> Finish {
    finish(&room.style.paper, "wallpaper/plum_damask")
}

/// The family of walls that a room is built of. One that was moved in or out of doors may name the wrong kind.
pub fn trim_of(room: &Room) -> &str {
    let families = if room.is_outdoor { &super::paint::BOUNDARIES[..] } else { &super::paint::WALLS };
    families.iter().find(|&&family| family == room.style.trim).unwrap_or(&families[0])
}

fn shell(room: &Room, plan: &Plan) -> Vec<Part> {
    let floor = plan.floor_in(room);
    let mut parts =
        Vec::from_iter(flat("Floor", &floor, room.floor, true, finish(&room.style.floor, "floor/parquet")));
    parts.extend(floor.iter().flat_map(|region| polygon::rectangles(region)).map(|[least, most]| {
        Part::Block {
            footprint: Footprint { centre: (least + most) / 2.0, half_size: (most - least) / 2.0, yaw: 0.0 },
            heights: [room.floor - SLAB, room.floor],
        }
    }));
    parts.extend(rails(room, &floor, plan));
    if room.is_outdoor {
        let [least, most] = polygon::extent(room.outline.iter().copied());
        parts.push(Part::Moonlight {
            place: raised((least + most) / 2.0, room.floor + 7.0),
            radius: (most - least).norm() * 0.7 + 12.0,
        });
        return parts;
    }
    let (height, holes) = (plan.wall_height(room), plan.holes_over(room));
    parts.extend(walls(room, height, plan));
    parts.extend(flat(
        "Ceiling",
        &outline::minus(&room.outline, &holes),
        room.floor + height,
        false,
        finish(&room.style.ceiling, "ceiling/coffered"),
    ));
    if let (&[[least, most]], true) = (&room.patches()[..], holes.is_empty()) {
        // Two beams span the shorter side, a quarter in from each end, leaving the middle for the chandelier.
        let size = most - least;
        let (span, along, yaw) = if size.x <= size.y {
            (size.x, Vec2::y() * size.y, 0.0)
        } else {
            (size.y, Vec2::x() * size.x, FRAC_PI_2)
        };
        parts.extend([-0.25, 0.25].map(|share| Part::Kit {
            name: "beam".into(),
            place: raised((least + most) / 2.0 + along * share, room.floor + height),
            yaw,
            stretch: Vec2::new(span / MODULE - PAPER_DEPTH, 1.0),
            paper: None,
        }));
    }
    parts
}

fn walls(room: &Room, height: f32, plan: &Plan) -> Vec<Part> {
    let (family, paper, mut parts) = (trim_of(room), paper_of(room), Vec::new());
    for (corner, edge) in room.edges().enumerate() {
        let is_own = |opening: &&Opening| {
            opening.storey == room.storey()
                && (opening.kind != OpeningKind::Window || opening.facing.dot(&inward(edge)) > 0.0)
        };
        parts.extend(wall(
            family,
            edge,
            room.floor,
            &Vec::from_iter(plan.openings.iter().filter(is_own)),
            Some(&paper),
        ));
        if height != USUAL_HEIGHT {
            parts.extend(modules(&format!("{family}_cornice"), edge, [room.floor + height, 1.0], None));
        }
        if height > USUAL_HEIGHT {
            let heights = [USUAL_HEIGHT, height].map(|height| room.floor + height);
            let [from, to] = edge.map(|end| end + inward(edge) * PAPER_DEPTH);
            let [a, b, c, d] =
                [(from, 0), (to, 0), (to, 1), (from, 1)].map(|(end, level)| raised(end, heights[level]));
            parts.push(Part::Surface {
                name: "Paper",
                triangles: vec![[a, b, c], [a, c, d]],
                finish: paper.clone(),
            });
            parts.push(block_along(edge.map(|end| end + inward(edge) * 0.11), 0.22, heights));
        }
        // The post stands where the two papers meet. At an outer corner it fills the gap between them.
        let turn @ [before, here, _] = around(&room.outline, corner);
        let (one, other) = (inward([before, here]), inward(edge));
        let depth = if is_convex(turn) { PAPER_DEPTH } else { PAPER_DEPTH / 2.0 };
        parts.push(Part::Kit {
            name: if family == "stone_wall" { "stone_corner_post" } else { "corner_post" }.into(),
            place: raised(here + (one + other) * depth / (1.0 + one.dot(&other)).max(0.3), room.floor),
            yaw: yaw_of(other),
            stretch: Vec2::new(1.0, height.max(USUAL_HEIGHT) / USUAL_HEIGHT),
            paper: None,
        });
    }
    parts
}

/// What lines the holes in a floor: a trim over the slab's edge, and a rail wherever no stairs arrive.
fn rails(room: &Room, floor: &[Region], plan: &Plan) -> Vec<Part> {
    let (holes, mut parts) = (plan.holes_in(room), Vec::new());
    if holes.is_empty() {
        return parts;
    }
    // The trim reaches down to the ceiling below, which may be lower than usual.
    let below = plan.room_at(polygon::extent(holes[0].clone())[0].add_scalar(0.3), room.storey() - 1);
    let trim = [room.floor, below.map_or(1.0, |below| (STOREY - below.height.min(USUAL_HEIGHT)) / SLAB)];
    let tops = Vec::from_iter(plan.stairs_at(room, 1).map(Stairs::top_edge));
    let edges = floor.iter().flatten().flat_map(|outline| polygon::edges(outline));
    let mut posts = Vec::new();
    for edge @ [from, to] in edges.flat_map(|edge| outline::split(edge, tops.iter().flatten().copied())) {
        if polygon::distance_to_edge(&room.outline, middle(edge)) < 0.1 {
            continue;
        }
        parts.extend(modules("well_trim", [to, from], trim, None));
        if tops.iter().all(|&[one, other]| distance_to_segment(middle(edge), one, other) > 0.1) {
            parts.extend(modules("rail", [to, from], [room.floor, 1.0], None));
            parts.push(block_along(
                edge.map(|end| end + inward(edge) * 0.07),
                0.14,
                [room.floor, room.floor + RAIL_HEIGHT],
            ));
            posts.extend(edge);
        }
    }
    posts.sort_by(|a, b| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y)));
    posts.dedup();
    parts.extend(posts.into_iter().map(|post| kit("rail_post", raised(post, room.floor), 0.0)));
    // Where a hole meets a wall, the trim closes the gap between the two storeys' walls.
    for stretch in room.edges().flat_map(|edge| outline::split(edge, holes.iter().flatten().copied())) {
        if holes.iter().any(|hole| polygon::contains(hole, middle(stretch) + inward(stretch) * 0.1)) {
            parts.extend(modules(
                "well_trim",
                stretch.map(|end| end + inward(stretch) * PAPER_DEPTH),
                trim,
                None,
            ));
        }
    }
    parts
}

/// The steps have no collider, since the rules carry a body up them. Their sides and their back do.
fn staircase(stairs: &Stairs) -> Vec<Part> {
    let (floor, side) = (stairs.foot.y, if stairs.turns_right { "right" } else { "left" });
    let name = match stairs.shape {
        StairsShape::Straight => "stairs_straight".into(),
        StairsShape::Turning => format!("stairs_turning_{side}"),
        StairsShape::Spiral => format!("stairs_spiral_{side}"),
    };
    let [on, off] = stairs.crossing();
    let back = block_along(
        stairs.top_edge().map(|end| end + unit(on - off) * 0.05),
        0.1,
        [floor, floor + USUAL_HEIGHT - 0.4],
    );
    // The spiral's newel is its one side that is shorter than half a metre and runs the whole height.
    let sides = stairs.sides().into_iter().map(|(ends, rise)| {
        let thickness = if (ends[1] - ends[0]).norm() < 0.5 { 0.44 } else { 0.14 };
        block_along(ends, thickness, [floor, floor + rise + RAIL_HEIGHT - 0.1])
    });
    [kit(name, stairs.foot, stairs.yaw), back].into_iter().chain(sides).collect()
}

/// A plain module of each room's wall, back to back. The door's leaf holds them, so they swing open.
fn secret_panel(secret: &Opening, plan: &Plan) -> Vec<Part> {
    let [from, to] = secret.ends();
    let faces = plan.sides(secret).into_iter().zip([[from, to], [to, from]]);
    faces
        .filter_map(|(room, stretch)| {
            Some(modules(trim_of(room?), stretch, [room?.floor, 1.0], Some(&paper_of(room?))))
        })
        .flatten()
        .collect()
}
