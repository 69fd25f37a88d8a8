//! Bakes a house's lamps, their shadows and the dark of its corners into a grid of cells.
//!
//! The house shader reads the grid at each pixel, so it lights furniture that moves as well as walls, and needs no
//! second set of UVs. It is baked as a level loads, and so is never stale.

use rules::{
    ground::{distance_to_segment, seen_from, Footprint, Vec2, Vec3},
    mansion::{storey_at, Room, STOREY},
    polygon,
};

pub const LAYERS_A_STOREY: usize = 9;
const LAYER_HEIGHT: f32 = STOREY / LAYERS_A_STOREY as f32;
/// The side of a cell in metres. It grows in a house that would otherwise need more than `MOST_CELLS`.
const CELL: f32 = 1.0 / 3.0;
const MOST_CELLS: f32 = 5e6;
/// The grid starts this far under a floor, so that its first layer lies just above it.
const UNDER_FLOOR: f32 = 0.1;
/// Metres over which a corner, and the floor beside a piece of furniture, lighten again.
const CORNER_SHADE: f32 = 1.3;
const CONTACT_SHADE: f32 = 0.6;
/// The share of a lamp's light that reaches its shadows, off the walls.
const BOUNCE: f32 = 0.12;
const TO_THE_SKY: Vec3 = Vec3::new(-0.48, 0.66, -0.58);
const SKYLIGHT: f32 = 0.5;
/// The most light that a room's flames give, on average over its floor.
const MOST_FLAMELIGHT: f32 = 0.22;

pub struct Lamp {
    pub position: Vec3,
    pub radius: f32,
    /// Its colour, in linear light, times its intensity.
    pub light: Vec3,
    /// A main lamp takes its colour from the state of its room. Any other is a flame.
    pub is_main: bool,
}

pub struct Block {
    pub footprint: Footprint,
    pub heights: [f32; 2],
}

pub struct LitRoom<'a> {
    pub room: &'a Room,
    /// The number that its cells get. A gallery shares its hall's.
    pub number: u8,
    /// The heights of its floor and its ceiling, which for a gallery are the hall's.
    pub heights: [f32; 2],
    pub lamps: Vec<Lamp>,
    pub blocks: Vec<Block>,
}

pub struct Baked {
    pub origin: Vec3,
    pub extent: Vec3,
    /// Cells along x, y and z. In the lists x changes fastest.
    pub size: [usize; 3],
    /// For each cell, the square root of the flames' light, and how open it is.
    pub flames: Vec<u8>,
    /// For each cell, the way to the light, and the square root of the main lamps' light.
    pub lamps: Vec<u8>,
    /// The number of the room in each cell, with one layer for each storey.
    pub rooms: Vec<u8>,
}

fn bytes(values: [f32; 4]) -> [u8; 4] {
    values.map(|value| (value * 255.0 + 0.5) as u8)
}

fn smooth(share: f32) -> f32 {
    let share = share.clamp(0.0, 1.0);
    share * (2.0 - share)
}

impl Block {
    fn local(&self, point: Vec3) -> [f32; 3] {
        let level = seen_from(self.footprint.yaw, point.xz() - self.footprint.centre);
        [level.x, point.y - (self.heights[0] + self.heights[1]) / 2.0, level.y]
    }

    fn half_size(&self) -> [f32; 3] {
        [self.footprint.half_size.x, (self.heights[1] - self.heights[0]) / 2.0, self.footprint.half_size.y]
    }
}

/// Whether a line passes through a box about the origin. One that starts or ends inside it does not count, since a box is
/// only roughly the shape of its piece, and a lamp may stand in it.
fn crosses(from: [f32; 3], to: [f32; 3], half: [f32; 3]) -> bool {
    let (mut enters, mut leaves) = (f32::MIN, f32::MAX);
    for axis in 0..3 {
        let pace = 1.0 / (to[axis] - from[axis] + 1e-6);
        let (one, other) = ((-half[axis] - from[axis]) * pace, (half[axis] - from[axis]) * pace);
        (enters, leaves) = (enters.max(one.min(other)), leaves.min(one.max(other)));
    }
    0.0 < enters && enters < leaves && leaves < 0.97
}

/// The share of a lamp's light that is left at a point, where `share` is the square of the part of its radius gone.
fn falloff(lamp: &Lamp, share: f32) -> f32 {
    let left = (1.0 - share).max(0.0);
    left * left / (1.0 + share * if lamp.is_main { 2.0 } else { 7.0 })
}

/// Turns down the flames of a room that has so many that their pools of light would run together.
fn dimming(lit: &LitRoom) -> f32 {
    let [least, most] = polygon::extent(lit.room.corners());
    let spots = (0..144u8).map(|sample| {
        let share = Vec2::new(f32::from(sample % 12) + 0.5, f32::from(sample / 12) + 0.5) / 12.0;
        least + (most - least).component_mul(&share)
    });
    let lights = Vec::from_iter(spots.filter(|&spot| lit.room.contains(spot)).map(|spot| {
        let point = Vec3::new(spot.x, lit.room.floor_height + 1.5, spot.y);
        let flames = lit.lamps.iter().filter(|lamp| !lamp.is_main);
        flames
            .map(|lamp| {
                lamp.light.max()
                    * falloff(lamp, (lamp.position - point).norm_squared() / (lamp.radius * lamp.radius))
            })
            .sum::<f32>()
    }));
    (MOST_FLAMELIGHT * lights.len() as f32 / lights.iter().sum::<f32>()).min(1.0)
}

/// A room, with what is worked out once for all its cells.
struct Baker<'a> {
    lit: &'a LitRoom<'a>,
    edges: Vec<[Vec2; 2]>,
    /// For each block: its half size, and each lamp's place in its frame.
    blocks: Vec<([f32; 3], Vec<[f32; 3]>)>,
    /// Multiplies the light of the room's flames.
    dimming: f32,
}

impl<'a> Baker<'a> {
    fn new(lit: &'a LitRoom<'a>) -> Self {
        let blocks = lit.blocks.iter().map(|block| {
            (block.half_size(), lit.lamps.iter().map(|lamp| block.local(lamp.position)).collect())
        });
        Self {
            lit,
            dimming: dimming(lit),
            edges: polygon::edges(&lit.room.corners()).collect(),
            blocks: blocks.collect(),
        }
    }

    fn is_round_a_corner(&self, from: Vec2, to: Vec2) -> bool {
        let side = |[a, b]: [Vec2; 2], point: Vec2| (b - a).perp(&(point - a));
        self.edges.iter().any(|&edge| {
            side(edge, from) * side(edge, to) < 0.0
                && side([from, to], edge[0]) * side([from, to], edge[1]) < 0.0
        })
    }

    /// Calls `store` with each of the heights over a spot, and the two texels for it.
    fn column(
        &self,
        spot: Vec2,
        heights: impl Iterator<Item = (usize, f32)>,
        mut store: impl FnMut(usize, [[u8; 4]; 2]),
    ) {
        let LitRoom { room, heights: [floor, ceiling], lamps, blocks, .. } = self.lit;
        let mut walls =
            Vec::from_iter(self.edges.iter().map(|&[from, to]| distance_to_segment(spot, from, to) - 0.3));
        walls.sort_by(f32::total_cmp);
        let near = |lamp: &Lamp| (lamp.position.xz() - spot).norm() < lamp.radius;
        let lamps = Vec::from_iter(
            lamps
                .iter()
                .enumerate()
                .filter(|(_, lamp)| near(lamp))
                .map(|(index, lamp)| (index, lamp, self.is_round_a_corner(spot, lamp.position.xz()))),
        );
        let mut locals =
            Vec::from_iter(blocks.iter().map(|block| block.local(Vec3::new(spot.x, 0.0, spot.y))));
        let bases = Vec::from_iter(locals.iter().map(|local| local[1]));
        let standing = blocks.iter().filter(|block| {
            block.heights[0] < room.floor_height + 0.5 && block.heights[1] > room.floor_height + 0.3
        });
        let contact = standing
            .map(|block| smooth(block.footprint.distance_to(spot) / CONTACT_SHADE))
            .fold(1.0, f32::min);
        for (layer, y) in heights {
            let point = Vec3::new(spot.x, y, spot.y);
            locals.iter_mut().zip(&bases).for_each(|(local, base)| local[1] = base + y);
            let (mut flames, mut main, mut way, mut weight) = (Vec3::zeros(), 0.0, Vec3::zeros(), 1e-4);
            for &(index, lamp, is_hidden) in &lamps {
                let offset = lamp.position - point;
                let share = offset.norm_squared() / (lamp.radius * lamp.radius);
                if share >= 1.0 {
                    continue;
                }
                let is_shaded = is_hidden
                    || self
                        .blocks
                        .iter()
                        .zip(&locals)
                        .any(|((half, ends), &from)| crosses(from, ends[index], *half));
                let light = lamp.light * falloff(lamp, share) * if is_shaded { BOUNCE } else { 1.0 };
                let pull = light.max() * if lamp.is_main { 0.4 } else { 1.0 };
                (way, weight) = (way + offset * (pull / offset.norm().max(0.01)), weight + pull);
                match lamp.is_main {
                    true => main += light.max(),
                    false => flames += light,
                }
            }
            if room.is_outdoor {
                let sky = point + TO_THE_SKY * 12.0;
                let is_shaded = blocks
                    .iter()
                    .zip(&self.blocks)
                    .zip(&locals)
                    .any(|((block, own), &from)| crosses(from, block.local(sky), own.0));
                main = SKYLIGHT * if is_shaded { 0.35 } else { 1.0 };
                (way, weight) = (way + TO_THE_SKY * main * 0.4, weight + main * 0.4);
            }
            // A place is in a corner when two surfaces are near, since the nearest is the one that it lights.
            let level = (y - floor).min(if room.is_outdoor { f32::MAX } else { ceiling - y }) - 0.2;
            let corner = walls[0].max(level).min(walls.get(1).copied().unwrap_or(f32::MAX));
            let under = 1.0 - (1.0 - contact) * (0.95 - 1.4 * (y - room.floor_height)).max(0.0);
            let openness = (0.4 + 0.6 * smooth(corner / CORNER_SHADE)) * under;
            let (flames, way) =
                ((flames * self.dimming).map(f32::sqrt), (way / weight).map(|part| part / 2.0 + 0.5));
            store(
                layer,
                [bytes([flames.x, flames.y, flames.z, openness]), bytes([way.x, way.y, way.z, main.sqrt()])],
            );
        }
    }
}

/// `outside` is the number of the cells that are in no room. A later room takes the cells that it shares with an earlier one.
pub fn bake(rooms: &[LitRoom], outside: u8) -> Baked {
    let [least, most] = polygon::extent(rooms.iter().flat_map(|lit| lit.room.corners()));
    let (least, most) = (least.map(f32::floor).add_scalar(-1.0), most.add_scalar(1.0));
    let bottom = rooms.iter().map(|lit| lit.heights[0]).fold(f32::MAX, f32::min);
    let storeys_of = |lit: &LitRoom| {
        storey_at(lit.room.floor_height - bottom) as usize
            ..((lit.heights[1] - bottom) / STOREY).ceil().max(1.0) as usize
    };
    // One storey more, so that whatever is above the house counts as outside.
    let storeys = rooms.iter().map(|lit| storeys_of(lit).end).max().unwrap_or(0).min(16) + 1;
    let layers = storeys * LAYERS_A_STOREY;
    let cell = CELL.max(((most - least).product() * layers as f32 / MOST_CELLS).sqrt());
    // Rows of one byte to a cell must be a multiple of four long.
    let [across, along] =
        <[f32; 2]>::from((most - least) / cell).map(|cells| (cells as usize + 1).next_multiple_of(4));
    let way = TO_THE_SKY.map(|part| part / 2.0 + 0.5);
    let mut baked = Baked {
        origin: Vec3::new(least.x, bottom - UNDER_FLOOR, least.y),
        extent: Vec3::new(across as f32 * cell, storeys as f32 * STOREY, along as f32 * cell),
        size: [across, layers, along],
        flames: [0, 0, 0, 255].repeat(across * layers * along),
        lamps: bytes([way.x, way.y, way.z, SKYLIGHT.sqrt()]).repeat(across * layers * along),
        rooms: vec![outside; across * storeys * along],
    };
    for lit in rooms {
        let (baker, own) =
            (Baker::new(lit), storeys_of(lit).start.min(storeys)..storeys_of(lit).end.min(storeys));
        let [from, to] = polygon::extent(lit.room.corners()).map(|corner| (corner - least) / cell);
        for (x, z) in (from.y as usize..=to.y as usize)
            .flat_map(|z| (from.x as usize..=to.x as usize).map(move |x| (x, z)))
        {
            let spot = least + Vec2::new(x as f32 + 0.5, z as f32 + 0.5) * cell;
            if !lit.room.contains(spot) {
                continue;
            }
            own.clone().for_each(|storey| baked.rooms[(z * storeys + storey) * across + x] = lit.number);
            let heights = (own.start * LAYERS_A_STOREY..own.end * LAYERS_A_STOREY)
                .map(|layer| (layer, baked.origin.y + (layer as f32 + 0.5) * LAYER_HEIGHT));
            baker.column(spot, heights, |layer, [flames, lamps]| {
                let at = ((z * layers + layer) * across + x) * 4;
                baked.flames[at..at + 4].copy_from_slice(&flames);
                baked.lamps[at..at + 4].copy_from_slice(&lamps);
            });
        }
    }
    baked
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flame_lights_its_own_room_and_leaves_a_shadow_behind_a_wardrobe() {
        let room = |x| Room {
            bounds: Footprint { centre: Vec2::new(x, 0.0), half_size: Vec2::repeat(4.0), yaw: 0.0 },
            ..Room::default()
        };
        let (one, other) = (room(0.0), room(8.0));
        let flame = Lamp {
            position: Vec3::new(2.0, 1.0, 0.0),
            radius: 6.0,
            light: Vec3::repeat(1.0),
            is_main: false,
        };
        let wardrobe = Block {
            footprint: Footprint { centre: Vec2::new(2.0, 1.2), half_size: Vec2::repeat(0.4), yaw: 0.3 },
            heights: [0.0, 2.0],
        };
        let rooms = [
            LitRoom {
                room: &one,
                number: 0,
                heights: [0.0, 4.0],
                lamps: vec![flame],
                blocks: vec![wardrobe],
            },
            LitRoom { room: &other, number: 1, heights: [0.0, 4.0], lamps: Vec::new(), blocks: Vec::new() },
        ];
        let baked = bake(&rooms, 2);
        let at = |x: f32, y: f32, z: f32| {
            let share = (Vec3::new(x, y, z) - baked.origin).component_div(&baked.extent);
            let [x, y, z] = [0, 1, 2].map(|axis| (share[axis] * baked.size[axis] as f32) as usize);
            let cell = ((z * baked.size[1] + y) * baked.size[0] + x) * 4;
            (baked.flames[cell], baked.flames[cell + 3])
        };
        assert!(
            at(2.0, 1.0, -2.5).0 > 2 * at(2.0, 1.0, 2.5).0,
            "the shadow is no darker than the open floor"
        );
        assert_eq!(at(4.5, 1.0, 0.0).0, 0, "light has come through the wall");
        assert!(at(2.0, 0.1, 1.2).1 < 100 && at(-3.6, 2.0, -3.6).1 < 150 && at(-1.0, 0.1, -1.0).1 == 255);
    }
}
