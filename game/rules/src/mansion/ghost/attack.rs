//! What sets the ghost types apart: each one's attack, and how it reacts to a photograph.

use super::{Ghost, GhostKind, Phase, Surroundings};
use crate::{
    ground::{forward, raised, right, unit, yaw_of},
    mansion::{hazard::SWEEP, Event, Hazard, Shape},
    STEP,
};

/// The aim stops following the player this far into a wind-up, which leaves time to step aside.
const AIM_LOCK: f32 = 0.55;
/// Radians between the plates of one throw.
const PLATE_SPREAD: f32 = 0.42;
/// Metres from the player at which a blinker likes to reappear.
const BLINK_DISTANCE: f32 = 3.5;
/// Metres that the halves of a splitter spring apart.
const SPLIT_GAP: f32 = 0.9;
const BLACKOUT_SECONDS: f32 = 7.0;
/// A sweep starts this many radians short of the player, so that it is seen coming.
const SWEEP_LEAD: f32 = 1.6;
/// The dishes that fall after the first, and the metres by which each starts higher than the last.
const DISHES: (u8, f32) = (5, 1.4);
const BARREL_SPACING: f32 = 2.0;
/// Seconds from one ring of music to the next, which is longer than a dodge takes to come back.
const RING_SECONDS: f32 = 1.4;

impl Ghost {
    /// Whether an attack from here could land.
    pub(super) fn has_opening(&self, around: &Surroundings) -> bool {
        let to_player = around.player.spot() - self.spot();
        match self.kind {
            GhostKind::Charger | GhostKind::Splitter => {
                let needed = to_player.norm() - around.own.attack_radius;
                around.room.area.clear_run(self.spot(), unit(to_player), needed + 0.1) >= needed
            }
            GhostKind::Thrower | GhostKind::Guarder | GhostKind::Snuffer | GhostKind::Bouncer => {
                around.house.obstacle(self.position, around.player.eye).is_none()
            }
            _ => true,
        }
    }

    pub(super) fn wind_up(&mut self, around: &mut Surroundings) {
        if self.kind == GhostKind::Blinker {
            self.blink(around);
        }
        self.begin(Phase::WindingUp, around.own.wind_up);
        self.take_aim(around);
        around.events.push(Event::WoundUp { ghost: around.index });
    }

    pub(super) fn take_aim(&mut self, around: &Surroundings) {
        if self.progress() < AIM_LOCK {
            let to_player = around.player.apparent_spot() - self.spot();
            let reach = around.own.attack_reach;
            let run = |most| unit(to_player) * around.room.area.clear_run(self.spot(), unit(to_player), most);
            self.aim = self.spot()
                + match self.kind {
                    GhostKind::Charger => run(reach.min(to_player.norm() + 2.5)),
                    GhostKind::Splitter => run(reach.min(to_player.norm())),
                    _ => to_player.cap_magnitude(reach.max(around.own.attack_range)),
                };
        }
        if self.aim != self.spot() {
            self.turn_to(yaw_of(self.aim - self.spot()), around);
        }
    }

    pub(super) fn strike(&mut self, around: &mut Surroundings) {
        around.events.push(Event::Attacked { ghost: around.index });
        let to_aim = self.aim - self.spot();
        let (direction, reach) = (forward(yaw_of(to_aim)), around.own.attack_reach);
        self.raise_guard(around);
        match self.kind {
            GhostKind::Charger | GhostKind::Splitter => {
                return self.begin(Phase::Lunging, to_aim.norm() / around.own.attack_speed);
            }
            GhostKind::Thrower => {
                for spread in [-PLATE_SPREAD, 0.0, PLATE_SPREAD] {
                    let direction = forward(yaw_of(to_aim) + spread);
                    let end = self.position + raised(direction * around.own.attack_reach, 0.0);
                    let reach = around.house.obstacle(self.position, end).unwrap_or(around.own.attack_reach);
                    self.release(Shape::Plate { direction }, reach, around);
                }
            }
            GhostKind::Shy | GhostKind::Slammer => self.release(Shape::Wave, around.own.attack_reach, around),
            GhostKind::Blinker => self.hurt_near_aim(around),
            GhostKind::Guarder => {
                let end = self.position + raised(direction * reach, 0.0);
                let out = around.house.obstacle(self.position, end).unwrap_or(reach);
                self.release(Shape::Parasol { direction }, 2.0 * out, around);
            }
            GhostKind::Snuffer => {
                *around.darkness = around.darkness.max(BLACKOUT_SECONDS);
                self.release(Shape::Soot { direction }, reach, around);
            }
            GhostKind::Sweeper => self.release(
                Shape::Beam { yaw: yaw_of(to_aim) - SWEEP_LEAD, length: reach },
                SWEEP * reach,
                around,
            ),
            GhostKind::Bouncer => [0.0, 2.2].into_iter().for_each(|turn| {
                self.release(Shape::Ball { direction: forward(yaw_of(to_aim) + turn) }, reach, around)
            }),
            GhostKind::Pelter => self.drop_dishes(around),
            GhostKind::Flinger => self.release(Shape::Sheet { direction }, reach, around),
            GhostKind::Roller => self.roll_barrels(around),
            GhostKind::Conductor => return self.strike_up(around),
            GhostKind::Bolter => return self.bolt(around),
            GhostKind::Faceless
            | GhostKind::Guster
            | GhostKind::Crasher
            | GhostKind::Stringer
            | GhostKind::Tumbler
            | GhostKind::Orbiter
            | GhostKind::Lobber
            | GhostKind::Framer => self.fire_volley(around),
        }
        self.begin(Phase::Recovering, around.own.recovery);
    }

    pub(super) fn lunge(&mut self, due: bool, around: &mut Surroundings) {
        if self.kind == GhostKind::Conductor {
            self.turn_to(self.yaw_to_player(around), around);
        }
        let from = self.spot();
        self.move_to(from + (self.aim - from).cap_magnitude(around.own.attack_speed * STEP));
        if self.kind == GhostKind::Charger && self.distance_to_player(around) < around.own.attack_radius {
            around.player.hurt(around.own.damage, from, &around.tuning.player, around.events);
        }
        if due {
            if self.kind == GhostKind::Splitter {
                self.hurt_near_aim(around);
            }
            self.begin(Phase::Recovering, around.own.recovery);
        }
    }

    pub(super) fn recover(&mut self, around: &Surroundings) {
        // The slammer's fists are stuck in the floor: the player must come round to his front.
        if self.kind != GhostKind::Slammer {
            self.turn_to(self.yaw_to_player(around), around);
        }
    }

    /// Reacts to a photograph that the ghost survived. A splitter that splits returns its other half.
    pub(in crate::mansion) fn flinch(&mut self, around: &mut Surroundings) -> Option<Ghost> {
        match self.kind {
            _ if around.habit == crate::mansion::Habit::Veiled => {
                self.shuffle(around);
                None
            }
            GhostKind::Blinker if matches!(self.phase, Phase::Roaming | Phase::Stalking) => {
                self.blink(around);
                None
            }
            GhostKind::Splitter
                if !self.has_split
                    && self.boss_state.is_none()
                    && self.phase != Phase::Emerging
                    && self.health <= around.own.health / 2.0 =>
            {
                Some(self.split(around))
            }
            _ => None,
        }
    }

    fn split(&mut self, around: &mut Surroundings) -> Ghost {
        self.has_split = true;
        self.showing = around.own.visible_time;
        let mut offspring = Ghost { parent: Some(around.index), post: None, ..self.clone() };
        let side = right(self.yaw_to_player(around));
        for (half, way) in [(&mut *self, side), (&mut offspring, -side)] {
            half.move_to(half.spot() + way * around.room.area.clear_run(half.spot(), way, SPLIT_GAP));
            half.begin_roaming(around);
        }
        offspring
    }

    fn blink(&mut self, around: &mut Surroundings) {
        let (from, player) = (self.position, around.player.spot());
        let space = around.tuning.haunting.personal_space;
        let spot = self.best_spot(around, |spot| {
            (spot - from.xz()).norm().min(3.0) - 2.0 * ((spot - player).norm() - BLINK_DISTANCE).abs()
        });
        if (spot - player).norm() >= space {
            self.move_to(spot);
            self.route.clear();
            around.events.push(Event::Blinked { ghost: around.index, from });
        }
    }

    fn release(&self, shape: Shape, reach: f32, around: &mut Surroundings) {
        around.hazards.push(Hazard {
            ghost: Some(around.index),
            ..Hazard::new(shape, self.room, self.position, reach, around.own)
        });
    }

    /// The first dish lands on the mark, and the others one after another round it.
    fn drop_dishes(&self, around: &mut Surroundings) {
        let (count, rise) = DISHES;
        let first = around.dice.between(0.0, std::f32::consts::TAU);
        for dish in 0..=count {
            let way = forward(first + f32::from(dish) * 2.5);
            let spot = self.aim + way * if dish == 0 { 0.0 } else { around.dice.between(1.6, 2.8) };
            if around.room.contains(spot) {
                self.release(Shape::Dish, 3.0 + rise * f32::from(dish), around);
                around
                    .hazards
                    .last_mut()
                    .into_iter()
                    .for_each(|hazard| hazard.origin = around.room.on_floor(spot));
            }
        }
    }

    /// The first barrel crosses the mark from the uphill side, and the others follow between it and the ghost.
    fn roll_barrels(&self, around: &mut Surroundings) {
        let (back, across) = (unit(self.spot() - self.aim), right(yaw_of(self.aim - self.spot())));
        let direction = across * across.dot(&(self.aim - around.room.bounds.centre)).signum();
        for barrel in [0.0, 1.0] {
            let start = self.aim + back * barrel * BARREL_SPACING - direction * around.own.attack_reach;
            around.hazards.push(Hazard {
                ghost: Some(around.index),
                travelled: -barrel * BARREL_SPACING,
                ..Hazard::new(
                    Shape::Barrel { direction },
                    self.room,
                    around.room.on_floor(start),
                    2.0 * around.own.attack_reach,
                    around.own,
                )
            });
        }
    }

    /// Sends out one more ring in each phase of the duel, and plays on until the last has left.
    fn strike_up(&mut self, around: &mut Surroundings) {
        let (rings, at_player) =
            (2 + self.boss_state.map_or(0, |boss| boss.phase.min(3)), yaw_of(self.aim - self.spot()));
        let mut side = around.dice.between(-1.0, 1.0).signum();
        for ring in 0..rings {
            side = -side;
            let shape = Shape::Stave { gap: at_player + side * around.dice.between(0.5, 0.7) };
            around.hazards.push(Hazard {
                ghost: Some(around.index),
                travelled: -(ring as f32) * RING_SECONDS * around.own.attack_speed,
                ..Hazard::new(shape, self.room, self.position, around.own.attack_reach, around.own)
            });
        }
        self.aim = self.spot();
        self.begin(Phase::Lunging, rings as f32 * RING_SECONDS);
    }

    fn hurt_near_aim(&self, around: &mut Surroundings) {
        if (around.player.spot() - self.aim).norm() < around.own.attack_radius {
            around.player.hurt(around.own.damage, self.spot(), &around.tuning.player, around.events);
        }
    }
}
