//! Shows mat set-up, and provides ways out for a controller whose buttons are all captured by set-up.

use crate::{
    input::{
        mat::{presets_for, Remark},
        Identity, Panel,
    },
    menu::prelude::*,
};
use rules::TICKS_PER_SECOND;
use strum::VariantArray;

pub const WIDGETS: &[&str] = &["Mat", "Controller", "Prompt", "Remark", "Escape", "Skip", "Back"];
const IDLE_STEPS: u32 = 25 * TICKS_PER_SECOND;
/// Milliseconds of holding a button before the player is told to step off, and before set-up is left.
const HOLDS: [u64; 2] = [1500, 5000];
const UNLIT: Color = Color::opaque(0xb4, 0xa4, 0xd0);

#[derive(Default)]
pub struct MatSetupPage {
    /// The controller that set-up was offered for, if the player did not ask for it.
    offered: Option<Identity>,
    answered: usize,
    /// How many controllers had been learned when the page opened.
    learned_before: usize,
    idle_steps: u32,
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
    /// Leaves set-up and remembers the controller as a gamepad. A known mat keeps its preset instead.
    fn decline(&self, context: &mut MenuContext, asked: &mut PageEffects) -> Interception {
        let could_be_a_gamepad =
            |identity: &&Identity| presets_for(&identity.model()).all(|preset| preset.may_be_a_gamepad);
        if let Some(identity) =
            self.offered.as_ref().filter(could_be_a_gamepad).filter(|_| self.answered == 0)
        {
            context.input.controllers.learn(identity, None);
            asked.notices.push(context.strings.fill("mat.declined", &identity.name));
        }
        Interception::Command(Command::Back)
    }
}

impl PageLogic for MatSetupPage {
    fn open(&mut self, context: &mut MenuContext) {
        let offered = (!context.input.unknown_controllers.is_empty())
            .then(|| context.input.unknown_controllers.remove(0));
        context.input.controllers.begin_setup(offered.clone());
        *self = Self { offered, learned_before: context.input.controllers.lessons, ..Self::default() };
    }

    fn close(&mut self, context: &mut MenuContext) {
        context.input.controllers.setup = None;
    }

    /// Input that set-up does not capture operates the page as usual.
    fn intercept(&mut self, context: &mut MenuContext, asked: &mut PageEffects) -> Interception {
        let controllers = &mut context.input.controllers;
        let is_held = controllers.setup_hold() > HOLDS[1];
        let is_gone = self
            .offered
            .as_ref()
            .is_some_and(|offered| controllers.connected().all(|other| other.identity != *offered));
        if controllers.lessons != self.learned_before {
            let gamepad = self.offered.as_ref().filter(|offered| {
                controllers.connected().any(|own| own.identity == **offered && own.mat.is_none())
            });
            asked.notices.extend(gamepad.map(|gamepad| context.strings.fill("mat.declined", &gamepad.name)));
            asked.has_learned_a_mat = gamepad.is_none();
            return Interception::Command(Command::Back);
        }
        let Some(setup) = controllers.setup.as_mut().filter(|_| !is_held) else {
            return self.decline(context, asked);
        };
        self.idle_steps += 1;
        if let Some(wanted) = setup.wanted() {
            if std::mem::replace(&mut self.answered, setup.answered) != setup.answered {
                self.idle_steps = 0;
                asked.cues.push(Cue::UiConfirm);
            }
            if self.idle_steps > IDLE_STEPS && wanted > Panel::Start {
                setup.answered = Panel::VARIANTS.len();
            } else if self.idle_steps > IDLE_STEPS || (is_gone && setup.answered == 0) {
                return Interception::Command(Command::Back);
            }
        }
        Interception::Nothing
    }

    fn act(&mut self, _: Widget, _: Gesture, context: &mut MenuContext) -> Option<Command> {
        context.input.controllers.setup.as_mut()?.skip();
        None
    }

    fn show(&mut self, view: &View, context: &MenuContext, _: &mut PageEffects) {
        let Some((setup, wanted)) =
            context.input.controllers.setup.as_ref().and_then(|setup| Some((setup, setup.wanted()?)))
        else {
            return;
        };
        let (root, strings) = (view.root, context.strings);
        let name = |panel: Panel| strings.find(&format!("source.Panel({panel:?})")).unwrap_or_default();
        show_mat(root.child("Mat"), |panel| match setup.layout.contains_key(&panel) {
            _ if panel == wanted => (Some(style::GOLD), 1.06 + 0.06 * (view.seconds * 6.0).sin(), false),
            bound => (bound.then_some(style::MINT), 1.0, bound),
        });
        root.child("Controller").text(&match &setup.mat {
            Some(mat) if self.offered.is_some() && setup.answered == 0 => {
                strings.fill("mat.offer", &mat.name)
            }
            Some(mat) => mat.name.clone(),
            None => strings.get("mat.any").into(),
        });
        let lingers = context.input.controllers.setup_hold() > HOLDS[0];
        root.child("Prompt")
            .text(&strings.fill(if lingers { "mat.lingering" } else { "mat.prompt" }, name(wanted)));
        root.child("Skip")
            .show(setup.is_offer && setup.answered == 0 || wanted >= Panel::Start)
            .child("Label")
            .text(strings.get(if wanted < Panel::Start { "mat.decline" } else { "mat.skip" }));
        root.child("Remark").text(&match setup.remark {
            _ if lingers => strings.get("mat.keep_holding").into(),
            Some(Remark::AlreadyBound(panel)) => strings.fill("mat.repeated", name(panel)),
            Some(Remark::LooksLike(preset)) => strings.fill("mat.preset", preset),
            Some(Remark::Restarted) => strings.get("mat.restarted").into(),
            Some(Remark::BackButton) => strings.get("mat.back_button").into(),
            None if wanted == Panel::Start => strings.get("mat.no_start").into(),
            None if wanted == Panel::UpLeft => strings.get("mat.no_corners").into(),
            None if wanted > Panel::Start => strings.get("mat.optional").into(),
            None => strings.get("mat.step_off").into(),
        });
        let seconds = (IDLE_STEPS.saturating_sub(self.idle_steps)).div_ceil(TICKS_PER_SECOND);
        root.child("Escape")
            .text(&strings.fill(if wanted < Panel::Start { "mat.not_a_mat" } else { "mat.closes" }, seconds));
    }
}
