//! A preset's field that is one of a few words, which the Inspector shows as a list.

/// The first variant is the default.
macro_rules! choice {
    ($(#[doc = $help:tt])* $name:ident = $id:literal { $($(#[doc = $own:tt])* $variant:ident,)+ }) => {
        $(#[doc = $help])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, fyrox_core::reflect::Reflect, serde::Serialize, serde::Deserialize)]
        #[derive(strum_macros::AsRefStr, strum_macros::EnumString, strum_macros::VariantArray, strum_macros::VariantNames)]
        #[non_exhaustive]
        pub enum $name {
            $($(#[doc = $own])* $variant,)+
        }

        impl Default for $name {
            fn default() -> Self {
                <Self as strum::VariantArray>::VARIANTS[0]
            }
        }

        fyrox_core::uuid_provider!($name = $id);
    };
}

pub(super) use choice;
