//! A diorama's camera. It fits any window shape, shakes, and converts between world and screen positions.

use crate::{game_api::prelude::*, ui::Screen};
use fyrox::scene::camera::{Camera, Projection};

/// The aspect ratio that a level's camera is designed for. A narrower window sees more above and below.
const DESIGNED_SHAPE: f32 = 16.0 / 9.0;
/// Metres that the hardest jolt moves the camera.
const MOST_SHAKE: f32 = 0.55;
const SETTLING_RATE: f32 = 2.2;

pub struct DioramaCamera {
    camera: Handle<Camera>,
    rest: Vector3<f32>,
    offset: Vector3<f32>,
    pub eye: Vector3<f32>,
    pub right: Vector3<f32>,
    pub up: Vector3<f32>,
    ahead: Vector3<f32>,
    /// The tangent of half the designed field of view.
    spread: f32,
    jolt: f32,
    seconds: f32,
}

impl DioramaCamera {
    pub fn find(graph: &Graph, file: &Path) -> Result<Self, BadInput> {
        let found = graph.pair_iter().find_map(|(handle, node)| {
            let camera =
                node.cast::<Camera>().filter(|camera| camera.is_enabled() && camera.is_globally_enabled())?;
            let Projection::Perspective(perspective) = camera.projection() else { return None };
            Some(Self {
                camera: handle.to_variant(),
                rest: **camera.local_transform().position(),
                offset: Vector3::zeros(),
                eye: camera.global_position(),
                right: -camera.side_vector().try_normalize(1e-6)?,
                up: camera.up_vector().try_normalize(1e-6)?,
                ahead: camera.look_vector().try_normalize(1e-6)?,
                spread: Some(perspective.fov)
                    .filter(|fov| (0.01..3.0).contains(fov))
                    .map(|fov| (fov / 2.0).tan())?,
                jolt: 0.0,
                seconds: 0.0,
            })
        });
        found.ok_or_else(|| {
            BadInput::new(file, "the level has no perspective camera", "Add a camera that looks down on it.")
        })
    }

    /// Offsets the camera from its position in the level.
    pub fn follow(&mut self, offset: Vector3<f32>) {
        self.eye += offset - std::mem::replace(&mut self.offset, offset);
    }

    /// Returns the size in pixels of the window's central area that has the designed aspect ratio.
    pub fn designed_part_of(window: Vector2<f32>) -> Vector2<f32> {
        Vector2::new(window.y * DESIGNED_SHAPE, window.x / DESIGNED_SHAPE).inf(&window)
    }

    /// Returns the x and z of the designed view's corners at this height, clockwise from the top left.
    pub fn corners_at(&self, height: f32) -> [Vector2<f32>; 4] {
        let window = Vector2::new(DESIGNED_SHAPE, 1.0);
        [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)]
            .map(|(x, y)| self.under(Vector2::new(x * window.x, y), window, height).xz())
    }

    /// Shakes the camera. `strength` is from 0 to 1.
    pub fn jolt(&mut self, strength: f32) {
        self.jolt = self.jolt.max(strength);
    }

    /// Updates the camera node for this frame. `shake` is the player's screen shake setting.
    pub fn show(&mut self, graph: &mut Graph, frame: &FrameInfo, shake: f32) -> GameResult {
        self.seconds += frame.dt;
        self.jolt = (self.jolt - SETTLING_RATE * frame.dt).max(0.0);
        let tremor = self.right * (self.seconds * 61.0).sin() + self.up * (self.seconds * 47.0).cos();
        let camera = graph.try_get_mut(self.camera)?;
        camera.set_position(self.rest + self.offset + tremor * self.jolt * self.jolt * MOST_SHAKE * shake);
        if let Projection::Perspective(perspective) = camera.projection_mut() {
            perspective.fov = 2.0 * self.spread_in(frame.size).atan();
        }
        Ok(())
    }

    /// Converts a world position to canvas units from the middle of the screen.
    pub fn project(&self, point: Vector3<f32>, window: Vector2<f32>) -> Vector2<f32> {
        let seen = point - self.eye;
        let scale = window.y / 2.0 * Screen::units_per_pixel(window)
            / (seen.dot(&self.ahead).max(0.1) * self.spread_in(window));
        Vector2::new(seen.dot(&self.right), -seen.dot(&self.up)) * scale
    }

    /// Returns the world position at this height that lies under a pixel.
    pub fn under(&self, pixel: Vector2<f32>, window: Vector2<f32>, height: f32) -> Vector3<f32> {
        let slope = (pixel - window / 2.0) / (window.y.max(1.0) / 2.0) * self.spread_in(window);
        let ray = self.ahead + self.right * slope.x - self.up * slope.y;
        // A pixel above the horizon gives a point far away.
        self.eye + ray * (height - self.eye.y) / ray.y.min(-0.01)
    }

    fn spread_in(&self, window: Vector2<f32>) -> f32 {
        self.spread * (DESIGNED_SHAPE * window.y / window.x.max(1.0)).max(1.0)
    }
}
