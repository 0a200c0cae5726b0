//! Changing the search, and seeing why it sticks: the strategy and the mix, and the Landscape view.

use countdown_explorer::explore::{Action, Dial, Exploration, landscape_chart};
use countdown_explorer::prose::explorer::traps;
use countdown_explorer::prose::{capitalised, percent, sentence};
use countdown_explorer::search::{Landscape, Mix, Parameter, StrategySpec};
use yew::prelude::*;

use crate::watching::{Command, Controls};
use crate::widgets::{Button, Dialog, Picture, Slider, panel, passage, scrolling};

pub fn landscape(landscape: &Landscape) -> Html {
    let traps = traps(landscape);
    html! {
        <>
            <Picture chart={landscape_chart(landscape)} />
            {panel("traps yellow", traps.title.clone(), scrolling("The traps", passage(&traps)))}
        </>
    }
}

pub fn dialog(exploration: &Exploration, controls: &Controls) -> Html {
    let onclose = controls.send.reform(|()| Command::Ask(None));
    html! {
        <Dialog key="mix" title="Strategy and mix" class="mix tall green" close_key='x' {onclose}>
            <section>{strategy(exploration, controls)}</section>
            <section>{mix(exploration, controls)}</section>
        </Dialog>
    }
}

fn strategy(exploration: &Exploration, controls: &Controls) -> Html {
    let (chosen, next) = (exploration.search().spec(), exploration.strategy_after(1));
    let choice = |it: &StrategySpec| {
        let button = Button::new(it.stem(), controls.send, Action::SetStrategy(it.clone()).into());
        button.chosen(it == chosen).key((*it == next).then_some('s')).draw()
    };
    let parameter = |Parameter { name, help, value, usual, .. }| {
        let step = |sign, way, up| {
            let command = chosen.stepped(name, up).map(|it| Action::SetStrategy(it).into());
            Button::perhaps(sign, controls.send, command).spoken(format!("{way} {name}")).draw()
        };
        html! {
            <li class={classes!("parameter", (value != usual).then_some("changed"))}>
                <p><b>{name}</b><span class="note">{capitalised(help)}</span></p>
                {step("−", "Lower", false)}
                <span class="teletext">{value}</span>
                {step("+", "Raise", true)}
            </li>
        }
    };
    html! {
        <>
            <fieldset class="buttons strategies">
                <legend>{"Strategy"}</legend>{for exploration.strategies().iter().map(choice)}
            </fieldset>
            <p class="summary">{sentence(format!("it {}", chosen.summary()))}</p>
            <ul>{for chosen.parameters().into_iter().map(parameter)}</ul>
        </>
    }
}

fn mix(exploration: &Exploration, controls: &Controls) -> Html {
    let slider = |(index, dial): &(usize, Dial)| {
        let (index, max, value) = (*index, usize::from(Dial::MAX), usize::from(dial.weight));
        let weigh = move |weight| Action::Weigh { dial: index, weight: weight as u8 }.into();
        html! {
            <div class="dial">
                <label aria-hidden="true">{&dial.label}</label>
                <Slider label={dial.label.clone()} {max} {value} onchange={controls.send.reform(weigh)} />
                <span class="teletext">{dial.weight}</span>
                <span class="note">{percent(dial.share)}</span>
            </div>
        }
    };
    let dials = Vec::from_iter(exploration.dials().into_iter().enumerate());
    let (lengths, symbols) = dials.split_at(Dial::LENGTHS);
    html! {
        <>
            <fieldset><legend>{"Lengths"}</legend>{for lengths.iter().map(slider)}</fieldset>
            <fieldset><legend>{"Symbols"}</legend>{for symbols.iter().map(slider)}</fieldset>
            <div class="buttons">
                {controls.button("The 8BS mix", Action::SetMix(Mix::USUAL)).key('u').draw()}
                {controls.button("Best for this round", Action::BestMix).key('b').draw()}
            </div>
            <div class="odds">{passage(&exploration.mix_odds())}</div>
        </>
    }
}
