//! `check` names each fault with its node and its remedy.

use fyrox::{
    core::math::TriangleDefinition,
    graph::SceneGraph,
    scene::{
        base::BaseBuilder,
        collider::{ColliderBuilder, ColliderShape},
        graph::Graph,
        navmesh::NavigationalMesh,
        transform::TransformBuilder,
    },
    utils::navmesh::Navmesh,
};
use game::games::mansion::scripts::{ArcadeMachine, Furniture, Room, SpawnManager};
use std::fs;
use tests::{
    level_editing::{delete, node, save_edited},
    program::Sandbox,
    project_file,
};

const STUDIO: &str = "tests/fixtures/studio.rgs";

type Edit = fn(&mut Graph);

/// Disconnects the navmesh's first triangle by giving it vertices of its own.
fn tear_navmesh(graph: &mut Graph) {
    let mut navmesh = node(graph, "Navmesh").cast_mut::<NavigationalMesh>().unwrap().navmesh_mut();
    let (mut triangles, mut vertices) = (navmesh.triangles().to_vec(), navmesh.vertices().to_vec());
    triangles[0] = TriangleDefinition(triangles[0].0.map(|corner| {
        vertices.push(vertices[corner as usize]);
        vertices.len() as u32 - 1
    }));
    *navmesh = Navmesh::new(triangles, vertices);
}

/// Puts the armour behind a low wall, over which its ghost can still come out.
fn fence_in_the_armour(graph: &mut Graph) {
    let base = BaseBuilder::new()
        .with_local_transform(TransformBuilder::new().with_local_position([0.0, 0.2, 2.3].into()).build());
    ColliderBuilder::new(base).with_shape(ColliderShape::cuboid(2.4, 0.2, 2.7)).build(graph);
}

#[test]
fn all_that_is_shipped_passes_with_no_warning() {
    let check = Sandbox::default().editor("check");
    assert_eq!((check.status, check.stderr.as_str()), (Some(0), ""));
    assert!(["mansion.rgs", "survivors.rgs", "lobby.rgs", "ricochet.ron"]
        .iter()
        .all(|file| check.stdout.contains(file)));
}

#[test]
fn each_fault_of_a_house_is_named() {
    let sandbox = Sandbox::default();
    let faults: [(Edit, i32, &[&str]); 11] = [
        (|graph| delete(graph, "Photographer"), 2, &["no node has a Photographer", "Add one"]),
        (
            |graph| node(graph, "Photographer").set_position_xyz(-3.0, 0.0, 0.0),
            2,
            &["`Photographer`", "inside a wall or a piece"],
        ),
        (
            |graph| *node(graph, "Annex").try_get_script_mut::<Room>().unwrap().min_ghosts = 5,
            2,
            &["`Annex`", "above its maximum", "`min_ghosts`"],
        ),
        (
            |graph| *node(graph, "Annex").try_get_script_mut::<Room>().unwrap().max_ghosts = 5,
            0,
            &["warning", "`Annex`", "only 1 of its pieces"],
        ),
        (
            |graph| node(graph, "Annex").try_get_script_mut::<Room>().unwrap().size.x = 8.0,
            2,
            &["`Annex`", "overlaps the room `Studio`"],
        ),
        (
            |graph| node(graph, "Wardrobe").set_position_xyz(-30.0, 0.0, 0.0),
            2,
            &["`Wardrobe`", "no room", "Move it into a room"],
        ),
        (
            |graph| node(graph, "Wardrobe").set_position_xyz(-3.0, 0.0, 3.0),
            2,
            &["`Navmesh`", "stale", "`Studio`", "Bake"],
        ),
        (
            |graph| node(graph, "Wardrobe").set_position_xyz(4.4, 0.0, -4.0),
            2,
            &["`Annex`", "no way leads", "door"],
        ),
        (fence_in_the_armour, 2, &["Armour`", "cannot get within 1.9 m"]),
        (tear_navmesh, 2, &["`Navmesh`", "gap", "not joined"]),
        (
            |graph| {
                node(graph, "Wardrobe").try_get_script_mut::<Furniture>().unwrap().ghosts[0].position.z = -1.9
            },
            2,
            &["`Wardrobe`", "would emerge inside `Wall", "`position`"],
        ),
    ];
    for (edit, status, words) in faults {
        save_edited(&sandbox, STUDIO, "bad.rgs", edit);
        sandbox.editor("check bad.rgs").assert_ends(status, &[&["bad.rgs"], words].concat());
    }
}

#[test]
fn a_ghost_count_that_only_one_difficulty_cannot_place_is_noted() {
    let sandbox = Sandbox::default();
    save_edited(&sandbox, tests::RELEASED_HOUSE, "house.rgs", |graph| {
        let rooms = graph.linear_iter().filter_map(|node| node.try_get_script::<Room>());
        let most = rooms.map(|room| *room.max_ghosts).sum();
        let manager = graph.linear_iter_mut().find_map(|node| node.try_get_script_mut::<SpawnManager>());
        *manager.unwrap().ghost_count = most;
    });
    let check = sandbox.editor("check house.rgs");
    let said = check.stdout + &check.stderr;
    assert!(
        said.contains("on hard, the ghost count is") && !said.contains("on easy, the ghost count"),
        "{said}"
    );
}

#[test]
fn faults_of_keys_locks_the_finale_and_cabinets_are_named() {
    let sandbox = Sandbox::default();
    type Edit = fn(&mut Graph);
    let cases: [(Edit, i32, [&str; 2]); 7] = [
        (
            |graph| node(graph, "Iron Key").set_position_xyz(0.0, 1.0, 13.0),
            2,
            ["`Iron Key`", "behind its own lock"],
        ),
        (
            |graph| node(graph, "Golden Key").set_position_xyz(0.0, 1.0, 20.0),
            2,
            ["`Golden Key`", "owner's room"],
        ),
        (|graph| node(graph, "Brass Key").set_position_xyz(90.0, 1.0, 0.0), 2, ["`Brass Key`", "in no room"]),
        (
            |graph| node(graph, "Brass Key").set_position_xyz(-20.9, 1.0, 2.1),
            2,
            ["`Brass Key`", "cannot get to it"],
        ),
        (|graph| delete(graph, "Door 2"), 0, ["`Brass Key`", "opens no door"]),
        (|graph| node(graph, "Finale").set_position_xyz(90.0, 0.0, 0.0), 2, ["`Finale`", "no room"]),
        (
            |graph| {
                *node(graph, "Ricochet").try_get_script_mut::<ArcadeMachine>().unwrap().game = "chess".into()
            },
            2,
            ["`Ricochet`", "no arcade game"],
        ),
    ];
    for (edit, status, words) in cases {
        save_edited(&sandbox, tests::RELEASED_HOUSE, "house.rgs", edit);
        sandbox.editor("check house.rgs").assert_ends(status, &words);
    }
    let shipped = fs::read_to_string(project_file("data/tuning/mansion.ron")).unwrap();
    for (old, new, words) in [
        ("tricks: [Charger, Thrower]", "tricks: []", "owner.phases[0].tricks"),
        ("members: 3", "members: 1", "hard.formations[0].members"),
        ("\"crank\"", "\"lens\"", "boons[2].name"),
    ] {
        sandbox.write("own.ron", shipped.replacen(old, new, 1));
        sandbox.editor("check own.ron").assert_ends(2, &["own.ron: line", words]);
    }
}

#[test]
fn faults_of_arenas_presets_and_assets_are_named_and_one_file_does_not_hide_the_next() {
    let (sandbox, stroll) = (Sandbox::with_own_project(), "data/prefabs/patterns/stroll.rgs");
    save_edited(&sandbox, stroll, &format!("project/{stroll}"), |graph| delete(graph, "2 Pickup, Second"));
    fs::remove_file(sandbox.path("project/data/prefabs/reef/oyster.rgs")).unwrap();
    let preset = "project/data/tuning/ricochet.ron";
    sandbox.write(preset, sandbox.read(preset).replace("respawn_margin: 8.0", "respawn_margin: 1.0"));
    let check = sandbox.editor("check");
    check.assert_ends(
        2,
        &[
            "`Dungeon`: The pattern `Stroll` is unfair",
            "oyster.rgs: this asset is missing",
            "`Courtyard`: The spawner `rising`",
            "ricochet.ron: The spawner",
        ],
    );
    assert!(
        ["ricochet.rgs", "survivors.rgs"].iter().all(|file| check.stdout.contains(file)),
        "{}",
        check.stdout
    );
    sandbox.editor("check nothing.rgs").assert_ends(2, &["nothing.rgs", "no such file"]);
    sandbox.editor(&format!("check project/{stroll}")).assert_ends(2, &["not a level"]);
}
