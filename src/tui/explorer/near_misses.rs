//! The bars that show where attempts have landed near the target.

use countdown_explorer::search::{NEAR, Search};
use ratatui::layout::Constraint::Length;
use ratatui::layout::Flex;
use ratatui::prelude::*;
use ratatui::widgets::{Sparkline, SparklineBar};

use crate::tui::theme::{CYAN, GREEN, GREY, YELLOW};

pub fn draw(frame: &mut Frame<'_>, area: Rect, search: &Search) {
    let Some(foot) = area.rows().next_back() else { return };
    let (landings, target) = (search.totals().landings, search.survey().round().target.get());
    let (low, high) =
        (format!(" near misses {} ", target as i64 - NEAR as i64), format!(" {}", target + NEAR));
    let each =
        (usize::from(area.width).saturating_sub(low.len() + high.len()) / landings.len()).max(1);
    let columns = [low.len(), each * landings.len(), high.len()].map(|width| Length(width as u16));
    let [left, bars, right] = area.layout(&Layout::horizontal(columns).flex(Flex::Center));
    frame.render_widget(Line::from(low.fg(CYAN)).right_aligned(), left.intersection(foot));
    frame.render_widget(high.fg(CYAN), right.intersection(foot));

    // The scale starts tall, so that the first landings are small, and any at all shows.
    let levels = 8 * u64::from(area.height);
    let most = landings.into_iter().fold(8, u64::max);
    let data = (0..).zip(landings).flat_map(|(at, count)| {
        let height = (count as f64 * levels as f64 / most as f64).ceil() as u64;
        let bar = SparklineBar::from(height).style(Style::new().fg(if at == NEAR {
            GREEN
        } else {
            YELLOW
        }));
        std::iter::repeat_n(bar, each)
    });
    frame.render_widget(Sparkline::default().data(data).max(levels), bars);
    for (at, count) in (0..).zip(landings) {
        let middle = Rect { x: bars.x + at * each as u16 + each as u16 / 2, width: 1, ..foot }
            .intersection(bars);
        match (u64::from(at), count) {
            (NEAR, 0) => frame.render_widget("│".fg(GREEN), middle),
            (NEAR, _) => frame.render_widget("◆".fg(GREEN), middle),
            (_, 0) => frame.render_widget("·".fg(GREY), middle),
            _ => {}
        }
    }
}
