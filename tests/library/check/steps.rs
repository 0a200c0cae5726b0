//! Steps, the signs and words in them, and the places where they can be read in two ways.

use countdown_explorer::game::Rules;

use super::{ROUND, verdict, verdict_by, verdict_on};

#[track_caller]
fn assert_all(expected: &str, on: &str, texts: &[&str]) {
    for text in texts {
        assert_eq!(verdict_on(text, on), expected, "{text:?}");
    }
}

#[test]
fn a_step_that_starts_with_an_operator_acts_on_all_that_came_before() {
    let texts = [
        "5 plus 2, times 100, plus 8",
        "5+2; x100; +8",
        "5+2; *100; +8",
        "[\"5+2\",\"*100\",\"+8\"]",
        "5+2,x100,+8",
        "5+2. x100. +8.",
        "5+2,\nx100,\n+8",
        "5 add 2 then multiply by 100 and add 8",
        "5+2, x100, and 8",
        "5+2, x100+8",
        "5+2 = 7, x100 = 700, +8 = 708",
        "5+2, 7, x100, 700, +8, 708",
        "5+2, which is 7, times 100 makes 700, plus 8 gives 708",
        "708 = 5+2, x100, +8",
        "7 = 5+2, x100, +8",
        "5, +2, x100, +8",
        "1- 5+2\n2- x100\n3- +8",
        "1 - 5+2=7\n2 - 7x100=700\n3 - 700+8=708",
        " 1-5+2=7\n 2-7x100=700\n 3-700+8=708",
        "1 – 5+2\n2 – x100\n3 – +8",
        "1/ 5+2=7\n2/ 7x100=700\n3/ 700+8=708",
        "Take 5+2, times 100, add 8",
        "5+2=7. Take 100, times 7, add 8",
        "5+2=7\nMultiply by 100: 7x100=700\nAdd 8: 700+8=708",
        "5. +2. x100. +8",
        "5+2 -> x100 -> +8",
        "5+2 → 7 → ×100 → 700 → +8 → 708",
        "- 5+2\n- x100\n- +8",
        "* 5+2\n* x100\n* +8",
        "• 5+2\n• x100\n• +8",
        "1. 5+2\n2. x100\n3. +8",
        "1. 5+2 2. x100 3. +8",
        "4. 5+2\n5. x100\n6. +8",
        "1) 5+2\n2) x100\n3) +8",
        "(1) 5+2\n(2) x100\n(3) +8",
        "1: 5+2\n2: x100\n3: +8",
        "Step 1: 5+2\nStep 2: x100\nStep 3: +8",
    ];
    assert_all("708", ROUND, &texts);
    assert_eq!(verdict_on("9+4, x100", "100 2 5 9 8 4 409"), "1300");
    assert_all("710", ROUND, &["9x4=36, +100, +8, -2, x5", "9x4 -> +100 -> +8 -> -2 -> x5"]);
    assert_eq!(verdict("100+8, /4"), "27");
    assert_eq!(verdict("5+2, x100=701"), "illegal: 7 * 100 is 700, not 701");
    assert_eq!(verdict("5/2, x4"), "illegal: 5 / 2 is not whole");
    assert_eq!(verdict("x100, +8"), "unreadable: a number is missing");
}

#[test]
fn across_a_bare_line_break_only_a_stated_result_decides() {
    let on = "100 9 5 = 545";
    let texts = [
        "100+9\nx5=545",
        "100+9=109\nx5",
        "545=100+9\r\nx5",
        "100+9\nx5\n545",
        "100+9\nx5\nAnswer: 545",
        "100+9\nx5\n\\boxed{545}",
        "(100+9)\nx5",
        " 100\n+  9\n----\n 109\nx  5\n----\n 545",
    ];
    assert_all("545", on, &texts);
    assert_all("145", on, &["100+9\nx5=145", "100+9x\n5", "100\n+9x5", "(100+9\nx5)"]);
    assert_eq!(
        verdict_on("100+9\nx5", on),
        "unreadable: it could be 145 or 545, because a line may go on with the expression or \
         start a step: join the lines, or end each step with a comma"
    );
}

#[test]
fn two_readings_that_give_two_answers_are_refused_with_both() {
    for (text, both) in [
        ("100+9\n* 5", "145 or 545"),
        ("100+9\rtimes 5", "145 or 545"),
        ("100+8\n/4", "27 or 102"),
        ("9+8\n/4", "17/4 or 11"),
        ("100/5(2)", "10 or 40"),
        ("100 ÷ (8-4)(5)", "5 or 125"),
        ("5x2 and 100x8", "800 or 810"),
        ("- 9+100", "91 or 109"),
        ("5+2=7 (100+8)", "108 or 756"),
        ("(5+2)\n(100+8)", "108 or 756"),
        ("100x8=800, 2x4=8", "8 or 800"),
        ("4x2, -8+100", "92 or 100"),
        ("100*2.5+8", "258 or 1008"),
        ("(5+2).(100+8)", "108 or 756"),
        ("(5+2).(100+5)", "105 or 735"),
        ("(5+2) & (100+8)", "108 or 115"),
        ("4. 5+2", "7 or 22"),
        ("(4) (5+2)", "7 or 28"),
        ("100+8\n-----\n9-5", "4 or 108"),
        ("100*8-9*5*2=710; 100*8=800; 9*5*2=90", "90 or 710"),
    ] {
        let verdict = verdict(text);
        assert!(
            verdict.starts_with(&format!("unreadable: it could be {both}, ")),
            "{text:?}: {verdict}"
        );
    }
}

#[test]
fn a_reading_that_only_punctuation_allows_never_gives_a_stray_value() {
    for (text, expected) in [
        ("100*2,5", "illegal: there is no 2,5"),
        ("2,100*8", "illegal: there is no 2100"),
        ("100 and 8", "108"),
        ("100 and 8*4", "132"),
        ("100: 5+4", "24"),
        ("100, 8", "unreadable: an operation is missing between two numbers"),
        ("5+2\n8", "illegal: 5 + 2 is 7, not 8"),
        ("100*8=800\nAnswer: -9+100", "91"),
        ("5+2\ntimes a hundred", "unreadable: the word \"a\" cannot be read as arithmetic"),
        ("5+2. Then double it", "unreadable: the word \"double\" cannot be read as arithmetic"),
        ("5*4!", "unreadable: ! is not one of + - * /"),
        ("2+2=4! + 100", "unreadable: ! is not one of + - * /"),
        ("5**2", "unreadable: a number is missing"),
        ("5**-2", "unreadable: a number is missing"),
        ("**5**2**", "unreadable: a number is missing"),
        ("5²", "unreadable: ² is not one of + - * /"),
        ("(5)<sup>2</sup>", "unreadable: < is not one of + - * /"),
        ("2\\frac{8}{4}", "unreadable: an operation is missing between two numbers"),
        ("1.02.3", "unreadable: 1.02.3 is not a number"),
        ("(5+2)---(100)", "unreadable: a number is missing"),
        ("100+8, :4+2", "29"),
    ] {
        assert_eq!(verdict(text), expected, "{text:?}");
    }
}

#[test]
fn a_full_stop_between_two_operands_may_be_times() {
    let verdict = verdict_on("(7+3).(100+4)", "7 3 100 4 = 104");
    assert!(verdict.starts_with("unreadable: it could be 104 or 1040, because a full stop may"));
    assert_all("312", "6 50 2 = 312", &["6.(50+2)", "(50+2).6", "(50+2) • 6", "6. (50+2) = 312"]);
    assert_all("603", "8 75 3 = 603", &["8 . 75 + 3", "8.75+3=603"]);
    let texts =
        ["(9 - 2) . 6 = 42", "9-2=7; 7.6=42", "9-2=7. 7.6=42.", "9-2=7.6=42", "42=7.6; 7=9-2"];
    assert_all("42", "9 2 6 = 42", &texts);
    assert_all("45", "9 2 6 3 = 45", &["9-2=7. 7 . 6=42. 42+3=45"]);
    assert_all("710", ROUND, &["100.8-9.5.2=710"]);
}

#[test]
fn a_sign_may_part_steps_or_end_a_heading() {
    for arrow in ["→", "->", "=>", "="] {
        for sign in ["/", "-", "–", ":", "→"] {
            let steps = ["100x8 @ 800", "9x5x2 @ 90", "800-90 @ 710"].join(&format!(" {sign} "));
            assert_all("710", ROUND, &[&steps.replace('@', arrow)]);
        }
    }
    let texts = [
        "100x8=800 / 9x5x2=90 / 800-90",
        "100x8 -> 9x5x2 -> 800-90",
        "710 - 100x8-9x5x2",
        "100x8=800\n- 9x5x2=90\n- 800-90=710",
        "710 (100x8-9x5x2)",
        "100x8-9x5x2 (710)",
        "(100x8=800) (9x5x2=90) (800-90=710)",
    ];
    assert_all("710", ROUND, &texts);
    assert_all("42", "9 2 6 = 42", &["(9-2=7, 7*6=42)", "7*6=42 (9-2=7)"]);
    assert_eq!(verdict("(5+2=7, 7*100"), "unreadable: a bracket is not closed");
    for text in ["5x9=45 / 5+2=7 / 7x100=700", "100*2,5+8", "800 (100x8) - 90 (9x5x2) = 710"] {
        assert!(verdict(text).starts_with("unreadable: its steps are unclear"), "{text}");
    }
}

#[test]
fn a_space_may_part_the_thousands_of_a_result() {
    for space in [" ", "\u{a0}", "\u{202f}", "'"] {
        let text = "75 x 50 = 3_750 ; 3_750 : 6 = 625".replace('_', space);
        assert_all("625", "75 50 6 = 625", &[&text]);
        let wrong = verdict_on(&text.replace("625", "620"), "75 50 6 = 625");
        assert!(wrong.starts_with("illegal: 3") && wrong.ends_with("is 625, not 620"), "{wrong}");
    }
    assert_all("700", ROUND, &["5+2=7 100x7=700"]);
    assert_eq!(verdict("5 100"), "unreadable: an operation is missing between two numbers");
}

#[test]
fn a_number_that_stands_alone_is_a_result_or_is_refused() {
    for text in ["8, 100+2", "8\n100+2", "8\n(5+2)x100", "5+2\n8\n7x100", "100+2=102\nScore: 8"] {
        assert!(verdict(text).starts_with("unreadable: the 8 is neither in a step"), "{text:?}");
    }
    assert_all("102", ROUND, &["102\n100+2", "Target: 710\nWorking: 100+2"]);
}

#[test]
fn a_step_may_say_the_one_before_again() {
    let texts = [
        "100*8-9*5*2\n800-90\n710",
        "100*8-9*5*2=710\nCheck: 800-90=710",
        "100x8=800\nSubtract 9x5x2=710\n800-90=710",
    ];
    assert_all("710", ROUND, &texts);
    assert_eq!(verdict("100*8-9*5*2\n700+10"), "illegal: there is no 700");
}

#[test]
fn a_step_that_only_checks_the_distance_to_the_target_is_refused() {
    for text in ["(5+2)*100+8=708, 710-708=2", "5+2=7\n7x100+8=708\n708-710=-2", "710/2=355; 355/5"]
    {
        assert!(verdict(text).contains("a step that uses the target"), "{text:?}");
    }
    assert_eq!(verdict("710-2"), "illegal: there is no 710");
}

#[test]
fn steps_may_run_from_the_target_backwards() {
    let texts = [
        "46 = 21 + 25\n21 = 3 * 7",
        "21 + 25 = 46, because 3 * 7 = 21",
        "21+25 where 21 = 3x7",
        "46 = 21+25 = 3*7+25",
        "46 = 21 + 25\n21 = 3 * 7\nAnswer: 46",
    ];
    assert_all("46", "3 7 25 = 46", &texts);
    let texts = [
        "710=800-90; 800=100*8; 90=45*2; 45=9*5",
        "710=800-90; 90=45*2; 45=9*5; 800=100*8",
        "800-90=710; 9*5=45; 45*2=90; 100*8=800",
        "710=800-90; 800=100*8; 90=9*5, x2",
    ];
    assert_all("710", ROUND, &texts);
    assert_eq!(verdict("800 = 100*8; 8 = 2*4"), "800");
    assert_eq!(verdict("708 = 700+8; 700 = 7*100; 7 = 9-5"), "illegal: 9 - 5 is 4, not 7");
    assert_eq!(verdict_on("46 = 21+25; 21 = 3*7", "3 7 = 46"), "illegal: there is no 25");
}

#[test]
fn a_comma_or_point_between_digits_is_part_of_a_number_or_ends_a_step() {
    let texts = [
        "75x9=675,675x9=6,075",
        "75x9=675.675x9=6.075",
        "75x9,675x9",
        "75x9x9=6{,}075",
        "75x9x9=6\u{202f}075",
        "75x9x9=6,075.00",
    ];
    assert_all("6075", "75 9 9 = 6075", &texts);
    assert_all("700", ROUND, &["5+2=7.7x100=700", "5+2=7,7x100=700", "5+2,7x100"]);
    assert_eq!(verdict_on("25x50=1.250; 1.250+3", "25 50 3 = 999"), "1253");
    assert_eq!(verdict("9x5=45,100x8=801"), "illegal: 100 * 8 is 800, not 801");
    let fractions = Rules { fractions: true, ..Rules::default() };
    for text in ["5/2=2.5; 2.5*4=10", "5/2=2,5; 2,5*4=10"] {
        assert_eq!(verdict_by(&fractions, text, ROUND), "10");
    }
}

#[test]
fn the_signs_of_phones_typesetters_and_other_countries_are_read() {
    let texts = [
        "3*7=21 (left: 21 25)\n21+25=46 (left: 46)",
        "3 ✖️ 7 ➕ 25 🟰 46",
        "（3×7）+25",
        "３＊７＋２５＝４６。",
        "3 x 7 add 25 = 46!",
        "\"3*7+25\"",
        "“3*7+25”",
        "3\\*7+25",
        "**3*7** + 25 = **46** (exact)",
        "```python\n3*7+25\n```",
        "\\begin{align*} 3 \\cdot 7 &= 21 \\\\ 21 + 25 &= 46 \\end{align*}",
        "46: 3*7+25",
        "Working:\n3*7=21<br>21+25=46",
    ];
    assert_all("46", "3 7 25 = 46", &texts);
    let texts = [
        "\\frac{75}{3}+4",
        "\\dfrac{75}{3}\\,+\\,4",
        "75:3=25; 25+4=29",
        "75 : 3 + 4",
        "75 ➗ 3 ➕ 4",
        "75, divide by 3, add 4",
    ];
    assert_all("29", "75 3 4 = 29", &texts);
    assert_eq!(verdict("\\frac{100+8}{4-2}"), "54");
    assert_eq!(verdict("100/\\frac{8}{4}"), "50");
}

#[test]
fn a_step_that_feeds_nothing_costs_no_tiles_but_must_be_right() {
    let texts =
        ["5x9=45; 5+2=7; 7x100=700; 700+8=708", "5+2=7; 7x9=63; 63x100=6300; 7x100=700; 700+8=708"];
    assert_all("708", ROUND, &texts);
    assert_eq!(verdict("5x9=44; 5+2=7"), "illegal: 5 * 9 is 45, not 44");
    assert_eq!(verdict("5x9=45; 5+2=7; 45x7"), "illegal: there is only one 5");
    assert_eq!(verdict("5+2=7; 7x100=700; 7+700"), "illegal: the 7 is used twice");
    assert_eq!(verdict_on("5+2=7; 7x7", "5 5 2 2 = 49"), "illegal: the 7 is used twice");
    assert_eq!(verdict_on("5x9=45; 5+2=7; 5+3=8; 7x8", "5 5 2 3 9 = 56"), "56");
}

#[test]
fn a_sign_after_the_number_that_starts_a_line_may_be_only_a_sign() {
    assert_all("96", "1 5 100 = 96", &["1 - 5 + 100"]);
    assert_all("105", "1 2 5 99 = 105", &["1. 5+99=104\n2 - 1 + 104"]);
    let fractions = Rules { fractions: true, ..Rules::default() };
    for text in ["1 - 1/3 = 2/3\n2 - 2/3 = 4/3\n4/3 * 9 = 12", "1/3=1/3\n2/(1/3)=6\n6+9-1=14"] {
        assert_eq!(verdict_by(&fractions, text, "1 1 2 3 9 = 12"), text[text.len() - 2..]);
    }
}

#[test]
fn where_equal_numbers_allow_a_second_reading_it_is_never_taken_in_silence() {
    for (text, on) in [
        ("5/1=5; 5/1=5; (5+3)-7=1", "1 3 5 5 7 = 5"),
        ("8/1=8; (8x4)/4=8; 2x4=8; 10-8=2", "1 4 4 4 8 10 = 8"),
        ("2x3=6\nC'est facile !\n– 3=3 • 3x1=3", "1 2 3 3 = 3"),
        ("9+8 = 17\ntake away 8 = 9: 8+9 = 17", "8 8 9 = 17"),
        ("10+7=17; 100x10=1,000; 1,000+17", "1 7 10 100 = 1017"),
    ] {
        let verdict = verdict_on(text, on);
        assert!(verdict.starts_with("unreadable"), "{text:?}: {verdict}");
    }
    assert_eq!(verdict_on("um 1:1 = 1: 7+1 = 8: 10x8 = 80", "1 1 7 10 = 80"), "80");
}
