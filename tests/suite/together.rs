//! Bots play together, through the real program.

use rules::Outcome;
use tests::{in_parallel, program::Sandbox};

/// A team has this many seeds to win on.
const TRIES: u64 = 3;

#[test]
fn bots_win_together_in_every_game_with_every_number_of_players() {
    let games = [
        ("mansion", 2),
        ("pathlight --mode descent", 2),
        ("shell-shot --mode voyage", 4),
        ("ricochet --mode trials", 4),
        ("survivors", 4),
    ];
    let teams = games.into_iter().flat_map(|(game, most)| (2..=most).map(move |players| (game, players)));
    in_parallel(teams, |(game, players)| {
        let sandbox = Sandbox::default();
        let mut reports = (1..=TRIES).map(|seed| {
            sandbox.report(&format!(
                "--game {game} --players {players} --autoplay skilled --seed {} --seconds 2400",
                710_000 + seed
            ))
        });
        let win = reports
            .find(|report| report.outcome == Outcome::Won)
            .unwrap_or_else(|| panic!("{players} bots never won {game}"));
        assert_eq!((win.errors, win.players.len()), (0, players), "{game}");
        assert!(
            win.players.iter().all(|own| own["stats"]["score"].as_u64().is_none_or(|score| score > 0)),
            "{:?}",
            win.players
        );
    });
}

#[test]
fn a_duel_ends_when_one_oyster_has_three_rounds() {
    let sandbox = Sandbox::default();
    for players in 2..=4 {
        let report = sandbox.report(&format!(
            "--game shell-shot --mode duel --players {players} --autoplay skilled --seed 5 --seconds 900"
        ));
        let mut wins: Vec<u32> = serde_json::from_value(report.stats["rounds_won"].clone()).unwrap();
        wins.sort_unstable();
        assert_eq!((report.outcome, wins.len(), wins.pop()), (Outcome::Won, players, Some(3)));
        assert!(wins.iter().all(|&won| won < 3));
    }
}

#[test]
fn a_number_of_players_that_a_game_cannot_have_is_refused() {
    let sandbox = Sandbox::default();
    for flags in [
        "--game pathlight --players 3",
        "--game mansion --players 4",
        "--game ricochet --players 5",
        "--game ricochet --players 0",
        "--game shell-shot --mode duel",
    ] {
        sandbox
            .game(&format!("--headless --autoplay skilled --seconds 1 {flags}"))
            .assert_ends(2, &["players"]);
    }
}

#[test]
fn every_shipped_pattern_of_pathlight_is_fair_to_two_runners() {
    for flags in ["--mode classic --difficulty hard", "--mode descent --difficulty hard"] {
        let exit =
            Sandbox::default().game(&format!("--headless --game pathlight --players 2 --seconds 1 {flags}"));
        assert_eq!((exit.status, exit.stderr.contains("unfair")), (Some(0), false), "{}", exit.stderr);
    }
}
