//! Sentences about a sheet of rounds.
