//! Turns a pack back into a level that can be edited, with its assets in the designer's own folder.

use super::{already_there, bare_name, write_new};
use crate::builder::own_assets;
use game::{
    app::headless_engine,
    storage::{self, level, pack::Pack},
    BadInput, Failure,
};
use std::path::Path;

pub fn write(file: &Path, out: &Path) -> Result<(), Failure> {
    let (_engine, assets) = headless_engine()?;
    if out.extension().is_none_or(|extension| extension != "rgs") {
        return Err(
            BadInput::new(out, "the editor would not open a level of this name", "End it in .rgs.").into()
        );
    }
    let folder = Path::new(own_assets::FOLDER).join("unpacked").join(bare_name(out));
    if let Some(taken) = [out, &folder].into_iter().find(|path| path.exists()) {
        return Err(already_there(taken).into());
    }
    storage::check_writable(out)?;
    let pack = Pack::read(file)?;
    level::load_playable(file, &assets)?;
    let pack = pack.with_ids_of_its_own();
    // The `.meta` files are written first, or a running editor would give the assets other ids.
    let (metas, others): (Vec<_>, Vec<_>) = pack.assets.iter().partition(|(name, _)| name.ends_with(".meta"));
    metas.into_iter().chain(others).try_for_each(|(name, bytes)| write_new(&folder.join(name), bytes))?;
    write_new(out, &pack.level)?;
    println!("wrote {}", out.display());
    Ok(())
}
