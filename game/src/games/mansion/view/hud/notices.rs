//! Temporary messages: the room's name, news, advice, and pages of the house's story.

use super::{HudContext, LevelParts};
use crate::{
    fx::easing::come_and_go,
    game_api::{self, prelude::*},
    games::mansion::scripts::Room,
    input::Device,
};
use rules::mansion::{Event, Find, GhostKind, Lens, Phase, Role, Task, Trigger, Verb};

pub const WIDGETS: &[&str] = &["Banner", "BannerText", "Advice", "AdviceText", "Story", "StoryText", "Keys"];
/// A notice stays up for a fixed time, plus a time for each letter.
const GLANCE_SECONDS: f32 = 1.6;
const SECONDS_PER_LETTER: f32 = 0.055;
/// The key legend stays up for this many photos: normally, then for a newcomer who has never dodged.
const PHOTOS_TO_LEARN: [u32; 2] = [4, 30];

#[derive(Default)]
struct Notice {
    text: String,
    seconds: f32,
    is_held: bool,
}

impl Notice {
    fn say(&mut self, text: impl Into<String>) {
        *self = Self { text: text.into(), seconds: 0.0, is_held: false };
    }

    /// Keeps a text on screen for as long as this is called. It fades soon after the last call.
    fn hold(&mut self, text: String) {
        if self.text != text {
            self.say(text);
        }
        self.seconds = self.seconds.min(GLANCE_SECONDS / 2.0);
        self.is_held = true;
    }

    fn length(&self) -> f32 {
        match self.text.len() {
            0 => 0.0,
            _ if self.is_held => GLANCE_SECONDS,
            letters => GLANCE_SECONDS + SECONDS_PER_LETTER * letters as f32,
        }
    }

    fn show(&mut self, name: &str, slides_from: Vector2<f32>, hud: &HudContext) {
        self.seconds += if hud.draw.frame.shows_hud { hud.draw.frame.dt } else { 0.0 };
        let length = self.length();
        let widget = hud.widget(name).fade(come_and_go(self.seconds, length));
        widget
            .shift(slides_from * (1.0 - ease_out(self.seconds / 0.3)))
            .child(&format!("{name}Text"))
            .text(&self.text);
    }
}

#[derive(Default)]
pub struct Notices {
    banner: Notice,
    advice: Notice,
    story: Notice,
    /// The types of ghost whose advice has been shown, so that each is explained only once.
    met: Vec<GhostKind>,
    /// Each room's `lesson` and `fight_lesson`.
    lessons: Vec<[String; 2]>,
    /// The title of each chapter, and the chapter that has been announced.
    chapters: (Vec<String>, u32),
    /// The lenses that have been explained.
    lenses: Vec<Lens>,
    /// How many requests the player has been told of.
    requests: usize,
    /// The goal with which the story opened.
    opening_goal: Option<usize>,
}

impl Notices {
    pub fn new(graph: &Graph, parts: &LevelParts) -> Self {
        let rooms = parts
            .level_data
            .room_nodes
            .iter()
            .map(|&node| graph.try_get_script_of::<Room>(node).cloned().unwrap_or_default());
        Self {
            lessons: rooms.map(|room| [room.lesson.take(), room.fight_lesson.take()]).collect(),
            chapters: (
                crate::games::mansion::story_reader::chapters(graph)
                    .iter()
                    .map(|chapter| (*chapter.1.title).clone())
                    .collect(),
                0,
            ),
            ..Self::default()
        }
    }

    /// Returns the advice that stays up for as long as it applies: a cabinet's goal or a room's lesson.
    fn standing_advice(&mut self, hud: &HudContext) -> Option<String> {
        let (mansion, strings) = (hud.draw.mansion, hud.strings);
        if let Some(cabinet) = mansion.at_cabinet {
            let game = &hud.subjects.games_room.0[cabinet].game;
            let (goals, won) = (
                game_api::by_id(hud.draw.frame.games, game)?.info().goals,
                hud.draw.frame.profile.keepsakes(game),
            );
            return Some(goals.get(won).map_or(strings.get("goal.all_met").into(), |goal| {
                strings.fill(&format!("goal.next.{won}"), goal.describe(strings))
            }));
        }
        // A goal that only time ends is no use once it has gone, to a player who has yet to move.
        let is_timed = |&goal: &usize| mansion.level.events[goal].trigger == Trigger::Start;
        self.opening_goal = self
            .opening_goal
            .or(mansion.goal())
            .filter(is_timed)
            .filter(|_| !hud.has_strayed() && mansion.photos == 0);
        if let Some(goal) = self.opening_goal.or(mansion.goal()) {
            return Some(hud.with_keys(&hud.subjects.things.goals[goal]));
        }
        let room = mansion.player.room.filter(|&room| !mansion.cleared[room])?;
        let is_fighting = mansion.ghosts.iter().any(|ghost| ghost.phase.is_active() && ghost.room == room);
        let lesson =
            Some(&self.lessons[room][usize::from(is_fighting)]).filter(|lesson| !lesson.is_empty())?;
        Some(hud.with_keys(lesson))
    }

    pub fn has_lessons(&self) -> bool {
        self.lessons.iter().flatten().any(|lesson| !lesson.is_empty())
    }

    pub fn has_news(&self) -> bool {
        !self.advice.is_held && self.advice.seconds < self.advice.length()
    }

    pub fn show(&mut self, hud: &HudContext, has_dodged: bool, has_tip: bool) {
        hud.draw.events.iter().for_each(|event| self.react(event, hud));
        let chapter = hud.draw.mansion.story.chapter;
        if hud.draw.mansion.ticks > 1 && std::mem::replace(&mut self.chapters.1, chapter) != chapter {
            let title = self.chapters.0.get(chapter as usize - 1).map_or("", |title| hud.strings.get(title));
            self.banner.say(hud.strings.fill_each("notice.chapter", &[&chapter.to_string(), title]));
        }
        if hud.draw.has_discovered && self.banner.seconds >= self.banner.length() {
            self.banner.say(hud.strings.get("notice.lexicon"));
        }
        self.announce_requests(hud);
        let is_free = self.advice.is_held
            || self.advice.seconds >= self.advice.length()
            || hud.draw.mansion.at_cabinet.is_some();
        self.standing_advice(hud)
            .filter(|_| is_free && !has_tip)
            .into_iter()
            .for_each(|advice| self.advice.hold(advice));
        self.banner.show("Banner", Vector2::new(0.0, -80.0), hud);
        self.advice.show("Advice", Vector2::new(0.0, -50.0), hud);
        if has_tip && self.advice.is_held {
            hud.widget("Advice").show(false);
        }
        self.story.show("Story", Vector2::new(-400.0, 0.0), hud);
        // Touch screens need no legend, because their on-screen buttons are labelled.
        let device = hud.draw.frame.prompts.device();
        let photos_to_learn =
            PHOTOS_TO_LEARN[usize::from(hud.draw.frame.is_newcomer && !has_dodged && !hud.has_been_taught())];
        let is_learning = hud.draw.frame.is_live
            && hud.draw.mansion.photos < photos_to_learn
            && device != Device::Touch
            && !hud.draw.mansion.is_story()
            && !hud.widget("Grade").is_shown();
        for row in hud.widget("Keys").show(is_learning).children().filter(|_| is_learning) {
            row.show(row.name() != "key.back" || device == Device::Mat)
                .child("Key")
                .text(&hud.keys_for(row.name()));
            let prompts = hud.draw.frame.prompts;
            let seat =
                prompts.number_of(crate::games::mansion::key_names::player_of(row.name(), prompts)) - 1;
            for (place, badge) in row.child("Owners").children().enumerate() {
                badge.show(place == seat && prompts.input.seats.playing > 1);
            }
        }
    }

    /// Waits until the player is with the party, since requests are made at the height of a resident's scene.
    fn announce_requests(&mut self, hud: &HudContext) {
        let mansion = hud.draw.mansion;
        let made = mansion
            .events_of(Role::Request)
            .filter(|&(event, is_done)| is_done || mansion.is_armed(event))
            .count();
        let has_company = mansion
            .ghosts
            .iter()
            .any(|ghost| ghost.phase == Phase::Waiting && mansion.player.room == Some(ghost.room));
        if made > self.requests && has_company && self.banner.seconds >= self.banner.length() {
            self.banner.say(hud.strings.get("notice.requests"));
            self.requests = made;
        }
    }

    fn introduce(&mut self, kind: GhostKind, hud: &HudContext) {
        if !self.met.contains(&kind) {
            self.met.push(kind);
            self.advice.say(hud.strings.get(&format!("advice.{}", kind.as_ref())));
        }
    }

    fn react(&mut self, event: &Event, hud: &HudContext) {
        let (mansion, strings) = (hud.draw.mansion, hud.strings);
        let room_name = |room: usize| strings.get(&mansion.level.rooms[room].name);
        let key_name = |key: usize| match &mansion.level.keys[key] {
            key if key.opens.is_empty() => strings.get(&key.name).to_owned(),
            key => strings.fill("notice.wing_key", strings.get(&key.opens)),
        };
        if matches!(event, Event::Achieved { .. } | Event::EnteredRoom { .. })
            && self.advice.text == strings.get("advice.held")
        {
            self.advice.seconds = self.advice.length();
        }
        match *event {
            Event::EnteredRoom { room } => {
                if self.advice.text == strings.get("advice.hint_here") {
                    self.advice.seconds = self.advice.length();
                }
                if self.advice.text.is_empty()
                    && !self.has_lessons()
                    && mansion.photos == 0
                    && !mansion.level.has_own_ending()
                    && mansion.level.room_at(mansion.level.start_feet()) == Some(room)
                {
                    self.advice.say(strings.fill("advice.opening", mansion.dealt().count()));
                }
                self.banner.say(room_name(room));
            }
            Event::RoomCleared { room } => {
                let was_haunted = mansion.was_haunted(room);
                let notice = if was_haunted { "notice.cleared" } else { "notice.unhaunted" };
                self.banner.say(strings.fill(notice, room_name(room)))
            }
            // A story's goal says where to go, and its events say what each ghost is.
            Event::Hinted { .. } | Event::Woke { .. } if mansion.goal().is_some() => self.story.say(""),
            Event::GotLens(lens) => {
                self.banner.say(strings.fill("notice.item", strings.get(&format!("lens.{}", lens.as_ref()))))
            }
            Event::ChangedLens
                if !mansion.is_story()
                    && mansion.goal().is_none()
                    && !self.lenses.contains(&mansion.camera.lens) =>
            {
                self.lenses.push(mansion.camera.lens);
                strings
                    .find(&format!("advice.lens.{}", mansion.camera.lens.as_ref()))
                    .into_iter()
                    .for_each(|advice| self.advice.say(advice));
            }
            Event::UsedSpare => self.banner.say(strings.get("notice.spare")),
            Event::ResidentWon { ghost } => self.banner.say(strings.fill("notice.won", hud.name_of(ghost))),
            Event::Achieved { event } => match &mansion.level.events[event] {
                own if own.role == Role::Request => {
                    self.banner.say(strings.fill("notice.request", own.reward));
                    if !mansion.is_fighting() {
                        self.advice.say(
                            strings.fill("advice.request", hud.with_keys(&hud.subjects.things.goals[event])),
                        );
                    }
                }
                own if own.role == Role::Secret => self.banner.say(strings.fill("notice.secret", own.reward)),
                _ => {}
            },
            Event::Barred { passage }
                if mansion.level.passages[passage]
                    .sides
                    .iter()
                    .any(|&room| mansion.level.rooms.get(room).is_some_and(|room| room.is_closed)) =>
            {
                self.advice.say(strings.get("advice.closed"))
            }
            Event::Hinted { room }
                if mansion.is_owner_due()
                    && mansion.level.owner_spot.is_some_and(|owner_spot| owner_spot.room == room) =>
            {
                self.advice.say(strings.fill("advice.owner_due", room_name(room)))
            }
            Event::KeyDropped { key } => self.advice.say(strings.fill("advice.key_dropped", key_name(key))),
            Event::KeyTaken { key } => {
                self.banner.say(key_name(key));
                self.advice.say(strings.get("advice.key_taken"));
            }
            Event::ExaminedThing { thing } => {
                hud.subjects.things.all[thing].note.iter().for_each(|note| self.story.say(strings.get(note)))
            }
            Event::Acted { event, action: place } => match hud.subjects.things.action(event, place) {
                Some(action)
                    if action.verb == Verb::Give && action.text.trim() == rules::mansion::BATTERY =>
                {
                    self.banner.say(strings.get("notice.given_battery"))
                }
                Some(action)
                    if matches!(
                        mansion.level.events[event].actions[place],
                        rules::mansion::Action::Give(_)
                    ) =>
                {
                    self.banner.say(strings.fill("notice.item", strings.get(&action.text)))
                }
                Some(action) if action.verb == Verb::Checkpoint => {
                    self.banner.say(strings.get("notice.checkpoint"))
                }
                _ => {}
            },
            Event::Returned => self.advice.say(strings.get("advice.returned")),
            // A door that is brushed against must not push a fight's lesson off the screen.
            Event::Barred { .. }
                if mansion.is_story()
                    && (mansion.ghosts.iter().any(|ghost| ghost.phase.is_active())
                        || matches!(mansion.next_task(&mansion.open_rooms()), Some((_, Task::Peep(..))))) => {
            }
            Event::Barred { passage } if is_wanted_in_a_photograph(passage, mansion) => {}
            Event::Barred { passage } if mansion.locks.is_held(passage) => {
                self.advice.say(strings.get("advice.held"))
            }
            Event::Barred { passage } => {
                mansion.level.passages[passage].key.into_iter().for_each(|key| {
                    self.advice.say(strings.fill_each(
                        "advice.barred",
                        &[&key_name(key), room_name(mansion.level.keys[key].room)],
                    ))
                })
            }
            Event::Hid { .. } => self.banner.say(strings.get("notice.hid")),
            Event::WardenRose { ghost } => {
                let key = mansion.key_guarded_by(&mansion.ghosts[ghost]).map(key_name).unwrap_or_default();
                let attack = mansion
                    .warden_name(&mansion.ghosts[ghost])
                    .and_then(|name| strings.find(&format!("lexicon.{name}.attack")));
                self.advice.say(attack.map_or_else(|| strings.fill("advice.warden", key), String::from));
            }
            Event::OwnerRose { phase, .. } => {
                let line = if phase == 0 {
                    "first"
                } else if phase + 1 == mansion.tuning.owner.phases.len() {
                    "last"
                } else {
                    "next"
                };
                self.banner.say(strings.get(&format!("owner.{line}")));
                self.advice.say(strings.get(&format!("owner.{line}.advice")));
            }
            Event::Woke { ghost } if !mansion.ghosts[ghost].is_dealt() => {}
            Event::Hinted { room } if mansion.player.room == Some(room) => {
                self.advice.say(strings.get("advice.hint_here"))
            }
            Event::Hinted { room } => self.advice.say(strings.fill("advice.hint", room_name(room))),
            Event::Found { find: None, .. }
                if hud
                    .draw
                    .events
                    .iter()
                    .any(|event| matches!(event, Event::Charmed { .. } | Event::Acted { .. })) => {}
            Event::Found { find, .. } => self.banner.say(match find {
                Some(Find::Battery) if mansion.spares > 0 && mansion.player.battery > 87.0 => {
                    strings.get("notice.carried").into()
                }
                Some(Find::Battery) => strings.fill("notice.battery", mansion.tuning.rewards.battery_charge),
                Some(Find::Coin) => strings.fill("notice.coin", mansion.tuning.rewards.coin_points),
                Some(Find::Page) => {
                    self.story.say(strings.get(&format!("story.{}", mansion.pages)));
                    strings.fill("notice.page", mansion.tuning.rewards.page_points)
                }
                None => strings.get(&format!("notice.nothing.{}", mansion.ticks % 4)).into(),
            }),
            Event::Woke { ghost } => {
                let kind = mansion.ghosts[ghost].kind;
                self.story.say("");
                self.banner.say(mansion.ghosts[ghost].post.map_or(String::new(), |post| {
                    strings.get(&format!("formation.{}", post.figure.as_ref())).into()
                }));
                if !self.has_lessons() {
                    self.introduce(kind, hud);
                }
            }
            // In a level with lessons, a ghost's advice waits for its first photo, so the lesson shows first.
            Event::Flashed(ref photo) if self.has_lessons() => {
                let subject = photo.best().map(|subject| &mansion.ghosts[subject.ghost]);
                subject
                    .filter(|ghost| ghost.is_dealt())
                    .into_iter()
                    .for_each(|ghost| self.introduce(ghost.kind, hud));
            }
            _ => {}
        }
    }
}

/// Whether the story's goal is a photograph of something at this door, so that the goal should stay on screen.
fn is_wanted_in_a_photograph(passage: usize, mansion: &rules::mansion::Mansion) -> bool {
    let is_at_the_door = |&thing: &usize| {
        (mansion.middle_of(thing).xz() - mansion.level.passages[passage].middle).norm() < 2.0
    };
    let goal = mansion.goal().map(|goal| &mansion.level.events[goal].trigger);
    matches!(goal, Some(Trigger::Photographed(things)) if things.iter().any(is_at_the_door))
}
