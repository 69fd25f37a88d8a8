//! Turns what a pointing device reports into movement.
//!
//! A remote desktop, a virtual machine and a tablet report where the pointer is, from 0 to 65,535 across the desktop.
//! winit hands that on as if it were how far a mouse had moved.

use fyrox::core::algebra::Vector2;

/// A quarter turn of the view. No hand moves a mouse so far between two reports.
const LEAST_POSITION: f32 = 1000.0;
/// Such a pointer stops at the edge of the desktop, so one sweep across it makes a whole turn.
const COUNTS_A_UNIT: f32 = 1.0 / 16.0;
/// Further than this, a pen has been lifted and put down elsewhere.
const LONGEST_STROKE: f32 = 8000.0;

#[derive(Default)]
pub struct Mouse {
    /// The last report, while the device is one that reports positions.
    position: Option<Vector2<f32>>,
}

impl Mouse {
    /// Counts, rightward and downward.
    pub fn movement(&mut self, report: Vector2<f32>) -> Vector2<f32> {
        let is_position = report.min() >= 0.0 && (self.position.is_some() || report.max() > LEAST_POSITION);
        let last = std::mem::replace(&mut self.position, is_position.then_some(report));
        match last.map(|last| report - last) {
            _ if !is_position => report,
            Some(stroke) if stroke.norm() < LONGEST_STROKE => stroke * COUNTS_A_UNIT,
            _ => Vector2::zeros(),
        }
    }
}
