//! A real text area over a coloured copy of its text, so that selection, undo and screen readers are the browser's own.

use std::ops::Range;

use leptos::{
    attr::custom::custom_attribute,
    ev::{InputEvent, KeyboardEvent, MouseEvent},
    prelude::*,
};
use sameseed_classroom::playground::indent::{self, Key, TextEdit};
use wasm_bindgen::JsCast;
use web_sys::HtmlTextAreaElement;

use super::{highlight_layer::HighlightLayer, work::Workbench};
use crate::ui::browser::{database::storage, editing, focus};

/// Keys that a phone's keyboard hides or lacks, which get buttons of their own.
const KEYS: [&str; 9] = ["Tab", "{", "}", "(", ")", ";", "\"", "=", "Undo"];

#[component]
pub fn Editor() -> impl IntoView {
    let work @ Workbench { space, alert, .. } = expect_context();
    follow(work);

    let is_all_new = StoredValue::new(false);
    let before_input = move |event: InputEvent| {
        let field: HtmlTextAreaElement = event_target(&event);
        let selection = editing::selection(&field);
        is_all_new
            .set_value(selection.start == 0 && selection.end > 0 && selection.end == field.text_length());
        let key = match (event.input_type().as_str(), event.data().as_deref()) {
            ("insertLineBreak", _) => Key::Enter,
            ("insertText", Some("}")) => Key::ClosingBrace,
            _ => return,
        };
        if press(&field, key) {
            event.prevent_default();
        }
    };
    let input = move |event| {
        let text = event_target::<HtmlTextAreaElement>(&event).value();
        let result = space.write().edit(storage(), text, is_all_new.get_value());
        is_all_new.set_value(false);
        alert.report(result);
    };

    // Tab moves the focus, and does not indent, after Escape or when the user is only tabbing through the page.
    let (tab_moves_on, has_indented) = (StoredValue::new(false), StoredValue::new(false));
    let key_down = move |event: KeyboardEvent| match event.key().as_str() {
        "Tab" if !tab_moves_on.get_value() && !event.ctrl_key() && !event.alt_key() => {
            event.prevent_default();
            has_indented.set_value(true);
            is_all_new.set_value(false);
            press(&event_target(&event), if event.shift_key() { Key::ShiftTab } else { Key::Tab });
        }
        "Tab" | "Shift" => {}
        key => tab_moves_on.set_value(key == "Escape"),
    };
    let key_up = move |event: KeyboardEvent| {
        tab_moves_on.set_value(tab_moves_on.get_value() || event.key() == "Tab" && !has_indented.get_value());
    };
    let reset_tab_state = move || {
        tab_moves_on.set_value(false);
        has_indented.set_value(false);
    };

    view! {
        <div class="editor">
            <div class="editor-layers">
                <div id="lines" aria-hidden="true"></div>
                <textarea
                    id="program"
                    aria-label="Program"
                    aria-describedby="editor-keys"
                    placeholder="Type or paste Java here"
                    autocomplete="off"
                    autocapitalize="none"
                    spellcheck="false"
                    {custom_attribute("autocorrect", "off")}
                    on:beforeinput=before_input
                    on:input=input
                    on:keydown=key_down
                    on:keyup=key_up
                    on:mousedown=move |_| reset_tab_state()
                    on:blur=move |_| reset_tab_state()
                    // Only the surrounding box may scroll, so that the text stays lined up with its coloured copy.
                    on:scroll:target=|event| event.target().set_scroll_top(0)
                ></textarea>
            </div>
        </div>
        // Keep the focus in the text area, so that a phone's keyboard stays open.
        <div class="symbols" on:mousedown=|event: MouseEvent| event.prevent_default()>
            {KEYS.map(|key| view! { <button type="button" tabindex="-1" on:click=move |_| tap(key)>{key}</button> })}
        </div>
    }
}

/// Keeps the text area, its coloured copy and the marks on its lines up to date with the workspace and the last run.
fn follow(Workbench { space, runner, problems, .. }: Workbench) {
    let (mut layer, mut revealed, mut shown) = (HighlightLayer::default(), None, 0);
    Effect::new(move |_: Option<Option<()>>| {
        let (space, report, chosen) = (space.read(), runner.report.read(), runner.chosen.get());
        let (field, lines, text) = (field()?, focus::find("#lines")?, &space.file().text);
        if std::mem::replace(&mut shown, space.shown()) != shown || field.value() != *text {
            editing::load(&field, text);
        }
        layer.show(&lines, text);
        _ = lines.class_list().toggle_with_force("data", space.file().is_data);

        for place in problems.read().iter().filter(|place| usize::from(place.file.0) == space.shown()) {
            layer.mark(&lines, place.line, "problem");
        }
        let ran = runner.ran.read_value();
        let mut mark = |place, class| {
            let place = space.find(&ran, place).filter(|place| usize::from(place.file.0) == space.shown())?;
            layer.mark(&lines, place.line, class)
        };
        for remark in &report.remarks {
            remark.place.and_then(|place| mark(place, remark.kind.class()));
        }
        // Scroll once to the line that the user chose, or else to the first problem.
        let wanted = chosen.or(report.first_problem());
        let line = wanted.and_then(|place| mark(place, if chosen.is_some() { "chosen" } else { "problem" }));
        if revealed != wanted {
            revealed = wanted;
            editing::centre_if_hidden(&line?, &focus::find(".editor")?);
        }
        Some(())
    });
}

fn field() -> Option<HtmlTextAreaElement> {
    focus::find("#program").map(JsCast::unchecked_into)
}

fn tap(key: &str) {
    let Some(field) = field() else { return };
    _ = field.focus();
    match key {
        "Undo" => editing::undo(),
        "Tab" => _ = press(&field, Key::Tab),
        "}" if press(&field, Key::ClosingBrace) => {}
        _ => _ = editing::insert(key),
    }
}

/// Applies a key's indentation. Returns false if the browser should handle the key itself.
fn press(field: &HtmlTextAreaElement, key: Key) -> bool {
    let (before, Range { start, end }) = (field.value(), editing::selection(field));
    let selection = indent::bytes_before(&before, start)..indent::bytes_before(&before, end);
    let Some(TextEdit { replaced, text, selection }) = indent::press(key, &before, selection) else {
        return false;
    };
    let select = |text: &str, bytes: Range<usize>| {
        _ = field.set_selection_range(
            indent::units_before(text, bytes.start),
            indent::units_before(text, bytes.end),
        );
    };
    select(&before, replaced.clone());
    let is_done = editing::insert(&text);
    select(&[&before[..replaced.start], &text, &before[replaced.end..]].concat(), selection);
    is_done
}
