//! The part of the address after `#`, which holds the whole state of a visit:
//! `#explore?tiles=2,4,5,8,9,100&target=710&seed=4471`. Parameters are named as the program's flags.

use std::fmt::{self, Display};
use std::str::FromStr;

use countdown_explorer::prose::sentence;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ViewName {
    Explore,
    Race,
    Solve,
    Play,
    Sheet,
}

impl ViewName {
    pub const ALL: [Self; 5] = [Self::Explore, Self::Race, Self::Solve, Self::Play, Self::Sheet];

    pub fn name(self) -> &'static str {
        match self {
            Self::Explore => "explore",
            Self::Race => "race",
            Self::Solve => "solve",
            Self::Play => "play",
            Self::Sheet => "sheet",
        }
    }
}

/// Why something in a link or a field cannot be used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// The parameter at fault, if it is only one.
    pub parameter: Option<String>,
    pub cause: String,
}

impl Problem {
    pub fn new(cause: impl Display) -> Self {
        Self { parameter: None, cause: sentence(cause) }
    }

    pub fn with(parameter: &str, cause: impl Display) -> Self {
        Self { parameter: Some(parameter.to_owned()), ..Self::new(cause) }
    }
}

impl<E: std::error::Error> From<E> for Problem {
    fn from(error: E) -> Self {
        Self::new(error)
    }
}

/// A view, and its parameters as they were typed. A switch is a parameter with no value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    pub view: ViewName,
    parameters: Vec<(String, String)>,
}

impl Address {
    /// Parameters that may be given more than once, as their flags may.
    const LISTS: [&str; 2] = ["without", "require"];

    pub fn of(view: ViewName) -> Self {
        Self { view, parameters: Vec::new() }
    }

    pub fn view_of(link: &str) -> Result<ViewName, Problem> {
        match link.trim_start_matches('#').split('?').next().unwrap_or_default() {
            "" => Ok(ViewName::Explore),
            name => ViewName::ALL.into_iter().find(|view| view.name() == name).ok_or_else(|| {
                let views = ViewName::ALL.map(ViewName::name).join(", ");
                Problem::new(format!("there is no view called \"{name}\": the views are {views}"))
            }),
        }
    }

    /// Reads a link to a view that takes the `known` parameters.
    pub fn read(link: &str, known: &[&str]) -> Result<Self, Problem> {
        let mut address = Self::of(Self::view_of(link)?);
        let query = link.split_once('?').map_or("", |(_, query)| query);
        for (name, value) in form_urlencoded::parse(query.as_bytes()) {
            if !known.contains(&&*name) {
                let (view, known) = (address.view.name(), known.join(", "));
                return Err(Problem::with(&name, format!("{view} takes only {known}")));
            }
            if address.text(&name).is_some() && !Self::LISTS.contains(&&*name) {
                return Err(Problem::with(&name, "it is given twice: keep one"));
            }
            address.append(&name, &value);
        }
        Ok(address)
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        self.parameters.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    pub fn get<T: FromStr<Err: Display>>(&self, name: &str) -> Result<Option<T>, Problem> {
        self.get_with(name, str::parse)
    }

    pub fn get_with<T, E: Display>(
        &self,
        name: &str,
        read: impl Fn(&str) -> Result<T, E>,
    ) -> Result<Option<T>, Problem> {
        self.text(name).map(read).transpose().map_err(|cause| Problem::with(name, cause))
    }

    /// The values of a list, which commas or spaces part.
    pub fn items(&self, name: &str) -> impl Iterator<Item = &str> {
        self.text(name).unwrap_or_default().split([',', ' ']).filter(|item| !item.is_empty())
    }

    pub fn list<T, E: Display>(
        &self,
        name: &str,
        read: impl Fn(&str) -> Result<T, E>,
    ) -> Result<Vec<T>, Problem> {
        self.items(name).map(|item| read(item).map_err(|it| Problem::with(name, it))).collect()
    }

    pub fn is_on(&self, switch: &str) -> Result<bool, Problem> {
        match self.text(switch) {
            None => Ok(false),
            Some("") => Ok(true),
            Some(_) => Err(Problem::with(switch, "it takes no value: name it, or leave it out")),
        }
    }

    /// Gives a parameter a value, or with `None` takes it away.
    pub fn set(&mut self, name: &str, value: Option<impl Display>) {
        let place = self.parameters.iter().position(|(key, _)| key == name);
        match (place, value) {
            (Some(place), Some(value)) => self.parameters[place].1 = value.to_string(),
            (Some(place), None) => _ = self.parameters.remove(place),
            (None, Some(value)) => self.parameters.push((name.to_owned(), value.to_string())),
            (None, None) => {}
        }
    }

    /// Adds a value to a list, which it starts if need be.
    pub fn append(&mut self, name: &str, value: &str) {
        let list = self.text(name).map_or(value.to_owned(), |list| format!("{list},{value}"));
        self.set(name, Some(list));
    }

    pub fn with(mut self, name: &str, value: impl Display) -> Self {
        self.set(name, Some(value));
        self
    }

    pub fn without(self, name: &str) -> Self {
        self.with_switch(name, false)
    }

    /// Leaves the parameter out if it has its usual value, so that links stay short.
    pub fn with_unusual<T: Display + PartialEq>(mut self, name: &str, value: T, usual: T) -> Self {
        self.set(name, (value != usual).then_some(value));
        self
    }

    pub fn with_switch(mut self, name: &str, is_on: bool) -> Self {
        self.set(name, is_on.then_some(""));
        self
    }
}

impl Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{}", self.view.name())?;
        for (place, (name, value)) in self.parameters.iter().enumerate() {
            write!(f, "{}{name}", if place == 0 { '?' } else { '&' })?;
            if !value.is_empty() {
                let value: String = form_urlencoded::byte_serialize(value.as_bytes()).collect();
                write!(f, "={}", value.replace("%2C", ",").replace("%2F", "/"))?;
            }
        }
        Ok(())
    }
}
