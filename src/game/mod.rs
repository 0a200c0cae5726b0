//! The nouns of the game: tiles, rounds, rules, scores and workings.

mod arrangement;
mod deal;
mod entry;
mod expression;
mod grouping;
mod hand;
mod inverting;
#[cfg(feature = "serde")]
mod json;
mod number;
mod numeral;
mod padding;
mod parts;
mod pool;
mod quotient;
mod round;
mod rules;
mod run_order;
mod score;
mod seed;
mod signs;
mod tiles;
mod value;
mod wording;
mod working;

pub use deal::Dealer;
pub use entry::{Entry, EntryError, List};
pub use expression::Step;
pub use numeral::read_number;
pub use pool::{LARGE_TILES, LargeCount, LargeCountError, SMALL_TILES};
pub use round::{BackwardTargets, Round, Target, Targets};
pub use rules::{Rules, RulesError};
pub use score::points;
pub use seed::Seed;
pub use tiles::{Tiles, TilesError};
pub use value::{Op, UnknownOp, Value};
pub use working::{Shape, Term, Working};

pub(crate) use hand::{Hand, Hands, hands_within, in_hand, size_of_hand};
pub(crate) use number::Number;
pub(crate) use numeral::narrow;
pub(crate) use parts::{Bundle, Part};
pub(crate) use pool::{each_selection, hands_of_pool, is_large};
pub(crate) use run_order::InRunOrder;
pub(crate) use seed::choose;
pub(crate) use signs::Signs;
pub(crate) use value::Kind;
pub(crate) use wording::{excerpt, series};
pub(crate) use working::set_upright;
