//! What shows a resident's habit besides their own figure: the sound of it, the tipping plank and the band's bars.

use super::{things::Things, DrawContext};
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
                Habit::Ordinary => continue,
                Habit::Bashful => mansion.is_ducking(ghost),
                Habit::Leaning => mansion.slope().norm() > 0.15,
                Habit::Conducting => ghost.phase == Phase::Busy && mansion.is_blurred(ghost),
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
                Habit::Leaning => tip_plank(things.residents[resident].plank, ghost, draw),
                Habit::Conducting if ghost.phase == Phase::Busy => count_bars(ghost, draw),
                _ => {}
            }
        }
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
