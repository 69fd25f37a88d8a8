//! Bots play the shipped arcade games through the real program.

use game::session::Report;
use rules::{Outcome, TICKS_PER_SECOND};
use tests::program::Sandbox;

fn median(runs: &[Report], figure: impl Fn(&Report) -> u32) -> u32 {
    let mut figures: Vec<u32> = runs.iter().map(figure).collect();
    figures.sort();
    (figures[(figures.len() - 1) / 2] + figures[figures.len() / 2]) / 2
}

/// Plays seeds 1 to 10, and asserts that each run has no errors and reports these stats.
fn ten_runs(sandbox: &Sandbox, game: &str, bot: &str, stats: &[&str]) -> Vec<Report> {
    let runs = (1..=10).map(|seed| sandbox.report(&format!("--game {game} --autoplay {bot} --seed {seed}")));
    let checked = runs.inspect(|run| {
        assert!(
            run.game == game && run.errors == 0 && stats.iter().all(|stat| run.stats[stat].is_number()),
            "{run:?}"
        );
    });
    checked.collect()
}

/// Asserts that better bots have higher median scores and all lose. Returns the skilled and mat bots' runs.
fn assert_skill_pays(game: &str, stats: &[&str]) -> [Vec<Report>; 2] {
    let sandbox = Sandbox::default();
    let [skilled, mat, novice, idle] =
        ["skilled", "mat", "novice", "idle"].map(|bot| ten_runs(&sandbox, game, bot, stats));
    assert!([&skilled, &mat, &novice, &idle].into_iter().flatten().all(|run| run.outcome == Outcome::Lost));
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
fn with_a_new_profile_skill_often_wins_last_survivors_among_over_a_thousand_and_idling_never_does() {
    let sandbox = Sandbox::default();
    let [skilled, novice, idle] = ["skilled", "novice", "idle"].map(|bot| {
        ten_runs(&sandbox, "survivors", bot, &["kills", "level", "blood", "peak_enemies", "bosses_killed"])
    });
    let wins = Vec::from_iter(skilled.iter().filter(|run| run.outcome == Outcome::Won));
    assert!((3..=9).contains(&wins.len()), "{skilled:#?}");
    // Each cursed altar that is used brings one more champion.
    assert!(
        wins.iter().all(|run| run.stats["peak_enemies"].as_u64() > Some(1000)
            && (5..=7).contains(&run.stats["bosses_killed"].as_u64().unwrap())),
        "{wins:#?}"
    );
    assert_eq!(std::collections::BTreeSet::from_iter(wins.iter().map(|run| run.score)).len(), wins.len());
    assert!(idle.iter().all(|run| run.outcome == Outcome::Lost));
    assert!([&idle, &novice, &skilled].map(|runs| median(runs, |run| run.score)).is_sorted());
    assert!(!sandbox.read("user/profile.ron").contains("survivors"), "a bot earned something");
}

#[test]
fn a_stress_test_keeps_its_enemies_alive_around_a_player_who_cannot_die() {
    let sandbox = Sandbox::default();
    for game in ["ricochet", "survivors"] {
        let report =
            sandbox.report(&format!("--game {game} --stress 10000 --seconds 20 --seed 1 --record run.json"));
        assert_eq!(
            (report.outcome, report.ticks, &report.stats["peak_enemies"]),
            (Outcome::Running, 1200, &10_000.into())
        );
        assert!(report.score > 0 && sandbox.report("--replay run.json").state_hash == report.state_hash);
    }
    sandbox.game("--stress 50001").assert_ends(2, &["--stress", "50000"]);
}

#[test]
fn a_replay_keeps_the_difficulty_and_the_tutorial_which_each_change_the_run() {
    let sandbox = Sandbox::default();
    for (game, options) in
        [("shell-shot", "--difficulty hard"), ("pathlight", "--difficulty easy"), ("pathlight", "--tutorial")]
    {
        let play = |more: &str| {
            sandbox
                .report(&format!("--game {game} --autoplay skilled --seed 3 --seconds 60 {more}"))
                .state_hash
        };
        let recorded = play(&format!("{options} --record run.json"));
        assert_eq!(sandbox.report("--replay run.json").state_hash, recorded);
        assert_ne!(play(""), recorded);
    }
    sandbox.game("--game mansion --headless --seconds 1 --stress 9").assert_ends(0, &["no horde"]);
    sandbox
        .game("--game ricochet --headless --seconds 1 --tutorial --pressure ambush")
        .assert_ends(0, &["no tutorial", "no pressure options"]);
}
