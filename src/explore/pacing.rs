//! The attempts that have fallen due, and how fast they are really being made.

use std::num::NonZeroU64;
use std::time::Duration;

use super::{State, ladder};
use crate::prose::{beeb_time, counted, per_second};
use crate::search::{Pace, Pacer};

/// The real rate is measured over about this long, so that it can be read.
const MEASURED_OVER: Duration = Duration::from_millis(400);

/// Keeps account of the attempts that a pace asks for, and of those that have been made.
#[derive(Clone, Copy, Debug)]
pub struct Pacing {
    pacer: Pacer,
    due: u64,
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

    /// The pace that it holds.
    pub fn pace(&self) -> Pace {
        self.pacer.pace()
    }

    /// Lets `time` pass, so that more attempts fall due.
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

    /// How many attempts are due.
    pub fn due(&self) -> u64 {
        self.due
    }

    /// Notes that `attempts` have been made.
    pub fn spend(&mut self, attempts: u64) {
        self.due = self.due.saturating_sub(attempts);
        self.made += attempts;
    }

    /// How long it is until an attempt is due.
    pub fn until_due(&self) -> Duration {
        if self.due > 0 { Duration::ZERO } else { self.pacer.until_next() }
    }

    /// The attempts a second that are being made. Flat out, it is unknown for a moment.
    pub fn rate(&self) -> Option<f64> {
        self.top_speed.or(Some(self.pacer.rate()).filter(|&rate| rate < 1e12))
    }

    /// The figures of a status line: the attempts, the rate and a Beeb's time for them.
    pub(super) fn figures(&self, attempts: u64, state: State) -> Vec<String> {
        let mut figures = vec![counted(attempts, "attempt")];
        figures.extend(self.rate().filter(|_| state != State::Stopped).map(per_second));
        figures.push(format!("{} on a Beeb", beeb_time(attempts)));
        figures
    }

    /// The steady pace next below the present rate, unless that is the slowest.
    pub fn slower(&self) -> Option<Pace> {
        ladder::below(self.rate().unwrap_or(f64::MAX)).and_then(NonZeroU64::new).map(Pace::Steady)
    }

    /// The steady pace next above the present one, or flat out, unless it is that already.
    pub fn faster(&self) -> Option<Pace> {
        let rung = ladder::above(self.pacer.rate()).and_then(NonZeroU64::new);
        (self.pace() != Pace::Max).then_some(rung.map_or(Pace::Max, Pace::Steady))
    }
}
