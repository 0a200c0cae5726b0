//! What a game says when the player has finished a round.

use super::{Notice, Remark, Tone};
use crate::check::Verdict;
use crate::difficulty::Rating;
use crate::play::{Contest, Phase, Response};
use crate::prose::route::how_hard;
use crate::prose::{counted, distance, grouped, pretty_equation};

impl Contest {
    /// The player's answer and points, once the round is closed.
    pub fn player_notice(&self) -> Option<Notice> {
        match self.phase() {
            Phase::Waiting(response) => Some(Notice { title: "You".into(), lines: told(response) }),
            Phase::Over(outcome) => {
                let mut lines = told(&outcome.response);
                if matches!(&outcome.response, Response::Working(verdict) if outcome.points < verdict.points())
                {
                    lines.push(Tone::Bad.of("The search was nearer."));
                }
                let mut title = format!("You: {}", counted(outcome.points, "point"));
                if !self.hints().is_empty() {
                    title += &format!(", with {}", counted(self.hints().len(), "hint"));
                }
                Some(Notice { title, lines })
            }
            _ => None,
        }
    }

    /// The opponent's answer and points, once the round is closed, if there is an opponent.
    pub fn opponent_notice(&self) -> Option<Notice> {
        let attempts = self.opponent_attempts().filter(|_| !self.is_open())?;
        let Some(outcome) = self.outcome() else {
            let progress = format!("Still at work: {} so far.", counted(attempts, "attempt"));
            return Some(Notice {
                title: "The search".into(),
                lines: vec![Tone::Aside.of(progress)],
            });
        };
        let lines = match outcome.opponent {
            None => vec![Tone::Plain.of("No answer.")],
            Some(finding) => vec![
                Tone::Plain.of(finding
                    .attempt
                    .working()
                    .as_ref()
                    .map(pretty_equation)
                    .unwrap_or_default()),
                Tone::Strong.of(distance(finding.away)),
                Tone::Aside.of(format!("{}, attempt {}", finding.attempt, grouped(finding.n))),
            ],
        };
        Some(Notice {
            title: format!("The search: {}", counted(outcome.opponent_points, "point")),
            lines,
        })
    }

    /// How well the round could have been done, and the working that Reveal has put on show. It is
    /// a secret while the round is open.
    pub fn answer_notice(&self) -> Option<Notice> {
        if self.is_open() {
            return None;
        }
        let (count, away) = (self.answer().workings().len(), self.answer().away());
        let Some((index, working)) = self.revealed() else {
            return Some(self.unrevealed_notice());
        };
        let place = format!("{} of {}", grouped(index + 1), grouped(count));
        let title = match away {
            0 => format!("Solution {place}"),
            _ => format!("Impossible. {}: {place}", distance(away)),
        };
        let mut lines = vec![Tone::Good.of(pretty_equation(working))];
        if index > 0 {
            lines.extend(working.steps().iter().map(|step| Tone::Plain.of(format!("{step:#}"))));
            return Some(Notice { title, lines });
        }
        lines.extend(
            self.solutions.route().reasons().iter().map(|it| Tone::Plain.of(it.to_string())),
        );
        Some(Notice { title: title + ", and how to find it", lines })
    }

    fn unrevealed_notice(&self) -> Notice {
        let (answer, target) = (self.answer(), self.round().target);
        let mut verdict =
            format!("{target} is {}.", how_hard(Rating::of(answer), answer.solutions().len()));
        if answer.away() > 0 {
            verdict += &format!(" The closest is {}.", distance(answer.away()));
        }
        let lines = vec![Tone::Plain.of(verdict), Tone::Aside.of("Reveal shows how to get there.")];
        Notice { title: "The round".into(), lines }
    }
}

fn told(response: &Response) -> Vec<Remark> {
    match response {
        Response::None => vec![Tone::Plain.of("No answer.")],
        Response::Working(verdict) => {
            let away = verdict.away().map(|away| Tone::Strong.of(distance(away)));
            let slip = verdict
                .is_exact_only_as_notation()
                .then(|| Tone::Aside.of("Left to right it is exact: it needed brackets."));
            [judged(verdict)].into_iter().chain(away).chain(slip).collect()
        }
        Response::NotAsDeclared { declared, verdict } => {
            vec![judged(verdict), Tone::Bad.of(format!("But you declared {declared}."))]
        }
    }
}

fn judged(verdict: &Verdict) -> Remark {
    match verdict.working() {
        Ok(working) => Tone::Plain.of(pretty_equation(working)),
        Err(fault) => Tone::Bad.of(format!("Illegal: {fault}.")),
    }
}
