//! The bars that show where attempts have landed near the target.

use countdown_explorer::search::{NEAR, Search};
use ratatui::layout::Constraint::Length;
use ratatui::layout::Flex;
use ratatui::prelude::*;
use ratatui::widgets::Sparkline;

use crate::tui::theme::{CYAN, GREEN, GREY, YELLOW};

/// The most columns for one value's bar and the gap after it.
const WIDEST: usize = 5;
/// The scale starts this tall, so that the first landings are small.
const LEAST_SCALE: u64 = 8;

pub fn draw(frame: &mut Frame<'_>, area: Rect, search: &Search) {
    let (landings, target) = (search.totals().landings, search.survey().round().target.get());
    let low = format!(" near misses {} ", target as i64 - NEAR as i64);
    let high = format!(" {}", target + NEAR);
    let room = usize::from(area.width).saturating_sub(low.len() + high.len());
    let pitch = (room / landings.len()).clamp(1, WIDEST) as u16;
    let columns = [low.len() as u16, pitch * landings.len() as u16, high.len() as u16].map(Length);
    let [left, bars, right] = area.layout(&Layout::horizontal(columns).flex(Flex::Center));
    let foot = |area: Rect| area.rows().next_back().unwrap_or_default();
    frame.render_widget(low.fg(CYAN), foot(left));
    frame.render_widget(high.fg(CYAN), foot(right));

    let levels = 8 * u64::from(area.height);
    let most = landings.into_iter().fold(LEAST_SCALE, u64::max);
    for (at, count) in (0..).zip(landings) {
        let width = if pitch > 2 { pitch - 1 } else { pitch };
        let bar = Rect { x: bars.x + at * pitch, width, ..bars }.intersection(bars);
        let is_target = u64::from(at) == NEAR;
        // Rounded up, so that any landing at all shows.
        let height = (count as f64 * levels as f64 / most as f64).ceil() as u64;
        let heights = Sparkline::default().data(vec![height; width.into()]).max(levels);
        frame.render_widget(heights.fg(if is_target { GREEN } else { YELLOW }), bar);
        let mark = match count {
            _ if is_target && search.totals().hits > 0 => "◆".fg(GREEN),
            _ if is_target => "│".fg(GREEN),
            0 => "·".fg(GREY),
            _ => continue,
        };
        frame.render_widget(mark, foot(bar).centered_horizontally(Length(1)));
    }
}
