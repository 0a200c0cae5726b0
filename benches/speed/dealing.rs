//! Orders of rounds, and routes.

pub fn run() {}
