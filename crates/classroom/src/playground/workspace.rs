//! The program in the editor, which is saved at every change. A program that is replaced is set aside, and never lost.

use sameseed_base::hash::hash_code;
use sameseed_compiler::source::SourceFile;
use sameseed_machine::Place;

use super::{
    EditorFile, EditorProgram, JavaLink, NameError, TooLarge, data_files,
    earlier::{self, EarlierProgram},
};
use crate::{
    assignment::{Assignment, Materials},
    course::program_key,
    outline::has_main,
    storage::Storage,
};

/// What the keys of all programs start with.
pub const PROGRAMS: &str = "program/";
pub(super) const OWN: &str = "program/own";
pub(super) const LAB: &str = "program/lab/";
pub(super) const LINKED: &str = "program/linked/";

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

pub struct Workspace {
    key: String,
    /// The stored entry as this tab last read or wrote it.
    seen: Option<String>,
    /// The program before any edit: an example, a lab's starter or a link's program.
    origin: EditorProgram,
    program: EditorProgram,
    /// The class that an assignment prefers. It is empty elsewhere.
    main_class: String,
    /// An assignment's given files join every run.
    materials: Materials,
    shown: usize,
}

impl Workspace {
    pub fn own(storage: &Storage) -> Self {
        Self::open(storage, &JavaLink::default(), EditorProgram::typed(EXAMPLE))
    }

    /// Each lab and each link has a workspace of its own. Nothing is stored before the first edit.
    pub fn open(storage: &Storage, link: &JavaLink, origin: EditorProgram) -> Self {
        let key = match (&link.program, link.lab) {
            (Some(packed), _) => format!("{LINKED}{}", hash_code(packed)),
            (None, Some(lab)) => [LAB, lab.name()].concat(),
            (None, None) => OWN.into(),
        };
        Self::under(storage, key, origin)
    }

    pub fn for_assignment(storage: &Storage, assignment: &Assignment) -> Self {
        // A file that is named after its class keeps following that name, as pasted source does.
        let file = |SourceFile { name, text }| {
            let typed = EditorFile::typed(&text);
            if typed.name_for(assignment.main_class()) == name {
                typed
            } else {
                EditorFile { given_name: name, ..typed }
            }
        };
        let starter = EditorProgram { files: assignment.starter().into_iter().map(file).collect() };
        Self {
            materials: assignment.materials.clone(),
            main_class: assignment.main_class().into(),
            ..Self::under(storage, program_key(&assignment.id), starter)
        }
    }

    fn under(storage: &Storage, key: String, origin: EditorProgram) -> Self {
        let mut workspace = Self {
            key,
            seen: None,
            program: origin.clone(),
            origin,
            main_class: String::new(),
            materials: Materials::default(),
            shown: 0,
        };
        workspace.follow(storage);
        workspace
    }

    pub fn program(&self) -> &EditorProgram {
        &self.program
    }

    pub fn main_class(&self) -> &str {
        &self.main_class
    }

    pub fn materials(&self) -> &Materials {
        &self.materials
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

    /// Whether it is the user's own program, rather than a lab's, a link's or an assignment's.
    pub fn is_own(&self) -> bool {
        self.key == OWN
    }

    pub fn is_edited(&self) -> bool {
        self.program != self.origin
    }

    /// Loads what another tab has saved.
    pub fn follow(&mut self, storage: &Storage) {
        if let Some(stored) = storage.get(&self.key)
            && let Some(program) = EditorProgram::read(&stored)
        {
            (self.program, self.seen) = (program, Some(stored));
            self.show(self.shown);
        }
    }

    pub fn show(&mut self, file: usize) {
        self.shown = file.min(self.program.files.len() - 1);
    }

    /// Replaces the text of the shown file. With `is_all_new`, it counts as pasted source: it loses its given name, and
    /// the program that was there is set aside.
    pub fn edit(&mut self, storage: &Storage, text: String, is_all_new: bool) -> Result<(), TooLarge> {
        let is_data = self.file().is_data;
        let given_name = if is_all_new && !is_data { String::new() } else { self.file().given_name.clone() };
        let loses_text = is_all_new && !text.contains(&self.file().text);
        let mut program = self.program.clone();
        program.files[self.shown] = EditorFile { given_name, text, is_data };
        if loses_text { self.replace(storage, program) } else { self.change(storage, program) }
    }

    pub fn add_file(&mut self, storage: &Storage) -> Result<(), TooLarge> {
        let mut program = self.program.clone();
        let index = program.files.partition_point(|file| !file.is_data);
        program.files.insert(index, EditorFile::default());
        self.change(storage, program)?;
        self.show(index);
        Ok(())
    }

    pub fn add_data_file(&mut self, storage: &Storage) -> Result<(), TooLarge> {
        let (mut program, taken) = (self.program.clone(), self.names());
        let mut names =
            ["data.txt".into()].into_iter().chain((2..).map(|number| format!("data{number}.txt")));
        program
            .files
            .push(EditorFile::data(&names.find(|name| !taken.contains(name)).unwrap_or_default(), ""));
        self.change(storage, program)?;
        self.show(usize::MAX);
        Ok(())
    }

    /// Gives the shown data file another name.
    pub fn name_data_file(&mut self, storage: &Storage, name: &str) -> Result<(), NameError> {
        let name = name.trim();
        data_files::check_name(name)?;
        let is_inside = |inner: &str, outer: &str| {
            inner.strip_prefix(outer).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
        };
        let mut others = self.names().into_iter().enumerate().filter(|&(index, _)| index != self.shown);
        if others.any(|(_, other)| is_inside(name, &other) || is_inside(&other, name)) {
            return Err(NameError::Taken);
        }
        if self.file().is_data {
            self.program.files[self.shown].given_name = name.into();
            self.save(storage);
        }
        Ok(())
    }

    /// Removes the shown file. If it is the only source file, it is emptied instead.
    pub fn remove_file(&mut self, storage: &Storage) -> Result<(), TooLarge> {
        let mut program = self.program.clone();
        let was_blank = program.files.remove(self.shown).text.trim().is_empty();
        if program.files.first().is_none_or(|file| file.is_data) {
            program.files.insert(0, EditorFile::default());
        } else if was_blank {
            return self.change(storage, program);
        }
        self.replace(storage, program)
    }

    /// Drops the shown file's given name, so that it is named after its class.
    pub fn rename_file(&mut self, storage: &Storage) -> Result<(), TooLarge> {
        self.edit(storage, self.file().text.clone(), true)
    }

    /// Adds opened files. If one has a `main`, they replace the program, unless an assignment needs several classes.
    /// Otherwise they join it, and replace any files with the same names.
    pub fn take_files(&mut self, storage: &Storage, opened: Vec<EditorFile>) -> Result<(), TooLarge> {
        let first_main = opened.iter().position(|file| !file.is_data && has_main(&file.text));
        let is_only_data = opened.iter().all(|file| file.is_data);
        let mut files = Vec::new();
        let mut loses_files = false;
        for file in &self.program.files {
            let name = file.name();
            let is_joined = (first_main.is_none() || self.materials.classes.len() > 1)
                && (self.is_edited() || self.key != OWN || is_only_data);
            let is_still_read = file.is_data && opened.iter().any(|new| data_files::mentions(new, &name));
            let is_kept = (is_joined || is_still_read) && opened.iter().all(|new| new.name() != name);
            if is_kept { files.push(file.clone()) } else { loses_files |= !opened.contains(file) }
        }
        let first = opened.get(first_main.unwrap_or(0)).cloned();
        files.extend(opened);
        files.sort_by_key(|file| file.is_data);
        let shown = files.iter().position(|file| Some(file) == first.as_ref()).unwrap_or(0);
        if loses_files {
            self.replace(storage, EditorProgram { files })?
        } else {
            self.change(storage, EditorProgram { files })?
        }
        self.show(shown);
        Ok(())
    }

    pub fn start_again(&mut self, storage: &Storage) -> Result<(), TooLarge> {
        self.replace(storage, self.origin.clone())
    }

    pub fn bring_back(&mut self, storage: &Storage, earlier: &EarlierProgram) -> Result<(), TooLarge> {
        self.replace(storage, earlier.program.clone())?;
        if earlier.key != self.key && earlier.is_movable() {
            storage.remove(&earlier.key);
        }
        Ok(())
    }

    /// Makes this program the user's own.
    pub fn keep(&self, storage: &Storage) -> Result<(), TooLarge> {
        Self::own(storage).replace(storage, self.program.clone())?;
        storage.remove(&self.key);
        Ok(())
    }

    /// The other programs that can be brought back here.
    pub fn earlier(&self, storage: &Storage) -> Vec<EarlierProgram> {
        earlier::all(storage).into_iter().filter(|earlier| earlier.key != self.key).collect()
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

    fn replace(&mut self, storage: &Storage, program: EditorProgram) -> Result<(), TooLarge> {
        program.check_size()?;
        if self.is_edited() && !self.program.is_blank() && self.program != program {
            earlier::set_aside(storage, &self.key, &self.program.to_string());
        }
        self.change(storage, program)
    }

    fn change(&mut self, storage: &Storage, program: EditorProgram) -> Result<(), TooLarge> {
        program.check_size()?;
        self.program = program;
        self.show(self.shown);
        self.save(storage);
        Ok(())
    }

    fn save(&mut self, storage: &Storage) {
        // The stored text came from a tab whose change we missed, or from a later release, so keep it.
        if let Some(unseen) = storage.get(&self.key).filter(|stored| Some(stored) != self.seen.as_ref()) {
            earlier::set_aside(storage, &self.key, &unseen);
        }
        let text = self.program.to_string();
        storage.set(&self.key, &text);
        self.seen = Some(text);
    }
}
