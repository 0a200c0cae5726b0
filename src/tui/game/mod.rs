//! The game, by keys and by mouse.

mod contest;
mod controls;
mod draw;
mod keys;
mod outcome;
mod spectrum;

use std::borrow::Borrow;
use std::time::Duration;

use countdown_explorer::game::{Round, Seed};
use countdown_explorer::play::{Action, Change, Contest, Game, Phase, Refusal, Score, Settings};

use super::request::Request;
use super::widgets::Field;
use controls::Command;

pub struct GameScreen {
    game: Game,
    focus: Command,
    hover: Option<Command>,
    /// A target, or a declared number.
    number: Field,
    working: Field,
    /// Why what was typed was not taken.
    refusal: Option<String>,
    /// How much longer the player counts as typing the working.
    still_typing: Duration,
    pub bell: bool,
}

impl GameScreen {
    pub fn new(
        seed: Seed,
        settings: impl Borrow<Settings>,
        round: Option<Round>,
    ) -> anyhow::Result<Self> {
        let mut game = Game::new(seed, *settings.borrow());
        round.map(|round| game.play(round)).transpose()?;
        let focus = controls::of(&game).remove(0).command;
        let (number, working) = Default::default();
        Ok(Self {
            game,
            focus,
            hover: None,
            number,
            working,
            refusal: None,
            still_typing: Duration::ZERO,
            bell: false,
        })
    }

    pub fn score(&self) -> Score {
        self.game.score()
    }

    fn phase(&self) -> Option<&Phase> {
        self.game.contest().map(Contest::phase)
    }

    /// The field that typing goes to.
    fn field(&self) -> &Field {
        if self.takes_working() { &self.working } else { &self.number }
    }

    fn field_mut(&mut self) -> &mut Field {
        self.refusal = None;
        if self.takes_working() { &mut self.working } else { &mut self.number }
    }

    fn takes_working(&self) -> bool {
        matches!(self.phase(), Some(Phase::Thinking | Phase::Explaining(_)))
    }

    pub fn next_change(&self) -> Option<Duration> {
        self.game.next_change()
    }

    pub fn pass(&mut self, time: Duration) -> anyhow::Result<()> {
        self.still_typing = self.still_typing.saturating_sub(time);
        if let Some(change) = self.game.pass(time)? {
            self.follow(change);
        }
        Ok(())
    }

    fn begin_stage(&mut self) {
        (self.focus, self.hover) = (controls::of(&self.game).remove(0).command, None);
        (self.number, self.refusal) = Default::default();
    }

    fn obey(&mut self, command: Command) -> anyhow::Result<Option<Request>> {
        let action = match command {
            Command::Act(action) => action,
            Command::Spectrum => Action::Start,
            Command::Submit => self.submission(),
            Command::Field => {
                self.focus = Command::Field;
                return Ok(None);
            }
            Command::Tap(_, tap) => {
                self.field_mut().edit(|text| tap.edit(text));
                return Ok(None);
            }
            Command::Leave(request) => return Ok(Some(request)),
        };
        match self.game.act(action) {
            Ok(change) => return Ok(self.follow(change)),
            Err(Refusal::Search(bug)) => return Err(bug.into()),
            Err(refusal) => self.refusal = Some(refusal.to_string()),
        }
        Ok(None)
    }

    /// The action that takes what has been typed.
    fn submission(&self) -> Action {
        let (number, working) = (self.number.text().to_owned(), self.working.text().to_owned());
        match self.phase() {
            None => Action::ChooseTyped(number),
            Some(Phase::Declaring) => Action::Declare { number, working },
            Some(_) => Action::HandIn(working),
        }
    }

    /// Brings the focus and the fields into line with the game.
    fn follow(&mut self, change: Change) -> Option<Request> {
        self.refusal = None;
        self.bell |= change == Change::TimeUp;
        if change == Change::Started {
            self.working = Field::default();
        }
        if !matches!(change, Change::Board | Change::Settings | Change::Hinted | Change::Revealed) {
            self.begin_stage();
        }
        if let Change::Explore(round, seed) = change {
            Some(Request::Explore(round, seed))
        } else {
            None
        }
    }
}
