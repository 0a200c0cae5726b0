//! Rounds that are set beforehand, and passing them on.

use countdown_explorer::app::Link;
use countdown_explorer::game::Rules;

use super::*;

#[test]
fn dealt_rounds_are_passed_on_without_being_given_away() {
    let mut game = before_playing(7);
    assert_eq!(game.invitation(), None);
    let played = deals(&mut game, 3);
    act(&mut game, [Action::Deal]);
    let invitation = game.invitation().unwrap();
    assert_eq!(Link::inviting(&invitation).command(), "countdown play --seed 4471 --rounds 3");
    assert_eq!(deals(&mut Game::new(invitation.seed, invitation.settings), 3), played);
}

#[test]
fn rounds_that_were_picked_typed_or_skipped_are_passed_on_too() {
    let mut game = game_against(7);
    let mut played = Vec::new();
    let mut note = |game: &Game| played.push((contest(game).round(), contest(game).opponent_box()));
    act(&mut game, [Action::GiveUp]);
    note(&game);
    act(
        &mut game,
        [Action::NextRound, Action::PickTheRest, Action::NextRound, Action::Deal, Action::GiveUp],
    );
    note(&game);
    let large = || Action::PickAny(Size::Large);
    act(&mut game, [Action::NextRound, large(), large(), Action::Deal, Action::GiveUp]);
    note(&game);

    let Invitation { seed, settings } = game.invitation().unwrap();
    let rounds = settings.rounds.as_ref().unwrap().to_string();
    assert!(rounds.starts_with("2,4,5,8,9,100=710/1@4473/"), "{rounds}");
    let settings = Settings { rounds: Some(rounds.parse().unwrap()), ..settings };
    assert_eq!(deals(&mut Game::new(seed, settings), 3), played);
}

#[test]
fn set_rounds_can_only_be_dealt_and_the_game_goes_on_after_the_last() {
    let rounds = Some("2,3,4=24/1,100=99".parse().unwrap());
    let mut game = Game::new(Seed(1), Settings { rounds, ..Settings::default() });
    assert_eq!(open_actions(&game), [Action::Deal, Action::NextClock, Action::NextOpponent]);
    assert_eq!(game.act(Action::PickTheRest), Err(PlayError::RoundsAreSet));
    act(&mut game, [Action::Deal, hand_in("2*3*4")]);
    assert_eq!(game.finale(), None);
    act(&mut game, [Action::NextRound]);
    assert_eq!(game.round_title(), "Round 2 of 2");
    act(&mut game, [Action::Deal, hand_in("100")]);
    assert_eq!(
        game.finale().unwrap(),
        "That was the last round. After 2 rounds: you 17 out of 20."
    );
    assert_eq!(
        told(Some(game.scorecard())),
        "The match: you 17 out of 20 | 1. 2 3 4 → 24: you 24, best 24; 10 points \
         | 2. 1 100 → 99: you 100, best 99; 7 points"
    );
    act(&mut game, [Action::NextRound, Action::PickTheRest]);
    assert_eq!(game.round_title(), "Round 3");
}

#[test]
fn a_lineup_reads_as_it_prints_and_a_bad_one_is_refused() {
    for text in ["1", "10000", "2@7/3@1/1,100=99/4", "2,3,4=24@9/2,3,4=24"] {
        assert_eq!(text.parse::<Lineup>().unwrap().to_string(), text);
    }
    for text in ["", "0", "three", "2/", "2,3,4"] {
        assert_eq!(text.parse::<Lineup>(), Err(LineupError::NotAPart), "{text}");
    }
    assert_eq!("10000/1".parse::<Lineup>(), Err(LineupError::TooMany));
    assert!(matches!("2,0=4".parse::<Lineup>(), Err(LineupError::Tiles(_))));
    assert!(matches!("2@x".parse::<Lineup>(), Err(LineupError::Number(_))));
}

#[test]
fn the_round_of_the_day_joins_the_game_and_is_not_followed_by_tomorrows() {
    let today = Seed(20270104);
    let mut game = game_against(0);
    act(&mut game, [hand_in(EXACT), Action::DealDay(today)]);
    assert_eq!(Ok(contest(&game).round()), Settings::default().deal(today));
    assert_eq!((game.seed(), game.standings()), (today, vec!["You 10".to_owned()]));
    act(&mut game, [Action::GiveUp, Action::Deal, Action::GiveUp]);
    assert_eq!(game.seed(), Seed(4472));
    let rounds = game.invitation().unwrap().settings.rounds.unwrap();
    assert_eq!(rounds.to_string(), "2,4,5,8,9,100=710/1@20270104/1@4472");
}

#[test]
fn new_rules_keep_the_score_and_the_invitation_stays_true() {
    let friend = |game: &Game, count| {
        let Invitation { seed, settings } = game.invitation().unwrap();
        settings.admit_game(seed).unwrap();
        deals(&mut Game::new(seed, settings), count)
    };
    let mut game = before_playing(7);
    let mut played = deals(&mut game, 1);
    act(&mut game, [Action::NextRound]);
    let two_large = Settings { large: "2".parse().unwrap(), ..Settings::default() };
    assert_eq!(game.set_settings(two_large), Ok(Change::NewBoard));
    assert_eq!(friend(&game, 1), played);
    played.extend(deals(&mut game, 1));
    assert_eq!(friend(&game, 2), played);

    // The earlier rounds have no 75, and cannot be played under this rule.
    let rules = Rules { require: vec![75], ..Rules::default() };
    game.set_settings(Settings { rules, ..Settings::default() }).unwrap();
    assert_eq!(deals(&mut game, 2), friend(&game, 2));
    assert_eq!(game.score().rounds, 4);
    act(&mut game, [Action::Deal]);
    assert_eq!(game.set_settings(Settings::default()), Err(PlayError::StillPlaying));
}
