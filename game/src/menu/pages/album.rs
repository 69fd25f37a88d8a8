//! The photographs, six to a page. Only that page's pictures are read from disk.

use super::{cycled, show_tabs, Asked, Behaviour, Command, Desk, Gesture, Interception, View};
use crate::{
    files::assets::Assets,
    menu::Cue,
    profile::{picture_of, Album, Print},
    widgets::{Screen, Strings, Widget},
    BadInput,
};
use fyrox::{gui::UiContainer, resource::texture::TextureResource};

pub const WIDGETS: &[&str] =
    &["Tabs", "Prints", "Pages", "Empty", "Spread", "Enlargement", "Title", "Honours", "Lines", "Back"];
const TABS: [&str; 4] = ["album.best", "album.last_run", "album.newest", "album.favourites"];
const LAST_RUN: usize = 1;
const PER_PAGE: usize = 6;
/// Of a breakdown.
const LINES: usize = 5;
/// Steps between looks for a picture that may still have been in the darkroom.
const RETRY_STEPS: u32 = 45;

struct Mounted {
    print: Print,
    picture: Option<TextureResource>,
    /// Of all time, and in its run.
    ranks: [Option<usize>; 2],
}

pub struct AlbumPage {
    spoilt: TextureResource,
    rosettes: Vec<TextureResource>,
    tab: usize,
    page: usize,
    pages: usize,
    mounted: Vec<Mounted>,
    enlarged: usize,
    steps: u32,
    has_turned: bool,
}

pub(super) fn spoilt_picture(assets: &Assets) -> Result<TextureResource, BadInput> {
    assets.load("data/ui/mansion/spoilt.jpg")
}

impl AlbumPage {
    pub fn new(screen: &Screen, interfaces: &mut UiContainer, assets: &Assets) -> Result<Self, BadInput> {
        screen.fill(interfaces, "Prints", PER_PAGE);
        screen.fill(interfaces, "Lines", LINES);
        let rosettes = (1..=3).map(|rank| assets.load(format!("data/ui/mansion/rosette_{rank}.png")));
        let (spoilt, rosettes) = (spoilt_picture(assets)?, rosettes.collect::<Result<_, _>>()?);
        Ok(Self {
            spoilt,
            rosettes,
            tab: 0,
            page: 0,
            pages: 1,
            mounted: Vec::new(),
            enlarged: 0,
            steps: 0,
            has_turned: false,
        })
    }

    fn listed<'a>(&self, album: &'a Album, roll: Option<u64>) -> Vec<&'a Print> {
        match TABS[self.tab] {
            "album.best" => album.best_first(None),
            "album.last_run" => album.best_first(roll.or(album.prints.last().map(|print| print.roll))),
            tab => album
                .prints
                .iter()
                .rev()
                .filter(|print| print.is_favourite || tab == "album.newest")
                .collect(),
        }
    }

    fn turn_to(&mut self, tab: usize, page: usize, desk: &Desk) {
        (self.tab, self.enlarged, self.has_turned) = (tab, 0, true);
        let (album, folder) = (&desk.saves.album, desk.saves.album.folder());
        let listed = self.listed(album, desk.run.roll);
        self.pages = listed.len().div_ceil(PER_PAGE).max(1);
        self.page = page.min(self.pages - 1);
        let mount = |print: &Print| Mounted {
            print: print.clone(),
            picture: picture_of(print, &folder),
            ranks: [None, Some(print.roll)].map(|roll| album.rank(print, roll)),
        };
        self.mounted = listed.into_iter().skip(self.page * PER_PAGE).take(PER_PAGE).map(mount).collect();
    }

    fn show_enlarged(&self, Mounted { print, picture, ranks }: &Mounted, spread: Widget, strings: &Strings) {
        spread.child("Enlargement").picture(picture.as_ref().or(Some(&self.spoilt)));
        spread.child("Title").text(&strings.fill_each(
            "album.title",
            &[&print.points().to_string(), &format!("{:.20}", strings.get(&print.room))],
        ));
        for (star, index) in spread.child("Stars").children().zip(0..) {
            star.child("Lit").show(index < print.stars);
        }
        let honours = ranks
            .iter()
            .zip(["album.rank", "album.run_rank"])
            .filter_map(|(rank, key)| Some(strings.fill(key, (*rank)?)));
        let honours = Vec::from_iter(honours).join(strings.get("album.and"));
        spread.child("Honours").text(&honours);
        let feats = print.feats.iter().map(|(feat, points)| {
            (strings.find(&format!("feat.{feat}")).unwrap_or(feat).to_owned(), *points)
        });
        let sitters = print.sitters.iter().take(LINES.saturating_sub(print.feats.len())).map(|sitter| {
            let name = strings.find(&format!("ghost.{}", sitter.ghost)).unwrap_or(&sitter.ghost);
            (
                strings.fill_each(
                    "album.sitter",
                    &[name, &format!("{:.1}", sitter.centring), &format!("{:.1}", sitter.facing)],
                ),
                sitter.points,
            )
        });
        for (line, (label, points)) in spread.child("Lines").filled_with(sitters.chain(feats)) {
            line.child("Caption").text(&format!("{label:.56}"));
            line.child("Figure").text(&format!("+{points}"));
        }
    }
}

impl Behaviour for AlbumPage {
    fn open(&mut self, desk: &mut Desk) {
        self.turn_to(if desk.floor_plan.is_some() { LAST_RUN } else { 0 }, 0, desk);
    }

    fn close(&mut self, desk: &mut Desk) {
        self.mounted.clear();
        desk.saves.album.save();
    }

    fn intercept(&mut self, desk: &mut Desk, _: &mut Asked) -> Interception {
        self.steps += 1;
        for mounted in self
            .mounted
            .iter_mut()
            .filter(|mounted| mounted.picture.is_none() && self.steps.is_multiple_of(RETRY_STEPS))
        {
            mounted.picture = picture_of(&mounted.print, &desk.saves.album.folder());
        }
        Interception::Nothing
    }

    fn act(&mut self, item: Widget, gesture: Gesture, desk: &mut Desk) -> Option<Command> {
        match item.name() {
            "Tabs" => self.turn_to(cycled(self.tab, TABS.len(), gesture), 0, desk),
            "Pages" => self.turn_to(self.tab, cycled(self.page, self.pages, gesture), desk),
            // A finger has no other way to look at one, so its first touch only enlarges.
            _ if std::mem::replace(&mut self.enlarged, item.index()) == item.index() => {
                let print = &mut self.mounted.get_mut(item.index())?.print;
                print.is_favourite ^= true;
                let (id, is_favourite) = (print.id, print.is_favourite);
                desk.saves.album.change(move |album| album.set_favourite(id, is_favourite));
                desk.saves.album.save();
            }
            _ => {}
        }
        None
    }

    fn show(&mut self, view: &View, desk: &Desk, asked: &mut Asked) {
        let (root, strings) = (view.root, desk.strings);
        asked.cues.extend(std::mem::take(&mut self.has_turned).then_some(Cue::PageTurn));
        let title = |key| {
            strings.get(if key == TABS[LAST_RUN] && desk.run.roll.is_some() { "album.this_run" } else { key })
        };
        show_tabs(root.child("Tabs"), TABS.map(title), self.tab);
        for (widget, Mounted { print, picture, ranks }) in root.child("Prints").filled_with(&self.mounted) {
            widget.child("Picture").picture(picture.as_ref().or(Some(&self.spoilt)));
            widget.child("Points").text(&print.points().to_string());
            widget.child("Heart").show(print.is_favourite);
            let rank = ranks[usize::from(self.tab == LAST_RUN)];
            widget.child("Rosette").show(rank.is_some()).picture(rank.map(|rank| &self.rosettes[rank - 1]));
            if view.focused == Some(widget) {
                self.enlarged = widget.index();
            }
        }
        root.child("Pages").show(self.pages > 1).child("Label").text(&format!(
            "{} / {}",
            self.page + 1,
            self.pages
        ));
        let empty = if TABS[self.tab] == "album.favourites" { "album.no_favourites" } else { "album.empty" };
        root.child("Empty").show(self.mounted.is_empty()).text(strings.get(empty));
        let spread = root.child("Spread").show(!self.mounted.is_empty());
        self.mounted
            .get(self.enlarged)
            .into_iter()
            .for_each(|mounted| self.show_enlarged(mounted, spread, strings));
    }
}
