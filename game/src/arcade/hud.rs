//! What every arcade HUD has: the score and the best, numbers that float up, a banner, and the keys.

use super::{legend, DioramaCamera, DrawContext, Legend};
use crate::{
    arcade::Tips,
    audio::{SoundBank, EFFECTS_BUS},
    fx::easing::{approach, come_and_go},
    game_api::prelude::*,
    ui::Screen,
};
use rules::together::Avatar;
use std::{collections::VecDeque, f32::consts::TAU};
use strum_macros::{AsRefStr, VariantArray};

const WIDGETS: &[&str] = &[
    "Hud",
    "Score",
    "Best",
    "Popups",
    "Banner",
    "BannerText",
    "Keys",
    "TeamKeys",
    "HurtVeil",
    "Tip",
    "TipText",
    "Boss",
];
const POPUPS: usize = 10;
/// The middle of a number keeps this far inside the window.
const POPUP_MARGIN: Vec2 = Vec2::new(300.0, 110.0);
const POPUP_SECONDS: f32 = 0.95;
const BANNER_SECONDS: f32 = 2.2;
const BRIEFING_SECONDS: f32 = 6.5;
/// The most marks between phases that a boss's health bar can show.
const MOST_NOTCHES: usize = 7;
const RING_SEGMENTS: usize = 32;
const UNLIT: Color = Color::opaque(0x4c, 0x50, 0x60);
/// A tip fades by this much while a player is within so many canvas units of it.
const TIP_FADING: f32 = 0.65;
const TIP_CLEARANCE: f32 = 90.0;

#[derive(Clone, Copy, PartialEq, AsRefStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
enum Cue {
    RecordBeaten,
}

struct Popup {
    text: String,
    at: Vector3<f32>,
    colour: Color,
    size: f32,
    age: f32,
}

pub struct Hud {
    pub tips: Tips,
    /// The instruction to show a newcomer in this frame, if any.
    pub task: Option<String>,
    screen: Screen,
    legend: Legend,
    badges: Vec<TextureResource>,
    cues: SoundBank<Cue>,
    popups: VecDeque<Popup>,
    banner: (String, f32),
    briefing: (String, f32),
    /// The displayed score, which counts up towards `score`, the real score at the last frame.
    counted: f32,
    score: u32,
    since_scored: f32,
    since_hurt: f32,
    /// The time that the HUD has been in view, which a choice of cards does not add to.
    seconds_seen: f32,
    /// Where the players are in this frame, and how far the tip has faded to let one be seen through it.
    players: Vec<Vector3<f32>>,
    tip_fading: f32,
}

impl Hud {
    /// Opens the HUD. `widgets` names the extra widgets that the game updates itself.
    pub fn open(
        path: &str,
        widgets: &[&str],
        legend: Legend,
        context: &mut ViewContext,
        assets: &Assets,
    ) -> Result<Self, BadInput> {
        let screen = Screen::open(path, context.interfaces, context.strings, assets)?
            .in_place_of(context.hud, context.interfaces);
        screen.require(context.interfaces, &[WIDGETS, widgets].concat())?;
        for (panel, count) in [
            ("Popups", POPUPS),
            ("Keys", legend.len()),
            ("TeamKeys", rules::MOST_PLAYERS),
            ("Ring", RING_SEGMENTS),
            ("Notches", MOST_NOTCHES),
        ] {
            screen.fill(context.interfaces, panel, count);
        }
        Ok(Self {
            tips: Tips::default(),
            task: None,
            screen,
            legend,
            badges: crate::menu::pages::players::badges(assets)?,
            cues: SoundBank::load("effects", assets)?,
            popups: VecDeque::new(),
            banner: (String::new(), BANNER_SECONDS),
            briefing: (String::new(), BRIEFING_SECONDS),
            counted: 0.0,
            score: 0,
            since_scored: 1.0,
            since_hurt: 1.0,
            seconds_seen: 0.0,
            players: Vec::new(),
            tip_fading: 0.0,
        })
    }

    pub fn screen(&self) -> &Screen {
        &self.screen
    }

    pub fn badge(&self, player: usize, frame: &FrameInfo) -> Option<&TextureResource> {
        self.badges.get(frame.prompts.number_of(player) - 1)
    }

    pub fn pop_up(&mut self, text: String, at: Vector3<f32>, colour: Color, size: f32) {
        self.popups.truncate(POPUPS - 1);
        self.popups.push_front(Popup { text, at, colour, size, age: 0.0 });
    }

    pub fn announce(&mut self, text: &str) {
        self.banner = (text.into(), 0.0);
    }

    /// Says what is new in a dive, a wave or a depth. Unlike a tip, every player is told.
    pub fn brief(&mut self, text: Option<&str>) {
        self.briefing =
            (text.unwrap_or_default().into(), if text.is_some() { 0.0 } else { BRIEFING_SECONDS });
    }

    /// Lets the tip fade in this frame if one of these players is behind it.
    pub fn keep_clear_of(&mut self, players: &[impl Avatar]) {
        self.players = players.iter().map(|player| raised(player.position(), 0.5)).collect();
    }

    /// Tells everyone that a player is down, and how to raise them.
    pub fn note_fall(&mut self, player: usize, frame: &FrameInfo) {
        self.brief(Some(&frame.prompts.strings.fill("players.down", frame.prompts.number_of(player))));
    }

    /// Shows the health bar of a boss, given its name, the share of its health that is left, and its number of phases.
    pub fn show_boss(root: Widget, boss: Option<(&str, f32, usize)>) {
        let panel = root.child("Boss").show(boss.is_some());
        let Some((name, share, phases)) = boss else { return };
        let (bar, width) = (panel.child("BossHealth"), panel.child("Bar").size().x);
        bar.width((width * share.clamp(0.0, 1.0)).ceil());
        panel.child("BossName").text(name);
        for (notch, phase) in panel.child("Notches").filled_with(1..phases) {
            notch.shift(Vec2::x() * width * (phase as f32 / phases as f32 - 0.5));
        }
    }

    /// Reddens the edges of the screen, if the flash limiter allows.
    pub fn flash_hurt<Event, Cue>(&mut self, draw: &mut DrawContext<Event, Cue>) {
        if draw.accessibility.may_flash() {
            self.since_hurt = 0.0;
        }
    }

    /// Returns the HUD's root, for the game's own widgets. `counts` is false for a practice score.
    pub fn show<'a, Event, Cues>(
        &mut self,
        draw: &mut DrawContext<Event, Cues>,
        interfaces: &'a UiContainer,
        score: u32,
        counts: bool,
    ) -> Widget<'a> {
        let (frame, strings) = (draw.frame, draw.frame.prompts.strings);
        self.draw_curtains(interfaces, frame.size);
        let root = self.screen.root(interfaces).child("Hud").show(frame.shows_hud);
        let (before, best) = (std::mem::replace(&mut self.score, score), frame.best.filter(|_| counts));
        if best.is_some_and(|best| best > 0 && (before..score).contains(&best)) {
            self.announce(strings.get("results.new_best"));
            draw.mixer.play_jingle(self.cues.get(Cue::RecordBeaten), EFFECTS_BUS);
        }
        self.since_scored = if score > before { 0.0 } else { self.since_scored + frame.dt };
        let counted = approach(&mut self.counted, score as f32, 9.0, frame.dt);
        let colour = if (score as f32 - counted).abs() > 0.5 { style::GOLD } else { style::CREAM };
        root.child("Score")
            .text(&format!("{counted:.0}"))
            .tint(colour)
            .scale(1.0 + (pop(self.since_scored) - 1.0) / 2.0);
        let best = best.filter(|&best| best > 0);
        root.child("Best")
            .show(best.is_some())
            .text(&best.map_or(String::new(), |best| strings.fill("hud.best", best.max(score))));

        self.since_hurt += frame.dt;
        root.child("HurtVeil").fade(0.85 * (1.0 - ease_out(self.since_hurt / 0.9)));
        self.banner.1 += frame.dt * f32::from(frame.shows_hud);
        let (text, age) = (&self.banner.0, self.banner.1);
        root.child("Banner")
            .fade(come_and_go(age, BANNER_SECONDS))
            .scale(pop(age))
            .child("BannerText")
            .text(text);

        self.briefing.1 += frame.dt * f32::from(frame.shows_hud);
        // A task names one player's keys, so several go by the legend.
        let (tip, opacity) = match self.task.take().filter(|_| frame.prompts.input.seats.playing == 1) {
            task if self.briefing.1 < BRIEFING_SECONDS && (task.is_none() || !frame.is_newcomer) => {
                (self.briefing.0.as_str(), come_and_go(self.briefing.1, BRIEFING_SECONDS))
            }
            task => self.tips.advise(task, frame),
        };
        let (covered, units) = (root.child("Tip").bounds(), Screen::units_per_pixel(frame.size));
        let covered = covered.inflate(TIP_CLEARANCE / units, TIP_CLEARANCE / units);
        let mut pixels = self
            .players
            .iter()
            .map(|&player| frame.size / 2.0 + draw.camera.project(player, frame.size) / units);
        let hides_a_player = pixels.any(|pixel| covered.contains(pixel));
        let fading = approach(&mut self.tip_fading, TIP_FADING * f32::from(hides_a_player), 9.0, frame.dt);
        root.child("Tip").fade(opacity * (1.0 - fading)).child("TipText").text(tip);

        self.popups.iter_mut().for_each(|popup| popup.age += frame.dt);
        self.popups.retain(|popup| popup.age < POPUP_SECONDS);
        for (label, popup) in root.child("Popups").filled_with(&self.popups) {
            let rise = Vector2::y() * (-70.0 - 110.0 * ease_out(popup.age / POPUP_SECONDS));
            label
                .text(&popup.text)
                .tint(popup.colour)
                .fade(come_and_go(popup.age + 0.12, POPUP_SECONDS + 0.12));
            let limit = frame.size / 2.0 * Screen::units_per_pixel(frame.size) - POPUP_MARGIN;
            label.pose(
                (draw.camera.project(popup.at, frame.size) + rise).sup(&-limit).inf(&limit),
                popup.size * pop(popup.age),
                0.0,
            );
        }

        self.seconds_seen += frame.dt * f32::from(frame.shows_hud);
        legend::show(self.legend, root, &self.badges, self.seconds_seen, frame);
        root
    }

    /// A HUD with `Curtains` hides what lies outside the level's frame, so that every shape of window plays the same game.
    fn draw_curtains(&self, interfaces: &UiContainer, window: Vector2<f32>) {
        let spare =
            (window - DioramaCamera::designed_part_of(window)) / 2.0 * Screen::units_per_pixel(window);
        for (index, curtain) in self.screen.root(interfaces).child("Curtains").children().enumerate() {
            let depth = spare[index / 2 % 2].round();
            if index < 2 { curtain.width(depth) } else { curtain.height(depth) }.show(depth > 1.0);
        }
    }

    /// Lights up a share of the HUD's `Ring` widget, clockwise from the top.
    pub fn fill_ring(root: Widget, share: f32, colour: Color) {
        let ring = root.child("Ring");
        for (index, segment) in ring.children().enumerate() {
            let place = (index as f32 + 0.5) / RING_SEGMENTS as f32;
            let ((sin, cos), radius) = ((place * TAU).sin_cos(), (ring.size().y - segment.size().y) / 2.0);
            segment.pose(Vector2::new(sin, -cos) * radius, 1.0, place * TAU).tint(if place < share {
                colour
            } else {
                UNLIT
            });
        }
    }
}
