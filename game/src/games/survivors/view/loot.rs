//! Crystals, whose shape and colour show their worth, and relics.

use super::{DrawContext, FrameState, CRYSTAL};
use crate::{
    fx::{easing::spring, Crowd, Pose},
    game_api::prelude::*,
};
use rules::{ground::unit, seconds_in, survivors::RelicKind};

/// The least worth of each grade of crystal, its prefab and its colour.
const GRADES: [(u32, &str, Color); 4] = [
    (0, "wasteland/crystal_1", CRYSTAL),
    (4, "wasteland/crystal_2", Color::opaque(0x30, 0xe0, 0xb0)),
    (15, "wasteland/crystal_3", Color::opaque(0xb0, 0x80, 0xff)),
    (60, "wasteland/crystal_4", Color::opaque(0xff, 0xd8, 0x48)),
];

pub struct LootView {
    grades: Vec<Crowd>,
    flasks: Crowd,
    lodestones: Crowd,
    chests: Crowd,
}

impl LootView {
    pub fn new(graph: &mut Graph, assets: &Assets) -> Result<Self, BadInput> {
        let mut crowd =
            |name| Ok::<_, BadInput>(Crowd::of_shipped(name, graph, assets)?.without_shadows(graph));
        Ok(Self {
            grades: GRADES.iter().map(|grade| crowd(grade.1)).collect::<Result<_, _>>()?,
            flasks: crowd("wasteland/flask")?,
            chests: crowd("warband/chest")?,
            lodestones: crowd("wasteland/lodestone")?,
        })
    }

    pub fn show(&mut self, moment: FrameState, draw: &mut DrawContext) -> GameResult {
        let loot = &moment.game.loot;
        for crystal in loot.crystals.iter().filter(|crystal| moment.sees(crystal.position)) {
            let (grade, age) = (
                GRADES.iter().rposition(|grade| crystal.value >= grade.0).unwrap_or(0),
                seconds_in(crystal.age),
            );
            let spot = moment.place(
                crystal.position,
                unit(
                    moment.hero(rules::together::nearest_standing(&moment.game.heroes, crystal.position))
                        - crystal.position,
                ) * crystal.pull.unwrap_or(0.0),
            );
            let height = if crystal.pull.is_some() { 0.9 } else { 0.3 + 0.08 * (age * 3.0).sin() };
            self.grades[grade].add(Pose {
                rotation: UnitQuaternion::from_euler_angles(0.3, age * 1.8, 0.0),
                scale: Vector3::repeat(1.3 * (0.4 + 0.6 * spring(age))),
                tint: GRADES[grade].2,
                glow: 0.6,
                ..Pose::at(raised(spot, height))
            });
            draw.glow.spot(Mark::Blob, raised(spot, 0.25), 0.6 + 0.25 * grade as f32, GRADES[grade].2, 0.25);
        }
        for relic in loot.relics.iter().filter(|relic| moment.sees(relic.position)) {
            let (crowd, colour) = match relic.kind {
                RelicKind::Flask => (&mut self.flasks, style::MINT),
                RelicKind::Lodestone => (&mut self.lodestones, style::GOLD),
                RelicKind::Chest => (&mut self.chests, style::GOLD),
            };
            // Flasks pile up while nobody is hurt and can take them, so they are small and unlit.
            if relic.kind == RelicKind::Flask
                && moment.game.heroes.iter().all(|hero| hero.health >= hero.stats.health)
            {
                let rotation = UnitQuaternion::from_euler_angles(-0.5, 0.0, 0.5);
                crowd.add(Pose {
                    rotation,
                    scale: Vector3::repeat(1.1),
                    ..Pose::at(raised(relic.position, 0.4))
                });
                continue;
            }
            let wave = (draw.seconds * 3.0).sin();
            let rotation = UnitQuaternion::from_euler_angles(-0.5, 0.0, 0.2 * wave);
            crowd.add(Pose {
                rotation,
                scale: Vector3::repeat(1.7),
                glow: 1.0,
                ..Pose::at(raised(relic.position, 0.8 + 0.15 * wave))
            });
            draw.glow.spot(Mark::Ring(draw.seconds.fract()), raised(relic.position, 0.3), 1.2, colour, 0.9);
        }
        self.grades
            .iter_mut()
            .chain([&mut self.flasks, &mut self.lodestones, &mut self.chests])
            .try_for_each(|crowd| crowd.present(draw.graph))
    }
}
