//! What a player can get to: now, in a run, and at all, in a level.

use super::{Action, Lens, Level, Mansion, Phase, Role, Thing, ThingState, Trigger};
use crate::ground::Vec3;

/// For each room, key and event, whether some way of playing gets to it.
#[derive(Clone, PartialEq)]
pub struct Reach {
    pub rooms: Vec<bool>,
    pub keys: Vec<bool>,
    pub events: Vec<bool>,
}

/// What the player can do to set an event off.
#[derive(Clone, Debug, PartialEq)]
pub enum Task {
    Visit,
    Examine(usize),
    /// The photograph that this event asks for.
    Photograph(usize),
    /// Weigh down the things that this event waits for.
    Weigh(usize),
    StandOn(usize),
    Watch(usize),
    /// The photograph that this event asks for, through the keyhole of this door.
    Peep(usize, usize),
}

impl Level {
    /// Returns, for each room, whether these passages lead to it from the start.
    pub fn open_rooms(&self, is_passable: impl Fn(usize) -> bool) -> Vec<bool> {
        let has_no_locks =
            self.events.is_empty() && self.passages.iter().all(|passage| !passage.starts_shut());
        match self.room_at(self.start_feet()).filter(|_| !has_no_locks) {
            Some(start) => self.rooms_joined_to(start, is_passable),
            None => vec![has_no_locks; self.rooms.len() + 1],
        }
    }

    fn rooms_joined_to(&self, start: usize, is_passable: impl Fn(usize) -> bool) -> Vec<bool> {
        let (mut open, mut waiting) = (vec![false; self.rooms.len() + 1], vec![start]);
        while let Some(room) = waiting.pop() {
            if !std::mem::replace(&mut open[room], true) {
                let ways = self
                    .passages
                    .iter()
                    .enumerate()
                    .filter(|(index, passage)| passage.sides.contains(&room) && is_passable(*index));
                waiting.extend(ways.flat_map(|(_, passage)| passage.sides));
            }
        }
        open
    }

    /// Assumes that whatever an event locks or hides can be used before it does.
    pub fn reach(&self) -> Reach {
        let mut reach = Reach {
            rooms: Vec::new(),
            keys: vec![false; self.keys.len()],
            events: vec![false; self.events.len()],
        };
        loop {
            let further = self.one_step_beyond(&reach);
            if further == reach {
                return reach;
            }
            reach = further;
        }
    }

    fn one_step_beyond(&self, reach: &Reach) -> Reach {
        let happened = self.events.iter().zip(&reach.events).filter(|(_, &is_reached)| is_reached);
        let done = Vec::from_iter(happened.flat_map(|(event, _)| &event.actions));
        let has_done = |action: Action| done.contains(&&action);
        let rooms = self.open_rooms(|index| {
            let passage = &self.passages[index];
            let is_blocked = self.things.iter().enumerate().any(|(place, thing)| {
                thing.starts_shown
                    && thing.blocks(passage, Vec3::zeros())
                    && done.iter().all(|action| action.displaced_thing() != Some(place))
            });
            let is_unlocked = !passage.is_locked && passage.key.is_none_or(|key| reach.keys[key]);
            !is_blocked && (is_unlocked || has_done(Action::Open(index)))
        });
        // The owner's room is cleared only as the run ends, unless an event ends it instead.
        let can_clear = |room: usize| {
            rooms[room] && (self.has_own_ending() || self.owner_spot.is_none_or(|owner| owner.room != room))
        };
        let can_see = |&place: &usize| {
            let thing = &self.things[place];
            (thing.starts_gone || thing.rooms.iter().any(|&room| rooms[room]))
                && (thing.starts_shown || thing.is_past || has_done(Action::Show(place)))
        };
        let events = self.events.iter().map(|event| {
            event.after.iter().all(|&other| reach.events[other])
                && (event.needs.is_empty() || has_done(Action::Give(event.needs.clone())))
                && match &event.trigger {
                    Trigger::Start => true,
                    Trigger::Never => false,
                    &(Trigger::Won(resident) | Trigger::Rallied(resident)) => {
                        has_done(Action::Rouse(resident))
                    }
                    Trigger::Entered(room) => rooms[*room],
                    Trigger::Cleared(room) => can_clear(*room),
                    Trigger::Examined(thing) | Trigger::Struck(thing) | Trigger::Watched(thing) => {
                        can_see(thing)
                    }
                    Trigger::Photographed(things)
                        if event.shot.lens == Lens::Long && self.keyhole_on(things, &rooms).is_some() =>
                    {
                        true
                    }
                    Trigger::Photographed(things) | Trigger::Weighted(things) => things.iter().all(can_see),
                    Trigger::Banished(piece) => rooms[self.pieces[*piece].room],
                    Trigger::AllOf(others) | Trigger::Sequence(others) => {
                        others.iter().all(|&other| reach.events[other])
                    }
                }
        });
        let keys = self
            .keys
            .iter()
            .enumerate()
            .map(|(index, key)| can_clear(key.room) || has_done(Action::GiveKey(index)));
        Reach { keys: keys.collect(), events: events.collect(), rooms: rooms.clone() }
    }

    /// If the first of these things is in a room that is not open, an open room and a door of it that looks into that one.
    fn keyhole_on(&self, things: &[usize], open: &[bool]) -> Option<(usize, usize)> {
        let shut = *self.things[*things.first()?].rooms.first().filter(|&&room| !open[room])?;
        let mut doors = self
            .passages
            .iter()
            .enumerate()
            .filter(|(_, door)| door.through.is_some() && !door.is_secret && door.sides.contains(&shut));
        doors.find_map(|(index, door)| Some((door.sides.into_iter().find(|&side| open[side])?, index)))
    }

    /// Returns the first key that no player could get.
    pub fn unobtainable_key(&self) -> Option<usize> {
        self.reach().keys.iter().position(|&held| !held)
    }

    /// Finds an event that waits for itself, directly or through others.
    pub fn circular_event(&self) -> Option<usize> {
        (0..self.events.len()).find(|&first| {
            let awaited =
                |event: usize| [self.events[event].trigger.events(), &self.events[event].after].concat();
            let (mut seen, mut waiting) = (vec![false; self.events.len()], awaited(first));
            while let Some(event) = waiting.pop() {
                if !std::mem::replace(&mut seen[event], true) {
                    waiting.extend(awaited(event));
                }
            }
            seen[first]
        })
    }
}

impl Mansion {
    /// Whether the player could go through a passage now, with the keys that they hold.
    pub fn is_passable(&self, index: usize) -> bool {
        self.is_passable_among(index, self.obstacles())
    }

    /// The things that may be in the way of a passage.
    fn obstacles(&self) -> impl Iterator<Item = (&Thing, &ThingState)> {
        let things = self.level.things.iter().zip(&self.happened.things);
        things.filter(
            |(thing, state)| if state.is_shown { thing.is_movable_obstacle } else { thing.stairs.is_some() },
        )
    }

    fn is_passable_among<'a>(
        &self,
        index: usize,
        mut things: impl Iterator<Item = (&'a Thing, &'a ThingState)>,
    ) -> bool {
        let passage = &self.level.passages[index];
        let has_key = !self.locks.is_held(index) && passage.key.is_some_and(|key| self.locks.has(key));
        (has_key || !self.locks.shut.contains(&index))
            && !things.any(|(thing, state)| {
                if state.is_shown {
                    thing.blocks(passage, state.offset)
                } else {
                    thing.stairs == Some(index)
                }
            })
    }

    /// Returns, for each room, whether the player can get to it now.
    pub fn open_rooms(&self) -> Vec<bool> {
        let obstacles = Vec::from_iter(self.obstacles());
        let passable = |index| self.is_passable_among(index, obstacles.iter().copied());
        match self.player.room.filter(|_| !self.level.events.is_empty()) {
            // An event may have locked a door behind the player, so the start is no longer a guide.
            Some(room) => self.level.rooms_joined_to(room, passable),
            None => self.level.open_rooms(passable),
        }
    }

    /// The room of one of these who has been sent back for another sitting, and so must be fetched first.
    fn room_of_absentee(&self, things: &[usize]) -> Option<usize> {
        let mut ghosts = things.iter().filter_map(|&thing| self.ghost_of(self.level.things[thing].resident?));
        let absentee = ghosts.find(|&ghost| {
            self.ghosts[ghost].phase != Phase::Waiting
                && self.story.residents_won.contains(self.name_of(ghost))
        })?;
        Some(self.ghosts[absentee].room)
    }

    /// The first thing left to do for the level's events, and the room to do it in.
    pub fn next_task(&self, open: &[bool]) -> Option<(usize, Task)> {
        let (events, progress) = (&self.level.events, &self.happened.events);
        // Where a level has goals, whatever is listed after the present one can wait.
        let count = if events
            .iter()
            .any(|event| event.has_goal && event.trigger != Trigger::Never && event.role == Role::Step)
        {
            self.goal().map_or(0, |goal| goal + 1)
        } else {
            events.len()
        };
        let is_wanted = |&index: &usize| {
            let sequences = events.iter().zip(progress).filter(|(event, own)| {
                matches!(&event.trigger, Trigger::Sequence(order) if own.count == 0 && order.contains(&index))
            });
            let next_steps = Vec::from_iter(
                sequences
                    .map(|(event, own)| event.trigger.events().get(own.steps).filter(|_| own.due.is_none())),
            );
            if next_steps.is_empty() {
                // A step that repeats until a puzzle is solved may have to be done again.
                progress[index].count == 0
                    || (!events[index].until.is_empty()
                        && self.ghosts.iter().all(|ghost| ghost.errand.is_none()))
            } else {
                next_steps.contains(&Some(&index))
            }
        };
        let room_of = |&thing: &usize| {
            let is_there = self.happened.things[thing].is_shown || self.is_a_memory(thing);
            let rooms = self.rooms_of(thing).iter().copied().filter(|&room| open[room] && is_there);
            rooms.max_by_key(|&room| self.player.room == Some(room))
        };
        (0..count)
            .filter(|&index| events[index].role == Role::Step && self.is_armed(index))
            .filter(is_wanted)
            .find_map(|index| match &events[index].trigger {
                &(Trigger::Entered(room) | Trigger::Cleared(room)) => {
                    open[room].then_some((room, Task::Visit))
                }
                Trigger::Examined(thing) => Some((room_of(thing)?, Task::Examine(*thing))),
                &Trigger::Banished(piece) if self.is_story() => {
                    let room = self.level.pieces[piece].room;
                    open[room].then_some((room, Task::Visit))
                }
                &Trigger::Won(resident) => {
                    let ghost = &self.ghosts[self.ghost_of(resident)?];
                    ghost.phase.is_active().then_some((ghost.room, Task::Visit))
                }
                Trigger::Weighted(things) => Some((room_of(things.first()?)?, Task::Weigh(index))),
                Trigger::Struck(thing) => Some((room_of(thing)?, Task::StandOn(*thing))),
                Trigger::Watched(thing) => Some((room_of(thing)?, Task::Watch(*thing))),
                Trigger::Photographed(things)
                    if let Some((room, door)) = self
                        .level
                        .keyhole_on(things, open)
                        .filter(|_| events[index].shot.lens == Lens::Long) =>
                {
                    Some((room, Task::Peep(index, door)))
                }
                Trigger::Photographed(things) if let Some(room) = self.room_of_absentee(things) => {
                    open[room].then_some((room, Task::Visit))
                }
                Trigger::Photographed(things) => {
                    let rooms: Vec<usize> = things.iter().map(room_of).collect::<Option<_>>()?;
                    Some((*rooms.first()?, Task::Photograph(index)))
                }
                _ => None,
            })
    }
}
