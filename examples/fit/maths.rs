//! Maximum likelihood, and ranks.

/// Keeps a constant near 0 where the rounds say little about it.
const RIDGE: f64 = 0.05;

pub fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// ln of the sum of e^-cost over some solutions, and the mean of their measures when each is
/// weighted by its e^-cost. That mean is minus the gradient of the first.
pub fn log_ease<const N: usize>(solutions: &[[f64; N]], weights: &[f64]) -> (f64, [f64; N]) {
    let costs = Vec::from_iter(solutions.iter().map(|measures| dot(measures, weights)));
    let least = costs.iter().copied().fold(f64::INFINITY, f64::min);
    let (mut total, mut sums) = (0.0, [0.0; N]);
    for (cost, measures) in costs.iter().zip(solutions) {
        let ease = (least - cost).exp();
        total += ease;
        for (sum, measure) in sums.iter_mut().zip(measures) {
            *sum += ease * measure;
        }
    }
    (total.ln() - least, sums.map(|sum| sum / total))
}

/// The constants, from `start`, at which `loss` is least, by the BFGS method. `loss` adds its gradient
/// to its second argument.
pub fn minimise(start: Vec<f64>, loss: impl Fn(&[f64], &mut [f64]) -> f64) -> Vec<f64> {
    let evaluate = |at: &[f64]| {
        let mut gradient = Vec::from_iter(at.iter().map(|it| 2.0 * RIDGE * it));
        (loss(at, &mut gradient) + RIDGE * dot(at, at), gradient)
    };
    let size = start.len();
    let unit_row = |row| Vec::from_iter((0..size).map(|at| if at == row { 1e-3 } else { 0.0 }));
    let mut inverse_curvature = Vec::from_iter((0..size).map(unit_row));
    let (mut at, (mut value, mut gradient)) = (start.clone(), evaluate(&start));
    loop {
        let mut step = Vec::from_iter(inverse_curvature.iter().map(|row| -dot(row, &gradient)));
        let (next, (next_value, next_gradient)) = loop {
            if -dot(&step, &gradient) < 1e-8 {
                return at;
            }
            let next = Vec::from_iter(at.iter().zip(&step).map(|(at, step)| at + step));
            let there = evaluate(&next);
            if there.0 < value + 1e-4 * dot(&step, &gradient) {
                break (next, there);
            }
            step = step.iter().map(|it| it / 2.0).collect();
        };
        let change =
            Vec::from_iter(next_gradient.iter().zip(&gradient).map(|(new, old)| new - old));
        learn_curvature(&mut inverse_curvature, &step, &change);
        (at, value, gradient) = (next, next_value, next_gradient);
    }
}

/// The BFGS update, for a `step` that made this `change` in the gradient.
fn learn_curvature(inverse: &mut [Vec<f64>], step: &[f64], change: &[f64]) {
    let along = dot(step, change);
    if along <= 0.0 {
        return;
    }
    let foreseen = Vec::from_iter(inverse.iter().map(|row| dot(row, change)));
    let scale = 1.0 + dot(change, &foreseen) / along;
    for (i, row) in inverse.iter_mut().enumerate() {
        for (j, cell) in row.iter_mut().enumerate() {
            *cell +=
                (scale * step[i] * step[j] - foreseen[i] * step[j] - step[i] * foreseen[j]) / along;
        }
    }
}

/// Each number's rank from 0, with equals sharing the mean of theirs.
fn ranks(numbers: &[f64]) -> Vec<f64> {
    let mut sorted = numbers.to_vec();
    sorted.sort_by(f64::total_cmp);
    let rank = |number: &f64| {
        let below = sorted.partition_point(|it| it < number);
        (below + sorted.partition_point(|it| it <= number) - 1) as f64 / 2.0
    };
    numbers.iter().map(rank).collect()
}

/// Spearman's rank correlation.
pub fn spearman(a: &[f64], b: &[f64]) -> f64 {
    let middle = (a.len() as f64 - 1.0) / 2.0;
    let [a, b] = [a, b].map(|it| Vec::from_iter(ranks(it).iter().map(|rank| rank - middle)));
    dot(&a, &b) / (dot(&a, &a) * dot(&b, &b)).sqrt()
}

/// The chance that a round which was solved scores above one which was not.
pub fn auc(scores: &[f64], were_solved: &[bool]) -> f64 {
    let ranks = ranks(scores).into_iter().zip(were_solved);
    let of_solved = Vec::from_iter(ranks.filter(|(_, solved)| **solved).map(|(rank, _)| rank));
    let (solved, missed) = (of_solved.len() as f64, (scores.len() - of_solved.len()) as f64);
    (of_solved.iter().sum::<f64>() - solved * (solved - 1.0) / 2.0) / (solved * missed)
}
