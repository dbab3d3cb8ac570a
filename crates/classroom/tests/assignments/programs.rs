//! The model-written programs beside this file. In each file, `//// name` begins a program and `// <-` marks a mistake.

use std::{fs, path::Path};

use sameseed_base::job::Job;
use sameseed_classroom::{
    assignment::{Assignment, BuiltIn, Report, check},
    draft::{Draft, MadeAssignment, MakeAssignment, Review, ReviewDraft},
    playground::EditorProgram,
};
use sameseed_compiler::source::SourceFile;

pub struct Sample {
    pub built_in: BuiltIn,
    pub name: String,
    pub files: Vec<SourceFile>,
    pub marked_lines: Vec<u32>,
}

/// Names the file as the editor names a pasted program.
/// The built-in assignments that are checked by their output.
pub const BY_OUTPUT: [BuiltIn; 7] = *BuiltIn::ALL.first_chunk().unwrap();

pub fn pasted(source: &str) -> Vec<SourceFile> {
    EditorProgram::typed(source).sources("Guess")
}

pub fn samples(folder: &str) -> Vec<Sample> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/assignments").join(folder);
    let mut samples = Vec::new();
    for built_in in BY_OUTPUT {
        let text = fs::read_to_string(folder.join(built_in.name() + ".txt")).unwrap();
        for program in format!("\n{text}").split("\n//// ").skip(1) {
            let (name, source) = program.split_once('\n').unwrap();
            let marked = (1..).zip(source.lines()).filter(|(_, line)| line.contains("// <-"));
            let marked_lines = marked.map(|(number, _)| number).collect();
            let unmarked: Vec<_> = source.lines().filter_map(|line| line.split("// <-").next()).collect();
            samples.push(Sample {
                built_in,
                name: name.into(),
                files: EditorProgram::typed(&unmarked.join("\n")).sources(built_in.title()),
                marked_lines,
            });
        }
    }
    samples
}

pub const GUESS: &str = r#"/* Guess: find the secret number. */
import java.util.*;

public class Guess {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Enter a positive integer: ");
        int seed = in.nextInt();
        System.out.println("Seed value is: " + seed);
        int secret = new Random(seed).nextInt(100) + 1;
        int guess = 0, count = 0;
        while (guess != secret) {
            System.out.print("Guess my number between 1 and 100: ");
            guess = in.nextInt();
            count++;
            if (guess < secret) System.out.println("Guess a higher number");
            if (guess > secret) System.out.println("Guess a lower number");
        }
        System.out.println("GOT IT IN " + count + " GUESSES!!");
    }
}
"#;

/// A teacher's reference solution.
pub const GRADES: &str = r#"import java.util.Scanner;

public class Grades {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Score: ");
        int score = in.nextInt();
        if (score >= 90) {
            System.out.println("Grade A, " + score / 10.0);
        } else if (score >= 60) {
            System.out.println("Grade B, " + score / 10.0);
        } else {
            System.out.println("Try again");
        }
    }
}
"#;

pub const DICE: &str = r#"import java.util.*;

public class Dice {
    public static void main(String[] args) {
        Random random = new Random();
        int rolls = new Scanner(System.in).nextInt();
        for (int roll = 0; roll < rolls; roll++) System.out.println(random.nextInt(6) + 1);
    }
}
"#;

/// It has no proposed checks, so that its cases are just those that a test gives.
pub fn draft(reference: &str, examples: &str) -> Draft {
    Draft {
        id: "own-test".into(),
        reference: reference.into(),
        examples: examples.into(),
        proposals: "none".into(),
        ..Draft::default()
    }
}

pub fn job(draft: Draft) -> MakeAssignment {
    MakeAssignment { draft, revision: 0 }
}

pub fn review(draft: Draft) -> Review {
    ReviewDraft { assignment: made(draft.clone()).assignment, draft }.run(&mut |_| ()).unwrap()
}

pub fn made(draft: Draft) -> MadeAssignment {
    job(draft).run(&mut |_| ()).unwrap()
}

/// A program with this body for `main`, which has a `Scanner in`. The body starts on line 2.
pub fn program(class: &str, body: &str) -> String {
    with_members(class, "", body)
}

pub fn with_members(class: &str, members: &str, body: &str) -> String {
    format!(
        "import java.text.*; import java.util.*; public class {class} {{ public static void main(String[] args) {{ \
         Scanner in = new Scanner(System.in);\n{body}\n}}\n{members} }}"
    )
}

pub fn check_body(assignment: &Assignment, body: &str) -> Report {
    check(assignment, &pasted(&program(assignment.main_class(), body)))
}
