//! Shows a run of Ricochet. It reads the rules' state and events, and changes neither.

mod bolts;
mod hud;
mod mage;
mod monsters;
mod soundtrack;

use super::{
    scripts::Tile,
    survey::{self, Cast},
};
use crate::{
    arcade::{self, Theatre},
    effects::{batching, Burst, Mark},
    files::assets::Assets,
    games::{Card, Frame, Offer, Stage},
    scripts::scripted,
    widgets::Strings,
    BadInput,
};
use fyrox::{
    core::{algebra::Vector3, color::Color},
    plugin::error::GameResult,
    scene::{base::BaseBuilder, graph::Graph, mesh::MeshBuilder},
};
use rules::{
    ground::{raised, Vec2},
    ricochet::{Event, Ricochet},
    STEP,
};
use soundtrack::Cue;
use std::path::Path;

type Shot<'a> = arcade::Shot<'a, Event, Cue>;

const CYAN: Color = Color::opaque(0x35, 0xe6, 0xff);
const MAGENTA: Color = Color::opaque(0xff, 0x3f, 0xa4);
const GOLD: Color = Color::opaque(0xff, 0xd2, 0x3f);
const SPARKS: Burst =
    Burst { mark: Mark::Star, count: 4, speed: 7.0, radius: 0.3, seconds: 0.35, lift: 0.0, strength: 1.0 };

/// Merges the tile, and lays copies of it as far as the camera can see. The rules keep the player
/// within half a tile of the origin by moving everything a whole tile, so these never move.
pub fn repeat_ground(graph: &mut Graph) {
    graph.update_hierarchical_data();
    let Some(tile) = scripted::<Tile>(graph).next().map(|(node, ..)| node) else { return };
    // A level with a fault is refused as its run starts.
    let Ok(field) = survey::field(graph, Path::new("")) else { return };
    let still = batching::still_meshes(graph, tile, &|_| false);
    let middle = batching::merged(graph, "Ground", &still);
    let rings = ((field.frame.reach() + graph[tile].global_position().xz().amax()) / field.tile)
        .ceil()
        .min(8.0) as i32;
    for (x, z) in
        (-rings..=rings).flat_map(|x| (-rings..=rings).map(move |z| (x, z))).filter(|&place| place != (0, 0))
    {
        let copy = MeshBuilder::new(BaseBuilder::new().with_name("Ground"))
            .with_surfaces(graph[middle].surfaces().to_vec())
            .build(graph);
        graph[copy].set_position(Vector3::new(x as f32, 0.0, z as f32) * field.tile);
    }
}

pub struct RicochetView {
    theatre: Theatre<Event, Cue>,
    mage: mage::Mage,
    monsters: monsters::Monsters,
    bolts: bolts::Bolts,
    soundtrack: soundtrack::Soundtrack,
    hud: hud::Hud,
}

impl RicochetView {
    pub fn open(game: &Ricochet, file: &Path, stage: &mut Stage, assets: &Assets) -> Result<Self, BadInput> {
        let graph = &mut stage.scene.graph;
        let cast = Cast::find(graph, file, &game.tuning)?;
        Ok(Self {
            theatre: Theatre::open(graph, file, assets)?,
            mage: mage::Mage::new(&cast, graph, assets)?,
            monsters: monsters::Monsters::new(&cast, graph, assets)?,
            bolts: bolts::Bolts::new(&cast, graph, assets)?,
            soundtrack: soundtrack::Soundtrack::load(assets)?,
            hud: hud::Hud::open(game, stage, assets)?,
        })
    }

    pub fn note_step(&mut self, game: &Ricochet, events: &[Event]) {
        self.theatre.backlog.add(game.ticks, events);
    }

    pub fn inventory(&self, game: &Ricochet, strings: &Strings) -> Vec<Card> {
        self.hud.inventory(game, strings)
    }

    pub fn offer(&self, game: &Ricochet, strings: &Strings) -> Option<Offer> {
        self.hud.offer(game, strings)
    }

    pub fn show(&mut self, game: &Ricochet, stage: &mut Stage, frame: &Frame) -> GameResult {
        let player: Vec2 = game.mage.position - game.mage.velocity * STEP * (1.0 - frame.blend);
        self.theatre.lens.follow(raised(player - game.field.start, 0.0));
        self.theatre.show(stage, frame, |shot, interfaces| {
            // In the order of the events, since each one's places are from before any later jump.
            for event in shot.events {
                if let Event::Recentred { by } = *event {
                    shot.sparks.shift(raised(by, 0.0));
                }
                self.monsters.react(event, game, shot);
                self.bolts.react(event, game, shot);
                self.mage.react(event, player, shot);
            }
            self.monsters.show(game, player, shot)?;
            self.bolts.show(game, player, shot)?;
            self.mage.show(game, player, shot)?;
            self.soundtrack.play(game, shot);
            self.hud.show(game, shot, interfaces);
            Ok(())
        })
    }
}
