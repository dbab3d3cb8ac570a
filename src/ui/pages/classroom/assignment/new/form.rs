use leptos::prelude::*;
use sameseed_classroom::{
    draft::{Draft, MakeAssignment},
    playground::EditorFile,
};

use crate::ui::browser::storage::{self, BrowserStore};

macro_rules! form {
    ($($field:ident)*) => {
        /// A signal for each field of a [`Draft`]. The page owns them, and provides them as context.
        #[derive(Clone, Copy, Default)]
        pub struct Form {
            $(pub $field: RwSignal<String>,)*
            pub is_saved: RwSignal<bool>,
        }

        impl Form {
            pub fn draft(self) -> Draft {
                Draft { $($field: self.$field.get()),* }
            }

            pub fn fill(self, draft: Draft) {
                $(self.$field.set(draft.$field);)*
            }
        }
    };
}

form!(title task reference examples hidden comparison tolerance class_name opening_comment must_use must_not_use marking help deduction time_limit draws);

impl Form {
    /// Loads the saved draft, and saves it again at every change.
    pub fn open() -> Self {
        let (form, saved) = (Self::default(), StoredValue::new(Draft::default()));
        let load = move || {
            saved.set_value(Draft::load(&BrowserStore));
            form.fill(saved.get_value());
        };
        load();
        form.is_saved.set(true);
        storage::on_change_elsewhere(move || _ = form.is_saved.get_untracked().then(load));
        Effect::new(move || {
            let draft = form.draft();
            let is_saved = draft.clone().save(saved.get_value(), &BrowserStore).is_ok();
            if is_saved {
                saved.set_value(draft);
            }
            form.is_saved.set(is_saved);
        });
        form
    }

    pub fn job(self) -> MakeAssignment {
        let draft = self.draft();
        let file_name = EditorFile::typed(&draft.reference).name_for(draft.class_name().unwrap_or_default());
        MakeAssignment { file_name, draft }
    }
}
