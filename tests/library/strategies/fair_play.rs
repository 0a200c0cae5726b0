//! What the interface allows a strategy of one's own.

use std::collections::HashSet;
use std::sync::{Arc, Mutex};

use countdown_explorer::game::Seed;
use countdown_explorer::notation::{Attempt, Symbol};
use countdown_explorer::search::strategy::{Draft, Drafter, Strategy, Tried};
use countdown_explorer::search::{Entrants, Mix, Search, SearchError, StrategySpec, Trials};

use super::{USUAL, mix, run, run_to_the_end, survey};

/// Proposes the attempts of a script over and over or, with none, walks at random. It notes all
/// that it is told.
#[derive(Clone, Default)]
struct Witness {
    script: Vec<Attempt>,
    told: Arc<Mutex<Vec<(Attempt, Tried)>>>,
}

impl Witness {
    fn of(script: &[&str]) -> Self {
        Self { script: script.iter().map(|it| it.parse().unwrap()).collect(), ..Self::default() }
    }
}

fn write(drafter: &Drafter, attempt: Attempt) -> Option<Draft> {
    drafter.write(&Vec::from_iter(attempt.tiles()), &Vec::from_iter(attempt.symbols()))
}

impl Strategy for Witness {
    fn propose(&mut self, drafter: &mut Drafter) -> Draft {
        let told = self.told.lock().unwrap();
        match (&self.script[..], &told[..]) {
            ([], [.., (_, father), (_, mother)]) if drafter.chance(1, 9) => {
                drafter.cross(*mother, *father)
            }
            ([], [.., (_, last)]) if drafter.chance(49, 50) => drafter.vary(*last),
            ([], _) => drafter.fresh(),
            (script, _) => write(drafter, script[told.len() % script.len()]).unwrap(),
        }
    }

    fn keeps(&mut self, tried: Tried, drafter: &mut Drafter) -> bool {
        self.told.lock().unwrap().push((drafter.read(tried), tried));
        true
    }
}

#[test]
fn all_that_a_strategy_is_told_is_true_and_is_a_counted_attempt_or_a_rationed_recall() {
    for text in [USUAL, "2 2 4 4 8 8 -t 6", "1 1 3 3 6 9 -t 2"] {
        let witness = Witness::default();
        let survey = survey(text, mix("1,1,1", "1,1,1,1,1,1,1"));
        let mut search = Search::using_own(survey, Seed(1), witness.clone());
        let (mut magnitudes, mut seen) = (HashSet::new(), 0);
        for n in 1..=20_000 {
            search.advance(1).unwrap();
            let told = witness.told.lock().unwrap();
            for (attempt, tried) in &told[seen..] {
                let magnitude = attempt.value().map(i64::unsigned_abs).filter(|&it| it > 0);
                assert_eq!(tried.magnitude(), magnitude, "{attempt}");
            }
            let ((attempt, tried), free) = told[seen..].split_last().unwrap();
            assert!(
                free.iter().all(|(_, it)| it.is_recalled() && magnitudes.contains(&it.magnitude()))
            );
            assert_eq!(search.recall(n).unwrap().attempt, *attempt);
            magnitudes.insert(tried.magnitude());
            seen = told.len();
        }
        assert_eq!(search.recalled(), seen as u64 - 20_000);
        assert!((21_000..=30_128).contains(&seen), "{seen}");
    }
}

#[test]
fn a_rearrangement_is_recalled_unless_it_divides_something_else() {
    let script = [
        ("100t4+9-2", false),
        ("2-4t100-9", true),
        ("9m2+4t100", true),
        ("100t4+9+2", false),
        ("9t4d2+5", false),
        ("5+4t9d2", true),
        ("9d2t4+5", false),
    ];
    let witness = Witness::of(&script.map(|(attempt, _)| attempt));
    let mut search = Search::using_own(survey(USUAL, Mix::USUAL), Seed(1), witness.clone());
    run(&mut search, 4, u64::MAX);
    let told = witness.told.lock().unwrap();
    let recalled = Vec::from_iter(told.iter().map(|(_, tried)| tried.is_recalled()));
    assert_eq!(recalled, script.map(|(_, is_recalled)| is_recalled));
}

/// Always proposes the same attempt.
#[derive(Clone)]
struct Stubborn;

impl Strategy for Stubborn {
    fn propose(&mut self, drafter: &mut Drafter) -> Draft {
        drafter.write(&[2, 4, 5, 8], &[Symbol::Plus; 3]).unwrap()
    }

    fn keeps(&mut self, _: Tried, _: &mut Drafter) -> bool {
        false
    }
}

#[test]
fn a_search_ends_even_if_its_strategy_only_ever_has_one_idea() {
    let survey = survey(USUAL, mix("1,1,0", "1,1,1,1,1,1,1"));
    let mut search = Search::using_own(survey, Seed(1), Stubborn);
    run_to_the_end(&mut search);
    assert!(search.found() > 0);
}

/// Asks for what it may not have, and is then stubborn.
#[derive(Clone)]
struct Outlaw;

impl Strategy for Outlaw {
    fn propose(&mut self, drafter: &mut Drafter) -> Draft {
        for outside in ["2+4+5+8+9", "2+4+5", "2+4+5m8", "2+4+5+7", "2+2+4+5"] {
            assert_eq!(write(drafter, outside.parse().unwrap()), None, "{outside}");
        }
        assert_eq!(drafter.write(&[2, 4, 5, 8], &[Symbol::Plus; 4]), None);
        Stubborn.propose(drafter)
    }

    fn keeps(&mut self, _: Tried, _: &mut Drafter) -> bool {
        false
    }
}

#[test]
fn nothing_can_be_written_outside_the_round_and_the_mix() {
    let survey = survey(USUAL, mix("1,0,0", "1,1,1,1,0,1,1"));
    let mut search = Search::using_own(survey, Seed(1), Outlaw);
    search.advance(1).unwrap();
    assert_eq!(search.closest().unwrap().value, 19);
}

/// Is ready at every other asking, and fails when it has made so many random attempts.
struct Hesitant {
    is_ready: bool,
    left: u64,
}

fn hesitant(left: u64) -> StrategySpec {
    StrategySpec::own("hesitant", move || Hesitant { is_ready: true, left })
}

impl Strategy for Hesitant {
    fn is_ready(&mut self, _: &Drafter) -> Result<bool, String> {
        self.is_ready = !self.is_ready;
        if self.left == 0 { Err("it is tired".to_owned()) } else { Ok(self.is_ready) }
    }

    fn propose(&mut self, drafter: &mut Drafter) -> Draft {
        self.left -= 1;
        drafter.fresh()
    }

    fn keeps(&mut self, _: Tried, _: &mut Drafter) -> bool {
        false
    }
}

#[test]
fn a_search_waits_for_its_strategy_and_loses_nothing_to_its_failure() {
    let mut search = Search::using(survey(USUAL, Mix::USUAL), Seed(1), hesitant(2));
    for expected in [(0, true), (1, true), (2, false)] {
        search.advance(100).unwrap();
        assert_eq!((search.totals().attempts, search.is_waiting()), expected);
    }
    for _ in 0..2 {
        let error = search.advance(100).unwrap_err();
        assert_eq!(error.to_string(), "hesitant failed at attempt 3: it is tired");
    }
}

#[test]
fn trials_wait_for_a_strategy_of_ones_own_and_end_if_it_fails() {
    let trials = |left| {
        let entrants = Entrants::of(&[hesitant(left)], Seed(1));
        Trials::new(survey("100 4 7 8 2 1 -t 100", Mix::USUAL), &entrants, 5)
    };
    let (mut whole, mut cut) = (trials(u64::MAX), trials(u64::MAX));
    whole.finish(|_| {}).unwrap();
    while !cut.is_finished() {
        cut.advance(u64::MAX).unwrap();
    }
    assert!(whole.has_hit() && whole.runs() == cut.runs());
    assert!(matches!(trials(0).finish(|_| {}), Err(SearchError::Strategy { attempt: 1, .. })));
}
