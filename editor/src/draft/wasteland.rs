//! Drafts Last Survivors' scenery, its stages and its title scene.

use super::{
    manifest::Manifest,
    nodes::{add_model, at, attach, figure, named, pivot, point_light, scene_rooted_at},
    site::Site,
    stems, Drafter,
};
use fyrox::{
    core::{
        algebra::{Vector2, Vector3},
        color::Color,
    },
    scene::Scene,
};
use game::{
    horde::{Look, Start},
    survivors::{
        scripts::{Barrier, Campfire, Chunk, SlowGround, Underfoot, Wasteland},
        CABINET, CAMP,
    },
    BadInput, Failure,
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
/// For each of the cabinet's levels: its root's name, and the colours of its ambient light, its sun and its motes.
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
    for folder in CABINET.levels.iter().map(|level| level.name) {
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
    if let Some(collider) = manifest.colliders.first().filter(|_| folder != CABINET.levels[0].name) {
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
    let ((title, [ambient, sun, motes]), name) = (STAGES[stage], CABINET.levels[stage].name);
    let mut site = Site::new(drafter, title);
    let [wasteland, start] = ["Wasteland", "Start"].map(|name| site.group(name));
    let script = Wasteland {
        tuning: Some(drafter.assets.load(CABINET.presets[0].file)?).into(),
        prefabs: site.prefabs(LOOKS.map(|(name, _)| format!("wasteland/{name}")))?.into(),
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
        let chunk = site.group(&format!("Chunk {}", index + 1));
        let square = Vector3::new((index % 4) as f32 - 1.5, 0.0, (index / 4) as f32 - 0.5);
        site.scene.graph[chunk].set_position(square * *script.chunk_size);
        site.scene.graph[chunk].add_script(Chunk {});
        site.dress(&format!("{name}_{}", index + 1), |_| chunk)?;
    }
    site.scene.graph[wasteland].add_script(script);
    site.scene.graph[start].add_script(Start {});
    site.set_ambient(ambient);
    site.camera(Vector3::new(0.0, 26.0, 19.0), Vector3::new(0.0, 0.0, 0.4), 32.0, [18.0, 70.0], 1.2);
    site.sun("Sun", sun, 1.8, [31.0, 37.0, 47.0]);
    site.ground(name, [-FLOOR, FLOOR].map(Vector2::repeat))?;
    let ground = named(&site.scene.graph, site.scene.graph.get_root(), "Ground");
    site.scene.graph[ground].add_script(Underfoot {});
    let mut scene = site.scene;
    drafter.save_scene(CABINET.levels[stage].file, &mut scene)
}

pub fn draft_camp(drafter: &mut Drafter) -> Result<(), Failure> {
    let mut site = Site::new(drafter, "Camp");
    let scenery = site.group("Scenery");
    site.dress("camp", |_| scenery)?;
    site.set_ambient(Color::opaque(0x48, 0x44, 0x78));
    for x in [-9.0, 4.0] {
        let glow = point_light(
            at("Lava glow", Vector3::new(x, 2.0, -6.0)),
            Color::opaque(0xff, 0x50, 0x20),
            3.0,
            13.0,
        );
        attach(&mut site.scene.graph, scenery, glow);
    }
    site.scene.rendering_options.get_value_mut_and_mark_modified().clear_color =
        Some(Color::opaque(0x30, 0x14, 0x28));
    site.camera(Vector3::new(0.0, 2.3, 7.5), Vector3::new(-2.2, 1.1, 0.0), 40.0, [0.5, 60.0], 1.2);
    site.sun("Moon", Color::opaque(0x70, 0x90, 0xff), 0.9, [9.0, 16.0, 30.0]);
    site.ground("wasteland", [-FLOOR, FLOOR].map(Vector2::repeat))?;
    let mut scene = site.scene;
    drafter.save_scene(CAMP, &mut scene)
}
