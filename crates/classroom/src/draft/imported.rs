//! The files of an existing assignment, each with a role that the teacher can correct.

use sameseed_compiler::source::SourceFile;
use serde::{Deserialize, Serialize};

use super::{Draft, join_files, joined};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    Task,
    Solution,
    Starter,
    Given,
    Tests,
    HiddenTests,
    Input,
    HiddenInput,
    Unused,
}

impl Role {
    pub const ALL: [(Self, &str); 9] = [
        (Self::Task, "Task"),
        (Self::Solution, "Solution"),
        (Self::Starter, "Starter"),
        (Self::Given, "Given, read-only"),
        (Self::Tests, "Tests"),
        (Self::HiddenTests, "Hidden tests"),
        (Self::Input, "Example input"),
        (Self::HiddenInput, "Hidden input"),
        (Self::Unused, "Not used"),
    ];
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ImportedFile {
    pub path: String,
    /// The file under the name that it has in the assignment.
    pub file: SourceFile,
    pub role: Role,
    /// Whether its folder's name says that it is a starter.
    pub(super) is_marked_starter: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Imported {
    pub title: String,
    pub files: Vec<ImportedFile>,
}

impl Imported {
    /// Fills the field of each of these roles from its files.
    pub fn fill(&self, draft: &mut Draft, roles: &[Role]) {
        for &role in roles {
            let files: Vec<_> =
                self.files.iter().filter(|file| file.role == role).map(|file| file.file.clone()).collect();
            let texts: Vec<_> =
                files.iter().map(|file| format!("{}\n", file.text.trim_end_matches('\n'))).collect();
            match role {
                Role::Task => draft.task = texts.join("\n"),
                Role::Solution => draft.reference = join_files(&files),
                Role::Starter => draft.starter = join_files(&files),
                Role::Given => draft.given = join_files(&files),
                Role::Tests => draft.tests = join_files(&files),
                Role::HiddenTests => draft.hidden_tests = join_files(&files),
                Role::Input => draft.examples = joined(&texts),
                Role::HiddenInput => draft.hidden = joined(&texts),
                Role::Unused => {}
            }
        }
    }

    /// The roles that some file has.
    pub fn roles(&self) -> Vec<Role> {
        Role::ALL
            .into_iter()
            .map(|(role, _)| role)
            .filter(|&role| self.files.iter().any(|file| file.role == role))
            .collect()
    }
}
