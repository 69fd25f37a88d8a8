//! Drives `data/ui/mansion_hud.ui`.

mod credits;
mod gauges;
mod grade;
mod lenses;
mod notices;
mod speech;
mod tips;
mod viewfinder;

pub use lenses::lens_pictures;

use super::{
    eye::Eye, furniture::Pieces, games_room::GamesRoom, ghosts::Ghosts, portraits::Portraits, radar::Radar,
    things::Things, DrawContext, LevelParts,
};
use crate::{
    game_api::prelude::*,
    games::mansion::{key_names, INFO},
    ui::{style::CANVAS, Directory, Screen},
};
use rules::mansion::Photo;

/// The other parts of the view that the HUD reads from.
pub struct Subjects<'a> {
    pub eye: &'a Eye,
    pub ghosts: &'a Ghosts,
    pub furniture: &'a Pieces,
    pub games_room: &'a GamesRoom,
    pub radar: &'a Radar,
    pub portraits: &'a Portraits,
    pub things: &'a Things,
    pub viewfinder: &'a Photo,
}

/// What each part of the HUD gets for one frame.
struct HudContext<'a> {
    root: Widget<'a>,
    directory: &'a Directory,
    strings: &'a Strings,
    draw: &'a DrawContext<'a>,
    subjects: &'a Subjects<'a>,
    /// Half the screen, in canvas units.
    half_size: Vector2<f32>,
}

impl<'a> HudContext<'a> {
    fn widget(&self, name: &str) -> Widget<'a> {
        self.directory.find(self.root, name)
    }

    /// Whether the player has finished the tutorial.
    fn has_been_taught(&self) -> bool {
        self.draw.frame.profile.taught.contains(INFO.id)
    }

    /// Whether the player is away from where the run began.
    fn has_strayed(&self) -> bool {
        (self.draw.mansion.player.eye - self.draw.mansion.level.start_eye).xz().norm() > 1.0
    }

    fn name_of(&self, ghost: usize) -> String {
        let own = &self.draw.mansion.ghosts[ghost];
        let name = if own.is_warden() && self.draw.mansion.warden_name(own).is_none() {
            "warden"
        } else {
            self.draw.mansion.name_of(ghost)
        };
        self.strings.find(&format!("ghost.{name}")).unwrap_or(name).into()
    }

    /// Where a point of the world is, in canvas units from the middle of the screen.
    fn project(&self, point: Vec3) -> Option<Vector2<f32>> {
        self.subjects.eye.project(point).map(|spot| spot * self.half_size.y)
    }

    fn with_keys(&self, key: &str) -> String {
        key_names::with_keys(key, self.draw.frame.prompts)
    }

    fn keys_for(&self, row: &str) -> String {
        key_names::keys_for(row, self.draw.frame.prompts)
    }
}

pub struct Hud {
    lenses: lenses::Lenses,
    speech: speech::Speech,
    credits: credits::Credits,
    screen: Screen,
    directory: Directory,
    gauges: gauges::Gauges,
    grade: grade::Grade,
    notices: notices::Notices,
    tips: tips::MansionTips,
}

impl Hud {
    pub fn open(
        context: &mut ViewContext,
        parts: &LevelParts,
        ghosts: usize,
        [radar_picture, preview_picture]: [TextureResource; 2],
        assets: &Assets,
    ) -> Result<Self, BadInput> {
        let screen = Screen::open("data/ui/mansion_hud.ui", context.interfaces, context.strings, assets)?
            .in_place_of(context.hud, context.interfaces);
        let widgets = [
            &["Hud", "Map", "Tip", "TipText"],
            gauges::WIDGETS,
            grade::WIDGETS,
            notices::WIDGETS,
            viewfinder::WIDGETS,
            lenses::WIDGETS,
            speech::WIDGETS,
            credits::WIDGETS,
        ]
        .concat();
        screen.require(context.interfaces, &widgets)?;
        screen.fill(context.interfaces, "Tally", ghosts.div_ceil(gauges::ICONS_A_LINE));
        screen.fill(context.interfaces, "KeyRing", parts.level_data.key_nodes.len());
        screen.root(context.interfaces).child("Map").picture(Some(&radar_picture));
        screen.root(context.interfaces).child("PreviewPicture").picture(Some(&preview_picture));
        Ok(Self {
            directory: Directory::of(screen.root(context.interfaces).child("Hud"), &widgets),
            screen,
            gauges: Default::default(),
            lenses: lenses::Lenses::load(assets)?,
            speech: Default::default(),
            credits: Default::default(),
            tips: Default::default(),
            grade: Default::default(),
            notices: notices::Notices::new(&context.scene.graph, parts),
        })
    }

    /// Returns the voice of whoever has just begun to speak.
    pub fn show<'a>(
        &mut self,
        draw: &'a DrawContext<'a>,
        subjects: &'a Subjects,
        interfaces: &'a UiContainer,
        strings: &'a Strings,
    ) -> Option<fyrox::scene::sound::SoundBufferResource> {
        let root = self.screen.root(interfaces).child("Hud").show(draw.frame.shows_hud);
        let half_size = (draw.frame.size * Screen::units_per_pixel(draw.frame.size)).sup(&CANVAS) / 2.0;
        let hud = HudContext { root, directory: &self.directory, strings, draw, subjects, half_size };
        self.gauges.show(&hud);
        self.grade.show(&hud);
        self.lenses.show(&hud);
        self.credits.show(&hud);
        let voice = self.speech.show(&hud);
        // There is one line of advice at a time: news first, then a tip, and else the standing lesson or goal.
        let has_tip = self.tips.show(
            &hud,
            self.notices.has_lessons(),
            self.notices.has_news() || self.speech.is_speaking() || draw.mansion.at_cabinet.is_some(),
        );
        self.notices.show(&hud, self.tips.has_dodged, has_tip);
        viewfinder::show(&hud);
        voice
    }
}

/// Lights the first `count` of a row of stars.
fn show_stars(row: Widget, count: u8) {
    for (index, star) in row.children().enumerate() {
        star.child("Lit").show(index < usize::from(count));
    }
}
