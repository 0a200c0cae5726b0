//! What every stage of the game shows: the header, the controls and the line of help.

use countdown_explorer::game::Round;
use countdown_explorer::play::{Game, Stage};
use ratatui::prelude::*;
use ratatui::widgets::Clear;

use super::controls::{Control, Places, Press, centre, put, rows_for};
use super::{GameScreen, controls, preparing, round};
use crate::tui::theme::{BLACK, BLUE, CYAN, GREEN, GREY, MAGENTA, RED, WHITE, YELLOW};
use crate::tui::widgets::{nameplate, panel, tile};

pub fn draw(frame: &mut Frame<'_>, screen: &GameScreen, game: &Game) {
    let (window, focus) = (frame.area(), screen.focus(game));
    let places = Places::of(game, window);
    let mut used = Vec::new();
    match game.stage() {
        Stage::Ready | Stage::Picking(_) => preparing::draw_picking(frame, game, places.body),
        Stage::Choosing(chooser) => {
            let typed = (focus == Press::Field).then_some(&screen.number);
            preparing::draw_choosing(frame, game, chooser, places.body, typed);
        }
        Stage::Playing(contest) if contest.is_open() => {
            used = round::draw_open(frame, game, contest, places.body, screen.working.text());
        }
        Stage::Playing(contest) => round::draw_result(frame, game, contest, places.body),
    }
    draw_header(frame, game, places.header, &used);
    centre(frame, places.house_rules, game.rules_in_force().unwrap_or_default().fg(MAGENTA).bold());
    let controls = controls(game, window);
    for control in &controls {
        draw_control(frame, screen, game, control, control.press == focus);
    }
    // A part of a seed would be no use.
    let seed = format!("seed {} ", game.seed()).fg(CYAN).into_right_aligned_line();
    let taken = controls.last().map_or(0, |control| control.area.right());
    if taken + (seed.width() as u16) < places.footer.right() {
        put(frame, Rect { x: taken, width: places.footer.right() - taken, ..places.footer }, seed);
    }
    draw_help(frame, screen, game, &controls, places.help);
}

/// Why something was refused, or else what the control under the pointer or the focus does.
fn draw_help(
    frame: &mut Frame<'_>,
    screen: &GameScreen,
    game: &Game,
    controls: &[Control],
    area: Rect,
) {
    let press = screen.hover.clone().unwrap_or_else(|| screen.focus(game));
    let help = controls.iter().find(|control| control.press == press);
    let text = if let Some(cause) = screen.refusal.clone().or_else(|| screen.field(game).overflow())
    {
        format!("Not taken: {cause}.").fg(RED).bold()
    } else if let Some(finale) = game.finale().filter(|_| press == controls[0].press) {
        finale.fg(YELLOW).bold()
    } else {
        help.map_or("", |control| &control.help).fg(CYAN)
    };
    // A long refusal covers the rows above.
    let height = rows_for(&text.content, area.width).max(area.height);
    let area = Rect { y: area.bottom().saturating_sub(height), height, ..area };
    put(frame, area, Clear);
    centre(frame, area, text);
}

fn draw_control(
    frame: &mut Frame<'_>,
    screen: &GameScreen,
    game: &Game,
    control: &Control,
    has_focus: bool,
) {
    let area = control.area;
    let is_picked = preparing::is_picked(game, &control.press);
    match control.press {
        Press::Spectrum => return,
        Press::Field if game.contest().is_some() => {
            let block = panel(&control.label, if has_focus { YELLOW } else { GREY });
            let (text, cursor) = screen.field(game).view(block.inner(area));
            put(frame, area, text.block(block));
            if has_focus {
                frame.set_cursor_position(cursor);
            }
            return;
        }
        _ if area.height == 1 => put(frame, area, button(control, has_focus)),
        _ if has_focus => put(frame, area, tile(&control.label, BLACK, YELLOW)),
        _ if is_picked => put(frame, area, tile(&control.label, WHITE, GREY)),
        _ => put(frame, area, tile(&control.label, WHITE, BLUE)),
    }
    // Colour alone does not show the focus.
    if has_focus {
        let beside = Rect::new(area.x.saturating_sub(1), area.y + area.height / 2, 1, 1);
        put(frame, beside, "▸".fg(YELLOW).bold());
    }
}

fn button(control: &Control, has_focus: bool) -> Line<'static> {
    let key = control.key.map(|key| format!(" {key}")).unwrap_or_default();
    let style = match (control.is_enabled, has_focus) {
        (false, _) => Style::new().fg(GREY),
        (true, false) => Style::new().bg(BLUE),
        (true, true) => Style::new().fg(BLACK).bg(YELLOW),
    };
    let spans = [key.fg(YELLOW).bold(), format!(" {} ", control.label).fg(WHITE)];
    Line::from_iter(spans.map(|span| span.patch_style(style)))
}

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

/// The tiles, the target and the score. `used` says which tiles the working has taken so far.
fn draw_header(frame: &mut Frame<'_>, game: &Game, header: Rect, used: &[bool]) {
    let pieces = pieces(game, used);
    let areas = areas(&pieces, header);
    let (left, right) = (areas[0].x, areas[areas.len() - 1].right());
    if let Some(contest) = game.contest().filter(|_| right > header.right()) {
        // Typed tiles can be too long to draw as tiles.
        return centre(frame, header, contest.round().to_string().fg(WHITE).bold());
    }
    if left >= header.x + SIDE {
        put(frame, header, nameplate("The game"));
    }
    let mut score = Text::from(format!("{} ", game.round_title()).fg(CYAN)).right_aligned();
    score.extend(game.standings().iter().map(|side| format!("{side} ").fg(YELLOW).bold()));
    put(frame, Rect { x: right, width: header.right().saturating_sub(right), ..header }, score);
    for (piece, area) in pieces.into_iter().zip(areas) {
        put(frame, area, piece);
    }
}
