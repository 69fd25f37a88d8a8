//! `--test-controls --headless`: prints what the panels of a mat do.

use crate::{
    input::{mat::Remark, Change, ControllerFeed, Controllers, Signal, Source},
    session::Launch,
    settings::Settings,
    storage::Store,
    Failure,
};
use std::{
    io::Write,
    time::{Duration, Instant},
};

/// Milliseconds that the clock keeps running after a controller log ends, so that debouncing can finish.
const AFTERMATH: u64 = 1000;

pub fn test_controls(launch: &Launch, output: &mut dyn Write) -> Result<(), Failure> {
    let mut feed = ControllerFeed::open(launch.controller_log(), launch.log_controls.as_deref())?;
    let mut settings = Store::<Settings>::open(&launch.user_folder());
    let mut test = Test { controllers: Controllers::new(&settings), prompt: None, lines: Vec::new() };
    if launch.setup_mat {
        test.controllers.begin_setup(None);
    }
    let (began, is_live) = (Instant::now(), launch.controller_log().is_none());
    let mut last = 0;
    loop {
        let now = if is_live { began.elapsed().as_millis() as u64 } else { u64::MAX };
        test.narrate(&mut settings);
        for event in feed.events(now) {
            last = last.max(event.time);
            test.controllers.advance(event.time);
            test.narrate(&mut settings);
            match &event.change {
                Change::Connect(identity) => {
                    test.remark(&format!("{:?} ({:?}) is connected", identity.name, identity.model()))
                }
                Change::Disconnect => test.remark("a controller is unplugged"),
                _ => {}
            }
            test.controllers.feed(&event);
            test.narrate(&mut settings);
        }
        test.controllers.advance(if is_live { now } else { last + AFTERMATH });
        test.narrate(&mut settings);
        let written = test.lines.drain(..).try_for_each(|line| writeln!(output, "{line}"));
        written.map_err(|cause| Failure::System(format!("Standard output cannot be written: {cause}")))?;
        if !is_live || launch.seconds.is_some_and(|seconds| began.elapsed().as_secs_f32() >= seconds) {
            return Ok(());
        }
        std::thread::sleep(Duration::from_millis(2));
    }
}

struct Test {
    controllers: Controllers,
    prompt: Option<String>,
    lines: Vec<String>,
}

impl Test {
    fn remark(&mut self, text: &str) {
        self.lines.push(format!("# {text}"));
    }

    fn narrate(&mut self, settings: &mut Store<Settings>) {
        for signal in self.controllers.take_signals() {
            match signal {
                Signal::Level(time, Source::Panel(panel), level) => {
                    self.lines.push(format!(
                        "{time} {} {}",
                        panel.as_ref(),
                        if level > 0.0 { "pressed" } else { "released" }
                    ));
                }
                Signal::OwnLevel(..) => {}
                Signal::Level(time, source, level) => self.remark(&format!("{time} {source:?} {level:.2}")),
                Signal::UnknownController(_) if self.controllers.setup.is_none() => {
                    self.remark("if this is a mat, set it up with --setup-mat")
                }
                Signal::Learned(controller) => {
                    self.remark(if controller.mat.is_some() {
                        "set-up is done"
                    } else {
                        "it counts as a gamepad"
                    });
                    settings.change(move |settings| settings.learn(controller.clone()));
                    settings.save();
                }
                Signal::UnknownController(_) | Signal::Unplugged => {}
            }
        }
        let prompt = self.controllers.setup.as_ref().and_then(|setup| {
            let aside = match setup.remark {
                Some(Remark::AlreadyBound(panel)) => format!(" (that was {} again)", panel.as_ref()),
                Some(Remark::LooksLike(preset)) => format!(", or on start to accept the preset: {preset}"),
                Some(Remark::BackButton) => ", or press B again to leave".into(),
                Some(Remark::Restarted) => " (from the beginning)".into(),
                None => String::new(),
            };
            Some(format!("step on {}{aside}", setup.wanted()?.as_ref()))
        });
        if let Some(prompt) = prompt.filter(|prompt| self.prompt.as_ref() != Some(prompt)) {
            self.remark(&prompt);
            self.prompt = Some(prompt);
        }
    }
}
