//! Text in lines that say what they are, so that each front end can dress them in its own way.

use std::fmt;

use super::numbers::value;
use crate::game::{Step, Working};
use crate::notation::Attempt;

/// One line of a [`Passage`]. It prints in ASCII signs, or with `{:#}` in `+ − × ÷`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Line {
    /// Names the lines that follow.
    Heading(String),
    /// A fact.
    Plain(String),
    /// An explanation, which can recede.
    Aside(String),
    /// News, which should stand out.
    Notice(String),
    /// A success.
    Good(String),
    /// A fault, or a loss.
    Bad(String),
    /// Something that may not matter, such as a half-typed working that cannot be read yet.
    Faint(String),
    /// A word or a key, and what it means.
    Term(String, String),
    /// An attempt in the notation, and what it comes to.
    Attempt(Attempt),
    /// An attempt's literal reading.
    Reading(Attempt),
    /// A legal working that is not a solution.
    Working(Working),
    /// A solution, or the verifier's closest.
    Solution(Working),
    /// Steps that follow one from another, and the group that they work out, if any.
    Steps(Option<Attempt>, Vec<Step>),
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Heading(text) | Self::Plain(text) | Self::Aside(text) => f.write_str(text),
            Self::Notice(text) | Self::Good(text) | Self::Bad(text) | Self::Faint(text) => {
                f.write_str(text)
            }
            Self::Term(term, meaning) => write!(f, "{term}: {meaning}"),
            Self::Attempt(attempt) if attempt.value().is_none() => write!(f, "{attempt} is void"),
            Self::Attempt(attempt) => write!(f, "{attempt} = {}", value(attempt.value())),
            Self::Reading(attempt) => {
                f.write_str("reads ")?;
                attempt.literal().fmt(f)
            }
            Self::Working(working) | Self::Solution(working) => {
                working.fmt(f)?;
                write!(f, " = {}", working.value())
            }
            Self::Steps(group, steps) => {
                if let Some(group) = group {
                    write!(f, "{group}: ")?;
                }
                for (at, step) in steps.iter().enumerate() {
                    f.write_str(if at == 0 { "" } else { ", " })?;
                    step.fmt(f)?;
                }
                Ok(())
            }
        }
    }
}

/// What one box of a screen says.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Passage {
    /// Its title.
    pub title: String,
    /// What must be shown.
    pub lines: Vec<Line>,
    /// Lists that may follow, as far as there is room.
    pub extras: Vec<Line>,
    /// A few words for its foot, or none.
    pub footnote: String,
}

impl Passage {
    /// A passage with no extras and no footnote.
    pub fn new(title: impl Into<String>, lines: impl IntoIterator<Item = Line>) -> Self {
        Self { title: title.into(), lines: lines.into_iter().collect(), ..Self::default() }
    }
}
