//! What the boxes beside the sample say.

use super::history::chance_of_another;
use super::{Exploration, State};
use crate::prose::{self, Line, Passage, beeb_time, counted, distance, grouped, one_in};
use crate::search::{Finding, NEAR, StrategyKind};

/// The most entries in a list that fills the room left in a box.
const MOST_LISTED: usize = 40;

/// The verifier's workings, while they are revealed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Revealed {
    /// The list's title.
    pub title: String,
    /// The index of the selected working, in [`Answer::workings`](crate::verifier::Answer::workings).
    pub selected: usize,
    /// That working's steps, and how the search can come by it.
    pub detail: Passage,
}

impl Exploration {
    /// The box at the top: the closest so far, the latest hit, or the search for another.
    pub fn closest_box(&self) -> Passage {
        match self.hits().len().checked_sub(1) {
            None => self.closest_so_far(),
            Some(latest) if self.state() == State::Stopped => self.account(latest),
            Some(latest) => self.looking_for_another(latest),
        }
    }

    fn closest_so_far(&self) -> Passage {
        let mut passage = Passage { title: "Closest so far".to_owned(), ..Passage::default() };
        let has_ended = self.search.is_finished() && self.state() == State::Stopped;
        if let Some((closest, earlier)) = self.history.closests.split_last() {
            let bell = if closest.away <= NEAR { "  ♪" } else { "" };
            let (value, away) = (grouped(closest.value.unsigned_abs()), distance(closest.away));
            passage.lines.push(Line::Notice(format!("{value}, {away}{bell}")));
            passage.lines.extend(prose::path(closest.attempt, None));
            passage.extras.extend(listed("Alternatives", &self.history.alternatives));
            passage.extras.extend(listed("Earlier", earlier));
            passage.footnote = format!("attempt {}", grouped(closest.n));
        }
        if has_ended {
            let survey = self.search.survey();
            passage.lines.extend([
                Line::Notice(prose::ending(survey).to_owned()),
                Line::Aside("The verifier's answer:".to_owned()),
                Line::Solution(survey.answer().simplest().clone()),
            ]);
        }
        passage
    }

    /// The story of one of the [hits](Self::hits): from the notation to the solution and its steps,
    /// and how lucky the wait was.
    ///
    /// # Panics
    ///
    /// If there is no hit of that index.
    pub fn account(&self, index: usize) -> Passage {
        let (survey, hit) = (self.search.survey(), self.hits()[index]);
        let solution = &survey.solutions()[hit.solution];
        let mut lines = prose::path(hit.finding.attempt, Some(solution));
        lines.push(Line::Steps(None, solution.steps()));
        let earlier = &self.hits()[..index];
        let wait = hit.finding.n - earlier.last().map_or(0, |hit| hit.finding.n);
        let chance = chance_of_another(survey, earlier);
        lines.push(Line::Notice(prose::luck(chance, wait, self.setup.strategy)));
        Passage {
            title: format!("Found {} of {}, verified", index + 1, survey.solutions().len()),
            lines,
            extras: Vec::new(),
            footnote: format!("attempt {}", grouped(hit.finding.n)),
        }
    }

    fn looking_for_another(&self, latest: usize) -> Passage {
        let hit = self.hits()[latest];
        let title = if self.search.is_finished() { "Running on" } else { "Looking for another" };
        let since = counted(self.search.totals().attempts - hit.finding.n, "attempt");
        let mut lines = vec![Line::Notice(format!("{since} since this hit:"))];
        let solution = &self.search.survey().solutions()[hit.solution];
        lines.extend(prose::path(hit.finding.attempt, Some(solution)));
        Passage { title: title.to_owned(), lines, ..Passage::default() }
    }

    /// How long a Beeb would take over `wait` attempts. It only ever searched blind.
    pub(super) fn beeb_aside(&self, wait: u64) -> Option<Line> {
        (self.setup.strategy == StrategyKind::Blind)
            .then(|| Line::Aside(format!("A Beeb would expect {}.", beeb_time(wait))))
    }

    /// The box for the odds, and the solutions found.
    pub fn solutions_box(&self) -> Passage {
        let (survey, hits) = (self.search.survey(), self.hits());
        let title = match survey.solutions().len() {
            0 => "No solution".to_owned(),
            solutions => format!("Solutions: {} of {solutions} found", hits.len()),
        };
        let wait = one_in(chance_of_another(survey, hits));
        let mut lines = Vec::new();
        if hits.is_empty() {
            lines.extend(prose::outlook_with(survey, self.setup.strategy).map(Line::Plain));
            lines.extend(wait.and_then(|wait| self.beeb_aside(wait)));
        } else if let Some(wait) = wait {
            let attempts = prose::one_attempt_in(wait, self.setup.strategy);
            lines.push(Line::Plain(format!("{attempts} finds another.")));
        } else {
            lines.push(Line::Notice(prose::ending(survey).to_owned()));
        }
        let found = hits.iter().rev().take(MOST_LISTED);
        let extras = found.map(|hit| Line::Solution(survey.solutions()[hit.solution].clone()));
        let footnote = match self.search.totals().hits - hits.len() as u64 {
            0 => String::new(),
            repeats => counted(repeats, "repeat"),
        };
        Passage { title, lines, extras: extras.collect(), footnote }
    }

    /// The selected row worked out in full, while it is being inspected.
    pub fn inspection(&self) -> Option<Passage> {
        let row = self.row(self.selected.filter(|_| self.is_inspecting)?)?;
        let mut lines = prose::inspection(row.record.attempt, self.round().target);
        if let Some(from) = row.record.from {
            lines.extend([Line::Heading("Made from".to_owned()), Line::Attempt(from)]);
        }
        Some(Passage {
            title: format!("Attempt {}, worked out", grouped(row.n)),
            lines,
            extras: Vec::new(),
            footnote: prose::race::fate(&row.record).to_owned(),
        })
    }

    /// The verifier's workings, while they are revealed.
    pub fn revealed(&self) -> Option<Revealed> {
        let (selected, answer) = (self.revealed?, self.search.survey().answer());
        let working = &answer.workings()[selected];
        let count = counted(answer.workings().len(), "solution");
        let title = match answer.away() {
            0 if answer.workings().len() == 1 => "The verifier's only solution".to_owned(),
            0 => format!("The verifier's {count}, simplest first"),
            away => format!("Impossible: the verifier's closest, {}", distance(away)),
        };
        let mut lines = vec![Line::Solution(working.clone()), Line::Steps(None, working.steps())];
        if let Some(hit) = self.hits().iter().find(|hit| hit.solution == selected) {
            lines.push(Line::Aside(format!("Found by attempt {}:", grouped(hit.finding.n))));
            lines.push(Line::Attempt(hit.finding.attempt));
        }
        let detail =
            Passage { title: format!("No. {}", selected + 1), lines, ..Passage::default() };
        Some(Revealed { title, selected, detail })
    }

    /// How likely a blind attempt is to find the solution of this index, in a few words.
    pub fn chance_of(&self, solution: usize) -> Option<String> {
        let chance = self.search.survey().solution_chances().nth(solution)?;
        let whose = if self.setup.strategy == StrategyKind::Blind { "" } else { "blind: " };
        Some(match one_in(chance) {
            Some(wait) => format!("{whose}1 in {}", grouped(wait)),
            None => "out of reach".to_owned(),
        })
    }
}

/// A heading that counts `findings`, and the latest of them.
fn listed(heading: &str, findings: &[Finding]) -> Vec<Line> {
    if findings.is_empty() {
        return Vec::new();
    }
    let mut lines = vec![Line::Heading(format!("{heading}: {}", findings.len()))];
    lines.extend(findings.iter().rev().take(MOST_LISTED).map(|it| Line::Attempt(it.attempt)));
    lines
}
