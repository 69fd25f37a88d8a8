//! The default values of an entry that the Inspector adds to one of the preset's lists.

use super::{
    BounceEffect, EnemyPreset, Habit, PlayerPreset, PowerUp, Pressure, ProjectilePreset, SpawnerPreset, Stat,
    Tome, WeaponPreset,
};
use fyrox_core::uuid_provider;

uuid_provider!(PlayerPreset = "54a03a01-7ef1-579e-8f17-d943c23caf85");

impl Default for PlayerPreset {
    fn default() -> Self {
        Self {
            name: "mage".into(),
            health: 100.0,
            attack_speed: 1.0,
            move_speed: 6.0,
            radius: 0.4,
            assist: 0.2,
            grace_time: 0.3,
            weapons: vec!["bolt".into()],
            tomes: Vec::new(),
            prefab: String::new(),
            unlock_waves: 0,
        }
    }
}

uuid_provider!(SpawnerPreset = "e357c992-5143-5a33-bffa-a9ca8a2eca6d");

impl Default for SpawnerPreset {
    fn default() -> Self {
        Self {
            name: "rising".into(),
            starting_count: 8,
            most_alive: 1500,
            per_second: 1.0,
            spawn_margin: 2.0,
            check_interval: 1.0,
            respawn_margin: 9.0,
            surge_interval: 20.0,
            surge_size: 20.0,
            elite_interval: 30.0,
            curve: Vec::new(),
        }
    }
}

uuid_provider!(Pressure = "cfa108be-b294-54a4-9ba3-aa954539fdc9");

impl Default for Pressure {
    fn default() -> Self {
        Self { time: 0.0, numbers: 1.0, health: 1.0 }
    }
}

uuid_provider!(EnemyPreset = "1b41f91a-7d5d-5e02-beb8-adea92c6bd8a");

impl Default for EnemyPreset {
    fn default() -> Self {
        Self {
            name: "imp".into(),
            prefab: "imp".into(),
            from_time: 0.0,
            weight: 10,
            health: 10.0,
            speed: 2.5,
            radius: 0.42,
            attack_range: 0.2,
            attack_rate: 1.0,
            damage: 8.0,
            habit: Habit::Brawls,
            offspring: String::new(),
        }
    }
}

uuid_provider!(WeaponPreset = "0661fe1e-5391-5115-80fb-76a6523157d5");

impl Default for WeaponPreset {
    fn default() -> Self {
        Self {
            name: "bolt".into(),
            cooldown: 1.0,
            burst_count: 1,
            burst_interval: 0.1,
            projectile: "bolt".into(),
        }
    }
}

uuid_provider!(ProjectilePreset = "f23605fc-9242-593b-bf13-45de73d4a351");

impl Default for ProjectilePreset {
    fn default() -> Self {
        Self {
            name: "bolt".into(),
            prefab: "bolt".into(),
            speed: 16.0,
            lifetime: 4.0,
            damage: 10.0,
            radius: 0.3,
            pierce: 2,
            bounce_effect: BounceEffect::Plain,
            strength: 1.0,
        }
    }
}

uuid_provider!(Tome = "06065b8f-0a34-5139-aa58-3004b5df633e");

impl Default for Tome {
    fn default() -> Self {
        Self { name: "damage".into(), stat: Stat::Damage, amount: 0.2, most: 10 }
    }
}

uuid_provider!(PowerUp = "1bf52299-a3f0-5d3c-8c3e-302eb4293a33");

impl Default for PowerUp {
    fn default() -> Self {
        Self { name: "fury".into(), stat: Stat::Damage, amount: 1.0, duration: 10.0 }
    }
}
