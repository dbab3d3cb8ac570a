//! Short ways to make the programs, assignments and files that provoke a message.

use sameseed_base::job::Job;
use sameseed_classroom::{
    assignment::Assignment,
    draft::{Draft, MadeAssignment, MakeAssignment},
    intake::Upload,
};

/// A program that prints twice the number that it reads.
pub const TWICE: &str = "void main() { IO.println(2 * Integer.parseInt(IO.readln())); }";
pub const DIE: &str = "void main() { IO.println(new Random().nextInt(6) + 1); }";
pub const GUESS: &str = include_str!("../../../../tests/java/Guess.java");

pub fn run<J: Job>(job: J) -> J::Output {
    job.run(&mut |_| ())
}

/// The body starts on line 2.
pub fn main_of(body: &str) -> String {
    format!("void main() throws Exception {{\n{body}\n}}")
}

/// A class with one method, `half`, which has this body.
pub fn half(body: &str) -> String {
    format!("public class Maths {{\nstatic int half(int n) {{ {body} }}\n}}")
}

/// A JUnit class with these members.
pub fn junit(members: &str) -> String {
    format!(
        "import static org.junit.jupiter.api.Assertions.*; import org.junit.jupiter.api.*;\n\
         class MathsTest {{ {members} }}"
    )
}

/// A draft with these fields of the form. It has no proposed checks, so its cases are only those that are given.
pub fn draft(reference: &str, fields: &[(&str, &str)]) -> Draft {
    let mut draft = Draft {
        id: "own-test".into(),
        reference: reference.into(),
        proposals: "none".into(),
        ..Draft::default()
    };
    for (name, text) in fields {
        let (_, field) = draft.fields().into_iter().find(|(known, _)| known == name).unwrap();
        *field = (*text).into();
    }
    draft
}

pub fn make(reference: &str, fields: &[(&str, &str)]) -> Result<MadeAssignment, String> {
    run(MakeAssignment { draft: draft(reference, fields), revision: 0 })
}

pub fn assignment(reference: &str, fields: &[(&str, &str)]) -> Assignment {
    make(reference, fields).unwrap().assignment
}

pub fn upload(name: &str, bytes: impl AsRef<[u8]>) -> Upload {
    let bytes = bytes.as_ref();
    Upload { name: name.into(), size: bytes.len() as u64, bytes: Some(bytes.into()) }
}

/// A file that the page did not read, or could not.
pub fn unread(name: &str, size: u64) -> Upload {
    Upload { name: name.into(), size, bytes: None }
}
