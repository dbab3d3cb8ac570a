//! A marker in a hidden case is searched for in everything that a student can receive. `tests/e2e/packs.spec.js` does
//! the same for Gradescope.

use sameseed_base::job::{FileJob, Job};
use sameseed_classroom::{
    assignment::{OpenAssignment, Origin, format},
    draft::Draft,
    marks::WriteFeedback,
    storage::Storage,
    submissions::Work,
};

use crate::{
    marks::{marked, student},
    moodle::evaluate,
    programs::{draft, made, pasted, program},
};

const MARKER: &str = "zq9137";
const SOLUTION: &str = r#"String word = in.next(); System.out.println(word + " has " + word.length());"#;

/// Each fails only on the hidden case, and tries to show its input in another way.
const LEAKS: [&str; 9] = [
    "System.out.println(word);",
    "System.err.println(word); System.out.println(0);",
    "Integer.parseInt(word);",
    "throw new IllegalStateException(word);",
    "throw new RuntimeException(new Error(word));",
    "System.out.printf(\"%\" + word);",
    "java.time.DayOfWeek.valueOf(word);",
    "word.matches(\"(?U)\" + word);",
    "new java.io.File(word).exists();",
];

#[test]
fn nothing_of_a_hidden_case_reaches_a_student() {
    let made = made(Draft { hidden: MARKER.into(), ..draft(&program("A", SOLUTION), "cat") });
    assert!(format!("{:?}", made.assignment).contains(MARKER));
    let Origin::Link(from_class_page) =
        OpenAssignment(Origin::Link(made.for_teacher)).run(&mut |_| ()).unwrap().for_students
    else {
        panic!("it is a teacher's own assignment");
    };
    let mut received = [made.for_students, from_class_page]
        .map(|link| format!("{:?}", format::unpack(&link).unwrap()))
        .to_vec();

    let leaking = |leak: &str| {
        program("A", &SOLUTION.replace("next();", &format!("next(); if (word.length() > 3) {{ {leak} }}")))
    };
    let students =
        LEAKS.iter().map(|leak| student(leak, leak, Work::Sources(pasted(&leaking(leak))))).collect();
    let book = marked(&Storage::default(), &made.assignment, students);
    assert!(book.entries.iter().all(|entry| entry.mark() != Some(100.0)));
    let feedback = WriteFeedback { assignment: made.assignment.clone(), entries: book.entries }.write();
    let feedback = String::from_utf8_lossy(&feedback).into_owned();
    assert_eq!(feedback.matches(": Hidden 1.").count(), LEAKS.len());
    received.push(feedback);

    let (mark, comments) = evaluate(&made.assignment, &leaking(LEAKS[3]));
    assert!(mark == 50 && comments.contains("hidden"));
    received.push(comments);
    for text in received {
        assert!(!text.contains(MARKER) && !text.contains(&MARKER[1..]), "{text}");
    }
}
