use super::{Asked, Behaviour, Desk, View};
use fyrox::core::algebra::Vector2;

pub const WIDGETS: &[&str] = &["Bar", "Progress", "Percent", "Parade", "Tagline"];

pub struct Loading;

impl Behaviour for Loading {
    fn show(&mut self, view: &View, desk: &Desk, _: &mut Asked) {
        let pitch = desk.awaited.map_or("menu.tagline".into(), |game| format!("{game}.how"));
        view.root.child("Tagline").text(desk.strings.get(&pitch));
        let bar = view.root.child("Bar");
        bar.child("Progress").width((bar.size().x * desk.progress).round());
        view.root.child("Percent").text(&desk.strings.fill("menu.loading", (desk.progress * 100.0) as u32));
        for (index, ghost) in view.root.child("Parade").children().enumerate() {
            let hop = (view.seconds * 5.0 - index as f32 * 0.7).sin();
            ghost.pose(Vector2::new(0.0, -40.0 * hop.max(0.0)), 1.0, hop * 0.08);
        }
    }
}
