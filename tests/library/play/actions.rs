//! Which actions are open when, and what happens to the others.

use std::collections::HashSet;

use rand::{Rng, SeedableRng};

use super::*;

fn open(game: &Game) -> String {
    Vec::from_iter(open_actions(game).iter().map(|action| game.label(action))).join(", ")
}

#[test]
fn each_stage_lists_its_own_actions() {
    let mut game = before_playing(7);
    assert_eq!(
        open(&game),
        "Deal, Pick for me, Face up, Large, Small, Tiles: 6, Clock: 30 s, Versus: the Beeb"
    );
    act(&mut game, [Action::PickTheRest]);
    assert!(open(&game).ends_with("Random, Type a target, Start, Explorer, New tiles"));
    game.settings.opponent = NonZeroU64::new(u64::MAX);
    game.play(round(RARE_ROUND)).unwrap();
    assert_eq!(open(&game), "Hand in, Hint, Give up: reveal, Give up, Give up: explore");
    act(&mut game, [Action::GiveUp]);
    assert_eq!(open(&game), "Reveal, Stop the search, Explorer");
    act(&mut game, [Action::StopOpponent]);
    assert_eq!(open(&game), "Deal, Reveal, Explorer, Next round");
}

#[test]
fn an_action_out_of_turn_is_refused_with_its_reason() {
    let mut game = before_playing(7);
    assert_eq!(game.act(hand_in(EXACT)), Err(PlayError::StillPicking));
    act(&mut game, [Action::PickTheRest]);
    assert_eq!(game.act(Action::Pick(0)), Err(PlayError::StillChoosing));
    game.play(round(ROUND)).unwrap();
    assert_eq!(game.act(declare("710", "")), Err(PlayError::StillPlaying));
    assert_eq!(game.play(round(ROUND)), Err(PlayError::StillPlaying));
    game.pass(USUAL_CLOCK).unwrap();
    assert_eq!(game.act(hand_in(EXACT)), Err(PlayError::NotDeclared));
    act(&mut game, [Action::GiveUp]);
    assert_eq!(game.act(hand_in(EXACT)), Err(PlayError::RoundIsOver));
}

#[test]
fn in_random_play_an_action_is_taken_just_when_it_is_open_and_a_refusal_changes_nothing() {
    let mut every = vec![
        Action::Deal,
        Action::DealDay(Seed(20270104)),
        Action::Pick(0),
        Action::Pick(23),
        Action::Pick(24),
        Action::PickAny(Size::Large),
        Action::PickAny(Size::Small),
        Action::PickTheRest,
        Action::TurnOver,
        Action::NextHandSize,
        Action::NextClock,
        Action::NextOpponent,
        Action::ChooseRank(89),
        Action::ChooseRank(900),
        Action::ChooseAny(Some(Difficulty::Impossible)),
        Action::ChooseTyped("24".into()),
        Action::Start,
        Action::Hint,
        Action::Reveal,
        Action::GiveUp,
        Action::StopOpponent,
        Action::Explore,
        Action::NextRound,
    ];
    every.extend([hand_in("1+2"), declare("3", "")]);
    let seen = |game: &Game| {
        let phase = game.contest().map(Contest::phase);
        (open_actions(game), open(game), game.prompt(), game.score(), game.seed(), phase)
    };
    let (mut game, mut taken) = (before_playing(7), HashSet::new());
    let mut words = rand_pcg::Pcg64Mcg::seed_from_u64(1);
    for step in 0..2_500 {
        if step % 100 == 0 {
            game = Game::new(Seed(step), before_playing(7_000).settings);
        }
        let index = words.next_u32() as usize % every.len();
        let (allowed, before) = (game.allows(&every[index]), seen(&game));
        assert_eq!(game.act(every[index].clone()).map(drop), allowed, "{:?}", every[index]);
        match allowed {
            Ok(()) => _ = taken.insert(index),
            Err(_) => assert_eq!(seen(&game), before),
        }
        if words.next_u32() % 8 == 0 {
            game.pass(Duration::from_secs(300)).unwrap();
        }
    }
    let never = (0..every.len()).filter(|index| !taken.contains(index));
    assert_eq!(
        Vec::from_iter(never.map(|index| &every[index])),
        [&Action::Pick(24), &Action::ChooseRank(900)]
    );
}

#[test]
fn the_clock_and_the_opponent_go_round_their_settings() {
    let mut game = before_playing(7);
    let mut next = |action: Action| {
        assert_eq!(game.act(action.clone()), Ok(Change::Settings));
        game.label(&action)
    };
    assert_eq!(
        [(); 5].map(|()| next(Action::NextClock)),
        ["Clock: 60 s", "Clock: 120 s", "Clock: 300 s", "Clock: off", "Clock: 30 s"]
    );
    assert_eq!(
        [(); 6].map(|()| next(Action::NextOpponent))[3..],
        ["Versus: 70,000 a second", "Versus: nobody", "Versus: the Beeb"]
    );
}

#[test]
fn an_opponent_reads_as_it_prints() {
    for text in ["none", "beeb", "1000"] {
        assert_eq!(text.parse::<Versus>().unwrap().to_string(), text);
    }
    assert!("0".parse::<Versus>().is_err());
}

#[test]
fn every_open_action_has_its_key_to_itself_and_none_takes_a_key_that_is_typed() {
    let mut game = before_playing(7);
    for next in [Action::PickTheRest, Action::Start, Action::GiveUp, Action::NextRound] {
        for action in open_actions(&game) {
            if let Some(key) = game.key(&action) {
                assert_eq!((game.action_for(key), game.types(key)), (Some(action), false));
            }
        }
        act(&mut game, [next]);
    }
}

#[test]
fn in_an_open_round_every_sign_is_typed_and_x_is_times() {
    let mut game = game_against(7);
    assert!("0123456789+-*/()=xX×÷".chars().all(|key| game.types(key)));
    assert_eq!(game.action_for('x'), None);
    game.pass(USUAL_CLOCK).unwrap();
    assert_eq!((game.types('7'), game.types('+'), game.action_for('x')), (true, false, None));
    act(&mut game, [Action::GiveUp]);
    assert_eq!((game.types('7'), game.action_for('x')), (false, Some(Action::Explore)));
}
