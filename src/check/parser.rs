//! Parsing one reading into steps. A step is one or more sides joined by `=`, and a side is an
//! expression with the ordinary precedence.

use std::ops::Range;

use super::lexer::Token;
use super::vocabulary::TokenKind::{Close, Equals, Fraction, Number, Open, SoFar, TightTimes};
use super::vocabulary::{LABEL, PAUSE, SUBTRACT, TokenKind};
use super::{Doubt, MAX_NESTING, MAX_NUMBERS, Obstacle, Unreadable};
use crate::game::{Kind, Op, Value};

/// One reading of a text, as it was written and before any tile is put to it.
pub(super) struct Syntax<'a> {
    pub text: &'a str,
    tokens: &'a [Token],
    /// All its expressions lie in one list, which saves an allocation for every operation.
    nodes: Vec<Node>,
    /// From first to last. There is at least one.
    pub steps: Vec<Equation>,
}

/// A step as it was written.
#[derive(Clone)]
pub(super) struct Equation {
    /// In the order in which they are to be followed. There is at least one.
    pub sides: Vec<Id>,
    /// Whether a label or a remark stands before it.
    pub is_labelled: bool,
}

/// An expression's place among the nodes of its [`Syntax`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Id(usize);

struct Node {
    form: Form<Id>,
    value: Option<Value>,
    span: Range<usize>,
}

/// What an expression is made of. `Part` is how its operands are named.
#[derive(Clone, Copy)]
pub(super) enum Form<Part> {
    /// It is negative if a minus sign of its own stands before it.
    Number(Value),
    /// The unwritten result of the side before, as in the second half of `5+2, x100`.
    SoFar,
    Step(Part, Op, Part),
}

impl<'a> Syntax<'a> {
    /// `tokens` have been punctuated.
    pub fn parse(text: &'a str, tokens: &'a [Token]) -> Result<Self, Unreadable> {
        let mut numbers = tokens.iter().filter(|token| matches!(token.kind, Number(_)));
        if let Some(extra) = numbers.nth(MAX_NUMBERS) {
            return Err(Obstacle::TooManyNumbers.at(extra.span.clone()));
        }
        let (mut parser, mut steps) = (Parser::of(tokens), Vec::with_capacity(6));
        while parser.peek().is_some() || steps.is_empty() {
            let is_labelled = parser.take(LABEL);
            parser.take(PAUSE);
            // After words that are not understood, a minus may or may not take from the step before.
            if is_labelled && !steps.is_empty() && parser.peek() == Some(SUBTRACT) {
                return Err(Obstacle::Unclear(Doubt::LeadingMinus).at(parser.span()));
            }
            let sides = result_last(parser.sides()?, &parser.nodes);
            steps.push(Equation { sides, is_labelled });
        }
        let syntax = Self { text, tokens, nodes: parser.nodes, steps };
        // Neither `100, 8` nor a step such as `6=42` works anything out.
        let whole = syntax.expressions().next().is_none().then_some(&syntax.steps[..]);
        for steps in syntax.steps.chunks(1).chain(whole) {
            let mut sides = steps.iter().flat_map(|step| &step.sides).map(|&id| syntax.get(id));
            let first = syntax.get(steps[0].sides[0]).value();
            if sides.clone().all(Expression::is_number)
                && let Some(other) = sides.find(|number| number.value() != first)
            {
                return Err(Obstacle::MissingOperation.at(other.span()));
            }
        }
        Ok(syntax)
    }

    pub fn get(&self, id: Id) -> Expression<'_> {
        Expression { nodes: &self.nodes, id }
    }

    /// The other orders that its steps could be meant in. There are none unless its first step
    /// has a number that is worked out later, as in `46 = 21+25` and then `21 = 3*7`.
    pub fn backwards(&self) -> Vec<Vec<Equation>> {
        let mut expressions = self.expressions();
        let Some(first) = expressions.next() else { return Vec::new() };
        let is_in_first =
            |it| first.numbers(false).contains(&it) || first.numbers(true).contains(&it);
        if !expressions.any(|it| it.value() == first.value() || it.value().is_some_and(is_in_first))
        {
            return Vec::new();
        }
        // The steps may run wholly backwards, or give the last step and then start at the start.
        let mut reversed = Vec::from_iter(self.steps.iter().map(|it| self.expanded_first(it)));
        let mut rotated = reversed.clone();
        reversed.reverse();
        rotated.rotate_left(1);
        if self.steps.len() > 2 { vec![reversed, rotated] } else { vec![reversed] }
    }

    /// Turns `46 = 21+25 = 3*7+25` round, so that each side restates the one before.
    fn expanded_first(&self, step: &Equation) -> Equation {
        let mut sides = step.sides.clone();
        let value = self.get(sides[0]).value();
        if sides.iter().all(|&it| self.get(it).value() == value && !self.get(it).carries_on()) {
            sides.reverse();
            sides = result_last(sides, &self.nodes);
        }
        Equation { sides, is_labelled: false }
    }

    /// Its sides that are more than a number.
    pub fn expressions(&self) -> impl Iterator<Item = Expression<'_>> {
        let sides = self.steps.iter().flat_map(|step| &step.sides);
        sides.map(|&id| self.get(id)).filter(|side| !side.is_number())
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
        self.steps.len() == 1 && self.steps[0].sides[1..].iter().all(|&it| self.get(it).is_number())
    }

    /// The bytes from its first token to its last.
    pub fn span(&self) -> Range<usize> {
        self.tokens[0].span.start..self.tokens[self.tokens.len() - 1].span.end
    }

    /// A side as it was written, in plain signs and even spacing.
    pub fn tidy(&self, side: Expression<'_>) -> String {
        let mut tidy = String::new();
        if side.carries_on() {
            tidy.extend(side.first().value().map(|value| value.to_string()));
        }
        let mut follows_operand = side.carries_on();
        let is_within = |it: &&Token| side.span().contains(&it.span.start) && !it.span.is_empty();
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

/// Moves a result that is stated first, as in `710 = 100*8-90`, to after what makes it.
fn result_last(mut sides: Vec<Id>, nodes: &[Node]) -> Vec<Id> {
    if let [stated, first, ..] = sides[..]
        && let Form::Number(value) = nodes[stated.0].form
        && let first = (Expression { nodes, id: first })
        && !first.is_number()
        && !first.carries_on()
    {
        if first.value() == Some(value) {
            sides.swap(0, 1);
        } else if first.start_spelling(value).is_none() {
            // It may be the result of a whole chain: `708 = 5+2, x100, +8`.
            sides.rotate_left(1);
        }
    }
    sides
}

/// What the last side of the one step in `tokens` comes to.
pub(super) fn value_of_step(tokens: &[Token]) -> Option<Value> {
    let mut parser = Parser::of(tokens);
    parser.sides().ok().and(parser.so_far)
}

struct Parser<'a> {
    tokens: &'a [Token],
    nodes: Vec<Node>,
    next: usize,
    depth: usize,
    /// What the side before comes to.
    so_far: Option<Value>,
}

impl<'a> Parser<'a> {
    fn of(tokens: &'a [Token]) -> Self {
        Self { tokens, nodes: Vec::with_capacity(tokens.len()), next: 0, depth: 0, so_far: None }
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

    fn sides(&mut self) -> Result<Vec<Id>, Unreadable> {
        let mut sides = Vec::with_capacity(2);
        loop {
            let side = self.run(Kind::Sum)?;
            self.so_far = self.nodes[side.0].value;
            sides.push(side);
            match self.peek() {
                None | Some(TokenKind::Gap(_)) => return Ok(sides),
                Some(Equals) => self.next += 1,
                Some(Close) => return Err(Obstacle::NotOpened.at(self.span())),
                Some(_) => return Err(Obstacle::MissingOperation.at(self.span())),
            }
        }
    }

    /// The terms of a sum, or the factors of a product.
    fn run(&mut self, kind: Kind) -> Result<Id, Unreadable> {
        let part =
            |it: &mut Self| if kind == Kind::Sum { it.run(Kind::Product) } else { it.factor() };
        let mut run = part(self)?;
        loop {
            let op = match (self.tokens[self.next - 1].kind, self.peek()) {
                (_, Some(TokenKind::Op(op))) if op.kind() == kind => {
                    self.next += 1;
                    op
                }
                // A bracket beside a number or another bracket multiplies.
                (_, Some(Open)) | (Close, Some(Number(_))) => Op::Multiply,
                _ => return Ok(run),
            };
            let next = part(self)?;
            run = self.join(run, op, next);
        }
    }

    fn factor(&mut self) -> Result<Id, Unreadable> {
        let first = self.next;
        let is_negated = self.take(SUBTRACT);
        let mut factor = self.operand()?;
        while self.take(TightTimes) {
            let operand = self.operand()?;
            factor = self.join(factor, Op::Multiply, operand);
        }
        if is_negated {
            self.negate(factor);
            self.written_since(first, factor);
        }
        Ok(factor)
    }

    fn operand(&mut self) -> Result<Id, Unreadable> {
        let (first, span, kind) = (self.next, self.span(), self.peek());
        self.next += 1;
        match kind {
            Some(Number(value)) => Ok(self.push(Form::Number(value), Some(value), span)),
            Some(SoFar) => Ok(self.push(Form::SoFar, self.so_far, span)),
            Some(Fraction) if self.peek() == Some(Open) => {
                let top = self.operand()?;
                if self.peek() != Some(Open) {
                    return Err(Obstacle::MissingNumber.at(self.span()));
                }
                let bottom = self.operand()?;
                let fraction = self.join(top, Op::Divide, bottom);
                Ok(self.written_since(first, fraction))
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

    fn push(&mut self, form: Form<Id>, value: Option<Value>, span: Range<usize>) -> Id {
        self.nodes.push(Node { form, value, span });
        Id(self.nodes.len() - 1)
    }

    fn join(&mut self, left: Id, op: Op, right: Id) -> Id {
        let (a, b) = (&self.nodes[left.0], &self.nodes[right.0]);
        let value = a.value.zip(b.value).and_then(|(a, b)| a.apply(op, b));
        self.push(Form::Step(left, op, right), value, a.span.start..b.span.end)
    }

    /// Gives `id` the span of all the tokens that have been taken, from the one at `first`.
    fn written_since(&mut self, first: usize, id: Id) -> Id {
        self.nodes[id.0].span = self.tokens[first].span.start..self.tokens[self.next - 1].span.end;
        id
    }

    /// Puts a minus sign in front, which turns a difference round or else goes to the first number.
    fn negate(&mut self, id: Id) {
        let Node { form, value, .. } = &mut self.nodes[id.0];
        *value = value.and_then(|it| Value::ZERO.apply(Op::Subtract, it));
        match *form {
            Form::Number(number) => *form = Form::Number(number.negated()),
            Form::SoFar => unreachable!("nothing stands before the result so far"),
            Form::Step(left, Op::Subtract, right) => *form = Form::Step(right, Op::Subtract, left),
            Form::Step(left, op, right) => {
                *form = Form::Step(left, if op == Op::Add { Op::Subtract } else { op }, right);
                self.negate(left);
            }
        }
    }
}

/// One expression.
#[derive(Clone, Copy)]
pub(super) struct Expression<'a> {
    nodes: &'a [Node],
    pub id: Id,
}

impl Expression<'_> {
    pub fn form(self) -> Form<Self> {
        match self.nodes[self.id.0].form {
            Form::Number(value) => Form::Number(value),
            Form::SoFar => Form::SoFar,
            Form::Step(a, op, b) => Form::Step(Self { id: a, ..self }, op, Self { id: b, ..self }),
        }
    }

    /// What it comes to as plain arithmetic, whatever the tiles and the rules. `None` if it
    /// divides by zero or overflows.
    pub fn value(self) -> Option<Value> {
        self.nodes[self.id.0].value
    }

    pub fn span(self) -> Range<usize> {
        self.nodes[self.id.0].span.clone()
    }

    pub fn is_number(self) -> bool {
        matches!(self.form(), Form::Number(_))
    }

    /// Its value, if it is how a number is spelt: `7`, or `8/3` if that is not whole.
    pub fn as_number(self) -> Option<Value> {
        match self.form() {
            Form::Number(value) => Some(value),
            Form::Step(top, Op::Divide, bottom) if top.is_number() && bottom.is_number() => {
                self.value().filter(|value| value.integer().is_none())
            }
            Form::Step(..) | Form::SoFar => None,
        }
    }

    /// The number that it starts with, or what stands for one.
    pub fn first(self) -> Self {
        if let Form::Step(left, ..) = self.form() { left.first() } else { self }
    }

    /// Whether it is a step that started with an operator.
    pub fn carries_on(self) -> bool {
        matches!(self.first().form(), Form::SoFar)
    }

    /// The part that it starts with which stands for `value`, if any does.
    pub fn start_spelling(self, value: Value) -> Option<Self> {
        match self.form() {
            Form::SoFar => Some(self),
            _ if self.as_number() == Some(value) => Some(self),
            Form::Step(left, ..) => left.start_spelling(value),
            Form::Number(_) => None,
        }
    }

    /// Its numbers, in order. With `fractions`, `8/3` is one number.
    pub fn numbers(self, fractions: bool) -> Vec<Value> {
        match self.form() {
            Form::Step(left, _, right) if !fractions || self.as_number().is_none() => {
                [left.numbers(fractions), right.numbers(fractions)].concat()
            }
            _ => Vec::from_iter(self.value()),
        }
    }
}
