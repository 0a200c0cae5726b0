//! Every target of one set of tiles.

use std::ops::Range;

use super::count::count_solutions;
use super::number::Fraction;
use super::reach::Reach;
use super::scope::{MAX_LISTED_TILES, MAX_SPECTRUM_TILES, Scope, SolveError, TooManyTargets};
use super::window::Window;
use crate::game::{Rules, Step, Target, Targets, Tiles};

/// The most targets in a spectrum.
pub const MAX_SPECTRUM_TARGETS: usize = 100_000;

/// Tables of larger hands would take hundreds of megabytes.
const MOST_TABLED: usize = 6;

/// Which targets some tiles can make, and in how many ways.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spectrum {
    targets: Targets,
    /// The solutions of each target, in order. Unless `counted`, they stop at 1.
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

/// Counts the solutions of each of `targets`, by the usual rules.
///
/// ```
/// use countdown_explorer::{game::Targets, verifier::spectrum};
///
/// let spectrum = spectrum(&"1 2 3 4 5 50".parse()?, Targets::USUAL)?;
/// let impossible: Vec<u64> = spectrum.impossible().map(|target| target.get()).collect();
/// assert_eq!(impossible, [766, 838, 842, 857, 858, 859, 861]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If there are more than [`MAX_SPECTRUM_TILES`] or [`MAX_SPECTRUM_TARGETS`].
pub fn spectrum(tiles: &Tiles, targets: Targets) -> Result<Spectrum, SolveError> {
    spectrum_under(tiles, targets, &Rules::default())
}

/// Counts the solutions of each of `targets`, under house rules.
///
/// ```
/// use countdown_explorer::game::{Rules, Targets};
/// use countdown_explorer::verifier::spectrum_under;
///
/// let rules = Rules { use_all: true, fractions: true, ..Rules::default() };
/// let targets = Targets::new("1".parse()?, "100".parse()?).unwrap();
/// let spectrum = spectrum_under(&"3 3 8 8".parse()?, targets, &rules)?;
/// assert_eq!(spectrum.solutions("24".parse()?), Some(1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// As [`spectrum`], or if the rules do not fit the tiles or each other, or allow fractions with more
/// than [`MAX_FRACTION_TILES`](super::MAX_FRACTION_TILES).
pub fn spectrum_under(
    tiles: &Tiles,
    targets: Targets,
    rules: &Rules,
) -> Result<Spectrum, SolveError> {
    spectrum_with_efforts(tiles, targets, rules, &|_| 0, |_, _| {})
}

/// As [`spectrum_under`], but it also tells `visit`, for each solution counted, its target's place
/// and the sum of `effort` over its chained steps.
pub(crate) fn spectrum_with_efforts(
    tiles: &Tiles,
    targets: Targets,
    rules: &Rules,
    effort: &impl Fn(Step) -> u32,
    mut visit: impl FnMut(usize, u32),
) -> Result<Spectrum, SolveError> {
    let scope = scope(tiles, targets, rules)?;
    if tiles.len() > MAX_LISTED_TILES {
        let counts = made_in_whole_numbers(&scope, targets).into_iter().map(u32::from).collect();
        return Ok(Spectrum { targets, counts, counted: false });
    }
    let (from, to) = targets.range().into_inner();
    let mut counts = vec![0; targets.count()];
    let count = |target: u64, effort| {
        let place = (target - from) as usize;
        counts[place] += 1;
        visit(place, effort);
    };
    if rules.fractions {
        count_solutions(&scope, Window::<Fraction>::between(from, to), effort, count);
    } else {
        count_solutions(&scope, Window::<u64>::between(from, to), effort, count);
    }
    Ok(Spectrum { targets, counts, counted: true })
}

/// Whether each of `targets` can be made, in order. It is quicker than counting their solutions.
///
/// # Errors
///
/// As [`spectrum_under`].
pub fn solvable_targets(
    tiles: &Tiles,
    targets: Targets,
    rules: &Rules,
) -> Result<Vec<bool>, SolveError> {
    if rules.fractions {
        let counts = spectrum_under(tiles, targets, rules)?.counts;
        return Ok(counts.into_iter().map(|count| count > 0).collect());
    }
    Ok(made_in_whole_numbers(&scope(tiles, targets, rules)?, targets))
}

fn scope<'a>(
    tiles: &'a Tiles,
    targets: Targets,
    rules: &'a Rules,
) -> Result<Scope<'a>, SolveError> {
    if tiles.len() > MAX_SPECTRUM_TILES {
        Err(SolveError::TooManyForSpectrum)
    } else if targets.count() > MAX_SPECTRUM_TARGETS {
        Err(TooManyTargets(MAX_SPECTRUM_TARGETS).into())
    } else {
        Scope::new(tiles, rules)
    }
}

/// Whether each target can be made in whole numbers.
fn made_in_whole_numbers(scope: &Scope<'_>, targets: Targets) -> Vec<bool> {
    let mut coverage = Coverage::none(targets);
    let mut reach = Reach::<u64>::new(scope);
    for size in scope.sizes() {
        for hand in scope.hands_of_size(size) {
            let Some(window) = coverage.window() else { return coverage.is_made };
            reach.tabulate((size - 1).min(MOST_TABLED));
            if size == 1 {
                let mut mark = coverage.marker();
                reach.endings(hand, window, |tile| mark(tile.result.value));
            }
            for split in scope.hands.splits(hand) {
                let Some(window) = coverage.window() else { break };
                let mut mark = coverage.marker();
                reach.steps_between(split, window, |_, _, _, result| mark(result));
            }
        }
    }
    coverage.is_made
}

/// Which targets have been made so far. Low ones are made first, so the range that is left soon
/// narrows, and with it the work of looking.
pub(super) struct Coverage {
    first_target: u64,
    /// Indexed by a target's place.
    pub is_made: Vec<bool>,
    /// Every target whose place is outside this range is made.
    left: Range<usize>,
}

impl Coverage {
    pub fn none(targets: Targets) -> Self {
        let count = targets.count();
        Self { first_target: *targets.range().start(), is_made: vec![false; count], left: 0..count }
    }

    /// From the lowest target not yet made to the highest, if there are any.
    pub fn window(&mut self) -> Option<Window<u64>> {
        let low = self.left.find(|&at| !self.is_made[at])?;
        let high = self.left.rfind(|&at| !self.is_made[at]).unwrap_or(low);
        self.left = low..high + 1;
        Some(Window::between(self.first_target + low as u64, self.first_target + high as u64))
    }

    /// A function that marks a value of the latest window as made.
    #[inline(always)]
    pub fn marker(&mut self) -> impl FnMut(u64) {
        let (first_target, is_made) = (self.first_target, &mut self.is_made[..]);
        move |value| is_made[(value - first_target) as usize] = true
    }
}
