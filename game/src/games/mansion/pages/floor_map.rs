//! The house's plan, on the pause screen.

use crate::{games::mansion::MansionRun, menu::prelude::*};
use rules::{
    ground::{yaw_of, Footprint},
    mansion::{KeyState, Mansion},
};

pub const WIDGETS: &[&str] = &["Extras", "Map", "Drawing", "Rooms", "Doors", "Padlocks", "Keys", "You"];
/// Each panel of the map, with the number of widgets that are created for it.
const STOCK: [(&str, usize); 4] = [("Rooms", 40), ("Doors", 60), ("Padlocks", 30), ("Keys", 8)];
/// The map's largest scale in canvas units per metre, then the smallest drawn room that shows its name.
const LARGEST_SCALE: f32 = 70.0;
const NAMED_SIDE: f32 = 150.0;
/// The offset from the map's centre to the near corner of its compass rose, which no room may cover.
const COMPASS: Vec2 = Vec2::new(660.0, 365.0);
const UNSEEN: Color = Color::opaque(0xc9, 0xba, 0x98);
const HAUNTED: Color = Color::opaque(0xc2, 0xa4, 0xe0);
const CLEARED: Color = Color::opaque(0xff, 0xe2, 0x96);
const HINTED: Color = Color::opaque(0x8d, 0xf0, 0xcf);

struct FloorPlan {
    rooms: Vec<PlannedRoom>,
    /// Each door's centre, the direction through it, and whether the player lacks its key.
    doors: Vec<(Vec2, Vec2, bool)>,
    /// The positions of the keys that have dropped and not been picked up.
    keys: Vec<Vec2>,
    /// The player's position and yaw.
    player: (Vec2, f32),
}

struct PlannedRoom {
    name: String,
    bounds: Footprint,
    is_visited: bool,
    is_cleared: bool,
    is_hinted: bool,
}

#[derive(Default)]
pub struct FloorMap(Option<FloorPlan>);

impl PageLogic for FloorMap {
    fn load(&mut self, loader: &mut PageLoader) -> Result<(), BadInput> {
        STOCK.into_iter().for_each(|(panel, count)| loader.fill(panel, count));
        Ok(())
    }

    fn open(&mut self, context: &mut MenuContext) {
        self.0 = context.run_of().map(|run: &MansionRun| floor_plan(&run.mansion));
    }

    fn show(&mut self, view: &View, context: &MenuContext, _: &mut PageEffects) {
        if let Some(plan) = &self.0 {
            draw(view.root.child("Map").show(true), plan, context.strings, view.seconds);
        }
    }
}

fn floor_plan(mansion: &Mansion) -> FloorPlan {
    let (level, locks) = (&mansion.level, &mansion.locks);
    let rooms = level.rooms.iter().enumerate().map(|(index, room)| PlannedRoom {
        name: room.name.clone(),
        bounds: room.bounds,
        is_visited: mansion.visited[index],
        is_cleared: mansion.cleared[index],
        is_hinted: mansion.hint == Some(index),
    });
    let doors = level.passages.iter().filter_map(|passage| {
        Some((passage.middle, passage.through?, passage.key.is_some_and(|key| !locks.has(key))))
    });
    let keys = level.keys.iter().zip(&locks.keys).filter(|(_, &state)| state == KeyState::Dropped);
    FloorPlan {
        rooms: rooms.collect(),
        doors: doors.collect(),
        keys: keys.map(|(key, _)| key.spot).collect(),
        player: (mansion.player.spot(), mansion.player.yaw),
    }
}

fn draw(map: Widget, plan: &FloorPlan, strings: &Strings, seconds: f32) {
    let corners = plan.rooms.iter().flat_map(|room| room.bounds.corners());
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

    for (widget, room) in map.child("Rooms").filled_with(&plan.rooms) {
        let size = (room.bounds.half_size * 2.0 * scale).map(f32::round);
        widget.width(size.x).height(size.y).pose(place(room.bounds.centre), 1.0, -room.bounds.yaw);
        let states = [(room.is_hinted, HINTED), (room.is_cleared, CLEARED), (room.is_visited, HAUNTED)];
        widget.child("Floor").tint(states.into_iter().find(|state| state.0).map_or(UNSEEN, |state| state.1));
        widget
            .child("Caption")
            .show(size.min() >= NAMED_SIDE)
            .text(&format!("{:.24}", strings.get(&room.name)));
        widget.child("Tick").show(room.is_cleared);
        let throb = if room.is_hinted { 1.5 + 0.2 * (seconds * 5.0).sin() } else { 1.0 };
        widget.child("Ghost").show(room.is_hinted || (room.is_visited && !room.is_cleared)).scale(throb);
    }
    for (widget, &(middle, through, _)) in map.child("Doors").filled_with(&plan.doors) {
        widget.width((1.4 * scale).round()).pose(place(middle), 1.0, -yaw_of(through));
    }
    for (widget, &(middle, ..)) in map.child("Padlocks").filled_with(plan.doors.iter().filter(|door| door.2))
    {
        widget.shift(place(middle));
    }
    let beat = 1.0 + 0.12 * (seconds * 5.0).sin();
    for (widget, &spot) in map.child("Keys").filled_with(&plan.keys) {
        widget.pose(place(spot), beat, 0.0);
    }
    map.child("You").pose(place(plan.player.0), beat, -plan.player.1);
}
