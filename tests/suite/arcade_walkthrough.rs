//! From the main menu through each arcade game's screens and out again, with one device only.

use fyrox::{core::algebra::Vector2, event::TouchPhase, keyboard::KeyCode};
use game::{
    input::{Device, PadInput, Panel},
    menu::Page,
    pathlight::PathLightRun,
    profile::Saves,
    ricochet::RicochetRun,
    shell_shot::ShellShotRun,
    survivors::SurvivorsRun,
};
use rules::{ground::forward, pathlight::PathLight, shell_shot::ShellShot, survivors::Survivors, Difficulty};
use tests::{program::Sandbox, sofa::Sofa, visitor::Way, walk::Walk};

const BOARD: &str = "shell-shot/wreck/classic/easy";

fn shell_shot(sofa: &mut Sofa) -> &mut ShellShot {
    &mut sofa.run_mut::<ShellShotRun>().game
}

fn pathlight(sofa: &Sofa) -> &PathLight {
    &sofa.run::<PathLightRun>().game
}

fn saved_best(sandbox: &Sandbox, key: &str) -> u32 {
    Saves::open(&sandbox.path("user")).profile.record(key).best_score
}

/// Puts a crab that is worth a level in the line of fire, and fires.
fn level_up(walk: &mut Walk) {
    let game = shell_shot(&mut walk.visitor.sofa);
    game.crabs[0].position = game.oyster.position + forward(game.oyster.yaw) * 2.0;
    game.growth.experience = game.growth.need() - 1;
    walk.visitor.act(KeyCode::Space, PadInput::South, Panel::Down, "BigButton");
}

fn play_shell_shot(walk: &mut Walk, sandbox: &Sandbox) {
    walk.open_game("shell-shot", Page::GameMenu);
    walk.visitor.turn("Level", true);
    walk.visitor.turn("Difficulty", false);
    walk.arrives_at(Page::GameMenu);
    walk.start("Start");
    assert!(!shell_shot(&mut walk.visitor.sofa).arena.currents.is_empty());
    walk.visitor.walk_until("thrust", |sofa| sofa.run::<ShellShotRun>().game.oyster.effort == 1.0);

    level_up(walk);
    assert_eq!(walk.visitor.sofa.page(), Some(Page::LevelUp), "the press that fired also chose");
    walk.arrives_at(Page::LevelUp);
    walk.visitor
        .sofa
        .wait_for_disk("the high score of a run that is still going", || saved_best(sandbox, BOARD) == 100);
    walk.visitor.choose_nth("Cards", 2);
    assert_eq!((walk.visitor.sofa.page(), shell_shot(&mut walk.visitor.sofa).growth.pierce), (None, 2));
    walk.visitor.pause();
    walk.arrives_at(Page::Pause);
    assert!(walk.visitor.sofa.reads("Best score: 100"));
    walk.visitor.choose("Back");
    walk.arrives_at(Page::Results);
    assert!(walk.visitor.sofa.reads("A new best score"));

    walk.visitor.choose("Retry");
    assert_eq!((walk.visitor.sofa.page(), shell_shot(&mut walk.visitor.sofa).score), (None, 0));
    walk.arrives_at(Page::Results);
    let best = saved_best(sandbox, BOARD);
    assert!(walk.visitor.sofa.reads(&format!("Best score: {best}")));
    walk.go("Leave", Page::GameMenu);
    assert!(walk.visitor.sofa.reads(&format!("Best score: {best}")));
    walk.visitor.turn("Preset", true);
    assert!(walk.visitor.sofa.reads("No score yet"), "Riptide has a high score of its own");

    walk.go("HighScores", Page::HighScores);
    for (answer, left) in [("Keep", best), ("Erase", 0)] {
        walk.go("Reset", Page::HighScores);
        assert_eq!(saved_best(sandbox, BOARD), best);
        walk.go(answer, Page::HighScores);
        assert_eq!([BOARD, "shell-shot"].map(|key| saved_best(sandbox, key)), [left; 2]);
    }
    walk.go("Back", Page::GameMenu);
    walk.go("Leave", Page::Home);
}

fn play_pathlight(walk: &mut Walk, sandbox: &Sandbox) {
    walk.open_game("pathlight", Page::GameMenu);
    walk.start("Start");
    assert!(walk.visitor.sofa.reads("You are red"), "the first run teaches");
    if walk.visitor.device == Device::Touch {
        [TouchPhase::Started, TouchPhase::Ended]
            .into_iter()
            .for_each(|phase| walk.visitor.finger(phase, Vector2::new(480.0, 480.0)));
        walk.visitor.sofa.wait(0.6);
    } else {
        walk.visitor.hold(Way::Left, 0.3);
    }
    assert!((-4.0..-2.0).contains(&pathlight(&walk.visitor.sofa).runner.x));
    walk.visitor.sofa.wait_until("a smashed block", |sofa| pathlight(sofa).score() > 0);
    walk.visitor.pause();
    walk.arrives_at(Page::Pause);
    walk.visitor.choose("SkipLessons");
    assert_eq!((pathlight(&walk.visitor.sofa).lesson, saved_best(sandbox, "pathlight")), (None, 0));

    walk.arrives_at(Page::Tally);
    assert!(
        walk.visitor.sofa.reads("Gems") && !walk.visitor.sofa.reads("Survival bonus"),
        "it counts line by line"
    );
    walk.visitor.sofa.wait(4.0);
    walk.arrives_at(Page::Tally);
    let score = pathlight(&walk.visitor.sofa).score();
    assert!(walk.visitor.sofa.reads("Survival bonus") && walk.visitor.sofa.reads(&score.to_string()));
    assert_eq!(saved_best(sandbox, "pathlight/dungeon/classic/medium"), score);
    walk.start("Retry");
    assert_eq!(pathlight(&walk.visitor.sofa).lesson, None);
    walk.arrives_at(Page::Tally);
    for (item, teaches) in [("Start", false), ("Tutorial", true)] {
        walk.go("Leave", Page::GameMenu);
        walk.start(item);
        assert_eq!(pathlight(&walk.visitor.sofa).lesson.is_some(), teaches);
        walk.visitor.pause();
        walk.go("Leave", Page::Pause);
    }
    walk.go("Leave", Page::GameMenu);
    walk.go("Leave", Page::Home);
}

fn play_ricochet(walk: &mut Walk, sandbox: &Sandbox) {
    let fall = |walk: &mut Walk| {
        walk.visitor.sofa.run_mut::<RicochetRun>().game.mage.health = 1.0;
        walk.visitor.sofa.run_mut::<RicochetRun>().game.growth.milestones[1] = u32::MAX;
        walk.arrives_at(Page::Fallen);
        walk.visitor.sofa.run::<RicochetRun>().game.tally
    };
    walk.open_game("ricochet", Page::GameMenu);
    walk.start("Start");
    walk.visitor
        .walk_until("a step up the screen", |sofa| sofa.run::<RicochetRun>().game.mage.position.y < -1.0);
    walk.arrives_at(Page::LevelUp);
    walk.visitor.choose_nth("Cards", 1);
    let first = fall(walk);
    walk.start("Revive");
    walk.visitor.sofa.wait(4.0);
    let second = fall(walk);
    assert!(second.kills > first.kills && second.revives == 1);
    let record = Saves::open(&sandbox.path("user")).profile.record("ricochet");
    assert_eq!((record.best_score, record.runs), (first.kills, 1), "only the first life counts");
    walk.start("Retry");
    let game = &walk.visitor.sofa.run::<RicochetRun>().game;
    assert!(
        game.clock < 60
            && game.tally.revives == 0
            && game.belt.weapons().count() == 1
            && !game.growth.tomes.contains(&1)
    );
    fall(walk);
    walk.go("Leave", Page::GameMenu);
    walk.go("Leave", Page::Home);
}

fn play_survivors(walk: &mut Walk, sandbox: &Sandbox) {
    fn game(walk: &mut Walk) -> &mut Survivors {
        &mut walk.visitor.sofa.run_mut::<SurvivorsRun>().game
    }
    let purse = || Saves::open(&sandbox.path("user")).profile.purse("survivors");
    walk.open_game("survivors", Page::GameMenu);
    walk.go("Compendium", Page::Compendium);
    for (entry, name) in [(3, "Friar"), (22, "Rime King"), (7, "Twister")] {
        walk.visitor.choose_nth("Entries", entry);
        assert!(walk.visitor.sofa.reads(name), "{name}");
        tests::layout::assert_tidy(&mut walk.visitor.sofa);
        walk.visitor.turn("Tabs", true);
    }
    walk.go("Back", Page::GameMenu);
    walk.go("Achievements", Page::Achievements);
    walk.visitor.turn("Pages", true);
    assert!(walk.visitor.sofa.reads("Last survivor"));
    walk.go("Back", Page::GameMenu);
    walk.go("Characters", Page::Characters);
    walk.begin_survivors(0, 0);
    walk.visitor.use_ability();
    assert!(game(walk).hero.cooldown > 0);
    walk.visitor
        .walk_until("a step up the screen", |sofa| sofa.run::<SurvivorsRun>().game.hero.position.y < -1.0);
    walk.arrives_at(Page::LevelUp);
    walk.visitor.choose_nth("Cards", 2);
    assert_eq!((game(walk).growth.level, game(walk).growth.taken.iter().sum()), (2, 1));

    // Blood is kept after a death, a win and quitting.
    game(walk).tuning.growth.first_level = f32::MAX;
    game(walk).tally.blood = 30.0;
    game(walk).hero.health = 1.0;
    walk.arrives_at(Page::Results);
    let mut earned = game(walk).tally.blood as u32;
    assert!(
        walk.visitor.sofa.reads("Forsaken")
            && walk.visitor.sofa.reads("Quit")
            && walk.visitor.sofa.reads("Longsword")
            && purse().balance == earned
    );
    walk.start("Retry");
    (game(walk).tuning.duration, game(walk).tuning.boss) = (1.0, None);
    walk.arrives_at(Page::Results);
    earned += game(walk).tally.blood as u32;
    assert!(walk.visitor.sofa.reads("The colony stands") && earned > 400 && purse().balance == earned);
    walk.start("Retry");
    game(walk).tally.blood = 7.0;
    walk.visitor.sofa.wait(0.1);
    walk.visitor.pause();
    walk.go("Leave", Page::Pause);
    walk.go("Leave", Page::GameMenu);
    assert_eq!(purse().balance, earned + 7);

    walk.go("Shop", Page::Shop);
    walk.visitor.choose_nth("Wares", 1);
    walk.go("Refund", Page::Shop);
    for ware in [0, 0, 10] {
        walk.visitor.choose_nth("Wares", ware);
    }
    assert_eq!((purse().balance, purse().paid.len(), purse().level("might")), (earned + 7 - 60 - 120, 1, 2));
    walk.go("Back", Page::GameMenu);
    walk.go("Characters", Page::Characters);
    walk.begin_survivors(0, 0);
    assert!(game(walk).hero.stats.damage == game(walk).tuning.hero.damage + 2.0);
    walk.visitor.pause();
    walk.go("Leave", Page::Pause);
    walk.go("Leave", Page::GameMenu);
    walk.go("Leave", Page::Home);
}

fn walk_through_with(device: Device) {
    let sandbox = Sandbox::default();
    let mut walk = Walk::to_the_main_menu(&sandbox, device, 4);
    play_shell_shot(&mut walk, &sandbox);
    play_pathlight(&mut walk, &sandbox);
    play_ricochet(&mut walk, &sandbox);
    play_survivors(&mut walk, &sandbox);
    assert_eq!(walk.visitor.sofa.engine.scenes.iter().count(), 1, "a scene was not freed");
    assert!(Walk::ARCADE_PAGES.iter().all(|page| walk.seen.contains(page)), "{:?}", walk.seen);
    drop(walk);
    let chosen = game::shell_shot::CABINET.selection(&Saves::open(&sandbox.path("user")).profile);
    assert_eq!((chosen.level, chosen.preset, chosen.difficulty), (1, 1, Difficulty::Easy));
}

#[test]
fn with_only_a_keyboard() {
    walk_through_with(Device::Keyboard);
}

#[test]
fn with_only_a_gamepad() {
    walk_through_with(Device::Gamepad);
}

#[test]
fn with_only_touch() {
    walk_through_with(Device::Touch);
}

#[test]
fn with_only_a_four_arrow_mat() {
    walk_through_with(Device::Mat);
}
