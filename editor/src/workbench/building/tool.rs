//! The tools, and the edit that a click or a drag of each stands for.

use super::{
    aim::Aim,
    event_tool,
    shelves::Item,
    toolbox::{Field, Form},
};
use crate::builder::{
    openings::{Lock, NewOpening},
    outline,
    paint::Paint,
    pieces::{is_a_house, Place},
    plan::{OpeningKind, Plan, Room},
    rooms::NewRoom,
    stairs::{self, NewStairs, Way},
    Edit, NodeRef, Refusal,
};
use game::game_api::prelude::*;
use rules::{mansion::StairsShape, polygon};
use strum::VariantArray;
use strum_macros::{AsRefStr, VariantArray};

/// A press that moves less than this many metres is a click.
const CLICK: f32 = 0.35;

#[derive(Clone, Copy, Debug, Default, PartialEq, AsRefStr, VariantArray)]
pub enum Tool {
    Select,
    /// Fyrox's own tools.
    #[default]
    Gizmo,
    Erase,
    Room,
    Garden,
    Walls,
    Add,
    Cut,
    Chamfer,
    Door,
    Arch,
    Window,
    Secret,
    Lock,
    Stairs,
    Height,
    Gallery,
    Paint,
    Furnish,
    Place,
    Copy,
    Note,
    Start,
    Event,
    Then,
    Level,
}

/// A press and a release of the mouse, with all that decides what they mean.
pub struct Gesture<'a> {
    pub from: Aim,
    pub to: Aim,
    pub picked: &'a [Aim],
    /// Shift is held, so more clicks follow.
    pub wants_more: bool,
    pub form: Form<'a>,
    pub in_hand: Option<&'a Item>,
    pub yaw: Option<f32>,
    pub sound: Option<&'a Path>,
    pub plan: &'a Plan,
    pub graph: &'a Graph,
}

pub enum Outcome {
    Edit(Edit),
    Select(Handle<Node>),
    /// The tool needs another click.
    Picked(Aim),
}

impl Gesture<'_> {
    pub fn is_a_drag(&self) -> bool {
        (self.to.spot - self.from.spot).norm() > CLICK
    }

    /// The drag's ends on the grid of whole metres.
    pub fn corners(&self) -> [Vec2; 2] {
        [self.from, self.to].map(|aim| outline::rounded(aim.spot.map(f32::round)))
    }

    pub fn travel(&self) -> Vec2 {
        (self.to.spot - self.from.spot).map(f32::round)
    }

    pub fn room(&self, aim: Aim) -> Result<&Room, Refusal> {
        self.plan.rooms.iter().find(|room| room.node == aim.room).ok_or("there is no room there".into())
    }

    /// The room that a piece lands in. An arena has none.
    fn landing_room(&self) -> Result<Option<NodeRef>, Refusal> {
        is_a_house(self.graph).then(|| self.room(self.to).map(|room| room.node.into())).transpose()
    }

    /// The room that the dragged rectangle is added to or cut from.
    pub fn room_under_rectangle(&self) -> Result<&Room, Refusal> {
        let [least, most] = polygon::extent(self.corners());
        let reach = polygon::rectangle(least.add_scalar(-0.2), most.add_scalar(0.2));
        let touched = || self.plan.on(self.from.storey).find(|room| outline::overlaps(&room.outline, &reach));
        self.room(self.from)
            .ok()
            .or(self.room(self.to).ok())
            .or_else(touched)
            .ok_or("the rectangle must touch a room".into())
    }

    pub fn stairs(&self) -> NewStairs {
        let (foot, shape) = (
            (self.from.spot * 2.0).map(f32::round) / 2.0,
            StairsShape::VARIANTS[self.form.choice(Field::Shape)],
        );
        let mut new = NewStairs {
            from: self.from.room.into(),
            to: self.from.room.into(),
            foot,
            towards: Way::nearest_to(self.to.spot - self.from.spot),
            shape,
            turn: None,
        };
        let (stairs, _) = stairs::fitted(&new, self.plan.floor_of(self.from.storey), self.plan);
        self.plan.ends(&stairs)[1].into_iter().for_each(|upper| new.to = upper.node.into());
        new
    }
}

impl Tool {
    pub fn is_for_arenas(self) -> bool {
        matches!(
            self,
            Self::Select | Self::Gizmo | Self::Erase | Self::Place | Self::Copy | Self::Start | Self::Level
        )
    }

    pub fn opening(self) -> Option<OpeningKind> {
        match self {
            Self::Door => Some(OpeningKind::Door),
            Self::Arch => Some(OpeningKind::Arch),
            Self::Window => Some(OpeningKind::Window),
            Self::Secret => Some(OpeningKind::Secret),
            _ => None,
        }
    }

    pub fn hint(self, picked: &[Aim], form: &Form) -> String {
        match self {
            Self::Select => "Click to select, and drag a piece to move it. R turns it, Ctrl+D doubles it and Delete removes it.",
            Self::Gizmo => "Fyrox's own tools are in use. Walls and the navmesh still follow.",
            Self::Erase => "Click a piece, a door, a window, stairs, an event or a room to delete it.",
            Self::Room => "Drag out a room. The wheel zooms, and the right button pans.",
            Self::Garden => "Drag out a garden beside the house.",
            Self::Walls => "Drag a wall or a corner. A shared wall stays shared.",
            Self::Add => "Drag a rectangle from inside a room, to add it to the room.",
            Self::Cut => "Drag a rectangle over a room's edge, to cut it away.",
            Self::Chamfer => "Click a room's corner to slant it.",
            Self::Door | Self::Arch => "Click a wall between two rooms.",
            Self::Window => "Click an outside wall.",
            Self::Secret => "Click a wall between two rooms. The panel opens when it is examined.",
            Self::Lock if picked.is_empty() => "Click the door to lock.",
            Self::Lock => "Click where the key drops, when that room is cleared.",
            Self::Stairs => "Drag from the bottom step, the way that one climbs. There must be a room above.",
            Self::Height => "Click a room to give it this height.",
            Self::Gallery => "Click a room to raise it through two storeys, with a gallery around it.",
            Self::Paint => "Pick a swatch in the Palette, and click a room.",
            Self::Furnish => "Click a room to fill it in its style. Add its doors, windows and stairs first.",
Self::Place => "Pick a piece in the Palette, and click where it goes. R turns it.",
            Self::Copy => "Drag a piece, or a room with its furniture, to where its copy goes.",
            Self::Note => "Type the note, and click a wall or the floor.",
            Self::Start => "Click where the player starts, or drag to say which way they face.",
            Self::Event | Self::Then => return event_tool::hint(self, picked, form),
            Self::Level => "Players see the title, the author, the description and the picture of a pack.",
        }
        .into()
    }

    pub fn outcome(self, gesture: &Gesture) -> Result<Outcome, Refusal> {
        let Gesture { from, to, ref form, .. } = *gesture;
        let (room, [first, last]) =
            (|| gesture.room(from).map(|room| NodeRef::from(room.node)), gesture.corners());
        let opening = || {
            Ok::<_, Refusal>(NewOpening {
                room: Some(room()?),
                near: Some(from.spot),
                ..NewOpening::default()
            })
        };
        let is_on_a_room = from.node == from.room;
        Ok(Outcome::Edit(match self {
            Self::Select if gesture.is_a_drag() && !is_on_a_room => {
                Edit::Move { node: from.node.into(), room: gesture.landing_room()?, near: to.spot, yaw: None }
            }
            Self::Select | Self::Gizmo | Self::Level => return Ok(Outcome::Select(from.node)),
            Self::Erase | Self::Copy if from.node.is_none() => return Err("there is nothing there".into()),
            Self::Erase => Edit::Delete { node: from.node.into() },
            Self::Room | Self::Garden | Self::Walls | Self::Add | Self::Cut | Self::Stairs | Self::Copy
                if !gesture.is_a_drag() =>
            {
                return Err("hold the button down, and drag".into())
            }
            Self::Room | Self::Garden => Edit::Room(NewRoom {
                name: Some(form.text(Field::Name)).filter(|name| !name.is_empty()),
                storey: from.storey,
                outline: polygon::rectangle(first, last),
                outdoor: self == Self::Garden,
                ..NewRoom::default()
            }),
            Self::Walls => Edit::Drag { room: room()?, from: from.spot, to: from.spot + gesture.travel() },
            Self::Add => {
                Edit::Add { room: gesture.room_under_rectangle()?.node.into(), from: first, to: last }
            }
            Self::Cut => {
                Edit::Cut { room: gesture.room_under_rectangle()?.node.into(), from: first, to: last }
            }
            Self::Chamfer => Edit::Chamfer { room: room()?, near: from.spot, by: form.number(Field::By)? },
            Self::Door => Edit::Door(opening()?),
            Self::Arch => Edit::Arch(opening()?),
            Self::Window => Edit::Window(opening()?),
            Self::Secret => Edit::Secret(opening()?),
            Self::Lock => return lock(gesture),
            Self::Stairs => match (room()?, gesture.stairs()) {
                (lower, new) if new.to == lower => {
                    return Err("the top step needs a room around it, on the storey above".into())
                }
                (_, new) => Edit::Stairs(new),
            },
            Self::Height => Edit::Height { room: room()?, height: form.number(Field::Height)? },
            Self::Gallery => Edit::Gallery { room: room()?, width: Some(form.number(Field::GalleryWidth)?) },
            Self::Paint => Edit::Paint(match (gesture.in_hand, Paint::of(room()?)) {
                (Some(Item::Style(style)), paint) => Paint { style: Some((*style).into()), ..paint },
                (Some(Item::Trim(trim)), paint) => Paint { trim: Some((*trim).into()), ..paint },
                (Some(Item::Swatch(surface, choice)), paint) => paint.with(*surface, choice.clone()),
                _ => return Err("pick a swatch in the Palette first".into()),
            }),
            Self::Furnish => Edit::Furnish { room: room()? },
            Self::Place => match gesture.in_hand {
                Some(Item::Piece(prefab)) => Edit::Place(Place {
                    prefab: prefab.clone(),
                    room: gesture.landing_room()?,
                    near: to.spot,
                    yaw: gesture.yaw,
                    ..Place::default()
                }),
                _ => return Err("pick a piece in the Palette first".into()),
            },
            Self::Copy if is_on_a_room => {
                Edit::Copy { room: room()?, name: None, storey: None, by: gesture.travel() }
            }
            Self::Copy => Edit::Duplicate { node: from.node.into(), near: Some(to.spot) },
            Self::Note => Edit::Note { room: room()?, near: from.spot, text: form.text(Field::Text) },
            Self::Start => Edit::Start {
                room: is_a_house(gesture.graph).then(room).transpose()?,
                at: outline::rounded(from.spot),
                yaw: gesture.is_a_drag().then(|| rules::ground::yaw_of(to.spot - from.spot).to_degrees()),
            },
            Self::Event | Self::Then => return event_tool::outcome(self, gesture),
        }))
    }
}

/// The choices of what opens a locked door.
pub const OPENERS: [&str; 3] = ["A key", "A key with a warden", "Only an event"];

fn lock(gesture: &Gesture) -> Result<Outcome, Refusal> {
    let (aim, opener) = (gesture.from, gesture.form.choice(Field::Opener));
    let Some(door) = gesture.picked.first() else {
        return match gesture
            .plan
            .openings
            .iter()
            .any(|opening| opening.node == aim.node && opening.kind == OpeningKind::Door)
        {
            false => Err("that is no door".into()),
            true if opener == 2 => Ok(Outcome::Edit(Edit::Set {
                node: aim.node.into(),
                field: "is_locked".into(),
                value: true.into(),
            })),
            true => Ok(Outcome::Picked(aim)),
        };
    };
    let room = Some(gesture.room(aim)?.node.into());
    Ok(Outcome::Edit(Edit::Lock(Lock {
        door: door.node.into(),
        key: gesture.form.text(Field::Key),
        room,
        near: Some(aim.spot),
        warden: opener == 1,
    })))
}
