//! `countdown check`.

use std::borrow::Cow;

use anstyle::AnsiColor;
use anyhow::{Context, anyhow, bail};
use clap::Args;
use compact_str::CompactString;
use countdown_explorer::check::{
    Advice, MAX_NUMBERS, Obstacle, Reading, Unreadable, Verdict, check,
};
use countdown_explorer::game::{Round, Rules, Tiles};
use countdown_explorer::prose::verdict::{self, UNREADABLE, pointing};
use serde::Serialize;

use super::Status;
use super::file::numbers;
use super::options::{FormatArg, QuestionArgs, RoundArgs, refuse_a_path};
use super::output::Output;
use super::report::{Cells, Report};
use super::status::remark;

pub const EXAMPLES: &str = "Examples:
  countdown check '100x8 - 9x5x2' 100 2 5 9 8 4 710
  countdown check '5+2=7, 7x100=700, 700+8=708' 100 2 5 9 8 4 710
  countdown check '8t4m5t2+25*9' 25 8 4 2 5 9 711
  countdown check --file answers.csv --format excel --advice
  countdown check --file class.csv 100 2 5 9 8 4 710
  countdown check --file completions.jsonl --strict --format json";

#[derive(Args)]
pub struct Check {
    /// The working, in quotes: an expression, steps, or the 8BS notation
    #[arg(allow_hyphen_values = true)]
    working: Option<String>,
    /// Read the working as the 8BS notation, even if it has no letter
    #[arg(long)]
    notation: bool,
    /// Accept only one ordinary expression, as for rewards and exams
    #[arg(long, conflicts_with = "notation")]
    strict: bool,
    /// In a file too, say where there is a nearer or a shorter answer
    #[arg(long)]
    advice: bool,
    #[command(flatten)]
    question: QuestionArgs,
}

impl Check {
    pub fn run(self, out: &mut Output) -> anyhow::Result<Status> {
        let QuestionArgs { mut round, file, format: FormatArg { format }, threads, rules } =
            self.question;
        let has_file = file.file.is_some();
        let reading = match (self.notation, self.strict) {
            (true, _) => Reading::Notation,
            (_, true) => Reading::Strict,
            _ => Reading::Either,
        };
        let advises = self.advice || !has_file;
        let mark = |round, text: &str| Marked::of(round, text, reading, &rules.0, advises);
        let text = self.working.unwrap_or_default();
        threads.apply()?;
        if has_file && !text.is_empty() {
            round.words.insert(0, text.clone());
        }
        let job = file.job(&round).context("with --file, give only a round");
        if let Some(job) = job.map_err(|error| blaming_an_option(&text, error))? {
            return job.with_workings().print(format, out, mark);
        }
        match mark(round_after(&text, &round)?, &text) {
            Ok(Marked { verdict: None, .. }) => {
                bail!("the working is empty: give one, such as '100*6+2'")
            }
            Ok(marked) => Ok(marked.print(format, out)),
            Err(error) => {
                let status = super::report(&error);
                if let Some(Unreadable { span, .. }) = error.downcast_ref()
                    && let Some(carets) = pointing(&text, span)
                {
                    remark(carets);
                }
                Ok(status)
            }
        }
    }
}

/// The round that follows `working`, unless the working seems to have been left out.
fn round_after(working: &str, arguments: &RoundArgs) -> anyhow::Result<Round> {
    const WORKING_FIRST: &str = "give the working first, in quotes, and then the round";
    if working.is_empty() && arguments.words.is_empty() {
        bail!("there is nothing to check: {WORKING_FIRST}, as in '100*6+2' 100 6 2 602");
    }
    let is_bare = working.bytes().all(|byte| byte.is_ascii_digit());
    let all = format!("{working} {}", arguments.text()).parse::<Round>();
    if is_bare && all.is_ok_and(|round| round.tiles.len() == Tiles::USUAL) {
        bail!("there is a round but no working: {WORKING_FIRST}");
    }
    arguments.round().or_else(|error| {
        refuse_a_path(working)?;
        let is_in_order = !is_bare && (arguments.words.is_empty() || arguments.tiles().is_ok());
        let error = if is_in_order { error } else { error.context(WORKING_FIRST) };
        Err(blaming_an_option(working, error))
    })
}

/// A working may start with a minus sign, so a mistyped option arrives as one.
fn blaming_an_option(working: &str, error: anyhow::Error) -> anyhow::Error {
    if working.starts_with("--") {
        anyhow!("there is no option {working}: see countdown check --help")
    } else {
        error
    }
}

/// Whether each item of a list feeds the answer, as steps do and a model's samples do not.
pub fn are_steps(items: &[Cow<'_, str>], round: &Round) -> bool {
    let working_without = |left_out: usize| {
        let kept = items.iter().enumerate().filter(|&(at, _)| at != left_out);
        let text = Vec::from_iter(kept.map(|(_, item)| &**item)).join("; ");
        let rules = Rules { fractions: true, ..Rules::default() };
        check(&text, Reading::Either, round, &rules).ok()?.working().ok().cloned()
    };
    if items.len() > MAX_NUMBERS {
        return false;
    } else if let Some(whole) = working_without(items.len()) {
        return (0..items.len()).all(|at| working_without(at).as_ref() != Some(&whole));
    }
    // Steps with a mistake in them are still steps, if each is taken up by a later one.
    (1..items.len()).all(|next| {
        let result = items[next - 1].rsplit_once('=').and_then(|(_, it)| numbers(it).next());
        let sums = items[next..].iter().map(|it| it.rsplit_once('=').map_or(&**it, |it| it.0));
        items[next].trim_start().starts_with(['+', '-', '*', '/', 'x', '×', '÷'])
            || sums.flat_map(numbers).any(|number| Some(number) == result)
    })
}

struct Marked {
    round: Round,
    /// `None` if there is no answer.
    verdict: Option<Verdict>,
    /// The working as it was given, with its fault marked.
    carets: Option<String>,
    advice: Option<Advice>,
}

#[derive(Serialize)]
struct Fields {
    legal: bool,
    value: Option<u64>,
    away: Option<u64>,
    points: u32,
    problem: Option<String>,
    fault: Option<&'static str>,
    marked: bool,
    read_as: Option<String>,
    advice: Option<String>,
}

impl Marked {
    fn of(
        round: Round,
        text: &str,
        reading: Reading,
        rules: &Rules,
        advises: bool,
    ) -> anyhow::Result<Self> {
        rules.admit(&round.tiles)?;
        let verdict = match check(text, reading, &round, rules) {
            Err(Unreadable { obstacle: Obstacle::Empty, .. }) => None,
            read => Some(read.context(UNREADABLE)?),
        };
        let advice = if advises { Advice::on(verdict.as_ref(), &round, rules)? } else { None };
        let carets = verdict.as_ref().and_then(|it| pointing(text, &it.working().err()?.span));
        Ok(Self { round, verdict, carets, advice })
    }

    fn scored(&self) -> Fields {
        let verdict = self.verdict.as_ref();
        let value = verdict.and_then(Verdict::value);
        Fields {
            legal: value.is_some(),
            value,
            away: verdict.and_then(Verdict::away),
            points: verdict.map_or(0, Verdict::points),
            problem: verdict::problem(verdict),
            fault: verdict::fault(verdict),
            marked: verdict.is_some_and(Verdict::is_marked),
            read_as: verdict::read_as(verdict),
            advice: self.advice.as_ref().map(Advice::to_string),
        }
    }
}

impl Report for Marked {
    const COLUMNS: &[&str] = &["legal", "value", "away", "points", "problem", "read_as", "advice"];

    fn round(&self) -> &Round {
        &self.round
    }

    fn is_exact(&self) -> bool {
        self.verdict.as_ref().and_then(Verdict::away) == Some(0)
    }

    fn kind(&self) -> &'static str {
        verdict::kind(self.verdict.as_ref())
    }

    fn text(&self, out: &mut Output) {
        if let Some(verdict) = &self.verdict {
            let (headline, working) = (verdict::headline(verdict), verdict.working());
            let colour = if working.is_ok() { AnsiColor::Green } else { AnsiColor::Red };
            let label = out.ink().paint(colour, headline.label);
            writeln!(out, "{label}: {}", headline.text);
            for step in working.iter().flat_map(|working| working.steps()) {
                writeln!(out, "  {step}");
            }
        }
        let closing = verdict::closing_lines(self.verdict.as_ref(), self.advice.as_ref());
        for line in self.carets.clone().into_iter().chain(closing) {
            writeln!(out, "{line}");
        }
    }

    fn brief(&self) -> String {
        verdict::brief(self.verdict.as_ref(), self.advice.as_ref())
    }

    fn fields(&self) -> impl Serialize {
        self.scored()
    }

    fn rows(&self) -> impl Iterator<Item = impl Cells> {
        let Fields { legal, value, away, points, problem, read_as, advice, .. } = self.scored();
        let digits = |it: u64| CompactString::new(itoa::Buffer::new().format(it));
        let number = |it: Option<u64>| it.map(digits).unwrap_or_default();
        let text = |it: Option<String>| it.map(CompactString::from).unwrap_or_default();
        let (legal, points) = (if legal { "true" } else { "false" }.into(), digits(points.into()));
        let (value, away) = (number(value), number(away));
        std::iter::once([legal, value, away, points, text(problem), text(read_as), text(advice)])
    }
}
