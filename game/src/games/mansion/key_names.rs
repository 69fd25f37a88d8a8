//! Puts the names of the player's own keys into texts.

use crate::{
    input::{Control, Device},
    ui::Prompts,
};

/// Looks up a text and replaces `{walk}`, `{look}`, `{examine}`, `{flash}`, `{dodge}` and `{lens}` with their keys.
/// A device may have a text of its own, under the key with the device's name added.
pub fn with_keys(key: &str, prompts: Prompts) -> String {
    let verbs = ["walk", "look", "examine", "flash", "dodge", "lens"];
    let keys = verbs.map(|verb| keys_for(&format!("key.{verb}"), prompts));
    let blanks = Vec::from_iter(verbs.into_iter().zip(keys.iter().map(String::as_str)));
    let own = format!("{key}.{:?}", prompts.device());
    let text =
        prompts.strings.fill_named(if prompts.strings.find(&own).is_some() { &own } else { key }, &blanks);
    // A designer's own line is not in the text table, so its placeholders are replaced here.
    blanks.iter().fold(text, |text, (verb, keys)| text.replace(&format!("{{{verb}}}"), keys))
}

/// What to press for a row of the legend, on the device last used.
pub fn keys_for(row: &str, prompts: Prompts) -> String {
    use Control::*;
    let prompts = prompts.of_player(player_of(row, prompts));
    let controls: &[Control] = match (row, prompts.device()) {
        ("key.walk", Device::Mat) => &[StepForward],
        ("key.walk", _) => &[StepForward, StepLeft, StepBack, StepRight],
        ("key.look" | "key.dodge", Device::Mat) => &[TurnLeft, TurnRight],
        ("key.look", _) if prompts.for_controls(&[LookUp]).is_empty() => {
            &[StepForward, StepLeft, StepBack, StepRight]
        }
        ("key.look", _) => &[LookUp, TurnLeft, LookDown, TurnRight],
        ("key.examine", Device::Keyboard | Device::Gamepad | Device::Touch) => &[Interact],
        ("key.dodge", _) => &[Dodge],
        ("key.lens", _) => &[NextLens],
        _ => &[Fire],
    };
    prompts.for_row(row, controls)
}

/// Whose job a row of the legend is. Of two players, the second works the camera.
pub fn player_of(row: &str, prompts: Prompts) -> usize {
    (prompts.input.seats.playing > 1 && !["key.walk", "key.back", "key.dodge", "key.examine"].contains(&row))
        .into()
}
