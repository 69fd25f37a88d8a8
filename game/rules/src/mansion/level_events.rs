//! A level's own events, which a designer wires up: when this happens, do that.

use super::{Event, House, KeyState, Lens, Level, Mansion, Missile, Phase, Role, Shape, Shot, ThingState};
use crate::{count_down, ground::Vec3, STEP};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// The item that recharges the camera, where any other is only carried.
pub const BATTERY: &str = "battery";

#[derive(Clone, Debug, Default, Serialize)]
pub struct LevelEvent {
    pub trigger: Trigger,
    /// An item that the player must carry. Empty if there is none.
    pub needs: String,
    /// Seconds from the trigger to the actions.
    pub delay: f32,
    pub repeats: bool,
    pub actions: Vec<Action>,
    /// The seconds to wait after each action. Any that is left out is 0.
    pub waits: Vec<f32>,
    /// The story's chapter from which it can happen. With 0 it can happen in a Haunting too.
    pub chapter: u32,
    pub role: Role,
    /// The events that must all have happened first, and those of which none may have.
    pub after: Vec<usize>,
    pub until: Vec<usize>,
    pub shot: Shot,
    pub has_goal: bool,
    /// Shillings for the first time that it happens.
    pub reward: u32,
}

/// Its numbers are indices into the level's rooms, things, pieces or events.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub enum Trigger {
    /// The event belongs to another mode.
    #[default]
    Never,
    /// The level starts. With a delay, this is a time.
    Start,
    Entered(usize),
    Cleared(usize),
    Examined(usize),
    /// All these things are in one photograph.
    Photographed(Vec<usize>),
    /// The ghost of this piece of furniture is banished.
    Banished(usize),
    AllOf(Vec<usize>),
    /// These events happen in order. One out of order starts the count again.
    Sequence(Vec<usize>),
    /// The player or the camera stands on each of these things.
    Weighted(Vec<usize>),
    /// This resident has been won.
    Won(usize),
    /// This resident begins a later phase of the duel.
    Rallied(usize),
    /// Lightning strikes this thing.
    Struck(usize),
    /// This thing stands still in the viewfinder.
    Watched(usize),
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub enum Action {
    Open(usize),
    Lock(usize),
    Show(usize),
    Hide(usize),
    /// `path` holds offsets from where the designer put the thing.
    Move {
        thing: usize,
        path: Vec<Vec3>,
        seconds: f32,
    },
    /// Darkens a room, or with `None` the whole house, for so many seconds. 0 gives the light back.
    Darken {
        room: Option<usize>,
        seconds: f32,
    },
    Music,
    Wake(usize),
    GiveKey(usize),
    Give(String),
    Checkpoint,
    End,
    EndChapter,
    /// Makes a resident look up.
    Rouse(usize),
    Lure {
        resident: usize,
        thing: usize,
        seconds: f32,
    },
    GiveLens(Lens),
    /// Starts a set piece at a thing, or with `None` ends it.
    Disturb {
        thing: usize,
        kind: Option<super::Disturbance>,
    },
    Enter {
        thing: usize,
        foot: Vec3,
        yaw: f32,
    },
    Walk {
        thing: usize,
        points: Vec<Vec3>,
        seconds: f32,
    },
    Gesture {
        thing: usize,
        gesture: super::Gesture,
        seconds: f32,
        facing: Option<usize>,
    },
    Carry {
        actor: usize,
        thing: usize,
    },
    Curtain,
    /// A line, a sound or an animation, which only the view knows.
    Cosmetic,
}

impl Trigger {
    pub(super) fn watched(&self) -> Option<usize> {
        match *self {
            Self::Watched(thing) => Some(thing),
            _ => None,
        }
    }

    /// The other events that it waits for.
    pub fn events(&self) -> &[usize] {
        match self {
            Self::AllOf(events) | Self::Sequence(events) => events,
            _ => &[],
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct EventProgress {
    /// How often the event has happened.
    pub count: u32,
    /// The steps of its sequence that are done.
    pub(super) steps: usize,
    /// Seconds until its actions, once it has been triggered.
    pub(super) due: Option<f32>,
    /// The next of its actions and the seconds until then, while it waits between two.
    #[serde(default)]
    pub(super) playing: Option<(usize, f32)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Checkpoint {
    eye: Vec3,
    yaw: f32,
    /// The doors that events held shut at the time.
    held: Vec<usize>,
}

/// What a level's events have done so far.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Happened {
    pub events: Vec<EventProgress>,
    pub things: Vec<ThingState>,
    /// The seconds for which each room stays dark.
    pub darkness: Vec<f32>,
    /// The event and the action that last changed the music.
    pub music: Option<(usize, usize)>,
    pub items: BTreeSet<String>,
    pub(super) checkpoint: Option<Checkpoint>,
    pub has_used_checkpoint: bool,
    pub(super) has_ended: bool,
}

impl Happened {
    pub(super) fn of(level: &Level) -> Self {
        let things = level.things.iter().map(|thing| ThingState {
            is_shown: thing.starts_shown,
            is_gone: thing.starts_gone,
            ..ThingState::default()
        });
        Self {
            events: vec![EventProgress::default(); level.events.len()],
            things: things.collect(),
            darkness: vec![0.0; level.rooms.len()],
            ..Self::default()
        }
    }
}

impl Level {
    pub fn actions(&self) -> impl Iterator<Item = &Action> {
        self.events.iter().flat_map(|event| &event.actions)
    }

    /// Whether an event ends the level. Banishing the last ghost then does not.
    pub fn has_own_ending(&self) -> bool {
        self.actions().any(|action| matches!(action, Action::End | Action::EndChapter))
    }

    /// Whether a piece holds a ghost in every run, because an event wakes it or waits for its banishing.
    pub fn is_always_haunted(&self, piece: usize) -> bool {
        self.actions().any(|action| *action == Action::Wake(piece))
            || self.events.iter().any(|event| event.trigger == Trigger::Banished(piece))
    }
}

impl Mansion {
    /// Whether an event's trigger would set it off now.
    pub fn is_armed(&self, index: usize) -> bool {
        let (event, progress) = (&self.level.events[index], &self.happened.events[index]);
        let has_happened = |&other: &usize| self.happened.events[other].count > 0;
        event.chapter <= self.story.chapter
            && progress.due.is_none()
            && progress.playing.is_none()
            && event.after.iter().all(|&other| self.times_done(other) > 0)
            && !event.until.iter().any(has_happened)
            && (progress.count == 0 || event.repeats)
            && (event.needs.is_empty() || self.happened.items.contains(&event.needs))
    }

    /// An event that happens once counts when its last action is done. One that repeats counts from its first, so that
    /// a photograph can be wanted while it plays.
    fn times_done(&self, index: usize) -> u32 {
        let progress = &self.happened.events[index];
        progress
            .count
            .saturating_sub(u32::from(progress.playing.is_some() && !self.level.events[index].repeats))
    }

    pub(super) fn awaited_triggers(&self) -> impl Iterator<Item = &Trigger> {
        (0..self.level.events.len())
            .filter(|&index| self.is_armed(index))
            .map(|index| &self.level.events[index].trigger)
    }

    /// Runs the events that this step has set off. Each runs at most once in a step, so no wiring can hang the game.
    pub(super) fn run_level_events(
        &mut self,
        first_event: usize,
        house: &dyn House,
        events: &mut Vec<Event>,
    ) {
        let was_watching = self.camera.lens == Lens::Memory && self.is_in_a_flashback();
        self.move_things();
        self.happened.darkness.iter_mut().for_each(|seconds| _ = count_down(seconds));
        for index in 0..self.level.events.len() {
            self.play_on(index, house, events);
            if self.is_armed(index) && self.is_triggered(index, &events[first_event..], house) {
                let progress = &mut self.happened.events[index];
                (progress.due, progress.steps) = (Some(self.level.events[index].delay + STEP / 2.0), 0);
            }
            if self.happened.events[index].due.take_if(count_down).is_some() {
                self.happen(index, house, events);
            }
        }
        if was_watching {
            self.close_flashback(events);
        }
    }

    fn is_triggered(&self, index: usize, events: &[Event], house: &dyn House) -> bool {
        let (progress, trigger) = (&self.happened.events[index], &self.level.events[index].trigger);
        let is_first = progress.count == 0;
        match *trigger {
            Trigger::Start => true,
            Trigger::Never => false, Trigger::Watched(thing) => self.is_watched(thing, house),
            Trigger::Entered(room) => {
                (is_first && self.player.room == Some(room)) || events.contains(&Event::EnteredRoom { room })
            }
            Trigger::Cleared(room) => is_first && self.cleared[room],
            Trigger::Examined(thing) => events.contains(&Event::ExaminedThing { thing }),
            Trigger::Photographed(ref things) => events.iter().any(|event| {
                matches!(event, Event::Flashed(photo) if self.fulfils(photo, things, &self.level.events[index].shot))
            }),
            Trigger::Struck(thing) => events.iter().any(|event| {
                matches!(*event, Event::Broke { shape: Shape::Lobbed { missile: Missile::Lightning, .. }, at } if self.is_struck(thing, at.xz()))
            }),
            Trigger::Weighted(ref things) => things.iter().all(|&thing| self.is_weighted(thing)),
            Trigger::Won(resident) => is_first && self.story.residents_won.contains(&self.level.residents[resident].name),
            Trigger::Rallied(resident) => events.iter().any(|event| {
                matches!(*event, Event::ResidentRose { ghost, phase: 1.. } if self.ghosts[ghost].resident() == Some(resident))
            }),
            Trigger::Banished(piece) => {
                is_first
                    && self
                        .dealt()
                        .zip(self.tally())
                        .any(|(ghost, phase)| ghost.piece == piece && phase == Phase::Banished)
            }
            Trigger::AllOf(ref others) => {
                others.iter().all(|&other| self.times_done(other) > progress.count)
            }
            Trigger::Sequence(ref others) => progress.steps == others.len(),
        }
    }

    fn happen(&mut self, index: usize, house: &dyn House, events: &mut Vec<Event>) {
        self.happened.events[index].count += 1;
        if self.happened.events[index].count == 1 {
            self.shillings = self.shillings.saturating_add(self.level.events[index].reward);
            events.push(Event::Achieved { event: index });
        }
        // The meter may point at a room whose task is now done.
        self.hint = self.hint.filter(|_| self.level.events[index].trigger == Trigger::Start);
        for (event, progress) in self.level.events.iter().zip(&mut self.happened.events) {
            let Trigger::Sequence(order) = &event.trigger else { continue };
            if order.contains(&index) && progress.steps < order.len() {
                let mut done = order[..progress.steps].to_vec();
                done.push(index);
                // The latest steps may still begin the sequence, as the last two of A, A, A begin A, A, B.
                progress.steps =
                    (0..=done.len()).rfind(|&length| done.ends_with(&order[..length])).unwrap_or(0);
            }
        }
        // Whatever was playing until this happened is cut short.
        for (event, progress) in self.level.events.iter().zip(&mut self.happened.events) {
            if !event.waits.is_empty() && event.until.contains(&index) {
                (progress.due, progress.playing) = (None, None);
            }
        }
        self.play_from(index, 0, house, events);
    }

    fn play_on(&mut self, index: usize, house: &dyn House, events: &mut Vec<Event>) {
        if let Some((next, _)) =
            self.happened.events[index].playing.take_if(|(_, seconds)| count_down(seconds))
        {
            self.play_from(index, next, house, events);
        }
    }

    /// Does an event's actions up to its next wait.
    fn play_from(&mut self, index: usize, first: usize, house: &dyn House, events: &mut Vec<Event>) {
        for place in first..self.level.events[index].actions.len() {
            events.push(Event::Acted { event: index, action: place });
            self.act(self.level.events[index].actions[place].clone(), (index, place), house, events);
            if let Some(&wait) = self.level.events[index].waits.get(place).filter(|&&wait| wait > 0.0) {
                self.happened.events[index].playing = Some((place + 1, wait));
                return;
            }
        }
    }

    pub(super) fn act(
        &mut self,
        action: Action,
        place: (usize, usize),
        house: &dyn House,
        events: &mut Vec<Event>,
    ) {
        let happened = &mut self.happened;
        match action {
            Action::Open(passage) => self.locks.open(passage, events),
            Action::Lock(passage) => self.locks.hold(passage, self.player.room),
            Action::Show(thing) => {
                happened.things[thing].is_shown = true;
                // Through the Memory lens it looks no different for having come back.
                if self.level.things[thing].is_past
                    && self.camera.lens == Lens::Memory
                    && !self.is_in_a_flashback()
                    && self.level.events[place.0].role == Role::Step
                {
                    self.camera.lens = Lens::Plain;
                    events.push(Event::ChangedLens);
                }
            }
            Action::Hide(thing) => {
                let state = &mut happened.things[thing];
                state.is_gone = !std::mem::take(&mut state.is_shown);
            }
            Action::Move { thing, path, seconds } => happened.things[thing].set_out(&path, seconds),
            Action::Darken { room: Some(room), seconds } => happened.darkness[room] = seconds,
            Action::Darken { room: None, seconds } => happened.darkness.fill(seconds),
            Action::Music => happened.music = Some(place),
            Action::Wake(piece) => {
                let hiding = self.dealt().position(|ghost| ghost.piece == piece);
                let Some(ghost) = hiding else { return };
                if self.level.events[place.0].repeats && self.tally().nth(ghost) == Some(Phase::Banished) {
                    self.hide_again(ghost, events);
                }
                self.release(ghost, house, events);
            }
            Action::GiveKey(key) => {
                let was = std::mem::replace(&mut self.locks.keys[key], KeyState::Taken);
                events.extend((was != KeyState::Taken).then_some(Event::KeyTaken { key }));
            }
            Action::Give(item) if item == BATTERY => self.take_battery(),
            Action::Give(item) => _ = happened.items.insert(item),
            Action::Checkpoint => self.set_checkpoint(),
            Action::EndChapter => self.end_chapter(),
            Action::Rouse(resident) => self.rouse(resident, house, events),
            Action::Lure { resident, thing, seconds } => self.lure(resident, thing, seconds),
            Action::GiveLens(lens) => self.give_lens(lens, events),
            Action::Disturb { thing, kind } => {
                happened.things[thing].disturbance = kind.map(|kind| (kind, kind.first_wait()));
                self.hazards.retain(|hazard| kind.is_some() || hazard.ghost.is_some());
            }
            Action::Enter { thing, foot, yaw } => self.enter_stage(thing, foot, yaw),
            Action::Walk { thing, points, seconds } => self.walk(thing, &points, seconds, house),
            Action::Gesture { thing, gesture, seconds, facing } => {
                self.make_gesture(thing, gesture, seconds, facing)
            }
            Action::Carry { actor, thing } => self.carry(actor, thing),
            Action::Curtain => self.drop_curtain(),
            Action::End => happened.has_ended = true,
            Action::Cosmetic => {}
        }
    }

    pub(super) fn set_checkpoint(&mut self) {
        let held = self.locks.held.iter().map(|hold| hold.0).collect();
        self.happened.checkpoint = Some(Checkpoint { eye: self.player.eye, yaw: self.player.yaw, held });
    }

    /// Puts a beaten player back at the checkpoint, and opens the doors that have locked since. False if there is none.
    pub(super) fn return_to_checkpoint(&mut self, events: &mut Vec<Event>) -> bool {
        let Some(Checkpoint { eye, yaw, held }) = self.happened.checkpoint.clone() else { return false };
        // In a story the checkpoint is always in this room, and everything is kept.
        let is_story = self.is_story();
        for (passage, _) in
            self.locks.held.clone().into_iter().filter(|hold| !is_story && !held.contains(&hold.0))
        {
            self.locks.open(passage, events);
        }
        self.player = super::Player::new(eye, yaw);
        (self.camera.charge, self.camera.tripod) = (0.0, None);
        self.hazards.clear();
        self.happened.has_used_checkpoint = true;
        events.push(Event::Returned);
        true
    }
}
