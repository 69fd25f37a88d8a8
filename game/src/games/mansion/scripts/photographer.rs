use crate::scripts::prelude::*;
use fyrox::{
    core::algebra::Vector3,
    graph::SceneGraph,
    plugin::error::{GameError, GameResult},
    scene::{camera::Camera, graph::Graph, light::spot::SpotLight, rigidbody::RigidBody},
};
use rules::{
    ground::{raised, Vec2},
    mansion::Level,
    STEP,
};

/// The player. A run starts at this node's position, facing its way. A level has exactly one.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "79898ea4-525b-4550-bf18-0811a9ba89eb")]
#[visit(optional)]
pub struct Photographer {
    /// The player's capsule-shaped physics body, with its origin at the feet.
    pub body: InheritableVariable<Handle<RigidBody>>,
    /// Metres from the feet to the eye.
    #[reflect(min_value = 0.3, max_value = 3.0)]
    pub eye_height: InheritableVariable<f32>,
    /// The first-person camera. Keep it outside the body, so that smoothing the view never disturbs physics.
    pub eye: InheritableVariable<Handle<Camera>>,
    /// The hands and the camera that they hold.
    pub hands: InheritableVariable<Handle<Node>>,
    /// The button on the held camera, which goes down with each photo.
    pub shutter_button: InheritableVariable<Handle<Node>>,
    /// The needle on the held camera, which swings as the flash recharges.
    pub needle: InheritableVariable<Handle<Node>>,
    /// The lamp on the held camera, which is shown while the flash is ready.
    pub ready_lamp: InheritableVariable<Handle<Node>>,
    /// The flash's light. Set its intensity to that of the flash's brightest instant.
    pub flash: InheritableVariable<Handle<SpotLight>>,
    /// The Paran-O-meter's rig, which hovers above the player and turns with them.
    pub radar: InheritableVariable<Handle<Node>>,
    /// The Paran-O-meter's camera. It must be orthographic, and its size sets the meter's range.
    pub radar_camera: InheritableVariable<Handle<Camera>>,
    /// The beam that circles on the radar.
    pub radar_sweep: InheritableVariable<Handle<Node>>,
}

impl ScriptTrait for Photographer {}

impl Photographer {
    /// Moves the start position from the prefab's root to the body, so its children are in world space.
    pub fn take_up_position(&self, root: Handle<Node>, graph: &mut Graph) -> GameResult {
        let feet = graph.try_get(*self.body)?.global_position();
        graph.link_nodes(root, graph.get_root());
        graph.try_get_mut(root)?.set_local_transform(Default::default());
        graph.link_nodes(*self.body, root);
        graph.try_get_mut(*self.body)?.set_position(feet);
        Ok(())
    }

    /// Uses the body's local position, because the global one lags physics by a step, except after a pause.
    pub fn eye_position(&self, graph: &Graph) -> Result<Vector3<f32>, GameError> {
        Ok(**graph.try_get(*self.body)?.local_transform().position() + Vector3::y() * *self.eye_height)
    }

    /// The capsule's position and velocity.
    pub fn body_state(&self, graph: &Graph) -> Result<[Vector3<f32>; 2], GameError> {
        let body = graph.try_get(*self.body)?;
        Ok([**body.local_transform().position(), body.lin_vel()])
    }

    pub fn set_body_state(&self, [position, velocity]: [Vector3<f32>; 2], graph: &mut Graph) -> GameResult {
        let body = graph.try_get_mut(*self.body)?;
        body.set_position(position);
        body.set_lin_vel(velocity);
        // Physics reads the global position, so it must be brought up to date.
        graph.update_hierarchical_data_for_descendants(*self.body);
        Ok(())
    }

    /// Pushes the capsule along the floor. It has no friction, so it slides past whatever it meets. On stairs it
    /// is carried at the height of the steps, since it would slide down a ramp.
    pub fn walk(&self, velocity: Vec2, level: &Level, graph: &mut Graph) -> GameResult {
        let body = graph.try_get_mut(*self.body)?;
        let feet = **body.local_transform().position();
        let steps = level.steps_under(feet + raised(velocity * STEP, 0.0));
        let climb = steps.map_or(body.lin_vel().y.min(0.0), |height| (height - feet.y) / STEP);
        body.set_lin_vel(raised(velocity, climb));
        Ok(())
    }
}
