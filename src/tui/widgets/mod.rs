//! Pieces that more than one screen draws.

mod banner;
mod card;
mod field;
mod header;
mod keys;
mod panel;
mod scroll;

pub use banner::Banner;
pub use card::Card;
pub use field::Field;
pub use header::{Header, tile};
pub use keys::keys;
pub use panel::{panel, wrapped};
pub use scroll::scrolled;
