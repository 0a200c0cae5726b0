//! The strategies, and the race.
