//! Chooses the quality and the render scale on the first start, by timing the main menu's frames.

use crate::settings::{Quality, Ranged, Settings};
use std::time::Duration;

/// The choices, best first. Each is a quality and a render scale in percent.
const LADDER: [(Quality, u32); 6] = [
    (Quality::High, 100),
    (Quality::Medium, 100),
    (Quality::Medium, 75),
    (Quality::Low, 100),
    (Quality::Low, 75),
    (Quality::Low, 50),
];
const USUAL: usize = 1;
/// The longest frame of the main menu that leaves a game, which is heavier, at 60 frames a second.
const BUDGET: Duration = Duration::from_millis(10);
/// The first frames after a change compile shaders and make buffers, so they are not timed.
const OPENING_FRAMES: usize = 3;
/// A choice is timed for so many frames, or for so long if that comes first.
const SAMPLE: (usize, Duration) = (40, Duration::from_millis(700));

pub(super) struct GraphicsFit {
    rung: usize,
    has_tried_high: bool,
    frames: Vec<Duration>,
    pub is_settled: bool,
}

impl Default for GraphicsFit {
    fn default() -> Self {
        Self { rung: USUAL, has_tried_high: false, frames: Vec::new(), is_settled: false }
    }
}

impl GraphicsFit {
    /// Notes how long a frame took. Once a choice has been timed, it returns the change to make to the settings.
    pub fn note_frame(&mut self, time: Duration) -> Option<impl Fn(&mut Settings) + use<>> {
        self.frames.push(time);
        let timed = self.frames.get_mut(OPENING_FRAMES..).filter(|timed| {
            timed.len() >= SAMPLE.0 || (timed.len() >= 3 && timed.iter().sum::<Duration>() >= SAMPLE.1)
        })?;
        timed.sort();
        let median = timed[timed.len() / 2];
        self.frames.clear();
        let next = match median {
            // No rung is four times quicker than the one above it, so a machine that slow skips one.
            _ if median > BUDGET => {
                (self.rung + if median > 4 * BUDGET && self.rung > 0 { 2 } else { 1 }).min(LADDER.len() - 1)
            }
            _ if self.rung == USUAL && median < BUDGET / 2 && !self.has_tried_high => 0,
            _ => self.rung,
        };
        self.has_tried_high |= next == 0;
        self.is_settled = std::mem::replace(&mut self.rung, next) == next || next == LADDER.len() - 1;
        let (quality, scale) = LADDER[next];
        Some(move |settings: &mut Settings| {
            (settings.quality, settings.render_scale) = (quality, Ranged(scale))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The choice for a machine whose frame takes so many milliseconds on medium, and costs more with quality and pixels.
    fn choice_for(milliseconds: f32) -> (Quality, u32) {
        let (mut fit, mut settings) = (GraphicsFit::default(), Settings::default());
        for frame in 0..1000 {
            let cost = [0.5, 1.0, 2.4][settings.quality as usize] * settings.render_scale.factor().powi(2);
            let hitch = if frame % 9 == 0 { 0.2 } else { 0.0 };
            fit.note_frame(Duration::from_secs_f32(milliseconds * cost / 1000.0 + hitch))
                .into_iter()
                .for_each(|change| change(&mut settings));
            if fit.is_settled {
                return (settings.quality, settings.render_scale.0);
            }
        }
        panic!("it never settled");
    }

    #[test]
    fn each_machine_gets_the_best_choice_that_it_can_keep_up_with_despite_hitches() {
        use Quality::*;
        let choices = [2.0, 4.5, 8.0, 15.0, 19.0, 30.0, 400.0].map(choice_for);
        assert_eq!(
            choices,
            [(High, 100), (Medium, 100), (Medium, 100), (Medium, 75), (Low, 100), (Low, 75), (Low, 50)]
        );
    }
}
