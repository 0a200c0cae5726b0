//! The sheet itself: the rounds with room to work, then the answers on a page of their own.

use countdown_explorer::difficulty::{Dealt, Difficulty};
use countdown_explorer::prose::sheet::{heading, instruction};
use yew::prelude::*;

use super::dealing::Dealing;
use crate::widgets::round_card;

pub const ROUNDS_TO_A_PAGE: usize = 10;

pub fn draw(dealing: &Dealing) -> Html {
    let heading = heading(&dealing.order, dealing.seed);
    let question = |dealt: &Dealt| {
        html! {
            <li>
                <span class="difficulty">{Difficulty::of(dealt.rating).name()}</span>
                {round_card(dealt.round)}
            </li>
        }
    };
    html! {
        <>
            for (page, rounds) in dealing.rounds.chunks(ROUNDS_TO_A_PAGE).enumerate() {
                <section class="paper">
                    <h2>{&heading}</h2>
                    <p>{instruction(&dealing.order)}</p>
                    <ol class="questions" style={format!("counter-reset: round {}", page * ROUNDS_TO_A_PAGE)}>
                        {for rounds.iter().map(question)}
                    </ol>
                </section>
            }
            if !dealing.answers.is_empty() {
                <section class="paper">
                    <h2>{"Answers"}</h2>
                    <p>{heading}</p>
                    <ol class="answers">for answer in &dealing.answers { <li>{answer}</li> }</ol>
                </section>
            }
        </>
    }
}
