//! The addresses that start with `assignment`. For a teacher's own assignment, the name is `own` and `task=` holds the
//! assignment itself.

use std::fmt;

use sameseed_base::{
    job::{Job, Progress},
    query::{LinkError, Query},
};
use serde::{Deserialize, Serialize};

use super::{Assignment, BuiltIn, CaseResult, format, is_own_id, is_plain_id, markdown};

/// Where an assignment comes from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Origin {
    BuiltIn(BuiltIn),
    /// A teacher's own assignment, as [`format::pack`] writes it.
    Link(String),
}

impl Origin {
    /// A built-in assignment's name, or else the packed assignment.
    pub fn text(&self) -> String {
        match self {
            Self::BuiltIn(built_in) => built_in.name(),
            Self::Link(packed) => packed.clone(),
        }
    }

    pub fn of_text(text: &str) -> Self {
        BuiltIn::named(text).map_or_else(|| Self::Link(text.into()), Self::BuiltIn)
    }
}

#[derive(Serialize, Deserialize)]
pub struct OpenAssignment(pub Origin);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Opened {
    pub assignment: Assignment,
    pub origin: Origin,
    /// The origin to give to students, which leaves out the hidden cases.
    pub for_students: Origin,
    /// The id under which format 1 kept what was done through this very link, if that is not the assignment's id.
    pub earlier_id: Option<String>,
    pub presentation: Presentation,
}

/// What the student's page shows of an assignment, whatever their program. The worker makes it, so that the page needs
/// no Markdown parser.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Presentation {
    pub task_html: String,
    /// See [`Case::in_terminal`](super::Case::in_terminal).
    pub example: Option<Vec<[String; 2]>>,
    /// The shown cases, before any has run.
    pub cases: Vec<CaseResult>,
}

impl Presentation {
    fn of(assignment: &Assignment) -> Self {
        let shown = || assignment.cases.iter().filter(|case| !case.is_hidden);
        Self {
            task_html: markdown::to_html(&assignment.task),
            example: shown().next().and_then(|case| case.in_terminal()),
            cases: shown().map(|case| CaseResult::not_run(case, assignment.comparison)).collect(),
        }
    }
}

impl Job for OpenAssignment {
    const NAME: &'static str = "open-assignment";
    type Output = Result<Opened, String>;

    fn run(self, _: Progress) -> Self::Output {
        let (assignment, earlier_id) = match &self.0 {
            Origin::BuiltIn(built_in) => (built_in.assignment(), None),
            Origin::Link(packed) => (format::unpack(packed)?, Some(format::format_1_link_id(packed))),
        };
        let earlier_id = earlier_id.filter(|id| assignment.revision == 0 && *id != assignment.id);
        let has_hidden = assignment.cases.iter().any(|case| case.is_hidden)
            || assignment.materials.tests.iter().any(|test| test.is_hidden);
        let packed = has_hidden.then(|| format::pack(&assignment.for_students())).flatten();
        Ok(Opened {
            for_students: packed.map_or(self.0.clone(), Origin::Link),
            origin: self.0,
            presentation: Presentation::of(&assignment),
            assignment,
            earlier_id,
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AssignmentLink {
    List,
    /// The form, with the id of the assignment that it edits.
    New(Option<String>),
    Student(Origin),
    /// The student's page of a packed draft, for its teacher to try.
    Preview(String),
    /// The page for marking, with the id of one of the assignment's classes.
    Class(Origin, Option<String>),
    /// Several assignments in order, packed.
    Unit(String),
}

impl AssignmentLink {
    pub fn part_names(&self) -> &'static [&'static str] {
        match self {
            Self::New(_) => &["id"],
            Self::Student(Origin::Link(_)) | Self::Preview(_) => &["task"],
            Self::Class(Origin::Link(_), _) => &["task", "class"],
            Self::Class(..) => &["class"],
            Self::Unit(_) => &["tasks"],
            Self::List | Self::Student(_) => &[],
        }
    }

    /// `path` starts with `assignment`.
    pub fn parse(path: &str, query: &Query) -> Result<Self, LinkError> {
        let required = |part: &str| {
            query.get(part)?.ok_or_else(|| {
                LinkError::Unusable(format!("The link's “{part}” is missing. Ask for the whole link."))
            })
        };
        let id = |part, is_id: fn(&str) -> bool| {
            query.read(part, "an id that this site made", |id| is_id(id).then(|| id.to_owned()))
        };
        let origin = |name| match name {
            "own" => required("task").map(Origin::Link),
            _ => BuiltIn::named(name).map(Origin::BuiltIn).ok_or_else(|| LinkError::UnknownPage(path.into())),
        };
        match path.split('/').collect::<Vec<_>>()[..] {
            ["assignment"] => Ok(Self::List),
            ["assignment", "new"] => id("id", is_own_id).map(Self::New),
            ["assignment", "preview"] => required("task").map(Self::Preview),
            ["assignment", "unit"] => required("tasks").map(Self::Unit),
            ["assignment", name] => origin(name).map(Self::Student),
            ["assignment", name, "class"] => Ok(Self::Class(origin(name)?, id("class", is_plain_id)?)),
            _ => Err(LinkError::UnknownPage(path.into())),
        }
    }
}

impl fmt::Display for AssignmentLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |origin: &Origin| {
            if let Origin::BuiltIn(built_in) = origin { built_in.name() } else { "own".into() }
        };
        let task =
            |origin: &Origin| if let Origin::Link(packed) = origin { Some(packed.clone()) } else { None };
        let (path, parts) = match self {
            Self::List => (String::new(), vec![]),
            Self::New(id) => ("/new".into(), vec![("id", id.clone())]),
            Self::Student(origin) => (format!("/{}", name(origin)), vec![("task", task(origin))]),
            Self::Class(origin, class) => {
                (format!("/{}/class", name(origin)), vec![("class", class.clone()), ("task", task(origin))])
            }
            Self::Preview(packed) => ("/preview".into(), vec![("task", Some(packed.clone()))]),
            Self::Unit(packed) => ("/unit".into(), vec![("tasks", Some(packed.clone()))]),
        };
        let given = parts.into_iter().filter_map(|(part, value)| Some((part, value?)));
        write!(
            f,
            "assignment{path}{}",
            given.fold(Query::default(), |query, (part, value)| query.with(part, &value))
        )
    }
}
