//! Where the editor's windows are docked, until the designer moves them.

use super::{building, findings};
use fyrox::gui::{
    dock::config::{
        DockingManagerLayoutDescriptor, MultiWindowDescriptor, SplitTilesDescriptor, TileContentDescriptor,
        TileDescriptor,
    },
    Orientation::{self, Horizontal, Vertical},
};
use fyroxed_base::{plugins::inspector::InspectorPlugin, Editor};
use game::game_api::prelude::*;

fn split(orientation: Orientation, splitter: f32, children: [TileDescriptor; 2]) -> TileDescriptor {
    TileDescriptor {
        content: TileContentDescriptor::SplitTiles(SplitTilesDescriptor {
            splitter,
            orientation,
            children: children.map(Box::new),
        }),
    }
}

fn tabs(names: &[&str]) -> TileDescriptor {
    TileDescriptor {
        content: TileContentDescriptor::MultiWindow(MultiWindowDescriptor {
            index: 0,
            names: names.iter().map(|&name| name.into()).collect(),
        }),
    }
}

fn has_window(tile: &TileDescriptor, name: &str) -> bool {
    match &tile.content {
        TileContentDescriptor::Empty => false,
        TileContentDescriptor::Window(own) => own.as_str() == name,
        TileContentDescriptor::MultiWindow(tabs) => tabs.names.iter().any(|own| own.as_str() == name),
        TileContentDescriptor::SplitTiles(split) => {
            split.children.iter().any(|child| has_window(child, name))
        }
    }
}

/// Makes this the layout that "Reset Layout" gives, and the first one of a designer who has none with the Builder.
pub fn install(editor: &mut Editor) {
    let ui = editor.engine.user_interfaces.first();
    let inspector = ui.find_up(
        editor.plugins.get::<InspectorPlugin>().inspector.to_base::<fyrox::gui::UiNode>(),
        &mut |node| node.cast::<fyrox::gui::window::Window>().is_some(),
    );
    let inspector = inspector.map_or("", |(_, window)| window.name());
    let [world, view, assets, log, commands, audio] = [
        editor.world_viewer.window,
        editor.scene_viewer.window(),
        editor.asset_browser.window,
        editor.log.window,
        editor.command_stack_viewer.window,
        editor.audio_panel.window,
    ]
    .map(|window| ui[window].name());
    let left = split(Vertical, 0.66, [tabs(&[building::TOOLBOX]), tabs(&[world])]);
    let middle =
        split(Vertical, 0.7, [tabs(&[view]), tabs(&[building::PALETTE, assets, log, commands, audio])]);
    let right = split(Vertical, 0.74, [tabs(&[inspector]), tabs(&[findings::TITLE])]);
    let root = split(Horizontal, 0.19, [left, split(Horizontal, 0.72, [middle, right])]);
    editor.default_layout =
        DockingManagerLayoutDescriptor { root_tile_descriptor: Some(root), ..editor.default_layout.clone() };
    let saved =
        editor.settings.windows.layout.as_ref().and_then(|layout| layout.root_tile_descriptor.as_ref());
    if !saved.is_some_and(|root| has_window(root, building::TOOLBOX)) {
        editor.settings.windows.layout = Some(editor.default_layout.clone());
        editor.settings.windows.window_maximized = true;
    }
    // Our own windows do not exist until the editor has started.
    editor.message_sender.send(fyroxed_base::Message::LoadLayout);
}
