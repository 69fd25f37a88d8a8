//! A macro for a preset field with a few named values, which the Inspector shows as a list.

/// Defines such an enum, whose default is its first variant unless it names another.
/// One that scenes store is declared as `Name: Visit`.
macro_rules! choice {
    ($(#[doc = $help:tt])* $name:ident $(: $extra:ident)? = $id:literal $(, default $default:ident)? { $($(#[doc = $own:tt])* $variant:ident,)+ }) => {
        $(#[doc = $help])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, fyrox_core::reflect::Reflect, serde::Serialize, serde::Deserialize)]
        #[derive(strum_macros::AsRefStr, strum_macros::EnumString, strum_macros::VariantArray, strum_macros::VariantNames)]
        $(#[derive($extra)])?
        pub enum $name {
            $($(#[doc = $own])* $variant,)+
        }

        impl Default for $name {
            fn default() -> Self {
                [$(Self::$default,)? <Self as strum::VariantArray>::VARIANTS[0]][0]
            }
        }

        fyrox_core::uuid_provider!($name = $id);
    };
}

pub(crate) use choice;
