//! What a game gives the app, and the list of games.

use crate::{
    almanac::{Almanac, Deed},
    arcade::Cabinet,
    effects::Comfort,
    estate::{Estate, Exposure, FloorPlan, LexiconPage},
    files::{assets::Assets, preset::Preset},
    input::{Controls, Device, Input, Prompts, Scheme},
    profile::{Chronicle, Profile},
    sound::Mixer,
    widgets::Strings,
    BadInput,
};
use fyrox::{
    core::{
        algebra::{Vector2, Vector3},
        pool::Handle,
    },
    engine::SerializationContext,
    gui::{inspector::editors::PropertyEditorDefinitionContainer, UiContainer, UserInterface},
    plugin::error::GameResult,
    resource::texture::TextureResource,
    scene::Scene,
};
use rules::{Actions, Outcome, Skill, Terms};
use std::{any::Any, path::Path};

pub const GAMES: &[&dyn Game] = &[
    &crate::mansion::MansionGame,
    &crate::shell_shot::ShellShotGame,
    &crate::pathlight::PathLightGame,
    &crate::ricochet::RicochetGame,
    &crate::survivors::SurvivorsGame,
];

pub fn by_id(id: &str) -> Option<&'static dyn Game> {
    GAMES.iter().copied().find(|game| game.id() == id)
}

pub fn of_level(scene: &Scene, file: &Path) -> Result<&'static dyn Game, BadInput> {
    GAMES.iter().copied().find(|game| game.owns(scene)).ok_or_else(|| {
        let remedy =
            "A level needs a node with a SpawnManager, Reef, Dungeon, Courtyard or Wasteland script.";
        BadInput::new(file, "this scene is not a level of any game", remedy)
    })
}

pub trait Game: Sync {
    /// As `--game` and reports name it.
    fn id(&self) -> &'static str;

    fn shipped_level(&self) -> &'static Path;

    /// An arcade game is a diorama with a menu of its own, difficulties and high scores.
    fn cabinet(&self) -> Option<&'static Cabinet> {
        None
    }

    fn estate(&self) -> Option<&'static Estate> {
        None
    }

    /// What its level and preset say of each type of ghost.
    fn lexicon(&self, _: &Scene, _: &Preset, _: &Strings, _: &Assets) -> Result<Vec<LexiconPage>, BadInput> {
        Ok(Vec::new())
    }

    /// What its preset says of its characters, stages, enemies, spells and achievements.
    fn almanac(&self, _: &Preset, _: &Strings, _: &Assets) -> Result<Almanac, BadInput> {
        Ok(Almanac::default())
    }

    /// Their names, in the order that [`Terms::character`] counts in.
    fn characters(&self, _: &Preset) -> Vec<String> {
        Vec::new()
    }

    /// The terms less what the profile has yet to unlock. The error says what the run itself needs that is locked.
    fn admit(&self, _: &Preset, _level: &str, terms: Terms, _: &Chronicle) -> Result<Terms, String> {
        Ok(terms)
    }

    /// Whether a run can be saved, and continued after a restart.
    fn can_suspend(&self) -> bool {
        self.estate().is_some()
    }

    /// Its controls, which the settings can rebind.
    fn scheme(&self) -> Scheme;
    /// Folders of assets that its view needs and its levels do not refer to, for the loading screen.
    fn view_assets(&self) -> &'static [&'static str];
    fn register_scripts(&self, context: &SerializationContext);

    fn register_property_editors(&self, editors: &PropertyEditorDefinitionContainer);

    /// Whether the scene is a level of this game.
    fn owns(&self, scene: &Scene) -> bool;

    /// The preset that the level links to.
    fn preset(&self, scene: &Scene, file: &Path) -> Result<Preset, BadInput>;

    /// Readies a level for drawing, once for all the runs on it.
    fn dress(&self, scene: &mut Scene);

    /// What a designer should know about a level that plays, where finding that out takes too long for each run.
    fn warnings(&self, _: &Scene, _file: &Path, _: &Preset, _: Terms) -> Vec<String> {
        Vec::new()
    }

    /// The permanent upgrades that a preset sells: each one's name, and the price of each level.
    fn price_list(&self, _: &Preset) -> Vec<(String, Vec<u32>)> {
        Vec::new()
    }

    /// The picture of its shop's money.
    fn coin(&self) -> Option<&'static str> {
        None
    }

    /// How each of those looks in the shop.
    fn shop_cards(&self, _: &Preset, _: &Strings, _: &Assets) -> Result<Vec<Card>, BadInput> {
        Ok(Vec::new())
    }

    /// Brings its cabinet's title scene to life.
    fn open_title(&self, _: &mut Stage, _: &Assets) -> Result<Option<Box<dyn Title>>, BadInput> {
        Ok(None)
    }

    fn start_on(
        &self,
        scene: &mut Scene,
        file: &Path,
        preset: &Preset,
        terms: Terms,
        seed: u64,
    ) -> Result<Box<dyn Run>, BadInput>;

    /// On medium, with no tutorial.
    fn start(
        &self,
        scene: &mut Scene,
        file: &Path,
        preset: &Preset,
        seed: u64,
    ) -> Result<Box<dyn Run>, BadInput> {
        self.start_on(scene, file, preset, Terms::default(), seed)
    }
}

/// What moves and sounds in a title scene.
pub trait Title {
    fn show(&mut self, stage: &mut Stage, frame: &Frame) -> GameResult;
}

/// One playing of a game, on its own copy of the level's scene.
pub trait Run: Any {
    /// One fixed step. The engine's physics step follows it.
    fn step(&mut self, scene: &mut Scene, actions: Actions) -> GameResult;

    fn bot_actions(&mut self, scene: &Scene, skill: Skill) -> Actions;

    /// What the panels being stood on mean in this step.
    fn mat_actions(&mut self, scene: &Scene, controls: &Controls) -> Actions;

    /// What the player asks of this step, on whichever device. `window` is in pixels.
    fn live_actions(&mut self, scene: &Scene, input: &Input, _window: Vector2<f32>) -> Actions {
        match input.controls.device {
            Device::Mat => self.mat_actions(scene, &input.controls),
            _ => input.controls.actions(),
        }
    }

    /// The cards that the run is waiting for a choice of.
    fn offer(&self, _: &Strings) -> Option<Offer> {
        None
    }

    /// Whether it is lost, and a choice would bring it back.
    fn can_revive(&self) -> bool {
        false
    }

    /// Whether it is in its tutorial, where the score is for practice and Interact skips.
    fn is_teaching(&self) -> bool {
        false
    }

    /// The arcade game whose cabinet has just been used.
    fn take_portal(&mut self) -> Option<&'static dyn Game> {
        None
    }

    /// The photograph that has just been taken, if the run has a view.
    fn take_exposure(&mut self) -> Option<Exposure> {
        None
    }

    fn floor_plan(&self) -> Option<FloorPlan> {
        None
    }

    /// What the player has gained in it, for the pause screen.
    fn inventory(&self, _: &Strings) -> Vec<Card> {
        Vec::new()
    }

    fn standing(&self) -> Standing;

    /// How it ended, as the text table has that after the game's id.
    fn ending(&self) -> &'static str {
        if self.standing().outcome == Outcome::Won {
            "won"
        } else {
            "lost"
        }
    }

    /// What it has earned so far for the game's shop.
    fn earnings(&self) -> u32 {
        0
    }

    /// How far it has brought each of the game's achievements.
    fn deeds(&self) -> Vec<Deed> {
        Vec::new()
    }

    /// What dealt its damage, for the results screen.
    fn shares(&self, _: &Strings) -> Vec<Share> {
        Vec::new()
    }

    /// The report's `stats`.
    fn stats(&self) -> serde_json::Value;

    /// The whole state of the rules.
    fn state(&self) -> serde_json::Value;

    /// The rows of the results screen: a key of the text table, and its figure.
    fn results(&self) -> Vec<(&'static str, String)> {
        Vec::new()
    }

    /// The lines that add up to the score, for a game that ends on a tally.
    fn tally(&self) -> Vec<TallyLine> {
        Vec::new()
    }

    /// Ticks are coming that nobody will see, so decoration may be put away until a view opens.
    fn go_unseen(&mut self, _: &mut Scene) {}

    /// Loads the HUD and sounds and fills the pools. Headless runs never call it.
    fn open_view(&mut self, stage: &mut Stage, assets: &Assets) -> Result<(), BadInput>;

    fn show(&mut self, stage: &mut Stage, frame: &Frame) -> GameResult;

    /// Places that between them see the whole level, for `--tour`.
    fn viewpoints(&self) -> Vec<Viewpoint> {
        // A diorama is seen from its own camera only.
        vec![Viewpoint { name: "start".into(), eye: Vector3::zeros(), yaw: 0.0 }]
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    pub outcome: Outcome,
    pub ticks: u32,
    pub score: u32,
}

pub struct Offer {
    pub heading: String,
    pub cards: Vec<Card>,
}

pub struct Card {
    pub picture: Option<TextureResource>,
    pub title: String,
    pub detail: String,
}

pub struct Share {
    pub card: Card,
    pub amount: f64,
}

/// A permanent upgrade in a game's shop.
pub struct Ware {
    pub name: String,
    pub prices: Vec<u32>,
    pub card: Card,
}

pub struct TallyLine {
    /// Of the text table.
    pub key: &'static str,
    pub detail: String,
    pub points: u32,
}

/// What a view draws on and plays through.
pub struct Stage<'a> {
    pub scene: &'a mut Scene,
    pub interfaces: &'a mut UiContainer,
    /// The place among the screens for the game's own, below the menus.
    pub hud: Handle<UserInterface>,
    pub mixer: &'a mut Mixer,
    pub comfort: &'a mut Comfort,
    pub strings: &'a Strings,
}

pub struct Frame<'a> {
    /// Seconds since the last frame. Zero while paused.
    pub dt: f32,
    /// How far this frame is from the step before last to the last, from 0 to 1.
    pub blend: f32,
    pub size: Vector2<f32>,
    /// Degrees that a live player has turned since the last step. Showing them at once keeps the
    /// mouse from lagging.
    pub pending_look: Option<Vector2<f32>>,
    /// False behind a menu.
    pub shows_hud: bool,
    /// A bot is playing behind the game's menu.
    pub is_demo: bool,
    /// A person is playing, and no bot or replay.
    pub is_live: bool,
    /// A person is playing who has finished few runs of this game.
    pub is_newcomer: bool,
    /// The high score as this run began, if the run counts for it.
    pub best: Option<u32>,
    pub profile: &'a Profile,
    /// The last photograph has unsealed a page of the lexicon.
    pub has_discovered: bool,
    pub prompts: Prompts<'a>,
    /// Set on a tour, in place of the player's eye.
    pub viewpoint: Option<&'a Viewpoint>,
}

#[derive(Clone, Debug)]
pub struct Viewpoint {
    pub name: String,
    pub eye: Vector3<f32>,
    pub yaw: f32,
}
