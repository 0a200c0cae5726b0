//! The rating's constants: those that best say which rounds a contestant solved.

use countdown_explorer::difficulty::Rating;
use countdown_explorer::difficulty::model::{EFFORTS, INTERCEPT, SLOPE, effort_measures};

use crate::maths::{auc, log_ease, minimise};
use crate::records::Record;

/// The constants are the weights of the efforts, and then these two.
const AT_INTERCEPT: usize = EFFORTS.len();
const AT_SLOPE: usize = EFFORTS.len() + 1;

fn measures(record: &Record) -> Vec<[f64; EFFORTS.len()]> {
    record.answer.solutions().iter().map(effort_measures).collect()
}

fn chance(constants: &[f64], log_ease: f64) -> f64 {
    1.0 / (1.0 + (-constants[AT_INTERCEPT] - constants[AT_SLOPE] * log_ease).exp())
}

fn fit(records: &[Record]) -> Vec<f64> {
    let rounds = Vec::from_iter(records.iter().map(|it| (measures(it), it.was_solved)));
    minimise(vec![0.5; AT_SLOPE + 1], |constants, gradient| {
        let mut loss = 0.0;
        for (solutions, was_solved) in &rounds {
            let (log_ease, means) = log_ease(solutions, constants);
            let chance = chance(constants, log_ease);
            loss -= if *was_solved { chance } else { 1.0 - chance }.ln();
            let error = chance - f64::from(*was_solved);
            for (slope, mean) in gradient.iter_mut().zip(means) {
                *slope -= error * constants[AT_SLOPE] * mean;
            }
            gradient[AT_INTERCEPT] += error;
            gradient[AT_SLOPE] += error * log_ease;
        }
        loss
    })
}

pub fn report(fitted_on: &[Record], held_out: &[Record]) {
    println!("## The rating, fitted on {} rounds\n", fitted_on.len());
    let fitted = fit(fitted_on);
    let efforts = EFFORTS.iter().map(|&(value, name)| (name, value));
    crate::print_constants(efforts.chain([("intercept", INTERCEPT), ("slope", SLOPE)]), &fitted);

    let were_solved = Vec::from_iter(held_out.iter().map(|it| it.was_solved));
    let scores = |score: &dyn Fn(&Record) -> f64| Vec::from_iter(held_out.iter().map(score));
    let ratings = scores(&|it| Rating::of(&it.answer).map_or(0.0, Rating::get));
    println!("| {} rounds held out | AUC |\n| --- | --- |", held_out.len());
    for (name, scores) in [
        ("the number of solutions", &scores(&|it| it.answer.solutions().len() as f64)),
        ("the library's rating", &ratings),
        ("as fitted now", &scores(&|it| chance(&fitted, log_ease(&measures(it), &fitted).0))),
    ] {
        println!("| {name} | {:.3} |", auc(scores, &were_solved));
    }

    println!("\n| rated from | rounds | mean rating | share solved |\n| --- | --- | --- | --- |");
    for fifth in 0..5 {
        let is_in_band = |(rating, _): &(&f64, &bool)| ((**rating * 5.0) as u32).min(4) == fifth;
        let band = Vec::from_iter(ratings.iter().zip(&were_solved).filter(is_in_band));
        let mean = band.iter().map(|(rating, _)| **rating).sum::<f64>() / band.len() as f64;
        let solved = band.iter().filter(|(_, solved)| **solved).count() as f64 / band.len() as f64;
        println!("| {:.1} | {} | {mean:.2} | {solved:.2} |", f64::from(fifth) / 5.0, band.len());
    }
    println!();
}
