//! The game's keys, which are the same in every front end.

use std::time::Duration;

use super::{Action, Contest, Game, Phase, Size};
use crate::difficulty::Difficulty;

/// Keys that come as the clock stops were meant for the working, until there is a pause this long.
pub const TYPING_GAP: Duration = Duration::from_secs(1);

impl Action {
    /// The letter that asks for it. Actions that share a letter are never open together.
    pub fn key(&self) -> Option<char> {
        Some(match self {
            Self::PickTheRest => 'a',
            Self::NextClock => 'c',
            Self::Deal | Self::ChooseAny(Some(Difficulty::Hard)) => 'd',
            Self::ChooseAny(Some(Difficulty::Easy)) => 'e',
            Self::TurnOver => 'f',
            Self::Hint => 'h',
            Self::ChooseAny(Some(Difficulty::Impossible)) => 'i',
            Self::PickAny(Size::Large) => 'l',
            Self::ChooseAny(Some(Difficulty::Medium)) => 'm',
            Self::NextRound => 'n',
            Self::ChooseAny(None) | Self::Reveal => 'r',
            Self::PickAny(Size::Small) | Self::Start | Self::StopOpponent => 's',
            Self::NextHandSize => 't',
            Self::NextOpponent => 'v',
            Self::Explore => 'x',
            _ => return None,
        })
    }
}

impl Game {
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
        self.actions().into_iter().find(|action| action.key() == Some(key.to_ascii_lowercase()))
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Seed;
    use crate::play::Settings;

    #[test]
    fn every_open_action_has_its_key_to_itself() {
        let mut game = Game::new(Seed(1), Settings::default());
        for next in [Action::PickTheRest, Action::Start, Action::GiveUp, Action::NextRound] {
            for action in game.actions() {
                if let Some(key) = action.key() {
                    assert_eq!(game.action_for(key), Some(action));
                }
            }
            game.act(next).unwrap();
        }
    }
}
