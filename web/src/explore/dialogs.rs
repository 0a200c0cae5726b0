//! What opens over the explorer.

use countdown_explorer::explore::{Action, Exploration, Revealed};
use countdown_explorer::game::read_number;
use countdown_explorer::prose::{Line, Passage};
use yew::prelude::*;

use super::laboratory;
use super::state::{Command, Explore, Question};
use crate::widgets::{Dialog, NumberField, WorkingList, entry_dialog, passage};

pub fn draw(explore: &Explore, send: &Callback<Command>) -> Html {
    let exploration = &explore.exploration;
    let dialog = if let Some(question) = &explore.asking {
        Some(ask(explore, question, send))
    } else if let Some(revealed) = exploration.revealed() {
        Some(reveal(exploration, revealed, send))
    } else {
        exploration.inspection().map(|inspection| inspect(explore, &inspection, send))
    };
    html! { <>{for dialog}</> }
}

fn ask(explore: &Explore, question: &Question, send: &Callback<Command>) -> Html {
    let onclose = send.reform(|()| Command::Ask(None));
    let refusal = explore.problem.clone();
    let set_rate = send.reform(Command::SetRate);
    let take =
        move |text: String| read_number(&text).map(|it| set_rate.emit(it)).map_err(Into::into);
    match question {
        Question::Round => entry_dialog(send.reform(Command::Enter), refusal, onclose),
        Question::SampleRate(text) => html! {
            <Dialog key="rate" title="The sample" {onclose}>
                <NumberField name="sample" label="Show one attempt in" text={text.clone()} {take} />
            </Dialog>
        },
        Question::Mix => html! {
            <Dialog key="mix" title="The mix" class="mix green" close_key='x' {onclose}>
                {laboratory::mix_panel(explore, send)}
            </Dialog>
        },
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
        onopen: send.reform(|index| Command::Act(Action::Reveal(index))),
    };
    let onclose = send.reform(|()| Command::Act(Action::Hide));
    html! { <Dialog key="reveal" title={revealed.title} {onclose}>{list.draw()}</Dialog> }
}

fn inspect(explore: &Explore, inspection: &Passage, send: &Callback<Command>) -> Html {
    let button = |label, action| explore.button(label, send, action);
    let selected = explore.exploration.selected().unwrap_or_default();
    let onclose = send.reform(|()| Command::Act(Action::StopInspecting));
    html! {
        <Dialog key="inspect" title={inspection.title.clone()} class="inspection yellow" {onclose}>
            {passage(inspection)}
            <div class="buttons">
                {button("Earlier", Action::Select(selected.wrapping_sub(1))).key('↑').draw()}
                {button("Later", Action::Select(selected + 1)).key('↓').draw()}
                {button("Step", Action::Step).key('.').draw()}
            </div>
        </Dialog>
    }
}
