//! The Story: its chapters in the real villa, its save slots and its notebook.

use game::{
    games::mansion::pages::{ALBUM, MANOR, NOTEBOOK, STORY},
    input::Device,
    menu::Page,
    profile::{AlbumPhoto, Saves},
    session::Report,
};
use rules::{
    dice::Dice,
    mansion::{Action, Event},
    Outcome,
};
use serde_json::json;
use std::collections::HashSet;
use tests::{fixture, playthrough::Playthrough, program::Sandbox, project_file, walk::MenuWalk};

const CHAPTER_ONE: &str = "--game mansion --mode story --chapter 1";

#[test]
fn the_skilled_and_the_mat_bot_finish_chapter_one_and_it_replays() {
    let sandbox = Sandbox::default();
    for (bot, seed) in [("skilled", 11), ("mat", 12)] {
        let report =
            sandbox.report(&format!("{CHAPTER_ONE} --autoplay {bot} --seed {seed} --record run.json"));
        assert_eq!((report.outcome, report.errors), (Outcome::Won, 0), "{report:?}");
        assert_eq!(sandbox.report("--replay run.json").state_hash, report.state_hash);
    }
}

fn whole_story(bot: &str, seed: u64) -> Report {
    let report = Sandbox::default()
        .report(&format!("--game mansion --mode story --autoplay {bot} --seed {seed} --seconds 7200"));
    assert_eq!((report.outcome, report.errors), (Outcome::Won, 0), "{report:?}");
    assert_eq!(report.stats["residents_won"].as_array().unwrap().len(), 12);
    assert_eq!(report.stats["lenses"], json!(["memory", "timer", "mirror", "long"]));
    report
}

#[test]
fn the_mat_bot_finishes_the_whole_story() {
    whole_story("mat", 13);
}

#[test]
fn the_thorough_bot_gets_every_pose_request_and_secret() {
    let stats = whole_story("thorough", 14).stats;
    assert_eq!(
        [&stats["poses_missing"], &stats["requests_done"], &stats["secrets_found"]],
        [&json!([]), &json!(30), &json!(12)]
    );
}

#[test]
fn the_last_chapter_can_be_played_by_itself() {
    let report = Sandbox::default()
        .report("--game mansion --mode story --chapter 5 --autoplay skilled --seed 15 --seconds 1200");
    assert_eq!((report.outcome, report.errors), (Outcome::Won, 0), "{report:?}");
}

#[test]
fn no_order_of_play_leads_to_a_dead_end() {
    let mut story = Playthrough::story(1);
    let orders = (0..40).map(|seed| {
        let mansion = story.mansion().clone();
        mansion
            .try_an_order(seed)
            .unwrap_or_else(|order| panic!("order {seed} is stuck after the events {order:?}"))
    });
    assert_eq!(HashSet::<_>::from_iter(orders).len(), 40);

    let mut broken = story.mansion().clone();
    let opening = broken
        .level
        .events
        .iter()
        .rposition(|event| event.actions.iter().any(|action| matches!(action, Action::Open(_))))
        .unwrap();
    broken.level.events[opening].actions.clear();
    assert!(broken.try_an_order(0).is_err());
}

#[test]
fn a_story_that_is_killed_a_hundred_times_goes_on_from_each_save_to_its_end() {
    let (mut story, mut dice) = (Playthrough::story(16), Dice::new(16));
    // The skilled bot takes longer than this, so every kill falls within the story.
    let mut kills = Vec::from_iter((0..100).map(|_| dice.between(60.0, 50.0 * 3600.0) as u32));
    kills.sort_by_key(|&tick| std::cmp::Reverse(tick));
    let mut saved = story.save();
    while !story.is_over() {
        story.step_as(rules::Skill::Skilled);
        if story.run().events.iter().any(|event| matches!(event, Event::Settled | Event::Achieved { .. })) {
            saved = story.save();
        }
        let ticks = story.mansion().ticks;
        assert!(ticks < 80 * 3600, "stuck at the goal {:?}", story.mansion().goal());
        if kills.pop_if(|tick| *tick <= ticks).is_some() {
            story.reopen(&saved);
        }
    }
    assert_eq!((story.mansion().outcome, kills.len()), (Outcome::Won, 0));
    let (ticks, fight_ticks) = (story.mansion().ticks, story.mansion().fight_ticks);
    assert!(ticks > 50 * 3600 && fight_ticks < ticks / 2, "{fight_ticks} of {ticks} ticks were fights");
}

#[test]
fn a_story_that_is_suspended_in_a_duel_goes_on_to_its_end() {
    let sandbox = Sandbox::default();
    sandbox.report(&format!("{CHAPTER_ONE} --autoplay skilled --seed 1 --seconds 38 --suspend run.json"));
    assert_eq!(sandbox.report("--resume run.json --autoplay skilled").outcome, Outcome::Won);
}

#[test]
fn a_chapter_or_a_story_that_a_level_lacks_is_refused() {
    let sandbox = Sandbox::default();
    sandbox.fetch(&fixture("studio.rgs"));
    sandbox.game("--headless --scene studio.rgs --mode story").assert_ends(2, &["studio.rgs", "no story"]);
    sandbox.game("--headless --game mansion --mode story --chapter 9").assert_ends(2, &["no chapter 9"]);
}

#[test]
fn the_manuals_puzzle_is_built_checked_and_solved() {
    let (sandbox, page) =
        (Sandbox::default(), std::fs::read_to_string(project_file("docs/story-levels.md")).unwrap());
    let edits = Vec::from_iter(page.lines().filter(|line| line.starts_with(r#"{"do""#))).join("\n");
    sandbox.build_house(&edits);
    sandbox.editor("check house.rgs").assert_ends(0, &[]);
    let report = sandbox.report("--scene house.rgs --mode story --autoplay skilled --seed 1 --seconds 300");
    assert_eq!(report.outcome, Outcome::Won);

    let habit = r#"{"do": "set", "node": "Pomfret", "field": "habit", "value": "bashful"}"#;
    sandbox.write("bashful.rgs", sandbox.read("house.rgs"));
    sandbox.edit("bashful.rgs", habit);
    sandbox.editor("check bashful.rgs").assert_ends(2, &["Pomfret", "needs a `prop`"]);

    let rename = r#"{"do": "set", "node": "Pomfret", "field": "name", "value": "Jeeves"}"#;
    sandbox.edit("house.rgs", rename).assert_ends(0, &[]);
    sandbox.editor("check house.rgs").assert_ends(2, &["no duel named `Jeeves`"]);
}

#[test]
fn the_manuals_flashback_is_built_checked_and_solved() {
    let (sandbox, page) =
        (Sandbox::default(), std::fs::read_to_string(project_file("docs/flashbacks.md")).unwrap());
    sandbox.build_house(&Vec::from_iter(page.lines().filter(|line| line.starts_with(r#"{"do""#))).join("\n"));
    sandbox.editor("check house.rgs").assert_ends(0, &[]);
    for bot in ["skilled", "mat"] {
        let report =
            sandbox.report(&format!("--scene house.rgs --mode story --autoplay {bot} --seed 1 --seconds 30"));
        assert_eq!(report.outcome, Outcome::Won);
    }

    let refusals = [
        (
            r#"{"do": "then", "event": "Set", "actions": [{"do": "act", "target": "Letter"}]}"#,
            "`Letter` is not an actor",
        ),
        (
            r#"{"do": "then", "event": "Set", "actions": [{"do": "walk", "target": "Dog", "path": [[1,1]]}]}"#,
            "needs the `room`",
        ),
        (
            r#"{"do": "then", "event": "Set", "actions": [{"do": "walk", "target": "Dog", "room": "Hall", "path": [[40,1]]}]}"#,
            "is in no room",
        ),
        (r#"{"do": "drop", "event": "Set", "action": 5}"#, "has 4 actions"),
    ];
    for (edit, cause) in refusals {
        sandbox.edit("house.rgs", edit).assert_ends(2, &[cause]);
    }
    sandbox.edit("house.rgs", r#"{"do": "drop", "event": "Loop", "action": 3}"#).assert_ends(0, &[]);
    let report = sandbox.report("--scene house.rgs --mode story --autoplay skilled --seed 1 --seconds 30");
    assert_ne!(report.outcome, Outcome::Won);
}

#[test]
fn a_slot_keeps_its_story_gives_hints_one_by_one_and_is_erased_only_when_asked_twice() {
    let sandbox = Sandbox::default();
    let mut walk = MenuWalk::to_the_main_menu(&sandbox, Device::Gamepad, 1);
    walk.open_game("mansion", MANOR);
    walk.go("Story", STORY);
    walk.start("Slot");
    walk.player.hold(tests::test_player::Way::Up, 0.5);
    walk.player.app.wait_until("the first puzzle", |app| app.reads("Photograph the front door"));
    walk.player.flash();
    assert!(walk.player.app.reads("Too far away"));
    walk.player.pause();
    walk.go("Notebook", NOTEBOOK);
    walk.player.choose("Hint");
    assert!(walk.player.app.reads("straight ahead") && !walk.player.app.reads("brackets turn green"));
    walk.go("Back", Page::PAUSE);
    let ticks = walk.player.app.mansion().ticks;
    walk.go("Suspend", MANOR);

    walk.go("Story", STORY);
    walk.player.choose("Erase");
    walk.player.choose("Slot");
    walk.arrives_at(Page::PAUSE);
    assert!(walk.player.app.mansion().is_story() && walk.player.app.mansion().ticks == ticks);
    walk.go("Suspend", MANOR);
    walk.go("Story", STORY);
    assert!(walk.player.app.reads("Chapter 1"));
    (0..2).for_each(|_| walk.player.choose("Erase"));
    assert!(!walk.player.app.reads("Chapter 1"));
}

#[test]
fn a_photograph_is_exported_at_full_size_and_larger_in_a_frame() {
    let sandbox = Sandbox::default();
    let photo = AlbumPhoto { id: 1, ..AlbumPhoto::default() };
    sandbox.write("user/photos/keep", "");
    image::RgbImage::new(840, 560).save(photo.negative(&sandbox.path("user"))).unwrap();
    Saves::open(&sandbox.path("user")).album.change(move |album| album.photos = vec![photo.clone()]);
    let mut walk = MenuWalk::to_the_main_menu(&sandbox, Device::Keyboard, 1);
    walk.open_game("mansion", MANOR);
    walk.go("Album", ALBUM);
    walk.player.choose("Print");
    for size in [(840, 560), (960, 680)] {
        tests::layout::assert_text_layout(&mut walk.player.app);
        walk.player.choose("Export");
        assert_eq!(image::image_dimensions(sandbox.path("user/exports/1.png")).unwrap(), size);
        walk.player.turn("Frame", true);
    }
}
