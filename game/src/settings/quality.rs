//! The three levels of picture quality.

use fyrox::renderer::QualitySettings;
use serde::{Deserialize, Serialize};
use strum_macros::{EnumString, VariantNames};

/// The engine's HDR buffer stops at 1, which is below its own default threshold.
const BLOOM_THRESHOLD: f32 = 0.72;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Serialize, Deserialize, EnumString, VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub enum Quality {
    Low,
    #[default]
    Medium,
    High,
}

impl Quality {
    pub fn anisotropy(self) -> f32 {
        match self {
            Self::Low => 2.0,
            Self::Medium => 8.0,
            Self::High => 16.0,
        }
    }

    /// A diorama has one light, far from the camera, and its shadows are much of the picture.
    pub fn diorama_settings(self) -> QualitySettings {
        let size = [512, 1024, 2048][self as usize];
        let mut settings = QualitySettings {
            point_shadows_enabled: self != Self::Low,
            point_shadows_distance: 200.0,
            point_shadow_map_size: size / 2,
            point_soft_shadows: true,
            use_ssao: self == Self::High,
            ..self.settings()
        };
        (settings.csm_settings.size, settings.csm_settings.pcf) = (size, self != Self::Low);
        settings
    }

    pub fn settings(self) -> QualitySettings {
        let mut settings = match self {
            Self::Low => QualitySettings {
                use_ssao: false,
                fxaa: false,
                spot_shadows_enabled: false,
                ..QualitySettings::low()
            },
            Self::Medium => QualitySettings {
                spot_shadow_map_size: 1024,
                spot_soft_shadows: true,
                ..QualitySettings::medium()
            },
            Self::High => QualitySettings { spot_shadow_map_size: 2048, ..QualitySettings::high() },
        };
        // A shadowed point light draws its room six more times.
        settings.point_shadows_enabled = self == Self::High;
        // The look is tuned with tone mapping, so every level keeps it.
        settings.hdr_settings.use_hdr = true;
        settings.hdr_settings.bloom_settings.use_bloom = self != Self::Low;
        settings.hdr_settings.bloom_settings.threshold = BLOOM_THRESHOLD;
        settings
    }
}
