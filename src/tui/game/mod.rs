//! The game, by keys and by mouse.

mod contest;
mod controls;
mod draw;
mod keys;
mod outcome;
mod spectrum;

use std::num::NonZeroU64;
use std::time::Duration;

use countdown_explorer::check::check_unfinished;
use countdown_explorer::game::{Round, Seed, read_number};
use countdown_explorer::play::{Game, HandInError, Phase, Score, Settings, Stage, USUAL_CLOCK};
use countdown_explorer::search::BEEB_RATE;
use ratatui::crossterm::event::KeyCode;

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
    pub fn new(seed: Seed, settings: Settings, round: Option<Round>) -> anyhow::Result<Self> {
        let mut game = Game::new(seed, settings);
        round.map(|round| game.play(round)).transpose()?;
        let focus = controls::of(&game)[0].command;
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
        if let Stage::Playing(contest) = self.game.stage() { Some(contest.phase()) } else { None }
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
        let is_timed = matches!(self.game.stage(), Stage::Playing(contest) if contest.is_timed());
        is_timed.then_some(Duration::from_millis(100))
    }

    pub fn pass(&mut self, time: Duration) -> anyhow::Result<()> {
        self.still_typing = self.still_typing.saturating_sub(time);
        let was_thinking = self.phase() == Some(&Phase::Thinking);
        self.game.contest_mut().map(|contest| contest.pass(time)).transpose()?;
        if was_thinking && self.phase() == Some(&Phase::Declaring) {
            self.bell = true;
            self.begin_stage();
        }
        Ok(())
    }

    fn begin_stage(&mut self) {
        (self.focus, self.hover) = (controls::of(&self.game)[0].command, None);
        (self.number, self.refusal) = Default::default();
    }

    fn obey(&mut self, command: Command) -> anyhow::Result<Option<Request>> {
        let stage = |screen: &Self| {
            (
                std::mem::discriminant(screen.game.stage()),
                screen.phase().map(std::mem::discriminant),
            )
        };
        let before = stage(self);
        let request = self.change(command)?;
        if stage(self) != before {
            self.begin_stage();
        }
        Ok(request)
    }

    fn change(&mut self, command: Command) -> anyhow::Result<Option<Request>> {
        let game = &mut self.game;
        let round = match game.stage() {
            Stage::Picking(_) => None,
            Stage::Choosing(chooser) => Some(chooser.round()),
            Stage::Playing(contest) => Some(contest.round()),
        };
        match command {
            Command::Pick(place) => game.pick(place),
            Command::PickAny { large } => game.pick_any(large),
            Command::PickTheRest => game.pick_the_rest(),
            Command::TurnOver => game.turn_over(),
            Command::NextClock => {
                game.settings.clock =
                    next(game.settings.clock, &[1, 2, 4, 10].map(|times| USUAL_CLOCK * times))
            }
            Command::NextOpponent => {
                let rates = [1, 10, 100, 1_000, 10_000]
                    .map(|times| NonZeroU64::new(BEEB_RATE.get() * times));
                game.settings.opponent =
                    next(game.settings.opponent, &Vec::from_iter(rates.into_iter().flatten()));
            }
            Command::ChooseAny(difficulty) => {
                game.chooser_mut().into_iter().for_each(|chooser| chooser.choose_any(difficulty));
                self.begin_stage();
            }
            Command::Spectrum | Command::Start => {
                round.map(|round| game.play(round)).transpose()?;
                self.working = Field::default();
            }
            Command::Field => self.focus = Command::Field,
            Command::TypeTile(at) => {
                // Two tiles side by side must not run together into one number.
                let gap = if self.working.text().ends_with(|c: char| c.is_ascii_digit()) {
                    " "
                } else {
                    ""
                };
                round.iter().for_each(|round| {
                    self.field_mut().insert(&format!("{gap}{}", round.tiles[at]))
                });
            }
            Command::Type(sign) => self.field_mut().insert(&sign.to_string()),
            Command::Erase => _ = self.field_mut().key(KeyCode::Backspace.into()),
            Command::Submit => self.submit()?,
            Command::Hint => game.contest_mut().into_iter().for_each(|contest| contest.hint()),
            Command::Reveal => {
                _ = game.contest_mut().map(|contest| contest.reveal()).transpose()?
            }
            Command::Explore => {
                game.contest_mut().map(|contest| contest.give_up()).transpose()?;
                return Ok(round.map(|round| Request::Explore(round, game.seed())));
            }
            Command::NextRound => game.next_round(),
            Command::Leave(request) => return Ok(Some(request)),
        }
        Ok(None)
    }

    /// Takes what is in the field, or says why not.
    fn submit(&mut self) -> anyhow::Result<()> {
        let (text, takes_working) = (self.field().text().to_owned(), self.takes_working());
        let refusal = if let Some(contest) = self.game.contest_mut() {
            if takes_working {
                match contest.hand_in(&text) {
                    Err(HandInError::Search(bug)) => return Err(bug.into()),
                    handed_in => handed_in.err().map(|cause| cause.to_string()),
                }
            } else if text.trim().is_empty() {
                // Enter may have been meant for the working, a moment before the clock stopped.
                let verdict = check_unfinished(self.working.text(), &contest.round());
                match verdict.ok().and_then(|verdict| verdict.value()) {
                    Some(number) => contest.declare(number),
                    None => contest.give_up()?,
                }
                None
            } else {
                read_number(&text)
                    .map(|number| contest.declare(number))
                    .err()
                    .map(|_| "declare one whole number".to_owned())
            }
        } else {
            let chosen = text
                .parse()
                .map(|target| self.game.chooser_mut().map(|chooser| chooser.choose(target)));
            chosen
                .map(|_| self.begin_stage())
                .err()
                .map(|_| "a target is a whole number from 1 to 1,000,000,000".to_owned())
        };
        self.refusal = refusal;
        Ok(())
    }
}

/// The setting after `now`: each of `steps` in turn, then none, and round again.
fn next<T: Copy + Ord>(now: Option<T>, steps: &[T]) -> Option<T> {
    steps.iter().copied().find(|&step| Some(step) > now)
}
