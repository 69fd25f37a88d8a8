//! Glowing quads, redrawn every frame in one call: sparks, dust, floor marks, map lines.
//!
//! The engine's sprites and particle systems would do, but they leak a buffer for each new depth
//! that they are drawn at.

use crate::{storage::assets::Assets, BadInput};
use fyrox::{
    core::{
        algebra::{Vector2, Vector3},
        color::Color,
        math::TriangleDefinition,
        pool::Handle,
    },
    graph::SceneGraph,
    scene::{
        base::BaseBuilder,
        collider::BitMask,
        graph::Graph,
        mesh::{
            buffer::{TriangleBuffer, VertexBuffer},
            surface::{SurfaceBuilder, SurfaceData, SurfaceResource},
            vertex::StaticVertex,
            Mesh, MeshBuilder, RenderPath,
        },
    },
};

/// The quads that there is room for at first.
const CAPACITY: usize = 6000;
/// The distance between neighbouring digits, in half digit heights.
const DIGIT_PITCH: f32 = 1.2;

/// The shape that a quad shows. `glow.shader` identifies each by the number from `encoded`.
#[derive(Clone, Copy, Debug)]
pub enum Mark {
    Blob,
    Star,
    Wisp,
    /// A circle's outline, filled from the middle up to this share of its radius.
    Ring(f32),
    /// A strip of chevrons, filled up to this share of its length.
    Lane(f32),
    /// A band that fades towards its top edge.
    Curtain,
    Solid,
    /// A trail that narrows and fades from its start to its end.
    Streak,
    /// A soft disc. It and the marks below cover what is behind them, so they show on bright ground.
    Cloud,
    Bubble,
    Dot,
    /// A circle's outline, drawn clockwise from the top for this share of its length.
    Arc(f32),
    /// A strip of chevrons that fades at its ends, moved along by this many of them.
    Arrows(f32),
    /// A dark bar, filled from the left up to this share.
    Bar(f32),
    /// A digit from 0 to 9, with a dark outline.
    Digit(u32),
    /// The shape of the seat with this index, with a dark outline.
    Badge(usize),
}

impl Mark {
    fn encoded(self) -> Vector3<f32> {
        let (number, fill) = match self {
            Self::Blob => (0.0, 0.0),
            Self::Star => (1.0, 0.0),
            Self::Wisp => (2.0, 0.0),
            Self::Ring(fill) => (3.0, fill),
            Self::Lane(fill) => (4.0, fill),
            Self::Curtain => (5.0, 0.0),
            Self::Solid => (6.0, 0.0),
            Self::Streak => (12.0, 0.0),
            Self::Bar(share) => (13.0, share),
            Self::Digit(digit) => (14.0, digit as f32),
            Self::Badge(seat) => (15.0, seat as f32),
            Self::Cloud => (7.0, 0.0),
            Self::Bubble => (8.0, 0.0),
            Self::Dot => (9.0, 0.0),
            Self::Arc(share) => (10.0, share),
            Self::Arrows(shift) => (11.0, shift),
        };
        Vector3::new(number, fill, 0.0)
    }
}

pub struct Glow {
    node: Handle<Mesh>,
    surface: SurfaceResource,
    vertices: Vec<StaticVertex>,
    /// Multiplies the strength of the quads that are added from now on.
    pub opacity: f32,
    /// The camera's right and up vectors.
    facing: [Vector3<f32>; 2],
}

impl Glow {
    pub fn new(graph: &mut Graph, layer: u32, assets: &Assets) -> Result<Self, BadInput> {
        let vertices = Vec::with_capacity(CAPACITY * 4);
        let buffer = VertexBuffer::new(0, vertices.clone()).expect("an empty buffer is valid");
        let surface = SurfaceResource::new_embedded(SurfaceData::new(buffer, TriangleBuffer::default()));
        let material = assets.load("data/materials/glow.material")?;
        let node = MeshBuilder::new(
            BaseBuilder::new().with_name("Glow").with_frustum_culling(false).with_cast_shadows(false),
        )
        .with_surfaces(vec![SurfaceBuilder::new(surface.clone()).with_material(material).build()])
        .with_render_path(RenderPath::Forward)
        .build(graph);
        graph[node].render_mask.set_value_and_mark_modified(BitMask(layer));
        Ok(Self { node, surface, vertices, opacity: 1.0, facing: [Vector3::x(), Vector3::y()] })
    }

    pub fn face(&mut self, right: Vector3<f32>, up: Vector3<f32>) {
        self.facing = [right, up];
    }

    /// Adds a quad from its middle and two half-edges.
    pub fn quad(
        &mut self,
        mark: Mark,
        middle: Vector3<f32>,
        [across, along]: [Vector3<f32>; 2],
        colour: Color,
        strength: f32,
    ) {
        if strength <= 0.0 {
            return;
        }
        let light = colour.srgb_to_linear_f32().xyz().push(strength * self.opacity);
        self.vertices.extend([(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(|(u, v)| {
            StaticVertex {
                position: middle + across * u + along * v,
                tex_coord: Vector2::new(u, v),
                normal: mark.encoded(),
                tangent: light,
            }
        }));
    }

    /// A quad that faces the camera.
    pub fn billboard(&mut self, mark: Mark, middle: Vector3<f32>, radius: f32, colour: Color, strength: f32) {
        self.quad(mark, middle, self.facing.map(|axis| axis * radius), colour, strength);
    }

    /// A health bar that faces the camera.
    pub fn bar(
        &mut self,
        middle: Vector3<f32>,
        half_size: [f32; 2],
        share: f32,
        colour: Color,
        strength: f32,
    ) {
        self.quad(
            Mark::Bar(share),
            middle,
            [0, 1].map(|axis| self.facing[axis] * half_size[axis]),
            colour,
            strength,
        );
    }

    /// A number that faces the camera. `size` is half its height.
    pub fn number(&mut self, number: u32, middle: Vector3<f32>, size: f32, colour: Color, strength: f32) {
        let count = number.max(1).ilog10() + 1;
        for place in 0..count {
            let shift = self.facing[0] * size * DIGIT_PITCH * ((count - 1) as f32 / 2.0 - place as f32);
            self.billboard(
                Mark::Digit(number / 10u32.pow(place) % 10),
                middle + shift,
                size,
                colour,
                strength,
            );
        }
    }

    /// A quad that lies on the ground, with its top away from a camera on the +z side.
    pub fn spot(&mut self, mark: Mark, middle: Vector3<f32>, radius: f32, colour: Color, strength: f32) {
        self.quad(mark, middle, [Vector3::x() * radius, Vector3::z() * -radius], colour, strength);
    }

    /// A horizontal strip from `start` to `end`.
    pub fn strip(
        &mut self,
        mark: Mark,
        [start, end]: [Vector3<f32>; 2],
        half_width: f32,
        colour: Color,
        strength: f32,
    ) {
        let along = (end - start) / 2.0;
        let across = along.cross(&Vector3::y()).try_normalize(1e-6).unwrap_or_default() * half_width;
        self.quad(mark, start + along, [across, along], colour, strength);
    }

    /// Hands this frame's quads to the renderer. Translucent things are drawn far to near by
    /// their node's position, so `sorted_at` decides what the quads go over.
    pub fn present(&mut self, graph: &mut Graph, sorted_at: Vector3<f32>) {
        let quads = self.vertices.len() as u32 / 4;
        let mut data = self.surface.data_ref();
        {
            let mut buffer = data.vertex_buffer.modify();
            buffer.clear();
            buffer.push_vertices(&self.vertices).expect("the buffer was made for this vertex type");
        }
        let triangles = (0..quads).flat_map(|quad| {
            [[0, 1, 2], [0, 2, 3]].map(|corners| TriangleDefinition(corners.map(|corner| quad * 4 + corner)))
        });
        data.geometry_buffer.set_triangles(triangles.collect());
        self.vertices.clear();
        if let Ok(mesh) = graph.try_get_mut(self.node) {
            mesh.set_position(sorted_at);
            mesh.set_visibility(quads > 0);
        }
    }
}
