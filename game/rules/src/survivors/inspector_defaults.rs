//! The defaults for entries that the Inspector adds. Each is in range and needs only its names filled in.

use super::*;
use fyrox_core::uuid_provider;

uuid_provider!(Boon = "22d64545-e00c-4f39-9943-5e80cd03e19a");
uuid_provider!(Burst = "fc155ce9-4922-4803-a79a-dd01e7f0db63");
uuid_provider!(Casting = "0e1b4a60-9c32-4216-b910-6a8ea0a59246");
uuid_provider!(EnemyPreset = "6091e767-b351-4894-bddf-620f83a0a95e");
uuid_provider!(Gain = "88fa3343-fc9a-433e-9b75-b6d77ee6b8e0");
uuid_provider!(Rate = "dda3f195-0219-4401-a074-ea49a75654c7");
uuid_provider!(RatePoint = "bc78c7b4-bf1f-4571-8d48-0ee1ed2cbf75");
uuid_provider!(Upgrade = "1fe20654-cb74-4b45-96a8-3a87fa1d547b");

uuid_provider!(Achievement = "17b49a27-981e-4aef-b5ef-96b95a272ee0");
uuid_provider!(Branch = "006c2756-3998-40dc-aa04-1cb141766477");
uuid_provider!(Character = "192c6da6-ef52-4c9d-a1d8-0dd5d194c1a4");
uuid_provider!(Lunge = "51f17929-35e4-4ae8-a275-362d183183c2");
uuid_provider!(Rank = "4d825dbe-75c6-4bac-911e-dc00c3864dc6");
uuid_provider!(Spell = "cfd76b43-948d-474f-80de-e614725884c7");
uuid_provider!(SpellGain = "fcbbf905-1baf-4f2f-811d-1a1b9e299bd1");
uuid_provider!(StagePreset = "f6689e3f-be7a-4346-b5c1-c6887ec000b1");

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
            lunge: None,
            ignores_terrain: false,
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
        Self {
            name: "new".into(),
            gains: vec![Gain::default()],
            most: 5,
            weight: 10,
            is_secret: false,
            needs: Need::Nothing,
        }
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

impl Default for Lunge {
    fn default() -> Self {
        Self { length: 7.0, wind_up: 0.8, speed: 12.0, rest: 4.0 }
    }
}

impl Default for Character {
    fn default() -> Self {
        Self {
            name: "new_character".into(),
            prefab: String::new(),
            weapon: "longsword".into(),
            missile: String::new(),
            is_locked: false,
            gains: Vec::new(),
            ability: Ability { trick: Trick::Dash, cooldown: 5.0, reach: 6.0, power: 100.0 },
            pattern: Pattern::default(),
            ranks: Vec::new(),
        }
    }
}

impl Default for Rank {
    fn default() -> Self {
        Self { name: "new".into(), level: 40, pattern: Pattern::default(), gains: Vec::new() }
    }
}

impl Default for Spell {
    fn default() -> Self {
        Self {
            name: "new_spell".into(),
            shape: Shape::Orbit,
            element: Element::Physical,
            prefab: "blade".into(),
            evolved_prefab: "scythe".into(),
            is_locked: false,
            figures: Figures {
                damage: 10.0,
                interval: 5.0,
                count: 2.0,
                radius: 1.0,
                range: 3.0,
                duration: 3.0,
                pulse: 0.2,
                speed: 9.0,
                knockback: 0.0,
                stun: 0.0,
                burst: 0.0,
                leaps: 0.0,
                spread: 0.0,
            },
            tree: Vec::new(),
            fuses: Vec::new(),
            is_gift: false,
        }
    }
}

impl Default for Branch {
    fn default() -> Self {
        Self {
            name: "new".into(),
            needs: Vec::new(),
            rivals: Vec::new(),
            gains: vec![SpellGain::default()],
            evolves: false,
        }
    }
}

impl Default for Achievement {
    fn default() -> Self {
        Self {
            name: "new".into(),
            picture: "trophy".into(),
            measure: Measure::Kills,
            of: String::new(),
            character: String::new(),
            stage: String::new(),
            mark: 100,
            adds_up: true,
            unlocks: Vec::new(),
        }
    }
}
