//! A round that is open: the clock, the running value and the hints.

use countdown_explorer::play::{Contest, Phase};
use ratatui::prelude::*;
use ratatui::widgets::Sparkline;

use super::outcome::span;
use crate::tui::theme::{CYAN, GREEN, MAGENTA, RED, WHITE, YELLOW};
use crate::tui::widgets::{Card, wrapped};

/// Gives back whether `working` uses each of the tiles so far.
pub fn draw(
    card: &mut Card,
    contest: &Contest,
    prompt: Option<String>,
    working: &str,
) -> Vec<bool> {
    match prompt {
        Some(prompt) => card.centre(4, prompt.fg(YELLOW).bold()),
        None => clock(card, contest),
    }
    if !contest.hints().is_empty() {
        let hints = Vec::from_iter(contest.hints().iter().map(|hint| hint.replace(' ', "\u{a0}")));
        let line = Line::from_iter(["Hint: ".fg(CYAN), hints.join(",  ").fg(GREEN)]);
        card.put(Rect::new(6, 14, 68, 2), wrapped(vec![line]));
    }
    if let Some(status) = contest.opponent_status() {
        card.centre(17, status.fg(MAGENTA));
    }
    let running = contest.running_value(working);
    let line = Line::from_iter(running.remarks.into_iter().flat_map(|it| [span(it), "   ".into()]));
    // While a number is being declared, the field has no room for the working.
    let so_far = (*contest.phase() == Phase::Declaring).then(|| working.fg(WHITE).into());
    card.put(Rect::new(6, 9, 68, 2), wrapped(so_far.into_iter().chain([line]).collect()));
    running.used
}

fn clock(card: &mut Card, contest: &Contest) {
    const WIDTH: u16 = 64;
    let Some((left, allowed)) = contest.time_left().zip(contest.settings().clock) else {
        return;
    };
    let colour = if left.as_secs() < 5 { RED } else { GREEN };
    let full = (left.div_duration_f64(allowed) * f64::from(WIDTH)).ceil() as u16;
    let bars = (0..WIDTH).map(|at| if at < full { 8 } else { 1 });
    card.put(Rect::new(4, 4, WIDTH, 1), Sparkline::default().data(bars).max(8).fg(colour));
    card.put(
        Rect::new(4 + WIDTH, 4, 8, 1),
        format!("{:>5} s", left.as_secs_f64().ceil()).fg(colour).bold(),
    );
}
