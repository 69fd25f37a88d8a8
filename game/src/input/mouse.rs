//! Turns what a pointing device reports into movement.
//!
//! A remote desktop, a virtual machine and a tablet report where the pointer is, from 0 to 65,535 across the desktop.
//! winit hands that on as if it were how far a mouse had moved.

use fyrox::core::algebra::Vector2;

/// A larger report is an absolute position. As movement it would be an impossible quarter turn at once.
const LEAST_POSITION: f32 = 1000.0;
/// Mouse counts per absolute unit. Such a pointer stops at the desktop's edge, so one sweep is a whole turn.
const COUNTS_A_UNIT: f32 = 1.0 / 16.0;
/// A longer jump means that a pen was lifted and put down elsewhere, and is ignored.
const LONGEST_STROKE: f32 = 8000.0;

#[derive(Default)]
pub struct Mouse {
    /// The last report, while the device is one that reports positions.
    position: Option<Vector2<f32>>,
    /// Two reports in a row have been positions. One alone may be a flick of a fast mouse.
    is_sure: bool,
}

impl Mouse {
    /// Converts a report to movement in mouse counts, rightward and downward.
    pub fn movement(&mut self, report: Vector2<f32>) -> Vector2<f32> {
        let is_position = report.min() >= 0.0 && (self.is_sure || report.max() > LEAST_POSITION);
        self.is_sure = is_position && self.position.is_some();
        let last = std::mem::replace(&mut self.position, is_position.then_some(report));
        match last.map(|last| report - last) {
            _ if !is_position => report,
            Some(stroke) if stroke.norm() < LONGEST_STROKE => stroke * COUNTS_A_UNIT,
            _ => Vector2::zeros(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_hard_flick_does_not_stop_the_mouse_from_turning_that_way() {
        for way in [Vector2::x(), Vector2::y()] {
            let mut mouse = Mouse::default();
            mouse.movement(way * 1500.0);
            assert_eq!([(); 2].map(|()| mouse.movement(way * 40.0)), [way * 40.0; 2]);
        }
    }
}
