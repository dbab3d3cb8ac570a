//! Reads a class, marks it a few students at a time, and then looks for the causes of its failures.

use leptos::{prelude::*, reactive::spawn_local_scoped_with_cancellation};
use sameseed_base::store::Store;
use sameseed_classroom::{
    assignment::Assignment,
    diagnosis::{Diagnose, Resume},
    intake::Upload,
    marks::{KEPT_CLASS, KeptClass, MarkWork, Markbook, Marked, PackClass, Totals, UnpackClass, program_of},
    submissions::{self, ReadClass, SchoolClass, Work},
};
use web_sys::File;

use crate::ui::{
    browser::{
        files,
        storage::{self, BrowserStore},
        worker,
    },
    pages::classroom::assignment::{OpenedAssignment, diagnose},
    widgets::Alert,
};

const STUDENTS_PER_JOB: usize = 20;
const MAX_ROSTER: u64 = 20 << 20;

/// The state of the class page, which owns these signals and provides them as context.
#[derive(Clone, Copy)]
pub struct ClassMarking {
    opened: OpenedAssignment,
    pub dropped: RwSignal<Vec<(String, File)>, LocalStorage>,
    pub roster_file: RwSignal<Option<File>, LocalStorage>,
    /// The roster that the class was read with, if it is a gradebook that can be filled in.
    pub gradebook: StoredValue<Option<Upload>>,
    /// The class without its students, who have been moved to `book`.
    pub class: RwSignal<SchoolClass>,
    pub book: RwSignal<Markbook>,
    pub totals: Memo<Totals>,
    pub is_reading: RwSignal<bool>,
    pub is_running: RwSignal<bool>,
    /// Whether a reload will bring the class back.
    pub is_kept: RwSignal<bool>,
    /// The index of the student whose row is unfolded.
    pub chosen: RwSignal<Option<usize>>,
    pub alert: Alert,
}

impl ClassMarking {
    pub fn open(opened: OpenedAssignment) -> Self {
        let book = RwSignal::new(Markbook::default());
        let marking = Self {
            opened,
            dropped: RwSignal::new_local(Vec::new()),
            roster_file: RwSignal::new_local(None),
            gradebook: StoredValue::default(),
            class: RwSignal::default(),
            book,
            totals: Memo::new(move |_| book.read().totals()),
            is_reading: RwSignal::default(),
            is_running: RwSignal::default(),
            is_kept: RwSignal::new(true),
            chosen: RwSignal::default(),
            alert: Alert::new(),
        };
        storage::on_change_elsewhere(move || book.write().follow(&BrowserStore));
        // When an effect runs again, it cancels the task that it started before.
        Effect::new(move |is_later: Option<()>| {
            let (dropped, roster) = (marking.dropped.get(), marking.roster_file.get());
            marking.is_reading.set(!dropped.is_empty());
            spawn_local_scoped_with_cancellation(async move {
                if !dropped.is_empty() {
                    marking.alert.report(marking.read(dropped, roster).await);
                    marking.is_reading.set(false);
                } else if is_later.is_none() {
                    marking.bring_back().await;
                }
            });
        });
        Effect::new(move || {
            if marking.is_running.get() {
                spawn_local_scoped_with_cancellation(async move {
                    marking.run().await;
                    marking.is_running.set(false);
                });
            }
        });
        marking
    }

    /// Reads the dropped files as a class. If they are refused, the current class stays as it is.
    async fn read(
        self,
        dropped: Vec<(String, File)>,
        roster: Option<File>,
    ) -> Result<(), Box<dyn std::error::Error>> {
        let listed: Vec<_> = dropped.iter().map(|(path, file)| (path.clone(), file.size() as u64)).collect();
        submissions::check_drop(&listed)?;
        let uploads = files::uploads(dropped, submissions::is_worth_reading).await;
        let roster = roster.into_iter().map(|file| (file.name(), file)).collect();
        let roster = files::uploads(roster, |_, size| size <= MAX_ROSTER).await.pop();
        let main_class = self.opened.assignment.read_value().main_class().into();
        let class = worker::run(ReadClass { uploads, roster: roster.clone(), main_class }, |_| ()).await??;

        let kept = KeptClass { gradebook: roster.filter(|_| class.gradebook.is_some()), class };
        let packed = worker::run(PackClass(kept.clone()), |_| ()).await?;
        let stored = packed.map(|packed| format!("{}\n{packed}", self.key()));
        let is_kept = stored.is_some_and(|stored| BrowserStore.set(KEPT_CLASS, &stored).is_ok());
        if !is_kept {
            BrowserStore.remove(KEPT_CLASS);
        }
        self.is_kept.set(is_kept);
        self.take(kept);
        Ok(())
    }

    async fn bring_back(self) -> Option<()> {
        let stored = BrowserStore.get(KEPT_CLASS).ok()??;
        let packed = stored.strip_prefix(&self.key())?.strip_prefix('\n')?;
        self.take(worker::run(UnpackClass(packed.into()), |_| ()).await.ok()??);
        Some(())
    }

    fn take(self, KeptClass { mut class, gradebook }: KeptClass) {
        self.gradebook.set_value(gradebook);
        self.chosen.set(None);
        self.book.set(Markbook::open(&BrowserStore, self.key(), std::mem::take(&mut class.students)));
        self.class.set(class);
        self.is_running.set(true);
    }

    pub fn forget(self) {
        self.book.read().forget_changes(&BrowserStore);
        BrowserStore.remove(KEPT_CLASS);
        self.dropped.set(Vec::new());
        self.roster_file.set(None);
        self.take(KeptClass { class: SchoolClass::default(), gradebook: None });
    }

    fn key(self) -> String {
        self.opened.origin.read_value().key()
    }

    /// Marks the students and then finds causes, continuing from wherever it was stopped.
    async fn run(self) {
        let assignment = self.opened.assignment.get_value();
        let count = self.book.read_untracked().entries.len();
        let unmarked = self.book.read_untracked().unchecked();
        for indexes in unmarked.chunks(STUDENTS_PER_JOB) {
            let works = self
                .book
                .with_untracked(|book| indexes.iter().map(|&index| book.entries[index].work()).collect());
            let results = mark(&assignment, works).await;
            let mut book = self.book.write();
            indexes
                .iter()
                .zip(results)
                .for_each(|(&index, marked)| book.entries[index].marked = Some(marked));
        }
        for index in 0..count {
            let entry = self.book.read_untracked().entries[index].clone();
            let (Work::Sources(files), Some(case)) =
                (entry.work(), entry.marked.and_then(|marked| marked.undiagnosed))
            else {
                continue;
            };
            let (assignment, files) = (assignment.clone(), program_of(&files));
            let job =
                Diagnose { assignment, files, case, seeks_other_lines: false, resume: Resume::default() };
            let finding = diagnose(job, || true).await;
            self.book.write().take_diagnosis(index, finding);
        }
    }
}

/// Marks a batch. If the worker fails, each student is tried alone, so that one program cannot cost the others their
/// marks.
async fn mark(assignment: &Assignment, works: Vec<Work>) -> Vec<Marked> {
    let run = |works| worker::run(MarkWork { assignment: assignment.clone(), works }, |_| ());
    if let Ok(results) = run(works.clone()).await {
        return results;
    }
    let mut results = Vec::new();
    for work in works {
        let unmarked =
            |failure: worker::WorkerFailed| vec![Marked { reason: failure.to_string(), ..Marked::default() }];
        results.extend(run(vec![work]).await.unwrap_or_else(unmarked));
    }
    results
}
