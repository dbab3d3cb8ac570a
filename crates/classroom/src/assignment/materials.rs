//! The teacher's files of an assignment, and how a student's files join them.

use std::{borrow::Cow, collections::HashSet, sync::LazyLock};

use sameseed_compiler::{
    diagnostic::Diagnostic,
    source::{self, SourceFile, Span},
    tokens::{self, Token},
};
use serde::{Deserialize, Serialize};

use crate::{intake::has_extension, outline, project::Project};

/// Packages whose classes decide what a test or a call finds.
const RESERVED_PACKAGES: [&str; 6] =
    ["java", "org.junit", "org.assertj", "org.hamcrest", "org.opentest4j", "sameseed"];

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Materials {
    /// The files that the student edits. With none, they start from an empty `main`.
    pub starter: Vec<SourceFile>,
    /// Java and data files that the student can read, but not change.
    pub given: Vec<SourceFile>,
    pub tests: Vec<TestFile>,
    /// The classes that the student writes, and that the teacher's code names.
    pub classes: Vec<String>,
    /// The methods and constructors that the student writes, and that the teacher's code names.
    pub signatures: Vec<Signature>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TestFile {
    pub file: SourceFile,
    pub is_hidden: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Signature {
    pub name: String,
    /// Such as `public int balance()`.
    pub heading: String,
}

pub fn is_java(file: &SourceFile) -> bool {
    has_extension(&file.name, "java")
}

/// The names in Java source. A string of one word counts too, because reflection names things that way.
pub fn names_in(source: &str) -> impl Iterator<Item = &str> {
    let is_name = |(token, _): &(Token, &str)| matches!(token, Token::Word | Token::Quoted);
    tokens::code(source).filter(is_name).map(|(_, text)| text.trim_matches('"'))
}

impl Materials {
    pub fn given_java(&self) -> impl Iterator<Item = &SourceFile> {
        self.given.iter().filter(|file| is_java(file))
    }

    /// Whether a student's file is their copy of one of the teacher's, which is used in its place.
    pub fn replaces(&self, own: &SourceFile) -> bool {
        let (stem, classes) = (source::stem(&own.name), outline::classes(&own.text));
        let is_wanted = self.classes.iter().any(|class| class == stem || classes.contains(&&**class));
        let mut theirs = self.given_java().chain(self.tests.iter().map(|test| &test.file));
        !is_wanted
            && theirs.any(|file| {
                source::stem(&file.name) == stem
                    || !classes.is_empty()
                        && classes.iter().all(|class| outline::classes(&file.text).contains(class))
            })
    }

    /// The student's files that are checked. `main` is the index of the main file, if it has been chosen.
    pub fn project(&self, all: &[SourceFile], main_class: &str, main: Option<usize>) -> Project {
        if self.classes.is_empty() && self.given_java().next().is_none() {
            return main.map_or_else(|| Project::of(all, main_class), |main| Project::starting_at(all, main));
        }
        Project::with_classes(all, main_class, &self.classes, |file| !self.replaces(file))
    }

    /// An IDE puts a student's classes in a package of its own. If the teacher's code has none, that line is blanked.
    pub fn in_teachers_package<'a>(&self, own: &'a [SourceFile]) -> Cow<'a, [SourceFile]> {
        let theirs: Vec<_> = self.given_java().chain(self.tests.iter().map(|test| &test.file)).collect();
        let package = own.first().map_or_else(String::new, |file| outline::package(&file.text));
        let has_none = |file: &SourceFile| outline::package(&file.text).is_empty();
        let is_stray = !package.is_empty()
            && !theirs.is_empty()
            && theirs.into_iter().chain(&self.starter).all(has_none)
            && own.iter().all(|file| outline::package(&file.text) == package);
        let line = format!("package {package};");
        let blanked = |file: &SourceFile| SourceFile {
            name: file.name.clone(),
            text: file.text.replacen(&line, &" ".repeat(line.len()), 1),
        };
        if is_stray { own.iter().map(blanked).collect() } else { own.into() }
    }

    /// An error for a student's class that would take the place of one of Java's or JUnit's in the teacher's code.
    pub fn impostor(&self, own: &[SourceFile], theirs: &[SourceFile]) -> Option<Diagnostic> {
        static LIBRARY: LazyLock<HashSet<String>> = LazyLock::new(|| {
            let simple = |name: String| name.rsplit('.').next().unwrap_or_default().into();
            let roots = ["java", "org", "sameseed"].map(String::from);
            sameseed_machine::library::classes().map(simple).chain(roots).collect()
        });
        let is_hidden_by = |class: &str, file: &SourceFile| {
            let words: Vec<_> = tokens::code(&file.text).map(|(_, text)| text).collect();
            let is_settled = words.windows(3).any(|three| {
                three == [".", class, ";"]
                    || three[1] == class && matches!(three[0], "class" | "interface" | "enum" | "record")
            });
            !is_settled && words.windows(2).any(|pair| pair[1] == class && pair[0] != ".")
        };
        theirs.first()?;
        (0..).map(source::FileId).zip(own).find_map(|(id, file)| {
            let span = Span { file: id, line: 1, ..Span::default() };
            let package = outline::package(&file.text);
            let is_reserved = |root: &&str| package == *root || package.starts_with(&format!("{root}."));
            if RESERVED_PACKAGES.iter().any(is_reserved) {
                let message = format!("The package `{package}` belongs to Java or to the tests.");
                return Some(Diagnostic::error(span, message).advise(
                    "Choose another name for your package, \
                    or remove the `package` line.",
                ));
            }
            let class = outline::classes(&file.text).into_iter().find(|&class| {
                self.classes.iter().all(|wanted| wanted != class)
                    && LIBRARY.contains(class)
                    && theirs
                        .iter()
                        .any(|file| outline::package(&file.text) == package && is_hidden_by(class, file))
            })?;
            let message = format!(
                "Your class `{class}` hides another class with that name, which your teacher's code needs."
            );
            Some(Diagnostic::error(span, message).advise("Give your class another name."))
        })
    }

    /// Says why the teacher's code does not compile with the student's, and which signature it needs.
    pub fn explain(&self, error: &Diagnostic, files: &[SourceFile]) -> String {
        let text = files.get(usize::from(error.span.file.0)).map_or("", |file| &file.text);
        let code = text.get(error.span.start as usize..error.span.end as usize).unwrap_or_default();
        let line = text.lines().nth(error.span.line.saturating_sub(1) as usize).unwrap_or_default();
        let quoted: String =
            error.message.split('`').skip(1).step_by(2).flat_map(|code| [code, " "]).collect();
        // A class is named in an error about its methods too, so a constructor is the last guess at each step.
        let named_in = |source: &str| {
            let names: Vec<_> = names_in(source).collect();
            let (constructors, methods): (Vec<_>, Vec<_>) = (self.signatures.iter())
                .filter(|signature| names.contains(&&*signature.name))
                .partition(|signature| self.classes.contains(&signature.name));
            Some(if methods.is_empty() { constructors } else { methods }).filter(|found| !found.is_empty())
        };
        let needed = [&*quoted, code, line].into_iter().find_map(named_in).unwrap_or_default();
        let headings: Vec<_> =
            needed.iter().take(3).map(|signature| format!("`{}`", signature.heading)).collect();
        match headings.is_empty() {
            true => format!("This check does not compile with your code. {}", error.message),
            false => format!("This check needs {}. {}", headings.join(" and "), error.message),
        }
    }
}
