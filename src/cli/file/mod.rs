//! Files of rounds.
//!
//! A [`source`] takes the data one way: [`text`], [`shape`], [`records`], [`columns`], [`rounds`].
//! A [`job`] answers those in [`shares`], and puts the answers on a [`sheet`], and ends with a
//! [`summary`].

mod cell;
mod columns;
mod job;
mod json;
mod records;
mod rounds;
mod shape;
mod shares;
mod sheet;
mod source;
mod summary;
mod table;
mod text;
mod title;

pub use job::{FileArgs, Gathered, Job};
