//! The scrolling sample, with the key to its notation.

use std::ops::Range;

use countdown_explorer::explore::{Action, Exploration, State};
use countdown_explorer::prose::race::fate;
use countdown_explorer::prose::{self, LETTERS, ORDER_OF_WORK, grouped};
use yew::prelude::*;

use super::state::{Command, Explore, Question};
use crate::widgets::{Button, Highlight, notation, sign_of};

/// More than the tallest panel shows.
const ROWS_WHILE_RUNNING: u64 = 32;
/// A still sample scrolls through this many at a time.
const ROWS_WHILE_STILL: u64 = 60;

pub fn draw(explore: &Explore, send: &Callback<Command>) -> Html {
    let exploration = &explore.exploration;
    let is_running = exploration.state() == State::Running;
    let Range { start, end } = window(exploration);
    let button = |label, action| explore.button(label, send, action);
    let ask_rate = Command::Ask(Some(Question::SampleRate(String::new())));
    // A different class for each new row starts the slide again. Flat out, there is no time for it.
    let slide = (is_running && !exploration.has_work())
        .then_some(["slide-even", "slide-odd"][(end % 2) as usize]);
    html! {
        <section class="panel sample red">
            <div class="title">
                <h2>{Button::new(exploration.sample_title(), send, ask_rate).draw()}</h2>
                {button("−", Action::SampleFewer).spoken("Sample fewer").draw()}
                {button("+", Action::SampleMore).spoken("Sample more").draw()}
            </div>
            <div
                class={classes!("rows", (!is_running).then_some("still"))}
                aria-hidden={is_running.then_some("true")}
            >
                <ol class={slide}>
                    if start > 0 && !is_running {
                        <li class="more">{button("Earlier", Action::Select(start - 1)).draw()}</li>
                    }
                    {for (start..end).map(|index| row(exploration, index, send))}
                    if end < exploration.rows() {
                        <li class="more">{button("Later", Action::Select(end)).draw()}</li>
                    }
                </ol>
            </div>
            <p class="key note">
                for (letter, meaning) in LETTERS { <span><kbd>{letter}</kbd>{" "}{meaning}</span> }
                <span>{ORDER_OF_WORK}</span>
            </p>
        </section>
    }
}

/// The rows to draw: the newest, or the stretch that holds the selected one.
fn window(exploration: &Exploration) -> Range<u64> {
    let rows = exploration.rows();
    let is_running = exploration.state() == State::Running;
    let length = if is_running { ROWS_WHILE_RUNNING } else { ROWS_WHILE_STILL };
    let newer = exploration.selected().map_or(0, |selected| rows - 1 - selected);
    let end = rows - newer / length * length;
    end.saturating_sub(length)..end
}

fn row(exploration: &Exploration, index: u64, send: &Callback<Command>) -> Html {
    let Some(row) = exploration.row(index) else { return Html::default() };
    let selected = exploration.selected();
    let hit = (row.away == Some(0)).then_some("hit");
    // The arrows move among the rows, so only one is a stop for Tab.
    let is_tab_stop = exploration.state() != State::Running
        && index == selected.unwrap_or(exploration.rows() - 1);
    html! {
        <li>
            <button
                type="button"
                class={classes!(sign_of(row.value), hit, fate(&row.record))}
                tabindex={if is_tab_stop { "0" } else { "-1" }}
                aria-current={(selected == Some(index)).then_some("true")}
                onclick={send.reform(move |_| Command::Inspect(index))}
            >
                <span class="n">{grouped(row.n)}</span>
                {notation(&row.record)}
                <span class="literal">{format!("{:#}", row.record.attempt.literal())}</span>
                if row.record.kept.is_some() { <span class="fate">{fate(&row.record)}</span> }
                <span class="value">{prose::value(row.value)}</span>
            </button>
            if selected == Some(index) { <Highlight key={index} /> }
        </li>
    }
}
