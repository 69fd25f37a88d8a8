//! A game's permanent upgrades, each with a pip for each level.

use super::{Asked, Behaviour, Command, Desk, Gesture, Pictures, View};
use crate::{
    effects::easing::pop,
    files::assets::Assets,
    games::GAMES,
    menu::Cue,
    widgets::{theme, Screen, Widget},
    BadInput,
};
use fyrox::{core::color::Color, gui::UiContainer};

pub const WIDGETS: &[&str] = &["Balance", "Wares", "Picture", "Pips", "Price", "Detail", "Refund", "Back"];
/// What the page has room for.
const MOST_WARES: usize = 12;
const WARES_ACROSS: usize = 3;
/// Of the sheet with no wares, and of each row of them.
const BARE_HEIGHT: f32 = 850.0;
const SHELF_HEIGHT: f32 = 270.0;
const MOST_PIPS: usize = 8;
const UNLIT: Color = Color::opaque(0xa8, 0xa0, 0xb8);

#[derive(Default)]
pub struct Shop {
    coins: Pictures,
    /// The ware that was last pressed and whether it sold, until a frame has answered that.
    pressed: Option<(usize, bool)>,
    /// The last that sold, and when.
    sold: Option<(usize, f32)>,
}

impl Shop {
    pub fn new(screen: &Screen, interfaces: &mut UiContainer, assets: &Assets) -> Result<Self, BadInput> {
        screen.fill(interfaces, "Pips", MOST_PIPS);
        screen.fill(interfaces, "Wares", MOST_WARES);
        let coins =
            GAMES.iter().filter_map(|game| Some(assets.load(game.coin()?).map(|coin| (game.id(), coin))));
        Ok(Self { coins: coins.collect::<Result<_, _>>()?, ..Self::default() })
    }
}

impl Behaviour for Shop {
    fn open(&mut self, _: &mut Desk) {
        (self.pressed, self.sold) = (None, None);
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
            asked.cues.push(match (has_sold, desk.cabinet()) {
                (false, _) => Cue::NotReady,
                (true, Some(_)) => Cue::BloodSpent,
                (true, None) => Cue::FindCoin,
            });
            self.sold = has_sold.then_some((index, view.seconds));
        }
        root.child("Balance").text(&purse.balance.to_string());
        let game = desk.game.unwrap_or_default();
        root.descendants_named("Coin").for_each(|coin| _ = coin.picture(self.coins.get(game)));
        let shelves = SHELF_HEIGHT * desk.wares.len().div_ceil(WARES_ACROSS) as f32;
        root.child("Wares").height(shelves);
        root.child("Sheet").height(BARE_HEIGHT + shelves);
        let help = format!("{game}.shop.help");
        let is_on_refund = view.focused.is_some_and(|item| item.name() == "Refund");
        let mut detail = strings.get(if is_on_refund { "shop.refund.help" } else { &help });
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
