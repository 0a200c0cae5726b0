//! The lanes, the trials and the controls.

use countdown_explorer::explore::race::{Lane, LaneState, Race};
use countdown_explorer::prose::race::{TRIAL_HEADINGS, TRIAL_KEY, trial_rows};
use countdown_explorer::prose::{self, counted};
use countdown_explorer::search::strategy::trials::Trials;
use yew::prelude::*;

use super::state::{Command, Racing};
use crate::widgets::{
    Button, RunControls, chart, entry_dialog, link_button, notation, panel, placed, problem_line,
    round_card, sign_of, strategy_colour,
};

/// How many of a lane's latest attempts show on its track.
const SPARKS: usize = 12;

pub fn draw(racing: &Racing, send: &Callback<Command>) -> Html {
    let race = &racing.race;
    let button = |label, key| {
        // Space puts the trials away, whatever the lanes are doing.
        let label = if key == ' ' && race.trials().is_some() { "Lanes" } else { label };
        let command = racing.command_for_letter(key);
        let is_refused =
            matches!(command, Some(Command::Act(action)) if race.allows(action).is_err());
        Button::perhaps(label, send, command.filter(|_| !is_refused)).key(key)
    };
    let controls = RunControls { state: race.state(), setup: race.setup(), button: &button };
    html! {
        <>
            {round_card(race.survey().round())}
            <div class="course">
                {problem_line(racing.problem.as_ref().filter(|_| !racing.is_entering))}
                {race.trials().map_or_else(|| lanes(racing), statistics)}
            </div>
            <div class="buttons rounds">
                {button("Trials", 't').chosen(race.trials().is_some()).draw()}
                {button("Enter a round", 'e').draw()}
                {link_button("Watch", Some('v'), &racing.way_to_explorer())}
            </div>
            <div class="charts">{chart(&race.chart())}</div>
            {controls.paces()}
            {controls.bar(race.status(), "Again")}
            if racing.is_entering {
                {entry_dialog(
                    send.reform(Command::Enter),
                    racing.problem.clone(),
                    send.reform(|()| Command::ShowEntry(false)),
                )}
            }
        </>
    }
}

fn lanes(racing: &Racing) -> Html {
    let race = &racing.race;
    html! {
        <section class="panel lanes green">
            <h2 aria-live="polite">{race.commentary()}</h2>
            <ul>{for race.lanes().iter().map(|it| lane(race, it))}</ul>
            {racing.bell.draw()}
        </section>
    }
}

fn lane(race: &Race, lane: &Lane) -> Html {
    let latest: Vec<_> = lane.latest().take(SPARKS).map(|(_, record)| record).collect();
    let is_home = lane.state() == LaneState::Home;
    let wins = race.wins(lane);
    html! {
        <li class={classes!(strategy_colour(lane.strategy()), is_home.then_some("home"))}>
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

fn statistics(trials: &Trials) -> Html {
    let row = |(strategy, [name, figures @ ..]): (_, [String; 6])| {
        html! {
            <tr class={strategy_colour(strategy)}>
                <th scope="row">{name}</th>
                for figure in figures { <td>{figure}</td> }
            </tr>
        }
    };
    let (value, max) = (trials.done().to_string(), trials.count().to_string());
    let strategies = trials.runs().iter().map(|runs| runs.strategy);
    let contents = html! {
        <>
            <progress aria-label="Trials" {value} {max} />
            <table>
                <thead>
                    <tr>for heading in TRIAL_HEADINGS { <th scope="col">{heading}</th> }</tr>
                </thead>
                <tbody>{for strategies.zip(trial_rows(trials)).map(row)}</tbody>
            </table>
            <p class="note">{TRIAL_KEY.join(" ")}</p>
        </>
    };
    panel("statistics green", "Attempts to the first hit", contents)
}
