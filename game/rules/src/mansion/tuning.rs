//! The mansion's tuning values. The doc comments are the help that the Inspector shows.

use super::{
    Boon, ChargeTuning, DifficultyTuning, Duel, Gear, GhostKind, GhostTuning, LensTuning, OwnerTuning,
    PressureOption, PressureTuning, SkillShotTuning, StampedeTuning,
};
use crate::{limits, RunOptions};
use fyrox_core::{reflect::prelude::*, uuid_provider};
use serde::{Deserialize, Serialize};

/// All the tuning values of the mansion's rules.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MansionTuning {
    /// The player's movement, dodge and reach.
    pub player: PlayerTuning,
    /// The flash, and how a photograph is judged.
    pub camera: CameraTuning,
    /// What all ghosts have in common.
    pub haunting: HauntingTuning,
    /// What empty furniture holds, and what a win adds to the score.
    pub rewards: RewardTuning,
    /// Charges in a straight line, then stands dizzy.
    pub charger: GhostTuning,
    /// Keeps her back turned, except to throw plates.
    pub thrower: GhostTuning,
    /// Turns away from the lens, and creeps up to shriek.
    pub shy: GhostTuning,
    /// Teleports, conjures a blast underfoot, and takes a bow.
    pub blinker: GhostTuning,
    /// Leaps, and splits in two at half health.
    pub splitter: GhostTuning,
    /// Sends a wave across the floor, and is then stuck.
    pub slammer: GhostTuning,
    /// Keeps her guard up, and throws her parasol out and back.
    #[serde(default = "GhostTuning::guarder")]
    pub guarder: GhostTuning,
    /// Puts the lights out, and blows soot that follows the player.
    #[serde(default = "GhostTuning::snuffer")]
    pub snuffer: GhostTuning,
    /// A boss's beam, which sweeps round. Its speed is that of its tip.
    #[serde(default = "GhostTuning::sweeper")]
    pub sweeper: GhostTuning,
    /// A boss's two bouncing balls.
    #[serde(default = "GhostTuning::bouncer")]
    pub bouncer: GhostTuning,
    /// A boss's falling dishes.
    #[serde(default = "GhostTuning::pelter")]
    pub pelter: GhostTuning,
    /// A boss's wet sheet, which is wide and slow.
    #[serde(default = "GhostTuning::flinger")]
    pub flinger: GhostTuning,
    /// A boss's barrels, which roll across the player's view.
    #[serde(default = "GhostTuning::roller")]
    pub roller: GhostTuning,
    /// A boss's rings of music, each with a gap. Its recovery is the rest that follows them.
    #[serde(default = "GhostTuning::conductor")]
    pub conductor: GhostTuning,
    /// Keeps to a mirror with his back turned, and flings shards over his shoulder.
    #[serde(default = "GhostTuning::faceless")]
    pub faceless: GhostTuning,
    /// Keeps far off and high up, and blows a wide gust.
    #[serde(default = "GhostTuning::guster")]
    pub guster: GhostTuning,
    /// Jumps into any picture that is being wound up, and fires a cork.
    #[serde(default = "GhostTuning::crasher")]
    pub crasher: GhostTuning,
    /// A boss's string of pearls, which sweeps across the player.
    #[serde(default = "GhostTuning::stringer")]
    pub stringer: GhostTuning,
    /// A boss's toy blocks: one from them, and one from each double.
    #[serde(default = "GhostTuning::tumbler")]
    pub tumbler: GhostTuning,
    /// A boss's planets, which spiral in on where the player stood.
    #[serde(default = "GhostTuning::orbiter")]
    pub orbiter: GhostTuning,
    /// A boss's dash across the player's view, shedding luggage. Its speed and reach are the dash's.
    #[serde(default = "GhostTuning::bolter")]
    pub bolter: GhostTuning,
    /// A boss's bouquets: one from them, and one from each double.
    #[serde(default = "GhostTuning::lobber")]
    pub lobber: GhostTuning,
    /// A boss's row of picture frames, with one missing.
    #[serde(default = "GhostTuning::framer")]
    pub framer: GhostTuning,
    /// What spoils a photograph of some of the residents.
    #[serde(default)]
    pub habits: super::HabitTuning,
    /// Winding the flash up.
    #[serde(default)]
    pub charge: ChargeTuning,
    /// The four lenses.
    #[serde(default)]
    pub lenses: LensTuning,
    /// The chairs that an event can send at the player.
    #[serde(default)]
    pub stampede: StampedeTuning,
    /// The creeping furniture, the lightning and the waltz that an event can set off.
    #[serde(default)]
    pub disturbances: super::DisturbanceTuning,
    /// How the story's residents fight.
    #[serde(default)]
    pub duels: Vec<Duel>,
    /// The settings for easy difficulty.
    #[serde(default = "DifficultyTuning::easy")]
    pub easy: DifficultyTuning,
    /// The settings for medium difficulty.
    #[serde(default)]
    pub medium: DifficultyTuning,
    /// The settings for hard difficulty.
    #[serde(default = "DifficultyTuning::hard")]
    pub hard: DifficultyTuning,
    /// The bonuses for skill shots.
    #[serde(default)]
    pub feats: SkillShotTuning,
    /// The options that make a run harder and raise its score.
    #[serde(default)]
    pub pressure: PressureTuning,
    /// The owner of the house, who is the final boss.
    #[serde(default)]
    pub owner: OwnerTuning,
    /// The bosses that guard keys, in the order of the Key nodes that have one. The last entry repeats.
    #[serde(default = "super::wardens::default_wardens")]
    pub wardens: Vec<super::OwnerPhase>,
    /// The residents who may take the wardens' places, in a level that has them. Each brings their habit and the first phase of their duel.
    #[serde(default)]
    pub warden_cast: Vec<String>,
    /// What the shop sells.
    #[serde(default)]
    pub boons: Vec<Boon>,
}

/// The player's movement, dodge and reach.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PlayerTuning {
    /// The walking speed, in metres per second.
    #[reflect(min_value = 0.5, max_value = 10.0)]
    pub walk_speed: f32,
    /// How fast the pace changes, in metres a second squared.
    #[reflect(min_value = 1.0, max_value = 200.0)]
    pub acceleration: f32,
    /// The speed of a dodge, in metres per second.
    #[reflect(min_value = 1.0, max_value = 15.0)]
    pub dodge_speed: f32,
    /// Seconds that a dodge lasts. Nothing hurts meanwhile.
    #[reflect(min_value = 0.05, max_value = 1.0)]
    pub dodge_time: f32,
    /// Seconds from the end of one dodge until the next can start.
    #[reflect(min_value = 0.0, max_value = 5.0)]
    pub dodge_rest: f32,
    /// Metres from which furniture can be examined.
    #[reflect(min_value = 0.6, max_value = 4.0)]
    pub reach: f32,
    /// Seconds of safety after being hurt.
    #[reflect(min_value = 0.0, max_value = 10.0)]
    pub grace_time: f32,
}

/// The flash, and how a photograph is judged.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CameraTuning {
    /// Damage of a centred shot before the facing multiplier.
    #[reflect(min_value = 1.0, max_value = 100000.0)]
    pub damage: f32,
    /// Metres that the flash reaches.
    #[reflect(min_value = 1.0, max_value = 50.0)]
    pub range: f32,
    /// Seconds between flashes.
    #[reflect(min_value = 0.35, max_value = 10.0)]
    pub recharge_time: f32,
    /// Degrees across the frame, whatever the window or field of view.
    #[reflect(min_value = 10.0, max_value = 120.0)]
    pub frame_width: f32,
    /// Degrees from the top of the frame to the bottom.
    #[reflect(min_value = 10.0, max_value = 120.0)]
    pub frame_height: f32,
    /// The centre factor at the frame's edge. It rises to 1 in the middle.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    pub edge_factor: f32,
    /// Damage multipliers by how squarely a ghost faces the lens, narrowest angle first. The first fit wins.
    pub facing_steps: Vec<FacingStep>,
    /// The multiplier beyond the widest facing step.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    pub turned_away: f32,
    /// Centre factor times facing multiplier that earns two stars.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    pub two_stars: f32,
    /// Centre factor times facing multiplier that earns three stars.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    pub three_stars: f32,
    /// If a ghost's middle is hidden, the flash also tries this many metres to each side and above.
    #[reflect(min_value = 0.0, max_value = 0.6)]
    #[serde(default = "usual_ghost_reach")]
    pub ghost_reach: f32,
    /// Metres above a ghost's chest up to which the camera can aim at no loss, so that a face counts as the middle.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    #[serde(default)]
    pub ghost_height: f32,
    /// A shot that leaves a ghost less than this share of its own damage in health banishes it.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    #[serde(default)]
    pub finishing: f32,
}

fn usual_ghost_reach() -> f32 {
    0.45
}

/// One step of the facing multiplier.
#[derive(Clone, Debug, Default, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FacingStep {
    /// This step applies to a ghost that faces the lens to within this many degrees.
    #[reflect(min_value = 0.0, max_value = 180.0)]
    pub within: f32,
    /// Damage is multiplied by this.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    pub multiplier: f32,
}

uuid_provider!(FacingStep = "6f1d5b0e-52c4-4a0b-9d53-0c1b7f6a8e21");

/// What all ghosts have in common.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HauntingTuning {
    /// Metres from the floor to a ghost's chest, which is what the camera aims at.
    #[reflect(min_value = 0.3, max_value = 3.0)]
    pub float_height: f32,
    /// Seconds that a ghost takes to come out of its furniture.
    #[reflect(min_value = 0.1, max_value = 5.0)]
    pub emerge_time: f32,
    /// Metres that an invisible ghost keeps from the player, and needs to turn visible.
    #[reflect(min_value = 0.5, max_value = 6.0)]
    pub personal_space: f32,
    /// Seconds after the player enters a room before its ghosts can show.
    #[reflect(min_value = 0.0, max_value = 10.0)]
    pub entry_delay: f32,
    /// Health that a ghost regains each second while the player is out of its room.
    #[reflect(min_value = 0.0, max_value = 10000.0)]
    pub regain: f32,
    /// How many ghosts may attack at once.
    #[reflect(min_value = 1.0, max_value = 20.0)]
    pub attackers: u32,
    /// How many more may while two people play, one of whom is free to dodge.
    #[serde(default)]
    #[reflect(min_value = 0.0, max_value = 20.0)]
    pub added_attackers: u32,
    /// About how many seconds pass between the rattles of a haunted piece.
    #[reflect(min_value = 0.5, max_value = 120.0)]
    pub tell_interval: f32,
    /// Seconds without a ghost about before the meter points to a haunted room.
    #[reflect(min_value = 1.0, max_value = 600.0)]
    pub hint_delay: f32,
    /// Seconds in a room that holds no ghost before its lights come on.
    #[reflect(min_value = 0.0, max_value = 600.0)]
    pub empty_room_time: f32,
    /// In a house with wings, how many a run opens between the first and the owner's. 0 opens them all.
    #[reflect(min_value = 0.0, max_value = 50.0)]
    #[serde(default)]
    pub wings: u32,
    /// The least seconds for which a ghost stays in sight once it is no longer dazed.
    #[reflect(min_value = 0.0, max_value = 10.0)]
    #[serde(default)]
    pub linger: f32,
}

/// What empty furniture holds, and what a win adds to the score.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RewardTuning {
    /// Spare batteries in the house.
    #[reflect(min_value = 0.0, max_value = 1000.0)]
    pub batteries: u32,
    /// Battery percentage that a spare one restores.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    pub battery_charge: f32,
    /// Pages of the house's story.
    #[reflect(min_value = 0.0, max_value = 6.0)]
    pub pages: u32,
    /// Score for a page.
    #[reflect(min_value = 0.0, max_value = 100000.0)]
    pub page_points: u32,
    /// Coins in the house.
    #[reflect(min_value = 0.0, max_value = 1000.0)]
    pub coins: u32,
    /// Score for a coin.
    #[reflect(min_value = 0.0, max_value = 100000.0)]
    pub coin_points: u32,
    /// Score at a win for each percent of battery left.
    #[reflect(min_value = 0.0, max_value = 100000.0)]
    pub points_per_battery_percent: u32,
    /// A win in fewer seconds than this earns a bonus.
    #[reflect(min_value = 0.0, max_value = 100000.0)]
    pub par_time: f32,
    /// Levels with fewer ghosts than this get a proportionally shorter par time. 0 turns that off.
    #[reflect(min_value = 0.0, max_value = 200.0)]
    #[serde(default)]
    pub par_ghosts: u32,
    /// Score at a win for each second under par.
    #[reflect(min_value = 0.0, max_value = 10000.0)]
    pub points_per_second: u32,
    /// Score that earns a shilling for the shop. 0 earns none.
    #[reflect(min_value = 0.0, max_value = 100000.0)]
    #[serde(default)]
    pub points_per_shilling: u32,
    /// Percent of the battery that banishing a warden restores.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    #[serde(default)]
    pub warden_charge: f32,
    /// Shillings that a coin is worth.
    #[reflect(min_value = 0.0, max_value = 1000.0)]
    #[serde(default)]
    pub coin_shillings: u32,
    /// How many batteries can be carried. One goes in by itself when the charge is low.
    #[reflect(min_value = 0.0, max_value = 4.0)]
    #[serde(default)]
    pub spares: u32,
}

impl MansionTuning {
    pub fn check(&self) -> Result<(), String> {
        limits::check(self)?;
        [("easy", &self.easy), ("medium", &self.medium), ("hard", &self.hard)]
            .into_iter()
            .try_for_each(|(name, difficulty)| difficulty.check(name))?;
        super::OwnerPhase::check_all("owner.phases", &self.owner.phases)?;
        super::OwnerPhase::check_all("wardens", &self.wardens)?;
        limits::check_length("boons", self.boons.len(), 0..=24)?;
        limits::check_length("warden_cast", self.warden_cast.len(), 0..=32)?;
        limits::check_length("duels", self.duels.len(), 0..=32)?;
        limits::check_length("lenses.carried", self.lenses.carried.len(), 0..=4)?;
        limits::check_unique("duels", self.duels.iter().map(|duel| &duel.name))?;
        self.duels.iter().enumerate().try_for_each(|(index, duel)| {
            super::OwnerPhase::check_all(&format!("duels[{index}].phases"), &duel.phases)
        })?;
        limits::check_unique("boons", self.boons.iter().map(|boon| &boon.name))
    }

    /// Reports the first values that are each in range but in the wrong order.
    pub fn check_order(&self) -> Result<(), String> {
        let camera = &self.camera;
        for (index, pair) in camera.facing_steps.windows(2).enumerate() {
            let [own, next] = [index, index + 1].map(|index| format!("camera.facing_steps[{index}].within"));
            limits::check_order((&own, pair[0].within), (&next, pair[1].within))?;
        }
        limits::check_order(("camera.two_stars", camera.two_stars), ("three_stars", camera.three_stars))
    }

    /// Applies the level's size, the difficulty, the pressure options and the upgrades to the values.
    pub(super) fn on(mut self, options: RunOptions, ghost_count: u32) -> Self {
        if ghost_count < self.rewards.par_ghosts {
            self.rewards.par_time *= ghost_count as f32 / self.rewards.par_ghosts as f32;
        }
        self.equip(options.boons);
        let battery = self.improvement(Gear::Battery, options.boons);
        let DifficultyTuning { harm, types, .. } = self.difficulty(options.difficulty).clone();
        self.owner.phases.iter_mut().chain(&mut self.wardens).for_each(|phase| phase.keep_to(&types));
        // The battery is shown in percent, so a larger battery is modelled as less damage.
        for ghost in [
            &mut self.charger,
            &mut self.thrower,
            &mut self.shy,
            &mut self.blinker,
            &mut self.splitter,
            &mut self.slammer,
            &mut self.guarder,
            &mut self.snuffer,
            &mut self.sweeper,
            &mut self.bouncer,
            &mut self.pelter,
            &mut self.flinger,
            &mut self.roller,
            &mut self.conductor,
            &mut self.faceless,
            &mut self.guster,
            &mut self.crasher,
            &mut self.stringer,
            &mut self.tumbler,
            &mut self.orbiter,
            &mut self.bolter,
            &mut self.lobber,
            &mut self.framer,
        ] {
            ghost.damage *= harm / battery;
        }
        self.disturbances.damage *= harm / battery;
        self.habits.dazzle *= harm / battery;
        self.stampede.damage *= harm / battery;
        if options.pressure.has(PressureOption::Relapse) {
            self.rewards.batteries = 0;
        }
        self
    }

    pub fn ghost(&self, kind: GhostKind) -> &GhostTuning {
        match kind {
            GhostKind::Charger => &self.charger,
            GhostKind::Thrower => &self.thrower,
            GhostKind::Shy => &self.shy,
            GhostKind::Blinker => &self.blinker,
            GhostKind::Splitter => &self.splitter,
            GhostKind::Slammer => &self.slammer,
            GhostKind::Guarder => &self.guarder,
            GhostKind::Snuffer => &self.snuffer,
            GhostKind::Sweeper => &self.sweeper,
            GhostKind::Bouncer => &self.bouncer,
            GhostKind::Pelter => &self.pelter,
            GhostKind::Flinger => &self.flinger,
            GhostKind::Roller => &self.roller,
            GhostKind::Conductor => &self.conductor,
            GhostKind::Faceless => &self.faceless,
            GhostKind::Guster => &self.guster,
            GhostKind::Crasher => &self.crasher,
            GhostKind::Stringer => &self.stringer,
            GhostKind::Tumbler => &self.tumbler,
            GhostKind::Orbiter => &self.orbiter,
            GhostKind::Bolter => &self.bolter,
            GhostKind::Lobber => &self.lobber,
            GhostKind::Framer => &self.framer,
        }
    }
}
