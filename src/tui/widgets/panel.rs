//! A box with a title.

use ratatui::prelude::*;
use ratatui::widgets::{Block, BorderType, Padding};

pub fn panel(title: &str, colour: Color) -> Block<'static> {
    let block = Block::bordered().border_type(BorderType::Rounded).border_style(colour);
    block.title(format!(" {title} ").fg(colour).bold()).padding(Padding::horizontal(1))
}
