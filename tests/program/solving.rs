use serde_json::json;

use crate::{feed, run};

#[test]
fn solve_gives_steps_and_an_expression() {
    let ran = run("solve 25 100 9 6 2 5 602 --format json");
    let steps = json!([{"a": 100, "op": "*", "b": 6, "result": 600}, {"a": 600, "op": "+", "b": 2, "result": 602}]);
    let solution = json!({"value": 602, "expression": "100 * 6 + 2", "steps": steps});
    let expected =
        json!({"tiles": [2, 5, 6, 9, 25, 100], "target": 602, "away": 0, "solutions": [solution]});
    assert_eq!((ran.status, ran.json()), (0, vec![expected]));

    let fraction = run("solve 3 3 8 8 -t 24 --use-all --fractions --format json").json();
    assert_eq!(fraction[0]["solutions"][0]["steps"][0]["result"], "8/3");
    assert_eq!(run("solve 10 4 -t 6 --format csv").csv()[1], ["4 10", "6", "0", "6", "10 - 4 = 6"]);
}

#[test]
fn the_order_of_the_tiles_and_the_mark_of_the_target_change_nothing() {
    let plain = run("solve 1 3 7 10 25 50 831 --all");
    assert_eq!(plain.status, 1);
    for round in [
        "831 50 7 25 1 10 3",
        "50 25 -t 831 10 7 3 1",
        "'50,25,10,7,3,1' '->' 831",
        "1 3 7 10 25 50 target: 831.",
    ] {
        assert_eq!(run(&format!("solve {round} --all")).out, plain.out, "{round}");
    }
}

#[test]
fn a_spectrum_fits_80_columns_and_names_the_impossible() {
    let text = run("spectrum 1 2 3 4 5 50 766").out;
    assert!(text.ends_with("Impossible:\n  766 838 842 857 858 859 861\n@ 766 is impossible.\n"));
    for options in [
        "1 2 3 4 5 50",
        "2 3 5 7 25 50 100 --from 1",
        "25 50 75 100 --from 999999000 --to 1000000000",
    ] {
        assert!(
            run(&format!("spectrum {options}")).out.lines().all(|line| line.chars().count() <= 80),
            "{options}"
        );
    }
    let targets =
        &run("spectrum 1 2 3 4 5 50 --from 765 --to 766 --format json").json()[0]["targets"];
    assert_eq!(
        targets[1],
        json!({"target": 766, "solvable": false, "solutions": 0, "rating": null, "difficulty": "impossible"})
    );
    assert_eq!(
        run("spectrum 1 2 3 4 5 6 7 8 --to 100 --format csv").csv()[1],
        ["100", "true", "", "", ""]
    );
}

#[test]
fn a_census_counts_by_large_tiles_and_by_target() {
    let census = &run("census --from 947 --to 947 --threads 1 --format json").json()[0];
    assert_eq!(
        (&census["sets"], &census["targets"]),
        (&json!(13_243), &json!([{"target": 947, "sets": 9_017}]))
    );
    assert_eq!(census["by_large"][4]["sets"], 55);
}

#[test]
fn solve_obeys_banned_operations_and_a_limit_on_tiles() {
    let limited = run("solve 75 9 1 4 9 4 2 -t 1569 --at-most 6 --format json");
    assert_eq!((limited.status, &limited.json()[0]["away"]), (1, &json!(1)));
    let undivided = run("solve 3 6 25 50 75 100 952 --without divide --all");
    assert_eq!(undivided.status, 1);
    assert!(!undivided.out.contains('/'), "{}", undivided.out);
    let steps = run("solve 10 7 1 -t 4 --without plus,times").out;
    assert!(steps.ends_with("10 - (7 - 1) = 4\n  7 - 1 = 6\n  10 - 6 = 4\n"), "{steps}");

    for (options, cause) in [
        ("--use-all --at-most 2", "allow 2 at most"),
        ("--without add", "plus, minus, times and divide"),
        ("--at-most 0", "from 1 to 12"),
    ] {
        let refused = run(&format!("solve 10 7 1 -t 4 {options}"));
        assert!(refused.status == 2 && refused.err.contains(cause), "{options}: {}", refused.err);
    }
}

#[test]
fn a_spectrum_answers_the_24_game() {
    let of_24 =
        |rules| run(&format!("spectrum 3 3 8 8 --from 24 --to 24 --format csv {rules}")).csv();
    assert_eq!(of_24("")[1][4], "easy");
    assert_eq!(of_24("--use-all")[1], ["24", "false", "0", "", "impossible"]);
    assert_eq!(of_24("--use-all --fractions")[1][..3], ["24", "true", "1"]);

    let text = run("spectrum 3 3 8 8 -t 24 --use-all --fractions").out;
    assert!(text.starts_with("House rules: use every tile; fractions allowed.\n"), "{text}");
    assert!(text.lines().last().unwrap().starts_with("@ 24 has 1 solution and is"), "{text}");
}

#[test]
fn a_last_target_below_100_starts_the_spectrum_from_1() {
    assert_eq!(run("spectrum 1 2 3 4 --to 40").out, run("spectrum 1 2 3 4 --from 1 --to 40").out);
}

#[test]
fn a_spectrum_covers_the_target_that_it_picks_out() {
    for (target, ends) in [
        ("24", ["1", "99"]),
        ("952", ["100", "999"]),
        ("2025", ["2000", "2999"]),
        ("1000000000", ["1000000000"; 2]),
    ] {
        let rows = run(&format!("spectrum 3 3 8 8 -t {target} --format csv")).csv();
        assert_eq!([&rows[1][0], &rows[rows.len() - 1][0]], ends);
    }
}

#[test]
fn a_row_of_the_spectrums_table_is_labelled_by_how_its_targets_end() {
    let out = run("spectrum 3 4 --from 1 --to 12").out;
    assert!(out.contains("\n      0\n  +1  1\n  +2  0\n") && out.contains(" +12  1\n\n"), "{out}");
}

#[test]
fn the_programs_own_output_can_be_read_back() {
    let sheet = run("deal -n 3 --seed 3 --solvable").out;
    assert_eq!(feed("solve --file - --format json", sheet).json().len(), 3);
    let rows = run("deal -n 3 --seed 3 --answers --format json").out;
    assert!(feed("check --file -", rows).err.contains("--column working=NAME"));
}
