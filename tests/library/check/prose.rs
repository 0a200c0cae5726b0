//! Labels and remarks, which are passed over only where they could not be arithmetic.

use super::{verdict, verdict_on};

#[test]
fn a_label_may_be_in_any_language() {
    for text in [
        "Réponse : (9-2) x 6 = 42",
        "3 points : 9 – 2 = 7 ; 7 x 6 = 42",
        "1. işlem: 9-2=7\n2. işlem: 7x6=42",
        "Operations:\n1: 9-2=7\n2: 7*6=42",
        "Étape 1 : 9-2\nÉtape 2 : x6",
        "Schritt 1. 9-2=7\nSchritt 2. 7·6=42\nErgebnis = 42",
        "第1步：9-2=7\n第2步：7×6=42\n答案：42",
        "Ответ: (9-2)*6",
        "Question 6 : (9-2)*6",
        "**Anne-Marie**: (9-2)*6",
        "Step 1: 9-2=7 Step 2: 7x6=42",
        "### Step 1\n9-2=7\n### Step 2\n7x6=42",
        "My solution is (9-2)*6",
        "First: 9-2. Then: x6",
    ] {
        assert_eq!(verdict_on(text, "9 2 6 = 42"), "42", "{text:?}");
    }
}

#[test]
fn a_sentence_with_no_arithmetic_is_passed_over_wherever_it_stands() {
    for text in [
        "Here is my working.\n```\n(9-2)*6=42\n```",
        "9-2=7\nC'est facile !\n7x6=42",
        "(9-2)*6. This uses all three numbers.",
        "(9-2)*6\n- Each tile is used once — well, nearly\n(as required) 👍",
        "(9-2)*6=42, 0 away, 10 points",
    ] {
        assert_eq!(verdict_on(text, "9 2 6 = 42"), "42", "{text:?}");
    }
}

#[test]
fn words_that_could_be_part_of_the_working_are_refused() {
    for text in [
        "(5+2)*100. Then I add the eight",
        "(5+2)*100\n+ eight",
        "(5+2)*100\n- kahdeksan",
        "(5+2)*100=700. Puis j'ajoute huit",
        "(5+2)*100=700. Und noch acht dazu",
        "(5+2)*100。再加八",
        "Double this. (5+2)*100",
        "100 mal: (5+2)",
        "(5+2)\nkertaa\n(100+8)",
        "5+2\nLisää: 100*8",
        "5+2\nkertaa 100 : 4+8",
        "(5+2)*100+8=708\nPoints: 7",
        "5+2=7; 7*100+8=708\nPoints: 7",
        "(5+2)*100=700\nNote: 5+2=7",
        "Donc 100 : 4 + 8",
        "5+2\n%",
        "dunno",
        "No. 4 (5+2)*100+8",
        "Aufgabe Nr. 4: 5+2",
        "Q. 4 - 5+2",
        "No. 4\n(5+2)*100+8",
        "No. 4/ 5+2",
    ] {
        assert!(verdict(text).starts_with("unreadable"), "{text:?}: {}", verdict(text));
    }
}

#[test]
fn a_label_that_starts_with_a_tile_is_refused_if_a_step_with_it_would_score_more() {
    for text in ["8 lots of: 100", "8 more than: 100*7+92"] {
        let verdict = verdict_on(text, "100 7 8 92 = 800");
        assert!(verdict.contains("part of a label or of the step"), "{text}: {verdict}");
    }
    assert_eq!(verdict_on("8 is no use: 100*7", "100 7 8 = 700"), "700");
    assert_eq!(verdict_on("8 away: 100*7", "100 7 8 = 708"), "700");
}

#[test]
fn a_closing_remark_in_any_language_is_refused_if_one_more_step_would_score_more() {
    let finnish = "(5+2)*100. Sitten lisään kahdeksan";
    assert!(
        verdict_on(finnish, "100 2 5 8 = 708").contains("a closing remark may be one more step")
    );
    for (text, on) in [
        ("(5+2)*100. Valmis!", "100 2 5 8 = 700"),
        ("(5+2)*100. Pas mieux.", "100 2 5 8 = 701"),
        ("(5+2)*100. That is my best.", "100 2 5 8 = 708"),
        ("(5+2)*100\n👍", "100 2 5 8 = 708"),
    ] {
        assert_eq!(verdict_on(text, on), "700", "{text:?}");
    }
}
