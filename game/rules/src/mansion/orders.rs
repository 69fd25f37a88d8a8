//! Looks for a dead end in a story, by doing what can be done in a random order. It skips the walking, the aiming
//! and the fighting, which the bots cover.

use super::{Event, House, Mansion, Phase, Trigger};
use crate::{
    dice::Dice,
    ground::{Vec2, Vec3},
    STEP,
};

/// A story that has had nothing new happen for so many moves is at a dead end.
const PATIENCE: u32 = 3000;
const LINGERING: f32 = 7.0;

struct NoWalls;

impl House for NoWalls {
    fn obstacle(&self, _: Vec3, _: Vec3) -> Option<f32> {
        None
    }

    fn route_in(&self, _: usize, _: Vec2, to: Vec2) -> Vec<Vec2> {
        vec![to]
    }

    fn route(&self, _: Vec3, to: Vec3) -> Vec<Vec2> {
        vec![to.xz()]
    }
}

impl Mansion {
    /// Returns the events in the order that they first happened. That is an error if the story then cannot go on.
    pub fn try_an_order(mut self, seed: u64) -> Result<Vec<usize>, Vec<usize>> {
        let (mut dice, mut order, mut idle) = (Dice::new(seed), Vec::new(), 0);
        // Some players hurry on past whatever they can, and some try everything.
        let haste = dice.between(0.02, 0.3);
        self.player.room = self.level.room_at(self.level.start_feet());
        while !self.happened.has_ended && idle < PATIENCE {
            let mut events = Vec::new();
            match dice.between(0.0, 1.0) {
                roll if roll < haste => {
                    let task = self.next_task(&self.open_rooms());
                    task.into_iter().for_each(|(room, _)| self.walk_to(room, &mut events));
                    // A resident at a second sitting takes a while to look up.
                    self.pass_time(LINGERING * f32::from(idle > PATIENCE / 10), &mut events);
                    self.do_something(&mut dice, &mut events);
                }
                roll if roll < 0.45 => self.win_the_fight(&mut events),
                roll if roll < 0.65 => self.do_something(&mut dice, &mut events),
                _ => {
                    let exits = self.exits(self.player.room.unwrap_or_default());
                    dice.draw(&mut exits.collect())
                        .into_iter()
                        .for_each(|room| self.enter(room, &mut events));
                }
            }
            self.pass_time(dice.between(0.0, 1.0).powi(3) * 3.0, &mut events);
            let before = order.len();
            order.extend(events.iter().filter_map(|event| {
                if let Event::Achieved { event } = *event {
                    Some(event)
                } else {
                    None
                }
            }));
            idle = if order.len() > before { 0 } else { idle + 1 };
        }
        if self.happened.has_ended {
            Ok(order)
        } else {
            Err(order)
        }
    }

    fn exits(&self, room: usize) -> impl Iterator<Item = usize> + '_ {
        let passages = self.level.passages.iter().enumerate();
        let open = passages
            .filter(move |(index, passage)| passage.sides.contains(&room) && self.is_passable(*index));
        open.flat_map(|(_, passage)| passage.sides)
            .filter(move |&side| side != room && side < self.level.rooms.len())
    }

    /// Goes room by room, for as long as no door shuts on the way.
    fn walk_to(&mut self, goal: usize, events: &mut Vec<Event>) {
        for _ in 0..self.level.rooms.len() {
            let Some(here) = self.player.room.filter(|&room| room != goal) else { return };
            let mut nearer = vec![goal];
            for index in 0.. {
                let Some(&room) = nearer.get(index) else { return };
                let exits = Vec::from_iter(self.exits(room).filter(|exit| !nearer.contains(exit)));
                if exits.contains(&here) {
                    self.enter(room, events);
                    break;
                }
                nearer.extend(exits);
            }
        }
    }

    fn enter(&mut self, room: usize, events: &mut Vec<Event>) {
        let place = &self.level.rooms[room];
        self.player.eye = place.on_floor(place.bounds.centre) + Vec3::y() * self.level.eye_height;
        (self.player.room, self.player.seconds_in_room) = (Some(room), 0.0);
        events.push(Event::EnteredRoom { room });
        self.run_level_events(events.len() - 1, &NoWalls, events);
    }

    fn win_the_fight(&mut self, events: &mut Vec<Event>) {
        for ghost in 0..self.ghosts.len() {
            if self.ghosts[ghost].phase.is_active() && self.player.room == Some(self.ghosts[ghost].room) {
                let first = events.len();
                self.ghosts[ghost].phase = Phase::Banished;
                self.handle_defeat(ghost, &NoWalls, events);
                self.run_level_events(first, &NoWalls, events);
            }
        }
    }

    /// Sets off one of the events that the player could from this room.
    fn do_something(&mut self, dice: &mut Dice, events: &mut Vec<Event>) {
        let Some(room) = self.player.room else { return };
        let is_here = |&thing: &usize| {
            self.rooms_of(thing).contains(&room)
                && (self.happened.things[thing].is_shown
                    || (self.is_a_memory(thing) && self.camera.has(super::Lens::Memory)))
        };
        let peep = self.next_task(&self.open_rooms()).filter(|task| task.0 == room);
        let can_do = |&index: &usize| {
            let event = &self.level.events[index];
            self.is_armed(index)
                && self.camera.has(event.shot.lens)
                && match &event.trigger {
                    _ if matches!(peep, Some((_, super::Task::Peep(event, _))) if event == index) => true,
                    Trigger::Examined(thing) => is_here(thing) && self.is_examinable(*thing),
                    Trigger::Watched(thing) => is_here(thing) && !self.happened.things[*thing].is_moving(),
                    Trigger::Struck(thing) => {
                        is_here(thing) && self.disturbed(super::Disturbance::Storm).next().is_some()
                    }
                    Trigger::Weighted(things) => {
                        things.iter().all(is_here)
                            && (things.len() == 1 || self.camera.has(super::Lens::Timer))
                    }
                    Trigger::Photographed(things) => !things.is_empty() && things.iter().all(is_here),
                    _ => false,
                }
        };
        let possible = Vec::from_iter((0..self.level.events.len()).filter(can_do));
        let Some(event) = dice.draw(&mut possible.clone()) else { return };
        // One act sets off every event that waits for it, or for a part of its photograph.
        for other in possible {
            let [done, own] = [event, other].map(|index| &self.level.events[index]);
            let is_met = match (&done.trigger, &own.trigger) {
                (Trigger::Photographed(seen), Trigger::Photographed(wanted)) => {
                    (other == event || !own.shot.is_singled_out)
                        && wanted.iter().all(|thing| seen.contains(thing))
                        && [super::Lens::Plain, done.shot.lens].contains(&own.shot.lens)
                }
                (one, another) => one == another,
            };
            self.happened.events[other].due = is_met.then_some(own.delay + STEP / 2.0);
        }
        // Furniture that is examined lets its ghost out.
        if let Trigger::Examined(thing) = self.level.events[event].trigger {
            let piece = self.level.things[thing].piece.filter(|&piece| !self.is_saved_for_later(piece));
            let ghost = self.dealt().position(|ghost| Some(ghost.piece) == piece);
            ghost.into_iter().for_each(|ghost| self.release(ghost, &NoWalls, events));
        }
    }

    fn pass_time(&mut self, seconds: f32, events: &mut Vec<Event>) {
        for _ in 0..=(seconds / STEP) as u32 {
            self.player.seconds_in_room += STEP;
            self.run_residents(&NoWalls, events);
            self.run_level_events(events.len(), &NoWalls, events);
        }
        self.watch_rooms(events);
        self.work_locks(events);
    }
}
