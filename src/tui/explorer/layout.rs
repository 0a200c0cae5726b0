//! Where the explorer's parts go, in windows of each size.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use crate::tui::widgets::Header;

/// From this size the charts stand in a row under the sample.
const CHARTS_BELOW: Size = Size::new(108, 32);
/// From this size they stand in a column beside it.
const CHARTS_BESIDE: Size = Size::new(176, 38);

pub struct Places {
    pub header: Rect,
    pub notation_key: Rect,
    /// The sample and the boxes together, which other views can take over.
    pub body: Rect,
    pub sample: Rect,
    pub boxes: Rect,
    /// If there is room for them all at once.
    pub charts: Option<[Rect; 3]>,
    pub near_misses: Rect,
    pub status: Rect,
    pub keys: Rect,
}

impl Places {
    pub fn of(window: Rect) -> Self {
        let near_misses = if window.height >= 40 { 3 } else { 1 };
        let rows = [
            Length(Header::height(window)),
            Length(1),
            Fill(1),
            Length(near_misses),
            Length(1),
            Length(2),
        ];
        let [header, notation_key, middle, near_misses, status, keys] =
            window.layout(&Layout::vertical(rows));

        let fits = |size: Size| window.width >= size.width && window.height >= size.height;
        let (body, charts) = if fits(CHARTS_BESIDE) {
            let [body, charts] = middle.layout(&Layout::horizontal([Fill(2), Fill(1)]));
            (body, Some(charts.layout(&Layout::vertical([Fill(1); 3]))))
        } else if fits(CHARTS_BELOW) {
            let [body, charts] = middle.layout(&Layout::vertical([Fill(16), Fill(11)]));
            (body, Some(charts.layout(&Layout::horizontal([Fill(1); 3]))))
        } else {
            (middle, None)
        };
        // The boxes have what they need, and the sample takes the rest for its readings.
        let boxes = (body.width / 2).min(40.max(body.width * 3 / 8));
        let [sample, boxes] = body.layout(&Layout::horizontal([Fill(1), Length(boxes)]));
        Self { header, notation_key, body, sample, boxes, charts, near_misses, status, keys }
    }

    /// Gives the sample the whole body.
    pub fn with_wide_sample(self) -> Self {
        Self { sample: self.body, boxes: Rect::ZERO, ..self }
    }

    /// The rows of a list that fit in the body.
    pub fn page(&self) -> u64 {
        self.body.height.saturating_sub(2).max(1).into()
    }
}
