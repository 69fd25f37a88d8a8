//! The voyage, the trials and the descent: their balance, their fairness, and their menus.

use game::{
    games::{
        pathlight::{PathLightRun, TALLY},
        ricochet::{RicochetRun, ARENAS},
        shell_shot::ShellShotRun,
        survivors::{
            pages::{CHARACTERS, STAGES},
            SurvivorsRun, CURSES,
        },
    },
    input::Device,
    menu::Page,
};
use rules::{
    pathlight::{solver, PathLight},
    Actions, Difficulty, Outcome, RunOptions, Skill,
};
use strum::VariantArray;
use tests::{program::Sandbox, staged_modes::StagedMode, walk::MenuWalk};

/// The presets are tuned on seeds below this.
const FIRST_SEED: u64 = 700_001;
/// A bot that wins seven runs in ten still wins ten in a row now and then, so ten runs are too few to judge by.
const RUNS: u64 = 30;

fn assert_balanced(game: &str) {
    let mode = StagedMode::load(game, None).unwrap();
    let wins = |skill, difficulty| {
        let seeds = FIRST_SEED..FIRST_SEED + RUNS;
        seeds.filter(|&seed| mode.play(0, RunOptions::new(difficulty, false), seed, skill).has_won).count()
            as f32
            / RUNS as f32
    };
    let [skilled, mat, novice] =
        [Skill::Skilled, Skill::Mat, Skill::Novice].map(|skill| wins(skill, Difficulty::Medium));
    let easy = wins(Skill::Novice, Difficulty::Easy);
    assert!(
        (0.5..=0.9).contains(&skilled) && mat >= 0.4 && novice <= 0.2 && easy > 0.5,
        "{skilled}, {mat}, {novice}, {easy}"
    );
}

#[test]
fn skill_decides_the_voyage() {
    assert_balanced("shell-shot");
}

#[test]
fn skill_decides_the_trials() {
    assert_balanced("ricochet");
}

#[test]
fn skill_decides_the_descent() {
    assert_balanced("pathlight");
}

#[test]
fn the_solver_gets_through_every_pattern_and_whole_descents_without_a_crash() {
    let Ok(StagedMode::Descent(dungeon, tuning)) = StagedMode::load("pathlight", None) else { panic!() };
    for &difficulty in Difficulty::VARIANTS {
        for pattern in &dungeon.patterns {
            let trap = solver::find_trap(pattern, dungeon.width, &tuning, difficulty, true);
            assert!(trap.is_none(), "{} on {difficulty:?}: {trap:?}", pattern.name);
        }
        for seed in 1..=20 {
            let (mut game, mut events) = (
                PathLight::new(dungeon.clone(), *tuning.clone(), RunOptions::new(difficulty, false), seed),
                Vec::new(),
            );
            while game.outcome == Outcome::Running && game.clock < 200_000 {
                let way = solver::way_through(&game).filter(|_| game.descent.offer.is_empty());
                way.unwrap_or(vec![Actions::default().choosing(0).into()])
                    .into_iter()
                    .for_each(|actions| game.step(actions, &mut events));
            }
            let has_crashed =
                events.iter().any(|event| matches!(event, rules::pathlight::Event::Crashed { .. }));
            assert_eq!((game.outcome, has_crashed), (Outcome::Won, false), "seed {seed} on {difficulty:?}");
        }
    }
}

#[test]
fn the_program_plays_each_mode_to_its_three_bosses_and_refuses_what_a_mode_lacks() {
    let sandbox = Sandbox::default();
    for start in [
        "shell-shot --mode voyage",
        "ricochet --mode trials --stage caldera --character geomancer",
        "pathlight --mode descent",
    ] {
        let report = sandbox.report(&format!(
            "--game {start} --difficulty easy --autoplay skilled --seed 1 --record run.json"
        ));
        assert_eq!(
            (report.outcome, report.errors, &report.stats["bosses_killed"]),
            (Outcome::Won, 0, &3.into()),
            "{start}"
        );
        assert_eq!(sandbox.report("--replay run.json").state_hash, report.state_hash);
    }
    for start in ["shell-shot --mode voyage", "pathlight --mode descent"] {
        sandbox.game(&format!("--headless --game {start} --chapter 14")).assert_ends(2, &["no stage 14"]);
    }
    sandbox.game("--headless --game ricochet --mode voyage").assert_ends(2, &["voyage", "trials"]);
    sandbox
        .game("--headless --game ricochet --mode trials --character nobody")
        .assert_ends(2, &["nobody", "duellist"]);
}

fn leave_run(walk: &mut MenuWalk) {
    walk.player.pause();
    walk.go("Leave", Page::PAUSE);
    walk.go("Leave", Page::GAME_MENU);
}

fn sail(walk: &mut MenuWalk) {
    walk.open_game("shell-shot", Page::GAME_MENU);
    walk.start("Start");
    walk.player.app.wait(0.5);
    assert!(walk.player.app.reads("Dive 1 of"));
    let game = &mut walk.player.app.run_mut::<ShellShotRun>().game;
    game.voyage.waves_sent = usize::MAX;
    game.crabs.clear();
    walk.arrives_at(Page::LEVEL_UP);
    walk.player.choose_nth("Cards", 2);
    leave_run(walk);
    walk.go("Chart", Page::CHART);
    walk.player.choose_nth("Entries", 2);
    assert!(walk.player.app.reads("Finish Conga first") && walk.player.app.reads("Pinball"));
    walk.player.choose_nth("Entries", 1);
    walk.arrives_at(Page::LEVEL_UP);
    assert_eq!(walk.player.app.run::<ShellShotRun>().game.voyage.dive, 1);
    walk.player.choose_nth("Cards", 0);
    leave_run(walk);
    walk.go("Leave", Page::HOME);
}

fn shop(walk: &mut MenuWalk) {
    walk.open_game("ricochet", Page::GAME_MENU);
    walk.start("Start");
    walk.player.app.wait(0.5);
    let trial = &mut walk.player.app.run_mut::<RicochetRun>().game.trial;
    (trial.clock, trial.coins) = (100_000, 100);
    walk.arrives_at(Page::LEVEL_UP);
    for (row, place) in [("Cards", 3), ("Answers", 1), ("Answers", 2)] {
        walk.player.choose_nth(row, place);
        walk.arrives_at(Page::LEVEL_UP);
    }
    walk.player.choose_nth("Answers", 0);
    let game = &walk.player.app.run::<RicochetRun>().game;
    assert!(game.trial.wave == 1 && game.trial.coins < 95 && game.belt.tiers().any(|tier| tier == 1));
    leave_run(walk);
    walk.go("Chart", Page::CHART);
    walk.player.choose_nth("Entries", 0);
    walk.arrives_at(ARENAS);
    walk.player.choose_nth("Entries", 0);
    assert_eq!(walk.player.app.page(), None);
    leave_run(walk);
    walk.go("Leave", Page::HOME);
}

fn descend(walk: &mut MenuWalk) {
    walk.open_game("pathlight", Page::GAME_MENU);
    walk.start("Start");
    walk.player.pause();
    walk.arrives_at(Page::PAUSE);
    walk.player.choose("SkipLessons");
    walk.player.app.run_mut::<PathLightRun>().game.descent.passed = 100;
    walk.arrives_at(Page::LEVEL_UP);
    walk.player.choose_nth("Cards", 1);
    let descent = &walk.player.app.run::<PathLightRun>().game.descent;
    assert_eq!((descent.depth, descent.relics.len()), (1, 1));
    walk.arrives_at(TALLY);
    walk.player.app.wait(6.0);
    walk.arrives_at(TALLY);
    assert!(walk.player.app.reads("Depths"));
    walk.go("Leave", Page::GAME_MENU);
    walk.go("Chart", Page::CHART);
}

fn take_a_curse(walk: &mut MenuWalk) {
    walk.open_game("survivors", Page::GAME_MENU);
    walk.go("Characters", CHARACTERS);
    for page in [STAGES, CURSES] {
        walk.player.choose_nth("Entries", 0);
        walk.arrives_at(page);
    }
    walk.player.choose_nth("Entries", 2);
    walk.arrives_at(CURSES);
    walk.player.choose_nth("Entries", 1);
    walk.player.app.wait_until("the run", |app| app.page().is_none());
    assert_eq!(walk.player.app.run::<SurvivorsRun>().game.curse, 1);
    leave_run(walk);
    walk.go("Leave", Page::HOME);
}

fn walk_through_with(device: Device) {
    let sandbox = Sandbox::default();
    sandbox.write("user/profile.ron", r#"(version: 4, games: {}, milestones: {"survivors/curse": 1})"#);
    let mut walk = MenuWalk::to_the_main_menu(&sandbox, device, 4);
    take_a_curse(&mut walk);
    sail(&mut walk);
    shop(&mut walk);
    descend(&mut walk);
    assert!(MenuWalk::EARNED_PAGES.iter().all(|page| walk.seen.contains(page)), "{:?}", walk.seen);
}

#[test]
fn a_new_player_is_led_to_each_mode_and_unlocks_more_of_it_with_a_keyboard() {
    walk_through_with(Device::Keyboard);
}

#[test]
fn a_new_player_is_led_to_each_mode_and_unlocks_more_of_it_with_a_four_arrow_mat() {
    walk_through_with(Device::Mat);
}
