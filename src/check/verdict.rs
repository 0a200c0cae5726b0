//! The verdict on a working.

use super::replay::replay;
use super::token::{Commas, Sign, is_blank, sign_of};
use super::{Breach, Fault, MAX_WORKING_BYTES, Obstacle, Unreadable, in_notation, script};
use crate::game::{Round, Rules, Target, Working, points};

/// How to read a working.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Reading {
    /// As the notation if it has a lone p, m, t or d, and otherwise in the ordinary way.
    #[default]
    Either,
    /// As the notation, in which `100+5*9` is 945.
    Notation,
    /// As one ordinary expression, with or without its result. Steps and the notation are illegal.
    Strict,
}

/// Whether a working is legal, and what it scores.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    working: Result<Working, Fault>,
    target: Target,
    exact_as_notation: bool,
}

impl Verdict {
    /// The working, whose steps come in a legal order; or the first thing wrong with it.
    pub fn working(&self) -> Result<&Working, &Fault> {
        self.working.as_ref()
    }

    /// The target that it was judged against.
    pub fn target(&self) -> Target {
        self.target
    }

    /// What it comes to, if it is legal.
    pub fn value(&self) -> Option<u64> {
        self.working().ok()?.value().whole()
    }

    /// How far it is from the target, if it is legal.
    pub fn away(&self) -> Option<u64> {
        self.value().map(|value| self.target.away(value))
    }

    /// What it scores.
    pub fn points(&self) -> u32 {
        self.away().map_or(0, points)
    }

    /// Whether it misses when read in the ordinary way, but would be exact as the notation.
    pub fn is_exact_only_as_notation(&self) -> bool {
        self.exact_as_notation
    }
}

/// Judges `text` as an answer to `round`. See the [module](super) for examples.
pub fn check(
    text: &str,
    reading: Reading,
    round: &Round,
    rules: &Rules,
) -> Result<Verdict, Unreadable> {
    if text.len() > MAX_WORKING_BYTES {
        return Err(Obstacle::TooLong.at(0..0));
    } else if text.chars().all(is_blank) {
        return Err(Obstacle::Empty.at(0..text.len()));
    }
    let accept = |working| obeying(working, round, rules).map_err(|it| it.at(0..text.len()));
    let as_notation = || in_notation::read(text, &round.tiles).map(|read| read.and_then(accept));
    let verdict = |working| Verdict { working, target: round.target, exact_as_notation: false };
    let not_one = || Err(Breach::NotOneExpression.at(0..text.len()));
    if reading == Reading::Strict && in_notation::is_meant(text) {
        return Ok(verdict(not_one()));
    } else if reading == Reading::Notation || in_notation::is_meant(text) {
        return as_notation().map(verdict);
    }
    let ordinarily = |commas| {
        let script = script::read(text, commas)?;
        let sums = script.iter().flatten().filter(|side| !side.is_number()).count();
        if reading == Reading::Strict && (script.len() > 1 || sums > 1) {
            return Ok(not_one());
        }
        Ok(replay(text, &script, &round.tiles, rules.fractions, accept))
    };
    let mut working = ordinarily(Commas::MarkThousands);
    if !matches!(working, Ok(Ok(_))) && text.contains([',', ';']) {
        let mut others = [Commas::EndSteps, Commas::PauseChains].into_iter().map(ordinarily);
        working = others.find(|other| matches!(other, Ok(Ok(_)))).unwrap_or(working);
    }
    let ordinary = verdict(working?);
    let is_exact = |verdict: &Verdict| verdict.away() == Some(0);
    let exact_as_notation = !is_exact(&ordinary)
        && !text.contains('(')
        && as_notation().is_ok_and(|working| is_exact(&verdict(working)));
    Ok(Verdict { exact_as_notation, ..ordinary })
}

/// Judges a working that is still being typed, as far as it has got.
///
/// ```
/// use countdown_explorer::check::check_unfinished;
///
/// let verdict = check_unfinished("8 * (100 - 9 -", &"100 2 5 9 8 4 710".parse()?)?;
/// assert_eq!(verdict.value(), Some(728));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn check_unfinished(text: &str, round: &Round) -> Result<Verdict, Unreadable> {
    check_unfinished_under(text, round, &Rules::default())
}

/// The same under house rules. A tile that the rules demand may be still to come.
pub fn check_unfinished_under(
    text: &str,
    round: &Round,
    rules: &Rules,
) -> Result<Verdict, Unreadable> {
    let rules = Rules { use_all: false, require: Vec::new(), ..rules.clone() };
    let is_complete = |c: char| c.is_ascii_digit() || sign_of(c) == Some(Sign::Close);
    let awaits_number =
        |c: char| !is_complete(c) && (sign_of(c).is_some() || " xXpmtdPMTD".contains(c));
    let text = text.trim_end_matches(awaits_number);
    let count = |sign| text.chars().filter(|&c| sign_of(c) == Some(sign)).count();
    let closed =
        text.to_owned() + &")".repeat(count(Sign::Open).saturating_sub(count(Sign::Close)));
    let mut verdict = check(&closed, Reading::Either, round, &rules);
    if let Ok(Verdict { working: Err(Fault { span, .. }), .. }) | Err(Unreadable { span, .. }) =
        &mut verdict
    {
        *span = span.start.min(text.len())..span.end.min(text.len());
    }
    verdict
}

/// The checks that only a finished working can fail.
fn obeying(working: Working, round: &Round, rules: &Rules) -> Result<Working, Breach> {
    if working.value().whole().is_none() {
        return Err(Breach::BadResult(working.value()));
    }
    let demanded = rules.demanded(&round.tiles);
    let unused = if demanded.is_empty() { Vec::new() } else { working.tiles().lacks(demanded) };
    let has_twin = |tile| round.tiles.iter().filter(|&&it| it == tile).count() > 1;
    match unused.is_empty() {
        true => Ok(working),
        false => {
            Err(Breach::Unused(unused.into_iter().map(|tile| (tile, has_twin(tile))).collect()))
        }
    }
}
