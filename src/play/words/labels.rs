//! The name of each action, and a line that explains it.

use crate::difficulty::Difficulty;
use crate::play::{Action, Contest, Game, Size, Stage};
use crate::prose::grouped;
use crate::search::BEEB_RATE;

impl Game {
    /// What to write on the button for `action`, as things stand.
    pub fn label(&self, action: &Action) -> String {
        let label = match (action, self.stage()) {
            (Action::Deal, _) => "Deal",
            (Action::Pick(place), Stage::Picking(board)) => {
                return board.shown(*place).map_or("?".to_owned(), |tile| tile.to_string());
            }
            (Action::Pick(_), _) => "?",
            (Action::PickAny(Size::Large), _) => "Large",
            (Action::PickAny(Size::Small), _) => "Small",
            (Action::PickTheRest, _) => "Pick for me",
            (Action::TurnOver, Stage::Picking(board)) if board.is_face_up() => "Face down",
            (Action::TurnOver, _) => "Face up",
            (Action::NextHandSize, _) => return format!("Tiles: {}", self.settings.tiles),
            (Action::NextClock, _) => match self.settings.clock {
                Some(clock) => return format!("Clock: {} s", clock.as_secs()),
                None => "Clock: off",
            },
            (Action::NextOpponent, _) => {
                match self.settings.opponent_for(self.settings.tiles.get()) {
                    None => "Versus: nobody",
                    Some(BEEB_RATE) => "Versus: the Beeb",
                    Some(rate) => return format!("Versus: {} a second", grouped(rate.get())),
                }
            }
            (Action::ChooseRank(_), _) => "Difficulty",
            (Action::ChooseAny(Some(Difficulty::Easy)), _) => "Easy",
            (Action::ChooseAny(Some(Difficulty::Medium)), _) => "Medium",
            (Action::ChooseAny(Some(Difficulty::Hard)), _) => "Difficult",
            (Action::ChooseAny(Some(Difficulty::Impossible)), _) => "Impossible",
            (Action::ChooseAny(None), _) => "Random",
            (Action::ChooseTyped(_), _) => "Type a target",
            (Action::Start, _) => "Start",
            (Action::HandIn(_), _) => "Hand in",
            (Action::Declare { .. }, _) => "Declare",
            (Action::Hint, _) => "Hint",
            (Action::Reveal, Stage::Playing(contest)) if contest.revealed().is_some() => {
                "Another way"
            }
            (Action::Reveal, _) => "Reveal",
            (Action::GiveUp, _) => "Give up",
            (Action::StopOpponent, _) => "Stop the search",
            (Action::Explore, _) => "Explorer",
            (Action::NextRound, Stage::Choosing(_)) => "New tiles",
            (Action::NextRound, _) => "Next round",
        };
        label.to_owned()
    }

    /// A line that says what `action` would do, as things stand.
    pub fn help(&self, action: &Action) -> &'static str {
        let gives_up = self.contest().is_some_and(Contest::is_open);
        match (action, self.stage()) {
            (Action::Deal, Stage::Picking(board)) if board.picked().next().is_some() => {
                "Deal the rest and a target, and start the clock at once."
            }
            (Action::Deal, _) => "Deal tiles and a target, and start the clock at once.",
            (Action::Pick(place), Stage::Picking(board)) if board.is_picked(*place) => {
                if board.is_face_up() {
                    "Put this tile back."
                } else {
                    "This tile has been picked."
                }
            }
            (Action::Pick(place), _) => match Size::at(*place) {
                Size::Large => "Pick this large tile.",
                Size::Small => "Pick this small tile.",
            },
            (Action::PickAny(Size::Large), _) => "Pick one from the top row: 25, 50, 75 or 100.",
            (Action::PickAny(Size::Small), _) => "Pick a small one: 1 to 10.",
            (Action::PickTheRest, _) => "Pick the rest at random, and then choose a target.",
            (Action::TurnOver, _) => "Face up, you choose the very tiles that you want.",
            (Action::NextHandSize, _) => {
                "Play with fewer tiles. Four or fewer have smaller targets."
            }
            (Action::NextClock, _) => "Lengthen the clock, or turn it off.",
            (Action::NextOpponent, _) => {
                "Set the pace of the search that you play against, or play alone."
            }
            (Action::ChooseRank(_), _) => "Every target, from the easiest to the impossible.",
            (Action::ChooseAny(difficulty), _) => match difficulty {
                Some(Difficulty::Easy) => "Another target that contestants usually get.",
                Some(Difficulty::Medium) => {
                    "Another target that contestants get about half the time."
                }
                Some(Difficulty::Hard) => "Another target that contestants usually miss.",
                Some(Difficulty::Impossible) => "Another target that cannot be made.",
                None => "Any target, as on television.",
            },
            (Action::ChooseTyped(_), _) => "Type the target's digits, and then Enter.",
            (Action::Start, _) => "Start the clock on this target.",
            (Action::HandIn(_), _) => "Hand in your working, to be scored.",
            (Action::Declare { .. }, _) => {
                "Declare this number or, with none, what your working comes to."
            }
            (Action::Hint, _) => "Get the idea of a good answer, and then its steps.",
            (Action::Reveal, _) if gives_up => "Give up, and see how it could be found.",
            (Action::Reveal, _) => "See how it could be found, and then each other answer.",
            (Action::GiveUp, _) => "End the round with no answer.",
            (Action::StopOpponent, _) => {
                "Score the round now, on what the search has found so far."
            }
            (Action::Explore, Stage::Choosing(_)) => "Watch the search on this round instead.",
            (Action::Explore, _) if gives_up => "Give up, and watch the search on this round.",
            (Action::Explore, _) => "Watch the search on this round. The game waits for you.",
            (Action::NextRound, Stage::Choosing(_)) => "Put these tiles back, and pick again.",
            (Action::NextRound, _) => "Go on to the next round. The clock waits for you.",
        }
    }
}
