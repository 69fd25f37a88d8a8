//! The title scene: a campfire that flickers, sparks and crackles.

use super::{scripts::Campfire, CAMP};
use crate::{
    arcade::Diorama,
    audio::{MusicLoop, SoundBank},
    fx::batching,
    game_api::prelude::*,
    menu::Title,
    scripts::scripted,
};
use fyrox::{graph::SceneGraphNode, scene::light::BaseLight};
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
    diorama: Diorama<(), Cue>,
    cues: SoundBank<Cue>,
    theme: MusicLoop,
    fires: Vec<Vector3<f32>>,
    /// The fires' lights, each with the intensity that it has in the scene.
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
            diorama: Diorama::open(graph, Path::new(CAMP), assets)?,
            cues: SoundBank::load("effects", assets)?,
            theme: MusicLoop::named("survivors_camp", assets)?,
        })
    }
}

impl Title for Camp {
    fn show(&mut self, context: &mut ViewContext, frame: &FrameInfo) -> GameResult {
        self.diorama.show(context, frame, |draw, _| {
            let wave = |rate: f32| (draw.seconds * rate).sin();
            let flicker = 1.0 + 0.07 * wave(7.3) + 0.05 * wave(12.9) + 0.06 * wave(2.1);
            draw.camera.follow(Vector3::new(0.3 * wave(0.21), 0.06 * wave(0.33), 0.2 * wave(0.13)));
            for &(light, intensity) in &self.lights {
                draw.graph.try_get_mut_of_type::<BaseLight>(light)?.set_intensity(intensity * flicker);
            }
            for &fire in &self.fires {
                let heart = fire + Vector3::y() * 0.6;
                draw.glow.billboard(Mark::Blob, heart.lerp(&draw.camera.eye, 0.6), 0.8 * flicker, FLAME, 0.3);
                draw.sparks.trickle(TONGUES, heart, FLAME, 40.0, frame.dt);
                draw.sparks.trickle(EMBERS, heart, EMBER, 16.0, frame.dt);
            }
            draw.mixer.sustain(self.cues.get(Cue::Campfire), None);
            draw.mixer.sustain_music(&self.theme);
            Ok(())
        })
    }
}
