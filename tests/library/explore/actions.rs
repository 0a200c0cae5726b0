use countdown_explorer::explore::{Action, ActionError, Refusal, State, Stint};
use countdown_explorer::search::{Event, Mix, Pacer, StrategySpec};
use proptest::prelude::*;

use super::*;

fn refusal(exploration: &mut Exploration, action: Action) -> Refusal {
    match exploration.act(action.clone()) {
        Err(ActionError::Refused(refusal)) => refusal,
        other => panic!("{action:?} gave {other:?}"),
    }
}

#[test]
fn the_pace_ramps_until_one_is_chosen() {
    let mut exploration = exploring(ROUND, Setup::default());
    wait(&mut exploration, 10);
    let ramped = Pace::Ramp.attempts_in(Duration::from_secs(10));
    assert_eq!(attempts(&exploration), ramped);

    exploration.act(Action::SetPace(Pace::BEEB)).unwrap();
    wait(&mut exploration, 10);
    assert_eq!(attempts(&exploration), ramped + 70);
    let paces = [Action::Faster, Action::Faster, Action::Slower, Action::Slower].map(|action| {
        exploration.act(action).unwrap();
        exploration.setup().pace.to_string()
    });
    assert_eq!(paces, ["10", "20", "10", "5"]);
}

#[test]
fn work_keeps_to_its_budget_and_what_is_due_is_made_later() {
    let mut exploration = exploring(ROUND, Setup { pace: Pace::BEEB, ..Setup::default() });
    exploration.pass(Duration::from_secs(10));
    exploration.work(50).unwrap();
    assert_eq!((attempts(&exploration), exploration.until_due()), (50, Some(Duration::ZERO)));
    exploration.work(50).unwrap();
    assert_eq!((attempts(&exploration), exploration.has_work()), (70, false));
}

#[test]
fn a_stint_doubles_its_budgets_and_then_fits_them_to_the_time_left() {
    let mut stint = Stint::new(Duration::from_millis(30));
    let budgets = [0, 1, 2, 20, 30].map(|elapsed| stint.budget(Duration::from_millis(elapsed)));
    assert_eq!(budgets, [Some(4_096), Some(4_096), Some(8_192), Some(8_192), None]);
}

#[test]
fn a_paused_search_asks_for_no_time_and_is_owed_none() {
    let mut exploration = exploring(ROUND, Setup { pace: Pace::BEEB, ..Setup::default() });
    exploration.act(Action::Pause).unwrap();
    wait(&mut exploration, 100);
    assert_eq!((exploration.state(), exploration.until_due()), (State::Paused, None));
    exploration.act(Action::Resume).unwrap();
    wait(&mut exploration, 1);
    assert_eq!(attempts(&exploration), 7);
}

#[test]
fn no_length_of_time_is_too_long() {
    for pace in [Pace::Ramp, Pace::BEEB, Pace::Max] {
        let mut pacer = Pacer::new(pace);
        assert_eq!(pacer.pass(Duration::MAX), u64::MAX);
        assert_eq!(pacer.until_next(), Duration::ZERO);
    }
}

#[test]
fn an_action_out_of_turn_is_refused_with_its_cause() {
    let mut running =
        exploring(ROUND, Setup { sample: Some(1), pace: Pace::Max, ..Setup::default() });
    for (action, cause) in [
        (Action::Resume, Refusal::NotPaused),
        (Action::Continue, Refusal::NotStopped),
        (Action::Select(0), Refusal::Running),
        (Action::Inspect, Refusal::Running),
        (Action::StopInspecting, Refusal::NotShowing),
        (Action::Hide, Refusal::NotShowing),
        (Action::Reveal(25), Refusal::NoSuchRow),
        (Action::SampleMore, Refusal::AtTheEnd),
        (Action::Faster, Refusal::AtTheEnd),
        (Action::SetMuted(false), Refusal::Unchanged),
        (Action::SetMix(Mix::USUAL), Refusal::Unchanged),
        (Action::SetStrategy(StrategySpec::default()), Refusal::Unchanged),
        (Action::Again, Refusal::NotHere),
        (Action::InspectNeighbour(0), Refusal::NotShowing),
        (Action::Weigh { dial: 10, weight: 1 }, Refusal::NoSuchRow),
        (Action::Weigh { dial: 0, weight: 101 }, Refusal::AtTheEnd),
    ] {
        assert_eq!(refusal(&mut running, action.clone()), cause, "{action:?}");
    }
    let mut impossible = stopped("1 3 7 10 25 50 831", Goal::FIRST_HIT);
    assert_eq!(refusal(&mut impossible, Action::Pause), Refusal::NotRunning);
    assert_eq!(refusal(&mut impossible, Action::ContinueToAll), Refusal::NothingLeft);
    assert_eq!(refusal(&mut impossible, Action::BestMix), Refusal::NoMixHits);
}

#[test]
fn continue_finds_the_next_solution_in_seconds_however_rare_it_is() {
    for round in [ROUND, "3 5 6 7 7 10 759"] {
        let mut exploration = exploring(round, Setup::default());
        wait(&mut exploration, 60);
        exploration.act(Action::Continue).unwrap();
        assert_eq!(exploration.closest_box().title, "Looking for another");
        assert_eq!((exploration.hits().len(), exploration.has_work()), (1, false));
        wait(&mut exploration, 20);
        assert_eq!((exploration.hits().len(), exploration.state()), (2, State::Stopped), "{round}");
    }
}

#[test]
fn continue_is_seldom_over_in_two_seconds_whatever_the_strategy() {
    for strategy in ["blind", "breed"] {
        let is_over_at_once = |&seed: &u64| {
            let setup = Setup { strategy: strategy.parse().unwrap(), ..Setup::default() };
            let mut exploration = Exploration::new(crate::round(ROUND), Seed(seed), setup).unwrap();
            wait(&mut exploration, 60);
            exploration.act(Action::Continue).unwrap();
            wait(&mut exploration, 2);
            exploration.state() == State::Stopped
        };
        assert!((0..40).filter(is_over_at_once).count() <= 8, "{strategy}");
    }
}

#[test]
fn continue_to_all_stops_at_the_last_solution_and_continue_then_runs_on() {
    let mut exploration = stopped("100 4 7 8 2 1 100", Goal::FIRST_HIT);
    exploration.act(Action::ContinueToAll).unwrap();
    wait(&mut exploration, 0);
    assert_eq!((exploration.hits().len(), exploration.state()), (5, State::Stopped));

    exploration.act(Action::Continue).unwrap();
    exploration.work(100_000).unwrap();
    assert_eq!(
        (exploration.state(), &*exploration.closest_box().title),
        (State::Running, "Running on")
    );
    assert!(exploration.solutions_box().unwrap().footnote.ends_with("repeats"));
}

#[test]
fn the_bell_rings_for_a_closest_within_ten_and_at_ten_exactly_unless_muted() {
    let mut distances = Vec::new();
    for (seed, is_muted) in (0..40).zip([false, false, true].into_iter().cycle()) {
        let setup = Setup { pace: Pace::Max, is_muted, ..Setup::default() };
        let mut exploration = Exploration::new(crate::round(ROUND), Seed(seed), setup).unwrap();
        for _ in 0..500 {
            let news = exploration.work(1).unwrap();
            let is_near = matches!(news.events[..], [Event::Closest(it), ..] if it.away <= 10);
            assert_eq!(news.rings, is_near && !is_muted);
            distances
                .extend(news.events.first().filter(|_| news.rings).map(|it| it.finding().away));
        }
    }
    assert_eq!(distances.iter().max(), Some(&10));
}

#[test]
fn another_mix_or_strategy_restarts_the_run_with_the_same_seed() {
    let mut exploration = stopped(ROUND, Goal::FIRST_HIT);
    let usual = exploration.search().survey().chance();
    for action in [
        Action::Weigh { dial: 0, weight: 0 },
        Action::BestMix,
        Action::SetStrategy("climb".parse().unwrap()),
    ] {
        assert!(exploration.act(action).unwrap().has_restarted);
        assert_eq!((attempts(&exploration), exploration.hits()), (0, &[][..]));
        let mut afresh =
            exploring(ROUND, Setup { mix: exploration.mix(), ..exploration.setup().clone() });
        assert_eq!(wait(&mut exploration, 0), wait(&mut afresh, 0));
        assert_ne!(attempts(&exploration), FIRST_HIT);
    }
    assert!(exploration.search().survey().chance().get() > 1.2 * usual.get());
}

#[test]
fn going_round_the_strategies_comes_back_to_one_that_was_tuned() {
    let strategy: StrategySpec = "anneal:stage=10".parse().unwrap();
    let mut exploration = exploring(ROUND, Setup { strategy, ..Setup::default() });
    let names = [(); 5].map(|()| {
        exploration.act(exploration.action_for('s').unwrap()).unwrap();
        exploration.search().spec().to_string()
    });
    assert_eq!(names, ["breed", "blind", "methodical", "climb", "anneal:stage=10"]);
}

#[test]
fn the_last_length_cannot_be_turned_off() {
    let mix = Mix { lengths: "0,0,1".parse().unwrap(), ..Mix::USUAL };
    let mut exploration = exploring(ROUND, Setup { mix, ..Setup::default() });
    assert_eq!(
        refusal(&mut exploration, Action::Weigh { dial: 2, weight: 0 }),
        Refusal::NothingToDraw
    );
}

#[test]
fn a_mix_that_can_reach_nothing_says_so_and_ends() {
    let mix = Mix { symbols: "0,0,0,0,0,0,1".parse().unwrap(), ..Mix::USUAL };
    let exploration = exploring("3 5 7 11 13 17 -t 700", Setup { mix, ..Setup::default() });
    assert_eq!(exploration.state(), State::Stopped);
    assert!(exploration.closest_box().lines[0].to_string().contains("can reach nothing"));
    assert_eq!(exploration.charts(), []);
}

proptest! {
    #![proptest_config(crate::seeded(12))]

    /// Whatever the watcher does, short of a restart, the search finds what it would have found.
    #[test]
    fn every_open_action_is_done_and_none_changes_what_is_found(
        choices in prop::collection::vec((any::<prop::sample::Index>(), 0..3_000_u64), 60),
    ) {
        let mut exploration = exploring(ROUND, Setup::default());
        let mut events = Vec::new();
        for (choice, budget) in choices {
            let mut open = Vec::from_iter(" cC.+-ubfa[]rm".chars().filter_map(|key| exploration.action_for(key)));
            open.extend([Action::Select(0), Action::Inspect, Action::InspectNeighbour(1), Action::InspectPrevious, Action::StopInspecting]);
            open.retain(|action| exploration.allows(action).is_ok());
            events.extend(exploration.act(choice.get(&open).clone()).unwrap().events);
            exploration.pass(Duration::from_secs(5));
            events.extend(exploration.work(budget).unwrap().events);
            prop_assert!(exploration.selected().is_none_or(|row| row < exploration.rows()));
        }
        let goal = Goal { hits: None, attempts: Some(attempts(&exploration)) };
        let mut undisturbed = exploring(ROUND, Setup { goal, pace: Pace::Max, ..Setup::default() });
        prop_assert_eq!(events, wait(&mut undisturbed, 0).events);
    }
}
