//! Drafts Last Survivors' `Look` prefabs, which give each look named in the preset a model and a colour.

use super::{
    manifest::Manifest,
    nodes::{add_model, figure, named, pivot, scene_rooted_at},
    Drafter,
};
use fyrox::core::color::Color;
use game::{games::survivors::COMMON_PREFABS, horde::Look, Failure};

/// Each look's name, colour and model. `None` means the model of the same name, and `Some("")` means
/// no model, as for a ray or a bolt.
const LOOKS: &[(&str, u32, Option<&str>)] = &[
    ("huntress", 0xffd860, None),
    ("witch", 0xff50b0, None),
    ("friar", 0xff9838, None),
    ("arrow", 0xffe080, None),
    ("hex", 0xd850ff, None),
    ("hammer", 0xffc860, None),
    ("skeleton", 0xe8e0c8, None),
    ("mire_bat", 0xa070e0, None),
    ("toad", 0xf08830, None),
    ("hag", 0x80b060, None),
    ("hag_casting", 0xff2870, None),
    ("frostling", 0x5060e0, None),
    ("yeti", 0xb06030, None),
    ("ice_knight", 0x50d0f0, None),
    ("wraith", 0xe02040, None),
    ("wraith_casting", 0xff2870, None),
    ("cinder_tyrant", 0xff5a1f, None),
    ("cinder_tyrant_casting", 0xff4820, None),
    ("bog_mother", 0x90d040, None),
    ("bog_mother_casting", 0xe030ff, None),
    ("rime_king", 0x90d8ff, None),
    ("rime_king_casting", 0xff2870, None),
    ("blade", 0xb8e0ff, None),
    ("scythe", 0xffd060, None),
    ("lightning", 0x70a8ff, Some("")),
    ("tempest", 0xb088ff, Some("")),
    ("flame", 0xffb060, None),
    ("inferno", 0xffe890, Some("flame")),
    ("ice_spike", 0xa0e0ff, None),
    ("glacier", 0xe0f8ff, Some("ice_spike")),
    ("wolf", 0x80f0ff, None),
    ("dire_wolf", 0xffd870, None),
    ("meteor", 0xff9030, None),
    ("star", 0xffd850, None),
    ("sunbeam", 0xffd860, Some("")),
    ("corona", 0xffe8a0, Some("")),
    ("twister", 0xa0f0e0, None),
    ("maelstrom", 0xffd870, Some("twister")),
    ("aurora", 0x70ffc8, Some("")),
    ("thunderwheel", 0x90c0ff, None),
    ("fire_devil", 0xffd890, None),
    ("hailstone", 0xb8ecff, None),
    ("hellhound", 0xffb050, None),
    ("thunderhead", 0xfff0c0, None),
    ("falcon", 0xc8e0ff, None),
    ("daystar", 0xffe070, None),
    ("squire", 0x80d0ff, None),
    ("chest", 0xffd848, None),
    ("shrine", 0x58c7ff, None),
    ("cage", 0xffd848, None),
    ("altar", 0xc060ff, None),
];

pub fn draft(drafter: &mut Drafter) -> Result<(), Failure> {
    for &(look, colour, model) in LOOKS {
        let mut scene = scene_rooted_at(pivot(look));
        let root = scene.graph.get_root();
        if model != Some("") {
            let name = format!("warband/{}", model.unwrap_or(look));
            let (manifest, model) = (Manifest::read(&name)?, add_model(drafter, &mut scene, root, &name)?);
            let tinted = Vec::from_iter(named(&scene.graph, model, "Gem").is_some().then_some("Gem"));
            let figure = figure(&scene.graph, model, &manifest, &tinted);
            scene.graph[root].add_script(figure);
        }
        let [_, red, green, blue] = colour.to_be_bytes();
        scene.graph[root].add_script(Look {
            look: look.to_owned().into(),
            colour: Color::opaque(red, green, blue).into(),
        });
        drafter.save_scene(&format!("{COMMON_PREFABS}/{look}.rgs"), &mut scene)?;
    }
    Ok(())
}
