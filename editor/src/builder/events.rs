//! Wires up a level's events.

use super::{
    edit::choice, names, outline::check_spot, own_assets, plan::Plan, within, words_of, NodeRef, Refusal,
    Transaction,
};
use crate::draft::nodes::pivot;
use game::{
    game_api::prelude::*,
    games::mansion::{
        level_reader::LevelData,
        scripts::{scripted, EventAction, LevelEvent, Sitter},
    },
};
use rules::mansion::{Gesture, Lens, Pose, Role, Verb, When};
use serde::Deserialize;
use std::path::PathBuf;

/// An event's node floats this many metres above the floor, where its wires can be seen.
const MARKER_HEIGHT: f32 = 2.6;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NewEvent {
    pub name: Option<String>,
    #[serde(deserialize_with = "choice")]
    pub when: When,
    #[serde(default)]
    pub subjects: Vec<NodeRef>,
    #[serde(default)]
    pub needs: String,
    #[serde(default)]
    pub delay: f32,
    #[serde(default)]
    pub repeats: bool,
    #[serde(default)]
    pub actions: Vec<NewAction>,
    #[serde(default)]
    pub after: Vec<NodeRef>,
    #[serde(default)]
    pub until: Vec<NodeRef>,
    #[serde(default)]
    pub chapter: u32,
    #[serde(default, deserialize_with = "choice")]
    pub role: Role,
    #[serde(default)]
    pub goal: String,
    #[serde(default)]
    pub hints: Vec<String>,
    #[serde(default)]
    pub reward: u32,
    #[serde(default, deserialize_with = "choice")]
    pub lens: Lens,
    #[serde(default)]
    pub sitters: Vec<NewSitter>,
    #[serde(default)]
    pub least_stars: u32,
    #[serde(default)]
    pub full_flash: bool,
    #[serde(default)]
    pub face_on: bool,
    #[serde(default)]
    pub with_player: bool,
    #[serde(default)]
    pub swung: bool,
    #[serde(default, deserialize_with = "choice")]
    pub gesture: Gesture,
    #[serde(default)]
    pub singled_out: bool,
    /// The event that it is listed before. With none it goes last.
    pub before: Option<NodeRef>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NewSitter {
    #[serde(default)]
    pub name: String,
    #[serde(default, deserialize_with = "choice")]
    pub pose: Pose,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NewAction {
    #[serde(rename = "do", deserialize_with = "choice")]
    pub verb: Verb,
    pub target: Option<NodeRef>,
    #[serde(default)]
    pub text: String,
    pub sound: Option<PathBuf>,
    /// The points that the target moves through, at its own height.
    #[serde(default)]
    pub path: Vec<Vec2>,
    pub seconds: Option<f32>,
    /// The thing that a resident is lured to, or that an actor faces or carries.
    pub to: Option<NodeRef>,
    /// The room of the points where someone enters or walks, their height above its floor, and the way to face on entering.
    pub room: Option<NodeRef>,
    #[serde(default)]
    pub height: f32,
    #[serde(default)]
    pub yaw: f32,
    #[serde(default, deserialize_with = "choice")]
    pub gesture: Gesture,
    #[serde(default)]
    pub wait: f32,
}

/// Adds an event's node beside its first subject, clear of the other events.
pub fn put(name: &str, event: LevelEvent, level: &mut Transaction) -> Handle<Node> {
    let graph = level.graph();
    let wired = event.subjects.iter().copied().chain(event.actions.iter().map(|action| action.target));
    let anchor = wired
        .filter_map(|node| graph.try_get_node(node).ok())
        .map(|node| node.global_position())
        .next()
        .unwrap_or_default();
    let plan = Plan::read(graph);
    let first = raised(anchor.xz(), plan.room_around(anchor).map_or(0.0, |room| room.floor) + MARKER_HEIGHT);
    let mut places = (1..).map(|step| first + Vec3::new(1.2 * step as f32, 0.0, -1.2));
    let place = places.find(|place| {
        scripted::<LevelEvent>(graph).all(|(_, other, _)| (other.global_position() - place).norm() > 1.0)
    });
    let group = level.group(level.root, "Events");
    let node = level.add_scripted(name, event, group);
    level.move_to(node, place.unwrap_or(first));
    node
}

pub fn add(new: &NewEvent, plan: &Plan, level: &mut Transaction) -> Result<Handle<Node>, Refusal> {
    let find = |subject: &NodeRef| match new.when {
        When::Entered | When::Cleared => plan.room(subject, level.graph()).map(|room| room.node),
        _ => level.find(subject),
    };
    let subjects = new.subjects.iter().map(find).collect::<Result<Vec<_>, _>>()?;
    let watched =
        subjects.first().map_or(String::new(), |&subject| format!("{:.30} ", level.graph()[subject].name()));
    let usual = match new.when {
        When::Time => format!("After {} seconds", new.delay),
        When::AllOf => "When all have happened".into(),
        When::Sequence => "When all have happened in order".into(),
        when => format!("When {watched}is {}", words_of(when.as_ref(), ' ')),
    };
    let name = new.name.as_deref().map_or(Ok(usual), names::checked)?;
    // A step that could not be tried again would leave a player who erred stuck.
    for &step in subjects.iter().filter(|_| new.when == When::Sequence) {
        level.change_script(step, |step: &mut LevelEvent| *step.repeats |= *step.when != When::Time);
    }
    let events = |names: &[NodeRef]| {
        names
            .iter()
            .map(|name| {
                name.among(scripted::<LevelEvent>(level.graph()).map(|found| found.0), level.graph(), "event")
            })
            .collect::<Result<Vec<_>, _>>()
    };
    let event = LevelEvent {
        when: new.when.into(),
        subjects: subjects.into(),
        needs: new.needs.clone().into(),
        delay: within("delay", new.delay, 0.0..=3600.0)?.into(),
        repeats: new.repeats.into(),
        after: events(&new.after)?.into(),
        until: events(&new.until)?.into(),
        chapter: new.chapter.into(),
        role: new.role.into(),
        goal: new.goal.clone().into(),
        hints: new.hints.clone().into(),
        reward: new.reward.into(),
        lens: new.lens.into(),
        least_stars: new.least_stars.into(),
        full_flash: new.full_flash.into(),
        face_on: new.face_on.into(),
        with_player: new.with_player.into(),
        swung: new.swung.into(),
        gesture: new.gesture.into(),
        singled_out: new.singled_out.into(),
        sitters: Vec::from_iter(
            new.sitters.iter().map(|sitter| Sitter { name: sitter.name.clone(), pose: sitter.pose }),
        )
        .into(),
        actions: Default::default(),
    };
    let before = events(new.before.as_slice())?;
    let node = put(&name, event, level);
    before.into_iter().for_each(|next| level.list_before(node, next));
    extend(node, &new.actions, plan, level)
}

pub fn add_actions(
    event: &NodeRef,
    actions: &[NewAction],
    plan: &Plan,
    level: &mut Transaction,
) -> Result<Handle<Node>, Refusal> {
    let events = scripted::<LevelEvent>(level.graph()).map(|found| found.0);
    extend(event.among(events, level.graph(), "event")?, actions, plan, level)
}

pub fn drop_action(event: &NodeRef, number: usize, level: &mut Transaction) -> Result<Handle<Node>, Refusal> {
    let node =
        event.among(scripted::<LevelEvent>(level.graph()).map(|found| found.0), level.graph(), "event")?;
    let actions =
        level.graph().try_get_script_of::<LevelEvent>(node).map_or(&[][..], |event| &event.actions[..]);
    let path = number
        .checked_sub(1)
        .and_then(|index| actions.get(index))
        .ok_or_else(|| format!("the event has {} actions, and none is number {number}", actions.len()))?
        .path;
    if level.graph()[node].children().contains(&path) {
        level.remove(path);
    }
    level.change_script(node, |event: &mut LevelEvent| _ = event.actions.remove(number - 1));
    Ok(node)
}

fn extend(
    event: Handle<Node>,
    actions: &[NewAction],
    plan: &Plan,
    level: &mut Transaction,
) -> Result<Handle<Node>, Refusal> {
    for new in actions {
        let target = new.target.as_ref().map(|target| match new.verb {
            Verb::LightsOff | Verb::LightsOn => plan.room(target, level.graph()).map(|room| room.node),
            _ => level.find(target),
        });
        let mut action = EventAction {
            verb: new.verb,
            gesture: new.gesture,
            wait: within("wait", new.wait, 0.0..=3600.0)?,
            target: target.transpose()?.unwrap_or_default(),
            text: new.text.clone(),
            sound: new
                .sound
                .as_deref()
                .map(|file| own_assets::sound(file, new.verb == Verb::Music, level.assets))
                .transpose()?,
            seconds: within(
                "seconds",
                new.seconds.unwrap_or(match new.verb {
                    Verb::Move => 2.0,
                    Verb::Lure => 10.0,
                    _ => 0.0,
                }),
                0.0..=3600.0,
            )?,
            path: new.to.as_ref().map(|thing| level.find(thing)).transpose()?.unwrap_or_default(),
        };
        if matches!(new.verb, Verb::Move | Verb::Enter | Verb::Walk) {
            let verb = words_of(new.verb.as_ref(), '_');
            let moved =
                level.graph().try_get_node(action.target).ok().filter(|_| (1..=32).contains(&new.path.len()));
            let moved =
                moved.ok_or_else(|| format!("`{verb}` needs a `target`, and a `path` of 1 to 32 points"))?;
            let height = match (new.verb, &new.room) {
                (Verb::Move, None) => moved.global_position().y,
                (_, Some(room)) => {
                    plan.room(room, level.graph())?.floor + within("height", new.height, 0.0..=4.0)?
                }
                (_, None) => return Err(format!("`{verb}` needs the `room` that its path is in")),
            };
            let yaw = within("yaw", new.yaw, -720.0..=720.0)?.to_radians();
            action.path = level.add(pivot("Path"), event);
            for (number, &point) in (1..).zip(&new.path) {
                // A path of one point is its own point.
                let node = if new.path.len() == 1 {
                    action.path
                } else {
                    level.add(pivot(&format!("Point {number}")), action.path)
                };
                level.put(node, raised(check_spot(point)?, height), yaw);
            }
        }
        level.change_script(event, |event: &mut LevelEvent| event.actions.push(action));
    }
    check_wiring(event, level.graph()).map(|()| event)
}

/// Refuses an event that the game would refuse. A fault of another event is left for the check to report.
pub fn check_wiring(event: Handle<Node>, graph: &Graph) -> Result<(), Refusal> {
    match LevelData::of_furnishing(graph).add_events(graph, Path::new("")) {
        Err(fault)
            if fault.cause.starts_with(&format!("node `{}`", graph[event].name()))
                || fault.cause.contains("waits for itself") =>
        {
            Err(fault.cause)
        }
        _ => Ok(()),
    }
}
