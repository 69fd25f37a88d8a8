//! What the Mansion says and shows around its view, and when.

use game::{app::Launch, games::GAMES, input::Device, menu::Page, widgets::Widget};
use rules::{Outcome, Skill};
use tests::{fixture, program::Sandbox, sofa::Sofa, walk::Walk};

fn named<'a>(sofa: &'a Sofa, name: &str) -> Vec<Widget<'a>> {
    sofa.shown().into_iter().filter(|widget| widget.name() == name).collect()
}

fn tutorial(sandbox: &Sandbox) -> Sofa {
    Sofa::new(
        sandbox,
        Launch { game: Some("mansion".into()), tutorial: true, seed: Some(1), ..Launch::default() },
    )
}

/// A frame of a person's run, in which a bot has the hands.
fn play_a_frame(sofa: &mut Sofa) {
    let session = sofa.shell.session_mut().unwrap();
    let scene = &mut sofa.engine.scenes[session.scene];
    scene.graph.physics.enabled.set_value_silent(true);
    for _ in 0..4 {
        let actions = session.run.bot_actions(scene, Skill::Skilled);
        session.step(scene, actions).unwrap();
        scene.update(sofa.size, rules::STEP, Default::default());
    }
    sofa.show(4.0 * rules::STEP);
}

#[test]
fn through_the_tutorial_advice_is_true_and_covers_no_ghosts_tag_and_its_ring_is_on_the_hud() {
    let sandbox = Sandbox::default();
    let mut sofa = tutorial(&sandbox);
    let (mut tags, mut tips, mut rings) = (0, 0, 0);
    while sofa.mansion().outcome == Outcome::Running {
        play_a_frame(&mut sofa);
        let mansion = sofa.mansion();
        if sofa.reads("no ghost is left here") {
            tips += 1;
            assert!(
                mansion.player.room.is_some_and(|room| mansion.cleared[room]),
                "at tick {}",
                mansion.ticks
            );
        }
        // Words that have only begun to fade in have no place yet.
        sofa.show(0.0);
        for tag in named(&sofa, "Tag") {
            tags += 1;
            for words in
                ["Advice", "BannerText", "Tip", "Story"].into_iter().flat_map(|name| named(&sofa, name))
            {
                assert!(
                    !words.bounds().intersects(tag.bounds()),
                    "{} at tick {}",
                    words.name(),
                    sofa.mansion().ticks
                );
            }
        }
        rings += named(&sofa, "Instant").len();
    }
    assert!(tags > 100 && tips > 0 && rings > 0, "{tags} {tips} {rings}");
}

#[test]
fn a_small_house_has_a_par_time_in_proportion() {
    let sandbox = Sandbox::default();
    let mut sofa = tutorial(&sandbox);
    while sofa.mansion().outcome == Outcome::Running {
        play_a_frame(&mut sofa);
    }
    let mansion = sofa.mansion();
    assert_eq!(mansion.score.speed, 6 * (150.0 - mansion.seconds()) as u32);
    let manor = Sofa::new(
        &sandbox,
        Launch {
            game: Some("mansion".into()),
            difficulty: Some(rules::Difficulty::Easy),
            ..Launch::default()
        },
    );
    assert_eq!(manor.mansion().tuning.rewards.par_time, 1500.0);
}

#[test]
fn the_manor_does_not_teach_walking_to_someone_who_has_finished_the_tutorial() {
    let sandbox = Sandbox::default();
    let mut sofa = tutorial(&sandbox);
    while sofa.mansion().outcome == Outcome::Running {
        play_a_frame(&mut sofa);
    }
    sofa.finish();
    let mut sofa = Sofa::new(&sandbox, Launch { game: Some("mansion".into()), ..Launch::default() });
    sofa.wait(1.0);
    assert!(sofa.reads("ghosts hide in the furniture") && !sofa.reads("Walk with"));
}

#[test]
fn only_a_person_is_shown_the_keys() {
    for game in ["mansion", "ricochet"] {
        let replay = Some(fixture(&format!("release-0.1.0/replays/{game}.json")));
        for (launch, legends) in [
            (Launch { replay, ..Launch::default() }, 0),
            (Launch { game: Some(game.into()), ..Launch::default() }, 1),
        ] {
            let sandbox = Sandbox::default();
            let mut sofa = Sofa::new(&sandbox, launch);
            sofa.wait(0.2);
            assert_eq!(named(&sofa, "Keys").len(), legends, "{game}");
        }
    }
}

#[test]
fn the_maps_doors_are_in_place_in_its_first_frame() {
    let sandbox = Sandbox::default();
    let mut sofa = Sofa::new(&sandbox, Launch { game: Some("mansion".into()), ..Launch::default() });
    sofa.wait(0.2);
    sofa.key(fyrox::keyboard::KeyCode::Escape, true);
    sofa.frame();
    let doors = |sofa: &Sofa| {
        let (map, middle) =
            (sofa.page_root().child("Doors"), sofa.page_root().child("Drawing").bounds().center());
        Vec::from_iter(
            map.children().filter(|door| door.is_shown()).map(|door| door.bounds().center() - middle),
        )
    };
    let first = doors(&sofa);
    sofa.wait(1.0);
    assert!(
        first.len() > 15 && first.iter().zip(doors(&sofa)).all(|(first, later)| (first - later).norm() < 1.0)
    );
}

#[test]
fn the_main_menu_comes_back_on_the_game_that_was_left() {
    let sandbox = Sandbox::default();
    let mut walk = Walk::to_the_main_menu(&sandbox, Device::Keyboard, 1);
    for game in [3, 1] {
        walk.open_game(GAMES[game].id(), Page::GameMenu);
        walk.go("Leave", Page::Home);
        let card = walk.visitor.sofa.focused().unwrap();
        assert_eq!((card.name(), card.index()), ("Card", game));
    }
}
