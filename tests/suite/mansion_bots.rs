//! Bots play the shipped mansion through the real program.

use game::session::Report;
use rules::Outcome;
use tests::program::Sandbox;

/// Plays seeds 1 to 10 lazily, since each run is long.
fn ten_runs(bot: &str) -> impl Iterator<Item = Report> + '_ {
    let sandbox = Sandbox::default();
    (1..=10).map(move |seed| {
        let report = sandbox.report(&format!("--game mansion --autoplay {bot} --seed {seed}"));
        assert_eq!((report.errors, report.draw_calls), (0, None), "{report:?}");
        assert_ne!(report.outcome, Outcome::Running, "the bot is stuck: {report:?}");
        let all_banished = report.stats["ghosts_banished"] == report.stats["ghosts_total"]
            && report.stats["wardens_banished"].as_u64() >= Some(5)
            && report.stats["owner_banished"] == true;
        assert_eq!(report.outcome == Outcome::Won, all_banished, "{report:?}");
        report
    })
}

/// Returns the first `count` of the ten runs that end in `outcome`, and fails if there are fewer.
#[track_caller]
fn at_least(count: usize, outcome: Outcome, bot: &str) -> Vec<Report> {
    let found = Vec::from_iter(ten_runs(bot).filter(|report| report.outcome == outcome).take(count));
    assert_eq!(found.len(), count, "{bot}: too few were {outcome:?}");
    found
}

#[test]
fn the_skilled_bot_wins_nine_of_ten_on_easy() {
    at_least(9, Outcome::Won, "skilled --difficulty easy");
}

#[test]
fn the_novice_wins_some_on_easy_but_not_all() {
    let mut outcomes = Vec::new();
    assert!(
        ten_runs("novice --difficulty easy").any(|report| {
            outcomes.push(report.outcome);
            outcomes.contains(&Outcome::Lost)
                && outcomes.iter().filter(|&&outcome| outcome == Outcome::Won).count() >= 2
        }),
        "{outcomes:?}"
    );
}

#[test]
fn the_skilled_bot_wins_eight_of_ten_on_medium() {
    let reports = at_least(8, Outcome::Won, "skilled");
    let routes = std::collections::HashSet::<_>::from_iter(
        reports.iter().map(|report| report.stats["wings"].to_string()),
    );
    assert_eq!(routes.len(), reports.len());
    assert!(reports.iter().all(|report| report.stats["photos"].as_u64() < Some(220)), "{reports:?}");
}

#[test]
fn mashing_the_flash_loses() {
    at_least(9, Outcome::Lost, "masher");
}

#[test]
fn hard_has_more_ghosts_and_other_types_and_only_the_skilled_bot_wins_it() {
    let (hard, easy) = (
        at_least(3, Outcome::Won, "skilled --difficulty hard"),
        Sandbox::default().report("--game mansion --difficulty easy --seed 1 --seconds 1"),
    );
    at_least(9, Outcome::Lost, "novice --difficulty hard");
    let haunting = |report: &Report| {
        (
            report.stats["ghosts_total"].as_u64().unwrap(),
            report.stats["ghost_types"].as_array().unwrap().len(),
        )
    };
    assert_eq!((haunting(&easy), haunting(&hard[0])), ((27, 3), (49, 11)));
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
fn the_mat_bot_wins_seven_of_ten_in_fifteen_to_twenty_five_minutes() {
    let minutes = Vec::from_iter(at_least(7, Outcome::Won, "mat").iter().map(|report| report.ticks / 3600));
    assert!(minutes.iter().all(|minutes| (15..25).contains(minutes)), "{minutes:?}");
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
