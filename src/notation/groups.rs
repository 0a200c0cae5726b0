//! An attempt taken apart, for somebody who is learning to read it.

use std::fmt;

use super::{Attempt, Symbol};
use crate::game::{Op, Step, Value};

/// Tiles joined by letters alone. A group is worked out before the signs around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Group {
    /// The sign before it, unless it is the first.
    pub sign: Option<Symbol>,
    /// Its tiles and letters.
    pub letters: Attempt,
}

impl Attempt {
    /// Its groups, in the order written.
    pub fn groups(&self) -> Vec<Group> {
        let mut rest = self.rest().peekable();
        let mut start = self.tiles().next().map(|tile| (None, tile));
        let mut groups = Vec::new();
        while let Some((sign, tile)) = start {
            let letters = std::iter::from_fn(|| rest.next_if(|(symbol, _)| symbol.is_letter()));
            groups.push(Group { sign, letters: Self::new(tile, letters) });
            start = rest.next().map(|(sign, tile)| (Some(sign), tile));
        }
        groups
    }

    /// The steps of the signs that join its groups or, if it is one group, of its letters. They
    /// stop at a division that is not exact, and there are none for the signs if a group has one.
    pub fn steps(&self) -> Vec<Step> {
        let groups = self.groups();
        let operands: Option<Vec<Value>> = match groups.len() {
            1 => Some(self.tiles().map(Value::of).collect()),
            _ => groups.iter().map(|group| group.letters.value().map(signed)).collect(),
        };
        let Some([first, rest @ ..]) = operands.as_deref() else { return Vec::new() };
        let symbols = self.symbols().filter(|symbol| groups.len() == 1 || !symbol.is_letter());
        let (mut steps, mut a) = (Vec::new(), *first);
        for (op, &b) in symbols.map(Symbol::op).zip(rest) {
            let result = a.apply(op, b).expect("tiles are never 0, and cannot overflow");
            steps.push(Step { a, op, b, result });
            if result.integer().is_none() {
                break;
            }
            a = result;
        }
        steps
    }

    /// The same arithmetic in the order written, with ordinary brackets and precedence. It prints
    /// in ASCII, or with `{:#}` in `+ − × ÷`.
    ///
    /// ```
    /// use countdown_explorer::notation::Attempt;
    ///
    /// let attempt: Attempt = "2p8+4t5m100t9".parse()?;
    /// assert_eq!(format!("{:#}", attempt.literal()), "(2+8) + (4×5−100)×9");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn literal(&self) -> impl fmt::Display + use<> {
        let groups = self.groups();
        fmt::from_fn(move |f| {
            let is_pretty = f.alternate();
            let written = |op: Op| if is_pretty { format!("{op:#}") } else { op.to_string() };
            let mut whole = Bracketed::default();
            for Group { sign, letters } in &groups {
                let mut group = Bracketed::default();
                group.text.extend(letters.tiles().take(1).map(|tile| tile.to_string()));
                for (letter, tile) in letters.rest() {
                    group.push(letter.op(), &format!("{}{tile}", written(letter.op())));
                }
                // Without brackets, `2 × 9÷2` would be 9, where the notation makes it void.
                let divides = letters.symbols().any(|letter| letter == Symbol::D);
                if groups.len() > 1 && (group.is_sum || divides && *sign == Some(Symbol::Star)) {
                    group.text = format!("({})", group.text);
                }
                match sign.map(Symbol::op) {
                    Some(op) => whole.push(op, &format!(" {} {}", written(op), group.text)),
                    None => whole.text = group.text,
                }
            }
            f.pad(&whole.text)
        })
    }
}

fn signed(number: i64) -> Value {
    let magnitude = Value::of(number.unsigned_abs());
    if number < 0 { magnitude.negated() } else { magnitude }
}

/// An expression that is written from left to right, and gains brackets as it needs them.
#[derive(Default)]
struct Bracketed {
    text: String,
    /// Whether its last step adds or takes away.
    is_sum: bool,
}

impl Bracketed {
    fn push(&mut self, op: Op, step: &str) {
        let is_sum = matches!(op, Op::Add | Op::Subtract);
        if self.is_sum && !is_sum {
            self.text = format!("({})", self.text);
        }
        self.text.push_str(step);
        self.is_sum = is_sum;
    }
}
