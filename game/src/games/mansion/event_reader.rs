//! The part of the level reader that reads the events, and the things that they are wired to.

use super::{
    level_reader::{bounds_of, box_of, fault, footprint_of, LevelData},
    scripts::{scripted, Actor, Era, EventAction, LevelEvent, Note, Resident, Staircase},
    story_reader,
};
use crate::game_api::prelude::*;
use rules::{
    ground::Footprint,
    mansion::{self, Action, Disturbance, GhostKind, Lens, Shot, Thing, Trigger, Verb, When},
};

const EVENT_LIMIT: usize = 1000;
/// The most subjects, actions or points of a path that one event may have.
const LIST_LIMIT: usize = 32;
/// The most letters that fit on a note. A line that is said may have half as many.
pub const NOTE_LIMIT: usize = 400;
const HINT_LIMIT: usize = 3;
const REWIRE: &str = "Correct it in the Inspector, or delete the event.";

/// The nodes that events show, hide or move. Stairs are left out, since they stay in place even in ruins.
pub fn displaced_nodes(graph: &Graph) -> Vec<Handle<Node>> {
    let mut nodes = targets_of(graph, &[Verb::Show, Verb::Hide, Verb::Move, Verb::Creep, Verb::Enter]);
    nodes.retain(|&node| !graph[node].has_script::<Staircase>());
    nodes
}

pub fn targets_of(graph: &Graph, verbs: &[Verb]) -> Vec<Handle<Node>> {
    let actions = scripted::<LevelEvent>(graph).flat_map(|(.., event)| event.actions.iter());
    actions
        .filter(|action| verbs.contains(&action.verb) && graph.is_valid_handle(action.target))
        .map(|action| action.target)
        .collect()
}

/// The nodes that flashbacks bring on.
pub fn staged_nodes(graph: &Graph) -> Vec<Handle<Node>> {
    let actions = scripted::<LevelEvent>(graph).flat_map(|(.., event)| event.actions.iter());
    let carried = actions
        .filter(|action| action.verb == Verb::Carry && graph.is_valid_handle(action.path))
        .map(|action| action.path);
    carried.chain(targets_of(graph, &[Verb::Enter])).collect()
}

/// Goals come in the order of the events in the scene's tree, which unlike their handles a designer can see and set.
pub fn in_order(graph: &Graph) -> Vec<(Handle<Node>, &Node, &LevelEvent)> {
    let events = graph.traverse_iter(graph.get_root()).filter(|(_, node)| node.is_globally_enabled());
    let mut events = Vec::from_iter(
        events.filter_map(|(handle, node)| Some((handle, node, node.try_get_script::<LevelEvent>()?))),
    );
    // The engine's traversal visits a node's last child first.
    events.reverse();
    events
}

fn within_limit(what: &str, count: usize, limit: usize) -> Result<(), String> {
    (count <= limit).then_some(()).ok_or_else(|| format!("it has {count} {what}, and the limit is {limit}"))
}

struct Reader<'a> {
    graph: &'a Graph,
    data: &'a mut LevelData,
    displaced: Vec<Handle<Node>>,
    staged: Vec<Handle<Node>>,
}

impl LevelData {
    /// Reads the notes and the events. The error names the first one that is wired wrongly.
    pub fn add_events(&mut self, graph: &Graph, file: &Path) -> Result<(), BadInput> {
        let events = in_order(graph);
        self.event_nodes = events.iter().map(|found| found.0).collect();
        let mut reader =
            Reader { graph, data: self, displaced: displaced_nodes(graph), staged: staged_nodes(graph) };
        for (handle, node, note) in scripted::<Note>(graph) {
            within_limit("letters", note.text.chars().count(), NOTE_LIMIT)
                .and_then(|()| reader.thing(handle))
                .map_err(|cause| fault(file, node, cause, "Shorten it, or move it into a room."))?;
        }
        for (handle, node, script) in scripted::<Resident>(graph) {
            let resident = reader.thing(handle).and_then(|thing| {
                let prop = script.prop.is_some().then(|| reader.thing(*script.prop)).transpose()?;
                story_reader::resident(node, script, (thing, prop), graph, &reader.data.level)
            });
            let (resident, level) = (
                resident.map_err(|cause| fault(file, node, cause, "Correct it in the Inspector."))?,
                &mut reader.data.level,
            );
            level.things[resident.thing].resident = Some(level.residents.len());
            level.residents.push(resident);
            reader.data.resident_nodes.push(handle);
        }
        for (index, (_, node, event)) in events.into_iter().enumerate() {
            let event =
                within_limit("events before it", index, EVENT_LIMIT - 1).and_then(|()| reader.event(event));
            reader.data.level.events.push(event.map_err(|cause| fault(file, node, cause, REWIRE))?);
        }
        self.level.circular_event().map_or(Ok(()), |event| {
            let cause = "it waits for itself, so these events would trigger each other for ever";
            Err(fault(
                file,
                &graph[self.event_nodes[event]],
                cause,
                "Take one of them out of the other's `subjects`.",
            ))
        })
    }
}

impl Reader<'_> {
    fn node(&self, handle: Handle<Node>) -> Result<&Node, String> {
        self.graph
            .try_get_node(handle)
            .map_err(|_| "one of its wires leads to nothing, or to a node that has been deleted".into())
    }

    /// Finds a node in one of the level's lists. `kind` says what that list holds.
    fn among(&self, nodes: &[Handle<Node>], handle: Handle<Node>, kind: &str) -> Result<usize, String> {
        let name = self.node(handle)?.name();
        nodes.iter().position(|&node| node == handle).ok_or_else(|| format!("`{name}` is not {kind}"))
    }

    fn room(&self, handle: Handle<Node>) -> Result<usize, String> {
        self.among(&self.data.room_nodes, handle, "a room")
    }

    fn resident(&self, handle: Handle<Node>) -> Result<usize, String> {
        self.among(&self.data.resident_nodes, handle, "a resident")
    }

    fn events(&self, handles: &[Handle<Node>]) -> Result<Vec<usize>, String> {
        within_limit("events in one list", handles.len(), LIST_LIMIT)?;
        handles.iter().map(|&other| self.among(&self.data.event_nodes, other, "an event")).collect()
    }

    fn things(&mut self, handles: &[Handle<Node>]) -> Result<Vec<usize>, String> {
        handles.iter().map(|&thing| self.thing(thing)).collect()
    }

    fn shot(&self, event: &LevelEvent) -> Result<Shot, String> {
        within_limit("sitters", event.sitters.len(), LIST_LIMIT)?;
        let residents = self.data.level.residents.iter().map(|resident| resident.name.as_str());
        let names = Vec::from_iter(
            GhostKind::ORDINARY.iter().map(AsRef::as_ref).chain([mansion::Ghost::OWNER]).chain(residents),
        );
        if let Some(stranger) = event
            .sitters
            .iter()
            .find(|sitter| !sitter.name.is_empty() && !names.contains(&sitter.name.as_str()))
        {
            return Err(format!("its sitter `{:.40}` is not one of {}", stranger.name, names.join(", ")));
        }
        Ok(Shot {
            lens: *event.lens,
            sitters: event.sitters.iter().map(|sitter| (sitter.name.clone(), sitter.pose)).collect(),
            least_stars: *event.least_stars as u8,
            is_full_flash: *event.full_flash,
            is_face_on: *event.face_on,
            has_player: *event.with_player,
            is_swung: *event.swung,
            gesture: *event.gesture,
            is_singled_out: *event.singled_out,
        })
    }

    fn haunt(&self, handle: Handle<Node>) -> Result<usize, String> {
        let piece = self.among(&self.data.piece_nodes, handle, "furniture that stays in its place")?;
        match self.data.level.pieces[piece].emergences.is_empty() {
            true => Err(format!("`{}` may not be haunted", self.graph[handle].name())),
            false => Ok(piece),
        }
    }

    /// Returns a node's index among the level's things, adding it if need be.
    fn thing(&mut self, handle: Handle<Node>) -> Result<usize, String> {
        if let Some(known) = self.data.thing_nodes.iter().position(|&node| node == handle) {
            return Ok(known);
        }
        let (node, data) = (self.node(handle)?, &*self.data);
        let holds = |nodes: &[Handle<Node>]| {
            self.graph.traverse_handle_iter(handle).any(|part| nodes.contains(&part))
        };
        let is_displaced = self.displaced.contains(&handle);
        let has_player = self
            .graph
            .traverse_iter(handle)
            .any(|(_, part)| part.has_script::<super::scripts::Photographer>());
        if holds(&data.room_nodes)
            || holds(&data.key_nodes)
            || has_player
            || (is_displaced && (holds(&data.door_nodes) || holds(&data.cabinet_nodes)))
        {
            return Err(format!("`{}` is part of the house, and not a thing in it", node.name()));
        }
        let (place, [least, most]) = (node.global_position(), bounds_of(handle, self.graph));
        let stairs = data.stair_nodes.iter().find(|stairs| stairs.0 == handle).map(|stairs| stairs.1);
        let is_past = stairs.is_some() || node.try_get_script::<Era>().is_some_and(|era| *era.is_past);
        let is_solid = self.graph.traverse_iter(handle).any(|(_, part)| box_of(part).is_some());
        let mut footprint = footprint_of(handle, self.graph);
        if !is_solid {
            let middle = (least + most) / 2.0;
            footprint = Footprint {
                centre: footprint.spot(Vec2::new(-middle.x, middle.z)),
                half_size: (most - least).xz() / 2.0,
                ..footprint
            };
        }
        let mut rooms = match data.door_nodes.iter().position(|&door| door == handle) {
            Some(door) => data.level.passages[door].sides.into(),
            None => Vec::from_iter(data.level.room_at(raised(footprint.centre, place.y))),
        };
        rooms.retain(|&room| room < data.level.rooms.len());
        if rooms.is_empty() {
            return Err(format!("`{}` is in no room", node.name()));
        }
        let thing = Thing {
            origin: place,
            is_actor: node.has_script::<Actor>(),
            starts_gone: is_past && self.staged.contains(&handle),
            footprint,
            heights: [place.y + least.y, place.y + most.y],
            rooms,
            piece: data.piece_nodes.iter().position(|&piece| piece == handle),
            is_movable_obstacle: is_solid && is_displaced,
            starts_shown: node.visibility() && !is_past,
            is_past,
            resident: None,
            stairs,
            is_note: node.has_script::<Note>(),
        };
        self.data.level.things.push(thing);
        self.data.thing_nodes.push(handle);
        Ok(self.data.thing_nodes.len() - 1)
    }

    fn event(&mut self, event: &LevelEvent) -> Result<mansion::LevelEvent, String> {
        rules::limits::check(event)?;
        within_limit("subjects", event.subjects.len(), LIST_LIMIT)?;
        within_limit("actions", event.actions.len(), LIST_LIMIT)?;
        let (when, subjects) = (*event.when, &event.subjects[..]);
        within_limit("hints", event.hints.len(), HINT_LIMIT)?;
        event
            .hints
            .iter()
            .chain([&*event.goal])
            .try_for_each(|line| within_limit("letters in a line", line.chars().count(), NOTE_LIMIT / 2))?;
        let trigger = match (when, subjects) {
            (When::Time, []) if *event.repeats && *event.delay < 1.0 => {
                return Err("it would repeat for ever without a pause; give it a `delay` of 1 or more".into())
            }
            (When::Time, []) => Trigger::Start,
            (When::Entered, &[room]) => Trigger::Entered(self.room(room)?),
            (When::Cleared, &[room]) => Trigger::Cleared(self.room(room)?),
            (When::Examined, &[thing]) => Trigger::Examined(self.thing(thing)?),
            (When::Banished, &[resident]) if self.resident(resident).is_ok() => {
                Trigger::Won(self.resident(resident)?)
            }
            (When::Rallied, &[resident]) => Trigger::Rallied(self.resident(resident)?),
            (When::Struck, &[thing]) => Trigger::Struck(self.thing(thing)?),
            (When::Watched, &[thing]) => Trigger::Watched(self.thing(thing)?),
            (When::Weighted, [_, ..]) => Trigger::Weighted(self.things(subjects)?),
            (When::Banished, &[piece]) => Trigger::Banished(self.haunt(piece)?),
            (When::Photographed, _) if subjects.len() + event.sitters.len() > 0 => {
                Trigger::Photographed(self.things(subjects)?)
            }
            (When::AllOf, [_, ..]) => Trigger::AllOf(self.events(subjects)?),
            (When::Sequence, [_, ..]) => Trigger::Sequence(self.events(subjects)?),
            _ => {
                return Err(format!("an event of the kind {when:?} cannot have {} subjects", subjects.len()))
            }
        };
        Ok(mansion::LevelEvent {
            trigger,
            needs: event.needs.trim().into(),
            delay: *event.delay,
            repeats: *event.repeats,
            chapter: *event.chapter,
            role: *event.role,
            after: self.events(&event.after)?,
            until: self.events(&event.until)?,
            shot: self.shot(event)?,
            has_goal: !event.goal.is_empty(),
            reward: *event.reward,
            waits: match event.actions.iter().any(|action| action.wait > 0.0) {
                true => event.actions.iter().map(|action| action.wait).collect(),
                false => Vec::new(),
            },
            actions: event.actions.iter().map(|action| self.action(action)).collect::<Result<_, _>>()?,
        })
    }

    fn actor(&mut self, handle: Handle<Node>) -> Result<usize, String> {
        match self.node(handle)? {
            node if node.has_script::<Actor>() => self.thing(handle),
            node => Err(format!("`{}` is not an actor", node.name())),
        }
    }

    /// The children of a path, or else the path's own node.
    fn points(&self, path: Handle<Node>) -> Result<Vec<&Node>, String> {
        let node = self.node(path)?;
        within_limit("points in a path", node.children().len(), LIST_LIMIT)?;
        let points = node.children().iter().map(|&point| &self.graph[point]);
        Ok(points.chain(node.children().is_empty().then_some(node)).collect())
    }

    /// A point that somebody is brought on at, or walks to.
    fn mark(&self, point: &Node) -> Result<Vec3, String> {
        let place = point.global_position();
        self.data
            .level
            .room_at(place)
            .map(|_| place)
            .ok_or_else(|| format!("its point [{:.1}, {:.1}] is in no room", place.x, place.z))
    }

    fn disturbance(&mut self, at: Handle<Node>, kind: Option<Disturbance>) -> Result<Action, String> {
        Ok(Action::Disturb { thing: self.thing(at)?, kind })
    }

    fn action(&mut self, action: &EventAction) -> Result<Action, String> {
        let &EventAction { verb, target, seconds, .. } = action;
        within_limit("letters in a line", action.text.chars().count(), NOTE_LIMIT / 2)?;
        let (text, door) =
            (action.text.trim(), |reader: &Self| reader.among(&reader.data.door_nodes, target, "a door"));
        let room = |reader: &Self| target.is_some().then(|| reader.room(target)).transpose();
        Ok(match verb {
            Verb::Open => Action::Open(door(self)?),
            Verb::Lock => Action::Lock(door(self)?),
            Verb::Show => Action::Show(self.thing(target)?),
            Verb::Hide => Action::Hide(self.thing(target)?),
            Verb::Move => {
                let start = self.node(target)?.global_position();
                let path =
                    self.points(action.path)?.iter().map(|point| point.global_position() - start).collect();
                Action::Move { thing: self.thing(target)?, path, seconds }
            }
            Verb::Enter => {
                let point = self.points(action.path)?[0];
                let (foot, yaw) = (self.mark(point)?, rules::ground::yaw_of(point.look_vector().xz()));
                Action::Enter { thing: self.thing(target)?, foot, yaw }
            }
            Verb::Walk => {
                let points = self
                    .points(action.path)?
                    .into_iter()
                    .map(|point| self.mark(point))
                    .collect::<Result<_, _>>()?;
                Action::Walk { thing: self.actor(target)?, points, seconds }
            }
            Verb::Act => Action::Gesture {
                thing: self.actor(target)?,
                gesture: action.gesture,
                seconds,
                facing: action.path.is_some().then(|| self.thing(action.path)).transpose()?,
            },
            Verb::Carry if self.node(action.path)?.has_script::<Actor>() => {
                return Err("an actor cannot be carried".into())
            }
            Verb::Carry => Action::Carry { actor: self.actor(target)?, thing: self.thing(action.path)? },
            Verb::Curtain => Action::Curtain,
            Verb::Animate => self.thing(target).map(|_| Action::Cosmetic)?,
            Verb::LightsOff => {
                Action::Darken { room: room(self)?, seconds: if seconds > 0.0 { seconds } else { f32::MAX } }
            }
            Verb::LightsOn => Action::Darken { room: room(self)?, seconds: 0.0 },
            Verb::Music => Action::Music,
            Verb::Sound if action.sound.is_none() => return Err("its Sound has no `sound`".into()),
            Verb::Wake if self.resident(target).is_ok() => Action::Rouse(self.resident(target)?),
            Verb::Wake => Action::Wake(self.haunt(target)?),
            Verb::Give if target.is_some() => {
                Action::GiveKey(self.among(&self.data.key_nodes, target, "a key")?)
            }
            Verb::Give | Verb::Say if text.is_empty() => return Err(format!("its {verb:?} has no `text`")),
            Verb::Give => text
                .strip_suffix(" lens")
                .and_then(|lens| lens.parse::<Lens>().ok())
                .map_or_else(|| Action::Give(text.into()), Action::GiveLens),
            Verb::Say | Verb::Sound | Verb::Credits => Action::Cosmetic,
            Verb::Checkpoint => Action::Checkpoint,
            Verb::End => Action::End,
            Verb::EndChapter => Action::EndChapter,
            Verb::Lure => {
                Action::Lure { resident: self.resident(target)?, thing: self.thing(action.path)?, seconds }
            }
            Verb::Stampede => self.disturbance(target, Some(Disturbance::Stampede))?,
            Verb::Creep => self.disturbance(target, Some(Disturbance::Creep))?,
            Verb::Storm => self.disturbance(target, Some(Disturbance::Storm))?,
            Verb::Waltz => self.disturbance(target, Some(Disturbance::Waltz))?,
            Verb::Mischief => self.disturbance(target, Some(Disturbance::Mischief))?,
            Verb::Calm => self.disturbance(target, None)?,
        })
    }
}
