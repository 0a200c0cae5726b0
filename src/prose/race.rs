//! Sentences about a race.
