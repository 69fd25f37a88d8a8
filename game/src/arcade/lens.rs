//! A diorama's camera: framed for any shape of window, shaken, and between world and screen.

use crate::{games::Frame, widgets::Screen, BadInput};
use fyrox::{
    core::{
        algebra::{Vector2, Vector3},
        pool::Handle,
    },
    graph::SceneGraph,
    plugin::error::GameResult,
    scene::{
        camera::{Camera, Projection},
        graph::Graph,
    },
};
use std::path::Path;

/// The shape of window that a level's camera is set up for. A narrower one sees more above and below.
const DESIGNED_SHAPE: f32 = 16.0 / 9.0;
/// Metres that the hardest jolt moves the camera.
const MOST_SHAKE: f32 = 0.55;
const SETTLING_RATE: f32 = 2.2;

pub struct Lens {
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

impl Lens {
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

    /// Moves it by this much from where the level has it.
    pub fn follow(&mut self, offset: Vector3<f32>) {
        self.eye += offset - std::mem::replace(&mut self.offset, offset);
    }

    /// The pixels in the middle of a window that show what the level was designed to.
    pub fn designed_part_of(window: Vector2<f32>) -> Vector2<f32> {
        Vector2::new(window.y * DESIGNED_SHAPE, window.x / DESIGNED_SHAPE).inf(&window)
    }

    /// The x and z of that part's corners at this height, clockwise from the top left.
    pub fn corners_at(&self, height: f32) -> [Vector2<f32>; 4] {
        let window = Vector2::new(DESIGNED_SHAPE, 1.0);
        [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)]
            .map(|(x, y)| self.under(Vector2::new(x * window.x, y), window, height).xz())
    }

    /// `strength` is from 0 to 1.
    pub fn jolt(&mut self, strength: f32) {
        self.jolt = self.jolt.max(strength);
    }

    /// `shake` is the player's setting.
    pub fn show(&mut self, graph: &mut Graph, frame: &Frame, shake: f32) -> GameResult {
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

    /// Where a point of the world is, in canvas units from the middle of the screen.
    pub fn project(&self, point: Vector3<f32>, window: Vector2<f32>) -> Vector2<f32> {
        let seen = point - self.eye;
        let scale = window.y / 2.0 * Screen::units_per_pixel(window)
            / (seen.dot(&self.ahead).max(0.1) * self.spread_in(window));
        Vector2::new(seen.dot(&self.right), -seen.dot(&self.up)) * scale
    }

    /// The point at this height that lies under a pixel.
    pub fn under(&self, pixel: Vector2<f32>, window: Vector2<f32>, height: f32) -> Vector3<f32> {
        let slope = (pixel - window / 2.0) / (window.y.max(1.0) / 2.0) * self.spread_in(window);
        let ray = self.ahead + self.right * slope.x - self.up * slope.y;
        // Above the horizon, it is a point far away.
        self.eye + ray * (height - self.eye.y) / ray.y.min(-0.01)
    }

    fn spread_in(&self, window: Vector2<f32>) -> f32 {
        self.spread * (DESIGNED_SHAPE * window.y / window.x.max(1.0)).max(1.0)
    }
}
