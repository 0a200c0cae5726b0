//! A line that names keys.

use countdown_explorer::search::Pace;
use ratatui::prelude::*;

use crate::tui::theme::{CYAN, YELLOW};

/// Each key, and what it does.
pub fn keys<'a>(keys: &[(&'a str, &'a str)]) -> Line<'a> {
    Line::from_iter(keys.iter().flat_map(|&(key, does)| {
        [format!(" {key} ").fg(YELLOW).bold(), format!("{does} ").fg(CYAN)]
    }))
}

/// As many of `wanted` as fit in `width`, and then all of `needed`.
pub fn keys_within<'a>(
    width: u16,
    wanted: &[(&'a str, &'a str)],
    needed: &[(&'a str, &'a str)],
) -> Line<'a> {
    let mut lines =
        (0..=wanted.len()).rev().map(|count| keys(&[&wanted[..count], needed].concat()));
    lines.find(|line| line.width() <= usize::from(width) + 1).unwrap_or_else(|| keys(needed))
}

/// The keys for the named paces, other than the present one.
pub fn pace_keys(pace: Pace) -> impl Iterator<Item = (&'static str, &'static str)> {
    let paces = [
        (Pace::Max, ("f", "flat out")),
        (Pace::BEEB, ("b", "Beeb")),
        (Pace::Ramp, ("a", "speed up")),
    ];
    paces.into_iter().filter(move |&(other, _)| other != pace).map(|(_, key)| key)
}
