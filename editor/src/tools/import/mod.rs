//! Makes a prefab of a glTF model.
//!
//! The engine's importer gives shared or reordered meshes the wrong geometry, and drops vertex colours
//! and whatever has no material. So the model is read here, and flattened into one mesh.

mod geometry;
mod paint;
mod roles;
mod source;
mod surface;

pub use paint::to_png;
pub use source::outside_files;

use super::{already_there, bare_name, title_of, write_new};
use crate::builder::own_assets;
use crate::{
    absolute,
    draft::{
        nodes::{self, attach},
        Drafter,
    },
};
use clap::builder::{PossibleValuesParser, TypedValueParser};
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
    storage::{assets::damaged, level, panic_guard},
    Failure,
};
use rules::mansion::GhostKind;
use std::path::PathBuf;
use surface::Shading;

pub const DEFAULT_FOLDER: &str = "data/prefabs/imported";
/// Where the editor's menu puts what it imports.
pub const OWN_FOLDER: &str = "data/own/models";

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Role {
    /// It can be examined and haunted
    Furniture,
    /// It only stands in the way
    Prop,
    /// It hangs on a wall
    Decor,
    /// It blocks the way in Shell Shot and Last Survivors
    Obstacle,
    /// It is one of a level's ghosts, with a --behaviour
    Ghost,
}

#[derive(clap::Args)]
pub struct Order {
    #[arg(value_parser = absolute())]
    model: PathBuf,
    #[arg(long = "as", value_name = "ROLE")]
    role: Role,
    /// How a ghost fights
    #[arg(long, value_name = "KIND", value_parser = behaviour(), required_if_eq("role", "ghost"))]
    behaviour: Option<GhostKind>,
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

fn behaviour() -> impl TypedValueParser<Value = GhostKind> {
    let word = |kind: &GhostKind| kind.as_ref().to_lowercase();
    PossibleValuesParser::new(GhostKind::ORDINARY.iter().map(|kind| &*word(kind).leak())).try_map(
        move |name| {
            GhostKind::ORDINARY.iter().copied().find(|kind| word(kind) == name).ok_or("no such ghost")
        },
    )
}

pub fn prefab_in(folder: &Path, model: &Path) -> PathBuf {
    folder.join(format!("{}.rgs", bare_name(model)))
}

pub fn run(order: &Order) -> Result<(), Failure> {
    let (_engine, assets) = headless_engine()?;
    let project = std::env::current_dir().unwrap_or_default();
    let folder = order
        .out
        .as_deref()
        .map_or(Path::new(DEFAULT_FOLDER), |out| out.strip_prefix(&project).unwrap_or(out));
    let (file, title, is_ghost) =
        (prefab_in(folder, &order.model), title_of(&order.model), order.role == Role::Ghost);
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
    for part in parts {
        let mut material = Material::from_shader(drafter.load(if is_ghost {
            "shaders/ghost.shader"
        } else {
            part.shading.shader()
        })?);
        material.bind("diffuseTexture", texture(&part.png, &file, &assets)?);
        let list = if is_ghost || part.shading == Shading::Glass { &mut panes } else { &mut surfaces };
        list.push(
            SurfaceBuilder::new(SurfaceResource::new_embedded(part.data))
                .with_material(MaterialResource::new_embedded(material))
                .build(),
        );
    }
    let (mut scene, holder) = roles::prefab(order, &title, size, &drafter, &assets)?;
    let graph = &mut scene.graph;
    if !surfaces.is_empty() {
        attach(
            graph,
            holder,
            MeshBuilder::new(BaseBuilder::new().with_name("Solid")).with_surfaces(surfaces).build_node(),
        );
    }
    if !panes.is_empty() {
        let glass = MeshBuilder::new(BaseBuilder::new().with_name("Glass").with_cast_shadows(false));
        attach(graph, holder, glass.with_surfaces(panes).with_render_path(RenderPath::Forward).build_node());
    }
    nodes::give_stable_ids(graph, &file.to_string_lossy());
    write_new(&file, level::to_text(&mut scene)?.as_bytes())?;

    let (triangles, size) = measure(&level::load(&file, &assets)?, holder);
    println!(
        "wrote {}\ntriangles: {triangles}\nsize: {:.3} {:.3} {:.3}",
        file.display(),
        size.x,
        size.y,
        size.z
    );
    if let Some(doubt) = roles::doubt_about(&title, order.role, size) {
        eprintln!("warning: {doubt}. If that is wrong, delete it and import it with --scale.");
    }
    Ok(())
}

/// Writes a texture beside the prefab at `path`, unless an earlier model has the same one.
/// Outside `data` nothing can refer to a file, so there it is embedded.
fn texture(png: &[u8], path: &Path, assets: &Assets) -> Result<TextureResource, Failure> {
    if !path.starts_with("data") {
        let texture =
            Texture::load_from_memory(png, Default::default()).map_err(|cause| damaged(path, cause))?;
        return Ok(TextureResource::new_ok(Uuid::new_v4(), ResourceKind::Embedded, texture));
    }
    own_assets::store(&path.with_file_name(""), &bare_name(path), "png", png, assets).map_err(Failure::System)
}

fn measure(scene: &Scene, holder: Handle<Node>) -> (usize, Vector3<f32>) {
    let (mut triangles, mut bounds) = (0, AxisAlignedBoundingBox::default());
    for mesh in scene
        .graph
        .traverse_iter(holder)
        .filter_map(|(_, node)| node.cast::<Mesh>())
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
