//! What the Inspector adds to a list: each is in range, and needs only its names filled in.

use super::{Boon, Burst, Casting, EnemyPreset, Gain, Rate, RatePoint, Resistances, Upgrade};
use fyrox_core::uuid_provider;

uuid_provider!(Boon = "22d64545-e00c-4f39-9943-5e80cd03e19a");
uuid_provider!(Burst = "fc155ce9-4922-4803-a79a-dd01e7f0db63");
uuid_provider!(Casting = "0e1b4a60-9c32-4216-b910-6a8ea0a59246");
uuid_provider!(EnemyPreset = "6091e767-b351-4894-bddf-620f83a0a95e");
uuid_provider!(Gain = "88fa3343-fc9a-433e-9b75-b6d77ee6b8e0");
uuid_provider!(Rate = "dda3f195-0219-4401-a074-ea49a75654c7");
uuid_provider!(RatePoint = "bc78c7b4-bf1f-4571-8d48-0ee1ed2cbf75");
uuid_provider!(Upgrade = "1fe20654-cb74-4b45-96a8-3a87fa1d547b");

impl Default for EnemyPreset {
    fn default() -> Self {
        Self {
            name: "new".into(),
            prefab: "goblin".into(),
            health: 10.0,
            armour: 0.0,
            resistances: Resistances::default(),
            speed: 2.5,
            matches_hero_speed: false,
            radius: 0.35,
            damage: 5.0,
            attack_interval: 1.0,
            casting: None,
            is_boss: false,
            experience: 1,
            blood: 0.1,
        }
    }
}

impl Default for Casting {
    fn default() -> Self {
        Self { range: 8.0, wind_up: 1.0, orbs: 1, orb_speed: 6.0, chill_time: 0.0 }
    }
}

impl Default for Burst {
    fn default() -> Self {
        Self { enemy: "goblin".into(), count: 20, time: 60.0 }
    }
}

impl Default for Upgrade {
    fn default() -> Self {
        Self { name: "new".into(), gains: vec![Gain::default()], most: 5, weight: 10, is_secret: false }
    }
}

impl Default for Boon {
    fn default() -> Self {
        Self {
            name: "new".into(),
            picture: "whetstone".into(),
            gain: Gain::default(),
            levels: 3,
            price: 100,
            price_step: 100,
        }
    }
}
