//! Drives `data/ui/pathlight_hud.ui`.

use super::{colour_of, in_world, DrawContext, FrameState};
use crate::{
    arcade::{self, Legend},
    fx::easing::approach,
    game_api::prelude::*,
    games::pathlight::chart::{briefing, title},
    input::{Control, Device},
};
use rules::pathlight::{Colour, Event, PathLight, Thing, What};
use strum::VariantArray;

const WIDGETS: &[&str] = &[
    "Slots",
    "Arrow",
    "Mix",
    "MixName",
    "Next",
    "NextGlyph",
    "NextName",
    "Recipe",
    "Matched",
    "Chain",
    "Ring",
    "Count",
    "Advice",
    "AdviceText",
    "Skip",
    "Badges",
    "Descent",
];
const LEGEND: Legend = &[(
    "pathlight.key.move",
    &[Control::StepForward, Control::StepLeft, Control::StepBack, Control::StepRight],
)];

pub struct Hud {
    shared: arcade::Hud,
    /// The picture of each colour's glyph, in the order of [`Colour`].
    glyphs: Vec<TextureResource>,
    advice: Vec<String>,
    /// Which slot the arrow is over, as it slides between them.
    arrow: f32,
    since_picked: f32,
    since_matched: f32,
    since_wall: f32,
    since_lesson: f32,
    /// Where the runner began.
    start: Option<Vector2<f32>>,
    has_moved: bool,
    has_briefed_pair: bool,
}

impl Hud {
    pub fn open(advice: Vec<String>, context: &mut ViewContext, assets: &Assets) -> Result<Self, BadInput> {
        let glyphs = Colour::VARIANTS
            .iter()
            .map(|colour| assets.load(format!("data/ui/pathlight/{}.png", colour.as_ref())));
        let shared = arcade::Hud::open("data/ui/pathlight_hud.ui", WIDGETS, LEGEND, context, assets)?;
        shared.screen().fill(context.interfaces, "Badges", 2);
        shared.screen().fill(context.interfaces, "Hearts", 6);
        shared.screen().fill(context.interfaces, "Relics", 5);
        Ok(Self {
            shared,
            glyphs: glyphs.collect::<Result<_, _>>()?,
            advice,
            arrow: 0.0,
            since_picked: 1.0,
            since_matched: 1.0,
            since_wall: 1.0,
            since_lesson: 0.0,
            start: None,
            has_moved: false,
            has_briefed_pair: false,
        })
    }

    /// `entered` is the name of a theme that has just begun. Returns the HUD's root.
    pub(super) fn show<'a>(
        &mut self,
        game: &PathLight,
        now: &FrameState,
        entered: Option<&str>,
        draw: &mut DrawContext,
        interfaces: &'a UiContainer,
    ) -> Widget<'a> {
        let (strings, dt) = (draw.frame.prompts.strings, draw.frame.dt);
        for timer in
            [&mut self.since_picked, &mut self.since_matched, &mut self.since_wall, &mut self.since_lesson]
        {
            *timer += dt;
        }
        entered
            .filter(|_| game.lesson.is_none())
            .into_iter()
            .for_each(|name| self.shared.announce(strings.get(name)));
        self.react(game, now, draw);
        if game.runners.len() > 1 && !std::mem::replace(&mut self.has_briefed_pair, true) {
            self.shared.brief(strings.find("pathlight.together"));
        }
        self.tips(game, draw);
        // The survival bonus is left out until the tally page reveals it.
        let score = game.score() - game.tally.survival.points;
        let root = self.shared.show(draw, interfaces, score, game.lesson.is_none());
        let name = |label: Widget, colour: Colour| {
            // The colour is lightened, since red and blue at full strength are too dark to read.
            label
                .text(strings.get(&format!("colour.{}", colour.as_ref())))
                .tint(colour_of(colour).lerp(style::CREAM, 0.4));
        };

        // The width is capped to keep these widgets beside the corridor, even on a wide screen.
        root.child("Beside").width(root.size().x.min(3500.0));
        let slots = root.child("Slots");
        for (index, (slot, primary)) in slots.filled_with(game.slots.held).enumerate() {
            let scale = if index == game.slots.marked { 1.0 } else { pop(self.since_picked) };
            slot.child("Glyph").picture(self.glyph(primary.colour())).scale(scale);
        }
        let across =
            (approach(&mut self.arrow, game.slots.marked as f32, 18.0, dt) - 0.5) * slots.size().x / 2.0;
        // Two runners fill a slot each, so there is no next one to point at.
        root.child("Arrow")
            .fade(if game.runners.len() == 1 { 1.0 } else { 0.01 })
            .shift(Vector2::new(across, 8.0 * (draw.seconds * 6.0).sin()));
        let is_linked = game.runners.are_linked(&game.tuning.runner);
        root.child("Mix")
            .picture(self.glyph(game.slots.colour()))
            .scale(pop(self.since_picked))
            .fade(if is_linked { 1.0 } else { 0.3 });
        if is_linked {
            name(root.child("MixName"), game.slots.colour())
        } else {
            _ = root.child("MixName").text(strings.get("pathlight.apart")).tint(style::CREAM)
        }
        for (badge, (player, &spot)) in root.child("Badges").filled_with(now.runners.iter().enumerate()) {
            let underfoot = draw.camera.project(in_world(spot, 0.0), draw.frame.size) + Vector2::y() * 120.0;
            badge.picture(self.glyph(game.slots_of(player).colour())).pose(
                underfoot,
                pop(self.since_picked),
                0.0,
            );
        }

        if let Some(next) = game.next_full_block().map(|block| block.colour()) {
            root.child("NextGlyph").picture(self.glyph(next)).scale(pop(self.since_wall));
            name(root.child("NextName"), next);
            let recipe = root.child("Recipe").show(next != Colour::Omni);
            for (picture, primary) in
                recipe.descendants_named("Glyph").zip(next.recipe().into_iter().flatten())
            {
                picture.picture(self.glyph(primary.colour()));
            }
            root.child("Matched")
                .show((0..game.runners.len()).all(|runner| next.admits(game.slots_of(runner).colour())));
        }

        root.child("Chain").fade(if game.chain > 0 { 1.0 } else { 0.55 });
        root.child("Count").text(&game.chain.to_string()).scale(pop(self.since_matched));
        arcade::Hud::fill_ring(
            root,
            game.chain_share(),
            if game.chain_share() < 0.3 { style::ALARM } else { style::GOLD },
        );
        self.show_advice(game, root, draw);
        root
    }

    fn glyph(&self, colour: Colour) -> Option<&TextureResource> {
        self.glyphs.get(colour as usize)
    }

    fn react(&mut self, game: &PathLight, now: &FrameState, draw: &mut DrawContext) {
        let (strings, above) = (draw.frame.prompts.strings, in_world(now.runner, 2.2));
        for event in draw.events {
            match *event {
                Event::Picked { thing: Thing { what: What::Coin, .. }, .. } => {}
                Event::Picked { points: 0, .. } => self.since_picked = 0.0,
                Event::DepthBegan => game.depth().into_iter().for_each(|depth| {
                    self.shared.announce(title("depth", &depth.name, strings));
                    self.shared.brief(briefing(depth, strings));
                }),
                Event::GuardianCame => self.shared.brief(strings.find("pathlight.guardian.help")),
                Event::DepthEnded => self.shared.announce(strings.get("pathlight.depth_ended")),
                Event::Shielded => {
                    self.shared.pop_up(strings.get("pathlight.shielded").into(), above, style::MINT, 1.1)
                }
                Event::HeartGained => {
                    self.shared.pop_up(strings.get("pathlight.heart_gained").into(), above, style::MINT, 1.1)
                }
                Event::Picked { points, .. } => {
                    self.since_picked = 0.0;
                    self.shared.pop_up(format!("+{points}"), above, style::CREAM, 0.75);
                }
                Event::Matched { thing, points, bonus, .. } => {
                    self.since_matched = 0.0;
                    self.since_wall *= f32::from(!thing.is_full_block());
                    let text = if bonus > 0 { format!("{points} + {bonus}") } else { format!("+{points}") };
                    self.shared.pop_up(text, above, style::GOLD, 1.1);
                }
                Event::Crashed { .. } => {
                    self.shared.flash_hurt(draw);
                    if game.lesson.is_some() {
                        self.shared.pop_up(strings.get("pathlight.again").into(), above, style::ALARM, 1.2);
                    }
                }
                Event::Quickened => self.shared.pop_up(
                    strings.get("pathlight.faster").into(),
                    in_world(now.runner, 3.6),
                    style::MINT,
                    0.8,
                ),
                Event::LessonPassed => self.since_lesson = 0.0,
                Event::Graduated if game.depth().is_none() => {
                    self.shared.announce(strings.get("pathlight.go"))
                }
                _ => {}
            }
        }
    }

    fn tips(&mut self, game: &PathLight, draw: &DrawContext) {
        let prompts = draw.frame.prompts;
        self.has_moved |= (*self.start.get_or_insert(game.runners[0]) - game.runners[0]).norm() > 0.5;
        self.shared.task = (!self.has_moved).then(|| prompts.phrase("pathlight.task.move", LEGEND[0].1));
        let next = game.next_full_block().map(|block| block.colour()).filter(|_| game.lesson.is_none());
        if game.runners.len() == 1 && next.is_some_and(|next| game.slots.pickups_short_of(next) == 2) {
            self.shared.tips.note(prompts.strings.get("pathlight.tip.two_gems"));
        }
    }

    fn show_advice(&self, game: &PathLight, root: Widget, draw: &DrawContext) {
        let (prompts, advice) =
            (draw.frame.prompts, game.lesson.and_then(|(lesson, _)| self.advice.get(lesson)));
        let panel = root.child("Advice").fade(if advice.is_some() {
            ease_out(self.since_lesson / 0.4).max(0.01)
        } else {
            0.0
        });
        panel.child("AdviceText").text(advice.map_or("", |advice| prompts.strings.get(advice)));
        panel.child("Skip").text(&match prompts.device() {
            Device::Touch => String::new(),
            Device::Mat => {
                prompts.strings.fill("pathlight.skip.Mat", prompts.for_controls(&[Control::Pause]))
            }
            _ => prompts.strings.fill("pathlight.skip", prompts.for_controls(&[Control::Interact])),
        });
    }
}
