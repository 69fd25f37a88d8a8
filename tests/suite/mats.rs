//! Simulated dance mats with the faults reported of real ones, through set-up and into play.

use game::{
    app::test_controls,
    input::{parse_log, Change, Controllers, Identity, PadInput, Panel, RawEvent, Signal, Source},
    session::Launch,
};
use proptest::prelude::*;
use std::{fs, path::Path};
use tests::{fixture, program::Sandbox, seeded_cases};
use Panel::*;

/// The lines of the output that are not `#` comments, without their timestamps.
fn changes(output: &str) -> Vec<String> {
    output
        .lines()
        .filter(|line| !line.starts_with('#'))
        .map(|line| line.split_once(' ').unwrap().1.into())
        .collect()
}

#[derive(Clone, Default)]
struct Log {
    events: Vec<RawEvent>,
    now: u64,
}

impl Log {
    fn of(model: &str) -> Self {
        let mut log = Self::default();
        log.connect(model);
        log
    }

    fn connect(&mut self, model: &str) {
        let (vendor, product) = model.split_once(':').unwrap();
        self.at(
            0,
            Change::Connect(Identity {
                name: "Mat".into(),
                vendor: vendor.into(),
                product: product.into(),
                gamepad: false,
            }),
        );
        self.now += 500;
    }

    fn at(&mut self, delay: u64, change: Change) {
        self.events.push(RawEvent { time: self.now + delay, id: 0, change });
    }

    fn button(&mut self, delay: u64, code: u32, down: bool) {
        self.at(delay, Change::Button { code, down, role: None });
    }

    fn axis(&mut self, delay: u64, code: u32, value: f32) {
        self.at(delay, Change::Axis { code, value, role: None });
    }

    fn steps(&mut self, buttons: &[u32]) -> &mut Self {
        for &code in buttons {
            self.button(0, code, true);
            self.button(200, code, false);
            self.now += 500;
        }
        self
    }

    fn play(&mut self, sandbox: &Sandbox, setup_mat: bool) -> String {
        self.events.sort_by_key(|event| event.time);
        sandbox
            .write("mat.jsonl", self.events.iter().map(|event| event.to_line() + "\n").collect::<String>());
        let launch = Launch {
            play_controls: Some(sandbox.path("mat.jsonl")),
            user_dir: Some(sandbox.path("user")),
            setup_mat,
            ..Launch::default()
        };
        let mut output = Vec::new();
        test_controls(&launch, &mut output).unwrap();
        String::from_utf8(output).unwrap()
    }

    fn after_setup(&mut self) -> Vec<String> {
        changes(&self.play(&Sandbox::default(), true))
    }
}

fn taps(panels: &[Panel]) -> Vec<String> {
    panels
        .iter()
        .flat_map(|panel| ["pressed", "released"].map(|edge| format!("{} {edge}", panel.as_ref())))
        .collect()
}

#[test]
fn each_recorded_log_gives_its_expected_lines() {
    let logs: Vec<_> =
        fs::read_dir(fixture("controller-logs")).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert_eq!(logs.len(), 12);
    for log in logs.iter().filter(|path| path.extension().unwrap() == "jsonl") {
        let sandbox = Sandbox::default();
        sandbox.write("log.jsonl", fs::read(log).unwrap());
        let exit = sandbox.game("--headless --test-controls log.jsonl --setup-mat --log-controls copy.jsonl");
        let expected = fs::read_to_string(log.with_extension("expected")).unwrap();
        assert_eq!(
            (exit.status, changes(&exit.stdout)),
            (Some(0), expected.lines().map(String::from).collect()),
            "{log:?}"
        );
        assert_eq!(sandbox.game("--headless --test-controls copy.jsonl --setup-mat").stdout, exit.stdout);
    }
}

#[test]
fn a_bad_log_is_refused_with_its_line() {
    let sandbox = Sandbox::default();
    for (line, cause) in [
        (r#"{"t": 5, "id": 0, "button": 2}"#, "`down`"),
        (r#"{"t": 5, "id"#, "column"),
        (r#"{"t": -1, "id": 0, "hat": [0, 0]}"#, "`t`"),
    ] {
        sandbox.write("bad.jsonl", format!("{}\n\n{line}\n", r#"{"t": 0, "id": 0, "hat": [0, 1]}"#));
        sandbox.game("--headless --test-controls bad.jsonl").assert_ends(2, &["bad.jsonl", "line 3", cause]);
    }
    sandbox.game("--headless --test-controls none.jsonl").assert_ends(2, &["none.jsonl", "no such file"]);
}

#[test]
fn a_mat_is_remembered_by_its_model_and_another_model_is_not_taken_for_it() {
    let sandbox = Sandbox::default();
    Log::of("1234:0001").steps(&[7, 6, 5, 4, 3, 2, 1, 0]).play(&sandbox, true);
    assert_eq!(
        changes(&Log::of("1234:0001").steps(&[0, 1, 2, 7]).play(&sandbox, false)),
        taps(&[Select, UpRight, UpLeft, Left])
    );
    let unknown = Log::of("1234:0002").steps(&[7]).play(&sandbox, false);
    assert!(changes(&unknown).is_empty() && unknown.contains("--setup-mat"));
}

#[test]
fn a_preset_is_a_guess_until_steps_confirm_or_overrule_it() {
    assert_eq!(
        changes(&Log::of("03eb:8041").steps(&[1, 0x120 + 10]).play(&Sandbox::default(), false)),
        taps(&[Right, Start])
    );
    assert_eq!(changes(&Log::of("0079:0011").steps(&[1]).play(&Sandbox::default(), false)), taps(&[]));
    assert_eq!(Log::of("0079:0011").steps(&[0, 1, 9, 3, 4, 4, 9]).after_setup(), taps(&[Up]));
    assert_eq!(Log::of("03eb:8041").steps(&[3, 2, 10, 0, 1, 1, 10, 3]).after_setup(), taps(&[Up, Left]));
}

#[test]
fn a_repeated_step_and_a_button_that_is_stuck_down_do_not_upset_set_up() {
    let mut log = Log::of("1234:0001");
    log.button(0, 15, true);
    assert_eq!(log.steps(&[0, 0, 1, 0, 2, 3, 4, 1, 4, 3, 1]).after_setup(), taps(&[Right, Down]));
}

#[test]
fn a_mat_with_no_corners_goes_on_to_its_select_by_down() {
    assert_eq!(Log::of("1234:0001").steps(&[0, 1, 2, 3, 4, 1, 5, 5, 1]).after_setup(), taps(&[Select, Down]));
}

#[test]
fn a_tap_shorter_than_the_window_survives_and_its_first_edge_is_not_delayed() {
    let mut log = Log::of("1234:0001");
    log.steps(&[0, 1, 2, 3, 4, 4]);
    [(0, true), (6, false)].into_iter().for_each(|(delay, down)| log.button(delay, 0, down));
    assert!(log.play(&Sandbox::default(), true).ends_with("3500 left pressed\n3520 left released\n"));
}

#[test]
fn a_hat_gives_diagonals_and_rolls_from_one_side_to_the_other() {
    let mut log = Log::of("1234:0001");
    for hat in [[-1, 0], [0, 0], [0, -1], [0, 0], [0, 1], [0, 0], [1, 0], [0, 0]] {
        log.at(0, Change::Hat(hat));
        log.now += 300;
    }
    log.steps(&[4, 4]);
    [[-1, 1], [1, 1], [0, 0]]
        .into_iter()
        .zip([0, 200, 400])
        .for_each(|(hat, delay)| log.at(delay, Change::Hat(hat)));
    let expected =
        ["left pressed", "up pressed", "left released", "right pressed", "right released", "up released"];
    assert_eq!(log.after_setup(), expected);
}

#[test]
fn a_panel_on_an_axis_that_rests_at_one_end_is_learned() {
    for first_report in [10, 400, 100_000] {
        let mut log = Log::default();
        log.axis(first_report, 5, -1.0);
        log.connect("1234:0001");
        let step = |log: &mut Log| {
            let ramp = [-0.8, -0.3, 0.3, 0.8, 1.0, 1.0, 0.7, 0.2, -0.4, -0.9, -1.0];
            (0..).zip(ramp).for_each(|(beat, value)| log.axis(beat * 25, 5, value));
            log.now += 500;
        };
        step(&mut log);
        log.steps(&[1, 2, 3, 4, 4]);
        step(&mut log);
        assert_eq!(log.after_setup(), taps(&[Left]));
    }
}

#[test]
fn set_up_goes_on_where_it_was_when_the_mat_is_plugged_in_again() {
    let mut log = Log::of("1234:0001");
    log.steps(&[0, 1]).button(0, 7, true);
    log.at(100, Change::Disconnect);
    log.now += 900;
    log.connect("1234:0001");
    assert_eq!(log.steps(&[2, 3, 4, 4, 2, 7, 0]).after_setup(), taps(&[Up, Left]));
}

#[test]
fn stray_signals_answer_no_prompt() {
    let strays: [fn(&mut Log); 4] = [
        |log| (0..9).for_each(|beat| log.axis(beat * 40, 3, [0.29, 0.47][beat as usize % 2])),
        |log| [(0, 1.0), (15, 0.0)].into_iter().for_each(|(delay, value)| log.axis(delay, 3, value)),
        |log| {
            [(0, -1.0), (200, 0.0), (210, -1.0)]
                .into_iter()
                .for_each(|(delay, value)| log.axis(delay, 3, value))
        },
        |log| {
            let change = |down| Change::Button { code: 4, down, role: None };
            log.events.extend([(600, true), (800, false)].map(|(time, down)| RawEvent {
                time,
                id: 7,
                change: change(down),
            }));
        },
    ];
    for (index, stray) in strays.into_iter().enumerate() {
        let mut log = Log::of("1234:0001");
        stray(&mut log);
        log.now += 800;
        assert_eq!(log.steps(&[0, 1, 2, 3, 4, 4, 0, 3]).after_setup(), taps(&[Left, Right]), "stray {index}");
    }
}

#[test]
fn an_axis_mat_may_roll_overshoot_ramp_or_stop_short_of_centre() {
    let shapes: [&[(u64, f32)]; 3] = [
        &[(0, 1.0), (200, -1.0), (205, 0.0)],
        &[(0, 0.3), (30, 0.7), (60, 1.0), (200, 0.6), (230, 0.2), (260, 0.0)],
        &[(0, 1.0), (200, 0.35)],
    ];
    for shape in shapes {
        let mut log = Log::of("1234:0001");
        let step = |log: &mut Log, sign: f32| {
            shape.iter().for_each(|&(delay, value)| log.axis(delay, 0, value * sign));
            log.now += 700;
        };
        step(&mut log, -1.0);
        [(0, 1.0), (300, -1.0), (600, 0.0)].into_iter().for_each(|(delay, value)| log.axis(delay, 1, value));
        log.now += 1000;
        step(&mut log, 1.0);
        log.steps(&[4, 4]);
        [(0, -1.0), (300, 0.0)].into_iter().for_each(|(delay, value)| log.axis(delay, 1, value));
        assert_eq!(log.after_setup(), taps(&[Up]), "{shape:?}");
    }
}

/// A simulated mat: how its arrows are wired, and what is wrong with it.
#[derive(Clone, Debug)]
struct Quirks {
    buttons: Vec<u32>,
    /// Bit flags for how the arrows report: 1 as buttons, 2 as an axis pair, and 4 as a hat.
    wiring: u8,
    axis_signs: [bool; 2],
    /// The milliseconds by which an arrow's button event lags behind its axis or hat event.
    skew: u64,
    bounces: u64,
    resting: Option<(f32, u64)>,
    hold: u64,
    gap: u64,
}

impl Quirks {
    fn step(&self, log: &mut Log, panel: Panel) {
        let arrow = [(Left, 0, -1), (Right, 0, 1), (Down, 1, -1), (Up, 1, 1)]
            .into_iter()
            .find(|arrow| arrow.0 == panel);
        for (start, down) in [(0, true), (self.hold, false)] {
            for bounce in 0..=2 * self.bounces {
                let (delay, down) = (start + bounce * 3, down == (bounce % 2 == 0));
                if self.wiring & 1 != 0 || arrow.is_none() {
                    log.button(delay + self.skew, self.buttons[panel as usize], down);
                }
                let Some((_, axis, sign)) = arrow else { continue };
                let (sign, mut hat) = (sign * i8::from(down), [0, 0]);
                hat[axis] = sign;
                if self.wiring & 2 != 0 {
                    log.axis(
                        delay,
                        axis as u32,
                        f32::from(sign) * if self.axis_signs[axis] { 0.99 } else { -1.0 } + 0.004,
                    );
                }
                if self.wiring & 4 != 0 {
                    log.at(delay, Change::Hat(hat));
                }
            }
        }
        log.now += self.hold + self.gap;
    }
}

prop_compose! {
    fn quirks()(
        buttons in Just(Vec::from_iter(0..16)).prop_shuffle(),
        (wiring, axis_signs, skew, bounces) in (1..8u8, any::<[bool; 2]>(), 0..40u64, 0..3u64),
        resting in prop::option::of((prop::sample::select(&[-1.0f32, -0.5, 0.44, 0.7, 1.0][..]), 0..3000u64)),
        (hold, gap) in (80..4000u64, 120..900u64),
    ) -> Quirks {
        Quirks { buttons, wiring, axis_signs, skew, bounces, resting, hold, gap }
    }
}

proptest! {
    #![proptest_config(seeded_cases(300))]

    #[test]
    fn any_such_mat_is_learned_and_each_step_then_counts_once(quirks in quirks(), corners in 0..4usize, dance in prop::collection::vec(0..8usize, 1..12)) {
        let panels = &[Left, Down, Up, Right, Start, UpLeft, UpRight, Select][..5 + corners];
        let dance: Vec<_> = dance.iter().map(|index| panels[index % panels.len()]).collect();
        let mut log = Log::of("1234:0001");
        for &panel in panels.iter().chain((corners < 3).then_some(&Start)).chain(&dance) {
            quirks.step(&mut log, panel);
        }
        if let Some((rest, first)) = quirks.resting {
            let end = std::mem::take(&mut log.now);
            (first..end).step_by(370).for_each(|time| log.axis(time, 3, rest - rest.signum() * (time % 3) as f32 * 0.02));
        }
        prop_assert_eq!(log.after_setup(), taps(&dance));
    }

    #[test]
    fn a_corrupted_log_is_read_or_refused_by_line(source in super::formats::corrupted("controller-logs/hat-mat.jsonl")) {
        match parse_log(Path::new("m.jsonl"), &source) {
            Ok(events) => { let lines = Log { events, now: 0 }.after_setup(); prop_assert!(lines.len() <= 12); }
            Err(refusal) => prop_assert!(refusal.to_string().starts_with("m.jsonl: line ")),
        }
    }
}

#[test]
fn a_mat_that_poses_as_a_gamepad_is_learned_whichever_arrow_is_its_b() {
    for back in 0..4 {
        let mut log = Log::of("1234:0001");
        log.steps(&[0, 1, 2, 3, 9, 9, 3, 2, 1, 0]);
        for event in &mut log.events {
            match &mut event.change {
                Change::Connect(identity) => identity.gamepad = true,
                Change::Button { code, role, .. } if *code == back => *role = Some(PadInput::East),
                _ => {}
            }
        }
        assert_eq!(log.after_setup(), taps(&[Right, Up, Down, Left]), "button {back}");
    }
}

#[test]
fn each_well_known_mat_is_confirmed_by_two_arrows_and_start() {
    for (model, [left, right, up, down, start]) in [
        ("0079:0006", [0, 3, 2, 1, 9]),
        ("0925:8866", [0, 3, 2, 1, 8]),
        ("2563:0506", [0, 3, 2, 1, 9]),
        ("ff53:1303", [2, 3, 0, 1, 9]),
        ("044f:0f12", [3, 1, 4, 0, 8]),
        ("146b:0201", [8, 9, 6, 7, 4]),
        ("054c:0268", [7, 5, 4, 6, 3]),
    ] {
        let mut controllers = Controllers::new(&Default::default());
        let log = Log::of(model).steps(&[left, down, start, up, right]).clone();
        let Change::Connect(identity) = log.events[0].change.clone() else { unreachable!() };
        controllers.begin_setup(Some(identity));
        log.events.iter().for_each(|event| controllers.feed(event));
        let pressed = controllers.take_signals().into_iter().filter_map(|signal| match signal {
            Signal::Level(_, Source::Panel(panel), 1.0) => Some(panel),
            _ => None,
        });
        assert_eq!(Vec::from_iter(pressed), [Up, Right], "{model}");
    }
}
