//! Sentences about answers and house rules.
