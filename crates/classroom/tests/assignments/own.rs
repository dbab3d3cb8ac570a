//! A teacher's own assignment: its form, its links and its file.

use proptest::{prelude::*, test_runner::RngSeed};
use sameseed_base::job::{FileJob, Job};
use sameseed_classroom::{
    ClassroomRoute,
    assignment::{Assignment, AssignmentLink, Case, Origin, Verdict, check, format, markdown},
    diagnosis::Diagnose,
    draft::{Draft, ReadDraft, WriteDraft, joined, split},
    storage::Storage,
};

use crate::programs::{DICE, GRADES, draft, job, made, pasted, review};

fn full_draft() -> Draft {
    Draft {
        title: "Grades, ½ term".into(),
        task: "Print a `grade`.".into(),
        hidden: "9137".into(),
        comparison: "numbers".into(),
        tolerance: "0,5".into(),
        class_name: "Grades.java".into(),
        opening_comment: "required".into(),
        must_use: "IF; System.out.println()".into(),
        must_not_use: "java.util.Random".into(),
        marking: "rubric".into(),
        help: "line".into(),
        ..draft(GRADES, "75\n---\n12")
    }
}

#[test]
fn the_students_link_has_neither_the_source_nor_the_hidden_cases() {
    let made = made(full_draft());
    let [student, teacher] = [&made.for_students, &made.for_teacher].map(|packed| {
        let link = AssignmentLink::Student(Origin::Link(packed.clone()));
        assert_eq!(
            ClassroomRoute::Assignment(link.clone()).to_string().parse(),
            Ok(ClassroomRoute::Assignment(link))
        );
        format::unpack(packed).unwrap()
    });
    assert_eq!(teacher, made.assignment);
    assert_eq!((student.cases.len(), student.cases_withheld), (2, 1));
    assert!(["9137", "913.7", "Scanner"].iter().all(|secret| !format!("{student:?}").contains(secret)));
    assert_eq!(made.warnings.len(), 3, "{:?}", made.warnings);
}

#[test]
fn format_1_still_opens() {
    let saved = include_str!("../../../../tests/fixtures/assignment-format-1.json");
    // Each of its three cases and five rules was worth an eighth.
    let link = include_str!("../../../../tests/fixtures/assignment-format-1.link.txt").trim();
    // The file gets the id of the links that were made from it, so that a correction finds the students' work.
    let draft = Draft { id: format::unpack(link).unwrap().id, deduction: "12.5".into(), ..full_draft() };
    for text in [saved.into(), format!("\u{feff}{}", saved.replace('\n', "\r\n"))] {
        assert_eq!(ReadDraft(text).run(&mut |_| ()), Ok(draft.clone()));
    }

    let (opened, made) = (format::unpack(link).unwrap(), made(draft).assignment);
    let rules = |assignment: &Assignment| -> Vec<_> {
        assignment.rules.iter().map(|rule| (rule.requirement.to_string(), rule.deduction)).collect()
    };
    assert_eq!(rules(&opened), rules(&made));
    // Format 1 does not say whose a term is, nor much about the solution.
    let Assignment { rules, solution_steps, solution_class, .. } = made.clone();
    let cases = made.cases.iter().map(|case| Case { typed_at: Vec::new(), ..case.clone() }).collect();
    assert_eq!(markdown::to_html(&opened.task), markdown::to_html(&made.task));
    assert_eq!(
        Assignment { rules, solution_steps, solution_class, task: made.task.clone(), ..opened },
        Assignment { cases, confirming_cases: Vec::new(), ..made }
    );
    assert!(format::unpack(&link[..link.len() - 8]).unwrap_err().contains("cut short"));
}

#[test]
fn a_saved_file_opens_again_and_a_newer_one_is_refused() {
    let written = String::from_utf8(WriteDraft(full_draft()).write()).unwrap();
    assert_eq!(ReadDraft(written.clone()).run(&mut |_| ()), Ok(full_draft()));
    assert!(
        ReadDraft(written.replace("format\": 2", "format\": 3"))
            .run(&mut |_| ())
            .unwrap_err()
            .contains("newer")
    );
}

#[test]
fn a_draft_is_kept_in_storage() {
    let storage = Storage::default();
    full_draft().save(&storage);
    assert_eq!(Draft::load(&storage, "own-test"), full_draft());
}

#[test]
fn a_title_in_any_alphabet_names_its_file() {
    let stems = ["Задание 1", "../Lab: 2?", "पाठ एक", "!"].map(sameseed_classroom::assignment::file_stem);
    assert_eq!(stems, ["задание-1", "lab-2", "पाठ-एक", "assignment"]);
}

#[test]
fn the_form_warns_of_what_comparing_numbers_misses() {
    let warnings = |source: &str| {
        made(Draft { comparison: "numbers".into(), ..draft(source, "75\n---\n95") }).warnings.concat()
    };
    assert!(
        warnings("void main() { System.out.printf(\"%.1f\", Integer.parseInt(IO.readln()) / 7.0); }")
            .contains("rounds")
    );
    assert!(warnings(&GRADES.replace("Grade A", "Excellent")).contains("words are not compared"));
    assert_eq!(warnings("void main() { IO.println(\"Half: \" + Integer.parseInt(IO.readln()) / 2.0); }"), "");
}

#[test]
fn inputs_are_read_as_people_type_them() {
    let clean = ["3\n4\n", "a b\n\nc\n"];
    for text in [
        "3\n4\n---\na b\n\nc",
        "\u{feff}---\r\n3\r\n4\r\n ----- \r\na b\r\n\r\nc\r\n---\r\n",
        "3\n4\n—\na b\n\nc\n",
    ] {
        assert_eq!(split(text), clean);
    }
    assert_eq!(split(&joined(&split("-\n--\n---\n-1"))), ["-\n--\n", "-1\n"]);
}

#[test]
fn a_blank_line_between_separators_is_a_case() {
    assert_eq!(split("\n---\na\n---\n\n---\n---\n \n---\n\n"), ["a\n", "\n", " \n"]);
    for inputs in [&["\n"][..], &["\n", "a\n"], &["a\n", " \n"]] {
        assert_eq!(split(&joined(&inputs.iter().map(|&input| input.into()).collect::<Vec<_>>())), inputs);
    }
}

#[test]
fn a_reference_that_only_draws_is_run_many_times() {
    let coin = "void main() { IO.println(Math.random() < 0.5 ? \"Heads\" : \"Tails\"); }";
    let assignment = made(Draft { draws: "prescribed".into(), ..draft(coin, "") }).assignment;
    let verdicts = [coin, &coin.replace("Tails", "Heads"), &coin.replace("Heads", "Tails")]
        .map(|source| check(&assignment, &pasted(source)).verdict);
    assert_eq!(verdicts, [Verdict::Matches, Verdict::Differs, Verdict::Differs]);
    assert_eq!(made(Draft { proposals: String::new(), ..draft(coin, "") }).assignment.cases.len(), 10);
}

#[test]
fn a_draft_that_cannot_work_is_refused_with_the_cause() {
    for (draft, cause) in [
        (draft("", "1"), "Paste a reference"),
        (draft(&GRADES.replace("nextInt();", "nextInt()"), "1"), "does not compile. Line 7"),
        (draft(GRADES, ""), "at least one example"),
        (draft(GRADES, "1\n---\nten"), "“Example 2”. Line 7: The program crashed"),
        (draft(DICE, "1000000"), "prints too much"),
        (draft(GRADES, &"1\n---\n".repeat(101)), "the limit is 100"),
        (Draft { must_use: "a[i]".into(), ..draft(GRADES, "1") }, "“a[i]”"),
        (Draft { comparison: "numbers".into(), tolerance: "-1".into(), ..draft(GRADES, "1") }, "tolerance"),
    ] {
        let refusal = job(draft).run(&mut |_| ()).unwrap_err();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn proposed_cases_close_the_gaps_that_a_review_finds() {
    let first = review(draft(GRADES, "75"));
    assert_eq!(first.unreached.iter().map(|(line, _)| line).collect::<Vec<_>>(), ["Line 9", "Line 13"]);
    assert!(
        first.uncaught.iter().any(|mutant| mutant.parts == ["if (score ", ">=", ">", " 90) {"]),
        "{first:?}"
    );

    let second = review(Draft { proposals: String::new(), ..draft(GRADES, "75") });
    assert!(
        second.unreached.is_empty() && second.uncaught.is_empty() && second.mutants_tried > 20,
        "{second:?}"
    );
}

#[test]
fn unseeded_random_numbers_are_checked_and_other_draws_are_not_held_against_the_student() {
    let made = made(draft(DICE, "9\n---\n9"));
    assert!(made.warnings[0].contains("`nextInt(6)`"));
    assert_ne!(made.assignment.cases[0].expected, made.assignment.cases[1].expected);
    let report = |source: String| check(&made.assignment, &pasted(&source));
    assert_eq!(report(DICE.replace("random.", "new Random().")).verdict, Verdict::Matches);
    let same = report(DICE.replace(" + 1", "")).reason;
    assert!(same.contains("a correct program could do this too") && !same.contains("random"), "{same}");
    let other = report(DICE.replace("random.nextInt(6)", "(int) (Math.random() * 6)"));
    assert_eq!((other.verdict, other.mark), (Verdict::CantTell, None));
    assert!(other.reason.contains("in a different way from the teacher's"));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_output_is_compared_and_diagnosed_without_a_panic(text in "[a-cé😀0-9 .,%|()^xy=+\\-]{0,12}(\\\\[rn][ -9é]{0,6}){0,3}", built_in in 0..7_usize) {
        let assignment = sameseed_classroom::assignment::BuiltIn::ALL[built_in].assignment();
        let files = pasted(&format!("void main() {{ IO.print(\"{text}\"); IO.readln(); IO.print(\"{text}\"); }}"));
        let report = check(&assignment, &files);
        prop_assert_ne!(report.verdict, Verdict::Matches);
        for case in &report.cases {
            prop_assert_eq!(case.parts()[1].concat(), &*case.actual);
        }
        // A whole search for a program that is nothing like the solution takes seconds, so this is its first slice.
        if let Some(case) = report.faulty_case() {
            Diagnose::new(&assignment, &files, case).run(&mut |_| ());
        }
    }
}
