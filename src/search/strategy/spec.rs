//! Naming a strategy and its parameters: `anneal:stage=10:memory=off`.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;
use std::sync::Arc;

use super::drafter::CHANGE_WEIGHTS;
use super::driver::{AnyStrategy, MEMORY, SWEEP};
use super::{BUILT_IN, Strategy};
use crate::game::read_number;

/// A strategy that comes with the library.
pub struct BuiltIn {
    pub name: &'static str,
    pub summary: &'static str,
    /// Whether its attempts depend on the seed.
    pub is_random: bool,
    /// Its own. With any, it also has those that all learners share.
    pub parameters: &'static [Tunable],
    /// `None` for `blind`, whose attempts the kernel makes many at a time.
    pub start: Option<Start>,
}

type Start = fn(&StrategySpec) -> Box<dyn AnyStrategy>;

pub const BLIND: BuiltIn = BuiltIn {
    name: "blind",
    summary: "draws each attempt afresh, as the 8BS program did",
    is_random: true,
    parameters: &[],
    start: None,
};

/// The definition of a [`Parameter`].
#[derive(Clone, Copy)]
pub struct Tunable {
    name: &'static str,
    help: &'static str,
    usual: u64,
    /// The least and the greatest number, if it can be one.
    numbers: Option<(u64, u64)>,
    /// The words that it can be, with the number that each stands for.
    words: &'static [(&'static str, u64)],
}

impl Tunable {
    pub const fn number(
        name: &'static str,
        usual: u64,
        least: u64,
        most: u64,
        help: &'static str,
    ) -> Self {
        Self { name, help, usual, numbers: Some((least, most)), words: &[] }
    }

    pub const fn or_never(self) -> Self {
        Self { words: &[("never", u64::MAX)], ..self }
    }

    /// `on`, which is 1 and is usual, or `off`.
    pub const fn switch(name: &'static str, help: &'static str) -> Self {
        Self { name, help, usual: 1, numbers: None, words: &[("off", 0), ("on", 1)] }
    }

    fn is_in_range(self, number: u64) -> bool {
        self.numbers.is_some_and(|(least, most)| (least..=most).contains(&number))
    }

    fn read(self, text: &str) -> Option<u64> {
        let word = self.words.iter().find(|word| word.0 == text).map(|word| word.1);
        word.or_else(|| read_number(text).ok().filter(|&number| self.is_in_range(number)))
    }

    fn write(self, value: u64) -> String {
        let word = self.words.iter().find(|word| word.1 == value);
        word.map_or_else(|| value.to_string(), |word| word.0.to_owned())
    }

    fn range(self) -> String {
        let numbers = self.numbers.map(|(least, most)| format!("{least} to {most}"));
        let words = self.words.iter().map(|word| word.0.to_owned());
        Vec::from_iter(numbers.into_iter().chain(words)).join(" or ")
    }

    /// The values that a dial stops at, in no order.
    fn stops(self) -> impl Iterator<Item = u64> {
        let round = (0..7).flat_map(|power| [1, 2, 3, 5].map(|digit| digit * 10_u64.pow(power)));
        let numbers = round.chain(self.numbers.into_iter().flat_map(<[u64; 2]>::from));
        let words = self.words.iter().map(|word| word.1);
        numbers.filter(move |&it| self.is_in_range(it)).chain(words).chain([self.usual])
    }
}

/// One of a strategy's parameters, as a front end shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parameter {
    /// Its key.
    pub name: &'static str,
    /// What it does, in a few words.
    pub help: &'static str,
    /// The values that it takes: `1 to 1000000 or never`.
    pub range: String,
    /// Its value unless another is given.
    pub usual: String,
    /// Its value here.
    pub value: String,
}

/// Why some text names no strategy. It prints with what could have been written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct SpecError(String);

/// A way to search: a built-in strategy with its parameters, or a strategy of your own. It is cheap
/// to clone. Each spelling is a different one, and is its name.
///
/// ```
/// use countdown_explorer::search::StrategySpec;
///
/// let hasty: StrategySpec = "anneal:stage=10".parse()?;
/// assert_eq!(hasty.with("memory", "off")?.name(), "anneal:stage=10:memory=off");
/// assert_eq!(hasty.stepped("stage", true), Some("anneal:stage=20".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct StrategySpec {
    name: Arc<str>,
    origin: Origin,
}

#[derive(Clone)]
enum Origin {
    /// An index of [`BUILT_IN`]. The values of the parameters are in the name.
    BuiltIn(usize),
    Own {
        make: Arc<dyn Fn() -> Box<dyn AnyStrategy> + Send + Sync>,
        is_program: bool,
    },
}

impl StrategySpec {
    /// The strategies that come with the library, with their usual values, starting with `blind`.
    pub fn built_in() -> Vec<Self> {
        let spec =
            |(at, it): (_, &BuiltIn)| Self { name: it.name.into(), origin: Origin::BuiltIn(at) };
        BUILT_IN.iter().enumerate().map(spec).collect()
    }

    /// A strategy of your own. `make` gives it as it stands before a run.
    pub fn own<S: Strategy + 'static>(
        name: &str,
        make: impl Fn() -> S + Send + Sync + 'static,
    ) -> Self {
        let make = Arc::new(move || Box::new(make()) as _);
        Self { name: name.into(), origin: Origin::Own { make, is_program: false } }
    }

    /// Marks a strategy of your own as one that speaks for another program, whose command is its
    /// name. Such runs are slow, so trials [cut them off](crate::search::Entrants::cut_off_for).
    #[must_use]
    pub fn as_program(mut self) -> Self {
        if let Origin::Own { is_program, .. } = &mut self.origin {
            *is_program = true;
        }
        self
    }

    /// How it is spelt.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its name without the parameters.
    pub fn stem(&self) -> &str {
        self.definition().map_or(&self.name, |it| it.name)
    }

    /// What it does, in a few words.
    pub fn summary(&self) -> &str {
        let own =
            if self.is_program() { "a program of your own" } else { "a strategy of your own" };
        self.definition().map_or(own, |it| it.summary)
    }

    /// Its place among the [built-in](Self::built_in) strategies, whatever its parameters.
    pub fn family(&self) -> Option<usize> {
        if let Origin::BuiltIn(at) = self.origin { Some(at) } else { None }
    }

    /// Whether it is the 8BS program's.
    pub fn is_blind(&self) -> bool {
        self.definition().is_some_and(|it| it.start.is_none())
    }

    /// Whether its attempts may depend on the seed.
    pub fn is_random(&self) -> bool {
        self.definition().is_none_or(|it| it.is_random)
    }

    /// Whether it is [another program](Self::as_program).
    pub fn is_program(&self) -> bool {
        matches!(self.origin, Origin::Own { is_program: true, .. })
    }

    /// Its parameters: its own, and then those that the learners share.
    pub fn parameters(&self) -> Vec<Parameter> {
        let parameter = |it: Tunable| {
            let (usual, value) = (it.write(it.usual), it.write(self.get(it)));
            Parameter { name: it.name, help: it.help, range: it.range(), usual, value }
        };
        self.tunables().map(parameter).collect()
    }

    /// The same strategy with one parameter changed, spelt with only its unusual values.
    ///
    /// # Errors
    ///
    /// If it has no such parameter, or that has no such value.
    pub fn with(&self, name: &str, value: &str) -> Result<Self, SpecError> {
        let new = self.read(name, value)?;
        let mut spelling = self.stem().to_owned();
        for tunable in self.tunables() {
            let value = if tunable.name == name { new } else { self.get(tunable) };
            if value != tunable.usual {
                spelling += &format!(":{}={}", tunable.name, tunable.write(value));
            }
        }
        spelling.parse()
    }

    /// The same with one parameter at the next round value up, or down. `None` if there is none.
    pub fn stepped(&self, name: &str, up: bool) -> Option<Self> {
        let tunable = self.tunables().find(|it| it.name == name)?;
        let value = self.get(tunable);
        let beyond = tunable.stops().filter(|&stop| if up { stop > value } else { stop < value });
        self.with(name, &tunable.write(beyond.min_by_key(|stop| stop.abs_diff(value))?)).ok()
    }

    /// The value of a parameter. A strategy of one's own has the usual ones.
    pub(super) fn get(&self, tunable: Tunable) -> u64 {
        let given = self.pairs().find(|&(key, _)| self.family().is_some() && key == tunable.name);
        given.and_then(|(_, value)| tunable.read(value)).unwrap_or(tunable.usual)
    }

    /// The strategy as it stands before a run. `None` for `blind`.
    pub(super) fn start(&self) -> Option<Box<dyn AnyStrategy>> {
        match &self.origin {
            Origin::BuiltIn(at) => Some(BUILT_IN[*at].start?(self)),
            Origin::Own { make, .. } => Some(make()),
        }
    }

    fn definition(&self) -> Option<&'static BuiltIn> {
        Some(&BUILT_IN[self.family()?])
    }

    fn pairs(&self) -> impl Iterator<Item = (&str, &str)> {
        self.name.split(':').skip(1).map(|pair| pair.split_once('=').unwrap_or((pair, "")))
    }

    fn tunables(&self) -> impl Iterator<Item = Tunable> {
        let own = self.definition().map_or(&[][..], |it| it.parameters);
        let shared = [MEMORY, SWEEP].into_iter().chain(CHANGE_WEIGHTS.map(|(_, weight)| weight));
        own.iter().copied().chain(shared.filter(|_| !own.is_empty()))
    }

    fn read(&self, key: &str, value: &str) -> Result<u64, SpecError> {
        if let Some(tunable) = self.tunables().find(|it| it.name == key) {
            let error = || SpecError(format!("{key} must be {}", tunable.range()));
            return tunable.read(value).ok_or_else(error);
        }
        let valid =
            Vec::from_iter(self.tunables().map(|it| format!("{} ({})", it.name, it.range())));
        Err(SpecError(match self.stem() {
            stem if valid.is_empty() => format!("{stem} has no parameters"),
            stem => format!("{stem} has no parameter {key:?}: it has {}", valid.join(", ")),
        }))
    }
}

impl FromStr for StrategySpec {
    type Err = SpecError;

    fn from_str(text: &str) -> Result<Self, SpecError> {
        let Some(at) = BUILT_IN.iter().position(|it| text.split(':').next() == Some(it.name))
        else {
            let names = Vec::from_iter(BUILT_IN.iter().map(|it| it.name)).join(", ");
            let example = "parameters follow a name, as in anneal:stage=10:memory=off";
            return Err(SpecError(format!("the strategies are {names}; {example}")));
        };
        let spec = Self { name: text.into(), origin: Origin::BuiltIn(at) };
        for (nth, (key, value)) in spec.pairs().enumerate() {
            spec.read(key, value)?;
            if spec.pairs().take(nth).any(|(earlier, _)| earlier == key) {
                return Err(SpecError(format!("{key} is given twice")));
            }
        }
        Ok(spec)
    }
}

impl Default for StrategySpec {
    fn default() -> Self {
        Self { name: BLIND.name.into(), origin: Origin::BuiltIn(0) }
    }
}

impl From<&Self> for StrategySpec {
    fn from(spec: &Self) -> Self {
        spec.clone()
    }
}

impl PartialEq for StrategySpec {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name && self.family() == other.family()
    }
}

impl Eq for StrategySpec {}

impl Hash for StrategySpec {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name.hash(state);
    }
}

impl fmt::Display for StrategySpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.name)
    }
}

impl fmt::Debug for StrategySpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name.fmt(f)
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for StrategySpec {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.name)
    }
}
