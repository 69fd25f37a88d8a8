//! The house's plan, on the pause screen, with a page for each storey.

use crate::{
    games::mansion::{key_names::with_keys, MansionRun},
    menu::{pages::cycled, prelude::*},
};
use rules::{
    ground::{distance_to_segment, forward, yaw_of, Footprint},
    mansion::{storey_at, KeyState, Lens, Mansion, Stairs, STOREY},
    polygon,
};
use std::collections::BTreeSet;

pub const WIDGETS: &[&str] = &[
    "Extras", "Map", "Drawing", "Rooms", "Doors", "Padlocks", "Keys", "You", "Patches", "Edges", "Storey",
    "Notebook", "Goal", "Marks", "Legend",
];
/// Each panel of the map, with the number of widgets that are created for it.
const STOCK: [(&str, usize); 8] = [
    ("Legend", LEGEND.len()),
    ("Patches", 60),
    ("Edges", 200),
    ("Marks", 16),
    ("Rooms", 40),
    ("Doors", 60),
    ("Padlocks", 30),
    ("Keys", 8),
];
/// The map's largest scale in canvas units per metre, then the smallest drawn room that shows its name.
const LARGEST_SCALE: f32 = 70.0;
const NAMED_SIDE: f32 = 150.0;
const LETTER_WIDTH: f32 = 22.0;
/// The metres that a name would like between its middle and any stairs.
const NAME_CLEARANCE: f32 = 2.5;
/// The offset from the map's centre to the near corner of its compass rose, which no room may cover.
const COMPASS: Vec2 = Vec2::new(660.0, 405.0);
const UNSEEN: Color = Color::opaque(0xc9, 0xba, 0x98);
const HAUNTED: Color = Color::opaque(0xc2, 0xa4, 0xe0);
const CLEARED: Color = Color::opaque(0xff, 0xe2, 0x96);
const HINTED: Color = Color::opaque(0x8d, 0xf0, 0xcf);
const LEGEND: [(Color, &str); 4] =
    [(UNSEEN, "map.unseen"), (HAUNTED, "map.visited"), (CLEARED, "map.cleared"), (HINTED, "map.hinted")];

struct FloorPlan {
    rooms: Vec<PlannedRoom>,
    /// The corners of all the known rooms, so that every storey is drawn at one scale.
    corners: Vec<Vec2>,
    /// The sides and the steps of the stairs that start or end here.
    stairs: Vec<[Vec2; 2]>,
    has_player: bool,
    /// Each door's centre, the direction through it, and whether the player lacks its key.
    doors: Vec<(Vec2, Vec2, bool)>,
    /// The positions of the keys that have dropped and not been picked up.
    keys: Vec<Vec2>,
    /// What has been seen that takes a lens, with that lens.
    marks: Vec<(Vec2, Lens)>,
    /// The player's position and yaw.
    player: (Vec2, f32),
}

struct PlannedRoom {
    name: String,
    /// The rectangle that its name is written in, which is the whole of a plain room.
    bounds: Footprint,
    /// The corners of any other room, and the rectangles that fill it.
    outline: Vec<Vec2>,
    patches: Vec<Footprint>,
    is_visited: bool,
    is_cleared: bool,
    is_haunted: bool,
    is_hinted: bool,
}

#[derive(Default)]
pub struct FloorMap {
    /// Each storey with its plan, from the lowest up.
    pages: Vec<(i32, FloorPlan)>,
    page: usize,
    lenses: Vec<TextureResource>,
}

impl PageLogic for FloorMap {
    fn load(&mut self, loader: &mut PageLoader) -> Result<(), BadInput> {
        STOCK.into_iter().for_each(|(panel, count)| loader.fill(panel, count));
        self.lenses = crate::games::mansion::view::lens_pictures(loader.assets)?;
        Ok(())
    }

    fn open(&mut self, context: &mut MenuContext) {
        let mansion = context.run_of().map(|run: &MansionRun| &run.mansion);
        let storeys = BTreeSet::from_iter(
            mansion
                .iter()
                .flat_map(|mansion| known_rooms(mansion).map(|(_, room)| storey_at(room.floor_height))),
        );
        self.pages =
            storeys.into_iter().filter_map(|storey| Some((storey, floor_plan(mansion?, storey)))).collect();
        self.page = self.pages.iter().position(|page| page.1.has_player).unwrap_or(0);
    }

    fn act(&mut self, item: Widget, gesture: Gesture, _: &mut MenuContext) -> Option<Command> {
        if item.name() == "Storey" {
            self.page = cycled(self.page, self.pages.len(), gesture);
        }
        None
    }

    fn show(&mut self, view: &View, context: &MenuContext, _: &mut PageEffects) {
        let story = context.run_of::<MansionRun>().filter(|run| run.mansion.is_story());
        view.root.child("Notebook").show(story.is_some());
        let goal = story.map_or("", |run| run.mansion.goal().map_or(run.lull(), |goal| &run.goals[goal].0));
        view.root
            .child("Goal")
            .show(story.is_some())
            .child("GoalText")
            .text(&with_keys(goal, context.prompts()));
        let Some((storey, plan)) = self.pages.get(self.page) else { return };
        let (map, strings) = (view.root.child("Map").show(true), context.strings);
        draw(map, plan, &self.lenses, strings, view.seconds);
        for (entry, (colour, key)) in map.child("Legend").filled_with(LEGEND) {
            entry.child("Swatch").tint(colour);
            entry.child("Caption").text(strings.get(key));
        }
        map.child("Storey").show(self.pages.len() > 1).child("Choice").text(&match *storey {
            0 => strings.get("map.ground").into(),
            1.. => strings.fill("map.above", storey),
            _ => strings.fill("map.below", -storey),
        });
    }
}

/// The rooms that the player has been in, those that an open way leads to from them, and the one that the meter points to.
fn known_rooms(mansion: &Mansion) -> impl Iterator<Item = (usize, &rules::mansion::Room)> {
    let was_in = |room: usize| mansion.visited.get(room) == Some(&true) || mansion.player.room == Some(room);
    mansion.level.rooms.iter().enumerate().filter(move |&(room, _)| {
        let mut ways = mansion
            .level
            .passages
            .iter()
            .enumerate()
            .filter(|(_, way)| way.sides.contains(&room) && way.sides.into_iter().any(was_in));
        was_in(room) || mansion.hint == Some(room) || ways.any(|(way, _)| mansion.is_passable(way))
    })
}

fn floor_plan(mansion: &Mansion, storey: i32) -> FloorPlan {
    let (level, locks) = (&mansion.level, &mansion.locks);
    let is_here = |height: f32| storey_at(height) == storey;
    let was_in = |room: usize| mansion.visited.get(room) == Some(&true);
    let rooms = known_rooms(mansion).filter(|(_, room)| is_here(room.floor_height)).map(|(index, room)| {
        PlannedRoom {
            name: room.name.clone(),
            bounds: room
                .patches()
                .into_iter()
                .max_by(|a, b| a.half_size.min().total_cmp(&b.half_size.min()))
                .unwrap_or(room.bounds),
            outline: room.outline.clone(),
            patches: if room.outline.is_empty() { Vec::new() } else { room.patches() },
            is_visited: mansion.visited[index],
            is_cleared: mansion.cleared[index],
            is_haunted: !mansion.cleared[index] && (!mansion.is_story() || mansion.was_haunted(index)),
            is_hinted: mansion.hint == Some(index),
        }
    });
    let doors = level.passages.iter().enumerate().filter_map(|(index, passage)| {
        let is_shown = is_here(passage.floor_height)
            && passage.sides.into_iter().any(was_in)
            && !(passage.is_secret && locks.shut.contains(&index));
        Some((passage.middle, passage.through.filter(|_| is_shown)?, !mansion.is_passable(index)))
    });
    let keys =
        level.keys.iter().zip(&locks.keys).filter(|(key, &state)| {
            state == KeyState::Dropped && is_here(level.rooms[key.room].floor_height)
        });
    // What only the Memory lens shows has not been seen without it.
    let marks = mansion.wanted_anywhere().filter(|&(thing, lens)| {
        let is_seen = mansion
            .rooms_of(thing)
            .iter()
            .any(|&room| was_in(room) && is_here(level.rooms[room].floor_height));
        is_seen && lens != Lens::Plain && (mansion.camera.has(lens) || !mansion.is_a_memory(thing))
    });
    let stairs = known_rooms(mansion)
        .flat_map(|(_, room)| &room.stairs)
        .filter(|stairs| is_here(stairs.foot.y) || is_here(stairs.foot.y + STOREY));
    FloorPlan {
        rooms: rooms.collect(),
        corners: known_rooms(mansion).flat_map(|(_, room)| room.corners()).collect(),
        marks: marks.map(|(thing, lens)| (mansion.middle_of(thing).xz(), lens)).collect(),
        stairs: stairs.flat_map(Stairs::plan_lines).collect(),
        has_player: is_here(
            mansion.player.room.map_or(mansion.feet().y, |room| level.rooms[room].floor_height),
        ),
        doors: doors.collect(),
        keys: keys.map(|(key, _)| key.spot).collect(),
        player: (mansion.player.spot(), mansion.player.yaw),
    }
}

/// Metres along a room, from its middle, to where the stairs do not cross its name.
fn name_offset(room: &Footprint, stairs: &[[Vec2; 2]]) -> f32 {
    let clearance = |offset: f32| {
        let spot = room.centre + forward(room.yaw) * offset;
        stairs.iter().map(|&[from, to]| distance_to_segment(spot, from, to)).fold(NAME_CLEARANCE, f32::min)
    };
    // The last of equals wins, so a name with room to spare stays in the middle.
    let offsets = [-0.65, 0.65, -0.35, 0.35, 0.0].map(|share| share * room.half_size.y);
    offsets.into_iter().max_by(|&a, &b| clearance(a).total_cmp(&clearance(b))).unwrap_or(0.0)
}

fn draw(map: Widget, plan: &FloorPlan, lenses: &[TextureResource], strings: &Strings, seconds: f32) {
    let corners = plan.corners.iter().copied();
    let (least, most) = corners.clone().fold((plan.player.0, plan.player.0), |(least, most), corner| {
        (least.inf(&corner), most.sup(&corner))
    });
    // Up on the map is +z, and +x is on the left when looking that way.
    let offset = |spot: Vec2| (least + most) / 2.0 - spot;
    let fitted = map.child("Drawing").size().component_div(&(most - least).sup(&Vec2::repeat(1.0))).min();
    let scale = corners
        .map(|corner| COMPASS.component_div(&offset(corner).sup(&Vec2::repeat(f32::EPSILON))).max())
        .fold(fitted.min(LARGEST_SCALE), f32::min);
    let place = |spot: Vec2| (offset(spot) * scale).map(f32::round);

    let colour_of = |room: &PlannedRoom| {
        let states = [(room.is_hinted, HINTED), (room.is_cleared, CLEARED), (room.is_visited, HAUNTED)];
        states.into_iter().find(|state| state.0).map_or(UNSEEN, |state| state.1)
    };
    let patches = plan.rooms.iter().flat_map(|room| room.patches.iter().map(move |patch| (room, patch)));
    for (widget, (room, patch)) in map.child("Patches").filled_with(patches) {
        let size = (patch.half_size * 2.0 * scale).map(|side| side.round() + 2.0);
        widget.width(size.x).height(size.y).shift(place(patch.centre)).tint(colour_of(room));
    }
    let walls = plan.rooms.iter().flat_map(|room| polygon::edges(&room.outline)).map(|edge| (edge, 10.0));
    for (widget, ([from, to], width)) in
        map.child("Edges").filled_with(walls.chain(plan.stairs.iter().map(|&line| (line, 5.0))))
    {
        widget.width(width).height(((to - from).norm() * scale + width).round()).pose(
            place((from + to) / 2.0),
            1.0,
            -yaw_of(to - from),
        );
    }
    for (widget, room) in map.child("Rooms").filled_with(&plan.rooms) {
        let size = (room.bounds.half_size * 2.0 * scale).map(f32::round);
        widget.width(size.x).height(size.y).pose(place(room.bounds.centre), 1.0, -room.bounds.yaw);
        widget.child("Walls").show(room.outline.is_empty());
        widget.child("Floor").show(room.outline.is_empty()).tint(colour_of(room));
        // A name runs over a narrow room's walls, and is not broken in the middle of a word.
        let name = format!("{:.24}", strings.get(&room.name));
        let longest = name.split_whitespace().map(|word| word.chars().count()).max().unwrap_or(0);
        widget
            .child("Caption")
            .width((size.x - 8.0).max(LETTER_WIDTH * longest as f32))
            .show(size.min() >= NAMED_SIDE)
            .shift(-Vec2::y() * (name_offset(&room.bounds, &plan.stairs) * scale).round())
            .text(&name);
        widget.child("Tick").show(room.is_cleared);
        let throb = if room.is_hinted { 1.5 + 0.2 * (seconds * 5.0).sin() } else { 1.0 };
        widget.child("Ghost").show(room.is_hinted || (room.is_visited && room.is_haunted)).scale(throb);
    }
    for (widget, &(middle, through, _)) in map.child("Doors").filled_with(&plan.doors) {
        widget.width((1.4 * scale).round()).pose(place(middle), 1.0, -yaw_of(through));
    }
    for (widget, &(middle, ..)) in map.child("Padlocks").filled_with(plan.doors.iter().filter(|door| door.2))
    {
        widget.shift(place(middle));
    }
    for (widget, &(spot, lens)) in map.child("Marks").filled_with(&plan.marks) {
        widget.picture(lenses.get(lens as usize)).shift(place(spot));
    }
    let beat = 1.0 + 0.12 * (seconds * 5.0).sin();
    for (widget, &spot) in map.child("Keys").filled_with(&plan.keys) {
        widget.pose(place(spot), beat, 0.0);
    }
    map.child("You").show(plan.has_player).pose(place(plan.player.0), beat, -plan.player.1);
}
