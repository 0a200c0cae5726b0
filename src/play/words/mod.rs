//! All that a game says, so that every front end says the same.

mod labels;
mod notices;
mod progress;
mod remark;
mod standing;

pub use progress::RunningValue;
pub use remark::{Notice, Remark, Tone};
