//! Text, with as much of its look as front ends share.

/// What sort of thing a remark says. Its words carry the meaning without it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// A statement.
    Plain,
    /// The main point.
    Strong,
    /// A solution, or a success.
    Good,
    /// A fault, or a loss.
    Bad,
    /// A detail.
    Aside,
    /// Something that may not matter, such as a half-typed working that cannot be read yet.
    Faint,
}

/// A line or phrase to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    /// Its words.
    pub text: String,
    /// What sort of thing it says.
    pub tone: Tone,
}

impl Tone {
    pub(super) fn of(self, text: impl Into<String>) -> Remark {
        Remark { text: text.into(), tone: self }
    }
}

/// A few lines under a title.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    /// The title.
    pub title: String,
    /// The lines.
    pub lines: Vec<Remark>,
}
