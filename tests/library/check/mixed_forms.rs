//! Random workings, legal and not, written in a mixture of every form.

use countdown_explorer::check::{Reading, check};
use countdown_explorer::game::Rules;
use countdown_explorer::prose::grouped;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use crate::round;

/// No tile or result is this large.
const NO_SUCH_NUMBER: u64 = 1_000_003;

struct Dice(Pcg64);

impl Dice {
    fn below(&mut self, limit: usize) -> usize {
        (self.0.next_u64() % limit as u64) as usize
    }

    fn one_in(&mut self, chances: usize) -> bool {
        self.below(chances) == 0
    }

    fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())]
    }

    fn number(&mut self, number: u64) -> String {
        if self.one_in(2) { grouped(number) } else { number.to_string() }
    }

    fn sign(&mut self, op: char) -> &'static str {
        self.pick(match op {
            '+' => &["+", " + ", " plus ", " add ", "＋", " ➕ "],
            '-' => &["-", " - ", " minus ", " take away ", "−", " – "],
            '*' => &["*", " x ", "×", " times ", " \\times ", " ✖️ "],
            _ => &["/", " / ", "÷", " divided by ", " \\div ", ":"],
        })
    }
}

/// A tile, an earlier result, or an expression that is not yet part of a line.
struct Operand {
    value: u64,
    text: String,
    /// Whether it is the result of the latest line.
    is_latest: bool,
}

struct Line {
    /// What the line acts on, if it starts with an operator instead.
    carries_on: bool,
    expression: String,
    result: u64,
}

#[derive(Clone, Copy, PartialEq)]
enum Flaw {
    None,
    NoSuchNumber,
    WrongResult,
    MissingTile,
}

/// The lines of a working that uses all of `tiles`, which are changed if a step would be illegal.
fn lines(dice: &mut Dice, tiles: &[u64], may_carry_on: bool) -> Vec<Line> {
    let tile = |&value: &u64| Operand { value, text: value.to_string(), is_latest: false };
    let (mut operands, mut lines) = (Vec::from_iter(tiles.iter().map(tile)), Vec::new());
    while operands.len() > 1 {
        let first = if dice.one_in(2) { operands.len() - 1 } else { dice.below(operands.len()) };
        let a = operands.remove(first);
        let b = operands.remove(dice.below(operands.len()));
        let (op, value) = match dice.pick(&['+', '-', '*', '/']) {
            '-' if a.value > b.value => ('-', a.value - b.value),
            '*' if a.value * b.value < 50_000 => ('*', a.value * b.value),
            '/' if a.value % b.value == 0 => ('/', a.value / b.value),
            _ => ('+', a.value + b.value),
        };
        let rest = format!("{}{}", dice.sign(op), b.text);
        if !operands.is_empty() && dice.one_in(3) {
            let text = match op {
                '/' if dice.one_in(2) => format!("\\frac{{{}}}{{{}}}", a.text, b.text),
                _ if dice.one_in(2) => format!("[{}{rest}]", a.text),
                _ => format!("({}{rest})", a.text),
            };
            operands.push(Operand { value, text, is_latest: false });
            continue;
        }
        let carries_on = may_carry_on && a.is_latest && !rest.starts_with(':') && dice.one_in(2);
        let expression = if carries_on { rest.trim_start().to_owned() } else { a.text + &rest };
        lines.push(Line { carries_on, expression, result: value });
        for operand in &mut operands {
            operand.is_latest = false;
        }
        operands.push(Operand { value, text: dice.number(value), is_latest: true });
    }
    lines
}

/// Writes `lines` out. With `is_careful`, steps are clearly parted and state their results.
fn written(
    dice: &mut Dice,
    lines: &[Line],
    is_backwards: bool,
    is_careful: bool,
    wrong: Option<usize>,
) -> String {
    let list = dice.below(8);
    let mut text = String::new();
    for (at, line) in lines.iter().enumerate() {
        let result = dice.number(if wrong == Some(at) { NO_SUCH_NUMBER } else { line.result });
        text += &match list {
            0 => format!("\n{}. ", at + 1),
            1 => format!("\nStep {}: ", at + 1),
            2 if !is_careful => "\n- ".to_owned(),
            _ if at == 0 => String::new(),
            _ if is_careful => dice.pick(&["; ", ", ", ". ", ",\n", ", then "]).to_owned(),
            _ => dice.pick(&[";", ", ", ",", ". ", "\n", "\r\n", " and ", " then "]).to_owned(),
        };
        let equals = dice.pick(&["=", " = ", " is ", " makes ", " 🟰 "]);
        let next_carries_on = lines.get(at + 1).is_some_and(|next| next.carries_on);
        text += &if is_backwards || !line.carries_on && !next_carries_on && dice.one_in(6) {
            format!("{result}{equals}{}", line.expression)
        } else if is_careful || wrong == Some(at) || dice.one_in(2) {
            format!("{}{equals}{result}", line.expression)
        } else {
            line.expression.clone()
        };
    }
    match dice.below(8) {
        0 => format!("Perhaps 3 + 4 = 8? <answer>{text}</answer><|im_end|>"),
        1 => format!("It is not 12. \\boxed{{{text}}}"),
        2 => format!("\"{text}\"\nThat is all."),
        _ => text,
    }
}

#[test]
fn a_working_in_any_mixture_of_forms_has_its_true_value_or_is_refused() {
    let mut dice = Dice(Pcg64::seed_from_u64(9));
    let (mut careless, mut careless_read) = (0, 0);
    for _ in 0..20_000 {
        let count = 2 + dice.below(11);
        let pool = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 25, 50, 75, 100];
        let mut tiles =
            Vec::from_iter((0..count).map(|at| dice.pick(&pool[..if at < 4 { 14 } else { 10 }])));
        let (is_backwards, is_careful) = (dice.one_in(5), dice.one_in(2));
        let flaw = dice.pick(&[
            Flaw::None,
            Flaw::None,
            Flaw::NoSuchNumber,
            Flaw::WrongResult,
            Flaw::MissingTile,
        ]);

        let mut lines = lines(&mut dice, &tiles, !is_backwards);
        let value = lines.last().unwrap().result;
        if is_backwards {
            lines.reverse();
        }
        let at = dice.below(lines.len());
        match flaw {
            Flaw::NoSuchNumber => {
                lines[at].expression += &format!("+{NO_SUCH_NUMBER}-{NO_SUCH_NUMBER}")
            }
            Flaw::MissingTile => drop(tiles.swap_remove(dice.below(count))),
            Flaw::None | Flaw::WrongResult => {}
        }
        let wrong = (flaw == Flaw::WrongResult).then_some(at);
        let text = written(&mut dice, &lines, is_backwards, is_careful, wrong);

        let tiles = Vec::from_iter(tiles.iter().map(u64::to_string)).join(" ");
        let verdict =
            check(&text, Reading::Either, &round(&format!("{tiles} = 1")), &Rules::default());
        let read = verdict.as_ref().ok().and_then(|verdict| verdict.value());
        let is_sound = match flaw {
            Flaw::None if is_careful => read == Some(value),
            // A step that needed the missing tile may have an equal beside it that does not.
            Flaw::None | Flaw::MissingTile => read.is_none_or(|read| read == value),
            Flaw::NoSuchNumber | Flaw::WrongResult => read.is_none(),
        };
        assert!(is_sound, "{tiles}: {text:?} is {value}, and gave {verdict:?}");
        if flaw == Flaw::None && !is_careful {
            careless += 1;
            careless_read += usize::from(read.is_some());
        }
    }
    assert!(careless_read * 100 > careless * 95, "only {careless_read} of {careless} were read");
}
