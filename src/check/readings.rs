//! Judging every way in which an ordinary working can be read, and choosing between them.

use std::ops::Range;

use super::choices::Choices;
use super::doubt::{Doubt, Doubts, Settled};
use super::punctuation::{Punctuated, punctuate};
use super::replay::{Made, replay};
use super::script::{Script, Sides};
use super::token::Token;
use super::{Breach, Fault, Obstacle, Unreadable};
use crate::game::{Rules, Tiles, Value, Working};

/// A real working has a handful of readings, and of ways to match its numbers to tiles and results.
const MOST_READINGS: usize = 128;
const MOST_RETRIES: usize = 256;

/// What one reading comes to.
struct Judgement {
    doubts: Vec<Settled>,
    /// What its last step says, whether or not that is right or legal.
    claim: Option<Value>,
    working: Result<Working, Fault>,
}

/// Every reading of one text.
pub(super) struct Readings<'a> {
    tiles: &'a Tiles,
    rules: &'a Rules,
    is_strict: bool,
    retries: usize,
    judgements: Vec<Judgement>,
    /// Why the first reading that has no judgement has none.
    obstacle: Option<Unreadable>,
}

impl<'a> Readings<'a> {
    /// `tokens` are those of the bytes `within` of `text`.
    pub fn of(
        text: &str,
        within: &Range<usize>,
        tokens: &[Token],
        tiles: &'a Tiles,
        rules: &'a Rules,
        is_strict: bool,
    ) -> Result<Self, Unreadable> {
        let judgements = Vec::with_capacity(1);
        let mut readings =
            Self { tiles, rules, is_strict, retries: MOST_RETRIES, judgements, obstacle: None };
        let mut choices = Choices::default();
        for tried in 1.. {
            let mut doubts = Doubts::new(&mut choices);
            let read = punctuate(text, tokens, &mut doubts);
            let doubts = doubts.settled;
            let unclear = |doubts: &[Settled]| {
                doubts.last().map(|last| Obstacle::Unclear(last.doubt).at(last.span.clone()))
            };
            let judged = read.and_then(|Punctuated { signs, is_strained }| {
                Ok(readings.judge(&Script::read(text, within, signs)?, &doubts, is_strained))
            });
            match judged {
                Ok(true) => {}
                Ok(false) => readings.obstacle = readings.obstacle.or_else(|| unclear(&doubts)),
                Err(obstacle) => readings.obstacle = readings.obstacle.or(Some(obstacle)),
            }
            if !choices.another() {
                break;
            } else if tried == MOST_READINGS {
                return Err(unclear(&doubts).expect("another reading needs a doubt"));
            }
        }
        Ok(readings)
    }

    /// Adds the judgements of one script. Says whether it has any.
    fn judge(&mut self, script: &Script<'_>, doubts: &[Settled], is_strained: bool) -> bool {
        let before = self.judgements.len();
        let forwards = self.follow(script, &script.steps);
        let is_perfect = forwards.as_ref().is_ok_and(|made| !made.has_waste);
        // A slash nearly always divides, so it ends a step only where that makes a perfect working.
        if doubts.iter().any(|it| it.doubt == Doubt::Slash && it.option > 0) && !is_perfect {
            return false;
        }
        let mut keeps_forwards = !forwards.as_ref().is_ok_and(|made| made.has_waste && is_strained);

        if !self.is_strict && !is_perfect {
            // Forwards, a working that runs backwards fails at once, for a number not yet made.
            let fails_at_once = forwards.as_ref().is_err_and(|fault| {
                matches!(fault.breach, Breach::NoSuchNumber(_))
                    && fault.span.end <= script.end_of_first_expression()
            });
            for steps in script.backwards() {
                let backwards = self.follow(script, &steps);
                if backwards.as_ref().map_or(fails_at_once, |made| !made.has_waste) {
                    keeps_forwards &= forwards.is_ok() && !script.starts_with_result();
                    let order = Settled { doubt: Doubt::Order, span: script.span(), option: 1 };
                    self.add([doubts, &[order]].concat(), script, &steps, backwards);
                }
            }
        }
        if keeps_forwards {
            self.add(doubts.to_vec(), script, &script.steps, forwards);
        }
        self.judgements.len() > before
    }

    fn follow(&mut self, script: &Script<'_>, steps: &[Sides]) -> Result<Made, Fault> {
        if self.is_strict && !script.is_one_expression() {
            return Err(Breach::NotOneExpression.at(script.span()));
        }
        replay(script, steps, self.tiles, self.rules, &mut self.retries)
    }

    fn add(
        &mut self,
        doubts: Vec<Settled>,
        script: &Script<'_>,
        steps: &[Sides],
        made: Result<Made, Fault>,
    ) {
        let claim = steps.last().and_then(|sides| script.get(*sides.last()?).value());
        self.judgements.push(Judgement { doubts, claim, working: made.map(|made| made.working) });
    }

    /// Keeps only the readings that say that they come to `number`, if there are any.
    pub fn coming_to(mut self, number: Value) -> Option<Self> {
        self.judgements.retain(|judgement| judgement.claim == Some(number));
        (!self.judgements.is_empty()).then_some(self)
    }

    /// The legal reading, if no other stands against it; or else the fault of the best.
    pub fn settle(mut self) -> Result<Result<Working, Fault>, Unreadable> {
        if let Some(at) = self.judgements.iter().position(|judgement| judgement.working.is_ok()) {
            let legal = self.judgements.remove(at);
            return match self.judgements.iter().find_map(|other| legal.clash_with(other)) {
                Some(clash) => Err(clash),
                None => Ok(legal.working),
            };
        }
        // The reading that gets furthest is most likely the one meant. Of equals, it is the first.
        let faults = self.judgements.into_iter().filter_map(|judgement| judgement.working.err());
        match faults.rev().max_by_key(|fault| fault.span.start) {
            Some(fault) => Ok(Err(fault)),
            None => Err(self.obstacle.expect("each reading has a judgement or an obstacle")),
        }
    }
}

impl Judgement {
    /// Why this legal reading cannot be taken, if `other` is as good and gives another answer.
    fn clash_with(&self, other: &Self) -> Option<Unreadable> {
        let mut values = [self.claim?, other.claim.filter(|&it| Some(it) != self.claim)?];
        let (longer, shorter) =
            if self.doubts.len() > other.doubts.len() { (self, other) } else { (other, self) };
        let mut doubts = longer.doubts.iter().enumerate();
        let (_, parting) = doubts.find(|(at, settled)| shorter.doubts.get(*at) != Some(settled))?;
        let stands = match &other.working {
            Ok(_) => true,
            // At a line break both readings are natural, so one that breaks a rule may be meant.
            Err(fault) => parting.doubt == Doubt::LineBreak && !fault.breach.shows_misreading(),
        };
        values.sort();
        stands
            .then(|| Obstacle::Ambiguous { values, doubt: parting.doubt }.at(parting.span.clone()))
    }
}
