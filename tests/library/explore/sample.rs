use countdown_explorer::explore::{Action, Item, State, Transcript};
use countdown_explorer::prose::Line;
use countdown_explorer::search::StrategySpec;
use countdown_explorer::search::strategy::HISTORY;

use super::*;

fn numbers(exploration: &Exploration) -> Vec<u64> {
    (0..exploration.rows()).map(|index| exploration.row(index).unwrap().n).collect()
}

#[test]
fn the_sample_steps_through_round_rates() {
    let mut exploration = exploring(ROUND, Setup::default());
    let rates = "--+++".chars().map(|key| {
        exploration.act(exploration.action_for(key).unwrap()).unwrap();
        exploration.setup().sample.unwrap()
    });
    assert_eq!(Vec::from_iter(rates), [10, 20, 10, 5, 2]);
}

/// Runs for `seconds` in frames of a twentieth, and gives the rows that each second added.
fn rows_by_second(exploration: &mut Exploration, seconds: u64) -> Vec<u64> {
    let second = |_| {
        let before = exploration.rows();
        for _ in 0..20 {
            exploration.pass(Duration::from_millis(50));
            exploration.work(u64::MAX).unwrap();
        }
        exploration.rows() - before
    };
    (0..seconds).map(second).collect()
}

#[test]
fn the_sample_starts_at_one_in_five_and_thins_to_stay_readable() {
    let mut exploration = exploring("3 6 25 50 75 100 952", Setup::default());
    rows_by_second(&mut exploration, 5);
    assert_eq!(exploration.sample_title(), "Sample: 1 in 5");
    assert_eq!(numbers(&exploration)[..3], [5, 10, 15]);
    let rows = rows_by_second(&mut exploration, 25);
    assert!(rows.iter().all(|rows| (3..=12).contains(rows)), "{rows:?}");
    assert_eq!(exploration.sample_title(), "Sample: thinned to 1 in 5,000");
}

#[test]
fn a_chosen_rate_never_changes_until_one_key_hands_it_back() {
    let setup = Setup { sample: Some(5), ..Setup::default() };
    let mut exploration = exploring("3 6 25 50 75 100 952", setup);
    assert!(rows_by_second(&mut exploration, 20)[19] > 300);
    assert_eq!(exploration.sample_title(), "Sample: 1 in 5");
    exploration.act(exploration.action_for('u').unwrap()).unwrap();
    assert!(exploration.rows() > 60 && rows_by_second(&mut exploration, 1)[0] <= 12);
}

#[test]
fn a_search_that_hits_in_its_first_frame_has_a_full_sample() {
    let numbers = numbers(&stopped(ROUND, Goal::FIRST_HIT));
    assert!(numbers.len() > 100);
    assert_eq!(numbers[numbers.len() - 3..], [5_600, 5_800, FIRST_HIT]);
}

#[test]
fn following_neighbours_climbs_by_hand_and_changes_no_count() {
    let mut exploration = exploring(ROUND, Setup::default());
    exploration.act(Action::Step).unwrap();
    let (first, totals) = (exploration.inspection(), *exploration.search().totals());
    let mut steps = 0;
    while let Some(neighbours) = exploration.neighbours().filter(|it| it.nearer > 0) {
        exploration.act(Action::InspectNeighbour(0)).unwrap();
        let inspected = &exploration.inspection().unwrap().lines[0];
        assert_eq!(*inspected, Line::Attempt(neighbours.list[0].attempt));
        steps += 1;
    }
    assert!(steps > 0 && exploration.neighbours().unwrap().title.starts_with("Stuck: none of"));
    while exploration.act(Action::InspectPrevious).is_ok() {}
    assert_eq!((exploration.inspection(), *exploration.search().totals()), (first, totals));
}

#[test]
fn a_hit_stays_in_the_sample_at_every_rate() {
    let mut exploration = stopped(ROUND, Goal::of(Some(3), None));
    let hits = Vec::from_iter(exploration.hits().iter().map(|hit| hit.finding.n));
    for rate in [0, 1_000, FIRST_HIT] {
        exploration.act(Action::SetSample(Some(rate))).unwrap();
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
        exploration.act(Action::SetSample(Some(rate))).unwrap();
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
            Item::Sampled(n, _) => (all.push(n), sampled.push(n)).0,
            Item::Event(event) => all.push(event.finding().n),
        });
    }
    assert!(all.is_sorted() && all.last() == Some(&FIRST_HIT));
    assert_eq!(sampled[8..12], [45, 50, 100, 150]);
}

#[test]
fn every_strategy_can_be_scrolled_back_through_and_inspected() {
    for strategy in StrategySpec::built_in() {
        let mut exploration = exploring(
            ROUND,
            Setup { strategy: strategy.clone(), pace: Pace::Max, ..Setup::default() },
        );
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
    let goal = Goal { hits: None, attempts: Some(HISTORY + 300_000) };
    let setup = Setup {
        goal,
        strategy: "climb".parse().unwrap(),
        sample: Some(100_000),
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
    exploration.act(Action::SetSample(Some(50_000))).unwrap();
    assert_eq!(regular(&exploration)[0], 400_000);
}
