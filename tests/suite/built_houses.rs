//! The game in houses with storeys, galleries, secrets and events.

use rules::Outcome;
use serde_json::json;
use tests::{house::TWO_STOREYS, program::Sandbox};

/// A cellar, a hall with a gallery, a room behind a secret panel and a tower, joined by stairs of each shape.
const TOWER: &str = r#"
{"do": "room", "name": "Hall", "outline": [[0,0], [16,0], [16,14], [0,14]]}
{"do": "room", "name": "Kitchen", "outline": [[16,0], [28,0], [28,10], [16,10]], "style": "kitchen"}
{"do": "room", "name": "Cellar", "storey": -1, "outline": [[16,0], [28,0], [28,10], [16,10]]}
{"do": "room", "name": "Den", "outline": [[-8,0], [0,0], [0,8], [-8,8]]}
{"do": "gallery", "room": "Hall", "width": 3}
{"do": "room", "name": "Study", "storey": 1, "outline": [[16,0], [28,0], [28,10], [16,10]]}
{"do": "room", "name": "Tower", "storey": 2, "outline": [[18,0], [28,0], [28,10], [18,10]]}
{"do": "arch", "between": ["Hall", "Kitchen"]}
{"do": "door", "between": ["Hall Gallery", "Study"]}
{"do": "secret", "between": ["Hall", "Den"]}
{"do": "stairs", "from": "Hall", "to": "Hall Gallery", "foot": [4,1], "towards": "+x"}
{"do": "stairs", "from": "Cellar", "to": "Kitchen", "foot": [22,2], "towards": "+x", "shape": "turning"}
{"do": "stairs", "from": "Study", "to": "Tower", "foot": [24,4], "towards": "+z", "shape": "spiral"}
{"do": "place", "prefab": "furniture/barrel", "room": "Cellar", "near": [16,8]}
{"do": "place", "prefab": "furniture/urn", "room": "Den", "near": [-8,4]}
{"do": "place", "prefab": "furniture/armour", "room": "Hall Gallery", "near": [8,14]}
{"do": "place", "prefab": "furniture/globe", "room": "Tower", "near": [18,8]}
{"do": "start", "room": "Hall", "at": [8,10]}
{"do": "ghosts", "count": 4}
"#;

/// The yard opens only to one who has rung the two bells in order, and the photograph there ends the level.
const PUZZLE: &str = r#"
{"do": "set", "node": "Hall to Yard door", "field": "is_locked", "value": true}
{"do": "place", "prefab": "props/bust", "room": "Hall", "near": [0,6], "name": "Low bell"}
{"do": "place", "prefab": "props/bust", "room": "Landing", "near": [11,8], "name": "High bell"}
{"do": "place", "prefab": "props/statue", "room": "Yard", "near": [22,4], "name": "Bride", "hidden": true}
{"do": "place", "prefab": "props/crates", "room": "Hall", "near": [10,5], "name": "Crates", "yaw": 0}
{"do": "event", "name": "High", "when": "examined", "subjects": ["High bell"], "actions": [{"do": "animate", "target": "High bell"}]}
{"do": "event", "name": "Low", "when": "examined", "subjects": ["Low bell"], "actions": [{"do": "lights_off", "seconds": 3}]}
{"do": "event", "name": "Chime", "when": "sequence", "subjects": ["High", "Low"], "actions": [{"do": "open", "target": "Hall to Yard door"}, {"do": "move", "target": "Crates", "path": [[10,7]]}]}
{"do": "event", "name": "Veil", "when": "banished", "subjects": ["Wardrobe"], "actions": [{"do": "give", "text": "veil"}, {"do": "checkpoint"}]}
{"do": "event", "name": "Vision", "when": "entered", "subjects": ["Yard"], "delay": 1, "actions": [{"do": "show", "target": "Bride"}, {"do": "say", "text": "Smile!"}]}
{"do": "event", "name": "Portrait", "when": "photographed", "subjects": ["Bride"], "needs": "veil", "actions": [{"do": "end"}]}
"#;

#[test]
fn both_bots_clear_every_storey_by_every_shape_of_stairs() {
    let sandbox = Sandbox::default();
    sandbox.build_house(TOWER);
    let check = sandbox.editor("check house.rgs");
    assert_eq!((check.status, check.stderr.as_str()), (Some(0), ""));
    for (bot, seed) in [("skilled", 1), ("skilled", 2), ("mat", 1), ("mat", 2)] {
        let report =
            sandbox.report(&format!("--scene house.rgs --autoplay {bot} --seed {seed} --seconds 900"));
        assert_eq!(
            (report.outcome, report.errors, &report.stats["storeys_visited"]),
            (Outcome::Won, 0, &json!(4)),
            "{bot}, seed {seed}"
        );
    }
}

#[test]
fn bots_solve_a_chain_of_events_and_its_replay_and_snapshots_hold() {
    let sandbox = Sandbox::default();
    sandbox.build_house(&format!("{TWO_STOREYS}{PUZZLE}"));
    sandbox.editor("check house.rgs").assert_ends(0, &[]);
    for bot in ["mat", "skilled"] {
        let won = sandbox
            .report(&format!("--scene house.rgs --autoplay {bot} --seed 1 --seconds 600 --record run.json"));
        assert_eq!((won.outcome, &won.stats["events"]), (Outcome::Won, &json!(6)), "{bot}");
        assert_eq!(sandbox.report("--replay run.json").state_hash, won.state_hash);
        sandbox.report(&format!(
            "--scene house.rgs --autoplay {bot} --seed 1 --seconds {} --suspend half.json",
            won.ticks / 90
        ));
        let resumed = sandbox.report(&format!("--resume half.json --autoplay {bot} --seconds 600"));
        assert_eq!((resumed.outcome, &resumed.stats["events"]), (Outcome::Won, &json!(6)), "{bot}");
    }
    sandbox
        .edit("house.rgs", r#"{"do": "set", "node": "Portrait", "field": "needs", "value": "ring"}"#)
        .assert_ends(0, &[]);
    sandbox.editor("check house.rgs").assert_ends(2, &["`Portrait`"]);
}

#[test]
fn an_imported_ghost_fights_and_imported_models_share_a_texture() {
    let sandbox = Sandbox::with_own_project();
    for name in ["armchair", "sheet", "plaque", "rock"] {
        tests::models::write_kit(&sandbox, &format!("{name}.glb"), [9, 9, 200]);
    }
    sandbox
        .editor("import kit/armchair.glb --as furniture --scale 0.6")
        .assert_ends(0, &["1.8 m wide", "usual armchair"]);
    sandbox.editor("import kit/sheet.glb --as ghost").assert_ends(2, &["--behaviour"]);
    for role in
        ["sheet.glb --as ghost --behaviour slammer", "plaque.glb --as decor", "rock.glb --as obstacle"]
    {
        sandbox.editor(&format!("import kit/{role} --scale 0.4")).assert_ends(0, &[]);
    }
    let files = std::fs::read_dir(sandbox.path("project/data/prefabs/imported")).unwrap().flatten();
    assert_eq!(
        files.filter(|file| file.path().extension().is_some_and(|extension| extension == "png")).count(),
        2
    );

    let place = |prefab| json!({"do": "place", "prefab": format!("imported/{prefab}"), "room": "Hall", "near": [0, 6]});
    sandbox.build_house(&format!(
        "{TWO_STOREYS}{}\n{}\n{}",
        place("sheet"),
        place("plaque"),
        place("armchair")
    ));
    let house = sandbox.describe("house.rgs");
    assert!(
        tests::house::named(&tests::house::named(&house["rooms"], "Hall")["pieces"], "Plaque")["above_floor"]
            .as_f64()
            > Some(1.5)
    );
    sandbox.editor("pack house.rgs --out house.manor").assert_ends(0, &[]);
    assert!(game::storage::pack::Pack::read(&sandbox.path("house.manor"))
        .unwrap()
        .assets
        .contains_key("prefabs/imported/sheet.rgs"));
    sandbox.editor("check --play house.manor").assert_ends(0, &[]);
}
