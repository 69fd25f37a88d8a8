//! From the main menu through each arcade game's screens and out again, with one device only.

use fyrox::{core::algebra::Vector2, event::TouchPhase, keyboard::KeyCode};
use game::{
    games::{
        pathlight::{PathLightRun, TALLY},
        ricochet::{RicochetRun, GAME_OVER},
        shell_shot::ShellShotRun,
        survivors::{
            pages::{ACHIEVEMENTS, CHARACTERS, COMPENDIUM},
            SurvivorsRun,
        },
    },
    input::{Device, PadInput, Panel},
    menu::Page,
    profile::Saves,
};
use rules::{ground::forward, pathlight::PathLight, shell_shot::ShellShot, survivors::Survivors, Difficulty};
use tests::{program::Sandbox, test_app::TestApp, test_player::Way, walk::MenuWalk};

const BOARD: &str = "shell-shot/wreck/classic/easy";

fn shell_shot(app: &mut TestApp) -> &mut ShellShot {
    &mut app.run_mut::<ShellShotRun>().game
}

fn pathlight(app: &TestApp) -> &PathLight {
    &app.run::<PathLightRun>().game
}

fn saved_best(sandbox: &Sandbox, key: &str) -> u32 {
    Saves::open(&sandbox.path("user")).profile.record(key).best_score
}

/// Puts a crab that is worth a level in the line of fire, and fires.
fn level_up(walk: &mut MenuWalk) {
    let game = shell_shot(&mut walk.player.app);
    game.crabs[0].position = game.oysters[0].position + forward(game.oysters[0].yaw) * 2.0;
    game.growth.experience = game.growth.need() - 1;
    walk.player.act(KeyCode::Space, PadInput::South, Panel::Down, "BigButton");
}

fn play_shell_shot(walk: &mut MenuWalk, sandbox: &Sandbox) {
    walk.open_classic("shell-shot");
    walk.player.turn("Level", true);
    walk.player.turn("Difficulty", false);
    walk.arrives_at(Page::GAME_MENU);
    walk.start("Start");
    assert!(!shell_shot(&mut walk.player.app).arena.currents.is_empty());
    walk.player.walk_until("thrust", |app| app.run::<ShellShotRun>().game.oysters[0].effort == 1.0);

    level_up(walk);
    assert_eq!(walk.player.app.page(), Some(Page::LEVEL_UP), "the press that fired also chose");
    walk.arrives_at(Page::LEVEL_UP);
    walk.player
        .app
        .wait_for_disk("the high score of a run that is still going", || saved_best(sandbox, BOARD) == 100);
    walk.player.choose_nth("Cards", 2);
    assert_eq!((walk.player.app.page(), shell_shot(&mut walk.player.app).growth.pierce), (None, 2));
    walk.player.pause();
    walk.arrives_at(Page::PAUSE);
    assert!(walk.player.app.reads("Best score: 100"));
    walk.player.choose("Back");
    walk.arrives_at(Page::RESULTS);
    assert!(walk.player.app.reads("A new best score"));

    walk.player.choose("Retry");
    assert_eq!((walk.player.app.page(), shell_shot(&mut walk.player.app).score), (None, 0));
    walk.arrives_at(Page::RESULTS);
    let best = saved_best(sandbox, BOARD);
    assert!(walk.player.app.reads(&format!("Best score: {best}")));
    walk.go("Leave", Page::GAME_MENU);
    assert!(walk.player.app.reads(&format!("Best score: {best}")));
    walk.player.turn("Preset", true);
    assert!(
        walk.player.app.reads(&format!("Best on other settings: {best}")),
        "Riptide has a high score of its own"
    );

    walk.go("HighScores", Page::HIGH_SCORES);
    for (answer, left) in [("Keep", best), ("Erase", 0)] {
        walk.go("Reset", Page::HIGH_SCORES);
        assert_eq!(saved_best(sandbox, BOARD), best);
        walk.go(answer, Page::HIGH_SCORES);
        assert_eq!([BOARD, "shell-shot"].map(|key| saved_best(sandbox, key)), [left; 2]);
    }
    walk.go("Back", Page::GAME_MENU);
    walk.go("Leave", Page::HOME);
}

fn play_pathlight(walk: &mut MenuWalk, sandbox: &Sandbox) {
    walk.open_classic("pathlight");
    walk.start("Start");
    assert!(walk.player.app.reads("You are red"), "the first run teaches");
    if walk.player.device == Device::Touch {
        [TouchPhase::Started, TouchPhase::Ended]
            .into_iter()
            .for_each(|phase| walk.player.finger(phase, Vector2::new(480.0, 480.0)));
        walk.player.app.wait(0.6);
    } else {
        walk.player.hold(Way::Left, 0.3);
    }
    assert!((-4.0..-2.0).contains(&pathlight(&walk.player.app).runners[0].x));
    walk.player.app.wait_until("a smashed block", |app| pathlight(app).score() > 0);
    walk.player.pause();
    walk.arrives_at(Page::PAUSE);
    walk.player.choose("SkipLessons");
    assert_eq!((pathlight(&walk.player.app).lesson, saved_best(sandbox, "pathlight")), (None, 0));

    walk.arrives_at(TALLY);
    assert!(
        walk.player.app.reads("Gems") && !walk.player.app.reads("Survival bonus"),
        "it counts line by line"
    );
    walk.player.app.wait(4.0);
    walk.arrives_at(TALLY);
    let score = pathlight(&walk.player.app).score();
    assert!(walk.player.app.reads("Survival bonus") && walk.player.app.reads(&score.to_string()));
    assert_eq!(saved_best(sandbox, "pathlight/dungeon/classic/medium"), score);
    walk.start("Retry");
    assert_eq!(pathlight(&walk.player.app).lesson, None);
    walk.arrives_at(TALLY);
    for (item, teaches) in [("Start", false), ("Tutorial", true)] {
        walk.go("Leave", Page::GAME_MENU);
        walk.start(item);
        assert_eq!(pathlight(&walk.player.app).lesson.is_some(), teaches);
        walk.player.pause();
        walk.go("Leave", Page::PAUSE);
    }
    walk.go("Leave", Page::GAME_MENU);
    walk.go("Leave", Page::HOME);
}

fn play_ricochet(walk: &mut MenuWalk, sandbox: &Sandbox) {
    let fall = |walk: &mut MenuWalk| {
        walk.player.app.run_mut::<RicochetRun>().game.mages[0].health = 1.0;
        walk.player.app.run_mut::<RicochetRun>().game.growth.milestones[1] = u32::MAX;
        walk.arrives_at(GAME_OVER);
        walk.player.app.run::<RicochetRun>().game.tally
    };
    walk.open_classic("ricochet");
    walk.start("Start");
    walk.player
        .walk_until("a step up the screen", |app| app.run::<RicochetRun>().game.mages[0].position.y < -1.0);
    walk.arrives_at(Page::LEVEL_UP);
    walk.player.choose_nth("Cards", 1);
    let first = fall(walk);
    walk.start("Revive");
    walk.player.app.wait(4.0);
    let second = fall(walk);
    assert!(second.kills > first.kills && second.revives == 1);
    let record = Saves::open(&sandbox.path("user")).profile.record("ricochet");
    assert_eq!((record.best_score, record.runs), (first.kills, 1), "only the first life counts");
    walk.start("Retry");
    let game = &walk.player.app.run::<RicochetRun>().game;
    assert!(
        game.clock < 60
            && game.tally.revives == 0
            && game.belt.weapons().count() == 1
            && !game.growth.tomes.contains(&1)
    );
    fall(walk);
    walk.go("Leave", Page::GAME_MENU);
    walk.go("Leave", Page::HOME);
}

fn play_survivors(walk: &mut MenuWalk, sandbox: &Sandbox) {
    fn game(walk: &mut MenuWalk) -> &mut Survivors {
        &mut walk.player.app.run_mut::<SurvivorsRun>().game
    }
    let wallet = || Saves::open(&sandbox.path("user")).profile.wallet("survivors");
    walk.open_game("survivors", Page::GAME_MENU);
    walk.go("Compendium", COMPENDIUM);
    for (entry, name) in [(3, "Friar"), (22, "Rime King"), (7, "Twister")] {
        walk.player.choose_nth("Entries", entry);
        assert!(walk.player.app.reads(name), "{name}");
        tests::layout::assert_text_layout(&mut walk.player.app);
        walk.player.turn("Tabs", true);
    }
    walk.go("Back", Page::GAME_MENU);
    walk.go("Achievements", ACHIEVEMENTS);
    walk.player.turn("Pages", true);
    assert!(walk.player.app.reads("Last survivor"));
    walk.go("Back", Page::GAME_MENU);
    walk.go("Characters", CHARACTERS);
    walk.begin_survivors(0, 0);
    walk.player.use_ability();
    assert!(game(walk).heroes[0].cooldown > 0);
    walk.player
        .walk_until("a step up the screen", |app| app.run::<SurvivorsRun>().game.heroes[0].position.y < -1.0);
    walk.arrives_at(Page::LEVEL_UP);
    walk.player.choose_nth("Cards", 2);
    assert_eq!((game(walk).growth.level, game(walk).growth.taken.iter().sum()), (2, 1));

    // Blood is kept after a death, a win and quitting.
    game(walk).tuning.growth.first_level = f32::MAX;
    game(walk).tally.blood = 30.0;
    game(walk).heroes[0].health = 1.0;
    walk.arrives_at(Page::RESULTS);
    let mut earned = game(walk).tally.blood as u32;
    assert!(
        walk.player.app.reads("Forsaken")
            && walk.player.app.reads("Quit")
            && walk.player.app.reads("Longsword")
            && wallet().balance == earned
    );
    walk.start("Retry");
    (game(walk).tuning.duration, game(walk).tuning.boss) = (1.0, None);
    game(walk).tuning.spawning.final_toughness = 1.0;
    walk.arrives_at(Page::RESULTS);
    earned += game(walk).tally.blood as u32;
    assert!(walk.player.app.reads("The colony stands") && earned > 400 && wallet().balance == earned);
    walk.start("Retry");
    game(walk).tally.blood = 7.0;
    walk.player.app.wait(0.1);
    walk.player.pause();
    walk.go("Leave", Page::PAUSE);
    walk.go("Leave", Page::GAME_MENU);
    assert_eq!(wallet().balance, earned + 7);

    walk.go("Shop", Page::SHOP);
    walk.player.choose_nth("Wares", 1);
    walk.go("Refund", Page::SHOP);
    for offered in [0, 0, 10] {
        walk.player.choose_nth("Wares", offered);
    }
    assert_eq!(
        (wallet().balance, wallet().paid.len(), wallet().level("might")),
        (earned + 7 - 60 - 120, 1, 2)
    );
    walk.go("Back", Page::GAME_MENU);
    walk.go("Characters", CHARACTERS);
    walk.begin_survivors(0, 0);
    assert!(game(walk).heroes[0].stats.damage == game(walk).tuning.hero.damage + 2.0);
    walk.player.pause();
    walk.go("Leave", Page::PAUSE);
    walk.go("Leave", Page::GAME_MENU);
    walk.go("Leave", Page::HOME);
}

fn walk_through_with(device: Device) {
    let sandbox = Sandbox::default();
    let mut walk = MenuWalk::to_the_main_menu(&sandbox, device, 4);
    play_shell_shot(&mut walk, &sandbox);
    play_pathlight(&mut walk, &sandbox);
    play_ricochet(&mut walk, &sandbox);
    play_survivors(&mut walk, &sandbox);
    assert_eq!(walk.player.app.engine.scenes.iter().count(), 1, "a scene was not freed");
    assert!(MenuWalk::ARCADE_PAGES.iter().all(|page| walk.seen.contains(page)), "{:?}", walk.seen);
    drop(walk);
    let chosen = game::games::shell_shot::INFO.selection(&Saves::open(&sandbox.path("user")).profile);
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
