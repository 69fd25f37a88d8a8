//! Loads from `data`, and names the asset that fails. The engine would only log it and go on.

use super::{pack::Overlay, panic_guard};
use crate::BadInput;
use fyrox::{
    asset::{
        manager::ResourceManager, state::ResourceState, untyped::UntypedResource, Resource, TypedResourceData,
    },
    core::{dyntype::DynTypeConstructorContainer, futures::executor::block_on, Uuid},
    engine::{Engine, SerializationContext},
    gui::constructor::WidgetConstructorContainer,
    walkdir::WalkDir,
};
use std::{
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard, PoisonError, Weak},
    thread::JoinHandle,
    time::{Duration, Instant},
};

pub const RESTORE: &str = "Restore it from a copy of the game.";
/// Loading fails after this long without progress, since prefabs that contain each other never finish.
const STALL_LIMIT: Duration = Duration::from_secs(30);

/// The parts of the engine that loading needs.
#[derive(Clone)]
pub struct Assets {
    pub manager: ResourceManager,
    pub nodes: Arc<SerializationContext>,
    pub widgets: Arc<WidgetConstructorContainer>,
    pub dyn_types: Arc<DynTypeConstructorContainer>,
    pub(super) overlay: Arc<Overlay>,
    /// One token per background thread, which stays alive for as long as that thread is working.
    threads: Arc<Mutex<Vec<Weak<()>>>>,
    /// The id that is given to an unknown asset once the load that asked for it is over.
    retired: Uuid,
}

impl Assets {
    /// Scans `data`. The game's plugin must have been added, for its scripts and loaders.
    pub fn scan(engine: &Engine) -> Self {
        let assets = Self::of(engine);
        assets.manager.state().set_resource_io(assets.overlay.clone());
        assets.manager.update_or_load_registry();
        assets
    }

    /// Wraps an engine that has scanned `data` itself, such as the editor's. The result cannot load packs.
    pub fn of(engine: &Engine) -> Self {
        Self {
            overlay: Arc::default(),
            threads: Arc::default(),
            retired: Uuid::new_v4(),
            manager: engine.resource_manager.clone(),
            nodes: engine.serialization_context.clone(),
            widgets: engine.widget_constructors.clone(),
            dyn_types: engine.dyn_type_constructors.clone(),
        }
    }

    pub fn in_background<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Self) -> T + Send + 'static,
    ) -> JoinHandle<T> {
        let (assets, token) = (self.clone(), Arc::new(()));
        self.working_threads().push(Arc::downgrade(&token));
        std::thread::spawn(move || {
            let _token = token;
            work(&assets)
        })
    }

    /// Returns whether any background work is still running, even if its result is no longer wanted.
    pub fn is_busy(&self) -> bool {
        !self.working_threads().is_empty()
    }

    fn working_threads(&self) -> MutexGuard<'_, Vec<Weak<()>>> {
        let mut threads = self.threads.lock().unwrap_or_else(PoisonError::into_inner);
        threads.retain(|token| token.strong_count() > 0);
        threads
    }

    /// Loads one asset and all that it refers to.
    pub fn load<T: TypedResourceData>(&self, path: impl AsRef<Path>) -> Result<Resource<T>, BadInput> {
        let path = path.as_ref();
        if !path.is_file() {
            return Err(missing(path));
        }
        self.guarded(path, || {
            let resource = self.manager.request(path);
            self.wait(path).map(|()| resource)
        })
    }

    /// An asset's bytes, from `data` or from a pack.
    pub fn read(&self, path: &Path) -> Result<Vec<u8>, BadInput> {
        block_on(self.manager.resource_io().load_file(path)).map_err(|_| missing(path))
    }

    /// Loads every asset in these folders. `user` is the file that needs them, for error messages.
    pub fn load_folders(&self, folders: &[&str], user: &Path) -> Result<Vec<UntypedResource>, BadInput> {
        self.load_folders_during(folders, user, || Ok(())).map(|((), resources)| resources)
    }

    /// Works like `load_folders`, but loads on the engine's threads while this one runs `work`.
    pub fn load_folders_during<T>(
        &self,
        folders: &[&str],
        user: &Path,
        work: impl FnOnce() -> Result<T, BadInput>,
    ) -> Result<(T, Vec<UntypedResource>), BadInput> {
        let files = folders.iter().flat_map(WalkDir::new).flatten().map(|entry| entry.into_path());
        let assets = files.filter(|path| path.with_added_extension("meta").is_file());
        self.guarded(user, || {
            let resources = assets.map(|path| self.manager.request_untyped(path)).collect();
            let result = work()?;
            self.wait(user).map(|()| (result, resources))
        })
    }

    /// Frees unused assets, so that a failed level's broken assets are not blamed on the next level.
    pub fn forget_unused(&self) {
        // Each round frees what the last round's assets referred to.
        let count = || self.manager.state().resources().len();
        let mut before = usize::MAX;
        while count() < std::mem::replace(&mut before, count()) {
            self.manager.state().destroy_unused_resources();
        }
        self.retire_unknown();
    }

    /// Stops blaming later loads for ids that an earlier one could not find. The engine keeps each for as long as any
    /// leftover of that load holds it. A level that needs the id again asks for it anew, and fails in its own name.
    pub fn retire_unknown(&self) {
        let resources = self.manager.state().resources();
        for resource in resources.iter().filter(|resource| resource.is_failed_to_load()) {
            if self.manager.uuid_to_resource_path(resource.resource_uuid()).is_none() {
                resource.lock().uuid = self.retired;
            }
        }
    }

    /// Runs loading work for `file`, turning a panic in the engine into an error.
    pub fn guarded<T>(&self, file: &Path, work: impl FnOnce() -> Result<T, BadInput>) -> Result<T, BadInput> {
        panic_guard::guarded(work).unwrap_or_else(|cause| Err(damaged(file, cause)))
    }

    /// Waits for every asset requested so far. `user` is the file that needs them, for error messages.
    pub fn wait(&self, user: &Path) -> Result<(), BadInput> {
        let mut progress = (0, Instant::now());
        loop {
            let mut resources = self.manager.state().resources();
            let path_of =
                |resource: &UntypedResource| self.manager.uuid_to_resource_path(resource.resource_uuid());
            resources.retain(|resource| {
                !resource.is_ok()
                    && resource.resource_uuid() != self.retired
                    && !path_of(resource).is_some_and(|path| self.overlay.is_stale(&path))
            });
            // A failed prefab makes those that contain it fail too, so check for failures before they finish.
            if let Some(failure) = resources.iter().find_map(|resource| self.failure(resource, user)) {
                return Err(failure);
            }
            let pending: Vec<_> = resources.iter().filter(|resource| resource.is_loading()).collect();
            // The asset requested last is not waiting for any other, so it gets the blame for a stall.
            let Some(&innermost) = pending.last() else { return Ok(()) };
            if pending.len() != progress.0 {
                progress = (pending.len(), Instant::now());
            }
            let stalled = progress.1.elapsed() > STALL_LIMIT;
            if let Some(cause) =
                panic_guard::take_caught().or(stalled.then(|| "it never finishes loading".into()))
            {
                let path = self.manager.uuid_to_resource_path(innermost.resource_uuid());
                return Err(damaged(path.as_deref().unwrap_or(user), cause));
            }
            std::thread::sleep(Duration::from_millis(1));
        }
    }

    fn failure(&self, resource: &UntypedResource, user: &Path) -> Option<BadInput> {
        let (path, cause) = match &resource.lock().state {
            ResourceState::LoadError { path, error } => (path.clone(), error.to_string()),
            _ => return None,
        };
        if path.is_file() || self.overlay.has(&path) {
            // Our own loaders report whole messages, file and remedy included.
            let prefix = format!("{}: ", path.display());
            return Some(match cause.strip_prefix(&prefix).and_then(|rest| rest.split_once('\n')) {
                Some((cause, remedy)) => BadInput::new(&path, cause, remedy),
                None => damaged(&path, cause),
            });
        }
        let id = resource.resource_uuid();
        Some(match path_from_meta_files(id) {
            Some(path) => BadInput::new(
                &path,
                format!("this asset is missing, and {} needs it", user.display()),
                RESTORE,
            ),
            None => BadInput::new(
                user,
                format!("it needs the asset {id}, which no .meta file in `data` names"),
                "Restore the asset with its .meta file, or remove it from the scene in the editor.",
            ),
        })
    }
}

fn missing(path: &Path) -> BadInput {
    BadInput::new(path, "this asset is missing", RESTORE)
}

pub fn damaged(path: &Path, cause: impl std::fmt::Display) -> BadInput {
    BadInput::new(path, format!("is damaged: {cause}"), "Restore it from a copy.")
}

/// The registry forgets a deleted asset, but the `.meta` file beside it still knows its name.
fn path_from_meta_files(id: Uuid) -> Option<PathBuf> {
    let names_it = |path: &PathBuf| {
        path.extension().is_some_and(|extension| extension == "meta")
            && std::fs::read_to_string(path).is_ok_and(|text| text.contains(&id.to_string()))
    };
    let meta = WalkDir::new("data").into_iter().flatten().map(|entry| entry.into_path()).find(names_it)?;
    Some(meta.with_extension(""))
}
