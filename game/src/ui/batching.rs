//! Merges UI draw calls, since the engine draws each widget, and each of a frame's nine slices, separately.

use fyrox::{
    core::{
        algebra::{Matrix3, Point2},
        color::Color,
    },
    material::shader::{ShaderResource, ShaderResourceExtension},
};
use fyrox_ui::{
    brush::Brush,
    draw::{Command, CommandTexture, RenderData, Vertex},
};

/// Merges consecutive draws that use the same texture. The picture stays the same.
pub fn join_draws(drawing: &mut RenderData) {
    let RenderData { vertex_buffer: vertices, triangle_buffer: triangles, command_buffer: draws } = drawing;
    let mut bake = |draw: &mut Command| {
        let corners = triangles[draw.triangles.clone()].iter().flat_map(|triangle| triangle.0);
        if let Some((first, last)) = corners.clone().min().zip(corners.max()) {
            bake_into(&mut vertices[first as usize..=last as usize], draw);
        }
    };
    let mut is_baked = false;
    draws.dedup_by(|next, draw| {
        let joins = can_join(draw, next);
        if joins {
            if !is_baked {
                bake(draw);
            }
            bake(next);
            draw.triangles.end = next.triangles.end;
        }
        is_baked = joins;
        joins
    });
}

fn can_join(draw: &Command, next: &Command) -> bool {
    use CommandTexture::{Font, None, Texture};
    let is_same_texture = match (&draw.texture, &next.texture) {
        (None, None) => true,
        (Texture(one), Texture(other)) => one == other,
        (Font { font, height, page_index }, Font { font: other, height: size, page_index: page }) => {
            (font, height.0, page_index) == (other, size.0, page)
        }
        _ => false,
    };
    is_same_texture
        && draw.clip_bounds == next.clip_bounds
        && draw.triangles.end == next.triangles.start
        && [draw, next].into_iter().all(is_plain)
}

/// Returns whether a draw can be merged. Any other kind of draw may depend on its widget's own bounds.
fn is_plain(draw: &Command) -> bool {
    matches!(draw.brush, Brush::Solid(_))
        && draw.clipping_geometry.is_none()
        && (draw.material.data_ref().as_loaded_ref())
            .is_some_and(|material| *material.shader() == ShaderResource::standard_widget())
}

/// Bakes a draw's transform, colour and opacity into its vertices.
fn bake_into(vertices: &mut [Vertex], draw: &mut Command) {
    let Brush::Solid(colour) = std::mem::replace(&mut draw.brush, Brush::Solid(Color::WHITE)) else { return };
    let transform = std::mem::replace(&mut draw.transform, Matrix3::identity());
    let mut tint = colour.as_frgba();
    tint.w *= std::mem::replace(&mut draw.opacity, 1.0);
    for vertex in vertices {
        vertex.pos = transform.transform_point(&Point2::from(vertex.pos)).coords;
        let tinted = vertex.color.as_frgba().component_mul(&tint).map(|part| (part * 255.0 + 0.5) as u8);
        vertex.color = Color::from_rgba(tinted.x, tinted.y, tinted.z, tinted.w);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use fyrox::{
        core::{algebra::Vector2, math::Rect},
        resource::texture::{TextureResource, TextureResourceExtension},
    };
    use fyrox_ui::{image::ImageBuilder, widget::WidgetBuilder, UserInterface};
    use rules::dice::Dice;

    /// A vertex's position, colour, texture and clip bounds, as the shader would see them.
    type Corner = ([f32; 2], [f32; 4], Option<u64>, Rect<f32>);

    /// Returns the corners of every triangle, in drawing order.
    fn corners(drawing: &RenderData) -> Vec<Corner> {
        let mut corners = Vec::new();
        for draw in &drawing.command_buffer {
            let Brush::Solid(colour) = draw.brush else { unreachable!() };
            let texture = match &draw.texture {
                CommandTexture::Texture(texture) => Some(texture.key()),
                _ => None,
            };
            for corner in drawing.triangle_buffer[draw.triangles.clone()].iter().flat_map(|three| three.0) {
                let vertex = &drawing.vertex_buffer[corner as usize];
                let mut tint = colour.as_frgba().component_mul(&vertex.color.as_frgba());
                tint.w *= draw.opacity;
                let place = draw.transform.transform_point(&Point2::from(vertex.pos));
                corners.push((place.into(), tint.into(), texture, draw.clip_bounds));
            }
        }
        corners
    }

    #[test]
    fn joined_draws_are_fewer_and_draw_the_same() {
        let (mut dice, size) = (Dice::new(1), Vector2::new(640.0, 360.0));
        let mut interface = UserInterface::new(size);
        let textures = [(); 2].map(|()| TextureResource::new_render_target(1, 1));
        for _ in 0..200 {
            let [r, g, b, a] = [(); 4].map(|()| dice.between(0.0, 255.0) as u8);
            let widget = WidgetBuilder::new()
                .with_desired_position(size * dice.between(0.0, 0.9))
                .with_width(20.0)
                .with_height(10.0)
                .with_clip_to_bounds(dice.between(0.0, 1.0) < 0.1)
                .with_opacity(Some(dice.between(0.0, 1.0)))
                .with_background(Brush::Solid(Color::from_rgba(r, g, b, a)).into());
            let texture = textures[usize::from(dice.between(0.0, 1.0) < 0.2)].clone();
            ImageBuilder::new(widget).with_texture(texture).build(&mut interface.build_ctx());
        }
        while interface.poll_message().is_some() {}
        interface.update(size, 0.0, &Default::default());
        let drawing = &mut interface.drawing_context.render_data;
        let (before, draws) = (corners(drawing), drawing.command_buffer.len());
        join_draws(drawing);
        assert!(draws >= 200 && drawing.command_buffer.len() < 120, "{drawing}");
        let after = corners(drawing);
        assert_eq!(before.len(), after.len());
        for (before, after) in before.iter().zip(&after) {
            assert_eq!((before.0, before.2, before.3), (after.0, after.2, after.3));
            assert!(before.1.iter().zip(after.1).all(|(was, is)| (was - is).abs() < 1.0 / 255.0));
        }
    }
}
