use crate::scripts::prelude::*;
use fyrox::{
    core::color::Color,
    graph::SceneGraph,
    material::{MaterialResource, MaterialResourceExtension},
    resource::texture::TextureResource,
    scene::{graph::Graph, light::point::PointLight, mesh::Mesh, sound::SoundBufferResource},
};
use rules::mansion::GhostKind;

/// The look and voice of one type of ghost. Put it on the prefab's root. Its stats are in the preset.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "0ef04ecc-9b01-48cf-b9ad-18ce2b0f9cd3")]
#[visit(optional)]
pub struct Ghost {
    /// The type of ghost, which decides how it moves and attacks.
    pub kind: InheritableVariable<GhostKind>,
    /// The colour of the ghost's glowing rim, sparks and attack marks.
    pub colour: InheritableVariable<Color>,
    /// The picture shown beside the ghost's health bar.
    pub portrait: InheritableVariable<Option<TextureResource>>,
    /// The visible part, with its origin at the chest.
    pub model: InheritableVariable<Handle<Node>>,
    /// The arm on the +x side. It pivots at the shoulder.
    pub left_arm: InheritableVariable<Handle<Node>>,
    /// The arm on the -x side. It pivots at the shoulder.
    pub right_arm: InheritableVariable<Handle<Node>>,
    /// The ghost's usual face. Only one of its four faces is shown at a time.
    pub idle_face: InheritableVariable<Handle<Node>>,
    /// The face shown while the ghost winds up and attacks.
    pub attack_face: InheritableVariable<Handle<Node>>,
    /// The face shown when a flash hits the ghost.
    pub hurt_face: InheritableVariable<Handle<Node>>,
    /// The face shown while the ghost recovers from an attack.
    pub spent_face: InheritableVariable<Handle<Node>>,
    /// The face of a resident at their own business, if it has one.
    pub busy_face: InheritableVariable<Handle<Node>>,
    /// What it holds up while it guards. With none it covers its face with its arms.
    pub guard: InheritableVariable<Handle<Node>>,
    /// A part that wags.
    pub tail: InheritableVariable<Handle<Node>>,
    /// The light that the ghost casts on the room while it is visible.
    pub aura: InheritableVariable<Handle<PointLight>>,
    /// The ghost's radar icon. It sits high above, on a render layer that only the Paran-O-meter sees.
    pub radar_icon: InheritableVariable<Handle<Node>>,
    /// The sound that plays when the ghost comes out.
    pub laugh_sound: InheritableVariable<Option<SoundBufferResource>>,
    /// The sound that warns of the ghost's attack.
    pub wind_up_sound: InheritableVariable<Option<SoundBufferResource>>,
    /// The sound that plays when the ghost strikes.
    pub attack_sound: InheritableVariable<Option<SoundBufferResource>>,
}

impl ScriptTrait for Ghost {}

impl Ghost {
    /// Gives an instance its own copies of its materials, since each ghost fades and flashes by itself.
    pub fn own_materials(&self, root: Handle<Node>, graph: &mut Graph) -> Vec<MaterialResource> {
        let mut materials = Vec::new();
        for part in graph.traverse_handle_iter(root).collect::<Vec<_>>() {
            let has_tail = ![*self.left_arm, *self.right_arm, *self.guard, *self.tail].contains(&part);
            for surface in graph[part].cast_mut::<Mesh>().into_iter().flat_map(Mesh::surfaces_mut) {
                let own = surface.material().deep_copy_as_embedded();
                own.data_ref().set_property("tint", *self.colour);
                own.data_ref().set_property("ripple", f32::from(has_tail));
                surface.set_material(own.clone());
                materials.push(own);
            }
        }
        materials
    }
}
