//! A round that is closed: what each side made, and how it could have been done.

use countdown_explorer::play::{Action, Contest, Game};
use countdown_explorer::prose::Passage;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use super::card::Card;
use super::control::{Control, buttons};
use super::layout::inset;
use crate::tui::theme::{CYAN, GREEN, MAGENTA, YELLOW};
use crate::tui::widgets::{PassageBox, Spacing};

/// The rows of a box with one line in it.
const LEAST_BOX: u16 = 3;
const USUAL_SIDE: u16 = 6;
const USUAL_ANSWER: u16 = 9;

/// The boxes, and the buttons.
fn areas(body: Rect) -> [Rect; 2] {
    body.layout(&Layout::vertical([Fill(1), Length(1)]))
}

pub fn controls(game: &Game, contest: &Contest, body: Rect) -> Vec<Control> {
    let actions: &[Action] = match contest.is_over() {
        true => &[Action::NextRound, Action::Deal, Action::Reveal, Action::Explore],
        false => &[Action::StopOpponent, Action::Reveal, Action::Explore],
    };
    buttons(game, areas(body)[1], actions)
}

pub fn draw(card: &mut Card<'_, '_>, game: &Game, contest: &Contest, body: Rect) {
    let area = inset(areas(body)[0]);
    let (player, opponent) = (contest.player_box(), contest.opponent_box());
    // A match ends on its list of rounds, until an answer is asked for.
    let is_finale = game.finale().is_some() && contest.revealed().is_none();
    let answer = if is_finale { Some(game.scorecard()) } else { contest.answer_box() };
    // In a narrow window, the player's title needs more than half.
    let player_width = if opponent.is_some() { (area.width / 2).max(32) } else { area.width };
    let columns = Layout::horizontal([Length(player_width), Fill(1)]);
    let [left, right] = area.layout(&columns);

    // The answer is what was last asked for, so it has first call on the rows.
    let answer_rows = rows(&answer, area).min(area.height.saturating_sub(LEAST_BOX));
    let side_rows = rows(&player, left).max(rows(&opponent, right)).min(area.height - answer_rows);
    // Spare rows go first to a gap above, and then to the boxes, so that they seldom change size.
    let spare = area.height - side_rows - answer_rows;
    let gap = u16::from(spare >= 2);
    let side_rows = side_rows.max(USUAL_SIDE.min(side_rows + spare - 2 * gap));
    let answer_rows = answer_rows.max(USUAL_ANSWER.min(area.height - side_rows - 2 * gap));
    let stack = [Length(gap), Length(side_rows), Length(answer_rows), Fill(1), Length(gap)];
    let [_, sides, below, rest, _] = area.layout(&Layout::vertical(stack));
    let [left, right] = sides.layout(&columns);
    let scorecard = (rest.height >= LEAST_BOX && !is_finale).then(|| game.scorecard());
    let below = if is_finale { below.union(rest) } else { below };
    let boxes = [(player, left, YELLOW), (opponent, right, MAGENTA), (answer, below, GREEN)];
    for (passage, area, colour) in boxes.into_iter().chain([(scorecard, rest, CYAN)]) {
        card.put(area, passage.as_ref().map(|passage| PassageBox { passage, colour }));
    }
}

fn rows(passage: &Option<Passage>, area: Rect) -> u16 {
    let height = |passage| PassageBox { passage, colour: CYAN }.height(area.width, Spacing::Roomy);
    passage.as_ref().map_or(0, height)
}
