//! Why some text is not a round.

use crate::game::TilesError;

/// Why some text is not a round. It prints as the cause, and each interface adds its own advice.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EntryError {
    /// A word that is neither a number nor a mark.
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
    /// The `25.` of `25. 50 75 = 150`, in a [`List`](super::List).
    #[error(
        "{0} could be a tile or the line's label: add a header, or write a label as {0}) and part tiles by spaces"
    )]
    TileOrLabel(String),
    /// The `460` of `3 7 25 460`, in a [`List`](super::List) that has a target for such lines.
    #[error("{0} could be a tile or this line's own target: put = before the line's target")]
    TileOrTarget(u64),
    /// The `75` of `75 3 4: 75:3+4`, in a [`List`](super::List) that has a target for such lines.
    #[error("{0} could be the target or start the working: put = before the line's target")]
    TargetOrWorking(u64),
    /// A number such as `1.23E+05`.
    #[error("{0} may have been rounded: write all its digits")]
    Rounded(String),
    /// A number beyond 64 bits.
    #[error(
        "{0} is too large: the product of (tile + 1) must be below 2^63, and a target at most 10^9"
    )]
    TooLarge(String),
    /// The target is 0 or above [`Target::MAX`](crate::game::Target::MAX).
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
    /// What to type instead in a box or on a line, where the cause alone does not say.
    pub fn hint(&self) -> Option<&'static str> {
        match self {
            Self::NotANumber(_) | Self::Tiles(TilesError::None) => {
                Some("type a round like 100 2 5 9 8 4 710")
            }
            Self::Unmarked | Self::NoTarget | Self::NotOneTarget | Self::LoneSign(_) => {
                Some("end with = and the target, as in 1 2 3 4 5 6 = 99")
            }
            _ => None,
        }
    }

    /// The cause, and then the [hint](Self::hint) if there is one.
    pub fn with_hint(&self) -> String {
        self.hint().map_or_else(|| self.to_string(), |hint| format!("{self}: {hint}"))
    }
}
