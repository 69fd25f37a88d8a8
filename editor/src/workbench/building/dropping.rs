//! Turns what is dragged from the Asset Browser into the scene into an edit, so that it snaps as the tools do.

use super::{aim::Aim, shelves::Item};
use crate::{
    builder::{
        openings::NewOpening,
        paint::Paint,
        pieces::{is_a_house, Place},
        placement::piece_nodes,
        transaction, Edit, Refusal,
    },
    workbench::open_level_mut,
};
use fyrox::{
    core::make_relative_path,
    gui::UiNode,
    material::MaterialResource,
    scene::mesh::{
        buffer::{VertexAttributeUsage, VertexReadTrait},
        Mesh,
    },
};
use fyroxed_base::{asset::item::AssetItem, Editor};
use game::game_api::prelude::*;
use rapier3d::parry::{math::Vector, query::PointQuery, shape::Triangle};

/// Returns `None` for a drop that is left to the editor, such as that of a key or a bare model.
pub fn receive(item: Handle<UiNode>, aim: Aim, editor: &mut Editor) -> Option<Result<Option<Edit>, Refusal>> {
    let file = make_relative_path(
        &editor.engine.user_interfaces.first().try_get_of_type::<AssetItem>(item).ok()?.path,
    )
    .ok()?;
    let extension = file.extension()?.to_ascii_lowercase();
    if ["png", "jpg", "jpeg"].iter().any(|known| extension == *known) {
        return Some(match aim.mesh.filter(|_| aim.node != aim.room) {
            Some(hit) => paint_mesh(hit, &file, editor).map(|()| None),
            None if aim.room.is_none() => Err("drop a picture on a wall, a floor or a piece".into()),
            None => Ok(Some(Edit::Paint(Paint::of(aim.room.into()).with(aim.surface, file)))),
        });
    }
    let (open, scene) = open_level_mut(editor).filter(|_| extension == "rgs")?;
    let (dragged, Item::Piece(prefab)) = (open.preview_instance.as_ref()?.instance, Item::of_prefab(&file))
    else {
        return None;
    };
    let is_piece = piece_nodes(&scene.graph, open.scene_content_root).any(|piece| piece == dragged);
    let is_scenery = scene.graph[dragged].scripts().next().is_none()
        || scene.graph.traverse_iter(dragged).any(|(_, node)| node.is_mesh());
    let room = aim.room.is_some().then(|| aim.room.into());
    let opening = NewOpening { room: room.clone(), near: Some(aim.spot), ..NewOpening::default() };
    let edit = match prefab.strip_prefix("house/") {
        Some("door") => Edit::Door(opening),
        Some(part) if part.ends_with("_door") => Edit::Arch(opening),
        Some(part) if part.ends_with("_window") => Edit::Window(opening),
        _ if is_piece && is_scenery => {
            Edit::Place(Place { prefab, room, near: aim.spot, ..Place::default() })
        }
        _ => return None,
    };
    open.preview_instance = None;
    scene.graph.remove_node(dragged);
    Some(if aim.room.is_none() && is_a_house(&scene.graph) {
        Err("there is no room there".into())
    } else {
        Ok(Some(edit))
    })
}

/// Gives a surface a material of its own. The editor would change the one that it shares with its prefab, and never save that.
fn paint_mesh((node, point): (Handle<Node>, Vec3), file: &Path, editor: &mut Editor) -> Result<(), Refusal> {
    let assets = Assets::of(&editor.engine);
    let picture = crate::builder::own_assets::picture(file, &assets)?;
    let (open, scene) = open_level_mut(editor).ok_or("no level is open")?;
    let (mut change, ()) =
        transaction::change("Paint", (scene, open.scene_content_root), &assets, |level| {
            let mesh = level.graph()[node].as_mesh();
            let shared = material_at(mesh, point).ok_or("there is no surface there")?;
            let mut own = shared.data_ref().clone();
            own.bind("diffuseTexture", picture);
            // The old pattern's relief would show through the new one.
            own.unbind("normalTexture");
            let (own, mut surfaces) = (MaterialResource::new_embedded(own), mesh.surfaces().to_vec());
            surfaces
                .iter_mut()
                .filter(|surface| *surface.material() == shared)
                .for_each(|surface| surface.set_material(own.clone()));
            level.swap(node, surfaces, |node, surfaces| {
                let before = node.as_mesh().surfaces().to_vec();
                node.as_mesh_mut().set_surfaces(std::mem::replace(surfaces, before));
            });
            Ok(())
        })?;
    change.toggle(&mut scene.graph);
    editor.message_sender.do_command(change);
    Ok(())
}

/// The material of the mesh's surface that is nearest to a point.
fn material_at(mesh: &Mesh, point: Vector3<f32>) -> Option<MaterialResource> {
    let local = mesh.global_transform().try_inverse()?.transform_point(&point.into());
    let distances = mesh.surfaces().iter().filter_map(|surface| {
        let data = surface.data_ref().data_ref();
        let data = data.as_loaded_ref()?;
        let corner = |index: u32| {
            let position =
                data.vertex_buffer.get(index as usize)?.read_3_f32(VertexAttributeUsage::Position).ok()?;
            Some(Vector::from_array(position.into()))
        };
        let distances = data.geometry_buffer.iter().filter_map(|triangle| {
            let [a, b, c] = triangle.0.map(corner);
            Some(Triangle::new(a?, b?, c?).distance_to_local_point(Vector::from_array(local.into()), true))
        });
        Some((distances.fold(f32::INFINITY, f32::min), surface.material()))
    });
    distances.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, material)| material.clone())
}
