//! Before a round: the board of tiles, or the wait for a round that is set.

use countdown_explorer::game::LARGE_TILES;
use countdown_explorer::play::{Action, Board, Game, Size, Stage};
use ratatui::prelude::*;

use super::card::Card;
use super::control::{Command, Control, buttons};
use super::layout::{bands, is_roomy};
use crate::tui::theme::{MAGENTA, WHITE};

const TILE: ratatui::layout::Size = ratatui::layout::Size::new(5, 3);
/// The small tiles lie in two rows of this many.
const COLUMNS: u16 = 10;

/// The prompt, the board, the buttons and the settings.
fn areas(game: &Game, body: Rect) -> [Rect; 4] {
    let board = match game.stage() {
        Stage::Ready => 0,
        _ => 3 * TILE.height + 2 * u16::from(is_roomy(body)),
    };
    bands(body, [1, board, 1, 2])
}

pub fn controls(game: &Game, body: Rect) -> Vec<Control> {
    use Action::{Deal, NextClock, NextHandSize, NextOpponent, PickAny, PickTheRest, TurnOver};
    let [_, board, picks, settings] = areas(game, body);
    if let Stage::Ready = game.stage() {
        let mut controls = buttons(game, board, &[Deal]);
        controls.extend(buttons(game, settings, &[NextClock, NextOpponent]));
        return controls;
    }
    let actions = [Deal, PickTheRest, PickAny(Size::Large), PickAny(Size::Small), TurnOver];
    let mut controls = buttons(game, picks, &actions);
    controls.extend(buttons(game, settings, &[NextClock, NextOpponent, NextHandSize]));
    let tile =
        |place| Control { area: tile_area(board, place), ..Control::of(game, Action::Pick(place)) };
    controls.extend((0..Board::PLACES).map(tile));
    controls
}

/// The large tiles are in the middle of the top row. Face up, each small one is above its twin.
fn tile_area(board: Rect, place: usize) -> Rect {
    let (column, row) = match place.checked_sub(LARGE_TILES.len()) {
        None => (3 + place as u16, 0),
        Some(small) => (small as u16 / 2, 1 + small as u16 % 2),
    };
    let across = (board.width / (COLUMNS + 1)).max(TILE.width + 1);
    let down = board.height.div_ceil(3);
    let left =
        board.x + board.width.saturating_sub(across * (COLUMNS - 1) + TILE.width).div_ceil(2);
    Rect::new(left + across * column, board.y + down * row, TILE.width, TILE.height)
}

pub fn draw(card: &mut Card<'_, '_>, game: &Game, body: Rect) {
    let [prompt, .., settings] = areas(game, body);
    card.centre(prompt, game.prompt().unwrap_or_default().fg(WHITE).bold());
    draw_opponent(card, game, settings);
}

/// Under the buttons in `settings`, how good the opponent is.
pub fn draw_opponent(card: &mut Card<'_, '_>, game: &Game, settings: Rect) {
    let row = settings.rows().next_back().unwrap_or_default();
    card.centre(row, game.opponent_record().unwrap_or_default().fg(MAGENTA));
}

/// Whether `command` is that of a tile which has been picked.
pub fn is_picked(game: &Game, command: &Command) -> bool {
    match (game.stage(), command) {
        (Stage::Picking(board), Command::Act(Action::Pick(place))) => board.is_picked(*place),
        _ => false,
    }
}
