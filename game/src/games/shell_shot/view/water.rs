//! The sea itself: caustics and swaying weed, currents, bubbles and fish.

use super::{DrawContext, BUBBLES, MARK_HEIGHT, PEARL};
use crate::{
    fx::{Crowd, Pose},
    game_api::prelude::*,
    games::shell_shot::scripts::{Bounds, Reef, Shoal},
    scripts::{only, scripted},
};
use fyrox::{
    core::algebra::Vector4,
    material::{shader::Shader, MaterialResource},
    scene::mesh::Mesh,
};
use rules::{dice::Dice, ground::yaw_of, shell_shot::ShellShot};

const FOAM: Color = Color::opaque(0xc8, 0xf6, 0xff);
const STREAM: Color = Color::opaque(0x06, 0x58, 0xa8);
/// The number of chevrons that `glow.shader` draws along a strip.
const CHEVRONS: f32 = 7.0;
const STREAKS: u32 = 26;
const MOST_FISH: u32 = 40;

struct School {
    crowd: Crowd,
    middle: Vector3<f32>,
    shoal: Shoal,
}

pub struct Water {
    /// The materials that use `diorama.shader`, which must be given the time each frame.
    materials: Vec<MaterialResource>,
    /// The colour of the water, and of each arena that has its own.
    colour: Color,
    colours: Vec<(String, Color)>,
    schools: Vec<School>,
    dice: Dice,
}

impl Water {
    pub fn new(graph: &mut Graph, file: &Path, assets: &Assets) -> Result<Self, BadInput> {
        let (shader, colour) =
            (assets.load::<Shader>("data/shaders/diorama.shader")?, *only::<Reef>(graph, file)?.2.water);
        let mut materials = Vec::<MaterialResource>::new();
        for surface in graph.linear_iter().filter_map(|node| node.cast::<Mesh>()).flat_map(Mesh::surfaces) {
            let material = surface.material();
            if !materials.contains(material)
                && material.data_ref().as_loaded_ref().is_some_and(|own| *own.shader() == shader)
            {
                materials.push(material.clone());
            }
        }
        let own = scripted::<Bounds>(graph).filter(|(.., bounds)| bounds.water.a > 0);
        let colours = own.map(|(_, node, bounds)| (node.name_owned(), *bounds.water)).collect();
        let shoals: Vec<_> = scripted::<Shoal>(graph)
            .map(|(_, node, shoal)| (node.global_position(), shoal.clone()))
            .collect();
        let mut schools = Vec::new();
        for (middle, shoal) in shoals {
            if let Some(prefab) = shoal.prefab.as_ref() {
                schools.push(School { crowd: Crowd::new(prefab, graph, assets)?, middle, shoal });
            }
        }
        Ok(Self { materials, colour, colours, schools, dice: Dice::new(2) })
    }

    pub fn show(&mut self, game: &ShellShot, draw: &mut DrawContext) -> GameResult {
        let seconds = draw.seconds;
        let (arena, dice) = (&game.arena, &mut self.dice);
        let colour = self.colours.iter().find(|own| own.0 == arena.name).map_or(self.colour, |own| own.1);
        for mut material in self.materials.iter().map(|material| material.data_ref()) {
            material.set_property("time", seconds);
            material.set_property("hazeColour", colour);
            material
                .set_property("clearing", Vector4::new(arena.min.x, arena.min.y, arena.max.x, arena.max.y));
        }
        show_tide(arena, draw);
        let vent = Vec2::new(
            dice.between(arena.min.x - 5.0, arena.max.x + 5.0),
            dice.between(arena.min.y - 4.0, arena.max.y + 2.0),
        );
        let rising =
            Burst { count: 3, speed: 0.8, radius: 0.13, seconds: 3.2, lift: 3.6, strength: 0.7, ..BUBBLES };
        draw.sparks.trickle(rising, raised(vent, 0.2), PEARL, 5.0, draw.frame.dt);

        for current in &arena.currents {
            let (area, length) = (current.area, current.area.half_size.y * 2.0);
            let place = |across: f32, along: f32, height: f32| {
                raised(area.spot(area.half_size.component_mul(&Vec2::new(across, along))), height)
            };
            let ends = [-1.1, 1.1].map(|end| place(0.0, end, MARK_HEIGHT));
            let shift = seconds * current.speed / (length * 1.1) * CHEVRONS;
            draw.glow.strip(Mark::Arrows(shift), ends, area.half_size.x * 1.25, STREAM, 0.72);
            for streak in 0..STREAKS {
                // Multiples of irrational numbers scatter the streaks evenly, with no random generator.
                let [across, start, pace] = [0.618, 0.414, 0.732].map(|step| (streak as f32 * step).fract());
                let along = (start + seconds * current.speed * (1.0 + pace) / length).fract() * 2.0 - 1.0;
                let ends = [along - 1.2 / length, along + 1.2 / length]
                    .map(|along| place(across * 2.0 - 1.0, along, 0.3 + pace));
                draw.glow.strip(Mark::Cloud, ends, 0.06, FOAM, 0.9 * (1.0 - along * along));
            }
        }
        let mut near = self.schools.iter_mut().filter(|school| arena.clearance(school.middle.xz()) > -30.0);
        near.try_for_each(|school| school.show(seconds, draw.graph))
    }
}

/// Streaks all over the arena, which run the way that a tide or a whirl does.
fn show_tide(arena: &rules::shell_shot::Arena, draw: &mut DrawContext) {
    for streak in (0..5 * STREAKS).filter(|_| arena.tide.x != 0.0 || arena.whirl > 0.0) {
        let [across, along, start] = [0.618, 0.755, 0.414].map(|step| (streak as f32 * step).fract());
        let (origin, age) = (
            arena.min + (arena.max - arena.min).component_mul(&Vec2::new(across, along)),
            (start + draw.seconds).fract(),
        );
        let flow = arena.flow_at(origin);
        let ends = [age, age + 0.4].map(|seconds| raised(origin + flow * (seconds - 0.7), 0.5));
        draw.glow.strip(Mark::Cloud, ends, 0.07, FOAM, 3.6 * age * (1.0 - age));
    }
}

impl School {
    fn show(&mut self, seconds: f32, graph: &mut Graph) -> GameResult {
        for fish in 0..self.shoal.count.min(MOST_FISH) {
            let quirk = (fish as f32 * 0.618).fract();
            let spot = |seconds: f32| {
                let angle =
                    seconds * 1.6 / self.shoal.reach.amax().max(0.5) - fish as f32 * 0.17 + self.middle.x;
                self.shoal.reach.component_mul(&Vec2::new(angle.cos(), angle.sin())) * (0.7 + 0.5 * quirk)
            };
            self.crowd.add(Pose {
                rotation: UnitQuaternion::from_axis_angle(
                    &Vector3::y_axis(),
                    yaw_of(spot(seconds + 0.1) - spot(seconds)),
                ),
                stride: (seconds * 11.0 + quirk * 6.0).sin(),
                ..Pose::at(self.middle + raised(spot(seconds), 0.4 * (seconds + quirk * 9.0).sin()))
            });
        }
        self.crowd.present(graph)
    }
}
