//! Drafts Shell Shot's prefabs and its two arenas.

use super::{
    manifest::Manifest,
    nodes::{about, add_model, at, attach, figure, named, pivot, point_light, scene_rooted_at, turned},
    scene_builder::SceneBuilder,
    stems, Drafter,
};
use fyrox::scene::pivot::PivotBuilder;
use game::{
    game_api::prelude::*,
    games::shell_shot::{
        scripts::{Bounds, Crab, Current, Obstacle, Oyster, Reef, Shoal, Spawner},
        INFO,
    },
    Failure,
};

const CRABS: [(&str, Color); 4] = [
    ("crab", Color::opaque(0xf0, 0x40, 0x34)),
    ("runner", Color::opaque(0xff, 0x8a, 0x24)),
    ("hermit", Color::opaque(0xd8, 0x60, 0x70)),
    ("fiddler", Color::opaque(0x3c, 0x72, 0xef)),
];

/// The layout of one arena. Positions are x and z in metres, and yaws are in degrees.
struct Plan {
    title: &'static str,
    ground: &'static str,
    start: [f32; 2],
    spawners: [[f32; 2]; 4],
    /// Each current's centre and yaw.
    currents: &'static [([f32; 2], f32)],
    water: Color,
    ambient: Color,
    sun: (Color, f32),
}

/// The arenas, in the same order as the game's levels.
const PLANS: [Plan; 2] = [
    Plan {
        title: "Lagoon",
        ground: "sand",
        start: [0.0, 1.0],
        spawners: [[-6.5, -2.5], [9.0, 4.5], [11.4, -6.9], [-11.5, 6.8]],
        currents: &[],
        water: Color::opaque(0x04, 0x7c, 0xa0),
        ambient: Color::opaque(0x38, 0x7c, 0x9c),
        sun: (Color::opaque(0xff, 0xf0, 0xdc), 1.9),
    },
    Plan {
        title: "Wreck",
        ground: "silt",
        start: [0.0, 0.0],
        spawners: [[-2.0, -6.6], [7.5, 6.3], [-11.0, -4.5], [11.6, -6.5]],
        currents: &[([0.0, -4.0], 90.0), ([0.0, 4.0], -90.0)],
        water: Color::opaque(0x06, 0x52, 0x6c),
        ambient: Color::opaque(0x30, 0x64, 0x94),
        sun: (Color::opaque(0xff, 0xf6, 0xe4), 1.9),
    },
];
const SHOALS: [([f32; 3], [f32; 2]); 3] =
    [([-9.0, 3.6, -10.0], [4.0, 1.0]), ([8.0, 4.2, -9.6], [5.0, 1.2]), ([15.6, 2.8, -2.0], [1.2, 4.5])];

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

pub fn draft_arenas(drafter: &mut Drafter) -> Result<(), Failure> {
    for (plan, level) in PLANS.iter().zip(INFO.levels) {
        drafter.save_scene(level.file, &mut arena(drafter, plan, level.name)?)?;
    }
    Ok(())
}

fn arena(drafter: &Drafter, plan: &Plan, set: &str) -> Result<Scene, BadInput> {
    let mut builder = SceneBuilder::new(drafter, plan.title);
    let (root, reef, bounds) =
        (builder.scene.graph.get_root(), builder.group("Reef"), builder.group("Bounds"));
    let prefab = |name: &str| drafter.load(&format!("prefabs/reef/{name}.rgs")).map(Some);
    let script = Reef {
        tuning: Some(drafter.assets.load(INFO.presets[0].file)?).into(),
        crab_prefabs: builder.prefabs(CRABS.map(|(name, _)| format!("reef/{name}")))?.into(),
        pearl_prefab: prefab("pearl")?.into(),
        shell_prefab: prefab("shell")?.into(),
        water: plan.water.into(),
    };
    builder.scene.graph[reef].add_script(script);
    builder.scene.graph[bounds].add_script(Bounds::default());
    builder.place("reef/oyster", root, raised(plan.start.into(), 0.0), 0.0)?;
    light_and_frame(&mut builder, plan);

    let [spawners, currents, obstacles, shoals, dressing] =
        ["Spawners", "Currents", "Obstacles", "Shoals", "Dressing"].map(|name| builder.group(name));
    for spot in plan.spawners {
        builder.place("reef/burrow", spawners, raised(spot.into(), 0.0), 0.0)?;
    }
    for (number, &(spot, yaw)) in (1..).zip(plan.currents) {
        let base = turned(&format!("Current {number}"), raised(spot.into(), 0.0), about(Vector3::y(), yaw));
        attach(
            &mut builder.scene.graph,
            currents,
            PivotBuilder::new(base.with_script(Current::default())).build_node(),
        );
    }
    for (number, (middle, reach)) in (1..).zip(SHOALS) {
        let shoal =
            Shoal { prefab: prefab("fish")?.into(), count: 7.into(), reach: Vec2::from(reach).into() };
        let base = at(&format!("Shoal {number}"), middle.into()).with_script(shoal);
        attach(&mut builder.scene.graph, shoals, PivotBuilder::new(base).build_node());
    }
    builder.ground(plan.ground, [Vector2::new(-48.0, -40.0), Vector2::new(48.0, 24.0)])?;
    builder.dress(set, |model| if model.colliders.is_empty() { dressing } else { obstacles })?;
    Ok(builder.scene)
}

fn light_and_frame(builder: &mut SceneBuilder, plan: &Plan) {
    builder.set_ambient(plan.ambient);
    builder.camera(Vector3::new(0.0, 28.3, 20.3), Vector3::new(0.0, 0.0, -0.3), 30.0, [20.0, 80.0], 1.15);
    builder.sun("Sun", plan.sun.0, plan.sun.1, [34.0, 42.0, 60.0]);
}
