//! A search told in words: its round, its hits, its ending, and the command that replays it.

use anstyle::AnsiColor;
use countdown_explorer::explore::Exploration;
use countdown_explorer::prose::{self, Line, distance, equation};
use countdown_explorer::search::{Goal, StrategyKind};

use crate::cli::output::Printout;

/// What the screen found, for the terminal to keep when the screen has gone.
pub fn whole(out: &mut Printout, exploration: &Exploration) {
    heading(out, exploration);
    match exploration.hits() {
        [_] => hit(out, exploration, 0),
        hits => {
            for hit in hits {
                let working = equation(&exploration.search().survey().solutions()[hit.solution]);
                writeln!(out, "No. {}: {} is {working}", hit.solution + 1, hit.finding.attempt);
            }
        }
    }
    footing(out, exploration);
}

pub fn heading(out: &mut Printout, exploration: &Exploration) {
    let (search, ink) = (exploration.search(), out.ink());
    let outlook = prose::outlook_with(search.survey(), exploration.setup().strategy);
    writeln!(out, "{}   seed {}", ink.bold(exploration.round()), search.seed());
    writeln!(out, "{}", outlook.join(" "));
}

/// The account of the hit of this index.
pub fn hit(out: &mut Printout, exploration: &Exploration, index: usize) {
    let (account, ink) = (exploration.account(index), out.ink());
    let number = exploration.hits()[index].solution + 1;
    let title = ink.paint(AnsiColor::Green, &account.title);
    writeln!(out, "{title} (no. {number} on the verifier's list):");
    for line in &account.lines {
        match line {
            Line::Solution(_) => writeln!(out, "  {}", ink.bold(line)),
            Line::Steps(_, steps) => {
                for step in steps {
                    writeln!(out, "    {step}");
                }
            }
            Line::Notice(_) => writeln!(out, "{line}"),
            _ => writeln!(out, "  {line}"),
        }
    }
}

pub fn footing(out: &mut Printout, exploration: &Exploration) {
    let (search, survey) = (exploration.search(), exploration.search().survey());
    if let Some(closest) = search.closest().filter(|closest| closest.away > 0) {
        let working = closest.attempt.working().as_ref().map(equation).unwrap_or_default();
        writeln!(out, "Closest: {}, {}: {working}", closest.attempt, distance(closest.away));
    }
    if search.is_finished() {
        writeln!(out, "{}", prose::ending(survey));
        if search.found() == 0 {
            writeln!(out, "The verifier's answer: {}", equation(survey.answer().simplest()));
        }
    }
    writeln!(out, "{}", prose::totals(search));
    writeln!(out, "To replay: {}", replay(exploration));
}

/// The command that makes the same attempts again, and stops where this run was to stop.
fn replay(exploration: &Exploration) -> String {
    let (search, setup) = (exploration.search(), exploration.setup());
    let round = prose::as_arguments(exploration.round());
    let mut command = format!("countdown {round} --seed {}", search.seed());
    if setup.strategy != StrategyKind::Blind {
        command += &format!(" --strategy {}", setup.strategy);
    }
    command += &prose::mix_as_arguments(setup.mix);
    let Goal { hits, attempts } = match exploration.goal() {
        Goal::FIRST_HIT => return command,
        // It was running on with no goal, so only the count says where it ended.
        Goal { hits: None, attempts: None } => {
            Goal::of(None, Some(search.totals().attempts.max(1)))
        }
        goal => goal,
    };
    command.extend(hits.map(|hits| format!(" --hits {}", Goal::write_hits(hits))));
    command.extend(attempts.map(|attempts| format!(" --attempts {attempts}")));
    command
}
