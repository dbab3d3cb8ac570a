//! Reads a class, marks it a few students at a time, and then looks for the causes of its failures.

use futures::future::{AbortHandle, abortable};
use leptos::{prelude::*, reactive::spawn_local_scoped_with_cancellation, task::spawn_local};
use sameseed_classroom::{
    assignment::{Assignment, file_stem},
    course::{Class, Given},
    diagnosis::Diagnose,
    marks::{Field, MarkWork, Markbook, Marked, Posting, Totals, program_of, right_files},
    submissions::{self, MAX_ROSTER, SchoolClass, TakeFiles, Taken, Work},
};
use web_sys::File;

use crate::ui::{
    browser::{
        database::{storage, watched},
        files, worker,
    },
    pages::classroom::assignment::{OpenedAssignment, diagnose},
    widgets::Alert,
};

const STUDENTS_PER_JOB: usize = 20;

/// The state of the class page, which owns these signals and provides them as context. Storage is the truth: what is
/// dropped or typed goes there, and these follow it.
#[derive(Clone, Copy)]
pub struct ClassMarking {
    opened: OpenedAssignment,
    pub class: StoredValue<Class>,
    /// Whether anything of the class is stored.
    pub exists: Memo<bool>,
    pub given: Memo<Vec<Given>>,
    /// The class as it was read, without its students, who have been moved to `book`.
    pub read: RwSignal<SchoolClass>,
    pub book: RwSignal<Markbook>,
    pub totals: Memo<Totals>,
    pub posting: Memo<Option<Posting>>,
    /// A handle for each drop that is not stored yet.
    intakes: RwSignal<Vec<AbortHandle>>,
    is_opening: RwSignal<bool>,
    pub is_running: RwSignal<bool>,
    /// The index of the student whose row is unfolded.
    pub chosen: RwSignal<Option<usize>>,
    pub alert: Alert,
}

impl ClassMarking {
    pub fn open(opened: OpenedAssignment, class: Class) -> Self {
        let book = RwSignal::new(Markbook::new(class.clone(), &opened.assignment.read_value()));
        let class = StoredValue::new(class);
        let marking = Self {
            opened,
            class,
            exists: Memo::new(move |_| class.read_value().exists(watched())),
            given: Memo::new(move |_| class.read_value().given(watched())),
            read: RwSignal::default(),
            book,
            totals: Memo::new(move |_| book.read().totals()),
            posting: Memo::new(move |_| Posting::of(&book.read(), storage())),
            intakes: RwSignal::default(),
            is_opening: RwSignal::new(true),
            is_running: RwSignal::default(),
            chosen: RwSignal::default(),
            alert: Alert::new(),
        };
        marking.follow_files();
        marking.follow_entries();
        marking.keep_progress();
        // When an effect runs again, it cancels the task that it started before.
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

    pub fn is_reading(self) -> bool {
        self.is_opening.get() || !self.intakes.read().is_empty()
    }

    /// Whether some students' marks are still to come.
    pub fn is_marking(self) -> bool {
        self.is_reading()
            || self.is_running.get() && self.totals.with(|totals| totals.checked < totals.students)
    }

    /// A download's name. It names the class too, if the assignment has several.
    pub fn file_name(self, ending: &str) -> String {
        let (class, stem) = (self.class.read_value(), self.opened.assignment.read_value().file_stem());
        match Class::all(storage(), &class.assignment).len() {
            0 | 1 => format!("{stem}-{ending}"),
            _ => format!("{stem}-{}-{ending}", file_stem(&class.name(storage()))),
        }
    }

    /// Works the students out again whenever the class's files, its roster or the owners of unnamed files change.
    fn follow_files(self) {
        let owners = Memo::new(move |_| self.class.read_value().owners(watched()));
        Effect::new(move || {
            let is_empty = self.given.read().is_empty();
            owners.with(|_| ());
            self.is_running.set(false);
            self.is_opening.set(true);
            spawn_local_scoped_with_cancellation(async move {
                let job = self.class.read_value().reading(storage(), &self.opened.assignment.read_value());
                let read = if is_empty { Ok(SchoolClass::default()) } else { worker::attempt(job).await };
                match read {
                    Ok(read) => self.take(read),
                    Err(cause) => self.alert.show(cause),
                }
                self.is_opening.set(false);
            });
        });
    }

    fn take(self, mut read: SchoolClass) {
        let mut book = self.book.write();
        let chosen =
            self.chosen.get_untracked().and_then(|index| Some(book.entries.get(index)?.student.key.clone()));
        book.take(storage(), std::mem::take(&mut read.students), read.gradebook.take());
        self.chosen.set(book.entries.iter().position(|entry| Some(&entry.student.key) == chosen.as_ref()));
        self.read.set(read);
        self.is_running.set(true);
    }

    fn follow_entries(self) {
        Effect::new(move || {
            let programs = |book: &Markbook| {
                book.entries.iter().map(|entry| entry.choice(Field::Program).to_owned()).collect::<Vec<_>>()
            };
            let mut book = self.book.write();
            let before = programs(&book);
            book.follow(watched());
            if programs(&book) != before && !self.is_opening.get_untracked() {
                self.is_running.set(true);
            }
        });
    }

    /// Stores how far marking has come, for the teacher's list.
    fn keep_progress(self) {
        let settled = Memo::new(move |_| {
            let totals = self.totals.read();
            let is_settled =
                !self.is_reading() && (!self.is_running.get() || totals.checked == totals.students);
            is_settled.then(|| totals.progress(self.opened.assignment.read_value().revision))
        });
        Effect::new(move || {
            _ = settled.get().map(|progress| self.class.read_value().set_progress(storage(), progress))
        });
    }

    /// Reads dropped files, and gives what they hold to `keep`. It goes on if the teacher leaves the page.
    pub fn receive(
        self,
        dropped: Vec<(String, File)>,
        roster: Option<File>,
        keep: impl FnOnce(&Class, &Taken) + 'static,
    ) {
        let (class, (taking, handle)) = (self.class.get_value(), abortable(take_files(dropped, roster)));
        self.intakes.write().push(handle.clone());
        spawn_local(async move {
            if let Ok(taken) = taking.await {
                self.alert.report(taken.and_then(|taken| {
                    keep(&class, &taken);
                    taken.refusal.map_or(Ok(()), Err)
                }));
            }
            handle.abort();
            self.intakes.try_update(|handles| handles.retain(|handle| !handle.is_aborted()));
        });
    }

    pub fn stop(self) {
        self.intakes.read().iter().for_each(AbortHandle::abort);
        self.is_running.set(false);
    }

    /// Stores what the teacher has entered for a student.
    pub fn enter(self, index: usize, field: Field, text: &str) -> Result<(), String> {
        self.book.read_untracked().enter(storage(), index, field, text)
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
        let right_files = right_files(storage(), &assignment, &self.book.read_untracked().entries);
        for index in 0..count {
            let entry = self.book.read_untracked().entries[index].clone();
            let (Work::Sources(files), Some(case)) =
                (entry.work(), entry.marked.and_then(|marked| marked.undiagnosed))
            else {
                continue;
            };
            let job = Diagnose::new(&assignment, &program_of(&assignment, &files), case);
            let job = Diagnose { right_files: right_files.clone(), seeks_other_lines: false, ..job };
            let finding = diagnose(job, || true, |_| ()).await;
            self.book.write().take_diagnosis(index, finding);
        }
    }
}

async fn take_files(dropped: Vec<(String, File)>, roster: Option<File>) -> Result<Taken, String> {
    let listed: Vec<_> = dropped.iter().map(|(path, file)| (path.clone(), file.size() as u64)).collect();
    submissions::check_drop(&listed)?;
    let uploads = files::uploads(dropped, submissions::is_worth_reading).await;
    let roster = roster.into_iter().map(|file| (file.name(), file)).collect();
    let roster = files::uploads(roster, |_, size| size <= MAX_ROSTER).await.pop();
    worker::run(TakeFiles { uploads, roster }, |_| ()).await.map_err(|failure| failure.to_string())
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
