//! The four cabinets: in, play, and out again.

use game::{
    app::Launch,
    games::GAMES,
    input::Device,
    mansion::{scripts::ArcadeMachine, MansionRun},
    menu::Page,
    profile::Saves,
    scripts::scripted,
};
use rules::{ground::Vec2, mansion::House, Difficulty, Skill};
use tests::{program::Sandbox, sofa::Sofa, visitor::Visitor, walk::Walk};

fn graph(sofa: &Sofa) -> &fyrox::scene::graph::Graph {
    &sofa.engine.scenes[sofa.shell.session().unwrap().scene].graph
}

fn walk_to(visitor: &mut Visitor, goal: Vec2) {
    for _ in 0..40 {
        let (run, here) = (visitor.sofa.run::<MansionRun>(), visitor.sofa.mansion().player.spot());
        let route = run.house(graph(&visitor.sofa)).route(None, here, goal);
        let Some(corner) = route.into_iter().find(|corner| (corner - here).norm() > 0.6) else { return };
        visitor.face(corner);
        let began = visitor.sofa.mansion().ticks;
        visitor.walk_until("a corner", |sofa| {
            (sofa.mansion().player.spot() - corner).norm() < 0.4 || sofa.mansion().ticks > began + 40
        });
        visitor.sofa.wait(0.2);
    }
    panic!("it never got to {goal:?}");
}

fn keepsakes_shown(sofa: &Sofa, game: &str) -> Vec<bool> {
    let (.., machine) =
        scripted::<ArcadeMachine>(graph(sofa)).find(|(.., machine)| *machine.game == game).unwrap();
    machine.keepsakes.iter().map(|&keepsake| graph(sofa)[keepsake].visibility()).collect()
}

#[test]
fn each_cabinet_leads_to_its_game_and_back_to_the_same_mansion_with_a_keepsake() {
    let sandbox = Sandbox::default();
    let sofa =
        Sofa::new(&sandbox, Launch { game: Some("mansion".into()), seed: Some(1), ..Launch::default() });
    let mut walk = Walk { visitor: Visitor::new(sofa, Device::Gamepad), seen: Vec::new() };
    for (index, cabinet) in GAMES.iter().filter_map(|game| game.cabinet()).enumerate() {
        let place = walk.visitor.sofa.mansion().level.cabinets[index].footprint;
        walk_to(&mut walk.visitor, place.spot(Vec2::new(0.0, 0.9)));
        walk.visitor.face(place.centre);
        assert!(
            walk.visitor.sofa.reads("For the bronze keepsake")
                && keepsakes_shown(&walk.visitor.sofa, cabinet.id) == [false; 3]
        );
        let nodes = graph(&walk.visitor.sofa).linear_iter().count();
        let before = walk.visitor.sofa.mansion().clone();

        walk.visitor.examine();
        walk.arrives_at(Page::GameMenu);
        assert!(walk.visitor.sofa.reads("Walk away"));
        if cabinet.id == "survivors" {
            walk.go("Characters", Page::Characters);
            walk.begin_survivors(0, 0);
        } else {
            walk.start("Start");
        }
        let sofa = &mut walk.visitor.sofa;
        let session = sofa.shell.session_mut().unwrap();
        assert_eq!(session.recording.game, cabinet.id);
        while !cabinet.goals[0].is_met(session.run.standing(), Difficulty::Medium)
            || session.run.is_teaching()
        {
            assert!(!session.is_over(), "the bot fell short in {}", cabinet.id);
            let scene = &mut sofa.engine.scenes[session.scene];
            let actions = session.run.bot_actions(scene, Skill::Skilled);
            session.step(scene, actions).unwrap();
        }
        sofa.wait(0.1);
        while walk.visitor.sofa.page() == Some(Page::LevelUp) {
            walk.visitor.sofa.wait(1.0);
            walk.visitor.choose("Card");
        }
        walk.visitor.pause();
        walk.go("Leave", Page::Pause);
        walk.go("Leave", Page::GameMenu);
        walk.visitor.choose("Leave");

        let sofa = &walk.visitor.sofa;
        let mut after = sofa.mansion().clone();
        // It went on for the moments that the presses took, and for none of the visit.
        assert!(
            sofa.page().is_none() && (1..40).contains(&(after.ticks - before.ticks)),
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
        assert_eq!((graph(sofa).linear_iter().count(), sofa.engine.scenes.iter().count()), (nodes, 1));
        assert!(
            sofa.reads("For the silver keepsake")
                && keepsakes_shown(sofa, cabinet.id) == [true, false, false]
        );
        assert_eq!(Saves::open(&sandbox.path("user")).profile.keepsakes(cabinet.id), 1);
    }
    // The visits have left no trace in its physics either.
    let live = walk.visitor.sofa.finish();
    let replayed = sandbox.report("--replay user/suspended.json");
    assert_eq!((live.errors, live.state_hash), (0, replayed.state_hash));
}
