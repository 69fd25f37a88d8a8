//! Which item of a page has the focus, and what the player does to it.
//!
//! An item is any widget with a child named `Focus`. The arrows move between items by where they
//! are on screen, so a page can be rearranged in the editor. An item with children named `Less`
//! and `More` takes left and right for itself.

use crate::{
    input::{Control, Controls, Pointer},
    ui::{style, Widget},
};
use fyrox::{
    core::{algebra::Vector2, pool::Handle},
    gui::UiNode,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Confirm,
    /// Adjusts the item by one notch, upward if true.
    Turn(bool),
    /// Drags a slider to this share of the item's `Track`.
    Slide(f32),
    /// Picks one of the item's `Cells` by its index.
    Pick(usize),
}

#[derive(Default)]
pub struct Focus {
    item: Handle<UiNode>,
    sliding: bool,
}

pub(super) fn items(root: Widget) -> Vec<Widget> {
    let is_item = |widget: &Widget| widget.children().any(|child| child.name() == "Focus");
    root.child("Sheet").shown_descendants().into_iter().filter(is_item).collect()
}

/// The item that turns a page's tabs, or else the pages of its list.
pub(super) fn tabs_of(root: Widget) -> Option<Widget> {
    let items = items(root);
    let tabs = items.iter().find(|item| item.child("Cells").exists() && item.child("More").exists());
    tabs.or(items.iter().find(|item| item.name() == "Pages")).copied()
}

impl Focus {
    /// Returns the focused item, or the first if that is not on screen, so something always has the focus.
    pub fn item<'a>(&self, root: Widget<'a>) -> Option<Widget<'a>> {
        let items = items(root);
        items.iter().find(|item| item.handle() == self.item).or(items.first()).copied()
    }

    /// Sets the initial focus, unless the player has already moved it.
    pub fn start_on(&mut self, item: Option<Widget>) {
        self.item = item.filter(|_| self.item.is_none()).map_or(self.item, Widget::handle);
    }

    pub fn show(&self, root: Widget) {
        let focused = self.item(root);
        for item in items(root) {
            item.child("Focus").show(Some(item) == focused);
            item.child("Label").tint(if Some(item) == focused { style::GOLD } else { style::CREAM });
        }
    }

    pub fn follow_pointer(&mut self, root: Widget, pointer: Pointer) -> Option<Gesture> {
        let share = |item: Widget, pixel: Vector2<f32>| {
            let track = item.child("Track").bounds();
            Gesture::Slide((pixel.x - track.x()) / track.w().max(1.0))
        };
        if self.sliding && pointer.clicked.is_none() {
            self.sliding = pointer.held;
            return self.item(root).filter(|_| pointer.moved).map(|item| share(item, pointer.at));
        }
        let pixel = pointer.clicked.or(pointer.hovered())?;
        let item = items(root).into_iter().find(|item| item.covers(pixel))?;
        self.item = item.handle();
        pointer.clicked?;
        self.sliding = item.child("Track").covers(pixel);
        Some(match item.child("Cells").children().position(|cell| cell.covers(pixel)) {
            Some(cell) => Gesture::Pick(cell),
            None if self.sliding => share(item, pixel),
            None if item.child("Less").covers(pixel) => Gesture::Turn(false),
            None if item.child("More").covers(pixel) => Gesture::Turn(true),
            None => Gesture::Confirm,
        })
    }

    pub fn follow_keys(&mut self, root: Widget, controls: &Controls) -> Option<Gesture> {
        let item = self.item(root)?;
        let way = |less, more| f32::from(controls.pulses(more)) - f32::from(controls.pulses(less));
        let (across, down) =
            (way(Control::MenuLeft, Control::MenuRight), way(Control::MenuUp, Control::MenuDown));
        if controls.pressed(Control::Confirm) {
            return Some(Gesture::Confirm);
        }
        if down == 0.0 && across != 0.0 && item.child("More").exists() {
            return Some(Gesture::Turn(across > 0.0));
        }
        if across != 0.0 || down != 0.0 {
            let items = items(root);
            // A chooser takes left and right for itself, so down and up go along its row first.
            let beside = neighbour(item, &items, down, 0.0).filter(|other| {
                item.child("More").exists() && (other.bounds().x() - item.bounds().x()) * down > 0.0
            });
            self.item = beside.or_else(|| neighbour(item, &items, across, down)).unwrap_or(item).handle();
        } else if way(Control::PreviousTab, Control::NextTab) != 0.0 {
            self.item = tabs_of(root)?.handle();
            return Some(Gesture::Turn(controls.pulses(Control::NextTab)));
        }
        None
    }
}

/// Returns the nearest item in a direction, or wraps round to the furthest one in the opposite direction.
fn neighbour<'a>(from: Widget, items: &[Widget<'a>], across: f32, down: f32) -> Option<Widget<'a>> {
    let here = from.bounds();
    let rows_apart =
        |item: &Widget| ((item.bounds().center().y - here.center().y) / (here.h() / 2.0)).trunc();
    let ranked = items.iter().filter_map(|item| {
        let sideways = item.bounds().x() - here.x();
        let (ahead, aside) = match down {
            0.0 if rows_apart(item) == 0.0 => (sideways * across, 0.0),
            0.0 => return None,
            _ => (rows_apart(item) * down, sideways.abs()),
        };
        (ahead != 0.0).then_some(((ahead < 0.0, ahead, aside), *item))
    });
    ranked.min_by(|a, b| a.0.partial_cmp(&b.0).unwrap_or(std::cmp::Ordering::Equal)).map(|(_, item)| item)
}
