//! The music, and the effects that belong to no prefab.

use super::{eye::STRIDE, Shot};
use crate::{
    files::assets::Assets,
    sound::{SoundBank, Theme, EFFECTS_BUS},
    BadInput,
};
use rules::{
    ground::{raised, Vec3},
    mansion::{Event, Find},
    Outcome,
};
use strum_macros::{AsRefStr, VariantArray};

/// The battery percentage below which the HUD and the soundtrack warn.
pub const LOW_BATTERY: f32 = 25.0;
/// The same for a time limit.
pub const LAST_SECONDS: f32 = 30.0;
const WARNING_SECONDS: f32 = 2.5;
/// A flash, its hit and its stars all sound at once, which would clip.
const EFFECTS_GAIN: f32 = 0.75;

#[derive(Clone, Copy, PartialEq, AsRefStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Cue {
    Ambience,
    BatteryLow,
    Blink,
    ColdBreath,
    Dodge,
    DoorClose,
    DoorOpen,
    FindBattery,
    FindCoin,
    FindNothing,
    FindPage,
    Flash,
    GhostAppear,
    GhostBanish,
    GhostHit,
    GhostHum,
    GhostVanish,
    GhostWake,
    #[strum(serialize = "grade_1")]
    OneStar,
    #[strum(serialize = "grade_2")]
    TwoStars,
    #[strum(serialize = "grade_3")]
    ThreeStars,
    Hint,
    Hurt,
    NotReady,
    PlateSmash,
    Rattle,
    Ready,
    Recharge,
    RoomCleared,
    Split,
    #[strum(serialize = "step_1")]
    FirstStep,
    #[strum(serialize = "step_2")]
    SecondStep,
    #[strum(serialize = "step_3")]
    ThirdStep,
    Thunder,
    ClockWarning,
    GhostHide,
    KeyDrop,
    KeyTake,
    LexiconPage,
    LockOpen,
    LockRattle,
    OwnerArrive,
    OwnerPhase,
    SkillShot,
    Stagger,
}

pub struct Soundtrack {
    cues: SoundBank<Cue>,
    searching: Theme,
    chase: Theme,
    finale: Theme,
    games_room: Theme,
    walked: f32,
    until_warning: f32,
}

impl Soundtrack {
    pub fn load(assets: &Assets) -> Result<Self, BadInput> {
        Ok(Self {
            cues: SoundBank::load("effects", assets)?,
            searching: Theme::named("mansion", assets)?,
            chase: Theme::named("mansion_chase", assets)?,
            finale: Theme::named("mansion_finale", assets)?,
            games_room: Theme::named("games_room", assets)?,

            walked: 0.0,
            until_warning: 0.0,
        })
    }

    pub fn cue(&self, cue: Cue, at: Option<Vec3>, shot: &mut Shot) {
        use Cue::*;
        match cue {
            // These are in the key of the music.
            OneStar | TwoStars | ThreeStars | FindBattery | FindCoin | FindPage | Hint | RoomCleared
            | KeyTake | LexiconPage | OwnerArrive | OwnerPhase | SkillShot => {
                shot.mixer.play_jingle(self.cues.get(cue), EFFECTS_BUS);
            }
            _ => shot.mixer.play(self.cues.get(cue), at),
        }
    }

    pub fn play(&mut self, shot: &mut Shot) {
        shot.mixer.trim_effects(EFFECTS_GAIN);
        shot.events.iter().for_each(|event| self.react(event, shot));
        if shot.frame.has_discovered {
            self.cue(Cue::LexiconPage, None, shot);
        }
        let (mansion, player) = (shot.mansion, &shot.mansion.player);
        shot.mixer.sustain(self.cues.get(Cue::Ambience), None);
        if !shot.frame.shows_hud || mansion.outcome != Outcome::Running {
            return;
        }
        let company =
            mansion.ghosts.iter().filter(|ghost| ghost.phase.is_active() && player.room == Some(ghost.room));
        let nearest = company
            .map(|ghost| ghost.position)
            .min_by(|a, b| (a - player.eye).norm().total_cmp(&(b - player.eye).norm()));
        let theme = match nearest {
            Some(_) if mansion.owner().is_some_and(|owner| mansion.ghosts[owner].phase.is_active()) => {
                &self.finale
            }
            Some(_) => &self.chase,
            None if mansion.level.cabinets.iter().any(|cabinet| player.room == Some(cabinet.room)) => {
                &self.games_room
            }
            None => &self.searching,
        };
        shot.mixer.sustain_theme(theme);
        if nearest.is_some() {
            shot.mixer.sustain(self.cues.get(Cue::GhostHum), nearest);
        }

        let steps_before = (self.walked / STRIDE) as usize;
        self.walked += player.velocity.norm() * shot.frame.dt;
        if (self.walked / STRIDE) as usize != steps_before {
            self.cue([Cue::FirstStep, Cue::SecondStep, Cue::ThirdStep][steps_before % 3], None, shot);
        }
        self.until_warning -= shot.frame.dt;
        let warnings = [
            (player.battery < LOW_BATTERY, Cue::BatteryLow),
            (mansion.seconds_left().is_some_and(|left| left < LAST_SECONDS), Cue::ClockWarning),
        ];
        if let Some((_, cue)) = warnings.into_iter().find(|warning| warning.0 && self.until_warning < 0.0) {
            self.until_warning = WARNING_SECONDS;
            self.cue(cue, None, shot);
        }
    }

    fn react(&self, event: &Event, shot: &mut Shot) {
        let mansion = shot.mansion;
        let at_ghost = |ghost: usize| Some(mansion.ghosts[ghost].position);
        let (cues, at): (&[Cue], _) = match *event {
            Event::Flashed(ref photo) if !photo.feats.is_empty() => {
                (&[Cue::Flash, Cue::Recharge, Cue::GhostHit, Cue::SkillShot], None)
            }
            Event::Flashed(ref photo) => match photo.best().map(|subject| subject.stars) {
                None => (&[Cue::Flash, Cue::Recharge], None),
                Some(1) => (&[Cue::Flash, Cue::Recharge, Cue::GhostHit, Cue::OneStar], None),
                Some(2) => (&[Cue::Flash, Cue::Recharge, Cue::GhostHit, Cue::TwoStars], None),
                Some(_) => (&[Cue::Flash, Cue::Recharge, Cue::GhostHit, Cue::ThreeStars], None),
            },
            Event::FlashReady => (&[Cue::Ready], None),
            Event::FlashNotReady | Event::Refused => (&[Cue::NotReady], None),
            Event::Dodged => (&[Cue::Dodge], None),
            Event::Hurt { .. } => (&[Cue::Hurt], None),
            Event::Rattled { piece } => (
                &[Cue::Rattle, Cue::ColdBreath],
                Some(raised(mansion.level.pieces[piece].footprint.centre, shot.lens.eye.y)),
            ),
            Event::Found { find: Some(Find::Battery), .. } => (&[Cue::FindBattery], None),
            Event::Found { find: Some(Find::Coin), .. } => (&[Cue::FindCoin], None),
            Event::Found { find: Some(Find::Page), .. } => (&[Cue::FindPage], None),
            Event::Found { find: None, .. } => (&[Cue::FindNothing], None),
            Event::Woke { ghost } => (&[Cue::GhostWake], at_ghost(ghost)),
            Event::Appeared { ghost } => (&[Cue::GhostAppear], at_ghost(ghost)),
            Event::Vanished { ghost } => (&[Cue::GhostVanish], at_ghost(ghost)),
            Event::Blinked { ghost, .. } => (&[Cue::Blink], at_ghost(ghost)),
            Event::Split { ghost, .. } => (&[Cue::Split], at_ghost(ghost)),
            Event::Banished { .. } => (&[Cue::GhostBanish], None),
            Event::PlateBroke { at } => (&[Cue::PlateSmash], Some(at)),
            Event::RoomCleared { .. } => (&[Cue::RoomCleared], None),
            Event::Hinted { .. } => (&[Cue::Hint], None),
            Event::Staggered { ghost } => (&[Cue::Stagger], at_ghost(ghost)),
            Event::Hid { from, .. } => (&[Cue::GhostHide], Some(from)),
            Event::OwnerRose { phase: 0, .. } => (&[Cue::OwnerArrive], None),
            Event::OwnerRose { .. } | Event::WardenRose { .. } => (&[Cue::OwnerPhase], None),
            Event::KeyDropped { key } => {
                (&[Cue::KeyDrop], Some(raised(mansion.level.keys[key].spot, shot.lens.eye.y)))
            }
            Event::KeyTaken { .. } => (&[Cue::KeyTake], None),
            Event::Unlocked { .. } => (&[Cue::LockOpen], None),
            Event::Barred { .. } => (&[Cue::LockRattle], None),
            _ => return,
        };
        cues.iter().for_each(|&cue| self.cue(cue, at, shot));
    }
}
