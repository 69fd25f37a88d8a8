//! Renders the scene smaller than the window and stretches it to fit, for weak graphics cards.

use crate::{
    app::EngineParts,
    settings::{Settings, WindowMode},
    ui::{Screen, Widget},
};
use fyrox::{
    core::{algebra::Vector2, math::Rect, pool::Handle},
    gui::{canvas::CanvasBuilder, image::ImageBuilder, widget::WidgetBuilder, UiContainer, UserInterface},
    resource::texture::{TextureResource, TextureResourceExtension, TextureWrapMode},
    scene::Scene,
};

pub struct Upscaler {
    screen: Handle<UserInterface>,
    /// The render target, with its scene and size: the engine ties a target to the first ones it is used for.
    target: Option<(Handle<Scene>, Vector2<u32>, TextureResource)>,
}

impl Upscaler {
    /// Call this before adding any other screen, so that the scene is drawn under them.
    pub fn new(interfaces: &mut UiContainer) -> Self {
        let mut screen = UserInterface::new(Vector2::zeros());
        let widget = || WidgetBuilder::new().with_clip_to_bounds(false).with_hit_test_visibility(false);
        let picture = ImageBuilder::new(widget().with_name("Scene").with_visibility(false))
            // Flip by UV, as a frame is stored bottom-up. The builder's flip needs a repeating texture, whose
            // edges would bleed.
            .with_uv_rect(Rect::new(0.0, 1.0, 1.0, -1.0))
            .with_keep_aspect_ratio(false)
            .with_sync_with_texture_size(false)
            .build(&mut screen.build_ctx());
        CanvasBuilder::new(widget().with_child(picture)).build(&mut screen.build_ctx());
        Self { screen: interfaces.add(screen), target: None }
    }

    pub fn show(
        &mut self,
        scene: Handle<Scene>,
        window: Vector2<f32>,
        settings: &Settings,
        engine: &mut EngineParts,
    ) {
        let resolution = match settings.window_mode {
            WindowMode::Fullscreen => (settings.resolution.1 as f32 / window.y).min(1.0),
            WindowMode::Windowed | WindowMode::Borderless => 1.0,
        };
        let scale = resolution * settings.render_scale.factor();
        let size = (window * scale).map(|side| (side.round() as u32).max(1));
        self.target.take_if(|target| scale == 1.0 || (target.0, target.1) != (scene, size));
        if scale < 1.0 && self.target.is_none() {
            let texture = TextureResource::new_render_target(size.x, size.y);
            texture.data_ref().set_s_wrap_mode(TextureWrapMode::ClampToEdge);
            texture.data_ref().set_t_wrap_mode(TextureWrapMode::ClampToEdge);
            self.target = Some((scene, size, texture));
        }
        let texture = self.target.as_ref().map(|target| &target.2);
        engine.scenes[scene].rendering_options.get_value_mut_silent().render_target = texture.cloned();
        let canvas = window * Screen::units_per_pixel(window);
        let picture = Widget::root_of(&engine.interfaces[self.screen]).child("Scene");
        picture.show(texture.is_some()).picture(texture).width(canvas.x.ceil()).height(canvas.y.ceil());
    }
}
