//! Wires an event with the mouse: first a click on what it watches, then one on what it acts on.

use super::{
    aim::Aim,
    tool::{Gesture, Outcome, Tool},
    toolbox::{Field, Form},
};
use crate::builder::{
    edit::choice,
    events::{NewAction, NewEvent},
    Edit, Refusal,
};
use game::games::mansion::scripts::LevelEvent;
use rules::mansion::{Verb, When};

/// What one click of the tool picks.
#[derive(Clone, Copy, PartialEq)]
enum Step {
    Room,
    Thing,
    Event,
    /// The room whose lights change, or all of them.
    Lights,
    /// Where a thing moves to.
    Destination,
    /// Any click, for an event that needs to pick nothing.
    Anywhere,
}

/// The clicks that the form's choices need: the subject's, and then the action's.
fn steps(tool: Tool, form: &Form) -> (Option<Step>, Vec<Step>) {
    let subject = match form.when() {
        _ if tool == Tool::Then => Some(Step::Event),
        When::Time => None,
        When::Entered | When::Cleared => Some(Step::Room),
        When::Examined
        | When::Photographed
        | When::Banished
        | When::Weighted
        | When::Rallied
        | When::Struck
        | When::Watched => Some(Step::Thing),
        When::AllOf | When::Sequence => Some(Step::Event),
    };
    let action = match form.verb() {
        Verb::Give if !form.text(Field::Text).is_empty() => vec![],
        Verb::Open
        | Verb::Lock
        | Verb::Show
        | Verb::Hide
        | Verb::Animate
        | Verb::Act
        | Verb::Wake
        | Verb::Give
        | Verb::Stampede
        | Verb::Creep
        | Verb::Storm
        | Verb::Waltz
        | Verb::Mischief
        | Verb::Calm => {
            vec![Step::Thing]
        }
        Verb::Lure | Verb::Carry => vec![Step::Thing, Step::Thing],
        Verb::Move | Verb::Enter | Verb::Walk => vec![Step::Thing, Step::Destination],
        Verb::LightsOff | Verb::LightsOn => vec![Step::Lights],
        Verb::Music
        | Verb::Sound
        | Verb::Say
        | Verb::Checkpoint
        | Verb::End
        | Verb::EndChapter
        | Verb::Credits
        | Verb::Curtain => vec![],
    };
    if subject.is_none() && action.is_empty() {
        (None, vec![Step::Anywhere])
    } else {
        (subject, action)
    }
}

/// Sorts the picks by step. A pick made with Shift is followed by another of the same step.
fn by_step(picked: &[Aim]) -> Vec<&[Aim]> {
    picked.split_inclusive(|aim| !aim.wants_more).collect()
}

fn finished_steps(picked: &[Aim]) -> usize {
    picked.iter().filter(|aim| !aim.wants_more).count()
}

pub fn hint(tool: Tool, picked: &[Aim], form: &Form) -> String {
    let ((subject, action), done) = (steps(tool, form), finished_steps(picked));
    let is_subject = subject.is_some() && done == 0;
    match subject.into_iter().chain(action).nth(done) {
        Some(Step::Room) => "Click the room that sets the event off.",
        Some(Step::Thing) if is_subject => {
            "Click the thing that sets the event off. Hold Shift to pick several."
        }
        Some(Step::Thing) => "Click the door, the piece or the key that the event acts on.",
        Some(Step::Event) if tool == Tool::Then => "Click the dot of the event that is to do this too.",
        Some(Step::Event) => {
            "Click the dots of the events to wait for, in order. Hold Shift for all but the last."
        }
        Some(Step::Lights) => "Click the room whose lights change, or outside the house for all of them.",
        Some(Step::Destination) => "Click where it moves to. Hold Shift for points on the way.",
        Some(Step::Anywhere) | None => "Click anywhere to add the event.",
    }
    .into()
}

pub fn outcome(tool: Tool, gesture: &Gesture) -> Result<Outcome, Refusal> {
    let (form, mut aim) = (&gesture.form, gesture.from);
    let ((subject, action), done) = (steps(tool, form), finished_steps(gesture.picked));
    let all = Vec::from_iter(subject.into_iter().chain(action));
    let step = all.get(done).copied().unwrap_or(Step::Anywhere);
    let is_event = gesture.graph.try_get_script_of::<LevelEvent>(aim.node).is_ok();
    match step {
        Step::Room => aim.node = gesture.room(aim)?.node,
        Step::Lights => aim.node = aim.room,
        Step::Thing if aim.node == aim.room || is_event => {
            return Err("there is no door, piece or key there".into())
        }
        Step::Event if !is_event => return Err("that is not the dot of an event".into()),
        _ => {}
    }
    aim.wants_more = gesture.wants_more
        && (step == Step::Destination || (tool == Tool::Event && done == 0 && subject.is_some()));
    if aim.wants_more || done + 1 < all.len() {
        return Ok(Outcome::Picked(aim));
    }
    let picked = [gesture.picked, &[aim]].concat();
    let mut picks = by_step(&picked).into_iter();
    let subjects =
        Vec::from_iter(subject.and_then(|_| picks.next()).into_iter().flatten().map(|aim| aim.node.into()));
    let is_acted = form.verb() == Verb::Act;
    let action = NewAction {
        verb: form.verb(),
        target: picks
            .next()
            .filter(|_| step != Step::Anywhere)
            .map(|aims| aims[0].node)
            .filter(|node| node.is_some())
            .map(Into::into),
        to: picked
            .last()
            .filter(|_| matches!(form.verb(), Verb::Lure | Verb::Carry))
            .map(|aim| aim.node.into()),
        path: picks.flatten().map(|aim| aim.spot).collect(),
        text: if form.has(Field::Text) && !is_acted { form.text(Field::Text) } else { String::new() },
        room: picked.last().map(|aim| aim.room).filter(|room| room.is_some()).map(Into::into),
        gesture: match is_acted {
            true => choice(serde_json::Value::from(form.text(Field::Text).to_lowercase()))
                .map_err(|fault| fault.to_string())?,
            false => Default::default(),
        },
        sound: gesture.sound.filter(|_| matches!(form.verb(), Verb::Music | Verb::Sound)).map(Into::into),
        seconds: form.has(Field::Seconds).then(|| form.number(Field::Seconds)).transpose()?,
        ..NewAction::default()
    };
    Ok(Outcome::Edit(match (tool, subjects.first()) {
        (Tool::Then, Some(event)) => Edit::Then { event: Clone::clone(event), actions: vec![action] },
        _ => Edit::Event(Box::new(NewEvent {
            when: form.when(),
            subjects,
            needs: form.text(Field::Needs),
            delay: form.number(Field::Delay)?,
            actions: vec![action],
            ..NewEvent::default()
        })),
    }))
}
