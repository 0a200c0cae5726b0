//! The sentences and number formats that every front end shares.

pub mod answer;
pub mod game;
pub mod odds;
pub mod race;
pub mod route;
pub mod sheet;
pub mod verdict;

mod numbers;
mod search;
mod text;

pub use numbers::{beeb_time, counted, distance, grouped, one_in, percent, value};
pub use search::{as_arguments, ending, luck, outlook, replay, totals};
pub use text::{capitalised, equation, is_control, pretty_equation, printable};
