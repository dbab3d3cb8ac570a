//! Files, packages and imports: finds the class that a name means at the top level of a file.

use std::{collections::HashMap, rc::Rc};

use super::{Checker, advice, scope::Scope};
use crate::{
    diagnostic::Diagnostic,
    jdk,
    model::{ClassId, Type},
    source::{self, FileId, Span},
    syntax::tree::{self, ClassKind, Import, Modifiers, Name},
};

/// The packages that a compact source file, or `import module java.base`, imports. The module's other
/// packages are left out, because beginners do not use them.
const BASE_PACKAGES: [&str; 19] = [
    "java.util",
    "java.util.function",
    "java.util.stream",
    "java.util.regex",
    "java.util.random",
    "java.util.concurrent",
    "java.util.concurrent.atomic",
    "java.io",
    "java.math",
    "java.text",
    "java.time",
    "java.time.format",
    "java.time.temporal",
    "java.security",
    "java.net",
    "java.nio.file",
    "java.nio.charset",
    "java.lang.reflect",
    "java.lang.annotation",
];

pub(super) struct Unit {
    pub file: FileId,
    pub package: Rc<str>,
    /// A library file's text, from which its bodies are parsed. Empty for a file of the program.
    pub text: &'static str,
    imports: Rc<[Import]>,
    found: HashMap<Rc<str>, Lookup>,
}

impl Unit {
    /// Whether a library class can be used by its simple name. Unlike a lookup, this does not read the class.
    pub fn has_import(&self, package: &str, class: &str) -> bool {
        package == "java.lang"
            || self.imports.iter().any(|import| match &import.path[..] {
                [] => BASE_PACKAGES.contains(&package),
                path => names(import, class) || import.is_on_demand && dotted(path) == package,
            })
    }
}

#[derive(Clone)]
pub(super) enum Lookup {
    Found(ClassId),
    /// A JDK has the class, by this full name, but our library does not.
    Lacking(Rc<str>),
    /// Both of these imported packages have a class with the name.
    Ambiguous(Rc<str>, Rc<str>),
    Missing,
}

impl Lookup {
    pub fn or_else(self, other: impl FnOnce() -> Self) -> Self {
        if let Self::Missing = self { other() } else { self }
    }
}

pub(super) fn dotted(path: &[Name]) -> String {
    path.iter().map(|name| &*name.text).collect::<Vec<_>>().join(".")
}

pub(super) fn qualified(package: &str, name: &str) -> String {
    if package.is_empty() { name.into() } else { format!("{package}.{name}") }
}

impl Checker {
    pub(super) fn add_unit(&mut self, file: FileId, package: &[Name], imports: Vec<Import>) -> Scope {
        let package = dotted(package).into();
        self.units.push(Unit { file, package, text: "", imports: imports.into(), found: HashMap::new() });
        Scope::of_unit(self.units.len() - 1)
    }

    /// Enters a file, and returns its top-level classes.
    pub(super) fn enter_file(&mut self, file: FileId, file_name: &str, mut tree: tree::Unit) -> Vec<ClassId> {
        let stem = source::stem(file_name);
        if let Some(class) = tree.classes.iter().find(|class| class.kind == ClassKind::Implicit) {
            tree.imports.push(Import {
                path: Vec::new(),
                is_static: false,
                is_on_demand: true,
                span: class.span,
            });
        }
        let scope = self.add_unit(file, &tree.package, tree.imports);
        let package = self.units[scope.unit].package.clone();
        let public_classes =
            tree.classes.iter().filter(|class| class.modifiers.contains(Modifiers::PUBLIC)).count();
        let mut classes = Vec::new();
        for tree in &tree.classes {
            let name = if tree.kind == ClassKind::Implicit { stem } else { &tree.name.text };
            if tree.modifiers.contains(Modifiers::PUBLIC) && name != stem {
                let message = format!("The public class `{name}` must be in a file called `{name}.java`.");
                let advice = if public_classes > 1 {
                    format!(
                        "A file can have only one public class. Remove `public` from `{name}`, or move that class to a file of its own."
                    )
                } else {
                    format!("This file is `{file_name}`. Rename the file, or the class.")
                };
                self.report(Diagnostic::error(tree.span, message).advise(advice));
            }
            let full_name = qualified(&package, name);
            let class = self.add_class(name, &full_name, &package, tree.span);
            if tree.kind != ClassKind::Implicit && self.program_classes.insert(full_name, class).is_some() {
                self.error(tree.span, format!("There is already a class called `{name}`."));
            }
            self.enter(class, tree, &scope);
            classes.push(class);
        }
        classes
    }

    /// Gives a class of the library its id, without reading its source.
    pub(super) fn name_library_class(&mut self, package: &str, name: &str) -> Option<ClassId> {
        let full_name = qualified(package, name);
        if let Some(&class) = self.library_classes.get(&full_name) {
            return Some(class);
        }
        (self.library.source)(&full_name)?;
        let span = Span { file: FileId::LIBRARY, ..Span::default() };
        let class = self.add_class(name, &full_name, &package.into(), span);
        self.library_classes.insert(full_name, class);
        Some(class)
    }

    pub(super) fn class_in_package(&mut self, package: &str, name: &str) -> Lookup {
        self.known_class(package, name).map_or_else(|| lacking_class(package, name), Lookup::Found)
    }

    fn known_class(&mut self, package: &str, name: &str) -> Option<ClassId> {
        if self.is_in_library() {
            return self.name_library_class(package, name);
        }
        let full_name = qualified(package, name);
        let own = self.program_classes.get(&full_name).copied();
        own.or_else(|| self.implicit_class(&full_name)).or_else(|| {
            let class = self.name_library_class(package, name)?;
            self.read(class);
            self.model[class].modifiers.contains(Modifiers::PUBLIC).then_some(class)
        })
    }

    /// Finds a class by its full name.
    fn class_at(&mut self, path: &[Name]) -> Lookup {
        let mut found = Lookup::Missing;
        for (index, name) in path.iter().enumerate().skip(1) {
            found = match found {
                Lookup::Missing => self.class_in_package(&dotted(&path[..index]), &name.text),
                Lookup::Found(class) => self.member_class(class, &name.text),
                lacking => lacking,
            };
        }
        found
    }

    pub(super) fn imported_class(&mut self, name: &Rc<str>) -> Lookup {
        if let Some(found) = self.unit().found.get(name) {
            return found.clone();
        }
        let (imports, package) = (self.unit().imports.clone(), self.unit().package.clone());
        let mut found = Lookup::Missing;
        for import in imports.iter().filter(|import| names(import, name)) {
            found = found.or_else(|| self.class_at(&import.path));
        }
        let found = found
            .or_else(|| self.known_class(&package, name).map_or(Lookup::Missing, Lookup::Found))
            .or_else(|| self.imported_on_demand(&imports, name));
        self.units[self.context.scope.unit].found.insert(name.clone(), found.clone());
        found
    }

    fn imported_on_demand(&mut self, imports: &[Import], name: &str) -> Lookup {
        let on_demand = || imports.iter().filter(|import| import.is_on_demand);
        let mut packages = vec!["java.lang".to_owned()];
        packages.extend(on_demand().map(|import| dotted(&import.path)).filter(|path| !path.is_empty()));
        if !self.is_in_library() && packages.len() > 2 {
            let mut having = packages
                .iter()
                .filter(|package| !matches!(self.class_in_package(package, name), Lookup::Missing));
            if let Some(first) = having.next()
                && let Some(second) = having.find(|second| *second != first)
            {
                return Lookup::Ambiguous(first.as_str().into(), second.as_str().into());
            }
        }
        if on_demand().any(|import| import.path.is_empty()) {
            packages.extend(BASE_PACKAGES.map(String::from));
        }
        if let Some(class) = packages.iter().find_map(|package| self.known_class(package, name)) {
            return Lookup::Found(class);
        }
        let mut found = Lookup::Missing;
        for import in on_demand() {
            if let Lookup::Found(class) = self.class_at(&import.path) {
                found = found.or_else(|| self.member_class(class, name));
            }
        }
        packages.iter().fold(found, |found, package| found.or_else(|| lacking_class(package, name)))
    }

    /// The classes from which a static member called `name` may be imported. Explicit imports come before `.*` ones.
    pub(super) fn static_imports(&mut self, name: &str) -> Vec<Lookup> {
        let imports = self.unit().imports.clone();
        let statics = || imports.iter().filter(|import| import.is_static);
        let named = statics()
            .filter(|import| names(import, name))
            .map(|import| &import.path[..import.path.len() - 1]);
        let on_demand = statics().filter(|import| import.is_on_demand).map(|import| &import.path[..]);
        named.chain(on_demand).map(|path| self.class_at(path)).collect()
    }

    /// Importing a class that our library lacks is not reported until the class is used.
    pub(super) fn check_imports(&mut self, unit: usize) {
        self.in_new_context(Scope::of_unit(unit), |checker| {
            let imports = checker.unit().imports.clone();
            if imports.last().is_some_and(|last| checker.has_room(imports.len(), "imports", last.span)) {
                imports.iter().for_each(|import| checker.check_import(import));
            }
        });
    }

    /// Whether a path starts as those of published libraries do, and not as any of the program's own packages. javac
    /// would accept it if it were given that library.
    pub(super) fn is_other_library(&self, path: &str) -> bool {
        let publisher = |path| str::split(path, '.').take(2).collect::<Vec<_>>();
        matches!(
            publisher(path)[0],
            "org"
                | "com"
                | "edu"
                | "net"
                | "junit"
                | "javafx"
                | "acm"
                | "io"
                | "jakarta"
                | "lombok"
                | "processing"
                | "greenfoot"
        ) && self.own_packages().all(|package| publisher(package) != publisher(path))
            && !jdk::packages().any(|package| package == path || is_misspelt_class_of(package, path))
    }

    fn own_packages(&self) -> impl Iterator<Item = &str> {
        let own = self.units[self.first_unit..].iter().filter(|unit| unit.file != FileId::LIBRARY);
        own.map(|unit| &*unit.package)
    }

    fn check_import(&mut self, import: &Import) {
        let Some((last, before)) = import.path.split_last() else { return };
        let names_member = import.is_static && !import.is_on_demand;
        let path = if names_member { before } else { &import.path };
        let text = dotted(path);
        match self.class_at(path) {
            Lookup::Found(class) if names_member => {
                let (owner, name) = (Type::of(class), &*last.text);
                if self.field_named(&owner, name).is_none()
                    && self.methods_named(&owner, name).is_empty()
                    && matches!(self.member_class(class, name), Lookup::Missing)
                    && !self.jdk_members(&owner, name).any(|_| true)
                {
                    self.error(last.span, format!("`{text}` has no `{name}` to import."));
                }
            }
            Lookup::Missing if self.is_other_library(&text) => {
                let message = format!("`{text}` is from a library that we do not have.");
                self.report(
                    Diagnostic::unsupported(last.span, message)
                        .advise("If your program does not use it, remove this import."),
                );
            }
            Lookup::Missing if import.is_on_demand => {
                let is_own = self.own_packages().any(|package| package == text);
                if import.is_static || !is_own && !jdk::packages().any(|package| package == text) {
                    let error = Diagnostic::error(last.span, format!("There is no package `{text}`."))
                        .advise("Name a whole package, as in `import java.util.*;`. If it is your own, add its files.");
                    self.report(advice::suggest(error, &text, jdk::packages()));
                }
            }
            Lookup::Missing => self.report(advice::unknown_import(&text, last)),
            _ if import.is_static || import.is_on_demand => {}
            _ => {
                let imports = self.unit().imports.clone();
                let first = imports.iter().find(|other| !other.is_static && names(other, &last.text));
                let own = self
                    .program_classes
                    .get(&qualified(&self.unit().package, &last.text))
                    .map(|&own| &self.model[own]);
                if first.is_some_and(|first| dotted(&first.path) != text)
                    || own.is_some_and(|own| own.span.file == last.span.file && *own.binary_name != text)
                {
                    let error = Diagnostic::error(
                        last.span,
                        format!("This file already has another class called `{}`.", last.text),
                    );
                    self.report(error.advise("Rename your own class, or remove this import."));
                }
            }
        }
    }
}

/// Whether `path` is nearly the full name of a class in `package`.
fn is_misspelt_class_of(package: &str, path: &str) -> bool {
    path.rsplit_once('.').is_some_and(|(start, name)| {
        start == package && jdk::classes(package).any(|class| advice::is_near(name, class))
    })
}

fn names(import: &Import, name: &str) -> bool {
    !import.is_on_demand && import.path.last().is_some_and(|last| &*last.text == name)
}

fn lacking_class(package: &str, name: &str) -> Lookup {
    // Package names are in lower case, so a lower-case name needs no search.
    if name.starts_with(char::is_uppercase) && jdk::classes(package).any(|class| class == name) {
        Lookup::Lacking(qualified(package, name).into())
    } else {
        Lookup::Missing
    }
}
