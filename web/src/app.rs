//! Following the address from one view to another.

use gloo::events::EventListener;
use gloo::utils::window;
use yew::prelude::*;

use crate::address::{Address, ViewName};
use crate::browser::history;
use crate::surround::Surround;
use crate::{explore::Explore, play::Play, race::Racing, sheet::Sheet, solve::Solve};

/// Opens a view afresh whenever a link, Back or Forward changes the address.
pub struct App {
    visits: usize,
    _navigation: EventListener,
}

impl Component for App {
    type Message = ();
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let link = context.link().clone();
        let navigation = EventListener::new(&window(), "popstate", move |_| link.send_message(()));
        Self { visits: 0, _navigation: navigation }
    }

    fn update(&mut self, _: &Context<Self>, (): ()) -> bool {
        self.visits += 1;
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let (key, link) = (self.visits, AttrValue::from(history::current()));
        let view = match Address::view_of(&link).unwrap_or(ViewName::Explore) {
            ViewName::Explore => html! { <Surround<Explore> {key} {link} /> },
            ViewName::Race => html! { <Surround<Racing> {key} {link} /> },
            ViewName::Solve => html! { <Surround<Solve> {key} {link} /> },
            ViewName::Play => html! { <Surround<Play> {key} {link} /> },
            ViewName::Sheet => html! { <Surround<Sheet> {key} {link} /> },
        };
        html! { <>{view}</> }
    }
}
