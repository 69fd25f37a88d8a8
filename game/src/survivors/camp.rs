//! The title scene: a campfire that flickers, sparks and crackles.

use super::{scripts::Campfire, CAMP};
use crate::{
    arcade::Theatre,
    effects::{batching, Burst, Mark},
    files::assets::Assets,
    games::{Frame, Stage, Title},
    scripts::scripted,
    sound::{SoundBank, Theme},
    BadInput,
};
use fyrox::{
    core::{algebra::Vector3, color::Color, pool::Handle},
    graph::{SceneGraph, SceneGraphNode},
    plugin::error::GameResult,
    scene::{graph::Graph, light::BaseLight, node::Node},
};
use std::path::Path;
use strum_macros::{AsRefStr, VariantArray};

const FLAME: Color = Color::opaque(0xff, 0x7a, 0x22);
const EMBER: Color = Color::opaque(0xff, 0xb8, 0x58);
const TONGUES: Burst =
    Burst { mark: Mark::Blob, count: 1, speed: 0.5, radius: 0.3, seconds: 0.7, lift: 4.5, strength: 0.6 };
const EMBERS: Burst =
    Burst { mark: Mark::Star, count: 1, speed: 1.8, radius: 0.07, seconds: 3.2, lift: 2.6, strength: 1.0 };

#[derive(Clone, Copy, PartialEq, AsRefStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
enum Cue {
    Campfire,
}

pub struct Camp {
    theatre: Theatre<(), Cue>,
    cues: SoundBank<Cue>,
    theme: Theme,
    fires: Vec<Vector3<f32>>,
    /// With the intensity that each has in the scene.
    lights: Vec<(Handle<Node>, f32)>,
}

impl Camp {
    pub fn open(graph: &mut Graph, assets: &Assets) -> Result<Self, BadInput> {
        graph.update_hierarchical_data();
        let still = batching::still_meshes(graph, graph.get_root(), &|_| false);
        batching::merge(graph, "Scenery", &still);
        let under_fires = scripted::<Campfire>(graph).flat_map(|(fire, ..)| graph.traverse_iter(fire));
        Ok(Self {
            lights: under_fires
                .filter_map(|(handle, node)| Some((handle, node.component_ref::<BaseLight>()?.intensity())))
                .collect(),
            fires: scripted::<Campfire>(graph).map(|(_, node, _)| node.global_position()).collect(),
            theatre: Theatre::open(graph, Path::new(CAMP), assets)?,
            cues: SoundBank::load("effects", assets)?,
            theme: Theme::named("survivors_camp", assets)?,
        })
    }
}

impl Title for Camp {
    fn show(&mut self, stage: &mut Stage, frame: &Frame) -> GameResult {
        self.theatre.show(stage, frame, |shot, _| {
            let wave = |rate: f32| (shot.seconds * rate).sin();
            let flicker = 1.0 + 0.07 * wave(7.3) + 0.05 * wave(12.9) + 0.06 * wave(2.1);
            shot.lens.follow(Vector3::new(0.3 * wave(0.21), 0.06 * wave(0.33), 0.2 * wave(0.13)));
            for &(light, intensity) in &self.lights {
                shot.graph.try_get_mut_of_type::<BaseLight>(light)?.set_intensity(intensity * flicker);
            }
            for &fire in &self.fires {
                let heart = fire + Vector3::y() * 0.6;
                shot.glow.billboard(Mark::Blob, heart.lerp(&shot.lens.eye, 0.6), 0.8 * flicker, FLAME, 0.3);
                shot.sparks.trickle(TONGUES, heart, FLAME, 40.0, frame.dt);
                shot.sparks.trickle(EMBERS, heart, EMBER, 16.0, frame.dt);
            }
            shot.mixer.sustain(self.cues.get(Cue::Campfire), None);
            shot.mixer.sustain_theme(&self.theme);
            Ok(())
        })
    }
}
