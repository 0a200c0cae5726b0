//! What is kept of a strategy's attempts. Unlike blind ones, they cannot be drawn again.

use super::driver::Made;
use super::packed::Layout;
use crate::game::{Round, Tiles};
use crate::notation::Attempt;
use crate::search::Valued;

/// How many of its latest attempts a search can [`recall`](crate::search::Search::recall), whatever
/// its strategy. They take 8 MB.
pub const HISTORY: u64 = 1 << 20;
/// How many of its latest attempts its course covers.
const COURSE: u64 = 600;

// A packed record holds the attempt's layout, then its parent's, and then these flags.
const HAS_PARENT: u64 = 1 << (2 * Layout::PACKED_BITS);
const IS_KEPT: u64 = HAS_PARENT << 1;
const IS_DROPPED: u64 = HAS_PARENT << 2;
const IS_RESTART: u64 = HAS_PARENT << 3;

/// Where a strategy stood, in a search's [`course`](crate::search::Search::course).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// After this many attempts.
    pub n: u64,
    /// The distance from the target of the attempt that it was building on. For a strategy that
    /// keeps nothing, that of its latest.
    pub away: u64,
    /// How many times it had [started again](super::Drafter::restart).
    pub restarts: u64,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct History {
    /// A ring buffer of packed records.
    records: Vec<u64>,
    made: u64,
    restarts: u64,
}

impl History {
    #[inline]
    pub fn push(&mut self, made: &Made, is_restart: bool) {
        let Made { draft, kept, .. } = made;
        let parent = draft.from.map_or(0, |it| it.pack() << Layout::PACKED_BITS | HAS_PARENT);
        let fate = kept.map_or(0, |is_kept| if is_kept { IS_KEPT } else { IS_DROPPED });
        let record = draft.layout.pack() | parent | fate | if is_restart { IS_RESTART } else { 0 };
        match self.records.get_mut((self.made % HISTORY) as usize) {
            Some(oldest) => *oldest = record,
            None => self.records.push(record),
        }
        self.made += 1;
        self.restarts += u64::from(is_restart);
    }

    fn packed(&self, n: u64) -> u64 {
        self.records[((n - 1) % HISTORY) as usize]
    }

    /// Attempt `n`, counting from 1.
    pub fn get(&self, n: u64, tiles: &Tiles) -> Option<Record> {
        if n == 0 || n > self.made || self.made - n >= HISTORY {
            return None;
        }
        let record = self.packed(n);
        let attempt = |shift: usize| Layout::unpack(record >> shift).attempt(tiles);
        Some(Record {
            attempt: attempt(0),
            from: (record & HAS_PARENT != 0).then(|| attempt(Layout::PACKED_BITS)),
            kept: (record & (IS_KEPT | IS_DROPPED) != 0).then_some(record & IS_KEPT != 0),
        })
    }

    pub fn course(&self, round: &Round) -> Vec<Position> {
        let latest = self.made.saturating_sub(COURSE) + 1..=self.made;
        let restarts_at = |n| u64::from(self.packed(n) & IS_RESTART != 0);
        let mut restarts = self.restarts - latest.clone().map(restarts_at).sum::<u64>();
        let (mut course, mut current, mut builds) = (Vec::new(), None, false);
        for (n, record) in latest.filter_map(|n| Some((n, self.get(n, &round.tiles)?))) {
            restarts += restarts_at(n);
            builds |= record.kept.is_some();
            current = match record.kept {
                Some(false) => record.from.or(current.filter(|_| restarts_at(n) == 0)),
                // The sweep's attempts are not the strategy's own.
                None if builds => current,
                _ => Some(record.attempt),
            };
            let away = current.and_then(|it| Valued::of(it, round.target).away);
            course.extend(away.map(|away| Position { n, away, restarts }));
        }
        course
    }
}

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
