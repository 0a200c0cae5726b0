//! Judging every way in which an ordinary working can be read, and choosing between them.

use std::ops::Range;

use bumpalo::Bump;

use super::lexer::Token;
use super::parser::{Equation, Syntax};
use super::punctuation::punctuate;
use super::replay::{Legal, replay};
use super::{Breach, Checker, Doubt, Fault, Obstacle, Unreadable};
use crate::game::{Value, Working};

/// A real working has a handful of readings.
const MOST_READINGS: usize = 128;

/// Backtracking by running again. Work that calls [`choose`](Self::choose) is repeated after each
/// [`advance`](Self::advance), and so makes every series of choices once.
#[derive(Default)]
pub(super) struct Choices {
    /// For each choice so far, the option that is taken and how many there are.
    made: Vec<(usize, usize)>,
    next: usize,
}

impl Choices {
    /// One of `0..options`. In the first run it is always 0.
    pub fn choose(&mut self, options: usize) -> usize {
        if self.next == self.made.len() {
            self.made.push((0, options));
        }
        self.next += 1;
        self.made[self.next - 1].0
    }

    /// Moves on to a series not yet tried, if there is one.
    pub fn advance(&mut self) -> bool {
        self.next = 0;
        while self.made.pop_if(|(taken, options)| *taken + 1 >= *options).is_some() {}
        self.made.last_mut().map(|(taken, _)| *taken += 1).is_some()
    }
}

/// How one doubt was decided in one reading.
#[derive(Clone, PartialEq, Eq)]
struct Decision {
    doubt: Doubt,
    span: Range<usize>,
    option: usize,
}

/// Decides the doubts of one reading, and keeps a record of how.
#[derive(Default)]
pub(super) struct Doubts {
    choices: Choices,
    decisions: Vec<Decision>,
    /// The decisions that hold for the rest of the text.
    conventions: Vec<((Doubt, [bool; 4]), bool)>,
    /// Whether this reading is so unlikely that it stands only if every step feeds the answer.
    /// Otherwise `100*2,5+8` would be a false start and then 13.
    pub is_unlikely: bool,
}

impl Doubts {
    /// One of `0..options`. The likeliest should be 0, since its fault is the one to be reported.
    pub fn choose(&mut self, doubt: Doubt, span: &Range<usize>, options: usize) -> usize {
        let option = self.choices.choose(options);
        self.decisions.extend((options > 1).then(|| Decision {
            doubt,
            span: span.clone(),
            option,
        }));
        option
    }

    /// Whether this reading takes the less likely of two options.
    pub fn takes_other(&mut self, doubt: Doubt, span: &Range<usize>) -> bool {
        self.choose(doubt, span, 2) == 1
    }

    /// Whether this reading takes an option that makes it [unlikely](Self::is_unlikely).
    pub fn takes_unlikely(&mut self, doubt: Doubt, span: &Range<usize>) -> bool {
        let takes_other = self.takes_other(doubt, span);
        self.is_unlikely |= takes_other;
        takes_other
    }

    /// Decides a doubt once for all places that are `alike`, since a writer keeps to one convention.
    pub fn always_takes(&mut self, doubt: Doubt, alike: [bool; 4], span: &Range<usize>) -> bool {
        if let Some(&(_, other)) = self.conventions.iter().find(|it| it.0 == (doubt, alike)) {
            return other;
        }
        let takes_other = self.takes_other(doubt, span);
        self.conventions.push(((doubt, alike), takes_other));
        takes_other
    }

    /// Blames the last decision that `is_to_blame`.
    fn unclear(&self, is_to_blame: impl Fn(&&Decision) -> bool) -> Option<Unreadable> {
        let Decision { doubt, span, .. } = self.decisions.iter().rfind(is_to_blame)?;
        Some(Obstacle::Unclear(*doubt).at(span.clone()))
    }
}

/// What one reading comes to.
struct Judgement {
    decisions: Vec<Decision>,
    span: Range<usize>,
    /// What its last step says, whether or not that is right or legal.
    claim: Option<Value>,
    outcome: Result<Legal, Box<Fault>>,
}

/// Every reading of one text.
#[derive(Default)]
pub(super) struct Readings {
    judgements: Vec<Judgement>,
    /// What to say, unless some reading is legal: the likeliest cannot be read, or one that is legal
    /// is too unlikely to stand.
    refusal: Option<Unreadable>,
    /// Those of the reading in hand.
    doubts: Doubts,
    retries: usize,
}

impl Readings {
    pub fn of(checker: &Checker, tokens: &[Token]) -> Result<Self, Unreadable> {
        let mut all = Self { judgements: Vec::with_capacity(1), ..Self::default() };
        let judged = all.judge(checker, tokens);
        // A bracket after a space may also be a note: `800 (100x8) - 90`.
        all.refusal = judged.err().or(all.doubts.unclear(|it| it.doubt == Doubt::GapBesideBracket));
        for _ in 1..MOST_READINGS {
            if !all.doubts.choices.advance() {
                return Ok(all);
            }
            all.doubts = Doubts { choices: all.doubts.choices, ..Doubts::default() };
            // A less likely reading that cannot be read is no reading.
            _ = all.judge(checker, tokens);
        }
        let too_many = all.doubts.unclear(|_| true).filter(|_| all.doubts.choices.advance());
        too_many.map_or(Ok(all), Err)
    }

    /// Adds the judgements of one reading, whose steps may run in more than one order.
    fn judge(&mut self, checker: &Checker, tokens: &[Token]) -> Result<(), Unreadable> {
        let (doubts, arena) = (&mut self.doubts, Bump::with_capacity(900));
        let tokens = punctuate(checker, tokens, doubts)?;
        let syntax = &Syntax::parse(checker.text, &tokens, &arena, doubts)?;
        let mut add = |steps: &[Equation], order: Option<Decision>, outcome| {
            let claim = steps.last().and_then(|step| step.sides.last()?.value);
            let decisions = doubts.decisions.iter().cloned().chain(order).collect();
            self.judgements.push(Judgement { decisions, span: syntax.span(), claim, outcome });
        };
        let uses_all = |legal: &Legal| !legal.has_false_start && legal.stray.is_none();
        let forwards = replay(checker, syntax, &syntax.steps, &mut self.retries);
        let is_whole = forwards.as_ref().is_ok_and(uses_all);
        if forwards.as_ref().is_ok_and(|legal| is_whole && !legal.has_restatement) {
            add(&syntax.steps, None, forwards);
            return Ok(());
        }
        // It is so rare for a sign or a space to part anything that it is not blamed for a mistake.
        let is_rare =
            doubts.decisions.iter().any(|it| it.option > 0 && it.doubt == Doubt::Separator);
        // Forwards, a working that runs backwards fails at once, for a number not yet made.
        let first_end = syntax.expressions().next().map_or(0, |first| first.span.end);
        let fails_at_once = forwards.as_ref().is_err_and(|fault| {
            matches!(fault.breach, Breach::NoSuchNumber(_)) && fault.span.end <= first_end
        });
        let mut may_be_backwards = false;
        for steps in syntax.backwards() {
            let backwards = replay(checker, syntax, &steps, &mut self.retries);
            if backwards.as_ref().map_or(fails_at_once && !is_rare, uses_all) {
                may_be_backwards = true;
                let order = Decision { doubt: Doubt::Answer, span: syntax.span(), option: 1 };
                add(&steps, Some(order), backwards);
            }
        }
        let lacks_target = || Breach::NoSuchNumber(checker.round.target.to_string());
        match forwards {
            _ if is_whole => add(&syntax.steps, None, forwards),
            _ if may_be_backwards && (forwards.is_err() || syntax.starts_with_result()) => {}
            Ok(Legal { stray: Some((number, span)), .. }) => Err(Obstacle::Stray(number).at(span))?,
            Ok(_) if doubts.is_unlikely && !may_be_backwards => {
                self.refusal = doubts.unclear(|it| it.option > 0);
            }
            Err(_) if is_rare => {}
            Err(fault) if syntax.steps.len() > 1 && fault.breach == lacks_target() => {
                Err(Obstacle::Unclear(Doubt::Check).at(fault.span))?
            }
            _ => add(&syntax.steps, None, forwards),
        }
        Ok(())
    }

    /// Keeps only the readings that say that they come to `number`, if there are any.
    pub fn coming_to(mut self, number: Value) -> Option<Self> {
        self.judgements.retain(|judgement| judgement.claim == Some(number));
        self.refusal = None;
        (!self.judgements.is_empty()).then_some(self)
    }

    /// The legal reading, if no other stands against it; or else the fault of the best.
    pub fn choose(mut self) -> Result<Result<Working, Box<Fault>>, Unreadable> {
        if let Some(at) = self.judgements.iter().position(|judgement| judgement.outcome.is_ok()) {
            let chosen = self.judgements.swap_remove(at);
            if let Some(clash) = self.judgements.iter().find_map(|other| chosen.clash_with(other)) {
                return Err(clash);
            } else if let Ok(Legal { rival: Some(rival), working, .. }) = chosen.outcome {
                return Err(Doubt::Answer.between([rival, working.value()]).at(chosen.span));
            }
            return Ok(chosen.outcome.map(|legal| legal.working));
        }
        // The reading that gets furthest is most likely the one meant. Of equals, it is the first.
        let faults = self.judgements.into_iter().filter_map(|judgement| judgement.outcome.err());
        let is_at_end = |it: &Breach| matches!(it, Breach::Unused(_) | Breach::TooManyTiles { .. });
        let fault = faults.rev().max_by_key(|it| (is_at_end(&it.breach), it.span.start));
        self.refusal.map_or_else(|| Ok(Err(fault.expect("the first reading was judged"))), Err)
    }
}

impl Judgement {
    /// Why this legal reading cannot be taken, if `other` may be meant and gives another answer.
    fn clash_with(&self, other: &Self) -> Option<Unreadable> {
        let values = [self.claim?, other.claim.filter(|&it| Some(it) != self.claim)?];
        let same = self.decisions.iter().zip(&other.decisions).take_while(|(a, b)| a == b).count();
        let decision = self.decisions.get(same).or(other.decisions.get(same))?;
        let has_false_start = self.outcome.as_ref().is_ok_and(|legal| legal.has_false_start);
        // A reading that breaks a rule may be meant too, if it is as natural or this leaves a step out.
        let may_be_meant = other.outcome.as_ref().err().is_none_or(|fault| match decision.doubt {
            Doubt::Point if decision.option > 0 => true,
            _ if fault.breach.shows_misreading() => false,
            doubt => doubt == Doubt::LineBreak || has_false_start,
        });
        may_be_meant.then(|| decision.doubt.between(values).at(decision.span.clone()))
    }
}
