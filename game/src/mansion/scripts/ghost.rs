use fyrox::{
    core::{
        color::Color, pool::Handle, reflect::prelude::*, type_traits::prelude::*,
        variable::InheritableVariable, visitor::prelude::*,
    },
    graph::SceneGraph,
    material::{MaterialResource, MaterialResourceExtension},
    resource::texture::TextureResource,
    scene::{graph::Graph, light::point::PointLight, mesh::Mesh, node::Node, sound::SoundBufferResource},
    script::ScriptTrait,
};
use rules::mansion::GhostKind;

/// The look and voice of one type of ghost, on the root of its prefab. Its figures are in the preset.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "0ef04ecc-9b01-48cf-b9ad-18ce2b0f9cd3")]
#[visit(optional)]
pub struct Ghost {
    /// Decides how it moves and attacks.
    pub kind: InheritableVariable<GhostKind>,
    /// Of its rim, sparks and attack marks.
    pub colour: InheritableVariable<Color>,
    /// Shown beside its health.
    pub portrait: InheritableVariable<Option<TextureResource>>,
    /// The visible part, with its origin at the chest.
    pub model: InheritableVariable<Handle<Node>>,
    /// Pivots at the shoulder, on the +x side.
    pub left_arm: InheritableVariable<Handle<Node>>,
    /// Pivots at the shoulder, on the -x side.
    pub right_arm: InheritableVariable<Handle<Node>>,
    /// One face is shown at a time.
    pub idle_face: InheritableVariable<Handle<Node>>,
    /// Shown as it winds up and attacks.
    pub attack_face: InheritableVariable<Handle<Node>>,
    /// Shown as a flash hits it.
    pub hurt_face: InheritableVariable<Handle<Node>>,
    /// Shown as it recovers from an attack.
    pub spent_face: InheritableVariable<Handle<Node>>,
    /// The light that it casts on the room while visible.
    pub aura: InheritableVariable<Handle<PointLight>>,
    /// Rides high above it, on the render layer that only the Paran-O-meter sees.
    pub radar_icon: InheritableVariable<Handle<Node>>,
    /// Heard as it comes out.
    pub laugh_sound: InheritableVariable<Option<SoundBufferResource>>,
    /// Warns of its attack.
    pub wind_up_sound: InheritableVariable<Option<SoundBufferResource>>,
    /// Heard as it strikes.
    pub attack_sound: InheritableVariable<Option<SoundBufferResource>>,
}

impl ScriptTrait for Ghost {}

impl Ghost {
    /// Gives an instance its own copies of its materials, since each ghost fades and flashes by itself.
    pub fn own_materials(&self, root: Handle<Node>, graph: &mut Graph) -> Vec<MaterialResource> {
        let mut materials = Vec::new();
        for part in graph.traverse_handle_iter(root).collect::<Vec<_>>() {
            let has_tail = ![*self.left_arm, *self.right_arm].contains(&part);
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
