//! The album page, which shows six photos at a time and reads only those pictures from disk.

use super::photo_view::{self, PhotoView};
use crate::{
    menu::{
        pages::{cycled, show_tabs},
        prelude::*,
    },
    profile::{picture_of, Album, AlbumPhoto},
};

pub const WIDGETS: &[&str] =
    &["Tabs", "Prints", "Pages", "Empty", "Spread", "Enlargement", "Title", "Honours", "Lines", "Back"];
const TABS: [&str; 4] = ["album.best", "album.last_run", "album.newest", "album.favourites"];
const LAST_RUN: usize = 1;
const PER_PAGE: usize = 6;
/// The number of lines in a photo's score breakdown.
const LINES: usize = 5;
/// Steps between attempts to load a picture that the photo writer may not have saved yet.
const RETRY_STEPS: u32 = 45;

struct ShownPhoto {
    photo: AlbumPhoto,
    picture: Option<TextureResource>,
    /// The photo's rank among all photos, then among those of its own run.
    ranks: [Option<usize>; 2],
}

#[derive(Default)]
pub struct AlbumPage {
    missing_picture: TextureResource,
    rosettes: Vec<TextureResource>,
    tab: usize,
    page: usize,
    pages: usize,
    shown: Vec<ShownPhoto>,
    enlarged: usize,
    steps: u32,
    has_turned: bool,
    view: PhotoView,
}

pub(super) fn load_missing_picture(assets: &Assets) -> Result<TextureResource, BadInput> {
    assets.load("data/ui/mansion/spoilt.jpg")
}

impl AlbumPage {
    fn listed<'a>(&self, album: &'a Album, run_id: Option<u64>) -> Vec<&'a AlbumPhoto> {
        match TABS[self.tab] {
            "album.best" => album.best_first(None),
            "album.last_run" => album.best_first(run_id.or(album.photos.last().map(|photo| photo.run_id))),
            tab => album
                .photos
                .iter()
                .rev()
                .filter(|photo| photo.is_favourite || tab == "album.newest")
                .collect(),
        }
    }

    fn turn_to(&mut self, tab: usize, page: usize, context: &MenuContext) {
        (self.tab, self.enlarged, self.has_turned) = (tab, 0, true);
        let (album, folder) = (&context.saves.album, context.saves.album.folder());
        let listed = self.listed(album, context.run.map(|run| run.id));
        self.pages = listed.len().div_ceil(PER_PAGE).max(1);
        self.page = page.min(self.pages - 1);
        let mount = |photo: &AlbumPhoto| ShownPhoto {
            photo: photo.clone(),
            picture: picture_of(photo, &folder),
            ranks: [None, Some(photo.run_id)].map(|run_id| album.rank(photo, run_id)),
        };
        self.shown = listed.into_iter().skip(self.page * PER_PAGE).take(PER_PAGE).map(mount).collect();
    }

    fn show_enlarged(
        &self,
        ShownPhoto { photo, picture, ranks }: &ShownPhoto,
        spread: Widget,
        strings: &Strings,
    ) {
        spread.child("Enlargement").picture(picture.as_ref().or(Some(&self.missing_picture)));
        spread.child("Title").text(&strings.fill_each(
            "album.title",
            &[&photo.points().to_string(), &format!("{:.20}", strings.get(&photo.room))],
        ));
        for (star, index) in spread.child("Stars").children().zip(0..) {
            star.child("Lit").show(index < photo.stars);
        }
        let honours = ranks
            .iter()
            .zip(["album.rank", "album.run_rank"])
            .filter_map(|(rank, key)| Some(strings.fill(key, (*rank)?)));
        let honours = Vec::from_iter(honours).join(strings.get("album.and"));
        spread.child("Honours").text(&honours);
        let feats = photo.feats.iter().map(|(feat, points)| {
            (strings.find(&format!("feat.{feat}")).unwrap_or(feat).to_owned(), *points)
        });
        let subjects = photo.subjects.iter().take(LINES.saturating_sub(photo.feats.len())).map(|subject| {
            let name = strings.find(&format!("ghost.{}", subject.ghost)).unwrap_or(&subject.ghost);
            (
                strings.fill_each(
                    "album.sitter",
                    &[name, &format!("{:.1}", subject.centring), &format!("{:.1}", subject.facing)],
                ),
                subject.points,
            )
        });
        for (line, (label, points)) in spread.child("Lines").filled_with(subjects.chain(feats)) {
            line.child("Caption").text(&format!("{label:.56}"));
            line.child("Figure").text(&format!("+{points}"));
        }
    }
}

impl PageLogic for AlbumPage {
    fn load(&mut self, loader: &mut PageLoader) -> Result<(), BadInput> {
        loader.fill("Prints", PER_PAGE);
        loader.fill("Lines", LINES);
        loader.screen.require(loader.interfaces, photo_view::WIDGETS)?;
        self.view.load(loader.assets)?;
        let rosettes = (1..=3).map(|rank| loader.assets.load(format!("data/ui/mansion/rosette_{rank}.png")));
        (self.missing_picture, self.rosettes) =
            (load_missing_picture(loader.assets)?, rosettes.collect::<Result<_, _>>()?);
        Ok(())
    }

    fn open(&mut self, context: &mut MenuContext) {
        self.turn_to(if context.run.is_some() { LAST_RUN } else { 0 }, 0, context);
    }

    fn close(&mut self, context: &mut MenuContext) {
        self.shown.clear();
        self.view.shown = None;
        context.saves.album.save();
    }

    /// Back closes a photograph before it closes the album.
    fn allows(&mut self, command: &Command) -> bool {
        *command != Command::Back || self.view.shown.take().is_none()
    }

    fn intercept(&mut self, context: &mut MenuContext, _: &mut PageEffects) -> Interception {
        self.steps += 1;
        for shown in self
            .shown
            .iter_mut()
            .filter(|shown| shown.picture.is_none() && self.steps.is_multiple_of(RETRY_STEPS))
        {
            shown.picture = picture_of(&shown.photo, &context.saves.album.folder());
        }
        Interception::Nothing
    }

    fn act(&mut self, item: Widget, gesture: Gesture, context: &mut MenuContext) -> Option<Command> {
        if self.view.shown.is_some() {
            self.view.act(item, gesture, context);
            if self.view.shown.is_none() {
                self.turn_to(self.tab, self.page, context);
            }
            return None;
        }
        match item.name() {
            "Tabs" => self.turn_to(cycled(self.tab, TABS.len(), gesture), 0, context),
            "Pages" => self.turn_to(self.tab, cycled(self.page, self.pages, gesture), context),
            // A touch screen cannot hover, so the first tap only enlarges a photo.
            _ if std::mem::replace(&mut self.enlarged, item.index()) == item.index() => {
                self.view.open(&self.shown.get(item.index())?.photo, context);
            }
            _ => {}
        }
        None
    }

    fn show(&mut self, view: &View, context: &MenuContext, asked: &mut PageEffects) {
        let (root, strings) = (view.root, context.strings);
        asked.cues.extend(std::mem::take(&mut self.has_turned).then_some(Cue::PageTurn));
        self.view.show(root, &self.missing_picture, strings, asked);
        root.child("Book").show(self.view.shown.is_none());
        let title = |key| {
            strings.get(if key == TABS[LAST_RUN] && context.run.is_some() { "album.this_run" } else { key })
        };
        show_tabs(root.child("Tabs"), TABS.map(title), self.tab);
        for (widget, ShownPhoto { photo, picture, ranks }) in root.child("Prints").filled_with(&self.shown) {
            widget.child("Picture").picture(picture.as_ref().or(Some(&self.missing_picture)));
            widget.child("Points").text(&photo.points().to_string());
            widget.child("Heart").show(photo.is_favourite);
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
        root.child("Empty").show(self.shown.is_empty()).text(strings.get(empty));
        let spread = root.child("Spread").show(!self.shown.is_empty());
        self.shown
            .get(self.enlarged)
            .into_iter()
            .for_each(|shown| self.show_enlarged(shown, spread, strings));
    }
}
