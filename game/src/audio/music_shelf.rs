//! Music that is opened only when it is wanted. An open loop holds about 4 MB, and a story has dozens.

use super::MusicLoop;
use crate::storage::assets::Assets;
use fyrox::core::log::Log;
use std::{
    path::{Path, PathBuf},
    thread::JoinHandle,
};

/// Enough for the music that is fading out, the music that is playing, and the music to go back to.
const KEPT: usize = 3;

enum Entry {
    Opening(JoinHandle<Option<MusicLoop>>),
    Open(Option<MusicLoop>),
}

pub struct MusicShelf {
    assets: Assets,
    /// The one that was wanted last is at the end.
    entries: Vec<(PathBuf, Entry)>,
}

impl MusicShelf {
    pub fn new(assets: &Assets) -> Self {
        Self { assets: assets.clone(), entries: Vec::new() }
    }

    pub fn path_of(&self, sound: &fyrox::scene::sound::SoundBufferResource) -> Option<PathBuf> {
        self.assets.manager.resource_path(sound)
    }

    /// Returns `None` for the few frames that another thread takes to open it, which its fade hides.
    pub fn get(&mut self, path: &Path) -> Option<MusicLoop> {
        let entry = match self.entries.extract_if(.., |entry| entry.0 == path).next() {
            Some((_, Entry::Opening(thread))) if thread.is_finished() => {
                Entry::Open(thread.join().ok().flatten())
            }
            Some((_, entry)) => entry,
            None => {
                let path = path.to_owned();
                let open = move |assets: &Assets| {
                    MusicLoop::load(&path, assets).inspect_err(|fault| Log::err(fault.to_string())).ok()
                };
                Entry::Opening(self.assets.in_background(open))
            }
        };
        let music = if let Entry::Open(music) = &entry { music.clone() } else { None };
        self.entries.drain(..self.entries.len().saturating_sub(KEPT - 1));
        self.entries.push((path.into(), entry));
        music
    }
}
