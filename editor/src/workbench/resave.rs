//! Has the real editor load files and save them again, with no window.

use super::{check_loadable, editor_on};
use fyrox::engine::ApplicationLoopController;
use fyroxed_base::{plugin::EditorPlugin, Editor, Message};
use game::{app::headless_engine, storage::panic_guard, Failure};
use std::path::PathBuf;

/// How many updates a scene stays open, so that the editor has finished all its changes to it.
const SETTLING_UPDATES: u32 = 5;

struct Resaver {
    /// The files still to be saved. The last is the current one.
    left: Vec<PathBuf>,
    updates: u32,
}

impl EditorPlugin for Resaver {
    fn on_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        let (left, open, sender) =
            (&mut self.left, editor.scenes.current_scene_entry_ref(), &editor.message_sender);
        let Some(path) = left.last().cloned() else { return sender.send(Message::Exit { force: true }) };
        self.updates += u32::from(self.updates == 0 || open.path.as_ref() == Some(&path));
        match self.updates {
            1 => sender.send(Message::LoadScene(path)),
            SETTLING_UPDATES => {
                println!("saved {}", path.display());
                sender.send(Message::SaveScene { id: open.id, path });
                sender.send(Message::CloseScene(open.id));
                left.pop();
                self.updates = 0;
            }
            _ => {}
        }
    }
}

pub fn resave(files: Vec<PathBuf>) -> Result<(), Failure> {
    let (_engine, assets) = headless_engine()?;
    let files = files.iter().rev().map(|file| {
        game::storage::check_writable(file)?;
        check_loadable(file, &assets).map(|(path, _)| path)
    });
    let left = files.collect::<Result<_, _>>()?;
    let mut editor = editor_on(Vec::new())?;
    editor.add_editor_plugin(Resaver { left, updates: 0 });
    panic_guard::guarded(|| editor.run_headless()).map_err(Failure::Crash)
}
