//! Rounds of fewer tiles, house rules, and other opponents.

use std::sync::Arc;

use countdown_explorer::difficulty::rate;
use countdown_explorer::game::{Op, Rules, Targets};
use countdown_explorer::search::{Mix, Search, StrategySpec, Survey};

use super::*;

fn with(tiles: usize, rules: Rules) -> Settings {
    Settings { tiles: HandSize::new(tiles).unwrap(), rules, ..Settings::default() }
}

#[test]
fn a_deal_of_fewer_tiles_can_be_made_and_has_no_opponent() {
    for (tiles, targets) in [(2, 10..=99), (3, 10..=99), (4, 10..=99), (5, 100..=999)] {
        let large = "0".parse().unwrap();
        let mut game = Game::new(Seed(1), Settings { large, ..with(tiles, Rules::default()) });
        for (round, opponent) in deals(&mut game, 30) {
            assert_eq!((round.tiles.len(), opponent), (tiles, None));
            assert!(
                targets.contains(&round.target.get()) && !round.tiles.contains(&round.target.get())
            );
        }
        assert_eq!(game.score().to_string(), "After 30 rounds: you 0 out of 300.");
        assert_eq!(game.act(Action::Explore), Err(PlayError::SearchCannotPlay));
    }
}

#[test]
fn the_number_of_tiles_goes_round_and_always_leaves_one_to_pick() {
    let mut game = before_playing(7);
    act(&mut game, [Action::PickAny(Size::Small), Action::PickAny(Size::Small)]);
    let sizes = [(); 5]
        .map(|()| game.act(Action::NextHandSize).map(|_| game.settings.tiles.get()).unwrap());
    assert_eq!(sizes, [5, 4, 3, 6, 5]);
    assert_eq!(game.act(Action::NextOpponent), Err(PlayError::SearchCannotPlay));
    assert_eq!(game.label(&Action::NextOpponent), "Versus: nobody");
    act(&mut game, [Action::NextHandSize, Action::PickTheRest]);
    assert_eq!((chooser(&game).round().tiles.len(), chooser(&game).ranked().len()), (4, 90));
}

#[test]
fn a_working_is_held_to_the_house_rules() {
    let without = Rules { without: vec![Op::Multiply], ..Rules::default() };
    let at_most = Rules { at_most: Some(4), ..Rules::default() };
    let use_all = Rules { use_all: true, ..Rules::default() };
    for rules in [without, at_most, use_all] {
        let mut game = Game::new(Seed(1), with(6, rules));
        game.play(round(ROUND)).unwrap();
        act(&mut game, [hand_in(EXACT)]);
        assert!(told(contest(&game).player_box()).starts_with("You: 0 points | Illegal"));
        assert_eq!(game.score().opponent, None);
    }
}

#[test]
fn the_24_game_is_played_with_fractions_on_the_way() {
    let only = "24".parse().unwrap();
    let rules = Rules { use_all: true, fractions: true, ..Rules::default() };
    let mut game =
        Game::new(Seed(1), Settings { targets: Targets::new(only, only), ..with(4, rules) });
    game.play(round("3 3 8 8 -t 24")).unwrap();
    assert_eq!(contest(&game).running_value("8+3").remarks[0].to_string(), "= 11, 13 away");
    act(&mut game, [hand_in("8/(3-8/3)")]);
    assert!(deals(&mut game, 9).iter().all(|(round, _)| round.target == only));
    assert_eq!(game.score().to_string(), "After 10 rounds: you 10 out of 100.");
}

#[test]
fn required_tiles_are_picked_beforehand_and_banned_signs_have_no_key() {
    let rules = Rules { require: vec![75, 7], without: vec![Op::Divide], ..Rules::default() };
    let mut game = Game::new(Seed(1), with(3, rules));
    assert_eq!(Vec::from_iter(board(&game).picked()), [75, 7]);
    act(&mut game, [Action::TurnOver]);
    assert_eq!(game.act(Action::Pick(2)), Err(PlayError::Required));
    act(&mut game, [Action::Deal]);
    assert!(contest(&game).round().tiles.lacks(&[75, 7]).is_empty());
    assert_eq!(
        String::from_iter(contest(&game).keypad()[3..].iter().map(Tap::to_string)),
        "+−×()Erase"
    );
}

#[test]
fn settings_that_leave_no_round_are_refused_and_the_board_stays() {
    let rules = Rules { without: vec![Op::Multiply], ..Rules::default() };
    let settings = Settings { large: "0".parse().unwrap(), ..with(5, rules) };
    assert_eq!(settings.admit_game(Seed(1)), Err(PlayError::NoRound(Targets::USUAL)));
    let mut game = Game::new(Seed(1), settings);
    assert_eq!(game.act(Action::Deal), Err(PlayError::NoRound(Targets::USUAL)));
    assert_eq!(board(&game).picked().count(), 0);
    assert_eq!(game.play(round("1 2 3 4 5 6 7 -t 100")), Err(PlayError::WrongSize(7)));
}

#[test]
fn the_opponent_searches_by_its_strategy_and_mix() {
    let mix = Mix { lengths: "0,1,1".parse().unwrap(), ..Mix::USUAL };
    let mut game = Game::new(
        Seed(3),
        Settings { strategy: "climb".parse().unwrap(), mix, ..Settings::default() },
    );
    game.play(round("3 6 25 50 75 100 952")).unwrap();
    act(&mut game, [Action::GiveUp]);
    let survey = Survey::with_mix(contest(&game).round(), mix).unwrap();
    let mut search =
        Search::using(Arc::new(survey), Seed(3), "climb".parse::<StrategySpec>().unwrap());
    search.advance(210).unwrap();
    assert_eq!(contest(&game).opponent().unwrap().closest(), Some(search.closest().unwrap()));
}

#[test]
fn either_end_of_the_targets_can_be_moved() {
    let limited = |tiles, from: &str, to: &str| {
        let mut settings = with(tiles, Rules::default());
        settings
            .limit_targets(from.parse().ok(), to.parse().ok())
            .map(|()| settings.targets.map(Targets::range))
    };
    assert_eq!(limited(6, "", ""), Ok(None));
    assert_eq!(limited(6, "500", ""), Ok(Some(500..=999)));
    assert_eq!(limited(4, "", "50"), Ok(Some(10..=50)));
    assert_eq!(limited(6, "", "50"), Ok(Some(1..=50)));
    assert_eq!(limited(4, "100", ""), Ok(Some(100..=999)));
    assert!(limited(4, "60", "50").is_err());
}

#[test]
fn a_target_that_only_one_hand_makes_is_still_dealt() {
    let only = "100".parse().unwrap();
    let (large, targets) = ("0".parse().unwrap(), Targets::new(only, only));
    let settings = Settings { large, targets, ..with(2, Rules::default()) };
    for seed in 0..50 {
        assert_eq!(settings.deal(Seed(seed)), Ok(round("10 10 -t 100")));
    }
}

#[test]
fn under_any_house_rules_the_revealed_working_is_legal_and_exact() {
    for choice in 0..160_usize {
        let has = |bit: usize| choice >> bit & 1 == 1;
        let rules = Rules {
            use_all: has(0),
            fractions: has(1),
            without: Vec::from_iter(has(2).then_some(Op::ALL[choice % 7 % 4])),
            at_most: (has(3) && !has(0)).then_some(3),
            require: Vec::from_iter(has(4).then_some(7)),
        };
        let [mut game, mut revealed] =
            [(); 2].map(|()| Game::new(Seed(choice as u64), with(2 + choice % 3, rules.clone())));
        act(&mut game, [Action::Deal, Action::Hint]);
        act(&mut revealed, [Action::Deal, Action::Reveal]);
        let working = contest(&revealed).revealed().unwrap().1.to_string();
        act(&mut game, [hand_in(&working)]);
        assert_eq!(game.score().player, 10, "{working} under {:?}", game.settings.rules);
    }
}

#[test]
fn every_deal_is_of_the_difficulty_asked_for_or_is_refused() {
    for difficulty in Difficulty::ALL {
        let settings = Settings { difficulty: Some(difficulty), ..Settings::default() };
        let mut game = Game::new(Seed(1), settings);
        for (round, _) in deals(&mut game, 8) {
            assert_eq!(Difficulty::of(rate(&round).unwrap()), difficulty, "{round}");
        }
        let invitation = game.invitation().unwrap().settings;
        assert_eq!(invitation.difficulty, Some(difficulty));
        assert_eq!(invitation.rounds.unwrap().to_string(), "8");
    }
    let difficulty = Some(Difficulty::Hard);
    let hopeless = Settings { difficulty, ..with(2, Rules::default()) };
    assert_eq!(hopeless.deal(Seed(1)), Err(PlayError::NoRoundOfDifficulty(Difficulty::Hard)));
}

#[test]
fn a_range_of_large_tiles_mixes_the_picks() {
    let settings = Settings { large: "1-3".parse().unwrap(), ..Settings::default() };
    let large =
        |seed| settings.deal(Seed(seed)).unwrap().tiles.iter().filter(|&&it| it > 10).count();
    assert_eq!(
        Vec::from_iter(std::collections::BTreeSet::from_iter((0..40).map(large))),
        [1, 2, 3]
    );
}

#[test]
fn an_opponent_says_how_often_it_is_exact_where_that_has_been_measured() {
    let record = |settings| Game::new(Seed(1), settings).opponent_record();
    let usual = Settings::default;
    assert_eq!(record(usual()).unwrap(), "The Beeb gets about 7 % of television rounds exactly.");
    let faster = record(Settings { opponent: NonZeroU64::new(70), ..usual() });
    assert!(faster.as_ref().unwrap().starts_with("This search gets about 37 %"), "{faster:?}");
    assert_eq!(
        record(Settings { clock: Some(USUAL_CLOCK * 10), ..usual() }).unwrap()[9..],
        faster.unwrap()[12..]
    );
    let mix = Mix { lengths: "0,1,1".parse().unwrap(), ..Mix::USUAL };
    assert_eq!(record(Settings { mix, ..usual() }), None);
    assert_eq!(record(Settings { opponent: None, ..usual() }), None);
}
