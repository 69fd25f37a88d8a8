//! The Waves window: Last Survivors' rates and bursts over time. It follows the preset as that is edited.

use super::{
    open_scene,
    panel::{label, paragraph, row, Panel, PLAIN},
};
use fyrox::{
    core::{
        algebra::Vector2,
        color::{Color, Hsv},
        pool::Handle,
    },
    engine::ApplicationLoopController,
    gui::{
        brush::Brush,
        canvas::CanvasBuilder,
        vector_image::{Primitive, VectorImageBuilder},
        widget::WidgetBuilder,
        BuildContext, UiNode,
    },
};
use fyroxed_base::{plugin::EditorPlugin, Editor};
use game::{
    games::survivors::{scripts::Wasteland, INFO},
    scripts::scripted,
    ui::clock,
};
use rules::{survivors::SurvivorsTuning, ticks_in};
use std::path::Path;

/// The position of the plot's corner in its canvas, and the plot's size, in pixels.
const CORNER: Vector2<f32> = Vector2::new(48.0, 10.0);
const SIZE: Vector2<f32> = Vector2::new(660.0, 300.0);
/// The powers of ten at the plot's bottom and top. It is logarithmic, since rates differ a thousandfold:
/// a goblin is that much more common than a spider.
const POWERS: [f32; 2] = [-2.0, 3.0];
const GRID: Color = Color::opaque(0x58, 0x58, 0x58);

#[derive(Default)]
pub struct Waves {
    pub panel: Panel,
    /// The tuning and stage that are shown, if any. The outer `None` means the window is not yet filled.
    shown: Option<Option<(SurvivorsTuning, String)>>,
}

/// The point on the plot for a value of `figure` at `share` of the run's duration.
fn place(share: f32, figure: f32) -> Vector2<f32> {
    let height = (figure.max(1e-9).log10() - POWERS[0]) / (POWERS[1] - POWERS[0]);
    CORNER + SIZE.component_mul(&Vector2::new(share.clamp(0.0, 1.0), 1.0 - height.clamp(0.0, 1.0)))
}

fn drawing(
    context: &mut BuildContext,
    colour: Color,
    primitives: impl IntoIterator<Item = Primitive>,
) -> Handle<UiNode> {
    let widget = WidgetBuilder::new().with_clip_to_bounds(false).with_foreground(Brush::Solid(colour).into());
    VectorImageBuilder::new(widget).with_primitives(primitives.into_iter().collect()).build(context).to_base()
}

fn caption(context: &mut BuildContext, text: &str, colour: Color, corner: Vector2<f32>) -> Handle<UiNode> {
    let caption = label(context, text, colour, 44.0);
    context[caption].set_desired_local_position(corner);
    caption
}

fn plot(tuning: &SurvivorsTuning, context: &mut BuildContext) -> Vec<Handle<UiNode>> {
    let line = |begin, end, thickness| Primitive::Line { begin, end, thickness };
    let (mut parts, mut grid, mut keys) = (Vec::new(), Vec::new(), Vec::new());
    for figure in (POWERS[0] as i32..=POWERS[1] as i32).map(|power| 10f32.powi(power)) {
        grid.push(line(place(0.0, figure), place(1.0, figure), 1.0));
        parts.push(caption(
            context,
            &figure.to_string(),
            PLAIN,
            place(0.0, figure) - Vector2::new(44.0, 12.0),
        ));
    }
    for share in (0..=10).map(|tenth| tenth as f32 / 10.0) {
        grid.push(line(place(share, 0.0), place(share, f32::MAX), 1.0));
        parts.push(caption(
            context,
            &clock(ticks_in(share * tuning.duration)),
            PLAIN,
            place(share, 0.0) - Vector2::x() * 16.0,
        ));
    }
    parts.push(drawing(context, GRID, grid));
    let is_timed = |name: &String| {
        tuning.rates.iter().any(|rate| rate.enemy == *name)
            || tuning.bursts.iter().any(|burst| burst.enemy == *name)
    };
    for (index, enemy) in tuning.enemies.iter().filter(|enemy| is_timed(&enemy.name)).enumerate() {
        let colour = Color::from(Hsv::new((95.0 + index as f32 * 137.5) % 360.0, 55.0, 100.0));
        let rate = |time| {
            tuning.rates.iter().filter(|rate| rate.enemy == enemy.name).map(|rate| rate.at(time)).sum::<f32>()
        };
        let samples = Vec::from_iter(
            (0..=220).map(|step| step as f32 / 220.0).map(|share| (share, rate(share * tuning.duration))),
        );
        let curve = samples
            .windows(2)
            .filter(|pair| pair[0].1 + pair[1].1 > 0.0)
            .map(|pair| line(place(pair[0].0, pair[0].1), place(pair[1].0, pair[1].1), 2.0));
        let bursts = Vec::from_iter(tuning.bursts.iter().filter(|burst| burst.enemy == enemy.name));
        let spots = Vec::from_iter(
            bursts.iter().map(|burst| place(burst.time / tuning.duration, burst.count as f32)),
        );
        parts.push(drawing(
            context,
            colour,
            curve.chain(spots.iter().map(|&center| Primitive::Circle { center, radius: 4.5, segments: 12 })),
        ));
        parts.extend(bursts.iter().zip(spots).map(|(burst, spot)| {
            caption(context, &burst.count.to_string(), colour, spot + Vector2::new(4.0, -12.0))
        }));
        let total = samples.iter().map(|sample| sample.1).sum::<f32>() * tuning.duration
            / samples.len() as f32
            + bursts.iter().map(|burst| burst.count as f32).sum::<f32>();
        keys.push(label(context, &format!("{}: {total:.0}", enemy.name), colour, 170.0));
    }
    let canvas = WidgetBuilder::new()
        .with_width(CORNER.x + SIZE.x + 40.0)
        .with_height(CORNER.y + SIZE.y + 28.0)
        .with_children(parts);
    let help =
        "Lines are enemies a second, and dots are bursts. Below is each type's total for a run on medium.";
    let mut rows = vec![paragraph(context, help, PLAIN), CanvasBuilder::new(canvas).build(context).to_base()];
    rows.extend(keys.chunks(4).map(|keys| row(context, keys.iter().copied())));
    rows
}

impl EditorPlugin for Waves {
    fn on_start(&mut self, editor: &mut Editor) {
        self.panel =
            Panel::new(editor.engine.user_interfaces.first_mut(), "Waves", Vector2::new(790.0, 470.0), []);
    }

    fn on_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        if !self.panel.is_open(editor.engine.user_interfaces.first()) {
            return;
        }
        let stage = open_scene(editor)
            .and_then(|scene| Some((*scripted::<Wasteland>(&scene.graph).next()?.2.stage).clone()))
            .unwrap_or_default();
        let preset = open_scene(editor).and_then(|scene| INFO.preset(scene, Path::new("")).ok());
        let tuning = preset.and_then(|preset| Some((preset.tuning.of::<SurvivorsTuning>()?.clone(), stage)));
        if self.shown.as_ref() != Some(&tuning) {
            let ui = editor.engine.user_interfaces.first_mut();
            let context = &mut ui.build_ctx();
            let rows = match &tuning {
                Some((tuning, stage)) => [
                    Vec::from_iter(
                        tuning
                            .check()
                            .and(tuning.clone().on_stage(stage))
                            .err()
                            .map(|fault| paragraph(context, &fault, super::panel::BAD)),
                    ),
                    tuning
                        .clone()
                        .on_stage(stage)
                        .map_or_else(|_| Vec::new(), |staged| plot(&staged, context)),
                ]
                .concat(),
                None => {
                    vec![paragraph(context, "Open a level of Last Survivors that links to a preset.", PLAIN)]
                }
            };
            self.panel.fill(ui, rows);
            self.shown = Some(tuning);
        }
    }
}
