//! The race's screen.
