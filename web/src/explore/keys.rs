//! The explorer's keys, which are the terminal's.

use countdown_explorer::explore::{Action, State};

use super::state::{Command, Explore, Question};
use crate::address::ViewName;
use crate::browser::keys::typed;

pub const KEYS: &[(&str, &str)] = &[
    ("space", "pause, and resume"),
    ("c C", "continue after a hit, or on through every solution"),
    (".", "make one more attempt, and work it out"),
    ("↑ ↓ Enter", "while paused, pick an attempt and work it out"),
    ("+ - 0-9", "sample more or fewer; while paused, type any rate"),
    ("b f a", "the Beeb's pace, flat out, or speed up again"),
    ("[ ]", "slower, faster"),
    ("r", "reveal every solution"),
    ("x s", "change the mix, or the strategy"),
    ("n e l", "a new round, enter your own, or deal endlessly"),
    ("v g", "race the strategies on this round, or go to the game"),
    ("m", "mute the bell"),
];

/// The rows that Page Up and Page Down move by.
const PAGE: u64 = 15;

pub fn command_for(explore: &Explore, key: &str) -> Option<Command> {
    let exploration = &explore.exploration;
    let Some(letter) = typed(key) else { return selection_for(explore, key).map(Command::Act) };
    Some(match letter.to_ascii_lowercase() {
        'n' => Command::NewRound,
        'e' => Command::Ask(Some(Question::Round)),
        'x' => Command::Ask(Some(Question::Mix)),
        'l' => Command::SetEndless(!explore.is_endless),
        'v' => Command::Go(ViewName::Race),
        'g' => Command::Go(ViewName::Play),
        '0'..='9' if exploration.state() != State::Running => {
            Command::Ask(Some(Question::SampleRate(key.to_owned())))
        }
        _ => Command::Act(exploration.action_for(letter)?),
    })
}

/// What an arrow or Enter does in the sample.
fn selection_for(explore: &Explore, key: &str) -> Option<Action> {
    let exploration = &explore.exploration;
    let rows = exploration.rows();
    match key {
        _ if exploration.state() == State::Running || explore.asking.is_some() => None,
        "Enter" => Some(Action::Inspect),
        _ => moved(key, exploration.selected().unwrap_or(rows), rows).map(Action::Select),
    }
}

/// Where a key takes the selection, in a list of `count`.
fn moved(key: &str, from: u64, count: u64) -> Option<u64> {
    let to = match key {
        "ArrowUp" => from.saturating_sub(1),
        "ArrowDown" => from + 1,
        "PageUp" => from.saturating_sub(PAGE),
        "PageDown" => from + PAGE,
        "Home" => 0,
        "End" => count,
        _ => return None,
    };
    Some(to.min(count.checked_sub(1)?))
}
