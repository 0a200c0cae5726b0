//! All that a game says, so that every front end says the same.

use std::fmt;

use super::answer::house_rules;
use super::route::how_hard;
use super::{Line, Passage, capitalised, counted, distance, grouped, pretty_equation};
use crate::check::{Obstacle, Unreadable, Verdict, check_unfinished_under};
use crate::difficulty::{Difficulty, Rating};
use crate::play::{Action, Chooser, Contest, Game, Lineup, Phase, Played, Score, Size, Stage};
use crate::search::BEEB_RATE;

/// How points are scored.
pub const SCORING: &str =
    "Exact scores 10, within 5 scores 7, and within 10 scores 5. Only the nearer side scores.";

impl Game {
    /// What to write on the button for `action`, as things stand.
    pub fn label(&self, action: &Action) -> String {
        let gives_up = self.contest().is_some_and(Contest::is_open);
        let label = match (action, self.stage()) {
            (Action::Deal, _) => "Deal",
            (Action::DealDay(_), _) => "Round of the day",
            (Action::Pick(place), Stage::Picking(board))
                if let Some(tile) = board.shown(*place) =>
            {
                return tile.to_string();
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
            (Action::NextOpponent, _) => match self.settings.next_round_opponent() {
                None => "Versus: nobody",
                Some(BEEB_RATE) => "Versus: the Beeb",
                Some(rate) => return format!("Versus: {} a second", grouped(rate.get())),
            },
            (Action::ChooseRank(_), _) => "Difficulty",
            (Action::ChooseAny(Some(Difficulty::Hard)), _) => "Difficult",
            (Action::ChooseAny(Some(difficulty)), _) => return capitalised(difficulty),
            (Action::ChooseAny(None), _) => "Random",
            (Action::ChooseTyped(_), _) => "Type a target",
            (Action::Start, _) => "Start",
            (Action::HandIn(_), _) => "Hand in",
            (Action::Declare { .. }, _) => "Declare",
            (Action::Hint, _) => "Hint",
            (Action::Reveal, _) if gives_up => "Give up: reveal",
            (Action::Reveal, Stage::Playing(it)) if it.revealed().is_some() => "Another way",
            (Action::Reveal, _) => "Reveal",
            (Action::GiveUp, _) => "Give up",
            (Action::StopOpponent, _) => "Stop the search",
            (Action::Explore, _) if gives_up => "Give up: explore",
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
            (Action::DealDay(_), _) => "Play the round that everybody gets today.",
            (Action::Pick(at), Stage::Picking(it)) if it.is_picked(*at) => "Put this tile back.",
            (Action::Pick(at), _) if Size::at(*at) == Size::Large => "Pick this large tile.",
            (Action::Pick(_), _) => "Pick this small tile.",
            (Action::PickAny(Size::Large), _) => "Pick one from the top row: 25, 50, 75 or 100.",
            (Action::PickAny(Size::Small), _) => "Pick a small one: 1 to 10.",
            (Action::PickTheRest, _) => "Pick the rest at random, and then choose a target.",
            (Action::TurnOver, _) => "Face up, you choose the very tiles that you want.",
            (Action::NextHandSize, _) => "Play with fewer tiles. Four or fewer have small targets.",
            (Action::NextClock, _) => "Lengthen the clock, or turn it off.",
            (Action::NextOpponent, _) => "Play against a faster search, or alone.",
            (Action::ChooseRank(_), _) => "Every target, from the easiest to the impossible.",
            (Action::ChooseAny(difficulty), _) => match difficulty {
                Some(Difficulty::Easy) => "Another target that contestants usually get.",
                Some(Difficulty::Medium) => "Another that contestants get about half the time.",
                Some(Difficulty::Hard) => "Another target that contestants usually miss.",
                Some(Difficulty::Impossible) => "Another target that cannot be made.",
                None => "Any target, as on television.",
            },
            (Action::ChooseTyped(_), _) => "Type the target's digits, and then Enter.",
            (Action::Start, _) => "Start the clock on this target.",
            (Action::HandIn(_), _) => "Hand in your working, to be scored.",
            (Action::Declare { .. }, _) => "Declare this number, or else what your working makes.",
            (Action::Hint, _) => "Get the idea of a good answer, and then its steps.",
            (Action::Reveal, _) if gives_up => "Give up, and see how it could be found.",
            (Action::Reveal, _) => "See how it could be found, and then each other answer.",
            (Action::GiveUp, _) => "End the round with no answer.",
            (Action::StopOpponent, _) => "Score the round now, on what the search has so far.",
            (Action::Explore, Stage::Choosing(_)) => "Watch the search on this round instead.",
            (Action::Explore, _) if gives_up => "Give up, and watch the search on this round.",
            (Action::Explore, _) => "Watch the search on this round. The game waits for you.",
            (Action::NextRound, Stage::Choosing(_)) => "Put these tiles back, and pick again.",
            (Action::NextRound, _) => "Go on to the next round. The clock waits for you.",
        }
    }

    /// What the player is to do now. There is nothing to say while the clock runs, or once the
    /// round is scored.
    pub fn prompt(&self) -> Option<String> {
        Some(match self.stage() {
            Stage::Ready => format!("{} is waiting. Deal when you are ready.", self.round_title()),
            Stage::Picking(board) => {
                let count = ["two", "three", "four", "five", "six"][board.hand_size().get() - 2];
                format!("Pick {count} tiles, or deal. The top row has the large ones.")
            }
            Stage::Choosing(_) => "Choose a target:".into(),
            Stage::Playing(contest) => match contest.phase() {
                Phase::Thinking if contest.time_left().is_none() => {
                    "No clock. Hand in when you are ready.".into()
                }
                Phase::Declaring => "Time's up! What have you got?".into(),
                Phase::Explaining(it) => {
                    format!("You declared {it}. Take your time, and show how.")
                }
                Phase::Waiting => "The search is using the rest of its time.".into(),
                Phase::Thinking | Phase::Over => return None,
            },
        })
    }

    /// `Round 2`, or `Round 2 of 3` if the rounds are set.
    pub fn round_title(&self) -> String {
        let number = self.played.len() + usize::from(!self.contest().is_some_and(Contest::is_over));
        match self.set_rounds().filter(|&rounds| number <= rounds) {
            Some(rounds) => format!("Round {number} of {rounds}"),
            None => format!("Round {number}"),
        }
    }

    fn set_rounds(&self) -> Option<usize> {
        self.settings.rounds.as_ref().map(Lineup::rounds)
    }

    /// The house rules and the difficulty of the deals, if either is set.
    pub fn rules_in_force(&self) -> Option<String> {
        let deals = self.settings.difficulty.map(|it| format!("Every round dealt is {it}."));
        house_rules(&self.settings.rules).into_iter().chain(deals).reduce(|a, b| a + " " + &b)
    }

    /// How often the next round's opponent is exact, where that has been measured.
    pub fn opponent_record(&self) -> Option<String> {
        let is_beeb = self.settings.opponent == Some(BEEB_RATE);
        let name = if is_beeb { "The Beeb" } else { "This search" };
        let percent = self.settings.opponent_hit_rate()? * 100.0;
        Some(format!("{name} gets about {percent:.0} % of television rounds exactly."))
    }

    /// Each side's points: `You 7`, and `Search 0` if the search has played or is to play.
    pub fn standings(&self) -> Vec<String> {
        let score = self.score();
        let has_opponent = match self.contest() {
            Some(contest) => contest.opponent().is_some(),
            None => self.settings.next_round_opponent().is_some(),
        };
        let opponent = score.opponent.or(has_opponent.then_some(0));
        let sides = [("You", Some(score.player)), ("Search", opponent)];
        sides.into_iter().filter_map(|(name, points)| Some(format!("{name} {}", points?))).collect()
    }

    /// The final score, just when the last of the rounds that are set has been scored.
    pub fn finale(&self) -> Option<String> {
        (self.contest()?.is_over() && self.set_rounds()? == self.played.len())
            .then(|| format!("That was the last round. {}", self.score()))
    }

    /// A line for each round that has been scored: what the player got, and the best there was.
    /// At the end of a match, its extras are those best workings. Until then, Reveal keeps them.
    pub fn scorecard(&self) -> Passage {
        let rounds = || (1..).zip(&self.played);
        let lines = rounds().map(|(n, played)| Line::Plain(format!("{n}. {played}")));
        let points = self.score().points();
        if self.finale().is_none() {
            return Passage::new(format!("So far: {points}"), lines);
        }
        let best =
            rounds().map(|(n, it)| Line::Plain(format!("{n}. {}", pretty_equation(&it.best))));
        let extras = [Line::Heading("The best answers".into())].into_iter().chain(best).collect();
        Passage { extras, ..Passage::new(format!("The match: {points}"), lines) }
    }
}

impl Score {
    /// `you 17 out of 20, the search 7`.
    fn points(self) -> String {
        let against = self.opponent.map(|points| format!(", the search {points}"));
        format!("you {} out of {}{}", self.player, self.most, against.unwrap_or_default())
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "After {}: {}.", counted(self.rounds, "round"), self.points())?;
        if self.hinted > 0 {
            write!(f, " You took hints in {}.", counted(self.hinted, "round"))?;
        }
        Ok(())
    }
}

impl fmt::Display for Played {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let made = match self.made {
            Some(value) => format!("you {value}"),
            None if self.is_answered => "disallowed".to_owned(),
            None => "no answer".to_owned(),
        };
        let (points, best) = (counted(self.points, "point"), self.best.value());
        let hints = if self.is_hinted { ", with hints" } else { "" };
        write!(f, "{}: {made}, best {best}; {points}{hints}", self.round)
    }
}

impl Chooser {
    /// How hard the chosen target is: `965 is hard: 1 solution, and a contestant's chance is 3.8 %`.
    pub fn description(&self) -> String {
        let (spectrum, target) = (self.spectrum(), self.round().target);
        match spectrum.counts().solutions(target) {
            Some(count) => format!("{target} is {}", how_hard(spectrum.rating(target), count)),
            None => format!("{target} is off the spectrum"),
        }
    }
}

/// How far a half-typed working has got.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RunningValue {
    /// Phrases for one row: its value and its tiles, or what is wrong. Blank text has none.
    pub remarks: Vec<Line>,
    /// Whether it uses each of the round's tiles, in their order.
    pub used: Vec<bool>,
}

impl Contest {
    /// What `working` comes to so far.
    pub fn running_value(&self, working: &str) -> RunningValue {
        let (round, mut used) = (self.round(), Vec::new());
        let remarks = match check_unfinished_under(working, &round, &self.settings().rules) {
            Err(Unreadable { obstacle: Obstacle::Empty, .. }) => Vec::new(),
            Err(unreadable) => vec![Line::Faint(unreadable.to_string())],
            Ok(verdict) => match verdict.working() {
                Err(fault) => vec![Line::Bad(capitalised(fault))],
                Ok(working) => {
                    used = working.tiles().to_vec();
                    let away = verdict.away().unwrap_or_default();
                    let value = format!("= {}, {}", working.value(), distance(away));
                    let value = if away == 0 { Line::Good(value) } else { Line::Notice(value) };
                    vec![value, Line::Aside(format!("using {}", working.tiles()))]
                }
            },
        };
        let strike_off = |tile| {
            let place = used.iter().position(|other| other == tile);
            place.map(|place| used.remove(place)).is_some()
        };
        RunningValue { remarks, used: round.tiles.iter().map(strike_off).collect() }
    }

    /// The title of the field that is typed in, while the round is open.
    pub fn field_title(&self) -> &'static str {
        if self.phase() == Phase::Declaring { "Declare your number" } else { "Your working" }
    }

    /// What the opponent is doing, while its answer is a secret. The count goes on after a hit, or
    /// it would give away that the round can be done.
    pub fn opponent_status(&self) -> Option<String> {
        let attempts = counted(self.attempts_due()?, "attempt");
        Some(format!("The search has had {attempts}. Its answer is secret."))
    }

    /// The player's answer and points, once the round is closed.
    pub fn player_box(&self) -> Option<Passage> {
        if self.is_open() {
            return None;
        }
        let mut lines = vec![match self.verdict.as_ref().map(Verdict::working) {
            None => Line::Plain("No answer.".into()),
            Some(Ok(working)) => Line::Working(working.clone()),
            Some(Err(fault)) => Line::Bad(format!("Illegal: {fault}.")),
        }];
        lines.extend(self.misdeclared.map(|it| Line::Bad(format!("But you declared {it}."))));
        let (points, _) = self.points();
        if let Some(verdict) = self.counted_verdict() {
            lines.extend(verdict.away().map(|away| Line::Notice(distance(away))));
            if verdict.is_exact_only_as_notation() {
                lines.push(Line::Aside("Left to right it is exact: it needed brackets.".into()));
            }
            if self.is_over() && points < verdict.points() {
                lines.push(Line::Bad("The search was nearer.".into()));
            }
        }
        let title = match self.hints().len() {
            _ if !self.is_over() => "You".to_owned(),
            0 => format!("You: {}", counted(points, "point")),
            hints => format!("You: {}, with {}", counted(points, "point"), counted(hints, "hint")),
        };
        Some(Passage::new(title, lines))
    }

    /// The opponent's answer and points, once the round is closed, if there is an opponent.
    pub fn opponent_box(&self) -> Option<Passage> {
        let search = self.opponent().filter(|_| !self.is_open())?;
        if !self.is_over() {
            let attempts = counted(search.totals().attempts, "attempt");
            let progress = Line::Aside(format!("Still at work: {attempts} so far."));
            return Some(Passage::new("The search", [progress]));
        }
        let lines = match search.closest().and_then(|it| Some((it, it.attempt.working()?))) {
            None => vec![Line::Plain("No answer.".into())],
            Some((closest, working)) => vec![
                Line::Working(working),
                Line::Notice(distance(closest.away)),
                Line::Aside(format!("{}, attempt {}", closest.attempt, grouped(closest.n))),
            ],
        };
        Some(Passage::new(format!("The search: {}", counted(self.points().1, "point")), lines))
    }

    /// How well the round could have been done, or the working that Reveal has put on show. It is
    /// a secret while the round is open.
    pub fn answer_box(&self) -> Option<Passage> {
        let (answer, away) = (Some(&self.answer).filter(|_| !self.is_open())?, self.answer.away());
        let Some((turn, working)) = self.revealed() else {
            let how_hard = how_hard(Rating::of(answer), answer.solutions().len());
            let mut verdict = format!("{} is {how_hard}.", self.round().target);
            if away > 0 {
                verdict += &format!(" The closest is {}.", distance(away));
            }
            let lines =
                [Line::Plain(verdict), Line::Aside("Reveal shows how to get there.".into())];
            return Some(Passage::new("The round", lines));
        };
        let place = format!("{} of {}", grouped(turn + 1), grouped(answer.workings().len()));
        let mut title = match away {
            0 => format!("Solution {place}"),
            _ => format!("Impossible. {}: {place}", distance(away)),
        };
        let mut lines = vec![Line::Solution(working.clone())];
        if turn == 0 {
            title += ", and how to find it";
            lines.extend(self.route.reasons().iter().map(|it| Line::Plain(it.to_string())));
        } else {
            lines.push(Line::Steps(None, working.steps()));
        }
        Some(Passage::new(title, lines))
    }
}
