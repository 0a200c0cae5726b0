//! What every stage of the game shows: the header, the controls and the line of help.

use countdown_explorer::play::Stage;
use ratatui::prelude::*;
use ratatui::widgets::{Block, BorderType, Clear};

use super::card::Card;
use super::control::{Command, Control};
use super::layout::Places;
use super::state::GameScreen;
use super::{choosing, header, picking, playing, results};
use crate::tui::theme::{BLACK, BLUE, CYAN, GREY, MAGENTA, RED, WHITE, YELLOW};
use crate::tui::widgets::{panel, tile};

pub fn draw(frame: &mut Frame<'_>, screen: &GameScreen) {
    let (game, window) = (&screen.game, frame.area());
    let (places, card) = (Places::of(game, window), &mut Card(frame));
    let border = Card::area_in(window).outer(Margin::new(2, 1));
    if window.width >= border.width + 2 && window.height >= Card::area_in(window).height + 2 {
        card.put(border, Block::bordered().border_type(BorderType::Rounded).border_style(BLUE));
    }
    let mut used = Vec::new();
    match game.stage() {
        Stage::Ready | Stage::Picking(_) => picking::draw(card, game, places.body),
        Stage::Choosing(chooser) => {
            let typed = (screen.focus == Command::Field).then_some(&screen.number);
            choosing::draw(card, game, chooser, places.body, typed);
        }
        Stage::Playing(contest) if contest.is_open() => {
            used = playing::draw(card, game, contest, places.body, screen.working.text());
        }
        Stage::Playing(contest) => results::draw(card, game, contest, places.body),
    }
    header::draw(card, game, places.header, &used);
    card.centre(places.house_rules, game.rules_in_force().unwrap_or_default().fg(MAGENTA).bold());
    let controls = screen.controls(window);
    for control in &controls {
        draw_control(card, screen, control);
    }
    // A part of a seed would be no use.
    let seed = format!("seed {} ", game.seed()).fg(CYAN).into_right_aligned_line();
    let taken = controls.last().map_or(0, |control| control.area.right());
    if taken + (seed.width() as u16) < places.footer.right() {
        card.put(Rect { x: taken, width: places.footer.right() - taken, ..places.footer }, seed);
    }
    draw_help(card, screen, &controls, places.help);
}

/// Why something was refused, or else what the control under the pointer or the focus does.
fn draw_help(card: &mut Card<'_, '_>, screen: &GameScreen, controls: &[Control], area: Rect) {
    let command = screen.hover.as_ref().unwrap_or(&screen.focus);
    let help = controls.iter().find(|control| control.command == *command);
    let text = if let Some(cause) = screen.refusal.clone().or_else(|| screen.field().overflow()) {
        format!("Not taken: {cause}.").fg(RED).bold()
    } else if let Some(finale) = screen.game.finale().filter(|_| *command == controls[0].command) {
        finale.fg(YELLOW).bold()
    } else {
        help.map_or("", |control| &control.help).fg(CYAN)
    };
    // A long refusal covers the rows above.
    let height = Card::rows_for(&text.content, area.width).max(area.height);
    let area = Rect { y: area.bottom().saturating_sub(height), height, ..area };
    card.put(area, Clear);
    card.centre(area, text);
}

fn draw_control(card: &mut Card<'_, '_>, screen: &GameScreen, control: &Control) {
    let (area, has_focus) = (control.area, control.command == screen.focus);
    let is_picked = picking::is_picked(&screen.game, &control.command);
    match control.command {
        Command::Spectrum => return,
        Command::Field if screen.phase().is_some() => {
            let block = panel(&control.label, if has_focus { YELLOW } else { GREY });
            let (text, cursor) = screen.field().view(block.inner(area));
            card.put(area, text.block(block));
            if has_focus {
                card.show_cursor(cursor);
            }
            return;
        }
        _ if area.height == 1 => card.put(area, button(control, has_focus)),
        _ if has_focus => card.put(area, tile(&control.label, BLACK, YELLOW)),
        _ if is_picked => card.put(area, tile(&control.label, WHITE, GREY)),
        _ => card.put(area, tile(&control.label, WHITE, BLUE)),
    }
    // Colour alone does not show the focus.
    if has_focus {
        let beside = Rect::new(area.x.saturating_sub(1), area.y + area.height / 2, 1, 1);
        card.put(beside, "▸".fg(YELLOW).bold());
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
