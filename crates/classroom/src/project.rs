//! Decides which of a student's files make up the program. The editor, the class page and the packs all use this.

use std::collections::HashSet;

use sameseed_compiler::{
    source::{self, FileId, SourceFile},
    tokens,
};
use sameseed_machine::Place;

use crate::outline::{self, has_main};

/// How likely a file is to be the main one, least likely first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    Helper,
    Runnable,
    NamedAlike,
    WrongCase,
    Named,
}

impl Fit {
    /// `path` is the file's name with any folders that it was in. `main_class` may be empty.
    pub fn of(name: &str, path: &str, is_runnable: bool, main_class: &str) -> Self {
        let stem = source::stem(name);
        match main_class {
            _ if stem == main_class => Self::Named,
            _ if stem.eq_ignore_ascii_case(main_class) => Self::WrongCase,
            _ if !is_runnable => Self::Helper,
            "" => Self::Runnable,
            _ if path.to_lowercase().contains(&main_class.to_lowercase()) => Self::NamedAlike,
            _ => Self::Runnable,
        }
    }
}

/// The main file, and then every file whose classes it uses, directly or through others. Other programs and tests in
/// the same folder are left out, so that their errors do not count.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Project {
    pub files: Vec<SourceFile>,
    /// For each of `files`, its index among all the files.
    indexes: Vec<usize>,
    /// How many files the student has, counting those that are left out.
    pub all_count: usize,
}

impl Project {
    /// Starts from the file that fits `main_class` best, or from the first of several that fit equally.
    pub fn of(all: &[SourceFile], main_class: &str) -> Self {
        let fit = |&index: &usize| {
            Fit::of(&all[index].name, &all[index].name, has_main(&all[index].text), main_class)
        };
        (0..all.len()).rev().max_by_key(fit).map_or_else(Self::default, |main| Self::starting_at(all, main))
    }

    /// Starts from this file. If it has no `main`, a file that has one and that names its class is the start instead.
    pub fn starting_at(all: &[SourceFile], main: usize) -> Self {
        let class = source::stem(&all[main].name);
        let is_driver = |file: &SourceFile| {
            has_main(&file.text) && tokens::code(&file.text).any(|(_, word)| word == class)
        };
        let driver =
            (all.len() > 1 && !has_main(&all[main].text)).then(|| all.iter().position(is_driver)).flatten();
        Self::of_indexes(all, needed(all, vec![driver.unwrap_or(main)], |_| true))
    }

    /// Starts from the first `count` files, which keep their places.
    pub fn from_first(all: &[SourceFile], count: usize) -> Self {
        Self::of_indexes(all, needed(all, (0..count).collect(), |_| true))
    }

    /// Starts from the file that fits `main_class`, and from those that declare the `wanted` classes. If there is no
    /// such file, the likeliest stands in, so that its student hears what it lacks.
    pub fn with_classes(
        all: &[SourceFile],
        main_class: &str,
        wanted: &[String],
        is_usable: impl Fn(&SourceFile) -> bool,
    ) -> Self {
        let usable: Vec<_> = (0..all.len()).filter(|&index| is_usable(&all[index])).collect();
        let declaring = |class: &str| {
            let files = usable.iter().rev().copied().filter(|&index| classes(&all[index]).contains(&class));
            let named = || usable.iter().copied().find(|&index| source::stem(&all[index].name) == class);
            files.max_by_key(|&index| source::stem(&all[index].name) == class).or_else(named)
        };
        let mut roots = Vec::new();
        for index in [main_class].into_iter().chain(wanted.iter().map(String::as_str)).filter_map(declaring) {
            if !roots.contains(&index) {
                roots.push(index);
            }
        }
        if roots.is_empty() {
            let fit = |&index: &usize| {
                Fit::of(&all[index].name, &all[index].name, has_main(&all[index].text), main_class)
            };
            roots.extend(usable.iter().rev().copied().max_by_key(fit));
        }
        Self::of_indexes(all, needed(all, roots, |index| usable.contains(&index)))
    }

    fn of_indexes(all: &[SourceFile], indexes: Vec<usize>) -> Self {
        Self {
            files: indexes.iter().map(|&index| all[index].clone()).collect(),
            indexes,
            all_count: all.len(),
        }
    }

    /// Every file, for a run of tests.
    pub fn whole(all: &[SourceFile]) -> Self {
        Self { files: all.to_vec(), indexes: (0..all.len()).collect(), all_count: all.len() }
    }

    /// The same place, with its file numbered among all the files.
    pub fn among_all(&self, place: Place) -> Place {
        let index = self.indexes.get(usize::from(place.file.0));
        Place { file: index.map_or(place.file, |&index| FileId(index as u16)), ..place }
    }
}

/// The `roots`, and then the files whose classes they use, directly or through others.
fn needed(all: &[SourceFile], roots: Vec<usize>, is_usable: impl Fn(usize) -> bool) -> Vec<usize> {
    let others = (0..all.len()).filter(|&index| !roots.contains(&index) && is_usable(index));
    let mut others: Vec<_> = others.map(|index| (index, classes(&all[index]))).collect();
    if others.is_empty() {
        return roots;
    }
    let mut declared: HashSet<_> = roots.iter().flat_map(|&root| classes(&all[root])).collect();
    let (mut needed, mut next) = (roots, 0);
    while let Some(&index) = needed.get(next).filter(|_| !others.is_empty()) {
        let words: HashSet<_> = tokens::code(&all[index].text).map(|(_, text)| text).collect();
        others.retain(|(other, classes)| {
            // `Class.forName` can name a class in a string.
            let is_named = classes.iter().any(|class| {
                (words.contains(class)
                    || words.contains("forName") && words.contains(&*format!("\"{class}\"")))
                    && (!declared.contains(class) || imports(&all[index], &all[*other], class))
            });
            if is_named {
                needed.push(*other);
                declared.extend(classes);
            }
            !is_named
        });
        next += 1;
    }
    needed
}

/// The top-level classes that a file declares. If it has none, perhaps because of a typing mistake, its name stands in.
fn classes(file: &SourceFile) -> Vec<&str> {
    let classes = outline::classes(&file.text);
    if classes.is_empty() { vec![source::stem(&file.name)] } else { classes }
}

/// Whether `user` imports a class of `file` by its full name, and so means that one among several with its name.
fn imports(user: &SourceFile, file: &SourceFile, class: &str) -> bool {
    let package = outline::package(&file.text);
    !package.is_empty() && user.text.contains(&format!("import {package}.{class};"))
}
