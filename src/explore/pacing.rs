//! The attempts that have fallen due, and how fast they are really being made.

use std::num::NonZeroU64;
use std::time::Duration;

use crate::search::{Pace, Pacer};

/// The real rate is measured over about this long, so that it can be read.
const MEASURED_OVER: Duration = Duration::from_millis(400);

/// Keeps account of the attempts that a pace asks for, and of those that have been made.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pacing {
    pacer: Pacer,
    pub due: u64,
    /// The attempts made and the time passed since the last measurement.
    made: u64,
    time: Duration,
    /// The attempts a second at that measurement, if they were fewer than the pace asked for.
    top_speed: Option<f64>,
}

impl Pacing {
    /// Nothing is due until time passes, unless the pace is flat out.
    pub fn new(mut pacer: Pacer) -> Self {
        let due = pacer.pass(Duration::ZERO);
        Self { pacer, due, made: 0, time: Duration::ZERO, top_speed: None }
    }

    pub fn pass(&mut self, time: Duration) {
        self.time = self.time.saturating_add(time);
        if self.due == 0 {
            (self.made, self.time, self.top_speed) = (0, Duration::ZERO, None);
        } else if self.time >= MEASURED_OVER && self.made > 0 {
            self.top_speed = Some(self.made as f64 / self.time.as_secs_f64());
            (self.made, self.time) = (0, Duration::ZERO);
        }
        self.due = self.due.saturating_add(self.pacer.pass(time));
    }

    /// Notes that `attempts` have been made.
    pub fn spend(&mut self, attempts: u64) {
        self.due = self.due.saturating_sub(attempts);
        self.made = self.made.saturating_add(attempts);
    }

    /// How long it is until an attempt is due. It is zero only if one is due now.
    pub fn until_due(&self) -> Duration {
        match self.due {
            0 => self.pacer.until_next().max(Duration::from_nanos(1)),
            _ => Duration::ZERO,
        }
    }

    /// The attempts a second that are being made. Flat out, it is unknown for a moment.
    pub fn rate(&self) -> Option<f64> {
        self.top_speed.or(Some(self.pacer.rate()).filter(|&rate| rate < 1e12))
    }

    /// The steady pace next below the present rate, unless that is the slowest.
    pub fn slower(&self) -> Option<Pace> {
        round_below(self.rate().unwrap_or(f64::MAX)).and_then(NonZeroU64::new).map(Pace::Steady)
    }

    /// The steady pace next above the present one, or flat out, unless it is that already.
    pub fn faster(&self) -> Option<Pace> {
        let rate = round_above(self.pacer.rate()).and_then(NonZeroU64::new);
        (self.pacer.pace() != Pace::Max).then_some(rate.map_or(Pace::Max, Pace::Steady))
    }
}

/// 1, 2, 5, 10, 20, 50 and so on up to a billion, through which the pace and the sample rate step.
fn round_numbers() -> impl DoubleEndedIterator<Item = u64> {
    (0..28).map(|index| [1, 2, 5][index % 3] * 10_u64.pow(index as u32 / 3))
}

/// The greatest round number that is less than `number`.
pub(super) fn round_below(number: f64) -> Option<u64> {
    round_numbers().rfind(|&round| (round as f64) < number)
}

/// The least round number that is more than `number`.
pub(super) fn round_above(number: f64) -> Option<u64> {
    round_numbers().find(|&round| round as f64 > number)
}
