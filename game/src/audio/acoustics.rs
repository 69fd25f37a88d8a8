//! How a place colours a sound: what is behind or above the listener, what a wall muffles, and a room's ring.

use super::EFFECTS_BUS;
use fyrox::scene::sound::{
    filter::{HighShelfFilterEffect, LowPassFilterEffect},
    reverb::Reverb,
    AudioBus, AudioBusGraph, Effect,
};

pub(super) const RING_BUS: &str = "Ring";
/// Each bus with its gain against the plain effects.
const BUSES: [(&str, f32); 4] = [(RING_BUS, 0.16), ("Muffled", 0.6), ("Behind", 0.9), ("Above", 0.8)];

/// Panning tells left from right. These tell the rest, by the tone that the outer ear would give each.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Heard {
    Ahead,
    ThroughAWall,
    Behind,
    Above,
}

impl Heard {
    pub(super) fn bus(self) -> &'static str {
        if self == Self::Ahead {
            EFFECTS_BUS
        } else {
            BUSES[self as usize].0
        }
    }
}

pub(super) fn gain_of(bus: &str) -> Option<f32> {
    BUSES.iter().find(|own| own.0 == bus).map(|own| own.1)
}

pub(super) fn add_buses(buses: &mut AudioBusGraph) {
    let low_pass = |hertz| {
        let mut filter = LowPassFilterEffect::default();
        filter.set_cutoff_frequency_hz(hertz);
        Effect::LowPassFilter(filter)
    };
    let mut bright = HighShelfFilterEffect::default();
    bright.set_cutoff_frequency_hz(4000.0);
    bright.set_gain(1.5);
    let effects =
        [None, Some(low_pass(550.0)), Some(low_pass(2400.0)), Some(Effect::HighShelfFilter(bright))];
    for ((name, _), effect) in BUSES.into_iter().zip(effects) {
        if buses.buses_iter().all(|bus| bus.name() != name) {
            let mut bus = AudioBus::new(name.into());
            effect.into_iter().for_each(|effect| bus.add_effect(effect));
            buses.add_bus(bus, buses.primary_bus_handle());
        }
    }
}

/// The reverb is added only when a room first asks for it, since it costs time even in silence.
pub(super) fn set_reverb(buses: &mut AudioBusGraph, seconds: f32) {
    for bus in buses.buses_iter_mut().filter(|bus| bus.name() == RING_BUS) {
        if bus.effects().next().is_none() {
            let mut reverb = Reverb::new();
            reverb.set_dry(0.0);
            bus.add_effect(Effect::Reverb(reverb));
        }
        if let Some(Effect::Reverb(reverb)) = bus.effect_mut(0) {
            reverb.set_decay_time(seconds);
        }
    }
}
