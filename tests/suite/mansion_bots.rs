//! Bots play the shipped mansion through the real program.

use game::app::Report;
use rules::Outcome;
use tests::program::Sandbox;

fn ten_runs(bot: &str) -> Vec<Report> {
    let sandbox = Sandbox::default();
    let reports: Vec<_> = (1..=10)
        .map(|seed| sandbox.report(&format!("--game mansion --autoplay {bot} --seed {seed}")))
        .collect();
    for report in &reports {
        assert_eq!((report.errors, report.draw_calls), (0, None), "{report:?}");
        assert_ne!(report.outcome, Outcome::Running, "the bot is stuck: {report:?}");
        let all_banished = report.stats["ghosts_banished"] == report.stats["ghosts_total"]
            && report.stats["owner_banished"] == true;
        assert_eq!(report.outcome == Outcome::Won, all_banished, "{report:?}");
    }
    reports
}

fn wins(reports: &[Report]) -> usize {
    reports.iter().filter(|report| report.outcome == Outcome::Won).count()
}

#[test]
fn the_skilled_bot_wins_nine_of_ten_on_easy_and_the_novice_some() {
    assert!(wins(&ten_runs("skilled --difficulty easy")) >= 9);
    assert!((2..=9).contains(&wins(&ten_runs("novice --difficulty easy"))));
}

#[test]
fn the_skilled_bot_wins_eight_of_ten_on_medium() {
    let reports = ten_runs("skilled");
    assert!(wins(&reports) >= 8, "{reports:#?}");
    assert!(reports
        .iter()
        .any(|report| report.stats["ghosts_per_room"] != reports[0].stats["ghosts_per_room"]));
}

#[test]
fn hard_has_more_ghosts_and_other_types_and_only_the_skilled_bot_wins_it() {
    let (hard, easy) = (
        ten_runs("skilled --difficulty hard"),
        Sandbox::default().report("--game mansion --difficulty easy --seed 1 --seconds 1"),
    );
    assert!(wins(&hard) >= 3 && wins(&ten_runs("novice --difficulty hard")) <= 1);
    let haunting = |report: &Report| {
        (
            report.stats["ghosts_total"].as_u64().unwrap(),
            report.stats["ghost_types"].as_array().unwrap().len(),
        )
    };
    assert_eq!((haunting(&easy), haunting(&hard[0])), ((15, 3), (29, 6)));
}

#[test]
fn a_novice_gets_through_the_tutorial_and_its_lock() {
    let report = Sandbox::default().report("--game mansion --tutorial --autoplay novice --seed 1");
    assert_eq!(
        (report.outcome, &report.stats["ghosts_total"], &report.stats["keys"]),
        (Outcome::Won, &4.into(), &1.into())
    );
}

#[test]
fn the_mat_bot_wins_six_of_ten() {
    let reports = ten_runs("mat");
    assert!(wins(&reports) >= 6, "{reports:#?}");
}

#[test]
fn a_seed_and_its_replay_give_the_same_run_and_another_seed_does_not() {
    let sandbox = Sandbox::default();
    let play = |more: &str| sandbox.report(&format!("--game mansion --autoplay novice --seconds 90 {more}"));
    let first = play("--seed 3 --record run.json");
    assert!(first.score > 0);
    assert_eq!(play("--seed 3").state_hash, first.state_hash);
    assert_ne!(play("--seed 4").state_hash, first.state_hash);
    let replayed = sandbox.report("--replay run.json");
    assert_eq!((replayed.state_hash, replayed.ticks, replayed.seed), (first.state_hash, first.ticks, 3));
}

#[test]
fn an_idle_bot_stops_on_time_with_nothing_done() {
    let report = Sandbox::default().report("--game mansion --autoplay idle --seconds 2.5");
    assert_eq!((report.outcome, report.ticks, report.score), (Outcome::Running, 150, 0));
    assert_eq!((&report.stats["photos"], &report.stats["battery"]), (&0.into(), &100.into()));
}
