//! What the user has brought to the checker. No address holds it, so it is kept for back and forward.

use std::cell::RefCell;

use leptos::prelude::*;
use sameseed_classroom::{
    intake::Upload,
    output_files::{self, OutputFile, ReadUploads},
};
use web_sys::File;

use crate::ui::browser::{address, files, worker};

/// What the verdict is about.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Subject {
    #[default]
    Paste,
    File(usize),
    Class,
    /// Files that were not taken. The page's alert says why.
    Refused,
}

#[derive(Clone, Copy, Default)]
pub struct CheckerInput {
    pub pasted: RwSignal<String>,
    pub program_input: RwSignal<String>,
    pub files: RwSignal<Vec<OutputFile>>,
    pub subject: RwSignal<Subject>,
}

thread_local! {
    /// The signals have an owner of their own, so that they outlive the page.
    static KEPT: RefCell<Option<(Owner, CheckerInput)>> = const { RefCell::new(None) };
}

impl CheckerInput {
    /// As it was left if back or forward opened the page, and otherwise empty.
    pub fn open() -> Self {
        let kept = KEPT.take().filter(|_| address::returned_from().is_some());
        let (owner, input) = kept.unwrap_or_else(|| {
            let owner = Owner::default();
            let input = owner.with(Self::default);
            (owner, input)
        });
        KEPT.set(Some((owner, input)));
        input
    }

    /// The one output that the verdict is about, if there is one.
    pub fn output(self) -> Option<OutputFile> {
        match self.subject.get() {
            Subject::Paste if self.pasted.read().is_empty() => None,
            Subject::Paste => Some(OutputFile {
                name: String::new(),
                text: Ok(self.pasted.get()),
                input: self.program_input.get(),
            }),
            Subject::File(index) => Some(self.files.read().get(index)?.or_input(&self.program_input.read())),
            Subject::Class | Subject::Refused => None,
        }
    }

    /// Replaces the files, unless these are refused. Each comes with its path.
    pub async fn take_files(self, dropped: Vec<(String, File)>) -> Result<(), Box<dyn std::error::Error>> {
        let listed: Vec<_> = dropped.iter().map(|(path, file)| (path.clone(), file.size() as u64)).collect();
        output_files::check_drop(&listed)?;
        let readings: Vec<_> = (dropped.iter().zip(&listed))
            .map(|((_, file), (name, size))| {
                output_files::is_worth_reading(name, *size).then(|| files::read_bytes(file))
            })
            .collect();
        let mut uploads = Vec::new();
        for ((name, size), reading) in listed.into_iter().zip(readings) {
            let bytes = if let Some(reading) = reading { reading.await } else { None };
            uploads.push(Upload { name, size, bytes });
        }

        let outputs = worker::run(ReadUploads(uploads), |_| ()).await??;
        self.subject.set(if outputs.len() > 1 { Subject::Class } else { Subject::File(0) });
        self.files.set(outputs);
        Ok(())
    }
}
