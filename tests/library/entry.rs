use countdown_explorer::game::{Entry, Round, Target};

#[test]
fn a_round_is_read_however_it_is_typed() {
    for text in [
        "100 2 5 9 8 4 710",
        "710 100 2 5 9 8 4",
        "100,2,5,9,8,4,710",
        "100; 2; 5; 710; 9; 8; 4",
        "100, 2, 5, 9, 8, 4. Target: 710.",
        "numbers: 100 2 5 9 8 4 - target: 710.",
        "TARGET 710, tiles 100 2 5 9 8 4",
        "100 2 5 9 8 4 -t 710",
        "100 2 5 -t710 9 8 4",
        "1.00E+02 2.000e0 5 9 8 4 7.100000e+02",
        "100 2 5 9 8 4=710",
        "100,2,5,9,8,4:710",
        "100 2 5 9 8 4,710",
        "Target 710: 100 2 5 9 8 4",
        "R03: 100 2 5 9 8 4. Target: 710.",
        "Question #3) 100 2 5 9 8 4: target 710",
        "１００，２，５、９、８　４＝７１０。",
        "100 2 5 9 8 4 = 7,10E+02",
        "100 2 5 9 8 4->710",
        "[100, 2, 5, 9, 8, 4] → 710",
        "\u{feff} 100\t2\u{a0}5 9 8 4.0 710.0\r\n",
    ] {
        assert_eq!(
            text.parse::<Round>().map(|it| it.to_string()),
            Ok("2 4 5 8 9 100 → 710".into()),
            "{text}"
        );
    }
}

#[test]
fn words_are_labels_in_any_language_and_spaced_dashes_part_numbers() {
    for (text, round) in [
        ("2 8 3 9 5 75 Hedef : 603", "2 3 5 8 9 75 → 603"),
        ("2 – 8 – 3 – 9 – 5 – 75 – 603", "2 3 5 8 9 75 → 603"),
        ("2 / 6 / 9 / 11 / 14 = 42", "2 6 9 11 14 → 42"),
        ("Cards: 2, 6, 9, 11, 14 Target Card: 5", "2 6 9 11 14 → 5"),
        ("Target: 74 | Numbers: [ 6 9 20]", "6 9 20 → 74"),
        ("Ziel: 74 | Zahlen: [6, 9, 20]", "6 9 20 → 74"),
        ("tiles 1 2 3 4 5 6 7 = 99", "1 2 3 4 5 6 7 → 99"),
        ("plaques 6 9 20 1 2 3 compte 74", "1 2 3 6 9 20 → 74"),
        ("plaques : 6 9 20 compte 74", "6 9 20 → 74"),
        ("Manche 2: 6 9 20. Cible : 1,250.", "6 9 20 → 1250"),
        ("数字：6、9、20　目标：74", "6 9 20 → 74"),
        ("संख्याएँ: 6 9 20 लक्ष्य: 74", "6 9 20 → 74"),
        ("nums=[6,9,20] goal=74", "6 9 20 → 74"),
        ("6 9 20 → 74 (leicht)", "6 9 20 → 74"),
    ] {
        assert_eq!(text.parse::<Round>().map(|it| it.to_string()), Ok(round.into()), "{text}");
    }
}

#[test]
fn the_target_is_never_guessed() {
    let target = |text: &str| text.parse::<Entry>().unwrap().target.map(Target::get);
    assert_eq!(target("1 2 3 4 5 6 100"), Some(100));
    assert_eq!(target("1 2 3 4 5 100"), None);
    assert_eq!(target("1 2 3 4 5 600"), Some(600));
    assert_eq!(target("200 300 = 1,250"), Some(1250));
    assert_eq!(Entry::of_tiles("1 2 3 4 5 600").unwrap().target, None);
    assert_eq!(Entry::of_tiles("1 2 3 4 5 6 100").unwrap().target, None);
    assert_eq!(Entry::of_tiles("1 2 3 4 5 6 700").unwrap().target, Target::new(700).ok());
}

#[test]
fn a_bad_round_is_refused_with_its_cause() {
    for (text, cause) in [
        ("", "no tiles"),
        ("710", "no tiles"),
        ("3 3 8 8 24", "which number is the target"),
        ("100 1 2 3 4 5 6", "which number is the target"),
        ("1 2 3 4 200 300", "which number is the target"),
        ("1 2 3 4 5 6", "no target"),
        ("1 2 3 4 5 6 -", "ends in a lone"),
        ("1 2 3 4 5 6 =", "ends in a lone"),
        ("1 2 3 = 1 250", "one number"),
        ("1 2 3 = 1,25", "not one number"),
        ("1 2 3 -t 4 -t 5", "one number"),
        ("1 2 3 -t", "one number"),
        ("100 2 5 9 8 4 710: 100", "one number"),
        ("46: 3 7 25", "one number"),
        ("100 2 5 9 8 4 1,250", "the comma in 1,250"),
        ("1,250, 3, 4 = 10", "the comma in 1,250"),
        ("Goal 46: 3 7 25", "which number is the target"),
        ("Hedef 603: 2 8 3 9 5 75", "which number is the target"),
        ("Round 3 100 2 5 9 8 4 710", "after \"Round\" could be part of that label"),
        ("Puzzle 12 3 3 8 8 = 24", "end the label with a colon"),
        ("Puzzle 12 3 3 8 8 goal 24", "end the label with a colon"),
        ("Round 3 - 3 3 8 8 = 24", "\"Round\" is not a number"),
        ("Round: 3 Tiles: 100 2 5 9 8 4 710", "not a number"),
        ("3, 7 et 25", "\"et\" is not a number"),
        ("1 2 three 700", "\"three\" is not a number"),
        ("K 10 4 = 24", "not a number"),
        ("5² 3 700", "not a number"),
        ("0 2 3 700", "cannot be 0"),
        ("1 2 3 -t 0", "from 1 to 1,000,000,000"),
        ("1 2 3 -t 1000000001", "from 1 to 1,000,000,000"),
        ("-5 2 3 700", "negative"),
        ("2.5 2 3 700", "not a whole number"),
        ("1/2 2 3 700", "not a whole number"),
        ("1 2 3 = 1.23E+05", "may have been rounded"),
        ("1 2 3 = 1.000", "decimal point"),
        ("1 2 3 4 5 6 7 8 9 10 11 12 13 700", "too many"),
        ("99999999999999999999 -t 5", "too large"),
        ("4294967296 4294967296 -t 5", "below 2^63"),
        ("1 2 thr\u{1b}ee 700", r#""thr\u{1b}ee" is not a number"#),
    ] {
        let message = text.parse::<Round>().unwrap_err().to_string();
        assert!(message.contains(cause), "{text}: {message}");
        assert!(!message.contains(" -t") && !message.contains("shell"), "{message}");
    }
}
