//! Sentences about a verdict on a working.
