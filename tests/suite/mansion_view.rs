//! Which parts of the Mansion are shown as rooms come into view and leave it.

use fyrox::{
    graph::SceneGraph,
    scene::{graph::Graph, mesh::Mesh, node::Node},
};
use game::{
    games::mansion::{
        scripts::{Ghost, Key},
        MansionRun,
    },
    scripts::scripted,
    session::Launch,
};
use rules::{
    ground::{forward, raised},
    mansion::{KeyState, Phase},
    Skill,
};
use tests::{program::Sandbox, test_app::TestApp};

fn watching_a_bot(sandbox: &Sandbox) -> TestApp {
    let game = Some("mansion".into());
    TestApp::new(sandbox, Launch { game, seed: Some(1), autoplay: Some(Skill::Skilled), ..Launch::default() })
}

fn graph(app: &TestApp) -> &Graph {
    &app.engine.scenes[app.inner.session().unwrap().scene].graph
}

fn is_drawn(node: &Node) -> bool {
    node.cast::<Mesh>().is_some() && node.global_visibility()
}

#[test]
fn the_floor_plan_and_a_dropped_key_are_drawn_in_any_room() {
    let sandbox = Sandbox::default();
    let mut app = watching_a_bot(&sandbox);
    while !app.mansion().locks.keys.contains(&KeyState::Dropped) {
        app.wait(0.25);
        // The frame that a photograph is taken from has no dust.
        app.wait_until("the shutter to close", |app| app.mansion().player.recharge < 0.7);
        let glows = graph(&app).linear_iter().filter(|node| node.name() == "Glow" && is_drawn(node));
        assert_eq!(glows.count(), 2, "the dust and the plan, at tick {}", app.mansion().ticks);
    }
    assert!(app.mansion().visited.iter().filter(|&&is_visited| is_visited).count() >= 2);
    app.frame();
    let keys = Vec::from_iter(scripted::<Key>(graph(&app)).map(|found| found.0));
    assert!(keys.len() == 1 && graph(&app).traverse_iter(keys[0]).any(|(_, part)| is_drawn(part)));
}

#[test]
fn a_ghost_at_arms_length_is_drawn_solid_and_small_enough_to_fit_its_photograph() {
    let sandbox = Sandbox::default();
    let mut app = watching_a_bot(&sandbox);
    let roamer = |app: &TestApp| app.mansion().ghosts.iter().position(|ghost| ghost.phase == Phase::Roaming);
    app.wait_until("a ghost", |app| roamer(app).is_some());
    let (ghost, player) = (roamer(&app).unwrap(), app.mansion().player.clone());
    let near = player.eye + raised(forward(player.yaw) * 0.5, -0.3);
    for _ in 0..4 {
        let ghost = &mut app.run_mut::<MansionRun>().mansion.ghosts[ghost];
        (ghost.position, ghost.phase, ghost.timer) = (near, Phase::Recovering, 1.0);
        app.frame();
    }
    let graph = graph(&app);
    let (.., script) =
        scripted::<Ghost>(graph).find(|(_, node, _)| (node.global_position() - near).norm() < 0.2).unwrap();
    assert!(graph[*script.model].local_transform().scale().max() < 0.6);
    let (_, body) = graph.traverse_iter(*script.model).find(|(_, part)| is_drawn(part)).unwrap();
    let material = body.as_mesh().surfaces()[0].material().data_ref();
    let presence = material.property_group_ref("properties").unwrap().property_ref("presence");
    assert!(presence.unwrap().as_float() > Some(0.9), "{presence:?}");
}

#[test]
fn a_room_that_had_no_ghost_is_not_said_to_be_at_peace() {
    let sandbox = Sandbox::default();
    let mut app =
        TestApp::new(&sandbox, Launch { game: Some("mansion".into()), seed: Some(1), ..Launch::default() });
    app.wait(0.1);
    let mansion = &mut app.run_mut::<MansionRun>().mansion;
    let room = mansion.player.room.unwrap();
    mansion.ghosts.iter_mut().filter(|ghost| ghost.room == room).for_each(|ghost| ghost.room = room + 1);
    app.wait_until("a look round", |app| app.mansion().cleared[room]);
    app.wait(0.5);
    assert!(app.reads("Nothing haunts the Foyer") && !app.reads("at peace"));
}

#[test]
fn a_garden_is_drawn_with_the_outside_of_the_house_and_a_note_can_be_read_in_it() {
    let sandbox = Sandbox::default();
    let edits = r#"{"do": "note", "room": "Yard", "near": [21,6], "text": "Mind the moths, Zoë"}
{"do": "start", "room": "Yard", "at": [21,4.5], "yaw": 0}"#;
    sandbox.build_house(&format!("{}{edits}", tests::house::TWO_STOREYS));
    let mut app = TestApp::new(
        &sandbox,
        Launch { scene: Some(sandbox.path("house.rgs")), seed: Some(1), ..Launch::default() },
    );
    app.wait(0.5);
    // The merged meshes are those of the three rooms, and last that of the outside, whose middle is indoors.
    let merged = graph(&app).linear_iter().filter(|node| node.name().starts_with("Scenery of place"));
    let drawn = Vec::from_iter(merged.filter(|node| is_drawn(node)).map(|node| node.name()));
    assert!(drawn.len() == 2 && drawn.contains(&"Scenery of place 3"), "{drawn:?}");
    app.tap(fyrox::keyboard::KeyCode::KeyE);
    app.wait(0.5);
    assert!(app.reads("Mind the moths, Zoë"));
}
