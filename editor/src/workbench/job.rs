//! Runs one of this program's own commands for the menu, and shows what it prints.

use super::panel::{paragraph, stay_awake, Panel, BAD, GOOD, PLAIN};
use crate::tools::import;
use fyrox::{
    core::{algebra::Vector2, pool::Handle},
    engine::ApplicationLoopController,
    gui::{
        progress_bar::{ProgressBar, ProgressBarBuilder, ProgressBarMessage},
        widget::WidgetBuilder,
        UserInterface,
    },
};
use fyroxed_base::{plugin::EditorPlugin, Editor};
use std::{
    ffi::OsString,
    io::{BufRead, BufReader},
    path::PathBuf,
    process::{Child, Command},
    sync::mpsc::{self, Receiver},
    thread::JoinHandle,
};

const MOST_LINES: usize = 60;

struct Job {
    process: Child,
    reader: JoinHandle<Option<()>>,
    output: Receiver<String>,
    lines: Vec<String>,
    status: String,
    /// The level or the prefab that the job writes, which is opened or put in hand when it succeeds.
    opens: Option<PathBuf>,
}

#[derive(Default)]
pub struct Jobs {
    panel: Panel,
    bar: Handle<ProgressBar>,
    /// A job that starts on the next update, so that the scene is saved first.
    queued: Option<(Vec<OsString>, Option<PathBuf>)>,
    running: Vec<Job>,
}

impl Jobs {
    pub fn start(editor: &mut Editor, arguments: Vec<OsString>, opens: Option<PathBuf>) {
        editor.plugins.get_mut::<Self>().queued = Some((arguments, opens));
    }

    /// Shows why a menu command cannot be run.
    pub fn refuse(editor: &mut Editor, reason: &str) {
        let (own, ui) = (editor.plugins.get::<Self>(), editor.engine.user_interfaces.first_mut());
        own.show(ui, (reason, BAD), &[]);
        own.panel.open(ui);
    }

    fn show(
        &self,
        ui: &mut UserInterface,
        (status, colour): (&str, fyrox::core::color::Color),
        lines: &[String],
    ) {
        let context = &mut ui.build_ctx();
        let rows = vec![
            paragraph(context, status, colour),
            paragraph(context, &lines[lines.len().saturating_sub(MOST_LINES)..].join("\n"), PLAIN),
        ];
        self.panel.fill(ui, rows);
    }
}

fn spawn(arguments: &[OsString], opens: Option<PathBuf>) -> std::io::Result<Job> {
    let ((reader, writer), (sender, output)) = (std::io::pipe()?, mpsc::channel());
    let process = Command::new(std::env::current_exe()?)
        .args(arguments)
        .stdout(writer.try_clone()?)
        .stderr(writer)
        .spawn()?;
    let reader = std::thread::spawn(move || {
        BufReader::new(reader)
            .split(b'\n')
            .map_while(Result::ok)
            .try_for_each(|line| sender.send(String::from_utf8_lossy(&line).trim_end().to_owned()).ok())
    });
    Ok(Job {
        process,
        reader,
        output,
        lines: Vec::new(),
        status: format!("Running {}...", arguments[0].display()),
        opens,
    })
}

impl EditorPlugin for Jobs {
    fn on_start(&mut self, editor: &mut Editor) {
        let ui = editor.engine.user_interfaces.first_mut();
        self.bar = ProgressBarBuilder::new(WidgetBuilder::new().with_height(16.0).with_uniform_margin(3.0))
            .build(&mut ui.build_ctx());
        self.panel = Panel::new(ui, "Shutter Manor", Vector2::new(560.0, 220.0), [self.bar.to_base()]);
    }

    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        let ui = editor.engine.user_interfaces.first_mut();
        if let Some((arguments, opens)) = self.queued.take() {
            match spawn(&arguments, opens) {
                Ok(job) => {
                    self.show(ui, (&job.status, PLAIN), &[]);
                    self.running.push(job);
                }
                Err(cause) => self.show(ui, (&format!("It cannot be started: {cause}"), BAD), &[]),
            }
            ui.send(self.bar, ProgressBarMessage::Progress(0.0));
            self.panel.open(ui);
        }
        for mut job in std::mem::take(&mut self.running) {
            let ui = editor.engine.user_interfaces.first_mut();
            stay_awake(ui);
            // Check for the end before reading the output, so that the last line is not missed.
            let (has_ended, lines) = (job.reader.is_finished(), Vec::from_iter(job.output.try_iter()));
            for line in &lines {
                match line.split_once("% ").and_then(|(percent, _)| percent.parse::<u8>().ok()) {
                    Some(percent) => {
                        ui.send(self.bar, ProgressBarMessage::Progress(f32::from(percent) / 100.0));
                        job.status.clone_from(line);
                    }
                    None => job.lines.push(line.clone()),
                }
            }
            if !has_ended {
                lines.first().into_iter().for_each(|_| self.show(ui, (&job.status, PLAIN), &job.lines));
                self.running.push(job);
                continue;
            }
            let has_worked = job.process.wait().is_ok_and(|status| status.success());
            self.show(ui, if has_worked { ("Done.", GOOD) } else { ("That did not work.", BAD) }, &job.lines);
            ui.send(self.bar, ProgressBarMessage::Progress(f32::from(has_worked)));
            match job.opens.filter(|_| has_worked) {
                Some(prefab) if prefab.starts_with(import::OWN_FOLDER) => {
                    // The window stays open if it has a warning to show.
                    if !job.lines.iter().any(|line| line.starts_with("warning")) {
                        self.panel.close(ui);
                    }
                    super::building::Building::take_in_hand(editor, &prefab);
                }
                Some(level) => {
                    self.panel.close(ui);
                    // The job may have written assets that the level needs.
                    editor.engine.resource_manager.update_or_load_registry();
                    super::open_level(editor, level);
                }
                None => self.panel.open(ui),
            }
        }
    }
}
