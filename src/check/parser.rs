//! Parsing one reading into steps. A step is one or more sides joined by `=`, and a side is an
//! expression with the ordinary precedence.

use std::ops::Range;

use bumpalo::Bump;

use super::lexer::Token;
use super::readings::Doubts;
use super::vocabulary::TokenKind::{Close, Equals, Fraction, Number, Open, SoFar};
use super::vocabulary::{LABEL, PAUSE, SUBTRACT, TokenKind};
use super::{Doubt, MAX_NESTING, MAX_NUMBERS, Obstacle, Unreadable};
use crate::game::{Kind, Op, Value};

/// One reading of a text, as it was written and before any tile is put to it.
pub(super) struct Syntax<'a> {
    pub text: &'a str,
    tokens: &'a [Token],
    /// From first to last. There is at least one.
    pub steps: Vec<Equation<'a>>,
}

/// A step as it was written.
#[derive(Clone)]
pub(super) struct Equation<'a> {
    /// In the order in which they are to be followed. There is at least one.
    pub sides: Vec<&'a Expression<'a>>,
    /// Whether a label or a remark stands before it.
    pub is_labelled: bool,
}

pub(super) struct Expression<'a> {
    pub form: Form<'a>,
    /// As plain arithmetic, whatever the rules. `None` if it divides by zero or overflows.
    pub value: Option<Value>,
    pub span: Range<usize>,
}

pub(super) enum Form<'a> {
    /// It is negative if a minus sign of its own stands before it.
    Number(Value),
    /// The unwritten result of the side before, as in the second half of `5+2, x100`.
    SoFar,
    Step(&'a Expression<'a>, Op, &'a Expression<'a>),
}

impl<'a> Syntax<'a> {
    /// `tokens` have been punctuated.
    pub fn parse(
        text: &'a str,
        tokens: &'a [Token],
        arena: &'a Bump,
        doubts: &mut Doubts,
    ) -> Result<Self, Unreadable> {
        let (mut parser, mut steps) = (Parser::of(tokens, arena, doubts), Vec::with_capacity(6));
        while parser.peek().is_some() || steps.is_empty() {
            let is_labelled = parser.take(LABEL);
            parser.take(PAUSE);
            // After words that are not understood, a minus may or may not take from the step before.
            if is_labelled && !steps.is_empty() && parser.peek() == Some(SUBTRACT) {
                return Err(Obstacle::Unclear(Doubt::LeadingMinus).at(parser.span()));
            }
            steps.push(Equation { sides: result_last(parser.sides()?), is_labelled });
        }
        // Neither a step such as `6=42` nor all of `100, 8` works anything out.
        let has_arithmetic = !steps.iter().all(Equation::is_number);
        for step in steps.iter().filter(|step| step.is_number()) {
            let first = if has_arithmetic { step } else { &steps[0] }.sides[0];
            if let Some(other) = step.sides.iter().find(|side| side.value != first.value) {
                return Err(Obstacle::MissingOperation.at(other.span.clone()));
            }
        }
        Ok(Self { text, tokens, steps })
    }

    /// The other orders that its steps could be meant in. There are none unless its first step
    /// has a number that is worked out later, as in `46 = 21+25` and then `21 = 3*7`.
    pub fn backwards(&self) -> Vec<Vec<Equation<'a>>> {
        let Some(first) = self.expressions().next() else { return Vec::new() };
        let is_in_first = |it| [false, true].iter().any(|&how| first.numbers(how).contains(&it));
        if !self
            .expressions()
            .skip(1)
            .any(|it| it.value == first.value || it.value.is_some_and(is_in_first))
        {
            return Vec::new();
        }
        // The steps may run wholly backwards, or give the last step and then start at the start.
        let mut reversed = Vec::from_iter(self.steps.iter().map(Equation::expanded_first));
        let mut rotated = reversed.clone();
        reversed.reverse();
        rotated.rotate_left(1);
        vec![reversed, rotated]
    }

    /// Its sides that are more than a number.
    pub fn expressions(&self) -> impl Iterator<Item = &Expression<'a>> {
        self.steps.iter().flat_map(|step| &step.sides).copied().filter(|side| !side.is_number())
    }

    /// Whether it starts as `46 = 21+25` does.
    pub fn starts_with_result(&self) -> bool {
        let mut kinds = self.tokens.iter().map(|it| it.kind).skip_while(|&it| it == LABEL);
        matches!(kinds.next(), Some(Number(_)))
            && matches!(kinds.next(), Some(Equals | TokenKind::Gap(_)))
            && kinds.next() != Some(SoFar)
    }

    /// Whether it is one expression, with or without its result.
    pub fn is_one_expression(&self) -> bool {
        self.steps.len() == 1 && self.steps[0].sides[1..].iter().all(|it| it.is_number())
    }

    /// The bytes from its first token to its last.
    pub fn span(&self) -> Range<usize> {
        self.tokens[0].span.start..self.tokens[self.tokens.len() - 1].span.end
    }

    /// A side as it was written, in plain signs and even spacing.
    pub fn tidy(&self, side: &Expression) -> String {
        let mut tidy = String::new();
        if side.carries_on() {
            tidy.extend(side.first().value.map(|value| value.to_string()));
        }
        let mut follows_operand = side.carries_on();
        let is_within = |it: &&Token| side.span.contains(&it.span.start) && !it.span.is_empty();
        for token in self.tokens.iter().filter(is_within) {
            match token.kind {
                TokenKind::Op(op) if follows_operand => tidy += &format!(" {op} "),
                TokenKind::Op(op) => tidy += &op.to_string(),
                _ => tidy += &self.text[token.span.clone()],
            }
            follows_operand = token.kind.ends_operand();
        }
        tidy
    }
}

impl Equation<'_> {
    pub fn is_number(&self) -> bool {
        self.sides.iter().all(|side| side.is_number())
    }

    /// Turns `46 = 21+25 = 3*7+25` round, so that each side restates the one before.
    fn expanded_first(&self) -> Self {
        let mut sides = self.sides.clone();
        if sides.iter().all(|it| it.value == sides[0].value && !it.carries_on()) {
            sides.reverse();
        }
        Self { sides: result_last(sides), is_labelled: false }
    }
}

/// Moves a result that is stated first, as in `710 = 100*8-90`, to after what makes it.
fn result_last<'a>(mut sides: Vec<&'a Expression<'a>>) -> Vec<&'a Expression<'a>> {
    if let [&Expression { form: Form::Number(stated), .. }, first, ..] = sides[..]
        && !first.is_number()
        && !first.carries_on()
    {
        if first.value == Some(stated) {
            sides.swap(0, 1);
        } else if first.start_spelling(stated).is_none() {
            // It may be the result of a whole chain: `708 = 5+2, x100, +8`.
            sides.rotate_left(1);
        }
    }
    sides
}

/// What the last side of the one step in `tokens` comes to.
pub(super) fn value_of_step(tokens: &[Token]) -> Option<Value> {
    Parser::of(tokens, &Bump::new(), &mut Doubts::default()).sides().ok()?.last()?.value
}

struct Parser<'a, 'd> {
    doubts: &'d mut Doubts,
    tokens: &'a [Token],
    /// Where the expressions lie, which saves an allocation for every operation.
    arena: &'a Bump,
    next: usize,
    depth: usize,
    numbers: usize,
    /// What the side before comes to.
    so_far: Option<Value>,
}

/// An expression that is not yet part of another, and so can still be changed.
type Parsed<'a> = &'a mut Expression<'a>;

impl<'a, 'd> Parser<'a, 'd> {
    fn of(tokens: &'a [Token], arena: &'a Bump, doubts: &'d mut Doubts) -> Self {
        Self { doubts, tokens, arena, next: 0, depth: 0, numbers: 0, so_far: None }
    }

    fn peek(&self) -> Option<TokenKind> {
        self.tokens.get(self.next).map(|token| token.kind)
    }

    fn span(&self) -> Range<usize> {
        let end = self.tokens.last().map_or(0, |last| last.span.end);
        self.tokens.get(self.next).map_or(end..end, |token| token.span.clone())
    }

    fn take(&mut self, kind: TokenKind) -> bool {
        let is_next = self.peek() == Some(kind);
        self.next += usize::from(is_next);
        is_next
    }

    fn sides(&mut self) -> Result<Vec<&'a Expression<'a>>, Unreadable> {
        let mut sides = Vec::with_capacity(2);
        loop {
            let side = self.run(Kind::Sum)?;
            self.so_far = side.value;
            sides.push(&*side);
            match self.peek() {
                None | Some(TokenKind::Gap(_)) => return Ok(sides),
                Some(Equals) => self.next += 1,
                Some(Close) => return Err(Obstacle::NotOpened.at(self.span())),
                Some(_) => return Err(Obstacle::MissingOperation.at(self.span())),
            }
        }
    }

    /// The terms of a sum, or the factors of a product.
    fn run(&mut self, kind: Kind) -> Result<Parsed<'a>, Unreadable> {
        let part =
            |it: &mut Self| if kind == Kind::Sum { it.run(Kind::Product) } else { it.factor() };
        let mut run = part(self)?;
        loop {
            let op = match self.peek() {
                Some(sign @ TokenKind::Op(op)) if op.kind() == kind && self.take(sign) => op,
                _ if self.implies_times() => Op::Multiply,
                _ => return Ok(run),
            };
            let mut next = part(self)?;
            while op == Op::Divide
                && self.implies_times()
                && self.doubts.takes_other(Doubt::ImpliedTimes, &self.span())
            {
                let beside = self.operand()?;
                next = self.join(next, Op::Multiply, beside);
            }
            run = self.join(run, op, next);
        }
    }

    /// A bracket beside a number or another bracket multiplies.
    fn implies_times(&self) -> bool {
        let pair = (self.tokens[self.next - 1].kind, self.peek());
        matches!(pair, (_, Some(Open)) | (Close, Some(Number(_))))
    }

    fn factor(&mut self) -> Result<Parsed<'a>, Unreadable> {
        let (first, is_negated) = (self.next, self.take(SUBTRACT));
        let factor = self.operand()?;
        Ok(if is_negated { self.written_since(first, self.negated(factor)) } else { factor })
    }

    fn operand(&mut self) -> Result<Parsed<'a>, Unreadable> {
        let (first, span, kind) = (self.next, self.span(), self.peek());
        self.next += 1;
        self.numbers += usize::from(matches!(kind, Some(Number(_))));
        match kind {
            _ if self.numbers > MAX_NUMBERS => Err(Obstacle::TooManyNumbers.at(span)),
            Some(Number(value)) => Ok(self.node(Form::Number(value), span)),
            Some(SoFar) => Ok(self.node(Form::SoFar, span)),
            Some(Fraction) if self.peek() == Some(Open) => {
                let top = self.operand()?;
                if self.peek() != Some(Open) {
                    return Err(Obstacle::MissingNumber.at(self.span()));
                }
                let bottom = self.operand()?;
                Ok(self.written_since(first, self.join(top, Op::Divide, bottom)))
            }
            Some(Open) if self.depth == MAX_NESTING => Err(Obstacle::TooDeep.at(span)),
            Some(Open) => {
                self.depth += 1;
                let inside = self.run(Kind::Sum)?;
                self.depth -= 1;
                if self.take(Close) {
                    return Ok(self.written_since(first, inside));
                }
                let count = |kind| self.tokens.iter().filter(|token| token.kind == kind).count();
                Err(match self.peek() {
                    Some(Number(_) | Fraction) => Obstacle::MissingOperation.at(self.span()),
                    // A later step closes it, as in `58*14 (50+8, 7*2)`.
                    Some(_) if count(Open) == count(Close) => Obstacle::StepInBracket.at(span),
                    _ => Obstacle::NotClosed.at(span),
                })
            }
            _ => Err(Obstacle::MissingNumber.at(span)),
        }
    }

    #[inline(always)]
    fn node(&self, form: Form<'a>, span: Range<usize>) -> Parsed<'a> {
        let value = match form {
            Form::Number(value) => Some(value),
            Form::SoFar => self.so_far,
            Form::Step(a, op, b) => a.value.zip(b.value).and_then(|(a, b)| a.apply(op, b)),
        };
        self.arena.alloc(Expression { form, value, span })
    }

    fn join(&self, left: Parsed<'a>, op: Op, right: Parsed<'a>) -> Parsed<'a> {
        let span = left.span.start..right.span.end;
        self.node(Form::Step(left, op, right), span)
    }

    /// Gives `part` the span of all the tokens that have been taken, from the one at `first`.
    fn written_since(&self, first: usize, part: Parsed<'a>) -> Parsed<'a> {
        part.span = self.tokens[first].span.start..self.tokens[self.next - 1].span.end;
        part
    }

    /// A minus sign in front turns a difference round, or else goes to the first number.
    fn negated(&self, part: &Expression<'a>) -> Parsed<'a> {
        let form = match part.form {
            Form::Number(number) => Form::Number(number.negated()),
            Form::SoFar => unreachable!("nothing stands before the result so far"),
            Form::Step(left, Op::Subtract, right) => Form::Step(right, Op::Subtract, left),
            Form::Step(left, Op::Add, right) => Form::Step(self.negated(left), Op::Subtract, right),
            Form::Step(left, op, right) => Form::Step(self.negated(left), op, right),
        };
        self.node(form, part.span.clone())
    }
}

impl Expression<'_> {
    pub fn is_number(&self) -> bool {
        matches!(self.form, Form::Number(_))
    }

    /// Its value, if it is how a number is spelt: `7`, or `8/3` if that is not whole.
    pub fn as_number(&self) -> Option<Value> {
        match self.form {
            Form::Number(value) => Some(value),
            Form::Step(top, Op::Divide, bottom) if top.is_number() && bottom.is_number() => {
                self.value.filter(|value| value.integer().is_none())
            }
            Form::Step(..) | Form::SoFar => None,
        }
    }

    /// The number that it starts with, or what stands for one.
    fn first(&self) -> &Self {
        if let Form::Step(left, ..) = self.form { left.first() } else { self }
    }

    /// Whether it is a step that started with an operator.
    pub fn carries_on(&self) -> bool {
        matches!(self.first().form, Form::SoFar)
    }

    /// The part that it starts with which stands for `value`, if any does.
    pub fn start_spelling(&self, value: Value) -> Option<&Self> {
        match self.form {
            Form::SoFar => Some(self),
            _ if self.as_number() == Some(value) => Some(self),
            Form::Step(left, ..) => left.start_spelling(value),
            Form::Number(_) => None,
        }
    }

    /// Its numbers, in order. With `fractions`, `8/3` is one number.
    pub fn numbers(&self, fractions: bool) -> Vec<Value> {
        match self.form {
            Form::Step(left, _, right) if !fractions || self.as_number().is_none() => {
                [left.numbers(fractions), right.numbers(fractions)].concat()
            }
            _ => Vec::from_iter(self.value),
        }
    }
}
