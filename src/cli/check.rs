//! `countdown check`.

use std::ops::Range;

use anstyle::AnsiColor;
use anyhow::{Context, bail};
use clap::Args;
use countdown_explorer::check::{Advice, Obstacle, Reading, Unreadable, Verdict, check};
use countdown_explorer::game::{Round, Rules};
use countdown_explorer::prose::{capitalised, counted, distance, equation, is_control};
use serde::Serialize;

use super::Status;
use super::file::QuestionArgs;
use super::options::FormatArg;
use super::output::{Output, Page, cell};
use super::report::Report;
use super::status::remark;

pub const EXAMPLES: &str = "Examples:
  countdown check '100x8 - 9x5x2' 100 2 5 9 8 4 710
  countdown check '5+2=7, 7x100=700, 700+8=708' 100 2 5 9 8 4 710
  countdown check '8t4m5t2+25*9' 25 8 4 2 5 9 711
  countdown check --file answers.csv --format csv --advice";

#[derive(Args)]
pub struct Check {
    /// The working, in quotes: an expression, steps, or the 8BS notation
    #[arg(allow_hyphen_values = true, conflicts_with = "file")]
    working: Option<String>,
    /// Read the working as the 8BS notation, even if it has no letter
    #[arg(long)]
    notation: bool,
    /// In a file too, say where there is a nearer or a shorter answer
    #[arg(long)]
    advice: bool,
    #[command(flatten)]
    question: QuestionArgs,
}

impl Check {
    pub fn run(self, out: &mut Output) -> anyhow::Result<Status> {
        let QuestionArgs { round, file, format: FormatArg { format }, threads, rules } =
            self.question;
        let (rules, job) = (Rules::from(rules), file.job(&round)?);
        let reading = if self.notation { Reading::Notation } else { Reading::Either };
        let advises = self.advice || job.is_none();
        let mark = |round: Round, text: &str| {
            rules.admit(&round.tiles)?;
            let verdict = match check(text, reading, &round, &rules) {
                Err(Unreadable { obstacle: Obstacle::Empty, .. }) => None,
                read => Some(read.context("the working is unreadable")?),
            };
            let advice = if advises { Advice::on(verdict.as_ref(), &round, &rules)? } else { None };
            Ok(Marked { round, text: text.to_owned(), verdict, advice })
        };
        threads.apply()?;
        if let Some(job) = job {
            return job.mark(format, out, mark);
        }
        let text = self.working.unwrap_or_default();
        let round = round.round().map_err(|error| match text.strip_prefix("--") {
            Some(_) => anyhow::anyhow!("there is no option {text}: see countdown check --help"),
            None => error.context("give the working first, in quotes, and then the round"),
        })?;
        match mark(round, &text) {
            Ok(Marked { verdict: None, .. }) => {
                bail!("the working is empty: give one, such as '100*6+2'")
            }
            Ok(marked) => Ok(marked.print(format, out)),
            Err(error) => {
                let status = super::report(&error);
                error
                    .downcast_ref::<Unreadable>()
                    .and_then(|it| pointing(&text, &it.span))
                    .into_iter()
                    .for_each(remark);
                Ok(status)
            }
        }
    }
}

/// `text` with a line of carets under `span`, if it is short enough to show.
fn pointing(text: &str, span: &Range<usize>) -> Option<String> {
    let width = |part: &str| part.chars().count();
    let (before, under) = (width(&text[..span.start]), width(&text[span.clone()]).max(1));
    let shown = text.replace(is_control, " ");
    (width(text) <= 200)
        .then(|| format!("  {shown}\n  {}{}", " ".repeat(before), "^".repeat(under)))
}

struct Marked {
    round: Round,
    text: String,
    /// `None` if there is no answer.
    verdict: Option<Verdict>,
    advice: Option<Advice>,
}

impl Marked {
    fn value(&self) -> Option<u64> {
        self.verdict.as_ref()?.value()
    }

    fn away(&self) -> Option<u64> {
        self.verdict.as_ref()?.away()
    }

    fn points(&self) -> u32 {
        self.verdict.as_ref().map_or(0, Verdict::points)
    }

    /// What is wrong with it, or may have been misunderstood.
    fn problem(&self) -> Option<String> {
        let Some(verdict) = &self.verdict else { return Some("there is no answer".to_owned()) };
        let fault = verdict.working().err().map(ToString::to_string);
        if !verdict.is_exact_only_as_notation() {
            return fault;
        }
        let ordinarily = fault.unwrap_or_else(|| format!("it is {}", cell(self.value())));
        let target = self.round.target;
        Some(format!(
            "read in the ordinary way {ordinarily}, but in the 8BS notation (--notation) it is {target}"
        ))
    }

    fn in_legal_order(&self) -> Option<String> {
        self.verdict.as_ref()?.working().ok().map(equation)
    }

    fn score(&self) -> String {
        let points = counted(self.points(), "point");
        self.away().map_or_else(|| points.clone(), |away| format!("{}, {points}", distance(away)))
    }
}

impl Report for Marked {
    const COLUMNS: &[&str] = &["legal", "value", "away", "points", "problem", "read_as", "advice"];

    fn round(&self) -> &Round {
        &self.round
    }

    fn is_exact(&self) -> bool {
        self.away() == Some(0)
    }

    fn kind(&self) -> &'static str {
        match (&self.verdict, self.away()) {
            (None, _) => "unanswered",
            (_, None) => "illegal",
            (_, Some(0)) => "exact",
            (_, Some(_)) => "not exact",
        }
    }

    fn text(&self, page: &mut Page) {
        let (ink, problem) = (page.ink(), self.problem());
        match self.verdict.as_ref().map(Verdict::working) {
            Some(Ok(working)) => {
                writeln!(page, "{}: {}", ink.paint(AnsiColor::Green, "Legal"), equation(working));
                working.steps().iter().for_each(|step| writeln!(page, "  {step}"));
                problem.iter().for_each(|problem| writeln!(page, "{}.", capitalised(problem)));
            }
            Some(Err(fault)) => {
                writeln!(page, "{}: {}", ink.paint(AnsiColor::Red, "Illegal"), cell(problem));
                pointing(&self.text, &fault.span)
                    .iter()
                    .for_each(|lines| writeln!(page, "{lines}"));
            }
            None => {}
        }
        writeln!(page, "{}.", capitalised(self.score()));
        self.advice.iter().for_each(|advice| writeln!(page, "{}", capitalised(advice)));
    }

    fn brief(&self) -> String {
        let verdict = match (self.in_legal_order(), &self.verdict) {
            (Some(working), _) => Some(working),
            (None, verdict) => verdict.as_ref().map(|_| "illegal".to_owned()),
        };
        let parts = [
            verdict,
            self.problem(),
            Some(self.score()),
            self.advice.as_ref().map(Advice::to_string),
        ];
        Vec::from_iter(parts.into_iter().flatten()).join("; ")
    }

    fn fields(&self) -> impl Serialize {
        Fields {
            legal: self.value().is_some(),
            value: self.value(),
            away: self.away(),
            points: self.points(),
            problem: self.problem(),
            read_as: self.in_legal_order(),
            advice: self.advice.as_ref().map(Advice::to_string),
        }
    }

    fn rows(&self) -> impl Iterator<Item = Vec<String>> {
        std::iter::once(vec![
            self.value().is_some().to_string(),
            cell(self.value()),
            cell(self.away()),
            self.points().to_string(),
            cell(self.problem()),
            cell(self.in_legal_order()),
            cell(self.advice.as_ref()),
        ])
    }
}

#[derive(Serialize)]
struct Fields {
    legal: bool,
    value: Option<u64>,
    away: Option<u64>,
    points: u32,
    problem: Option<String>,
    read_as: Option<String>,
    advice: Option<String>,
}
