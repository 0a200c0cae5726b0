//! Reading and writing attempts, in the notation and as ordinary arithmetic.

use std::fmt;
use std::str::FromStr;

use super::{Attempt, Group, Symbol};
use crate::game::{Kind, Op, Tiles, TilesError, excerpt};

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

#[cfg(feature = "serde")]
impl serde::Serialize for Attempt {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl Attempt {
    /// The same arithmetic in the order written, with ordinary brackets and precedence. It prints
    /// in ASCII, or with `{:#}` in `+ − × ÷`.
    ///
    /// ```
    /// use countdown_explorer::notation::Attempt;
    ///
    /// let attempt: Attempt = "2p8+4t5m100t9".parse()?;
    /// assert_eq!(format!("{:#}", attempt.literal()), "(2+8) + (4×5−100)×9");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn literal(&self) -> impl fmt::Display + use<> {
        let groups = self.groups();
        fmt::from_fn(move |f| {
            let is_pretty = f.alternate();
            let written = |op: Op| if is_pretty { format!("{op:#}") } else { op.to_string() };
            let group = |Group { sign, letters }: &Group| {
                let steps = letters.rest().map(|(letter, tile)| (letter.op(), tile));
                let text = left_to_right(letters.tiles[0].to_string(), steps, written);
                let is_sum = letters.symbols().last().is_some_and(|it| it.op().kind() == Kind::Sum);
                // Without brackets, `2 × 9÷2` would be 9, where the notation makes it void.
                let divides = letters.symbols().any(|letter| letter == Symbol::D);
                let is_bracketed = is_sum || divides && *sign == Some(Symbol::Star);
                if groups.len() > 1 && is_bracketed { format!("({text})") } else { text }
            };
            let steps = groups.iter().filter_map(|it| Some((it.sign?.op(), group(it))));
            f.pad(&left_to_right(group(&groups[0]), steps, |op| format!(" {} ", written(op))))
        })
    }
}

/// `text` and then each step, with the brackets that keep them in that order.
fn left_to_right(
    mut text: String,
    steps: impl Iterator<Item = (Op, impl fmt::Display)>,
    sign: impl Fn(Op) -> String,
) -> String {
    let mut last = Kind::Product;
    for (op, operand) in steps {
        if (last, op.kind()) == (Kind::Sum, Kind::Product) {
            text = format!("({text})");
        }
        (text, last) = (format!("{text}{}{operand}", sign(op)), op.kind());
    }
    text
}
