//! Reading a working back from the way in which it prints.

use std::str::FromStr;

use super::readings::Readings;
use super::token::tokens;
use super::vocabulary::Lexeme;
use super::{Fault, MAX_WORKING_BYTES, Obstacle, Unreadable, numeral};
use crate::game::{Rules, Tiles, TilesError, Working, excerpt};

/// Why some text is not a [`Working`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WorkingError {
    /// It cannot be read.
    #[error(transparent)]
    Unreadable(#[from] Unreadable),
    /// Its numbers could not all be tiles of one set.
    #[error(transparent)]
    Tiles(#[from] TilesError),
    /// It is not one expression that comes to a positive whole number.
    #[error(transparent)]
    Illegal(#[from] Fault),
}

/// The inverse of `Display`: one expression, whose numbers are its tiles. It may pass through
/// fractions. To hold it to a round and to rules, [`check`](super::check) it instead.
///
/// ```
/// use countdown_explorer::game::Working;
///
/// let working: Working = "2 + 6 × 100".parse()?;
/// assert_eq!(working.to_string(), "100 * 6 + 2");
/// assert_eq!(working.to_string().parse(), Ok(working));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
impl FromStr for Working {
    type Err = WorkingError;

    fn from_str(text: &str) -> Result<Self, WorkingError> {
        if text.len() > MAX_WORKING_BYTES {
            return Err(Obstacle::TooLong.at(0..0).into());
        }
        let whole = 0..text.len();
        let tokens = tokens(text, &whole)?;
        let mut numbers = Vec::new();
        for token in &tokens {
            let typed = &text[token.span.clone()];
            let refused =
                |obstacle: fn(String) -> Obstacle| obstacle(excerpt(typed)).at(token.span.clone());
            match token.lexeme {
                Lexeme::Digits => {
                    let number = numeral::one_whole_number(typed)
                        .ok_or_else(|| refused(Obstacle::NotANumber))?;
                    numbers.push(number.whole().ok_or(TilesError::Zero)?);
                }
                Lexeme::Letter(_) | Lexeme::Equals => return Err(refused(Obstacle::Unknown).into()),
                _ => {}
            }
        }
        let (tiles, rules) = (Tiles::new(&numbers)?, Rules { fractions: true, ..Rules::default() });
        Ok(Readings::of(text, &whole, &tokens, &tiles, &rules, true)?.settle()??)
    }
}
