//! Neighbours, and where steepest climbs end.

use std::collections::HashSet;

use countdown_explorer::game::Seed;
use countdown_explorer::notation::{Attempt, Symbol};
use countdown_explorer::search::strategy::{Draft, Drafter, Strategy, Tried};
use countdown_explorer::search::{Landscape, Mix, NotAnAttempt, Search, neighbours};

use super::{USUAL, mix, records, run, survey};
use crate::round;

/// Makes one attempt, and then only varies that.
#[derive(Clone)]
struct Circling(Option<Tried>);

impl Strategy for Circling {
    fn propose(&mut self, drafter: &mut Drafter) -> Draft {
        match self.0 {
            Some(centre) => drafter.vary(centre),
            None => drafter.fresh(),
        }
    }

    fn keeps(&mut self, tried: Tried, _: &mut Drafter) -> bool {
        self.0.get_or_insert(tried) == &tried
    }
}

#[test]
fn the_neighbours_are_just_what_a_strategy_can_draw() {
    for (text, mix) in [
        (USUAL, mix("1,1,1", "1,1,1,1,1,1,1")),
        ("1 2 2 3 3 3 -t 50", mix("0,1,1", "1,0,1,0,1,1,1")),
    ] {
        let survey = survey(text, mix);
        for seed in 0..12 {
            let mut search = Search::using_own(survey.clone(), Seed(seed), Circling(None));
            run(&mut search, 12_000, u64::MAX);
            let centre = search.recall(1).unwrap().attempt;
            let drawn =
                records(&search).into_iter().map(|it| it.attempt).filter(|&it| it != centre);
            let listed = neighbours(round(text), mix, &centre).unwrap().neighbours;
            let drawn = HashSet::<Attempt>::from_iter(drawn);
            assert_eq!(drawn, listed.iter().map(|it| it.attempt).collect(), "{centre}");
            assert_eq!(drawn.len(), listed.len());
            assert!(listed.is_sorted_by_key(|it| it.away.unwrap_or(u64::MAX)));
        }
    }
}

#[test]
fn only_an_attempt_of_the_round_and_the_mix_has_neighbours() {
    for (text, cause) in [
        ("2+4+5+5", NotAnAttempt::Tile(5)),
        ("2+4+5", NotAnAttempt::Length(3)),
        ("2+4+5d8", NotAnAttempt::Symbol(Symbol::D)),
    ] {
        let found = neighbours(round(USUAL), mix("1,1,1", "1,1,1,1,1,1,0"), &text.parse().unwrap());
        assert_eq!(found, Err(cause));
    }
}

/// The figures are from 20,000 climbs by a separate brute-force program.
#[test]
fn steepest_climbs_end_where_brute_force_says_and_are_stuck_there() {
    for (text, shares, steps) in [
        (USUAL, [(710, 0.159), (712, 0.127), (711, 0.106)], 2.89),
        ("3 5 6 7 7 10 759", [(759, 0.034), (756, 0.198), (760, 0.192)], 3.09),
        ("3 6 25 50 75 100 952", [(952, 0.003), (950, 0.254), (953, 0.138)], 2.69),
    ] {
        let mut landscape = Landscape::new(round(text), Mix::USUAL, Seed(1), 20_000).unwrap();
        landscape.finish(|_| {});
        let ends = landscape.ends();
        for (value, share) in shares {
            let end = ends.iter().find(|end| end.value == value).unwrap();
            // Three standard errors of the difference between two such samples.
            assert!((end.share - share).abs() < 3.0 * (share / 10_000.0_f64).sqrt(), "{end:?}");
        }
        assert!((landscape.steps() - steps).abs() < 0.04, "{}", landscape.steps());
        for end in ends {
            let around = neighbours(round(text), Mix::USUAL, &end.attempt).unwrap();
            assert_eq!((around.nearer(), around.centre.away), (0, Some(end.away)));
        }
    }
}

#[test]
fn a_landscape_is_the_same_on_any_budget() {
    let mut whole = Landscape::new(round(USUAL), Mix::USUAL, Seed(9), 9_001).unwrap();
    let mut cut = whole.clone();
    whole.finish(|_| {});
    for budget in [0, 1_000, 77_777].into_iter().cycle().take(60) {
        cut.advance(budget);
    }
    assert!(!cut.is_finished());
    cut.finish(|_| {});
    assert_eq!((cut.done(), cut.steps(), cut.ends()), (9_001, whole.steps(), whole.ends()));
}
