//! A set of sounds named by an enum, all loaded up front so that playing one loads nothing.

use crate::{storage::assets::Assets, BadInput};
use fyrox::scene::sound::SoundBufferResource;
use strum::VariantArray;

pub struct SoundBank<Cue>(Vec<(Cue, SoundBufferResource)>);

impl<Cue: VariantArray + AsRef<str> + Copy + PartialEq> SoundBank<Cue> {
    /// Each variant's name is that of an Ogg file in `data/audio/<folder>`.
    pub fn load(folder: &str, assets: &Assets) -> Result<Self, BadInput> {
        let load = |&cue: &Cue| Ok((cue, assets.load(format!("data/audio/{folder}/{}.ogg", cue.as_ref()))?));
        Cue::VARIANTS.iter().map(load).collect::<Result<_, _>>().map(Self)
    }

    pub fn get(&self, wanted: Cue) -> Option<&SoundBufferResource> {
        self.0.iter().find(|(cue, _)| *cue == wanted).map(|(_, buffer)| buffer)
    }
}
