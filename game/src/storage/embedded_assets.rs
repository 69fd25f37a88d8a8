//! Assets embedded in the executable. The engine reads from a folder, so they are unpacked on first start.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

pub struct EmbeddedAssets {
    /// Identifies this set of assets. It changes whenever any file does.
    pub edition: u64,
    /// Each file's path in the project, and its content.
    pub files: &'static [(&'static str, &'static [u8])],
}

impl EmbeddedAssets {
    /// Unpacks into a folder under `cache`, and returns it. Missing or truncated files are written again.
    pub fn unpack(&self, cache: &Path) -> io::Result<PathBuf> {
        let root = cache.join(format!("assets-{:016x}", self.edition));
        for &(name, content) in self.files {
            let path = root.join(name);
            if path.metadata().is_ok_and(|found| found.len() == content.len() as u64) {
                continue;
            }
            fs::create_dir_all(path.with_file_name(""))?;
            // Write atomically, since a second copy of the game may be starting too.
            super::write_unsynced(&path, content).map_err(io::Error::other)?;
        }
        Ok(root)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unpacking_mends_what_is_missing_and_keeps_editions_apart() {
        let cache = tempfile::tempdir().unwrap();
        let first =
            EmbeddedAssets { edition: 1, files: &[("data/ui/a.png", b"first"), ("scenes/b.rgs", b"level")] };
        let root = first.unpack(cache.path()).unwrap();
        fs::remove_dir_all(root.join("scenes")).unwrap();
        fs::write(root.join("data/ui/a.png"), "").unwrap();
        assert_eq!(first.unpack(cache.path()).unwrap(), root);
        assert_ne!(
            EmbeddedAssets { edition: 2, files: &[("data/ui/a.png", b"later")] }
                .unpack(cache.path())
                .unwrap(),
            root
        );
        assert!(first.files.iter().all(|(name, content)| fs::read(root.join(name)).unwrap() == *content));
    }
}
