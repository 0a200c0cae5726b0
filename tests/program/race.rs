//! `countdown race`.

use serde_json::{Value, json};

use crate::{feed, run};

const ROUND: &str = "100 2 5 9 8 4 710";

#[test]
fn explore_replays_any_run_of_a_race() {
    let mix = "--lengths 1,2,5 --symbols 3,1,1,4,1,5,2";
    let rows = run(&format!("race {ROUND} --trials 2 --seed 7 {mix} --format csv")).csv();
    assert_eq!(rows[0], ["tiles", "target", "strategy", "seed", "attempts", "hit"]);
    assert_eq!(rows.len(), 1 + 2 * 5);
    for row in &rows[1..] {
        let [tiles, target, strategy, seed, attempts, hit] = &row[..] else { panic!("{row:?}") };
        let replay = format!("{tiles} -t {target} --strategy {strategy} --seed {seed} {mix}");
        let events = run(&format!("{replay} --format json")).json();
        let first_hit = events.iter().find(|event| event["event"] == "hit").unwrap();
        assert_eq!((&first_hit["n"].to_string(), &**hit), (attempts, "true"));
    }
}

#[test]
fn a_run_that_is_cut_off_is_a_failure_whose_attempts_count() {
    let race = format!("race {ROUND} --strategies climb --trials 20 --attempts 500 --seed 1");
    let [round] = &run(&format!("{race} --format json")).json()[..] else { panic!() };
    assert_eq!((&round["tiles"], &round["seed"]), (&json!([2, 4, 5, 8, 9, 100]), &json!(1)));
    let climb = &round["strategies"][0];
    let trials = Vec::from_iter(climb["trials"].as_array().unwrap().iter().map(Value::as_u64));
    let hits = trials.iter().flatten().count();
    assert!(trials.len() == 20 && (1..20).contains(&hits));
    let attempts: u64 = trials.iter().map(|trial| trial.unwrap_or(500)).sum();
    let expected = climb["expected_attempts"].as_f64().unwrap();
    assert!((expected - attempts as f64 / hits as f64).abs() < 1e-9);

    let rows = run(&format!("{race} --format csv")).csv();
    assert_eq!(rows.iter().filter(|row| row[4..] == ["500", "false"]).count(), 20 - hits);
}

#[test]
fn the_results_are_the_same_on_any_number_of_threads() {
    let [one, three] = [1, 3]
        .map(|threads| run(&format!("race {ROUND} --trials 30 --seed 1 --threads {threads}")));
    assert_eq!((one.status, &one.out), (0, &three.out));
}

#[test]
fn a_file_gives_each_round_and_as_text_the_standings() {
    let file = format!("{ROUND}\n100 9 6 6 3 1 374\n1 2 3 500\n25 8 4 2 5 9 711\n");
    let race = "race --file - --strategies blind,breed --trials 20 --seed 1";
    let rounds = feed(&format!("{race} --format json"), &*file).json();
    let alone =
        run(&format!("race {ROUND} --strategies blind,breed --trials 20 --seed 1 --format json"));
    assert_eq!(rounds[0]["strategies"], alone.json()[0]["strategies"]);
    assert_eq!(rounds[1]["strategies"][1]["trials"], json!(vec![Value::Null; 20]));

    let ran = feed(race, &*file);
    assert_eq!(ran.status, 2);
    assert!(ran.err.contains("line 3") && ran.err.contains("six tiles"), "{}", ran.err);
    assert!(ran.out.contains("no attempt can hit") && ran.out.contains("3 rounds, 2 in reach"));
    let gain = |round: usize| rounds[round]["strategies"][1]["gain"].as_f64().unwrap();
    let standing = ran.out.lines().rfind(|line| line.starts_with("breed")).unwrap();
    let printed: f64 = standing.split_whitespace().nth(6).unwrap().parse().unwrap();
    assert!((printed - (gain(0) * gain(rounds.len() - 1)).sqrt()).abs() < 0.051, "{standing}");
}

#[test]
fn a_race_that_nothing_can_win_says_so_and_misses() {
    let ran = run("race 100 9 6 6 3 1 374");
    assert!(ran.status == 1 && ran.out.contains("No attempt can hit"), "{}", ran.out);
}

#[test]
fn an_unknown_strategy_or_no_trials_is_refused() {
    for (arguments, cause) in [
        ("--strategies climb,guess", "anneal"),
        ("--strategies climb:stage=1", "patience (1 to"),
        ("--trace --format json", "--format csv"),
        ("--trials 0", "from 1"),
    ] {
        let ran = run(&format!("race {ROUND} {arguments}"));
        assert!(ran.status == 2 && ran.err.contains(cause), "{}", ran.err);
    }
}

#[test]
fn each_spelling_is_an_entrant_and_memory_is_counted() {
    let names = ["anneal:stage=10", "anneal:stage=10:memory=off", "blind"];
    let race = format!("race {ROUND} --strategies {} --trials 5 --seed 1", names.join(","));
    let round = &run(&format!("{race} --format json")).json()[0];
    let strategies = round["strategies"].as_array().unwrap().iter();
    let seen = strategies.map(|it| (it["strategy"].as_str().unwrap(), it["recalled"] != 0));
    assert!(seen.eq(names.into_iter().zip([true, false, false])), "{round}");
    let picture = run(&format!("{race} --format svg")).out;
    assert!(names.iter().all(|name| picture.contains(&format!(">{name}</text>"))), "{picture}");
}

#[test]
fn a_trace_has_each_new_closest_that_explore_reports() {
    let terms = "--seed 3 --attempts 700";
    let rows = run(&format!("race {ROUND} --trials 2 {terms} --trace --format csv")).csv();
    assert_eq!(rows[0], ["tiles", "target", "strategy", "seed", "attempt", "away"]);
    assert_eq!(feed(&format!("race --file - --trials 2 {terms} --trace"), ROUND).csv(), rows);
    let runs = Vec::from_iter(rows[1..].chunk_by(|one, next| one[..4] == next[..4]));
    assert_eq!(runs.len(), 2 * 5);
    for rows in runs {
        let [_, _, strategy, seed, ..] = &rows[0][..] else { panic!() };
        let explore = format!("{ROUND} --strategy {strategy} --seed {seed} --attempts 700");
        let events = run(&format!("{explore} --format json")).json();
        let closests = events.iter().filter(|event| event["event"] == "closest");
        let closests = closests.map(|it| vec![it["n"].to_string(), it["away"].to_string()]);
        assert!(closests.eq(rows.iter().map(|row| &row[4..])), "{explore}");
    }
}

#[cfg(unix)]
#[test]
fn a_long_race_says_its_cost_and_shows_a_bar_that_moves() {
    let mix = "--lengths 100,100,1 --symbols 100,1,1,1,1,1,1";
    let mut pty = crate::pty::Pty::start(&format!("race 3 6 25 50 75 100 952 {mix} --trials 100"));
    pty.shows("note: expect the trials to take").shows("expected attempts");
    let first = pty.screen().contents();
    pty.until(|pty| pty.screen().contents() != first);
}

#[cfg(unix)]
#[test]
fn on_a_terminal_the_lanes_race_and_ring_and_leave_a_summary() {
    let mut pty = crate::pty::Pty::start(&format!("race {ROUND} --seed 4471 --pace beeb"));
    pty.shows("Racing").types("f").shows("5th, in 184,281 attempts").until(|pty| pty.bells > 0);
    assert!(pty.types("q").ends().success());
    let summary = pty.screen().contents();
    assert!(summary.contains("Breed won, in 104 attempts. Blind took 5,917."), "{summary}");
    assert!(summary.contains("countdown race 2 4 5 8 9 100 -t 710 --seed 4471"), "{summary}");
}
