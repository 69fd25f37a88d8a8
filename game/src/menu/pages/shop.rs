//! A game's permanent upgrades, each with a pip for each level.

use crate::menu::prelude::*;

const WIDGETS: &[&str] =
    &["Balance", "Wares", "Picture", "Pips", "Price", "Detail", "Refund", "Back", "Pages"];
/// The most items that a page has room for.
const MOST_ITEMS: usize = 12;
const ITEMS_ACROSS: usize = 3;
/// The sheet's height with no items. Each row of items adds `SHELF_HEIGHT`.
const BARE_HEIGHT: f32 = 850.0;
const SHELF_HEIGHT: f32 = 270.0;
const MOST_PIPS: usize = 8;
const UNLIT: Color = Color::opaque(0xa8, 0xa0, 0xb8);

pub struct ShopItem {
    /// The name under which profiles record purchases of this item.
    pub name: String,
    /// The price of each level of the upgrade.
    pub prices: Vec<u32>,
    pub card: Card,
    /// The game and the number of its goal that must be met first, and the words that say so.
    pub lock: Option<(String, usize, String)>,
}

impl ShopItem {
    fn lock_in(&self, profile: &crate::profile::Profile) -> Option<&str> {
        self.lock
            .as_ref()
            .filter(|(game, goal, _)| profile.keepsakes(game) < *goal)
            .map(|lock| lock.2.as_str())
    }
}

pub type ListItems = fn(&GameContent) -> Result<Vec<ShopItem>, BadInput>;

/// `coin` is the picture of the game's money, and `sale` the sound of spending it.
pub fn page(list_items: ListItems, coin: &'static str, sale: Cue) -> PageSpec {
    PageSpec::new(
        Page::SHOP,
        "shop",
        WIDGETS,
        Shop {
            list_items,
            items: Vec::new(),
            paging: Paging::default(),
            coin: (coin, None),
            sale,
            pressed: None,
            sold: None,
        },
    )
}

struct Shop {
    list_items: ListItems,
    items: Vec<ShopItem>,
    paging: Paging<MOST_ITEMS>,
    coin: (&'static str, Option<TextureResource>),
    sale: Cue,
    /// The item last pressed and whether it was bought, kept until the next frame gives feedback.
    pressed: Option<(usize, bool)>,
    /// The item last bought and the time of the purchase, for its bounce animation.
    sold: Option<(usize, f32)>,
}

impl PageLogic for Shop {
    fn load(&mut self, loader: &mut PageLoader) -> Result<(), BadInput> {
        loader.fill("Pips", MOST_PIPS);
        loader.fill("Wares", MOST_ITEMS);
        self.coin.1 = Some(loader.assets.load(self.coin.0)?);
        Ok(())
    }

    fn read_content(&mut self, content: &GameContent) -> Result<(), BadInput> {
        self.items = (self.list_items)(content)?;
        Ok(())
    }

    fn open(&mut self, _: &mut MenuContext) {
        (self.pressed, self.sold, self.paging.chosen) = (None, None, 0);
    }

    fn act(&mut self, item: Widget, gesture: Gesture, context: &mut MenuContext) -> Option<Command> {
        if item.name() == "Pages" {
            self.paging.turn(self.items.len(), gesture);
            self.sold = None;
            return None;
        }
        let (game, profile) =
            (context.game.filter(|_| gesture == Gesture::Confirm)?.id, &mut context.saves.profile);
        if item.name() == "Refund" {
            let names = Vec::from_iter(self.items.iter().map(|on_sale| on_sale.name.clone()));
            profile
                .change(move |profile| names.iter().for_each(|name| profile.wallet_mut(game).refund(name)));
        } else {
            let on_sale = self.items.get(self.paging.place_of(item))?;
            if on_sale.lock_in(profile).is_some() {
                self.pressed = Some((item.index(), false));
                return None;
            }
            let (name, prices) = (on_sale.name.clone(), on_sale.prices.clone());
            self.pressed = Some((item.index(), profile.wallet(game).buy(&name, &prices)));
            profile.change(move |profile| _ = profile.wallet_mut(game).buy(&name, &prices));
        }
        profile.save();
        None
    }

    fn show(&mut self, view: &View, context: &MenuContext, asked: &mut PageEffects) {
        let (root, strings, wallet) =
            (view.root, context.strings, context.saves.profile.wallet(context.game_id()));
        if let Some((index, has_sold)) = self.pressed.take() {
            asked.cues.push(if has_sold { self.sale } else { Cue::NotReady });
            self.sold = has_sold.then_some((index, view.seconds));
        }
        root.child("Balance").text(&wallet.balance.to_string());
        let game = context.game_id();
        root.descendants_named("Coin").for_each(|coin| _ = coin.picture(self.coin.1.as_ref()));
        let shelves = SHELF_HEIGHT * self.items.len().min(MOST_ITEMS).div_ceil(ITEMS_ACROSS) as f32;
        self.paging.show_number(root, self.items.len());
        root.child("Wares").height(shelves);
        root.child("Sheet").height(BARE_HEIGHT + shelves);
        let help = format!("{game}.shop.help");
        let is_on_refund = view.focused.is_some_and(|item| item.name() == "Refund");
        let mut detail = strings.get(if is_on_refund { "shop.refund.help" } else { &help });
        for (index, (widget, on_sale)) in
            root.child("Wares").filled_with(self.paging.of(&self.items)).enumerate()
        {
            let (level, lock) = (wallet.level(&on_sale.name), on_sale.lock_in(&context.saves.profile));
            let bounce =
                self.sold.filter(|sold| sold.0 == index).map_or(1.0, |sold| pop(view.seconds - sold.1));
            widget
                .child("Picture")
                .picture(on_sale.card.picture.as_ref())
                .scale(bounce)
                .tint(if lock.is_some() { UNLIT } else { Color::WHITE });
            widget.child("Label").text(&on_sale.card.title);
            for (pip, place) in widget.child("Pips").filled_with(0..on_sale.prices.len()) {
                pip.tint(if place < level { style::GOLD } else { UNLIT }).scale(if place < level {
                    1.0
                } else {
                    0.7
                });
            }
            let (price, colour) = match on_sale.prices.get(level) {
                _ if lock.is_some() => (strings.get("shop.locked").into(), UNLIT),
                Some(&price) => {
                    (price.to_string(), if price <= wallet.balance { style::MINT } else { style::ALARM })
                }
                None => (strings.get("shop.full").into(), style::GOLD),
            };
            widget.child("Price").text(&price).tint(colour);
            if view.focused == Some(widget) {
                detail = lock.unwrap_or(&on_sale.card.detail);
            }
        }
        root.child("Detail").text(detail);
    }
}
