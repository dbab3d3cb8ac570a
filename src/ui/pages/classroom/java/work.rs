use leptos::{ev, prelude::*, task::spawn_local};
use sameseed_classroom::{
    ClassroomRoute,
    assignment::CaseResult,
    playground::{JavaLink, OpenFiles, OpenedFiles, TooLarge, Workspace, indent, is_worth_reading},
    storage::Storage,
};
use sameseed_machine::{DataFile, Place};

use super::runner::Runner;
use crate::ui::{
    browser::{
        address,
        database::{self, storage},
        editing, files, focus, random_seed, worker,
    },
    widgets::{Alert, announce},
};

/// The state of a page with a Java editor. The page owns these signals, and provides them as context.
#[derive(Clone, Copy)]
pub struct Workbench {
    pub space: RwSignal<Workspace>,
    pub link: RwSignal<JavaLink>,
    /// Whether the next run keeps the link's seed. If not, each run draws a new one.
    pub keeps_seed: RwSignal<bool>,
    pub runner: Runner,
    /// The alert that is shown above the editor.
    pub alert: Alert,
    /// Lines to mark that come from an assignment's check, and not from a run.
    pub problems: RwSignal<Vec<Place>>,
}

impl Workbench {
    pub fn new(link: &JavaLink) -> Self {
        let link = RwSignal::new(JavaLink {
            seed: link.seed.clone().or_else(|| Some(random_seed())),
            ..link.clone()
        });
        let space = RwSignal::new(Workspace::own(storage()));
        database::on_change_elsewhere(move || space.write().follow(storage()));
        Self {
            space,
            link,
            keeps_seed: RwSignal::new(true),
            runner: Runner::new(),
            alert: Alert::new(),
            problems: RwSignal::default(),
        }
    }

    /// Ctrl+Enter runs the program, and files can be dropped anywhere, for as long as the component lives.
    pub fn listen(self) {
        let keys = window_event_listener(ev::keydown, move |event| {
            if event.key() == "Enter" && (event.ctrl_key() || event.meta_key()) {
                event.prevent_default();
                self.run();
            }
        });
        on_cleanup(move || keys.remove());
        files::on_drop(move |dropped| self.open_files(dropped));
    }

    pub fn run_tests(self) {
        self.alert.clear();
        self.runner.start(&self.space.read(), &self.link.read(), Vec::new(), true);
        focus::find("[aria-label=Result]").inspect(|result| focus::keep_in_view(result.clone().into()));
    }

    pub fn run(self) {
        if !self.keeps_seed.get() {
            self.link.write().seed = Some(random_seed());
        }
        self.start(&self.link.get(), Vec::new());
    }

    /// Runs the program with the seed, arguments, files and input of one of an assignment's runs.
    pub fn run_case(self, case: &CaseResult) {
        self.link.write().seed = Some(case.seed.into());
        let data = case
            .files
            .iter()
            .map(|file| DataFile { name: file.name.clone(), bytes: file.text.clone().into() });
        self.start(&JavaLink { arguments: case.code.clone(), ..self.link.get() }, data.collect());
        self.runner.enter(case.input.lines().map(String::from).collect());
    }

    fn start(self, link: &JavaLink, more_data: Vec<DataFile>) {
        self.alert.clear();
        self.runner.start(&self.space.read(), link, more_data, false);
        // An assignment's page shows its console only once there is a run.
        request_animation_frame(|| {
            _ = focus::find(".terminal").inspect(|terminal| focus::keep_in_view(terminal.clone().into()))
        });
    }

    /// Goes to a line of the program as it is now.
    pub fn go_to_current(self, place: Place) {
        if *self.runner.ran.read_value() != *self.space.read().program() {
            self.runner.reset();
            self.runner.ran.set_value(self.space.read().program().clone());
        }
        self.go_to(place);
    }

    /// Applies a change to the set of files, and clears the last run, which no longer describes them. `spoken` is
    /// announced to screen readers.
    pub fn rearrange(self, spoken: &str, change: &dyn Fn(&mut Workspace, &Storage) -> Result<(), TooLarge>) {
        let result = change(&mut self.space.write(), storage());
        if self.alert.report(result).is_some() {
            self.runner.reset();
            announce(spoken);
        }
    }

    /// Each file comes with its path.
    pub fn open_files(self, chosen: Vec<(String, web_sys::File)>) {
        let main_class = self.space.read_untracked().main_class().into();
        spawn_local(async move {
            let uploads = files::uploads(chosen, is_worth_reading).await;
            let opened = worker::run(OpenFiles { uploads, main_class }, |_| ()).await;
            let Some(OpenedFiles { files, message }) = self.alert.report(opened) else { return };
            if !files.is_empty() && !self.space.is_disposed() {
                self.rearrange("Opened.", &|space, storage| space.take_files(storage, files.clone()));
            }
            if !message.is_empty() {
                self.alert.show(message);
            }
        });
    }

    /// Makes a link's program the user's own.
    pub fn keep(self) {
        let kept = self.space.read().keep(storage());
        if self.alert.report(kept).is_some() {
            address::go(&ClassroomRoute::Java(JavaLink { lab: None, program: None, ..self.link.get() }));
        }
    }

    /// Shows and marks a line of the program that ran.
    pub fn choose(self, place: Place) {
        self.space.write().show(place.file.0.into());
        self.runner.chosen.set(Some(place));
    }

    /// Shows and marks a line of the program that ran, and puts the caret there.
    pub fn go_to(self, place: Place) {
        self.choose(place);
        let space = self.space.read();
        let line = space.find(&self.runner.ran.read_value(), place).unwrap_or(place).line;
        let caret = indent::units_before(&space.file().text, indent::code_start(&space.file().text, line));
        // Wait a frame, because the text area does not have that file's text yet.
        request_animation_frame(move || {
            if let Some(field) = focus::find("#program") {
                editing::place_caret(&field, caret);
            }
        });
    }
}
