//! The daily challenges, the top tens and their replays, and the bots behind an idle main menu.

use fyrox::keyboard::KeyCode;
use game::{
    app::GAMES,
    game_api::{
        by_id,
        daily::{today, Challenge, Day},
    },
    games::{mansion::pages::MANOR, ricochet::GAME_OVER},
    input::Device,
    menu::Page,
    profile::{replay_of, Saves, ScoreEntry, Table, TopTen, DAYS_KEPT, PACK_TABLES_KEPT, PLACES},
    session::state_hash,
    storage::Store,
};
use proptest::prelude::*;
use std::fs;
use tests::{fixture, program::Sandbox, seeded_cases, test_app::TestApp, walk::MenuWalk};

fn day(text: &str) -> Day {
    text.parse().unwrap()
}

fn entry(score: u32, run_id: u64) -> ScoreEntry {
    ScoreEntry {
        score,
        ticks: 60,
        has_won: false,
        played_on: day("2027-01-31"),
        character: String::new(),
        run_id,
    }
}

fn hash(app: &TestApp) -> String {
    state_hash(&app.inner.session().unwrap().run.state())
}

/// A run of Ricochet in which the player only stands there. Returns its score and its last state.
fn stand_still(walk: &mut MenuWalk, item: &str) -> (u32, String) {
    walk.start(item);
    while walk.player.app.page() != Some(GAME_OVER) {
        walk.player.app.wait_until("a page", |app| app.page().is_some());
        if walk.player.app.page() == Some(Page::LEVEL_UP) {
            walk.player.app.wait(1.0);
            walk.player.choose_nth("Cards", 0);
        }
    }
    walk.arrives_at(GAME_OVER);
    let app = &walk.player.app;
    (app.inner.session().unwrap().run.status().score, hash(app))
}

#[test]
fn a_date_decides_the_run_and_no_upgrade_changes_it() {
    let sandbox = Sandbox::default();
    let play = |game: &str, date: &str| {
        sandbox.report(&format!("--game {game} --daily {date} --autoplay skilled --seconds 3"))
    };
    let fresh = Vec::from_iter(GAMES.iter().map(|game| play(game.id(), "2027-01-31")));
    sandbox.write("user/profile.ron", fs::read(fixture("formats/profile_3.ron")).unwrap());
    for (game, fresh) in GAMES.iter().zip(fresh) {
        assert_eq!((fresh.seed, fresh.errors), (20_270_131, 0));
        assert_eq!(play(game.id(), "2027-01-31").state_hash, fresh.state_hash);
        assert_ne!(play(game.id(), "2027-02-02").state_hash, fresh.state_hash);
    }
    let pairings = (1..=12).map(|date| play("survivors", &format!("2027-03-{date:02}")).stats);
    let pairings = pairings.map(|stats| format!("{} {}", stats["stage"], stats["character"]));
    assert_eq!(std::collections::BTreeSet::from_iter(pairings).len(), 12);
    for bad in ["2027-02-30", "31.1.2027", "+262000-01-01"] {
        sandbox.game(&format!("--headless --daily {bad}")).assert_ends(2, &["--daily", "such as 2027-01-31"]);
    }
    sandbox.game("--headless --daily --seed 1").assert_ends(2, &["--daily", "--seed"]);
}

#[test]
fn each_menu_tells_of_its_challenge_while_that_has_the_focus() {
    let sandbox = Sandbox::default();
    let mut walk = MenuWalk::to_the_main_menu(&sandbox, Device::Keyboard, 1);
    for game in GAMES {
        walk.open_game(game.id(), if game.info().is_score_attack { Page::GAME_MENU } else { MANOR });
        walk.player.focus("Daily");
        tests::layout::assert_text_layout(&mut walk.player.app);
        assert!(walk.player.app.reads("The same run for everyone"), "{}", game.id());
        walk.go("Leave", Page::HOME);
    }
}

#[test]
fn a_run_enters_its_table_and_is_watched_to_the_same_end_with_any_device() {
    for device in [Device::Mat, Device::Touch] {
        let sandbox = Sandbox::default();
        let mut walk = MenuWalk::to_the_main_menu(&sandbox, device, 1);
        walk.open_classic("ricochet");
        let (score, ending) = stand_still(&mut walk, "Start");
        walk.go("Leave", Page::GAME_MENU);
        walk.go("HighScores", Page::HIGH_SCORES);
        assert_eq!(walk.player.app.page_root().child("Score").as_text().unwrap().text(), score.to_string());

        walk.player.choose("Row");
        walk.player.app.wait_until("the replay", |app| app.page().is_none());
        assert!(walk.player.app.reads("Replay"));
        walk.arrives_at(GAME_OVER);
        assert_eq!(hash(&walk.player.app), ending);
        walk.go("Leave", Page::HIGH_SCORES);
        let saves = Saves::open(&sandbox.path("user"));
        assert_eq!(saves.profile.record("ricochet").runs, 1, "watching counted as playing");
        assert_eq!(fs::read_dir(sandbox.path("user/replays")).unwrap().count(), 1);

        walk.go("Reset", Page::HIGH_SCORES);
        walk.go("Erase", Page::HIGH_SCORES);
        assert!(walk.player.app.reads("No run stands here"));
        assert_eq!(fs::read_dir(sandbox.path("user/replays")).unwrap().count(), 0);
    }
}

#[test]
fn a_daily_run_has_a_table_of_its_own_and_its_replay_winds_on_or_is_refused_by_name() {
    let sandbox = Sandbox::default();
    let mut walk = MenuWalk::to_the_main_menu(&sandbox, Device::Keyboard, 1);
    walk.open_classic("ricochet");
    let began = today();
    let (score, ending) = stand_still(&mut walk, "Daily");
    let saves = Saves::open(&sandbox.path("user"));
    // Midnight may have passed during the run, so the day is read from the table.
    let [played] = saves.top_ten.days("ricochet")[..] else { panic!("one day has a table") };
    assert!((began..=today()).contains(&played));
    let seed = walk.player.app.inner.session().unwrap().recording.seed;
    assert_eq!(seed, Challenge::of(by_id(GAMES, "ricochet").unwrap().info(), played).seed);
    let entry = &saves.top_ten.entries(&Table::of_day("ricochet", played))[0];
    assert_eq!((entry.score, saves.profile.record("ricochet").best_score), (score, 0));

    walk.go("Leave", Page::GAME_MENU);
    walk.go("HighScores", Page::HIGH_SCORES);
    walk.player.turn("Table", false);
    walk.player.choose("Row");
    let app = &mut walk.player.app;
    app.wait_until("the replay", |app| app.page().is_none());
    app.key(KeyCode::ArrowRight, true);
    app.wait(1.0);
    assert!(app.inner.session().unwrap().run.status().ticks > 300);
    app.wait_until("its end", |app| app.page() == Some(GAME_OVER));
    app.key(KeyCode::ArrowRight, false);
    assert_eq!((hash(app), app.reads("this is not how")), (ending.clone(), false));
    walk.arrives_at(GAME_OVER);
    walk.go("Leave", Page::HIGH_SCORES);

    let replay = replay_of(entry.run_id, &sandbox.path("user"));
    fs::write(&replay, fs::read_to_string(&replay).unwrap().replace("\"score\":", "\"score\":9")).unwrap();
    walk.player.choose("Row");
    walk.player.app.key(KeyCode::ArrowRight, true);
    walk.player.app.wait_until("the notice", |app| app.reads("this is not how the run went"));
    walk.player.app.key(KeyCode::ArrowRight, false);
    walk.arrives_at(GAME_OVER);
    walk.go("Leave", Page::HIGH_SCORES);

    fs::write(replay, "{\"version\": 3, ").unwrap();
    walk.player.choose("Row");
    walk.arrives_at(Page::HIGH_SCORES);
    let refusal = format!("cannot be watched. {}.json", entry.run_id);
    walk.player.app.wait_until("the refusal", |app| app.reads(&refusal));
    assert!(walk.player.app.reads(&score.to_string()));
}

#[test]
fn a_first_version_table_opens_and_only_the_latest_days_are_kept() {
    let sandbox = Sandbox::default();
    sandbox.write("top_ten.ron", fs::read(fixture("formats/top_ten_1.ron")).unwrap());
    let mut store = Store::<TopTen>::open(&sandbox.path(""));
    let first = Table::of_day("survivors", day("2027-01-01"));
    assert_eq!((store.best(&first), store.entries(&first)[0].character.as_str()), (30_500, "witch"));
    sandbox.write("replays/7.json", "");
    for date in 2..=DAYS_KEPT as u64 + 1 {
        assert!(sandbox.path("replays/7.json").exists());
        let table = Table::of_day("survivors", day(&format!("2027-01-{date:02}")));
        store.revise(move |top_ten| top_ten.enter(&table, &entry(1, 100 + date)));
    }
    assert_eq!((store.days("survivors").len(), store.best(&first)), (DAYS_KEPT, 0));
    assert!(!sandbox.path("replays/7.json").exists());
    assert_eq!(
        store.best(&Table::of_board(GAMES[0].info().board(GAMES[0].info().retired().next().unwrap()))),
        84_187
    );

    // An old challenge that was played recently is kept longer than those played before it.
    let [old, new] = ["2020-01-01", "2027-02-01"].map(|date| Table::of_day("survivors", day(date)));
    for (table, run_id) in [(old.clone(), 1), (new, 2)] {
        store.revise(move |top_ten| {
            top_ten.enter(&table, &ScoreEntry { played_on: day("2027-02-01"), ..entry(1, run_id) })
        });
    }
    assert_eq!((store.days("survivors").len(), store.best(&old)), (DAYS_KEPT, 1));
}

#[test]
fn the_tables_of_many_packs_never_outgrow_the_file() {
    let sandbox = Sandbox::default();
    let table = |pack: usize| Table::of_pack("survivors", &format!("{pack:016x}"), rules::Difficulty::Medium);
    Store::<TopTen>::open(&sandbox.path("")).revise(move |top_ten| {
        for (pack, place) in
            (0..PACK_TABLES_KEPT + 20).flat_map(|pack| (0..PLACES).map(move |place| (pack, place)))
        {
            let played_on = day("2027-01-01").iter_days().nth(pack).unwrap();
            top_ten.enter(
                &table(pack),
                &ScoreEntry { played_on, ..entry(100_000, u64::MAX - (pack * PLACES + place) as u64) },
            );
        }
    });
    let store = Store::<TopTen>::open(&sandbox.path(""));
    assert_eq!([19, 20].map(|pack| store.entries(&table(pack)).len()), [0, PLACES]);
    assert!(sandbox.read("top_ten.ron").len() < 500_000);
}

#[test]
fn bots_play_each_game_behind_an_idle_menu_and_earn_nothing() {
    let sandbox = Sandbox::default();
    let mut walk = MenuWalk::to_the_main_menu(&sandbox, Device::Keyboard, 1);
    let app = &mut walk.player.app;
    app.frames_a_second = 10;
    for title in ["Shell Shot", "PathLight", "Ricochet", "Last Survivors", "The Mansion"] {
        // The demo loads in real time, so each frame also sleeps.
        let mut frames = (0..60_000).inspect(|_| std::thread::sleep(std::time::Duration::from_millis(1)));
        let has_shown = frames.any(|_| {
            app.frame();
            app.reads(&format!("Now showing: {title}"))
        });
        assert!(has_shown, "never saw {title}");
        assert_eq!((app.page(), app.inner.session().is_none()), (Some(Page::HOME), true));
    }
    app.wait(5.0);
    app.tap(KeyCode::ArrowRight);
    app.wait(1.0);
    assert!(!app.reads("Now showing"));
    assert_eq!(app.engine.scenes.iter().count(), 1, "a bot's scene was left behind");
    assert_eq!(*app.inner.saves.profile, Default::default());
    walk.open_game("pathlight", Page::GAME_MENU);
}

proptest! {
    #![proptest_config(seeded_cases(100))]

    #[test]
    fn a_table_holds_the_best_score_of_each_of_the_ten_best_runs(runs in prop::collection::vec((0..30u32, 0..20u64), 0..60)) {
        let (mut top_ten, table) = (TopTen::default(), Table::of_day("ricochet", day("2027-01-31")));
        runs.iter().for_each(|&(score, run_id)| top_ten.enter(&table, &entry(score, run_id)));
        let best_of = |run_id| runs.iter().filter(|run| run.1 == run_id).map(|run| run.0).max();
        let mut expected = Vec::from_iter((0..20).filter_map(best_of).filter(|&score| score > 0));
        expected.sort_by(|a, b| b.cmp(a));
        expected.truncate(PLACES);
        prop_assert_eq!(Vec::from_iter(top_ten.entries(&table).iter().map(|entry| entry.score)), expected);
    }
}
