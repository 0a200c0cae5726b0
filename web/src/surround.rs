//! What every view has round it: the masthead, keys, frames, the address bar and Info.

use std::cell::RefCell;
use std::rc::Rc;

use countdown_explorer::prose::capitalised;
use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::document;
use wasm_bindgen::JsCast;
use yew::html::Scope;
use yew::prelude::*;

use crate::address::{Address, Problem};
use crate::browser::frames::Frames;
use crate::browser::{self, history, keys};
use crate::view::View;
use crate::widgets::{Mangled, info, masthead};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub link: AttrValue,
}

pub enum Message {
    Redraw,
    Frame,
    ShowInfo(bool),
}

pub struct Surround<V: View> {
    /// Shared with the listeners. A command is obeyed at once, so the next key finds it done.
    view: Result<Rc<RefCell<V>>, Problem>,
    address: Option<Address>,
    shows_info: bool,
    frames: Frames,
    _keys: EventListener,
}

impl<V: View> Component for Surround<V> {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let view = Address::read(&context.props().link, &V::PARAMETERS.concat()).and_then(V::open);
        let view = view.map(|view| Rc::new(RefCell::new(view)));
        let keys = listen_for_keys(view.clone().ok(), context.link().clone());
        let frames = Frames::new(context.link().callback(|()| Message::Frame));
        Self { view, address: None, shows_info: false, frames, _keys: keys }
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match (message, &self.view) {
            (Message::ShowInfo(shows), view) => {
                self.shows_info = shows;
                if let (false, Ok(view)) = (shows, view) {
                    view.borrow_mut().resume();
                }
            }
            // The view waits while Info covers it.
            (Message::Frame, _) if self.shows_info => {
                self.frames.ask(None);
                return false;
            }
            (Message::Frame, Ok(view)) => {
                let mut view = view.borrow_mut();
                let has_changed = view.frame(self.frames.begin());
                self.frames.ask(view.until_due());
                return has_changed || view.until_due().is_none();
            }
            _ => {}
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let show_info = context.link().callback(Message::ShowInfo);
        let content = match &self.view {
            Ok(view) => {
                let listener = Rc::clone(view);
                view.borrow().draw(&context.link().callback(move |command| {
                    listener.borrow_mut().obey(command);
                    Message::Redraw
                }))
            }
            Err(problem) => {
                let link = context.props().link.clone();
                html! { <Mangled {link} problem={problem.clone()} view={V::NAME} /> }
            }
        };
        let class = if self.view.is_ok() { V::NAME.name() } else { "mangled" };
        html! {
            <div class="surround" onmousedown={keep_focus}>
                {masthead(V::NAME, &show_info)}
                <main {class} tabindex="-1">{content}</main>
                if self.shows_info {
                    {info(V::KEYS, show_info.reform(|()| false))}
                }
            </div>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, is_first: bool) {
        if is_first {
            document().set_title(&format!("{} · Countdown Explorer", capitalised(V::NAME.name())));
            if document().active_element() == document().body().map(Into::into) {
                browser::focus("main");
            }
            browser::scroll_to_top();
        }
        let Ok(view) = &self.view else { return };
        let mut view = view.borrow_mut();
        view.drawn();
        self.frames.wake(view.until_due());
        let address = view.address();
        if self.address.as_ref() != Some(&address) {
            history::record(self.address.as_ref(), &address);
            self.address = Some(address);
        }
    }

    fn destroy(&mut self, _: &Context<Self>) {
        if let Ok(view) = &self.view {
            view.borrow().leave();
        }
    }
}

fn listen_for_keys<V: View>(
    view: Option<Rc<RefCell<V>>>,
    scope: Scope<Surround<V>>,
) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&document(), "keydown", options, move |event| {
        let Some(key) = event.dyn_ref().and_then(keys::shortcut) else { return };
        let command = view.as_ref().and_then(|view| view.borrow().command_for(&key));
        if let (Some(view), Some(command)) = (&view, command) {
            view.borrow_mut().obey(command);
            scope.send_message(Message::Redraw);
        } else if key == "?" {
            scope.send_message(Message::ShowInfo(true));
        } else {
            return;
        }
        event.prevent_default();
    })
}

/// A button that is clicked does not take the focus, or the next space would press it again.
fn keep_focus(event: MouseEvent) {
    if matches!(event.target_unchecked_into::<web_sys::Element>().closest("button"), Ok(Some(_))) {
        event.prevent_default();
    }
}
