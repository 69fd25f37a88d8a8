//! Drafts the scene behind the main menu: the manor's ghosts at tea in the parlour.

use super::{
    actors::prefab_name,
    house::{read, HOUSE_PLANS},
    nodes::{about, attach, pivot, turned},
    scene_builder::SceneBuilder,
    Drafter,
};
use fyrox::{
    core::{algebra::Vector3, color::Color},
    graph::{SceneGraph, SceneGraphNode},
    scene::{
        camera::{CameraBuilder, Exposure},
        collider::BitMask,
        light::BaseLight,
    },
};
use game::{
    fx::{Drift, WORLD_LAYER},
    games::mansion::scripts::{Cameo, Lamp, LampKind},
    Failure,
};
use rules::{
    ground::yaw_of,
    mansion::GhostKind::{self, *},
};

const EYE: Vector3<f32> = Vector3::new(-8.6, 1.45, 2.9);
const EYE_YAW: f32 = 9.0;
/// The lamps' colour is dim and cold, so that the ghosts seem to glow.
const GLOOM: Color = Color::opaque(0x58, 0x88, 0xe0);
/// Each ghost's kind and position. They float on the side of the picture that the menu leaves free.
const GUESTS: [(GhostKind, [f32; 3]); 5] = [
    (Charger, [-8.1, 2.05, 7.6]),
    (Thrower, [-11.5, 1.25, 7.2]),
    (Blinker, [-9.4, 2.65, 8.3]),
    (Splitter, [-10.3, 1.95, 7.2]),
    (Shy, [-12.1, 2.6, 8.6]),
];

pub fn draft(drafter: &mut Drafter) -> Result<(), Failure> {
    let mut builder = SceneBuilder::new(drafter, "Lobby");
    builder.room(&read(HOUSE_PLANS, "parlour")?, &[])?;
    for node in builder.scene.graph.linear_iter_mut() {
        let is_main = node.try_get_script::<Lamp>().is_some_and(|lamp| *lamp.kind == LampKind::Main);
        if let Some(light) = node.component_mut::<BaseLight>().filter(|_| is_main) {
            light.set_color(GLOOM);
            light.set_intensity(0.5);
        }
    }
    let root = builder.scene.graph.get_root();
    let drift = |travel: [f32; 3], turn: [f32; 3], period: f32| Drift {
        travel: Vector3::from(travel).into(),
        turn: Vector3::from(turn).into(),
        period: period.into(),
        rest: None,
    };

    let base = turned("Camera", EYE, about(Vector3::y(), EYE_YAW) * about(Vector3::x(), 7.0))
        .with_script(drift([0.2, 0.03, 0.1], [0.4, 1.2, 0.0], 28.0));
    let camera = CameraBuilder::new(base).with_exposure(Exposure::Manual(1.25));
    let camera = attach(&mut builder.scene.graph, root, camera.build_node());
    builder.scene.graph[camera].render_mask.set_value_and_mark_modified(BitMask(WORLD_LAYER));

    for (index, (kind, position)) in GUESTS.into_iter().enumerate() {
        let (graph, position) = (&mut builder.scene.graph, Vector3::from(position));
        let guest = attach(graph, root, pivot(&format!("Guest {}", index + 1)));
        graph[guest].set_position(position);
        graph[guest].set_rotation_y(yaw_of((EYE - position).xz()));
        graph[guest].add_script(drift([0.15, 0.08, 0.1], [3.0, 16.0, 5.0], 6.0 + index as f32 * 0.9));
        graph[guest].add_script(Cameo { fright_every: (7.0 + index as f32 * 2.3).into(), actor: None });
        builder.place(&prefab_name(kind), guest, Vector3::zeros(), 0.0)?;
    }
    let mut scene = builder.scene;
    drafter.save_scene("scenes/lobby.rgs", &mut scene)
}
