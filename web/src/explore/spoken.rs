//! What a screen reader says of a closest or a hit.

use countdown_explorer::explore::Exploration;
use countdown_explorer::prose::Line;

/// The top box, without the notation, which makes no sense read aloud.
pub fn announcement(exploration: &Exploration) -> String {
    let passage = match exploration.hits().len().checked_sub(1) {
        Some(latest) => exploration.account(latest),
        None => exploration.closest_box(),
    };
    let mut sentences = vec![passage.title];
    for line in &passage.lines {
        if matches!(line, Line::Notice(_) | Line::Working(_) | Line::Solution(_)) {
            sentences.push(format!("{line:#}").trim_end_matches(['♪', ' ', '.']).to_owned());
        }
    }
    sentences.join(". ") + "."
}
