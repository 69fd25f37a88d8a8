//! Writes each card's text from the preset's numbers, so that the two never disagree.

use super::INFO;
use crate::{game_api::prelude::*, menu::Card};
use rules::survivors::{Boon, Branch, Gain, Spell, Upgrade};

/// Loads a card's picture, or a stand-in if there is none. `name` may start with `portraits/`.
pub fn picture(name: &str, assets: &Assets) -> Result<TextureResource, BadInput> {
    INFO.picture(name, "idol", assets)
}

/// Looks up `survivors.{kind}{name}`, falling back to `name` so a designer's own entry needs no text.
pub fn title(kind: &str, name: &str, strings: &Strings) -> String {
    strings.find(&format!("survivors.{kind}{name}")).unwrap_or(name).into()
}

fn worded(gain: &Gain, strings: &Strings) -> String {
    strings.fill(&format!("survivors.stat.{:?}", gain.stat), format!("{:+}", gain.amount))
}

/// Builds an upgrade's card. `taken` is how often the upgrade has been chosen before.
pub fn of_upgrade(
    upgrade: &Upgrade,
    taken: u32,
    picture: Option<TextureResource>,
    strings: &Strings,
) -> Card {
    let name = title("", &upgrade.name, strings);
    let detail = match upgrade.is_secret {
        true => strings
            .find(&format!("survivors.{}.hint", upgrade.name))
            .unwrap_or(strings.get("survivors.secret"))
            .into(),
        false => upgrade.gains.iter().map(|gain| worded(gain, strings)).collect::<Vec<_>>().join("\n"),
    };
    Card { picture, title: if taken == 0 { name } else { format!("{name} {}", taken + 1) }, detail }
}

pub fn of_spell(spell: &Spell, picture: Option<TextureResource>, strings: &Strings) -> Card {
    let own = strings.find(&format!("survivors.{}.help", spell.name));
    let detail = own.unwrap_or(strings.get(&format!("survivors.shape.{:?}", spell.shape))).to_owned();
    Card { picture, title: title("", &spell.name, strings), detail }
}

pub fn of_branch(
    spell: &Spell,
    branch: &Branch,
    picture: Option<TextureResource>,
    strings: &Strings,
) -> Card {
    let gains = branch.gains.iter().map(|gain| {
        let key = format!("survivors.gain.{:?}", gain.stat);
        let key =
            Some(format!("{key}.{:?}", spell.shape)).filter(|own| strings.find(own).is_some()).unwrap_or(key);
        strings.fill_named(
            &key,
            &[("value", &format!("{:+}", gain.amount)), ("size", &gain.amount.abs().to_string())],
        )
    });
    let heading = strings.fill(
        if branch.evolves { "survivors.evolves" } else { "survivors.branch_of" },
        title("", &spell.name, strings),
    );
    Card {
        picture,
        title: title("branch.", &branch.name, strings),
        detail: Vec::from_iter([heading].into_iter().chain(gains)).join("\n"),
    }
}

pub fn of_boon(boon: &Boon, strings: &Strings, assets: &Assets) -> Result<Card, BadInput> {
    Ok(Card {
        picture: Some(picture(&boon.picture, assets)?),
        title: title("boon.", &boon.name, strings),
        detail: strings.fill("survivors.each_level", worded(&boon.gain, strings)),
    })
}
