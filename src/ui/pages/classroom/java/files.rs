use leptos::prelude::*;
use sameseed_classroom::playground::Workspace;

use super::work::Workbench;
use crate::ui::{
    browser::{database::storage, focus},
    pages::classroom::keeping::TroubleNotice,
    widgets::Button,
};

/// The program's files, of which the editor shows one.
#[component]
pub fn FileTabs(
    /// Whether it offers to add a data file. An assignment's check gives a program none.
    #[prop(optional)]
    takes_data: bool,
) -> impl IntoView {
    let work @ Workbench { space, alert, .. } = expect_context();
    let names = Memo::new(move |_| space.read().names());
    let tab = move |(index, name): (usize, String)| {
        let is_shown = move || (space.read().shown() == index).then_some("true");
        view! { <button type="button" aria-current=is_shown on:click=move |_| space.write().show(index)>{name}</button> }
    };
    let add = move || {
        work.rearrange("", &Workspace::add_file);
        focus::move_to("#program");
    };
    let add_data = move || {
        work.rearrange("", &Workspace::add_data_file);
        request_animation_frame(|| _ = focus::move_to(".data-name input"));
    };
    let data_name = Memo::new(move |_| {
        Some(space.read().file()).filter(|file| file.is_data).map(|file| file.given_name.clone())
    });
    let name_data =
        move |event| _ = alert.report(space.write().name_data_file(storage(), &event_target_value(&event)));
    let remove = move || {
        work.rearrange("The file is removed, and kept under Earlier programs.", &Workspace::remove_file)
    };
    let rename = move || {
        work.rearrange("The file is renamed.", &Workspace::rename_file);
        focus::move_to("#program");
    };

    view! {
        <div class="tabs" role="group" aria-label="Files">
            {move || names.get().into_iter().enumerate().map(tab).collect_view()}
            <Button label="Add a file" class="quiet" on_click=add />
            <Show when=move || takes_data>
                <Button label="Add a data file" class="quiet" on_click=add_data />
            </Show>
            <Show when=move || { names.read().len() > 1 }>
                <Button label="Remove this file" class="quiet" on_click=remove />
            </Show>
            <Show when=move || space.read().file().is_misnamed()>
                <Button label="Name it after its class" class="quiet" on_click=rename />
            </Show>
        </div>
        <label class="data-name" hidden=move || data_name.read().is_none()>
            <span>"File name"</span>
            <input type="text" autocomplete="off" autocapitalize="none" spellcheck="false" prop:value=move || data_name.get().unwrap_or_default() on:change=name_data />
        </label>
        <TroubleNotice />
    }
}
