//! Drafts a prefab for each model that a house is built and furnished with.

use super::{
    manifest::Manifest,
    nodes::{
        about, add_model, at, attach, box_collider, fixed_body, named, pivot, point_light, scene_rooted_at,
        spot_light, turned,
    },
    stems, Drafter,
};
use game::{
    game_api::prelude::*,
    games::mansion::scripts::{
        Actor, Door, Era, Furniture, Hiding, Key, Lamp, LampKind, Mirror, Motion, Movement, Note, Portrait,
    },
    games::mansion::FACES,
    Failure,
};
use rules::mansion::GhostKind::{
    self, Blinker, Charger, Crasher, Faceless, Guarder, Guster, Shy, Slammer, Snuffer, Splitter, Thrower,
};

const MOONLIGHT: Color = Color::opaque(0x86, 0xb4, 0xff);
/// What ninety years have left, which the Memory lens does not show.
const DECAY: [&str; 7] = [
    "cobweb",
    "fallen_leaves",
    "sheeted_chair",
    "spilt_wine",
    "spilt_flour",
    "dropped_prints",
    "stairs_wreck",
];
const LAMPLIGHT: Color = Color::opaque(0xff, 0xd9, 0xa8);

/// The kinds of ghost that can hide in a piece of furniture.
fn ghosts_hiding_in(piece: &str) -> &'static [GhostKind] {
    match piece {
        "armour" => &[Charger],
        "rocking_horse" | "globe" => &[Charger, Blinker, Guster],
        "stove" | "china_cabinet" => &[Thrower, Splitter, Snuffer, Crasher],
        "barrel" => &[Slammer, Splitter, Thrower, Snuffer],
        "wardrobe" | "dresser" => &[Shy, Slammer, Thrower, Guarder, Faceless],
        "trunk" => &[Blinker, Shy, Charger, Guarder],
        "piano" | "gramophone" | "birdcage" => &[Shy, Blinker, Guarder, Crasher],
        "grandfather_clock" => &[Slammer, Charger, Snuffer, Guster],
        "bookcase" | "writing_desk" => &[Blinker, Slammer, Charger, Guarder, Snuffer],
        _ => &[Splitter, Shy, Thrower, Snuffer],
    }
}

pub fn draft(drafter: &mut Drafter) -> Result<(), Failure> {
    for group in ["house", "decor", "props", "furniture", "gear", "wedding", "guests", "actors"] {
        // These get no prefab: the camera is part of the photographer, and a keepsake is part of its cabinet.
        for name in stems(&format!("data/models/{group}"), ".glb")?
            .into_iter()
            .filter(|name| name != "camera" && !name.starts_with("keepsake"))
        {
            let mut prefab = prefab(drafter, group, &name)?;
            // The player's own figure is no guest of the wedding.
            let group = if name == "photographer" { "gear" } else { group };
            drafter.save_scene(&format!("data/prefabs/{group}/{name}.rgs"), &mut prefab)?;
        }
    }
    Ok(())
}

fn prefab(drafter: &Drafter, group: &str, name: &str) -> Result<Scene, BadInput> {
    let manifest = Manifest::read(&format!("{group}/{name}"))?;
    let mut scene =
        scene_rooted_at(if manifest.colliders.is_empty() { pivot } else { fixed_body }(&manifest.title));
    let root = scene.graph.get_root();
    let model = add_model(drafter, &mut scene, root, &format!("{group}/{name}"))?;
    let graph = &mut scene.graph;
    for collider in &manifest.colliders {
        attach(graph, root, box_collider(collider.center, collider.size));
    }
    for light in &manifest.lights {
        let base = |kind: LampKind| at("Light", light.position).with_script(Lamp { kind: kind.into() });
        let light = match name {
            "chandelier" | "lantern" => point_light(base(LampKind::Main), LAMPLIGHT, 1.25, 8.5),
            _ => {
                point_light(base(LampKind::Flame), light.color.0, light.intensity * 0.9, light.radius * 0.75)
            }
        };
        attach(graph, root, light);
    }

    if name.ends_with("_window") && name != "facade_window" {
        // The light sits on the inner side of the pane, so that it counts as part of the room.
        let base = turned("Moonlight", Vector3::new(0.0, 3.3, 0.35), about(Vector3::x(), -38.0));
        let base = base.with_cast_shadows(false).with_script(Lamp { kind: LampKind::Moon.into() });
        let moon = spot_light(base, MOONLIGHT, 1.7, [40.0, 8.0], 9.0)
            .with_cookie_texture(drafter.load("textures/window_light.png")?);
        attach(graph, root, moon.build_node());
    } else if name == "door" {
        let door = Door {
            left_leaf: named(graph, model, "LeafLeft").into(),
            right_leaf: named(graph, model, "LeafRight").into(),
            ..Door::default()
        };
        graph[root].add_script(door);
    } else if name == "sky" {
        for part in Vec::from_iter(graph.traverse_handle_iter(model)) {
            graph[part].set_cast_shadows(false);
        }
    } else if let Some(ghost) = name.strip_prefix("past_") {
        for face in FACES[1..].iter().map(|face| named(graph, model, face)).collect::<Vec<_>>() {
            graph.try_get_mut(face).into_iter().for_each(|face| _ = face.set_visibility(false));
        }
        graph[root].add_script(actor(drafter, ghost)?);
        graph[root].add_script(Era { is_past: true.into() });
    } else if name.ends_with("_note") {
        graph[root].add_script(Note::default());
    } else if DECAY.contains(&name) || (matches!(group, "wedding" | "guests") && name != "photographer") {
        graph[root].add_script(Era { is_past: (!DECAY.contains(&name)).into() });
    } else if matches!(name, "pier_glass" | "cheval_mirror") {
        let glass = named(graph, model, "Glass");
        graph[root].add_script(Mirror { glass: glass.into() });
    } else if name == "empty_frame" {
        let picture = named(graph, model, "Picture");
        graph[picture].set_visibility(false);
        graph[root].add_script(Portrait { picture: picture.into(), ..Portrait::default() });
    } else if name == "key" {
        graph[root].add_script(Key::default());
    } else if let Some(game) = name.strip_prefix("cabinet_") {
        super::cabinets::fit_out(drafter, &mut scene, model, game)?;
    } else if group == "furniture" {
        let mut furniture = furniture(name, &manifest, graph, model);
        furniture.sound = Some(drafter.load(&format!("audio/effects/examine_{name}.ogg"))?).into();
        graph[root].add_script(furniture);
    }
    Ok(scene)
}

/// An actor speaks with the picture and the voice of their ghost. Only residents have words.
fn actor(drafter: &Drafter, ghost: &str) -> Result<Actor, BadInput> {
    let is_a_resident = Path::new(&format!("data/audio/effects/{ghost}_voice.ogg")).exists();
    let voice = format!("audio/effects/{ghost}_{}.ogg", if is_a_resident { "voice" } else { "laugh" });
    Ok(Actor {
        name: (ghost[..1].to_uppercase() + &ghost[1..]).into(),
        portrait: Some(drafter.load(&format!("ui/ghosts/{ghost}.png"))?).into(),
        voice: Some(drafter.load(&voice)?).into(),
    })
}

fn furniture(name: &str, manifest: &Manifest, graph: &Graph, model: Handle<Node>) -> Furniture {
    let position = manifest.emerge.unwrap_or(Vector3::y() * manifest.max.y);
    // Shy and Thrower ghosts come out with their backs turned.
    let hiding = |&kind: &GhostKind| Hiding {
        kind,
        position,
        rotation: about(Vector3::y(), if matches!(kind, Shy | Thrower) { 140.0 } else { 0.0 }),
    };
    let reaction = manifest.motions.iter().map(|motion| Motion {
        part: named(graph, model, &motion.node),
        movement: match motion.kind.as_str() {
            "wobble" => Movement::Wobble,
            "spin" => Movement::Spin,
            _ => Movement::Open,
        },
        rotation: motion.rotation,
        offset: motion.offset,
    });
    Furniture {
        title: manifest.title.clone().into(),
        ghosts: ghosts_hiding_in(name).iter().map(hiding).collect::<Vec<_>>().into(),
        model: model.into(),
        is_musical: matches!(name, "gramophone" | "piano" | "birdcage").into(),
        reaction: reaction.collect::<Vec<_>>().into(),
        ..Furniture::default()
    }
}
