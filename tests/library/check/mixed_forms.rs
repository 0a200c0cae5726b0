//! Random workings, right and wrong, written in a mixture of every form and then disturbed.

use countdown_explorer::check::{Reading, check};
use countdown_explorer::game::{Round, Rules};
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

/// A working, and what its writer meant by it.
struct Case {
    round: Round,
    lines: Vec<Line>,
    is_backwards: bool,
    flaw: Flaw,
    /// The line whose stated result is wrong.
    wrong: Option<usize>,
    value: u64,
}

impl Case {
    fn new(dice: &mut Dice, most_tiles: usize) -> Self {
        let count = 2 + dice.below(most_tiles - 1);
        let pool = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 25, 50, 75, 100];
        let mut tiles =
            Vec::from_iter((0..count).map(|at| dice.pick(&pool[..if at < 4 { 14 } else { 10 }])));
        let is_backwards = dice.one_in(5);
        // Backwards and short of a tile, a working may be a false start and then a right step.
        let flaws = [Flaw::NoSuchNumber, Flaw::WrongResult, Flaw::MissingTile];
        let flaws = &flaws[..if is_backwards { 2 } else { 3 }];
        let flaw = if dice.one_in(2) { Flaw::None } else { dice.pick(flaws) };

        let mut lines = lines(dice, &tiles, !is_backwards);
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
        let tiles = Vec::from_iter(tiles.iter().map(u64::to_string)).join(" ");
        let round = round(&format!("{tiles} = {}", value + dice.pick(&[0, 0, 3, 500])));
        let wrong = (flaw == Flaw::WrongResult).then_some(at);
        Self { round, lines, is_backwards, flaw, wrong, value }
    }

    /// Whether `text` was judged and not refused. It must not be judged otherwise than was meant.
    #[track_caller]
    fn is_judged(&self, text: &str) -> bool {
        let Ok(verdict) = check(text, Reading::Either, &self.round, &Rules::default()) else {
            return false;
        };
        let is_as_meant = match (self.flaw, verdict.value()) {
            // A step that needed the missing tile may have an equal beside it that does not.
            (Flaw::None | Flaw::MissingTile, Some(value)) => value == self.value,
            (flaw, value) => flaw != Flaw::None && value.is_none(),
        };
        let read = verdict.working().map(ToString::to_string).map_err(ToString::to_string);
        assert!(is_as_meant, "{}: {text:?} is {}, and gave {read:?}", self.round, self.value);
        true
    }
}

/// `CHECK_CASES=5000000 cargo test --release mixed_forms` is a long run.
fn cases() -> usize {
    std::env::var("CHECK_CASES").map_or(20_000, |cases| cases.parse().unwrap())
}

#[test]
fn a_working_in_any_mixture_of_forms_is_judged_as_its_writer_meant_or_refused() {
    let mut dice = Dice(Pcg64::seed_from_u64(9));
    let mut judged = [(0, 0); 2];
    for _ in 0..cases() {
        let (case, is_careful) = (Case::new(&mut dice, 12), dice.one_in(2));
        let text = written(&mut dice, &case.lines, case.is_backwards, is_careful, case.wrong);
        let is_judged = case.is_judged(&text);
        if case.flaw == Flaw::None {
            let (read, all) = &mut judged[usize::from(is_careful)];
            (*read, *all) = (*read + usize::from(is_judged), *all + 1);
        }
    }
    let [careless, careful] = judged.map(|(read, all)| read as f64 / all as f64);
    assert!(careless > 0.95 && careful > 0.999, "only {careless} and {careful} were judged");
}

const SEPARATORS: [&str; 12] =
    ["\n", "; ", " / ", " - ", " : ", ": ", " -> ", " • ", " | ", ".", " ", " & "];
const LABELS: [&str; 9] = [
    "Réponse : ",
    "Étape # : ",
    "#. işlem: ",
    "Schritt #. ",
    "(#) ",
    "#: ",
    "3 points : ",
    "答案：",
    "**Next step:** ",
];
const REMARKS: [&str; 5] =
    ["\nC'est facile !\n", ". Let me think. ", "\n(as required)\n", "\n👍\n", " (2 away)\n"];
const STRAYS: [&str; 12] =
    ["um", "euh", "vielleicht", "five", "huit", "^", "%", "#", "~", "√", "@", "+ *"];
/// More arithmetic, which a reader who dropped it would get wrong.
const SEQUELS: [&str; 8] = [
    ". Then I add the eight",
    "\n+ five",
    "\nPuis j'ajoute huit",
    ". Double it!",
    "\n× kahdeksan",
    "\n。再加八",
    "\nLisää: 1000003",
    ", 1000003",
];

/// Steps with their results, in one writer's unusual style.
fn disturbed(dice: &mut Dice, case: &Case) -> String {
    let (separator, equals) = (dice.pick(&SEPARATORS), dice.pick(&["=", " = ", " → ", " => "]));
    let label = if dice.one_in(2) { dice.pick(&LABELS) } else { "" };
    let times = dice.pick(&["*", "*", ".", " . ", " • "]);
    let thousands = dice.pick(&[",", "", " ", "\u{a0}", "'"]);
    let mut text = String::new();
    for (at, line) in case.lines.iter().enumerate() {
        let result = grouped(if case.wrong == Some(at) { NO_SUCH_NUMBER } else { line.result });
        let step = format!("{}{equals}{result}", line.expression);
        text += match (at, label, line.carries_on) {
            (0, ..) => "",
            _ if dice.one_in(8) => dice.pick(&REMARKS),
            (_, "", false) => separator,
            _ => "\n",
        };
        text += &label.replace('#', &(at + 1).to_string());
        text += &step.replace('*', times).replace(',', thousands);
    }
    text + if dice.one_in(4) { dice.pick(&REMARKS) } else { "" }
}

#[test]
fn a_disturbed_working_is_judged_as_its_writer_meant_or_refused() {
    let mut dice = Dice(Pcg64::seed_from_u64(18));
    let (mut right, mut judged) = (0, 0);
    for _ in 0..cases() {
        let case = Case::new(&mut dice, 6);
        let text = disturbed(&mut dice, &case);
        let is_judged = case.is_judged(&text);
        right += usize::from(case.flaw == Flaw::None);
        judged += usize::from(case.flaw == Flaw::None && is_judged);

        let gaps = Vec::from_iter(text.match_indices(['\n', '=']).map(|(at, _)| at).chain([0]));
        let (before, after) = text.split_at(dice.pick(&gaps));
        case.is_judged(&format!("{before} {} {after}", dice.pick(&STRAYS)));

        let longer = text + dice.pick(&SEQUELS);
        for reading in [Reading::Either, Reading::Strict] {
            let verdict = check(&longer, reading, &case.round, &Rules::default());
            assert!(!verdict.is_ok_and(|it| it.working().is_ok()), "{}: {longer:?}", case.round);
        }
    }
    assert!(judged * 100 > right * 80, "only {judged} of {right} were judged");
}
