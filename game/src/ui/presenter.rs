//! Readies every screen for drawing.

use super::{batching::join_draws, text_fitter::TextFitter, Screen, Widget};
use fyrox::core::{algebra::Vector2, pool::Handle};
use fyrox_ui::{RenderMode, UiContainer, UserInterface};
use std::collections::HashMap;

/// The most times that a frame lays a screen out again to fit its text.
const FITTING_PASSES: usize = 4;

#[derive(Default)]
pub struct Presenter(HashMap<Handle<UserInterface>, TextFitter>);

impl Presenter {
    /// Drops a screen's text fitting state, for when another screen takes over its handle.
    pub fn forget(&mut self, screen: Handle<UserInterface>) {
        self.0.remove(&screen);
    }

    /// Scales every screen to the window and applies this frame's changes. The engine would do
    /// the latter only at its next step, a frame late.
    pub fn present(&mut self, interfaces: &mut UiContainer, window: Vector2<f32>, text_scale: f32) {
        for (handle, interface) in interfaces.pair_iter_mut() {
            while interface.poll_message().is_some() {}
            if is_blank(interface) && interface.screen_size() == window && is_put_away(interface) {
                continue;
            }
            Screen::scale_to(interface, window);
            let text_fitter = self.0.entry(handle).or_default();
            for pass in 0..=FITTING_PASSES {
                while interface.poll_message().is_some() {}
                interface.update(window, 0.0, &Default::default());
                if pass == FITTING_PASSES || !text_fitter.fit(interface, text_scale) {
                    break;
                }
            }
            join_draws(&mut interface.drawing_context.render_data);
            // The renderer would otherwise fill its buffers for each of the thirty pages that are not open.
            interface.render_mode =
                if is_blank(interface) { RenderMode::OnChanges } else { RenderMode::EveryFrame };
        }
    }
}

/// Returns whether the screen drew nothing the last time.
fn is_blank(interface: &UserInterface) -> bool {
    interface.drawing_context.get_commands().is_empty()
}

/// Returns whether everything is hidden except the root and the Screen widget under it.
fn is_put_away(interface: &UserInterface) -> bool {
    Widget::root_of(interface).children().flat_map(Widget::children).all(|page| !page.is_shown())
}
