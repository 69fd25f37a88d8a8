//! A picture that is dropped into the scene gives the surface under it a material of its own.
//!
//! The editor itself would change the material that the surface shares with its prefab, and never save that.

use super::edits;
use fyrox::{
    core::{algebra::Vector3, futures::executor::block_on, make_relative_path},
    graph::SceneGraph,
    gui::{message::UiMessage, widget::WidgetMessage},
    material::MaterialResource,
    resource::texture::{Texture, TextureResource},
    scene::{
        mesh::{
            buffer::{VertexAttributeUsage, VertexReadTrait},
            Mesh,
        },
        node::Node,
    },
};
use fyroxed_base::{
    asset::item::AssetItem, camera::PickingOptions, command::CommandGroup, plugin::EditorPlugin,
    scene::GameScene, Editor,
};
use game::games::mansion::scripts::Room;
use rapier3d::parry::{math::Vector, query::PointQuery, shape::Triangle};

pub struct Painting;

impl EditorPlugin for Painting {
    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        let view = editor.scene_viewer.frame();
        let Some(&WidgetMessage::Drop(item)) = message.data_from(view) else { return };
        let ui = editor.engine.user_interfaces.first();
        let path =
            ui.try_get_of_type::<AssetItem>(item).ok().and_then(|item| make_relative_path(&item.path).ok());
        let request = path.and_then(|path| editor.engine.resource_manager.try_request::<Texture>(path));
        let Some(picture) = request.and_then(|picture| block_on(picture).ok()) else { return };
        // Plugins see the message first. Make it a drop of a non-asset, which the editor ignores.
        *message = UiMessage::from_widget(view, WidgetMessage::Drop(view.to_base()));
        paint_under_cursor(editor, picture);
    }
}

fn paint_under_cursor(editor: &mut Editor, picture: TextureResource) -> Option<()> {
    let ui = editor.engine.user_interfaces.first();
    let options = PickingOptions {
        cursor_pos: ui.cursor_position() - editor.scene_viewer.frame_bounds(ui).position,
        editor_only: false,
        filter: Some(&mut |_, node: &Node| node.is_mesh()),
        ignore_back_faces: true,
        use_picking_loop: false,
        method: Default::default(),
        settings: &editor.settings.selection,
    };
    let open = editor.scenes.current_scene_entry_mut().controller.downcast_mut::<GameScene>()?;
    let graph = &editor.engine.scenes[open.scene].graph;
    let hit = open.camera_controller.pick(graph, options)?;
    let shared = material_at(graph[hit.node].cast()?, hit.position)?;

    let mut own = shared.data_ref().as_loaded_ref()?.clone();
    own.bind("diffuseTexture", picture);
    // The old pattern's relief would show through the new one.
    own.unbind("normalTexture");
    let tile =
        own.property_group_ref("properties").and_then(|group| group.property_ref("worldTile")?.as_float());
    // Wallpaper and floors are made of many modules, and are changed a room at a time.
    let room = graph.find_up(hit.node, &mut |node| node.has_script::<Room>()).filter(|_| tile > Some(0.0));
    let own = MaterialResource::new_embedded(own);
    let commands = graph.traverse_iter(room.map_or(hit.node, |room| room.0)).filter_map(|(handle, node)| {
        let mut surfaces = node.cast::<Mesh>()?.surfaces().to_vec();
        let mut is_painted = false;
        for surface in surfaces.iter_mut().filter(|surface| *surface.material() == shared) {
            surface.set_material(own.clone());
            is_painted = true;
        }
        is_painted.then(|| edits::replace_surfaces(handle, surfaces))
    });
    editor.message_sender.do_command(CommandGroup::from(Vec::from_iter(commands)));
    Some(())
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
