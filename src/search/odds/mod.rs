//! The exact odds of the blind search. Every attempt is weighed, and none is sampled.

pub(super) mod chance;
mod hit_counts;
pub(super) mod scale;
pub(super) mod spread;
mod tune;
pub(super) mod weighing;

pub use chance::Chance;
pub use hit_counts::HitCounts;
pub use spread::Spread;
pub use tune::Tuning;
