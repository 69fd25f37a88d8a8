//! The building tools, run from files of edits.

use rand::{rngs::StdRng, Rng, SeedableRng};
use serde_json::{json, Value};
use tests::{
    fixture,
    house::{named, TWO_STOREYS},
    program::Sandbox,
};

fn width_of(room: &Value) -> [f64; 2] {
    let xs = room["outline"].as_array().unwrap().iter().map(|corner| corner[0].as_f64().unwrap());
    [xs.clone().fold(f64::MAX, f64::min), xs.fold(f64::MIN, f64::max)]
}

#[test]
fn pieces_land_as_they_should_and_follow_a_wall_that_is_dragged() {
    let sandbox = Sandbox::default();
    sandbox.build_house(&format!(
        r#"{TWO_STOREYS}
{{"do": "place", "prefab": "furniture/barrel", "room": "Hall", "near": [14,7]}}
{{"do": "place", "prefab": "props/side_table", "room": "Hall", "near": [9,8]}}
{{"do": "place", "prefab": "decor/mirror", "room": "Hall", "near": [0,6]}}
{{"do": "window", "room": "Hall", "near": [3,12]}}
{{"do": "drag", "room": "Hall", "from": [14,2], "to": [16,2]}}"#
    ));
    let house = sandbox.describe("house.rgs");
    let [hall, yard] = ["Hall", "Yard"].map(|name| named(&house["rooms"], name));
    assert_eq!([width_of(hall), width_of(yard)], [[0.0, 16.0], [16.0, 22.0]]);
    assert_eq!(named(&house["openings"], "Hall to Yard door")["at"], json!([16.0, 4.0]));
    assert_eq!(named(&house["openings"], "Hall window")["at"], json!([3.0, 12.0]));
    let pose =
        |name| ["above_floor", "yaw"].map(|field| named(&hall["pieces"], name)[field].as_f64().unwrap());
    assert_eq!(
        [pose("Barrel"), pose("Side Table"), pose("Mirror")],
        [[0.0, 270.0], [0.0, 180.0], [2.35, 90.0]]
    );
    assert!(named(&hall["pieces"], "Barrel")["at"][0].as_f64() > Some(15.0));
    assert!((&yard["outdoor"], &house["pieces"]) == (&json!(true), &json!([])));
    let check = sandbox.editor("check house.rgs");
    assert_eq!((check.status, check.stderr.as_str()), (Some(0), ""));
}

#[test]
fn a_large_room_with_long_slanting_walls_gets_a_navmesh() {
    let sandbox = Sandbox::default();
    for outline in ["[0,0], [14,0], [14,8], [0,100]", "[0,0], [90,0], [90,4], [4,90], [0,90]"] {
        sandbox.build_house(&format!(
            r#"{{"do": "room", "name": "Hall", "outline": [{outline}]}}
{{"do": "place", "prefab": "furniture/wardrobe", "room": "Hall", "near": [0,60]}}
{{"do": "start", "room": "Hall", "at": [5,3]}}
{{"do": "ghosts", "count": 1}}"#
        ));
        sandbox.editor("check house.rgs").assert_ends(0, &[]);
    }
}

#[test]
fn a_bad_line_is_named_and_nothing_is_saved() {
    let sandbox = Sandbox::default();
    sandbox.build_house(TWO_STOREYS);
    let before = sandbox.read("house.rgs");
    image::GrayImage::new(8200, 1).save(sandbox.path("huge.png")).unwrap();
    std::fs::File::create(sandbox.path("huge.ogg")).unwrap().set_len(65 << 20).unwrap();
    sandbox.write("text.wav", "no sound");
    let event = r#"{"do": "event", "name": "A", "when": "time", "delay": 1, "repeats": true}"#;
    let ring = format!(
        "{event}\n{}\n{}",
        r#"{"do": "event", "name": "B", "when": "all_of", "subjects": ["A"]}"#,
        r#"{"do": "set", "node": "B", "field": "subjects", "value": ["B"]}"#
    );
    for (line, cause) in [
        (r#"{"do": "room", "outline": [[30,0], [40,10], [40,0], [30,10]]}"#, "crosses itself"),
        (r#"{"do": "room", "outline": [[2,2], [30,2], [30,6], [2,6]]}"#, "overlaps the room"),
        (r#"{"do": "room", "outline": [[1e30,0], [40,10], [40,0]]}"#, "within 200 m"),
        (
            r#"{"do": "stairs", "from": "Hall", "to": "Landing", "foot": [3,3], "towards": "-x"}"#,
            "do not fit",
        ),
        (r#"{"do": "door", "between": ["Landing", "Yard"]}"#, "2 m of free wall"),
        (r#"{"do": "place", "prefab": "../../Cargo", "room": "Hall", "near": [3,3]}"#, "there is no"),
        (r#"{"do": "place", "prefab": "decor/chandelier", "room": "Yard", "near": [18,4]}"#, "no ceiling"),
        (r#"{"do": "event", "when": "entered", "subjects": ["Attic"]}"#, "no room named `Attic`"),
        (r#"{"do": "paint", "room": "Hall", "paper": "huge.png"}"#, "8192 pixels"),
        (r#"{"do": "music", "file": "huge.ogg"}"#, "limit of 64 MB"),
        (r#"{"do": "music", "file": "text.wav"}"#, "Ogg Vorbis or a WAV"),
        (r#"{"do": "ghosts", "cuont": 2}"#, "unknown field `cuont`"),
        (r#"{"do": "fly"}"#, "unknown variant `fly`"),
        (&ring, "waits for itself"),
    ] {
        let edits = format!("{{\"do\": \"ghosts\", \"count\": 1}}\n\n{line}");
        sandbox
            .edit("house.rgs", &edits)
            .assert_ends(2, &["edits.jsonl", &format!("line {}:", edits.lines().count()), cause]);
    }
    assert!(sandbox.read("house.rgs") == before);
}

#[test]
fn a_file_of_edits_from_notepad_works_like_a_clean_one() {
    let sandbox = Sandbox::default();
    sandbox.editor("new mansion house.rgs").assert_ends(0, &[]);
    for (number, variant) in crate::formats::notepad_variants(
        "{\"do\": \"about\", \"title\": \"Zoë's house\"}\n{\"do\": \"ghosts\", \"count\": 1}\n",
    )
    .into_iter()
    .enumerate()
    {
        sandbox.edit("house.rgs", r#"{"do": "about", "title": "Other"}"#).assert_ends(0, &[]);
        sandbox.edit("house.rgs", variant).assert_ends(0, &[]);
        assert_eq!(sandbox.describe("house.rgs")["title"], "Zoë's house", "variant {number}");
    }
}

#[test]
fn a_deleted_node_takes_its_wires_along_and_the_check_says_so() {
    let sandbox = Sandbox::default();
    sandbox.build_house(&format!("{TWO_STOREYS}\n{}\n{}", r#"{"do": "place", "prefab": "props/bust", "room": "Hall", "near": [0,6], "name": "Bust"}"#, r#"{"do": "event", "name": "Wink", "when": "examined", "subjects": ["Bust"], "actions": [{"do": "end"}]}"#));
    sandbox
        .edit("house.rgs", r#"{"do": "delete", "node": "Bust"}"#)
        .assert_ends(0, &["`Wink` has lost a wire"]);
    sandbox.editor("check house.rgs").assert_ends(2, &["`Wink`"]);
}

/// Each edit here works on `TWO_STOREYS`, whichever of the others came before it.
const INDEPENDENT_EDITS: [&str; 12] = [
    r#"{"do": "room", "name": "Cellar", "storey": -1, "outline": [[0,0], [8,0], [8,8], [0,8]]}"#,
    r#"{"do": "add", "room": "Yard", "from": [18,4], "to": [26,12]}"#,
    r#"{"do": "chamfer", "room": "Landing", "near": [0,8], "by": 2}"#,
    r#"{"do": "height", "room": "Landing", "height": 6}"#,
    r#"{"do": "paint", "room": "Hall", "style": "kitchen"}"#,
    r#"{"do": "furnish", "room": "Hall"}"#,
    r#"{"do": "copy", "room": "Landing", "by": [30,0]}"#,
    r#"{"do": "duplicate", "node": "Landing/Wardrobe", "near": [11,8]}"#,
    r#"{"do": "note", "room": "Yard", "near": [20,2], "text": "幽霊"}"#,
    r#"{"do": "lock", "door": "Hall to Yard door", "key": "Key", "room": "Landing", "near": [7,5]}"#,
    r#"{"do": "event", "when": "cleared", "subjects": ["Landing"], "actions": [{"do": "lights_off"}]}"#,
    r#"{"do": "delete", "node": "Hall to Landing stairs"}"#,
];

#[test]
fn any_edits_can_be_undone_and_done_again() {
    let sandbox = Sandbox::default();
    sandbox.build_house(TWO_STOREYS);
    let (original, text) = (sandbox.describe("house.rgs"), sandbox.read("house.rgs"));
    let after = |edits: String| {
        sandbox.write("house.rgs", &text);
        sandbox.edit("house.rgs", edits).assert_ends(0, &[]);
        sandbox.describe("house.rgs")
    };
    for seed in 0..3 {
        let (mut dice, mut edits) = (StdRng::seed_from_u64(seed), INDEPENDENT_EDITS);
        edits.sort_by_cached_key(|_| dice.gen::<u32>());
        let [undo, redo] =
            ["undo", "redo"].map(|word| format!("\n{{\"do\": \"{word}\"}}").repeat(edits.len()));
        let edits = edits.join("\n");
        assert!(after(format!("{edits}{undo}")) == original, "seed {seed}");
        let done = after(edits.clone());
        assert!(done != original && after(format!("{edits}{undo}{redo}")) == done, "seed {seed}");
    }
}

#[test]
fn every_style_furnishes_a_room_that_passes_the_check() {
    let styles = "hall parlour study bedroom dining library lounge ballroom nursery kitchen conservatory cellar garden yard".split(' ');
    let edits = styles.enumerate().map(|(index, style)| {
        let (x, depth) = (index * 10, 8 + index % 3 * 2);
        let room = json!({"do": "room", "name": index.to_string(), "style": style, "outdoor": index > 11, "outline": [[x, 0], [x + 10, 0], [x + 10, depth], [x, depth]]});
        let door = index.checked_sub(1).map_or(json!({"do": "start", "room": "0", "at": [2, 4]}), |before| json!({"do": "door", "between": [before.to_string(), index.to_string()]}));
        format!("{room}\n{door}\n")
    });
    let furnish = (0..14).map(|index| format!("{}\n", json!({"do": "furnish", "room": index.to_string()})));
    let sandbox = Sandbox::default();
    sandbox.build_house(&String::from_iter(edits.chain(furnish)));
    let check = sandbox.editor("check house.rgs");
    assert_eq!((check.status, check.stderr.as_str()), (Some(0), ""));
    for room in sandbox.describe("house.rgs")["rooms"].as_array().unwrap() {
        assert!(
            room["pieces"].as_array().unwrap().len() >= 8 && room["ghosts"][1].as_u64() >= Some(2),
            "{room}"
        );
    }
}

#[test]
fn a_released_house_gains_a_storey_and_keeps_its_own_rooms() {
    let sandbox = Sandbox::default();
    sandbox.fetch(&fixture("release-0.1.0/levels/mansion.rgs"));
    let before = sandbox.describe("mansion.rgs");
    let first = &before["rooms"][0];
    let right = width_of(first)[1];
    let edits = [
        json!({"do": "room", "name": "Attic", "storey": 1, "outline": first["outline"]}),
        json!({"do": "stairs", "from": first["name"], "to": "Attic", "foot": [right - 4.0, -1.5], "towards": "+z", "shape": "spiral"}),
        json!({"do": "furnish", "room": "Attic"}),
        json!({"do": "ghosts", "room": "Attic", "least": 1}),
    ];
    sandbox.edit("mansion.rgs", edits.map(|edit| edit.to_string()).join("\n")).assert_ends(0, &[]);
    let after = sandbox.describe("mansion.rgs");
    assert_eq!(
        (&after["openings"], &named(&after["rooms"], first["name"].as_str().unwrap())["trim"]),
        (&before["openings"], &first["trim"])
    );
    let report = sandbox.report("--scene mansion.rgs --autoplay skilled --seed 5");
    assert_eq!((report.outcome, &report.stats["storeys_visited"]), (rules::Outcome::Won, &json!(2)));
}

#[test]
fn a_released_pack_is_unpacked_edited_and_packed_again_with_its_own_furniture() {
    let sandbox = Sandbox::with_own_project();
    sandbox.fetch(&fixture("formats/pack_1.manor"));
    sandbox.editor("unpack pack_1.manor --out toys.rgs").assert_ends(0, &[]);
    sandbox.editor("unpack pack_1.manor --out toys.rgs").assert_ends(2, &["already exists"]);
    assert_eq!(sandbox.describe("toys.rgs")["openings"], sandbox.describe("pack_1.manor")["openings"]);
    let room = sandbox.describe("toys.rgs")["rooms"][0]["name"].clone();
    sandbox
        .edit("toys.rgs", json!({"do": "paint", "room": room, "style": "nursery"}).to_string())
        .assert_ends(0, &[]);
    sandbox.editor("pack toys.rgs --out again.manor").assert_ends(0, &[]);
    let [before, after] = ["pack_1", "again"].map(|name| {
        game::storage::pack::Pack::read(&sandbox.path(&format!("{name}.manor"))).unwrap().assets.len()
    });
    assert!(before > 0 && after == before, "{before} assets became {after}");
    assert_eq!(
        sandbox.report("--scene again.manor --autoplay skilled --seed 1").outcome,
        rules::Outcome::Won
    );
}

#[test]
fn wider_bounds_take_the_reef_along_and_a_new_arena_has_no_loose_shade() {
    let sandbox = Sandbox::default();
    sandbox.editor("new shell-shot reef.rgs").assert_ends(0, &[]);
    let pieces = || sandbox.describe("reef.rgs")["pieces"].as_array().unwrap().clone();
    let is = |piece: &&Value, ending: &str| piece["prefab"].as_str().unwrap().ends_with(ending);
    let reach = || {
        pieces()
            .iter()
            .filter(|piece| is(piece, "_wall"))
            .map(|piece| piece["at"][0].as_f64().unwrap())
            .fold(0.0, f64::max)
    };
    let before = reach();
    assert!(before > 0.0 && !pieces().iter().any(|piece| is(&piece, "_shade")));
    sandbox.edit("reef.rgs", "{\"do\": \"bounds\", \"size\": [60, 30]}\n{\"do\": \"place\", \"prefab\": \"reef/boulder\", \"near\": [22, 3]}").assert_ends(0, &[]);
    assert!(before < 25.0 && reach() == 30.0, "from {before} to {}", reach());
    sandbox.editor("check --play reef.rgs").assert_ends(0, &[]);
}
