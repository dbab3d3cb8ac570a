//! What the command needs from the computer that it runs on. `grade.mjs` provides it.

use serde::{Deserialize, Serialize};

/// Paths have `/` between their parts. An error is a sentence for the user.
pub trait Host {
    /// The absolute path of the pack's own folder.
    fn folder(&self) -> String;
    fn absolute(&self, path: &str) -> String;
    /// The absolute path and the size of each file at or under `path`. An empty folder's path ends in a slash.
    fn list(&self, path: &str) -> Result<Vec<(String, u64)>, String>;
    fn read(&self, path: &str) -> Result<Vec<u8>, String>;
    /// Makes any folders that the path needs.
    fn write(&self, path: &str, text: &str, appends: bool) -> Result<(), String>;
    /// Removes a file, or a folder with all that is in it.
    fn remove(&self, path: &str) -> Result<(), String>;
    /// Prints a result.
    fn print(&self, text: &str);
    /// Prints progress, or a message.
    fn log(&self, text: &str);
    /// Says who is being marked, so that the host can start again without them if the checker itself fails.
    fn begin(&self, student: u32);
    /// Makes an empty folder that only this user, or else the present one, can open.
    fn temporary_folder(&self, owner: Option<User>) -> Result<String, String>;
    fn execute(&self, command: &Execution) -> Result<Executed, String>;
}

/// A Unix user id and group id.
pub type User = (u32, u32);

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Execution<'a> {
    pub program: &'a str,
    pub args: Vec<&'a str>,
    pub cwd: &'a str,
    pub input: &'a str,
    pub seconds: u32,
    /// The process is stopped if it prints more bytes than this.
    pub max_buffer: usize,
    pub user: Option<User>,
}

#[derive(Deserialize)]
pub struct Executed {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
    /// Why the process did not start, or was stopped.
    pub failure: Option<String>,
}
