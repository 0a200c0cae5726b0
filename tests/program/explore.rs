use serde_json::{Value, json};

use crate::run;

fn events(arguments: &str) -> Vec<Value> {
    run(&format!("{arguments} --format json")).json()
}

fn numbers_of(kind: &str, events: &[Value]) -> Vec<u64> {
    events
        .iter()
        .filter(|event| event["event"] == kind)
        .map(|event| event["n"].as_u64().unwrap())
        .collect()
}

#[test]
fn events_have_their_documented_fields_and_order() {
    let events = events("100 2 5 9 8 4 710 --seed 4471 --sample 5917");
    let start = json!({"event": "start", "tiles": [2, 4, 5, 8, 9, 100], "target": 710, "seed": 4471,
        "solutions": 25, "in_reach": 24, "away": 0, "search_away": 0,
        "strategy": "blind", "lengths": [20, 40, 40], "symbols": [4, 4, 4, 4, 4, 4, 1]});
    let [.., alternative, attempt, closest, hit, end] = &events[..] else {
        panic!("too few events")
    };
    assert_eq!(events[0], start);
    assert_eq!(
        *alternative,
        json!({"event": "alternative", "n": 3434, "notation": "2+4-100m5*8", "value": -712, "away": 2})
    );
    assert_eq!(
        *attempt,
        json!({"event": "attempt", "n": 5917, "notation": "2p8+4t5m100t9", "value": -710})
    );
    assert_eq!(
        (&closest["event"], &closest["away"], &closest["bell"]),
        (&json!("closest"), &json!(0), &json!(true))
    );
    let listed = &run("solve 100 2 5 9 8 4 710 --all --format json").json()[0]["solutions"];
    assert_eq!(hit["working"], listed[hit["solution"].as_u64().unwrap() as usize - 1]);
    assert_eq!(
        (&end["event"], &end["attempts"], &end["found"]),
        (&json!("end"), &json!(5917), &json!(1))
    );
}

#[test]
fn the_sample_thins_unless_a_rate_is_given() {
    let sampled = |options| {
        numbers_of("attempt", &events(&format!("1 3 7 10 25 50 831 --attempts 1600 {options}")))
    };
    let thinning = (1..=10).map(|n| n * 5).chain((2..=11).map(|n| n * 50)).chain([1_000, 1_500]);
    assert_eq!(sampled(""), Vec::from_iter(thinning));
    assert_eq!(sampled("--sample 700"), [700, 1_400]);
    assert_eq!(sampled("--sample 1"), Vec::from_iter(1..=1_600));
    assert!(sampled("--sample 0").is_empty());
}

#[test]
fn pace_sample_and_threads_change_no_other_event() {
    let news = |options| {
        let mut events = events(&format!("3 6 25 50 75 100 952 --seed 3 --hits all {options}"));
        events.retain(|event| event["event"] != "attempt");
        events
    };
    let plain = news("--sample 0 --threads 1");
    assert_eq!(numbers_of("hit", &plain).len(), 2);
    assert_eq!(news("--sample 100003 --threads 3"), plain);
    assert_eq!(news("--pace 100000000"), plain);
}

#[test]
fn the_first_limit_ends_a_run() {
    let end = |options| {
        let ran = run(&format!("100 2 5 9 8 4 710 --seed 4471 --format json {options}"));
        let end = ran.json().pop().unwrap();
        (end["attempts"].as_u64().unwrap(), end["found"].as_u64().unwrap(), ran.status)
    };
    assert_eq!(end("--attempts 5916"), (5_916, 0, 1));
    assert_eq!(end("--attempts 9000 --hits 1"), (5_917, 1, 0));
    assert_eq!(end("--hits 4").1, 4);
    assert_eq!(end("--hits 99").1, 24);
    assert!(matches!(end("--attempts 200000"), (200_000, 2.., 0)));
}

#[test]
fn a_round_that_cannot_be_hit_says_why() {
    let (impossible, beyond) = (run("1 3 7 10 25 50 831"), run("explore 100 9 6 6 3 1 374"));
    assert!(
        impossible.out.contains("1 away") && impossible.out.contains("This round is impossible")
    );
    assert!(
        beyond.out.contains("1 away") && beyond.out.contains("9 * 6 * 6 + 100 / (3 - 1) = 374")
    );
    assert_eq!((impossible.status, beyond.status), (1, 1));
}

#[test]
fn a_dealt_run_replays_from_the_command_that_it_prints() {
    for dealt in ["--large 2", "3 6 25 50 75 100"] {
        let first = run(dealt).out;
        assert_eq!(run(first.rsplit_once("To replay: countdown").unwrap().1).out, first);
        assert!(!first.contains(['\x1b', '\x07']));
    }
}

#[test]
fn events_come_as_a_table_too() {
    let rows = run("100 2 5 9 8 4 710 --seed 4471 --format csv").csv();
    assert_eq!(rows[1], ["start", "", "", "", "", "", "", "2 4 5 8 9 100", "710", "4471"]);
    assert_eq!(
        rows[rows.len() - 2][..7],
        ["hit", "5917", "2p8+4t5m100t9", "-710", "0", "17", "(100 - 5 * 4) * 9 - 8 - 2 = 710"]
    );
}

#[test]
fn the_replay_line_keeps_every_option_that_changes_the_run() {
    for options in [
        "--hits all",
        "--hits 2 --attempts 90000",
        "--attempts 300",
        "--strategy breed --lengths 0,1,3 --symbols 1,1,1,2,2,2,0",
    ] {
        let first = run(&format!("3 5 6 7 7 10 759 --seed 1 {options}")).out;
        let (_, replay) = first.trim_end().split_once("To replay: countdown ").unwrap();
        assert!(replay.ends_with(options), "{replay}");
        assert_eq!(run(replay).out, first);
    }
}

#[test]
fn every_strategy_prints_the_same_events_at_any_pace_sample_and_thread_count() {
    for strategy in ["methodical", "climb", "anneal", "breed"] {
        let told = |options| {
            let mut events = events(&format!(
                "100 2 5 9 8 4 710 --seed 2 --hits 2 --strategy {strategy} {options}"
            ));
            events.retain(|event| event["event"] != "attempt");
            events
        };
        assert_eq!(told("--sample 0")[0]["strategy"], strategy);
        assert_eq!(told("--sample 0 --threads 1"), told("--sample 997 --pace 3000000 --threads 2"));
    }
}

#[test]
fn a_mix_that_can_reach_nothing_says_so_and_ends() {
    let void = "3 5 7 11 13 17 -t 700 --symbols 0,0,0,0,0,0,1";
    let ran = run(void);
    assert!(ran.status == 1 && ran.out.contains("This mix can reach nothing"), "{}", ran.out);
    assert_eq!(events(void)[0]["search_away"], Value::Null);
    let ran = run("100 2 5 9 8 4 710 --symbols 1,0,0,0,0,0,0");
    assert!(ran.status == 1 && ran.out.contains("This mix cannot write a solution"), "{}", ran.out);
}

#[test]
fn a_target_alone_has_its_tiles_dealt() {
    let [own, dealt] =
        ["-t 500", ""].map(|it| events(&format!("{it} --seed 3 --attempts 1")).remove(0));
    assert_eq!((own["target"].as_u64(), &own["tiles"]), (Some(500), &dealt["tiles"]));
}
