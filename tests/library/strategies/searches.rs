//! Searching with each of the strategies that come with the library.

use std::collections::HashSet;

use countdown_explorer::game::Seed;
use countdown_explorer::notation::Symbol;
use countdown_explorer::search::strategy::{HISTORY, Record};
use countdown_explorer::search::{Event, Mix, Search, StrategySpec, Totals, Weights};
use proptest::prelude::*;
use proptest::sample::select;

use super::{LEARNERS, USUAL, mix, records, run, run_to_the_end, spec, survey};
use crate::seeded;

/// Weights of which about half are 0.
fn weights<const N: usize>() -> impl Strategy<Value = Weights<N>> {
    let weights = proptest::array::uniform(prop_oneof![Just(0), 1..=100_u8]);
    weights.prop_filter_map("all 0", |weights| Weights::new(weights).ok())
}

/// The totals, and the number of each attempt that is the nearest so far, by the plain evaluator.
fn plain_search(search: &Search) -> (Totals, Vec<u64>) {
    let target = search.survey().round().target;
    let (mut totals, mut closests, mut best) = (Totals::default(), Vec::new(), u64::MAX);
    for record in records(search) {
        totals.attempts += 1;
        totals.void += u64::from(record.attempt.value().is_none());
        let Some(value) = record.attempt.value().filter(|&value| value != 0) else { continue };
        let away = target.away(value.unsigned_abs());
        totals.negative += u64::from(value < 0);
        totals.hits += u64::from(away == 0);
        if away <= 10 {
            totals.landings[(value.unsigned_abs() + 10 - target.get()) as usize] += 1;
        }
        if away < best {
            best = away;
            closests.push(totals.attempts);
        }
    }
    (totals, closests)
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_strategy_keeps_to_the_mix_and_reports_the_same_however_it_is_cut(
        text in select(&[USUAL, "1 1 2 2 3 3 -t 6", "7 7 7 7 7 7 -t 50", "1440 1442 1444 1446 1448 1450 -t 2890"]),
        kind in select(&["blind", "methodical", "climb", "anneal", "breed", "climb:draws=1:memory=off", "breed:population=1:swap=100"]),
        lengths in weights(),
        symbols in weights(),
        seed: u64,
        stride in 1..300_u64,
    ) {
        let survey = survey(text, Mix { lengths, symbols });
        let start = || Search::using(survey.clone(), Seed(seed), spec(kind)).recording_landings();
        let (mut whole, mut cut) = (start(), start());
        let events = run(&mut whole, 2_000, u64::MAX);
        prop_assert_eq!(&run(&mut cut, 2_000, stride), &events);
        prop_assert_eq!(records(&cut), records(&whole));
        prop_assert_eq!(cut.course(), whole.course());

        let closests = events.iter().filter(|event| matches!(event, Event::Closest(_)));
        let closests = Vec::from_iter(closests.map(|event| event.finding().n));
        prop_assert_eq!((*whole.totals(), closests), plain_search(&whole));
        for Record { attempt, .. } in records(&whole) {
            let tiles = Vec::from_iter(attempt.tiles());
            prop_assert!(whole.survey().round().tiles.lacks(&tiles).is_empty());
            prop_assert!(lengths.get()[tiles.len() - 4] > 0);
            prop_assert!(attempt.symbols().all(|symbol| symbols.get()[symbol as usize] > 0));
        }
    }
}

#[test]
fn methodical_makes_every_attempt_once_shortest_first_and_then_starts_again() {
    let survey = survey("1 2 2 3 3 3 -t 50", mix("1,0,1", "1,0,0,0,0,1,1"));
    let mut search = Search::using(survey, Seed(1), spec("methodical"));
    // These tiles have 38 different orders of four, and 60 of six.
    let all = 38 * 3_usize.pow(3) + 60 * 3_usize.pow(5);
    run(&mut search, all as u64 + 1, u64::MAX);
    let attempts = Vec::from_iter(records(&search).iter().map(|record| record.attempt));
    assert_eq!(HashSet::<_>::from_iter(&attempts[..all]).len(), all);
    assert!(attempts[..all].is_sorted_by_key(|attempt| attempt.tiles().count()));
    assert_eq!(attempts[all], attempts[0]);
    assert!(attempts[0].symbols().all(|symbol| symbol == Symbol::Plus));
}

#[test]
fn every_strategy_finds_all_that_is_in_reach_or_gets_as_near_as_it_can() {
    for (text, in_reach, away) in [
        ("3 5 6 7 7 10 759", 3, 0),
        ("100 4 7 8 2 1 -t 100", 5, 0),
        ("100 9 6 6 3 1 374", 0, 1),
        ("1 1 2 2 3 3 999", 0, 918),
    ] {
        for kind in StrategySpec::built_in() {
            let mut search = Search::using(survey(text, Mix::USUAL), Seed(1), &kind);
            run_to_the_end(&mut search);
            let reached = (search.found(), search.closest().unwrap().away);
            assert_eq!(reached, (in_reach, away), "{kind} on {text}");
        }
    }
}

#[test]
fn a_seed_replays_the_same_search_in_every_release() {
    let first_hits = StrategySpec::built_in().into_iter().map(|kind| {
        let mut search = Search::using(survey(USUAL, Mix::USUAL), Seed(4471), kind);
        search.advance(u64::MAX).unwrap();
        let hit = search.closest().unwrap();
        format!("{} {}", hit.n, hit.attempt)
    });
    assert_eq!(
        Vec::from_iter(first_hits),
        [
            "5917 2p8+4t5m100t9",
            "184281 100*8-9t5t2",
            "773 8p2-9t100t4d5",
            "122 5t4m100t9p2p8",
            "104 4m8*100+9t5*2"
        ]
    );
}

#[test]
fn only_the_proportions_of_the_mix_matter() {
    for kind in LEARNERS {
        let [usual, scaled] = [Mix::USUAL, mix("1,2,2", "100,100,100,100,100,100,25")].map(|mix| {
            let mut search = Search::using(survey(USUAL, mix), Seed(3), spec(kind));
            run(&mut search, 2_000, u64::MAX);
            records(&search)
        });
        assert_eq!(usual, scaled);
    }
}

#[test]
fn climb_never_keeps_a_worse_change_and_anneal_sometimes_does() {
    let worse_kept = |kind| {
        let mut search = Search::using(survey(USUAL, Mix::USUAL), Seed(1), kind);
        run(&mut search, 3_000, u64::MAX);
        let away = |value: Option<i64>| value.map_or(u64::MAX, |it| it.abs().abs_diff(710));
        let is_worse =
            |it: &Record| it.from.is_some_and(|from| away(it.attempt.value()) > away(from.value()));
        records(&search).iter().filter(|it| is_worse(it) && it.kept == Some(true)).count()
    };
    assert_eq!(worse_kept(spec("climb")), 0);
    assert!(worse_kept(spec("anneal")) > 100);
}

#[test]
fn the_latest_million_attempts_can_be_recalled_and_any_blind_one() {
    let mut search = Search::using(survey(USUAL, Mix::USUAL), Seed(1), spec("methodical"));
    run(&mut search, 6, u64::MAX);
    let sixth = search.recall(6);
    assert!(sixth.is_some());
    assert_eq!([search.recall(0), search.recall(7)], [None, None]);
    run(&mut search, HISTORY + 5, u64::MAX);
    assert_eq!([search.recall(5), search.recall(6)], [None, sixth]);
    assert!(search.recall(HISTORY + 5).is_some());

    let blind = Search::new(survey(USUAL, Mix::USUAL), Seed(4471));
    let attempt = "2p8+4t5m100t9".parse().unwrap();
    assert_eq!(blind.recall(5_917), Some(Record { attempt, from: None, kept: None }));
}

#[test]
fn a_record_marks_what_changed() {
    for (from, to, changed) in [
        ("100t8-9+5", "100t8-9-5", "-"),
        ("100t8-9+5", "100t9-8+5", "9 8"),
        ("100t8-9+5", "100t8-9+5m2", "m 2"),
        ("100t8-9+5", "100t8-2-9+5", "- 2"),
        ("100t8-9+5m2", "100t8+5m2", "8 +"),
        ("100t8-9+5m2", "100t8-9+5", "5"),
        ("100t8-9+5", "100t8-9+5", ""),
    ] {
        let record = Record { attempt: to.parse().unwrap(), from: from.parse().ok(), kept: None };
        let pieces = record.pieces();
        assert_eq!(String::from_iter(pieces.iter().map(|piece| &*piece.text)), to);
        let marked = pieces.iter().filter(|piece| piece.is_changed).map(|piece| &*piece.text);
        assert_eq!(Vec::from_iter(marked).join(" "), changed);
    }
}

#[test]
fn the_course_of_a_climb_never_rises_but_at_a_restart_and_annealing_does() {
    let rises_and_restarts = |strategy| {
        let survey = survey("3 6 25 50 75 100 952", Mix::USUAL);
        let mut search = Search::using(survey, Seed(1), spec(strategy));
        run(&mut search, 20_000, u64::MAX);
        let course = search.course();
        assert!(course.len() > 550 && course.iter().all(|it| (19_401..=20_000).contains(&it.n)));
        assert!(course.iter().all(|it| it.away >= search.closest().unwrap().away));
        let rises = course.windows(2).filter(|it| it[1].away > it[0].away);
        (
            rises.filter(|it| it[1].restarts == it[0].restarts).count(),
            course.last().unwrap().restarts,
        )
    };
    assert!(matches!(rises_and_restarts("climb"), (0, 100..)));
    assert_eq!(rises_and_restarts("climb:patience=never"), (0, 0));
    // Without memory every proposal is an attempt, and 300 of them make one cooling.
    assert!(matches!(rises_and_restarts("anneal:memory=off"), (20.., 66)));
}
