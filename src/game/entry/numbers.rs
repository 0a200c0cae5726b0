//! The grammar of a round: numbers, separators, and the marks and labels between them.

use super::EntryError;
use crate::game::numeral::{is_separator, narrowed, number};
use crate::game::{LARGE_TILES, Target, Tiles, TilesError, excerpt, read_number};

/// The largest tile of the pool. Anything above it can only be meant as the target.
pub const LARGEST_TILE: u64 = LARGE_TILES[LARGE_TILES.len() - 1];

/// Marks that may stand anywhere, as an option does on a command line.
const FLAGS: [&str; 2] = ["--target", "-t"];
/// Marks that stand before or after all the tiles.
const MARKS: [&str; 5] = ["target", "->", "=>", "→", "="];
/// Words that only say that tiles follow.
const BEFORE_TILES: [&str; 3] = ["numbers", "tiles", "selection"];
/// What may stand before a round's number in a list, as in `R03:` or `Round 3.`
const LABELS: [&str; 9] = ["round", "question", "puzzle", "problem", "game", "no.", "r", "q", "#"];

/// The numbers in some text, before the unmarked ones are told apart.
pub struct Numbers {
    pub unmarked: Vec<u64>,
    pub marked: Option<u64>,
    /// Two or more of them that could be one, such as `1,250`, though others are spaced out.
    could_be_one: Option<String>,
}

impl Numbers {
    pub fn read(text: &str) -> Result<Self, EntryError> {
        let text = narrowed(text);
        let text = after_label(text.trim_start()).unwrap_or(&text).trim_matches(is_separator);
        if let Some(last @ ('-' | '=')) = text.chars().next_back() {
            return Err(EntryError::LoneSign(last));
        }
        let unmarked = Vec::with_capacity(Tiles::MAX + 1);
        let mut numbers = Self { unmarked, marked: None, could_be_one: None };
        let (mut rest, mut has_ended, mut spaced_words) = (text, false, 0);
        while !rest.is_empty() {
            // Nearly always, a round is plain numbers with spaces between them.
            if let Some((number, tail)) = plain_number(rest)
                && !has_ended
            {
                spaced_words += usize::from(is_spaced(text, rest));
                numbers.add(number)?;
                rest = tail.trim_start_matches(is_separator);
                continue;
            }
            let flagged = after(rest, &FLAGS);
            let tail = if let Some(tail) = after(rest, &BEFORE_TILES).or(numbers.after_dash(rest)) {
                tail.trim_start().trim_start_matches(':')
            } else if let Some(tail) = flagged.or(after(rest, &MARKS)).or(numbers.after_colon(rest))
            {
                has_ended = flagged.is_none() && !numbers.unmarked.is_empty();
                numbers.read_target(tail)?
            } else if rest.starts_with(':') {
                return Err(EntryError::NotOneTarget);
            } else {
                let is_spaced = is_spaced(text, rest);
                spaced_words += usize::from(is_spaced);
                let tail = numbers.read_unmarked(rest, is_spaced)?;
                if has_ended {
                    return Err(EntryError::NotOneTarget);
                }
                tail
            };
            rest = tail.trim_start_matches(is_separator);
        }
        numbers.could_be_one.take_if(|_| spaced_words < 2);
        Ok(numbers)
    }

    /// Reads the number after a mark, and gives the rest of the text.
    fn read_target<'a>(&mut self, text: &'a str) -> Result<&'a str, EntryError> {
        let text = text.trim_start_matches(|c| is_separator(c) || c == ':' || c == '=');
        let (word, tail) = split_word(text, is_space);
        if word.is_empty() || self.marked.is_some() {
            return Err(EntryError::NotOneTarget);
        }
        self.marked = Some(word.parse::<Target>()?.get());
        Ok(tail)
    }

    /// Reads the number that `text` starts with, and gives the rest.
    fn read_unmarked<'a>(&mut self, text: &'a str, is_spaced: bool) -> Result<&'a str, EntryError> {
        let (word, tail) = split_word(text, is_separator);
        self.add(number(word)?)?;
        if is_spaced && tail.starts_with(',') {
            let joined = split_word(text, is_space).0.trim_end_matches(',');
            if joined.contains(',') && read_number(joined).is_ok() {
                self.could_be_one = Some(excerpt(joined));
            }
        }
        Ok(tail)
    }

    fn add(&mut self, number: u64) -> Result<(), TilesError> {
        self.unmarked.push(number);
        // One of them may yet prove to be the target.
        if self.unmarked.len() > Tiles::MAX + 1 { Err(TilesError::TooMany) } else { Ok(()) }
    }

    /// What follows the dash of `5 3 10 - target: 821`, or the colon of `Target 821: 5 3 10`.
    fn after_dash<'a>(&self, text: &'a str) -> Option<&'a str> {
        let tail = text.strip_prefix(['-', '–', '—', ':'])?.trim_start();
        let tiles_follow = text.starts_with(':') && self.unmarked.is_empty();
        (tiles_follow || after(tail, &["target"]).is_some()).then_some(tail)
    }

    /// What follows the colon of `3,7,25:46`. After a number above 100, it marks nothing.
    fn after_colon<'a>(&self, text: &'a str) -> Option<&'a str> {
        text.strip_prefix(':').filter(|_| self.unmarked.iter().all(|&it| it <= LARGEST_TILE))
    }

    pub fn mark_the_only_large(&mut self) {
        let mut large = (0..self.unmarked.len()).filter(|&at| self.unmarked[at] > LARGEST_TILE);
        if let (None, Some(at), None) = (self.marked, large.next(), large.next()) {
            self.marked = Some(self.unmarked.remove(at));
        }
    }

    /// The unmarked numbers as tiles. Six ordinary ones leave no doubt about a comma.
    pub fn tiles(&self) -> Result<Tiles, EntryError> {
        let is_ordinary = |tile: &u64| (1..=LARGEST_TILE).contains(tile);
        match &self.could_be_one {
            Some(_)
                if self.unmarked.len() == Tiles::USUAL && self.unmarked.iter().all(is_ordinary) => {
            }
            Some(word) => return Err(EntryError::AmbiguousComma(word.clone())),
            None => {}
        }
        Ok(Tiles::new(&self.unmarked)?)
    }
}

/// Any separator but the comma, which may be part of a number.
fn is_space(c: char) -> bool {
    c != ',' && is_separator(c)
}

/// Whether `rest`, the end of `text`, is parted from the number before it by more than a comma.
fn is_spaced(text: &str, rest: &str) -> bool {
    !matches!(text.as_bytes()[..text.len() - rest.len()], [.., b'0'..=b'9', b','])
}

/// The digits that `text` starts with, if a space or nothing follows them, and the rest.
fn plain_number(text: &str) -> Option<(u64, &str)> {
    let (digits, tail) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    let tail = if tail.is_empty() { tail } else { tail.strip_prefix(' ')? };
    Some((digits.parse().ok()?, tail))
}

/// What follows, if `text` starts with one of `words` in any letter case.
fn after<'a>(text: &'a str, words: &[&str]) -> Option<&'a str> {
    if text.starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    words.iter().find_map(|word| {
        let (head, tail) = text.split_at_checked(word.len())?;
        head.eq_ignore_ascii_case(word).then_some(tail)
    })
}

/// What follows a label that cannot be a tile, such as `2)` or `R03:`.
fn after_label(text: &str) -> Option<&str> {
    let numbered = after(text, &LABELS).map(|tail| tail.trim_start_matches([' ', '#']));
    let digits = numbered.unwrap_or(text);
    let tail = digits.trim_start_matches(|c: char| c.is_ascii_digit());
    let ends: &[&str] = if numbered.is_some() { &[")", ":", ". "] } else { &[")"] };
    after(tail, ends).filter(|_| tail.len() < digits.len())
}

/// Splits at the first separator, or at a mark that touches a number, as in `4=710`.
fn split_word(text: &str, ends: impl Fn(char) -> bool) -> (&str, &str) {
    let end = (text.char_indices().skip(1)).find(|&(at, c)| {
        ends(c) || matches!(c, '=' | ':' | '→') || c == '-' && text[at..].starts_with("->")
    });
    text.split_at(end.map_or(text.len(), |(at, _)| at))
}
