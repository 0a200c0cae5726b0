//! Sentences about the odds and the mix.
