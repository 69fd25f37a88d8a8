//! Makes a model into what it is imported as: gives it its collider, its scripts and its origin.

use super::{Order, Role};
use crate::draft::{
    nodes::{attach, box_collider, fixed_body, pivot, scene_rooted_at},
    Drafter,
};
use game::{
    game_api::prelude::*,
    games::{
        mansion::scripts::{Furniture, Ghost, Hiding, Motion, Movement},
        shell_shot::scripts::Obstacle,
        survivors::scripts::Barrier,
    },
    storage::level,
};
use rules::mansion::GhostKind;

/// The width and the height in metres that a thing with this word in its name is unlikely to exceed.
const USUAL_SIZES: [(&str, f32, f32); 22] = [
    ("armchair", 1.3, 1.7),
    ("chair", 1.1, 1.7),
    ("stool", 0.8, 1.1),
    ("sofa", 3.2, 1.3),
    ("couch", 3.2, 1.3),
    ("bench", 3.0, 1.3),
    ("table", 5.0, 1.2),
    ("desk", 2.4, 1.7),
    ("bed", 2.8, 2.8),
    ("wardrobe", 2.6, 2.8),
    ("cabinet", 2.6, 2.8),
    ("shelf", 3.2, 3.2),
    ("chest", 1.8, 1.5),
    ("barrel", 1.4, 1.8),
    ("lamp", 1.0, 3.2),
    ("lantern", 0.8, 3.2),
    ("candle", 0.6, 1.8),
    ("bottle", 0.3, 0.6),
    ("book", 0.7, 0.7),
    ("plate", 0.5, 0.5),
    ("cup", 0.3, 0.3),
    ("vase", 0.9, 1.5),
];
/// The plausible lengths of any model's longest side. Outside them, its unit is probably not the metre.
const LIKELY_SIZES: std::ops::RangeInclusive<f32> = 0.05..=20.0;

/// Says why a model's size looks wrong, for its name or for its role.
pub fn doubt_about(title: &str, role: Role, size: Vec3) -> Option<String> {
    let (title, width) = (title.to_lowercase(), size.x.max(size.z));
    let named = USUAL_SIZES
        .iter()
        .find(|(word, ..)| title.split(|letter: char| !letter.is_alphabetic()).any(|own| own == *word));
    let (kind, most_width, most_height) = named.copied().unwrap_or(match role {
        Role::Furniture | Role::Decor => ("piece for a room", 5.0, 3.8),
        Role::Ghost => ("ghost", 3.0, 3.0),
        Role::Prop | Role::Obstacle => ("", f32::INFINITY, f32::INFINITY),
    });
    if !LIKELY_SIZES.contains(&size.max()) {
        return Some(format!("it is {:.3} m long", size.max()));
    }
    let mut sides = [("wide", width, most_width), ("tall", size.y, most_height)].into_iter();
    sides
        .find(|(_, own, most)| own > most)
        .map(|(side, own, most)| format!("it is {own:.1} m {side}, and the usual {kind} is at most {most} m"))
}

/// Returns the prefab, and the node in it that the model's meshes go under.
pub fn prefab(
    order: &Order,
    title: &str,
    size: Vec3,
    drafter: &Drafter,
    assets: &Assets,
) -> Result<(Scene, Handle<Node>), BadInput> {
    if order.role == Role::Ghost {
        return ghost(order.behaviour.unwrap_or(GhostKind::ORDINARY[0]), title, size, assets);
    }
    let mut scene = scene_rooted_at(if order.role == Role::Decor { pivot } else { fixed_body }(title));
    let (root, graph) = (scene.graph.get_root(), &mut scene.graph);
    let model = attach(graph, root, pivot("Model"));
    match order.role {
        // What hangs on a wall has its origin in the middle of its back.
        Role::Decor => graph[model].set_position(Vec3::new(0.0, -(size.y / 2.0).max(0.11), size.z / 2.0)),
        _ => _ = attach(graph, root, box_collider(Vec3::y() * size.y / 2.0, size.sup(&Vec3::repeat(0.02)))),
    }
    let holder = attach(graph, model, pivot("Body"));
    if order.role == Role::Furniture {
        let sound = Some(drafter.load("audio/effects/examine_trunk.ogg")?).into();
        graph[root].add_script(Furniture { sound, ..furniture(title, [model, holder], size.y) });
    } else if order.role == Role::Obstacle {
        graph[root].add_script(Obstacle { radius: ((size.x + size.z) / 4.0).clamp(0.2, 10.0).into() });
        graph[root].add_script(Barrier { size: size.xz().sup(&Vec2::repeat(0.2)).into() });
    }
    Ok((scene, holder))
}

fn furniture(title: &str, [model, body]: [Handle<Node>; 2], height: f32) -> Furniture {
    let hiding =
        |&kind| Hiding { kind, position: Vector3::y() * height.clamp(0.9, 1.6), ..Hiding::default() };
    let wobble = Motion {
        part: body,
        movement: Movement::Wobble,
        rotation: Vector3::z() * 6.0,
        offset: Vector3::zeros(),
    };
    Furniture {
        title: title.to_owned().into(),
        ghosts: Vec::from_iter(GhostKind::ORDINARY.iter().map(hiding)).into(),
        model: model.into(),
        reaction: vec![wobble].into(),
        ..Furniture::default()
    }
}

/// The shipped ghost of this behaviour, with its light, its voice and its blip, and another model.
fn ghost(
    kind: GhostKind,
    title: &str,
    size: Vec3,
    assets: &Assets,
) -> Result<(Scene, Handle<Node>), BadInput> {
    let mut scene =
        level::load(format!("data/prefabs/ghosts/{}.rgs", kind.as_ref().to_lowercase()).as_ref(), assets)?;
    let (root, graph) = (scene.graph.get_root(), &mut scene.graph);
    let mut script = graph[root].try_get_script::<Ghost>().cloned().unwrap_or_default();
    graph.remove_node(*script.model);
    *script.model = attach(graph, root, pivot("Model"));
    let parts = [
        &mut script.left_arm,
        &mut script.right_arm,
        &mut script.idle_face,
        &mut script.attack_face,
        &mut script.hurt_face,
        &mut script.spent_face,
    ];
    for (part, name) in
        parts.into_iter().zip(["ArmLeft", "ArmRight", "FaceIdle", "FaceAttack", "FaceHurt", "FaceSpent"])
    {
        **part = attach(graph, *script.model, pivot(name));
    }
    // A ghost's origin is at its chest.
    let holder = attach(graph, *script.model, pivot("Body"));
    graph[holder].set_position(-Vec3::y() * size.y * 0.6);
    graph[root].set_name(title);
    graph[root].remove_all_scripts();
    graph[root].add_script(script);
    Ok((scene, holder))
}
