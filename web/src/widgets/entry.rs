//! Giving a round: by nine taps, or by typing it.

use countdown_explorer::game::{Entry, LARGE_TILES, SMALL_TILES, Tiles};
use yew::prelude::*;

use super::button::Button;
use super::dialog::Dialog;
use super::round::slots;
use super::text_field::{TextField, submitting};
use crate::address::Problem;
use crate::browser;

/// Targets on television have three digits, so the third tap is the last.
const TARGET_DIGITS: usize = 3;

pub fn entry_dialog(
    onenter: Callback<Entry>,
    refusal: Option<Problem>,
    onclose: Callback<()>,
) -> Html {
    html! {
        <Dialog key="round" title="Enter a round" {onclose}>
            <RoundEntry {onenter} {refusal} />
        </Dialog>
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub onenter: Callback<Entry>,
    /// Why the last entry was not taken.
    pub refusal: Option<Problem>,
    /// A round to start from, so that it can be mended.
    #[prop_or_default]
    pub mistaken: Option<Entry>,
}

#[derive(Clone)]
pub enum Message {
    Tile(u64),
    Digit(u64),
    Erase,
    Type(String),
    Enter,
}

#[derive(Default)]
pub struct RoundEntry {
    tiles: Vec<String>,
    target: String,
    text: String,
    problem: Option<Problem>,
}

impl Component for RoundEntry {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let mut entry = Self::default();
        if let Some(Entry { tiles, target }) = context.props().mistaken {
            entry.tiles = tiles.iter().map(u64::to_string).collect();
            entry.target.extend(target.map(|target| target.to_string()));
            entry.spell_taps();
        }
        entry
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        self.problem = None;
        match message {
            Message::Type(text) => *self = Self { text, ..Self::default() },
            Message::Enter => self.enter(context),
            Message::Tile(tile) => self.tap(context, |taps| taps.tiles.push(tile.to_string())),
            Message::Digit(digit) => self.tap(context, |taps| taps.target += &digit.to_string()),
            Message::Erase => self.tap(context, |taps| {
                if taps.target.pop().is_none() {
                    taps.tiles.pop();
                }
            }),
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let send = context.link().callback(|message| message);
        let mut tiles = self.tiles.clone();
        tiles.resize(Tiles::USUAL, String::new());
        let problem = self.problem.as_ref().or(context.props().refusal.as_ref());
        let onsubmit = submitting(&send, Message::Enter);
        html! {
            <div class="entry">
                {slots(&tiles, &self.target)}
                {self.keypad(&send)}
                <form class="with-button" {onsubmit}>
                    <TextField
                        name="round"
                        label="Or type the tiles and the target"
                        example="100 2 5 9 8 4 710"
                        text={self.text.clone()}
                        problem={problem.cloned()}
                        oninput={send.reform(Message::Type)}
                    />
                    <button class="primary">{"Go"}</button>
                </form>
            </div>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, is_first: bool) {
        if is_first {
            browser::focus_field("#round");
        }
    }
}

impl RoundEntry {
    fn tap(&mut self, context: &Context<Self>, change: impl FnOnce(&mut Self)) {
        change(self);
        self.spell_taps();
        if self.target.len() == TARGET_DIGITS {
            self.enter(context);
        }
    }

    fn spell_taps(&mut self) {
        self.text = self.tiles.join(" ");
        if !self.target.is_empty() {
            self.text += &format!(" = {}", self.target);
        }
    }

    fn enter(&mut self, context: &Context<Self>) {
        match self.text.parse::<Entry>() {
            Ok(entry) => context.props().onenter.emit(entry),
            Err(error) => self.problem = Some(Problem::new(error.with_hint())),
        }
    }

    /// The small tiles turn into digits for the target, so that a thumb finds them where they were.
    fn keypad(&self, send: &Callback<Message>) -> Html {
        let wants_tile = self.tiles.len() < Tiles::USUAL;
        let tile = |tile: u64| Button::new(tile.to_string(), send, Message::Tile(tile));
        let digit =
            |digit: u64| Button::new(digit.to_string(), send, Message::Digit(digit)).class("digit");
        let small = |number: u64| if wants_tile { tile(number) } else { digit(number % 10) }.draw();
        let mut small_tiles = SMALL_TILES.to_vec();
        small_tiles.dedup();
        html! {
            <>
                <p class="prompt" role="status">
                    {if wants_tile { "Tap the six tiles" } else { "Now tap the target" }}
                </p>
                <div class="keypad">
                    {for LARGE_TILES.map(|large| tile(large).open(wants_tile).draw())}
                    {Button::new("←", send, Message::Erase).spoken("Erase").class("erase").draw()}
                    {for small_tiles.into_iter().map(small)}
                </div>
            </>
        }
    }
}
