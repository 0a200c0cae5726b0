//! How the user likes to watch.

use std::num::NonZeroU64;

use countdown_explorer::search::{Goal, Pace, USUAL_SAMPLE};

/// The choices that last from one round to the next.
#[derive(Clone, Copy, Debug)]
pub struct Watching {
    /// Where each new search first stops.
    pub goal: Goal,
    pub pace: Pace,
    /// One attempt in this many is shown, or none for 0.
    pub sample: u64,
    pub mute: bool,
}

impl Default for Watching {
    fn default() -> Self {
        Self::new(Goal::FIRST_HIT, None, None, false)
    }
}

/// 1, 2, 5, 10, 20, 50 and so on, up to a billion.
fn ladder() -> impl DoubleEndedIterator<Item = u64> {
    (0..28).map(|rung| [1, 2, 5][rung % 3] * 10_u64.pow(rung as u32 / 3))
}

impl Watching {
    pub fn new(goal: Goal, pace: Option<Pace>, sample: Option<u64>, mute: bool) -> Self {
        Self {
            goal,
            pace: pace.unwrap_or(Pace::Ramp),
            sample: sample.unwrap_or(USUAL_SAMPLE),
            mute,
        }
    }

    pub fn sample_more(&mut self) {
        self.sample = match self.sample {
            0 => USUAL_SAMPLE,
            sample => ladder().rfind(|&rung| rung < sample).unwrap_or(1),
        };
    }

    pub fn sample_fewer(&mut self) {
        if self.sample > 0 {
            self.sample = ladder().find(|&rung| rung > self.sample).unwrap_or(self.sample);
        }
    }

    /// The steady pace next below `rate`.
    pub fn slower(rate: f64) -> Pace {
        let rung = ladder().rfind(|&rung| (rung as f64) < rate);
        Pace::Steady(rung.and_then(NonZeroU64::new).unwrap_or(NonZeroU64::MIN))
    }

    /// The steady pace next above `rate`, or flat out.
    pub fn faster(rate: f64) -> Pace {
        ladder()
            .find(|&rung| rung as f64 > rate)
            .and_then(NonZeroU64::new)
            .map_or(Pace::Max, Pace::Steady)
    }
}
