//! Enters each of the mansion's four arcade cabinets, plays, and leaves again.

use game::{
    app::GAMES,
    games::{
        mansion::{scripts::ArcadeMachine, MansionRun},
        survivors::pages::CHARACTERS,
    },
    input::Device,
    menu::Page,
    profile::Saves,
    scripts::scripted,
    session::Launch,
};
use rules::{ground::Vec2, mansion::House, Difficulty, Skill};
use tests::{program::Sandbox, test_app::TestApp, test_player::TestPlayer, walk::MenuWalk};

fn graph(app: &TestApp) -> &fyrox::scene::graph::Graph {
    &app.engine.scenes[app.inner.session().unwrap().scene].graph
}

fn walk_to(player: &mut TestPlayer, goal: Vec2) {
    for _ in 0..40 {
        let (run, here) = (player.app.run::<MansionRun>(), player.app.mansion().player.spot());
        let route = run
            .house(graph(&player.app))
            .route(rules::ground::raised(here, 0.0), rules::ground::raised(goal, 0.0));
        let Some(corner) = route.into_iter().find(|corner| (corner - here).norm() > 0.6) else { return };
        player.face(corner);
        let began = player.app.mansion().ticks;
        player.walk_until("a corner", |app| {
            (app.mansion().player.spot() - corner).norm() < 0.4 || app.mansion().ticks > began + 40
        });
        player.app.wait(0.2);
    }
    panic!("it never got to {goal:?}");
}

fn keepsakes_shown(app: &TestApp, game: &str) -> Vec<bool> {
    let (.., machine) =
        scripted::<ArcadeMachine>(graph(app)).find(|(.., machine)| *machine.game == game).unwrap();
    machine.keepsakes.iter().map(|&keepsake| graph(app)[keepsake].visibility()).collect()
}

#[test]
fn each_cabinet_leads_to_its_game_and_back_to_the_same_mansion_with_a_keepsake() {
    let sandbox = Sandbox::default();
    let app =
        TestApp::new(&sandbox, Launch { game: Some("mansion".into()), seed: Some(1), ..Launch::default() });
    let mut walk = MenuWalk { player: TestPlayer::new(app, Device::Gamepad), seen: Vec::new() };
    for cabinet in GAMES.iter().map(|game| game.info()).filter(|info| info.is_score_attack) {
        let app = &walk.player.app;
        let (_, node, _) =
            scripted::<ArcadeMachine>(graph(app)).find(|(.., machine)| *machine.game == cabinet.id).unwrap();
        let mut places = app.mansion().level.cabinets.iter().map(|cabinet| cabinet.footprint);
        let place = places.find(|place| place.contains(node.global_position().xz())).unwrap();
        walk_to(&mut walk.player, place.spot(Vec2::new(0.0, 0.9)));
        walk.player.face(place.centre);
        assert!(
            walk.player.app.reads("For the bronze keepsake")
                && keepsakes_shown(&walk.player.app, cabinet.id) == [false; 3]
        );
        let nodes = graph(&walk.player.app).linear_iter().count();
        let before = walk.player.app.mansion().clone();

        walk.player.examine();
        walk.arrives_at(Page::GAME_MENU);
        assert!(walk.player.app.reads("Walk away"));
        if cabinet.id == "survivors" {
            walk.go("Characters", CHARACTERS);
            walk.begin_survivors(0, 0);
        } else {
            walk.start("Start");
        }
        let app = &mut walk.player.app;
        let session = app.inner.session_mut().unwrap();
        assert_eq!(session.recording.game, cabinet.id);
        while !cabinet.goals[0].is_met(session.run.status(), Difficulty::Medium)
            || session.run.status().is_teaching
        {
            assert!(!session.is_over(), "the bot fell short in {}", cabinet.id);
            let scene = &mut app.engine.scenes[session.scene];
            let actions = session.run.bot_actions(scene, Skill::Skilled);
            session.step(scene, actions).unwrap();
        }
        app.wait(0.1);
        while walk.player.app.page() == Some(Page::LEVEL_UP) {
            walk.player.app.wait(1.0);
            walk.player.choose("Card");
        }
        walk.player.pause();
        walk.go("Leave", Page::PAUSE);
        walk.go("Leave", Page::GAME_MENU);
        walk.player.choose("Leave");

        let app = &walk.player.app;
        let mut after = app.mansion().clone();
        // The mansion advanced only during the key presses, and not during the arcade game.
        assert!(
            app.page().is_none() && (1..40).contains(&(after.ticks - before.ticks)),
            "{}",
            after.ticks - before.ticks
        );
        assert!(
            (after.player.eye - before.player.eye).norm() < 0.01 && after.player.yaw == before.player.yaw
        );
        after.ghosts.iter_mut().zip(&before.ghosts).for_each(|(ghost, was)| ghost.timer = was.timer);
        let house = |mansion: &rules::mansion::Mansion| {
            serde_json::json!((&mansion.ghosts, &mansion.examined, mansion.score, &mansion.locks))
        };
        assert_eq!(house(&after), house(&before));
        assert_eq!((graph(app).linear_iter().count(), app.engine.scenes.iter().count()), (nodes, 1));
        assert!(
            app.reads("For the silver keepsake") && keepsakes_shown(app, cabinet.id) == [true, false, false]
        );
        assert_eq!(Saves::open(&sandbox.path("user")).profile.keepsakes(cabinet.id), 1);
    }
    // The replay matches, so the arcade games left no trace in the mansion's physics either.
    let live = walk.player.app.finish();
    let replayed = sandbox.report("--replay user/suspended.json");
    assert_eq!((live.errors, live.state_hash), (0, replayed.state_hash));
}
