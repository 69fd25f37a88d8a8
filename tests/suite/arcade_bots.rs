//! Bots play the shipped arcade games through the real program.

use game::{app::Report, files::replay::Replay};
use rules::{Outcome, TICKS_PER_SECOND};
use tests::{fixture, program::Sandbox};

fn median(runs: &[Report], figure: impl Fn(&Report) -> u32) -> u32 {
    let mut figures: Vec<u32> = runs.iter().map(figure).collect();
    figures.sort();
    (figures[(figures.len() - 1) / 2] + figures[figures.len() / 2]) / 2
}

/// The median scores are in order, and idle always loses. Returns skilled's runs and mat's.
fn assert_skill_pays(game: &str, stats: &[&str]) -> [Vec<Report>; 2] {
    let sandbox = Sandbox::default();
    let [skilled, mat, novice, idle] = ["skilled", "mat", "novice", "idle"].map(|bot| {
        Vec::from_iter(
            (1..=10).map(|seed| sandbox.report(&format!("--game {game} --autoplay {bot} --seed {seed}"))),
        )
    });
    for report in [&skilled, &mat, &novice, &idle].into_iter().flatten() {
        assert_eq!(
            (report.game.as_str(), report.outcome, report.errors),
            (game, Outcome::Lost, 0),
            "{report:?}"
        );
        assert!(stats.iter().all(|stat| report.stats[stat].is_number()), "{report:?}");
    }
    let scores = [&skilled, &novice, &idle].map(|runs| median(runs, |run| run.score));
    assert!(scores[0] > scores[1] && scores[1] > scores[2], "{scores:?}");
    assert!(!sandbox.read("user/profile.ron").contains(game), "a bot earned something");
    [skilled, mat]
}

fn assert_lasts([skilled, mat]: [Vec<Report>; 2]) {
    assert!(skilled.iter().all(|run| run.ticks >= 180 * TICKS_PER_SECOND), "{skilled:#?}");
    assert!(2 * median(&mat, |run| run.ticks) >= median(&skilled, |run| run.ticks), "{mat:#?}");
}

#[test]
fn skill_pays_in_shell_shot() {
    assert_lasts(assert_skill_pays(
        "shell-shot",
        &["crabs_spawned", "crabs_destroyed", "hits_taken", "shells", "level"],
    ));
}

#[test]
fn skill_pays_in_pathlight() {
    assert_lasts(assert_skill_pays("pathlight", &["blocks_matched", "best_chain", "scroll_speed"]));
}

#[test]
fn skill_pays_in_ricochet() {
    assert_skill_pays("ricochet", &["kills", "bounces", "peak_enemies"]);
}

#[test]
fn a_stress_test_keeps_its_enemies_alive_around_a_player_who_cannot_die() {
    let sandbox = Sandbox::default();
    let report = sandbox.report("--game ricochet --stress 10000 --seconds 20 --seed 1 --record run.json");
    assert_eq!(
        (report.outcome, report.ticks, &report.stats["peak_enemies"]),
        (Outcome::Running, 1200, &10_000.into())
    );
    assert!(report.score > 0 && sandbox.report("--replay run.json").state_hash == report.state_hash);
    sandbox.game("--stress 50001").assert_ends(2, &["--stress", "50000"]);
}

#[test]
fn the_golden_replays_end_as_they_were_recorded() {
    let sandbox = Sandbox::default();
    for name in ["replay_2_shell_shot.json", "replay_2_pathlight.json", "replay_2_ricochet.json"] {
        sandbox.fetch(&fixture("formats").join(name));
        let (recorded, report) =
            (Replay::read(&sandbox.path(name)).unwrap(), sandbox.report(&format!("--replay {name}")));
        assert_eq!(
            (report.outcome, u64::from(report.ticks), report.errors),
            (Outcome::Lost, recorded.ticks(), 0)
        );
        assert!(report.state_hash == recorded.state_hash && report.score > 100, "{name}: {report:?}");
    }
}

#[test]
fn a_replay_keeps_the_difficulty_and_the_tutorial_which_each_change_the_run() {
    let sandbox = Sandbox::default();
    for (game, terms) in
        [("shell-shot", "--difficulty hard"), ("pathlight", "--difficulty easy"), ("pathlight", "--tutorial")]
    {
        let play = |more: &str| {
            sandbox
                .report(&format!("--game {game} --autoplay skilled --seed 3 --seconds 60 {more}"))
                .state_hash
        };
        let recorded = play(&format!("{terms} --record run.json"));
        assert_eq!(sandbox.report("--replay run.json").state_hash, recorded);
        assert_ne!(play(""), recorded);
    }
    sandbox
        .game("--game mansion --headless --seconds 1 --difficulty hard --tutorial --stress 9")
        .assert_ends(0, &["one difficulty", "no tutorial", "no horde"]);
}
