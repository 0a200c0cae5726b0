//! Rounds dealt to order.
//!
//! Which rounds an order gets is simple: draw, and throw back repeats and those that miss it. The
//! rest is about getting the same rounds quickly, and knowing when there are too few.
//!
//! | file | job |
//! | --- | --- |
//! | `request`, `ranges`, `pool` | what is asked for, and drawing a round |
//! | `judging` | whether a round meets the order |
//! | `drawing` | drawing and judging rounds one by one, which suits a small part of all there are |
//! | `stocktake` | judging every round there is, a set of tiles at a time |
//! | `stock`, `picking`, `sieve` | drawing from what a stocktake found |
//! | `cost` | how long each of those should take |
//! | `deals`, `stage` | going from one to the next when that is cheaper, and saying how far it has got |

mod cost;
mod deals;
mod drawing;
mod error;
mod judging;
mod picking;
mod pool;
mod ranges;
mod request;
mod sieve;
mod stage;
mod stock;
mod stocktake;

pub use deals::Deals;
pub use error::OrderError;
pub use pool::Pool;
pub use ranges::{TileCounts, TileRange};
pub use request::{Dealt, Order};
pub use stage::{Stage, Task};
