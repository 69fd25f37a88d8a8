//! Drafts Ricochet's prefabs and its level.

use super::{
    manifest::Manifest,
    nodes::{add_model, figure, named, pivot, scene_rooted_at},
    scene_builder::SceneBuilder,
    stems, Drafter,
};
use game::{
    game_api::prelude::*,
    games::ricochet::{
        scripts::{Courtyard, Look, Start, Tile},
        INFO,
    },
    Failure,
};

/// The looks that a preset can name, each as its name, its model and its colour.
const LOOKS: [(&str, &str, Color); 13] = [
    ("imp", "imp", Color::opaque(0xff, 0x3f, 0xa4)),
    ("bat", "bat", Color::opaque(0xb3, 0x88, 0xff)),
    ("slime", "slime", Color::opaque(0xa5, 0xe0, 0x45)),
    ("watcher", "watcher", Color::opaque(0xff, 0x84, 0x29)),
    ("golem", "golem", Color::opaque(0xc8, 0xb0, 0x8c)),
    ("bolt", "shard", Color::opaque(0x35, 0xe6, 0xff)),
    ("prism", "shard", Color::opaque(0x8d, 0xff, 0xc0)),
    ("comet", "shard", Color::opaque(0xff, 0xd2, 0x3f)),
    ("mine", "shard", Color::opaque(0x60, 0x80, 0xff)),
    ("needle", "shard", Color::opaque(0xe8, 0xf4, 0xff)),
    ("haste", "haste", Color::opaque(0xff, 0xd2, 0x3f)),
    ("ward", "ward", Color::opaque(0x70, 0xb0, 0xff)),
    ("fury", "fury", Color::opaque(0xff, 0x70, 0x30)),
];

pub fn draft_prefabs(drafter: &mut Drafter) -> Result<(), Failure> {
    let models = stems("data/models/courtyard", ".glb")?;
    let plain = models
        .iter()
        .filter(|name| LOOKS.iter().all(|look| look.0 != *name))
        .map(|name| (name.as_str(), name.as_str(), None));
    for (name, model, colour) in plain.chain(LOOKS.map(|(name, model, colour)| (name, model, Some(colour)))) {
        drafter.save_scene(
            &format!("data/prefabs/courtyard/{name}.rgs"),
            &mut prefab(drafter, name, model, colour)?,
        )?;
    }
    Ok(())
}

fn prefab(drafter: &Drafter, name: &str, model: &str, colour: Option<Color>) -> Result<Scene, BadInput> {
    let manifest = Manifest::read(&format!("courtyard/{model}"))?;
    let mut scene = scene_rooted_at(pivot(if name == model { &manifest.title } else { name }));
    let root = scene.graph.get_root();
    let model = add_model(drafter, &mut scene, root, &format!("courtyard/{model}"))?;
    let graph = &mut scene.graph;
    if named(graph, model, "Gem").is_some() {
        let figure = figure(graph, model, &manifest, &["Gem"]);
        graph[root].add_script(figure);
    }
    if let Some(colour) = colour {
        graph[root].add_script(Look { look: name.to_owned().into(), colour: colour.into() });
    }
    Ok(scene)
}

pub fn draft_level(drafter: &mut Drafter) -> Result<(), Failure> {
    let mut builder = SceneBuilder::new(drafter, "Ricochet");
    let [courtyard, start, tile] = ["Courtyard", "Start", "Tile"].map(|name| builder.group(name));
    let script = Courtyard {
        tuning: Some(drafter.assets.load(INFO.presets[0].file)?).into(),
        prefabs: builder.prefabs(LOOKS.map(|(name, ..)| format!("courtyard/{name}")))?.into(),
        player_prefab: Some(drafter.load("prefabs/courtyard/mage.rgs")?).into(),
    };
    builder.scene.graph[courtyard].add_script(script);
    builder.scene.graph[start].add_script(Start {});
    builder.scene.graph[tile].add_script(Tile::default());
    builder.set_ambient(Color::opaque(0x50, 0x50, 0x8c));
    builder.camera(Vector3::new(0.0, 26.5, 17.4), Vector3::new(0.0, 0.0, -0.5), 32.0, [18.0, 70.0], 1.2);
    builder.sun("Moon", Color::opaque(0xd0, 0xdc, 0xff), 1.7, [31.0, 37.0, 46.0]);

    let half = Vector2::repeat(*Tile::default().size / 2.0);
    builder.ground("courtyard", [-half, half])?;
    let ground = named(&builder.scene.graph, builder.scene.graph.get_root(), "Ground");
    builder.scene.graph.link_nodes(ground, tile);
    builder.dress("courtyard", |_| tile)?;
    let mut scene = builder.scene;
    drafter.save_scene(INFO.levels[0].file, &mut scene)
}
