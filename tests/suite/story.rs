//! The Story: its chapters in the real villa, its save slots and its notebook.

use game::{
    games::mansion::pages::{ALBUM, MANOR, NOTEBOOK, STORY},
    input::Device,
    menu::Page,
    profile::{AlbumPhoto, Saves},
};
use rules::Outcome;
use tests::{fixture, program::Sandbox, project_file, walk::MenuWalk};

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

#[test]
fn the_mat_bot_plays_on_into_chapter_two_and_the_skilled_bot_finishes_that_by_itself() {
    let sandbox = Sandbox::default();
    for flags in ["--autoplay mat --seed 13", "--chapter 2 --autoplay skilled --seed 14"] {
        let report = sandbox.report(&format!("--game mansion --mode story {flags} --seconds 1500"));
        assert_eq!((report.outcome, report.errors), (Outcome::Won, 0), "{report:?}");
        assert_eq!(report.stats["residents_won"].as_array().unwrap().len(), 6);
        assert_eq!(report.stats["lenses"], serde_json::json!(["memory", "timer"]));
    }
}

#[test]
fn a_story_that_is_suspended_in_a_duel_goes_on_to_its_end() {
    let sandbox = Sandbox::default();
    sandbox.report(&format!("{CHAPTER_ONE} --autoplay skilled --seed 1 --seconds 85 --suspend run.json"));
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
fn a_slot_keeps_its_story_gives_hints_one_by_one_and_is_erased_only_when_asked_twice() {
    let sandbox = Sandbox::default();
    let mut walk = MenuWalk::to_the_main_menu(&sandbox, Device::Gamepad, 1);
    walk.open_game("mansion", MANOR);
    walk.go("Story", STORY);
    walk.start("Slot");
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
