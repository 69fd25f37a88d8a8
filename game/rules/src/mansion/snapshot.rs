//! Saving a run, and restoring it in a house that may have been edited since.
//!
//! The state refers to rooms, furniture, keys and doors by their indices in the level's lists. A snapshot
//! also keeps their ids, so that those indices can be worked out again.

use super::{Action, Emergence, Ghost, Happened, Haunt, Level, Locks, Mansion, Phase};
use crate::{
    ground::{raised, Vec2, Vec3},
    SavedState,
};
use serde::{Deserialize, Serialize};

/// A player who would be restored inside something is put this many metres inside a door instead.
const DOORSTEP: f32 = 1.0;

/// The ids of a level's parts, in the order of its lists. The doors are the first of its passages.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct LevelIds {
    pub rooms: Vec<String>,
    pub pieces: Vec<String>,
    pub keys: Vec<String>,
    pub doors: Vec<String>,
    #[serde(default)]
    pub things: Vec<String>,
    #[serde(default)]
    pub events: Vec<String>,
}

pub struct Restored {
    pub is_same_level: bool,
    pub has_moved_player: bool,
}

/// Maps each index in `old` to the index of the same id in `new`.
fn new_places(old: &[String], new: &[String]) -> Vec<Option<usize>> {
    // A copied node may share its id, so duplicates are matched in order.
    let rank = |place: usize| old[..place].iter().filter(|id| **id == old[place]).count();
    (0..old.len())
        .map(|place| (0..new.len()).filter(|&other| new[other] == old[place]).nth(rank(place)))
        .collect()
}

/// Copies each old value to its new index in `fresh`.
fn carried_over<T: Clone>(old: &[T], places: &[Option<usize>], mut fresh: Vec<T>) -> Vec<T> {
    for (value, place) in old.iter().zip(places) {
        place.iter().for_each(|&place| fresh[place] = value.clone());
    }
    fresh
}

/// Hashes the level, so that any edit which matters to the rules is detected.
fn fingerprint(level: &Level) -> u64 {
    let mut hasher = fnv::FnvHasher::default();
    std::hash::Hasher::write(&mut hasher, ron::to_string(level).unwrap_or_default().as_bytes());
    std::hash::Hasher::finish(&hasher)
}

impl Mansion {
    pub fn save(&self, ids: &LevelIds) -> SavedState {
        let mut saved = self.save_fields();
        saved.put("level", &(*self.level_fingerprint.get_or_init(|| fingerprint(&self.level)), ids));
        saved
    }

    pub fn restore(&mut self, saved: &SavedState, ids: &LevelIds) -> Result<Restored, String> {
        let mut old = (0, LevelIds::default());
        saved.take("level", &mut old)?;
        let fresh_parties = (self.ghosts.clone(), self.haunts.clone());
        self.restore_fields(saved)?;
        self.go_on();
        if old.0 == fingerprint(&self.level) && old.1 == *ids {
            return Ok(Restored { is_same_level: true, has_moved_player: false });
        }
        let (old, level) = (old.1, &self.level);
        let (rooms, pieces) = (new_places(&old.rooms, &ids.rooms), new_places(&old.pieces, &ids.pieces));
        if rooms.iter().all(Option::is_none) {
            return Err("it is a run of another house: the level has none of its rooms".into());
        }
        self.examined = carried_over(&self.examined, &pieces, vec![false; level.pieces.len()]);
        self.finds = carried_over(&self.finds, &pieces, vec![None; level.pieces.len()]);
        self.cleared = carried_over(&self.cleared, &rooms, vec![false; level.rooms.len()]);
        self.visited = carried_over(&self.visited, &rooms, vec![false; level.rooms.len()]);
        let (mut locks, doors) = (Locks::of(level), new_places(&old.doors, &ids.doors));
        locks.keys = carried_over(&self.locks.keys, &new_places(&old.keys, &ids.keys), locks.keys);
        self.happened = self.happened_in_edited_level(&old, ids, &rooms);
        let held = self.locks.held.iter().filter_map(|&(door, _)| Some((*doors.get(door)?.as_ref()?, None)));
        let was_open = |door| {
            doors.iter().position(|&new| new == Some(door)).is_some_and(|old| !self.locks.shut.contains(&old))
        };
        // A door stays open only for a player who still holds its key, or if an event may have opened it.
        let stays_open = |door: usize| {
            was_open(door)
                && (level.passages[door].key.is_some_and(|key| locks.has(key))
                    || level.actions().any(|action| *action == Action::Open(door)))
        };
        let shut = Vec::from_iter(locks.shut.iter().copied().filter(|&door| !stays_open(door)));
        let held = held.chain(locks.held.iter().copied().filter(|hold| shut.contains(&hold.0))).collect();
        self.locks = Locks { shut, held, ..locks };
        self.hazards.clear();
        (self.in_reach, self.at_cabinet, self.at_thing, self.hint) = (None, None, None, None);
        self.camera.echoes.clear();
        self.rehouse_ghosts(&rooms, &pieces);
        if self.is_story() {
            self.recast_story(fresh_parties);
        }
        let old_room = self.player.room.map(|room| rooms[room]);
        let has_moved_player = self.rehouse_player(old_room);
        if self.is_story() {
            self.set_checkpoint();
        }
        Ok(Restored { is_same_level: false, has_moved_player })
    }

    fn happened_in_edited_level(&self, old: &LevelIds, ids: &LevelIds, rooms: &[Option<usize>]) -> Happened {
        let (fresh, before, events) =
            (Happened::of(&self.level), &self.happened, new_places(&old.events, &ids.events));
        let music = before.music.and_then(|(event, action)| Some(((*events.get(event)?)?, action)));
        let mut events = carried_over(&before.events, &events, fresh.events);
        for (progress, event) in events.iter_mut().zip(&self.level.events) {
            progress.steps = progress.steps.min(event.trigger.events().len());
        }
        let places = new_places(&old.things, &ids.things);
        let mut things = carried_over(&before.things, &places, fresh.things);
        for acting in things.iter_mut().filter_map(|thing| thing.acting.as_mut()) {
            acting.room = acting.room.and_then(|room| *rooms.get(room)?);
            acting.holder = acting.holder.and_then(|holder| *places.get(holder)?);
        }
        Happened {
            events,
            things,
            darkness: carried_over(&before.darkness, rooms, fresh.darkness),
            music,
            // Its place may be inside a wall by now.
            checkpoint: None,
            ..before.clone()
        }
    }

    /// Fits the ghosts to the edited level. One with no place left is dropped, with its offspring and guests.
    fn rehouse_ghosts(&mut self, rooms: &[Option<usize>], pieces: &[Option<usize>]) {
        let (old_ghosts, old_haunts) = (std::mem::take(&mut self.ghosts), std::mem::take(&mut self.haunts));
        let mut places: Vec<Option<usize>> = Vec::new();
        for (index, mut ghost) in old_ghosts.into_iter().enumerate() {
            let (is_hidden, old_room) = (ghost.phase == Phase::Hidden, rooms[ghost.room]);
            let home = match (ghost.parent, old_haunts.get(index)) {
                (Some(parent), _) => places[parent].map(|parent| {
                    (ghost.parent, ghost.piece) = (Some(parent), self.ghosts[parent].piece);
                    (self.ghosts[parent].room, self.ghosts[parent].position)
                }),
                (None, Some(haunt)) => {
                    self.new_haunt(haunt, pieces[haunt.piece], old_room.filter(|_| !is_hidden)).map(|haunt| {
                        self.haunts.push(haunt);
                        ghost.piece = haunt.piece;
                        (self.level.pieces[haunt.piece].room, haunt.emergence.position)
                    })
                }
                (None, None) => {
                    self.new_post(&ghost, old_room).map(|(room, spot)| (room, raised(spot, ghost.position.y)))
                }
            };
            places.push(home.map(|_| self.ghosts.len()));
            let Some((room, position)) = home else { continue };
            if is_hidden || old_room != Some(room) || !self.level.rooms[room].contains(ghost.spot()) {
                ghost.put_at(room, position);
            }
            self.cleared[room] &= !(ghost.phase.is_active() || (is_hidden && ghost.parent.is_none()));
            self.ghosts.push(ghost);
        }
    }

    /// A story's ghosts are those that its events ask for now. Whoever was banished or won stays so.
    fn recast_story(&mut self, (mut ghosts, haunts): (Vec<Ghost>, Vec<Haunt>)) {
        for ghost in ghosts.iter_mut().filter(|ghost| ghost.is_dealt()) {
            let old = self.dealt().zip(self.tally()).find(|(old, _)| old.piece == ghost.piece);
            match old {
                Some((_, Phase::Banished)) => ghost.phase = Phase::Banished,
                Some((old, phase)) if phase.is_active() && old.phase.is_active() => *ghost = old.clone(),
                // It was down to its other half, which has no place in the new list.
                Some((_, phase)) if phase.is_active() => ghost.phase = Phase::Banished,
                _ => self.examined[ghost.piece] = false,
            }
        }
        (self.ghosts, self.haunts) = (ghosts, haunts);
        for resident in 0..self.level.residents.len() {
            let Some(ghost) = self.ghost_of(resident) else { continue };
            let mut rousings = self.level.events.iter().zip(&self.happened.events);
            if self.story.residents_won.contains(&self.level.residents[resident].name) {
                self.seat(ghost, resident);
            } else if rousings.any(|(event, progress)| {
                progress.count > 0 && event.actions.contains(&Action::Rouse(resident))
            }) {
                self.ghosts[ghost].begin(Phase::Lurking, 0.0);
            }
        }
    }

    /// Finds a ghost's furniture in the edited level. If that is gone, a ghost that is out takes another.
    fn new_haunt(&self, old: &Haunt, piece: Option<usize>, room_if_out: Option<usize>) -> Option<Haunt> {
        let piece =
            piece.or_else(|| self.level.pieces.iter().position(|piece| Some(piece.room) == room_if_out))?;
        let found = &self.level.pieces[piece];
        let own = found.emergences.iter().copied().find(|emergence| emergence.kind == old.emergence.kind);
        let over_it =
            Emergence { position: raised(found.footprint.centre, old.emergence.position.y), ..old.emergence };
        // A room with no navmesh cannot hold a ghost.
        (!self.level.rooms[found.room].area.0.is_empty())
            .then(|| Haunt { piece, emergence: own.unwrap_or(over_it) })
    }

    /// Returns the room and the spot of the owner or a warden in the edited level.
    fn new_post(&self, ghost: &Ghost, old_room: Option<usize>) -> Option<(usize, Vec2)> {
        match ghost.is_owner() {
            _ if ghost.resident().is_some() => None,
            true => self.level.owner_spot.map(|own| (own.room, own.spot)),
            false => self
                .level
                .keys
                .iter()
                .find(|key| key.has_warden && Some(key.room) == old_room)
                .map(|key| (key.room, key.spot)),
        }
    }

    /// Moves the player if their spot is no longer usable, and returns whether it did. `old_room` is `None`
    /// if they were in no room, and `Some(None)` if their room was deleted.
    fn rehouse_player(&mut self, old_room: Option<Option<usize>>) -> bool {
        let (level, spot, feet) = (&self.level, self.player.spot(), self.feet());
        self.player.room = level.room_at(feet);
        let open = self.open_rooms();
        let is_free_in = |room: Option<usize>, spot| {
            !level
                .pieces
                .iter()
                .chain(&level.cabinets)
                .any(|piece| Some(piece.room) == room && piece.footprint.contains(spot))
        };
        let has_floor = self.player.room.is_none_or(|room| {
            (level.rooms[room].floor_at(spot) - feet.y).abs() < 1.0 || level.steps_under(feet).is_some()
        });
        if has_floor
            && is_free_in(self.player.room, spot)
            && self.player.room.map_or(old_room.is_none(), |room| open[room])
        {
            return false;
        }
        let room = self.player.room.or(old_room.flatten()).filter(|&room| open[room]);
        let doorsteps = level.passages.iter().flat_map(|door| {
            [-DOORSTEP, DOORSTEP]
                .map(|way| Some(raised(door.middle + door.through? * way, door.floor_height)))
        });
        let usable = doorsteps
            .flatten()
            .filter(|&step| room.is_some() && level.room_at(step) == room && is_free_in(room, step.xz()));
        let nearest = usable.min_by(|one, other| (one - feet).norm().total_cmp(&(other - feet).norm()));
        self.player.eye = nearest.map_or(level.start_eye, |step| step + Vec3::y() * level.eye_height);
        (self.player.room, self.player.velocity) = (level.room_at(self.feet()), Vec2::zeros());
        true
    }
}
