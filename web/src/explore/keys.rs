//! The explorer's keys, which are the terminal's.

use countdown_explorer::explore::{Action, State};

use super::{Command, Explore, Question};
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
    ("v g", "race the strategies on this round, or play it"),
    ("m", "mute the bell"),
];

/// The rows that Page Up and Page Down move by.
const PAGE: u64 = 15;

pub fn command_for(explore: &Explore, key: &str) -> Option<Command> {
    let exploration = &explore.exploration;
    let is_still = exploration.state() != State::Running;
    let letter = typed(key);
    if let Some(action) = letter.and_then(|letter| exploration.action_for(letter)) {
        return Some(Command::Act(action));
    }
    Some(match letter.map(|letter| letter.to_ascii_lowercase()) {
        Some('n') => Command::NewRound,
        Some('e') => Command::Ask(Some(Question::Round)),
        Some('x') => Command::Ask((explore.asking != Some(Question::Mix)).then_some(Question::Mix)),
        Some('l') => Command::SetEndless(!explore.is_endless),
        Some('v') => Command::Go(ViewName::Race),
        Some('g') => Command::Go(ViewName::Play),
        Some('0'..='9') if is_still => Command::Ask(Some(Question::SampleRate(key.to_owned()))),
        Some(_) => return None,
        None => Command::Act(match exploration.revealed() {
            Some(revealed) => {
                let count = exploration.search().survey().answer().workings().len();
                Action::Reveal(moved(key, revealed.selected as u64, count as u64)? as usize)
            }
            None if !is_still || explore.asking.is_some() => return None,
            None if key == "Enter" => Action::Inspect,
            None => {
                let rows = exploration.rows();
                Action::Select(moved(key, exploration.selected().unwrap_or(rows), rows)?)
            }
        }),
    })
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
