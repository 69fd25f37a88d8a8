//! A node that draws only the first `triangles` triangles of its surface, whereas a `Mesh` draws them all.

use fyrox::{
    core::{
        math::aabb::AxisAlignedBoundingBox, reflect::prelude::*, type_traits::prelude::*, uuid::Uuid,
        visitor::prelude::*,
    },
    graphics::ElementRange,
    material::MaterialResource,
    renderer::{
        self,
        bundle::{RenderContext, SurfaceInstanceData},
    },
    scene::{
        base::Base,
        mesh::{surface::SurfaceResource, RenderPath},
        node::{Node, NodeTrait, RdcControlFlow},
    },
};
use std::ops::{Deref, DerefMut};

/// Views create these nodes when a run opens. They are never saved in a scene.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5b0f6d0c-7a3e-4c59-9d57-2f1c8e64b9a1")]
#[reflect(derived_type = "Node")]
pub struct PartialMesh {
    pub base: Base,
    pub surface: SurfaceResource,
    pub material: MaterialResource,
    pub triangles: usize,
}

impl Deref for PartialMesh {
    type Target = Base;

    fn deref(&self) -> &Base {
        &self.base
    }
}

impl DerefMut for PartialMesh {
    fn deref_mut(&mut self) -> &mut Base {
        &mut self.base
    }
}

impl NodeTrait for PartialMesh {
    fn local_bounding_box(&self) -> AxisAlignedBoundingBox {
        self.base.local_bounding_box()
    }

    fn world_bounding_box(&self) -> AxisAlignedBoundingBox {
        self.base.world_bounding_box()
    }

    fn id(&self) -> Uuid {
        Self::type_uuid()
    }

    fn collect_render_data(&self, context: &mut RenderContext) -> RdcControlFlow {
        let is_in_pass = self.cast_shadows() || !renderer::is_shadow_pass(context.render_pass_name);
        if self.triangles > 0 && is_in_pass && self.should_be_rendered(None, context.render_mask) {
            let instance = SurfaceInstanceData {
                element_range: ElementRange::Specific { offset: 0, count: self.triangles },
                node_handle: self.handle(),
                ..Default::default()
            };
            let order = context.calculate_sorting_index(self.global_position());
            context.storage.push(&self.surface, &self.material, RenderPath::Deferred, order, instance);
        }
        RdcControlFlow::Continue
    }
}
