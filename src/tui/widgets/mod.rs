//! Pieces that more than one screen draws.

mod attempt;
mod banner;
mod chart;
mod field;
mod header;
mod keys;
mod menu;
mod notation_key;
mod panel;
mod passage;
mod scroll;
mod status;
mod text;

pub use attempt::{attempt_width, record_line, squeezed};
pub use chart::ChartBox;
pub use field::Field;
pub use header::{Header, nameplate, tile};
pub use keys::{Key, keys, keys_within, pace_keys};
pub use menu::Menu;
pub use notation_key::notation_key;
pub use panel::panel;
pub use passage::{PassageBox, Spacing, styled};
pub use scroll::moved;
pub use status::{badge, status_line};
pub use text::{first_that_fits, unbreakable, wrapped};
