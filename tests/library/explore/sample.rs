use countdown_explorer::explore::{Action, Entry, State, Transcript};
use countdown_explorer::search::StrategyKind;
use countdown_explorer::search::strategy::RECALLED;

use super::*;

fn numbers(exploration: &Exploration) -> Vec<u64> {
    (0..exploration.rows()).map(|index| exploration.row(index).unwrap().n).collect()
}

#[test]
fn the_sample_steps_through_round_rates() {
    let mut exploration = exploring(ROUND, Setup::default());
    let rates = "--+++".chars().map(|key| {
        exploration.act(exploration.action_for(key).unwrap()).unwrap();
        exploration.setup().sample
    });
    assert_eq!(Vec::from_iter(rates), [10, 20, 10, 5, 2]);
}

#[test]
fn a_hit_stays_in_the_sample_at_every_rate() {
    let mut exploration = stopped(ROUND, Goal::of(Some(3), None));
    let hits = Vec::from_iter(exploration.hits().iter().map(|hit| hit.finding.n));
    for rate in [0, 1_000, FIRST_HIT] {
        exploration.act(Action::SetSample(rate)).unwrap();
        let is_shown = |n: &u64| n.is_multiple_of(rate) || hits.contains(n);
        assert_eq!(numbers(&exploration), Vec::from_iter((1..=hits[2]).filter(is_shown)));
        assert_eq!(exploration.row(exploration.rows()), None);
    }
}

#[test]
fn a_step_makes_one_attempt_and_shows_it_worked_out() {
    let mut exploration = exploring(ROUND, Setup::default());
    for _ in 0..3 {
        exploration.act(Action::Step).unwrap();
    }
    assert_eq!((exploration.state(), numbers(&exploration)), (State::Paused, vec![1, 2, 3]));
    let inspection = exploration.inspection().unwrap();
    assert_eq!(inspection.title, "Attempt 3, worked out");
    assert_eq!(inspection.lines[0].to_string(), "8+5t9+4p2-100 = -41");

    exploration.act(Action::Resume).unwrap();
    assert_eq!((exploration.selected(), exploration.inspection()), (None, None));
}

#[test]
fn the_selection_keeps_its_attempt_when_the_rate_changes() {
    let mut exploration = stopped(ROUND, Goal::FIRST_HIT);
    exploration.act(Action::Select(9)).unwrap();
    let selected = [1, 20].map(|rate| {
        exploration.act(Action::SetSample(rate)).unwrap();
        exploration.row(exploration.selected().unwrap()).unwrap().n
    });
    assert_eq!(selected, [50, 40]);
}

#[test]
fn a_transcript_thins_and_keeps_events_in_their_places() {
    let mut exploration = exploring(ROUND, Setup { pace: Pace::Max, ..Setup::default() });
    let (mut transcript, mut all, mut sampled) = (Transcript::new(None), Vec::new(), Vec::new());
    while exploration.has_work() {
        let news = exploration.work(37).unwrap();
        transcript.read(&exploration, &news.events, |entry| match entry {
            Entry::Sampled(n, _) => (all.push(n), sampled.push(n)).0,
            Entry::Event(event) => all.push(event.finding().n),
        });
    }
    assert!(all.is_sorted() && all.last() == Some(&FIRST_HIT));
    assert_eq!(sampled[8..12], [45, 50, 100, 150]);
}

#[test]
fn every_strategy_can_be_scrolled_back_through_and_inspected() {
    for strategy in StrategyKind::ALL {
        let mut exploration =
            exploring(ROUND, Setup { strategy, pace: Pace::Max, ..Setup::default() });
        let first = Vec::from_iter((0..20).map(|_| {
            exploration.act(Action::Step).unwrap();
            exploration.search().recall(attempts(&exploration)).unwrap()
        }));
        exploration.act(Action::Resume).unwrap();
        wait(&mut exploration, 0);
        exploration.act(Action::Select(19)).unwrap();
        exploration.act(Action::Inspect).unwrap();
        assert_eq!(exploration.inspection().unwrap().title, "Attempt 20, worked out");
        assert!(
            (0..20).map(|index| exploration.row(index).unwrap().record).eq(first),
            "{strategy}"
        );
    }
}

#[test]
fn a_strategy_that_has_forgotten_old_attempts_keeps_its_hits_and_a_sparse_sample() {
    let goal = Goal { hits: None, attempts: Some(RECALLED + 300_000) };
    let setup = Setup {
        goal,
        strategy: StrategyKind::Climb,
        sample: 100_000,
        pace: Pace::Max,
        ..Setup::default()
    };
    let mut exploration = exploring(ROUND, setup);
    wait(&mut exploration, 0);
    let hits = Vec::from_iter(exploration.hits().iter().map(|hit| hit.finding.n));
    let regular = |exploration: &Exploration| {
        let numbers = numbers(exploration);
        assert!(hits.iter().all(|hit| numbers.contains(hit)));
        Vec::from_iter(numbers.into_iter().filter(|n| n.is_multiple_of(100_000)))
    };
    assert_eq!(regular(&exploration).len(), 13);
    exploration.act(Action::SetSample(50_000)).unwrap();
    assert_eq!(regular(&exploration)[0], 400_000);
}
