use leptos::prelude::*;
use sameseed_base::query::LinkError;

use crate::ui::widgets::Page;

#[component]
pub fn BrokenLinkPage(error: LinkError) -> impl IntoView {
    view! {
        <Page class="narrow" title="This link is broken" lead="Links can be cut short or changed on their way.">
            <p class="alert" role="alert">{error.to_string()}</p>
            <p>"Ask for it again, or " <a href="#/">"choose something else to play"</a> "."</p>
        </Page>
    }
}
