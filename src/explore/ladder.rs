//! The round numbers through which the sample rate and the pace step.

/// 1, 2, 5, 10, 20, 50 and so on, up to a billion.
fn rungs() -> impl DoubleEndedIterator<Item = u64> {
    (0..28).map(|rung| [1, 2, 5][rung % 3] * 10_u64.pow(rung as u32 / 3))
}

pub(super) fn below(number: f64) -> Option<u64> {
    rungs().rfind(|&rung| (rung as f64) < number)
}

pub(super) fn above(number: f64) -> Option<u64> {
    rungs().find(|&rung| rung as f64 > number)
}
