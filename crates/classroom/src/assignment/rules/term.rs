//! What a rule can be about, and how a teacher's words are read as such terms.

use std::{collections::BTreeSet, fmt};

use sameseed_base::text::quoted;
use sameseed_compiler::{check::Checker, jdk, model::MethodKind, source::SourceFile, syntax};
use sameseed_machine::library::{self, LIBRARY};
use serde::{Deserialize, Serialize};

/// The terms that are not words of Java, each with the phrase that messages use for it. The form offers the first few,
/// and the rest belong to built-in assignments.
const CONSTRUCTS: [(&str, &str); 7] = [
    ("loop", "a loop"),
    ("array", "an array"),
    ("method", "a method of its own besides `main`"),
    ("recursion", "a method that calls itself"),
    ("scanning", "a read from the `Scanner`"),
    ("formatting", "a `printf` or `String.format` for the rows"),
    ("equation", "`printf` to print the equation"),
];
const OFFERED_CONSTRUCTS: usize = 5;

/// In `while loop`, the second word is not a term of its own.
const DESCRIPTIVE_WORDS: [&str; 7] = ["loop", "statement", "block", "keyword", "method", "class", "type"];

/// A keyword, a construct, a class, a method or field, or a class and its member, as in `Math.min`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Term {
    pub name: String,
    pub owner: Owner,
}

/// Whose class or method a term names. A student's own `sort` is not Java's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Owner {
    Java,
    Student,
    /// Format 1 does not say.
    Either,
}

impl Term {
    pub fn java(name: &str) -> Self {
        Self { name: name.into(), owner: Owner::Java }
    }

    pub fn is_well_formed(&self) -> bool {
        self.name.split('.').count() <= 2 && self.name.split('.').all(is_name)
    }

    pub(super) fn is_construct(&self) -> bool {
        self.phrase().is_some()
    }

    /// Whether a program's words are enough to show that it lacks this term.
    pub(super) fn shows_in_words(&self) -> bool {
        !self.is_construct() || self.name == "loop"
    }

    fn phrase(&self) -> Option<&'static str> {
        let construct =
            CONSTRUCTS.iter().find(|(name, _)| *name == self.name && self.owner != Owner::Student);
        construct.map(|(_, phrase)| *phrase)
    }
}

impl fmt::Display for Term {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.phrase() {
            Some(phrase) => f.write_str(phrase),
            None if self.owner == Owner::Student => write!(f, "its own `{}`", self.name),
            None => write!(f, "`{}`", self.name),
        }
    }
}

pub fn is_name(text: &str) -> bool {
    text.starts_with(|c: char| c.is_alphabetic() || c == '_')
        && text.chars().all(|c| c.is_alphanumeric() || c == '_')
}

/// Whether this is a keyword, or a word such as `var` that is one only in some places.
pub(super) fn is_keyword(word: &str) -> bool {
    syntax::is_keyword(word) || matches!(word, "var" | "record" | "yield")
}

/// Every class, method and field that a teacher's rule can name: Java's, and the solution's own.
pub struct Vocabulary {
    java: BTreeSet<String>,
    own: BTreeSet<String>,
}

impl Vocabulary {
    pub fn of(solution: &[SourceFile]) -> Self {
        let mut java: BTreeSet<_> = jdk::packages().flat_map(jdk::classes).map(String::from).collect();
        for full_name in library::classes() {
            let class = full_name.rsplit('.').next().unwrap_or_default();
            for member in jdk::members(&full_name).filter(|member| is_name(member.name)) {
                java.extend([member.name.into(), format!("{class}.{}", member.name)]);
            }
        }
        let model = Checker::check(LIBRARY, solution).0.model;
        let classes = model.classes.iter().filter(|class| !class.is_in_library());
        let mut own: BTreeSet<_> = classes.map(|class| class.name.to_string()).collect();
        for method in &model.methods {
            if method.kind == MethodKind::Method
                && !model[method.class].is_in_library()
                && &*method.name != "main"
            {
                own.extend([
                    method.name.to_string(),
                    format!("{}.{}", model[method.class].name, method.name),
                ]);
            }
        }
        Self { java, own }
    }

    /// Reads a list of terms, separated by commas or spaces. `is_forbidden` says that they are what a program must not
    /// use, and then a name means Java's own, even if the solution has a method with that name.
    pub fn read(&self, list: &str, is_forbidden: bool) -> Result<Vec<Term>, String> {
        let (mut terms, mut refusals) = (Vec::new(), Vec::new());
        for phrase in list.split([',', ';', '\n']).map(str::trim) {
            if let Some(refusal) = misleading_phrase(phrase) {
                refusals.push(refusal);
                continue;
            }
            for word in phrase.split_whitespace() {
                match self.term(word, is_forbidden) {
                    Ok(term) if terms.contains(&term) => {}
                    Ok(term) => terms.push(term),
                    Err(refusal) => refusals.push(refusal),
                }
            }
        }
        if refusals.is_empty() { Ok(terms) } else { Err(refusals.join(" ")) }
    }

    fn term(&self, typed: &str, is_forbidden: bool) -> Result<Term, String> {
        let name = typed.trim_matches('`').trim_end_matches("()").trim_start_matches("System.out.");
        let name = match name.strip_prefix("java.") {
            Some(rest) => rest.trim_start_matches(|c: char| c.is_ascii_lowercase() || c == '.'),
            None => name,
        };
        // `Arrays` and `Double` are classes. `For`, `Loops` and `Array` are not meant as classes.
        let is_class = name.starts_with(char::is_uppercase)
            && library::classes().any(|class| class.rsplit('.').next() == Some(name));
        let lower = name.to_ascii_lowercase();
        let is_word = |word: &&str| {
            is_keyword(word) || CONSTRUCTS[..OFFERED_CONSTRUCTS].iter().any(|(name, _)| name == word)
        };
        let word = [&*lower, lower.trim_end_matches('s')].into_iter().find(is_word).filter(|_| !is_class);
        match word {
            _ if self.own.contains(name) && !is_forbidden => {
                Ok(Term { name: name.into(), owner: Owner::Student })
            }
            Some(word) => Ok(Term::java(word)),
            None if self.java.contains(name) => Ok(Term::java(name)),
            None => Err(refusal(typed, self.nearest(name, is_forbidden))),
        }
    }

    fn nearest(&self, name: &str, is_forbidden: bool) -> Option<&str> {
        let name = name.to_lowercase();
        // An ordinary word is not a slip for a constant such as `COMMENTS`.
        let known = self
            .own
            .iter()
            .filter(|_| !is_forbidden)
            .chain(&self.java)
            .filter(|other| other.contains(char::is_lowercase));
        let distances = known
            .filter(|other| other.len().abs_diff(name.len()) <= 2)
            .map(|other| (strsim::osa_distance(&other.to_lowercase(), &name), other.as_str()));
        distances
            .filter(|(distance, _)| *distance <= (name.len() / 4).min(2))
            .min_by_key(|(distance, _)| *distance)
            .map(|(_, other)| other)
    }
}

/// Refuses a phrase whose words are all terms, but which means something else as a whole.
fn misleading_phrase(phrase: &str) -> Option<String> {
    let words: Vec<_> = phrase.split([' ', '-', '/']).filter(|word| !word.is_empty()).collect();
    let is =
        |index: usize, word: &str| words.get(index).is_some_and(|found| found.eq_ignore_ascii_case(word));
    let is_described = words.last().is_some_and(|last| {
        words.len() > 1
            && DESCRIPTIVE_WORDS
                .iter()
                .any(|word| last.to_lowercase().starts_with(word) && last.len() <= word.len() + 2)
    });
    match words[..] {
        [_, _, ..]
            if (0..words.len())
                .any(|index| ["or", "and", "not", "no"].iter().any(|word| is(index, word))) =>
        {
            Some(format!(
                "We cannot check a rule about {}. List single words with commas between them, and each \
                 becomes its own rule. To allow any kind of loop, write `loop`.",
                quoted(phrase)
            ))
        }
        _ if is(0, "else") && is(1, "if") || is(0, "import") || is(0, "package") || is(0, "main") => {
            Some(refusal(phrase, None))
        }
        [_] if is(0, "comment") || is(0, "comments") => Some(format!(
            "We cannot check a rule about {}. To require a comment at the top of the file, use “Opening comment”.",
            quoted(phrase)
        )),
        [word] if word.ends_with("[]") => Some(refusal(phrase, Some("array"))),
        [word, ..] if word.contains('<') => {
            Some(refusal(phrase, word.split('<').next().filter(|class| is_name(class))))
        }
        _ if is(0, "do") && is(1, "while") => Some(refusal(phrase, Some("do"))),
        [meant, _] if is_described && !is(0, "nested") => Some(refusal(phrase, Some(meant))),
        _ if is_described || is(1, "each") => Some(refusal(phrase, None)),
        _ => None,
    }
}

fn refusal(typed: &str, suggestion: Option<&str>) -> String {
    let advice = match suggestion {
        Some(suggestion) => format!("Did you mean `{suggestion}`?"),
        None => "Name a keyword, or a class or method of Java or of your solution, such as `for`, `Random` or `Math.min`.".into(),
    };
    format!("We cannot check a rule about {}. {advice}", quoted(typed))
}
