//! Writes each card's text from the preset's numbers, so that the two never disagree.

use super::INFO;
use crate::{game_api::prelude::*, menu::Card};
use rules::survivors::{Boon, Branch, Gain, Spell, Stats, Upgrade};

/// Loads a card's picture, or a stand-in if there is none. `name` may start with `portraits/`.
pub fn picture(name: &str, assets: &Assets) -> Result<TextureResource, BadInput> {
    INFO.picture(name, "idol", assets)
}

/// Looks up `survivors.{kind}{name}`, falling back to `name` so a designer's own entry needs no text.
pub fn title(kind: &str, name: &str, strings: &Strings) -> String {
    strings.find(&format!("survivors.{kind}{name}")).unwrap_or(name).into()
}

fn worded(gain: &Gain, strings: &Strings) -> String {
    strings.fill(&format!("survivors.stat.{:?}", gain.stat), format!("{:+}", rounded(gain.amount)))
}

fn rounded(figure: f32) -> f32 {
    (figure * 100.0).round() / 100.0
}

/// Builds an upgrade's card at `power` times its gains. `taken` is how often it has been chosen before. With the hero's
/// `stats`, each gain also shows its figure before and after.
pub fn of_upgrade(
    upgrade: &Upgrade,
    (taken, power): (u32, f32),
    stats: Option<Stats>,
    picture: Option<TextureResource>,
    strings: &Strings,
) -> Card {
    let name = title("", &upgrade.name, strings);
    let detail = match upgrade.is_secret {
        true => strings
            .find(&format!("survivors.{}.hint", upgrade.name))
            .unwrap_or(strings.get("survivors.secret"))
            .into(),
        false => {
            let lines = upgrade.gains_at(power).map(|gain| {
                let Some(mut after) = stats else { return worded(&gain, strings) };
                let before = after.get(gain.stat);
                after.add(&gain);
                let [before, after] =
                    [before, after.get(gain.stat)].map(|figure| rounded(figure).to_string());
                strings.fill_each("survivors.change", &[&worded(&gain, strings), &before, &after])
            });
            Vec::from_iter(lines).join("\n")
        }
    };
    Card { picture, title: if taken == 0 { name } else { format!("{name} {}", taken + 1) }, detail }
}

pub fn of_spell(spell: &Spell, picture: Option<TextureResource>, strings: &Strings) -> Card {
    let own = strings.find(&format!("survivors.{}.help", spell.name));
    let detail = own.unwrap_or(strings.get(&format!("survivors.shape.{:?}", spell.shape))).to_owned();
    let parents = Vec::from_iter(spell.fuses.iter().map(|parent| title("", parent, strings)));
    let detail = match &parents[..] {
        [first, second] => strings.fill_each("survivors.fuses", &[first, second, &detail]),
        _ => detail,
    };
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
