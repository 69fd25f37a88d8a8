//! Turns off Windows' accessibility shortcuts: five dodges are five Shift presses, which starts Sticky Keys.

/// The shortcuts for Sticky Keys, Filter Keys and Toggle Keys are off until this is dropped. A feature that the player
/// has switched on is left alone, and nothing is written to their profile.
pub struct AccessShortcutsOff {
    #[cfg(windows)]
    _saved: windows::Saved,
}

impl AccessShortcutsOff {
    pub fn request() -> Self {
        Self {
            #[cfg(windows)]
            _saved: windows::Saved::switch_off(),
        }
    }
}

#[cfg(windows)]
mod windows {
    use std::mem::size_of;
    use windows_sys::Win32::UI::{
        Accessibility::{FILTERKEYS, SKF_HOTKEYACTIVE, SKF_STICKYKEYSON, STICKYKEYS, TOGGLEKEYS},
        WindowsAndMessaging::{
            SystemParametersInfoW, SPI_GETFILTERKEYS, SPI_GETSTICKYKEYS, SPI_GETTOGGLEKEYS,
            SPI_SETFILTERKEYS, SPI_SETSTICKYKEYS, SPI_SETTOGGLEKEYS,
        },
    };

    /// Holds any of the three Windows structures: a size, flags, and up to four more numbers. All three use
    /// the same flag bits for being on and for the shortcut.
    type Feature = [u32; 6];

    /// The action that sets each feature, and the feature's previous state.
    pub struct Saved(Vec<(u32, Feature)>);

    fn call(action: u32, feature: &mut Feature) -> bool {
        // SAFETY: the array is as large as the largest of the structures, and its first number is the size to use.
        unsafe { SystemParametersInfoW(action, feature[0], feature.as_mut_ptr().cast(), 0) != 0 }
    }

    impl Saved {
        pub fn switch_off() -> Self {
            let features = [
                (SPI_GETSTICKYKEYS, SPI_SETSTICKYKEYS, size_of::<STICKYKEYS>()),
                (SPI_GETFILTERKEYS, SPI_SETFILTERKEYS, size_of::<FILTERKEYS>()),
                (SPI_GETTOGGLEKEYS, SPI_SETTOGGLEKEYS, size_of::<TOGGLEKEYS>()),
            ];
            let saved = features.into_iter().filter_map(|(get, set, size)| {
                let mut feature = [size as u32, 0, 0, 0, 0, 0];
                let is_armed = call(get, &mut feature)
                    && feature[1] & (SKF_STICKYKEYSON | SKF_HOTKEYACTIVE) == SKF_HOTKEYACTIVE;
                let before = feature;
                feature[1] &= !SKF_HOTKEYACTIVE;
                (is_armed && call(set, &mut feature)).then_some((set, before))
            });
            Self(saved.collect())
        }
    }

    impl Drop for Saved {
        fn drop(&mut self) {
            self.0.iter_mut().for_each(|(set, before)| _ = call(*set, before));
        }
    }
}
