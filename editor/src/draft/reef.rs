//! Drafts Shell Shot's prefabs.

use super::{
    manifest::Manifest,
    nodes::{add_model, at, attach, figure, named, pivot, point_light, scene_rooted_at},
    stems, Drafter,
};
use game::{
    game_api::prelude::*,
    games::shell_shot::scripts::{Crab, Obstacle, Oyster, Spawner},
    Failure,
};

const CRABS: [(&str, Color); 16] = [
    ("crab", Color::opaque(0xf0, 0x40, 0x34)),
    ("runner", Color::opaque(0xff, 0x8a, 0x24)),
    ("hermit", Color::opaque(0xd8, 0x60, 0x70)),
    ("fiddler", Color::opaque(0x3c, 0x72, 0xef)),
    ("urchin", Color::opaque(0x69, 0x39, 0x7f)),
    ("jellyfish", Color::opaque(0xff, 0x9a, 0xd0)),
    ("knight", Color::opaque(0x4f, 0xa8, 0x3d)),
    ("shrimp", Color::opaque(0xd2, 0x3a, 0x35)),
    ("puffer", Color::opaque(0xf2, 0xc2, 0x3a)),
    ("lurker", Color::opaque(0x84, 0x50, 0x2f)),
    ("brood", Color::opaque(0xe2, 0x83, 0xa0)),
    ("hatchling", Color::opaque(0xff, 0x5c, 0x83)),
    ("tentacle", Color::opaque(0xff, 0x5c, 0x83)),
    ("king_claw", Color::opaque(0xad, 0x22, 0x42)),
    ("captain_inkwell", Color::opaque(0xff, 0x5c, 0x83)),
    ("lantern_queen", Color::opaque(0x33, 0x47, 0x9f)),
];

pub fn draft_prefabs(drafter: &mut Drafter) -> Result<(), Failure> {
    for name in stems("data/models/reef", ".glb")? {
        drafter.save_scene(&format!("data/prefabs/reef/{name}.rgs"), &mut prefab(drafter, &name)?)?;
    }
    Ok(())
}

fn prefab(drafter: &Drafter, name: &str) -> Result<Scene, BadInput> {
    let manifest = Manifest::read(&format!("reef/{name}"))?;
    let mut scene = scene_rooted_at(pivot(&manifest.title));
    let root = scene.graph.get_root();
    let model = add_model(drafter, &mut scene, root, &format!("reef/{name}"))?;
    let graph = &mut scene.graph;
    for light in &manifest.lights {
        attach(
            graph,
            root,
            point_light(at("Light", light.position), light.color.0, light.intensity, light.radius),
        );
    }
    if let Some(collider) = manifest.colliders.first() {
        graph[root].add_script(Obstacle { radius: (collider.size.x / 2.0).into() });
    }
    if let Some(&(kind, colour)) = CRABS.iter().find(|crab| crab.0 == name) {
        graph[root].add_script(Crab { kind: kind.to_owned().into(), colour: colour.into() });
    }
    let shines = ["chip", "pearl", "shell"].contains(&name);
    if shines || !manifest.motions.is_empty() {
        let figure = figure(graph, model, &manifest, if shines { &["Body"] } else { &[] });
        graph[root].add_script(figure);
    }
    if name == "burrow" {
        graph[root].add_script(Spawner {});
    } else if name == "oyster" {
        let [lid, eyes, pearl] = ["Lid", "Eyes", "Pearl"].map(|part| named(graph, model, part));
        graph[root].add_script(Oyster {
            model: model.into(),
            lid: vec![lid, eyes].into(),
            pearl: pearl.into(),
        });
    }
    Ok(scene)
}
