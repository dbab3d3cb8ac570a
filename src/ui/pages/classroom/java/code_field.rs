//! A text box for Java, with the compiler's problems and suggestions. It knows nothing of runs or of storage.

use leptos::{ev::MouseEvent, html::Div, prelude::*, reactive::spawn_local_scoped_with_cancellation};
use sameseed_classroom::playground::{Complete, EditedSource, FindProblems};
use serde_json::json;

use super::text_size;
use crate::ui::browser::{
    editor::{self, EditorView},
    worker,
};

/// Keys that a phone's keyboard hides or lacks, which get buttons of their own.
const KEYS: [&str; 9] = ["Tab", "{", "}", "(", ")", ";", "\"", "=", "Undo"];
/// How long typing must pause before the compiler looks for problems, in milliseconds.
const BEFORE_CHECK: u32 = 250;
const NOT_LOADED: &str =
    "The editor could not be downloaded. Check your connection, then reload. Your work is kept.";

/// The file to show. Each index has its own undo history.
#[derive(Clone, PartialEq)]
pub struct ShownFile {
    pub index: usize,
    pub text: String,
    pub is_java: bool,
}

/// Holds the editor once it has been downloaded, and notifies whenever it has been given a file.
pub type EditorRef = RwSignal<Option<EditorView>, LocalStorage>;

#[component]
pub fn CodeField(
    id: &'static str,
    label: &'static str,
    placeholder: &'static str,
    /// The id of the text that explains the field.
    described_by: &'static str,
    #[prop(into)] file: Signal<ShownFile>,
    /// The program that the file is a part of. It is `None` for a file that is not Java.
    #[prop(into)]
    source: Signal<Option<EditedSource>>,
    #[prop(into, default = true.into())] has_completion: Signal<bool>,
    /// Takes the new text, and whether it replaced all of the old. Returns false to refuse it.
    #[prop(into)]
    on_edit: Callback<(String, bool), bool>,
    #[prop(optional, into)] on_breakpoints: Option<Callback<(Vec<u32>,)>>,
    #[prop(default = RwSignal::new_local(None))] editor_ref: EditorRef,
) -> impl IntoView {
    let (parent, created, has_failed) =
        (NodeRef::<Div>::new(), EditorRef::new_local(None), RwSignal::new(false));
    text_size::apply();
    let complete = move |caret| async move {
        let source = source.try_get_untracked().flatten().filter(|_| has_completion.get_untracked());
        let Some(source) = source else { return "[]".into() };
        json!(worker::run(Complete { source, caret }, |_| ()).await.unwrap_or_default()).to_string()
    };
    parent.on_load(move |parent| {
        spawn_local_scoped_with_cancellation(async move {
            let view = editor::create(
                &parent,
                json!({ "id": id, "aria-label": label, "aria-placeholder": placeholder, "aria-describedby": described_by }),
                move |text, is_all_new| on_edit.try_run((text, is_all_new)).unwrap_or(false),
                complete,
                move |lines| _ = on_breakpoints.map(|set| set.try_run((lines,))),
            );
            let view = view.await;
            has_failed.set(view.is_none());
            created.set(view);
        });
    });
    on_cleanup(move || _ = created.try_get_untracked().flatten().map(|view| view.destroy()));

    Effect::new(move || {
        let (ShownFile { index, text, is_java }, view) = (file.get(), created.get());
        let kind = json!({ "index": index, "isJava": is_java });
        view.as_ref().inspect(|view| view.show(&kind.to_string(), &text));
        editor_ref.set(view);
    });
    worker::on_pause(BEFORE_CHECK, move |turn| {
        let (source, view) = (source.get(), created.get());
        async move {
            let (source, view) = (source?, view?);
            view.underline(&json!(turn.run(FindProblems(source)).await?.ok()?).to_string());
            Some(())
        }
    });
    let press = move |key| _ = created.get().map(|view| view.press(key));

    view! {
        <div class="editor" node_ref=parent></div>
        <Show when=move || has_failed.get()><p class="alert" role="alert">{NOT_LOADED}</p></Show>
        // Keep the focus in the editor, so that a phone's keyboard stays open.
        <div class="symbols" on:mousedown=|event: MouseEvent| event.prevent_default()>
            {KEYS.map(|key| view! { <button type="button" tabindex="-1" on:click=move |_| press(key)>{key}</button> })}
        </div>
    }
}
