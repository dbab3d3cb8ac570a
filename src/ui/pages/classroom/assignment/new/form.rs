use leptos::prelude::*;
use sameseed_classroom::{
    course::Links,
    draft::{Adjustment, Draft, MakeAssignment},
};

use crate::ui::browser::database::{self, storage};

macro_rules! form {
    ($($field:ident)*) => {
        /// A signal for each field of a [`Draft`], which is saved at every change. The page owns them, and provides them
        /// as context.
        #[derive(Clone, Copy)]
        pub struct Form {
            pub id: StoredValue<String>,
            $(pub $field: RwSignal<String>,)*
        }

        impl Form {
            pub fn open(id: String) -> Self {
                Self { $($field: database::bind_key(Draft::prefix(&id) + stringify!($field)),)* id: StoredValue::new(id) }
            }

            pub fn draft(self) -> Draft {
                Draft { id: self.id.get_value(), $($field: self.$field.get()),* }
            }

            pub fn set(self, draft: Draft) {
                $(if *self.$field.read_untracked() != draft.$field { self.$field.set(draft.$field) })*
            }
        }
    };
}

form!(title task reference examples hidden comparison tolerance class_name opening_comment must_use must_not_use marking help deduction time_limit draws total starter given calls hidden_calls tests hidden_tests proposals call_marking completion adjustments);

impl Form {
    pub fn adjust(self, kind: Adjustment, key: &str, value: &str) {
        self.adjustments.update(|all| *all = kind.set(all, key, value));
    }

    /// A signal for a field that holds one adjustment.
    pub fn bind_adjustment(self, kind: Adjustment, key: String) -> RwSignal<String> {
        let read_key = key.clone();
        database::bind(
            move || kind.get(&self.adjustments.read(), &read_key).into(),
            move |text| self.adjust(kind, &key, text),
        )
    }

    pub fn job(self) -> MakeAssignment {
        MakeAssignment {
            draft: self.draft(),
            revision: Links::next_revision(storage(), &self.id.read_value()),
        }
    }
}
