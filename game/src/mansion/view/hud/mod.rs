//! Drives `data/ui/mansion_hud.ui`.

mod coaching;
mod gauges;
mod grade;
mod notices;
mod viewfinder;

use super::{eye::Eye, furniture::Pieces, games_room::GamesRoom, ghosts::Ghosts, radar::Radar, Cast, Shot};
use crate::{
    files::assets::Assets,
    games::{Game, Stage},
    input::{Control, Device},
    mansion::MansionGame,
    widgets::{theme::CANVAS, Directory, Screen, Strings, Widget},
    BadInput,
};
use fyrox::{core::algebra::Vector2, gui::UiContainer, resource::texture::TextureResource};
use rules::{
    ground::Vec3,
    mansion::{Ghost, Photo},
};

/// The other parts of the view, which the HUD points at.
pub struct Subjects<'a> {
    pub eye: &'a Eye,
    pub ghosts: &'a Ghosts,
    pub furniture: &'a Pieces,
    pub games_room: &'a GamesRoom,
    pub radar: &'a Radar,
    pub viewfinder: &'a Photo,
}

/// What each part of the HUD gets for one frame.
struct Sheet<'a> {
    root: Widget<'a>,
    directory: &'a Directory,
    strings: &'a Strings,
    shot: &'a Shot<'a>,
    subjects: &'a Subjects<'a>,
    /// Half the screen, in canvas units.
    half_size: Vector2<f32>,
}

impl<'a> Sheet<'a> {
    fn widget(&self, name: &str) -> Widget<'a> {
        self.directory.find(self.root, name)
    }

    /// Whether the player has finished the tutorial.
    fn has_been_taught(&self) -> bool {
        self.shot.frame.profile.taught.contains(MansionGame.id())
    }

    fn name_of(&self, ghost: &Ghost) -> String {
        self.strings.get(&format!("ghost.{}", if ghost.is_warden() { "warden" } else { ghost.name() })).into()
    }

    /// Where a point of the world is, in canvas units from the middle of the screen.
    fn project(&self, point: Vec3) -> Option<Vector2<f32>> {
        self.subjects.eye.project(point).map(|spot| spot * self.half_size.y)
    }

    /// A text with what to press in place of `{walk}`, `{look}`, `{examine}`, `{flash}` and `{dodge}`.
    fn with_keys(&self, key: &str) -> String {
        let verbs = ["walk", "look", "examine", "flash", "dodge"];
        verbs.iter().fold(self.strings.get(key).into(), |text: String, verb| {
            text.replace(&format!("{{{verb}}}"), &self.keys_for(&format!("key.{verb}")))
        })
    }

    /// What to press for a row of the legend, on the device last used.
    fn keys_for(&self, row: &str) -> String {
        use Control::*;
        let prompts = self.shot.frame.prompts;
        let controls: &[Control] = match (row, prompts.device()) {
            ("key.walk", Device::Mat) => &[StepForward],
            ("key.walk", _) => &[StepForward, StepLeft, StepBack, StepRight],
            ("key.look" | "key.dodge", Device::Mat) => &[TurnLeft, TurnRight],
            ("key.look", _) => &[LookUp, TurnLeft, LookDown, TurnRight],
            ("key.examine", Device::Keyboard | Device::Gamepad | Device::Touch) => &[Interact],
            ("key.dodge", _) => &[Dodge],
            _ => &[Fire],
        };
        let wording = self.strings.find(&format!("{row}.{:?}", prompts.device()));
        wording.unwrap_or("{}").replace("{}", &prompts.for_controls(controls))
    }
}

pub struct Hud {
    screen: Screen,
    directory: Directory,
    gauges: gauges::Gauges,
    grade: grade::Grade,
    notices: notices::Notices,
    coaching: coaching::Coaching,
}

impl Hud {
    pub fn open(
        stage: &mut Stage,
        cast: &Cast,
        ghosts: usize,
        radar_picture: &TextureResource,
        assets: &Assets,
    ) -> Result<Self, BadInput> {
        let screen = Screen::open("data/ui/mansion_hud.ui", stage.interfaces, stage.strings, assets)?
            .in_place_of(stage.hud, stage.interfaces);
        let widgets = [
            &["Hud", "Map", "Tip", "TipText"],
            gauges::WIDGETS,
            grade::WIDGETS,
            notices::WIDGETS,
            viewfinder::WIDGETS,
        ]
        .concat();
        screen.require(stage.interfaces, &widgets)?;
        screen.fill(stage.interfaces, "Tally", ghosts.div_ceil(gauges::ICONS_A_LINE));
        screen.fill(stage.interfaces, "KeyRing", cast.survey.key_nodes.len());
        screen.root(stage.interfaces).child("Map").picture(Some(radar_picture));
        Ok(Self {
            directory: Directory::of(screen.root(stage.interfaces).child("Hud"), &widgets),
            screen,
            gauges: Default::default(),
            coaching: Default::default(),
            grade: Default::default(),
            notices: notices::Notices::new(&stage.scene.graph, cast),
        })
    }

    pub fn show<'a>(
        &mut self,
        shot: &'a Shot<'a>,
        subjects: &'a Subjects,
        interfaces: &'a UiContainer,
        strings: &'a Strings,
    ) {
        let root = self.screen.root(interfaces).child("Hud").show(shot.frame.shows_hud);
        let half_size = (shot.frame.size * Screen::units_per_pixel(shot.frame.size)).sup(&CANVAS) / 2.0;
        let sheet = Sheet { root, directory: &self.directory, strings, shot, subjects, half_size };
        self.gauges.show(&sheet);
        self.grade.show(&sheet);
        self.coaching.show(&sheet, self.notices.has_lessons());
        self.notices.show(&sheet, self.coaching.has_dodged);
        viewfinder::show(&sheet);
    }
}

/// Lights the first `count` of a row of stars.
fn show_stars(row: Widget, count: u8) {
    for (index, star) in row.children().enumerate() {
        star.child("Lit").show(index < usize::from(count));
    }
}
