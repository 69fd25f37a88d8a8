//! What shows a ghost's habit: their look, the sound of it, and what their prop does.

use super::{posture::Face, things::Things, DrawContext};
use crate::game_api::prelude::*;
use rules::{
    ground::{forward, right, yaw_of},
    mansion::{Ghost, Habit, Phase},
};

/// The share of the horizon's tilt that the plank shows, since its end would sink through the floor.
const PLANK_TILT: f32 = 0.22;
const SUDS: Burst =
    Burst { mark: Mark::Bubble, count: 1, speed: 0.5, radius: 0.1, seconds: 1.8, lift: 1.2, strength: 0.8 };

/// For each resident, whether they were doing in the last frame what their habit's sound goes with.
#[derive(Default)]
pub struct Habits(Vec<bool>);

impl Habits {
    pub fn show(&mut self, draw: &mut DrawContext, things: &Things) {
        let mansion = draw.mansion;
        self.0.resize(things.residents.len(), true);
        for (ghost, resident) in mansion.ghosts.iter().filter_map(|ghost| Some((ghost, ghost.resident()?))) {
            let is_here = mansion.player.room == Some(ghost.room);
            let is_at_it = match mansion.habit_of(ghost) {
                Habit::Vain => is_aimed_at(ghost, draw),
                Habit::Twofold | Habit::Posing => ghost.habit_state.open > 0.0,
                Habit::Bashful => mansion.is_ducking(ghost),
                Habit::Leaning => mansion.slope().norm() > 0.15,
                Habit::Conducting => ghost.phase == Phase::Busy && mansion.is_blurred(ghost),
                _ => continue,
            };
            let has_begun = !std::mem::replace(&mut self.0[resident], is_at_it) && is_at_it;
            if !is_here {
                continue;
            } else if has_begun {
                draw.mixer.play(things.residents[resident].script.habit_sound.as_ref(), Some(ghost.position));
            }
            match mansion.habit_of(ghost) {
                Habit::Bashful if is_at_it => draw.sparks.trickle(
                    SUDS,
                    ghost.position - Vec3::y() * 0.5,
                    Color::WHITE,
                    9.0,
                    draw.frame.dt,
                ),
                Habit::Vain => turn_sheet(things.residents[resident].script.prop.clone_inner(), ghost, draw),
                Habit::Posing if is_at_it => draw.sparks.trickle(
                    SUDS,
                    ghost.position + Vec3::y() * 0.8,
                    style::MINT,
                    3.0,
                    draw.frame.dt,
                ),
                Habit::Leaning => tip_plank(things.residents[resident].plank, ghost, draw),
                Habit::Conducting if ghost.phase == Phase::Busy => count_bars(ghost, draw),
                _ => {}
            }
        }
    }
}

/// How a habit shows in a ghost's own figure.
pub struct Look {
    pub presence: f32,
    pub hides_face: bool,
    pub is_blurred: bool,
    pub face: Option<Face>,
}

/// Whether the middle of the frame is nearer to a ghost than to what is beside it.
fn is_aimed_at(ghost: &Ghost, draw: &DrawContext) -> bool {
    let across = |point| draw.vantage.frame(point, &draw.mansion.tuning.camera).map(|spot| spot.x.abs());
    across(ghost.position)
        .is_some_and(|own| across(draw.mansion.target_for(ghost)).is_none_or(|other| own <= other))
}

pub fn look_of(ghost: &Ghost, is_double: bool, draw: &DrawContext) -> Look {
    let (mansion, is_fighting) = (draw.mansion, ghost.can_be_hurt());
    let plain = Look { presence: 1.0, hides_face: false, is_blurred: mansion.is_blurred(ghost), face: None };
    match mansion.habit_of(ghost) {
        // She is seen to run for cover, and fades only once she is there.
        _ if mansion.is_ducking(ghost)
            && mansion.prop_of(ghost).is_some_and(|prop| prop.distance_to(ghost.spot()) == 0.0) =>
        {
            Look { presence: 0.0, ..plain }
        }
        _ if ghost.phase == Phase::Banished && mansion.own_habit_of(ghost) == Habit::Posing => {
            Look { face: Some(Face::Spent), ..plain }
        }
        Habit::Bashful | Habit::Vain => Look {
            hides_face: is_fighting && !ghost.phase.is_attacking() && is_aimed_at(ghost, draw),
            ..plain
        },
        Habit::Bolting => Look { hides_face: is_fighting && !ghost.phase.is_attacking(), ..plain },
        Habit::Twofold
            if (is_fighting && !mansion.overlaps_double(ghost, draw.vantage))
                || (is_double && !is_fighting) =>
        {
            Look { presence: 0.5, ..plain }
        }
        Habit::Orbiting => Look { is_blurred: is_fighting && mansion.panning_flaw(ghost).is_some(), ..plain },
        // Her temper shows only now and then.
        Habit::Veiled if is_fighting => Look {
            face: Some(if !is_double && draw.seconds % 2.4 < 1.3 { Face::Attack } else { Face::Idle }),
            ..plain
        },
        Habit::Posing if ghost.phase != Phase::Emerging && !ghost.phase.is_attacking() => {
            Look { face: Some(if ghost.habit_state.open > 0.0 { Face::Spent } else { Face::Busy }), ..plain }
        }
        Habit::Bygone if is_fighting => Look { presence: 0.15 + 0.85 * draw.memory, ..plain },
        _ => plain,
    }
}

fn turn_sheet(sheet: Handle<Node>, ghost: &Ghost, draw: &mut DrawContext) {
    let Some(place) = draw.mansion.prop_of(ghost) else { return };
    let yaw = if ghost.phase.is_active() { yaw_of(draw.vantage.eye.xz() - place.centre) } else { place.yaw };
    draw.graph.try_get_node_mut(sheet).into_iter().for_each(|sheet| sheet.set_rotation_y(yaw));
    // It glows once the flash would bounce off it.
    let middle = raised(place.centre, ghost.position.y);
    if draw.vantage.frame(middle, &draw.mansion.tuning.camera).is_some() && !is_aimed_at(ghost, draw) {
        draw.glow.billboard(
            Mark::Blob,
            middle.lerp(&draw.vantage.eye, 0.1),
            1.0,
            style::CREAM,
            0.1 + 0.25 * draw.mansion.camera.charge,
        );
    }
}

fn tip_plank(plank: Handle<Node>, ghost: &Ghost, draw: &mut DrawContext) {
    let tilt = draw.mansion.prop_of(ghost).map_or(0.0, |prop| draw.mansion.slope().dot(&right(prop.yaw)));
    draw.graph.try_get_node_mut(plank).into_iter().for_each(|plank| plank.set_rotation_z(tilt * PLANK_TILT));
}

/// A digit over the conductor counts the seconds to the rest, and in the rest the empty seat lights up.
fn count_bars(ghost: &Ghost, draw: &mut DrawContext) {
    let (mansion, left) = (draw.mansion, draw.mansion.until_the_rest());
    if left > 0.0 {
        let aside = right(yaw_of((ghost.position - draw.vantage.eye).xz()));
        draw.glow.number(
            left.ceil() as u32,
            ghost.position + raised(aside * 1.1, 0.9),
            0.3 + 0.15 * left.fract(),
            style::GOLD,
            1.0,
        );
    }
    let Some(seat) = mansion.prop_of(ghost) else { return };
    let middle = mansion.level.rooms[ghost.room].on_floor(seat.centre) + Vec3::y() * 0.06;
    let fill = 1.0 - left.max(0.0) / mansion.tuning.habits.phrase_time;
    draw.glow.spot(Mark::Ring(fill), middle, seat.half_size.max(), style::GOLD, 0.3 + 0.4 * fill);
    for star in (0..8u8).filter(|_| left <= 0.0) {
        let way = forward(f32::from(star) * std::f32::consts::TAU / 8.0 + draw.seconds);
        draw.glow.billboard(
            Mark::Star,
            middle + raised(way * seat.half_size.max(), 0.9),
            0.12,
            style::GOLD,
            1.0,
        );
    }
}
