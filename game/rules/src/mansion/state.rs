//! One run of the mansion, and the order in which a step moves it on.

use super::{
    formation, ghost::Surroundings, Camera, Deal, Event, Find, Gear, Ghost, GhostKind, Happened, Haunt,
    Hazard, House, Level, Locks, MansionTuning, Phase, Player, Pose, Pressure, Story, STORY_MODE,
};
use crate::{
    dice::Dice,
    ground::{Vec2, Vec3},
    saved_state::saved_fields,
    Actions, AllActions, Button, Outcome, RunOptions, STEP,
};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeSet, sync::OnceLock};

/// The percentage below which the story's assist does not let the battery fall.
const ASSISTED_BATTERY: f32 = 30.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub photos: u32,
    pub finds: u32,
    pub battery: u32,
    pub speed: u32,
    /// The bonus from the pressure options, which is a percentage of all the other points.
    pub pressure: u32,
}

impl Score {
    pub fn total(&self) -> u32 {
        [self.finds, self.battery, self.speed, self.pressure]
            .into_iter()
            .fold(self.photos, u32::saturating_add)
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Mansion {
    #[serde(skip)]
    pub level: Level,
    #[serde(skip)]
    pub tuning: MansionTuning,
    pub outcome: Outcome,
    pub ticks: u32,
    pub player: Player,
    /// While two people play: degrees right and up from the middle of the view to the viewfinder.
    pub viewfinder_offset: Option<Vec2>,
    /// True once a second player has joined, even if they have left again.
    pub was_shared: bool,
    /// The ordinary ghosts, then hidden entries for their offspring, the owner, the wardens and guests.
    pub ghosts: Vec<Ghost>,
    pub hazards: Vec<Hazard>,
    /// For each piece of furniture, whether it has been examined.
    pub examined: Vec<bool>,
    /// For each room, whether it has been cleared.
    pub cleared: Vec<bool>,
    /// The piece that a press would examine.
    pub in_reach: Option<usize>,
    /// The room that the meter points to.
    pub hint: Option<usize>,
    pub score: Score,
    pub photos: u32,
    pub pages: u32,
    pub coins: u32,
    /// Shillings from coins, requests and secrets. The score earns more.
    pub shillings: u32,
    /// The batteries that the player carries.
    pub spares: u32,
    pub camera: Camera,
    pub story: Story,
    /// Each ghost's name with each pose that it has been photographed in.
    pub poses: BTreeSet<(String, Pose)>,
    /// The steps with a hostile ghost out in the player's room.
    pub fight_ticks: u32,
    pub(super) charm_wait: f32,
    /// It is worked out once, since a story saves at every door.
    #[serde(skip)]
    pub(super) level_fingerprint: OnceLock<u64>,
    pub locks: Locks,
    pub pressure: Pressure,
    /// The arcade machine that a press would use.
    pub at_cabinet: Option<usize>,
    /// The thing that a press would examine.
    pub at_thing: Option<usize>,
    pub happened: Happened,
    /// For each room, whether the player has entered it. Only the map uses this.
    pub visited: Vec<bool>,
    /// Multiplies how far the meter sees.
    #[serde(skip)]
    pub meter_range: f32,
    pub(super) haunts: Vec<Haunt>,
    pub(super) since_ambush: f32,
    pub(super) finds: Vec<Option<Find>>,
    pub(super) quiet_seconds: f32,
    pub(super) dice: Dice,
    pub(super) shutter_armed: bool,
    last_actions: Actions,
}

impl Mansion {
    saved_fields! {
        saved: outcome, ticks, player, viewfinder_offset, was_shared, ghosts, hazards, examined, cleared, in_reach, hint, score, photos,
            pages, coins, locks, pressure, at_cabinet, visited, haunts, since_ambush, finds, quiet_seconds,
            dice, shutter_armed, last_actions, at_thing, happened, shillings, spares, camera, story, poses, fight_ticks, charm_wait;
        rebuilt: level, tuning, meter_range, level_fingerprint;
    }

    /// Starts a run on medium, with no pressure options and no upgrades.
    pub fn new(level: Level, tuning: MansionTuning, seed: u64) -> Self {
        Self::on(level, tuning, RunOptions::default(), seed)
    }

    pub fn on(level: Level, tuning: MansionTuning, options: RunOptions, seed: u64) -> Self {
        let mut tuning = tuning.on(options, level.ghost_count);
        let (mut dice, mut story, mut camera) = (Dice::new(seed), Story::default(), Camera::default());
        let level = if options.mode == STORY_MODE {
            story.chapter = options.chapter.max(1);
            story.last_chapter =
                if options.chapter > 0 { options.chapter } else { level.chapters.len() as u32 };
            level.for_story(options.chapter)
        } else {
            camera.lenses.extend(tuning.lenses.carried.iter().filter(|_| !options.tutorial));
            Level { warden_names: tuning.cast_wardens(&level, &mut dice), ..level }
                .without_story()
                .on_route(tuning.haunting.wings as usize, &mut dice)
        };
        let level = level.on(tuning.difficulty(options.difficulty));
        let deal = Deal::new(&level, &tuning.rewards, &mut dice);
        let mut ghosts: Vec<_> =
            deal.haunts.iter().map(|haunt| Ghost::hiding(haunt, &level, &tuning)).collect();
        if story.chapter == 0 {
            formation::enlist(&mut ghosts, &tuning.difficulty(options.difficulty).formations, &mut dice);
        }
        for parent in 0..ghosts.len() {
            if ghosts[parent].kind == GhostKind::Splitter {
                let mut offspring = ghosts[parent].clone();
                (offspring.parent, offspring.post) = (Some(parent), None);
                ghosts.push(offspring);
            }
        }
        let mut mansion = Self {
            outcome: Outcome::Running,
            ticks: 0,
            player: Player::new(level.start_eye, level.start_yaw),
            viewfinder_offset: None,
            was_shared: options.friends > 0,
            ghosts,
            hazards: Vec::new(),
            examined: vec![false; level.pieces.len()],
            cleared: vec![false; level.rooms.len()],
            in_reach: None,
            hint: None,
            score: Score::default(),
            photos: 0,
            pages: 0,
            coins: 0,
            shillings: 0,
            spares: 0,
            camera,
            story,
            poses: BTreeSet::new(),
            fight_ticks: 0,
            charm_wait: 0.0,
            level_fingerprint: OnceLock::new(),
            locks: Locks::of(&level),
            pressure: options.pressure,
            at_cabinet: None,
            at_thing: None,
            happened: Happened::of(&level),
            visited: vec![false; level.rooms.len()],
            meter_range: tuning.improvement(Gear::Meter, options.boons),
            haunts: deal.haunts,
            since_ambush: 0.0,
            finds: deal.finds,
            quiet_seconds: 0.0,
            dice,
            shutter_armed: false,
            last_actions: Actions::default(),
            level,
            tuning,
        };
        mansion.add_hidden_owner();
        mansion.add_hidden_wardens();
        mansion.add_residents();
        mansion
    }

    /// Moves the run on by one step. `eye` is where physics has taken the player since the last.
    pub fn step(
        &mut self,
        actions: impl Into<AllActions>,
        eye: Vec3,
        house: &dyn House,
        events: &mut Vec<Event>,
    ) {
        self.advance(actions.into(), eye, house, events);
    }

    /// Apart from `step`, so that it is compiled here, with this crate's optimisation.
    fn advance(&mut self, all: AllActions, eye: Vec3, house: &dyn House, events: &mut Vec<Event>) {
        if self.outcome == Outcome::Won && all.choice().is_some() {
            self.go_on();
        }
        if self.outcome != Outcome::Running {
            return;
        }
        if self.ticks == 0 {
            self.skip_earlier_chapters(house);
        }
        let actions = self.join(all);
        let before = std::mem::replace(&mut self.last_actions, actions);
        let first_event = events.len();
        self.ticks += 1;
        self.player.eye = eye;
        self.track_room(events);
        if self.is_story() {
            self.watch_doorstep(events);
        }
        self.fight_ticks += u32::from(self.is_fighting());
        let charge = &self.tuning.charge;
        let pace = 1.0 - charge.slowing * f32::from(self.camera.charge > 0.0);
        self.player.steer(actions, before, pace, &self.tuning.player, events);
        if charge.decoy_time > 0.0 && events[first_event..].contains(&Event::Dodged) {
            self.player.decoy.get_or_insert((self.player.spot(), charge.decoy_time));
        }
        self.camera.follow_turn(actions.look().x);
        self.change_lens(actions, before, events);
        self.search(actions.presses(Button::Interact, before), house, events);
        self.work_shutter(actions, before, house, events);
        for index in 0..self.ghosts.len() {
            if self.ghosts[index].phase.is_active() {
                self.with_ghost(index, house, events, Ghost::step);
            }
        }
        self.run_residents(house, events);
        self.run_habits();
        self.run_disturbances(house, events);
        self.hazards.retain_mut(|hazard| hazard.step(&mut self.player, &self.tuning.player, house, events));
        if self.is_story() && all.0[0].holds(Button::Assist) {
            self.player.battery = self.player.battery.max(ASSISTED_BATTERY);
        }
        if events[first_event..].iter().any(|event| matches!(event, Event::Hurt { .. })) {
            // A blow knocks the charge out, which is why standing still to wind it up does not pay.
            self.camera.charge = self.camera.charge.min(f32::EPSILON);
            self.use_spare(events);
        }
        self.apply_pressure(house, events);
        self.watch_rooms(events);
        self.run_level_events(first_event, house, events);
        self.work_locks(events);
        self.await_wardens(house, events);
        self.await_owner(house, events);
        self.check_ending(events);
        let earned = u64::from(Score { pressure: 0, ..self.score }.total());
        self.score.pressure = (earned * u64::from(self.tuning.pressure.bonus(self.pressure)) / 100)
            .try_into()
            .unwrap_or(u32::MAX);
    }

    pub fn feet(&self) -> Vec3 {
        self.level.feet_below(self.player.eye)
    }

    /// The hostile ghosts that are out in the player's room.
    pub fn foes(&self) -> impl Iterator<Item = &Ghost> + Clone {
        self.ghosts.iter().filter(|ghost| ghost.phase.is_active() && self.player.room == Some(ghost.room))
    }

    pub fn is_fighting(&self) -> bool {
        self.foes().next().is_some()
    }

    /// All the shillings that the run has earned.
    pub fn earnings(&self) -> u32 {
        self.score
            .total()
            .checked_div(self.tuning.rewards.points_per_shilling)
            .unwrap_or(0)
            .saturating_add(self.shillings)
    }

    /// Whether a press would examine or use something.
    pub fn has_something_in_reach(&self) -> bool {
        self.in_reach.or(self.at_thing).or(self.at_cabinet).is_some()
    }

    pub fn seconds(&self) -> f32 {
        self.ticks as f32 * STEP
    }

    /// Returns the ordinary ghosts that were hidden in furniture, without their offspring.
    pub fn dealt(&self) -> impl Iterator<Item = &Ghost> {
        self.ghosts.iter().filter(|ghost| ghost.is_dealt())
    }

    /// Returns the phase of each ordinary ghost, or of its offspring while that is still active.
    pub fn tally(&self) -> impl Iterator<Item = Phase> + '_ {
        self.dealt().enumerate().map(|(index, ghost)| {
            let heir =
                self.ghosts.iter().find(|other| other.parent == Some(index) && other.phase.is_active());
            heir.unwrap_or(ghost).phase
        })
    }

    /// Returns the phases from [`Self::tally`], followed by those of the owner and the wardens.
    pub fn all_phases(&self) -> impl Iterator<Item = Phase> + '_ {
        self.tally()
            .chain(self.ghosts.iter().filter(|ghost| ghost.boss_state.is_some()).map(|ghost| ghost.phase))
    }

    /// Returns the ghosts that must still be banished to win.
    pub(super) fn remaining(&self) -> impl Iterator<Item = &Ghost> {
        self.ghosts.iter().filter(|ghost| {
            ghost.phase.is_active()
                || ghost.phase == Phase::Busy
                || (ghost.phase == Phase::Hidden && ghost.parent.is_none())
        })
    }

    pub(super) fn with_ghost<T>(
        &mut self,
        index: usize,
        house: &dyn House,
        events: &mut Vec<Event>,
        act: impl FnOnce(&mut Ghost, &mut Surroundings) -> T,
    ) -> T {
        let attackers = self.ghosts.iter().filter(|ghost| ghost.phase.is_attacking()).count();
        let (station, habit) = (self.station(index), self.habit_of(&self.ghosts[index]));
        let (mirror, is_patient) =
            (self.mirror_of(&self.ghosts[index]).copied(), self.is_first_sitter(index));
        let ghost = &mut self.ghosts[index];
        let mut around = Surroundings {
            index,
            station,
            habit,
            mirror,
            is_patient,
            charge: self.camera.charge,
            room_index: ghost.room,
            room: &self.level.rooms[ghost.room],
            house,
            tuning: &self.tuning,
            own: self.tuning.ghost(ghost.kind),
            may_attack: attackers
                < (self.tuning.haunting.attackers
                    + self.viewfinder_offset.map_or(0, |_| self.tuning.haunting.added_attackers))
                    as usize,
            player: &mut self.player,
            dice: &mut self.dice,
            hazards: &mut self.hazards,
            darkness: &mut self.happened.darkness[ghost.room],
            events,
        };
        act(ghost, &mut around)
    }

    fn check_ending(&mut self, events: &mut Vec<Event>) {
        if self.is_story() && self.happened.has_ended {
            self.outcome = Outcome::Won;
            events.push(Event::Won);
        } else if self.happened.has_ended
            || (self.remaining().next().is_none() && !self.level.has_own_ending())
        {
            let rewards = &self.tuning.rewards;
            // A checkpoint refills the battery, which must not be worth points.
            let battery =
                if self.happened.has_used_checkpoint { 0 } else { self.player.battery.ceil() as u32 };
            self.score.battery = battery * rewards.points_per_battery_percent;
            self.score.speed =
                (rewards.par_time - self.seconds()).max(0.0) as u32 * rewards.points_per_second;
            self.outcome = Outcome::Won;
            events.push(Event::Won);
        } else if self.seconds_left() == Some(0.0)
            || (self.player.battery == 0.0 && !self.return_to_checkpoint(events))
        {
            self.outcome = Outcome::Lost;
            events.push(Event::Lost);
        }
        if self.outcome != Outcome::Running {
            self.player.velocity.fill(0.0);
            self.hazards.clear();
            (self.in_reach, self.at_cabinet, self.at_thing) = (None, None, None);
        }
    }
}
