//! Drafts the prefabs of the ghosts and the photographer.

use super::{
    nodes::{about, add_model, at, attach, named, pivot, point_light, scene_rooted_at, spot_light, turned},
    Drafter,
};
use fyrox::scene::{
    camera::{CameraBuilder, Exposure, OrthographicProjection, Projection},
    collider::{BitMask, ColliderBuilder, ColliderShape},
    graph::physics::CoefficientCombineRule,
    mesh::{
        surface::{SurfaceBuilder, QUAD},
        MeshBuilder, RenderPath,
    },
    rigidbody::RigidBodyBuilder,
    sound::listener::ListenerBuilder,
};
use game::{
    fx::{MAP_LAYER, WORLD_LAYER},
    game_api::prelude::*,
    games::mansion::{
        scripts::{Ghost, Photographer, Resident},
        RADAR_ICON_HEIGHT,
    },
    Failure,
};
use rules::mansion::{GhostKind, Habit};

const EYE_HEIGHT: f32 = 1.6;
const CAPSULE_RADIUS: f32 = 0.35;
/// The hands are shrunk and brought this much nearer, so that they fit inside the capsule and
/// never poke into a wall.
const HANDS_SCALE: f32 = 0.4;
const RADAR_RANGE: f32 = 9.0;
const RESIDENTS: [(&str, Color); 12] = [
    ("Pomfret", Color::opaque(0xb8, 0xe4, 0xff)),
    ("Biscuit", Color::opaque(0xff, 0xcf, 0x8a)),
    ("Hortensia", Color::opaque(0xf0, 0xa0, 0xff)),
    ("Tilly", Color::opaque(0xa8, 0xf4, 0xff)),
    ("Lees", Color::opaque(0xff, 0x9a, 0xa8)),
    ("Tacet", Color::opaque(0xd8, 0xe0, 0xff)),
    ("Lavinia", Color::opaque(0xff, 0xc2, 0xd0)),
    ("Pip", Color::opaque(0x9c, 0xd0, 0xff)),
    ("Septimus", Color::opaque(0xb0, 0xb4, 0xff)),
    ("Cecil", Color::opaque(0xc4, 0xf0, 0xb8)),
    ("Arabella", Color::opaque(0xff, 0xf2, 0xe0)),
    ("Owner", Color::opaque(0xff, 0xd9, 0x8a)),
];
/// The height at which the editor shows a resident's chest.
const FLOAT_HEIGHT: f32 = 1.3;

pub fn prefab_name(kind: GhostKind) -> String {
    format!("ghosts/{}", kind.as_ref().to_lowercase())
}

pub fn draft(drafter: &mut Drafter) -> Result<(), Failure> {
    for &kind in GhostKind::ORDINARY {
        drafter.save_scene(
            &format!("data/prefabs/{}.rgs", prefab_name(kind)),
            &mut ghost(drafter, kind, kind.as_ref(), colour_of(kind))?,
        )?;
    }

    for (name, colour) in RESIDENTS {
        let file = name.to_lowercase();
        drafter.save_scene(
            &format!("data/prefabs/ghosts/{file}.rgs"),
            &mut ghost(drafter, GhostKind::default(), name, colour)?,
        )?;
    }
    drafter.save_scene("data/prefabs/photographer.rgs", &mut photographer(drafter)?)
}

pub fn draft_residents(drafter: &mut Drafter) -> Result<(), Failure> {
    for (name, _) in RESIDENTS {
        let (habit, habit_sound) = match name {
            "Tilly" => (Habit::Bashful, Some("splash")),
            "Lees" => (Habit::Leaning, Some("plank_creak")),
            "Tacet" => (Habit::Conducting, Some("tacet_phrase")),
            "Lavinia" => (Habit::Vain, Some("fan_snap")),
            "Pip" => (Habit::Twofold, Some("film_wind")),
            "Septimus" => (Habit::Orbiting, None),
            "Cecil" => (Habit::Bolting, None),
            "Arabella" => (Habit::Veiled, None),
            "Owner" => (Habit::Posing, Some("owner_voice")),
            _ => (Habit::Ordinary, None),
        };
        let (mut scene, file) = (scene_rooted_at(pivot(name)), name.to_lowercase());
        let root = scene.graph.get_root();
        let model = add_model(drafter, &mut scene, root, &format!("ghosts/{file}"))?;
        scene.graph[model].set_position(Vector3::y() * FLOAT_HEIGHT);
        for part in ["FaceIdle", "FaceAttack", "FaceHurt", "FaceSpent", "Guard"]
            .map(|part| named(&scene.graph, model, part))
        {
            scene.graph.try_get_mut(part).into_iter().for_each(|part| _ = part.set_visibility(false));
        }
        scene.graph[root].add_script(Resident {
            name: String::from(name).into(),
            ghost: Some(drafter.load(&format!("prefabs/ghosts/{file}.rgs"))?).into(),
            voice: Some(drafter.load(&format!("audio/effects/{file}_voice.ogg"))?).into(),
            tune: Some(drafter.load(&format!("audio/music/{file}_tune.ogg"))?).into(),
            habit: habit.into(),
            habit_sound: habit_sound
                .map(|sound| drafter.load(&format!("audio/effects/{sound}.ogg")))
                .transpose()?
                .into(),
            ..Resident::default()
        });
        drafter.save_scene(&format!("data/prefabs/residents/{file}.rgs"), &mut scene)?;
    }
    Ok(())
}

fn colour_of(kind: GhostKind) -> Color {
    match kind {
        GhostKind::Charger => Color::opaque(0x8f, 0xd4, 0xff),
        GhostKind::Thrower => Color::opaque(0xff, 0xc0, 0x70),
        GhostKind::Shy => Color::opaque(0xff, 0xa6, 0xd6),
        GhostKind::Blinker => Color::opaque(0xc9, 0xa0, 0xff),
        GhostKind::Splitter => Color::opaque(0x8d, 0xff, 0xd8),
        GhostKind::Slammer => Color::opaque(0xd4, 0xf5, 0x70),
        GhostKind::Guarder => Color::opaque(0x8f, 0xe8, 0xe0),
        GhostKind::Snuffer => Color::opaque(0xff, 0x8c, 0x6b),
        GhostKind::Faceless => Color::opaque(0xdc, 0xe8, 0xff),
        GhostKind::Guster => Color::opaque(0x7c, 0xf0, 0xc0),
        GhostKind::Crasher => Color::opaque(0xff, 0xe8, 0x60),
        _ => Color::WHITE,
    }
}

fn ghost(drafter: &Drafter, kind: GhostKind, name: &str, colour: Color) -> Result<Scene, BadInput> {
    let (mut scene, file) = (scene_rooted_at(pivot(name)), name.to_lowercase());
    let root = scene.graph.get_root();
    let model = add_model(drafter, &mut scene, root, &format!("ghosts/{file}"))?;
    let graph = &mut scene.graph;
    let [idle_face, attack_face, hurt_face, spent_face] =
        ["FaceIdle", "FaceAttack", "FaceHurt", "FaceSpent"].map(|face| named(graph, model, face));
    let [busy_face, guard, tail] = ["FaceBusy", "Guard", "Tail"].map(|part| named(graph, model, part));
    for part in [attack_face, hurt_face, spent_face, busy_face, guard] {
        graph.try_get_mut(part).into_iter().for_each(|part| _ = part.set_visibility(false));
    }
    let aura = attach(graph, root, point_light(at("Aura", Vector3::zeros()), colour, 1.7, 4.2));
    let radar_icon = map_picture(drafter, graph, root, "blip", RADAR_ICON_HEIGHT, 3.0)?;

    let sound = |cry: &str| drafter.load(&format!("audio/effects/{file}_{cry}.ogg")).map(Some);
    let script = Ghost {
        kind: kind.into(),
        colour: colour.into(),
        portrait: Some(drafter.load(&format!("ui/ghosts/{file}.png"))?).into(),
        model: model.into(),
        left_arm: named(graph, model, "ArmLeft").into(),
        right_arm: named(graph, model, "ArmRight").into(),
        idle_face: idle_face.into(),
        attack_face: attack_face.into(),
        hurt_face: hurt_face.into(),
        spent_face: spent_face.into(),
        busy_face: busy_face.into(),
        guard: guard.into(),
        tail: tail.into(),
        aura: aura.transmute().into(),
        radar_icon: radar_icon.into(),
        laugh_sound: sound("laugh")?.into(),
        wind_up_sound: sound("windup")?.into(),
        attack_sound: sound("attack")?.into(),
    };
    graph[root].add_script(script);
    Ok(scene)
}

fn photographer(drafter: &Drafter) -> Result<Scene, BadInput> {
    let mut scene = scene_rooted_at(pivot("Photographer"));
    let root = scene.graph.get_root();
    let body = capsule(&mut scene.graph, root);
    let camera = CameraBuilder::new(at("Eye", Vector3::y() * EYE_HEIGHT));
    let eye = attach(&mut scene.graph, root, camera.with_exposure(Exposure::Manual(1.5)).build_node());
    let hands = add_model(drafter, &mut scene, eye, "gear/camera")?;

    let graph = &mut scene.graph;
    graph[eye].render_mask.set_value_and_mark_modified(BitMask(WORLD_LAYER));
    attach(graph, eye, ListenerBuilder::new(at("Ears", Vector3::zeros())).build_node());
    graph[hands].set_position(Vector3::new(0.0, -0.3, 0.47) * HANDS_SCALE);
    graph[hands].set_uniform_scale(HANDS_SCALE);
    for part in graph.traverse_handle_iter(hands).collect::<Vec<_>>() {
        graph[part].set_cast_shadows(false);
    }
    let warm = Color::opaque(0xff, 0xe6, 0xc4);
    attach(graph, eye, point_light(at("Glimmer", Vector3::new(0.05, 0.08, -0.03)), warm, 0.9, 0.55));
    // The flash sits beside the eye, since a light at the eye would hide its own shadows.
    let beam = |name| turned(name, Vector3::new(0.22, -0.18, 0.2), about(Vector3::x(), -90.0));
    attach(
        graph,
        eye,
        spot_light(beam("Torch").with_cast_shadows(false), warm, 0.5, [10.0, 40.0], 9.0).build_node(),
    );
    let flash = spot_light(
        turned("Flash", Vector3::new(0.3, 0.3, 0.0), about(Vector3::x(), -90.0)).with_visibility(false),
        Color::opaque(0xe6, 0xf0, 0xff),
        6.0,
        [60.0, 45.0],
        12.0,
    );
    let flash = attach(graph, eye, flash.with_shadow_bias(0.0004).build_node());

    let radar = attach(graph, root, pivot("Paran-O-meter"));
    let lens = Projection::Orthographic(OrthographicProjection {
        z_near: 0.0,
        z_far: 12.0,
        vertical_size: RADAR_RANGE,
    });
    let above = turned("Radar camera", Vector3::y() * (RADAR_ICON_HEIGHT + 6.0), about(Vector3::x(), 90.0));
    let radar_camera =
        CameraBuilder::new(above).with_projection(lens).with_exposure(Exposure::Manual(2.0)).enabled(false);
    let radar_camera = attach(graph, radar, radar_camera.build_node());
    graph[radar_camera].render_mask.set_value_and_mark_modified(BitMask(MAP_LAYER));
    map_picture(drafter, graph, radar, "face", RADAR_ICON_HEIGHT - 3.0, 2.0 * RADAR_RANGE)?;
    let radar_sweep =
        map_picture(drafter, graph, radar, "sweep", RADAR_ICON_HEIGHT - 2.0, 2.0 * RADAR_RANGE)?;

    let script = Photographer {
        body: body.transmute().into(),
        eye_height: EYE_HEIGHT.into(),
        eye: eye.transmute().into(),
        hands: hands.into(),
        shutter_button: named(graph, hands, "Shutter").into(),
        needle: named(graph, hands, "Needle").into(),
        ready_lamp: named(graph, hands, "Lamp").into(),
        flash: flash.transmute().into(),
        radar: radar.into(),
        radar_camera: radar_camera.transmute().into(),
        radar_sweep: radar_sweep.into(),
    };
    graph[root].add_script(script);
    Ok(scene)
}

fn capsule(graph: &mut Graph, parent: Handle<Node>) -> Handle<Node> {
    let body =
        RigidBodyBuilder::new(at("Body", Vector3::zeros())).with_locked_rotations(true).with_can_sleep(false);
    let body = attach(graph, parent, body.build_node());
    let shape = ColliderShape::capsule(
        Vector3::y() * CAPSULE_RADIUS,
        Vector3::y() * (1.8 - CAPSULE_RADIUS),
        CAPSULE_RADIUS,
    );
    let collider = ColliderBuilder::new(at("Capsule", Vector3::zeros())).with_shape(shape).with_friction(0.0);
    attach(graph, body, collider.with_friction_combine_rule(CoefficientCombineRule::Min).build_node());
    body
}

/// A level picture on the map layer, with its top towards +z, under a pivot that turns it.
fn map_picture(
    drafter: &Drafter,
    graph: &mut Graph,
    parent: Handle<Node>,
    name: &str,
    height: f32,
    size: f32,
) -> Result<Handle<Node>, BadInput> {
    let mount = attach(graph, parent, pivot(&format!("Radar {name}")));
    graph[mount].set_position(Vector3::y() * height);
    let surface = SurfaceBuilder::new(QUAD.resource())
        .with_material(drafter.load(&format!("materials/radar/{name}.material"))?);
    let base = turned("Picture", Vector3::zeros(), about(Vector3::y(), 180.0) * about(Vector3::x(), 90.0))
        .with_cast_shadows(false);
    let picture = attach(
        graph,
        mount,
        MeshBuilder::new(base)
            .with_surfaces(vec![surface.build()])
            .with_render_path(RenderPath::Forward)
            .build_node(),
    );
    graph[picture].set_uniform_scale(size);
    graph[picture].render_mask.set_value_and_mark_modified(BitMask(MAP_LAYER));
    Ok(mount)
}
