//! Sharing out a window of any size from 60 × 20.

use countdown_explorer::play::Game;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect};

use super::card::Card;

/// The parts that every stage has.
pub struct Places {
    pub header: Rect,
    pub house_rules: Rect,
    pub body: Rect,
    pub help: Rect,
    pub footer: Rect,
}

impl Places {
    pub fn of(game: &Game, window: Rect) -> Self {
        let card = Card::area_in(window);
        let rules = game.rules_in_force().map_or(0, |rules| Card::rows_for(&rules, card.width));
        let gap = u16::from(card.height >= 24);
        let rows = [Length(3), Length(rules), Fill(1), Length(gap), Length(2), Length(1)];
        let [header, house_rules, body, _, help, footer] = card.layout(&Layout::vertical(rows));
        Self { header, house_rules, body, help, footer }
    }
}

/// Whether a stage's `body` has room for larger pieces than at 80 × 24.
pub fn is_roomy(body: Rect) -> bool {
    body.width >= 90 && body.height >= 22
}

/// `area`, less a margin at each side.
pub fn inset(area: Rect) -> Rect {
    let margins = if area.width < 70 { 2 } else { 4 };
    area.centered_horizontally(Length(area.width.saturating_sub(margins)))
}

/// Bands of these heights, with the spare rows shared out above each. The last is at the foot.
pub fn bands<const N: usize>(area: Rect, heights: [u16; N]) -> [Rect; N] {
    let rows = [0].into_iter().chain(heights).map(Length);
    let bands = Layout::vertical(rows).flex(Flex::SpaceBetween).split(area);
    std::array::from_fn(|nth| bands[nth + 1])
}

/// Places for pieces of these widths, side by side in the middle of `area`. What does not fit goes
/// on to the row below.
pub fn flow(area: Rect, widths: &[u16]) -> Vec<Rect> {
    let span = |widths: &[u16], gap: u16| widths.iter().map(|width| width + gap).sum::<u16>() - gap;
    let gap = if widths.is_empty() || span(widths, 2) + 10 > area.width { 1 } else { 2 };
    let (mut places, mut rest, mut y) = (Vec::new(), widths, area.y);
    while !rest.is_empty() {
        // A column is kept at the left for the mark of the focus.
        let fit = (2..=rest.len()).take_while(|&count| span(&rest[..count], gap) < area.width);
        let (line, later) = rest.split_at(fit.last().unwrap_or(1));
        let mut x = area.x + area.width.saturating_sub(span(line, gap)).div_ceil(2);
        for &width in line {
            places.push(Rect::new(x, y, width, 1));
            x += width + gap;
        }
        (rest, y) = (later, y + 1);
    }
    places
}
