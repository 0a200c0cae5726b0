//! The game's screen: the focus and what is being typed, and its keys, pastes and clicks.

mod burst;
mod controls;
mod draw;
mod preparing;
mod round;

use std::time::Duration;

use anyhow::Result;
use countdown_explorer::app::App;
use countdown_explorer::play::{
    Action, Change, Contest, Game, Phase, PlayError, Stage, TYPING_GAP,
};
use ratatui::Frame;
use ratatui::crossterm::event::MouseButton::Left;
use ratatui::crossterm::event::MouseEventKind::{Down, Drag, ScrollDown, ScrollUp};
use ratatui::crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers, MouseEvent};
use ratatui::layout::{Position, Rect};

use super::input::plain;
use super::screen::{Reply, Request, Screen, run_frame};
use super::widgets::Field;
use burst::{Burst, Meaning};
use controls::{Control, Places, Press, neighbour, shortcut};

#[derive(Default)]
pub struct GameScreen {
    /// With `None`, the first control of the stage has it.
    focus: Option<Press>,
    hover: Option<Press>,
    /// A target, or a declared number.
    number: Field,
    working: Field,
    /// Why the latest press was not taken.
    refusal: Option<String>,
    /// How much longer the player counts as typing the working.
    still_typing: Duration,
    /// Whether the last thing done was to ask for a hint.
    has_just_hinted: bool,
    /// An Enter in the working that may yet prove to be a pasted line break.
    burst: Option<Burst>,
    /// For the next reply.
    request: Option<Request>,
}

fn game(app: &App) -> &Game {
    app.game().expect("this screen shows only while the game is open")
}

fn phase(game: &Game) -> Option<Phase> {
    game.contest().map(Contest::phase)
}

fn takes_working(game: &Game) -> bool {
    game.contest().is_some_and(Contest::takes_working)
}

/// The controls of the present stage. The first is the same in any window.
fn controls(game: &Game, window: Rect) -> Vec<Control> {
    let Places { body, footer, .. } = Places::of(game, window);
    let mut controls = match game.stage() {
        Stage::Ready | Stage::Picking(_) => preparing::picking_controls(game, body),
        Stage::Choosing(_) => preparing::choosing_controls(game, body),
        Stage::Playing(contest) if contest.is_open() => round::open_controls(game, contest, body),
        Stage::Playing(contest) => round::result_controls(game, contest, body),
    };
    controls.extend(Control::ways_out(footer));
    controls
}

impl Screen for GameScreen {
    fn handle(&mut self, event: &Event, app: &mut App, window: Rect) -> Reply {
        if let Some(key) = event.as_key_press_event() {
            if !self.burst.as_mut().is_some_and(|burst| burst.push(key)) {
                self.end_burst(app)?;
                self.key(key, app, window)?;
            }
        } else if let Event::Paste(text) = event {
            self.end_burst(app)?;
            self.paste(text, game(app));
        } else if let Some(mouse) = event.as_mouse_event()
            && self.burst.is_none()
            && let Some(press) = self.mouse(mouse, game(app), window)
        {
            self.press(press, app)?;
        }
        Ok(self.request.take())
    }

    fn draw(&self, frame: &mut Frame<'_>, app: &App) {
        draw::draw(frame, self, game(app));
    }

    fn pass(&mut self, time: Duration, app: &mut App) -> Reply {
        self.still_typing = self.still_typing.saturating_sub(time);
        if let Some(burst) = &mut self.burst {
            burst.pass(time);
            if burst.is_over() {
                self.end_burst(app)?;
            }
        } else {
            self.run_clock(time, app)?;
        }
        Ok(self.request.take())
    }

    fn until_due(&self, app: &App) -> Option<Duration> {
        if self.burst.is_some() { Some(Burst::STEP) } else { app.until_due() }
    }

    fn wants_mouse(&self, _: &App) -> bool {
        true
    }
}

impl GameScreen {
    fn focus(&self, game: &Game) -> Press {
        self.focus.clone().unwrap_or_else(|| controls(game, Rect::ZERO).swap_remove(0).press)
    }

    /// The field that typing goes to.
    fn field(&self, game: &Game) -> &Field {
        if takes_working(game) { &self.working } else { &self.number }
    }

    fn field_mut(&mut self, game: &Game) -> &mut Field {
        self.refusal = None;
        if takes_working(game) { &mut self.working } else { &mut self.number }
    }

    fn run_clock(&mut self, time: Duration, app: &mut App) -> Result<()> {
        let update = run_frame(app, time)?;
        self.request = self.request.or(update.news.rings.then_some(Request::Bell));
        if let Some(change) = update.change {
            self.follow(change);
        }
        Ok(())
    }

    fn press(&mut self, press: Press, app: &mut App) -> Result<()> {
        match press {
            Press::Act(action) => self.act(action, app)?,
            Press::Spectrum => self.act(Action::Start, app)?,
            Press::Submit => {
                self.act(game(app).submission(self.number.text(), self.working.text()), app)?;
            }
            Press::Field => self.focus = Some(Press::Field),
            Press::Tap(_, tap) => self.field_mut(game(app)).edit(|text| tap.edit(text)),
            Press::Leave(request) => self.request = Some(request),
        }
        Ok(())
    }

    fn act(&mut self, action: Action, app: &mut App) -> Result<()> {
        self.has_just_hinted = action == Action::Hint;
        match app.play(action) {
            Ok(change) => self.follow(change),
            Err(PlayError::Search(failure)) => return Err(failure.into()),
            Err(refusal) => self.refusal = Some(refusal.to_string()),
        }
        Ok(())
    }

    /// Brings the focus and the fields into line with the game.
    fn follow(&mut self, change: Change) {
        self.refusal = None;
        match change {
            Change::Board | Change::Settings | Change::Revealed => return,
            Change::Started => self.working = Field::default(),
            _ => {}
        }
        (self.focus, self.hover) = (None, None);
        if change != Change::Hinted {
            self.number = Field::default();
        }
    }

    fn paste(&mut self, text: &str, game: &Game) {
        if game.types('1') {
            // A working keeps its line breaks, which do not always mean what a semicolon would.
            self.focus = Some(Press::Field);
            self.field_mut(game).paste(text, if takes_working(game) { "\n" } else { " " });
        } else {
            self.refusal = Some("there is nowhere to paste to just now".to_owned());
        }
    }

    /// Acts on the keys that were held back, if any were, and then lets their time pass.
    fn end_burst(&mut self, app: &mut App) -> Result<()> {
        let Some(burst) = self.burst.take() else { return Ok(()) };
        match burst.meaning() {
            Meaning::Enter { then } => {
                self.hand_in(app)?;
                for key in then.chars() {
                    self.key(KeyCode::Char(key).into(), app, Rect::ZERO)?;
                }
            }
            Meaning::Lines { text, has_enter } => {
                self.field_mut(game(app)).paste(text, "\n");
                if has_enter {
                    self.hand_in(app)?;
                }
            }
        }
        self.run_clock(burst.held_time, app)
    }

    /// A working that has just been cut short is not handed in before its player has been told.
    fn hand_in(&mut self, app: &mut App) -> Result<()> {
        let Some(overflow) = self.working.overflow() else { return self.press(Press::Submit, app) };
        // An edit that changes nothing clears the overflow, so that the next Enter is taken.
        self.working.edit(|_| {});
        self.refusal = Some(overflow);
        Ok(())
    }

    fn key(&mut self, key: KeyEvent, app: &mut App, window: Rect) -> Result<()> {
        (self.hover, self.refusal) = (None, None);
        let (game, has_just_hinted) = (game(app), std::mem::take(&mut self.has_just_hinted));
        let controls = controls(game, window);
        // Esc and then a key, typed quickly, arrive as Alt and that key.
        let press = match (key.code, key.modifiers == KeyModifiers::ALT) {
            (KeyCode::Char(sign), true) if game.types(sign) => {
                return self.key(key.code.into(), app, window);
            }
            (KeyCode::Char(letter), true) => shortcut(&controls, letter),
            (KeyCode::Char(letter @ ('h' | 'r')), _) if has_just_hinted => {
                shortcut(&controls, letter)
            }
            _ if self.is_too_late(key, game) || self.types(key, game) => None,
            _ => plain(key).and_then(|key| self.navigate(key, game, &controls)),
        };
        press.map_or(Ok(()), |press| self.press(press, app))
    }

    /// What is still being typed as the clock stops was meant for the working, and is dropped.
    fn is_too_late(&mut self, key: KeyEvent, game: &Game) -> bool {
        if !matches!(key.code, KeyCode::Char(_)) {
            return false;
        }
        let is_late = phase(game) == Some(Phase::Declaring) && !self.still_typing.is_zero();
        if is_late || phase(game) == Some(Phase::Thinking) && self.focus(game) == Press::Field {
            self.still_typing = TYPING_GAP;
        }
        is_late
    }

    /// Gives `key` to the field, and says whether it was one for that.
    fn types(&mut self, key: KeyEvent, game: &Game) -> bool {
        let is_arithmetic = match plain(key) {
            Some(KeyCode::Char(key)) => game.types(key),
            key => key == Some(KeyCode::Backspace) && takes_working(game),
        };
        if is_arithmetic {
            self.focus = Some(Press::Field);
        } else if self.focus(game) != Press::Field {
            return false;
        }
        self.burst = Burst::after(key).filter(|_| takes_working(game));
        self.burst.is_some() || self.field_mut(game).key(key)
    }

    /// Moves the focus, or gives what `key` presses.
    fn navigate(&mut self, key: KeyCode, game: &Game, controls: &[Control]) -> Option<Press> {
        let focus = self.focus(game);
        if let Stage::Choosing(chooser) = game.stage()
            && let Some(by) = preparing::slide(key, chooser, controls[0].area, &focus)
        {
            return Some(Press::Act(Action::ChooseRank(chooser.rank_after(by))));
        }
        let at = controls.iter().position(|control| control.press == focus).unwrap_or(0);
        let next = match (key, focus) {
            (KeyCode::Enter, Press::Field) => return Some(Press::Submit),
            (KeyCode::Enter | KeyCode::Char(' '), focus) => return Some(focus),
            (KeyCode::Char(letter), _) => return shortcut(controls, letter),
            (KeyCode::Esc, Press::Field) if phase(game).is_some() => {
                controls.iter().find(|control| control.press == Press::Submit)?
            }
            (KeyCode::Esc, Press::Field) => {
                self.number = Field::default();
                &controls[0]
            }
            (KeyCode::Esc, _) => &controls[0],
            (KeyCode::Tab, _) => &controls[(at + 1) % controls.len()],
            (KeyCode::BackTab, _) => &controls[(at + controls.len() - 1) % controls.len()],
            (arrow, _) => neighbour(controls, controls[at].area, arrow)?,
        };
        self.focus = Some(next.press.clone());
        None
    }

    fn mouse(&mut self, mouse: MouseEvent, game: &Game, window: Rect) -> Option<Press> {
        let (at, mut controls) = (Position::new(mouse.column, mouse.row), controls(game, window));
        if takes_working(game) {
            // The round's own tiles can be clicked, as well as those of the keypad.
            let tiles = draw::tile_areas(game, Places::of(game, window).header);
            let keys = controls.iter_mut().filter(|it| matches!(it.press, Press::Tap(..)));
            for (key, tile) in keys.zip(tiles).filter(|(_, tile)| tile.contains(at)) {
                key.area = tile;
            }
        }
        let control = controls.into_iter().find(|control| control.area.contains(at));
        let under = control.as_ref().map(|control| control.press.clone());
        if under.is_some() && under != self.hover {
            self.refusal = None;
        }
        self.hover = under;
        let control = control?;
        if let (Press::Spectrum, Stage::Choosing(chooser)) = (&control.press, game.stage()) {
            let rank = match mouse.kind {
                Down(Left) | Drag(Left) => preparing::rank_at(chooser, control.area, at.x),
                ScrollUp => chooser.rank_after(-1),
                ScrollDown => chooser.rank_after(1),
                _ => return None,
            };
            return Some(Press::Act(Action::ChooseRank(rank)));
        }
        if mouse.kind != Down(Left) {
            return None;
        }
        // While a round is open, clicks leave the keys with the field.
        let is_open = game.contest().is_some_and(Contest::is_open);
        self.focus = Some(if is_open { Press::Field } else { control.press.clone() });
        Some(control.press)
    }
}
