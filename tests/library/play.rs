use std::collections::HashSet;
use std::num::NonZeroU64;
use std::time::Duration;

use countdown_explorer::difficulty::Difficulty;
use countdown_explorer::game::{LargeCount, Seed};
use countdown_explorer::play::{
    Board, Contest, Game, HandInError, Phase, Response, Score, Settings, Stage,
};

use crate::round;

const EXACT: &str = "100*8-9*5*2";
const TWO_AWAY: &str = "(5+2)*100+8";

/// With this seed the search is 14 away from attempt 45, 2 away from 3,220, and exact at 5,917.
fn game_against(rate: u64) -> Game {
    let mut game =
        Game::new(Seed(4471), Settings { opponent: NonZeroU64::new(rate), ..Settings::default() });
    game.play(round("100 2 5 9 8 4 710")).unwrap();
    game
}

fn contest(game: &mut Game) -> &mut Contest {
    game.contest_mut().unwrap()
}

fn board(game: &Game) -> &Board {
    let Stage::Picking(board) = game.stage() else { panic!("the tiles are not being picked") };
    board
}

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
        contest(&mut game).hand_in(working).unwrap();
        assert_eq!(
            (game.score().player, game.score().opponent.unwrap_or(0)),
            scores,
            "{working} against {rate}"
        );
    }
}

#[test]
fn the_opponent_has_thirty_seconds_however_they_pass() {
    let (mut early, mut late) = (game_against(7), game_against(7));
    contest(&mut early).hand_in(EXACT).unwrap();
    (0..1_000).for_each(|_| contest(&mut late).pass(Duration::from_millis(77)).unwrap());
    assert_eq!(
        [early, late].map(|mut game| contest(&mut game).search().totals().attempts),
        [210; 2]
    );
}

#[test]
fn when_the_clock_stops_a_number_is_declared_and_must_be_made() {
    for (declared, points) in [(708, 7), (710, 0)] {
        let mut game = game_against(7);
        let contest = contest(&mut game);
        contest.pass(Duration::from_millis(29_999)).unwrap();
        assert_eq!(
            (contest.phase(), contest.time_left()),
            (&Phase::Thinking, Some(Duration::from_millis(1)))
        );
        contest.pass(Duration::from_millis(1)).unwrap();
        contest.hand_in(EXACT).unwrap();
        assert_eq!(contest.phase(), &Phase::Declaring);

        contest.declare(declared);
        contest.pass(Duration::from_secs(999)).unwrap();
        contest.hand_in(TWO_AWAY).unwrap();
        let outcome = contest.outcome().unwrap();
        assert_eq!(outcome.points, points);
        assert_eq!(matches!(outcome.response, Response::NotAsDeclared { .. }), points == 0);
    }
}

#[test]
fn an_unreadable_working_can_be_mended_but_a_scored_one_stands() {
    let mut game = game_against(0);
    assert!(matches!(contest(&mut game).hand_in("(100*8"), Err(HandInError::Unreadable(_))));
    contest(&mut game).hand_in(TWO_AWAY).unwrap();
    contest(&mut game).hand_in(EXACT).unwrap();
    assert_eq!(game.score().player, 7);
}

#[test]
fn the_score_is_a_total_across_rounds() {
    let mut game = game_against(0);
    contest(&mut game).hand_in(EXACT).unwrap();
    game.next_round();
    game.play(round("100 2 5 9 8 4 710")).unwrap();
    contest(&mut game).hand_in(TWO_AWAY).unwrap();
    assert_eq!(game.score(), Score { rounds: 2, player: 17, opponent: None });
}

#[test]
fn hints_come_a_step_at_a_time_and_reveal_cycles_and_gives_up() {
    let mut game = Game::new(Seed(1), Settings::default());
    game.play(round("3 6 25 50 75 100 952")).unwrap();
    let contest = contest(&mut game);
    contest.hint();
    contest.hint();
    let hints = Vec::from_iter(contest.hints().unwrap().iter().map(ToString::to_string));
    assert_eq!(
        (hints, contest.outcome()),
        (vec!["75 * 6 = 450".into(), "450 / 50 = 9".into()], None)
    );

    let shown = [(); 3].map(|()| contest.reveal().map(|()| contest.revealed().unwrap().0).unwrap());
    assert_eq!((shown, &contest.outcome().unwrap().response), ([0, 1, 0], &Response::None));
}

#[test]
fn tiles_are_hidden_face_down_and_in_order_face_up() {
    let mut game = Game::new(Seed(1), Settings::default());
    game.pick(2);
    let shown = |game: &Game| {
        Vec::from_iter((0..Board::PLACES).filter_map(|place| board(game).shown(place)))
    };
    assert!(matches!(shown(&game)[..], [25 | 50 | 75 | 100]));

    let mut game = Game::new(Seed(1), Settings::default());
    game.turn_over();
    assert_eq!(shown(&game)[..7], [25, 50, 75, 100, 1, 1, 2]);
    [0, 1, 4, 4, 2, 3, 8, 14].into_iter().for_each(|place| game.pick(place));
    assert_eq!(game.chooser_mut().unwrap().round().tiles.to_string(), "3 6 25 50 75 100");
}

#[test]
fn each_press_gives_another_target_of_its_difficulty() {
    let mut game =
        Game::new(Seed(6), Settings { large: LargeCount::new(4).unwrap(), ..Settings::default() });
    game.pick_the_rest();
    let chooser = game.chooser_mut().unwrap();
    assert_eq!(chooser.round().tiles[2..], [25, 50, 75, 100]);
    let difficulties = Vec::from_iter(
        chooser.ranked().iter().map(|&it| chooser.spectrum().difficulty(it).unwrap()),
    );
    assert!(difficulties.is_sorted());
    for difficulty in Difficulty::ALL {
        let mut targets = HashSet::new();
        for _ in 0..10 {
            chooser.choose_any(Some(difficulty));
            assert_eq!(chooser.spectrum().difficulty(chooser.round().target), Some(difficulty));
            assert!(targets.insert(chooser.round().target));
        }
    }
}
