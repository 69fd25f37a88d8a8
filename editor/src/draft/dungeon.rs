//! Drafts PathLight's prefabs, its corridor pieces and patterns, and its level.

use super::{
    house::read,
    manifest::Manifest,
    nodes::{add_model, at, attach, dress, figure, named, pivot, point_light, scene_rooted_at},
    scene_builder::SceneBuilder,
    stems, Drafter,
};
use fyrox::scene::light::point::PointLight;
use game::{
    game_api::prelude::*,
    games::pathlight::{
        scripts::{Beam, Block, CorridorPiece, Dungeon, Pattern, Pickup, Runner, Theme},
        BLOCKS, INFO,
    },
    Failure,
};
use rules::pathlight::{Role, Span};
use serde::Deserialize;
use strum::VariantArray;

const THEMES: [(&str, &str); 3] =
    [("crypt", "The Crypt"), ("mine", "The Old Mine"), ("temple", "The Sunken Temple")];
const PIECES_A_THEME: u32 = 3;
const PIECE_LENGTH: f32 = 12.0;
const TORCHLIGHT: Color = Color::opaque(0xff, 0xdc, 0xb0);

/// The contents of `editor/art/sets/patterns.ron`.
#[derive(Deserialize)]
struct Plans {
    patterns: Vec<Plan>,
    lessons: Vec<Plan>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Plan {
    name: String,
    from_time: f32,
    weight: u32,
    advice: String,
    items: Vec<(Role, f32, f32)>,
}

impl Plan {
    fn prefab_name(&self) -> String {
        format!("patterns/{}", self.name.to_lowercase().replace(' ', "_"))
    }
}

fn plans() -> Result<Plans, BadInput> {
    read("editor/art/sets", "patterns")
}

pub fn draft_prefabs(drafter: &mut Drafter) -> Result<(), Failure> {
    let models = stems("data/models/dungeon", ".glb")?;
    // Pickups and beams only get a colour during a run, so their prefabs use these placeholder models.
    let stand_ins = [("pickup", "glyph_yellow"), ("beam", "beam_post")];
    for (name, model) in models.iter().map(|name| (name.as_str(), name.as_str())).chain(stand_ins) {
        drafter
            .save_scene(&format!("data/prefabs/dungeon/{name}.rgs"), &mut prefab(drafter, name, model)?)?;
    }
    Ok(())
}

fn prefab(drafter: &Drafter, name: &str, model: &str) -> Result<Scene, BadInput> {
    let manifest = Manifest::read(&format!("dungeon/{model}"))?;
    let mut scene = scene_rooted_at(pivot(if name == model { &manifest.title } else { name }));
    let root = scene.graph.get_root();
    let model = add_model(drafter, &mut scene, root, &format!("dungeon/{model}"))?;
    let graph = &mut scene.graph;
    if let Some(index) = BLOCKS.iter().position(|&block| block == name) {
        graph[root].add_script(Block { span: Span::VARIANTS[index].into(), ..Block::default() });
    }
    match name {
        "runner" => equip_runner(drafter, &mut scene, model)?,
        "pickup" => {
            graph[model].set_position(Vector3::y());
            graph[root].add_script(Pickup::default());
        }
        "beam" => graph[root].add_script(Beam::default()),
        _ if named(graph, model, "Gem").is_some() => {
            let figure = figure(graph, model, &manifest, &["Gem"]);
            graph[root].add_script(figure);
        }
        _ => {}
    }
    Ok(scene)
}

fn equip_runner(drafter: &Drafter, scene: &mut Scene, model: Handle<Node>) -> Result<(), BadInput> {
    let (root, graph) = (scene.graph.get_root(), &mut scene.graph);
    // The light hangs above the flame, or it would only graze the floor ahead.
    let torch = attach(graph, root, point_light(at("Torch", Vector3::y() * 4.2), TORCHLIGHT, 2.6, 15.0));
    graph[torch].set_cast_shadows(true);
    graph[torch].cast_mut::<PointLight>().into_iter().for_each(|light| _ = light.set_shadow_bias(0.2));
    for part in graph.traverse_handle_iter(model).collect::<Vec<_>>() {
        graph[part].set_cast_shadows(false);
    }
    let [left_leg, right_leg, free_arm, cloak, hood, flame] =
        ["LegLeft", "LegRight", "ArmLeft", "Cloak", "Hood", "Flame"].map(|part| named(graph, model, part));
    for part in [cloak, hood] {
        dress(&mut graph[part], &[drafter.load("materials/cloak.material")?]);
    }
    graph[root].add_script(Runner {
        model: model.into(),
        left_leg: left_leg.into(),
        right_leg: right_leg.into(),
        free_arm: free_arm.into(),
        cloak: cloak.into(),
        tinted: vec![cloak, hood].into(),
        flame: flame.into(),
        torch: torch.to_variant().into(),
    });
    Ok(())
}

fn piece_names(theme: &str) -> impl Iterator<Item = String> + '_ {
    (1..=PIECES_A_THEME).map(move |number| format!("{theme}_{number}"))
}

pub fn draft_stretches(drafter: &mut Drafter) -> Result<(), Failure> {
    for (theme, set) in THEMES.iter().flat_map(|&(theme, _)| piece_names(theme).map(move |set| (theme, set)))
    {
        let mut builder = SceneBuilder::new(drafter, &set);
        let root = builder.scene.graph.get_root();
        builder.scene.graph[root].add_script(CorridorPiece { length: PIECE_LENGTH.into() });
        builder.ground(theme, [Vector2::new(-12.0, -PIECE_LENGTH), Vector2::new(12.0, 0.0)])?;
        builder.dress(&set, |_| root)?;
        builder.set_ambient(Color::opaque(160, 160, 160));
        let mut scene = builder.scene;
        drafter.save_scene(&format!("data/prefabs/corridors/{set}.rgs"), &mut scene)?;
    }
    let plans = plans()?;
    for plan in plans.patterns.iter().chain(&plans.lessons) {
        drafter
            .save_scene(&format!("data/prefabs/{}.rgs", plan.prefab_name()), &mut pattern(drafter, plan)?)?;
    }
    Ok(())
}

fn pattern(drafter: &Drafter, plan: &Plan) -> Result<Scene, BadInput> {
    let mut builder = SceneBuilder::new(drafter, &plan.name);
    builder.set_ambient(Color::opaque(160, 160, 160));
    let root = builder.scene.graph.get_root();
    let script = Pattern {
        from_time: plan.from_time.into(),
        weight: plan.weight.into(),
        advice: plan.advice.clone().into(),
    };
    builder.scene.graph[root].add_script(script);
    for (number, &(role, across, along)) in (1..).zip(&plan.items) {
        let (prefab, name) = match role {
            Role::Block(span, paint) => (BLOCKS[span as usize], format!("{span:?} block, {paint:?}")),
            Role::Pickup(dose) => ("pickup", format!("Pickup, {dose:?}")),
            Role::Beam(paint) => ("beam", format!("Beam, {paint:?}")),
        };
        let handle =
            builder.place(&format!("dungeon/{prefab}"), root, Vector3::new(across, 0.0, -along), 0.0)?;
        let node = &mut builder.scene.graph[handle];
        node.set_name(format!("{number} {name}"));
        match role {
            Role::Block(_, paint) => {
                _ = node
                    .try_get_script_mut::<Block>()
                    .map(|block| block.paint.set_value_and_mark_modified(paint))
            }
            Role::Pickup(dose) => {
                _ = node
                    .try_get_script_mut::<Pickup>()
                    .map(|pickup| pickup.dose.set_value_and_mark_modified(dose))
            }
            Role::Beam(paint) => {
                _ = node
                    .try_get_script_mut::<Beam>()
                    .map(|beam| beam.paint.set_value_and_mark_modified(paint))
            }
        }
    }
    Ok(builder.scene)
}

pub fn draft_level(drafter: &mut Drafter) -> Result<(), Failure> {
    let (mut builder, plans) = (SceneBuilder::new(drafter, "PathLight"), plans()?);
    builder.set_ambient(Color::BLACK);
    let (root, dungeon, preview) =
        (builder.scene.graph.get_root(), builder.group("Dungeon"), builder.group("Preview"));
    builder.place("dungeon/runner", root, Vector3::zeros(), 180.0)?;
    builder.camera(Vector3::new(0.0, 16.5, 10.0), Vector3::new(0.0, 0.0, -7.0), 42.0, [4.0, 70.0], 1.3);
    builder.place("corridors/crypt_1", preview, Vector3::z() * 3.0, 0.0)?;
    let themes = THEMES.iter().map(|&(theme, title)| {
        let pieces = builder.prefabs(piece_names(theme).map(|set| format!("corridors/{set}")))?;
        Ok(Theme { name: title.into(), pieces, ..Theme::default() })
    });
    let script = Dungeon {
        tuning: Some(drafter.assets.load(INFO.presets[0].file)?).into(),
        patterns: builder.prefabs(plans.patterns.iter().map(Plan::prefab_name))?.into(),
        lessons: builder.prefabs(plans.lessons.iter().map(Plan::prefab_name))?.into(),
        themes: themes.collect::<Result<Vec<_>, BadInput>>()?.into(),
        preview: preview.into(),
        ..Dungeon::default()
    };
    builder.scene.graph[dungeon].add_script(script);
    let mut scene = builder.scene;
    drafter.save_scene(INFO.levels[0].file, &mut scene)
}
