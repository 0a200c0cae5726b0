//! Choosing a target from the spectrum: easy on the left, and impossible on the right.

use countdown_explorer::difficulty::Difficulty;
use countdown_explorer::play::{Action, Chooser, Game};
use ratatui::crossterm::event::KeyCode;
use ratatui::prelude::*;
use ratatui::widgets::{Sparkline, SparklineBar};

use super::card::Card;
use super::control::{Command, Control, buttons, row};
use super::layout::{bands, inset};
use crate::tui::theme::{self, WHITE, YELLOW};
use crate::tui::widgets::{Field, unbreakable};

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

pub fn controls(game: &Game, body: Rect) -> Vec<Control> {
    let areas = Areas::of(body);
    let help = "Click, or use ← → (or - + finely). Enter starts the clock.";
    let mut controls =
        vec![Control { area: areas.spectrum, ..Control::new(Command::Spectrum, "", help) }];
    let difficulties = Difficulty::ALL.map(Some).into_iter().chain([None]).map(Action::ChooseAny);
    controls.extend(buttons(game, areas.difficulties, &Vec::from_iter(difficulties)));
    let typing = Control::of(game, Action::ChooseTyped(String::new()));
    let mut middle = vec![Control { command: Command::Field, key: Some('t'), ..typing }];
    middle.extend(
        [Action::Start, Action::Explore, Action::NextRound].map(|it| Control::of(game, it)),
    );
    controls.extend(row(areas.buttons, middle));
    controls.extend(buttons(game, areas.settings, &[Action::NextClock, Action::NextOpponent]));
    controls
}

/// How many ranks `key` moves along the `spectrum`, if it is a key for that. An arrow moves a column.
pub fn slide(key: KeyCode, chooser: &Chooser, spectrum: Rect, focus: &Command) -> Option<isize> {
    let column = chooser.ranked().len().div_ceil(spectrum.width.max(1).into()) as isize;
    match (key, focus) {
        (KeyCode::Left, Command::Spectrum) => Some(-column),
        (KeyCode::Right, Command::Spectrum) => Some(column),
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
pub fn draw(
    card: &mut Card<'_, '_>,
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
        card.put(areas.legend, Text::from_iter(lines).centered());
    } else {
        card.centre(areas.legend, Line::from_iter([prompt].into_iter().chain(counts)));
    }
    draw_spectrum(card, chooser, &areas);
    super::picking::draw_opponent(card, game, areas.settings);

    let Some(field) = typed else {
        let colour = chooser.difficulty().map_or(WHITE, theme::of_difficulty);
        let description = unbreakable(&chooser.description()).fg(colour).bold();
        return card.centre(areas.description, description);
    };
    let columns = Layout::horizontal([8, 12].map(Constraint::Length)).flex(layout::Flex::Center);
    let [label, area] = areas.description.layout(&columns);
    let (text, cursor) = field.view(area);
    card.put(label, "Target:".fg(YELLOW).bold());
    card.put(area, text);
    card.show_cursor(cursor);
}

/// A column's height is its target's rating. An impossible target has a cross.
fn draw_spectrum(card: &mut Card<'_, '_>, chooser: &Chooser, areas: &Areas) {
    let (area, levels) = (areas.spectrum, 8 * u64::from(areas.spectrum.height));
    let columns = area.left()..area.right();
    let rating = |x| chooser.spectrum().rating(chooser.ranked()[rank_at(chooser, area, x)]);
    let bars = columns.clone().map(rating).map(|rating| {
        let height = rating.map_or(0, |rating| ((rating.get() * levels as f64) as u64).max(1));
        SparklineBar::from(height)
            .style(Style::new().fg(theme::of_difficulty(Difficulty::of(rating))))
    });
    card.put(area, Sparkline::default().data(bars).max(levels));
    for x in columns.clone().filter(|&x| rating(x).is_none()) {
        let cross = "X".fg(theme::of_difficulty(Difficulty::Impossible));
        card.put(Rect::new(x, area.bottom().saturating_sub(1), 1, 1), cross);
    }
    if let Some(rank) = chooser.rank()
        && let Some(x) = columns.min_by_key(|&x| rank_at(chooser, area, x).abs_diff(rank))
    {
        card.put(Rect { x, width: 1, ..areas.pointer }, "▲".fg(WHITE).bold());
    }
}
