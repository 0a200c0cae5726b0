use countdown_explorer::check::{Reading, check};
use countdown_explorer::explore::Action;
use countdown_explorer::game::Rules;
use countdown_explorer::notation::Attempt;
use countdown_explorer::prose::guide::ROUNDS_TO_TRY;
use countdown_explorer::prose::{self, Line};

use super::*;

fn text(lines: &[Line]) -> Vec<String> {
    lines.iter().map(|line| format!("{line:#}")).collect()
}

fn inspected(attempt: &str) -> Vec<String> {
    text(&prose::inspection(attempt.parse().unwrap(), "710".parse().unwrap()))
}

#[test]
fn a_literal_reading_has_the_brackets_that_the_order_of_work_needs() {
    for (attempt, reading) in [
        ("3+5+5*7-9*10", "((3 + 5 + 5) × 7 − 9) × 10"),
        ("8t4m5t2+25*9", "((8×4−5)×2 + 25) × 9"),
        ("9-5m2", "9 − (5−2)"),
        ("2*9d2", "2 × (9÷2)"),
        ("2p8m4", "2+8−4"),
    ] {
        assert_eq!(format!("{:#}", attempt.parse::<Attempt>().unwrap().literal()), reading);
    }
}

#[test]
fn every_literal_reading_and_every_last_step_comes_to_the_attempts_value() {
    let (exploration, rules) =
        (exploring(ROUND, Setup::default()), Rules { fractions: true, ..Rules::default() });
    for attempt in exploration.search().sample(1, 1).take(3_000) {
        let Some(value) = attempt.value() else { continue };
        assert_eq!(attempt.steps().last().unwrap().result.integer(), Some(value), "{attempt}");
        let literal = attempt.literal().to_string();
        let verdict = check(&literal, Reading::Strict, &exploration.round(), &rules).unwrap();
        assert_eq!(verdict.value(), u64::try_from(value).ok().filter(|&it| it > 0), "{attempt}");
    }
}

#[test]
fn an_inspection_works_out_the_groups_then_the_signs_and_turns_a_negative_round() {
    assert_eq!(
        inspected("2p8+4t5m100t9"),
        [
            "2p8+4t5m100t9 = -710",
            "reads (2+8) + (4×5−100)×9",
            "First the letters, left to right",
            "2p8: 2 + 8 = 10",
            "4t5m100t9: 4 × 5 = 20, 20 − 100 = -80, (-80) × 9 = -720",
            "Then the signs, left to right",
            "10 + (-720) = -710",
            "Subtract the other way round:",
            "(100 − 5 × 4) × 9 − 8 − 2 = 710",
            "That hits the target.",
        ]
    );
}

#[test]
fn an_inspection_says_why_an_attempt_cannot_count() {
    assert_eq!(
        inspected("4+9d2t8").last().unwrap(),
        "Void: 9 ÷ 2 is not whole, so it cannot count."
    );
    assert_eq!(inspected("5p4-9*2").last().unwrap(), "It comes to 0, which cannot count.");
}

#[test]
fn a_hit_is_counted_among_those_found_and_told_from_notation_to_solution() {
    let passage = stopped(ROUND, Goal::FIRST_HIT).closest_box();
    assert_eq!((&*passage.title, &*passage.footnote), ("Found 1 of 25, verified", "attempt 5,917"));
    assert_eq!(
        text(&passage.lines[..4]),
        [
            "2p8+4t5m100t9 = -710",
            "reads (2+8) + (4×5−100)×9",
            "A negative counts too. Turned round:",
            "(100 − 5 × 4) × 9 − 8 − 2 = 710",
        ]
    );
}

#[test]
fn before_a_hit_the_closest_is_said_once_and_the_number_of_solutions_is_kept_back() {
    let mut exploration = exploring(ROUND, Setup::default());
    wait(&mut exploration, 10);
    let lines = exploration.closest_box().lines;
    assert!(matches!(lines[..], [Line::Notice(_), Line::Attempt(_), Line::Working(_)]));
    assert_eq!(exploration.odds().unwrap().to_string(), "One attempt in 8,685 hits.");
    assert_eq!(exploration.solutions_box(), None);
    wait(&mut exploration, 60);
    assert_eq!(exploration.odds(), None);
    assert_eq!(exploration.solutions_box().unwrap().title, "Solutions: 1 of 25 found");
}

#[test]
fn a_round_that_cannot_be_hit_says_so_before_the_first_attempt() {
    for (round, line) in [
        ("1 3 7 10 25 50 831", "Impossible: 1 away at best."),
        ("100 9 6 6 3 1 374", "Beyond the notation: 1 away at best."),
    ] {
        assert_eq!(exploring(round, Setup::default()).odds(), Some(Line::Bad(line.to_owned())));
    }
}

#[test]
fn reveal_gives_the_chance_of_a_found_solution_too_and_the_selected_ones_steps() {
    let mut exploration = stopped(ROUND, Goal::FIRST_HIT);
    exploration.act(exploration.action_for('r').unwrap()).unwrap();
    assert_eq!(exploration.revealed().unwrap().selected, 16);
    assert_eq!(exploration.chance_of(16).unwrap(), "1 in 238,419");
    assert_eq!(exploration.chance_of(22).unwrap(), "out of reach");
    exploration.act(Action::Reveal(0)).unwrap();
    assert!(text(&exploration.revealed().unwrap().detail.lines)[1].starts_with("100 × 4 = 400, "));
    exploration.act(Action::Hide).unwrap();
    assert_eq!(exploration.revealed(), None);
}

#[test]
fn the_rounds_to_try_are_what_the_guide_says() {
    let facts = ROUNDS_TO_TRY.map(|(round, _)| {
        let exploration = exploring(round, Setup::default());
        (exploration.search().survey().solutions().len(), exploration.search().survey().in_reach())
    });
    assert_eq!(facts, [(1, 1), (3, 3), (2, 2), (1, 0), (0, 0)]);
}
