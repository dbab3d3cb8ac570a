//! Saying why input was refused. A page shows only its latest refusal, beside the control that caused it.

use leptos::prelude::*;

use crate::ui::browser::focus;

/// The handle of one [`AlertBox`].
#[derive(Clone, Copy)]
pub struct Alert {
    id: StoredValue<()>,
    latest: LatestAlert,
}

#[derive(Clone, Copy)]
struct LatestAlert(RwSignal<Option<(StoredValue<()>, String)>>);

pub fn provide_alerts() {
    provide_context(LatestAlert(RwSignal::new(None)));
}

impl Alert {
    pub fn new() -> Self {
        Self { id: StoredValue::new(()), latest: expect_context() }
    }

    pub fn show(self, cause: impl ToString) {
        self.show_text(cause.to_string());
    }

    fn show_text(self, cause: String) {
        let alert = Some((self.id, cause));
        // A refusal below a control at the foot of the screen would go unseen. A user who has moved on is left there.
        if self.latest.0.get_untracked() != alert {
            focus::reveal(":is(:focus-within, :hover) > .alert");
        }
        self.latest.0.set(alert);
    }

    pub fn clear(self) {
        self.latest.0.set(None);
    }

    /// Shows the error, or clears the page's alert and gives the value.
    pub fn report<T>(self, result: Result<T, impl ToString>) -> Option<T> {
        result.inspect(|_| self.clear()).map_err(|cause| self.show(cause)).ok()
    }

    /// Like [`Self::report`], for a result that arrives later. A success does not clear another control's alert.
    pub fn report_late<T>(self, result: Result<T, impl ToString>) -> Option<T> {
        if result.is_ok() && untrack(|| self.message()).is_none() { result.ok() } else { self.report(result) }
    }

    pub fn message(self) -> Option<String> {
        self.latest.0.get().filter(|(id, _)| *id == self.id).map(|(_, cause)| cause)
    }
}

#[component]
pub fn AlertBox(alert: Alert) -> impl IntoView {
    view! {
        <ShowLet some=move || alert.message() let:cause>
            <p class="alert" role="alert">{cause}</p>
        </ShowLet>
    }
}
