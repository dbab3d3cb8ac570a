//! Files join a class, and the teacher's marks stay with their students.

use sameseed_classroom::{
    course::{Links, Taught},
    draft::Draft,
    marks::{Field, Markbook},
    storage::Storage,
    submissions::TakeFiles,
};

use crate::page::{ClassPage, RIGHT, WRONG, publish, run, upload};

const ANN: &str = "oneann_101_9001_Main.java";
const SAM: &str = "leesam_102_9002_Main.java";
const GRADEBOOK: (&str, &str) = (
    "grades.csv",
    "Student,ID,SIS Login ID,Section,Lab (7)\nPoints Possible,,,,20\n\"One, Ann\",101,aone,A,\n\"Lee, Sam\",102,slee,A,\n\"Yu, Li\",103,lyu,A,\n",
);

#[test]
fn a_download_and_a_gradebook_come_together_or_in_either_order() {
    let (work, all) = ([(ANN, RIGHT), (SAM, WRONG)], [(ANN, RIGHT), GRADEBOOK, (SAM, WRONG)]);
    for drops in [
        &[&all[..]][..],
        &[&work, &[GRADEBOOK]],
        &[&[GRADEBOOK], &work],
        &[&work[..1], &[GRADEBOOK], &work[1..]],
    ] {
        let storage = Storage::default();
        let page = ClassPage::of_new(&storage, "Lab");
        drops.iter().for_each(|files| page.drop(files));
        assert_eq!(page.marks(), "aone 100, lyu 0, slee 0");
    }
}

#[test]
fn a_late_file_joins_the_class_and_finds_the_comment_that_was_waiting() {
    for late in ["yuli_LATE_103_9050_Main.java", "Li Yu/Main.java"] {
        let storage = Storage::default();
        let page = ClassPage::of_new(&storage, "Lab");
        page.drop(&[(ANN, RIGHT), (SAM, WRONG)]);
        page.enter("leesam", Field::Mark, "40");
        page.drop(&[GRADEBOOK]);
        page.enter("lyu", Field::Comment, "Send it by Friday.");
        page.drop(&[(late, RIGHT)]);
        assert_eq!(page.marks(), "aone 100, lyu 100, slee 40");
        assert_eq!(page.entry("lyu").comment(), "Send it by Friday.");
    }
}

#[test]
fn newer_work_replaces_older_in_any_order_and_the_teachers_mark_is_flagged() {
    let storage = Storage::default();
    let page = ClassPage::of_new(&storage, "Lab");
    let comment = "Long. ".repeat(1000);
    page.drop(&[(SAM, WRONG)]);
    page.enter("leesam", Field::Mark, "30");
    page.enter("leesam", Field::Comment, &comment);
    page.drop(&[(SAM, WRONG)]);
    assert!(!page.entry("leesam").awaits_teacher());

    page.drop(&[("leesam_LATE_102_9070_Main-1.java", RIGHT)]);
    page.drop(&[(SAM, WRONG)]);
    let entry = page.entry("leesam");
    assert_eq!(
        (entry.mark(), entry.checkers_mark(), entry.comment()),
        (Some(30.0), Some(100.0), comment.trim())
    );
    assert!(entry.awaits_teacher() && entry.reason().contains("has changed"));
    page.book().confirm(&storage, 0);
    assert!(!page.entry("leesam").awaits_teacher());
}

#[test]
fn a_zero_for_one_damaged_zip_is_flagged_for_another() {
    let storage = Storage::default();
    let page = ClassPage::of_new(&storage, "Lab");
    page.drop(&[(ANN, RIGHT), ("leesam_102_9002_lab.zip", "PK one")]);
    page.enter("leesam", Field::Mark, "0");
    page.drop(&[("leesam_102_9003_lab.zip", "PK two")]);
    assert!(page.entry("leesam").awaits_teacher());
}

#[test]
fn a_correction_keeps_the_id_and_marks_the_class_again() {
    let storage = Storage::default();
    let page = ClassPage::of_new(&storage, "Lab");
    page.drop(&[(ANN, RIGHT), (SAM, WRONG)]);
    page.enter("oneann", Field::Comment, "Neat.");
    Draft { reference: WRONG.into(), ..Draft::load(&storage, "own-a") }.save(&storage);
    assert!(Taught::load(&storage, "own-a".into()).is_edited);

    let corrected = ClassPage::open(&storage, publish(&storage, "own-a").assignment, "one");
    assert_eq!(
        (corrected.marks(), corrected.entry("oneann").comment()),
        ("leesam 100, oneann 0".into(), "Neat.")
    );
    assert!(
        Links::better_than(&storage, &page.assignment).is_some()
            && Links::better_than(&storage, &corrected.assignment).is_none()
    );

    let copy = Taught::load(&storage, Taught::load(&storage, "own-a".into()).copy(&storage));
    assert!(copy.id != "own-a" && copy.title == "Lab (copy)" && copy.classes.is_empty());
}

#[test]
fn a_mark_keeps_the_scale_that_it_was_typed_in() {
    let storage = Storage::default();
    let page = ClassPage::of_new(&storage, "Lab");
    page.drop(&[(ANN, RIGHT), (SAM, WRONG), GRADEBOOK]);
    page.enter("lyu", Field::Mark, "87,5");
    page.class.set(&storage, Markbook::TOTAL, "20");
    for typed in ["18", "18/20", "9 of 10", "90%"] {
        page.enter("slee", Field::Mark, typed);
        assert_eq!(page.marks(), "aone 20, lyu 17.5, slee 18");
    }
    assert!(page.gradebook_file().contains("slee,A,18\n"));
    assert!(page.book().enter(&storage, 0, Field::Mark, "21").unwrap_err().contains("0 to 20"));
}

#[test]
fn files_with_no_names_are_not_merged_until_the_teacher_says_whose_they_are() {
    let storage = Storage::default();
    let page = ClassPage::of_guess(&storage);
    page.drop(&[("Guess.java", RIGHT), ("Guess(1).java", WRONG), GRADEBOOK]);
    page.drop(&[("Guess.java", "class Guess {}")]);
    let unnamed = || page.book().entries.iter().position(|entry| entry.student.is_unnamed);
    assert_eq!(page.book().entries.iter().filter(|entry| entry.student.is_unnamed).count(), 3);
    assert_eq!(page.entry("lyu").mark(), None);
    page.book().enter(&storage, unnamed().unwrap(), Field::Mark, "77").unwrap();
    for name in ["one, ann", "slee", "A Visitor"] {
        page.book().name_owner(&storage, unnamed().unwrap(), name).unwrap();
    }
    assert_eq!(page.marks(), "A Visitor 50, aone 77, lyu 0, slee 50");
}

#[test]
fn replacing_the_files_keeps_the_roster_and_lists_marks_that_lost_their_student() {
    let storage = Storage::default();
    let page = ClassPage::of_new(&storage, "Lab");
    page.drop(&[(ANN, RIGHT), ("zedzed_999_9009_Main.java", WRONG), GRADEBOOK]);
    page.enter("zedzed", Field::Comment, "Wrong course?");
    page.enter("aone", Field::Comment, "Neat.");
    page.class.replace_files(
        &storage,
        &run(TakeFiles { uploads: vec![upload(SAM, RIGHT.as_bytes())], roster: None }),
    );
    assert_eq!(page.marks(), "aone 0, lyu 0, slee 100");
    assert_eq!(page.book().leftovers(&storage).len(), 1);
    assert_eq!(page.entry("aone").comment(), "Neat.");
}

#[test]
fn a_mark_stays_with_its_student_whatever_their_files_are_called() {
    for has_roster in [true, false] {
        let storage = Storage::default();
        let page = ClassPage::of_new(&storage, "Lab");
        page.drop(&[(SAM, WRONG)]);
        page.enter("leesam", Field::Mark, "55");
        if has_roster {
            page.drop(&[GRADEBOOK]);
        }
        for name in ["smithsam_102_9050_Main.java", "lee_sam102_question_5_9060_Main.java"] {
            page.class.replace_files(
                &storage,
                &run(TakeFiles { uploads: vec![upload(name, RIGHT.as_bytes())], roster: None }),
            );
            let entry = page.book().entries.pop().unwrap();
            assert!(entry.mark() == Some(55.0) && entry.awaits_teacher(), "{name}: {}", page.marks());
        }
    }
}

#[test]
fn a_later_drop_does_not_spoil_right_work() {
    let main = "void main() { IO.println(Calc.twice(Integer.parseInt(IO.readln()))); }";
    let calc = |result| format!("class Calc {{ static int twice(int n) {{ return {result}; }} }}");
    let (faulty, fixed) = (calc("n"), calc("2 * n"));
    let public = format!("public class Main {{ {RIGHT} }}");
    let drops: [[&[(&str, &str)]; 2]; 5] = [
        [&[(SAM, main), ("leesam_102_9003_Calc.java", &faulty)], &[("leesam_102_9050_Calc-1.java", &fixed)]],
        [&[(SAM, WRONG), ("leesam_102_9003_Calc.java", &fixed)], &[("leesam_102_9050_Main-1.java", main)]],
        [&[(SAM, RIGHT)], &[("leesam_102_9050_Circle.java", WRONG), ("oneann_101_9051_Circle.java", WRONG)]],
        [
            &[("Sam Lee/Revision 10 - Late/Main.java", RIGHT)],
            &[("Sam Lee/Revision 1 - On time/Main.java", WRONG)],
        ],
        [&[(ANN, RIGHT)], &[("Main_SamLee.java", &public)]],
    ];
    for [first, second] in drops {
        let storage = Storage::default();
        let page = ClassPage::of_new(&storage, "Lab");
        [first, &[GRADEBOOK], second].into_iter().for_each(|files| page.drop(files));
        assert!(page.marks().ends_with("slee 100"), "{second:?}: {}", page.marks());
    }
}

#[test]
fn a_change_from_a_backup_shows_that_the_links_are_out_of_date() {
    let (school, home) = (Storage::new(1, || 100, || ()), Storage::new(2, || 200, || ()));
    ClassPage::of_new(&school, "Lab");
    home.restore(school.everything());
    Draft { task: "From school.".into(), ..Draft::load(&school, "own-a") }.save(&school);
    Draft { hidden: "7".into(), ..Draft::load(&home, "own-a") }.save(&home);
    let at_home = publish(&home, "own-a").assignment;
    school.restore(home.everything());
    assert!(
        Taught::load(&school, "own-a".into()).is_edited
            && publish(&school, "own-a").assignment.revision > at_home.revision
    );
}
