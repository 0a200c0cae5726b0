//! Playing one round.

use countdown_explorer::game::Rules;
use countdown_explorer::prose::game::RunningValue;
use countdown_explorer::verifier::solve_all;

use super::*;

#[test]
fn only_the_nearer_scores_and_both_do_in_a_tie() {
    for (rate, working, scores) in [
        (0, "(5+2)*100", (5, 0)),
        (7, TWO_AWAY, (7, 0)),
        (120, TWO_AWAY, (7, 7)),
        (120, EXACT, (10, 0)),
        (120, "100*7+5*2", (0, 7)),
        (1_000, TWO_AWAY, (0, 10)),
        (1_000, EXACT, (10, 10)),
    ] {
        let mut game = game_against(rate);
        act(&mut game, [hand_in(working)]);
        let score = game.score();
        assert_eq!((score.player, score.opponent.unwrap_or(0)), scores, "{working} against {rate}");
    }
}

#[test]
fn the_opponent_has_thirty_seconds_however_they_pass() {
    let (mut early, mut late) = (game_against(7), game_against(7));
    act(&mut early, [hand_in(EXACT)]);
    for _ in 0..1_000 {
        late.pass(Duration::from_millis(77)).unwrap();
    }
    assert_eq!([early, late].map(|game| opponent_attempts(&game)), [210; 2]);
}

#[test]
fn a_fast_opponent_makes_one_budget_of_attempts_a_call_and_ends_the_same() {
    let waiting = || {
        let mut game = before_playing(1_500);
        game.play(round(RARE_ROUND)).unwrap();
        game.pass(Duration::from_secs(10)).unwrap();
        assert_eq!((opponent_attempts(&game), game.next_change()), (8_192, Some(Duration::ZERO)));
        assert_eq!(game.act(hand_in("(6+3)*100+50+25")), Ok(Change::Waiting));
        game
    };
    let mut game = waiting();
    assert_eq!(game.act(Action::NextRound), Err(PlayError::StillSearching));
    assert_eq!(
        told(contest(&game).opponent_box()),
        "The search | Still at work: 16,384 attempts so far."
    );

    let mut stopped = waiting();
    assert_eq!(stopped.act(Action::StopOpponent), Ok(Change::Scored));
    assert_eq!((opponent_attempts(&stopped), stopped.score().rounds), (16_384, 1));

    let changes = [(); 4].map(|()| game.pass(Duration::ZERO).unwrap());
    assert_eq!((changes, game.next_change()), ([None, None, None, Some(Change::Scored)], None));
    let mut unhurried = waiting();
    assert_eq!(unhurried.catch_up(u64::MAX), Ok(Some(Change::Scored)));
    assert_eq!(contest(&game).opponent_box(), contest(&unhurried).opponent_box());
    assert_eq!(
        told(contest(&game).player_box()),
        "You: 0 points | 100 × (6 + 3) + 50 + 25 = 975 | 23 away"
    );
}

#[test]
fn a_player_who_would_have_scored_is_told_that_the_search_was_nearer() {
    let mut game = game_against(1_000);
    act(&mut game, [hand_in(TWO_AWAY)]);
    assert_eq!(
        told(contest(&game).player_box()),
        "You: 0 points | 100 × (5 + 2) + 8 = 708 | 2 away | The search was nearer."
    );
}

#[test]
fn when_the_clock_stops_a_number_is_declared_and_must_be_made() {
    for (declared, points) in [("708", 7), ("710", 0)] {
        let mut game = game_against(7);
        assert_eq!(game.pass(Duration::from_millis(29_999)), Ok(None));
        assert_eq!(contest(&game).time_left(), Some(Duration::from_millis(1)));
        assert_eq!(game.pass(Duration::from_millis(1)), Ok(Some(Change::TimeUp)));
        assert_eq!(game.act(declare("7o8", "")), Err(PlayError::NotANumber));
        assert_eq!(game.act(declare(declared, "")), Ok(Change::Declared));
        assert_eq!((game.pass(Duration::MAX), game.next_change()), (Ok(None), None));
        act(&mut game, [hand_in(TWO_AWAY)]);
        assert_eq!(game.score().player, points);
        assert_eq!(told(contest(&game).player_box()).contains("you declared 710"), points == 0);
    }
}

#[test]
fn declaring_no_number_declares_the_working_so_far_or_passes() {
    for (working, phase) in [("", Phase::Over), ("(5+2)*100+", Phase::Explaining(700))] {
        let mut game = game_against(7);
        game.pass(USUAL_CLOCK).unwrap();
        act(&mut game, [declare(" ", working)]);
        assert_eq!(contest(&game).phase(), phase);
    }
}

#[test]
fn an_unreadable_working_can_be_mended() {
    let mut game = game_against(0);
    assert!(matches!(game.act(hand_in("(100*8")), Err(PlayError::Unreadable(_))));
    act(&mut game, [hand_in(TWO_AWAY)]);
    assert_eq!(game.score().player, 7);
}

#[test]
fn the_running_value_tells_which_tiles_are_used() {
    let mut game = before_playing(0);
    game.play(round("1 1 2 3 5 50 965")).unwrap();
    let mut working = String::new();
    for key in [5, 6, 0, 8] {
        contest(&game).keypad()[key].edit(&mut working);
    }
    let RunningValue { remarks, used } = contest(&game).running_value(&working);
    assert_eq!((&*working, &*remarks[0].to_string()), ("50+1×", "= 51, 914 away"));
    assert_eq!(used, [true, false, false, false, false, true]);
}

#[test]
fn the_score_is_a_total_across_rounds() {
    let mut game = game_against(0);
    act(&mut game, [hand_in(EXACT), Action::NextRound]);
    game.play(round(ROUND)).unwrap();
    act(&mut game, [hand_in(TWO_AWAY)]);
    assert_eq!(game.score().to_string(), "After 2 rounds: you 17 out of 20.");
    assert_eq!(game.scorecard().extras, [], "no working is given away before Reveal");
    assert_eq!(
        told(Some(game.scorecard())),
        "So far: you 17 out of 20 | 1. 2 4 5 8 9 100 → 710: you 710, best 710; 10 points \
         | 2. 2 4 5 8 9 100 → 710: you 708, best 710; 7 points"
    );
}

#[test]
fn the_scorecard_tells_an_illegal_working_from_none() {
    for (action, made) in [(hand_in("100*7+10"), "disallowed"), (Action::GiveUp, "no answer")] {
        let mut game = game_against(0);
        act(&mut game, [action]);
        let card = told(Some(game.scorecard()));
        assert!(card.ends_with(&format!("710: {made}, best 710; 0 points")), "{card}");
    }
}

#[test]
fn the_most_that_could_be_had_is_less_for_an_impossible_round() {
    let mut game = before_playing(0);
    game.play(round("1 3 7 10 25 50 831")).unwrap();
    act(&mut game, [Action::GiveUp]);
    assert_eq!(game.score().to_string(), "After 1 round: you 0 out of 7.");
    assert!(
        told(contest(&game).answer_box()).contains("831 is impossible. The closest is 1 away.")
    );
}

#[test]
fn hints_give_the_idea_before_the_steps_and_the_round_says_that_it_took_them() {
    let mut game = before_playing(0);
    game.play(round("25 100 9 6 2 5 602")).unwrap();
    assert_eq!(game.act(Action::Hint), Ok(Change::Hinted));
    assert_eq!(contest(&game).hints(), ["Get near with 100 × 6"]);
    assert_eq!(contest(&game).answer_box(), None);

    let mut curious = before_playing(0);
    curious.play(contest(&game).round()).unwrap();
    while curious.act(Action::Hint).is_ok() {}
    assert_eq!(contest(&curious).hints().last().unwrap(), "600 + 2 = 602");
    assert_eq!(curious.act(Action::Hint), Err(PlayError::NoMoreHints));

    act(&mut game, [hand_in("100*6+2")]);
    assert_eq!(contest(&game).player_box().unwrap().title, "You: 10 points, with 1 hint");
    assert_eq!(
        game.score().to_string(),
        "After 1 round: you 10 out of 10. You took hints in 1 round."
    );
}

#[test]
fn reveal_gives_up_leads_with_the_route_and_goes_round_every_other_solution_once() {
    let mut game = game_against(7);
    assert_eq!(game.act(Action::Reveal), Ok(Change::Scored));
    assert_eq!(told(contest(&game).player_box()), "You: 0 points | No answer.");
    let route = told(contest(&game).answer_box());
    assert!(route.starts_with("Solution 1 of 25, and how to find it | 100 × "), "{route}");
    assert!(route.contains(" = 710 | Get near: 100 × "), "{route}");

    let mut shown = Vec::new();
    for _ in 0..25 {
        shown.push(contest(&game).revealed().unwrap().1.clone());
        assert_eq!(game.act(Action::Reveal), Ok(Change::Revealed));
    }
    assert_eq!(told(contest(&game).answer_box()), route);
    let mut others = solve_all(&round(ROUND), &Rules::default()).unwrap().solutions().to_vec();
    others.retain(|solution| *solution != shown[0]);
    assert_eq!(shown[1..], others);
}

#[test]
fn a_line_break_in_a_working_is_not_taken_for_a_semicolon() {
    let mut game = before_playing(0);
    game.play(round("100 9 5 -t 545")).unwrap();
    assert!(matches!(game.act(hand_in("100+9\nx5")), Err(PlayError::Unreadable(_))));
    act(&mut game, [hand_in("100+9\nx5=545\n")]);
    assert_eq!(game.score().player, 10);
}
