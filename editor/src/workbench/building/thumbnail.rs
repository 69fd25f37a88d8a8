//! Pictures for the Palette: a swatch's pattern, or a piece seen from its front.

use super::shelves::{prefab_path, Item};
use crate::builder::{
    paint::{Style, Surface},
    placement::Shape,
    transaction::load,
};
use fyrox::{
    asset::untyped::ResourceKind,
    core::{algebra::Matrix4, Uuid},
    engine::{Engine, GraphicsContext},
    graphics::framebuffer::ReadTarget,
    material::Material,
    resource::{
        model::{Model, ModelResourceExtension},
        texture::{Texture, TextureKind, TexturePixelKind, TextureResourceExtension},
    },
    scene::{
        base::BaseBuilder,
        camera::{CameraBuilder, Exposure, PerspectiveProjection, Projection},
        light::{directional::DirectionalLightBuilder, BaseLightBuilder},
        mesh::{
            surface::{SurfaceBuilder, SurfaceData, SurfaceResource},
            MeshBuilder,
        },
        skybox::SkyBox,
        EnvironmentLightingSource,
    },
};
use game::game_api::prelude::*;

const SIDE: u32 = 160;
const FIELD_OF_VIEW: f32 = 0.5;
/// The height of the figure that shows a piece's scale, in metres.
const FIGURE: f32 = 1.75;

pub fn of(item: &Item, with_figure: bool, engine: &mut Engine) -> Option<TextureResource> {
    let assets = Assets::of(engine);
    let swatch = |surface: Surface, name: &str| {
        let material =
            load::<Material>(format!("data/materials/{}/{name}.material", surface.folder()), &assets).ok()?;
        let texture = material.data_ref().texture("diffuseTexture");
        texture
    };
    match item {
        Item::Piece(name) => photograph(name, with_figure, engine),
        Item::Trim(trim) => photograph(&format!("house/{trim}"), false, engine),
        Item::Swatch(_, file) if file.extension().is_some() => load::<Texture>(file, &assets).ok(),
        Item::Swatch(surface, name) => swatch(*surface, &name.to_string_lossy()),
        Item::Style(name) => {
            let surface = if ["garden", "yard"].contains(name) { Surface::Floor } else { Surface::Paper };
            swatch(surface, Style::named(name).ok()?.swatches[surface as usize])
        }
    }
}

fn add_figure(feet: Vec3, graph: &mut Graph) {
    let at = |x: f32, height: f32| Matrix4::new_translation(&(feet + Vec3::new(x, height, 0.0)));
    let limb =
        |x, bottom, radius, length| SurfaceData::make_cylinder(12, radius, length, true, &at(x, bottom));
    let head = SurfaceData::make_sphere(12, 12, 0.12, &at(0.0, FIGURE - 0.12));
    let parts = [
        limb(-0.09, 0.0, 0.075, 0.85),
        limb(0.09, 0.0, 0.075, 0.85),
        limb(0.0, 0.85, 0.17, 0.63),
        limb(-0.23, 0.8, 0.05, 0.65),
        limb(0.23, 0.8, 0.05, 0.65),
        head,
    ];
    MeshBuilder::new(BaseBuilder::new())
        .with_surfaces(
            parts.map(|part| SurfaceBuilder::new(SurfaceResource::new_embedded(part)).build()).into(),
        )
        .build(graph);
}

fn photograph(name: &str, with_figure: bool, engine: &mut Engine) -> Option<TextureResource> {
    let prefab = load::<Model>(prefab_path(name), &Assets::of(engine)).ok()?;
    let ([mut least, mut most], mut scene) = (Shape::of_prefab(&prefab).bounds, Scene::new());
    prefab.instantiate(&mut scene);
    if with_figure {
        add_figure(Vec3::new(most.x + 0.5, least.y, (least.z + most.z) / 2.0), &mut scene.graph);
        (most.x, most.y, least.z) = (most.x + 0.8, most.y.max(least.y + FIGURE), least.z.min(-0.2));
    }
    // A rug is seen from higher up, and a false ceiling from below.
    let size = most - least;
    let rise = if size.y > size.max() / 5.0 {
        0.3
    } else if most.y > 0.0 {
        1.2
    } else {
        -1.2
    };
    let towards_eye = Vec3::new(0.35, rise, 1.0).normalize();
    let facing = UnitQuaternion::face_towards(&-towards_eye, &Vec3::y());
    let distance = (size.norm() * 0.47).max(0.05) / (FIELD_OF_VIEW / 2.0).sin();
    let camera = CameraBuilder::new(BaseBuilder::new())
        .with_projection(Projection::Perspective(PerspectiveProjection {
            fov: FIELD_OF_VIEW,
            z_near: distance / 4.0,
            z_far: distance * 4.0,
        }))
        .with_exposure(Exposure::Manual(1.2))
        .build(&mut scene.graph);
    scene.graph[camera]
        .local_transform_mut()
        .set_position((least + most) / 2.0 + towards_eye * distance)
        .set_rotation(facing);
    let sun =
        DirectionalLightBuilder::new(BaseLightBuilder::new(BaseBuilder::new().with_cast_shadows(false)))
            .build(&mut scene.graph);
    scene.graph[sun]
        .set_rotation_x(0.9 * rise.signum() + if rise < 0.0 { std::f32::consts::PI * 0.9 } else { 0.0 });
    scene.set_skybox(Some(SkyBox::from_single_color(Color::opaque(0x4a, 0x48, 0x58))));
    let options = &mut *scene.rendering_options;
    (options.ambient_lighting_color, options.environment_lighting_source) =
        (Color::repeat_opaque(170), EnvironmentLightingSource::AmbientColor);
    options.render_target = Some(TextureResource::new_render_target(SIDE, SIDE));
    scene.update(Vec2::repeat(SIDE as f32), 0.016, Default::default());

    let (time, GraphicsContext::Initialized(graphics)) =
        (engine.elapsed_time(), &mut engine.graphics_context)
    else {
        return None;
    };
    let handle = Handle::new(u32::MAX - 1, u32::MAX);
    let rendered = graphics.renderer.render_scene(handle, &scene, time, 0.0, &engine.resource_manager).ok();
    let pixels = rendered
        .and_then(|rendered| rendered.scene_data.ldr_scene_framebuffer.read_pixels(ReadTarget::Color(0)));
    graphics.renderer.scene_data_map.remove(&handle);
    // OpenGL's rows run from the bottom up.
    let pixels = pixels?.rchunks(SIDE as usize * 4).flatten().copied().collect();
    TextureResource::from_bytes(
        Uuid::new_v4(),
        TextureKind::Rectangle { width: SIDE, height: SIDE },
        TexturePixelKind::RGBA8,
        pixels,
        ResourceKind::Embedded,
    )
}
