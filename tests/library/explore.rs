//! `Exploration`, with no terminal.
