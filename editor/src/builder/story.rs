//! Edits of what a story or a route needs: chapters, keys for wings, the owner's spot, and a piece's ghosts.

use super::{
    edit::choice,
    names,
    outline::check_spot,
    own_assets,
    placement::{pieces_in, Site},
    plan::Plan,
    within, NodeRef, Refusal, Transaction,
};
use game::{
    game_api::prelude::*,
    games::mansion::scripts::{scripted, Chapter, Finale, Furniture, Hiding, Key},
};
use rules::mansion::GhostKind;
use serde::Deserialize;
use std::path::PathBuf;

const KEY_HEIGHT: f32 = 1.15;
const MOONLIGHT: [u8; 3] = [0x78, 0x90, 0xc8];

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NewChapter {
    pub title: String,
    pub room: NodeRef,
    pub at: Vec2,
    #[serde(default)]
    pub yaw: f32,
    pub music: Option<PathBuf>,
    pub sky: Option<PathBuf>,
    pub outlook: Option<PathBuf>,
    pub skylight: Option<[u8; 3]>,
    #[serde(default)]
    pub rains: bool,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct KindName(#[serde(deserialize_with = "choice")] GhostKind);

/// The nearest place in a room where someone could stand, and that room's node.
fn free_floor(
    room: &NodeRef,
    near: Vec2,
    plan: &Plan,
    level: &Transaction,
) -> Result<(Vec3, Handle<Node>), Refusal> {
    let room = plan.room(room, level.graph())?;
    let site = Site::new(room, plan, pieces_in(room, plan, level.graph(), level.root));
    let spot = site
        .standing_room(check_spot(near)?)
        .ok_or_else(|| format!("`{}` has no free floor near [{}, {}]", room.name, near.x, near.y))?;
    Ok((raised(spot, room.floor), room.node))
}

/// Adds the next chapter.
pub fn chapter(new: &NewChapter, plan: &Plan, level: &mut Transaction) -> Result<Handle<Node>, Refusal> {
    let ((place, _), number) =
        (free_floor(&new.room, new.at, plan, level)?, scripted::<Chapter>(level.graph()).count() as u32 + 1);
    let [red, green, blue] = new.skylight.unwrap_or(MOONLIGHT);
    let script = Chapter {
        number: (within("number", number as f32, 1.0..=32.0)? as u32).into(),
        title: names::checked(&new.title)?.into(),
        music: new
            .music
            .as_deref()
            .map(|file| own_assets::sound(file, true, level.assets))
            .transpose()?
            .into(),
        sky: new.sky.as_deref().map(|file| own_assets::picture(file, level.assets)).transpose()?.into(),
        skylight: Color::opaque(red, green, blue).into(),
        rains: new.rains.into(),
        outlook: new
            .outlook
            .as_deref()
            .map(|file| own_assets::picture(file, level.assets))
            .transpose()?
            .into(),
    };
    let node = level.add_scripted(&format!("Chapter {number}"), script, level.root);
    level.put(node, place, within("yaw", new.yaw, -720.0..=720.0)?.to_radians());
    Ok(node)
}

pub fn key(
    name: &str,
    room: &NodeRef,
    near: Vec2,
    has_warden: bool,
    plan: &Plan,
    level: &mut Transaction,
) -> Result<Handle<Node>, Refusal> {
    let (place, room) = free_floor(room, near, plan, level)?;
    let (name, key) = (level.unused_name(&names::checked(name)?), level.instantiate("gear/key", room)?);
    level.rename(key, name);
    level.put(key, place + Vec3::y() * KEY_HEIGHT, 0.0);
    level.change_script(key, |key: &mut Key| *key.has_warden = has_warden);
    Ok(key)
}

/// Sets where the owner appears. A house has only one such spot.
pub fn owner(
    room: &NodeRef,
    near: Vec2,
    plan: &Plan,
    level: &mut Transaction,
) -> Result<Handle<Node>, Refusal> {
    let ((place, _), script) =
        (free_floor(room, near, plan, level)?, Finale { owner: Some(level.prefab("ghosts/owner")?).into() });
    let known = scripted::<Finale>(level.graph()).next().map(|found| found.0);
    let node = known.unwrap_or_else(|| level.add_scripted("Finale", script, level.root));
    level.put(node, place, 0.0);
    Ok(node)
}

/// Says which types a piece of furniture can hold. They all come out where its first did.
pub fn haunt(piece: &NodeRef, kinds: &[KindName], level: &mut Transaction) -> Result<Handle<Node>, Refusal> {
    let node = piece.among(
        scripted::<Furniture>(level.graph()).map(|found| found.0),
        level.graph(),
        "piece of furniture",
    )?;
    if let Some(KindName(kind)) = kinds.iter().find(|kind| !GhostKind::ORDINARY.contains(&kind.0)) {
        return Err(format!("{kind:?} is only an attack, and cannot hide in furniture"));
    }
    level.change_script(node, |piece: &mut Furniture| {
        let first = piece.ghosts.first().cloned().unwrap_or_default();
        *piece.may_be_haunted = !kinds.is_empty();
        if !kinds.is_empty() {
            *piece.ghosts = kinds.iter().map(|&KindName(kind)| Hiding { kind, ..first.clone() }).collect();
        }
    });
    Ok(node)
}
