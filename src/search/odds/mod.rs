//! The exact odds of the blind search. Every attempt is weighed, and none is sampled.

mod chance;
mod hit_counts;
mod scale;
mod spread;
mod tune;
mod weighing;

pub use chance::Chance;
pub use hit_counts::HitCounts;
pub(super) use scale::{Scale, Weight};
pub use spread::Spread;
pub use tune::Tuning;
pub(super) use weighing::Weighing;
