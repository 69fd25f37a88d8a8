//! Strings the corridor's pieces together ahead of the runner, through the level's themes.

use super::FrameState;
use crate::{
    fx::batching,
    game_api::prelude::*,
    games::pathlight::scripts::{CorridorPiece, Dungeon, DRAWN_WIDTH},
    scripts::{of_prefab, only, scripted},
};
use fyrox::{
    plugin::error::GameError,
    resource::model::ModelResourceExtension,
    scene::{
        base::BaseBuilder,
        mesh::{surface::Surface, Mesh, MeshBuilder},
    },
};
use rules::{dice::Dice, pathlight::PathLight};
use std::collections::VecDeque;

/// How many metres of corridor are kept behind the runner's rearmost position, for the camera to see.
const BEHIND: f64 = 9.0;

fn template_name(theme: usize, piece: usize) -> String {
    format!("Piece {piece} of theme {theme}")
}

/// Merges each corridor piece into one hidden mesh, whose surfaces the view then reuses.
pub fn merge_pieces(scene: &mut Scene) {
    let Some(dungeon) = scripted::<Dungeon>(&scene.graph).next().map(|(.., dungeon)| dungeon.clone()) else {
        return;
    };
    scene
        .graph
        .try_get_mut(*dungeon.preview)
        .into_iter()
        .for_each(|preview| _ = preview.set_visibility(false));
    for (theme_index, theme) in dungeon.themes.iter().enumerate() {
        for (index, prefab) in theme.pieces.iter().flatten().enumerate() {
            let instance = prefab.instantiate(scene);
            let graph = &mut scene.graph;
            graph.update_hierarchical_data();
            let meshes = batching::still_meshes(graph, instance, &|_| false);
            let merged = batching::merged(graph, &template_name(theme_index, index), &meshes);
            graph[merged].set_visibility(false);
            graph.remove_node(instance);
        }
    }
}

struct Look {
    name: String,
    length: f64,
    /// The surfaces and the length of each piece.
    pieces: Vec<(Vec<Surface>, f64)>,
}

struct Laid {
    mesh: Handle<Mesh>,
    /// Where the piece starts and ends, in metres along the corridor.
    start: f64,
    end: f64,
    theme: usize,
}

pub struct Corridor {
    themes: Vec<Look>,
    laid: VecDeque<Laid>,
    spare: Vec<Handle<Mesh>>,
    last_piece: usize,
    /// The theme that the runner is in.
    theme: Option<usize>,
    dice: Dice,
}

impl Corridor {
    pub fn find(graph: &Graph, file: &Path) -> Result<Self, BadInput> {
        let themes = only::<Dungeon>(graph, file)?.2.themes.iter().enumerate().map(|(theme_index, theme)| {
            let pieces = theme.pieces.iter().flatten().enumerate().map(|(index, prefab)| {
                let mesh = graph
                    .find_by_name_from_root(&template_name(theme_index, index))
                    .and_then(|(_, node)| node.cast::<Mesh>());
                let length = *of_prefab::<CorridorPiece>(prefab).unwrap_or_default().length;
                (mesh.map_or(Vec::new(), |mesh| mesh.surfaces().to_vec()), f64::from(length))
            });
            Look { name: theme.name.clone(), length: f64::from(theme.length), pieces: pieces.collect() }
        });
        Ok(Self {
            themes: themes.collect(),
            laid: VecDeque::new(),
            spare: Vec::new(),
            last_piece: 0,
            theme: None,
            dice: Dice::new(3),
        })
    }

    /// Lays and moves the pieces. Returns the theme's name if the runner has just entered a new one.
    pub(super) fn show(
        &mut self,
        game: &PathLight,
        now: &FrameState,
        graph: &mut Graph,
    ) -> Result<Option<&str>, GameError> {
        while let Some(passed) = self.laid.pop_front_if(|laid| laid.end < now.scrolled - BEHIND) {
            graph.try_get_mut(passed.mesh)?.set_visibility(false);
            self.spare.push(passed.mesh);
        }
        let depth = game
            .tuning
            .descent
            .as_ref()
            .map(|_| game.descent.depth + usize::from(game.descent.landing.is_some()));
        let here = now.scrolled + f64::from(now.runner.y);
        while self.laid.back().is_none_or(|last| last.end < here + f64::from(now.reach)) {
            self.lay(self.laid.back().map_or(now.scrolled - BEHIND, |last| last.end), depth, graph)?;
        }
        for laid in &self.laid {
            let transform = graph.try_get_mut(laid.mesh)?.local_transform_mut();
            transform.set_position(Vector3::z() * (now.scrolled - laid.start) as f32);
            transform.set_scale(Vector3::new(game.dungeon.width / DRAWN_WIDTH, 1.0, 1.0));
        }
        let theme = self.laid.iter().find(|laid| laid.end > here).map(|laid| laid.theme);
        let entered = theme.filter(|&theme| self.theme.replace(theme).is_some_and(|before| before != theme));
        Ok(entered.filter(|_| depth.is_none()).map(|theme| self.themes[theme].name.as_str()))
    }

    /// In a descent, `stage` is the depth, which decides the theme in place of the distance.
    fn lay(&mut self, start: f64, stage: Option<usize>, graph: &mut Graph) -> GameResult {
        let mut depth = start.max(0.0) % self.themes.iter().map(|theme| theme.length).sum::<f64>();
        let theme = self.themes.iter().position(|theme| {
            depth -= theme.length;
            depth < 0.0
        });
        let (theme, last) =
            (stage.map_or(theme.unwrap_or(0), |stage| stage.min(self.themes.len() - 1)), self.last_piece);
        let pieces = &self.themes[theme].pieces;
        self.last_piece =
            self.dice.weighted((0..pieces.len()).map(|piece| (piece, u32::from(piece != last)))).unwrap_or(0);
        let (surfaces, length) = &pieces[self.last_piece];
        let mesh = self
            .spare
            .pop()
            .unwrap_or_else(|| MeshBuilder::new(BaseBuilder::new().with_name("Corridor")).build(graph));
        let node = graph.try_get_mut(mesh)?;
        node.set_surfaces(surfaces.clone());
        node.set_visibility(true);
        self.laid.push_back(Laid { mesh, start, end: start + length, theme });
        Ok(())
    }
}
