//! The boundary with gilrs: its events become [`RawEvent`]s, and rumble goes back.

use super::{
    backend::{Backend, Mapped},
    Change, Identity, RawEvent,
};
use fyrox::core::log::Log;
use gilrs::{
    ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Replay, Ticks},
    Axis, Button, EventType, GamepadId, Gilrs, GilrsBuilder, MappingSource,
};
use std::collections::HashMap;

pub struct Hardware {
    gilrs: Gilrs,
    /// The hat of each controller that has been announced. gilrs reports its axes one at a time.
    hats: HashMap<GamepadId, [i8; 2]>,
    /// The rumble that is playing. It is kept because an effect stops when it is dropped.
    rumble: Option<Effect>,
}

impl Hardware {
    /// Returns `None` if the system has no support for controllers.
    pub fn connect() -> Option<Self> {
        // The filters would add a dead zone of their own, and turn hats into buttons.
        let gilrs = GilrsBuilder::new().with_default_filters(false).build();
        let gilrs =
            gilrs.inspect_err(|cause| Log::warn(format!("Controllers are unavailable: {cause}"))).ok()?;
        Some(Self { gilrs, hats: HashMap::new(), rumble: None })
    }

    /// `now` is the caller's clock. Each event is dated back by its age, for the sake of debouncing.
    pub fn events(&mut self, now: u64) -> Vec<RawEvent> {
        let mut events = Vec::new();
        let mut add = |id: GamepadId, age: u64, change| {
            events.push(RawEvent { time: now.saturating_sub(age), id: usize::from(id) as u32, change });
        };
        // Only some systems announce controllers that are present at start-up, so add them here.
        for (id, gamepad) in self.gilrs.gamepads() {
            self.hats.entry(id).or_insert_with(|| {
                add(id, 0, Change::Connect(identity_of(&gamepad)));
                [0, 0]
            });
        }
        while let Some(gilrs::Event { id, event, time, .. }) = self.gilrs.next_event() {
            let change = match event {
                EventType::Connected if !self.hats.contains_key(&id) => {
                    self.hats.insert(id, [0, 0]);
                    Some(Change::Connect(identity_of(&self.gilrs.gamepad(id))))
                }
                EventType::Disconnected => self.hats.remove(&id).map(|_| Change::Disconnect),
                EventType::ButtonChanged(button, value, code) => self
                    .hats
                    .get_mut(&id)
                    .map(|hat| Backend::OWN.translate(code.into_u32(), Mapped::Button(button), value, hat)),
                EventType::AxisChanged(axis, value, code) => self
                    .hats
                    .get_mut(&id)
                    .map(|hat| Backend::OWN.translate(code.into_u32(), Mapped::Axis(axis), value, hat)),
                _ => None,
            };
            if let Some(change) = change {
                add(id, time.elapsed().map_or(0, |age| age.as_millis() as u64), change);
            }
        }
        events
    }

    /// Rumbles every gamepad that supports it. `strength` is from 0 to 1.
    pub fn rumble(&mut self, strength: f32, seconds: f32) {
        let able: Vec<_> =
            self.gilrs.gamepads().filter(|(_, pad)| pad.is_ff_supported()).map(|(id, _)| id).collect();
        let (magnitude, length) =
            ((strength * f32::from(u16::MAX)) as u16, Ticks::from_ms((seconds * 1000.0) as u32));
        let motor = |kind| BaseEffect {
            kind,
            scheduling: Replay { play_for: length, ..Replay::default() },
            ..BaseEffect::default()
        };
        let effect = EffectBuilder::new()
            .add_effect(motor(BaseEffectType::Strong { magnitude }))
            .add_effect(motor(BaseEffectType::Weak { magnitude }))
            .repeat(Repeat::For(length))
            .gamepads(&able)
            .finish(&mut self.gilrs);
        // Errors are ignored, since a gamepad that was just unplugged refuses the effect.
        self.rumble = effect.ok().filter(|effect| effect.play().is_ok());
    }
}

fn identity_of(gamepad: &gilrs::Gamepad) -> Identity {
    let digits = |id: Option<u16>| format!("{:04x}", id.unwrap_or_default());
    // Windows gives the nil UUID to exactly those that it knows as gamepads. Linux drivers name
    // only a gamepad's buttons.
    let known_to_system = if cfg!(windows) {
        gamepad.uuid() == [0; 16]
    } else {
        gamepad.button_code(Button::South).is_some() && gamepad.axis_code(Axis::RightStickY).is_some()
    };
    Identity {
        name: gamepad.os_name().into(),
        vendor: digits(gamepad.vendor_id()),
        product: digits(gamepad.product_id()),
        gamepad: known_to_system || gamepad.mapping_source() == MappingSource::SdlMappings,
    }
}
