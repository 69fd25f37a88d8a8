//! When a bot gets to each step of a story, and how long it spends in fights.

use game::{games::mansion::event_reader, session::Launch};
use rules::{
    mansion::{Event, Role},
    Skill, TICKS_PER_SECOND,
};
use serde_json::{json, Value};
use tests::playthrough::Playthrough;

/// A bot that gets no further for so many seconds is stuck.
const PATIENCE: u32 = 240;

pub fn story(launch: Launch, skill: Skill) -> Value {
    let mut story = Playthrough::of(Launch { mode: Some("story".into()), ..launch });
    let names =
        Vec::from_iter(event_reader::in_order(&story.level().graph).iter().map(|found| found.1.name_owned()));
    let (mut steps, mut latest) = (Vec::new(), 0);
    while !story.is_over() && story.mansion().ticks < latest + PATIENCE * TICKS_PER_SECOND {
        story.step_as(skill);
        let run = story.run();
        for event in &run.events {
            let &Event::Achieved { event } = event else { continue };
            latest = run.mansion.ticks;
            if run.mansion.level.events[event].role == Role::Step {
                steps.push(json!([
                    latest / TICKS_PER_SECOND,
                    run.mansion.fight_ticks / TICKS_PER_SECOND,
                    names[event]
                ]));
            }
        }
    }
    let mansion = story.mansion();
    let room = mansion.player.room.map(|room| &mansion.level.rooms[room].name);
    json!({
        "steps": steps, "seconds": mansion.ticks / TICKS_PER_SECOND, "fight_seconds": mansion.fight_ticks / TICKS_PER_SECOND,
        "outcome": mansion.outcome, "goal": mansion.goal().map(|goal| &names[goal]), "room": room, "spot": mansion.player.spot(),
    })
}
