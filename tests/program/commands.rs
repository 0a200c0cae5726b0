use serde_json::json;

use crate::run;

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
fn check_tells_its_four_outcomes_apart_by_status() {
    let check = |working| run(&format!("check '{working}' 100 2 5 9 8 4 710 --format json"));
    let [exact, near, illegal, unreadable] =
        ["-9*5*2+100*8", "(5+2)*100+8", "100*7", "5^2"].map(check);
    assert_eq!([&exact, &near, &illegal, &unreadable].map(|ran| ran.status), [0, 1, 1, 2]);
    let fields = |ran: &crate::Ran| {
        json!(
            ["legal", "value", "away", "points", "problem"].map(|name| ran.json()[0][name].clone())
        )
    };
    assert_eq!(fields(&near), json!([true, 708, 2, 7, null]));
    assert_eq!(fields(&illegal), json!([false, null, null, 0, "there is no 7"]));
    assert_eq!((&*unreadable.out, unreadable.err.lines().last()), ("", Some("   ^")));
    assert_eq!(run("check --notation '100+5*9' 100 2 5 9 8 4 945").status, 0);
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
fn trials_agree_with_the_odds_and_are_skipped_where_nothing_can_hit() {
    let odds = &run("odds 100 2 5 9 8 4 710 --trials 2500 --seed 1 --format json").json()[0];
    let trials =
        Vec::from_iter(odds["trials"].as_array().unwrap().iter().map(|it| it.as_f64().unwrap()));
    let ratio = trials.iter().sum::<f64>() / 2_500.0 / odds["expected_attempts"].as_f64().unwrap();
    assert!((ratio - 1.0).abs() < 0.06, "three standard errors");

    let none = &run("odds 1 3 7 10 25 50 831 --trials 5 --format json").json()[0];
    assert_eq!(
        json!([none["chance"], none["expected_attempts"], none["trials"]]),
        json!([0.0, null, []])
    );
}

#[test]
fn what_deal_prints_check_reads_back() {
    let sheet = run("deal --count 25 --difficulty hard --large 2 --answers --format csv").out;
    let marked = crate::feed("check --file -", sheet);
    assert_eq!((marked.status, &*marked.err), (0, "25 rows: 25 exact.\n"));
}

#[test]
fn the_workings_in_the_help_are_legal() {
    let help = run("--help").out + &run("check --help").out;
    let examples =
        Vec::from_iter(help.lines().filter_map(|line| line.strip_prefix("  countdown check '")));
    assert_eq!(examples.len(), 4);
    for example in examples {
        assert!(
            run(&format!("check '{}", example.split("  ").next().unwrap())).out.contains("Legal"),
            "{example}"
        );
    }
}

#[test]
fn help_opens_with_the_explorer_and_every_command_has_examples_that_parse() {
    assert!(run("--help").out.starts_with("Watch a random search"));
    let (manual, completions) = (run("man").out, run("completions bash").out);
    for command in [
        "explore",
        "solve",
        "check",
        "play",
        "odds",
        "spectrum",
        "census",
        "deal",
        "completions",
        "man",
    ] {
        let help = run(&format!("{command} --help")).out;
        assert!(
            manual.contains(&format!(".SH {}\n", command.to_uppercase()))
                && completions.contains(command)
        );
        for example in help.split_once("Examples:\n").unwrap().1.lines() {
            let words =
                example.trim().split("  ").next().unwrap().split(['>', '|']).next().unwrap();
            assert_eq!(
                run(&format!("{} --help", words.strip_prefix("countdown").unwrap())).status,
                0,
                "{example}"
            );
        }
    }
    assert!(manual.contains("\\-\\-use\\-all") && completions.contains("--use-all"));
}
