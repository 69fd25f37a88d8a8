use crate::menu::prelude::*;

pub const WIDGETS: &[&str] = &["Bar", "Progress", "Percent", "Parade", "Tagline"];

pub struct Loading;

impl PageLogic for Loading {
    fn show(&mut self, view: &View, context: &MenuContext, _: &mut PageEffects) {
        let pitch = context.situation.awaited.map_or("menu.tagline".into(), |game| format!("{game}.how"));
        view.root.child("Tagline").text(context.strings.get(&pitch));
        let bar = view.root.child("Bar");
        bar.child("Progress").width((bar.size().x * context.situation.progress).round());
        view.root
            .child("Percent")
            .text(&context.strings.fill("menu.loading", (context.situation.progress * 100.0) as u32));
        for (index, ghost) in view.root.child("Parade").children().enumerate() {
            let hop = (view.seconds * 5.0 - index as f32 * 0.7).sin();
            ghost.pose(Vector2::new(0.0, -40.0 * hop.max(0.0)), 1.0, hop * 0.08);
        }
    }
}
