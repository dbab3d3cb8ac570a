//! The terminal of a program's run.

use leptos::{
    ev::{KeyboardEvent, MouseEvent},
    html::Textarea,
    prelude::*,
};
use sameseed_classroom::playground::{Phase, debugging::Goal};
use sameseed_labs::{Form, entered_lines};
use web_sys::Element;

use super::{
    screen::{self, Screen},
    work::Workbench,
};
use crate::ui::{
    browser::{files, focus},
    widgets::{Alert, AlertBox, Button, CopyButton, FormChoice, InputLine, announce},
};

const NOT_RUNNING: &str = "No program is running";
const PRINTED: &str = "[data-from]";
const CHOSEN: &str = "[role=log] [aria-current]";

#[component]
pub fn ConsolePanel() -> impl IntoView {
    let Workbench { runner, space, debugger, .. } = expect_context();
    let (text, form, alert) = (RwSignal::new(String::new()), RwSignal::new(Form::Terminal), Alert::new());
    let is_idle = Signal::derive(move || !runner.report.read().phase.is_live());
    let enter = move |entered: String| {
        let is_stepping = debugger.is_open.get();
        if is_stepping && !debugger.takes_input.get() {
            alert.show("This run needs no more input. To give it other input, press Step through again.");
        } else if is_idle.get() {
            alert.show("No program is running. Press Run first.");
        } else if let Some(lines) = alert.report(entered_lines(&entered, runner.lines_entered.get())) {
            text.set(String::new());
            if is_stepping { debugger.enter(lines) } else { runner.enter(lines) }
        }
    };

    // A program's first question takes the focus, unless the user has gone back to editing.
    let field = NodeRef::<Textarea>::new();
    Effect::new(move || {
        if runner.report.read().phase == Phase::Waiting
            && runner.lines_entered.get_untracked() == 0
            && *space.read_untracked().program() == *runner.ran.read_value()
        {
            field.get_untracked().map(|field| field.focus());
        }
    });
    let end_input = move || if debugger.is_open.get() { debugger.end_input() } else { runner.end_input() };
    let whole_text = move || runner.terminal.read().plain.text(form.get());
    let download = move || {
        files::download_text(
            if form.get() == Form::Piped { "output.piped.txt" } else { "output.txt" },
            &whole_text(),
        );
    };

    view! {
        <div class="terminal">
            <Log form />
            <InputLine text is_idle idle_text=NOT_RUNNING node_ref=field on_enter=enter />
            <AlertBox alert />
        </div>
        <div class="row compact">
            <FormChoice form />
            <CopyButton label="Copy" text=whole_text />
            <Button label="Download" on_click=download />
            <Button label="End input" disabled=is_idle on_click=end_input />
        </div>
    }
}

#[component]
fn Log(form: RwSignal<Form>) -> impl IntoView {
    let work @ Workbench { runner, debugger, .. } = expect_context();
    let is_shortened = RwSignal::new(false);
    let is_running = move || runner.report.read().phase == Phase::Running;

    // While it runs, output is drawn once a frame, however often it comes.
    let (frame, is_frame_due) = (RwSignal::new(0_usize), StoredValue::new(false));
    Effect::new(move || {
        runner.terminal.track();
        if !is_frame_due.get_value() {
            is_frame_due.set_value(true);
            request_animation_frame(move || {
                is_frame_due.set_value(false);
                frame.try_update(|frame| *frame += 1);
            });
        }
    });
    let (mut screen, mut shown) = (Screen::default(), (0, Form::Terminal, 0));
    Effect::new(move |_: Option<Option<()>>| {
        frame.track();
        let terminal = runner.terminal.read_untracked();
        let (wanted, is_running) = ((runner.number.get(), form.get(), terminal.revision), is_running());
        let log = focus::find("[role=log]")?;
        if shown != wanted {
            shown = wanted;
            screen.clear(&log, 0);
        }
        screen.show(&log, terminal.shown(wanted.1), wanted.1, is_running);
        is_shortened.set(screen.is_shortened());
        log.set_scroll_top(log.scroll_height());
        Some(())
    });

    let choose = move |part: Option<Element>| {
        let part = part?;
        focus::find(CHOSEN).map(|before| before.remove_attribute("aria-current"));
        _ = part.set_attribute("aria-current", "true");
        let Some(place) = screen::place_of(&part) else {
            announce(&part.text_content()?);
            return Some(part);
        };
        work.choose(place);
        announce(&format!(
            "{} {}",
            part.text_content()?,
            runner.ran.read_value().printer(place, work.space.read_untracked().main_class())?
        ));
        Some(part)
    };
    let go_to_printer =
        move |part: &Element| _ = screen::step_of(part).map(|step| debugger.go(Goal::Printer(step)));
    let on_click = move |event: MouseEvent| {
        // A click beside a row's text chooses the row's first part.
        let target: Element = event_target(&event);
        let part = target.closest(PRINTED).ok().flatten();
        choose(part.or_else(|| target.query_selector(":scope > [data-from]").ok()?)).inspect(go_to_printer);
    };
    let on_key = move |event: KeyboardEvent| {
        let step = match (event.key().as_str(), runner.chosen.get()) {
            ("ArrowUp", _) => -1,
            ("ArrowDown", _) => 1,
            ("Enter", _) if debugger.is_open.get() => {
                focus::find(CHOSEN).inspect(|part| go_to_printer(part));
                return;
            }
            ("Enter", Some(place)) if !event.ctrl_key() && !event.meta_key() => {
                event.prevent_default();
                return work.go_to(place);
            }
            _ => return,
        };
        event.prevent_default();
        if let Some(part) = choose(focus::neighbour(PRINTED, CHOSEN, step)) {
            focus::keep_in_view(part);
        }
    };
    let printer = move || {
        let place = runner.chosen.get()?;
        (screen::place_of(&focus::find(CHOSEN)?.into())? == place)
            .then(|| runner.ran.read_value().printer(place, work.space.read_untracked().main_class()))?
    };

    view! {
        <p class="aside" hidden=move || !is_shortened.get()>"Only the end is shown. Press Download to get all of it."</p>
        <div
            role="log"
            aria-label="Console"
            aria-describedby="console-keys"
            aria-busy=move || (is_shortened.get() && is_running()).then_some("true")
            tabindex="0"
            on:click=on_click
            on:keydown=on_key
        ></div>
        <button type="button" class="aside" hidden=move || printer().is_none() on:click=move |_| _ = runner.chosen.get().map(|place| work.go_to(place))>
            {printer}
        </button>
    }
}
