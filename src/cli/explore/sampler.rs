//! Which attempts the line printer shows.

use countdown_explorer::search::USUAL_SAMPLE;

/// The numbers of the sampled attempts, in order.
pub struct Sampler {
    /// `None` once there are no more.
    next: Option<u64>,
    rate: u64,
    /// How many more are shown before the sample thins, if it ever does.
    until_thinning: Option<u64>,
}

impl Sampler {
    const THINNING: u64 = 10;

    /// With no `rate` chosen, it starts as the Beeb did and thins tenfold after every ten.
    pub fn new(rate: Option<u64>) -> Self {
        let (rate, until_thinning) =
            rate.map_or((USUAL_SAMPLE, Some(Self::THINNING)), |rate| (rate, None));
        Self { next: Some(rate).filter(|&rate| rate > 0), rate, until_thinning }
    }

    /// About how many attempts it takes to give `rows`.
    pub fn attempts_for(&self, rows: u64) -> u64 {
        if self.next.is_none() || self.until_thinning.is_some() {
            u64::MAX
        } else {
            self.rate.saturating_mul(rows)
        }
    }

    /// The next evenly spaced stretch up to attempt `last`: its first, its stride and its length.
    pub fn stretch(&mut self, last: u64) -> Option<(u64, u64, u64)> {
        let (first, stride) = (self.next.filter(|&next| next <= last)?, self.rate);
        let length = ((last - first) / stride + 1).min(self.until_thinning.unwrap_or(u64::MAX));
        self.until_thinning = self.until_thinning.map(|left| left - length);
        if self.until_thinning == Some(0) {
            (self.rate, self.until_thinning) =
                (stride.saturating_mul(Self::THINNING), Some(Self::THINNING));
        }
        self.next = ((first + (length - 1) * stride) / self.rate + 1).checked_mul(self.rate);
        Some((first, stride, length))
    }
}
