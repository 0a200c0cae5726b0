//! Answers within other text, and strict reading.

use countdown_explorer::check::{Obstacle, Reading, check};
use countdown_explorer::game::Rules;

use super::verdict_as;
use crate::round;

const ROUND: &str = "3 7 25 = 46";
const NOT_ONE: &str = "illegal: it is not one ordinary expression";

fn loosely(text: &str) -> String {
    verdict_as(Reading::Either, &Rules::default(), text, ROUND)
}

fn strictly(text: &str) -> String {
    verdict_as(Reading::Strict, &Rules::default(), text, ROUND)
}

#[test]
fn the_last_and_innermost_mark_is_the_working_whatever_stands_round_it() {
    for text in [
        "3+7=10\n<answer>3*7+25</answer>",
        "<think>hm</think><answer>3*7+25</answer><|im_end|>",
        "\\boxed{3*7+25=46}",
        "<answer>3+7</answer> No, wait. <ANSWER>\n3*7+25\n</ANSWER> 99 problems",
        "<answer>So 3+7 fails, and \\boxed{3 \\times 7 + 25} works.</answer>",
        "\\boxed{3+7} <answer>3*7+25</answer>",
        "<answer>3+7</answer> $\\boxed {\\left(3 \\cdot 7\\right) + {25}}$",
        "<answer>3+7<answer>3*7+25</answer>25</answer>",
        "<answer>3*7+25</answer> or \\boxed{3+ or <answer>7",
        "<answer>\\boxed{3*7+25}<|eot_id|>",
        "<answer>3*7+25</answer>\nAnswer: 3+7",
    ] {
        assert_eq!([loosely(text), strictly(text)], ["46", "46"], "{text:?}");
    }
    assert_eq!(loosely("3*7+25\n<answer>21+25</answer>"), "illegal: there is no 21");
    assert_eq!(loosely("3*7+25 <answer> </answer>"), "unreadable: the working is empty");
    assert_eq!(loosely("Try this: <answer>3t7p25</answer>"), "46");
}

#[test]
fn without_a_mark_the_answer_follows_its_last_lead_in() {
    for text in [
        "So… The answer is 3*7+25.",
        "3+7=11, oops\nAnswer: 3*7+25 = 46",
        "The answer is 3+7. Or 25? **Final answer:** 3*7+25",
        "Hm, 3 and 7. **Answer**: $3 \\times 7 + 25$.",
        "Here is how to get 46 from 3, 7 and 25.\n```python\n3*7+25\n```",
        "Hm. ANSWER：3*7+25<｜end▁of▁sentence｜>",
        "<think>3+7 is 10, too few</think>\n3*7+25</s>",
        "Let me see 3 ways. <answer>3*7+25",
    ] {
        assert_eq!([loosely(text), strictly(text)], ["46", "46"], "{text:?}");
    }
    assert_eq!(loosely("3*7=21\nAnswer: 21+25"), "46");
    assert_eq!(
        loosely("Surely 3*7=21\nAnswer: 21+25"),
        "unreadable: the word \"Surely\" cannot be read as arithmetic"
    );
    assert_eq!(loosely("3*7+25=46\nAnswer: 3*7+26"), "illegal: there is no 26");
    assert_eq!(
        loosely("The answer is not 3*7+25"),
        "unreadable: the word \"not\" cannot be read as arithmetic"
    );
}

#[test]
fn a_marked_number_stands_for_the_working_before_it_unless_reading_is_strict() {
    for text in [
        "3*7=21\n21+25=46\n<answer>46</answer>",
        "3*7+25 = \\boxed{46}",
        "$3*7+25=46$. So the answer is $\\boxed{46}$.",
        "3*7+25=46, so we have \\boxed{46}",
        "3*7+25\n<answer>\\boxed{46}</answer>",
        "3*7+25=46\nThat is it.\nThe answer is 46.",
        "3t7p25 <answer>46</answer>",
    ] {
        assert_eq!([loosely(text), strictly(text)], ["46", "illegal: there is no 46"], "{text:?}");
    }
    assert_eq!(loosely("3*7+25=46, so the answer is 46!"), "46");
    assert_eq!(loosely("3+7 <answer>46</answer>"), "illegal: there is no 46");
    assert_eq!(loosely("3+7 <answer>25</answer>"), "25");
    assert_eq!(loosely("3*7=20; 20+26=46 <answer>46</answer>"), "illegal: 3 * 7 is 21, not 20");
    assert_eq!(loosely("3*7=20; 20+5=25\nAnswer: 25"), "illegal: 3 * 7 is 21, not 20");
}

#[test]
fn strict_reading_takes_one_ordinary_expression_and_nothing_else() {
    for text in ["3*7+25", "3 × 7 + 25 = 46", "46 = 25 + 3(7)", "3*7\n+25"] {
        assert_eq!(strictly(text), "46", "{text:?}");
    }
    for text in [
        "3t7p25",
        "3*7=21; 21+25",
        "3*7, +25",
        "3*7=21+25=46",
        "3*7+25=21+25",
        "3+7\n3*7+25",
        "3 = 3*7+25",
    ] {
        assert_eq!(strictly(text), NOT_ONE, "{text:?}");
    }
    assert_eq!(
        verdict_as(Reading::Strict, &Rules::default(), "44p19p35", "44 19 35 = 98"),
        NOT_ONE
    );
    assert_eq!(["- 3 + 25", "(3) + 25"].map(strictly), ["22", "28"]);
    assert_eq!(strictly("3*7+25=47"), "illegal: 3 * 7 + 25 is 46, not 47");
    assert!(strictly("25+3\n*7").starts_with("unreadable: it could be 46 or 196"));
}

#[test]
fn strict_reading_passes_over_nothing_in_the_answer_but_markup() {
    for text in [
        "<answer>3*7+25. Good, no?</answer>",
        "<answer>Réponse : 3*7+25</answer>",
        "<answer>1. 3*7+25</answer>",
        "<answer>3*7 & 25</answer>",
        "<answer>3*7+25\n❌</answer>",
        "<answer>so 3*7+25 (exact)</answer>",
        "3*7+25\nThis uses every number.",
        "Hm, 3 and 7. **Final answer:** 3*7+25\n\nI hope that helps!",
        "Hm, 3 and 7. **Answer**: $3 \\times 7 + 25$. That answer is right.",
    ] {
        assert_eq!([loosely(text), strictly(text)], ["46", NOT_ONE], "{text:?}");
    }
    assert!(strictly("3*7+25\n+ five").starts_with("unreadable"));
    assert_eq!(strictly("<answer>**$3 \\times 7 + 25$**<br></answer>"), "46");
}

#[test]
fn an_inner_mark_that_is_only_a_piece_of_the_arithmetic_leaves_the_outer_as_the_working() {
    for (text, expected) in [
        ("Think of 99 things. <answer>3*7+25 = \\boxed{46}</answer>", "46"),
        ("<answer>\\boxed{3*7}+25</answer>", "46"),
        ("<answer>3*7+\\boxed{25}</answer>", "46"),
        ("<answer>\\boxed{3*7+25}^2</answer>", "unreadable: ^ is not one of + - * /"),
        ("<answer>25-\\boxed{3*7}</answer>", "4"),
        ("<answer>\\boxed{3*7+25}*2</answer>", "illegal: there is no 2"),
        ("<answer>3*7=21\n21+25=46\n\\boxed{3*7+25}</answer>", "46"),
    ] {
        assert_eq!([loosely(text), strictly(text)], [expected; 2], "{text:?}");
    }
    assert_eq!(loosely("<answer>3*7+25=46, so we have $\\boxed{46}$</answer>"), "46");
}

#[test]
fn nothing_in_a_closed_thought_is_the_answer_once_anything_follows_it() {
    for text in [
        "<think>Try \\boxed{3*7}? No.</think> Final answer: 3*7+25",
        "<think>I must use <answer></answer> tags.</think> Answer: 3*7+25",
        "The prompt opened this thought. \\boxed{3*7}</think>3*7+25",
        "<answer>3*7+25</answer> <think>Or \\boxed{3*7}?</think> No.",
        "<think>So \\boxed{3*7+25}</think>\n<|im_end|>",
    ] {
        assert_eq!([loosely(text), strictly(text)], ["46", "46"], "{text:?}");
    }
    let text = "<think>Maybe \\boxed{3*7+25}</think> There is no solution.";
    assert!([loosely(text), strictly(text)].iter().all(|it| it.starts_with("unreadable")));
}

#[test]
fn nothing_in_a_thought_that_is_cut_off_is_a_strict_answer() {
    for text in [
        "<think>Maybe \\boxed{3*7+25}, but",
        "<think>No.</think> <THINKING>Or <answer>3*7+25</answer>",
        "<think>So the answer is 3*7+25",
        "<think>\\boxed{3*7+25} <think>Hm.</think> No.",
    ] {
        assert_eq!(loosely(text), "46", "{text:?}");
        assert!(strictly(text).starts_with("unreadable"), "{text:?}");
    }
    assert_eq!(strictly("<answer>3*7+25</answer> <think>Or \\boxed{3*7}"), "46");
}

#[test]
fn a_verdict_says_whether_the_working_stood_in_a_closed_mark() {
    for (text, is_marked) in [
        ("<answer>3*7+25</answer>", true),
        ("\\boxed{3*8}", true),
        ("<answer>3*7+25 = \\boxed{46}</answer>", true),
        ("3*7+25", false),
        ("<answer>3*7+25", false),
        ("Hm. Answer: 3*7+25", false),
        ("3*7+25 = \\boxed{46}", false),
    ] {
        let verdict = check(text, Reading::Either, &round(ROUND), &Rules::default()).unwrap();
        assert_eq!(verdict.is_marked(), is_marked, "{text}");
    }
}

#[test]
fn the_limit_on_length_is_on_the_working_and_not_on_the_text_round_it() {
    let check = |text: &str| check(text, Reading::Either, &round(ROUND), &Rules::default());
    for filler in [
        "so 3 + 7 = 10. ",
        "<answer>",
        "\\boxed{",
        "\\boxed{{}",
        "answer ",
        "<",
        "é",
        "<think></think>",
        "```",
    ] {
        let filler = filler.repeat((1 << 20) / filler.len());
        assert!(matches!(
            check(&filler).unwrap_err().obstacle,
            Obstacle::TooLong | Obstacle::Empty
        ));
        for text in
            [format!("{filler}\\boxed{{3*7+25}}"), format!("<answer>3*7+25</answer>{filler}")]
        {
            assert_eq!(check(&text).unwrap().value(), Some(46));
        }
    }
}

#[test]
fn a_fault_is_marked_where_it_stands_in_the_whole_text() {
    let text = "Naïvely, 8 and 8. <answer>3*8+25</answer>";
    let verdict = check(text, Reading::Either, &round(ROUND), &Rules::default()).unwrap();
    assert_eq!(&text[verdict.working().unwrap_err().span.start..], "8+25</answer>");
}
