use leptos::prelude::*;

/// Path data on a 48 by 48 grid.
#[derive(Clone, Copy)]
pub struct Icon {
    /// Filled with the accent's tint, behind.
    pub tint: &'static str,
    /// Stroked in ink, in front.
    pub ink: &'static str,
}

/// An entry of the main menu.
pub struct Card {
    pub title: &'static str,
    pub summary: &'static str,
    pub address: String,
    pub icon: Icon,
}

impl Card {
    pub fn view(self) -> AnyView {
        view! {
            <li class="card">
                <svg viewBox="0 0 48 48" aria-hidden="true">
                    <path class="tint" d=self.icon.tint />
                    <path class="ink" d=self.icon.ink />
                </svg>
                <a href=self.address>{self.title}</a>
                <p>{self.summary}</p>
            </li>
        }
        .into_any()
    }
}
