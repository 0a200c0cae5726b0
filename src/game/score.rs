//! Scoring.

/// What an answer this far from the target scores.
///
/// ```
/// use countdown_explorer::game::points;
///
/// assert_eq!([0, 1, 5, 6, 10, 11].map(points), [10, 7, 7, 5, 5, 0]);
/// ```
pub fn points(away: u64) -> u32 {
    match away {
        0 => 10,
        1..=5 => 7,
        6..=10 => 5,
        _ => 0,
    }
}
