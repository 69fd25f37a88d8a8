//! Shows a run of the mansion. It reads the rules' state and events, and changes neither.

mod attacks;
mod doors;
mod eye;
mod furniture;
mod games_room;
mod gestures;
mod ghosts;
mod guide;
mod habits;
mod hud;
mod light_bake;
mod lighting;
mod locks;
mod missiles;
mod optics;
mod portraits;
mod posture;
mod props;
mod puppet;
mod radar;
mod scenery;
mod soundtrack;
mod surround;
mod things;
mod weather;

pub use gestures::FACES;
pub use hud::lens_pictures;
pub use radar::RADAR_ICON_HEIGHT;
pub use scenery::merge_scenery;

use super::{level_reader::LevelData, scripts::Photographer};
use crate::{
    audio::Mixer,
    fx::{easing::approach, Accessibility, EventQueue, Glow, Sparks, WORLD_LAYER},
    game_api::{prelude::*, Viewpoint},
    profile::Album,
    storage::Store,
};
use rules::{
    ground::yaw_of,
    mansion::{Disturbance, Event, Habit, House, Lens, Mansion, Photo, Vantage},
};

/// The share of the level's ambient light that is kept. Each room adds to it, by how haunted it is.
const AMBIENT: f32 = 0.55;
const MEMORY_SECONDS: f32 = 0.35;

/// The parts of the level that the view is built around.
pub struct LevelParts<'a> {
    pub file: &'a Path,
    pub level_data: &'a LevelData,
    pub photographer: &'a Photographer,
}

/// What each part of the view gets for one frame.
struct DrawContext<'a> {
    mansion: &'a Mansion,
    frame: &'a FrameInfo<'a>,
    /// The events since the last frame.
    events: &'a [Event],
    /// This frame is drawn for a photograph, so it leaves out the hands, the marks and the sparks.
    is_exposing: bool,
    /// How far the Memory lens has opened on the past, from 0 to 1.
    memory: f32,
    /// The last photograph has unsealed a page of the lexicon.
    has_discovered: bool,
    seconds: f32,
    /// The eye's pose interpolated between two steps, before any head bob or shake.
    vantage: Vantage,
    /// Degrees right and up from the middle of the view to the viewfinder.
    offset: Vec2,
    graph: &'a mut Graph,
    glow: &'a mut Glow,
    sparks: &'a mut Sparks,
    mixer: &'a mut Mixer,
    accessibility: &'a mut Accessibility,
}

/// The poses of the eye and the ghosts at one step.
#[derive(Clone)]
struct Poses {
    offset: Vec2,
    vantage: Vantage,
    ghosts: Vec<(Vec3, f32)>,
}

pub struct MansionView {
    eye: eye::Eye,
    doors: doors::Doors,
    scenery: scenery::Scenery,
    furniture: furniture::Pieces,
    ghosts: ghosts::Ghosts,
    props: props::Props,
    locks: locks::Locks,
    games_room: games_room::GamesRoom,
    radar: radar::Radar,
    guide: guide::Guide,
    habits: habits::Habits,
    weather: weather::Weather,
    soundtrack: soundtrack::Soundtrack,
    things: things::Things,
    missiles: missiles::Missiles,
    optics: optics::Optics,
    portraits: portraits::Portraits,
    surround: surround::Surround,
    memory: f32,
    spill: f32,
    /// The lens and the vantage of the latest photograph, and whether its frame has yet to be drawn.
    exposure: (Lens, Vantage, bool),
    /// The events that ghosts, things and missiles have yet to react to, since they hold still for a photograph's frame.
    held: Vec<Event>,
    hud: hud::Hud,
    glow: Glow,
    sparks: Sparks,
    events: EventQueue<Event>,
    /// The poses at the last two steps, oldest first, for interpolation.
    poses: [Poses; 2],
    viewfinder: Photo,
    pub has_discovered: bool,
    seconds: f32,
}

impl MansionView {
    pub fn open(
        mansion: &Mansion,
        parts: &LevelParts,
        context: &mut ViewContext,
        assets: &Assets,
    ) -> Result<Self, BadInput> {
        let ambient = &mut context.scene.rendering_options.ambient_lighting_color;
        *ambient = Color::BLACK.lerp(*ambient, AMBIENT);
        let graph = &mut context.scene.graph;
        // This must come first, or it would mistake nodes added below for scenery and hide them with a room.
        let scenery = scenery::Scenery::find(graph, parts);
        let doors = doors::Doors::find(graph, parts);
        let things = things::Things::find(graph, parts);
        let portraits = portraits::Portraits::find(graph, parts);
        let weather = weather::Weather::find(graph);
        let radar = radar::Radar::new(graph, parts, mansion.meter_range, assets)?;
        let poses = Poses::of(mansion);
        let optics = optics::Optics::new(context.scene, parts, assets)?;
        let graph = &mut context.scene.graph;
        let monitors = [radar.picture().clone(), optics.preview_picture.clone()];
        Ok(Self {
            eye: eye::Eye::new(graph, parts)?,
            scenery,
            furniture: furniture::Pieces::find(graph, parts),
            games_room: games_room::GamesRoom::find(graph, parts),
            doors,
            glow: Glow::new(graph, WORLD_LAYER, assets)?,
            ghosts: ghosts::Ghosts::pool(mansion, context.scene, parts)?,
            props: props::Props::pool(context.scene, assets)?,
            locks: locks::Locks::hang(context.scene, parts, &mansion.locks.shut, assets)?,
            soundtrack: soundtrack::Soundtrack::load(&context.scene.graph, assets)?,
            things,
            missiles: missiles::Missiles::pool(
                context.scene,
                mansion.level.actions().any(|action| {
                    matches!(action, rules::mansion::Action::Disturb { kind: Some(Disturbance::Waltz), .. })
                }),
                assets,
            )?,
            optics,
            portraits,
            surround: surround::Surround::new(&context.scene.graph, parts),
            memory: 0.0,
            spill: 0.0,
            exposure: (Lens::Plain, mansion.vantage(), false),
            held: Vec::new(),
            hud: hud::Hud::open(context, parts, mansion.all_phases().count(), monitors, assets)?,
            radar,
            guide: Default::default(),
            habits: Default::default(),
            weather,
            sparks: Sparks::default(),
            events: EventQueue::default(),
            poses: [poses.clone(), poses],
            viewfinder: Photo::default(),
            has_discovered: false,
            seconds: 0.0,
        })
    }

    /// The share of the window's height that is in a photograph.
    pub fn frame_height(&self, mansion: &Mansion) -> f32 {
        mansion.tuning.camera.frame_extent().y * self.exposure.1.zoom / self.eye.half_height
    }

    /// The middle of the viewfinder, in half-heights to the right of and below the window's.
    pub fn frame_centre(&self, mansion: &Mansion) -> Vec2 {
        self.eye.centre(mansion.vantage().pitch, mansion.viewfinder_offset.unwrap_or_default())
    }

    pub fn hang_portraits(&mut self, mansion: &Mansion, album: &Store<Album>) {
        self.portraits.hang(mansion, album, &album.folder());
    }

    /// `before` is what the camera took in as the step began.
    pub fn note_step(&mut self, mansion: &Mansion, before: Vantage, events: &[Event], house: &dyn House) {
        for event in events {
            if let Event::Flashed(photo) = event {
                self.exposure = (photo.lens, before, true);
            }
        }
        self.poses.swap(0, 1);
        self.poses[1] = Poses::of(mansion);
        self.viewfinder = mansion.viewfinder(house);
        // The stars would give away which bride is the real one.
        self.viewfinder.subjects.retain(|subject| {
            let ghost = &mansion.ghosts[subject.ghost];
            !ghost.can_be_hurt() || mansion.habit_of(ghost) != Habit::Veiled
        });
        self.radar.note_step(mansion, house);
        self.events.add(mansion.ticks, events);
    }

    pub fn show(&mut self, mansion: &Mansion, context: &mut ViewContext, frame: &FrameInfo) -> GameResult {
        self.seconds += frame.dt;
        let events = self.events.take();
        let mut poses = self.poses[0].towards(&self.poses[1], frame.blend);
        if let Some(look) = frame.pending_look {
            (poses.vantage.yaw, poses.vantage.pitch) =
                mansion.player.turned_by(look / mansion.magnification());
        }
        let is_exposing = std::mem::take(&mut self.exposure.2);
        if is_exposing {
            poses.vantage = if self.exposure.0 == Lens::Timer {
                self.exposure.1
            } else {
                // The door whose keyhole it was taken through may have opened since.
                Vantage { zoom: self.exposure.1.zoom, eye: self.exposure.1.eye, ..poses.vantage }
            };
        }
        let lens = if is_exposing { self.exposure.0 } else { mansion.camera.lens };
        let is_waltzing = mansion.disturbed(Disturbance::Waltz).next().is_some();
        let opening = if lens == Lens::Memory || is_waltzing { frame.dt } else { -frame.dt };
        self.memory = (self.memory + opening / MEMORY_SECONDS).clamp(0.0, 1.0);
        self.held.extend(events.iter().cloned());
        let held = if is_exposing { Vec::new() } else { std::mem::take(&mut self.held) };
        if let Some(viewpoint) = frame.viewpoint {
            poses.vantage = Vantage::new(viewpoint.eye, viewpoint.yaw, 0.0);
        }
        let mut draw = DrawContext {
            mansion,
            frame,
            events: &events,
            is_exposing,
            memory: self.memory,
            has_discovered: std::mem::take(&mut self.has_discovered),
            seconds: self.seconds,
            vantage: poses.vantage,
            // The photograph is cut out where the rules had the viewfinder.
            offset: if is_exposing { self.poses[1].offset } else { poses.offset },
            graph: &mut context.scene.graph,
            glow: &mut self.glow,
            sparks: &mut self.sparks,
            mixer: context.mixer,
            accessibility: context.accessibility,
        };

        self.eye.show(&mut draw)?;
        let exposure = self.doors.show(&mut draw, &self.soundtrack);
        let viewfinder = mansion.tuning.camera.frame_extent() * draw.vantage.zoom / self.eye.half_height;
        let viewfinder = Vec2::new(viewfinder.x * frame.size.y / frame.size.x.max(1.0), viewfinder.y);
        // In a waltz or a flashback the past spills out of the frame and fills the screen.
        let is_spilling = is_waltzing || (lens == Lens::Memory && mansion.is_in_a_flashback());
        approach(&mut self.spill, f32::from(is_spilling), 1.2, frame.dt);
        self.scenery.show(&mut draw, &exposure, viewfinder.add_scalar(2.0 * self.spill), &self.soundtrack)?;
        self.portraits.show(draw.graph);
        self.weather.show(&mut draw);
        self.optics.show(&mut draw);
        self.furniture.show(&mut draw);

        if !is_exposing {
            draw.events = &held;
            self.ghosts.show(&mut draw, &poses.ghosts, &exposure, &self.radar, self.eye.glare())?;
            attacks::show(&mut draw, &self.ghosts);
            self.things.show(&mut draw, &exposure);
            self.guide.show(self.radar.hint, &mut draw);
            self.missiles.show(&mut draw);
            self.habits.show(&mut draw, &self.things);
            draw.events = &events;
        }
        self.props.show(&mut draw);
        self.locks.show(&mut draw);
        self.games_room.show(&mut draw);
        self.radar.show(&mut draw)?;
        self.soundtrack.play(&mut draw, &self.things, self.weather.is_raining);
        self.surround.place(&mut draw);
        let subjects = hud::Subjects {
            eye: &self.eye,
            ghosts: &self.ghosts,
            furniture: &self.furniture,
            games_room: &self.games_room,
            things: &self.things,
            radar: &self.radar,
            portraits: &self.portraits,
            viewfinder: &self.viewfinder,
        };
        let voice = self.hud.show(&draw, &subjects, context.interfaces, context.strings);
        draw.mixer.speak(voice);
        if !is_exposing {
            draw.sparks.show(draw.glow, frame.dt);
        }
        draw.glow.present(draw.graph, poses.vantage.eye);

        Ok(())
    }

    /// Lists views from each corner of each room towards its centre, and through each door both ways.
    pub fn viewpoints(&self, mansion: &Mansion) -> Vec<Viewpoint> {
        let height = mansion.level.eye_height;
        let mut viewpoints = Vec::new();
        for room in &mansion.level.rooms {
            for (index, corner) in room.corners().into_iter().enumerate() {
                let walkable = room.area.0.iter().map(|[a, b, c]| (a + b + c) / 3.0);
                let Some(spot) = walkable.min_by(|a, b| (a - corner).norm().total_cmp(&(b - corner).norm()))
                else {
                    continue;
                };
                let name = format!("{} corner {}", room.name, index + 1);
                viewpoints.push(Viewpoint {
                    name,
                    eye: raised(spot, room.floor_at(spot) + height),
                    yaw: yaw_of(room.bounds.centre - spot),
                });
            }
        }
        for (index, (middle, through)) in self.doors.doorways().enumerate() {
            for way in [through, -through] {
                let Some(room) = mansion.level.room_at(middle + raised(way, 0.0)) else { continue };
                let name = format!("{} door {}", mansion.level.rooms[room].name, index + 1);
                viewpoints.push(Viewpoint {
                    name,
                    eye: middle + raised(-way * 0.1, height),
                    yaw: yaw_of(way),
                });
            }
        }
        viewpoints
    }
}

impl Poses {
    fn of(mansion: &Mansion) -> Self {
        Self {
            offset: mansion.viewfinder_offset.unwrap_or_default(),
            vantage: if mansion.camera.tripod.is_some() {
                mansion.player.vantage()
            } else {
                mansion.vantage()
            },
            ghosts: mansion.ghosts.iter().map(|ghost| (ghost.position, ghost.yaw)).collect(),
        }
    }

    fn towards(&self, next: &Self, share: f32) -> Self {
        let turned = |from: f32, to: f32| from + rules::ground::turn_between(from, to) * share;
        // A jump this long is a blink or a split, not a movement to smooth over.
        let moved = |from: Vec3, to: Vec3| if (to - from).norm() > 0.5 { to } else { from.lerp(&to, share) };
        let (from, to) = (self.vantage, next.vantage);
        Self {
            offset: self.offset.lerp(&next.offset, share),
            vantage: Vantage {
                eye: moved(from.eye, to.eye),
                yaw: turned(from.yaw, to.yaw),
                pitch: turned(from.pitch, to.pitch),
                zoom: from.zoom + (to.zoom - from.zoom) * share,
                ..to
            },
            ghosts: self
                .ghosts
                .iter()
                .zip(&next.ghosts)
                .map(|(from, to)| (moved(from.0, to.0), turned(from.1, to.1)))
                .collect(),
        }
    }
}
