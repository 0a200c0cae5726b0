//! The strategies, and the race.

pub fn run() {}
