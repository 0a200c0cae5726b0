//! Strategies side by side on one round.
