//! The nouns of the game: tiles, rounds, rules, scores and workings.

mod deal;
mod entry;
mod expression;
mod grouping;
mod numeral;
mod padding;
mod round;
mod rules;
mod tiles;
mod value;
mod wording;
mod working;

pub use deal::{
    Dealer, LARGE_TILES, LargeCount, LargeCountError, LargeCounts, LargeCountsError, SMALL_TILES,
    Seed,
};
pub use entry::{Entry, EntryError, List};
pub use expression::Step;
pub use numeral::read_number;
pub use round::{BackwardTargets, Round, Target, Targets, points};
pub use rules::{Rules, RulesError};
pub use tiles::{Tiles, TilesError};
pub use value::{Op, UnknownOp, Value};
pub use working::{Shape, Term, Working};

pub(crate) use deal::{choose, each_selection, is_large};
pub(crate) use numeral::{narrow, read_range};
pub(crate) use padding::{Part, TermSubset};
pub(crate) use rules::Signs;
pub(crate) use tiles::{Hand, Hands, ceiling, hands_within, in_hand, size_of_hand};
pub(crate) use value::{Kind, Number};
pub(crate) use wording::{excerpt, series};
pub(crate) use working::{InRunOrder, set_upright};
