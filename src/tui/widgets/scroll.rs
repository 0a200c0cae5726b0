//! The keys that scroll.

use ratatui::crossterm::event::KeyCode;

/// The top row after `key`, when `rows` are seen through a window of `page`. `None` for other keys.
pub fn scrolled(key: KeyCode, top: u64, rows: u64, page: u64) -> Option<u64> {
    let (last, step) = (rows.saturating_sub(page), page.saturating_sub(1).max(1));
    let top = top.min(last);
    Some(match key {
        KeyCode::Up => top.saturating_sub(1),
        KeyCode::Down => top.saturating_add(1).min(last),
        KeyCode::PageUp => top.saturating_sub(step),
        KeyCode::PageDown => top.saturating_add(step).min(last),
        KeyCode::Home => 0,
        KeyCode::End => last,
        _ => return None,
    })
}
