//! The album and the lexicon: what is kept, what is read, and what damage costs.

use fyrox::resource::texture::{TextureKind, TextureResource};
use game::{
    games::mansion::pages::{ALBUM, LEXICON, MANOR},
    input::Device,
    profile::{Album, AlbumPhoto, PhotoSubject, PhotoWriter, RawPhoto, Saves, ALBUM_CAP},
};
use image::{RgbImage, RgbaImage};
use proptest::prelude::*;
use std::fs;
use tests::{fixture, program::Sandbox, seeded_cases, walk::MenuWalk};

fn photo(id: u64, run_id: u64, ghost: &str, points: u32) -> AlbumPhoto {
    let subjects =
        vec![PhotoSubject { ghost: ghost.into(), centring: 1.0, facing: 2.0, points, pose: String::new() }];
    AlbumPhoto { id, run_id, room: "Library".into(), stars: 3, subjects, ..AlbumPhoto::default() }
}

fn stock(sandbox: &Sandbox, photos: Vec<AlbumPhoto>) {
    Saves::open(&sandbox.path("user")).album.change(move |album| album.photos.clone_from(&photos));
}

/// Writes a blank photograph into the user's folder. Tests tell photographs apart by their width.
fn paste(sandbox: &Sandbox, id: u64, width: u32) {
    fs::create_dir_all(sandbox.path("user/photos")).unwrap();
    RgbImage::new(width, 2).save(sandbox.path(&format!("user/photos/{id}.png"))).unwrap();
}

fn open_album(sandbox: &Sandbox) -> MenuWalk {
    let mut walk = MenuWalk::to_the_main_menu(sandbox, Device::Keyboard, 1);
    walk.open_game("mansion", MANOR);
    walk.go("Album", ALBUM);
    walk
}

fn pictures(walk: &MenuWalk) -> Vec<TextureResource> {
    let shown = walk.player.app.page_root().child("Prints").shown_descendants();
    shown
        .into_iter()
        .filter(|widget| widget.name() == "Picture")
        .filter_map(|widget| widget.texture())
        .collect()
}

fn widths(walk: &MenuWalk) -> Vec<u32> {
    let width = |picture: TextureResource| match picture.data_ref().kind() {
        TextureKind::Rectangle { width, .. } => width,
        _ => 0,
    };
    pictures(walk).into_iter().map(width).collect()
}

#[test]
fn of_a_thousand_photographs_only_the_page_in_view_is_loaded() {
    let sandbox = Sandbox::default();
    stock(&sandbox, (1..=1000).map(|id| photo(id, id / 3, "Shy", 5000 - id as u32)).collect());
    (1..=1000).for_each(|id| paste(&sandbox, id, 3));
    let mut walk = open_album(&sandbox);
    assert!(widths(&walk) == [3; 6] && walk.player.app.reads("1 / 167"));
    let first_page = pictures(&walk);
    (7..=12).for_each(|id| paste(&sandbox, id, id as u32));
    walk.player.turn("Pages", true);
    assert_eq!(widths(&walk), [7, 8, 9, 10, 11, 12], "the second page was read before it was turned to");
    assert!(
        first_page.into_iter().all(|picture| picture.into_untyped().use_count() == 1),
        "the first is still held"
    );
}

#[test]
fn a_deleted_or_damaged_picture_shows_a_placeholder_and_costs_nothing_else() {
    let sandbox = Sandbox::default();
    sandbox.write("user/album.ron", fs::read(fixture("formats/album_1.ron")).unwrap());
    let stored = Saves::open(&sandbox.path("user")).album.clone();
    let ids = Vec::from_iter(stored.best_first(None).iter().map(|photo| photo.id));
    sandbox.write(&format!("user/photos/{}.png", ids[1]), "no picture");
    paste(&sandbox, ids[2], 9);
    paste(&sandbox, ids[3], 9000);
    let mut walk = open_album(&sandbox);
    assert_eq!(widths(&walk), [384, 384, 9, 384, 384]);
    assert!(["482 points, in the Ballroom", "No. 1 of all time", "Sir Ramsbottom", "Triple"]
        .iter()
        .all(|words| walk.player.app.reads(words)));
    walk.player.choose_nth("Prints", 1);
    walk.player.choose("Favourite");
    walk.player.choose("Close");
    walk.go("Back", MANOR);
    walk.go("Lexicon", LEXICON);
    assert!(["4 of 23", "Sir Ramsbottom", "Suit of Armour", "16%"]
        .iter()
        .all(|words| walk.player.app.reads(words)));
    for _ in 0..22 {
        walk.player.turn("Pages", true);
        walk.arrives_at(LEXICON);
    }
    assert!(walk.player.app.reads("The Ballroom, once"));

    let mut expected = stored;
    expected.set_favourite(ids[1], true);
    assert_eq!(*Saves::open(&sandbox.path("user")).album, expected);
}

#[test]
fn the_picture_of_a_print_that_makes_way_is_deleted() {
    let sandbox = Sandbox::default();
    stock(&sandbox, (1..=ALBUM_CAP as u64 + 3).map(|id| photo(id, 1, "Shy", id as u32)).collect());
    [1, 2].into_iter().for_each(|id| paste(&sandbox, id, 3));
    PhotoWriter::open(sandbox.path("user")).process(RawPhoto {
        centre: Default::default(),
        photo: Some(photo(900, 1, "Shy", 0)),
        frame: RgbaImage::new(3840, 2160),
        height: 0.6,
    });
    assert_eq!([1, 2].map(|id| sandbox.path(&format!("user/photos/{id}.png")).exists()), [false, true]);
    assert_eq!(image::image_dimensions(sandbox.path("user/photos/900.png")).unwrap(), (648, 432));
    assert_eq!(Saves::open(&sandbox.path("user")).album.photos.len(), ALBUM_CAP + 3);
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_costs_the_new_picture_and_not_the_run() {
    let sandbox = Sandbox::default();
    paste(&sandbox, 1, 3);
    std::os::unix::fs::symlink("/dev/full", sandbox.path("user/photos/2.png")).unwrap();
    let mut app = tests::test_app::TestApp::new(
        &sandbox,
        game::session::Launch { scene: Some(fixture("studio.rgs")), ..Default::default() },
    );
    app.inner.photo_writer.process(RawPhoto {
        centre: Default::default(),
        photo: Some(photo(2, 1, "Shy", 200)),
        frame: RgbaImage::new(64, 36),
        height: 0.6,
    });
    app.wait_for_disk("the print", || Saves::open(&sandbox.path("user")).album.best_of("Shy").is_some());
    app.wait(1.0);
    assert!(
        app.reads("could not be kept: No space left") && app.page().is_none() && app.mansion().ticks >= 59
    );
    app.inner.photo_writer.process(RawPhoto {
        centre: Default::default(),
        photo: Some(photo(2, 1, "Shy", 200)),
        frame: RgbaImage::new(64, 36),
        height: 0.6,
    });
    app.wait(10.0);
    assert!(!app.reads("could not be kept"), "it is said once a run");
}

proptest! {
    #![proptest_config(seeded_cases(6))]

    #[test]
    fn the_cap_never_removes_a_ranked_or_favourite_print(shots in prop::collection::vec((0..400u32, 0..40u8, 0..30usize), 2 * ALBUM_CAP)) {
        let (mut capped, mut whole) = (Album::default(), Album::default());
        for (id, (points, luck, ghost)) in (0..).zip(shots) {
            let photo = AlbumPhoto { is_favourite: luck == 0, is_unofficial: id / 60 == 2, ..photo(id, id / 60, ["Owner", "Shy"][ghost.min(1)], points) };
            capped.add(&photo);
            whole.photos.push(photo);
        }
        let is_kept = |photo: &&AlbumPhoto| photo.is_favourite || whole.rank(photo, Some(photo.run_id)).is_some() || ["Owner", "Shy"].iter().any(|ghost| whole.best_of(ghost) == Some(photo));
prop_assert_eq!(capped.photos.len(), ALBUM_CAP + whole.photos.iter().filter(is_kept).count());
for photo in whole.photos.iter().filter(is_kept) {
            prop_assert!(capped.photos.contains(photo) && capped.rank(photo, None) == whole.rank(photo, None));
        }
        prop_assert!(capped.best_first(None).iter().chain(&capped.best_of("Shy")).all(|photo| !photo.is_unofficial));
    }
}
