//! The Race view: the strategies side by side, live and as curves.

use countdown_explorer::explore::Action;
use countdown_explorer::explore::race::{Lane, LaneState, Race};
use countdown_explorer::prose::race::{TRIAL_HEADINGS, TRIAL_KEY, terms, trial_rows};
use countdown_explorer::prose::{self, counted, sentence};
use countdown_explorer::search::{Trials, USUAL_TRIALS};
use yew::prelude::*;

use crate::watching::Controls;
use crate::widgets::{Picture, notation, panel, placed, scrolling, sign_of};

/// How many of a lane's latest attempts show on its track.
const SPARKS: usize = 12;

pub fn draw(race: &Race, controls: &Controls) -> Html {
    let lanes = race.lanes().iter().enumerate().map(|(index, it)| lane(race, index, it));
    html! {
        <>
            if let Some(trials) = race.trials() {
                {statistics(race, trials)}
            } else {
                <section class="panel lanes green">
                    <h2 aria-live="polite">{race.commentary()}</h2>
                    if let Err(refusal) = race.allows(&Action::ShowTrials(USUAL_TRIALS)) {
                        <p class="problem">{sentence(refusal)}</p>
                    }
                    {scrolling("The lanes", html! { <ul>{for lanes}</ul> })}
                    {controls.watching.bell()}
                </section>
            }
            <Picture chart={race.chart()} />
        </>
    }
}

/// The class that gives a lane the colour of its curve. The library's charts have seven.
fn colour(lane: usize) -> String {
    format!("lane-{}", lane % 7)
}

fn lane(race: &Race, index: usize, lane: &Lane) -> Html {
    let latest: Vec<_> = lane.latest().take(SPARKS).map(|(_, record)| record).collect();
    let (is_home, wins) = (lane.state() == LaneState::Home, race.wins(lane));
    html! {
        <li class={classes!(colour(index), is_home.then_some("home"))}>
            <h3>{lane.strategy().name()}</h3>
            <p class="note summary">{lane.strategy().summary()}</p>
            <p class="standing">{race.standing(lane)}</p>
            <div class="track" aria-hidden="true">
                <b style={placed(lane.progress())} />
                for record in &latest {
                    <i style={placed(lane.progress_of(record.attempt.value()))} />
                }
            </div>
            if let Some(record) = latest.first() {
                <p class={classes!("latest", sign_of(record.attempt.value()))} aria-hidden="true">
                    {notation(record)}{" = "}
                    <span class="value">{prose::value(record.attempt.value())}</span>
                </p>
            }
            <p class="note wins">{(wins > 0).then(|| counted(wins, "win"))}</p>
        </li>
    }
}

fn statistics(race: &Race, trials: &Trials) -> Html {
    let (value, max) = (trials.done().to_string(), trials.count().to_string());
    let contents = html! {
        <>
            <p class="note terms">{sentence(terms(trials.count(), race.entrants()))}</p>
            <progress aria-label="Trials" {value} {max} />
            <table>
                <thead>
                    <tr>for heading in TRIAL_HEADINGS { <th scope="col">{heading}</th> }</tr>
                </thead>
                <tbody>
                    for (index, [name, figures @ ..]) in trial_rows(trials).into_iter().enumerate() {
                        <tr class={colour(index)}>
                            <th scope="row">{name}</th>
                            for figure in figures { <td>{figure}</td> }
                        </tr>
                    }
                </tbody>
            </table>
            <p class="note">{TRIAL_KEY.join(" ")}</p>
        </>
    };
    panel("statistics green", "Attempts to the first hit", scrolling("The trials", contents))
}
