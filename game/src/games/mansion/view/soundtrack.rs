//! Plays the music, and the sound effects that belong to no prefab.

use super::{eye::STRIDE, things::Things, DrawContext};
use crate::games::mansion::scripts::{scripted, SpawnManager};
use crate::{
    audio::{MusicLoop, MusicShelf, SoundBank, EFFECTS_BUS},
    game_api::prelude::*,
};
use fyrox::scene::sound::SoundBufferResource;
use rules::mansion::{Action, Disturbance, Event, Find, Ghost, Habit, Lens, Missile, Phase, Role, Shape};
use strum_macros::{AsRefStr, VariantArray};

/// The battery percentage below which the HUD and the soundtrack warn.
pub const LOW_BATTERY: f32 = 25.0;
/// The seconds left on a time limit below which the HUD and the soundtrack warn.
pub const LAST_SECONDS: f32 = 30.0;
const WARNING_SECONDS: f32 = 2.5;
/// Effects are turned down to this gain, or a flash, its hit and its stars would clip together.
const EFFECTS_GAIN: f32 = 0.75;
const FINALE: &str = "data/audio/music/mansion_finale.ogg";
const GAMES_ROOM: &str = "data/audio/music/games_room.ogg";
const WEDDING_DAY: &str = "data/audio/music/wedding_day.ogg";
const GARDEN_STEPS: &str = "data/audio/music/garden_steps.ogg";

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
    Charge,
    ChargeFull,
    FlashFull,
    GuardBlock,
    GuardBreak,
    LensChange,
    MemoryOn,
    MemoryRestore,
    TimerTick,
    Gallop,
    ChairSmash,
    BallBounce,
    DishCrash,
    Charm,
    RequestDone,
    SecretFound,
    ResidentWon,
    Goal,
    StepStone,
    StepGrass,
    GardenAmbience,
    CellarAmbience,
    Rain,
    Splash,
    SheetCreep,
    SheetPounce,
    Sneeze,
    LightningStrike,
}

pub struct Soundtrack {
    cues: SoundBank<Cue>,
    searching: MusicLoop,
    chase: MusicLoop,

    /// The theme of each chapter.
    chapters: Vec<Option<SoundBufferResource>>,
    /// The rarer music, and that of the level's events, chapters and residents.
    own: MusicShelf,
    walked: f32,
    until_warning: f32,
    /// The ticks that the timer had left in the last frame.
    ticks_left: f32,
}

impl Soundtrack {
    pub fn load(graph: &Graph, assets: &Assets) -> Result<Self, BadInput> {
        let looped = |sound: &SoundBufferResource| {
            assets.manager.resource_path(sound).map(|path| MusicLoop::load(&path, assets))
        };
        let theme = scripted::<SpawnManager>(graph).find_map(|(.., manager)| looped(manager.music.as_ref()?));
        // A missing one is named now, and not in the middle of a run.
        [FINALE, GAMES_ROOM, WEDDING_DAY, GARDEN_STEPS]
            .into_iter()
            .try_for_each(|music| assets.read(music.as_ref()).map(drop))?;
        Ok(Self {
            cues: SoundBank::load("effects", assets)?,
            searching: theme.unwrap_or_else(|| MusicLoop::named("mansion", assets))?,
            own: MusicShelf::new(assets),
            chase: MusicLoop::named("mansion_chase", assets)?,

            chapters: crate::games::mansion::story_reader::chapters(graph)
                .iter()
                .map(|chapter| (*chapter.1.music).clone())
                .collect(),
            walked: 0.0,
            until_warning: 0.0,
            ticks_left: 0.0,
        })
    }

    pub fn cue(&self, cue: Cue, at: Option<Vec3>, draw: &mut DrawContext) {
        use Cue::*;
        match cue {
            // These cues are in the key of the music, so they play as jingles.
            OneStar | TwoStars | ThreeStars | FindBattery | FindCoin | FindPage | Hint | RoomCleared
            | KeyTake | LexiconPage | OwnerArrive | OwnerPhase | SkillShot | Charge | ChargeFull
            | MemoryOn | MemoryRestore | Charm | RequestDone | SecretFound | ResidentWon | Goal => {
                draw.mixer.play_jingle(self.cues.get(cue), EFFECTS_BUS);
            }
            _ => draw.mixer.play(self.cues.get(cue), at),
        }
    }

    pub fn play(&mut self, draw: &mut DrawContext, things: &Things, is_raining: bool) {
        draw.mixer.trim_effects(EFFECTS_GAIN);
        draw.events.iter().for_each(|event| self.react(event, draw));
        if draw.has_discovered {
            self.cue(Cue::LexiconPage, None, draw);
        }
        let (mansion, player) = (draw.mansion, &draw.mansion.player);
        let (ambience, step) = match player.room.map(|room| &mansion.level.rooms[room]) {
            Some(room) if room.is_outdoor && is_raining => (Cue::Rain, Some(Cue::StepGrass)),
            Some(room) if room.is_outdoor => (Cue::GardenAmbience, Some(Cue::StepGrass)),
            Some(room) if room.floor_height < -1.0 => (Cue::CellarAmbience, Some(Cue::StepStone)),
            _ => (Cue::Ambience, None),
        };
        draw.mixer.sustain(self.cues.get(ambience), None);
        if !draw.frame.shows_hud || mansion.outcome != Outcome::Running {
            return;
        }
        let nearest = mansion
            .foes()
            .map(|ghost| ghost.position)
            .min_by(|a, b| (a - player.eye).norm().total_cmp(&(b - player.eye).norm()));
        let duel = mansion.foes().find_map(|ghost| {
            let warden = things
                .residents
                .iter()
                .position(|resident| mansion.warden_name(ghost) == Some(&resident.script.name));
            things.residents[ghost.resident().or(warden)?].script.tune.as_ref()
        });
        let chapter = (mansion.story.chapter as usize)
            .checked_sub(1)
            .and_then(|chapter| self.chapters.get(chapter)?.as_ref());
        let path_of = |sound: Option<&SoundBufferResource>| self.own.path_of(sound?);
        // The music for this moment, if there is any, and the music to fall back on.
        let (own, usual) = match nearest {
            Some(_) if mansion.owner().is_some_and(|owner| mansion.ghosts[owner].phase.is_active()) => {
                (Some(FINALE.into()), &self.chase)
            }
            Some(_) => (path_of(duel), &self.chase),
            None if mansion.camera.lens == Lens::Memory => (Some(WEDDING_DAY.into()), &self.searching),
            None if mansion
                .ghosts
                .iter()
                .any(|ghost| ghost.phase == Phase::Waiting && player.room == Some(ghost.room)) =>
            {
                (Some(GARDEN_STEPS.into()), &self.searching)
            }
            None if mansion.level.cabinets.iter().any(|cabinet| player.room == Some(cabinet.room)) => {
                (Some(GAMES_ROOM.into()), &self.searching)
            }
            None => (path_of(chapter), &self.searching),
        };
        let changed =
            mansion.happened.music.and_then(|(event, action)| things.action(event, action)?.sound.as_ref());
        // A band that is at its business has the room to itself.
        let is_band = |ghost: &Ghost| {
            ghost.phase == Phase::Busy
                && player.room == Some(ghost.room)
                && mansion.habit_of(ghost) == Habit::Conducting
        };
        let theme = path_of(changed).or(own).map_or_else(|| Some(usual.clone()), |path| self.own.get(&path));
        if let Some(theme) = theme.filter(|_| !mansion.ghosts.iter().any(is_band)) {
            draw.mixer.sustain_music(&theme);
        }
        if nearest.is_some() {
            draw.mixer.sustain(self.cues.get(Cue::GhostHum), nearest);
        }

        let steps_before = (self.walked / STRIDE) as usize;
        self.walked += player.velocity.norm() * draw.frame.dt;
        if (self.walked / STRIDE) as usize != steps_before {
            self.cue(
                step.unwrap_or([Cue::FirstStep, Cue::SecondStep, Cue::ThirdStep][steps_before % 3]),
                None,
                draw,
            );
        }
        if let Some((tripod, _)) = mansion.camera.tripod.filter(|&(_, left)| {
            (left * 2.0).ceil() != std::mem::replace(&mut self.ticks_left, (left * 2.0).ceil())
        }) {
            self.cue(Cue::TimerTick, Some(tripod.eye), draw);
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
            Event::Flashed(ref photo) => {
                draw.mixer.stop(self.cues.get(Cue::Charge), draw.graph);
                let grade = photo.best().map(|best| {
                    if photo.feats.is_empty() {
                        [Cue::OneStar, Cue::TwoStars, Cue::ThreeStars]
                            [usize::from(best.stars.clamp(1, 3)) - 1]
                    } else {
                        Cue::SkillShot
                    }
                });
                let hit =
                    photo.best().filter(|best| best.damage > 0 && !best.is_guarding).map(|_| Cue::GhostHit);
                let flash = if photo.charge >= 1.0 && mansion.tuning.charge.time > 0.0 {
                    Cue::FlashFull
                } else {
                    Cue::Flash
                };
                return [flash, Cue::Recharge]
                    .into_iter()
                    .chain(hit)
                    .chain(grade)
                    .for_each(|cue| self.cue(cue, None, draw));
            }
            Event::BeganCharging => (&[Cue::Charge], None),
            Event::Charged => (&[Cue::ChargeFull], None),
            Event::ChangedLens if mansion.camera.lens == Lens::Memory => {
                (&[Cue::LensChange, Cue::MemoryOn], None)
            }
            Event::ChangedLens | Event::SetCameraDown => (&[Cue::LensChange], None),
            Event::GotLens(_) => (&[Cue::KeyTake], None),
            Event::Blocked { ghost } => (&[Cue::GuardBlock], at_ghost(ghost)),
            Event::GuardBroken { ghost } => (&[Cue::GuardBreak], at_ghost(ghost)),
            Event::Echoed { ghost } => (&[Cue::GhostHit], at_ghost(ghost)),
            Event::Charmed { .. } => (&[Cue::Charm], None),
            Event::UsedSpare => (&[Cue::FindBattery], None),
            Event::Bounced { at } => (&[Cue::BallBounce], Some(at)),
            Event::Disturbed { thing, kind: Disturbance::Stampede } => {
                (&[Cue::Gallop], Some(mansion.middle_of(thing).lerp(&draw.vantage.eye, 0.7)))
            }
            Event::Disturbed { thing, kind: Disturbance::Creep } => {
                (&[Cue::SheetCreep], Some(mansion.middle_of(thing)))
            }
            Event::Disturbed { kind: Disturbance::Mischief, .. } => (&[Cue::Sneeze], None),
            Event::Pounced { thing } => (&[Cue::SheetPounce], Some(mansion.middle_of(thing))),
            Event::Broke { shape: Shape::Lobbed { missile: Missile::Lightning, .. }, at } => {
                (&[Cue::LightningStrike], Some(at))
            }
            Event::Broke {
                shape: Shape::Lobbed { .. } | Shape::Thrown { missile: Missile::Block | Missile::Frame, .. },
                at,
            } => (&[Cue::ChairSmash], Some(at)),
            Event::Broke { shape: Shape::Thrown { missile: Missile::Gust, .. }, .. } => return,
            Event::Broke { shape: Shape::Thrown { missile: Missile::Pearl | Missile::Cork, .. }, at } => {
                (&[Cue::BallBounce], Some(at))
            }
            Event::ResidentRose { .. } => (&[Cue::OwnerPhase], None),
            Event::ResidentWon { .. } => (&[Cue::ResidentWon], None),
            Event::Achieved { event } => match mansion.level.events[event].role {
                Role::Request => (&[Cue::RequestDone], None),
                Role::Secret => (&[Cue::SecretFound], None),
                Role::Step if mansion.level.events[event].has_goal => (&[Cue::Goal], None),
                Role::Step | Role::Aside => return,
            },
            Event::Acted { event, action } => match mansion.level.events[event].actions[action] {
                Action::Show(thing) if mansion.level.things[thing].is_past => (&[Cue::MemoryRestore], None),
                _ => return,
            },
            Event::Broke { shape: Shape::Sheet { .. }, at } => (&[Cue::Splash], Some(at)),
            Event::Broke { shape: Shape::Chair { .. } | Shape::Barrel { .. }, at } => {
                (&[Cue::ChairSmash], Some(at))
            }
            Event::Broke { shape: Shape::Dish, at } => (&[Cue::DishCrash], Some(at)),
            Event::Broke { shape: Shape::Ball { .. } | Shape::Soot { .. }, at } => {
                (&[Cue::GhostVanish], Some(at))
            }
            Event::FlashReady => (&[Cue::Ready], None),
            Event::FlashNotReady | Event::Refused => (&[Cue::NotReady], None),
            Event::Dodged => (&[Cue::Dodge], None),
            Event::Hurt { .. } => (&[Cue::Hurt], None),
            Event::Rattled { piece } => (
                &[Cue::Rattle, Cue::ColdBreath],
                Some(raised(mansion.level.pieces[piece].footprint.centre, draw.vantage.eye.y)),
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
            Event::Broke { at, .. } => (&[Cue::PlateSmash], Some(at)),
            Event::RoomCleared { .. } => (&[Cue::RoomCleared], None),
            Event::Hinted { .. } => (&[Cue::Hint], None),
            Event::Staggered { ghost } => (&[Cue::Stagger], at_ghost(ghost)),
            Event::Hid { from, .. } => (&[Cue::GhostHide], Some(from)),
            Event::OwnerRose { phase: 0, .. } => (&[Cue::OwnerArrive], None),
            Event::OwnerRose { .. } | Event::WardenRose { .. } => (&[Cue::OwnerPhase], None),
            Event::KeyDropped { key } => {
                (&[Cue::KeyDrop], Some(raised(mansion.level.keys[key].spot, draw.vantage.eye.y)))
            }
            Event::KeyTaken { .. } => (&[Cue::KeyTake], None),
            Event::Unlocked { .. } => (&[Cue::LockOpen], None),
            Event::Barred { .. } | Event::Locked { .. } => (&[Cue::LockRattle], None),
            Event::ExaminedThing { thing } if mansion.level.things[thing].resident.is_none() => {
                (&[Cue::FindPage], None)
            }
            _ => return,
        };
        cues.iter().for_each(|&cue| self.cue(cue, at, draw));
    }
}
