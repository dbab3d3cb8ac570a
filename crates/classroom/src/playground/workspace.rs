//! The program in the editor, which is saved at every change. A program that is replaced is set aside, and never lost.

use sameseed_base::{
    hash::hash_code,
    store::{Store, StoreError},
};
use sameseed_compiler::source::SourceFile;
use sameseed_machine::Place;

use super::{EditorFile, EditorProgram, JavaLink, TooLarge};
use crate::{
    assignment::{Assignment, Origin},
    project::has_main,
};

/// These keys avoid the prefix `sameseed/`, because the games' record exports and deletes everything under that.
const OWN: &str = "sameseed-java/own";
const LAB: &str = "sameseed-java/lab/";
const LINKED: &str = "sameseed-java/linked/";
const ASSIGNMENT: &str = "sameseed-java/assignment/";
const EARLIER: &str = "sameseed-java/earlier/";

const EXAMPLE: &str = r#"import java.util.Scanner;

public class Hello {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("What is your name? ");
        String name = in.nextLine();
        System.out.println("Hello, " + name + "!");
    }
}
"#;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WorkspaceError {
    #[error("{0}")]
    TooLarge(#[from] TooLarge),
    #[error(
        "Nothing was changed, since your program could not be set aside: {0}. Download it, then delete its text."
    )]
    Store(#[from] StoreError),
}

pub struct Workspace {
    key: String,
    /// The stored entry as this tab last read or wrote it.
    seen: Option<String>,
    /// The program before any edit: an example, a lab's starter or a link's program.
    origin: EditorProgram,
    program: EditorProgram,
    /// The class that an assignment prefers. It is empty elsewhere.
    main_class: String,
    shown: usize,
    is_saved: bool,
}

/// A program that was set aside, or an edited copy of a link's program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EarlierProgram {
    pub key: String,
    pub program: EditorProgram,
}

impl EarlierProgram {
    /// Every earlier program: those set aside, latest first, and then those from links.
    fn all(store: &dyn Store) -> Vec<Self> {
        let mut all = Vec::<Self>::new();
        let rank = |key: &str| key.strip_prefix(EARLIER).and_then(|number| number.parse::<usize>().ok());
        for key in store.keys().into_iter().flatten() {
            // A teacher's link changes when they fix a case, and students must still be able to reach their work for
            // the old link.
            let is_for_teacher = key.strip_prefix(ASSIGNMENT).is_some_and(|name| name.contains('/'));
            if (key.starts_with(EARLIER) || key.starts_with(LINKED) || is_for_teacher)
                && let Some(program) =
                    store.get(&key).ok().flatten().and_then(|text| EditorProgram::read(&text))
            {
                let place = all.iter().take_while(|other| rank(&other.key) > rank(&key)).count();
                all.insert(place, Self { key, program });
            }
        }
        all
    }
}

impl Workspace {
    pub fn own(store: &dyn Store) -> Self {
        Self::open(store, &JavaLink::default(), EditorProgram::typed(EXAMPLE))
    }

    /// Each lab and each link has a workspace of its own. Nothing is stored before the first edit.
    pub fn open(store: &dyn Store, link: &JavaLink, origin: EditorProgram) -> Self {
        let key = match (&link.program, link.lab) {
            (Some(packed), _) => format!("{LINKED}{}", hash_code(packed)),
            (None, Some(lab)) => [LAB, lab.name()].concat(),
            (None, None) => OWN.into(),
        };
        Self::under(store, key, origin)
    }

    pub fn for_assignment(store: &dyn Store, origin: &Origin, assignment: &Assignment) -> Self {
        let (key, starter) =
            ([ASSIGNMENT, &origin.key()].concat(), EditorProgram::typed(&assignment.starter()));
        Self { main_class: assignment.main_class().into(), ..Self::under(store, key, starter) }
    }

    fn under(store: &dyn Store, key: String, origin: EditorProgram) -> Self {
        let mut workspace = Self {
            key,
            seen: None,
            program: origin.clone(),
            origin,
            main_class: String::new(),
            shown: 0,
            is_saved: true,
        };
        workspace.follow(store);
        workspace
    }

    pub fn program(&self) -> &EditorProgram {
        &self.program
    }

    pub fn main_class(&self) -> &str {
        &self.main_class
    }

    /// The files, with the names under which they are shown, checked and downloaded.
    pub fn sources(&self) -> Vec<SourceFile> {
        self.program.sources(&self.main_class)
    }

    pub fn names(&self) -> Vec<String> {
        self.program.files.iter().map(|file| file.name_for(&self.main_class)).collect()
    }

    /// The index of the file in the editor.
    pub fn shown(&self) -> usize {
        self.shown
    }

    pub fn file(&self) -> &EditorFile {
        &self.program.files[self.shown]
    }

    pub fn is_saved(&self) -> bool {
        self.is_saved
    }

    /// Whether it is the user's own program, rather than a lab's, a link's or an assignment's.
    pub fn is_own(&self) -> bool {
        self.key == OWN
    }

    pub fn is_edited(&self) -> bool {
        self.program != self.origin
    }

    /// Loads what another tab has saved, unless this tab has unsaved changes.
    pub fn follow(&mut self, store: &dyn Store) {
        if let Ok(Some(stored)) = store.get(&self.key)
            && self.is_saved
            && let Some(program) = EditorProgram::read(&stored)
        {
            (self.program, self.seen) = (program, Some(stored));
            self.show(self.shown);
        }
    }

    pub fn show(&mut self, file: usize) {
        self.shown = file.min(self.program.files.len() - 1);
    }

    /// Replaces the text of the shown file. With `is_all_new`, it counts as pasted source, and loses its given name.
    pub fn edit(&mut self, store: &dyn Store, text: String, is_all_new: bool) -> Result<(), TooLarge> {
        let given_name = if is_all_new { String::new() } else { self.file().given_name.clone() };
        let mut program = self.program.clone();
        program.files[self.shown] = EditorFile { given_name, text };
        self.change(store, program)
    }

    pub fn add_file(&mut self, store: &dyn Store) -> Result<(), WorkspaceError> {
        let mut program = self.program.clone();
        program.files.push(EditorFile::default());
        self.change(store, program)?;
        self.show(usize::MAX);
        Ok(())
    }

    /// Removes the shown file. If it is the only file, it is emptied instead.
    pub fn remove_file(&mut self, store: &dyn Store) -> Result<(), WorkspaceError> {
        let mut program = self.program.clone();
        if program.files.remove(self.shown).text.trim().is_empty() && !program.files.is_empty() {
            return Ok(self.change(store, program)?);
        }
        self.replace(store, if program.files.is_empty() { EditorProgram::typed("") } else { program })
    }

    /// Drops the shown file's given name, so that it is named after its class.
    pub fn rename_file(&mut self, store: &dyn Store) -> Result<(), WorkspaceError> {
        Ok(self.edit(store, self.file().text.clone(), true)?)
    }

    /// Adds opened files. If one has a `main`, they replace the program. Otherwise they join it, and replace any files
    /// with the same names.
    pub fn take_files(&mut self, store: &dyn Store, opened: Vec<EditorFile>) -> Result<(), WorkspaceError> {
        let first_main = opened.iter().position(|file| has_main(&file.text));
        let mut files = Vec::new();
        let mut loses_files = false;
        for file in &self.program.files {
            let name = file.name();
            let is_kept = first_main.is_none()
                && (self.is_edited() || self.key != OWN)
                && opened.iter().all(|new| new.name() != name);
            if is_kept { files.push(file.clone()) } else { loses_files |= !opened.contains(file) }
        }
        let shown = first_main.unwrap_or(files.len());
        files.extend(opened);
        if loses_files {
            self.replace(store, EditorProgram { files })?
        } else {
            self.change(store, EditorProgram { files })?
        }
        self.show(shown);
        Ok(())
    }

    pub fn start_again(&mut self, store: &dyn Store) -> Result<(), WorkspaceError> {
        self.replace(store, self.origin.clone())
    }

    pub fn bring_back(&mut self, store: &dyn Store, earlier: &EarlierProgram) -> Result<(), WorkspaceError> {
        self.replace(store, earlier.program.clone())?;
        if self.is_saved && earlier.key != self.key && !earlier.key.starts_with(ASSIGNMENT) {
            store.remove(&earlier.key);
        }
        Ok(())
    }

    /// Makes this program the user's own.
    pub fn keep(&self, store: &dyn Store) -> Result<(), WorkspaceError> {
        let mut own = Self::own(store);
        own.bring_back(store, &EarlierProgram { key: self.key.clone(), program: self.program.clone() })?;
        if own.is_saved { Ok(()) } else { Err(StoreError.into()) }
    }

    /// The other programs that can be brought back here.
    pub fn earlier(&self, store: &dyn Store) -> Vec<EarlierProgram> {
        let mut all = EarlierProgram::all(store);
        all.retain(|earlier| earlier.key != self.key);
        all
    }

    /// Finds where a line of the program that `ran` has moved to after later edits. It is the nearest line with the
    /// same text, no further away than the number of lines added or removed.
    pub fn find(&self, ran: &EditorProgram, place: Place) -> Option<Place> {
        let (file, line, code) = (usize::from(place.file.0), place.line, ran.code_at(place)?);
        let [before, now] =
            [ran.files.get(file)?, self.program.files.get(file)?].map(|file| file.text.split('\n'));
        let reach = before.count().abs_diff(now.clone().count()) as u32;
        let mut nearest = None::<u32>;
        for (text, other) in now.zip(1_u32..) {
            if other.abs_diff(line) <= nearest.map_or(reach, |best| best.abs_diff(line))
                && text.trim() == code
            {
                nearest = Some(other);
            }
        }
        nearest.map(|line| Place { line, ..place })
    }

    fn replace(&mut self, store: &dyn Store, program: EditorProgram) -> Result<(), WorkspaceError> {
        program.check_size()?;
        if self.is_edited() && !self.program.is_blank() && self.program != program {
            set_aside(store, &self.program.to_string())?;
        }
        Ok(self.change(store, program)?)
    }

    fn change(&mut self, store: &dyn Store, program: EditorProgram) -> Result<(), TooLarge> {
        program.check_size()?;
        self.program = program;
        self.show(self.shown);
        self.is_saved = self.save(store).is_ok();
        Ok(())
    }

    fn save(&mut self, store: &dyn Store) -> Result<(), StoreError> {
        // The stored text came from a tab whose change we missed, or from a later release, so keep it.
        if let Some(unseen) = store.get(&self.key)?.filter(|stored| Some(stored) != self.seen.as_ref()) {
            set_aside(store, &unseen)?;
        }
        let text = self.program.to_string();
        store.set(&self.key, &text)?;
        self.seen = Some(text);
        Ok(())
    }
}

fn set_aside(store: &dyn Store, text: &str) -> Result<(), StoreError> {
    let mut last = 0_usize;
    for key in store.keys()? {
        if let Some(Ok(number)) = key.strip_prefix(EARLIER).map(str::parse) {
            if store.get(&key)?.as_deref() == Some(text) {
                return Ok(());
            }
            last = last.max(number);
        }
    }
    store.set(&format!("{EARLIER}{}", last.saturating_add(1)), text)
}
