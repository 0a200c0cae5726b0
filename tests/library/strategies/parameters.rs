//! Spelling a strategy, and what its parameters do.

use countdown_explorer::game::Seed;
use countdown_explorer::search::strategy::Record;
use countdown_explorer::search::{Entrants, Mix, Search, StrategySpec};

use super::{LEARNERS, USUAL, records, run, spec, survey};

fn searched(strategy: &StrategySpec, attempts: u64) -> Search {
    let mut search = Search::using(survey(USUAL, Mix::USUAL), Seed(1), strategy);
    run(&mut search, attempts, u64::MAX);
    search
}

#[test]
fn each_spelling_is_an_entrant_and_the_usual_values_change_nothing() {
    for learner in LEARNERS.map(spec) {
        let pairs = learner.parameters().into_iter().map(|it| format!(":{}={}", it.name, it.usual));
        let spelling = format!("{learner}{}", String::from_iter(pairs));
        let spelt_out = spec(&spelling);
        assert_eq!(spelt_out.name(), spelling);
        assert_eq!(records(&searched(&spelt_out, 2_000)), records(&searched(&learner, 2_000)));
        let entrants = Entrants::of(&[learner.clone(), spelt_out, learner], Seed(1));
        assert_eq!(entrants.strategies().len(), 2);
    }
}

#[test]
fn every_parameter_changes_the_search_and_steps_to_both_ends_of_its_range() {
    for learner in LEARNERS.map(spec) {
        let usual = records(&searched(&learner, 2_000));
        for parameter in learner.parameters() {
            let ends = [false, true].map(|up| {
                let step = |it: &StrategySpec| it.stepped(parameter.name, up);
                std::iter::successors(Some(learner.clone()), step).last().unwrap()
            });
            let [least, most] = ends.each_ref().map(|end| {
                end.parameters().into_iter().find(|it| it.name == parameter.name).unwrap().value
            });
            assert!(parameter.range.starts_with(&least) && parameter.range.ends_with(&most));
            let differs = ends.each_ref().map(|end| records(&searched(end, 2_000)) != usual);
            assert_eq!(differs.contains(&true), parameter.name != "sweep", "{ends:?}");
        }
    }
}

#[test]
fn with_memory_off_nothing_is_recalled() {
    for learner in LEARNERS.map(spec) {
        assert!(searched(&learner, 2_000).recalled() > 300);
        assert_eq!(searched(&learner.with("memory", "off").unwrap(), 2_000).recalled(), 0);
    }
}

#[test]
fn the_sweep_makes_every_other_attempt_after_a_million_unless_it_is_off() {
    for (strategy, swept) in [("climb", 50), ("climb:sweep=off", 0)] {
        let search = searched(&spec(strategy), (1 << 20) + 99);
        let late = ((1 << 20) - 100..(1 << 20) + 100).map(|n| search.recall(n).unwrap());
        assert_eq!(late.filter(|it: &Record| it.kept.is_none()).count(), swept);
    }
}

#[test]
fn a_bad_name_key_or_value_gets_the_valid_ones() {
    for (text, message) in [
        ("guess", "the strategies are blind, methodical, climb, anneal, breed;"),
        ("climb:stage=3", "\"stage\": it has patience (1 to 1000000 or never), draws (1 to"),
        ("climb:", "climb has no parameter \"\""),
        ("climb:patience=0", "patience must be 1 to 1000000 or never"),
        ("anneal:stage=never", "stage must be 1 to 1000000"),
        ("breed:memory", "memory must be off or on"),
        ("breed:memory=on:memory=off", "memory is given twice"),
        ("blind:memory=off", "blind has no parameters"),
    ] {
        let error = text.parse::<StrategySpec>().unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}
