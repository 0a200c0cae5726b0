//! The tiles, the target and the score, across the top.

use countdown_explorer::game::Round;
use countdown_explorer::play::{Game, Stage};
use ratatui::prelude::*;

use super::card::Card;
use crate::tui::theme::{BLACK, BLUE, CYAN, GREEN, GREY, WHITE, YELLOW};
use crate::tui::widgets::{nameplate, tile};

/// The columns that the name takes at the left, and the score at the right.
const SIDE: u16 = 12;

/// Each tile's face, blank until it is picked, and then the arrow and the target.
fn pieces(game: &Game, used: &[bool]) -> Vec<Text<'static>> {
    let of_round = |round: Round| (round.tiles.to_vec(), round.tiles.len(), Some(round.target));
    let (tiles, places, target) = match game.stage() {
        Stage::Ready => (Vec::new(), game.settings.tiles.get(), None),
        Stage::Picking(board) => (board.picked().collect(), board.hand_size().get(), None),
        Stage::Choosing(chooser) => of_round(chooser.round()),
        Stage::Playing(contest) => of_round(contest.round()),
    };
    let mut pieces = Vec::from_iter((0..places).map(|place| match tiles.get(place) {
        Some(number) if used.get(place) == Some(&true) => tile(&number.to_string(), WHITE, GREY),
        Some(number) => tile(&number.to_string(), WHITE, BLUE),
        None => tile("", WHITE, GREY),
    }));
    pieces.push(Text::from("\n → "));
    pieces.push(match target {
        Some(target) => tile(&target.to_string(), BLACK, GREEN),
        None => tile("?", WHITE, GREY),
    });
    pieces
}

/// Where the pieces go: in the middle, unless that would crowd the score.
fn areas(pieces: &[Text<'_>], header: Rect) -> Vec<Rect> {
    let spare =
        header.width.saturating_sub(pieces.iter().map(|piece| piece.width() as u16 + 1).sum());
    let mut x = header.x + if spare >= 2 * SIDE { spare / 2 } else { 1 };
    let place = |piece: &Text<'_>| {
        let area = Rect { x, width: piece.width() as u16, ..header };
        x = area.right() + 1;
        area
    };
    pieces.iter().map(place).collect()
}

/// Where each tile of the round is drawn.
pub fn tile_areas(game: &Game, header: Rect) -> Vec<Rect> {
    let mut areas = areas(&pieces(game, &[]), header);
    areas.truncate(areas.len() - 2);
    areas
}

/// `used` says which tiles the working has taken so far.
pub fn draw(card: &mut Card<'_, '_>, game: &Game, header: Rect, used: &[bool]) {
    let pieces = pieces(game, used);
    let areas = areas(&pieces, header);
    let (left, right) = (areas[0].x, areas[areas.len() - 1].right());
    if let Some(contest) = game.contest().filter(|_| right > header.right()) {
        // Typed tiles can be too long to draw as tiles.
        return card.centre(header, contest.round().to_string().fg(WHITE).bold());
    }
    if left >= header.x + SIDE {
        card.put(header, nameplate("The game"));
    }
    let mut score = Text::from(format!("{} ", game.round_title()).fg(CYAN)).right_aligned();
    score.extend(game.standings().iter().map(|side| format!("{side} ").fg(YELLOW).bold()));
    card.put(Rect { x: right, width: header.right().saturating_sub(right), ..header }, score);
    for (piece, area) in pieces.into_iter().zip(areas) {
        card.put(area, piece);
    }
}
