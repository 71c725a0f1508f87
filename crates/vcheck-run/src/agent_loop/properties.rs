//! The rules, against any sequence of turns and results.

use std::time::Duration;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use vcheck_checks::{Outcome, Status};
use vcheck_sys::supervise::{Halt, Limits};

use super::entry::{End, Entry, Look, Rules, Turn};
use super::machine::{Loop, Next};

const RULES: Rules = Rules {
    limits: Limits { spend: None, time: None, stall: None },
    max_rounds: 5,
    round_timeout: None,
    backoff: Duration::from_secs(5),
};

fn look(failing: u8, tampered: bool) -> Entry {
    let outcome = Outcome {
        id: "tests".into(),
        check: "tests".into(),
        status: if failing == 0 { Status::Pass } else { Status::Fail },
        actual: Some(failing.into()),
        message: String::new(),
        figure: None,
        findings: Vec::new(),
        omitted: 0,
        detail: None,
    };
    Entry::Looked(Look {
        checks: vec![outcome],
        changes: Vec::from_iter(tampered.then(|| "a test was removed".into())),
        artifact: None,
    })
}

fn crash() -> Turn {
    Turn::Failed("exited 1".into())
}

fn take_up() -> Entry {
    Entry::TakenUp { spec: String::new(), rules: RULES }
}

fn play(state: &mut Loop, turn: Turn) {
    state.apply(Entry::Began);
    state.apply(Entry::Returned { turn, said: String::new() });
}

/// The loop after these turns, each with the number of tests that then fail. Nine fail at the start.
fn after(turns: impl IntoIterator<Item = (Turn, u8)>) -> Loop {
    let mut state = Loop::replay(&[take_up(), look(9, false)]).unwrap();
    for (turn, failing) in turns {
        play(&mut state, turn);
        state.apply(look(failing, false));
    }
    state
}

fn waits(seconds: u64) -> Next {
    Next::Round { after: Duration::from_secs(seconds) }
}

#[test]
fn rate_limits_are_waited_out_longer_and_longer_but_never_stop_the_loop() {
    for (count, seconds) in [(1, 5), (2, 20), (3, 80), (5, 900), (100, 900)] {
        assert_eq!(after(vec![(Turn::RateLimited, 9); count]).next(None), waits(seconds));
    }
}

#[test]
fn only_crashes_in_a_row_stop_the_loop() {
    let twice = || vec![(crash(), 9); 2];
    assert_eq!(after([twice(), vec![(crash(), 9)]].concat()).next(None), Next::End(End::Crashes));
    assert_eq!(after([twice(), vec![(Turn::Finished, 9)], twice()].concat()).next(None), waits(20));
    assert_eq!(after([(crash(), 8), (crash(), 7), (crash(), 6)]).next(None), waits(0));
}

#[test]
fn only_whole_rounds_show_that_the_agent_is_stuck() {
    assert_eq!(after([(Turn::Finished, 9)]).next(None), waits(0));
    assert_eq!(after([(Turn::Finished, 3), (crash(), 3), (Turn::TimedOut, 3)]).next(None), Next::End(End::SameGaps));
    assert_eq!(after([(Turn::Finished, 3), (Turn::CutShort, 3)]).next(None), waits(0));
    assert_eq!(after([(Turn::CutShort, 3), (Turn::Finished, 3)]).next(None), waits(0));
}

#[test]
fn work_that_passes_is_verified_though_a_limit_cut_it_short() {
    let halt = Halt::Time(Duration::from_secs(1));
    assert_eq!(after([(Turn::CutShort, 0)]).next(Some(halt)), Next::End(End::Verified));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn no_history_gains_a_round_or_a_false_verdict(
        steps in prop::collection::vec((0..5usize, 0..6u8, prop::bool::weighted(0.1), any::<bool>()), 0..40),
    ) {
        let mut state = after([]);
        let mut whole_turns = 0;
        for (turn, failing, tampered, killed) in steps {
            if let Next::Round { .. } = state.next(None) {
                let turn = [Turn::Finished, Turn::TimedOut, Turn::CutShort, Turn::RateLimited, crash()][turn].clone();
                whole_turns += usize::from(!matches!(turn, Turn::RateLimited | Turn::Failed(_)));
                play(&mut state, turn);
                prop_assert_eq!(state.next(None), Next::Look);
            }
            if killed {
                state.apply(take_up());
                prop_assert_eq!(state.next(None), Next::Look);
            }
            state.apply(look(failing, tampered));
            prop_assert_eq!(state.next(None) == Next::End(End::Verified), failing == 0 && !tampered);
            prop_assert!((whole_turns..=RULES.max_rounds).contains(&state.rounds.len()));
        }
    }
}
