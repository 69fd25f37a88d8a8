//! Plays the music, and the sound effects that belong to no prefab.

use super::{eye::STRIDE, things::Things, DrawContext};
use crate::games::mansion::scripts::{scripted, LevelEvent, SpawnManager};
use crate::{
    audio::{MusicLoop, SoundBank, EFFECTS_BUS},
    game_api::prelude::*,
};
use fyrox::scene::sound::SoundBufferResource;
use rules::mansion::{Event, Find, Verb};
use strum_macros::{AsRefStr, VariantArray};

/// The battery percentage below which the HUD and the soundtrack warn.
pub const LOW_BATTERY: f32 = 25.0;
/// The seconds left on a time limit below which the HUD and the soundtrack warn.
pub const LAST_SECONDS: f32 = 30.0;
const WARNING_SECONDS: f32 = 2.5;
/// Effects are turned down to this gain, or a flash, its hit and its stars would clip together.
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
    searching: MusicLoop,
    chase: MusicLoop,
    finale: MusicLoop,
    games_room: MusicLoop,
    /// The music that events change to.
    own: Vec<(SoundBufferResource, MusicLoop)>,
    walked: f32,
    until_warning: f32,
}

impl Soundtrack {
    pub fn load(graph: &Graph, assets: &Assets) -> Result<Self, BadInput> {
        let looped = |sound: &SoundBufferResource| {
            assets.manager.resource_path(sound).map(|path| MusicLoop::load(&path, assets))
        };
        let theme = scripted::<SpawnManager>(graph).find_map(|(.., manager)| looped(manager.music.as_ref()?));
        let actions = scripted::<LevelEvent>(graph).flat_map(|(.., event)| event.actions.iter());
        let changes =
            actions.filter(|action| action.verb == Verb::Music).filter_map(|action| action.sound.as_ref());
        let own = changes.filter_map(|sound| Some(looped(sound)?.map(|music| (sound.clone(), music))));
        Ok(Self {
            cues: SoundBank::load("effects", assets)?,
            searching: theme.unwrap_or_else(|| MusicLoop::named("mansion", assets))?,
            own: own.collect::<Result<_, _>>()?,
            chase: MusicLoop::named("mansion_chase", assets)?,
            finale: MusicLoop::named("mansion_finale", assets)?,
            games_room: MusicLoop::named("games_room", assets)?,

            walked: 0.0,
            until_warning: 0.0,
        })
    }

    pub fn cue(&self, cue: Cue, at: Option<Vec3>, draw: &mut DrawContext) {
        use Cue::*;
        match cue {
            // These cues are in the key of the music, so they play as jingles.
            OneStar | TwoStars | ThreeStars | FindBattery | FindCoin | FindPage | Hint | RoomCleared
            | KeyTake | LexiconPage | OwnerArrive | OwnerPhase | SkillShot => {
                draw.mixer.play_jingle(self.cues.get(cue), EFFECTS_BUS);
            }
            _ => draw.mixer.play(self.cues.get(cue), at),
        }
    }

    pub fn play(&mut self, draw: &mut DrawContext, things: &Things) {
        draw.mixer.trim_effects(EFFECTS_GAIN);
        draw.events.iter().for_each(|event| self.react(event, draw));
        if draw.has_discovered {
            self.cue(Cue::LexiconPage, None, draw);
        }
        let (mansion, player) = (draw.mansion, &draw.mansion.player);
        draw.mixer.sustain(self.cues.get(Cue::Ambience), None);
        if !draw.frame.shows_hud || mansion.outcome != Outcome::Running {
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
        let changed =
            mansion.happened.music.and_then(|(event, action)| things.action(event, action)?.sound.as_ref());
        draw.mixer
            .sustain_music(self.own.iter().find(|own| Some(&own.0) == changed).map_or(theme, |own| &own.1));
        if nearest.is_some() {
            draw.mixer.sustain(self.cues.get(Cue::GhostHum), nearest);
        }

        let steps_before = (self.walked / STRIDE) as usize;
        self.walked += player.velocity.norm() * draw.frame.dt;
        if (self.walked / STRIDE) as usize != steps_before {
            self.cue([Cue::FirstStep, Cue::SecondStep, Cue::ThirdStep][steps_before % 3], None, draw);
        }
        self.until_warning -= draw.frame.dt;
        let warnings = [
            (player.battery < LOW_BATTERY, Cue::BatteryLow),
            (mansion.seconds_left().is_some_and(|left| left < LAST_SECONDS), Cue::ClockWarning),
        ];
        if let Some((_, cue)) = warnings.into_iter().find(|warning| warning.0 && self.until_warning < 0.0) {
            self.until_warning = WARNING_SECONDS;
            self.cue(cue, None, draw);
        }
    }

    fn react(&self, event: &Event, draw: &mut DrawContext) {
        let mansion = draw.mansion;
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
                Some(raised(mansion.level.pieces[piece].footprint.centre, draw.lens.eye.y)),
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
                (&[Cue::KeyDrop], Some(raised(mansion.level.keys[key].spot, draw.lens.eye.y)))
            }
            Event::KeyTaken { .. } => (&[Cue::KeyTake], None),
            Event::Unlocked { .. } => (&[Cue::LockOpen], None),
            Event::Barred { .. } | Event::Locked { .. } => (&[Cue::LockRattle], None),
            Event::ExaminedThing { .. } => (&[Cue::FindPage], None),
            _ => return,
        };
        cues.iter().for_each(|&cue| self.cue(cue, at, draw));
    }
}
