//! Sentences about how a person would find a solution.
