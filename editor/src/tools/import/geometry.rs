//! Flattens a model's nodes into one surface for each picture and shader, standing on the origin.

use super::{
    paint::{self, Paint, Palette},
    source::Source,
    surface::{welded, Corner, Shading},
};
use fyrox::{
    core::algebra::{Matrix4, Point2, Point3, Vector3, Vector4},
    scene::mesh::surface::SurfaceData,
};
use game::BadInput;
use gltf::{material::AlphaMode, mesh::Mode, Node, Primitive, Skin};
use std::collections::{BTreeMap, HashSet};

const TRIANGLE_LIMIT: usize = 300_000;
const NESTING_LIMIT: usize = 256;
/// The farthest that a vertex may be from the origin along any axis, in metres.
const SIZE_LIMIT: f32 = 5000.0;

pub struct Part {
    pub data: SurfaceData,
    pub png: Vec<u8>,
    pub shading: Shading,
}

struct Flattening<'a> {
    source: &'a Source,
    /// The world transform of each node of the scene, by node index.
    placements: BTreeMap<usize, Matrix4<f32>>,
    /// The paint for each material index. `None` is for primitives with no material.
    paints: BTreeMap<Option<usize>, Paint>,
    /// Three corners per triangle, by shading and by textured material. Plain colours go under `None`.
    corners: BTreeMap<(Shading, Option<usize>), Vec<Corner>>,
    triangles: usize,
    palette: Palette,
}

/// Flattens a model into its parts, and also returns the size of the whole model.
pub fn parts(source: &Source, scale: f32) -> Result<(Vec<Part>, Vector3<f32>), BadInput> {
    let document = &source.document;
    let mut flat = Flattening {
        source,
        placements: BTreeMap::new(),
        paints: BTreeMap::new(),
        corners: BTreeMap::new(),
        triangles: 0,
        palette: Palette::default(),
    };
    let children = HashSet::<usize>::from_iter(
        document.nodes().flat_map(|node| node.children().map(|child| child.index())),
    );
    let roots = match document.default_scene().or(document.scenes().next()) {
        Some(scene) => Vec::from_iter(scene.nodes()),
        None => Vec::from_iter(document.nodes().filter(|node| !children.contains(&node.index()))),
    };
    roots.iter().try_for_each(|root| flat.place(root, Matrix4::identity(), 0))?;
    document.nodes().try_for_each(|node| flat.add_node(&node))?;

    let positions = flat.corners.values().flatten().map(|corner| corner.position * scale);
    if !positions.clone().all(|position| position.iter().all(|metres| metres.abs() < SIZE_LIMIT)) {
        return Err(source.refuse(format!("a vertex is beyond {SIZE_LIMIT} m, or is not a number")));
    }
    let bounds = positions.map(|position| (position, position)).reduce(|a, b| (a.0.inf(&b.0), a.1.sup(&b.1)));
    let (least, most) = bounds.ok_or_else(|| source.refuse("its scene has no triangles"))?;
    let foot = Vector3::new((least.x + most.x) / 2.0, least.y, (least.z + most.z) / 2.0);

    let palette = flat.palette.picture();
    let parts = flat.corners.iter().filter(|(_, corners)| !corners.is_empty()).map(
        |(&(shading, material), corners)| {
            let own = material.and_then(|_| flat.paints[&material].picture.as_ref());
            let placed =
                corners.iter().map(|&corner| Corner { position: corner.position * scale - foot, ..corner });
            Part { data: welded(placed, shading), png: paint::to_png(own.unwrap_or(&palette)), shading }
        },
    );
    Ok((parts.collect(), most - least))
}

/// Splits a primitive's indices into triangles. Points and lines give none.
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

/// Picks the simplest shading that can show this paint with these vertex colours.
fn shading_of(paint: &Paint, has_picture: bool, colours: &[Vector4<f32>]) -> Shading {
    let is_solid = paint.is_solid && colours.iter().all(|colour| colour.w >= 1.0);
    match paint.alpha {
        AlphaMode::Blend if !is_solid => Shading::Glass,
        AlphaMode::Mask if !is_solid => Shading::Painted,
        _ if has_picture && colours.iter().any(|colour| colour.xyz().min() < 1.0) => Shading::Painted,
        _ => Shading::Plain,
    }
}

impl Flattening<'_> {
    fn place(&mut self, node: &Node, above: Matrix4<f32>, depth: usize) -> Result<(), BadInput> {
        let placement = above * Matrix4::from(node.transform().matrix());
        if self.placements.insert(node.index(), placement).is_some() || depth > NESTING_LIMIT {
            return Err(self.source.refuse(format!(
                "`nodes[{}]` has two parents, is its own ancestor, or is over {NESTING_LIMIT} deep",
                node.index()
            )));
        }
        node.children().try_for_each(|child| self.place(&child, placement, depth + 1))
    }

    fn add_node(&mut self, node: &Node) -> Result<(), BadInput> {
        let Some((mesh, &placement)) = node.mesh().zip(self.placements.get(&node.index())) else {
            return Ok(());
        };
        let joints = node.skin().map_or(Vec::new(), |skin| self.joints_of(&skin));
        for primitive in mesh.primitives() {
            let material = primitive.material();
            if !self.paints.contains_key(&material.index()) {
                self.paints.insert(material.index(), Paint::of(self.source, &material)?);
            }
            self.add(&primitive, placement, &joints).map_err(|cause| {
                let name = node.name().unwrap_or("no name");
                self.source.refuse(format!("`nodes[{}]` ({name:.60}): {cause}", node.index()))
            })?;
        }
        Ok(())
    }

    /// For each joint, the matrix that moves its vertices into the skeleton's rest pose.
    fn joints_of(&self, skin: &Skin) -> Vec<Matrix4<f32>> {
        let reader = skin.reader(|buffer| self.source.buffers.get(buffer.index()).map(Vec::as_slice));
        let mut unbindings = reader.read_inverse_bind_matrices().into_iter().flatten().map(Matrix4::from);
        let joints = skin.joints().map(|joint| {
            let unbinding = unbindings.next().unwrap_or(Matrix4::identity());
            self.placements.get(&joint.index()).map_or(Matrix4::identity(), |placement| placement * unbinding)
        });
        joints.collect()
    }

    fn add(
        &mut self,
        primitive: &Primitive,
        placement: Matrix4<f32>,
        joints: &[Matrix4<f32>],
    ) -> Result<(), String> {
        let too_many = || format!("the model has more than the limit of {TRIANGLE_LIMIT} triangles");
        let accessors = primitive.attributes().map(|(_, accessor)| accessor).chain(primitive.indices());
        if accessors.map(|accessor| accessor.count()).max() > Some(3 * TRIANGLE_LIMIT) {
            return Err(too_many());
        }
        let reader = primitive.reader(|buffer| self.source.buffers.get(buffer.index()).map(Vec::as_slice));
        let positions = Vec::from_iter(reader.read_positions().ok_or("its positions cannot be read")?);
        let indices = match primitive.indices() {
            Some(_) => {
                let indices = reader.read_indices().ok_or("its indices cannot be read")?;
                indices.into_u32().map(|index| index as usize).collect()
            }
            None => Vec::from_iter(0..positions.len()),
        };
        if indices.iter().any(|&index| index >= positions.len()) {
            return Err("an index is beyond its vertices".into());
        }
        let triangles = triangles_of(primitive.mode(), &indices);
        self.triangles += triangles.len();
        if self.triangles > TRIANGLE_LIMIT {
            return Err(too_many());
        }

        // A skinned vertex is moved by its joints, and not by its node.
        let bonds = reader.read_joints(0).zip(reader.read_weights(0)).filter(|_| !joints.is_empty());
        let skinned = Vec::from_iter(
            bonds.into_iter().flat_map(|(bones, weights)| bones.into_u16().zip(weights.into_f32())).map(
                |(bones, weights)| {
                    let pulls = bones
                        .into_iter()
                        .zip(weights)
                        .filter_map(|(bone, weight)| Some(joints.get(usize::from(bone))? * weight));
                    Some(pulls.sum::<Matrix4<f32>>())
                        .filter(|sum| sum.m44 > 0.0)
                        .map_or(placement, |sum| sum / sum.m44)
                },
            ),
        );
        let material = primitive.material().index();
        let paint = &self.paints[&material];
        let normals = Vec::from_iter(reader.read_normals().into_iter().flatten());
        let colours = Vec::from_iter(
            reader.read_colors(0).into_iter().flat_map(|colours| colours.into_rgba_f32()).map(Vector4::from),
        );
        let spots = paint.picture.as_ref().and_then(|_| reader.read_tex_coords(paint.coordinates));
        let spots = Vec::from_iter(spots.into_iter().flat_map(|spots| spots.into_f32()));
        let shading = shading_of(paint, !spots.is_empty(), &colours);

        let placement_of = |index: usize| skinned.get(index).unwrap_or(&placement);
        let linear = |index: usize| placement_of(index).fixed_view::<3, 3>(0, 0).into_owned();
        let colour_of = |index: usize| colours.get(index).copied().unwrap_or(Vector4::repeat(1.0));
        let opacity = |index: usize| match paint.alpha {
            AlphaMode::Opaque => 1.0,
            // The shader discards below an opacity of 0.5, so the material's cutoff is scaled to that.
            AlphaMode::Mask => colour_of(index).w * paint.colour.w * 0.5 / paint.cutoff.max(1e-3),
            AlphaMode::Blend => colour_of(index).w * paint.colour.w,
        };
        let corners = self.corners.entry((shading, material.filter(|_| !spots.is_empty()))).or_default();
        for [a, b, c] in triangles {
            let triangle = if linear(a).determinant() < 0.0 { [a, c, b] } else { [a, b, c] };
            let position =
                |index: usize| placement_of(index).transform_point(&Point3::from(positions[index])).coords;
            let [first, second, third] = triangle.map(position);
            let flat = (second - first).cross(&(third - first)).try_normalize(0.0).unwrap_or(Vector3::y());
            // Plain shading has no vertex colours, so their mean goes into the palette instead.
            let mean = match shading {
                Shading::Plain => triangle.map(colour_of).iter().sum::<Vector4<f32>>() / 3.0,
                Shading::Painted | Shading::Glass => Vector4::repeat(1.0),
            };
            let plain = self.palette.spot(mean.component_mul(&paint.colour).xyz());
            let front = triangle.map(|index| {
                let for_normals = linear(index).try_inverse().unwrap_or_default().transpose();
                let normal = normals
                    .get(index)
                    .and_then(|&normal| (for_normals * Vector3::from(normal)).try_normalize(1e-9));
                let tint = colour_of(index).xyz().map(|light| f32::from(paint::from_linear(light)) / 255.0);
                Corner {
                    position: position(index),
                    spot: spots
                        .get(index)
                        .map_or(plain, |&spot| paint.placement.transform_point(&Point2::from(spot)).coords),
                    normal: normal.filter(|normal| normal.x.is_finite()).unwrap_or(flat),
                    colour: if shading == Shading::Plain {
                        Vector4::zeros()
                    } else {
                        tint.push(opacity(index))
                    },
                }
            });
            corners.extend(front);
            if paint.is_double_sided {
                corners.extend(
                    front.into_iter().rev().map(|corner| Corner { normal: -corner.normal, ..corner }),
                );
            }
        }
        Ok(())
    }
}
