//! The story mode: its chapters, its next goal, and where a beaten player comes back to.

use super::{Action, Event, House, Level, Mansion, Phase, Role, Trigger};
use crate::ground::{forward, Vec2, Vec3};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// The story's place in the Mansion's list of modes.
pub const STORY_MODE: u32 = 1;
/// Metres that the player goes into a room before it counts as their way back. A door may lock behind them.
const DOORSTEP: f32 = 1.5;
/// Metres behind a player who touches furniture at which there is floor for a ghost.
const ROOM_TO_LAND: f32 = 0.2;

/// Where a chapter begins when it is played by itself.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Chapter {
    pub feet: Vec3,
    pub yaw: f32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Story {
    /// The chapter being played, from 1. It is 0 in a Haunting.
    pub chapter: u32,
    /// The run ends with this chapter.
    pub(super) last_chapter: u32,
    pub residents_won: BTreeSet<String>,
    /// Where the player came into the room, until they are well inside it.
    threshold: Option<Vec2>,
}

impl Level {
    /// Leaves only the ghosts that events ask for, and the keys that they give.
    pub(super) fn for_story(mut self, chapter: u32) -> Self {
        self.ghost_count = 0;
        for room in &mut self.rooms {
            (room.min_ghosts, room.max_ghosts) = (0, 0);
            // The stairs may be in ruins, and a ghost is no subject when it is four metres up them.
            let stairs = room.stairs.clone();
            room.area.0.retain(|[a, b, c]| {
                stairs.iter().all(|stairs| stairs.height_at((a + b + c) / 3.0).is_none())
            });
        }
        self.owner_spot = None;
        self.keys.iter_mut().for_each(|key| key.put_away());
        if let Some(start) = self.chapters.get(chapter.max(1) as usize - 1) {
            (self.start_eye, self.start_yaw) = (start.feet + Vec3::y() * self.eye_height, start.yaw);
        }
        self
    }

    /// Takes the story's events and residents out, and mends its stairs.
    pub fn without_story(mut self) -> Self {
        for event in self.events.iter_mut().filter(|event| event.chapter > 0) {
            (event.trigger, event.actions) = (Trigger::Never, Vec::new());
        }
        for thing in &mut self.things {
            thing.starts_shown = (thing.starts_shown || thing.stairs.is_some()) && thing.resident.is_none();
        }
        self.residents.clear();
        self
    }
}

impl Mansion {
    pub fn is_story(&self) -> bool {
        self.story.chapter > 0
    }

    /// The event that the player should bring about next: the first with a goal that can happen now.
    pub fn goal(&self) -> Option<usize> {
        let reached = |&index: &usize| self.level.events[index].chapter <= self.story.chapter;
        (0..self.level.events.len()).filter(reached).find(|&index| {
            let event = &self.level.events[index];
            let is_timed = event.trigger == Trigger::Start && self.happened.events[index].due.is_some();
            event.role == Role::Step
                && event.has_goal
                && self.happened.events[index].count == 0
                && (self.is_armed(index) || is_timed)
        })
    }

    /// Whether a piece's ghost keeps still, since the story has a moment for it to come out.
    pub(super) fn is_saved_for_later(&self, piece: usize) -> bool {
        let mut events = self.level.events.iter().zip(&self.happened.events);
        self.is_story()
            && events.any(|(event, progress)| {
                event.role == Role::Step
                    && progress.count == 0
                    && event.actions.contains(&Action::Wake(piece))
            })
    }

    /// Whether this is the story's first ghost, and unhurt. It waits to be photographed, so that a new player can read how.
    pub(super) fn is_first_sitter(&self, index: usize) -> bool {
        let ghost = &self.ghosts[index];
        self.story.chapter == 1
            && ghost.is_dealt()
            && ghost.health >= ghost.full_health(&self.tuning)
            && self.dealt().all(|other| other.phase != Phase::Banished)
    }

    /// Throws the player back from the first ghost, which then comes out where they stood. Furniture stands against walls,
    /// so it would otherwise land beside the view.
    pub(super) fn make_room_for(&mut self, index: usize) {
        let (here, back) = (self.player.spot(), -forward(self.player.yaw));
        let area = &self.level.rooms[self.ghosts[index].room].area;
        let space = self.tuning.haunting.personal_space;
        let landing = here + back * ROOM_TO_LAND;
        if self.is_first_sitter(index) && area.clear_run(landing, back, 2.0 * space) >= space {
            self.player.leap(back, &self.tuning.player);
            self.ghosts[index].aim = landing;
        }
    }

    /// The events of a role, each with whether it has happened.
    pub fn events_of(&self, role: Role) -> impl Iterator<Item = (usize, bool)> + '_ {
        let own = self
            .level
            .events
            .iter()
            .enumerate()
            .filter(move |(_, event)| event.role == role && event.trigger != Trigger::Never);
        own.map(|(index, _)| (index, self.happened.events[index].count > 0))
    }

    /// Gives a chapter that is played by itself all that the earlier ones leave behind.
    pub(super) fn skip_earlier_chapters(&mut self, house: &dyn House) {
        for index in 0..self.level.events.len() {
            let event = self.level.events[index].clone();
            if event.role != Role::Step || !(1..self.story.chapter).contains(&event.chapter) {
                continue;
            }
            self.happened.events[index].count = 1;
            if let Trigger::Banished(piece) = event.trigger {
                self.lay_to_rest(piece);
            }
            for (place, action) in event.actions.into_iter().enumerate() {
                match action {
                    Action::Wake(piece) => self.lay_to_rest(piece),
                    Action::Rouse(resident) => {
                        self.story.residents_won.insert(self.level.residents[resident].name.clone());
                        self.ghost_of(resident).into_iter().for_each(|ghost| self.seat(ghost, resident));
                    }
                    Action::EndChapter | Action::Checkpoint => {}
                    action => self.act(action, (index, place), house, &mut Vec::new()),
                }
            }
        }
        self.drop_curtain();
    }

    fn lay_to_rest(&mut self, piece: usize) {
        self.examined[piece] = true;
        let own = self.ghosts.iter_mut().filter(|ghost| ghost.is_dealt() && ghost.piece == piece);
        own.for_each(|ghost| ghost.phase = Phase::Banished);
    }

    pub(super) fn end_chapter(&mut self) {
        self.happened.has_ended = self.story.chapter >= self.story.last_chapter;
        self.story.chapter += u32::from(!self.happened.has_ended);
    }

    /// The villa stays open once the story has been told.
    pub fn go_on(&mut self) {
        if self.is_story() {
            (self.outcome, self.happened.has_ended) = (crate::Outcome::Running, false);
        }
    }

    pub(super) fn watch_doorstep(&mut self, events: &mut Vec<Event>) {
        let here = self.player.spot();
        if self.player.seconds_in_room == 0.0 {
            self.story.threshold = Some(here);
        }
        if self.ticks == 1
            || self.story.threshold.take_if(|threshold| (*threshold - here).norm() > DOORSTEP).is_some()
        {
            self.set_checkpoint();
            events.push(Event::Settled);
        }
    }
}
