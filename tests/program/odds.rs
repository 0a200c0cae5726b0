use serde_json::json;

use crate::{feed, run};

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
fn the_odds_follow_the_mix_and_are_given_by_length() {
    let odds = &run("odds 100 2 5 9 8 4 710 --lengths 0,1,3 --symbols 0,0,0,1,1,1,1 --format json")
        .json()[0];
    assert_eq!(
        json!([odds["lengths"], odds["symbols"]]),
        json!([[0, 1, 3], [0, 0, 0, 1, 1, 1, 1]])
    );
    assert_eq!(odds["by_length"][0], json!({"tiles": 4, "chance": 0.0}));
    let [five, six] = [1, 2].map(|nth| odds["by_length"][nth]["chance"].as_f64().unwrap());
    assert!((six / 1.139_322_9e-4 - 1.0).abs() < 1e-7);
    assert!((odds["chance"].as_f64().unwrap() / (0.25 * five + 0.75 * six) - 1.0).abs() < 1e-12);
}

const ROUNDS: &str = "3 5 6 7 7 10 759\n100 9 6 6 3 1 374\n1 1 2 2 3 3 999\n100 2 5 9 8 4 710\n";

#[test]
fn a_file_has_a_row_of_odds_for_each_round() {
    let ran = feed("odds --file - --format csv", ROUNDS);
    let rows = ran.csv();
    let column = |name: &str| {
        let at = rows[0].iter().position(|heading| heading == name).unwrap();
        Vec::from_iter(rows[1..].iter().map(|row| row[at].as_str()))
    };
    assert_eq!(column("expected_attempts"), ["122615", "", "", "8685"]);
    assert_eq!(column("fewest_tiles"), ["6", "6", "", "5"]);
    assert_eq!(ran.err, "4 rows: 1 impossible, 2 in reach, 1 out of reach.\n");
    assert_eq!(ran.status, 0);
}

#[test]
fn the_tuned_gain_is_what_odds_then_gives_for_the_weights_printed() {
    let tuned = &feed("odds --file - --tune --format json", ROUNDS).json()[0];
    let [lengths, symbols] =
        ["lengths", "symbols"].map(|name| tuned[name].to_string().replace(['[', ']'], ""));
    let product = |mix: &str| -> f64 {
        let rounds = feed(&format!("odds --file - --format json {mix}"), ROUNDS).json();
        rounds.iter().map(|it| it["chance"].as_f64().unwrap()).filter(|&it| it > 0.0).product()
    };
    let gain = (product(&format!("--lengths {lengths} --symbols {symbols}")) / product("")).sqrt();
    assert!(gain > 2.0 && (tuned["gain"].as_f64().unwrap() / gain - 1.0).abs() < 1e-9);
}

#[test]
fn tuning_says_when_nothing_can_hit_and_names_a_row_that_it_left_out() {
    let none = run("odds 100 9 6 6 3 1 374 --tune --format json");
    assert_eq!(none.json(), [json!({"lengths": null, "symbols": null, "gain": null})]);
    assert_eq!(none.status, 1);

    let short = feed("odds --file - --tune", "100 2 5 9 8 4 710\n2 5 9 710\n");
    assert!(short.out.starts_with("1 round, 1 in reach."), "{}", short.out);
    assert!(short.err.contains("line 2: the search takes six tiles"), "{}", short.err);
    assert_eq!(short.status, 2);
}

#[test]
fn bad_weights_and_options_that_clash_are_refused() {
    for (options, cause) in [
        ("--lengths 20,40", "there must be 3 weights"),
        ("--symbols -1,4,4,4,4,4,1", "from 0 to 100"),
        ("--lengths 0,0,0", "above 0"),
        ("--tune --lengths 1,1,1", "cannot be used with"),
        ("--trials 5 --file -", "cannot be used with"),
    ] {
        let ran = run(&format!("odds 100 2 5 9 8 4 710 {options}"));
        assert!(ran.status == 2 && ran.err.contains(cause), "{options}: {}", ran.err);
    }
}
