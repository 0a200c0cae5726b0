//! What the explorer's keys do.

use countdown_explorer::game::read_number;
use countdown_explorer::search::Pace;
use ratatui::crossterm::event::{KeyCode, KeyEvent};
use ratatui::layout::Rect;

use super::draw::Places;
use super::{Explorer, Watching, sample};
use crate::tui::input::plain;
use crate::tui::request::Request;
use crate::tui::widgets::{Field, scrolled};

impl Explorer {
    pub fn key(&mut self, key: KeyEvent, window: Rect) -> Option<Request> {
        if self.typed_rate.is_some() {
            self.type_rate(key);
            return None;
        }
        let letter = match plain(key)? {
            KeyCode::Char(letter) => letter.to_ascii_lowercase(),
            KeyCode::Esc if self.reveal_top.is_some() => 'r',
            other => {
                self.scroll(other, window);
                return None;
            }
        };
        match letter {
            ' ' | 'c' if self.is_stopped() => self.carry_on(),
            ' ' => (self.is_paused, self.sample_top) = (!self.is_paused, None),
            'c' => (self.is_paused, self.sample_top) = (false, None),
            '+' | '=' => self.resample(Watching::sample_more),
            '-' | '_' => self.resample(Watching::sample_fewer),
            '0'..='9' if self.is_still() => _ = self.typed_rate.insert(Field::default()).key(key),
            'r' => self.reveal_top = self.reveal_top.is_none().then_some(0),
            'b' => self.set_pace(Pace::BEEB),
            'f' => self.set_pace(Pace::Max),
            'a' => self.set_pace(Pace::Ramp),
            '[' => self.set_pace(Watching::slower(self.rate())),
            ']' if self.watching.pace != Pace::Max => {
                self.set_pace(Watching::faster(self.pacer.rate()))
            }
            'm' => self.watching.mute ^= true,
            'n' => return Some(Request::RandomRound),
            'e' => return Some(Request::TypeRound),
            'g' => return Some(Request::Play),
            'o' => return Some(Request::Options),
            '?' => return Some(Request::Info),
            'q' => return Some(Request::Quit),
            _ => {}
        }
        None
    }

    fn carry_on(&mut self) {
        self.run.iter_mut().for_each(|run| run.carry_on());
        (self.is_paused, self.sample_top, self.reveal_top) = (false, None, None);
        // The ramp starts again, and a pace that was chosen stays.
        self.set_pace(self.watching.pace);
    }

    fn resample(&mut self, change: impl FnOnce(&mut Watching)) {
        change(&mut self.watching);
        self.sample_top = None;
    }

    fn type_rate(&mut self, key: KeyEvent) {
        let Some(field) = &mut self.typed_rate else { return };
        match (key.code, read_number(field.text())) {
            (KeyCode::Esc, _) => self.typed_rate = None,
            (KeyCode::Enter, Ok(rate)) => {
                self.typed_rate = None;
                self.resample(|watching| watching.sample = rate);
            }
            _ => _ = field.key(key),
        }
    }

    fn scroll(&mut self, key: KeyCode, window: Rect) {
        let Some(run) = &self.run else { return };
        let page = Places::of(window).body.height.saturating_sub(2).into();
        if let Some(top) = self.reveal_top {
            let rows = run.search.survey().answer().workings().len() as u64;
            self.reveal_top = scrolled(key, top, rows, page).or(Some(top));
        } else if self.is_still() {
            let (top, rows) =
                (self.sample_top.unwrap_or(u64::MAX), sample::rows(run, self.watching.sample));
            self.sample_top = scrolled(key, top, rows, page).or(self.sample_top);
        }
    }
}
