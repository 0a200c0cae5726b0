//! The race: a lane to each strategy.
