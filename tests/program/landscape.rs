//! `countdown landscape`.

use serde_json::json;

use crate::{feed, run};

const ROUND: &str = "3 6 25 50 75 100 952";

#[test]
fn the_landscape_is_the_same_on_any_threads_and_its_traps_have_no_nearer_neighbour() {
    let [one, three] = [1, 3].map(|threads| {
        run(&format!("landscape {ROUND} --trials 9000 --seed 1 --threads {threads} --format json"))
    });
    assert_eq!((one.status, &one.out), (0, &three.out));
    let [landscape] = &one.json()[..] else { panic!() };
    let from_file = feed("landscape --file - --trials 9000 --seed 1 --format json", ROUND).json();
    assert_eq!(from_file[0]["ends"], landscape["ends"]);
    let ends = landscape["ends"].as_array().unwrap();
    let total: f64 = ends.iter().map(|end| end["share"].as_f64().unwrap()).sum();
    // A few climbs start among attempts that are all void, and end on no value.
    assert!((0.99..1.000_001).contains(&total), "{total}");
    assert_eq!((&landscape["trials"], &ends[0]["value"]), (&json!(9_000), &json!(950)));

    let stuck = ends[0]["notation"].as_str().unwrap();
    let [around] = &run(&format!("landscape {ROUND} --around {stuck} --format json")).json()[..]
    else {
        panic!()
    };
    assert_eq!((&around["notation"], &around["away"]), (&json!(stuck), &json!(2)));
    assert!(around["neighbours"][0]["away"].as_u64().unwrap() >= 2);
    let void = around["neighbours"].as_array().unwrap().last().unwrap();
    assert!(void["value"].is_null() && void["away"].is_null(), "{void}");
}

#[test]
fn around_refuses_what_is_no_attempt_of_the_round() {
    for (arguments, cause) in [
        ("--around 3+6+25+7", "no tile 7"),
        ("--around '(3+6)'", "no brackets"),
        ("--around 3+6+25+50 --format svg", "no picture"),
    ] {
        let ran = run(&format!("landscape {ROUND} {arguments}"));
        assert!(ran.status == 2 && ran.err.contains(cause), "{}", ran.err);
    }
}

#[test]
fn a_picture_names_its_round_and_its_deepest_pit() {
    let svg = run(&format!("landscape {ROUND} --trials 2000 --seed 1 --format svg")).out;
    assert!(svg.starts_with("<svg ") && svg.ends_with("</svg>\n"));
    assert!(svg.contains("100 → 952: 2,000 climbs") && svg.contains(">950</text>"), "{svg}");
}
