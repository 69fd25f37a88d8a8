//! Drafts Last Survivors' prefabs.

use super::{
    manifest::Manifest,
    nodes::{add_model, at, attach, figure, named, pivot, point_light, scene_rooted_at},
    stems, Drafter,
};
use game::{
    game_api::prelude::*,
    games::survivors::{
        scripts::{Barrier, Campfire, SlowGround},
        INFO,
    },
    horde::Look,
    Failure,
};

const LOOKS: [(&str, Color); 8] = [
    ("goblin", Color::opaque(0xb0, 0xd0, 0x38)),
    ("stone_golem", Color::opaque(0xa8, 0xa4, 0xb0)),
    ("bronze_golem", Color::opaque(0xd8, 0x90, 0x38)),
    ("lizard", Color::opaque(0xe0, 0x50, 0x30)),
    ("lizard_casting", Color::opaque(0xff, 0x28, 0x70)),
    ("white_lizard", Color::opaque(0xe0, 0xf0, 0xf0)),
    ("white_lizard_casting", Color::opaque(0x70, 0x60, 0xff)),
    ("spider", Color::opaque(0xa0, 0x50, 0xe0)),
];

const SLOW_GROUND: [&str; 2] = ["bog_pool", "snow_drift"];

pub fn draft_prefabs(drafter: &mut Drafter) -> Result<(), Failure> {
    for folder in INFO.levels.iter().map(|level| level.name) {
        for name in stems(&format!("data/models/{folder}"), ".glb")? {
            drafter.save_scene(
                &format!("data/prefabs/{folder}/{name}.rgs"),
                &mut prefab(drafter, folder, &name)?,
            )?;
        }
    }
    Ok(())
}

fn prefab(drafter: &Drafter, folder: &str, name: &str) -> Result<Scene, BadInput> {
    let manifest = Manifest::read(&format!("{folder}/{name}"))?;
    let mut scene = scene_rooted_at(pivot(&manifest.title));
    let root = scene.graph.get_root();
    let model = add_model(drafter, &mut scene, root, &format!("{folder}/{name}"))?;
    let graph = &mut scene.graph;
    if named(graph, model, "Gem").is_some() {
        let figure = figure(graph, model, &manifest, &["Gem"]);
        graph[root].add_script(figure);
    }
    if let Some(&(_, colour)) = LOOKS.iter().find(|look| look.0 == name) {
        graph[root].add_script(Look { look: name.to_owned().into(), colour: colour.into() });
    }
    if let Some(collider) = manifest.colliders.first().filter(|_| folder != INFO.levels[0].name) {
        graph[root].add_script(Barrier { size: collider.size.xz().into() });
    }
    if SLOW_GROUND.contains(&name) {
        graph[root].add_script(SlowGround::default());
    }
    if name == "campfire" {
        graph[root].add_script(Campfire {});
        attach(
            graph,
            root,
            point_light(at("Firelight", Vector3::y() * 1.3), Color::opaque(0xff, 0x90, 0x40), 2.6, 11.0),
        );
    }
    Ok(scene)
}
