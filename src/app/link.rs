//! A view and its settings, as pairs of a name and a value. They print as the page's address or as
//! a command.

use std::fmt::{self, Display, Write};
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::ViewName;
use crate::game::{excerpt, read_number};
use crate::prose::grouped;
use crate::search::StrategySpec;

/// Why some settings cannot be used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// The name of the setting at fault, if it is only one.
    pub setting: Option<String>,
    /// What is wrong, in a phrase.
    pub cause: String,
}

impl Problem {
    /// A problem with the settings as a whole.
    pub fn new(cause: impl Display) -> Self {
        Self { setting: None, cause: cause.to_string() }
    }

    /// A problem with one setting.
    pub fn with(setting: &str, cause: impl Display) -> Self {
        Self { setting: Some(setting.to_owned()), ..Self::new(cause) }
    }
}

impl<E: std::error::Error> From<E> for Problem {
    fn from(error: E) -> Self {
        Self::new(error)
    }
}

/// A view, and its settings as they were typed. A switch is a setting with an empty value.
///
/// It reads and prints as the part of the page's address from `#` on.
///
/// ```
/// use countdown_explorer::app::Link;
///
/// let link: Link = "#race?tiles=2,4,5,8,9,100&target=710&seed=1&mute".parse().unwrap();
/// assert_eq!(link.command(), "countdown race 2 4 5 8 9 100 -t 710 --seed 1 --mute");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    /// The view that it opens.
    pub view: ViewName,
    pairs: Vec<(String, String)>,
    /// Strategies that are not built in. No address can name one, or it could start a program.
    pub own_strategies: Vec<StrategySpec>,
}

impl Link {
    /// A link with no settings.
    pub fn of(view: ViewName) -> Self {
        Self { view, pairs: Vec::new(), own_strategies: Vec::new() }
    }

    /// Each setting's name and value, in order.
    pub fn pairs(&self) -> impl Iterator<Item = (&str, &str)> {
        self.pairs.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// A setting's value, if it is given.
    pub fn text(&self, name: &str) -> Option<&str> {
        self.pairs().find(|&(key, _)| key == name).map(|(_, value)| value)
    }

    /// The values of a list, which commas or spaces part.
    pub fn items(&self, name: &str) -> impl Iterator<Item = &str> {
        self.text(name).unwrap_or_default().split([',', ' ']).filter(|item| !item.is_empty())
    }

    /// Gives a setting a value, or with `None` takes it away.
    pub fn set(&mut self, name: &str, value: Option<impl Display>) {
        match (self.pairs.iter().position(|(key, _)| key == name), value) {
            (Some(place), Some(value)) => self.pairs[place].1 = value.to_string(),
            (None, Some(value)) => self.push(name, value),
            (_, None) => self.pairs.retain(|(key, _)| key != name),
        }
    }

    /// Adds a pair, even if there is one of that name.
    pub fn push(&mut self, name: &str, value: impl Display) {
        self.pairs.push((name.to_owned(), value.to_string()));
    }

    /// Adds a value to a list, which it starts if need be.
    pub fn append(&mut self, name: &str, value: impl Display) {
        let list = self.text(name).map_or(value.to_string(), |list| format!("{list},{value}"));
        self.set(name, Some(list));
    }

    /// The link with a setting given this value.
    #[must_use]
    pub fn with(self, name: &str, value: impl Display) -> Self {
        self.with_any(name, Some(value))
    }

    /// The link with a setting given this value, or taken away if there is none.
    pub(super) fn with_any(mut self, name: &str, value: Option<impl Display>) -> Self {
        self.set(name, value);
        self
    }

    /// The link with a setting that is left out if it has its usual value, so that it stays short.
    pub(super) fn with_unusual<T: Display + PartialEq>(
        self,
        name: &str,
        value: T,
        usual: T,
    ) -> Self {
        self.with_any(name, (value != usual).then_some(value))
    }

    /// The link with a switch turned on or off.
    #[must_use]
    pub fn with_switch(self, name: &str, is_on: bool) -> Self {
        self.with_any(name, is_on.then_some(""))
    }

    /// The link with a setting taken away.
    #[must_use]
    pub fn without(self, name: &str) -> Self {
        self.with_switch(name, false)
    }

    /// The command that does the same in a terminal.
    pub fn command(&self) -> String {
        let mut command = match self.view {
            ViewName::Explore => "countdown".to_owned(),
            ViewName::Sheet => "countdown deal".to_owned(),
            view => format!("countdown {}", view.name()),
        };
        let programs = self.own_strategies.iter().map(|strategy| ("program", strategy.name()));
        for (name, value) in self.pairs().chain(programs) {
            match (name, value) {
                ("tiles", tiles) if tiles.contains(',') => {
                    write!(command, " {}", tiles.replace(',', " "))
                }
                ("target", target) => write!(command, " -t {}", quoted(target)),
                // A comma could be part of a number there.
                ("require", _) => self
                    .items(name)
                    .try_for_each(|tile| write!(command, " --{name} {}", quoted(tile))),
                (_, "") => write!(command, " --{name}"),
                _ => write!(command, " --{name} {}", quoted(value)),
            }
            .ok();
        }
        command
    }
}

/// Each of these gives a [`Problem`] that names the setting, if its value cannot be read.
#[expect(clippy::missing_errors_doc, reason = "it is said once, for all of them")]
impl Link {
    /// A setting's value, if it is given.
    pub fn get<T: FromStr<Err: Display>>(&self, name: &str) -> Result<Option<T>, Problem> {
        self.get_with(name, str::parse)
    }

    /// A setting's value as `read` reads it, if it is given.
    pub(super) fn get_with<T, E: Display>(
        &self,
        name: &str,
        read: impl Fn(&str) -> Result<T, E>,
    ) -> Result<Option<T>, Problem> {
        self.text(name).map(read).transpose().map_err(|cause| Problem::with(name, cause))
    }

    /// The [items](Self::items) of a list, as `read` reads them.
    pub fn list<T, E: Display>(
        &self,
        name: &str,
        read: impl Fn(&str) -> Result<T, E>,
    ) -> Result<Vec<T>, Problem> {
        self.items(name).map(|item| read(item).map_err(|it| Problem::with(name, it))).collect()
    }

    /// A whole number in `range`, if it is given.
    pub fn number(&self, name: &str, range: RangeInclusive<u64>) -> Result<Option<u64>, Problem> {
        self.get_with(name, |text| read_count(text, range.clone()))
    }

    /// Whether a switch is given.
    pub fn is_on(&self, switch: &str) -> Result<bool, Problem> {
        match self.text(switch) {
            None => Ok(false),
            Some("") => Ok(true),
            Some(_) => Err(Problem::with(switch, "it takes no value: name it, or leave it out")),
        }
    }
}

/// Reads a whole number in `range`.
///
/// # Errors
///
/// With a phrase that gives the range.
pub fn read_count(text: &str, range: RangeInclusive<u64>) -> Result<u64, String> {
    let number = read_number(text).ok().filter(|number| range.contains(number));
    number.ok_or_else(|| match range.into_inner() {
        (least, u64::MAX) => format!("it must be a whole number from {least}, below 2^64"),
        (least, most) => format!("it must be a whole number from {least} to {}", grouped(most)),
    })
}

/// `word`, in quotes if a shell would not take it as it is.
fn quoted(word: &str) -> String {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || ",-./:=@_".contains(c);
    if word.chars().all(is_plain) {
        word.into()
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}

impl FromStr for Link {
    type Err = Problem;

    fn from_str(address: &str) -> Result<Self, Problem> {
        let mut link = Self::of(ViewName::of_address(address)?);
        let settings = Vec::from_iter(link.view.settings());
        let query = address.split_once('?').map_or("", |(_, query)| query);
        for (name, value) in form_urlencoded::parse(query.as_bytes()) {
            let Some(setting) = settings.iter().find(|setting| setting.name == name) else {
                let known = Vec::from_iter(settings.iter().map(|setting| setting.name)).join(", ");
                let cause = format!("{} takes only {known}", link.view.name());
                return Err(Problem::with(&excerpt(&name), cause));
            };
            if link.text(&name).is_some() && !setting.is_list() {
                return Err(Problem::with(&name, "it is given twice: keep one"));
            }
            link.append(&name, value);
        }
        Ok(link)
    }
}

impl Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{}", self.view.name())?;
        for (place, (name, value)) in self.pairs().enumerate() {
            write!(f, "{}{name}", if place == 0 { '?' } else { '&' })?;
            if !value.is_empty() {
                let mut value: String = form_urlencoded::byte_serialize(value.as_bytes()).collect();
                // These are safe in an address, and far easier to read as they are.
                for (code, sign) in [("%2C", ","), ("%2F", "/"), ("%3A", ":"), ("%3D", "=")] {
                    value = value.replace(code, sign);
                }
                write!(f, "={value}")?;
            }
        }
        Ok(())
    }
}
