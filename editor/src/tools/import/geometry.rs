//! Flattens a model's nodes into one surface for each picture, standing on the origin.

use super::{
    paint::{self, Palette},
    source::Source,
};
use fyrox::{
    core::{
        algebra::{Matrix4, Point2, Point3, Vector2, Vector3},
        math::TriangleDefinition,
    },
    scene::mesh::{
        buffer::{TriangleBuffer, VertexBuffer},
        surface::SurfaceData,
        vertex::StaticVertex,
    },
};
use game::BadInput;
use gltf::{mesh::Mode, Node, Primitive};
use std::collections::{BTreeMap, HashMap, HashSet};

const TRIANGLE_LIMIT: usize = 300_000;
const NESTING_LIMIT: usize = 256;
/// Metres.
const SIZE_LIMIT: f32 = 5000.0;

pub struct Part {
    pub data: SurfaceData,
    pub png: Vec<u8>,
}

struct Flattening<'a> {
    source: &'a Source,
    /// Three for each triangle, by the material that has the picture. Plain colours have none.
    corners: BTreeMap<Option<usize>, Vec<StaticVertex>>,
    palette: Palette,
    visited: HashSet<usize>,
}

/// Also returns the size of the whole.
pub fn parts(source: &Source, scale: f32) -> Result<(Vec<Part>, Vector3<f32>), BadInput> {
    let document = &source.document;
    let mut flat =
        Flattening { source, corners: BTreeMap::new(), palette: Palette::default(), visited: HashSet::new() };
    let children = HashSet::<usize>::from_iter(
        document.nodes().flat_map(|node| node.children().map(|child| child.index())),
    );
    let roots = match document.default_scene().or(document.scenes().next()) {
        Some(scene) => Vec::from_iter(scene.nodes()),
        None => Vec::from_iter(document.nodes().filter(|node| !children.contains(&node.index()))),
    };
    roots.iter().try_for_each(|root| flat.add_node(root, Matrix4::identity(), 0))?;

    let positions = flat.corners.values().flatten().map(|corner| corner.position * scale);
    if !positions.clone().all(|position| position.iter().all(|metres| metres.abs() < SIZE_LIMIT)) {
        return Err(source.refuse(format!("a vertex is beyond {SIZE_LIMIT} m, or is not a number")));
    }
    let bounds = positions.map(|position| (position, position)).reduce(|a, b| (a.0.inf(&b.0), a.1.sup(&b.1)));
    let (least, most) = bounds.ok_or_else(|| source.refuse("its scene has no triangles"))?;
    let foot = Vector3::new((least.x + most.x) / 2.0, least.y, (least.z + most.z) / 2.0);
    let mut parts = Vec::new();
    for (material, corners) in flat.corners.iter().filter(|(_, corners)| !corners.is_empty()) {
        let own = material
            .and_then(|index| document.materials().nth(index))
            .map(|material| paint::picture_of(source, &material));
        let picture = own.transpose()?.flatten().unwrap_or_else(|| flat.palette.picture());
        let placed =
            corners.iter().map(|&corner| StaticVertex { position: corner.position * scale - foot, ..corner });
        parts.push(Part { data: welded(placed), png: paint::to_png(&picture) });
    }
    Ok((parts, most - least))
}

fn welded(corners: impl Iterator<Item = StaticVertex>) -> SurfaceData {
    let (mut vertices, mut known) = (Vec::new(), HashMap::new());
    let indices = Vec::from_iter(corners.map(|corner| {
        let key = (
            corner.position.map(f32::to_bits),
            corner.normal.map(f32::to_bits),
            corner.tex_coord.map(f32::to_bits),
        );
        *known.entry(key).or_insert_with(|| {
            vertices.push(corner);
            vertices.len() as u32 - 1
        })
    }));
    let triangles = indices.as_chunks().0.iter().map(|&corners| TriangleDefinition(corners)).collect();
    SurfaceData::new(
        VertexBuffer::new(vertices.len(), vertices).expect("the count is the vector's own"),
        TriangleBuffer::new(triangles),
    )
}

/// Points and lines have none.
fn triangles_of(mode: Mode, indices: &[usize]) -> Vec<[usize; 3]> {
    let windows = indices.windows(3);
    match mode {
        Mode::Triangles => indices.as_chunks().0.to_vec(),
        Mode::TriangleStrip => {
            windows.enumerate().map(|(place, next)| [next[place % 2], next[1 - place % 2], next[2]]).collect()
        }
        Mode::TriangleFan => windows.map(|next| [indices[0], next[1], next[2]]).collect(),
        _ => Vec::new(),
    }
}

impl Flattening<'_> {
    fn add_node(&mut self, node: &Node, above: Matrix4<f32>, depth: usize) -> Result<(), BadInput> {
        if !self.visited.insert(node.index()) || depth > NESTING_LIMIT {
            return Err(self.source.refuse(format!(
                "`nodes[{}]` has two parents, is its own ancestor, or is over {NESTING_LIMIT} deep",
                node.index()
            )));
        }
        let placement = above * Matrix4::from(node.transform().matrix());
        for primitive in node.mesh().iter().flat_map(|mesh| mesh.primitives()) {
            // A skinned mesh is taken as it was bound, which its node does not move.
            self.add(&primitive, if node.skin().is_some() { Matrix4::identity() } else { placement })
                .map_err(|cause| {
                    self.source.refuse(format!(
                        "`nodes[{}]` ({:.60}): {cause}",
                        node.index(),
                        node.name().unwrap_or("no name")
                    ))
                })?;
        }
        node.children().try_for_each(|child| self.add_node(&child, placement, depth + 1))
    }

    fn add(&mut self, primitive: &Primitive, placement: Matrix4<f32>) -> Result<(), String> {
        let too_many = || format!("the model has more than the limit of {TRIANGLE_LIMIT} triangles");
        let accessors = primitive.attributes().map(|(_, accessor)| accessor).chain(primitive.indices());
        if accessors.map(|accessor| accessor.count()).max() > Some(3 * TRIANGLE_LIMIT) {
            return Err(too_many());
        }
        let (material, reader) = (
            primitive.material(),
            primitive.reader(|buffer| self.source.buffers.get(buffer.index()).map(Vec::as_slice)),
        );
        let positions = Vec::from_iter(
            reader
                .read_positions()
                .ok_or("its positions cannot be read")?
                .map(|position| placement.transform_point(&Point3::from(position)).coords),
        );
        let indices = match primitive.indices() {
            Some(_) => reader
                .read_indices()
                .ok_or("its indices cannot be read")?
                .into_u32()
                .map(|index| index as usize)
                .collect(),
            None => Vec::from_iter(0..positions.len()),
        };
        if indices.iter().any(|&index| index >= positions.len()) {
            return Err("an index is beyond its vertices".into());
        }
        let normals = Vec::from_iter(reader.read_normals().into_iter().flatten());
        let colours =
            Vec::from_iter(reader.read_colors(0).into_iter().flat_map(|colours| colours.into_rgb_f32()));
        let set = material.pbr_metallic_roughness().base_color_texture().map(|texture| texture.tex_coord());
        let spots = Vec::from_iter(
            set.and_then(|set| reader.read_tex_coords(set)).into_iter().flat_map(|spots| spots.into_f32()),
        );
        let (linear, on_picture) =
            (placement.fixed_view::<3, 3>(0, 0).into_owned(), paint::placement_of(self.source, &material));
        let (for_normals, is_mirrored) =
            (linear.try_inverse().unwrap_or_default().transpose(), linear.determinant() < 0.0);

        let corners = self.corners.entry(material.index().filter(|_| !spots.is_empty())).or_default();
        for [a, b, c] in triangles_of(primitive.mode(), &indices) {
            let triangle = if is_mirrored { [a, c, b] } else { [a, b, c] };
            let [first, second, third] = triangle.map(|index| positions[index]);
            let flat = (second - first).cross(&(third - first)).try_normalize(0.0).unwrap_or(Vector3::y());
            let painted = triangle
                .iter()
                .map(|&index| colours.get(index).map_or(Vector3::repeat(1.0), |&colour| colour.into()))
                .sum::<Vector3<f32>>()
                / 3.0;
            let plain: Vector2<f32> = self.palette.spot(painted.component_mul(&paint::colour_of(&material)));
            corners.extend(triangle.map(|index| {
                let normal = normals
                    .get(index)
                    .and_then(|&normal| (for_normals * Vector3::from(normal)).try_normalize(1e-9));
                let spot = spots
                    .get(index)
                    .map_or(plain, |&spot| on_picture.transform_point(&Point2::from(spot)).coords);
                StaticVertex::from_pos_uv_normal(
                    positions[index],
                    spot,
                    normal.filter(|normal| normal.x.is_finite()).unwrap_or(flat),
                )
            }));
        }
        match self.corners.values().map(Vec::len).sum::<usize>() > 3 * TRIANGLE_LIMIT {
            true => Err(too_many()),
            false => Ok(()),
        }
    }
}
