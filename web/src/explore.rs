//! The Explore view: the scrolling sample, the box, and whatever is looked into.

use std::ops::Range;

use countdown_explorer::app::Problem;
use countdown_explorer::explore::{Action, Exploration, Mood, Neighbours, Revealed, State};
use countdown_explorer::game::read_number;
use countdown_explorer::prose::race::fate;
use countdown_explorer::prose::{self, LETTERS, Line, ORDER_OF_WORK, Passage, distance, grouped};
use countdown_explorer::search::Valued;
use yew::prelude::*;

use crate::laboratory;
use crate::watching::{Command, Controls, Question};
use crate::widgets::{
    Dialog, Highlight, NumberField, Picture, WorkingList, fit, line, notation, passage,
    plain_notation, scrolling, sign_of,
};

/// More than the tallest panel shows.
const ROWS_WHILE_RUNNING: u64 = 32;
/// A still sample scrolls through this many at a time.
const ROWS_WHILE_STILL: u64 = 60;
/// The rows that Page Up and Page Down move by.
const PAGE: u64 = 15;

pub fn draw(exploration: &Exploration, controls: &Controls) -> Html {
    let watching = controls.watching;
    let charts = if watching.shows_charts { exploration.charts() } else { Vec::new() };
    let dialog = match (&watching.asking, exploration.revealed()) {
        (Some(Question::Round), _) => None,
        (Some(Question::SampleRate(text)), _) => Some(ask_rate(text, controls.send)),
        (Some(Question::StrategyAndMix), _) => Some(laboratory::dialog(exploration, controls)),
        (None, Some(revealed)) => Some(reveal(exploration, revealed, controls.send)),
        (None, None) => inspect(exploration, controls),
    };
    let is_hit = exploration.status().mood == Mood::Triumphant;
    let closest = if is_hit { "closest green" } else { "closest yellow" };
    html! {
        <>
            {sample(exploration, controls)}
            if !charts.is_empty() {
                <div class="charts">for chart in charts { <Picture {chart} /> }</div>
            }
            <div class="boxes">
                {boxed(closest, "The closest", &exploration.closest_box(), watching.bell())}
                if let Some(odds) = exploration.odds() { <div class="outlook">{line(&odds)}</div> }
                if let Some(found) = exploration.solutions_box() {
                    {boxed("solutions cyan", "The solutions found", &found, html! {})}
                }
            </div>
            <p class="unseen" role="status">{&watching.announcement}</p>
            <>{for dialog}</>
        </>
    }
}

fn boxed(class: &'static str, name: &'static str, text: &Passage, bell: Html) -> Html {
    html! {
        <section class={classes!("panel", class)}>
            <div class="title"><h2>{&text.title}</h2><span class="note">{&text.footnote}</span></div>
            {scrolling(name, passage(text))}{bell}
        </section>
    }
}

/// What a screen reader says of a closest or a hit. The notation makes no sense read aloud.
pub fn announcement(exploration: &Exploration) -> String {
    let passage = match exploration.hits().len().checked_sub(1) {
        Some(latest) => exploration.account(latest),
        None => exploration.closest_box(),
    };
    let mut sentences = vec![passage.title];
    for line in &passage.lines {
        if matches!(line, Line::Notice(_) | Line::Working(_) | Line::Solution(_)) {
            sentences.push(format!("{line:#}").trim_end_matches(['♪', ' ', '.']).to_owned());
        }
    }
    sentences.join(". ") + "."
}

/// What an arrow or Enter does in the sample.
pub fn selection_for(exploration: &Exploration, key: &str) -> Option<Action> {
    let rows = exploration.rows();
    let from = exploration.selected().unwrap_or(rows);
    let to = match key {
        _ if exploration.state() == State::Running => return None,
        "Enter" => return Some(Action::Inspect),
        "ArrowUp" => from.saturating_sub(1),
        "ArrowDown" => from + 1,
        "PageUp" => from.saturating_sub(PAGE),
        "PageDown" => from + PAGE,
        "Home" => 0,
        "End" => rows,
        _ => return None,
    };
    Some(Action::Select(to.min(rows.checked_sub(1)?)))
}

fn sample(exploration: &Exploration, controls: &Controls) -> Html {
    let is_running = exploration.state() == State::Running;
    let Range { start, end } = window(exploration);
    let ask_rate = Command::Ask(Some(Question::SampleRate(String::new())));
    // A different class for each new row starts the slide again. Flat out, there is no time for it.
    let slide = (is_running && !exploration.has_work())
        .then_some(["slide-even", "slide-odd"][(end % 2) as usize]);
    let state = if is_running { "running" } else { "still" };
    html! {
        <section class="panel sample red">
            <div class="title">
                <h2>{controls.button(exploration.sample_title(), ask_rate).help("Choose any rate").draw()}</h2>
                if exploration.setup().sample.is_some() {
                    {controls.key("Auto", 'u').help("Let the sample thin by itself").draw()}
                }
            </div>
            // Being made anew, it forgets how far it was scrolled back.
            <div key={state} class={classes!("rows", state)} aria-hidden={is_running.then_some("true")}>
                <ol class={slide} style={fit(&grouped(exploration.search().totals().attempts))}>
                    if start > 0 && !is_running {
                        <li class="beyond">{controls.button("Earlier", Action::Select(start - 1)).draw()}</li>
                    }
                    {for (start..end).map(|index| row(exploration, index, controls.send))}
                    if end < exploration.rows() {
                        <li class="beyond">{controls.button("Later", Action::Select(end)).draw()}</li>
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
                class={classes!("row", sign_of(row.value), hit, fate(&row.record))}
                tabindex={if is_tab_stop { "0" } else { "-1" }}
                aria-current={(selected == Some(index)).then_some("true")}
                onclick={send.reform(move |_| Command::Inspect(index))}
            >
                <span class="n">{grouped(row.n)}</span>
                {notation(&row.record)}
                if row.record.kept.is_some() {
                    <span class="fate">{fate(&row.record)}</span>
                } else {
                    <span class="literal">{format!("{:#}", row.record.attempt.literal())}</span>
                }
                <span class="value">{prose::value(row.value)}</span>
            </button>
            if selected == Some(index) { <Highlight key={index} /> }
        </li>
    }
}

fn ask_rate(text: &str, send: &Callback<Command>) -> Html {
    let set = send.reform(|rate| Action::SetSample(Some(rate)).into());
    let take = move |text: String| {
        let refusal = |_| Problem::new("give one whole number, such as 100 for 1 in 100");
        read_number(&text).map(|rate| set.emit(rate)).map_err(refusal)
    };
    html! {
        <Dialog key="rate" title="The sample" onclose={send.reform(|()| Command::Ask(None))}>
            <NumberField name="sample" label="Show one attempt in" text={text.to_owned()} {take} />
        </Dialog>
    }
}

fn reveal(exploration: &Exploration, mut revealed: Revealed, send: &Callback<Command>) -> Html {
    // The list shows the working itself.
    revealed.detail.lines.retain(|line| !matches!(line, Line::Solution(_)));
    let is_found = |index| exploration.hits().iter().any(|hit| hit.solution == index);
    let list = WorkingList {
        workings: exploration.search().survey().answer().workings(),
        open: Some((revealed.selected, passage(&revealed.detail))),
        aside: &|index| {
            let tick = if is_found(index) { "✓ " } else { "" };
            exploration.chance_of(index).map(|chance| format!("{tick}{chance}"))
        },
        onopen: send.reform(|index| Action::Reveal(index).into()),
    };
    let onclose = send.reform(|()| Action::Hide.into());
    html! {
        <Dialog key="reveal" title={revealed.title} class="tall" close_key='r' {onclose}>
            {list.draw()}
        </Dialog>
    }
}

fn inspect(exploration: &Exploration, controls: &Controls) -> Option<Html> {
    let (inspection, selected) = (exploration.inspection()?, exploration.selected()?);
    let onclose = controls.send.reform(|()| Action::StopInspecting.into());
    let button = |label, key: char, action| controls.button(label, action).key(key).draw();
    Some(html! {
        <Dialog key="inspect" title={inspection.title.clone()} class="inspection tall yellow" {onclose}>
            // Being made anew for each attempt, its lists start at the top.
            <div key={inspection.title.as_str()} class="halves">
                {scrolling("The attempt", passage(&inspection))}
                {exploration.neighbours().map(|it| neighbours(&it, controls.send))}
            </div>
            <div class="buttons">
                {button("Earlier", '↑', Action::Select(selected.wrapping_sub(1)))}
                {button("Later", '↓', Action::Select(selected + 1))}
                {button("Step", '.', Action::Step)}
                {button("Undo", 'u', Action::InspectPrevious)}
            </div>
        </Dialog>
    })
}

fn neighbours(neighbours: &Neighbours, send: &Callback<Command>) -> Html {
    let neighbour = |(index, it): (usize, &Valued)| {
        html! {
            <li>
                <button
                    type="button"
                    class={classes!("row", sign_of(it.value), (index < neighbours.nearer).then_some("nearer"))}
                    data-key={(index == 0).then_some("n")}
                    onclick={send.reform(move |_| Action::InspectNeighbour(index).into())}
                >
                    {plain_notation(it.attempt)}
                    if index == 0 { <kbd aria-hidden="true">{"n"}</kbd> }
                    <span class="value">{prose::value(it.value)}</span>
                    <span class="away">{it.away.map(distance)}</span>
                </button>
            </li>
        }
    };
    html! {
        <section class="neighbours">
            <h3>{&neighbours.title}</h3>
            <ol class="scrolls">{for neighbours.list.iter().enumerate().map(neighbour)}</ol>
        </section>
    }
}
