//! Makes a prefab of a glTF model.
//!
//! The engine's importer gives shared or reordered meshes the wrong geometry, and drops vertex colours
//! and whatever has no material. So the model is read here, and flattened into one mesh.

mod geometry;
mod paint;
mod source;
mod surface;

pub use source::outside_files;

use super::{already_there, bare_name, title_of, write_new};
use crate::{
    absolute,
    draft::{
        nodes::{self, attach, box_collider, fixed_body, pivot, scene_rooted_at},
        Drafter,
    },
};
use fyrox::{
    asset::untyped::ResourceKind,
    core::{math::aabb::AxisAlignedBoundingBox, Uuid},
    material::{Material, MaterialResource},
    resource::texture::Texture,
    scene::{
        base::BaseBuilder,
        mesh::{
            surface::{SurfaceBuilder, SurfaceResource},
            Mesh, MeshBuilder, RenderPath,
        },
    },
};
use game::{
    app::headless_engine,
    game_api::prelude::*,
    games::mansion::scripts::{Furniture, Hiding, Motion, Movement},
    storage::{assets::damaged, level, panic_guard},
    Failure,
};
use rules::mansion::GhostKind;
use std::path::PathBuf;
use strum::VariantArray;
use surface::Shading;

const DEFAULT_FOLDER: &str = "data/prefabs/imported";
/// The plausible lengths of a model's longest side. Outside them, its unit is probably not the metre.
const LIKELY_SIZES: std::ops::RangeInclusive<f32> = 0.05..=20.0;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Role {
    /// It can be examined and haunted
    Furniture,
    /// It only stands in the way
    Prop,
}

#[derive(clap::Args)]
pub struct Order {
    #[arg(value_parser = absolute())]
    model: PathBuf,
    #[arg(long = "as", value_name = "ROLE")]
    role: Role,
    /// Where the prefab goes [default: data/prefabs/imported]
    #[arg(long, value_name = "DIR", value_parser = absolute())]
    out: Option<PathBuf>,
    /// Multiplies its size, for a model that is not in metres
    #[arg(long, value_name = "N", default_value = "1", value_parser = scale)]
    scale: f32,
}

fn scale(text: &str) -> Result<f32, &'static str> {
    text.parse()
        .ok()
        .filter(|number| (0.0001..=10_000.0).contains(number))
        .ok_or("expected a number from 0.0001 to 10000")
}

pub fn run(order: &Order) -> Result<(), Failure> {
    let (_engine, assets) = headless_engine()?;
    let project = std::env::current_dir().unwrap_or_default();
    let folder = order
        .out
        .as_deref()
        .map_or(Path::new(DEFAULT_FOLDER), |out| out.strip_prefix(&project).unwrap_or(out));
    let file = folder.join(format!("{}.rgs", bare_name(&order.model)));
    if file.exists() {
        return Err(already_there(&file).into());
    }
    // The reader panics on indices that its own validation lets through.
    let read = panic_guard::guarded(|| {
        source::Source::read(&order.model).and_then(|source| geometry::parts(&source, order.scale))
    });
    let (parts, size) = read.unwrap_or_else(|cause| Err(damaged(&order.model, cause)))?;

    let (drafter, mut surfaces, mut panes) =
        (Drafter::without_record(assets.clone()), Vec::new(), Vec::new());
    for (index, part) in parts.into_iter().enumerate() {
        let mut material = Material::from_shader(drafter.load(part.shading.shader())?);
        material.bind(
            "diffuseTexture",
            texture(&part.png, &file.with_extension(format!("{}.png", index + 1)), &assets)?,
        );
        let list = if part.shading == Shading::Glass { &mut panes } else { &mut surfaces };
        list.push(
            SurfaceBuilder::new(SurfaceResource::new_embedded(part.data))
                .with_material(MaterialResource::new_embedded(material))
                .build(),
        );
    }
    let mut scene = scene_rooted_at(fixed_body(&title_of(&order.model)));
    let (root, graph) = (scene.graph.get_root(), &mut scene.graph);
    let model = attach(graph, root, pivot("Model"));
    let body = attach(
        graph,
        model,
        MeshBuilder::new(BaseBuilder::new().with_name("Body")).with_surfaces(surfaces).build_node(),
    );
    if !panes.is_empty() {
        let glass = MeshBuilder::new(BaseBuilder::new().with_name("Glass").with_cast_shadows(false));
        attach(graph, body, glass.with_surfaces(panes).with_render_path(RenderPath::Forward).build_node());
    }
    attach(graph, root, box_collider(Vector3::y() * size.y / 2.0, size.sup(&Vector3::repeat(0.02))));
    if order.role == Role::Furniture {
        let mut script = furniture(title_of(&order.model), [model, body], size.y);
        script.sound = Some(drafter.load("audio/effects/examine_trunk.ogg")?).into();
        graph[root].add_script(script);
    }
    nodes::give_stable_ids(graph, &file.to_string_lossy());
    write_new(&file, level::to_text(&mut scene)?.as_bytes())?;

    let (triangles, size) = measure(&level::load(&file, &assets)?);
    println!(
        "wrote {}\ntriangles: {triangles}\nsize: {:.3} {:.3} {:.3}",
        file.display(),
        size.x,
        size.y,
        size.z
    );
    if !LIKELY_SIZES.contains(&size.max()) {
        eprintln!(
            "warning: it is {:.3} m long. If that is wrong, delete it and import it with --scale.",
            size.max()
        );
    }
    Ok(())
}

/// Writes a texture beside the prefab. Outside `data` nothing can refer to a file, so there it is embedded.
fn texture(png: &[u8], path: &Path, assets: &Assets) -> Result<TextureResource, Failure> {
    if !path.starts_with("data") {
        let texture =
            Texture::load_from_memory(png, Default::default()).map_err(|cause| damaged(path, cause))?;
        return Ok(TextureResource::new_ok(Uuid::new_v4(), ResourceKind::Embedded, texture));
    }
    if path.exists() {
        return Err(already_there(path).into());
    }
    // The `.meta` file is written first, or a running editor would give the picture a different id.
    let meta = path.with_added_extension("meta");
    if !meta.exists() {
        write_new(&meta, format!("(\n    resource_id: \"{}\",\n)", Uuid::new_v4()).as_bytes())?;
    }
    write_new(path, png)?;
    assets.manager.update_or_load_registry();
    Ok(assets.load(path)?)
}

fn furniture(title: String, [model, body]: [Handle<Node>; 2], height: f32) -> Furniture {
    let hiding =
        |&kind| Hiding { kind, position: Vector3::y() * height.clamp(0.9, 1.6), ..Hiding::default() };
    let wobble = Motion {
        part: body,
        movement: Movement::Wobble,
        rotation: Vector3::z() * 6.0,
        offset: Vector3::zeros(),
    };
    Furniture {
        title: title.into(),
        ghosts: Vec::from_iter(GhostKind::VARIANTS.iter().map(hiding)).into(),
        model: model.into(),
        reaction: vec![wobble].into(),
        ..Furniture::default()
    }
}

fn measure(scene: &Scene) -> (usize, Vector3<f32>) {
    let (mut triangles, mut bounds) = (0, AxisAlignedBoundingBox::default());
    for mesh in scene
        .graph
        .linear_iter()
        .filter_map(|node| node.cast::<Mesh>())
        .filter(|mesh| !mesh.surfaces().is_empty())
    {
        triangles += mesh
            .surfaces()
            .iter()
            .map(|surface| surface.data_ref().data_ref().geometry_buffer.len())
            .sum::<usize>();
        bounds.add_box(mesh.accurate_world_bounding_box(&scene.graph));
    }
    (triangles, bounds.max - bounds.min)
}
