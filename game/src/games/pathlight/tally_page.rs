//! The end screen, in three stages: game over, the bonuses counted line by line, and the final score on a
//! backdrop. One press starts a new run at any stage.

use super::{PathLightRun, INFO};
use crate::menu::{pages::results::standing_text, prelude::*};

pub const TALLY: Page = Page("Tally");
const WIDGETS: &[&str] =
    &["Backdrop", "Board", "Heading", "Epilogue", "Rows", "Detail", "Total", "Score", "Best", "Retry"];
const GAME_OVER_SECONDS: f32 = 0.9;
const LINE_SECONDS: f32 = 0.3;
/// The fraction of a line's time that is spent counting its points up.
const COUNTING: f32 = 0.7;
const TICKS_A_LINE: u32 = 3;
/// Canvas units that the board moves aside for the backdrop.
const ASIDE: f32 = 520.0;

pub struct TallyLine {
    /// The text table's key for the line's label.
    pub key: &'static str,
    pub detail: String,
    pub points: u32,
}

pub fn page() -> PageSpec {
    PageSpec::new(TALLY, "tally", WIDGETS, Tally::default()).interrupting()
}

#[derive(Default)]
struct Tally {
    backdrop: Option<TextureResource>,
    lines: Vec<TallyLine>,
    ticks_heard: u32,
}

impl PageLogic for Tally {
    fn load(&mut self, loader: &mut PageLoader) -> Result<(), BadInput> {
        self.backdrop = Some(loader.assets.load(format!("{}/backdrop.jpg", INFO.pictures))?);
        Ok(())
    }

    fn open(&mut self, context: &mut MenuContext) {
        self.lines = context.run_of().map_or_else(Vec::new, PathLightRun::tally);
    }

    fn show(&mut self, view: &View, context: &MenuContext, asked: &mut PageEffects) {
        let Some((game, summary)) = context.game.map(|game| game.id).zip(context.summary()) else { return };
        let (root, strings) = (view.root, context.strings);
        let counting = view.seconds - GAME_OVER_SECONDS;
        let finale = counting - LINE_SECONDS * self.lines.len() as f32;

        // The heading starts large and in the middle, where the lines will be.
        let risen = ease_out((counting + 0.3) / 0.3);
        root.child("Leave").child("Label").text(strings.get(context.situation.way_out.label()));
        let ending = if summary.status.outcome == Outcome::Won { "won" } else { "lost" };
        let heading = root.child("Heading").text(strings.get(&format!("{game}.{ending}")));
        heading.pose(Vector2::y() * 420.0 * (1.0 - risen), 1.45 - 0.45 * risen, 0.0);
        root.child("Epilogue")
            .text(strings.get(&format!("{game}.{ending}.epilogue")))
            .shift(Vector2::y() * 480.0 * (1.0 - risen));

        let mut total = 0.0;
        for (index, (row, line)) in root.child("Rows").filled_with(&self.lines).enumerate() {
            let seconds = counting - LINE_SECONDS * index as f32;
            let counted = (f64::from(line.points)
                * f64::from((seconds / (LINE_SECONDS * COUNTING)).clamp(0.0, 1.0)))
            .round();
            total += counted;
            row.child("Line")
                .fade(seconds / 0.1)
                .shift(Vector2::x() * -80.0 * (1.0 - ease_out(seconds / 0.25)));
            row.child("Label").text(strings.get(line.key));
            row.child("Detail").text(&line.detail);
            row.child("Figure").text(&format!("+{counted}"));
        }
        root.child("Total").fade(counting / 0.1);
        root.child("Score")
            .text(&total.to_string())
            .tint(if finale > 0.0 { style::GOLD } else { style::CREAM })
            .scale(pop(finale));
        root.child("Best").fade(finale / 0.2).text(&standing_text(summary, strings));

        let (backdrop, arrival) = (root.child("Backdrop"), ease_out(finale / 0.7));
        let cover =
            root.child("Page").size().component_div(&backdrop.size().sup(&Vector2::repeat(1.0))).max();
        // The backdrop's subject is on the left, so a narrow screen crops only the right.
        let cropped = (backdrop.size().x * cover - root.child("Page").size().x) / 2.0;
        backdrop.picture(self.backdrop.as_ref()).fade(arrival).pose(
            Vector2::x() * cropped,
            cover * (1.06 - 0.06 * arrival),
            0.0,
        );
        root.child("Board").shift(Vector2::x() * ASIDE * arrival);

        let last = TICKS_A_LINE * self.lines.len() as u32 + 1;
        let ticks = ((counting / LINE_SECONDS * TICKS_A_LINE as f32).ceil() as u32).min(last);
        if std::mem::replace(&mut self.ticks_heard, ticks) < ticks {
            asked.cues.push(match ticks {
                _ if ticks == last => Cue::TallyTotal,
                _ if ticks.is_multiple_of(TICKS_A_LINE) => Cue::TallyLine,
                _ => Cue::CountTick,
            });
        }
    }
}
