use leptos::prelude::*;

use crate::{
    engine::query::LinkError,
    ui::widgets::{Alert, Page},
};

pub(super) fn page(error: &LinkError) -> AnyView {
    let alert = Alert::new();
    alert.show(error);
    view! {
        <Page class="narrow" title="This link is broken" lead="Links can be cut short or changed on their way.">
            {alert.view()}
            <p>"Ask for it again, or " <a href="#/">"choose something else to play"</a> "."</p>
        </Page>
    }
    .into_any()
}
