//! Every target of one set of tiles.

use super::MAX_LISTED_TILES;
use super::missing::Missing;
use super::reach::Reach;
use super::tally::tally;
use super::window::Window;
use crate::game::{Op, Target, Targets, Tiles};

/// The most targets in a spectrum.
pub const MAX_SPECTRUM_TARGETS: usize = 100_000;

/// A run of targets is longer than the limit that this holds.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("that is more than {0} targets: bring the first and the last closer together")]
pub struct TooManyTargets(pub usize);

/// Which targets some tiles can make, and in how many ways.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spectrum {
    targets: Targets,
    /// By target. Only 0 or 1 unless `counted`.
    counts: Vec<u32>,
    counted: bool,
}

impl Spectrum {
    /// The targets that it covers.
    pub fn targets(&self) -> Targets {
        self.targets
    }

    /// Whether `target` is covered and can be made.
    pub fn is_solvable(&self, target: Target) -> bool {
        self.targets.place(target).is_some_and(|place| self.counts[place] > 0)
    }

    /// How many solutions `target` has. `None` if it is not covered, or with more tiles than
    /// [`MAX_LISTED_TILES`].
    pub fn solutions(&self, target: Target) -> Option<u32> {
        self.targets.place(target).filter(|_| self.counted).map(|place| self.counts[place])
    }

    /// The targets that cannot be made.
    pub fn impossible(&self) -> impl Iterator<Item = Target> {
        self.targets.iter().filter(|&target| !self.is_solvable(target))
    }
}

/// Counts the solutions of each of `targets`.
///
/// ```
/// use countdown_explorer::{game::Targets, verifier::spectrum};
///
/// let spectrum = spectrum(&"1 2 3 4 5 50".parse()?, Targets::USUAL)?;
/// let impossible: Vec<u64> = spectrum.impossible().map(|target| target.get()).collect();
/// assert_eq!(impossible, [766, 838, 842, 857, 858, 859, 861]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn spectrum(tiles: &Tiles, targets: Targets) -> Result<Spectrum, TooManyTargets> {
    spectrum_with_effort(tiles, targets, &|_, _, _, _| 0, |_, _| {})
}

/// Also tells `visit`, for each solution counted, its target's place and the sum of `effort` over
/// its chained steps. `effort` takes a step's left, operation, right and result.
pub(crate) fn spectrum_with_effort(
    tiles: &Tiles,
    targets: Targets,
    effort: &impl Fn(u64, Op, u64, u64) -> u32,
    mut visit: impl FnMut(usize, u32),
) -> Result<Spectrum, TooManyTargets> {
    if targets.count() > MAX_SPECTRUM_TARGETS {
        return Err(TooManyTargets(MAX_SPECTRUM_TARGETS));
    }
    let (from, to) = targets.range().into_inner();
    let mut counts = vec![0; targets.count()];
    let counted = tiles.len() <= MAX_LISTED_TILES;
    if counted {
        tally(tiles, Window::between(from, to), effort, |value, effort| {
            let place = (value - from) as usize;
            counts[place] += 1;
            visit(place, effort);
        });
    } else {
        counts = solvable(tiles, targets).into_iter().map(u32::from).collect();
    }
    Ok(Spectrum { targets, counts, counted })
}

/// 1 for each target that can be made, and 0 for the rest.
fn solvable(tiles: &Tiles, targets: Targets) -> Vec<u8> {
    let mut made = vec![0; targets.count()];
    let mut missing = Missing::new(targets, &mut made);
    let mut reach = Reach::<u64>::new(*tiles);
    let hands = reach.hands;
    for (size, hand) in
        (1..=tiles.len()).flat_map(|size| hands.of_size(size).map(move |hand| (size, hand)))
    {
        let Some(window) = missing.window() else { break };
        reach.tabulate(size - 1);
        missing.strike(reach.within(hand, window).iter().copied());
    }
    made
}
