//! What a bot may know: the screen, the ghost meter and sounds, but never where ghosts are hidden.

use super::chores::Chore;
use crate::{
    ground::{turn_between, yaw_of, Vec2, Vec3},
    mansion::{
        Camera, Event, Ghost, GhostKind, Habit, Hazard, House, KeyState, Level, Mansion, MansionTuning,
        Phase, Photo, Player,
    },
};

/// Radians either side of the line of sight that a 16:9 screen shows.
const HALF_VIEW: f32 = 0.85;

/// A visible ghost on the screen.
pub struct Apparition {
    pub kind: GhostKind,
    pub phase: Phase,
    pub progress: f32,
    /// The attack's target, which is marked on the floor during a wind-up.
    pub aim: Vec2,
}

/// A ghost of this room on the meter, which shows invisible ones too.
pub struct Blip {
    pub spot: Vec2,
    /// True while the ghost is visible, which lights it on the meter.
    pub lit: bool,
    /// True during an attack, whose wind-up is heard and marked at the edge of the screen.
    pub threatening: bool,
    pub seen: Option<Apparition>,
    /// Its habit, where that has the camera aimed, and the spot to stand on if it calls for one.
    pub habit: Habit,
    pub target: Vec3,
    pub stand: Option<Vec2>,
    /// True once a posing ghost has been heard to sigh.
    pub is_off_guard: bool,
}

pub struct Sight<'a> {
    /// The floor plan, which a returning player would know.
    pub level: &'a Level,
    pub tuning: &'a MansionTuning,
    pub player: &'a Player,
    pub camera: &'a Camera,
    pub is_story: bool,
    pub blips: Vec<Blip>,
    pub hazards: Vec<&'a Hazard>,
    /// The stars that the viewfinder shows.
    pub viewfinder: Photo,
    pub rattled: Vec<usize>,
    pub in_reach: Option<usize>,
    pub examined: &'a [bool],
    /// The rooms whose lights came on.
    pub cleared: &'a [bool],
    pub hint: Option<usize>,
    /// The keys that lie on a floor, as the map shows them.
    pub keys: Vec<Vec3>,
    /// For each room, whether it can be reached with the keys held.
    pub open: Vec<bool>,
    pub feet: Vec3,
    /// The next thing to do for the level's events, which a returning player would know.
    pub chore: Option<Chore>,
    /// Only for working out where a photograph can be taken from, which a returning player would know too.
    pub(super) mansion: &'a Mansion,
}

impl<'a> Sight<'a> {
    /// Builds the bot's view of the game. `events` are the events of the last step.
    pub fn of(mansion: &'a Mansion, events: &[Event], house: &dyn House) -> Self {
        let player = &mansion.player;
        let in_view = |spot: Vec2| turn_between(player.yaw, yaw_of(spot - player.spot())).abs() < HALF_VIEW;
        let blip = |ghost: &Ghost| Blip {
            spot: ghost.spot(),
            lit: ghost.phase.is_visible(),
            habit: mansion.habit_of(ghost),
            stand: super::stands::in_a_fight(mansion, ghost),
            target: mansion.target_for(ghost),
            is_off_guard: ghost.habit_state.open > 0.0,
            threatening: ghost.phase.is_attacking(),
            seen: (ghost.phase.is_visible()
                && in_view(ghost.spot())
                && house.obstacle(player.eye, ghost.position).is_none())
            .then(|| Apparition {
                kind: ghost.kind,
                phase: ghost.phase,
                progress: ghost.progress(),
                aim: ghost.aim,
            }),
        };
        let here = |ghost: &&Ghost| ghost.phase.is_active() && player.room == Some(ghost.room);
        let rattled = events.iter().filter_map(|event| match event {
            Event::Rattled { piece } => Some(*piece),
            _ => None,
        });
        let keys = mansion
            .level
            .keys
            .iter()
            .zip(&mansion.locks.keys)
            .filter(|(_, &state)| state == KeyState::Dropped);
        let open = mansion.open_rooms();
        let chore = Chore::next(mansion, &open, house);
        Self {
            level: &mansion.level,
            tuning: &mansion.tuning,
            camera: &mansion.camera,
            is_story: mansion.is_story(),
            player,
            blips: mansion.ghosts.iter().filter(here).map(blip).collect(),
            // An arrow at the edge of the frame warns of what comes from elsewhere.
            hazards: mansion
                .hazards
                .iter()
                .filter(|hazard| in_view(hazard.position().xz()) || hazard.threatens(player.spot()))
                .collect(),
            viewfinder: mansion.viewfinder(house),
            rattled: rattled.collect(),
            in_reach: mansion.in_reach,
            examined: &mansion.examined,
            cleared: &mansion.cleared,
            hint: mansion.hint,
            keys: keys
                .filter(|(key, _)| open[key.room])
                .map(|(key, _)| mansion.level.rooms[key.room].on_floor(key.spot))
                .collect(),
            open,
            chore,
            mansion,
            feet: mansion.feet(),
        }
    }
}
