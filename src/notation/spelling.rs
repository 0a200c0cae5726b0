//! Writing and reading attempts.

use std::fmt;
use std::str::FromStr;

use super::{Attempt, Symbol};
use crate::game::{Tiles, TilesError, excerpt};

/// Why some text is not an attempt.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotationError {
    /// There is a bracket.
    #[error("the notation has no brackets")]
    Bracket,
    /// There is some other character that is not a symbol.
    #[error("{0} is not one of the notation's p m t d + - *")]
    NotASymbol(String),
    /// A symbol lacks a number on one side, or two numbers lack a symbol.
    #[error("numbers and symbols must take turns, with a number at each end")]
    OutOfTurn,
    /// The numbers could not all be tiles of one set.
    #[error(transparent)]
    Tiles(#[from] TilesError),
}

/// Text in the notation, whose numbers may or may not be tiles.
pub(crate) struct Spelling {
    pub numbers: Vec<u64>,
    symbols: Vec<Symbol>,
}

impl Spelling {
    pub fn read(text: &str) -> Result<Self, NotationError> {
        let (mut numbers, mut symbols) = (Vec::new(), Vec::new());
        let mut rest = text.trim_start();
        while let Some(next) = rest.chars().next() {
            let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
            match Symbol::from_char(next) {
                _ if "()[]{}".contains(next) => return Err(NotationError::Bracket),
                Some(symbol) if symbols.len() < numbers.len() => symbols.push(symbol),
                None if digits == 0 => {
                    return Err(NotationError::NotASymbol(excerpt(&next.to_string())));
                }
                None if symbols.len() == numbers.len() => {
                    let number: i64 = rest[..digits].parse().map_err(|_| TilesError::TooLarge)?;
                    numbers.push(number as u64);
                }
                _ => return Err(NotationError::OutOfTurn),
            }
            rest = rest[digits.max(1)..].trim_start();
        }
        if symbols.len() == numbers.len() {
            return Err(NotationError::OutOfTurn);
        }
        Ok(Self { numbers, symbols })
    }

    pub fn attempt(&self) -> Result<Attempt, TilesError> {
        Tiles::new(&self.numbers)?;
        let rest = self.symbols.iter().copied().zip(self.numbers[1..].iter().copied());
        Ok(Attempt::new(self.numbers[0], rest))
    }
}

impl FromStr for Attempt {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        Ok(Spelling::read(text)?.attempt()?)
    }
}

impl fmt::Display for Attempt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut symbols = self.symbols();
        self.tiles().try_for_each(|tile| {
            f.write_str(itoa::Buffer::new().format(tile))?;
            symbols.next().map_or(Ok(()), |symbol| fmt::Write::write_char(f, symbol.to_char()))
        })
    }
}
