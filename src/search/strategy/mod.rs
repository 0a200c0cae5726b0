//! Ways of making the next attempt.

mod kind;

pub use kind::{StrategyKind, UnknownStrategy};
