//! What a game says of where it stands.

use super::{Notice, Tone};
use crate::play::score::Played;
use crate::play::{Game, Lineup, Phase, Stage};
use crate::prose::answer::house_rules;

impl Game {
    /// What the player is to do now. There is nothing to say while the clock runs, or once the
    /// round is scored.
    pub fn prompt(&self) -> Option<String> {
        let contest = match self.stage() {
            Stage::Ready => {
                return Some(format!(
                    "{} is waiting. Deal when you are ready.",
                    self.round_title()
                ));
            }
            Stage::Picking(board) => {
                let count = ["two", "three", "four", "five", "six"][board.hand_size().get() - 2];
                return Some(format!(
                    "Pick {count} tiles, or deal. The top row has the large ones."
                ));
            }
            Stage::Choosing(_) => return Some("Choose a target:".into()),
            Stage::Playing(contest) => contest,
        };
        Some(match contest.phase() {
            Phase::Thinking if contest.time_left().is_none() => {
                "No clock. Hand in when you are ready.".into()
            }
            Phase::Declaring => "Time's up! What have you got?".into(),
            Phase::Explaining(number) => {
                format!("You declared {number}. Take your time, and show how.")
            }
            Phase::Waiting(_) => "The search is using the rest of its time.".into(),
            Phase::Thinking | Phase::Over(_) => return None,
        })
    }

    /// `Round 2`, or `Round 2 of 3` if the rounds are set.
    pub fn round_title(&self) -> String {
        let number = self.round_number();
        match self.set_rounds().filter(|&rounds| number <= rounds) {
            Some(rounds) => format!("Round {number} of {rounds}"),
            None => format!("Round {number}"),
        }
    }

    fn set_rounds(&self) -> Option<usize> {
        self.settings.rounds.as_ref().map(Lineup::rounds)
    }

    /// The final score, just when the last of the rounds that are set has been scored.
    pub fn finale(&self) -> Option<String> {
        self.contest()?.outcome()?;
        (self.set_rounds()? == self.round_number())
            .then(|| format!("That was the last round. {}", self.score()))
    }

    /// Each side's points: `You 7`, and `Search 0` if the search has played or is to play.
    pub fn standings(&self) -> Vec<String> {
        let score = self.score();
        let tiles =
            self.contest().map_or(self.settings.tiles.get(), |contest| contest.round().tiles.len());
        let opponent = score.opponent.or(self.settings.opponent_for(tiles).map(|_| 0));
        let mut sides = vec![format!("You {}", score.player)];
        sides.extend(opponent.map(|points| format!("Search {points}")));
        sides
    }

    /// A line for each round that has been scored, the latest first.
    pub fn scorecard(&self) -> Notice {
        let mut lines = Vec::new();
        for (Played { round, score, .. }, number) in self.played().zip(1..) {
            let hints = if score.hinted > 0 { ", with hints" } else { "" };
            lines.push(Tone::Plain.of(format!("{number}. {round}: {}{hints}", score.points())));
        }
        lines.reverse();
        Notice { title: format!("So far: {}", self.score().points()), lines }
    }

    /// The house rules in a sentence, if there are any.
    pub fn house_rules(&self) -> Option<String> {
        house_rules(&self.settings.rules)
    }

    /// The lines to leave a player with: the score, and how to give a friend the same rounds. There
    /// are none until a round has been scored.
    pub fn summary(&self) -> Vec<String> {
        let Some(invitation) = self.invitation() else { return Vec::new() };
        vec![self.score().to_string(), format!("For a friend to play the same: {invitation}")]
    }
}
