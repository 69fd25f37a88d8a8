//! Adds a room beside another, and builds a room's walls from its size and the level's doors.

use super::snapping::kit_name;
use crate::{
    draft::{
        house::{RoomWalls, HEIGHT, MODULE},
        nodes::{attach, named, pivot},
        scene_builder::SceneBuilder,
        Drafter,
    },
    tools::check::overlap,
};
use fyrox::scene::mesh::Mesh;
use fyroxed_base::{
    command::{Command, CommandGroup},
    scene::{
        commands::{
            graph::{AddModelCommand, DeleteSubGraphCommand, LinkNodesCommand, SetNodeTransformCommand},
            ChangeSelectionCommand,
        },
        GameScene, Selection,
    },
    settings::scene::NodeInfo,
    world::selection::GraphSelection,
    Editor,
};
use game::{
    game_api::prelude::*,
    games::mansion::scripts::{Door, Room},
    scripts::scripted,
};
use rules::ground::Footprint;

/// Metres from a new room's door to its far wall.
const DEPTH: f32 = 8.0;
const LARGEST_SIDE: f32 = 60.0;

/// The commands that are being gathered into one undo step.
struct RoomEdit<'a> {
    graph: &'a mut Graph,
    root: Handle<Node>,
    assets: Assets,
    /// The room that is selected, or that contains the selected node.
    room: Handle<Node>,
    commands: Vec<Command>,
    /// Every node that the commands add.
    added: Vec<Handle<Node>>,
}

/// Adds a room in the direction `way`, along x or z. With `None`, rebuilds the selected room's walls.
pub fn build(editor: &mut Editor, way: Option<Vec2>) -> Result<(), String> {
    let (entry, assets) = (editor.scenes.current_scene_entry_ref(), Assets::of(&editor.engine));
    let open = entry.controller.downcast_ref::<GameScene>().ok_or("Open a mansion level first.")?;
    let graph = &mut editor.engine.scenes[open.scene].graph;
    let selected = entry.selection.as_graph().and_then(|selection| selection.nodes().first());
    let room = selected
        .and_then(|&node| graph.find_up(node, &mut |above| above.has_script::<Room>()))
        .map(|found| found.0);
    let rooms = Vec::from_iter(scripted::<Room>(graph).map(|found| found.0));
    let room = room
        .or(rooms.first().copied().filter(|_| rooms.len() == 1))
        .ok_or("Select a room first, in the World Viewer.")?;

    let mut works = RoomEdit {
        graph,
        root: open.scene_content_root,
        assets,
        room,
        commands: Vec::new(),
        added: Vec::new(),
    };
    let mut doors =
        Vec::from_iter(scripted::<Door>(works.graph).map(|(_, node, _)| node.global_position().xz()));
    let (shell, drafter) = (works.shell()?, Drafter::without_record(works.assets.clone()));
    let mut builder = SceneBuilder::new(&drafter, "");
    let added = way.map(|way| works.draft_neighbour(&mut builder, &shell, way, &mut doors)).transpose()?;
    let walls = builder.group("Shell");
    builder.shell(&shell, &doors, walls).map_err(|refusal| refusal.to_string())?;

    let old =
        works.graph[room].children().iter().copied().find(|&child| works.graph[child].name() == "Shell");
    works.bring(&builder.scene.graph, walls, room);
    let chosen = added
        .into_iter()
        .flatten()
        .map(|node| works.bring(&builder.scene.graph, node, works.root))
        .last()
        .unwrap_or(room);
    works.commands.push(Command::new(ChangeSelectionCommand::new(Selection::new(
        GraphSelection::single_or_empty(chosen),
    ))));
    works.commands.extend(old.map(|old| Command::new(DeleteSubGraphCommand::new(old))));
    // Collapse the new nodes, or the walls of one room would fill the World Viewer.
    if let Some(path) = entry.path.clone() {
        let folded = works.added.iter().map(|&node| (node.into(), NodeInfo { is_expanded: false }));
        editor.settings.scene_settings.entry(path).or_default().node_infos.extend(folded);
    }
    editor.message_sender.do_command(CommandGroup::from(works.commands).with_custom_name(if way.is_some() {
        "Add a room"
    } else {
        "Rebuild the walls"
    }));
    Ok(())
}

impl RoomEdit<'_> {
    /// Reads the selected room's size, and the style of its present walls and floor.
    fn shell(&self) -> Result<RoomWalls, String> {
        let (graph, node) = (&*self.graph, &self.graph[self.room]);
        let Footprint { centre, half_size, yaw } =
            node.try_get_script::<Room>().map(|room| room.bounds(node)).unwrap_or_default();
        let size = half_size * 2.0;
        if yaw.abs() > 1e-3
            || !size.iter().all(|side| side % MODULE == 0.0 && (MODULE..=LARGEST_SIDE).contains(side))
        {
            return Err(format!("`{}` must not be turned, and each side of its size must be a multiple of {MODULE} m, up to {LARGEST_SIDE}.", node.name()));
        }
        let kit = Vec::from_iter(
            graph
                .traverse_iter(self.room)
                .filter_map(|(handle, node)| Some((handle, kit_name(node, &self.assets)?))),
        );
        let wall = kit.iter().find(|(_, name)| name.ends_with("wall"));
        let material = |piece: Option<&(Handle<Node>, String)>, mesh: &str, usual: &str| {
            let mesh =
                piece.and_then(|&(piece, _)| graph.try_get_of_type::<Mesh>(named(graph, piece, mesh)).ok());
            match mesh.and_then(|mesh| mesh.surfaces().first()) {
                Some(surface) => Ok(surface.material().clone()),
                None => self
                    .assets
                    .load(format!("data/materials/{usual}.material"))
                    .map_err(|refusal| refusal.to_string()),
            }
        };
        Ok(RoomWalls {
            centre,
            size,
            walls: wall.map_or("wall".into(), |(_, name)| name.clone()),
            wallpaper: material(wall, "Paper", "wallpaper/plum_damask")?,
            floor: material(kit.iter().find(|(_, name)| name == "floor"), "Body", "floor/parquet")?,
            windows: kit
                .iter()
                .filter(|(_, name)| name.ends_with("_window"))
                .map(|&(window, _)| graph[window].global_position().xz())
                .collect(),
        })
    }

    /// Builds a room as wide as the shared wall, so that the modules line up. Returns the door and the room.
    fn draft_neighbour(
        &self,
        builder: &mut SceneBuilder,
        beside: &RoomWalls,
        way: Vec2,
        doors: &mut Vec<Vec2>,
    ) -> Result<[Handle<Node>; 2], String> {
        let (along, height) = (way.yx().abs(), self.graph[self.room].global_position().y);
        let (middle, width) =
            (beside.centre + way.component_mul(&beside.size) / 2.0, beside.size.dot(&along));
        let shell = RoomWalls {
            centre: middle + way * DEPTH / 2.0,
            size: along * width + way.abs() * DEPTH,
            windows: Vec::new(),
            ..beside.clone()
        };
        let bounds = Footprint { centre: shell.centre, half_size: shell.size / 2.0, yaw: 0.0 };
        if let Some((_, other, _)) =
            scripted::<Room>(self.graph).find(|(_, node, room)| overlap(&bounds, &room.bounds(node)))
        {
            return Err(format!("`{}` is in the way.", other.name()));
        }
        // A door must sit in the middle of a wall module.
        let doorway = middle + along * ((width / 2.0 + MODULE / 2.0) % MODULE);
        doors.push(doorway);

        let (root, room) = (
            builder.scene.graph.get_root(),
            builder.group(&format!("Room {}", scripted::<Room>(self.graph).count() + 1)),
        );
        let graph = &mut builder.scene.graph;
        graph[room].set_position(raised(shell.centre, height));
        graph[room].add_script(Room { size: shell.size.into(), ..Room::default() });
        let walls = attach(graph, room, pivot("Shell"));
        let mut furnish = || {
            builder.shell(&shell, doors, walls)?;
            builder.place("decor/chandelier", room, raised(Vec2::zeros(), HEIGHT), 0.0)?;
            builder.place("house/door", root, raised(doorway, height), if way.x == 0.0 { 0.0 } else { 90.0 })
        };
        Ok([furnish().map_err(|refusal| refusal.to_string())?, room])
    }

    /// Copies a branch into the level.
    fn bring(&mut self, from: &Graph, branch: Handle<Node>, parent: Handle<Node>) -> Handle<Node> {
        let (copy, _) =
            from.copy_node(branch, self.graph, false, &mut |_, _| true, &mut |_, _| {}, &mut |_, _, _| {});
        self.added.extend(self.graph.traverse_handle_iter(copy));
        let placement = self.graph[copy].local_transform().clone();
        self.commands.push(Command::new(AddModelCommand::new(self.graph.take_reserve_sub_graph(copy))));
        self.commands.push(Command::new(LinkNodesCommand::new(copy, parent)));
        // Linking keeps a node's world position, so restore its transform relative to its parent.
        self.commands.push(Command::new(SetNodeTransformCommand::new(copy, placement.clone(), placement)));
        copy
    }
}
