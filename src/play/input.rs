//! The game's keys and its keypad, which are the same in every front end.

use std::fmt;
use std::time::Duration;

use super::{Action, Contest, Game, Phase, Size, Stage};
use crate::difficulty::Difficulty;
use crate::game::Op;

/// Keys that come as the clock stops were meant for the working, until there is a pause this long.
pub const TYPING_GAP: Duration = Duration::from_secs(1);

/// Actions that share a letter are never open together.
const KEYS: [(char, Action); 19] = [
    ('a', Action::PickTheRest),
    ('c', Action::NextClock),
    ('d', Action::Deal),
    ('d', Action::ChooseAny(Some(Difficulty::Hard))),
    ('e', Action::ChooseAny(Some(Difficulty::Easy))),
    ('f', Action::TurnOver),
    ('h', Action::Hint),
    ('i', Action::ChooseAny(Some(Difficulty::Impossible))),
    ('l', Action::PickAny(Size::Large)),
    ('m', Action::ChooseAny(Some(Difficulty::Medium))),
    ('n', Action::NextRound),
    ('r', Action::ChooseAny(None)),
    ('r', Action::Reveal),
    ('s', Action::PickAny(Size::Small)),
    ('s', Action::Start),
    ('s', Action::StopOpponent),
    ('t', Action::NextHandSize),
    ('v', Action::NextOpponent),
    ('x', Action::Explore),
];

impl Game {
    /// The letter that asks for `action`. In an open round `x` is times, and asks for nothing.
    pub fn key(&self, action: &Action) -> Option<char> {
        let (key, _) = KEYS.into_iter().find(|(_, other)| other == action)?;
        Some(key).filter(|&key| key != 'x' || !self.contest().is_some_and(Contest::is_open))
    }

    /// The open action that `key` asks for, in either case.
    ///
    /// ```
    /// use countdown_explorer::game::Seed;
    /// use countdown_explorer::play::{Action, Game, Settings, Size};
    ///
    /// let mut game = Game::new(Seed(1), Settings::default());
    /// assert_eq!(game.action_for('s'), Some(Action::PickAny(Size::Small)));
    /// game.act(Action::PickTheRest)?;
    /// assert_eq!(game.action_for('S'), Some(Action::Start));
    /// assert_eq!(game.action_for('h'), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn action_for(&self, key: char) -> Option<Action> {
        let mut open =
            KEYS.map(|(_, action)| action).into_iter().filter(|it| self.allows(it).is_ok());
        open.find(|action| self.key(action) == Some(key.to_ascii_lowercase()))
    }

    /// Whether `key` is typed into the field, wherever the focus is: a digit while there is a
    /// field, and any sign while a working is wanted.
    pub fn types(&self, key: char) -> bool {
        match self.stage() {
            Stage::Playing(contest) if contest.takes_working() => {
                !key.is_ascii_alphabetic() && !" ?".contains(key) || "xX".contains(key)
            }
            Stage::Playing(contest) => contest.is_open() && key.is_ascii_digit(),
            Stage::Choosing(_) => key.is_ascii_digit(),
            Stage::Ready | Stage::Picking(_) => false,
        }
    }

    /// What Enter asks for, when a `number` and a `working` have been typed. The number is a target
    /// before a round, and a declaration after it.
    pub fn submission(&self, number: &str, working: &str) -> Action {
        let (number, working) = (number.to_owned(), working.to_owned());
        match self.contest().map(Contest::phase) {
            None => Action::ChooseTyped(number),
            Some(Phase::Declaring) => Action::Declare { number, working },
            Some(_) => Action::HandIn(working),
        }
    }
}

/// A key of the keypad. It prints as its label.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tap {
    /// One of the round's tiles.
    Tile(u64),
    /// An operation or a bracket.
    Sign(char),
    /// Takes back the last tile or sign.
    Erase,
    /// A digit of the number to be declared.
    Digit(char),
    /// Takes back the last digit.
    EraseDigit,
}

impl Tap {
    /// Adds to the end of `text`, or takes from it.
    ///
    /// ```
    /// use countdown_explorer::play::Tap;
    ///
    /// let mut working = String::new();
    /// for tap in [Tap::Tile(75), Tap::Sign('×'), Tap::Tile(100), Tap::Erase, Tap::Tile(6)] {
    ///     tap.edit(&mut working);
    /// }
    /// assert_eq!(working, "75×6");
    /// ```
    pub fn edit(self, text: &mut String) {
        let is_digit = |c: char| c.is_ascii_digit();
        match self {
            // Two tiles side by side must not run together into one number.
            Self::Tile(tile) if text.ends_with(is_digit) => *text += &format!(" {tile}"),
            Self::Tile(tile) => *text += &tile.to_string(),
            Self::Sign(c) | Self::Digit(c) => text.push(c),
            Self::Erase if text.ends_with(is_digit) => {
                text.truncate(text.trim_end_matches(is_digit).trim_end_matches(' ').len());
            }
            Self::Erase | Self::EraseDigit => _ = text.pop(),
        }
    }

    /// A line that says what it does.
    pub fn help(self) -> &'static str {
        match self {
            Self::Tile(_) => "Type this tile.",
            Self::Sign(_) => "Type this sign.",
            Self::Erase => "Erase the last tile or sign.",
            Self::Digit(_) => "Type this digit.",
            Self::EraseDigit => "Erase the last digit.",
        }
    }
}

impl fmt::Display for Tap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Tile(tile) => tile.fmt(f),
            Self::Sign(c) | Self::Digit(c) => c.fmt(f),
            Self::Erase | Self::EraseDigit => f.write_str("Erase"),
        }
    }
}

impl Contest {
    /// The keys for what is to be typed now: digits for a declaration, or the tiles, in their
    /// order, and then the signs that the rules allow. A closed round has none.
    pub fn keypad(&self) -> Vec<Tap> {
        match self.phase() {
            Phase::Declaring => {
                "1234567890".chars().map(Tap::Digit).chain([Tap::EraseDigit]).collect()
            }
            Phase::Thinking | Phase::Explaining(_) => {
                let mut keys = Vec::from_iter(self.round().tiles.iter().copied().map(Tap::Tile));
                let signs = Op::ALL.into_iter().zip("+−×÷".chars());
                let allowed = signs.filter(|&(op, _)| self.settings().rules.allows(op));
                keys.extend(allowed.map(|(_, sign)| sign).chain(['(', ')']).map(Tap::Sign));
                keys.push(Tap::Erase);
                keys
            }
            Phase::Waiting | Phase::Over => Vec::new(),
        }
    }
}
