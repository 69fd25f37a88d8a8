//! Drafts PathLight's prefabs.

use super::{
    manifest::Manifest,
    nodes::{add_model, at, attach, dress, figure, named, pivot, point_light, scene_rooted_at},
    stems, Drafter,
};
use fyrox::scene::light::point::PointLight;
use game::{
    game_api::prelude::*,
    games::pathlight::{
        scripts::{Beam, Block, CorridorPiece, Feature, Pickup, Runner},
        BLOCKS,
    },
    Failure,
};
use rules::pathlight::{FeatureKind, Span};
use strum::VariantArray;

const TORCHLIGHT: Color = Color::opaque(0xff, 0xdc, 0xb0);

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
    if let Some(&kind) = FeatureKind::VARIANTS.iter().find(|kind| kind.as_ref().eq_ignore_ascii_case(name)) {
        graph[root].add_script(Feature { kind: kind.into(), ..Feature::default() });
    }
    match name {
        _ if name.starts_with("corridor_") => graph[root].add_script(CorridorPiece::default()),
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
