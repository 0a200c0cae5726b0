//! A round: the clock, the working and the keypad while it is open, and then what each side made.

use countdown_explorer::play::{Action, Contest, Game, Phase};
use countdown_explorer::prose::{Passage, game::SCORING};
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use ratatui::widgets::Sparkline;

use super::controls::{Control, Press, bands, buttons, centre, flow, inset, is_roomy, put, row};
use crate::tui::theme::{CYAN, GREEN, MAGENTA, RED, SILVER, WHITE, YELLOW};
use crate::tui::widgets::{PassageBox, Spacing, styled, wrapped};

/// Where the parts go while the round is open.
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

pub fn open_controls(game: &Game, contest: &Contest, body: Rect) -> Vec<Control> {
    let areas = Areas::of(body);
    let help = match contest.phase() {
        Phase::Declaring => "Type it. Enter alone declares your working so far, or passes.",
        _ => "Type a working and Enter. Esc frees the keys h, r and q.",
    };
    let field = Control::new(Press::Field, contest.field_title(), help);
    let mut controls = vec![Control { area: areas.field, ..field }];
    controls.extend(keypad(contest, areas.keypad));
    let submit = Control::of(game, game.submission("", ""));
    let mut buttons = vec![Control { press: Press::Submit, ..submit }];
    buttons.extend([Action::Hint, Action::Reveal, Action::Explore].map(|it| Control::of(game, it)));
    controls.extend(row(areas.buttons, buttons));
    controls
}

/// Its keys are tiles if there is room, and otherwise buttons.
fn keypad(contest: &Contest, area: Rect) -> Vec<Control> {
    let key = |(place, tap)| Control::new(Press::Tap(place, tap), tap, tap.help());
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
pub fn draw_open(
    frame: &mut Frame<'_>,
    game: &Game,
    contest: &Contest,
    body: Rect,
    working: &str,
) -> Vec<bool> {
    let areas = Areas::of(body);
    match game.prompt() {
        Some(prompt) => centre(frame, areas.clock, prompt.fg(YELLOW).bold()),
        None => draw_clock(frame, contest, areas.clock),
    }
    draw_hints(frame, contest.hints(), areas.hints);
    if let Some(status) = contest.opponent_status() {
        centre(frame, areas.opponent, status.fg(MAGENTA));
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
    put(frame, areas.value, wrapped(vec![line]));
    running.used
}

fn draw_clock(frame: &mut Frame<'_>, contest: &Contest, area: Rect) {
    let Some((left, allowed)) = contest.time_left().zip(contest.settings().clock) else { return };
    let [bar, figure] = area.layout(&Layout::horizontal([Fill(1), Length(7)]));
    let colour = if contest.is_nearly_up() { RED } else { GREEN };
    let full = (left.div_duration_f64(allowed) * f64::from(bar.width)).ceil() as u16;
    let top = 8 * u64::from(bar.height);
    let columns = (0..bar.width).map(|column| if column < full { top } else { 1 });
    put(frame, bar, Sparkline::default().data(columns).max(top).fg(colour));
    let seconds = format!("{} s ", contest.seconds_left().unwrap_or_default()).fg(colour).bold();
    put(frame, figure.rows().next_back().unwrap_or_default(), seconds.into_right_aligned_line());
}

/// The latest is in bold, and the oldest are left out if need be.
fn draw_hints(frame: &mut Frame<'_>, hints: &[String], area: Rect) {
    let Some((latest, earlier)) = hints.split_last() else {
        return centre(frame, area, SCORING.fg(SILVER));
    };
    let whole = |hint: &str| format!("{}.", hint.replace(' ', "\u{a0}"));
    let mut line = Line::from("Hint: ".fg(CYAN));
    line.extend(earlier.iter().flat_map(|hint| [whole(hint).fg(GREEN), "  ".into()]));
    line.extend([whole(latest).fg(GREEN).bold(), "  ".into()]);
    let text = wrapped(vec![line]).centered();
    let hidden = (text.line_count(area.width) as u16).saturating_sub(area.height);
    put(frame, area, text.scroll((hidden, 0)));
}

/// The rows of a box with one line in it.
const LEAST_BOX: u16 = 3;

/// The boxes, and the buttons.
fn result_areas(body: Rect) -> [Rect; 2] {
    body.layout(&Layout::vertical([Fill(1), Length(1)]))
}

pub fn result_controls(game: &Game, contest: &Contest, body: Rect) -> Vec<Control> {
    let actions: &[Action] = match contest.is_over() {
        true => &[Action::NextRound, Action::Deal, Action::Reveal, Action::Explore],
        false => &[Action::StopOpponent, Action::Reveal, Action::Explore],
    };
    buttons(game, result_areas(body)[1], actions)
}

pub fn draw_result(frame: &mut Frame<'_>, game: &Game, contest: &Contest, body: Rect) {
    let area = inset(result_areas(body)[0]);
    let (player, opponent) = (contest.player_box(), contest.opponent_box());
    // A match ends on its list of rounds, until an answer is asked for.
    let is_finale = game.finale().is_some() && contest.revealed().is_none();
    let answer = if is_finale {
        Some(scorecard(game, area.height.saturating_sub(LEAST_BOX)))
    } else {
        contest.answer_box()
    };
    // In a narrow window, the player's title needs more than half.
    let player_width = if opponent.is_some() { (area.width / 2).max(32) } else { area.width };
    let columns = Layout::horizontal([Length(player_width), Fill(1)]);
    let [left, right] = area.layout(&columns);

    // The answer is what was last asked for, so it has first call on the rows.
    let answer_rows = rows(&answer, area).min(area.height.saturating_sub(LEAST_BOX));
    let side_rows = rows(&player, left).max(rows(&opponent, right)).min(area.height - answer_rows);
    let stack = Layout::vertical([Length(side_rows), Length(answer_rows), Fill(1)]);
    let [sides, below, rest] = area.layout(&stack);
    let [left, right] = sides.layout(&columns);
    let so_far = (rest.height >= LEAST_BOX && !is_finale).then(|| scorecard(game, rest.height));
    let below = if so_far.is_none() { below.union(rest) } else { below };
    let boxes = [(player, left, YELLOW), (opponent, right, MAGENTA), (answer, below, GREEN)];
    for (passage, area, colour) in boxes.into_iter().chain([(so_far, rest, CYAN)]) {
        put(frame, area, passage.as_ref().map(|passage| PassageBox { passage, colour }));
    }
}

/// The scorecard, with as many of the latest rounds as fit in a box of this height.
fn scorecard(game: &Game, height: u16) -> Passage {
    let mut card = game.scorecard();
    if let earlier @ 1.. = card.lines.len().saturating_sub(height.saturating_sub(2).into()) {
        card.lines.drain(..earlier);
        card.footnote = format!("and {earlier} before");
    }
    card
}

fn rows(passage: &Option<Passage>, area: Rect) -> u16 {
    let height = |passage| PassageBox { passage, colour: CYAN }.height(area.width, Spacing::Roomy);
    passage.as_ref().map_or(0, height)
}
