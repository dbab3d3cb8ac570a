use leptos::{html::H1, prelude::*};

/// A page's heading and its few words of rules. It names the tab and takes the focus, so that
/// a screen reader announces the new page and the keyboard starts from its top.
#[component]
pub fn Page(
    title: &'static str,
    #[prop(into)] lead: String,
    /// `narrow` for one column.
    #[prop(optional)]
    class: &'static str,
    children: Children,
) -> impl IntoView {
    document().set_title(&format!("{title} · Sameseed"));
    let heading = NodeRef::<H1>::new();
    Effect::new(move || {
        if let Some(heading) = heading.get_untracked() {
            _ = heading.focus();
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    });

    view! {
        <div class=format!("page {class}")>
            <h1 tabindex="-1" node_ref=heading>{title}</h1>
            <p class="lead">{lead}</p>
            {children()}
        </div>
    }
}
