//! The keys that move through a list.

use ratatui::crossterm::event::KeyCode;

/// Where `key` leads from row `from` of `rows`, with `page` of them in view. `None` for other keys.
pub fn moved(key: KeyCode, from: u64, rows: u64, page: u64) -> Option<u64> {
    let step = page.saturating_sub(1).max(1);
    let to = match key {
        KeyCode::Up => from.saturating_sub(1),
        KeyCode::Down => from.saturating_add(1),
        KeyCode::PageUp => from.saturating_sub(step),
        KeyCode::PageDown => from.saturating_add(step),
        KeyCode::Home => 0,
        KeyCode::End => u64::MAX,
        _ => return None,
    };
    Some(to.min(rows.saturating_sub(1)))
}
