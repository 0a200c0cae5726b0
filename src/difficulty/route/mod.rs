//! How a person would find a solution.

mod parting;
mod reason;
mod telling;

pub use reason::{Hint, Reason};

pub(crate) use parting::distance;

use super::model::reluctance;
use crate::game::{Round, Step, Target, Working};
use crate::verifier::Answer;

/// The solution, or closest working, that a person is likeliest to find, with the thinking that
/// leads to it.
///
/// ```
/// use countdown_explorer::difficulty::Route;
/// use countdown_explorer::{game::Rules, verifier::solve_all};
///
/// let round = "100 2 5 9 8 4 710".parse()?;
/// let route = Route::of(&round, &solve_all(&round, &Rules::default())?);
/// assert_eq!(route.working().to_string(), "100 * 8 - 9 * 5 * 2");
/// assert_eq!(route.reasons()[0].to_string(), "Get near: 100 × 8 = 800, which is 90 too many.");
/// assert_eq!(route.hints()[0].to_string(), "Get near with 100 × 8");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    target: Target,
    working: Working,
    index: usize,
}

impl Route {
    /// The likeliest of the workings in `answer`, which answers `round` under any rules. Give it
    /// all of them, from [`solve_all`](crate::verifier::solve_all).
    pub fn of(round: &Round, answer: &Answer) -> Self {
        let reluctances = answer.workings().iter().map(|working| reluctance(round, working));
        // Of equals, this takes the first, which is the simplest.
        let least = reluctances.enumerate().min_by(|a, b| a.1.total_cmp(&b.1));
        let (index, _) = least.expect("an answer has a working");
        Self { target: round.target, working: answer.workings()[index].clone(), index }
    }

    /// The working that it comes to.
    pub fn working(&self) -> &Working {
        &self.working
    }

    /// Where that stands among the answer's workings, counting from 0.
    pub fn index(&self) -> usize {
        self.index
    }

    /// The thinking, a sentence at a time, from the target down to the tiles.
    pub fn reasons(&self) -> Vec<Reason> {
        telling::reasons(self.target, &self.working)
    }

    /// The working's steps, grouped as the reasons group them.
    pub fn steps(&self) -> Vec<Step> {
        telling::steps(&self.working)
    }

    /// What to give away, one at a time: the ideas, and then the steps. There is always one.
    pub fn hints(&self) -> Vec<Hint> {
        let ideas = self.reasons().into_iter().filter(Reason::is_idea).map(Hint::Idea);
        ideas.chain(self.steps().into_iter().map(Hint::Step)).collect()
    }
}

/// Its `working`, and its `reasons` as sentences.
#[cfg(feature = "serde")]
impl serde::Serialize for Route {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(serde::Serialize)]
        struct Written<'a> {
            working: &'a Working,
            reasons: Vec<String>,
        }
        let reasons = self.reasons().iter().map(Reason::to_string).collect();
        Written { working: &self.working, reasons }.serialize(serializer)
    }
}
