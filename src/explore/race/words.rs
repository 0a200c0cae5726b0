//! What is said about a race as it runs.

use super::{Lane, LaneState, Race};
use crate::explore::{Mood, State, Status};
use crate::prose::{distance, race};
use crate::search::StrategyKind;

impl Race {
    /// What the race is doing.
    pub fn status(&self) -> Status {
        if let Some(trials) = &self.trials {
            let mood = if trials.is_finished() { Mood::Done } else { Mood::Busy };
            let figures = vec![race::terms(trials.done(), &self.entrants)];
            return Status { label: "Trials", mood, figures };
        }
        let (label, mood) = match self.state() {
            State::Running => ("Racing", Mood::Busy),
            State::Paused => ("Paused", Mood::Waiting),
            State::Stopped if self.lanes.iter().any(|lane| lane.search().found() > 0) => {
                ("Finished", Mood::Triumphant)
            }
            State::Stopped => ("Finished", Mood::Done),
        };
        Status { label, mood, figures: self.pacing.figures(self.attempts(), self.state()) }
    }

    /// What there is to race for or, once a lane is home, who won.
    pub fn commentary(&self) -> String {
        let first = Vec::from_iter(self.lanes.iter().filter(|lane| self.place(lane) == Some(1)));
        let Some(winner) = first.first() else {
            return race::outlook(&self.survey);
        };
        let names = Vec::from_iter(first.iter().map(|lane| lane.strategy()));
        if self.survey.in_reach() == 0 {
            return race::result_without_a_hit(&names, winner.attempts(), &self.survey);
        }
        let blind = self.lanes_in(LaneState::Home).find(|it| it.strategy() == StrategyKind::Blind);
        race::result(&names, winner.attempts(), blind.map(Lane::attempts))
    }

    /// `3 away` while a lane races, and then `2nd, in 1,204 attempts`.
    pub fn standing(&self, lane: &Lane) -> String {
        let closest = lane.search().closest().map(|closest| distance(closest.away));
        match (self.place(lane), closest) {
            (Some(place), _) => race::finish(place, lane.attempts()),
            (None, Some(closest)) if lane.state() == LaneState::Out => {
                format!("cut off, {closest}")
            }
            (None, Some(closest)) => closest,
            (None, None) => "nowhere".to_owned(),
        }
    }

    /// What is worth keeping when the watcher leaves: how each lane stands, and how to replay it.
    pub fn summary(&self) -> String {
        let mut lines = vec![self.survey.round().to_string(), self.commentary()];
        for lane in &self.lanes {
            let closest = lane.search().closest().map(|closest| closest.attempt.to_string());
            let (name, standing) = (lane.strategy(), self.standing(lane));
            let line = format!("  {name:<12}{standing:<30}{}", closest.unwrap_or_default());
            lines.push(line.trim_end().to_owned());
        }
        lines.push(format!("To replay: {}", self.replay()));
        lines.join("\n")
    }

    /// The command that runs this race again.
    pub fn replay(&self) -> String {
        race::replay(&self.survey, &self.entrants)
    }
}
