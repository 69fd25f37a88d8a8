//! A game's permanent upgrades, each with a pip for each level.

use super::{Asked, Behaviour, Command, Desk, Gesture, View};
use crate::{
    effects::easing::pop,
    menu::Cue,
    widgets::{theme, Screen, Widget},
};
use fyrox::{core::color::Color, gui::UiContainer};

pub const WIDGETS: &[&str] = &["Balance", "Wares", "Picture", "Pips", "Price", "Detail", "Refund", "Back"];
/// What the page has room for.
const MOST_WARES: usize = 12;
const MOST_PIPS: usize = 8;
const UNLIT: Color = Color::opaque(0xa8, 0xa0, 0xb8);

#[derive(Default)]
pub struct Shop {
    /// The ware that was last pressed and whether it sold, until a frame has answered that.
    pressed: Option<(usize, bool)>,
    /// The last that sold, and when.
    sold: Option<(usize, f32)>,
}

impl Shop {
    pub fn new(screen: &Screen, interfaces: &mut UiContainer) -> Self {
        screen.fill(interfaces, "Pips", MOST_PIPS);
        screen.fill(interfaces, "Wares", MOST_WARES);
        Self::default()
    }
}

impl Behaviour for Shop {
    fn open(&mut self, _: &mut Desk) {
        *self = Self::default();
    }

    fn act(&mut self, item: Widget, gesture: Gesture, desk: &mut Desk) -> Option<Command> {
        let (game, profile) = (desk.game.filter(|_| gesture == Gesture::Confirm)?, &mut desk.saves.profile);
        if item.name() == "Refund" {
            let names = Vec::from_iter(desk.wares.iter().map(|ware| ware.name.clone()));
            profile.change(move |profile| names.iter().for_each(|name| profile.purse_mut(game).refund(name)));
        } else {
            let ware = desk.wares.get(item.index())?;
            let (name, prices) = (ware.name.clone(), ware.prices.clone());
            self.pressed = Some((item.index(), profile.purse(game).buy(&name, &prices)));
            profile.change(move |profile| _ = profile.purse_mut(game).buy(&name, &prices));
        }
        profile.save();
        None
    }

    fn show(&mut self, view: &View, desk: &Desk, asked: &mut Asked) {
        let (root, strings, purse) =
            (view.root, desk.strings, desk.saves.profile.purse(desk.game.unwrap_or_default()));
        if let Some((index, has_sold)) = self.pressed.take() {
            asked.cues.push(if has_sold { Cue::BloodSpent } else { Cue::NotReady });
            self.sold = has_sold.then_some((index, view.seconds));
        }
        root.child("Balance").text(&purse.balance.to_string());
        let is_on_refund = view.focused.is_some_and(|item| item.name() == "Refund");
        let mut detail = strings.get(if is_on_refund { "shop.refund.help" } else { "shop.help" });
        for (index, (widget, ware)) in root.child("Wares").filled_with(desk.wares).enumerate() {
            let level = purse.level(&ware.name);
            let bounce =
                self.sold.filter(|sold| sold.0 == index).map_or(1.0, |sold| pop(view.seconds - sold.1));
            widget.child("Picture").picture(ware.card.picture.as_ref()).scale(bounce);
            widget.child("Label").text(&ware.card.title);
            for (pip, place) in widget.child("Pips").filled_with(0..ware.prices.len()) {
                pip.tint(if place < level { theme::GOLD } else { UNLIT }).scale(if place < level {
                    1.0
                } else {
                    0.7
                });
            }
            let (price, colour) = match ware.prices.get(level) {
                Some(&price) => {
                    (price.to_string(), if price <= purse.balance { theme::MINT } else { theme::ALARM })
                }
                None => (strings.get("shop.full").into(), theme::GOLD),
            };
            widget.child("Price").text(&price).tint(colour);
            if view.focused == Some(widget) {
                detail = &ware.card.detail;
            }
        }
        root.child("Detail").text(detail);
    }
}
