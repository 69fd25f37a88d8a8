//! The settings, a tab at a time. The rows come from [`Settings::dials`].

use crate::{
    menu::{
        pages::{cycled, show_tabs},
        prelude::*,
    },
    settings::{Dial, Settings, Tab},
};
use strum::VariantArray;

pub const WIDGETS: &[&str] = &["Tabs", "Cells", "Rows", "Help", "Devices", "Back"];

#[derive(Default)]
pub struct SettingsPage {
    tab: Tab,
}

impl SettingsPage {
    fn dials<'a>(&self, settings: &'a mut Settings) -> Vec<(&'static str, &'a mut dyn Dial)> {
        settings
            .dials()
            .into_iter()
            .filter(|dial| dial.0 == self.tab)
            .map(|(_, name, dial)| (name, dial))
            .collect()
    }
}

/// Stores the setting's new value, not the adjustment, so it means the same if reapplied to a changed file.
fn adopt(name: &'static str, dial: &dyn Dial, context: &mut MenuContext) {
    let value = dial.to_ron();
    context
        .saves
        .settings
        .change(move |settings| _ = settings.dial(name).map(|dial| dial.set_from_ron(&value)));
}

/// Formats a setting's value as a word from the text table, or as a number with the setting's unit.
fn worded(name: &str, text: &str, strings: &Strings) -> String {
    let [word, unit] = [format!("value.{text}"), format!("setting.{name}.unit")];
    match (strings.find(&word), strings.find(&unit)) {
        (Some(word), _) => word.into(),
        (None, Some(_)) => strings.fill(&unit, text),
        (None, None) => text.into(),
    }
}

impl PageLogic for SettingsPage {
    fn act(&mut self, item: Widget, gesture: Gesture, context: &mut MenuContext) -> Option<Command> {
        match item.name() {
            "Tabs" => self.tab = Tab::VARIANTS[cycled(self.tab as usize, Tab::VARIANTS.len(), gesture)],
            "Defaults" if gesture == Gesture::Confirm => {
                self.dials(&mut Settings::default())
                    .into_iter()
                    .for_each(|(name, dial)| adopt(name, dial, context));
            }
            "Forget" if gesture == Gesture::Confirm => context
                .saves
                .settings
                .change(|settings| settings.controllers.retain(|known| known.system != std::env::consts::OS)),
            "Row" => {
                let mut settings = context.saves.settings.clone();
                let (name, dial) = self.dials(&mut settings).into_iter().nth(item.index())?;
                match gesture {
                    Gesture::Turn(up) => dial.turn(up),
                    Gesture::Slide(share) => dial.slide(share),
                    Gesture::Confirm if dial.reading().share.is_none() => dial.turn(true),
                    Gesture::Confirm | Gesture::Pick(_) => return None,
                }
                adopt(name, dial, context);
            }
            _ => {}
        }
        None
    }

    fn show(&mut self, view: &View, context: &MenuContext, _: &mut PageEffects) {
        let (root, strings) = (view.root, context.strings);
        let captions: Vec<_> = Tab::VARIANTS.iter().map(|tab| format!("tab.{}", tab.as_ref())).collect();
        show_tabs(root.child("Tabs"), captions.iter().map(|key| strings.get(key)), self.tab as usize);
        root.child("Devices").show(self.tab == Tab::Controls);

        let mut help = view.focused.map_or(String::new(), |item| format!("help.{}", item.name()));
        let mut settings = context.saves.settings.clone();
        for (row, (name, dial)) in root.child("Rows").filled_with(self.dials(&mut settings)) {
            let reading = dial.reading();
            let value = worded(name, &reading.text, strings);
            row.child("Label").text(strings.get(&format!("setting.{name}")));
            row.child("Choice").show(reading.share.is_none()).text(&value);
            row.child("Figure").show(reading.share.is_some()).text(&value);
            let track = row.child("Track").show(reading.share.is_some());
            let filled = (track.size().x * reading.share.unwrap_or_default()).round();
            track.child("Level").width(filled);
            track.child("Knob").shift(Vector2::new(filled - track.size().x / 2.0, 0.0));
            if view.focused == Some(row) {
                help = format!("setting.{name}.help");
            }
        }
        root.child("Help").text(strings.find(&help).unwrap_or_default());
    }
}
