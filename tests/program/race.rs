//! `countdown race`.
