//! Before the clock starts: picking the tiles, and choosing a target.

use countdown_explorer::difficulty::Difficulty;
use countdown_explorer::game::Target;
use countdown_explorer::play::{Action, Board, Chooser, Size};
use yew::prelude::*;

use super::controls::{button, buttons, field};
use super::settings;
use super::state::{Command, Play};
use crate::address::{Address, ViewName};
use crate::widgets::{
    Button, Dialog, Form, link_button, problem_line, round_card, slots, spectrum,
};

const TERMS: [Action; 2] = [Action::NextClock, Action::NextOpponent];

/// Before a round that is set, and still hidden.
pub fn ready(play: &Play, send: &Callback<Command>) -> Html {
    html! {
        <div key="ready" class="picking">
            {slots(&vec![String::new(); play.game.settings.tiles.get()], "")}
            <p class="note">{"Share this page's address, and a friend gets the same rounds."}</p>
            <div class="buttons leading">
                {button(play, send, Action::Deal).class("primary").draw()}
            </div>
            <div class="buttons">{buttons(play, send, &TERMS)}</div>
        </div>
    }
}

pub fn rules_dialog(play: &Play, address: &Address, send: &Callback<Command>) -> Html {
    let problem = play.refusal.as_ref();
    let form =
        Form { address, problem, onchange: send.reform(|draft| Command::Draft(Some(draft))) };
    html! {
        <Dialog title="Rules" onclose={send.reform(|()| Command::Draft(None))}>
            <p class="note">{"Changing these starts a new game."}</p>
            {settings::fields(&form)}
            {problem_line(problem)}
        </Dialog>
    }
}

pub fn picking(play: &Play, board: &Board, send: &Callback<Command>) -> Html {
    let mut picked: Vec<_> = board.picked().map(|tile| tile.to_string()).collect();
    picked.resize(board.hand_size().get(), String::new());
    let tiles = |size| {
        let places = (0..Board::PLACES).filter(move |&place| Size::at(place) == size);
        places.map(|place| {
            button(play, send, Action::Pick(place)).chosen(board.is_picked(place)).draw()
        })
    };
    let today = Address::of(ViewName::Play).with_switch("today", true);
    let picks = [
        Action::PickAny(Size::Large),
        Action::PickAny(Size::Small),
        Action::PickTheRest,
        Action::TurnOver,
    ];
    html! {
        <div key="picking" class="picking">
            {slots(&picked, "")}
            <div class="pool">
                <div role="group" aria-label="Large tiles">{for tiles(Size::Large)}</div>
                <div role="group" aria-label="Small tiles">{for tiles(Size::Small)}</div>
            </div>
            {problem_line(play.refusal.as_ref().filter(|_| play.draft.is_none()))}
            <div class="buttons leading">
                {button(play, send, Action::Deal).class("primary").draw()}
                {link_button("Round of the day", None, &today)}
            </div>
            <div class="buttons">{buttons(play, send, &picks)}</div>
            <div class="buttons">
                {buttons(play, send, &TERMS)}
                {button(play, send, Action::NextHandSize).draw()}
                {Button::new("Rules", send, Command::ShowRules).key('o').draw()}
            </div>
        </div>
    }
}

pub fn choosing(play: &Play, chooser: &Chooser, send: &Callback<Command>) -> Html {
    let choose =
        send.reform(|target: Target| Command::Act(Action::ChooseTyped(target.to_string())));
    let colour = chooser.difficulty().map(Difficulty::name);
    let another = |difficulty: Difficulty| {
        button(play, send, Action::ChooseAny(Some(difficulty))).class(difficulty.name()).draw()
    };
    html! {
        <div key="choosing" class="choosing">
            {round_card(chooser.round())}
            {spectrum(chooser.spectrum(), Some(chooser.round().target), choose)}
            <p class={classes!("description", colour)} role="status">{chooser.description()}</p>
            <div class="buttons difficulties">
                {for Difficulty::ALL.map(another)}
                {button(play, send, Action::ChooseAny(None)).draw()}
                {field(play, send, "Type a target", html! { <button>{"Set"}</button> })}
            </div>
            <div class="buttons">
                {button(play, send, Action::Start).class("primary").draw()}
                {buttons(play, send, &TERMS)}
                {buttons(play, send, &[Action::Explore, Action::NextRound])}
            </div>
        </div>
    }
}
