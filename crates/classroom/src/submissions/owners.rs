//! Divides the tree of files among students.

use std::collections::{BTreeMap, HashMap, HashSet};

use sameseed_compiler::source;

use super::{
    tree::{Clues, FolderKind, Node, is_group},
    words::{self, Label, Trust, UploadOrder, first_few, folded},
};
use crate::outline::classes;

/// Five or more folders with people's names are a class, not one student's projects.
const MIN_CLASS_SIZE: usize = 5;

/// Somebody who sent files, as far as their paths tell.
#[derive(Clone, Default)]
pub struct Owner {
    /// The course site that named this owner. It is empty, and so is `id`, for an owner known only by a folder's or
    /// file's name.
    pub site: &'static str,
    pub id: String,
    pub name: String,
    /// The path from the class's folder to the folder that holds this owner's work. It is empty or ends in a slash.
    pub place: String,
    /// Other names that a roster might use for this owner.
    pub aliases: Vec<String>,
    /// Whether `name` is only a file's or a project's, so that the teacher must say whose these files are.
    pub is_unnamed: bool,
    /// Whether `id` stands for the same person in any download from the site.
    pub has_lasting_id: bool,
    pub files: Vec<OwnedFile>,
}

#[derive(Clone)]
pub struct OwnedFile {
    pub index: usize,
    /// The file's path within what the student sent.
    pub path: String,
    pub uploaded: UploadOrder,
}

pub struct Owners<'a> {
    clues: &'a Clues<'a>,
    pub by_key: BTreeMap<String, Owner>,
    pub notes: Vec<String>,
}

impl<'a> Owners<'a> {
    pub fn of(root: &Node, clues: &'a Clues) -> Self {
        let mut owners = Self { clues, by_key: BTreeMap::new(), notes: Vec::new() };
        let mut chain = vec![root];
        while let Some(inner) = only_folder(chain[chain.len() - 1], chain.len()) {
            chain.push(inner);
        }
        let (top, depth) = (chain[chain.len() - 1], chain.len() - 1);
        if owners.is_class(top, depth, &chain) {
            owners.divide_among_students(top, "");
            owners.note_copies();
        } else {
            let names = || chain.iter().skip(1).map(|node| node.title());
            let is_personal = |name: &&str| !clues.is_project(name) && !is_group(name);
            let name = (names().find(|name| clues.is_enrolled(name)))
                .or_else(|| names().skip(1).find(is_personal))
                .or_else(|| names().next())
                .or_else(|| top.children.iter().find(|child| child.has_code).map(Node::title))
                .unwrap_or_default();
            owners.notes.push(format!("We read one upload as the work of a single student, {name}."));
            let is_class_name = top.sources().any(|source| {
                source.title() == name
                    && source.file.is_some_and(|(_, file)| classes(file.text()).contains(&name))
            });
            let owner = owners.named("", name);
            owner.is_unnamed = !clues.is_enrolled(name)
                && (!is_personal(&name) || is_class_name || clues.is_main(&format!("{name}.java")));
            collect_files(top, "", (0, 0), &mut owner.files);
        }
        owners
    }

    /// Warns about `fay` and `fay (1)`. A browser names a second download like that, whether it is from the same
    /// student or from another with the same name.
    fn note_copies(&mut self) {
        for Owner { place, name, .. } in
            self.by_key.values().filter(|owner| !owner.is_unnamed && words::is("numbered", &owner.name))
        {
            let first = name.rsplit_once('(').map_or("", |(first, _)| first.trim_end_matches(' '));
            if self.by_key.contains_key(&format!("folder:{place}{first}")) {
                self.notes.push(format!(
                    "{place}{name} and {place}{first} were read as two students. If they are the same \
                     student, remove the older copy."
                ));
            }
        }
    }

    /// Whether `top` holds a class, and not one student's work. `chain` runs from the root to `top`, through `depth`
    /// folders that each wrap only the next.
    fn is_class(&self, top: &Node, depth: usize, chain: &[&Node]) -> bool {
        let clues = self.clues;
        if top.kind == FolderKind::Class {
            return true;
        } else if chain.iter().any(|node| clues.is_enrolled(node.title())) {
            return false;
        }
        let code_folders = || top.children.iter().filter(|child| child.is_folder() && child.has_code);
        let has_source_folder = code_folders().any(|child| words::is("source", child.name));
        let (is_near_root, lacks_main_file) = (depth <= 1, !clues.has_main(top));

        let looks_like_several_students = top.kind != FolderKind::Student;
        // Deeper down, a folder that holds the assignment's own file is one student's project, whatever is beside it.
        let holds_peoples_names = !top.people.is_empty() && (is_near_root || lacks_main_file);
        let holds_separate_programs = top.has_programs() && (depth == 0 || lacks_main_file);
        let holds_separate_projects = is_near_root && code_folders().count() > 1 && !has_source_folder;
        looks_like_several_students
            || top.has_copies()
            || holds_peoples_names
            || holds_separate_programs
            || holds_separate_projects
    }

    /// Assigns each item in a folder of students to a student, or goes into it if it is a section.
    fn divide_among_students(&mut self, class: &Node, place: &str) {
        let (title, neighbours) = (shared_title(class), Neighbours::of(class, self.clues));
        let (mut others, has_copies) = (Vec::new(), class.has_copies());
        for child in &class.children {
            if let Some(label) = &child.label {
                let sent = if label.sent.is_empty() && !child.is_folder() { child.name } else { &label.sent };
                collect_files(child, sent, label.uploaded, &mut self.labelled(place, label, title).files);
            } else if !child.is_folder() && child.has_code {
                let (mut name, sent) = self.clues.owner_and_file_name(child);
                let original = words::original(child.name).0;
                let declares_its_name = child
                    .file
                    .is_some_and(|(_, file)| classes(file.text()).contains(&source::stem(&original)));
                let is_unnamed = match has_copies {
                    true => {
                        self.clues.is_main(child.name) || declares_its_name && !self.clues.is_enrolled(&name)
                    }
                    false => self.clues.is_main(child.name) && class.name.is_empty(),
                };
                if name == self.clues.main_class && !is_unnamed {
                    name = class.title().into();
                }
                let owner = self.named(place, &name);
                owner.is_unnamed = is_unnamed;
                collect_files(child, &sent, (0, 0), &mut owner.files);
            } else if !child.is_folder() {
                others.push(child);
            } else if self.is_section(child, place, &neighbours) {
                self.divide_among_students(child, &format!("{place}{}/", child.title()));
            } else {
                collect_files(child, "", (0, 0), &mut self.named(place, child.title()).files);
            }
        }
        for file in others {
            let stem = file.title();
            let is_known = |name: &&str| {
                self.by_key.contains_key(&format!("folder:{place}{name}")) || self.clues.is_enrolled(name)
            };
            if let Some(name) =
                [stem, stem.rsplit_once('_').map_or(stem, |(name, _)| name)].into_iter().find(is_known)
            {
                collect_files(file, file.name, (0, 0), &mut self.named(place, name).files);
            }
        }
    }

    fn is_section(&mut self, folder: &Node, place: &str, neighbours: &Neighbours) -> bool {
        let is_section = match folder.kind {
            FolderKind::Class => return true,
            FolderKind::Student if neighbours.students > neighbours.others => return false,
            FolderKind::Student => false,
            FolderKind::Section => true,
            FolderKind::Unclear => !neighbours.suggest_student(folder),
        };
        let (name, inside) = (folder.title(), first_few(&folder.people));
        if !folder.people.is_empty() {
            self.notes.push(if is_section {
                format!(
                    "{place}{name} was read as a section, with the students {inside}. If it is really \
                    one student, add a roster so that we can tell."
                )
            } else {
                format!(
                    "{place}{name} was read as one student, whose work is in {inside}. If it is really a \
                    section, add a roster so that we can tell."
                )
            });
        }
        is_section
    }

    fn named(&mut self, place: &str, name: &str) -> &mut Owner {
        let clues = self.clues;
        self.by_key.entry(format!("folder:{place}{name}")).or_insert_with(|| {
            let personal = words::words(name).into_iter().filter(|word| !clues.is_project(word)).collect();
            Owner { name: name.into(), place: place.into(), aliases: vec![personal], ..Owner::default() }
        })
    }

    fn labelled(&mut self, place: &str, label: &Label, title: usize) -> &mut Owner {
        let scope = if label.trust == Trust::Maybe { place } else { "" };
        let key = format!("{}:{scope}{}:{}", label.site, label.id, label.name.to_lowercase());
        self.by_key.entry(key).or_insert_with(|| {
            let (title, id) = label.id.split_at(if label.is_titled { title } else { 0 });
            Owner {
                site: label.site,
                id: id.into(),
                name: if label.is_titled { id } else { &label.name }.into(),
                place: place.into(),
                // What we took for the end of the title may instead be a prefix that every username shares.
                aliases: title.match_indices('_').map(|(at, _)| folded(&label.id[at..])).collect(),
                has_lasting_id: label.trust != Trust::Maybe
                    && matches!(label.site, "canvas" | "brightspace" | "blackboard"),
                ..Owner::default()
            }
        })
    }
}

/// The only folder inside `wrapper`, if there is nothing else of interest in it.
fn only_folder<'a, 'b>(wrapper: &'a Node<'b>, depth: usize) -> Option<&'a Node<'b>> {
    let mut inside =
        wrapper.children.iter().filter(|child| child.is_folder() || child.has_code || child.label.is_some());
    let only = inside.next().filter(|_| inside.next().is_none())?;
    (only.is_folder() && only.label.is_none() && (depth == 1 || !words::is("source", only.name)))
        .then_some(only)
}

/// The length in bytes of the assignment's title, which is the prefix that all of a folder's titled ids share.
fn shared_title(class: &Node) -> usize {
    let labels = class.children.iter().filter_map(|child| child.label.as_ref());
    let ids = labels.filter(|label| label.is_titled).map(|label| label.id.trim_end_matches('_').as_bytes());
    let shared =
        ids.reduce(|shared, id| &shared[..shared.iter().zip(id).take_while(|(a, b)| a == b).count()]);
    shared.and_then(|shared| shared.iter().rposition(|&byte| byte == b'_')).map_or(0, |at| at + 1)
}

fn collect_files(node: &Node, path: &str, uploaded: UploadOrder, files: &mut Vec<OwnedFile>) {
    files.extend(node.file.map(|(index, _)| OwnedFile { index, path: path.into(), uploaded }));
    for child in &node.children {
        let slash = if path.is_empty() { "" } else { "/" };
        let uploaded = words::revision(child.name).map_or(uploaded, |revision| (uploaded.0, revision));
        collect_files(child, &format!("{path}{slash}{}", child.name), uploaded, files);
    }
}

/// Facts about the folders of a class, used to decide whether an unclear one is a student or a section.
#[derive(Default)]
struct Neighbours<'a> {
    students: usize,
    others: usize,
    has_plain_student: bool,
    /// The names of the folders inside those that surely belong to one student.
    projects: HashSet<&'a str>,
    repeats: HashMap<&'a str, usize>,
}

impl<'a> Neighbours<'a> {
    fn of(class: &'a Node, clues: &Clues) -> Self {
        let mut found = Self::default();
        for folder in class.children.iter().filter(|child| child.is_folder() && child.has_code) {
            if folder.kind == FolderKind::Student || folder.label.is_some() {
                found.students += 1;
                found.has_plain_student |= clues.has_main(folder);
                found.projects.extend(folder.people.iter().map(String::as_str));
            } else {
                found.others += 1;
            }
            folder.people.iter().for_each(|name| *found.repeats.entry(name).or_default() += 1);
        }
        found
    }

    fn suggest_student(&self, folder: &Node) -> bool {
        let people = || folder.people.iter().map(String::as_str);
        let has_common_names =
            people().filter(|name| self.repeats[name] > 2).count() * 2 > folder.people.len();
        let shares_a_project_name = people().any(|name| self.projects.contains(name));
        let is_among_students = self.students + usize::from(self.has_plain_student) > self.others;
        has_common_names
            || (shares_a_project_name || is_among_students) && most_people_in(folder) < MIN_CLASS_SIZE
    }
}

/// The most people's names that this folder, or any one folder inside it, holds.
fn most_people_in(folder: &Node) -> usize {
    let inside = folder.children.iter().filter(|child| child.kind != FolderKind::Student);
    inside.map(most_people_in).fold(folder.people.len(), usize::max)
}
