//! Turning running time into attempts.

use std::f64::consts::LN_2;
use std::fmt;
use std::num::NonZeroU64;
use std::str::FromStr;
use std::time::Duration;

use crate::game::read_number;

/// The attempts that the 8BS program made in a second on a BBC Micro.
pub const BEEB_RATE: NonZeroU64 = NonZeroU64::new(7).unwrap();
/// The 8BS program began by showing one attempt in this many.
pub const USUAL_SAMPLE: u64 = 5;
/// Seconds in which the ramp doubles: it is readable for ten, and solves a usual round in 18.
const DOUBLING: f64 = 2.5;

/// How fast a search goes. It reads and prints as `ramp`, `beeb`, `max` or a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// From the Beeb's rate, doubling every 2.5 seconds.
    Ramp,
    /// So many attempts a second.
    Steady(NonZeroU64),
    /// As fast as the machine can.
    Max,
}

impl Pace {
    /// The pace of the original.
    pub const BEEB: Self = Self::Steady(BEEB_RATE);

    /// How many attempts it makes in its first `time`.
    ///
    /// ```
    /// use std::time::Duration;
    /// use countdown_explorer::search::Pace;
    ///
    /// assert_eq!(Pace::BEEB.attempts_in(Duration::from_secs(30)), 210);
    /// assert_eq!(Pace::Ramp.attempts_in(Duration::from_secs(30)), 103_387);
    /// ```
    pub fn attempts_in(self, time: Duration) -> u64 {
        let seconds = time.as_secs_f64();
        // The casts saturate, which is right for a ramp that has outrun any machine.
        match self {
            Self::Ramp => (ramp_scale() * ((seconds / DOUBLING).exp2() - 1.0)) as u64,
            Self::Steady(rate) => (rate.get() as f64 * seconds) as u64,
            Self::Max => u64::MAX,
        }
    }

    /// How long it takes to make its first `attempts`.
    fn time_for(self, attempts: f64) -> Duration {
        let seconds = match self {
            Self::Ramp => (attempts / ramp_scale() + 1.0).log2() * DOUBLING,
            Self::Steady(rate) => attempts / rate.get() as f64,
            Self::Max => 0.0,
        };
        Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX)
    }
}

/// Text that is not a pace.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("it must be ramp, beeb, max or a whole number from 1")]
pub struct NotAPace;

impl FromStr for Pace {
    type Err = NotAPace;

    fn from_str(text: &str) -> Result<Self, NotAPace> {
        match text {
            "ramp" => Ok(Self::Ramp),
            "beeb" => Ok(Self::BEEB),
            "max" => Ok(Self::Max),
            _ => read_number(text).ok().and_then(NonZeroU64::new).map(Self::Steady).ok_or(NotAPace),
        }
    }
}

impl fmt::Display for Pace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Ramp => f.write_str("ramp"),
            Self::BEEB => f.write_str("beeb"),
            Self::Max => f.write_str("max"),
            Self::Steady(rate) => rate.fmt(f),
        }
    }
}

fn ramp_scale() -> f64 {
    BEEB_RATE.get() as f64 * DOUBLING / LN_2
}

/// Holds a search to a pace. It has no clock: it is told how much running time has passed.
#[derive(Clone, Copy, Debug)]
pub struct Pacer {
    pace: Pace,
    running: Duration,
}

impl Pacer {
    /// Starts `pace` from its beginning.
    pub fn new(pace: Pace) -> Self {
        Self { pace, running: Duration::ZERO }
    }

    /// Joins the ramp where it asks for `rate` attempts a second, or at its foot.
    pub fn ramp_from(rate: f64) -> Self {
        let doublings = (rate / BEEB_RATE.get() as f64).log2().clamp(0.0, 64.0);
        let running = Duration::try_from_secs_f64(doublings * DOUBLING).unwrap_or_default();
        Self { pace: Pace::Ramp, running }
    }

    /// The pace that it holds.
    pub fn pace(&self) -> Pace {
        self.pace
    }

    /// Lets `time` pass, and gives the number of attempts that fell due in it.
    pub fn pass(&mut self, time: Duration) -> u64 {
        let before = self.pace.attempts_in(self.running);
        self.running = self.running.saturating_add(time);
        match self.pace.attempts_in(self.running) {
            u64::MAX => u64::MAX,
            after => after - before,
        }
    }

    /// How long it is until the next attempt falls due.
    pub fn until_next(&self) -> Duration {
        let next = self.pace.attempts_in(self.running) as f64 + 1.0;
        self.pace.time_for(next).saturating_sub(self.running)
    }

    /// The attempts a second that it asks for now. Infinite when flat out.
    pub fn rate(&self) -> f64 {
        match self.pace {
            Pace::Ramp => BEEB_RATE.get() as f64 * (self.running.as_secs_f64() / DOUBLING).exp2(),
            Pace::Steady(rate) => rate.get() as f64,
            Pace::Max => f64::INFINITY,
        }
    }
}
