//! The sentences and number formats that every front end shares.

pub mod answer;
pub mod explorer;
pub mod game;
pub mod guide;
pub mod odds;
pub mod race;
pub mod route;
pub mod sheet;
pub mod verdict;

mod attempt;
mod numbers;
mod passage;
mod search;
mod text;

pub use attempt::{LETTERS, ORDER_OF_WORK, inspection, symbol};
pub use numbers::{
    abbreviated, beeb_time, counted, distance, grouped, one_in, per_second, percent, value,
};
pub use passage::{Line, Passage};
pub use search::{ending, outlook, totals};
pub use text::{capitalised, equation, is_control, pretty_equation, printable, sentence};
