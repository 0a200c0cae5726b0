use countdown_explorer::check::{Reading, check};
use countdown_explorer::difficulty::Route;
use countdown_explorer::game::{Op, Round, Rules, Target, Tiles};
use countdown_explorer::verifier::solve_all;
use num_rational::Ratio;
use proptest::prelude::*;

use crate::round;

type Exact = Ratio<i128>;

fn route(text: &str, rules: &Rules) -> Route {
    let round = round(text);
    Route::of(&round, &solve_all(&round, rules).unwrap())
}

fn told(text: &str, rules: &Rules) -> String {
    route(text, rules).reasons().join(" ")
}

#[test]
fn a_route_is_told_in_the_players_methods() {
    for (round, reasons) in [
        (
            "100 2 5 9 8 4 710",
            "Get near: 100 × 8 = 800, which is 90 too many. Make 90 from the rest: 9 × 5 × 2.",
        ),
        ("50 8 7 2 = 812", "812 is 14 × 58. Make 58: 50 + 8. Make 14: 7 × 2."),
        (
            "75 6 8 10 = 562",
            "Get near: 75 × 8 = 600, which is 38 too many. Split the multiplication to take off \
             6 × 8 = 48: (75 − 6) × 8 = 552, which is 10 short. Add the 10.",
        ),
        (
            "3 5 6 7 7 10 759",
            "Get near: 127 × 6 = 762, which is 3 too many. So 127 is needed. Get near 127: \
             12 × 10 = 120, which is 7 short. Make 12: 7 + 5. Add the 7. Now go back to the 762. \
             Take away the 3.",
        ),
        ("1626 100 50 = 813", "813 is 1626 ÷ 2. Make 2: 100 ÷ 50."),
        ("75 25 2 = 102", "No multiplying is needed: 75 + 25 + 2 = 102."),
        ("100 8 4 = 132", "Start from 100, which is 32 short. Make 32 from the rest: 8 × 4."),
        ("100 8 4 = 100", "100 is one of the tiles."),
        ("100 8 = 799", "799 cannot be made, so aim for 800. 800 is 8 × 100."),
    ] {
        assert_eq!(told(round, &Rules::default()), reasons);
    }
}

#[test]
fn a_route_keeps_to_the_house_rules() {
    let twenty_four = Rules { use_all: true, fractions: true, ..Rules::default() };
    assert_eq!(told("3 3 8 8 = 24", &twenty_four), "24 is 8 ÷ (1/3). Make 1/3: 3 − 8 ÷ 3.");
    let without_plus = Rules { without: vec![Op::Add], ..Rules::default() };
    assert_eq!(told("20 7 3 = 16", &without_plus), "16 is 20 − 4. 4 is 7 − 3.");
}

#[test]
fn hints_give_the_idea_before_the_steps() {
    let hints = route("100 2 5 9 8 4 710", &Rules::default()).hints();
    assert_eq!(
        hints,
        [
            "Get near with 100 × 8",
            "Make 90 from the rest",
            "100 × 8 = 800",
            "5 × 2 = 10",
            "10 × 9 = 90",
            "800 − 90 = 710"
        ]
    );
}

/// What some arithmetic comes to, by nothing but the rules of precedence.
fn evaluate(text: &str) -> Exact {
    for signs in [&['+', '−'][..], &['×', '÷'], &['/']] {
        let mut depth = 0;
        for (at, c) in text.char_indices().rev() {
            depth += i32::from(c == ')') - i32::from(c == '(');
            if depth == 0 && signs.contains(&c) {
                let (a, b) = (evaluate(&text[..at]), evaluate(&text[at + c.len_utf8()..]));
                return match c {
                    '+' => a + b,
                    '−' => a - b,
                    '×' => a * b,
                    _ => a / b,
                };
            }
        }
    }
    match text.trim().strip_prefix('(') {
        Some(inside) => evaluate(&inside[..inside.len() - 1]),
        None => Exact::from(text.trim().parse::<i128>().unwrap()),
    }
}

/// The sentence with a `#` for each stretch of arithmetic, and what those come to.
fn take_apart(sentence: &str) -> (String, Vec<Exact>) {
    let (mut form, mut numbers, mut rest) = (String::new(), Vec::new(), sentence);
    while let Some(start) = rest.find(|c: char| c.is_ascii_digit() || "(-".contains(c)) {
        let end = rest[start..].find(|c: char| !c.is_ascii_digit() && !" ()+−×÷/-".contains(c));
        let arithmetic = rest[start..start + end.unwrap()].trim_end();
        form = form + &rest[..start] + "#";
        numbers.push(evaluate(arithmetic));
        rest = &rest[start + arithmetic.len()..];
    }
    (form + rest, numbers)
}

/// Follows the reasons as a reader would, and fails at the first that is not true.
fn follow(sentences: &[String], round: &Round) {
    let mut goal = Exact::from(i128::from(round.target.get()));
    let mut reached = Exact::ZERO;
    // The goal, and what had been reached, each time that a part had to be made first.
    let mut interrupted = Vec::new();
    for sentence in sentences {
        let (form, mut numbers) = take_apart(sentence);
        let mut form = form.as_str();
        let mut miss = Exact::ZERO;
        for (ending, sign) in [(", which is # too many.", 1), (", which is # short.", -1)] {
            if let Some(before) = form.strip_suffix(ending) {
                assert!(numbers[numbers.len() - 1] > Exact::ZERO, "{sentence}");
                (form, miss) = (before, numbers.pop().unwrap() * sign);
            }
        }
        let is_true = match (form.trim_end_matches('.'), &numbers[..]) {
            ("# cannot be made, so aim for #", &[target, closest]) => {
                std::mem::replace(&mut goal, closest) == target
            }
            ("# is one of the tiles", &[tile]) => {
                tile == goal && round.tiles.contains(&(tile.to_integer() as u64))
            }
            ("Now go back to the #", &[number]) => {
                while interrupted.pop_if(|(_, reached)| *reached != number).is_some() {}
                interrupted.pop().map(|earlier| (goal, reached) = earlier).is_some()
            }
            ("So # is needed", &[part]) => {
                interrupted.push((goal, reached));
                goal = part;
                sentences
                    .iter()
                    .take_while(|it| *it != sentence)
                    .any(|it| it.contains(&part.to_string()))
            }
            ("Start from #", &[tile]) => {
                reached = tile;
                tile - goal == miss
            }
            ("For #, start from #", &[part, tile]) => {
                (goal, reached) = (part, tile);
                tile - goal == miss
            }
            ("Get near: # = #" | "Get there: # = #" | "Start from # = #", &[sum, result]) => {
                reached = result;
                sum == result && result - goal == miss
            }
            (
                "Get near #: # = #" | "Get to #: # = #" | "For #, start from # = #",
                &[part, sum, result],
            ) => {
                (goal, reached) = (part, result);
                sum == result && result - goal == miss
            }
            (form, &[effect, change, sum, result]) if form.starts_with("Split") => {
                let moved = result - std::mem::replace(&mut reached, result);
                let sign = if form.contains("take off") { -1 } else { 1 };
                effect == change && moved == change * sign && sum == result && result - goal == miss
            }
            ("Make # from the rest: #", &[difference, sum]) => {
                sum == difference && [reached + sum, reached - sum].contains(&goal)
            }
            (form, terms) if form.starts_with("Add") || form.starts_with("Take away") => {
                let mut sign = 1;
                for (words, term) in form.split('#').zip(terms) {
                    sign = if words.contains("ake away") { -1 } else { sign };
                    reached += term * sign;
                }
                reached == goal
            }
            ("# is #" | "Make #: #" | "No multiplying is needed: # = #", &[a, b]) => a == b,
            (form, ones) if form.starts_with("Use up") => ones.iter().all(|&it| it == Exact::ONE),
            _ => panic!("this test cannot read: {sentence}"),
        };
        assert!(is_true, "{sentence} in {sentences:?}");
    }
}

fn rounds_and_rules() -> impl Strategy<Value = (Round, Rules)> {
    let tile =
        prop_oneof![4 => 1..=10_u64, 2 => (1..=4_u64).prop_map(|it| 25 * it), 1 => 11..200_u64];
    let rules = (0..8, 0..8, 0..12_usize).prop_map(|(use_all, fractions, banned)| Rules {
        use_all: use_all < 3,
        fractions: fractions < 2,
        without: Vec::from_iter(Op::ALL.get(banned).copied()),
        ..Rules::default()
    });
    let target = prop_oneof![1..100_u64, 100..1_000_u64];
    (prop::collection::vec(tile, 1..=6), target, rules).prop_map(|(mut tiles, target, rules)| {
        // Six tiles under house rules can have thousands of solutions, and are no different.
        tiles.truncate(if rules == Rules::default() { 6 } else { 5 });
        (Round { tiles: Tiles::new(&tiles).unwrap(), target: Target::new(target).unwrap() }, rules)
    })
}

proptest! {
    #![proptest_config(crate::seeded(4_000))]

    #[test]
    fn every_route_passes_the_checker_and_every_sum_in_it_is_right((round, rules) in rounds_and_rules()) {
        let answer = solve_all(&round, &rules).unwrap();
        let route = Route::of(&round, &answer);
        prop_assert_eq!(route.working(), &answer.workings()[route.index()]);

        let steps = Vec::from_iter(route.steps().iter().map(ToString::to_string)).join("\n");
        for written in [route.working().to_string(), steps].iter().filter(|it| !it.is_empty()) {
            let verdict = check(written, Reading::Either, &round, &rules).unwrap();
            prop_assert_eq!(verdict.away(), Some(answer.away()), "{}", written);
        }

        let sentences = route.reasons();
        follow(&sentences, &round);
        let hints = route.hints();
        prop_assert!(!hints[0].contains('='));
        for banned in &rules.without {
            let sign = format!("{banned:#}");
            prop_assert!(sentences.iter().chain(&hints).all(|it| !it.contains(&sign)), "{:?}", sentences);
        }
    }
}
