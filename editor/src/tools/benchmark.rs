//! Times the building tools on a house of 40 furnished rooms.

use super::{check, edit_file::Editing, navmesh::Floors, new_level};
use crate::builder::Edit;
use game::{app::headless_engine, storage::level, Failure};
use serde_json::{json, Value};
use std::time::Instant;

const FURNITURE: [&str; 10] = [
    "furniture/wardrobe",
    "furniture/trunk",
    "furniture/grandfather_clock",
    "furniture/armour",
    "props/sofa",
    "props/side_table",
    "props/armchair",
    "decor/portrait_1",
    "decor/sconce",
    "decor/rug_red",
];
const ROUNDS: usize = 9;

/// Two storeys of 20 rooms, each with its doors, ten pieces and a lamp, and a garden, which gives the house an outside.
fn house() -> Vec<Value> {
    let mut edits = vec![
        json!({ "do": "room", "name": "Garden", "outdoor": true, "outline": [[-12, 0], [0, 0], [0, 20], [-12, 20]] }),
    ];
    let rooms = Vec::from_iter(
        (0..40).map(|index| (format!("R{index}"), index / 20, index % 5 * 10, index % 20 / 5 * 10)),
    );
    for (index, (name, storey, x, z)) in rooms.iter().enumerate() {
        edits.push(json!({ "do": "room", "name": name, "storey": storey, "outline": [[x, z], [x + 10, z], [x + 10, z + 10], [x, z + 10]] }));
        let neighbour = if *x > 0 { Some(index - 1) } else { (*z > 0).then(|| index - 5) };
        edits.extend(neighbour.map(|other| json!({ "do": "door", "between": [name, rooms[other].0] })));
    }
    edits.push(json!({ "do": "door", "between": ["R0", "Garden"] }));
    edits.push(json!({ "do": "stairs", "from": "R0", "to": "R20", "foot": [2, 1], "towards": "+x" }));
    for (name, _, x, z) in &rooms {
        let spots = [(2, 10), (8, 10), (10, 8), (0, 8), (5, 6), (7, 4), (3, 4), (10, 3), (0, 3), (5, 5)];
        edits.extend(FURNITURE.iter().zip(spots).map(|(prefab, spot)| json!({ "do": "place", "prefab": prefab, "room": name, "near": [x + spot.0, z + spot.1] })));
    }
    edits.extend([
        json!({ "do": "start", "room": "R1", "at": [15, 3] }),
        json!({ "do": "ghosts", "count": 40 }),
    ]);
    edits
}

/// The median time of some work, in milliseconds.
fn timed(mut work: impl FnMut() -> Result<Instant, String>) -> Result<f32, Failure> {
    let mut times = (0..ROUNDS)
        .map(|_| work().map(|began| began.elapsed().as_secs_f32() * 1000.0))
        .collect::<Result<Vec<_>, _>>()
        .map_err(Failure::System)?;
    times.sort_by(f32::total_cmp);
    Ok(times[ROUNDS / 2])
}

pub fn run() -> Result<(), Failure> {
    let folder = tempfile::tempdir().map_err(|cause| Failure::System(cause.to_string()))?;
    let file = folder.path().join("house.rgs");
    new_level::write("mansion", &file, true)?;
    let (_engine, assets) = headless_engine()?;
    let mut editing = Editing::new(level::load(&file, &assets)?, &assets);
    let parsed = |edit: Value| {
        serde_json::from_value::<Edit>(edit).map_err(|cause| Failure::System(cause.to_string()))
    };
    for edit in house() {
        editing.run(&parsed(edit)?).map_err(Failure::System)?;
    }
    let graph = &editing.scene.graph;
    let copying = timed(|| Ok(Instant::now()).inspect(|_| drop(editing.scene.clone_one_to_one())))?;
    println!("nodes: {}\n{:34} {:>8} {:>8}", graph.node_count(), "work", "ms", "copies");
    let show = |name: &str, time: f32| println!("{name:34} {time:8.1} {:8.2}", time / copying);
    show("copy the scene, for the check", copying);
    show(
        "read the floors, for the navmesh",
        timed(|| Ok(Instant::now()).inspect(|_| drop(Floors::read(graph))))?,
    );
    let floors = Floors::read(graph);
    show("bake (on another thread)", timed(|| Ok(Instant::now()).inspect(|_| drop(floors.bake())))?);
    show(
        "check (on another thread)",
        timed(|| Ok(Instant::now()).inspect(|_| drop(check::level(&editing.scene, &file, false))))?,
    );
    for (name, edit) in [
        ("draw a room", json!({ "do": "room", "outline": [[50, 10], [58, 10], [58, 20], [50, 20]] })),
        ("drag a shared wall", json!({ "do": "drag", "room": "R7", "from": [30, 15], "to": [31, 15] })),
        ("add a door", json!({ "do": "door", "between": ["R7", "R12"] })),
        (
            "add stairs",
            json!({ "do": "stairs", "from": "R7", "to": "R27", "foot": [22, 11], "towards": "+x" }),
        ),
        ("paint a room", json!({ "do": "paint", "room": "R7", "style": "kitchen" })),
        (
            "place a piece",
            json!({ "do": "place", "prefab": "furniture/piano", "room": "R7", "near": [25, 10] }),
        ),
        ("copy a furnished room", json!({ "do": "copy", "room": "R9", "by": [10, 0] })),
    ] {
        let (edit, mut is_done) = (parsed(edit)?, false);
        let time = timed(|| {
            std::mem::replace(&mut is_done, true).then(|| editing.run(&Edit::Undo {})).transpose()?;
            let began = Instant::now();
            editing.run(&edit).map(|_| began)
        });
        show(name, time?);
        editing.run(&Edit::Undo {}).map_err(Failure::System)?;
    }
    Ok(())
}
