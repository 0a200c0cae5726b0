//! A round that is open: the clock, the running value and the hints.

use countdown_explorer::check::{Obstacle, Unreadable, check_unfinished};
use countdown_explorer::play::{Contest, Phase};
use countdown_explorer::prose::{capitalised, counted, distance};
use ratatui::prelude::*;
use ratatui::widgets::Sparkline;

use crate::tui::theme::{CYAN, GREEN, GREY, MAGENTA, RED, WHITE, YELLOW};
use crate::tui::widgets::{Card, wrapped};

/// Gives back the tiles that `working` uses so far.
pub fn draw(card: &mut Card, contest: &Contest, working: &str) -> Vec<u64> {
    match contest.phase() {
        Phase::Declaring => card.centre(4, "Time's up! What have you got?".fg(YELLOW).bold()),
        Phase::Explaining(number) => card.centre(
            4,
            format!("You declared {number}. Take your time, and show how.").fg(YELLOW).bold(),
        ),
        _ => clock(card, contest),
    }
    if let Some(steps) = contest.hints() {
        let steps =
            Vec::from_iter(steps.iter().map(|step| format!("{step:#}").replace(' ', "\u{a0}")))
                .join(",  ");
        let hint = if steps.is_empty() { "one tile is enough".to_owned() } else { steps };
        card.put(
            Rect::new(6, 14, 68, 2),
            wrapped(vec![Line::from_iter(["Hint: ".fg(CYAN), hint.fg(GREEN)])]),
        );
    }
    if contest.settings().opponent.is_some() {
        let attempts = counted(contest.search().totals().attempts, "attempt");
        card.centre(
            17,
            format!("The search has made {attempts}, and is keeping its answer to itself.")
                .fg(MAGENTA),
        );
    }
    let verdict = check_unfinished(working, &contest.round());
    let (line, used) = match verdict.as_ref().map(|verdict| (verdict.working(), verdict.away())) {
        Err(Unreadable { obstacle: Obstacle::Empty, .. }) => (Line::default(), Vec::new()),
        Ok((Ok(working), away)) => {
            let value = format!("= {}, {}", working.value(), distance(away.unwrap_or_default()));
            let colour = if away == Some(0) { GREEN } else { WHITE };
            (
                Line::from_iter([
                    value.fg(colour).bold(),
                    format!("   using {}", working.tiles()).fg(CYAN),
                ]),
                working.tiles().to_vec(),
            )
        }
        Ok((Err(fault), _)) => (capitalised(fault).fg(RED).into(), Vec::new()),
        Err(unreadable) => (unreadable.to_string().fg(GREY).into(), Vec::new()),
    };
    // While a number is being declared, the field has no room for the working.
    let so_far = (*contest.phase() == Phase::Declaring).then(|| working.fg(WHITE).into());
    let lines = so_far.into_iter().chain([line]).collect();
    card.put(Rect::new(6, 9, 68, 2), wrapped(lines));
    used
}

fn clock(card: &mut Card, contest: &Contest) {
    const WIDTH: u16 = 64;
    let Some((left, allowed)) = contest.time_left().zip(contest.settings().clock) else {
        return card.centre(4, "No clock. Hand in when you are ready.".fg(CYAN));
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
