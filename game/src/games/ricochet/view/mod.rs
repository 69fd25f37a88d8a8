//! Shows a run of Ricochet. It reads the rules' state and events, and changes neither.

mod arena;
mod cards;
mod hud;
mod mage;
mod monsters;
mod projectiles;
mod soundtrack;

use super::{
    level_reader::{self, Prefabs},
    scripts::Tile,
};
use crate::{
    arcade::{self, Diorama, Music},
    fx::batching,
    game_api::prelude::*,
    scripts::scripted,
};
use fyrox::scene::{base::BaseBuilder, mesh::MeshBuilder};
use rules::ricochet::{Event, Ricochet};
use soundtrack::Cue;

type DrawContext<'a> = arcade::DrawContext<'a, Event, Cue>;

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
    // Errors are ignored here, because an invalid level is refused when its run starts.
    let Ok(field) = level_reader::field(graph, Path::new("")) else { return };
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
    diorama: Diorama<Event, Cue>,
    mages: mage::Mages,
    monsters: monsters::Monsters,
    projectiles: projectiles::Projectiles,
    music: Music,
    arena: arena::Arena,
    pub cards: cards::Cards,
    hud: hud::Hud,
}

impl RicochetView {
    pub fn open(
        game: &Ricochet,
        file: &Path,
        context: &mut ViewContext,
        assets: &Assets,
    ) -> Result<Self, BadInput> {
        let graph = &mut context.scene.graph;
        let cast = Prefabs::find(graph, file, &game.tuning)?;
        let bosses = game
            .tuning
            .trials
            .iter()
            .flat_map(|trials| &trials.waves)
            .filter_map(|wave| Some(&wave.boss.as_ref()?.enemy));
        Ok(Self {
            diorama: Diorama::open(graph, file, assets)?,
            mages: mage::Mages::new(game, &cast, graph, assets)?,
            monsters: monsters::Monsters::new(&cast, graph, assets)?,
            projectiles: projectiles::Projectiles::new(&cast, graph, assets)?,
            music: Music::named("ricochet", bosses, assets)?,
            arena: arena::Arena::new(graph, assets)?,
            cards: cards::Cards::load(game, assets)?,
            hud: hud::Hud::open(context, assets)?,
        })
    }

    pub fn note_step(&mut self, game: &Ricochet, events: &[Event]) {
        self.diorama.queue.add(game.ticks, events);
    }

    pub fn show(&mut self, game: &Ricochet, context: &mut ViewContext, frame: &FrameInfo) -> GameResult {
        let lag = STEP * (1.0 - frame.blend) * f32::from(!game.is_choosing());
        let spots = Vec::from_iter(game.mages.iter().map(|mage| mage.position - mage.velocity * lag));
        let middle = rules::together::middle(spots.iter().copied());
        self.diorama.camera.follow(raised(middle - game.field.start, 0.0));
        self.diorama.show(context, frame, |draw, interfaces| {
            // Events are handled in order, since a later `Recentred` must shift what earlier ones spawned.
            for event in draw.events {
                if let Event::Recentred { by } = *event {
                    draw.sparks.shift(raised(by, 0.0));
                }
                self.monsters.react(event, game, draw);
                self.projectiles.react(event, game, draw);
                self.mages.react(event, &spots, draw);
            }
            // Glowing marks cover each other in this order, so no bolt hides an enemy's shot.
            self.arena.show(game, &spots, draw)?;
            self.projectiles.show(game, middle, draw)?;
            self.monsters.show(game, middle, draw)?;
            self.mages.show(game, &spots, draw)?;
            soundtrack::play(&self.music, game, draw);
            self.hud.show(game, &self.cards, draw, interfaces);
            Ok(())
        })
    }
}
