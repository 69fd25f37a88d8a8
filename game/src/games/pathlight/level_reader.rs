//! Reads a dungeon out of a scene and the prefabs that it links to.

use super::scripts::{Beam, Block, CorridorPiece, Dungeon, Feature, Pattern, Pickup, Runner, DRAWN_WIDTH};
use crate::{
    arcade::DioramaCamera,
    game_api::prelude::*,
    scripts::{self, check_range, fault, of_prefab, only},
};
use fyrox::resource::model::ModelResource;
use rules::{
    pathlight::{self, solver, Item, PathLightTuning, Role, Span, MOST_ITEMS},
    RunOptions,
};

/// The allowed distance in metres from a pattern's start to its full block.
const LENGTH_RANGE: [f32; 2] = [4.0, 200.0];
/// The height in metres of the tallest thing in a pattern.
const TALLEST_THING: f32 = 2.0;
const MOST_PATTERNS: usize = 256;

pub struct LevelData {
    pub dungeon: pathlight::Dungeon,
    /// The advice text of each lesson.
    pub advice: Vec<String>,
    /// How far ahead the camera still sees a block's top, in metres from the runner's rearmost position.
    sight: f32,
}

impl LevelData {
    /// Reads and validates the whole level. The error is the first reason why it cannot be played.
    pub fn of(graph: &Graph, file: &Path) -> Result<Self, BadInput> {
        let (_, node, dungeon) = only::<Dungeon>(graph, file)?;
        let width = check_range(file, node, "width", *dungeon.width, [6.0, 24.0])?;
        let (_, start, _) = scripts::start::<Runner>(graph, file, "data/prefabs/dungeon/runner.rgs")?;
        let sight = -DioramaCamera::find(graph, file)?.corners_at(TALLEST_THING)[0].y;
        check_themes(dungeon, file, node)?;
        let read = |field: &str, prefabs: &[Option<ModelResource>]| {
            rules::limits::check_length(field, prefabs.len(), 0..=MOST_PATTERNS)
                .map_err(|cause| fault(file, node, cause, "Remove some."))?;
            let listed =
                prefabs.iter().enumerate().filter_map(|(index, prefab)| Some((index, prefab.as_ref()?)));
            let patterns = listed.map(|(index, prefab)| {
                read_pattern(prefab, file).map_err(|refusal| {
                    fault(file, node, format!("`{field}[{index}]`: {}", refusal.cause), &refusal.remedy)
                })
            });
            patterns.collect::<Result<Vec<_>, _>>()
        };
        let (patterns, lessons) = (read("patterns", &dungeon.patterns)?, read("lessons", &dungeon.lessons)?);
        if patterns.is_empty() {
            return Err(fault(
                file,
                node,
                "`patterns` is empty, so nothing would spawn",
                "Add prefabs from data/prefabs/patterns.",
            ));
        }
        let patterns = patterns.into_iter().map(|read| read.pattern).collect();
        let (lessons, advice) = lessons.into_iter().map(|read| (read.pattern, read.advice)).unzip();
        Ok(Self {
            dungeon: pathlight::Dungeon { width, start: start.global_position().x, patterns, lessons },
            advice,
            sight,
        })
    }

    /// A warning if the camera cannot show all that the torch lights.
    pub fn short_sight(&self, tuning: &PathLightTuning) -> Option<String> {
        let (sight, lit) = (self.sight, tuning.runner.lead + tuning.torch.most_reach);
        (sight < lit).then(|| format!("The camera sees {sight:.1} m ahead, short of the torch's {lit} m."))
    }

    /// A warning for each pattern that the solver finds no way through.
    pub fn unfair_patterns(&self, tuning: &PathLightTuning, options: RunOptions) -> Vec<String> {
        let (difficulty, find_trap) = (
            options.difficulty,
            [solver::find_trap, solver::find_trap_for_two][usize::from(options.friends > 0)],
        );
        let traps = self.dungeon.patterns.iter().filter_map(|pattern| {
            let name = &pattern.name;
            let trap = find_trap(pattern, self.dungeon.width, tuning, difficulty, false)?;
            Some(format!(
                "The pattern `{name}` is unfair at the top speed of {}: entering at x = {} with {:?} and {:?}, there is no way through its {} full block.",
                difficulty.as_ref(),
                trap.across,
                trap.slots.held[0],
                trap.slots.held[1],
                trap.wall.as_ref(),
            ))
        });
        traps.collect()
    }
}

fn check_themes(dungeon: &Dungeon, file: &Path, node: &Node) -> Result<(), BadInput> {
    const REMEDY: &str = "Give each theme prefabs from data/prefabs/corridors.";
    if dungeon.themes.is_empty() {
        return Err(fault(file, node, "`themes` is empty", REMEDY));
    }
    for (index, theme) in dungeon.themes.iter().enumerate() {
        check_range(file, node, &format!("themes[{index}].length"), theme.length, [10.0, 100_000.0])?;
        if theme.pieces.iter().flatten().next().is_none() {
            return Err(fault(file, node, format!("`themes[{index}].pieces` is empty"), REMEDY));
        }
        for (place, prefab) in
            theme.pieces.iter().enumerate().filter_map(|(place, prefab)| Some((place, prefab.as_ref()?)))
        {
            let field = format!("themes[{index}].pieces[{place}]");
            let piece = of_prefab::<CorridorPiece>(prefab).ok_or_else(|| {
                fault(file, node, format!("`{field}` has no Corridor Piece script on its root"), REMEDY)
            })?;
            check_range(file, node, &format!("{field}.length"), *piece.length, [4.0, 100.0])?;
        }
    }
    Ok(())
}

struct ReadPattern {
    pattern: pathlight::Pattern,
    advice: String,
}

fn read_pattern(prefab: &ModelResource, file: &Path) -> Result<ReadPattern, BadInput> {
    let not_one = || {
        BadInput::new(
            file,
            "it has no Pattern script on its root",
            "Link a prefab such as those in data/prefabs/patterns.",
        )
    };
    let (script, model) = (of_prefab::<Pattern>(prefab).ok_or_else(not_one)?, prefab.data_ref());
    let graph = &model.as_loaded_ref().ok_or_else(not_one)?.get_scene().graph;
    let root = &graph[graph.get_root()];
    let refuse = |cause: &str| fault(file, root, cause, "Open that prefab in the editor, and correct it.");

    let mut items = Vec::new();
    for node in graph.linear_iter().filter(|node| node.is_globally_enabled()) {
        let role = (node.try_get_script::<Block>().map(|block| Role::Block(*block.span, *block.paint)))
            .or(node.try_get_script::<Pickup>().map(|pickup| Role::Pickup(*pickup.dose)))
            .or(node.try_get_script::<Beam>().map(|beam| Role::Beam(*beam.paint)))
            .or(node.try_get_script::<Feature>().map(|feature| Role::Feature(*feature.kind, *feature.span)));
        let (Some(role), place) = (role, node.global_position() - root.global_position()) else { continue };
        if !(0.0..=LENGTH_RANGE[1]).contains(&-place.z) || !place.x.is_finite() {
            return Err(refuse(&format!(
                "`{}` must lie from z = 0 to z = -{}",
                node.name(),
                LENGTH_RANGE[1]
            )));
        }
        let motion = node.try_get_script::<Block>().map(|block| *block.motion).unwrap_or_default();
        items.push(Item { across: place.x / DRAWN_WIDTH, along: -place.z, role, motion });
    }
    items.sort_by(|a, b| a.along.total_cmp(&b.along));
    let first_wall = items.iter().position(|item| matches!(item.role, Role::Block(Span::Full, _)));
    match first_wall {
        _ if items.len() > MOST_ITEMS => {
            Err(refuse(&format!("it has more than the limit of {MOST_ITEMS} blocks, pickups and beams")))
        }
        None => Err(refuse("it has no full block to end with")),
        Some(wall) if wall + 1 < items.len() => {
            Err(refuse("something lies beyond its full block, which must end it"))
        }
        Some(wall) if items[wall].along < LENGTH_RANGE[0] => {
            Err(refuse(&format!("it is shorter than {} m", LENGTH_RANGE[0])))
        }
        Some(_) => {
            let from_time = check_range(file, root, "from_time", *script.from_time, [0.0, 3600.0])?;
            let pattern =
                pathlight::Pattern { name: root.name_owned(), from_time, weight: *script.weight, items };
            Ok(ReadPattern { pattern, advice: (*script.advice).clone() })
        }
    }
}
