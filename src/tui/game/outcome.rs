//! A round that has been scored.

use countdown_explorer::check::Verdict;
use countdown_explorer::play::{Contest, Outcome, Response};
use countdown_explorer::prose::{counted, distance, grouped, pretty_equation};
use ratatui::prelude::*;

use crate::tui::theme::{CYAN, GREEN, MAGENTA, RED, WHITE, YELLOW};
use crate::tui::widgets::{Card, panel, wrapped};

pub fn draw(card: &mut Card, contest: &Contest, outcome: &Outcome) {
    let has_opponent = contest.settings().opponent.is_some();
    let title = format!("You: {}", counted(outcome.points, "point"));
    card.put(
        Rect::new(2, 3, if has_opponent { 38 } else { 76 }, 7),
        wrapped(player(outcome)).block(panel(&title, YELLOW)),
    );
    if has_opponent {
        let title = format!("The search: {}", counted(outcome.opponent_points, "point"));
        card.put(Rect::new(40, 3, 38, 7), wrapped(opponent(outcome)).block(panel(&title, MAGENTA)));
    }
    let answer = contest.search().survey().answer();
    let count = answer.workings().len();
    let (title, lines) = match (contest.revealed(), answer.away()) {
        (Some((index, working)), away) => {
            let kind = if away == 0 {
                "Solution".to_owned()
            } else {
                format!("Impossible. {}:", distance(away))
            };
            let steps =
                working.steps().into_iter().map(|step| format!("  {step:#}").fg(WHITE).into());
            (
                format!("{kind} {} of {count}", index + 1),
                std::iter::once(pretty_equation(working).fg(GREEN).bold().into())
                    .chain(steps)
                    .collect(),
            )
        }
        (None, 0) => {
            (counted(count, "solution"), vec!["Press r to see the simplest.".fg(CYAN).into()])
        }
        (None, away) => (
            "Impossible".to_owned(),
            vec![format!("The closest is {}. Press r to see it.", distance(away)).fg(CYAN).into()],
        ),
    };
    card.put(Rect::new(2, 10, 76, 8), wrapped(lines).block(panel(&title, GREEN)));
}

fn player(outcome: &Outcome) -> Vec<Line<'static>> {
    let judged = |verdict: &Verdict| match verdict.working() {
        Ok(working) => vec![
            pretty_equation(working).fg(WHITE).into(),
            distance(verdict.away().unwrap_or_default()).fg(YELLOW).bold().into(),
        ],
        Err(fault) => vec![format!("Illegal: {fault}.").fg(RED).into()],
    };
    match &outcome.response {
        Response::None => vec!["No answer.".fg(WHITE).into()],
        Response::Working(verdict) => {
            let is_beaten = outcome.points < verdict.points();
            judged(verdict)
                .into_iter()
                .chain(is_beaten.then(|| "The search was nearer.".fg(RED).into()))
                .collect()
        }
        Response::NotAsDeclared { declared, verdict } => judged(verdict)
            .into_iter()
            .take(1)
            .chain([format!("But you declared {declared}.").fg(RED).into()])
            .collect(),
    }
}

fn opponent(outcome: &Outcome) -> Vec<Line<'static>> {
    let Some(finding) = outcome.opponent else { return vec!["No answer.".fg(WHITE).into()] };
    vec![
        finding
            .attempt
            .working()
            .as_ref()
            .map(pretty_equation)
            .unwrap_or_default()
            .fg(WHITE)
            .into(),
        distance(finding.away).fg(YELLOW).bold().into(),
        format!("{}, attempt {}", finding.attempt, grouped(finding.n)).fg(CYAN).into(),
    ]
}
