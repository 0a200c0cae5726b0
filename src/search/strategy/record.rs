//! An attempt as the sample shows it.

use crate::notation::Attempt;

/// An attempt, where it came from, and what became of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Record {
    /// The attempt.
    pub attempt: Attempt,
    /// What it is a change to. `None` if it was drawn afresh or taken from a list.
    pub from: Option<Attempt>,
    /// Whether the strategy kept it to build on. `None` if the strategy never builds on any.
    pub kept: Option<bool>,
}

/// One tile or symbol of an attempt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    /// How it is written.
    pub text: String,
    /// Whether it differs from the attempt that this one was made from.
    pub is_changed: bool,
}

impl Record {
    /// The attempt's tiles and symbols, in the order written. Where it only lost a tile, the two
    /// pieces on either side of the gap count as changed.
    ///
    /// ```
    /// use countdown_explorer::search::strategy::Record;
    ///
    /// let (attempt, from) = ("100m2t8-9+5".parse()?, Some("100t8-9+5".parse()?));
    /// let pieces = Record { attempt, from, kept: Some(true) }.pieces();
    /// let changed = pieces.into_iter().filter(|piece| piece.is_changed);
    /// assert_eq!(String::from_iter(changed.map(|piece| piece.text)), "m2");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn pieces(&self) -> Vec<Piece> {
        let new = spelt(&self.attempt);
        let changes = changes(&spelt(self.from.as_ref().unwrap_or(&self.attempt)), &new);
        new.into_iter().zip(changes).map(|(text, is_changed)| Piece { text, is_changed }).collect()
    }
}

fn spelt(attempt: &Attempt) -> Vec<String> {
    let mut symbols = attempt.symbols();
    let mut pieces = Vec::new();
    for tile in attempt.tiles() {
        pieces.push(tile.to_string());
        pieces.extend(symbols.next().map(|symbol| symbol.to_char().to_string()));
    }
    pieces
}

/// Whether each piece of `new` has changed.
fn changes(old: &[String], new: &[String]) -> Vec<bool> {
    if old.len() == new.len() {
        return old.iter().zip(new).map(|(old, new)| old != new).collect();
    }
    let shorter = old.len().min(new.len());
    let same_end = old.iter().rev().zip(new.iter().rev()).take_while(|(a, b)| a == b).count();
    let same_start = old.iter().zip(new).take_while(|(a, b)| a == b).count();
    let (start, end) = (same_start.min(shorter - same_end), new.len() - same_end);
    let changed = if start < end { start..end } else { start.saturating_sub(1)..end + 1 };
    (0..new.len()).map(|at| changed.contains(&at)).collect()
}
