//! The route's constants: those that best say which solution a contestant gave.
//!
//! Each solution's chance of being given is taken to be in proportion to e^-reluctance.

use countdown_explorer::difficulty::Route;
use countdown_explorer::difficulty::model::{HABITS, habit_measures};

use crate::maths::{dot, log_ease, minimise};
use crate::records::Record;

/// The rounds in which a contestant had a choice of solutions, and gave one.
fn with_a_choice(records: &[Record]) -> impl Iterator<Item = &Record> {
    records.iter().filter(|it| it.was_solved && it.answer.solutions().len() > 1)
}

fn measures(record: &Record) -> Vec<[f64; HABITS.len()]> {
    record.answer.solutions().iter().map(|it| habit_measures(&record.round, it)).collect()
}

/// Which solution costs least by `cost`.
fn cheapest(record: &Record, cost: impl Fn(&[f64]) -> f64) -> usize {
    let costs = measures(record).into_iter().map(|measures| cost(&measures)).enumerate();
    costs.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(index, _)| index)
}

pub fn report(fitted_on: &[Record], held_out: &[Record]) {
    let choices = with_a_choice(fitted_on).filter_map(|it| Some((measures(it), it.recorded?)));
    let choices = Vec::from_iter(choices);
    println!("## The route, fitted on {} rounds\n", choices.len());
    let fitted = minimise(vec![0.0; HABITS.len()], |weights, gradient| {
        let mut loss = 0.0;
        for (solutions, recorded) in &choices {
            let ((log_ease, means), given) = (log_ease(solutions, weights), &solutions[*recorded]);
            loss += dot(given, weights) + log_ease;
            for (at, slope) in gradient.iter_mut().enumerate() {
                *slope += given[at] - means[at];
            }
        }
        loss
    });
    crate::print_constants(HABITS.iter().map(|&(value, name)| (name, value)), &fitted);

    let rounds = Vec::from_iter(with_a_choice(held_out));
    let legible = rounds.iter().filter(|it| it.recorded.is_some()).count();
    println!(
        "| held out: is the recorded working | of {legible} that record a solution | of all {} |",
        rounds.len()
    );
    println!("| --- | --- | --- |");
    let score = |name: &str, pick: &dyn Fn(&Record) -> usize| {
        let matches = rounds.iter().filter(|it| it.recorded == Some(pick(it))).count();
        let [of_legible, of_all] =
            [legible, rounds.len()].map(|of| 100.0 * matches as f64 / of as f64);
        println!("| {name} | {of_legible:.1} % | {of_all:.1} % |");
    };
    score("the simplest", &|_| 0);
    score("the one of least effort", &|it| cheapest(it, |measures| measures[0]));
    score("the library's route", &|it| Route::of(&it.round, &it.answer).index());
    score("the route as fitted now", &|it| cheapest(it, |measures| dot(measures, &fitted)));
    println!();
}
