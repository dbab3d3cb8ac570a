//! A file that is too large or damaged affects only its own student's row.

use sameseed_classroom::{
    archive,
    submissions::{check_drop, is_worth_reading, read_class},
};

use crate::download::{Download, program, shown, upload, zip};

/// The kind of each student's work.
fn kinds(download: Download) -> Vec<String> {
    let page = shown(&download.read());
    let rows = page.lines().filter(|line| line.starts_with("student"));
    rows.map(|row| row.split('\t').nth(4).unwrap().into()).collect()
}

#[test]
fn a_video_a_flood_or_a_damaged_file_spoils_only_its_own_row() {
    let mut damaged = zip(&vec![program("Guess.java")], false);
    damaged[45] ^= 1;
    // Its size says 55 MB, and it would fail if it were unpacked.
    let mut video = zip(&vec![("demo.mp4".into(), vec![0]), program("Guess.java")], false);
    let entry = video.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    video[entry + 24..entry + 28].copy_from_slice(&(55u32 << 20).to_le_bytes());
    let mut files = vec![
        program("all.zip/amy/Guess.java"),
        ("all.zip/ben/lab.zip".into(), video),
        ("all.zip/cal/lab.zip".into(), damaged),
        ("all.zip/dee/Guess.java".into(), vec![b' '; (1 << 20) + 1]),
        ("all.zip/eve/Guess.java".into(), b"// Zo\xeb\rvoid main() {}".into()),
        ("all.zip/eve/Die.java".into(), b"\xff\xfe/\0/\0".into()),
    ];
    files.extend((0..12).map(|index| (format!("all.zip/fay/lab.zip/A{index}.java"), vec![b' '; 1 << 20])));
    files.extend((0..201).map(|index| program(&format!("all.zip/gil/A{index}.java"))));
    assert_eq!(
        kinds(Download::of(files)),
        ["marked", "marked", "unmarked", "unmarked", "marked", "unmarked", "unmarked"]
    );
}

#[test]
fn five_thousand_students_with_one_name_have_a_row_each() {
    let files = (1000..6000).map(|id| program(&format!("all.zip/leesam_{id}_9{id}_Guess.java")));
    let rows: String = (1000..6001).map(|id| format!("\"Lee, Sam\",{id},s{id},A\n")).collect();
    let roster = Some(format!("Student,ID,SIS Login ID,Section\n{rows}").into());
    let kinds = kinds(Download { roster, ..Download::of(files.collect()) });
    assert_eq!(kinds, [vec!["marked"; 5000], vec!["missing"]].concat());
}

#[test]
fn only_java_and_zips_count_towards_a_drop() {
    assert!(!is_worth_reading("amy/demo.mp4", 10) && !is_worth_reading("amy/Guess.java", 2 << 20));
    assert!(is_worth_reading("ALL.ZIP", 600 << 20) && is_worth_reading("amy/Guess.JAVA", 1 << 20));
    assert_eq!(check_drop(&[("all.zip".into(), 600 << 20), ("demo.mp4".into(), 5 << 30)]), Ok(()));
    assert!(check_drop(&vec![("all.zip".into(), 301 << 20); 2]).unwrap_err().contains("600 MB"));
    assert!(check_drop(&vec![(String::new(), 0); 500_001]).unwrap_err().contains("500,000"));
}

#[test]
fn an_enormous_roster_is_refused() {
    let with = |roster: String| Download {
        roster: Some(roster.into()),
        ..Download::of(vec![program("amy/Guess.java")])
    };
    let downloads = [with(",".repeat(2_000_001)), with("a\n".repeat(50_001))];
    for (download, cause) in downloads.iter().zip(["two million", "50,000 rows"]) {
        assert!(download.read().unwrap_err().contains(cause));
    }
}

#[test]
fn what_the_browser_would_not_open_gets_no_mark() {
    let paths =
        ["all/amy/Guess.java", "all/ben/Guess.java (could not be read)", "all/cal (could not be read)"];
    let class = shown(&Download::of(paths.map(program).into()).read());
    for row in ["amy\tmarked", "ben\tunmarked\tGuess.java could not be read.", "cal\tunmarked"] {
        assert!(class.contains(row), "{class}");
    }
}

#[test]
fn files_of_one_name_are_different_students() {
    let uploads = vec![upload("Guess.java", "void main() {}"); 3];
    let class = read_class(uploads, None, "Guess").unwrap();
    let usernames: Vec<_> = class.students.iter().map(|student| &student.username).collect();
    assert_eq!(usernames, ["Guess", "Guess (2)", "Guess (3)"]);
}

#[test]
fn unusual_compression_is_not_called_damage() {
    let mut packed = zip(&vec![program("Guess.java")], false);
    let entry = packed.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    // Method 9 is Deflate64, which Windows uses for large files.
    (packed[8], packed[entry + 10]) = (9, 9);
    let class =
        shown(&Download::of(vec![program("all/amy/Guess.java"), ("all/ben/lab.zip".into(), packed)]).read());
    assert!(class.contains("unusual kind of compression") && !class.contains("damaged"), "{class}");
}

#[test]
fn our_own_zips_say_that_their_names_are_utf_8() {
    let zip = archive::write(&[("José.txt".into(), "Hello")]);
    let archive = rawzip::ZipArchive::from_slice(&zip).unwrap();
    assert!(archive.entries().next().unwrap().unwrap().flags().is_utf8());
    assert_eq!(archive::list(&zip).unwrap()[0].name, "José.txt");
}
