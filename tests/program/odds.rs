use serde_json::json;

use crate::run;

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
