//! A line that names keys.

use ratatui::prelude::*;

use crate::tui::theme::{CYAN, YELLOW};

/// Each key, and what it does.
pub fn keys<'a>(keys: &[(&'a str, &'a str)]) -> Line<'a> {
    Line::from_iter(keys.iter().flat_map(|&(key, does)| {
        [format!(" {key} ").fg(YELLOW).bold(), format!("{does} ").fg(CYAN)]
    }))
}
