//! Drafts Last Survivors' scenery, its stages and its title scene.

use super::{
    manifest::Manifest,
    nodes::{add_model, at, attach, figure, named, pivot, point_light, scene_rooted_at},
    scene_builder::SceneBuilder,
    stems, Drafter,
};
use game::{
    game_api::prelude::*,
    games::survivors::{
        scripts::{Barrier, Campfire, Chunk, SlowGround, Underfoot, Wasteland},
        CAMP, INFO,
    },
    horde::{Look, Start},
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
const CHUNKS: usize = 8;
/// Half the floor's side, in metres. It reaches past any window's corners.
const FLOOR: f32 = 60.0;

const SLOW_GROUND: [&str; 2] = ["bog_pool", "snow_drift"];
/// For each of the game's levels: its root's name, and the colours of its ambient light, sun and motes.
const STAGES: [(&str, [Color; 3]); 3] = [
    (
        "Last Survivors",
        [Color::opaque(0x58, 0x50, 0x70), Color::opaque(0xff, 0xe8, 0xcc), Color::opaque(0xff, 0x5a, 0x1f)],
    ),
    (
        "The Mire",
        [Color::opaque(0x74, 0x74, 0x98), Color::opaque(0xec, 0xff, 0xe4), Color::opaque(0xb0, 0xff, 0x60)],
    ),
    (
        "Frostkeep",
        [Color::opaque(0x50, 0x58, 0x84), Color::opaque(0xe4, 0xec, 0xff), Color::opaque(0xd0, 0xe8, 0xff)],
    ),
];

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

pub fn draft_levels(drafter: &mut Drafter) -> Result<(), Failure> {
    (0..STAGES.len()).try_for_each(|stage| draft_level(drafter, stage))
}

fn draft_level(drafter: &mut Drafter, stage: usize) -> Result<(), Failure> {
    let ((title, [ambient, sun, motes]), name) = (STAGES[stage], INFO.levels[stage].name);
    let mut builder = SceneBuilder::new(drafter, title);
    let [wasteland, start] = ["Wasteland", "Start"].map(|name| builder.group(name));
    let script = Wasteland {
        tuning: Some(drafter.assets.load(INFO.presets[0].file)?).into(),
        prefabs: builder.prefabs(LOOKS.map(|(name, _)| format!("wasteland/{name}")))?.into(),
        hero_prefab: Some(drafter.load("prefabs/wasteland/knight.rgs")?).into(),
        sword_prefab: Some(drafter.load("prefabs/wasteland/longsword.rgs")?).into(),
        stage: if stage == 0 { "" } else { name }.to_owned().into(),
        music: (stage > 0)
            .then(|| drafter.load(&format!("audio/music/survivors_{name}.ogg")))
            .transpose()?
            .into(),
        motes: motes.into(),
        ..Wasteland::default()
    };
    for index in 0..CHUNKS {
        let chunk = builder.group(&format!("Chunk {}", index + 1));
        let square = Vector3::new((index % 4) as f32 - 1.5, 0.0, (index / 4) as f32 - 0.5);
        builder.scene.graph[chunk].set_position(square * *script.chunk_size);
        builder.scene.graph[chunk].add_script(Chunk {});
        builder.dress(&format!("{name}_{}", index + 1), |_| chunk)?;
    }
    builder.scene.graph[wasteland].add_script(script);
    builder.scene.graph[start].add_script(Start {});
    builder.set_ambient(ambient);
    builder.camera(Vector3::new(0.0, 26.0, 19.0), Vector3::new(0.0, 0.0, 0.4), 32.0, [18.0, 70.0], 1.2);
    builder.sun("Sun", sun, 1.8, [31.0, 37.0, 47.0]);
    builder.ground(name, [-FLOOR, FLOOR].map(Vector2::repeat))?;
    let ground = named(&builder.scene.graph, builder.scene.graph.get_root(), "Ground");
    builder.scene.graph[ground].add_script(Underfoot {});
    let mut scene = builder.scene;
    drafter.save_scene(INFO.levels[stage].file, &mut scene)
}

pub fn draft_camp(drafter: &mut Drafter) -> Result<(), Failure> {
    let mut builder = SceneBuilder::new(drafter, "Camp");
    let scenery = builder.group("Scenery");
    builder.dress("camp", |_| scenery)?;
    builder.set_ambient(Color::opaque(0x48, 0x44, 0x78));
    for x in [-9.0, 4.0] {
        let glow = point_light(
            at("Lava glow", Vector3::new(x, 2.0, -6.0)),
            Color::opaque(0xff, 0x50, 0x20),
            3.0,
            13.0,
        );
        attach(&mut builder.scene.graph, scenery, glow);
    }
    builder.scene.rendering_options.get_value_mut_and_mark_modified().clear_color =
        Some(Color::opaque(0x30, 0x14, 0x28));
    builder.camera(Vector3::new(0.0, 2.3, 7.5), Vector3::new(-2.2, 1.1, 0.0), 40.0, [0.5, 60.0], 1.2);
    builder.sun("Moon", Color::opaque(0x70, 0x90, 0xff), 0.9, [9.0, 16.0, 30.0]);
    builder.ground("wasteland", [-FLOOR, FLOOR].map(Vector2::repeat))?;
    let mut scene = builder.scene;
    drafter.save_scene(CAMP, &mut scene)
}
