use leptos::prelude::*;

use super::live;

/// A place on the page for saying why input was refused. Only the latest refusal shows, in its own place.
#[derive(Clone, Copy)]
pub struct Alert {
    place: StoredValue<()>,
    latest: Latest,
}

#[derive(Clone, Copy)]
struct Latest(RwSignal<Option<(StoredValue<()>, String)>>);

impl Alert {
    pub fn provide() {
        provide_context(Latest(RwSignal::new(None)));
    }

    #[expect(clippy::new_without_default, reason = "it reads the context")]
    pub fn new() -> Self {
        Self { place: StoredValue::new(()), latest: expect_context() }
    }

    pub fn show(self, cause: impl ToString) {
        self.latest.0.set(Some((self.place, cause.to_string())));
    }

    /// Shows the error, or clears the page's alert on success. True on success.
    pub fn report<T>(self, result: Result<T, impl ToString>) -> bool {
        match &result {
            Ok(_) => self.clear(),
            Err(cause) => self.show(cause.to_string()),
        }
        result.is_ok()
    }

    pub fn clear(self) {
        self.latest.0.set(None);
    }

    pub fn is_showing(self) -> bool {
        untrack(|| self.message().is_some())
    }

    pub fn view(self) -> AnyView {
        live(move || {
            self.message().map(|cause| view! { <p class="alert" role="alert">{cause}</p> }).into_any()
        })
    }

    fn message(self) -> Option<String> {
        self.latest.0.get().filter(|(place, _)| *place == self.place).map(|(_, cause)| cause)
    }
}
