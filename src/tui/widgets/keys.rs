//! A line that names keys.

use countdown_explorer::search::Pace;
use ratatui::prelude::*;

use crate::tui::theme::{CYAN, YELLOW};

/// A key, and what it does.
pub type Key = (&'static str, &'static str);

pub fn keys(keys: &[Key]) -> Line<'static> {
    let mut line = Line::default();
    for (key, does) in keys {
        line.extend([format!(" {key} ").fg(YELLOW).bold(), format!("{does} ").fg(CYAN)]);
    }
    line
}

/// As many of `wanted` as fit in `width`, and then all of `needed`.
pub fn keys_within(width: u16, wanted: &[Key], needed: &[Key]) -> Line<'static> {
    let line = keys(&[wanted, needed].concat());
    match wanted.split_last() {
        // The space at the end of the line need not fit.
        Some((_, fewer)) if line.width() > usize::from(width) + 1 => {
            keys_within(width, fewer, needed)
        }
        _ => line,
    }
}

/// The keys for the named paces, other than the present one.
pub fn pace_keys(pace: Pace) -> impl Iterator<Item = Key> {
    let paces =
        [(Pace::Max, "f", "flat out"), (Pace::BEEB, "b", "Beeb"), (Pace::Ramp, "a", "speed up")];
    paces.into_iter().filter(move |&(other, ..)| other != pace).map(|(_, key, does)| (key, does))
}
