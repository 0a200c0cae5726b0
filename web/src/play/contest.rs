//! A round being played, and its result.

use countdown_explorer::play::{Action, Contest, Phase, Tap};
use countdown_explorer::prose::{Line, Passage};
use yew::prelude::*;

use super::clock;
use super::controls::{button, buttons, field};
use super::state::{Command, Play};
use crate::address::Address;
use crate::widgets::{Button, fit, panel, passage, problem_line, round_card, scrolling};

pub fn open(play: &Play, contest: &Contest, send: &Callback<Command>) -> Html {
    let (round, keypad) = (contest.round(), contest.keypad());
    let running = contest.running_value(&play.working);
    let key = |tap: Tap| Button::new(tap.to_string(), send, Command::Tap(tap)).help(tap.help());
    let tile = |(&tile, &is_used): (&u64, &bool)| {
        let tap = Tap::Tile(tile);
        let state = if is_used { "used" } else { "unused" };
        html! {
            <div class={state} style={fit(&tile.to_string())}>
                {key(tap).open(keypad.contains(&tap)).draw()}
            </div>
        }
    };
    let is_erase = |tap: &Tap| matches!(tap, Tap::Erase | Tap::EraseDigit);
    let signs = keypad.iter().filter(|tap| matches!(tap, Tap::Sign(_) | Tap::Digit(_)));
    let submit = html! { <button class="primary">{play.game.label(&play.submission())}</button> };
    let target = round.target.to_string();
    html! {
        <div key="open" class="contest">
            <div class="studio">
                {clock::draw(contest)}
                <p class="goal" style={fit(&target)}>
                    <span class="unseen">{"Target "}</span>{target}
                </p>
            </div>
            <div class="rack" role="group" aria-label="Tiles">
                {for round.tiles.iter().zip(&running.used).map(tile)}
            </div>
            <div class="signs" role="group" aria-label="Keypad">
                {for signs.map(|&tap| key(tap).draw())}
            </div>
            <div class="answer">
                {field(play, send, contest.field_title(), submit)}
                <p class="note for-keys">{"Esc frees the keys on the buttons."}</p>
                <p class="running">
                    if play.is_declaring() { <span>{&play.working}</span> }
                    for remark in &running.remarks {
                        <span class={colour(remark)}>{remark.to_string()}</span>
                    }
                </p>
            </div>
            <div class="buttons">
                {for keypad.iter().copied().filter(is_erase).map(|tap| key(tap).draw())}
                {buttons(play, send, &[Action::Hint, Action::Reveal, Action::Explore])}
            </div>
            <div class="aside">
                <div class="hints" role="log" aria-label="Hints">
                    for hint in contest.hints() { <p>{hint}</p> }
                </div>
                <p class="note">{contest.opponent_status()}</p>
            </div>
        </div>
    }
}

pub fn closed(play: &Play, contest: &Contest, send: &Callback<Command>) -> Html {
    let is_waiting = contest.phase() == Phase::Waiting;
    let next = if is_waiting { Action::StopOpponent } else { Action::Deal };
    html! {
        <div key="closed" class="result">
            {round_card(contest.round())}
            <div class="notices">
                {notice("yellow", "Your answer", contest.player_box())}
                {notice("magenta", "The search's answer", contest.opponent_box())}
                {notice("green", "The best answer", contest.answer_box())}
            </div>
            {problem_line(play.refusal.as_ref())}
            <p class="total">{play.game.score().to_string()}</p>
            <div class="buttons">
                {button(play, send, next).class("primary").draw()}
                {buttons(play, send, &[Action::NextRound, Action::Reveal, Action::Explore])}
                if let Some(invitation) = play.game.invitation() {
                    // In a tab of its own, so that this game and its score stay.
                    <a class="button" target="_blank" href={Address::inviting(&invitation).to_string()}>
                        {"For a friend"}
                    </a>
                }
            </div>
        </div>
    }
}

/// What a screen reader says as a round starts, and as it ends.
pub fn spoken(contest: &Contest) -> String {
    let notices = [contest.player_box(), contest.opponent_box(), contest.answer_box()];
    match contest.is_over() {
        false => contest.round().to_string(),
        true => Vec::from_iter(notices.into_iter().flatten().map(|it| it.title)).join(". "),
    }
}

fn notice(class: &'static str, name: &'static str, notice: Option<Passage>) -> Html {
    let Some(notice) = notice else { return Html::default() };
    panel(class, notice.title.clone(), scrolling(name, passage(&notice)))
}

fn colour(remark: &Line) -> &'static str {
    match remark {
        Line::Notice(_) => "yellow",
        Line::Good(_) => "green",
        Line::Bad(_) => "red",
        _ => "faint",
    }
}
