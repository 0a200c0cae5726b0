//! The nouns of the game: tiles, rounds, rules, scores and workings.

mod deal;
mod entry;
mod excerpt;
mod expression;
mod grouping;
#[cfg(feature = "serde")]
mod json;
mod number;
mod numeral;
mod padding;
mod pool;
mod round;
mod rules;
mod score;
mod seed;
mod subsets;
mod tiles;
mod value;
mod working;

pub use deal::Dealer;
pub use entry::{Entry, EntryError};
pub use expression::Step;
pub use numeral::read_number;
pub use pool::{LARGE_TILES, LargeCount, SMALL_TILES};
pub use round::{Round, Target, Targets};
pub use rules::{Rules, RulesError};
pub use score::points;
pub use seed::Seed;
pub use tiles::{Tiles, TilesError};
pub use value::{Op, Value};
pub use working::Working;

pub(crate) use excerpt::excerpt;
pub(crate) use number::{Edge, Number};
pub(crate) use padding::{Group, Part};
pub(crate) use pool::{hands_of_pool, is_large};
pub(crate) use seed::choose;
pub(crate) use subsets::subsets;
pub(crate) use value::Kind;
