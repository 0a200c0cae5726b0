//! The nouns of the game: tiles, rounds, rules, scores and workings.

mod deal;
mod entry;
mod excerpt;
mod expression;
mod grouping;
mod number;
mod padding;
mod round;
mod rules;
mod score;
mod seed;
mod tiles;
mod value;
mod working;

pub use deal::{Dealer, LARGE_TILES, LargeCount, SMALL_TILES};
pub use entry::{Entry, EntryError};
pub use expression::Step;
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
pub(crate) use seed::choose;
pub(crate) use value::Kind;
