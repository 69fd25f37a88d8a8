//! Adds stairs. Their well and their rails follow from the plan.

use super::{edit::choice, outline::check_spot, plan::Plan, NodeRef, Refusal, Transaction};
use game::{game_api::prelude::*, games::mansion::scripts::Staircase};
use rules::{
    ground::yaw_of,
    mansion::{Stairs, StairsShape},
};
use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum Way {
    #[serde(rename = "+x")]
    PlusX,
    #[serde(rename = "-x")]
    MinusX,
    #[serde(rename = "+z")]
    PlusZ,
    #[serde(rename = "-z")]
    MinusZ,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Turn {
    Left,
    Right,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NewStairs {
    pub from: NodeRef,
    pub to: NodeRef,
    /// The middle of the bottom step, in the lower of the two rooms.
    pub foot: Vec2,
    /// The way that one faces to climb them.
    pub towards: Way,
    #[serde(default, deserialize_with = "choice")]
    pub shape: StairsShape,
    /// With none, they turn the way that fits.
    pub turn: Option<Turn>,
}

impl Way {
    pub fn nearest_to(direction: Vec2) -> Self {
        match (direction.x.abs() > direction.y.abs(), direction.x > 0.0, direction.y > 0.0) {
            (true, true, _) => Self::PlusX,
            (true, false, _) => Self::MinusX,
            (false, _, true) => Self::PlusZ,
            (false, _, false) => Self::MinusZ,
        }
    }
}

/// The stairs that an edit would add, and why they do not fit.
pub fn fitted(new: &NewStairs, floor: f32, plan: &Plan) -> (Stairs, Option<String>) {
    let direction = [Vec2::x(), -Vec2::x(), Vec2::y(), -Vec2::y()][new.towards as usize];
    let [left, right] = [false, true].map(|turns_right| {
        let stairs =
            Stairs { shape: new.shape, turns_right, foot: raised(new.foot, floor), yaw: yaw_of(direction) };
        (stairs, plan.stairs_fault(Handle::NONE, &stairs))
    });
    match new.turn {
        Some(Turn::Right) => right,
        None if left.1.is_some() && right.1.is_none() => right,
        _ => left,
    }
}

pub fn add(new: &NewStairs, plan: &Plan, level: &mut Transaction) -> Result<Handle<Node>, Refusal> {
    check_spot(new.foot)?;
    let mut rooms = [plan.room(&new.from, level.graph())?, plan.room(&new.to, level.graph())?];
    rooms.sort_by_key(|room| room.storey());
    let [lower, upper] = rooms;
    if upper.storey() != lower.storey() + 1 {
        return Err(format!(
            "stairs climb one storey, and `{}` is on storey {} and `{}` on {}",
            lower.name,
            lower.storey(),
            upper.name,
            upper.storey()
        ));
    }
    let (stairs, fault) = fitted(new, lower.floor, plan);
    let is_between_them =
        plan.ends(&stairs).map(|room| room.map(|room| room.node)) == rooms.map(|room| Some(room.node));
    if let Some(fault) = (!is_between_them)
        .then(|| format!("their top step must be inside both `{}` and `{}`", lower.name, upper.name))
        .or(fault)
    {
        return Err(format!("the stairs do not fit: {fault}"));
    }
    let (group, script) = (
        level.group(level.root, "Stairs"),
        Staircase { shape: stairs.shape.into(), turns_right: stairs.turns_right.into() },
    );
    let node = level.add_scripted(&format!("{} to {} stairs", lower.name, upper.name), script, group);
    level.put(node, stairs.foot, stairs.yaw);
    Ok(node)
}
