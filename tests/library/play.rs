//! The game, played with no terminal.

mod actions;
mod choosing;
mod contest;
mod sharing;
mod variants;

use std::num::NonZeroU64;
use std::time::Duration;

use countdown_explorer::difficulty::Difficulty;
use countdown_explorer::game::{Round, Seed};
use countdown_explorer::play::*;
use countdown_explorer::prose::Passage;

use crate::round;

const ROUND: &str = "100 2 5 9 8 4 710";
/// One attempt in 2,452,305 hits this.
const RARE_ROUND: &str = "3 6 25 50 75 100 952";
const EXACT: &str = "100*8-9*5*2";
const TWO_AWAY: &str = "(5+2)*100+8";

/// With this seed the search is 14 away from attempt 45, 2 away from 3,220, and exact at 5,917.
fn before_playing(rate: u64) -> Game {
    Game::new(Seed(4471), Settings { opponent: NonZeroU64::new(rate), ..Settings::default() })
}

fn game_against(rate: u64) -> Game {
    let mut game = before_playing(rate);
    game.play(round(ROUND)).unwrap();
    game
}

#[track_caller]
fn act<const N: usize>(game: &mut Game, actions: [Action; N]) -> [Change; N] {
    actions.map(|action| game.act(action).unwrap())
}

/// Deals and gives up `count` rounds, and tells each with its opponent's answer.
fn deals(game: &mut Game, count: usize) -> Vec<(Round, Option<Passage>)> {
    let mut deal = || {
        act(game, [Action::Deal, Action::GiveUp]);
        (contest(game).round(), contest(game).opponent_box())
    };
    (0..count).map(|_| deal()).collect()
}

/// The open actions, of one of each kind.
fn open_actions(game: &Game) -> Vec<Action> {
    use Action::*;
    let mut all = vec![Deal, PickTheRest, TurnOver, PickAny(Size::Large), PickAny(Size::Small)];
    all.extend([NextHandSize, NextClock, NextOpponent, ChooseRank(0)]);
    all.extend(Difficulty::ALL.map(Some).into_iter().chain([None]).map(ChooseAny));
    all.extend([ChooseTyped(String::new()), Start, hand_in(""), declare("", "")]);
    all.extend([Hint, Reveal, GiveUp, StopOpponent, Explore, NextRound]);
    all.into_iter().filter(|action| game.allows(action).is_ok()).collect()
}

fn hand_in(working: &str) -> Action {
    Action::HandIn(working.to_owned())
}

fn declare(number: &str, working: &str) -> Action {
    Action::Declare { number: number.to_owned(), working: working.to_owned() }
}

fn contest(game: &Game) -> &Contest {
    game.contest().unwrap()
}

fn board(game: &Game) -> &Board {
    let Stage::Picking(board) = game.stage() else { panic!("the tiles are not being picked") };
    board
}

fn chooser(game: &Game) -> &Chooser {
    let Stage::Choosing(chooser) = game.stage() else { panic!("no target is being chosen") };
    chooser
}

/// A box's title and lines, as one string.
fn told(passage: Option<Passage>) -> String {
    let Passage { title, lines, .. } = passage.unwrap();
    lines.iter().fold(title, |text, line| format!("{text} | {line:#}"))
}

fn opponent_attempts(game: &Game) -> u64 {
    contest(game).opponent().unwrap().totals().attempts
}
