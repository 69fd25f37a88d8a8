//! The controller test page, which shows panels, buttons and axes live.

use super::mat_setup::show_mat;
use crate::{
    input::{Control, Device, Source},
    menu::prelude::*,
};
use rules::TICKS_PER_SECOND;

pub const WIDGETS: &[&str] = &["Mat", "Controller", "Kind", "Buttons", "Axes", "Held", "Escape", "Back"];
/// A controller's buttons are being tried out, so leaving takes a long press.
const HOLD_STEPS: u64 = TICKS_PER_SECOND as u64;

pub struct Tester;

impl PageLogic for Tester {
    fn intercept(&mut self, context: &mut MenuContext, _: &mut PageEffects) -> Interception {
        let controls = &context.input.controls;
        if [Control::Confirm, Control::Back]
            .into_iter()
            .any(|control| controls.held_steps(control) >= Some(HOLD_STEPS))
        {
            Interception::Command(Command::Back)
        } else if matches!(controls.device, Device::Gamepad | Device::Mat) {
            Interception::Keys
        } else {
            Interception::Nothing
        }
    }

    fn show(&mut self, view: &View, context: &MenuContext, _: &mut PageEffects) {
        let (root, strings, input) = (view.root, context.strings, &*context.input);
        show_mat(root.child("Mat"), |panel| {
            match input.controls.held().any(|held| held == Source::Panel(panel)) {
                true => (Some(style::MINT), 1.1, true),
                false => (None, 1.0, false),
            }
        });
        let held: Vec<_> = input.controls.held().map(|source| context.prompts().name(source)).collect();
        root.child("Held").text(
            &strings.fill("tester.held", if held.is_empty() { "\u{2013}".into() } else { held.join(", ") }),
        );
        let way_out = if matches!(input.controls.device, Device::Gamepad | Device::Mat) {
            "tester.hold"
        } else {
            "tester.try"
        };
        root.child("Escape")
            .text(&strings.fill(way_out, context.prompts().for_controls(&[Control::Confirm])));

        let latest = input.controllers.connected().max_by_key(|controller| controller.last_heard);
        root.child("Controller")
            .text(latest.map_or(strings.get("tester.none"), |latest| &latest.identity.name));
        root.child("Kind").text(&latest.map_or(strings.get("tester.plug_in").into(), |latest| {
            let kind = strings.get(if latest.mat.is_some() { "device.Mat" } else { "device.Gamepad" });
            strings.fill_each(
                "tester.kind",
                &[kind, &latest.identity.model(), &input.controllers.connected().count().to_string()],
            )
        }));
        for (chip, (code, &down)) in
            root.child("Buttons").filled_with(latest.iter().flat_map(|latest| &latest.buttons))
        {
            chip.child("Chosen").show(down);
            chip.child("Caption").text(&code.to_string()).tint(if down { style::INK } else { style::CREAM });
        }
        let axes = latest.iter().flat_map(|latest| {
            let hat = ["tester.hat_x", "tester.hat_y"]
                .into_iter()
                .zip(latest.hat)
                .map(|(key, value)| (strings.get(key).into(), f32::from(value)));
            hat.chain(latest.axes.iter().map(|(code, &value)| (strings.fill("tester.axis", code), value)))
        });
        for (row, (name, value)) in root.child("Axes").filled_with(axes) {
            row.child("Caption").text(&name);
            let gauge = row.child("Gauge");
            gauge.child("Knob").shift(Vector2::new(value * gauge.size().x / 2.0, 0.0));
        }
    }
}
