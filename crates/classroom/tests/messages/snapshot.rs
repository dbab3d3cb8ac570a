//! The text of a snapshot: headings, and under each some situations with their messages.

use std::{fmt::Display, path::Path};

use expect_test::expect_file;

#[derive(Default)]
pub struct Snapshot(String);

impl Snapshot {
    pub fn heading(&mut self, heading: &str) {
        self.0 += &format!("# {heading}\n\n");
    }

    /// An empty message fails the test, so that refreshing a snapshot cannot record that a message is gone.
    #[track_caller]
    pub fn add(&mut self, situation: &str, message: impl Display) {
        let message = message.to_string();
        assert!(!message.trim().is_empty(), "there is no message for: {situation}");
        self.0 += &format!("{situation}\n");
        for line in message.trim_end().lines() {
            self.0 += format!("    {line}").trim_end();
            self.0.push('\n');
        }
        self.0.push('\n');
    }

    /// Adds the error of something that must be refused.
    #[track_caller]
    pub fn add_refusal<T>(&mut self, situation: &str, result: Result<T, impl Display>) {
        self.add(situation, result.err().map(|error| error.to_string()).unwrap_or_default());
    }

    pub fn assert_matches(self, name: &str) {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/messages/snapshots").join(name);
        expect_file![path].assert_eq(&format!("{}\n", self.0.trim_end()));
    }
}
