//! Builds a tree from the download, and classifies each folder by its contents.

use std::collections::{BTreeMap, HashSet};

use super::{
    finder::{Content, FoundFiles, SentFile},
    gradescope::Submitters,
    is_java,
    words::{self, Label, Trust, folded, letters},
};
use crate::intake::is_zip;

/// Folders deeper than this say nothing about whose a file is, so they are not split further.
const MAX_DEPTH: usize = 24;
const MAX_HELPERS: usize = 20;

/// What a folder seems to hold, judged by its own name and contents.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum FolderKind {
    #[default]
    Student,
    /// The folder may hold several students, or one student's several projects.
    Unclear,
    /// The folder is named like a section.
    Section,
    /// The folder holds work that a course site's label or the roster identifies.
    Class,
}

#[derive(Default)]
pub struct Node<'a> {
    pub name: &'a str,
    /// The file and its index among all the files, or `None` for a folder.
    pub file: Option<(usize, &'a SentFile)>,
    pub children: Vec<Node<'a>>,
    pub label: Option<Label>,
    pub has_code: bool,
    pub kind: FolderKind,
    /// The names of the children that hold code and could be named after people.
    pub people: Vec<String>,
    /// How many students a course site's labels identify inside this folder.
    labelled: usize,
}

impl Node<'_> {
    pub fn is_folder(&self) -> bool {
        self.file.is_none()
    }

    /// The name, without `.zip` or another extension.
    pub fn title(&self) -> &str {
        match self.name.rsplit_once('.') {
            Some((stem, _)) if !self.is_folder() || is_zip(self.name) => stem.trim_end_matches(".tar"),
            _ => self.name,
        }
    }

    pub fn sources(&self) -> impl Iterator<Item = &Self> {
        self.children.iter().filter(|child| !child.is_folder() && is_java(child.name))
    }

    /// Whether this folder has a program and a copy of its name, such as `Guess.java` and `Guess(1).java`. Downloading
    /// students' files one at a time gives that.
    pub fn has_copies(&self) -> bool {
        let mut names = HashSet::new();
        let unlabelled = || self.sources().filter(|node| node.label.is_none());
        unlabelled().any(|node| words::is("numbered", node.title()))
            && unlabelled().any(|node| {
                !names.insert(words::original(node.name).0)
                    && node.file.is_some_and(|(_, file)| file.is_runnable())
            })
    }

    /// Whether the Java files directly in this folder are separate programs, and not one program with its helpers.
    pub fn has_programs(&self) -> bool {
        let sources: Vec<_> = self.sources().filter_map(|node| Some((node.title(), node.file?.1))).collect();
        let mut runnable = sources.iter().filter(|(_, file)| file.is_runnable());
        match (runnable.next(), runnable.next()) {
            (Some((main, file)), None) if sources.len() <= MAX_HELPERS => {
                sources.iter().any(|(name, _)| name != main && !file.text().contains(name))
            }
            _ => sources.len() > 1,
        }
    }
}

/// What we know about a download besides its paths.
pub struct Clues<'a> {
    pub main_class: &'a str,
    /// The names on the roster, in the form that [`folded`] gives.
    pub enrolled: HashSet<String>,
    /// Who sent each folder of a Gradescope export.
    pub submitters: &'a Submitters,
}

impl Clues<'_> {
    pub fn tree<'a>(&self, found: &'a FoundFiles) -> Node<'a> {
        let files = found.files.iter().enumerate().map(|(index, file)| (&*file.path, Some((index, file))));
        self.folder("", files.chain(found.folders.iter().map(|path| (&**path, None))).collect(), 0)
    }

    fn folder<'a>(
        &self,
        name: &'a str,
        paths: Vec<(&'a str, Option<(usize, &'a SentFile)>)>,
        depth: usize,
    ) -> Node<'a> {
        let mut children = Vec::new();
        let mut folders = BTreeMap::<_, Vec<_>>::new();
        for (path, file) in paths {
            match (path.split_once('/').filter(|_| depth < MAX_DEPTH), file) {
                (Some((folder, rest)), _) => folders.entry(folder).or_default().push((rest, file)),
                (None, Some((_, sent))) => {
                    let has_code = !matches!(sent.content, Content::Other);
                    children.push(Node { name: path, file, has_code, ..Node::default() });
                }
                (None, None) => {}
            }
        }
        children.extend(folders.into_iter().map(|(name, paths)| self.folder(name, paths, depth + 1)));
        let has_code = children.iter().any(|child| child.has_code);
        let mut node = Node { name, children, has_code, ..Node::default() };
        self.label_children(&mut node);
        let people = node.children.iter().filter_map(|child| self.person(child));
        node.people = people.filter(|name| !self.is_project(name)).collect();
        node.people.sort();
        node.people.dedup();
        node.kind = self.kind(&node);
        node
    }

    /// Reads the site's label from each child's name. A student's own files may have numbers in their names too, so a
    /// doubtful label is kept only if other evidence supports it.
    fn label_children(&self, node: &mut Node) {
        let parent = node.title().to_owned();
        for child in &mut node.children {
            let by_name =
                || words::label(child.name).filter(|label| label.trust == Trust::Sure || child.labelled < 2);
            child.label = self.label_by_place(&parent, child).or_else(by_name);
        }
        let is_doubtful = |child: &Node| child.label.as_ref().is_some_and(|label| label.trust != Trust::Sure);
        let doubtful = || node.children.iter().filter(|child| is_doubtful(child));
        let is_alone = count_students(doubtful()) == 1;
        let is_own = |child: &Node| child.kind != FolderKind::Student || words::is("termly", child.name);
        let may_hold_work = doubtful().any(|child| child.has_code || is_zip(child.name));
        let is_students_own_name =
            is_alone && (self.has_main(node) || self.is_enrolled(node.title()) || doubtful().any(is_own));
        let is_supported = may_hold_work && !is_students_own_name;
        // Two students may each have used the same such name inside their own folders, so it counts only within this
        // folder.
        let is_local = is_alone && !node.name.is_empty() && !is_group(node.title());
        for child in node.children.iter_mut().filter(|child| is_doubtful(child)) {
            child.label = child.label.take().filter(|_| is_supported);
            child.label.iter_mut().filter(|_| is_local).for_each(|label| label.trust = Trust::Maybe);
        }
        let unlabelled = node.children.iter().filter(|child| child.label.is_none());
        node.labelled =
            count_students(node.children.iter()) + unlabelled.map(|child| child.labelled).sum::<usize>();
    }

    /// Gradescope's `submission_12` and GitHub Classroom's `lab-2-octocat` show whose they are only by where they lie.
    fn label_by_place(&self, parent: &str, folder: &Node) -> Option<Label> {
        let name = Some(folder.name).filter(|_| folder.is_folder())?;
        if self.submitters.contains_key(name)
            || words::is("submission", name) && words::is("gradescope", parent)
        {
            return Some(Label::of_folder("gradescope", name.rsplit('_').next()?, name));
        }
        let user =
            name.strip_prefix(parent.strip_suffix("submissions").filter(|slug| slug.ends_with('-'))?)?;
        Some(Label::of_folder("github", "", user))
    }

    fn kind(&self, node: &Node) -> FolderKind {
        let is_enrolled = |name: &str| self.is_enrolled(name) && !self.is_project(name);
        let enrolled: HashSet<_> = (node.children.iter().filter(|child| child.is_folder() || child.has_code))
            .map(|child| self.owner_and_file_name(child).0)
            .filter(|name| is_enrolled(name))
            .collect();
        let inside = node.children.iter().map(|child| child.kind).max().unwrap_or_default();
        let has_programs = || !self.has_main(node) && node.has_programs();
        if node.labelled > 0 || enrolled.len() > 1 {
            FolderKind::Class
        } else if self.is_enrolled(node.title()) || words::is("source", node.name) {
            FolderKind::Student
        } else if !enrolled.is_empty() || inside == FolderKind::Class {
            FolderKind::Class
        } else if is_group(node.title()) && (!node.people.is_empty() || has_programs() || node.has_copies()) {
            FolderKind::Section
        } else if node.people.len() > 1 || inside != FolderKind::Student {
            FolderKind::Unclear
        } else {
            FolderKind::Student
        }
    }

    fn person(&self, node: &Node) -> Option<String> {
        let (name, sent) = self.owner_and_file_name(node);
        let is_submission =
            node.is_folder() || !is_java(node.name) || sent != node.name && self.is_main(&sent);
        (node.has_code && is_submission).then_some(name)
    }

    /// Splits a name into its owner and the file's original name, assuming that it lies among students.
    /// `amy_Guess.java` gives `amy` and `Guess.java`.
    pub fn owner_and_file_name(&self, node: &Node) -> (String, String) {
        const JOINS: [char; 3] = ['_', '-', ' '];
        let whole = (node.title().to_owned(), node.name.to_owned());
        let Some((_, file)) = node.file.filter(|_| is_java(node.name)) else { return whole };
        let original = words::original(node.name).0;
        let (stem, main) = (&original[..original.len() - ".java".len()], self.main_class);
        let split = |name: &str, sent: String| {
            Some((name.trim_matches(JOINS).to_owned(), sent)).filter(|(name, _)| !name.is_empty())
        };
        let by_class = stem.rsplit_once(JOINS).and_then(|(name, class)| {
            let is_class =
                class.eq_ignore_ascii_case(main) || file.text().contains(&format!("class {class}"));
            split(name, node.name[name.len() + 1..].into()).filter(|_| is_class && !class.is_empty())
        });
        let by_main = || match stem.split_once(main).filter(|_| !main.is_empty())? {
            ("", name) => split(name.strip_prefix(" - ")?, format!("{main}.java")),
            (name, _) if name.ends_with('_') => split(name, node.name[name.len()..].into()),
            (name, _) => split(name, node.name.into()),
        };
        by_class.or_else(by_main).unwrap_or(whole)
    }

    pub fn is_main(&self, name: &str) -> bool {
        words::original(name).0.eq_ignore_ascii_case(&format!("{}.java", self.main_class))
    }

    pub fn has_main(&self, node: &Node) -> bool {
        node.sources().any(|child| self.is_main(child.name))
    }

    pub fn is_enrolled(&self, name: &str) -> bool {
        !self.enrolled.is_empty() && self.enrolled.contains(&folded(name))
    }

    /// True for a name such as `src`, `lab2_old` or `Guess (copy)`.
    pub fn is_project(&self, name: &str) -> bool {
        let is_revision = words::revision(name).is_some();
        let (name, main) = (letters(name), letters(self.main_class));
        is_revision || words::is("project", &if main.is_empty() { name } else { name.replace(&main, "main") })
    }
}

pub fn is_group(name: &str) -> bool {
    words::is("group", &letters(name))
}

fn count_students<'a, 'b: 'a>(nodes: impl Iterator<Item = &'a Node<'b>>) -> usize {
    let labels = nodes.filter_map(|node| node.label.as_ref());
    labels.map(|label| (&label.id, &label.name)).collect::<HashSet<_>>().len()
}
