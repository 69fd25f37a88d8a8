//! Words an upgrade from its own figures, so that a card never disagrees with the preset.

use super::CABINET;
use crate::{files::assets::Assets, games::Card, widgets::Strings, BadInput};
use fyrox::resource::texture::TextureResource;
use rules::survivors::{Boon, Gain, Upgrade};

pub fn picture(name: &str, assets: &Assets) -> Result<TextureResource, BadInput> {
    CABINET.picture(name, "idol", assets)
}

fn worded(gain: &Gain, strings: &Strings) -> String {
    strings.fill(&format!("survivors.stat.{:?}", gain.stat), format!("{:+}", gain.amount))
}

/// `taken` is how often it has been chosen before.
pub fn of_upgrade(
    upgrade: &Upgrade,
    taken: u32,
    picture: Option<TextureResource>,
    strings: &Strings,
) -> Card {
    let key = format!("survivors.{}", upgrade.name);
    let name = strings.find(&key).unwrap_or(&upgrade.name);
    let detail = match upgrade.is_secret {
        true => strings.find(&format!("{key}.hint")).unwrap_or(strings.get("survivors.secret")).into(),
        false => upgrade.gains.iter().map(|gain| worded(gain, strings)).collect::<Vec<_>>().join("\n"),
    };
    Card { picture, title: if taken == 0 { name.into() } else { format!("{name} {}", taken + 1) }, detail }
}

pub fn of_boon(boon: &Boon, strings: &Strings, assets: &Assets) -> Result<Card, BadInput> {
    Ok(Card {
        picture: Some(picture(&boon.picture, assets)?),
        title: strings.find(&format!("survivors.boon.{}", boon.name)).unwrap_or(&boon.name).into(),
        detail: strings.fill("survivors.each_level", worded(&boon.gain, strings)),
    })
}
