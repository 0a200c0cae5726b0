//! A round that is open: the clock, the working and its running value, the keypad and the hints.

use countdown_explorer::play::{Action, Contest, Game, Phase, SCORING};
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use ratatui::widgets::Sparkline;

use super::card::Card;
use super::control::{Command, Control, row};
use super::layout::{bands, flow, inset, is_roomy};
use crate::tui::theme::{CYAN, GREEN, MAGENTA, RED, SILVER, WHITE, YELLOW};
use crate::tui::widgets::{Spacing, styled, wrapped};

struct Areas {
    clock: Rect,
    field: Rect,
    /// Under the field.
    value: Rect,
    keypad: Rect,
    hints: Rect,
    opponent: Rect,
    buttons: Rect,
}

impl Areas {
    fn of(body: Rect) -> Self {
        let (clock, keypad) = if is_roomy(body) { (2, 3) } else { (1, 2) };
        let news = body.height.saturating_sub(clock + keypad + 6).min(4);
        let [clock, working, keypad, news, buttons] = bands(body, [clock, 5, keypad, news, 1]);
        let [field, value] = inset(working).layout(&Layout::vertical([Length(3), Fill(1)]));
        let [hints, opponent] = news.layout(&Layout::vertical([Fill(1), Length(1)]));
        let value = value.inner(Margin::new(2, 0));
        Self { clock: inset(clock), field, value, keypad, hints: inset(hints), opponent, buttons }
    }
}

pub fn controls(game: &Game, contest: &Contest, body: Rect) -> Vec<Control> {
    let areas = Areas::of(body);
    let help = match contest.phase() {
        Phase::Declaring => "Type it. Enter alone declares your working so far, or passes.",
        _ => "Type a working and Enter. Esc frees the keys h, r and q.",
    };
    let field = Control::new(Command::Field, contest.field_title(), help);
    let mut controls = vec![Control { area: areas.field, ..field }];
    controls.extend(keypad(contest, areas.keypad));
    let submit = Control::of(game, game.submission("", ""));
    let mut buttons = vec![Control { command: Command::Submit, ..submit }];
    buttons.extend([Action::Hint, Action::Reveal, Action::Explore].map(|it| Control::of(game, it)));
    controls.extend(row(areas.buttons, buttons));
    controls
}

/// Its keys are tiles if there is room, and otherwise buttons.
fn keypad(contest: &Contest, area: Rect) -> Vec<Control> {
    let key = |(place, tap)| Control::new(Command::Tap(place, tap), tap, tap.help());
    let mut keys = Vec::from_iter(contest.keypad().into_iter().enumerate().map(key));
    let as_tiles = flow(area, &Vec::from_iter(keys.iter().map(|key| key.width().max(5))));
    if area.height < 3 || as_tiles.iter().any(|tile| tile.y > area.y) {
        return row(area, keys);
    }
    for (key, tile) in keys.iter_mut().zip(as_tiles) {
        key.area = Rect { height: 3, ..tile };
    }
    keys
}

/// Gives back whether `working` uses each of the tiles so far.
pub fn draw(
    card: &mut Card<'_, '_>,
    game: &Game,
    contest: &Contest,
    body: Rect,
    working: &str,
) -> Vec<bool> {
    let areas = Areas::of(body);
    match game.prompt() {
        Some(prompt) => card.centre(areas.clock, prompt.fg(YELLOW).bold()),
        None => draw_clock(card, contest, areas.clock),
    }
    draw_hints(card, contest.hints(), areas.hints);
    if let Some(status) = contest.opponent_status() {
        card.centre(areas.opponent, status.fg(MAGENTA));
    }
    let running = contest.running_value(working);
    let mut line = Line::default();
    if contest.phase() == Phase::Declaring && !working.is_empty() {
        // The field has no room for the working now.
        line.push_span(format!("{} ", working.replace('\n', " ↵ ")).fg(WHITE));
    }
    for remark in styled(&running.remarks, Spacing::Tight, areas.value.width) {
        line.extend(remark.into_iter().chain(["   ".into()]));
    }
    card.put(areas.value, wrapped(vec![line]));
    running.used
}

fn draw_clock(card: &mut Card<'_, '_>, contest: &Contest, area: Rect) {
    let Some((left, allowed)) = contest.time_left().zip(contest.settings().clock) else { return };
    let [bar, figure] = area.layout(&Layout::horizontal([Fill(1), Length(7)]));
    let colour = if contest.is_nearly_up() { RED } else { GREEN };
    let full = (left.div_duration_f64(allowed) * f64::from(bar.width)).ceil() as u16;
    let top = 8 * u64::from(bar.height);
    let columns = (0..bar.width).map(|column| if column < full { top } else { 1 });
    card.put(bar, Sparkline::default().data(columns).max(top).fg(colour));
    let seconds = format!("{} s ", contest.seconds_left().unwrap_or_default()).fg(colour).bold();
    card.put(figure.rows().next_back().unwrap_or_default(), seconds.into_right_aligned_line());
}

/// The latest is in bold, and the oldest are left out if need be.
fn draw_hints(card: &mut Card<'_, '_>, hints: &[String], area: Rect) {
    let Some((latest, earlier)) = hints.split_last() else {
        return card.centre(area, SCORING.fg(SILVER));
    };
    let whole = |hint: &str| format!("{}.", hint.replace(' ', "\u{a0}"));
    let mut line = Line::from("Hint: ".fg(CYAN));
    line.extend(earlier.iter().flat_map(|hint| [whole(hint).fg(GREEN), "  ".into()]));
    line.extend([whole(latest).fg(GREEN).bold(), "  ".into()]);
    let text = wrapped(vec![line]).centered();
    let hidden = (text.line_count(area.width) as u16).saturating_sub(area.height);
    card.put(area, text.scroll((hidden, 0)));
}
