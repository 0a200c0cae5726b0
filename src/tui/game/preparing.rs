//! Before a round: the board of tiles, and then the spectrum of targets, from easy to impossible.

use countdown_explorer::difficulty::Difficulty;
use countdown_explorer::game::LARGE_TILES;
use countdown_explorer::play::{Action, Board, Chooser, Game, Size, Stage};
use ratatui::crossterm::event::KeyCode;
use ratatui::prelude::*;
use ratatui::widgets::{Sparkline, SparklineBar};

use super::controls::{Control, Press, bands, buttons, centre, inset, is_roomy, put, row};
use crate::tui::theme::{self, MAGENTA, WHITE, YELLOW};
use crate::tui::widgets::{Field, unbreakable};

const TILE: ratatui::layout::Size = ratatui::layout::Size::new(5, 3);
/// The small tiles lie in two rows of this many.
const COLUMNS: u16 = 10;

/// The prompt, the board, the buttons and the settings.
fn picking_areas(game: &Game, body: Rect) -> [Rect; 4] {
    let board = match game.stage() {
        Stage::Ready => 0,
        _ => 3 * TILE.height + 2 * u16::from(is_roomy(body)),
    };
    bands(body, [1, board, 1, 2])
}

pub fn picking_controls(game: &Game, body: Rect) -> Vec<Control> {
    use Action::{Deal, NextClock, NextHandSize, NextOpponent, PickAny, PickTheRest, TurnOver};
    let [_, board, picks, settings] = picking_areas(game, body);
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

pub fn draw_picking(frame: &mut Frame<'_>, game: &Game, body: Rect) {
    let [prompt, .., settings] = picking_areas(game, body);
    centre(frame, prompt, game.prompt().unwrap_or_default().fg(WHITE).bold());
    draw_opponent(frame, game, settings);
}

/// Under the buttons in `settings`, how good the opponent is.
fn draw_opponent(frame: &mut Frame<'_>, game: &Game, settings: Rect) {
    let row = settings.rows().next_back().unwrap_or_default();
    centre(frame, row, game.opponent_record().unwrap_or_default().fg(MAGENTA));
}

/// Whether `press` is that of a tile which has been picked.
pub fn is_picked(game: &Game, press: &Press) -> bool {
    match (game.stage(), press) {
        (Stage::Picking(board), Press::Act(Action::Pick(place))) => board.is_picked(*place),
        _ => false,
    }
}

/// Where the parts go while a target is chosen.
struct Areas {
    legend: Rect,
    spectrum: Rect,
    /// Under the spectrum.
    pointer: Rect,
    description: Rect,
    difficulties: Rect,
    buttons: Rect,
    settings: Rect,
}

impl Areas {
    fn of(body: Rect) -> Self {
        let text = if body.width < 72 { 2 } else { 1 };
        let bars = body.height.saturating_sub(13).max(4);
        let [legend, chart, difficulties, buttons, settings] =
            bands(body, [text, bars + 1 + text, 1, 1, 2]);
        let rows = Layout::vertical([bars, 1, text].map(Constraint::Length));
        let [spectrum, pointer, description] = inset(chart).layout(&rows);
        Self { legend, spectrum, pointer, description, difficulties, buttons, settings }
    }
}

pub fn choosing_controls(game: &Game, body: Rect) -> Vec<Control> {
    let areas = Areas::of(body);
    let help = "Click, or use ← → (or - + finely). Enter starts the clock.";
    let mut controls =
        vec![Control { area: areas.spectrum, ..Control::new(Press::Spectrum, "", help) }];
    let difficulties = Difficulty::ALL.map(Some).into_iter().chain([None]).map(Action::ChooseAny);
    controls.extend(buttons(game, areas.difficulties, &Vec::from_iter(difficulties)));
    let typing = Control::of(game, Action::ChooseTyped(String::new()));
    let mut middle = vec![Control { press: Press::Field, key: Some('t'), ..typing }];
    middle.extend(
        [Action::Start, Action::Explore, Action::NextRound].map(|it| Control::of(game, it)),
    );
    controls.extend(row(areas.buttons, middle));
    controls.extend(buttons(game, areas.settings, &[Action::NextClock, Action::NextOpponent]));
    controls
}

/// How many ranks `key` moves along the `spectrum`, if it is a key for that. An arrow moves a column.
pub fn slide(key: KeyCode, chooser: &Chooser, spectrum: Rect, focus: &Press) -> Option<isize> {
    let column = chooser.ranked().len().div_ceil(spectrum.width.max(1).into()) as isize;
    match (key, focus) {
        (KeyCode::Left, Press::Spectrum) => Some(-column),
        (KeyCode::Right, Press::Spectrum) => Some(column),
        (KeyCode::Home, _) => Some(isize::MIN),
        (KeyCode::End, _) => Some(isize::MAX),
        (KeyCode::Char('-'), _) => Some(-1),
        (KeyCode::Char('+' | '='), _) => Some(1),
        _ => None,
    }
}

/// The rank that column `x` stands for. The ends are the very easiest and the very hardest.
pub fn rank_at(chooser: &Chooser, spectrum: Rect, x: u16) -> usize {
    usize::from(x - spectrum.x) * (chooser.ranked().len() - 1)
        / usize::from(spectrum.width.max(2) - 1)
}

/// `typed` is the target that is being typed, if one is.
pub fn draw_choosing(
    frame: &mut Frame<'_>,
    game: &Game,
    chooser: &Chooser,
    body: Rect,
    typed: Option<&Field>,
) {
    let areas = Areas::of(body);
    let prompt = game.prompt().unwrap_or_default().fg(WHITE).bold();
    let counts = Difficulty::ALL
        .map(|it| format!("  {} {it}", chooser.spectrum().count(it)).fg(theme::of_difficulty(it)));
    if areas.legend.height > 1 {
        let lines = [prompt.into(), Line::from_iter(counts)];
        put(frame, areas.legend, Text::from_iter(lines).centered());
    } else {
        centre(frame, areas.legend, Line::from_iter([prompt].into_iter().chain(counts)));
    }
    draw_spectrum(frame, chooser, &areas);
    draw_opponent(frame, game, areas.settings);

    let Some(field) = typed else {
        let colour = chooser.difficulty().map_or(WHITE, theme::of_difficulty);
        let description = unbreakable(&chooser.description()).fg(colour).bold();
        return centre(frame, areas.description, description);
    };
    let columns = Layout::horizontal([8, 12].map(Constraint::Length)).flex(layout::Flex::Center);
    let [label, area] = areas.description.layout(&columns);
    let (text, cursor) = field.view(area);
    put(frame, label, "Target:".fg(YELLOW).bold());
    put(frame, area, text);
    frame.set_cursor_position(cursor);
}

/// A column's height is its target's rating. An impossible target has a cross.
fn draw_spectrum(frame: &mut Frame<'_>, chooser: &Chooser, areas: &Areas) {
    let (area, levels) = (areas.spectrum, 8 * u64::from(areas.spectrum.height));
    let columns = area.left()..area.right();
    let rating = |x| chooser.spectrum().rating(chooser.ranked()[rank_at(chooser, area, x)]);
    let bars = columns.clone().map(rating).map(|rating| {
        let height = rating.map_or(0, |rating| ((rating.get() * levels as f64) as u64).max(1));
        SparklineBar::from(height)
            .style(Style::new().fg(theme::of_difficulty(Difficulty::of(rating))))
    });
    put(frame, area, Sparkline::default().data(bars).max(levels));
    for x in columns.clone().filter(|&x| rating(x).is_none()) {
        let cross = "X".fg(theme::of_difficulty(Difficulty::Impossible));
        put(frame, Rect::new(x, area.bottom().saturating_sub(1), 1, 1), cross);
    }
    if let Some(rank) = chooser.rank()
        && let Some(x) = columns.min_by_key(|&x| rank_at(chooser, area, x).abs_diff(rank))
    {
        put(frame, Rect { x, width: 1, ..areas.pointer }, "▲".fg(WHITE).bold());
    }
}
