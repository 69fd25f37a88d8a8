//! Keeps shaders and textures on the graphics card for as long as they are loaded.
//!
//! The renderer drops whatever it has not drawn for a minute. The first ghost after a quiet spell would then
//! stall a frame while its shader compiles.

use fyrox::{
    graphics::error::FrameworkError,
    material::shader::Shader,
    renderer::{RenderPassStatistics, SceneRenderPass, SceneRenderPassContext},
    resource::texture::Texture,
};
use std::any::TypeId;

/// Assets refreshed per render pass. At this rate, going through all of them takes a few seconds.
const ASSETS_A_PASS: usize = 4;

/// A render pass that draws nothing. It is a pass because only passes can reach the renderer's shader cache.
#[derive(Default)]
pub struct GpuWarmup {
    next: usize,
}

impl SceneRenderPass for GpuWarmup {
    fn on_ldr_render(
        &mut self,
        context: SceneRenderPassContext,
    ) -> Result<RenderPassStatistics, FrameworkError> {
        let manager = context.resource_manager;
        let due = Vec::from_iter(manager.state().iter().skip(self.next).take(ASSETS_A_PASS).cloned());
        self.next = if due.is_empty() { 0 } else { self.next + due.len() };
        for asset in due {
            if let Some(shader) = asset.try_cast::<Shader>() {
                context.shader_cache.get(context.server, &shader);
            } else if let Some(texture) = asset.try_cast::<Texture>() {
                context.texture_cache.get(context.server, manager, &texture);
            }
        }
        Ok(RenderPassStatistics::default())
    }

    fn source_type_id(&self) -> TypeId {
        TypeId::of::<Self>()
    }
}
