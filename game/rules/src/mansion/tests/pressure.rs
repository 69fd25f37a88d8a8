//! The three options, alone and together.

use super::*;

fn under(pressure: Pressure, kind: GhostKind) -> Duel {
    // The second piece has room for a spare battery.
    let level = Level { pieces: vec![piece(0, &[kind]), piece(1, &[])], ..one_ghost(kind) };
    let mut duel = Duel::on(level, RunOptions { pressure, ..RunOptions::default() }, 1);
    duel.mansion.tuning.player.grace_time = f32::MAX;
    duel.mansion.tuning.pressure.seconds_to_search = 15.0;
    duel
}

fn every_mix() -> impl Iterator<Item = Pressure> {
    (0..8).map(|bits| {
        PressureOption::VARIANTS
            .iter()
            .enumerate()
            .filter(|(bit, _)| bits >> bit & 1 == 1)
            .map(|(_, &option)| option)
            .collect()
    })
}

#[test]
fn each_option_does_its_own_thing_whatever_the_others_are() {
    for pressure in every_mix() {
        let mut waiting = under(pressure, GhostKind::Charger);
        waiting.wait(6);
        assert_eq!(waiting.mansion.ghosts[0].phase, Phase::Hidden);
        waiting.wait(2);
        assert_eq!(
            waiting.mansion.ghosts[0].phase.is_active(),
            pressure.has(PressureOption::Ambush),
            "{pressure:?}"
        );

        let mut slow = under(pressure, GhostKind::Charger);
        slow.press(Button::Interact);
        slow.shoot(Phase::Recovering);
        slow.wait(31);
        let ghost = &slow.mansion.ghosts[0];
        let has_hidden = ghost.phase == Phase::Hidden && ghost.health == 800.0 && !slow.mansion.examined[0];
        assert_eq!(has_hidden, pressure.has(PressureOption::Relapse), "{pressure:?}");
        assert_eq!(slow.mansion.finds.contains(&Some(Find::Battery)), !pressure.has(PressureOption::Relapse));
        assert_eq!(slow.mansion.outcome, Outcome::Running);
        slow.wait(10);
        assert_eq!(
            slow.mansion.outcome == Outcome::Lost,
            pressure.has(PressureOption::Deadline),
            "{pressure:?}"
        );
    }
}

#[test]
fn each_option_adds_its_share_to_the_score() {
    let score = |pressure| {
        let mut duel = under(pressure, GhostKind::Charger);
        duel.press(Button::Interact);
        duel.banish();
        assert_eq!(duel.mansion.outcome, Outcome::Won);
        duel.mansion.score.total()
    };
    let plain = score(Pressure::default());
    for pressure in every_mix() {
        let percent: u32 = PressureOption::VARIANTS
            .iter()
            .zip([20, 30, 20])
            .filter(|(&option, _)| pressure.has(option))
            .map(|(_, bonus)| bonus)
            .sum();
        assert_eq!(score(pressure), plain + plain * percent / 100);
    }
}

#[test]
fn a_ghost_that_hides_again_cannot_be_farmed() {
    // The splitter is split each time, and one half of it is banished.
    for (kind, shots) in [(GhostKind::Charger, 3), (GhostKind::Splitter, 4)] {
        let mut duel = under([PressureOption::Relapse].into_iter().collect(), kind);
        let scores = [(); 4].map(|()| {
            duel.press(Button::Interact);
            for _ in 0..shots {
                duel.mansion.ghosts.iter_mut().skip(1).for_each(|half| half.position.x = 5.0);
                duel.shoot(Phase::Recovering);
            }
            duel.wait(31);
            assert!(duel.mansion.ghosts.iter().all(|ghost| ghost.phase == Phase::Hidden), "{kind:?}");
            duel.mansion.score.total()
        });
        assert!(scores[0] > 0 && scores == [scores[0]; 4], "{kind:?}: {scores:?}");
    }
}
