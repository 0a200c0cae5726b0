//! Sentences about a verdict on a working. Where a verdict is optional, `None` is no answer.
//!
//! ```
//! use countdown_explorer::check::{Reading, check};
//! use countdown_explorer::game::Rules;
//! use countdown_explorer::prose::verdict::{brief, headline};
//!
//! let round = "100 2 5 9 8 4 710".parse()?;
//! let verdict = check("5+2, x100, +8", Reading::Either, &round, &Rules::default())?;
//! assert_eq!(headline(&verdict).text, "100 * (5 + 2) + 8 = 708");
//! assert_eq!(brief(Some(&verdict), None), "100 * (5 + 2) + 8 = 708; 2 away, 7 points");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::ops::Range;

use super::numbers::{counted, distance};
use super::text::{capitalised, equation, is_control, sentence};
use crate::check::{Advice, Verdict};

/// What stands before the cause, when a working cannot be read.
pub const UNREADABLE: &str = "the working is unreadable";

/// The first line of a verdict, in two parts so that the label can be coloured.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Headline {
    /// `Legal` or `Illegal`.
    pub label: &'static str,
    /// The working in a legal order, or what is wrong with it.
    pub text: String,
}

/// `Legal` and the working, or `Illegal` and why.
pub fn headline(verdict: &Verdict) -> Headline {
    match verdict.working() {
        Ok(working) => Headline { label: "Legal", text: equation(working) },
        Err(_) => Headline { label: "Illegal", text: problem(Some(verdict)).unwrap_or_default() },
    }
}

/// The lines that close a verdict: any doubt about a legal working, the score, and the advice.
pub fn closing_lines(verdict: Option<&Verdict>, advice: Option<&Advice>) -> Vec<String> {
    let doubt = problem(verdict).filter(|_| verdict.is_some_and(|it| it.working().is_ok()));
    let sentences = doubt.into_iter().chain([score(verdict)]).map(sentence);
    sentences.chain(advice.map(capitalised)).collect()
}

/// What is wrong with an answer, or may have been misunderstood.
pub fn problem(verdict: Option<&Verdict>) -> Option<String> {
    let Some(verdict) = verdict else { return Some("there is no answer".to_owned()) };
    if !verdict.is_exact_only_as_notation() {
        return verdict.working().err().map(ToString::to_string);
    }
    let ordinarily = match verdict.working() {
        Ok(working) => format!("it is {}", working.value()),
        Err(fault) => fault.to_string(),
    };
    let target = verdict.target();
    Some(format!(
        "read in the ordinary way {ordinarily}, but from left to right, as in the 8BS notation, it is {target}"
    ))
}

/// A stable word for the kind of [`problem`], for programs to read.
pub fn fault(verdict: Option<&Verdict>) -> Option<&'static str> {
    let Some(verdict) = verdict else { return Some("no_answer") };
    let breach = verdict.working().err().map(|fault| fault.breach.name());
    breach.or(verdict.is_exact_only_as_notation().then_some("exact_only_as_notation"))
}

/// A legal working as one expression, in a legal order, with its result.
pub fn read_as(verdict: Option<&Verdict>) -> Option<String> {
    verdict?.working().ok().map(equation)
}

/// `exact, 10 points`, `2 away, 7 points`, or `0 points` if there is no legal working.
pub fn score(verdict: Option<&Verdict>) -> String {
    let points = counted(verdict.map_or(0, Verdict::points), "point");
    match verdict.and_then(Verdict::away) {
        Some(away) => format!("{}, {points}", distance(away)),
        None => points,
    }
}

/// What an answer is counted under: `exact`, `not exact`, `illegal` or `unanswered`.
pub fn kind(verdict: Option<&Verdict>) -> &'static str {
    match verdict.map(Verdict::away) {
        None => "unanswered",
        Some(None) => "illegal",
        Some(Some(0)) => "exact",
        Some(Some(_)) => "not exact",
    }
}

/// The whole verdict in one line.
pub fn brief(verdict: Option<&Verdict>, advice: Option<&Advice>) -> String {
    let working = read_as(verdict).or_else(|| verdict.map(|_| "illegal".to_owned()));
    let parts = [working, problem(verdict), Some(score(verdict)), advice.map(Advice::to_string)];
    Vec::from_iter(parts.into_iter().flatten()).join("; ")
}

/// `text` on one line, over carets that mark its bytes `span`. `None` if it is too long to show.
pub fn pointing(text: &str, span: &Range<usize>) -> Option<String> {
    const WIDEST: usize = 200;
    let width = |part: &str| part.chars().count();
    if width(text) > WIDEST {
        return None;
    }
    let (before, under) = (width(text.get(..span.start)?), width(text.get(span.clone())?).max(1));
    let shown = text.replace(is_control, " ");
    Some(format!("  {shown}\n  {}{}", " ".repeat(before), "^".repeat(under)))
}
