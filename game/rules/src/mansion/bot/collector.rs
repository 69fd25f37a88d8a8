//! The thorough bot's last round of the house, for every pose, request and secret that it still lacks.

use super::{chores::Chore, Bot, Sight};
use crate::{
    mansion::{Action, Ghost, GhostKind, House, Mansion, Phase, Pose, Role, Task, Trigger},
    Actions, STEP,
};
use serde::{Deserialize, Serialize};

/// Seconds for which it waits for a picture before it finishes a fight.
const PATIENCE: f32 = 30.0;

#[derive(Default, Serialize, Deserialize)]
pub struct Collector {
    /// The event with which it last fetched a sitter, and the seconds of this fight.
    source: usize,
    fighting: f32,
}

impl Mansion {
    /// The poses that the lexicon has a slot for, and of which this run has no photograph.
    pub fn missing_poses(&self) -> impl Iterator<Item = (&str, Pose)> {
        let ghosts = GhostKind::ORDINARY.iter().map(|kind| (kind.as_ref(), Pose::OF_A_GHOST));
        let residents =
            self.level.residents.iter().map(|resident| (resident.name.as_str(), Pose::OF_A_RESIDENT));
        let slots =
            ghosts.chain(residents).flat_map(|(name, poses)| poses.iter().map(move |&pose| (name, pose)));
        slots.filter(|&(name, pose)| !self.poses.contains(&(name.into(), pose)))
    }
}

fn extras(mansion: &Mansion) -> impl Iterator<Item = usize> + '_ {
    let all = mansion.events_of(Role::Secret).chain(mansion.events_of(Role::Request));
    all.filter(|&(event, is_done)| !is_done && mansion.is_armed(event)).map(|(event, _)| event)
}

fn lacks(mansion: &Mansion, name: &str, pose: Pose) -> bool {
    mansion.missing_poses().any(|missing| missing.0 == name && [Pose::Any, missing.1].contains(&pose))
}

fn is_wanted(mansion: &Mansion, ghost: usize) -> bool {
    let (name, events) = (mansion.name_of(ghost), &mansion.level.events);
    let is_asked_for =
        |wanted: &String| wanted == name || (wanted.is_empty() && mansion.ghosts[ghost].resident().is_none());
    lacks(mansion, name, Pose::Any)
        || extras(mansion)
            .any(|event| events[event].shot.sitters.iter().any(|sitter| is_asked_for(&sitter.0)))
}

fn has_wanted_picture(sight: &Sight) -> bool {
    let (mansion, photo) = (sight.mansion, &sight.viewfinder);
    photo.subjects.iter().any(|subject| lacks(mansion, mansion.name_of(subject.ghost), subject.pose))
        || extras(mansion).map(|event| &mansion.level.events[event]).any(|event| {
            matches!(&event.trigger, Trigger::Photographed(things) if mansion.fulfils(photo, things, &event.shot))
        })
}

/// The thing to examine for an event that fetches a sitter who is wanted.
fn source_of(mansion: &Mansion, index: usize) -> Option<usize> {
    let event = &mansion.level.events[index];
    let Trigger::Examined(thing) = event.trigger else { return None };
    let mut fetched = event.actions.iter().filter_map(|action| match *action {
        Action::Wake(piece) => mansion.dealt().position(|ghost| ghost.piece == piece),
        Action::Rouse(resident) => mansion.ghost_of(resident),
        _ => None,
    });
    (event.repeats && mansion.is_armed(index) && fetched.any(|ghost| is_wanted(mansion, ghost)))
        .then_some(thing)
}

impl Bot {
    /// Returns `None` until only the story's last step is left, and again once nothing is lacking.
    pub(super) fn collect(&mut self, sight: &Sight, house: &dyn House) -> Option<Actions> {
        let (mansion, collector) = (sight.mansion, self.collector.as_mut()?);
        let is_last = mansion.story.chapter as usize == mansion.level.chapters.len();
        mansion
            .goal()
            .filter(|&goal| is_last && mansion.level.events[goal].actions.contains(&Action::EndChapter))?;
        if !sight.blips.is_empty() {
            collector.fighting += STEP;
            let foes = (0..mansion.ghosts.len()).filter(|&ghost| mansion.ghosts[ghost].phase.is_active());
            let is_waiting =
                collector.fighting < PATIENCE && foes.clone().any(|ghost| is_wanted(mansion, ghost));
            let wants_a_dance = foes.clone().any(|ghost| {
                let own = &mansion.ghosts[ghost];
                own.phase.is_visible()
                    && own.phase != Phase::Emerging
                    && lacks(mansion, mansion.name_of(ghost), Pose::Dancing)
            });
            let mut pieces = mansion.level.pieces.iter().enumerate();
            let music = pieces.find(|(_, piece)| piece.is_musical && sight.player.room == Some(piece.room));
            if let Some((index, piece)) =
                music.filter(|_| is_waiting && wants_a_dance && mansion.charm_wait == 0.0)
            {
                return Some(self.examine(
                    piece,
                    index,
                    (sight.in_reach == Some(index)).then_some(true),
                    sight,
                    house,
                ));
            }
            let is_it = has_wanted_picture(sight);
            return Some(self.fight(sight, house, (is_waiting || is_it).then_some(is_it)));
        }
        let is_about = |ghost: &Ghost| ghost.phase == Phase::Busy || ghost.phase.is_active();
        if let Some(ghost) = mansion.ghosts.iter().find(|ghost| is_about(ghost)) {
            let is_near =
                sight.player.room == Some(ghost.room) && (ghost.spot() - sight.player.spot()).norm() < 5.0;
            let actions = match is_near {
                true => self.facing(ghost.position, sight),
                false => self.travel(sight.level.rooms[ghost.room].on_floor(ghost.spot()), sight, house),
            };
            let actions = super::with_lens(actions, Default::default(), sight);
            return Some(self.shooting(actions, is_near, has_wanted_picture(sight), sight));
        }
        let count = mansion.level.events.len();
        collector.source += usize::from(std::mem::take(&mut collector.fighting) > 0.0);
        let room_of =
            |thing: usize| mansion.rooms_of(thing).first().copied().filter(|&room| sight.open[room]);
        let errand = extras(mansion).find_map(|event| match &mansion.level.events[event].trigger {
            Trigger::Photographed(things) => Some((room_of(*things.first()?)?, Task::Photograph(event))),
            Trigger::Weighted(things) => Some((room_of(*things.first()?)?, Task::Weigh(event))),
            _ => None,
        });
        let (room, task) = errand.or_else(|| {
            let mut sources = (collector.source..collector.source + count).map(|event| event % count);
            let (event, thing) = sources.find_map(|event| Some((event, source_of(mansion, event)?)))?;
            collector.source = event;
            Some((room_of(thing)?, Task::Examine(thing)))
        })?;
        Some(self.do_chore(&Chore::of(room, task, mansion, house)?, sight, house))
    }
}
