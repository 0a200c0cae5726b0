//! Reading a round as people type it. One reader serves every interface, and it never guesses.

mod list;

use std::str::FromStr;

use smallvec::SmallVec;

use super::numeral::{is_separator, narrowed, number};
use super::{LARGE_TILES, Round, Target, Tiles, TilesError, excerpt, read_number};
use list::Lead;
pub use list::List;

/// The largest tile of the pool. Anything above it can only be meant as the target.
const LARGEST_TILE: u64 = LARGE_TILES[LARGE_TILES.len() - 1];
/// Marks of the target that may stand anywhere, as an option does on a command line.
const FLAGS: [&str; 2] = ["--target", "-t"];
/// Marks of the target that stand before or after all the tiles.
const MARKS: [&str; 4] = ["->", "=>", "→", "="];
/// These part numbers, but only with a space on each side.
const DASHES: [char; 5] = ['-', '–', '—', '/', '|'];
/// To pass over one of these as a label would lose a number, or make a round of a sum.
const ARITHMETIC: &str = "one two three four five six seven eight nine ten twenty fifty seventy \
    hundred thousand and plus minus times";

/// What somebody typed for a round: tiles, and perhaps a target.
///
/// Spaces, commas and semicolons separate numbers. The target is marked by `-t`, `=`, `→`, `->`,
/// `:` or the word `target`, or is the only number under a label in any language. Unmarked, it is
/// the only number above 100, or the last of seven when that is 100. Six unmarked numbers, none
/// above 100, are tiles without a target.
///
/// ```
/// use countdown_explorer::game::Entry;
///
/// assert_eq!("3 3 8 8 = 24".parse::<Entry>()?.target.map(|target| target.get()), Some(24));
/// assert_eq!("3 6 25 50 75 100".parse::<Entry>()?.target, None);
/// assert!("3 3 8 8 24".parse::<Entry>().is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The tiles.
    pub tiles: Tiles,
    /// The target, if one was given.
    pub target: Option<Target>,
}

impl Entry {
    /// Reads tiles for a spectrum: every number is a tile, except a marked target or the only
    /// number above 100 among seven.
    ///
    /// # Errors
    ///
    /// If the text is not a set of tiles, with or without a target.
    pub fn of_tiles(text: &str) -> Result<Self, EntryError> {
        let mut numbers = Numbers::read(text)?;
        if numbers.unmarked.len() == Tiles::USUAL + 1 {
            numbers.mark_the_only_large();
        }
        numbers.entry()
    }

    /// The round, if there is a target.
    ///
    /// # Errors
    ///
    /// [`EntryError::NoTarget`] if there is none.
    pub fn round(self) -> Result<Round, EntryError> {
        let target = self.target.ok_or(EntryError::NoTarget)?;
        Ok(Round { tiles: self.tiles, target })
    }
}

impl FromStr for Entry {
    type Err = EntryError;

    fn from_str(text: &str) -> Result<Self, EntryError> {
        let mut numbers = Numbers::read(text)?;
        numbers.mark_the_only_large();
        if numbers.marked.is_none() && !numbers.unmarked.is_empty() {
            // The 603 of `Goal 603: 2 8 3 9 5 75` could be the target, or the line's number.
            let has_large =
                numbers.unmarked.iter().chain(&numbers.line_number).any(|&it| it > LARGEST_TILE);
            match numbers.unmarked[..] {
                [_, _, _, _, _, _] if !has_large => {}
                [_, _, _, _, _, _, LARGEST_TILE] if !has_large => {
                    numbers.marked = numbers.unmarked.pop();
                }
                _ => return Err(EntryError::Unmarked),
            }
        }
        numbers.entry()
    }
}

impl FromStr for Round {
    type Err = EntryError;

    fn from_str(text: &str) -> Result<Self, EntryError> {
        text.parse::<Entry>()?.round()
    }
}

impl FromStr for Tiles {
    type Err = EntryError;

    fn from_str(text: &str) -> Result<Self, EntryError> {
        match Numbers::read(text)?.entry()? {
            Entry { tiles, target: None } => Ok(tiles),
            _ => Err(EntryError::UnwantedTarget),
        }
    }
}

impl FromStr for Target {
    type Err = EntryError;

    fn from_str(text: &str) -> Result<Self, EntryError> {
        match text.trim_matches(is_separator) {
            "" => Err(EntryError::NoTarget),
            number => Self::new(read_number(number)?),
        }
    }
}

/// The numbers in some text, before the unmarked ones are told apart.
#[derive(Default)]
struct Numbers {
    unmarked: SmallVec<[u64; Tiles::MAX + 1]>,
    marked: Option<u64>,
    /// Two or more of them that could be one, such as `1,250`, though others are spaced out.
    could_be_one: Option<String>,
    /// The 3 of `Round 3:`.
    line_number: Option<u64>,
    /// The label before the first unmarked number, and any between two of them.
    labels: [Option<Label>; 2],
}

/// Words that stand before some numbers.
struct Label {
    words: String,
    has_colon: bool,
    /// How many unmarked numbers stand before it.
    at: usize,
}

impl Numbers {
    fn read(text: &str) -> Result<Self, EntryError> {
        let mut numbers = Self::default();
        // Nearly always, tiles are plain numbers with spaces between them.
        if text.bytes().all(|byte| byte.is_ascii_digit() || byte == b' ') {
            let read = |word: &str| word.parse().or_else(|_| number(word));
            text.split_ascii_whitespace().try_for_each(|word| numbers.add(read(word)?))?;
            return Ok(numbers);
        }
        let text = narrowed(text);
        let mut text = text.trim_start();
        if let Some((number, tail)) = line_number(text) {
            (numbers.line_number, text) = (Some(number), tail);
        }
        let text = without_remark(text).trim_matches(is_separator);
        if let Some(last @ ('-' | '=')) = text.chars().next_back() {
            return Err(EntryError::LoneSign(last));
        }
        let (mut rest, mut has_ended, mut words) = (next_word(text), false, 0);
        while !rest.is_empty() {
            rest = next_word(if let Some(tail) = after(rest, &FLAGS) {
                numbers.read_target(tail)?
            } else if let Some(tail) = numbers.after_mark(rest) {
                has_ended = !numbers.unmarked.is_empty();
                numbers.read_target(tail)?
            } else if let Some(tail) = rest.strip_prefix(':') {
                // Only the colon of `Target 821: 5 3 10` may mark nothing.
                numbers.unmarked.is_empty().then_some(tail).ok_or(EntryError::NotOneTarget)?
            } else if let Some(tail) = numbers.read_label(rest)? {
                tail
            } else {
                let (word, tail) = split_word(rest);
                words += 1;
                numbers.read_unmarked(word)?;
                (!has_ended).then_some(tail).ok_or(EntryError::NotOneTarget)?
            });
        }
        numbers.could_be_one.take_if(|_| words < 2);
        numbers.mark_by_labels()?;
        Ok(numbers)
    }

    /// What follows a mark of the target. After a number above 100, a colon is none.
    fn after_mark<'a>(&self, text: &'a str) -> Option<&'a str> {
        let colon = text.strip_prefix(':');
        let (words, tail) = split_words(colon.map_or(text, str::trim_start));
        if names_the_target(words) {
            return Some(next_word(tail));
        }
        let are_tiles = self.unmarked.iter().max().is_some_and(|&it| it <= LARGEST_TILE);
        after(text, &MARKS).or(colon.filter(|_| are_tiles))
    }

    /// Reads the number after a mark, and gives the rest of the text.
    fn read_target<'a>(&mut self, text: &'a str) -> Result<&'a str, EntryError> {
        let text = text.trim_start_matches(|c| is_separator(c) || c == ':' || c == '=');
        let (word, tail) = split_word(text);
        if word.is_empty() || self.marked.is_some() {
            return Err(EntryError::NotOneTarget);
        }
        self.marked = Some(word.parse::<Target>()?.get());
        Ok(tail)
    }

    /// Reads the label that `text` starts with, if it does, and gives the rest.
    fn read_label<'a>(&mut self, text: &'a str) -> Result<Option<&'a str>, EntryError> {
        let (words, tail) = split_words(text);
        if words.is_empty() {
            return Ok(None);
        }
        let after_colon = after(tail, &MARKS).or(tail.strip_prefix(':'));
        let (at, has_colon) = (self.unmarked.len(), after_colon.is_some());
        // The `l` of `l0`, the `x` of `6 x 4` and the `K` of a hand of cards are no labels.
        let touches = text[words.len()..].starts_with(|c: char| c.is_ascii_digit());
        let is_word = !words.is_ascii() || words.len() > 1 && !touches;
        let tail = next_word(after_colon.unwrap_or(tail));
        let place = &mut self.labels[usize::from(at > 0)];
        // In `Round 3 - 6 4 2 = 24`, the first number is part of the label.
        let is_bare = !has_colon && is_word && !Lead::of(tail).is_some_and(|it| it.heads_a_list());
        if !(has_colon || is_bare) || !tail.starts_with(char::is_numeric) || place.is_some() {
            return Ok(None);
        }
        *place = Some(Label { words: excerpt(words), has_colon, at });
        // A comma in a number that stands alone marks thousands.
        match read_number(tail) {
            Ok(number) if at > 1 => self.add(number).map(|()| Some("")),
            _ => Ok(Some(tail)),
        }
    }

    /// Reads a number, or several with only commas between them.
    fn read_unmarked(&mut self, word: &str) -> Result<(), EntryError> {
        if word.contains(',') && read_number(word).is_ok() {
            self.could_be_one = Some(excerpt(word));
        }
        word.split(',').try_for_each(|digits| self.add(number(digits)?))
    }

    fn add(&mut self, number: u64) -> Result<(), EntryError> {
        self.unmarked.push(number);
        // One of them may yet prove to be the target.
        if self.unmarked.len() > Tiles::MAX + 1 { Err(TilesError::TooMany.into()) } else { Ok(()) }
    }

    /// Of two lists that a label parts, the one with a single number is the target.
    fn mark_by_labels(&mut self) -> Result<(), EntryError> {
        let [first, Some(second)] = &self.labels else { return Ok(()) };
        let is_capital = !second.words.starts_with(char::is_lowercase);
        let single = match self.unmarked.split_at(second.at) {
            _ if self.marked.is_some() => None,
            (tiles @ [_, _, ..], &[target]) => {
                // A bare word, such as the `et` of `3, 7 et 25`, may only join the last tile on.
                Some((tiles, target, second.at, second.has_colon || is_capital || first.is_some()))
            }
            (&[target], tiles @ [_, _, ..]) => Some((tiles, target, 0, first.is_some())),
            _ => None,
        };
        let (.., at, _) = single
            .filter(|&(tiles, target, _, is_labelled)| {
                let ceiling = if is_labelled { target.max(LARGEST_TILE) } else { LARGEST_TILE };
                (is_labelled || target > LARGEST_TILE) && tiles.iter().all(|&it| it <= ceiling)
            })
            .ok_or_else(|| EntryError::NotANumber(second.words.clone()))?;
        self.marked = Some(self.unmarked.remove(at));
        Ok(())
    }

    fn mark_the_only_large(&mut self) {
        let mut large = (0..self.unmarked.len()).filter(|&at| self.unmarked[at] > LARGEST_TILE);
        if let (None, Some(at), None) = (self.marked, large.next(), large.next()) {
            self.marked = Some(self.unmarked.remove(at));
        }
    }

    /// The unmarked numbers as tiles, and the marked one as the target.
    fn entry(&self) -> Result<Entry, EntryError> {
        let (tiles, is_ordinary) = (&self.unmarked, |tile| (1..=LARGEST_TILE).contains(tile));
        let target = self.marked.map(Target::new).transpose()?;
        match (&self.could_be_one, &self.labels[0]) {
            // Six ordinary tiles leave no doubt about a comma.
            (Some(word), _) if !(tiles.len() == Tiles::USUAL && tiles.iter().all(is_ordinary)) => {
                Err(EntryError::AmbiguousComma(word.clone()))
            }
            // In `Puzzle 12 3 3 8 8 = 24`, the 12 could be a tile or the puzzle's number.
            (_, Some(Label { words, has_colon: false, .. }))
                if tiles.len() != Tiles::USUAL && !names_the_tiles(words) =>
            {
                Err(EntryError::BareLabel(words.clone()))
            }
            _ => Ok(Entry { tiles: Tiles::new(tiles)?, target }),
        }
    }
}

/// `text` from its next word or number on.
fn next_word(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches(is_separator);
        match text.strip_prefix(DASHES) {
            Some(tail) if tail.chars().next().is_none_or(char::is_whitespace) => text = tail,
            _ => return text,
        }
    }
}

/// What follows, if `text` starts with one of `words` in any letter case.
fn after<'a>(text: &'a str, words: &[&str]) -> Option<&'a str> {
    words.iter().find_map(|word| {
        let (head, tail) = text.split_at_checked(word.len())?;
        head.eq_ignore_ascii_case(word).then_some(tail)
    })
}

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

/// Splits at the first separator, or at a mark that touches a number, as in `4=710`. A comma before
/// a digit may be part of a number, so it stays in the word.
fn split_word(text: &str) -> (&str, &str) {
    let end = text.char_indices().skip(1).find(|&(at, c)| match c {
        ',' => split_digits(&text[at + 1..]).0.is_empty(),
        _ => is_separator(c) || matches!(c, '=' | ':' | '→') || text[at..].starts_with("->"),
    });
    text.split_at(end.map_or(text.len(), |(at, _)| at))
}

/// The words that `text` starts with, if they could be a label, and what follows their spaces.
fn split_words(text: &str) -> (&str, &str) {
    if !text.starts_with(char::is_alphabetic) {
        return ("", text);
    }
    // Accents and vowel signs that combine with a letter are not themselves alphabetic.
    let is_mark = |c: char| matches!(c, '\u{300}'..'\u{2000}') && !c.is_numeric();
    let tail = text.trim_start_matches(|c: char| {
        c.is_alphabetic() || is_mark(c) || c.is_whitespace() || "_.'’\"".contains(c)
    });
    let words = text[..text.len() - tail.len()].trim_end();
    let is_arithmetic = |word: &str| ARITHMETIC.split(' ').any(|it| it.eq_ignore_ascii_case(word));
    if words.split(' ').all(is_arithmetic) { ("", text) } else { (words, tail) }
}

fn names_the_target(words: &str) -> bool {
    words.split(|c: char| !c.is_alphabetic()).any(|word| word.eq_ignore_ascii_case("target"))
}

fn names_the_tiles(words: &str) -> bool {
    after(words, &["numbers", "tiles", "selection"]).is_some()
}

/// The number in a label that cannot be a tile, such as `2)` or `Round 3:`, and what follows.
fn line_number(text: &str) -> Option<(u64, &str)> {
    let (words, tail) = split_words(text);
    let numbered = tail.trim_start_matches('#');
    let (digits, tail) = split_digits(numbered);
    let ends: &[&str] = if numbered.len() < text.len() { &[")", ":", ". "] } else { &[")"] };
    let rest = after(tail, ends).filter(|_| !names_the_target(words))?;
    // In `Numbers 25. 50. 75.`, each tile has a full stop.
    let is_tile = tail.starts_with('.') && split_digits(rest).1.starts_with(". ");
    Some((digits.parse().ok().filter(|_| !is_tile)?, rest))
}

/// `text` without a closing remark in brackets, such as the `(easy)` on a sheet from `deal`.
fn without_remark(text: &str) -> &str {
    match text.trim_end().strip_suffix(')').and_then(|rest| rest.rsplit_once('(')) {
        Some((round, remark)) if split_words(remark).1.is_empty() && !round.is_empty() => round,
        _ => text,
    }
}

/// Why some text is not a round. It prints as the cause, and each interface adds its own advice.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EntryError {
    /// A word that is not a number, a mark or a label.
    #[error("\"{0}\" is not a number")]
    NotANumber(String),
    /// A comma stands where it cannot mark thousands.
    #[error("{0} is not one number: a comma in it must mark thousands")]
    NotOneNumber(String),
    /// A number with a minus sign.
    #[error("{0} is negative: tiles and targets are whole numbers from 1")]
    Negative(String),
    /// A decimal or a fraction.
    #[error("{0} is not a whole number: tiles and targets are whole numbers from 1")]
    NotWhole(String),
    /// A number such as `1.000`.
    #[error("the point in {0} could be a decimal point or mark thousands: write digits only")]
    AmbiguousPoint(String),
    /// The `1,250` of `3 7 1,250`.
    #[error("the comma in {0} could part two numbers or mark thousands: write a space, or nothing")]
    AmbiguousComma(String),
    /// The `Puzzle` of `Puzzle 12 3 3 8 8 = 24`.
    #[error("the number after \"{0}\" could be part of that label: end the label with a colon")]
    BareLabel(String),
    /// The `25.` of `25. 50 75 = 150`, in a [`List`].
    #[error(
        "{0} could be a tile or the line's label: add a header, or write a label as {0}) and part tiles by spaces"
    )]
    TileOrLabel(String),
    /// The `460` of `3 7 25 460`, in a [`List`] that has a target for such lines.
    #[error("{0} could be a tile or this line's own target: put = before the line's target")]
    TileOrTarget(u64),
    /// The `75` of `75 3 4: 75:3+4`, in a [`List`] that has a target for such lines.
    #[error("{0} could be the target or start the working: put = before the line's target")]
    TargetOrWorking(u64),
    /// The `2` of `(2) (100+5)`, in a [`List`] of bare workings that is not numbered from the top.
    #[error("{0} could be the line's label or start the working: write a label as {0}), or a sign")]
    LabelOrWorking(u64),
    /// A number such as `1.23E+05`.
    #[error("{0} may have been rounded: write all its digits")]
    Rounded(String),
    /// A number beyond 64 bits.
    #[error(
        "{0} is too large: the product of (tile + 1) must be below 2^63, and a target at most 10^9"
    )]
    TooLarge(String),
    /// The target is 0 or above [`Target::MAX`].
    #[error("the target cannot be {0}: it must be from 1 to 1,000,000,000")]
    TargetOutOfRange(u64),
    /// Nothing shows which number is the target.
    #[error("cannot tell which number is the target")]
    Unmarked,
    /// There are only tiles.
    #[error("there is no target")]
    NoTarget,
    /// A mark is not followed by exactly one number.
    #[error("the target must be one number, straight after its mark")]
    NotOneTarget,
    /// The text ends in `-` or `=`.
    #[error("the round ends in a lone \"{0}\"")]
    LoneSign(char),
    /// A target is marked where only tiles are wanted.
    #[error("only tiles are wanted here, but a target is marked")]
    UnwantedTarget,
    /// The numbers are not a set of tiles.
    #[error(transparent)]
    Tiles(#[from] TilesError),
}

impl EntryError {
    /// The cause, and what to type instead in a box or on a line if the cause alone does not say.
    pub fn with_hint(&self) -> String {
        match self {
            Self::NotANumber(_) | Self::Tiles(TilesError::None) => {
                format!("{self}: type a round like 100 2 5 9 8 4 710")
            }
            Self::Unmarked | Self::NoTarget | Self::NotOneTarget | Self::LoneSign(_) => {
                format!("{self}: end with = and the target, as in 1 2 3 4 5 6 = 99")
            }
            _ => self.to_string(),
        }
    }
}
