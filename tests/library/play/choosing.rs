//! Picking tiles and choosing a target.

use std::collections::HashSet;

use super::*;

#[test]
fn tiles_are_hidden_face_down_and_in_order_face_up() {
    let shown = |game: &Game| {
        Vec::from_iter((0..Board::PLACES).filter_map(|place| board(game).shown(place)))
    };
    let mut game = Game::new(Seed(1), Settings::default());
    assert_eq!(game.act(Action::Pick(2)), Ok(Change::Board));
    assert!(matches!(shown(&game)[..], [25 | 50 | 75 | 100]));
    assert_eq!(game.act(Action::Pick(2)), Err(PlayError::AlreadyPicked));

    let mut game = Game::new(Seed(1), Settings::default());
    act(&mut game, [Action::TurnOver]);
    assert_eq!(shown(&game)[..7], [25, 50, 75, 100, 1, 1, 2]);
    act(&mut game, [0, 1, 4, 4, 2, 3, 8].map(Action::Pick));
    assert_eq!(game.act(Action::PickAny(Size::Large)), Err(PlayError::NoLargeTile));
    assert_eq!(game.act(Action::Pick(14)), Ok(Change::Picked));
    assert_eq!(chooser(&game).round().tiles.to_string(), "3 6 25 50 75 100");
}

#[test]
fn each_press_gives_another_target_of_its_difficulty() {
    let large = "4".parse().unwrap();
    let mut game = Game::new(Seed(6), Settings { large, ..Settings::default() });
    act(&mut game, [Action::PickTheRest]);
    assert_eq!(chooser(&game).round().tiles[2..], [25, 50, 75, 100]);
    let ranked = chooser(&game).ranked().iter();
    assert!(ranked.map(|&target| chooser(&game).spectrum().difficulty(target)).is_sorted());
    for difficulty in Difficulty::ALL {
        let mut targets = HashSet::new();
        for _ in 0..10 {
            act(&mut game, [Action::ChooseAny(Some(difficulty))]);
            assert_eq!(chooser(&game).difficulty(), Some(difficulty));
            assert!(targets.insert(chooser(&game).round().target));
        }
    }
}

#[test]
fn a_target_is_chosen_by_rank_or_typed_and_then_played_or_explored() {
    let mut game = Game::new(Seed(4472), Settings::default());
    act(&mut game, [Action::PickAny(Size::Large), Action::PickTheRest, Action::ChooseRank(899)]);
    assert!(chooser(&game).description().ends_with("is impossible"));
    assert_eq!(chooser(&game).rank_after(5), 899);
    assert_eq!(game.act(Action::ChooseTyped("0".into())), Err(PlayError::NotATarget));
    act(&mut game, [Action::ChooseTyped("965".into())]);
    assert_eq!(
        chooser(&game).description(),
        "965 is hard: 1 solution, and a contestant's chance is 3.8 %"
    );
    let chosen = round("1 1 2 3 5 50 965");
    assert_eq!(
        act(&mut game, [Action::Explore, Action::Start]),
        [Change::Explore(chosen, Seed(4472)), Change::Started]
    );
    assert_eq!(contest(&game).round(), chosen);
}

#[test]
fn a_deal_is_the_tiles_and_target_that_picking_would_have_offered() {
    let (mut dealt, mut picked) = (before_playing(0), before_playing(0));
    for _ in 0..3 {
        assert_eq!(
            act(&mut dealt, [Action::Deal, Action::GiveUp]),
            [Change::Started, Change::Scored]
        );
        act(&mut picked, [Action::PickTheRest]);
        assert_eq!(contest(&dealt).round(), chooser(&picked).round());
        assert_eq!(picked.act(Action::NextRound), Ok(Change::NewBoard));
    }
}

#[test]
fn a_seed_gives_the_boards_targets_and_opponent_that_it_gave_when_released() {
    let mut game = Game::new(Seed(1), Settings::default());
    let mut offered = |action| {
        act(&mut game, [action]);
        chooser(&game).round().to_string()
    };
    assert_eq!(offered(Action::PickTheRest), "3 7 8 8 9 25 → 896");
    assert_eq!(offered(Action::ChooseAny(Some(Difficulty::Easy))), "3 7 8 8 9 25 → 291");
    assert_eq!(offered(Action::ChooseAny(None)), "3 7 8 8 9 25 → 321");
    act(&mut game, [Action::Start, Action::GiveUp]);
    assert!(told(contest(&game).opponent_box()).ends_with("8+3-7*9t8+25, attempt 27"));
    let large = || Action::PickAny(Size::Large);
    act(&mut game, [Action::NextRound, large(), large(), Action::PickTheRest]);
    assert_eq!(chooser(&game).round().to_string(), "1 2 5 9 50 75 → 559");
}
