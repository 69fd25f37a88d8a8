//! Shows mat set-up, and gives a way out of it to a controller whose every button is being listened to.

use super::{Asked, Behaviour, Command, Desk, Gesture, Interception, View};
use crate::{
    input::{
        mat::{presets_for, Remark},
        Identity, Panel,
    },
    menu::Cue,
    widgets::{theme, Widget},
};
use fyrox::core::color::Color;
use rules::TICKS_PER_SECOND;
use strum::VariantArray;

pub const WIDGETS: &[&str] = &["Mat", "Controller", "Prompt", "Remark", "Escape", "Skip", "Back"];
const IDLE_STEPS: u32 = 25 * TICKS_PER_SECOND;
const HOLD_STEPS: u32 = 3 * TICKS_PER_SECOND;
const UNLIT: Color = Color::opaque(0xb4, 0xa4, 0xd0);

#[derive(Default)]
pub struct MatSetupPage {
    /// The controller that set-up was offered for, if the player did not ask for it.
    offered: Option<Identity>,
    answered: usize,
    has_learned: bool,
    idle_steps: u32,
    held_steps: u32,
}

/// Colours each panel of a picture of a mat, and ticks those that are `marked`.
pub fn show_mat(mat: Widget, look: impl Fn(Panel) -> (Option<Color>, f32, bool)) {
    for &panel in Panel::VARIANTS {
        let (colour, scale, marked) = look(panel);
        let widget = mat.child(panel.as_ref()).scale(scale);
        widget.child("Sign").tint(colour.unwrap_or(UNLIT));
        widget.child("Mark").show(marked);
    }
}

impl MatSetupPage {
    /// Remembered, so that it is not asked again. A model that is surely a mat keeps its preset.
    fn decline(&self, desk: &mut Desk) -> Command {
        let could_be_a_gamepad =
            |identity: &&Identity| presets_for(&identity.model()).all(|preset| preset.may_be_a_gamepad);
        if let Some(identity) = self.offered.as_ref().filter(could_be_a_gamepad) {
            desk.input.controllers.learn(identity, None);
        }
        Command::Back
    }
}

impl Behaviour for MatSetupPage {
    fn open(&mut self, desk: &mut Desk) {
        let offered = (!desk.input.strangers.is_empty()).then(|| desk.input.strangers.remove(0));
        desk.input.controllers.begin_setup(offered.clone());
        *self = Self { offered, ..Self::default() };
    }

    fn close(&mut self, desk: &mut Desk) {
        desk.input.controllers.setup = None;
    }

    fn intercept(&mut self, desk: &mut Desk, asked: &mut Asked) -> Interception {
        let Some(setup) = &desk.input.controllers.setup else {
            if !self.has_learned {
                return Interception::Command(self.decline(desk));
            }
            asked.notices.push(desk.strings.get("mat.done").into());
            return Interception::Command(Command::Back);
        };
        self.has_learned = !setup.layout.is_empty();
        self.held_steps = if setup.holds_a_button() { self.held_steps + 1 } else { 0 };
        self.idle_steps += 1;
        if std::mem::replace(&mut self.answered, setup.answered) != setup.answered {
            self.idle_steps = 0;
            asked.cues.push(Cue::UiConfirm);
        }
        if self.held_steps > HOLD_STEPS && !self.has_learned {
            Interception::Command(self.decline(desk))
        } else if self.idle_steps > IDLE_STEPS {
            // With its four arrows known, a mat is worth keeping.
            match desk.input.controllers.setup.as_mut().filter(|setup| setup.wanted() >= Some(Panel::Start)) {
                Some(setup) => setup.answered = Panel::VARIANTS.len(),
                None => return Interception::Command(Command::Back),
            }
            Interception::Keys
        } else {
            Interception::Keys
        }
    }

    fn act(&mut self, _: Widget, _: Gesture, desk: &mut Desk) -> Option<Command> {
        desk.input.controllers.setup.as_mut()?.skip();
        None
    }

    fn show(&mut self, view: &View, desk: &Desk, _: &mut Asked) {
        let Some((setup, wanted)) =
            desk.input.controllers.setup.as_ref().and_then(|setup| Some((setup, setup.wanted()?)))
        else {
            return;
        };
        let (root, strings) = (view.root, desk.strings);
        let name = |panel: Panel| strings.find(&format!("source.Panel({panel:?})")).unwrap_or_default();
        show_mat(root.child("Mat"), |panel| match setup.layout.contains_key(&panel) {
            _ if panel == wanted => (Some(theme::GOLD), 1.06 + 0.06 * (view.seconds * 6.0).sin(), false),
            bound => (bound.then_some(theme::MINT), 1.0, bound),
        });
        root.child("Controller").text(&match &setup.mat {
            Some(mat) if self.offered.is_some() && setup.answered == 0 => {
                strings.fill("mat.offer", &mat.name)
            }
            Some(mat) => mat.name.clone(),
            None => strings.get("mat.any").into(),
        });
        root.child("Prompt").text(&strings.fill("mat.prompt", name(wanted)));
        root.child("Remark").text(&match setup.remark {
            Some(Remark::AlreadyBound(panel)) => strings.fill("mat.repeated", name(panel)),
            Some(Remark::LooksLike(preset)) => strings.fill("mat.preset", preset),
            None if wanted == Panel::Start => strings.get("mat.no_start").into(),
            None if wanted > Panel::Start => strings.get("mat.optional").into(),
            None => strings.get("mat.step_off").into(),
        });
        let seconds = (IDLE_STEPS.saturating_sub(self.idle_steps)).div_ceil(TICKS_PER_SECOND);
        root.child("Escape")
            .text(&strings.fill(if setup.answered == 0 { "mat.not_a_mat" } else { "mat.closes" }, seconds));
    }
}
