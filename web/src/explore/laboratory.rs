//! The mix and the strategy.

use countdown_explorer::explore::{Action, Dial, Exploration};
use countdown_explorer::prose::percent;
use countdown_explorer::search::{Mix, StrategyKind};
use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::state::{Command, Explore};
use crate::widgets::{Slider, passage};

pub fn strategy_list(exploration: &Exploration, send: &Callback<Command>) -> Html {
    let chosen = exploration.setup().strategy;
    let title = format!("The strategy: {chosen} {}", chosen.summary());
    let onchange = send.reform(|event: Event| {
        let index = event.target_unchecked_into::<HtmlSelectElement>().selected_index();
        Command::Act(Action::SetStrategy(StrategyKind::ALL[index as usize]))
    });
    html! {
        <select class="strategy" aria-label="Strategy" {title} {onchange}>
            for kind in StrategyKind::ALL {
                // A browser ignores `selected` on an option once picked, so it is made anew.
                <option key={format!("{kind} {}", kind == chosen)} selected={kind == chosen}>
                    {kind.name()}
                </option>
            }
        </select>
    }
}

pub fn mix_panel(explore: &Explore, send: &Callback<Command>) -> Html {
    let exploration = &explore.exploration;
    let button = |label, key: char, action| explore.button(label, send, action).key(key).draw();
    let dials: Vec<_> = exploration.dials().into_iter().enumerate().collect();
    let (lengths, symbols) = dials.split_at(Dial::LENGTHS);
    let slider = |(index, dial): &(usize, Dial)| slider(*index, dial, send);
    html! {
        <>
            <div class="dials">
                <fieldset><legend>{"Lengths"}</legend>{for lengths.iter().map(slider)}</fieldset>
                <fieldset><legend>{"Symbols"}</legend>{for symbols.iter().map(slider)}</fieldset>
            </div>
            <div class="odds">{passage(&exploration.mix_odds())}</div>
            <div class="buttons">
                {button("The 8BS mix", 'u', Action::SetMix(Mix::USUAL))}
                {button("Best for this round", 'b', Action::BestMix)}
            </div>
        </>
    }
}

fn slider(index: usize, dial: &Dial, send: &Callback<Command>) -> Html {
    let onchange = send
        .reform(move |weight| Command::Act(Action::Weigh { dial: index, weight: weight as u8 }));
    let (max, value) = (usize::from(Dial::MAX), usize::from(dial.weight));
    html! {
        <div class="dial">
            <label aria-hidden="true">{&dial.label}</label>
            <Slider label={dial.label.clone()} {max} {value} {onchange} />
            <span class="teletext">{dial.weight}</span>
            <span class="note">{percent(dial.share)}</span>
        </div>
    }
}
