//! A designer packs a level in one project, and a player who has only the shipped game plays it.

use fyrox::{graph::SceneGraph, resource::model::ModelResourceExtension, scene::mesh::Mesh};
use game::{
    app::{headless_engine, GAMES},
    input::Device,
    menu::Page,
    storage::{level, pack::Pack},
};
use proptest::prelude::*;
use rules::Outcome;
use std::{
    fs,
    io::{Cursor, Write},
};
use tests::{fixture, models::write_kit, program::Sandbox, seeded_cases, walk::MenuWalk};
use zip::{write::SimpleFileOptions, ZipWriter};

const PLAY: &str = "--autoplay skilled --seed 1 --seconds 40 --scene";

fn send(from: &Sandbox, name: &str, to: &Sandbox, as_name: &str) {
    to.write(as_name, fs::read(from.path(name)).unwrap());
}

fn id_of(sandbox: &Sandbox, asset: &str) -> String {
    sandbox.read(&format!("project/data/{asset}.meta")).split('"').nth(1).unwrap().into()
}

pub fn zipped(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in entries {
        zip.start_file(name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn a_new_level_of_each_game_is_checked_packed_and_played_elsewhere() {
    let (designer, player) = (Sandbox::default(), Sandbox::default());
    for game in GAMES.iter().map(|game| game.id()) {
        designer.editor(&format!("new {game} {game}.rgs")).assert_ends(0, &[]);
        let check = designer.editor(&format!("check --play {game}.rgs"));
        assert!(
            check.status == Some(0) && check.stderr.is_empty() && check.stdout.contains("the skilled bot"),
            "{game}: {}",
            check.stderr
        );
        designer.editor(&format!("pack {game}.rgs --out level.manor")).assert_ends(0, &[]);
        assert!(
            Pack::read(&designer.path("level.manor")).unwrap().assets.is_empty(),
            "shipped assets were packed"
        );
        send(&designer, "level.manor", &player, "renamed.zip");
        let (own, packed) =
            (designer.report(&format!("{PLAY} {game}.rgs")), player.report(&format!("{PLAY} renamed.zip")));
        assert_eq!((packed.game.as_str(), packed.errors, &packed.state_hash), (game, 0, &own.state_hash));
    }
    designer.editor("pack mansion.rgs --out mansion.rgs").assert_ends(2, &["is not a pack"]);
}

#[test]
fn edits_of_shipped_assets_travel_with_all_that_uses_them() {
    let (designer, player) = (Sandbox::with_own_project(), Sandbox::default());
    designer.editor("new mansion house.rgs").assert_ends(0, &[]);
    send(&designer, "house.rgs", &player, "house.rgs");
    let preset = "project/data/tuning/mansion.ron";
    designer.write(preset, designer.read(preset).replacen("damage: 170.0", "damage: 5000.0", 1));
    image::RgbImage::new(4, 4).save(designer.path("project/data/textures/rugs.jpg")).unwrap();
    designer.editor("pack house.rgs --out house.manor").assert_ends(0, &[]);
    let pack = Pack::read(&designer.path("house.manor")).unwrap();
    let assets = Vec::from_iter(pack.assets.keys().filter(|name| !name.ends_with(".meta")));
    assert_eq!(
        assets,
        ["materials/rugs.material", "prefabs/decor/rug_red.rgs", "textures/rugs.jpg", "tuning/mansion.ron"]
    );
    send(&designer, "house.manor", &player, "house.manor");
    let own = designer.report(&format!("{PLAY} house.rgs")).state_hash;
    assert!(
        player.report(&format!("{PLAY} house.manor")).state_hash == own
            && player.report(&format!("{PLAY} house.rgs")).state_hash != own
    );
}

#[test]
fn two_packs_with_like_named_assets_of_one_id_do_not_collide() {
    let (designer, colours) = (Sandbox::with_own_project(), [[200, 0, 0], [0, 0, 200]]);
    write_kit(&designer, "crate.glb", colours[0]);
    designer.editor("import kit/crate.glb --as prop --scale 0.2").assert_ends(0, &[]);
    designer.editor("new ricochet yard.rgs").assert_ends(0, &[]);
    designer.report("--scene yard.rgs --seconds 1");
    // Put the imported prefab in place of the mage.
    let (mage, own) =
        (id_of(&designer, "prefabs/courtyard/mage.rgs"), id_of(&designer, "prefabs/imported/crate.rgs"));
    designer.write("yard.rgs", designer.read("yard.rgs").replace(&mage, &own));
    for (index, colour) in colours.into_iter().enumerate() {
        let files = fs::read_dir(designer.path("project/data/prefabs/imported"))
            .unwrap()
            .flatten()
            .map(|file| file.path());
        for picture in files.filter(|file| file.extension().is_some_and(|extension| extension == "png")) {
            image::RgbImage::from_pixel(4, 4, colour.into()).save(picture).unwrap();
        }
        designer.editor(&format!("pack yard.rgs --out {index}.manor")).assert_ends(0, &[]);
    }

    let (_engine, assets) = headless_engine().unwrap();
    let scenes =
        [0, 1].map(|index| level::load_playable(&designer.path(&format!("{index}.manor")), &assets).unwrap());
    for (mut scene, colour) in scenes.into_iter().zip(colours) {
        let (.., courtyard) =
            game::scripts::scripted::<game::games::ricochet::scripts::Courtyard>(&scene.graph)
                .next()
                .unwrap();
        let prop = (*courtyard.player_prefab).clone().unwrap().instantiate(&mut scene);
        let mesh = scene.graph.traverse_iter(prop).find_map(|(_, node)| node.cast::<Mesh>()).unwrap();
        assert_eq!(
            mesh.surfaces()[1].material().data_ref().texture("diffuseTexture").unwrap().data_ref().data()
                [..3],
            colour
        );
    }
}

#[test]
fn a_first_version_pack_plays_with_its_own_furniture() {
    let sandbox = Sandbox::default();
    sandbox.fetch(&fixture("formats/pack_1.manor"));
    let report = sandbox.report("--scene pack_1.manor --autoplay skilled --seed 1");
    assert_eq!(
        (report.outcome, report.errors, report.stats["ghosts_per_room"].as_object().unwrap().len()),
        (Outcome::Won, 0, 2)
    );
    assert!(!Pack::read(&sandbox.path("pack_1.manor")).unwrap().assets.is_empty());
}

#[test]
fn a_bad_pack_is_refused_and_nothing_is_written() {
    let sandbox = Sandbox::default();
    let (whole, good) = (fs::read(fixture("formats/pack_1.manor")).unwrap(), || {
        Pack::read(&fixture("formats/pack_1.manor")).unwrap()
    });
    let label = |version, needs| {
        format!("(version: {version}, game: \"mansion\", title: \"\", needs: {{{needs}}})").into_bytes()
    };
    let with = |name, bytes: &[u8]| {
        zipped(&[("pack.ron", &label(1, "")), ("level.rgs", &good().level), (name, bytes)])
    };
    let spoilt = |extension: &str, bytes: &[u8]| {
        let mut pack = good();
        pack.assets
            .iter_mut()
            .filter(|(name, _)| name.ends_with(extension))
            .for_each(|(_, own)| *own = bytes.into());
        pack.to_bytes().unwrap()
    };
    let mut flipped = whole.clone();
    flipped[whole.len() / 2] ^= 0xff;
    let packs = [
        (whole[..whole.len() - 40].to_vec(), "not a whole level pack"),
        (Vec::new(), "not a whole level pack"),
        (flipped, "is damaged"),
        (zipped(&[("photo.jpg", b"")]), "`pack.ron` is damaged or missing"),
        (zipped(&[("pack.ron", b"(version: 3, shape: [])")]), "newest that this release reads is 2"),
        (
            zipped(&[
                ("pack.ron", &label(1, "\"0f0f0f0f-0000-4000-8000-000000000000\": \"data/later.rgs\"")),
                ("level.rgs", b""),
            ]),
            "`data/later.rgs`",
        ),
        (with("assets/../../escaped.txt", b"!"), "leads out of the pack"),
        (with("/escaped.txt", b"!"), "leads out of the pack"),
        (with("assets\\..\\escaped.txt", b"!"), "leads out of the pack"),
        (with("C:/escaped.txt", b"!"), "leads out of the pack"),
        (with("assets/zeros", &vec![0; 257 << 20]), "limit of 256 MB"),
        (spoilt(".png", b"no picture"), ".png`: is damaged"),
        (spoilt(".rgs", format!("FTAX:0;{}", "a[]{".repeat(100_000)).as_bytes()), "nests deeper"),
        (spoilt(".rgs", crate::bad_input::level_with_a_crowded_navmesh().as_bytes()), "lie at one spot"),
    ];
    for (bytes, words) in packs {
        sandbox.write("bad.manor", bytes);
        sandbox.game("--headless --scene bad.manor").assert_ends(2, &["bad.manor", words]);
    }
    fs::File::create(sandbox.path("bad.manor")).unwrap().set_len(129 << 20).unwrap();
    sandbox.game("--headless --scene bad.manor").assert_ends(2, &["limit of 128 MB"]);
    let written = fyrox::walkdir::WalkDir::new(sandbox.path(""))
        .into_iter()
        .flatten()
        .map(|entry| entry.file_name().to_string_lossy().into_owned());
    assert!(
        written.filter(|name| name.contains("escaped") || name.ends_with(".rgs")).count() == 0
            && !tests::project_file("packs").exists()
    );
}

#[test]
fn an_id_that_a_refused_pack_lacked_is_not_blamed_on_the_next_level() {
    let (_engine, assets) = headless_engine().unwrap();
    let (file, _sweeper) = (fixture("formats/pack_1.manor"), tests::AssetSweeper(assets.clone()));
    let mount_without_a_picture = || {
        let mut pack = Pack::read(&file).unwrap();
        pack.assets.retain(|name, _| !name.contains("toy_drum.1.png"));
        pack.mount(&file, &assets).map(drop).unwrap_err().to_string()
    };
    let meta =
        Pack::read(&file).unwrap().assets.into_iter().find(|(name, _)| name.ends_with("toy_drum.1.png.meta"));
    let id = game::storage::pack::ids_in(&String::from_utf8(meta.unwrap().1).unwrap()).next().unwrap().1;
    // This stands for a part of the pack that is still loading when the pack is refused.
    let _leftover = assets.manager.state().request_uuid(id);
    for _ in 0..2 {
        assert!(mount_without_a_picture().contains(&id.to_string()));
        level::load(&fixture("studio.rgs"), &assets).unwrap();
    }
}

#[test]
fn a_pack_that_is_dropped_into_the_folder_is_listed_and_a_bad_one_does_not_end_the_game() {
    let sandbox = Sandbox::default();
    let mut walk = MenuWalk::to_the_main_menu(&sandbox, Device::Gamepad, 1);
    walk.go("Levels", Page::LEVELS);
    assert!(walk.player.app.reads("no level packs"));
    let mut spoilt = Pack::read(&fixture("formats/pack_1.manor")).unwrap();
    (0..5).for_each(|number| {
        sandbox.write(&format!("user/levels/d{number}.manor"), spoilt.to_bytes().unwrap())
    });
    sandbox.write("user/levels/c.MANOR", spoilt.to_bytes().unwrap());
    spoilt
        .assets
        .iter_mut()
        .filter(|(name, _)| name.ends_with(".png"))
        .for_each(|(_, bytes)| bytes.truncate(30));
    sandbox.write("user/levels/b.manor", spoilt.to_bytes().unwrap());
    sandbox.write("user/levels/a house.manor", "not a zip");
    walk.player.app.wait(1.5);
    walk.player.choose_nth("Rows", 0);
    walk.arrives_at(Page::LEVELS);
    assert!(["not a whole level pack", "The Mansion", "1 / 2"]
        .iter()
        .all(|words| walk.player.app.reads(words)));

    walk.player.choose_nth("Rows", 1);
    walk.player
        .app
        .wait_until("a refusal", |app| app.reads("b.manor: `") && app.page() == Some(Page::LEVELS));
    walk.player.app.wait(0.5);
    walk.player.choose_nth("Rows", 2);
    walk.player.app.wait_until("the level", |app| app.page().is_none());
    assert_eq!(walk.player.app.mansion().level.rooms.len(), 2);
    walk.player.pause();
    walk.go("Leave", Page::PAUSE);
    walk.go("Leave", Page::LEVELS);
    walk.go("Back", Page::HOME);
    assert_eq!(walk.player.app.focused().unwrap().name(), "Levels");
    walk.open_game("survivors", Page::GAME_MENU);
}

#[test]
fn a_pack_that_is_dropped_on_the_window_is_shown_keeps_a_top_ten_and_can_be_removed() {
    let sandbox = Sandbox::default();
    let mut walk = MenuWalk::to_the_main_menu(&sandbox, Device::Mat, 1);
    walk.player.app.inner.install(&fixture("formats/pack_1.manor"));
    sandbox.write("notes.txt", "no pack");
    walk.player.app.inner.install(&sandbox.path("notes.txt"));
    (0..2).for_each(|_| walk.player.app.inner.install(&fixture("formats/pack_2.manor")));
    walk.arrives_at(Page::LEVELS);
    let installed = || fs::read_dir(sandbox.path("user/levels")).unwrap().count();
    assert_eq!(installed(), 2);
    assert!(["by The crabs", "A small reef", "No scores yet"]
        .iter()
        .all(|words| walk.player.app.reads(words)));
    assert!(walk.player.app.page_root().child("Picture").texture().is_some());

    walk.player.turn("Difficulty", true);
    walk.player.choose_nth("Rows", 1);
    walk.player.app.wait_until("the level", |app| app.page().is_none());
    walk.player.app.run_mut::<game::games::shell_shot::ShellShotRun>().game.score = 500;
    walk.player.app.wait_until("its end", |app| app.page() == Some(Page::RESULTS));
    walk.go("Leave", Page::LEVELS);
    assert!(sandbox.read("user/top_ten.ron").contains("/hard") && walk.player.app.reads("1.  "));

    walk.player.choose("Remove");
    walk.player.choose("Keep");
    assert_eq!(installed(), 2);
    walk.player.choose("Remove");
    walk.player.choose("Erase");
    assert_eq!(installed(), 1);
}

proptest! {
    #![proptest_config(seeded_cases(200))]

    #[test]
    fn a_corrupted_pack_is_whole_or_refused_by_name(place: prop::sample::Index, junk: [u8; 3]) {
        let (sandbox, mut bytes) = (Sandbox::default(), fs::read(fixture("formats/pack_1.manor")).unwrap());
        // Half of the cases damage the zip's directory, which is at its end.
        let start = if junk[0] % 2 == 0 { place.index(bytes.len() - 3) } else { bytes.len() - 3 - place.index(500) };
        bytes[start..start + 3].copy_from_slice(&junk);
        sandbox.write("p.manor", bytes);
        match Pack::read(&sandbox.path("p.manor")) {
            Ok(pack) => prop_assert!(pack.level == Pack::read(&fixture("formats/pack_1.manor")).unwrap().level),
            Err(refusal) => prop_assert!(refusal.file.ends_with("p.manor")),
        }
    }
}
