//! Drafts Ricochet's prefabs.

use super::{
    manifest::Manifest,
    nodes::{add_model, figure, named, pivot, scene_rooted_at},
    stems, Drafter,
};
use game::{
    game_api::prelude::*,
    games::ricochet::scripts::{Bumper, Look},
    Failure,
};

/// The looks that a preset can name, each as its name, its model and its colour.
const LOOKS: [(&str, &str, Color); 24] = [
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
    ("spark", "shard", Color::opaque(0xb8, 0xa0, 0xff)),
    ("rime", "shard", Color::opaque(0xa0, 0xe8, 0xff)),
    ("echo", "shard", Color::opaque(0x40, 0xff, 0xd8)),
    ("ram", "ram", Color::opaque(0xe8, 0xc8, 0x90)),
    ("shellback", "shellback", Color::opaque(0x70, 0xc0, 0x80)),
    ("mirror_knight", "mirror_knight", Color::opaque(0xc8, 0xe8, 0xff)),
    ("moth_queen", "moth_queen", Color::opaque(0xf0, 0xa0, 0xff)),
    ("eclipse", "eclipse", Color::opaque(0xff, 0x90, 0x30)),
    ("duellist", "duellist", Color::opaque(0xff, 0x60, 0x80)),
    ("geomancer", "geomancer", Color::opaque(0xe0, 0xb0, 0x60)),
    ("glassblower", "glassblower", Color::opaque(0x80, 0xff, 0xd0)),
];

/// How the names of solid models end, and the bounces that each gives a bolt.
const BUMPERS: [(&str, u32); 5] =
    [("_pillar", 1), ("_pillar_2", 1), ("_monument", 1), ("_well", 0), ("mirror", 2)];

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
    if let Some((&(_, bounces), collider)) =
        BUMPERS.iter().find(|own| name.ends_with(own.0)).zip(manifest.colliders.first())
    {
        graph[root].add_script(Bumper { size: collider.size.xz().into(), bounces: bounces.into() });
    }
    if let Some(colour) = colour {
        graph[root].add_script(Look { look: name.to_owned().into(), colour: colour.into() });
    }
    Ok(scene)
}
