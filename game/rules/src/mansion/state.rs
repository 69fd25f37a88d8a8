//! One run of the mansion, and the order in which a step moves it on.

use super::{
    ghost::Surroundings, Deal, Event, Find, Ghost, GhostKind, Hazard, House, Level, MansionTuning, Phase,
    Photo, Player, Shape,
};
use crate::{count_down, dice::Dice, ground::Vec3, Actions, Button, Outcome, STEP};
use serde::Serialize;

/// A press this many seconds before the flash is ready fires as soon as it is.
const SHUTTER_BUFFER: f32 = 0.2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Score {
    pub photos: u32,
    pub finds: u32,
    pub battery: u32,
    pub speed: u32,
}

impl Score {
    pub fn total(&self) -> u32 {
        [self.finds, self.battery, self.speed].into_iter().fold(self.photos, u32::saturating_add)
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
    /// The dealt ghosts, then a hidden place for each offspring that they can have.
    pub ghosts: Vec<Ghost>,
    pub hazards: Vec<Hazard>,
    /// By piece.
    pub examined: Vec<bool>,
    /// By room.
    pub cleared: Vec<bool>,
    /// The piece that a press would examine.
    pub in_reach: Option<usize>,
    /// The room that the meter points to.
    pub hint: Option<usize>,
    pub score: Score,
    pub photos: u32,
    pub pages: u32,
    pub coins: u32,
    pub(super) finds: Vec<Option<Find>>,
    pub(super) quiet_seconds: f32,
    pub(super) dice: Dice,
    shutter_armed: bool,
    last_actions: Actions,
}

impl Mansion {
    pub fn new(level: Level, tuning: MansionTuning, seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        let deal = Deal::new(&level, &tuning.rewards, &mut dice);
        let mut ghosts: Vec<_> =
            deal.haunts.iter().map(|haunt| Ghost::hiding(haunt, &level, &tuning)).collect();
        for parent in 0..ghosts.len() {
            if ghosts[parent].kind == GhostKind::Splitter {
                let mut offspring = ghosts[parent].clone();
                offspring.parent = Some(parent);
                ghosts.push(offspring);
            }
        }
        Self {
            outcome: Outcome::Running,
            ticks: 0,
            player: Player::new(level.start_eye, level.start_yaw),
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
            finds: deal.finds,
            quiet_seconds: 0.0,
            dice,
            shutter_armed: false,
            last_actions: Actions::default(),
            level,
            tuning,
        }
    }

    /// Moves the run on by one step. `eye` is where physics has taken the player since the last.
    pub fn step(&mut self, actions: Actions, eye: Vec3, house: &dyn House, events: &mut Vec<Event>) {
        if self.outcome != Outcome::Running {
            return;
        }
        let before = std::mem::replace(&mut self.last_actions, actions);
        self.ticks += 1;
        self.player.eye = eye;
        self.track_room(events);
        self.player.steer(actions, before, &self.tuning.player, events);
        self.search(actions.presses(Button::Interact, before), house, events);
        self.work_shutter(actions.presses(Button::Fire, before), house, events);
        for index in 0..self.ghosts.len() {
            if self.ghosts[index].phase.is_active() {
                self.with_ghost(index, house, events, Ghost::step);
            }
        }
        self.hazards.retain_mut(|hazard| hazard.step(&mut self.player, &self.tuning, events));
        self.watch_rooms(events);
        self.check_ending(events);
    }

    pub fn seconds(&self) -> f32 {
        self.ticks as f32 * STEP
    }

    /// The dealt ghosts, without their offspring.
    pub fn dealt(&self) -> impl Iterator<Item = &Ghost> {
        self.ghosts.iter().filter(|ghost| ghost.parent.is_none())
    }

    /// The phase of each dealt ghost. One whose offspring is still about takes the offspring's.
    pub fn tally(&self) -> impl Iterator<Item = Phase> + '_ {
        self.dealt().enumerate().map(|(index, ghost)| {
            let heir =
                self.ghosts.iter().find(|other| other.parent == Some(index) && other.phase.is_active());
            heir.unwrap_or(ghost).phase
        })
    }

    /// The ghosts between the player and a win.
    pub(super) fn remaining(&self) -> impl Iterator<Item = &Ghost> {
        self.ghosts.iter().filter(|ghost| {
            ghost.phase.is_active() || (ghost.phase == Phase::Hidden && ghost.parent.is_none())
        })
    }

    /// What a flash would catch right now.
    pub fn viewfinder(&self, house: &dyn House) -> Photo {
        let lens = self.player.lens();
        let showing =
            self.ghosts.iter().enumerate().filter(|(_, ghost)| ghost.can_be_photographed(&self.player));
        let judged = showing.filter_map(|(index, ghost)| {
            lens.judge(index, ghost.position, ghost.yaw, &self.tuning.camera, house)
        });
        Photo { subjects: judged.collect() }
    }

    pub(super) fn with_ghost<T>(
        &mut self,
        index: usize,
        house: &dyn House,
        events: &mut Vec<Event>,
        act: impl FnOnce(&mut Ghost, &mut Surroundings) -> T,
    ) -> T {
        let attackers = self.ghosts.iter().filter(|ghost| ghost.phase.is_attacking()).count();
        let ghost = &mut self.ghosts[index];
        let mut around = Surroundings {
            index,
            room: &self.level.rooms[ghost.room],
            house,
            tuning: &self.tuning,
            own: self.tuning.ghost(ghost.kind),
            may_attack: attackers < self.tuning.haunting.attackers as usize,
            player: &mut self.player,
            dice: &mut self.dice,
            hazards: &mut self.hazards,
            events,
        };
        act(ghost, &mut around)
    }

    fn work_shutter(&mut self, pressed: bool, house: &dyn House, events: &mut Vec<Event>) {
        if self.player.recharge > 0.0 && count_down(&mut self.player.recharge) {
            events.push(Event::FlashReady);
        }
        if pressed && self.player.recharge > SHUTTER_BUFFER {
            events.push(Event::FlashNotReady);
        } else {
            self.shutter_armed |= pressed;
        }
        if self.shutter_armed && self.player.recharge == 0.0 {
            self.shutter_armed = false;
            self.flash(house, events);
        }
    }

    fn flash(&mut self, house: &dyn House, events: &mut Vec<Event>) {
        self.player.recharge = self.tuning.camera.recharge_time;
        self.photos += 1;
        let mut photo = self.viewfinder(house);
        for subject in &mut photo.subjects {
            subject.points = self.ghosts[subject.ghost].take_damage(subject.damage);
        }
        self.score.photos = self.score.photos.saturating_add(photo.points());
        events.push(Event::Flashed(photo.clone()));

        for ghost in photo.subjects.iter().map(|subject| subject.ghost) {
            if self.ghosts[ghost].phase == Phase::Banished {
                events.push(Event::Banished { ghost });
            } else if let Some(half) = self.with_ghost(ghost, house, events, Ghost::flinch) {
                if let Some(offspring) = self.ghosts.iter().position(|other| other.parent == Some(ghost)) {
                    self.ghosts[offspring] = half;
                    events.push(Event::Split { ghost, offspring });
                }
            }
        }

        let lens = self.player.lens();
        self.hazards.retain(|hazard| {
            let at = hazard.position();
            let shattered =
                hazard.shape != Shape::Wave && lens.catches(at, &self.tuning.camera, house).is_some();
            if shattered {
                events.push(Event::PlateBroke { at });
            }
            !shattered
        });
    }

    fn check_ending(&mut self, events: &mut Vec<Event>) {
        if self.remaining().next().is_none() {
            let rewards = &self.tuning.rewards;
            self.score.battery = self.player.battery.ceil() as u32 * rewards.points_per_battery_percent;
            self.score.speed =
                (rewards.par_time - self.seconds()).max(0.0) as u32 * rewards.points_per_second;
            self.outcome = Outcome::Won;
            events.push(Event::Won);
        } else if self.player.battery == 0.0 {
            self.outcome = Outcome::Lost;
            events.push(Event::Lost);
        }
        if self.outcome != Outcome::Running {
            self.player.velocity.fill(0.0);
            self.hazards.clear();
            self.in_reach = None;
        }
    }
}
