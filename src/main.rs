//! The `countdown` program.

fn main() {}
